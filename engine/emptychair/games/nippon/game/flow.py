"""The order of a game: who acts, which moves are legal, and playing one."""

from collections.abc import Callable
from enum import StrEnum

from emptychair.core.errors import IllegalError
from emptychair.core.game import Move
from emptychair.core.turn import Turn
from emptychair.games.nippon.box.components import ICONS, WORKERS
from emptychair.games.nippon.game import moves
from emptychair.games.nippon.game.memory import progress
from emptychair.games.nippon.state.position import Position, Stage, Token
from emptychair.games.nippon.turns.automa_turn import possible_actions

FACES = (*(Token(icon) for icon in ICONS if icon != WORKERS), Token(WORKERS, "left"), Token(WORKERS, "right"))
"""Every face that an Action token can have."""

_PROCEDURES: dict[str, Callable[..., Position]] = {
    "deal": moves.deal,
    "copy_setup": moves.copy_setup,
    "reveal": moves.reveal,
    "draw": moves.draw,
    "act": moves.act,
    "reshuffle": moves.reshuffle,
    "copy_region": moves.copy_region,
    "end_period": moves.end_period,
    "check_goals": moves.check_goals,
    "finish": moves.finish,
}
"""By the names that saves hold."""


class Actor(StrEnum):
    YOU = "you"
    AUTOMA = "automa"


def to_act(position: Position) -> Actor | None:
    """Say whose move we wait for, if anyone's. The player's own turns happen at the table, unseen."""
    stage = progress(position).stage
    if stage is Stage.OVER:
        return None
    return Actor.AUTOMA if stage is Stage.TURNS else Actor.YOU


def reveal_move(token: Token) -> Move:
    return ("reveal", token.icon, token.arrow) if token.arrow else ("reveal", token.icon)


def _automa_moves(position: Position) -> list[Move]:
    play = progress(position)
    return [
        *(("act", action) for action in (possible_actions(position) if play.may_act else ())),
        *map(reveal_move, FACES),
        *([("draw",)] if play.kit.tokens else []),
        ("reshuffle",),
        ("end_period",),
    ]


_YOUR_MOVES: dict[Stage, list[Move]] = {
    Stage.SETUP: [("copy_setup",), ("deal",)],
    Stage.GOALS: [("check_goals",)],
    Stage.FINAL: [("finish",)],
    Stage.OVER: [],
}


def legal_moves(position: Position) -> list[Move]:
    """List the moves that are open. A Region can be copied from the table at any time."""
    is_automas = to_act(position) is Actor.AUTOMA
    onward = _automa_moves(position) if is_automas else _YOUR_MOVES[progress(position).stage]
    return [*onward, *(("copy_region", index) for index in range(len(position.region)))]


def _refusal(position: Position, move: Move) -> str:
    match move:
        case ("copy_region", _):
            return "There is no such Region."
        case ("draw",) if to_act(position) is Actor.AUTOMA:
            return "Enter your Action tokens first, from the menu."
        case ("act", _) if to_act(position) is Actor.AUTOMA:
            return "The last token was not one that could still make it act."
    return "That move is not open at this point of the game."


def apply(turn: Turn, position: Position, move: Move) -> Position:
    """Play a move, or raise `IllegalError` with the reason."""
    if move not in legal_moves(position):
        raise IllegalError(_refusal(position, move))
    name, *arguments = move
    return _PROCEDURES[name](turn, position, *arguments)
