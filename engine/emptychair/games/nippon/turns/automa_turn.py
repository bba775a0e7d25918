"""The Automa's turn, from the token to the reshuffle."""

from emptychair.core.messages import message
from emptychair.core.turn import Option, Turn
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import ICONS, MARKETS, TRAINS, WORKERS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.turns.facts import Facts
from emptychair.games.nippon.turns.hiring import is_by_hand, remove_worker
from emptychair.games.nippon.turns.markets import could_sell, sell
from emptychair.games.nippon.turns.setup import reshuffle
from emptychair.games.nippon.turns.trains import build_train, could_build

_ACTS = {TRAINS: build_train, MARKETS: sell}
_COULD = {TRAINS: could_build, MARKETS: could_sell}


def possible_actions(position: Position) -> list[str]:
    """List the actions that a Workers token could lead to and that might place something."""
    return [action for action, could in _COULD.items() if could(position)]


def automa_turn(turn: Turn, position: Position) -> Position:
    facts = Facts(turn, position)
    facts.note_overfull_markets()
    return take_turn(facts)


def take_turn(facts: Facts) -> Position:
    """Read the token, remove a Worker, act if the token says so, and reshuffle after the pile's last."""
    turn = facts.turn
    icon = facts.position.automa.token.icon or turn.ask(
        "token",
        "ask_token",
        rules.REMOVE_WORKER,
        ICONS,
        lambda icon: Option(icon, message("icon", icon=icon)),
    )
    space, hiring = remove_worker(facts, icon)
    if space is None and is_by_hand(facts.position) and possible_actions(facts.position):
        # Only the player saw where the Worker came from. In a game, the move `act` plays the rest.
        _say_when_it_acts(facts)
        action = None
    else:
        turn.report["action"] = "none"
        action = _action_after_workers(facts, space) if icon == WORKERS else _action_shown(facts, icon)
    after = (_ACTS[action](facts) if action else facts.position)._replace(hiring=hiring)
    return reshuffle(turn, after) if after.automa.last_token else after


def _action_shown(facts: Facts, icon: str) -> str | None:
    if icon in _ACTS:
        return icon
    facts.turn.note("nothing_else", message("never_takes", icon=icon), rules.WHEN_IT_ACTS)
    return None


def _action_after_workers(facts: Facts, space: int | None) -> str | None:
    turn, position = facts.turn, facts.position
    if space is None:
        return None
    action = next((icon for icon in position.actions[space] if icon in _ACTS), None)
    if action is None:
        turn.note("nothing_else", "above_neither", rules.BORDER)
        return None
    has_goal = position.automa.token.goal_on_border
    if has_goal is None:
        if not _COULD[action](position):
            turn.note(
                "nothing_else", message("could_place_nothing", action=action), rules.BORDER, rules.NOWHERE
            )
            return None
        has_goal = turn.ask_if("border", "ask_border", rules.BORDER)
    if not has_goal:
        turn.note("nothing_else", message("above_but_no_goal", action=action), rules.BORDER)
        return None
    turn.note(message("takes_action", action=action), "above_and_goal", rules.BORDER)
    return action


def _say_when_it_acts(facts: Facts) -> None:
    position, token = facts.position, facts.position.automa.token
    if token.goal_on_border is False:
        facts.turn.note("nothing_else", "no_goal", rules.BORDER)
        facts.turn.report["action"] = "none"
        return
    may_act = message(
        "may_also_act",
        actions=possible_actions(position),
        has_goal=token.goal_on_border,
        border=token.border or None,
    )
    facts.turn.do(may_act, "otherwise_over", rules.BORDER)
