"""The end of the solo game: Solo Goals, Final Scoring and the title."""

from itertools import pairwise

from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.core.words import counted, listed
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import GOALS, OBJECTIVES, TITLES, Tier, Tiers, progress
from emptychair.games.nippon.document import AMOUNTS, SCORES
from emptychair.games.nippon.position import Favor, Final, Position

LEFTOVERS_PER_POINT, MONEY_PER_POINT = 3, 5
_NO_TIER = Tier(0, (0, 0, 0))


def title_for(score: int) -> str:
    return TITLES[max(least for least in TITLES if least <= score)]


def tier_names(objective: str, tiers: Tiers) -> dict[int, str]:
    """What each threshold covers, starting from 0 for none.

    >>> tier_names("ships", OBJECTIVES["ships"])
    {0: 'Under 2', 2: '2–4 built', 5: '5+ built'}
    """
    names = {0: f"Under {tiers[0].needs}"}
    for least, higher in pairwise([*(tier.needs for tier in tiers), 0]):
        span = "+" if not higher else "" if higher == least + 1 else f"–{higher - 1}"
        names[least] = progress(objective, f"{least}{span}").capitalize()
    return names


def tier_of(tiers: Tiers, reached: int) -> Tier:
    """The highest one met."""
    return max((tier for tier in tiers if tier.needs <= reached), default=_NO_TIER)


def _reached(turn: Turn, position: Position, objective: str) -> Favor:
    favor = position.final.favors[objective]
    if favor.reached is not None:
        return favor
    names = tier_names(objective, position.tiers(objective))
    reached = turn.ask(
        objective,
        f"How far did you get with {GOALS[objective]}?",
        rules.FINAL_SCORING,
        names,
        lambda least: Option(str(least), names[least]),
    )
    return favor._replace(reached=reached)


def completed(turn: Turn, position: Position) -> Final:
    """With every missing figure asked for."""
    final = position.final

    def figure(key: str, text: str, rule: Rule, span: range) -> int:
        known: int | None = getattr(final, key)
        return turn.ask_number(key, text, rule, span) if known is None else known

    return Final(
        figure("points", "What is your score after the Final Consolidation?", rules.FINAL_SCORING, SCORES),
        figure(
            "leftovers", "How many Coal, Iron, Silk and Goods are left, in all?", rules.LEFTOVERS, AMOUNTS
        ),
        figure("money", "How much money do you have left?", rules.LEFTOVERS, SCORES),
        {name: _reached(turn, position, name) for name in OBJECTIVES if name in final.favors},
    )


def _score_objective(turn: Turn, objective: str, tiers: Tiers, favor: Favor) -> int:
    tier = tier_of(tiers, favor.reached or 0)
    points = tier.points[favor.level - 1]
    why = f"{tier_names(objective, tiers)[tier.needs]}, with a level {favor.level} Favor token."
    turn.note(f"{GOALS[objective]}: {counted(points, 'point')}.", why, rules.FINAL_SCORING)
    return points


def _final_score(turn: Turn, position: Position) -> int:
    final = completed(turn, position)
    before, leftovers, money = final.points or 0, final.leftovers or 0, final.money or 0
    favors = sum(
        _score_objective(turn, name, position.tiers(name), favor) for name, favor in final.favors.items()
    )
    spare = leftovers // LEFTOVERS_PER_POINT + money // MONEY_PER_POINT
    turn.note(
        f"Leftovers: {counted(spare, 'point')}.",
        f"{leftovers // LEFTOVERS_PER_POINT} for {leftovers} Resources and Goods, "
        f"and {money // MONEY_PER_POINT} for {money} money.",
        rules.LEFTOVERS,
    )
    score = turn.report["score"] = before + favors + spare
    why = f"{before} before Final Scoring, {favors} from objectives and {spare} from leftovers."
    turn.do(f"Your final score is {score}.", why, rules.FINAL_SCORING)
    return score


def final_scoring(turn: Turn, position: Position) -> Position:
    _final_score(turn, position)
    return position


def every_goal_met(turn: Turn, position: Position) -> bool:
    if position.you.goals is None:
        return turn.ask_if("goals", "Have you achieved every Solo Goal?", rules.SOLO_GOALS)
    return all(position.you.goals)


def result(turn: Turn, position: Position) -> Position:
    you = position.you
    won = turn.report["won"] = turn.marks["won"] = every_goal_met(turn, position)
    if not won:
        missed = listed(you.goal_name(at) for at, met in enumerate(you.goals or ()) if not met)
        why = f"You missed {missed or 'a Solo Goal'}, so your score does not matter."
        turn.do("You lose.", why, rules.SOLO_GOALS)
        return position
    turn.do("You win.", "You achieved every Solo Goal.", rules.SOLO_GOALS)
    if you.score is not None:
        score = you.score
    elif position.final != Final():
        score = _final_score(turn, position)
    else:
        score = turn.ask_number("score", "What is your score after Final Scoring?", rules.TITLES, SCORES)
    title = turn.report["title"] = title_for(score)
    turn.marks.update(title=title, score=score)
    higher = [least for least in TITLES if least > score]
    short = f", {higher[0] - score} short of {TITLES[higher[0]]}" if higher else ""
    turn.do(f"Your title is {title}.", f"You scored {score}{short}.", rules.TITLES)
    return position
