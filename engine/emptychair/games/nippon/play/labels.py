"""The names of moves, for the log and above a question."""

from emptychair.core.game import Move
from emptychair.core.turn import Result
from emptychair.games.nippon.box.components import ICONS, PERIODS
from emptychair.games.nippon.game.memory import progress
from emptychair.games.nippon.game.moves import pile_to_draw
from emptychair.games.nippon.state.position import Position, Stage, Token
from emptychair.games.nippon.views.names import region_name
from emptychair.games.nippon.views.parts import token_name


def _label(position: Position, move: Move, token: Token) -> str:
    turns = progress(position).turns
    match move:
        case ("reveal" | "draw", *_):
            return f"Turn {turns + 1}: {token_name(token)}"
        case ("act", action):
            return f"Turn {turns}: it takes {ICONS[action]}"
        case ("reshuffle",):
            return "Reshuffle"
        case ("copy_region", index):
            return f"Copying {region_name(position, index)}"
        case ("end_period",):
            return f"Influence Scoring, Period {PERIODS[position.period]}"
    return ""


def log_label(position: Position, move: Move, result: Result[Position]) -> str:
    """Name a finished move. Those that open and close the game are named by where they lead."""
    by_stage = {Stage.FINAL: "Solo Goals", Stage.OVER: "Result"}
    after = result.position
    return _label(position, move, after.automa.token) or by_stage.get(progress(after).stage, "Setup")


def pending_label(position: Position, move: Move, seed: int) -> str:
    """Name a move that waits for an answer, unless its question says enough."""
    match move:
        case ("reveal", *face):
            return _label(position, move, Token(*face))
        case ("draw",):
            return _label(position, move, pile_to_draw(position, seed)[0])
    return _label(position, move, Token())
