"""Printed track that the position does not give: the exits of a stop, and the way that a home faces."""

from collections.abc import Iterable, Mapping

from emptychair.core.errors import IllegalError
from emptychair.core.messages import Saying, message
from emptychair.core.turn import Option, Procedure, Question, Turn, every_result
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import (
    SIDE_NAMES,
    SIDES,
    STEP,
    Hex,
    Side,
    hex_name,
    sides_text,
    turned,
)
from emptychair.games.lost_atlas.on_map.stops import with_landmark_value
from emptychair.games.lost_atlas.state.board import Board, Cell
from emptychair.games.lost_atlas.state.position import Position

_MOST_TO_TRY = 8


def _unknown(position: Position) -> list[Hex]:
    return [
        at for at in position.map.stops if position.map[at].exits is None and not position.map[at].is_city
    ]


def _ask(turn: Turn, position: Position, at: Hex, sides: list[Side]) -> Position:
    def has_exit(side: Side) -> bool:
        text = message("ask_exit", at=at, side=side)
        return turn.ask_if(f"exit {hex_name(at)} {side}", text, rules.CONNECTED)

    return position.with_hex(at, exits=tuple(filter(has_exit, sides)))


def _pick(
    turn: Turn, position: Position, at: Hex, topic: str, text: Saying, ways: Mapping[str, tuple[Saying, Cell]]
) -> Cell:
    """Ask by pictures of the hex among its neighbours. `ways` gives each answer's label, and its look."""

    def option(way: str) -> Option:
        label, cell = ways[way]
        shown = position._replace(map=Board(position.map.cells | {at: cell}))
        return Option(way, message("hex_as", label=label, at=at, seen_in=shown))

    return ways[turn.ask(f"{topic} {hex_name(at)}", text, None, ways, option)][1]


def _ask_facing(turn: Turn, position: Position, at: Hex, turnings: Iterable[Cell]) -> Cell:
    exits = ((cell.track.stops[0][0], cell) for cell in turnings if cell.track)
    ways = {sides_text(sides): (message("sides", sides=sides), cell) for sides, cell in exits}
    return _pick(turn, position, at, "facing of", message("ask_facing", at=at, seen_in=position), ways)


def _ask_other_half(turn: Turn, position: Position, at: Hex) -> Cell:
    board = position.map
    alone = board[at]._replace(part_of=None)
    if any(cell.part_of == at for _, cell in board):
        return alone
    ways = {
        hex_name(near): (message("one_stop_with", side=side), alone._replace(part_of=board.place(near)))
        for side in SIDES
        if board.cells.get(near := at + STEP[side], Cell()).terrain == "destination"
    }
    ways["alone"] = message("stop_of_its_own"), alone
    return _pick(turn, position, at, "other half of", "ask_other_half", ways)


def _ask_exits(turn: Turn, position: Position, at: Hex, cell: Cell) -> Cell:
    """Ask for its exits one by one, until there are no more."""
    exits: tuple[Side, ...] = ()
    while True:
        ways = {"done": (message("no_more" if exits else "has_none"), cell._replace(exits=exits))}
        for side in SIDES:
            if side not in exits and at + STEP[side] != cell.part_of:
                ways[SIDE_NAMES[side]] = (
                    message("sides", sides=[side]),
                    cell._replace(exits=tuple(sorted([*exits, side]))),
                )
        text = message("ask_another_exit" if exits else "ask_an_exit", at=at, seen_in=position)
        cell = _pick(turn, position, at, f"exit {len(exits) + 1} of", text, ways)
        if cell.exits == exits:
            return cell
        exits = cell.exits or ()


def ask_printed_track(turn: Turn, position: Position, at: Hex) -> Cell:
    """Ask how the printed track lies on a hex that has just been painted."""
    cell = position.map[at]
    if cell.home in PRINTED_HOMES and not cell.tile:
        return _ask_facing(turn, position, at, (cell._replace(turns=it) for it in SIDES))
    if cell.is_city or not cell.is_stop:
        return cell
    if cell.name and cell.exits:
        return _ask_facing(turn, position, at, (cell._replace(exits=turned(cell.exits, it)) for it in SIDES))
    return _ask_exits(turn, position, at, cell if cell.name else _ask_other_half(turn, position, at))


def with_whole_faces(turn: Turn, position: Position) -> Position:
    """Ask for all that is printed on each stop. A game remembers a Landmark's whole face for other maps."""
    for at in _unknown(position):
        position = position.with_hex(at, **ask_printed_track(turn, position, at)._asdict())
    for at in position.map.stops:
        if position.map[at].name:
            position = with_landmark_value(turn, position, at)
    return position


def with_exits_that_matter(turn: Turn, position: Position, procedure: Procedure[Position]) -> Position:
    """Ask about a place only if the turn goes differently with all its sides open than with none."""
    unknown, board = _unknown(position), position.map
    usable = {at: [side for side in SIDES if at + STEP[side] in board.cells] for at in unknown}

    def outcomes(trial: Position) -> object:
        try:
            results = every_result(procedure, trial, turn.answers, turn.seed)
        except IllegalError as error:
            return error.cause
        return results.key if isinstance(results, Question) else [result.report for result in results]

    for at in unknown:
        position = position.with_hex(at, exits=tuple(usable[at]))
    for at in unknown:
        closed = position.with_hex(at, exits=())
        harmless = len(unknown) <= _MOST_TO_TRY and outcomes(closed) == outcomes(position)
        position = closed if harmless else _ask(turn, position, at, usable[at])
    return position
