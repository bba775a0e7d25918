"""What a procedure has to say, as data. A game's views put it into words, with `core.wording`."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias


class Message(NamedTuple):
    """A kind of thing to say, with its places, pieces and amounts by name.

    `seen_in` is the position by which to name its places, if not the one that the turn began from.
    """

    kind: str
    places: Mapping[str, Any] = {}
    pieces: Mapping[str, Any] = {}
    amounts: Mapping[str, Any] = {}
    seen_in: Any = None

    def get(self, name: str) -> Any:
        """Give a place, piece or amount, or None if it has none of that name."""
        return self.places.get(name, self.pieces.get(name, self.amounts.get(name)))


Saying: TypeAlias = "Message | str | Iterable[Saying] | None"
"""Any number of messages. A plain string is a kind with no blanks of its own, and None says nothing."""


def is_list(value: object) -> bool:
    """Tell a list of values from one value that happens to be a NamedTuple."""
    return type(value) in (list, tuple)


def message(kind: str, /, *, seen_in: Any = None, **blanks: Any) -> Message:
    """Make a message. `at` and names that end in `_at` are places, numbers are amounts, the rest pieces.

    >>> message("lay_tile", at=7, tile="straight", cost=40, spare=None)[:4]
    ('lay_tile', {'at': 7}, {'tile': 'straight'}, {'cost': 40})
    """
    places, pieces, amounts = dict[str, Any](), dict[str, Any](), dict[str, Any]()
    for name, value in blanks.items():
        if value is None:
            continue
        if name == "at" or name.endswith("_at"):
            places[name] = value
        elif type(value[0] if is_list(value) and value else value) is int:
            amounts[name] = value
        else:
            pieces[name] = value
    return Message(kind, places, pieces, amounts, seen_in)


def as_message(saying: Message | str) -> Message:
    return Message(saying) if isinstance(saying, str) else saying


def as_messages(saying: Saying) -> tuple[Message, ...]:
    if not saying:
        return ()
    if isinstance(saying, Message | str):
        return (as_message(saying),)
    return tuple(it for part in saying for it in as_messages(part))
