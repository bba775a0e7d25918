"""What the player tells us once: asked when first needed, and kept for later games."""

from itertools import count

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Option
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import REGIONS, ROWS, TOKEN_VALUES
from emptychair.games.nippon.document import SUPPLY
from emptychair.games.nippon.position import Position, Progress, Region, Row, replaced
from emptychair.games.nippon.table import Table

_KEPT = "We will remember it for later games."


def progress(position: Position) -> Progress:
    if position.play is None:
        raise IllegalError("This position is not a game in progress.")
    return position.play


def with_progress(position: Position, **changes: object) -> Position:
    return position._replace(play=progress(position)._replace(**changes))  # type: ignore[arg-type]


def stocked(position: Position) -> Position:
    """The Automa with its starting pieces, wherever we do not know what it has left."""
    kit, automa = progress(position).kit, position.automa
    rows = tuple(start if left is None else left for start, left in zip(kit.rows, automa.rows, strict=True))
    return position.with_automa(trains=kit.trains if automa.trains is None else automa.trains, rows=rows)


def fresh(last: Position | None) -> Position:
    last = last or Position()
    play = last.play or Progress("setup")
    return Position(
        worker_by_hand=True,
        actions=last.actions,
        rulings=last.rulings,
        objectives=last.objectives,
        region=(Region(unmapped=True),) * REGIONS,
        play=Progress("setup", tracking=play.tracking, drawing=play.drawing, kit=play.kit),
    )


class RememberingTable(Table):
    """Asks for the whole of a supply, where a lone turn would ask only for what it needs."""

    def ask_trains_left(self) -> bool:
        text = f"How many Trains does the Automa start with? {_KEPT}"
        kit = progress(self.position).kit
        if (trains := kit.trains) is None:
            trains = self.turn.ask_number("trains", text, None, SUPPLY, range(3, 9))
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
            text = f"Read us the Automa's {ROWS[level]} row, one token at a time. {_KEPT}"
            if row:
                text = f"Its {ROWS[level]} row so far: {', '.join(map(str, row))}. Any more tokens?"
            value = self.turn.ask(
                f"row-{level}-{place}",
                text,
                None if row else rules.ROW,
                [*TOKEN_VALUES, 0] if len(row) < SUPPLY[-1] else [0],
                lambda value: Option(str(value), str(value)) if value else Option("done", "No more"),
            )
            if not value:
                break
            row = tuple(sorted((*row, value)))
        self.position = with_progress(
            self.position, kit=kit._replace(rows=replaced(kit.rows, level - 1, row))
        )
        return row
