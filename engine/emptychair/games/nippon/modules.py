"""The two multiplayer modules: their setup draws, and who leads a Common Goal."""

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Option, Turn
from emptychair.core.words import listed
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import FACTORIES, GOALS, GOODS, MODULES, PERIODS, TRACKS, progress
from emptychair.games.nippon.document import AMOUNTS
from emptychair.games.nippon.position import Player, Position

_REWARDS = {
    1: "Each leader picks one reward for each goal: 2 steps on the R&D, Mining or Finance track.",
    2: "Each leader picks one reward for each goal: 3 Iron, 5 points or 7 money.",
    3: "Each leader takes that goal's own reward: 12, 10 or 7 points for the top, middle or bottom goal.",
}


def _ask_players(turn: Turn, position: Position) -> int:
    text = "How many people are playing?"
    return position.players or turn.ask_number("players", text, rules.ONE_MODULE, range(1, 5), range(1, 5))


def _not_in_solo(turn: Turn, position: Position) -> Position:
    turn.report["module"] = "none"
    turn.do("Leave both modules in the box.", "Neither is used in the solo game.", rules.ONE_MODULE)
    return position


def set_up_module(turn: Turn, position: Position) -> Position:
    players = _ask_players(turn, position)
    if players == 1:
        return _not_in_solo(turn, position)
    module = turn.report["module"] = position.module or turn.ask(
        "module",
        "Which module will you use? A game takes one, never both.",
        rules.ONE_MODULE,
        MODULES,
        lambda name: Option(name, MODULES[name]),
    )
    (_draw_factories if module == FACTORIES else _draw_goals)(turn, position, players)
    other = next(title for name, title in MODULES.items() if name != module)
    turn.note(f"{other} stay in the box.", "The two modules do the same job.", rules.ONE_MODULE)
    return position


def _draw_factories(turn: Turn, position: Position, players: int) -> None:
    drawn = turn.shuffled(GOODS, f"factories/{position.draw}")[: players + 1]
    goods = turn.report["factories"] = turn.marks["factories"] = [good for good in GOODS if good in drawn]
    turn.do(
        f"Add the level 5 Factories for {listed(good.title() for good in goods)} to those on offer.",
        f"{players} players use {len(goods)} of the six, drawn at random.",
        rules.LATE_FACTORIES,
    )
    if position.random_sides:
        over = [good for good in goods if turn.shuffled((True, False), f"side/{good}/{position.draw}")[0]]
        turn.do(
            f"Turn over {listed(good.title() for good in over)}." if over else "Leave them all as they lie.",
            "Each tile's side is a toss of a coin.",
            rules.LATE_FACTORIES,
        )


def _draw_goals(turn: Turn, position: Position, players: int) -> None:
    goals, each = turn.shuffled(GOALS, f"goals/{position.draw}"), players - 1
    drawn = [goals[start : start + each] for start in range(0, each * len(PERIODS), each)]
    turn.report["drawn_goals"] = drawn
    turn.do(
        "Put the Common Goals board left of the main board, with no numbers showing.",
        f"With {players} players each Period gets {each} of the nine goals, drawn at random.",
        rules.GOALS_SETUP,
    )
    for numeral, chosen in zip(PERIODS.values(), drawn, strict=True):
        turn.do(f"Period {numeral}: {listed(GOALS[goal] for goal in chosen)}.", "")


def _amount(turn: Turn, goal: str, seat: int, player: Player) -> int:
    if goal in player.standing:
        return player.standing[goal]
    if goal in TRACKS:
        text = f"Which space of the {GOALS[goal]} track is {player.name} on?"
    elif goal == "influence":
        text = f"How many Influence tokens does {player.name} have in the Regions?"
    else:
        text = f"How many {GOALS[goal]} has {player.name} {'fulfilled' if goal == 'contracts' else 'built'}?"
    return turn.ask_number(f"{goal}-{seat + 1}", text, rules.GOAL_LEADERS, AMOUNTS, range(7))


def _leaders(turn: Turn, goal: str, players: tuple[Player, ...]) -> list[str]:
    amounts = {player.name: _amount(turn, goal, seat, player) for seat, player in enumerate(players)}
    most = max(amounts.values())
    ranking: Ranking[str] = Ranking(
        amounts,
        prefer(
            rules.GOAL_LEADERS,
            lambda name: -amounts[name],
            lambda name, _: f"{progress(goal, amounts[name])}, against {progress(goal, most)}.",
        ),
    )
    turn.do(
        f"{GOALS[goal]}: {listed(ranking.best)} {'share the lead' if len(ranking.best) > 1 else 'leads'}.",
        f"The best is {progress(goal, most)}.",
        rules.GOAL_LEADERS,
        *[rules.LEVEL_AT_ZERO] * (most == 0),
        passed=ranking.passed(str),
    )
    return ranking.best


def seated(position: Position, count: int) -> tuple[Player, ...]:
    """The listed players, and a stand-in name for each further one."""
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
        why = "This game uses Late-Game Factories, and a game never uses both modules."
        turn.do("There are no Common Goals to lead.", why, rules.ONE_MODULE)
        return position
    goals = list(position.common_goals)
    while not position.common_goals and len(goals) < count - 1:
        text = f"Which is Common Goal {len(goals) + 1} of Period {PERIODS[position.period]}?"
        left = [goal for goal in GOALS if goal not in goals]
        key = f"goal-{len(goals) + 1}"
        goals.append(turn.ask(key, text, rules.GOALS_SETUP, left, lambda goal: Option(goal, GOALS[goal])))
    players = seated(position, count)
    turn.report["leaders"] = turn.marks["leaders"] = {goal: _leaders(turn, goal, players) for goal in goals}
    why = "Rewards follow the Period's Influence Scoring. The amounts are unconfirmed, so go by your board."
    turn.do(_REWARDS[position.period], why, rules.GOAL_REWARDS)
    return position
