"""The exits of a Destination or Landmark, when the position does not give them."""

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Procedure, Question, Turn, every_result
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import SIDES, STEP, Hex, Side, hex_name
from emptychair.games.lost_atlas.places import facing, where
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


def with_whole_faces(turn: Turn, position: Position) -> Position:
    """For a game in play, which remembers a Landmark's whole face for other maps."""
    for at in _unknown(position):
        position = _ask(turn, position, at, list(SIDES))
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
