"""What goes wrong with input, and where."""

from collections.abc import Iterable

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value in a document."""


class InputError(ValueError):
    """Input that cannot be used. The message names the place and the cause."""

    def __init__(self, cause: str, place: Place = (), line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place
        self.line = line

    def __str__(self) -> str:
        where = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in self.place)
        return f"{where[1:]}: {self.cause}" if where else self.cause


class UnknownKeyError(InputError):
    """A key that its table does not have. The key is the last part of the place."""


class IllegalError(InputError):
    """A well-formed position or move that the game does not allow."""


class MismatchError(InputError):
    """The engine's answer is not the one that `[expect]` gives."""


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = str(value)
    return '"' + (text if len(text) <= 40 else text[:39] + "…") + '"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """The closest right name, or the whole list when none is close."""
    from difflib import get_close_matches

    names = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:40], names, n=1, cutoff=0.55)
    return f'Did you mean "{names[close[0]]}"?' if close else f"Use one of: {', '.join(names.values())}."
