"""Choosing the Region in which the Automa acts."""

from typing import Protocol

from emptychair.core.ranking import Ranking, prefer, require
from emptychair.core.rules import Rule
from emptychair.core.words import sentence
from emptychair.games.nippon import rules
from emptychair.games.nippon.table import Table, colour_option


class Action(Protocol):
    """What choosing a Region needs to know of Trains or Local Markets."""

    rule: Rule

    def obstacle(self, index: int) -> str:
        """Why it cannot act in a Region. Empty if it can, or might."""

    def look(self, index: int, *, contested: bool) -> bool:
        """Ask for one missing fact about the Region that would win as things stand. False if none is."""


def lead_question(table: Table, index: int) -> str:
    return (
        f"Who leads in {table.position.region_name(index)}? Add up the tokens, and 2 for each Train; "
        "your Trains count only if you have a token there."
    )


def _standing(table: Table, index: int) -> str:
    region = table.position.region[index]
    if region.is_known:
        return f"it has {region.automa_influence} Influence there to your {region.your_influence}"
    if not region.automa_influence:
        return "it has no Influence there"
    return f"you said that it {'leads' if table.leads(index) else 'does not lead'} there"


def _rank(table: Table, action: Action, first: str = "") -> Ranking[int]:
    """Unknown facts count in a Region's favour, so one that loses need never be asked about."""
    regions = table.position.region

    def place(index: int) -> tuple[int, bool]:
        colour = regions[index].colour
        return table.rank(colour) if colour else -1, colour != first

    return Ranking(
        range(len(regions)),
        require(action.rule, lambda index: not action.obstacle(index), action.obstacle),
        prefer(
            rules.FIRST_REGION,
            lambda index: bool(table.leads(index)),
            lambda index, _: f"the Automa already leads: {_standing(table, index)}.",
        ),
        prefer(
            rules.FIRST_REGION,
            place,
            lambda _, best: f"it comes after {regions[best].colour} in the Priority.",
        ),
    )


def _ask_colour(table: Table, index: int) -> bool:
    region = table.position.region[index]
    if region.colour:
        return False
    unused = table.position.unused_colours()
    text = f"Which colour marks Region {index + 1}?"
    colour = table.turn.ask(f"colour-{index + 1}", text, rules.REGION_COLOURS, unused, colour_option)
    table.learn(index, region._replace(colour=colour))
    return True


def choose_region(table: Table, action: Action) -> int | None:
    """The index of the Region, or None if it can act nowhere."""
    every = range(len(table.position.region))
    while True:
        best = _rank(table, action).best
        contested = sum(not action.obstacle(index) for index in every) > 1
        if not any(_ask_colour(table, index) or action.look(index, contested=contested) for index in best):
            break
    turn, position = table.turn, table.position
    first = table.earliest((position.region[at].colour for at in best), "region-priority") if best else ""
    ranking = _rank(table, action, first)
    order = {position.region_name(at): table.rank(position.region[at].colour) for at in every}
    passed = sorted(ranking.passed(position.region_name), key=lambda loser: order[loser.what])
    if not best:
        why = "It can act in no Region." if every else "No Region is in play."
        turn.do("It places nothing.", why, rules.NOWHERE, passed=passed)
        return None
    index = ranking.best[0]
    why, cited = _reason(table, index, contested=contested)
    turn.report["region"], turn.marks["region"] = first, index
    turn.note(f"It acts in {position.region_name(index)}.", why, *cited, passed=passed)
    return index


def _reason(table: Table, index: int, *, contested: bool) -> tuple[str, list[Rule]]:
    regions, region = table.position.region, table.position.region[index]
    cited = [rules.LEADING_EVERYWHERE if table.leads(index) else rules.FIRST_REGION]
    if not contested:
        return "This is the only Region where it can act.", cited
    if table.leads(index):
        why = "It leads in every Region where it can act, so it takes the first of them in the Priority."
    else:
        why = "This is the first Region in the Priority where it can act and does not lead. "
        why += f"{sentence(_standing(table, index))}."
    weighed = [other for other in regions if table.rank(other.colour) <= table.rank(region.colour)]
    if any(other.is_known and other.trains.automa and not other.automa_tokens for other in weighed):
        cited.append(rules.ITS_TRAINS_COUNT)
    if any(other.is_known and other.trains.you for other in weighed):
        cited.append(rules.INFLUENCE)
    marked = {other.colour for other in regions}
    if set(table.position.automa.priority[: table.rank(region.colour)]) - marked:
        cited.append(rules.UNUSED_COLOURS)
    return why, cited
