"""Influence Scoring at the end of a Period."""

from typing import NamedTuple

from emptychair.core.messages import Message, message
from emptychair.core.turn import Option, Turn
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import PLACE_POINTS, PRINTED_VALUES
from emptychair.games.nippon.state.position import Position, Region
from emptychair.games.nippon.state.spots import spots
from emptychair.games.nippon.turns import survey
from emptychair.games.nippon.turns.facts import Facts


class Placing(NamedTuple):
    """How many of the other two parties are ahead of you, and how many are level with you."""

    ahead: int
    level: int

    def prizes(self, period: int) -> tuple[int, ...]:
        return PLACE_POINTS[period][self.ahead : self.ahead + self.level + 1]

    def points(self, period: int) -> int:
        return sum(self.prizes(period)) // (self.level + 1)

    @property
    def name(self) -> Message:
        return message(
            "three_way_tie" if self.level > 1 else "tied_place" if self.level else "place", ahead=self.ahead
        )


_PLACINGS = [Placing(ahead, level) for level in range(3) for ahead in range(3 - level)]


def _placing(region: Region, overseas: int) -> Placing | None:
    you, others = region.your_influence, (region.automa_influence, overseas)
    return Placing(sum(other > you for other in others), others.count(you)) if you else None


def _read_printed(facts: Facts, index: int) -> Region:
    """Ask for printed values until those that are left cannot change your place."""
    while True:
        region = facts.position.region[index]
        least, unread = region.overseas_influence, [it for it in spots(region) if it.space.is_unread]
        if _placing(region, least) == _placing(region, least + PRINTED_VALUES[-1] * len(unread)):
            return region
        survey.read_printed(facts, index, unread[0], rules.OVERSEAS)


def _ask_placing(facts: Facts, index: int) -> Placing | str:
    period = facts.position.period

    def option(it: Placing | str) -> Option:
        if isinstance(it, str):
            return Option(it, message("i_am_absent" if it == "absent" else "count_for_me"))
        return Option(
            f"{it.ahead + 1}{'=' * it.level}",
            message("placing_option", placing=it.name, points=it.points(period)),
        )

    choices: list[Placing | str] = [*_PLACINGS, "absent", "count"]
    text = facts.about(index, "ask_placing")
    return facts.turn.ask(f"place-{index + 1}", text, rules.INFLUENCE_SCORING, choices, option)


def _score_region(facts: Facts, index: int) -> int:
    turn, period = facts.turn, facts.position.period
    told = None if facts.position.region[index].is_known else _ask_placing(facts, index)
    if told == "count":
        survey.copy_region(facts, index)
    cited = [rules.INFLUENCE_SCORING]
    if told in (None, "count"):
        region = _read_printed(facts, index)
        you, automa, overseas = region.your_influence, region.automa_influence, region.overseas_influence
        placing = _placing(region, overseas)
        unread = any(space.is_unread for space in region.spaces)
        why = [message("counted_at_least" if unread else "counted", yours=you, its=automa, overseas=overseas)]
        cited += [rules.OVERSEAS] * (overseas >= you) + [rules.TAKES_A_PLACE] * (automa >= you)
    else:
        placing, why = told if isinstance(told, Placing) else None, [message("as_you_counted")]
    if placing is None:
        idle = told != "absent" and facts.position.region[index].trains.you
        why = [message("trains_need_token" if idle else "no_influence")]
        turn.note(facts.about(index, "no_points"), why, rules.NO_INFLUENCE, *[rules.INFLUENCE] * bool(idle))
        return 0
    if placing.level:
        why.append(message("tied_share", prizes=placing.prizes(period)))
        cited.append(rules.TIED_PLACES)
    points = placing.points(period)
    turn.note(facts.about(index, "region_points", placing=placing.name, points=points), why, *cited)
    return points


def score_period(facts: Facts) -> int:
    turn = facts.turn
    points = [_score_region(facts, index) for index in range(len(facts.position.region))]
    turn.report.update(you=sum(points), by_region=points)
    what = message("score_period", total=sum(points), by_region=points, period=facts.position.period)
    turn.do(what, "sum_of_regions" if len(points) > 1 else None)
    return sum(points)


def influence_scoring(turn: Turn, position: Position) -> Position:
    facts = Facts(turn, position)
    facts.note_overfull_markets()
    score_period(facts)
    return facts.position
