"""What the player has told us once, kept from game to game: their components, maps and options."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from emptychair.core.errors import InputError
from emptychair.core.formats import compact_json
from emptychair.core.game import BoxRules

P = TypeVar("P")
B = TypeVar("B")

FORMAT = 2

_ABSENT = object()


def merged(kept: Any, before: Any, after: Any) -> Any:
    """Change `kept` only where `before` and `after` differ.

    >>> merged({"a": 1, "b": (1, 1)}, {"a": 2, "b": (2, 2)}, {"a": 2, "b": (2, 3), "c": 4})
    {'a': 1, 'b': (1, 3), 'c': 4}
    """
    if before == after:
        return kept
    values = kept, before, after
    if all(isinstance(it, Mapping) for it in values):
        items = ((key, merged(*(it.get(key, _ABSENT) for it in values))) for key in {**kept, **after})
        return type(after)({key: item for key, item in items if item is not _ABSENT})
    if all(isinstance(it, tuple) and len(it) == len(after) for it in values[::-1]):
        return getattr(after, "_make", tuple)(map(merged, *values))
    return after


class BoxKeeper(Generic[P, B]):
    """Holds the player's box. Only their own taps change it, and only in what each tap changed.

    So a game from a file, from another tab or from long ago can be played without its figures leaking in.
    """

    def __init__(self, rules: BoxRules[P, B]) -> None:
        self._rules = rules
        self._as_stored = self.box = rules.empty
        self._is_newer = False
        self._changes: dict[str, tuple[B, B]] = {}
        """The box before and after each entry that changed it while this page has been open."""

    def take(self, stored: Any) -> None:
        """Start from what the browser holds now, which another tab may have changed."""
        stored = stored if isinstance(stored, dict) else {}
        self._is_newer = stored.get("format", FORMAT) != FORMAT
        try:
            self.box = self._rules.codec.read(stored.get("box"), ())
        except InputError:
            self.box = self._rules.empty
        self._as_stored = self.box

    def learn(self, entry: str, before: P, after: P) -> None:
        """Take in what one of the player's own taps has told us."""
        of, was = self._rules.of, self.box
        self.box = self._rules.remember(merged(was, of(before), of(after)), before, after)
        if self.box != was:
            self._changes[entry] = was, self.box

    def undo(self, entry: str) -> None:
        if change := self._changes.get(entry):
            self.box = merged(self.box, *reversed(change))

    def redo(self, entry: str) -> None:
        if change := self._changes.get(entry):
            self.box = merged(self.box, *change)

    def unsaved(self) -> str | None:
        """Give the text to store, if the box has changed. One that a newer site stored is left alone."""
        if self.box == self._as_stored or self._is_newer:
            return None
        self._as_stored = self.box
        return compact_json({"format": FORMAT, "box": self._rules.codec.write(self.box)})
