"""The facts of one turn: from the position where it has them, and otherwise from the player."""

from collections.abc import Iterable
from typing import Any

from emptychair.core.messages import Message, message
from emptychair.core.turn import Option, Turn, named
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import COLOURS, TOKEN_VALUES
from emptychair.games.nippon.state.position import Position, Region, Row, is_overfull


def colour_option(colour: str) -> Option:
    return Option(colour, message("colour", colour=colour))


class Facts:
    """Holds what a turn knows, and asks for the rest.

    `position` is the one that the turn began from, with what has been learnt since.
    """

    def __init__(self, turn: Turn, position: Position) -> None:
        self.turn = turn
        self.position = position
        self.told_leads: dict[int, bool] = {}
        """Whether the Automa leads in a Region whose pieces we do not know."""
        self._ahead_of: dict[str, list[str]] = {}

    def learn(self, index: int, region: Region) -> None:
        self.position = self.position.with_region(index, region)

    def about(self, index: int, kind: str, /, **blanks: Any) -> Message:
        """Make a message about a Region, whose colour may have been learnt on this turn."""
        return message(kind, seen_in=self.position, region_at=index, **blanks)

    def note_overfull_markets(self) -> None:
        """Warn of a market with too many tokens. The table is the truth, so it is played as it stands."""
        for index, region in enumerate(self.position.region):
            if any(map(is_overfull, region.markets)):
                self.turn.note(self.about(index, "overfull"), "taken_as_it_is", rules.TOKEN_LIMIT)

    def rank(self, colour: str) -> int:
        """Give a colour's place in the Priority. Those that are not listed share the last."""
        priority = self.position.automa.priority
        return priority.index(colour) if colour in priority else len(priority)

    def earliest(self, unlisted: Iterable[str], key: str) -> str:
        """Find the furthest left of colours that the listed Priority does not separate."""
        colours = set(unlisted)
        behind = {other for colour in colours for other in self._ahead_of.get(colour, ())}
        open_colours = [colour for colour in COLOURS if colour in colours - behind]
        first = self.turn.ask(key, "ask_earliest", rules.THE_PRIORITY, open_colours, colour_option)
        self._ahead_of[first] = [colour for colour in open_colours if colour != first]
        return first

    def leads(self, index: int) -> bool | None:
        """Say whether the Automa has more Influence than you there, if we know."""
        region = self.position.region[index]
        # Only our moves add to its Influence, so none is still none.
        if region.is_known or not region.automa_influence:
            return region.automa_influence > region.your_influence
        return self.told_leads.get(index)

    def ask_trains_left(self) -> bool:
        return self.turn.ask_if("trains", "ask_train_left", rules.NO_TRAINS)

    def ask_row(self, level: int) -> Row:
        """Ask for at least the row's lowest token."""
        lowest = self.turn.ask(
            f"row-{level}",
            message("ask_lowest", row=level),
            rules.ROW,
            [*TOKEN_VALUES, 0],
            lambda value: named(value) if value else Option("empty", message("row_is_empty")),
        )
        return (lowest,) if lowest else ()
