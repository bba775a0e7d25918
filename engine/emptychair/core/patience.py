"""How long a search may hold up an answer. A page takes it in slices, and asks again while there is more."""

from contextvars import ContextVar


class Hurry:
    """One request from a page. `sliced` holds the searches that have had their slice of it."""

    def __init__(self) -> None:
        self.sliced: list[object] = []
        self.is_unfinished = False


HURRY: ContextVar[Hurry | None] = ContextVar("hurry", default=None)
"""None outside a page, where a search runs to its end."""
