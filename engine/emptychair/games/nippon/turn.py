"""The Automa's turn, from the token to the reshuffle."""

from emptychair.core.turn import Option, Turn
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import ICONS, MARKETS, TRAINS, WORKERS
from emptychair.games.nippon.hiring import is_by_hand, remove_worker
from emptychair.games.nippon.markets import could_sell, sell
from emptychair.games.nippon.position import Position
from emptychair.games.nippon.setup import reshuffle
from emptychair.games.nippon.table import Table
from emptychair.games.nippon.trains import build_train, could_build
from emptychair.games.nippon.views import glyphs

_ACTS = {TRAINS: build_train, MARKETS: sell}
_COULD = {TRAINS: could_build, MARKETS: could_sell}


def possible_actions(position: Position) -> list[str]:
    """Those that a Workers token could lead to and that might place something."""
    return [action for action, could in _COULD.items() if could(position)]


def automa_turn(turn: Turn, position: Position) -> Position:
    table = Table(turn, position)
    table.note_overfull_markets()
    return take_turn(table)


def take_turn(table: Table) -> Position:
    turn = table.turn
    icon = table.position.automa.token.icon or turn.ask(
        "token",
        "What does the Action token show?",
        rules.REMOVE_WORKER,
        ICONS,
        lambda icon: Option(icon, ICONS[icon], lambda: glyphs.icon(icon)),
    )
    turn.marks["icon"] = icon
    space, hiring = remove_worker(table, icon)
    if space is None and is_by_hand(table.position) and possible_actions(table.position):
        _say_when_it_acts(table)
        action = None
    else:
        turn.report["action"] = "none"
        action = _after_workers(table, space) if icon == WORKERS else _shown(table, icon)
    if action:
        turn.marks["action"] = action
    after = (_ACTS[action](table) if action else table.position)._replace(hiring=hiring)
    return reshuffle(turn, after) if after.automa.last_token else after


def _shown(table: Table, icon: str) -> str | None:
    if icon in _ACTS:
        return icon
    why = f"It never takes the {ICONS[icon]} action: only Trains and Local Markets make it act."
    table.turn.note("It does nothing else.", why, rules.WHEN_IT_ACTS)
    return None


def _after_workers(table: Table, space: int | None) -> str | None:
    turn, position = table.turn, table.position
    if space is None:
        return None
    action = next((icon for icon in position.actions[space] if icon in _ACTS), None)
    if action is None:
        why = "The Worker came from above neither Trains nor Local Markets."
        turn.note("It does nothing else.", why, rules.BORDER)
        return None
    came, in_difficulty = f"The Worker came from above {ICONS[action]}", position.automa.token.goal_on_border
    if in_difficulty is None:
        if not _COULD[action](position):
            why = f"{came}, but it could place nothing, whatever the token's border."
            turn.note("It does nothing else.", why, rules.BORDER, rules.NOWHERE)
            return None
        text = "Do you have a Solo Goal on the space with the colour of this token's border?"
        in_difficulty = turn.ask_if("border", text, rules.BORDER)
    if not in_difficulty:
        why = f"{came}, but you have no Solo Goal on the colour of the token's border."
        turn.note("It does nothing else.", why, rules.BORDER)
        return None
    why = f"{came}, and you have a Solo Goal on the colour of the token's border."
    turn.note(f"It takes the {ICONS[action]} action.", why, rules.BORDER)
    return action


def _say_when_it_acts(table: Table) -> None:
    position, token = table.position, table.position.automa.token
    if token.goal_on_border is False:
        why = "You have no Solo Goal on the colour of the token's border."
        table.turn.note("It does nothing else.", why, rules.BORDER)
        table.turn.report["action"] = "none"
        return
    actions = " or ".join(ICONS[action] for action in possible_actions(position))
    goal = f" and you have a Solo Goal on {token.border or 'the colour of its border'}"
    table.turn.marks["may_act"] = True
    table.turn.do(
        f"If that space is above {actions}{'' if token.goal_on_border else goal}, it also acts.",
        "Otherwise its turn is over.",
        rules.BORDER,
    )
