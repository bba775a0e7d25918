"""Printed track that the position does not give: the exits of a stop, and the way that a home faces."""

from collections.abc import Iterable, Mapping

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Option, Procedure, Question, Turn, every_result
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import Board, Cell
from emptychair.games.lost_atlas.components import PRINTED_HOMES
from emptychair.games.lost_atlas.hexes import SIDE_NAMES, SIDES, STEP, Hex, Side, hex_name, sides_text, turned
from emptychair.games.lost_atlas.places import facing, possessive, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.stops import with_landmark_value

_MOST_TO_TRY = 8


def _unknown(position: Position) -> list[Hex]:
    return [at for at, cell in position.map if cell.exits is None and not cell.is_city and cell.is_stop]


def _ask(turn: Turn, position: Position, at: Hex, sides: list[Side]) -> Position:
    def has_exit(side: Side) -> bool:
        text = f"Does {where(position, at)} have an exit to the {facing(position, at, side)}?"
        return turn.ask_if(f"exit {hex_name(at)} {side}", text, rules.CONNECTED)

    return position.with_hex(at, exits=tuple(filter(has_exit, sides)))


def _pick(
    turn: Turn, position: Position, at: Hex, key: str, text: str, ways: Mapping[str, tuple[str, Cell]]
) -> str:
    """Ask by pictures of the hex among its neighbours. `ways` gives each answer's label and look."""
    from emptychair.games.lost_atlas.views.close_ups import detail
    from emptychair.games.lost_atlas.views.map import ring

    def option(way: str) -> Option:
        label, cell = ways[way]
        shown = position._replace(map=Board(position.map.cells | {at: cell}))
        return Option(way, label, lambda: detail(shown, [at], ring(shown, at), pad=22, small=True))

    return turn.ask(f"{key} {hex_name(at)}", text, None, ways, option)


def _ask_facing(turn: Turn, position: Position, at: Hex, name: str, turnings: Iterable[Cell]) -> Cell:
    ways = {}
    for cell in turnings:
        assert cell.track
        exits = cell.track.stops[0][0]
        ways[sides_text(exits)] = sentence(listed(facing(position, at, side) for side in exits)), cell
    return ways[_pick(turn, position, at, "facing of", f"Which way does {name} face?", ways)][1]


def _ask_other_half(turn: Turn, position: Position, at: Hex) -> Cell:
    board = position.map
    alone = board[at]._replace(part_of=None)
    if any(cell.part_of == at for _, cell in board):
        return alone
    beside = [side for side in SIDES if board.cells.get(at + STEP[side], Cell()).terrain == "destination"]
    ways = {
        hex_name(at + STEP[side]): (
            f"One stop with the hex to its {facing(position, at, side)}",
            alone._replace(part_of=board.place(at + STEP[side])),
        )
        for side in beside
    }
    ways["alone"] = "A stop of its own", alone
    return ways[_pick(turn, position, at, "other half of", "Is this half of a two-hex Destination?", ways)][1]


def _ask_exits(turn: Turn, position: Position, at: Hex, cell: Cell) -> Cell:
    name, exits = f"the {cell.name}" if cell.name else "this Destination hex", list[Side]()
    while True:
        ways = {"done": ("No more" if exits else "It has none", cell._replace(exits=tuple(sorted(exits))))}
        for side in SIDES:
            if side not in exits and at + STEP[side] != cell.part_of:
                added = cell._replace(exits=tuple(sorted([*exits, side])))
                ways[SIDE_NAMES[side]] = sentence(facing(position, at, side)), added
        text = f"Does {name} have another exit?" if exits else f"Tap an exit of {name}."
        answer = _pick(turn, position, at, f"exit {len(exits) + 1} of", text, ways)
        if answer == "done":
            return ways[answer][1]
        exits.append(SIDE_NAMES.index(answer))


def ask_printed_track(turn: Turn, position: Position, at: Hex) -> Cell:
    """Ask how the printed track lies on a hex that has just been painted."""
    cell = position.map[at]
    if cell.home in PRINTED_HOMES and not cell.tile:
        return _ask_facing(
            turn, position, at, f"{possessive(cell.home)} home", (cell._replace(turns=it) for it in SIDES)
        )
    if cell.is_city or not cell.is_stop:
        return cell
    if cell.name and cell.exits:
        return _ask_facing(
            turn,
            position,
            at,
            f"the {cell.name}",
            (cell._replace(exits=turned(cell.exits, it)) for it in SIDES),
        )
    return _ask_exits(turn, position, at, cell if cell.name else _ask_other_half(turn, position, at))


def with_whole_faces(turn: Turn, position: Position) -> Position:
    """For a game in play, which remembers a Landmark's whole face for other maps."""
    for at in _unknown(position):
        position = position.with_hex(at, **ask_printed_track(turn, position, at)._asdict())
    for at, cell in position.map:
        if cell.name:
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
