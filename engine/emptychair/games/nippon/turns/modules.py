"""The two multiplayer modules: their setup draws, and who leads a Common Goal."""

from emptychair.core.messages import message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Turn, named
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import FACTORIES, GOALS, GOODS, MODULES, PERIODS
from emptychair.games.nippon.state.limits import AMOUNTS
from emptychair.games.nippon.state.position import Player, Position

_REWARDS = {1: message("reward_steps"), 2: message("reward_choice"), 3: message("reward_points")}


def _ask_players(turn: Turn, position: Position) -> int:
    return position.players or turn.ask_number(
        "players", "ask_players", rules.ONE_MODULE, range(1, 5), range(1, 5)
    )


def _not_in_solo(turn: Turn, position: Position) -> Position:
    turn.report["module"] = "none"
    turn.do("no_modules", "not_in_solo", rules.ONE_MODULE)
    return position


def set_up_module(turn: Turn, position: Position) -> Position:
    players = _ask_players(turn, position)
    if players == 1:
        return _not_in_solo(turn, position)
    module = turn.report["module"] = position.module or turn.ask(
        "module",
        "ask_module",
        rules.ONE_MODULE,
        MODULES,
        lambda name: Option(name, message("module", module=name)),
    )
    (_draw_factories if module == FACTORIES else _draw_goals)(turn, position, players)
    other = next(name for name in MODULES if name != module)
    turn.note(message("stays_in_box", module=other), "same_job", rules.ONE_MODULE)
    return position


def _draw_factories(turn: Turn, position: Position, players: int) -> None:
    drawn = turn.shuffled(GOODS, f"factories/{position.draw}")[: players + 1]
    goods = turn.report["factories"] = [good for good in GOODS if good in drawn]
    turn.do(
        message("add_factories", factories=goods),
        message("factories_drawn", players=players, count=len(goods)),
        rules.LATE_FACTORIES,
    )
    if position.random_sides:
        over = [good for good in goods if turn.shuffled((True, False), f"side/{good}/{position.draw}")[0]]
        turn.do(
            message("turn_over" if over else "turn_none", goods=over),
            "coin_toss",
            rules.LATE_FACTORIES,
        )


def _draw_goals(turn: Turn, position: Position, players: int) -> None:
    goals, each = turn.shuffled(GOALS, f"goals/{position.draw}"), players - 1
    drawn = [goals[start : start + each] for start in range(0, each * len(PERIODS), each)]
    turn.report["drawn_goals"] = drawn
    turn.do(
        "goals_board",
        message("goals_drawn", players=players, each=each),
        rules.GOALS_SETUP,
    )
    for period, chosen in zip(PERIODS, drawn, strict=True):
        turn.do(message("period_goals", period=period, goals=chosen), None)


def _amount(turn: Turn, goal: str, seat: int, player: Player) -> int:
    if goal in player.standing:
        return player.standing[goal]
    text = message("ask_standing", goal=goal, player=player.name)
    return turn.ask_number(f"{goal}-{seat + 1}", text, rules.GOAL_LEADERS, AMOUNTS, range(7))


def _leaders(turn: Turn, goal: str, players: tuple[Player, ...]) -> list[str]:
    amounts = {player.name: _amount(turn, goal, seat, player) for seat, player in enumerate(players)}
    most = max(amounts.values())
    ranking: Ranking[str] = Ranking(
        amounts,
        prefer(
            rules.GOAL_LEADERS,
            lambda name: -amounts[name],
            lambda name, _: message("behind", amount=amounts[name]),
        ),
    )
    turn.do(
        message(
            "share_lead" if len(ranking.best) > 1 else "leads", goal=goal, leaders=ranking.best, most=most
        ),
        "best_is",
        rules.GOAL_LEADERS,
        *[rules.LEVEL_AT_ZERO] * (most == 0),
        passed=ranking.passed(lambda name: named(name).label),
    )
    return ranking.best


def seated(position: Position, count: int) -> tuple[Player, ...]:
    """Give the listed players, and a stand-in name for each further one."""
    taken = [player.name for player in position.player]
    spare = [name for seat in range(len(taken) + 1, 9) if (name := f"Player {seat}") not in taken]
    return (*position.player, *map(Player, spare))[: max(count, len(taken))]


def common_goals(turn: Turn, position: Position) -> Position:
    count = position.players or (
        len(position.player) if position.player[1:] else _ask_players(turn, position)
    )
    if count == 1:
        return _not_in_solo(turn, position)
    if position.module == FACTORIES:
        turn.report["leaders"] = {}
        turn.do("no_common_goals", "uses_factories", rules.ONE_MODULE)
        return position
    goals = list(position.common_goals)
    while not position.common_goals and len(goals) < count - 1:
        text = message("ask_common_goal", number=len(goals) + 1, period=position.period)
        left = [goal for goal in GOALS if goal not in goals]
        key = f"goal-{len(goals) + 1}"
        goals.append(
            turn.ask(
                key, text, rules.GOALS_SETUP, left, lambda goal: Option(goal, message("goal", goal=goal))
            )
        )
    players = seated(position, count)
    turn.report["leaders"] = {goal: _leaders(turn, goal, players) for goal in goals}
    turn.do(_REWARDS[position.period], "rewards_follow", rules.GOAL_REWARDS)
    return position
