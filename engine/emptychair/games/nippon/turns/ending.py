"""The end of the solo game: Solo Goals, Final Scoring and the title."""

from itertools import pairwise

from emptychair.core.messages import Message, message
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import (
    LEFTOVERS_PER_POINT,
    MONEY_PER_POINT,
    OBJECTIVES,
    TITLES,
    Tier,
    Tiers,
)
from emptychair.games.nippon.state.limits import AMOUNTS, SCORES
from emptychair.games.nippon.state.position import Favor, Final, Position

_NO_TIER = Tier(0, (0, 0, 0))


def title_for(score: int) -> str:
    return TITLES[max(least for least in TITLES if least <= score)]


def tier_spans(objective: str, tiers: Tiers) -> dict[int, Message]:
    """Say what each threshold covers, starting from 0 for none."""
    spans = {0: message("under", least=tiers[0].needs)}
    for least, higher in pairwise([*(tier.needs for tier in tiers), 0]):
        spans[least] = message("span", goal=objective, least=least, most=higher - 1 if higher else None)
    return spans


def tier_of(tiers: Tiers, reached: int) -> Tier:
    """Give the highest threshold met."""
    return max((tier for tier in tiers if tier.needs <= reached), default=_NO_TIER)


def _reached(turn: Turn, position: Position, objective: str) -> Favor:
    favor = position.final.favors[objective]
    if favor.reached is not None:
        return favor
    names = tier_spans(objective, position.tiers(objective))
    reached = turn.ask(
        objective,
        message("ask_reached", goal=objective),
        rules.FINAL_SCORING,
        names,
        lambda least: Option(str(least), names[least]),
    )
    return favor._replace(reached=reached)


def completed(turn: Turn, position: Position) -> Final:
    """Give the figures for Final Scoring, asking for those that are missing."""
    final = position.final

    def figure(key: str, text: Message, rule: Rule, span: range) -> int:
        known: int | None = getattr(final, key)
        return turn.ask_number(key, text, rule, span) if known is None else known

    return Final(
        figure("points", message("ask_points"), rules.FINAL_SCORING, SCORES),
        figure("leftovers", message("ask_leftovers"), rules.LEFTOVERS, AMOUNTS),
        figure("money", message("ask_money"), rules.LEFTOVERS, SCORES),
        {name: _reached(turn, position, name) for name in OBJECTIVES if name in final.favors},
    )


def _score_objective(turn: Turn, objective: str, tiers: Tiers, favor: Favor) -> int:
    tier = tier_of(tiers, favor.reached or 0)
    points = tier.points[favor.level - 1]
    why = message("with_favor", span=tier_spans(objective, tiers)[tier.needs], level=favor.level)
    turn.note(message("objective_points", goal=objective, points=points), why, rules.FINAL_SCORING)
    return points


def _final_score(turn: Turn, position: Position) -> int:
    final = completed(turn, position)
    before, leftovers, money = final.points or 0, final.leftovers or 0, final.money or 0
    favors = sum(
        _score_objective(turn, name, position.tiers(name), favor) for name, favor in final.favors.items()
    )
    for_goods, for_money = leftovers // LEFTOVERS_PER_POINT, money // MONEY_PER_POINT
    spare = for_goods + for_money
    why = message("leftover_sum", for_goods=for_goods, leftovers=leftovers, for_money=for_money, money=money)
    turn.note(message("leftover_points", points=spare), why, rules.LEFTOVERS)
    score = turn.report["score"] = before + favors + spare
    why = message("final_sum", before=before, favors=favors, spare=spare)
    turn.do(message("final_score", score=score), why, rules.FINAL_SCORING)
    return score


def final_scoring(turn: Turn, position: Position) -> Position:
    _final_score(turn, position)
    return position


def every_goal_met(turn: Turn, position: Position) -> bool:
    if position.you.goals is None:
        return turn.ask_if("goals", "ask_goals", rules.SOLO_GOALS)
    return all(position.you.goals)


def result(turn: Turn, position: Position) -> Position:
    you = position.you
    won = turn.report["won"] = every_goal_met(turn, position)
    if not won:
        missed = [name for name, met in you.named_goals if not met]
        turn.do("lose", message("missed" if missed else "missed_one", goals=missed), rules.SOLO_GOALS)
        return position
    turn.do("win", "every_goal", rules.SOLO_GOALS)
    if you.score is not None:
        score = you.score
    elif position.final != Final():
        score = _final_score(turn, position)
    else:
        score = turn.ask_number("score", "ask_score", rules.TITLES, SCORES)
    title = turn.report["title"] = title_for(score)
    higher = [least for least in TITLES if least > score]
    why = (
        message("scored_short", short=higher[0] - score, next=TITLES[higher[0]])
        if higher
        else message("scored")
    )
    turn.do(message("title", title=title, score=score), why, rules.TITLES)
    return position
