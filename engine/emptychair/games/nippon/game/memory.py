"""What the player tells us once: asked when first needed, and kept for later games."""

from itertools import count
from typing import Any

from emptychair.core.errors import IllegalError
from emptychair.core.messages import message
from emptychair.core.turn import Option, named
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import TOKEN_VALUES
from emptychair.games.nippon.state.limits import SUPPLY
from emptychair.games.nippon.state.position import Position, Progress, Row, replaced
from emptychair.games.nippon.turns.facts import Facts


def progress(position: Position) -> Progress:
    if position.play is None:
        raise IllegalError("This position is not a game in progress.")
    return position.play


def with_progress(position: Position, **changes: Any) -> Position:
    return position._replace(play=progress(position)._replace(**changes))


def stocked(position: Position) -> Position:
    """Give the Automa its starting pieces, wherever we do not know what it has left."""
    kit, automa = progress(position).kit, position.automa
    rows = tuple(start if left is None else left for start, left in zip(kit.rows, automa.rows, strict=True))
    return position.with_automa(trains=kit.trains if automa.trains is None else automa.trains, rows=rows)


class RememberingFacts(Facts):
    """Asks for the whole of a supply, where a lone turn would ask only for what it needs."""

    def ask_trains_left(self) -> bool:
        kit = progress(self.position).kit
        if (trains := kit.trains) is None:
            trains = self.turn.ask_number("trains", "ask_starting_trains", None, SUPPLY, range(3, 9))
        self.position = with_progress(self.position, kit=kit._replace(trains=trains)).with_automa(
            trains=trains
        )
        return trains > 0

    def ask_row(self, level: int) -> Row:
        kit = progress(self.position).kit
        if (kept := kit.rows[level - 1]) is not None:
            return kept
        row: tuple[int, ...] = ()
        for place in count(1):
            text = message("ask_more_of_row" if row else "ask_starting_row", row=level, tokens=row)
            value = self.turn.ask(
                f"row-{level}-{place}",
                text,
                None if row else rules.ROW,
                [*TOKEN_VALUES, 0] if len(row) < SUPPLY[-1] else [0],
                lambda value: named(value) if value else Option("done", message("no_more")),
            )
            if not value:
                break
            row = tuple(sorted((*row, value)))
        self.position = with_progress(
            self.position, kit=kit._replace(rows=replaced(kit.rows, level - 1, row))
        )
        return row
