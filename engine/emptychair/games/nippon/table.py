"""The facts of one turn: from the position where it has them, and otherwise from the player."""

from collections.abc import Iterable

from emptychair.core.turn import Option, Turn
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import COLOURS, ROWS, TOKEN_VALUES
from emptychair.games.nippon.position import Position, Region, Row, is_overfull
from emptychair.games.nippon.views import glyphs


def colour_option(colour: str) -> Option:
    return Option(colour, colour.title(), lambda: glyphs.worker_icon(colour))


class Table:
    """`position` is the one that the turn began from, with what has been learnt since."""

    def __init__(self, turn: Turn, position: Position) -> None:
        self.turn = turn
        self.position = position
        self.told_leads: dict[int, bool] = {}
        """Whether the Automa leads in a Region whose pieces we do not know."""
        self._ahead_of: dict[str, list[str]] = {}

    def learn(self, index: int, region: Region) -> None:
        self.position = self.position.with_region(index, region)

    def note_overfull_markets(self) -> None:
        """The table is the truth, so such a position is played as it stands."""
        for index, region in enumerate(self.position.region):
            if any(map(is_overfull, region.markets)):
                text = f"A market of {self.position.region_name(index)} holds more than 2 tokens."
                self.turn.note(text, "The rules do not allow that. We take it as it is.", rules.TOKEN_LIMIT)

    def rank(self, colour: str) -> int:
        """A colour's place in the Priority. Those that are not listed share the last."""
        priority = self.position.automa.priority
        return priority.index(colour) if colour in priority else len(priority)

    def earliest(self, unlisted: Iterable[str], key: str) -> str:
        """Of colours that the listed Priority does not separate, the one furthest left."""
        colours = set(unlisted)
        behind = {other for colour in colours for other in self._ahead_of.get(colour, ())}
        open_colours = [colour for colour in COLOURS if colour in colours - behind]
        text = "Which of these is furthest left in the Priority?"
        first = self.turn.ask(key, text, rules.THE_PRIORITY, open_colours, colour_option)
        self._ahead_of[first] = [colour for colour in open_colours if colour != first]
        return first

    def leads(self, index: int) -> bool | None:
        """Whether the Automa has more Influence than you there, if we know."""
        region = self.position.region[index]
        # Only our moves add to its Influence, so none is still none.
        if region.is_known or not region.automa_influence:
            return region.automa_influence > region.your_influence
        return self.told_leads.get(index)

    def ask_trains_left(self) -> bool:
        return self.turn.ask_if("trains", "Does the Automa have a Train left?", rules.NO_TRAINS)

    def ask_row(self, level: int) -> Row:
        """At least the row's lowest token."""
        lowest = self.turn.ask(
            f"row-{level}",
            f"What is the lowest token in the Automa's {ROWS[level]} row?",
            rules.ROW,
            [*TOKEN_VALUES, 0],
            lambda value: Option(str(value), str(value)) if value else Option("empty", "The row is empty"),
        )
        return (lowest,) if lowest else ()
