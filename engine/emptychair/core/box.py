"""What the player has told us once, kept from game to game: their components, maps and options."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from emptychair.core.errors import InputError
from emptychair.core.formats import compact_json, parse_json
from emptychair.core.game import Game, Play

P = TypeVar("P")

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
        return {key: item for key, item in items if item is not _ABSENT}
    if all(isinstance(it, tuple) and len(it) == len(after) for it in values[::-1]):
        return getattr(after, "_make", tuple)(map(merged, *values))
    return after


class BoxKeeper(Generic[P]):
    """Holds the box as the next new game. Only the player's own taps change it, and only where they differ.

    So a game from a file, from another tab or from long ago can be played without its figures leaking in.
    """

    def __init__(self, game: Game[P], play: Play[P]) -> None:
        self._game, self._play = game, play
        self._stored: str | None = None
        self._as_stored = self.box = play.fresh(None)
        self._changes: dict[str, tuple[P, P]] = {}
        """The box before and after each entry that changed it while this page has been open."""

    def take(self, stored: str | None) -> None:
        """Start from what the browser holds now, which another tab may have changed."""
        if stored == self._stored:
            return
        try:
            self.box = self._game.position.read(parse_json(stored or "", ""), ())
        except InputError:
            self.box = self._play.fresh(None)
        self._stored, self._as_stored = stored, self.box

    def learn(self, entry: str, before: P, after: P) -> None:
        """Take in what one of the player's own taps has told us."""
        fresh, was = self._play.fresh, self.box
        self.box = self._play.remember(merged(was, fresh(before), fresh(after)), before, after)
        if self.box != was:
            self._changes[entry] = was, self.box

    def undo(self, entry: str) -> None:
        if change := self._changes.get(entry):
            self.box = merged(self.box, *reversed(change))

    def redo(self, entry: str) -> None:
        if change := self._changes.get(entry):
            self.box = merged(self.box, *change)

    def unsaved(self) -> str | None:
        """The text to store, if the box has changed."""
        if self.box == self._as_stored:
            return None
        self._as_stored, self._stored = self.box, compact_json(self._game.position.write(self.box))
        return self._stored
