"""Placing hubs and suburbs, and paying for them. The ground says where."""

from collections.abc import Callable
from functools import partial

from emptychair.core.messages import message
from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST
from emptychair.games.lost_atlas.state.money import pay
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import Site, with_hub, with_suburb
from emptychair.games.lost_atlas.turns.cash import can_pay
from emptychair.games.lost_atlas.turns.ground import Finder, Found, Ground

CapitalFinder = Callable[[Turn, Position, str], Found | None]


def _say_no_hub(turn: Turn, position: Position, site: Site) -> None:
    """Say why a waiting Capital gets no hub, unless this turn has said so already."""
    what = message("no_hub", at=site.at)
    if what in turn.so_far("no_hub"):
        return
    if hubs := position.hubs_left:
        why = message("hub_too_dear", cost=hubs[0], treasury=position.conglomerate.treasury)
        turn.note(what, why, rules.CANNOT_PAY)
    else:
        turn.note(what, "no_hubs_left", rules.CAPITAL_HUBS)


def capital_hubs(
    turn: Turn, position: Position, open_capital: CapitalFinder, topic: str = "capital"
) -> Position:
    """Buy a hub for each connected Capital that has an open slot."""
    while found := open_capital(turn, position, topic):
        hubs, order = position.hubs_left, position.powers.extra_hub
        if not hubs or not can_pay(turn, position, hubs[0]):
            _say_no_hub(turn, position, found.site)
            break
        turn.do(
            message("place_hub", at=found.site.at, cost=hubs[0]),
            ["capital_is_open", order and "dear_hubs_first"],
            rules.CAPITAL_HUBS,
            rules.HUB_TIMING,
            order,
            passed=found.passed,
        )
        position = pay(with_hub(position, found.site, hubs[0]), hubs[0])
    return position


def waiting_hubs(turn: Turn, position: Position, ground: Ground, topic: str = "capital") -> Position:
    """Place Capital hubs as a part of the turn by itself, with its own ties."""
    attempt = partial(capital_hubs, open_capital=ground.open_capital, topic=topic)
    return ground.with_one_tie(turn, position, attempt) or position


def extra_hub(turn: Turn, position: Position, ground: Ground) -> Position | None:
    found = ground.city_for_extra_hub(turn, position)
    if found is None or not can_pay(turn, position, EXTRA_HUB_COST):
        return None
    what = message("place_extra_hub", at=found.site.at, cost=EXTRA_HUB_COST)
    turn.do(what, "nearest_open_city", rules.EXPANSIVE, rules.EXPANSIVE_HUBS, passed=found.passed)
    position = pay(with_hub(position, found.site, EXTRA_HUB_COST), EXTRA_HUB_COST)
    # A trace from the new hub can take a fork from its other side, and so reach a Capital.
    return capital_hubs(turn, position, ground.open_capital) if position.map else position


def suburb(turn: Turn, position: Position, find: Finder, rule: Rule = rules.SUBURBAN) -> Position | None:
    if (found := find(turn, position)) is None:
        return None
    turn.do(message("place_suburb", at=found.site.at), "nearest_bare_city", rule, passed=found.passed)
    return with_suburb(position, found.site)
