"""Choosing the Region in which the Automa acts."""

from typing import Protocol

from emptychair.core.messages import Message, message
from emptychair.core.ranking import Ranking, prefer, require
from emptychair.core.rules import Rule
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.turns.facts import Facts, colour_option


class Action(Protocol):
    """What choosing a Region needs to know of Trains or Local Markets."""

    rule: Rule

    def obstacle(self, index: int) -> Message | None:
        """Say why it cannot act in a Region. None if it can, or might."""

    def look(self, index: int, *, contested: bool) -> bool:
        """Ask for one missing fact about the Region that would win as things stand. False if none is."""


def _standing(facts: Facts, index: int) -> Message:
    region = facts.position.region[index]
    if region.is_known:
        return message("standing", its=region.automa_influence, yours=region.your_influence)
    if not region.automa_influence:
        return message("no_standing")
    return message("said_it_leads" if facts.leads(index) else "said_it_does_not_lead")


def _rank(facts: Facts, action: Action, first: str = "") -> Ranking[int]:
    """Rank the Regions. Unknown facts count in their favour, so a loser need never be asked about."""
    regions = facts.position.region
    obstacles = {index: found for index in range(len(regions)) if (found := action.obstacle(index))}

    def place(index: int) -> tuple[int, bool]:
        colour = regions[index].colour
        return facts.rank(colour) if colour else -1, colour != first

    return Ranking(
        range(len(regions)),
        require(action.rule, lambda index: index not in obstacles, obstacles.__getitem__),
        prefer(
            rules.FIRST_REGION,
            lambda index: bool(facts.leads(index)),
            lambda index, _: message("already_leads", standing=_standing(facts, index)),
        ),
        prefer(
            rules.FIRST_REGION,
            place,
            lambda _, best: message("comes_after", colour=regions[best].colour),
        ),
    )


def _ask_colour(facts: Facts, index: int) -> bool:
    region = facts.position.region[index]
    if region.colour:
        return False
    unused = facts.position.unused_colours()
    text = message("ask_colour", number=index + 1)
    colour = facts.turn.ask(f"colour-{index + 1}", text, rules.REGION_COLOURS, unused, colour_option)
    facts.learn(index, region._replace(colour=colour))
    return True


def choose_region(facts: Facts, action: Action) -> int | None:
    """Give the index of the Region, or None if it can act nowhere."""
    every = range(len(facts.position.region))
    while True:
        best = _rank(facts, action).best
        contested = sum(not action.obstacle(index) for index in every) > 1
        if not any(_ask_colour(facts, index) or action.look(index, contested=contested) for index in best):
            break
    turn, position = facts.turn, facts.position
    first = facts.earliest((position.region[at].colour for at in best), "region-priority") if best else ""
    ranking = _rank(facts, action, first)
    losers = ranking.passed(lambda at: facts.about(at, "region"))
    passed = sorted(losers, key=lambda it: facts.rank(position.region[it.what.get("region_at")].colour))
    if not best:
        turn.do(
            "places_nothing", "no_region_open" if every else "no_region_in_play", rules.NOWHERE, passed=passed
        )
        return None
    index = ranking.best[0]
    why, cited = _reason(facts, index, contested=contested)
    turn.report["region"] = first
    turn.note(message("acts_in", acts_at=index, seen_in=position), why, *cited, passed=passed)
    return index


def _reason(facts: Facts, index: int, *, contested: bool) -> tuple[Message, list[Rule]]:
    regions, region = facts.position.region, facts.position.region[index]
    cited = [rules.LEADING_EVERYWHERE if facts.leads(index) else rules.FIRST_REGION]
    if not contested:
        return message("only_region"), cited
    if facts.leads(index):
        why = message("leads_everywhere")
    else:
        why = message("first_without_lead", standing=_standing(facts, index))
    weighed = [other for other in regions if facts.rank(other.colour) <= facts.rank(region.colour)]
    if any(other.is_known and other.trains.automa and not other.automa_tokens for other in weighed):
        cited.append(rules.ITS_TRAINS_COUNT)
    if any(other.is_known and other.trains.you for other in weighed):
        cited.append(rules.INFLUENCE)
    marked = {other.colour for other in regions}
    if set(facts.position.automa.priority[: facts.rank(region.colour)]) - marked:
        cited.append(rules.UNUSED_COLOURS)
    return why, cited
