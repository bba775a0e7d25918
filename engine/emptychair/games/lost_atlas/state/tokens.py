"""Putting hubs and suburbs down, on the map or on the list of its cities."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST, HUB_COST, SPARE_HUBS
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.charters import City, Company
from emptychair.games.lost_atlas.state.position import Position


class Site(NamedTuple):
    """A city that can take a token of the Conglomerate's.

    On a map it is a hex. With no map it is a `city`, which may be on the list already. With no list either,
    it is just somewhere that the player has found.
    """

    at: Hex | None = None
    city: City | None = None
    is_listed: bool = False

    def has_hub(self, position: Position) -> bool:
        return position.map[self.at].has_hub() if self.at else bool(self.city and self.city.hub)


def with_listed_city(position: Position, site: Site, **fields: Any) -> Position:
    """Change a site's entry in the list of cities, or add it."""
    if site.city is None:
        return position
    cities = list(position.conglomerate.cities or ())
    if site.is_listed:
        cities.remove(site.city)
    return position.with_bot(cities=(*cities, site.city._replace(**fields)))


def with_hub(position: Position, site: Site, cost: int, **fields: Any) -> Position:
    """Move the hub of this cost from the charter to a city, unpaid. `fields` go on a listed city."""
    position = position.without_spare_hub(cost)
    if site.at is None:
        return with_listed_city(position, site, hub=True, **fields)
    hubs = (*position.map[site.at].hubs, CONGLOMERATE)
    return position.with_hex(site.at, hubs=hubs, extra_hub=cost == EXTRA_HUB_COST)


def with_suburb(position: Position, site: Site) -> Position:
    return (
        position.with_hex(site.at, suburb=True) if site.at else with_listed_city(position, site, suburb=True)
    )


def with_home_hubs(position: Position) -> Position:
    """Give each launched company the hub on its home, whether or not the document troubles to say so."""
    board, bot = position.map, position.conglomerate
    owners = {minor: it.name for it in position.open_companies if it.operated for minor in it.abilities}
    owners |= dict.fromkeys(bot.minors, CONGLOMERATE)
    for at, cell in board.claimed():
        owner = owners.get(cell.home)
        if not owner or cell.has_hub(owner) or len(cell.hubs) >= cell.slots():
            continue
        absorbed_elsewhere = cell.home in bot.minors[2:] and any(
            board[it].has_hub() for it in board.homes(cell.home)
        )
        if not absorbed_elsewhere:
            position = position.with_hex(at, hubs=(*cell.hubs, owner))
    return position


def with_hubs_renamed(position: Position, names: Mapping[str, str | None]) -> Position:
    """Hand hubs to other companies, or take them off with None. No company keeps two on one tile."""
    for at, cell in position.map.claimed():
        near, far = (
            [*filter(None, dict.fromkeys(names.get(it, it) for it in cell.hubs_in(stop)))] for stop in (0, 1)
        )
        hubs = tuple(near), tuple(it for it in far if it not in near)
        if hubs != (cell.hubs, cell.far_hubs):
            position = position.with_hex(at, hubs=hubs[0], far_hubs=hubs[1])
    return position


def spare_hubs(position: Position, company: Company) -> tuple[int, ...]:
    """List what the spare hubs of one of your companies cost, the cheapest first."""
    if company.hubs_left is not None:
        return tuple(sorted(company.hubs_left))
    hubs = [EXTRA_HUB_COST] * bool(company.powers.extra_hub) + [HUB_COST] * SPARE_HUBS * company.is_major
    away = [at for at in position.map.hubs_of(company.name) if position.map[at].home not in company.abilities]
    lodges = bool(company.powers.chooses_home) and not any(
        position.map.homes(it) for it in company.abilities if powers_of([it]).chooses_home
    )
    # Adaptive's home hub may be in another Minor's home city, and is no spare.
    return tuple(hubs[max(0, len(away) - lodges) :])
