"""Influence Scoring at the end of a Period."""

from typing import NamedTuple

from emptychair.core.turn import Option, Turn
from emptychair.core.words import counted, sentence
from emptychair.games.nippon import rules, survey
from emptychair.games.nippon.components import PERIODS, PLACE_POINTS, PRINTED_VALUES
from emptychair.games.nippon.position import Position, Region
from emptychair.games.nippon.spaces import spots
from emptychair.games.nippon.table import Table


class Placing(NamedTuple):
    """How many of the other two parties are ahead of you, and how many are level with you."""

    ahead: int
    level: int

    def prizes(self, period: int) -> tuple[int, ...]:
        return PLACE_POINTS[period][self.ahead : self.ahead + self.level + 1]

    def points(self, period: int) -> int:
        return sum(self.prizes(period)) // (self.level + 1)

    @property
    def name(self) -> str:
        place = ("1st", "2nd", "3rd")[self.ahead]
        return (place, f"tied for {place}", "three-way tie")[self.level]


_PLACINGS = [Placing(ahead, level) for level in range(3) for ahead in range(3 - level)]


def _placing(region: Region, overseas: int) -> Placing | None:
    you, others = region.your_influence, (region.automa_influence, overseas)
    return Placing(sum(other > you for other in others), others.count(you)) if you else None


def _read_printed(table: Table, index: int) -> Region:
    """Ask for printed values until those that are left cannot change your place."""
    while True:
        region = table.position.region[index]
        least, unread = region.overseas_influence, [it for it in spots(region) if it.space.is_unread]
        if _placing(region, least) == _placing(region, least + PRINTED_VALUES[-1] * len(unread)):
            return region
        survey.read_printed(table, index, unread[0], rules.OVERSEAS)


def _ask_placing(table: Table, index: int) -> Placing | str:
    period = table.position.period

    def option(it: Placing | str) -> Option:
        if isinstance(it, str):
            return Option(it, "I have no token there" if it == "absent" else "Count it for me")
        label = sentence(it.name)
        return Option(f"{it.ahead + 1}{'=' * it.level}", f"{label} (+{it.points(period)})")

    choices: list[Placing | str] = [*_PLACINGS, "absent", "count"]
    text = (
        f"Where do you come in {table.position.region_name(index)}, against the Automa and the Overseas "
        "Companies (the uncovered printed values)?"
    )
    return table.turn.ask(f"place-{index + 1}", text, rules.INFLUENCE_SCORING, choices, option)


def _score_region(table: Table, index: int) -> int:
    turn, period = table.turn, table.position.period
    told = None if table.position.region[index].is_known else _ask_placing(table, index)
    if told == "count":
        survey.copy_region(table, index)
    cited = [rules.INFLUENCE_SCORING]
    if told in (None, "count"):
        region = _read_printed(table, index)
        you, automa, overseas = region.your_influence, region.automa_influence, region.overseas_influence
        placing = _placing(region, overseas)
        why = f"You have {you}, the Automa {automa} and the Overseas Companies "
        why += f"{'at least ' * any(space.is_unread for space in region.spaces)}{overseas}."
        cited += [rules.OVERSEAS] * (overseas >= you) + [rules.TAKES_A_PLACE] * (automa >= you)
    else:
        placing, why = told if isinstance(told, Placing) else None, "As you counted it."
    name = table.position.region_title(index)
    if placing is None:
        idle = told != "absent" and table.position.region[index].trains.you
        why = "You have no Influence there" + (": your Trains count only with a token." if idle else ".")
        turn.note(f"{name}: no points.", why, rules.NO_INFLUENCE, *[rules.INFLUENCE] * bool(idle))
        return 0
    if placing.level:
        prizes = " + ".join(map(str, placing.prizes(period)))
        why += f" Tied parties share {prizes}, rounded down."
        cited.append(rules.TIED_PLACES)
    points = placing.points(period)
    turn.note(f"{name}: {placing.name}, {points} points.", why, *cited)
    return points


def score_period(table: Table) -> int:
    turn = table.turn
    points = [_score_region(table, index) for index in range(len(table.position.region))]
    turn.report.update(you=sum(points), by_region=points)
    turn.marks["points"] = points
    turn.do(
        f"Score {counted(sum(points), 'point')} for Period {PERIODS[table.position.period]}.",
        f"{' + '.join(map(str, points))}. The Automa keeps no score." if len(points) > 1 else "",
    )
    return sum(points)


def influence_scoring(turn: Turn, position: Position) -> Position:
    table = Table(turn, position)
    table.note_overfull_markets()
    score_period(table)
    return table.position
