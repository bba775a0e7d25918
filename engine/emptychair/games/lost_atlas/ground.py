"""The spatial part of a turn. A map works it out; with no map, the player is asked."""

from collections.abc import Callable
from typing import NamedTuple

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.position import City, Position

Attempt = Callable[[Turn, Position], Position | None]
"""Gives None when nothing could be done. One that upgrades adds each tile to the turn's "upgraded" mark."""


class Stop(NamedTuple):
    """A stop as earnings see it. `spot` is its hex, if there is a map."""

    city: City
    words: str
    spot: str = ""
    full: bool = False


class Ground(NamedTuple):
    join_homes: Callable[[Turn, Position], Position]
    capital_hubs: Callable[[Turn, Position], Position]
    lay_yellow: Callable[[Turn, Position, int], Position | None]
    upgrade_instead: Attempt
    breakthrough: Attempt
    place_extra_hub: Attempt
    upgrade_extra_hubs: Attempt
    upgrade_homes: Attempt
    upgrade_port: Attempt
    upgrade_suburbs: Attempt
    place_suburb: Attempt
    raise_mountains: Attempt
    buy_track: Attempt
    absorb_minors: Callable[[Turn, Position], Position]
    stops: Callable[[Turn, Position], tuple[Position, list[Stop]]]
    best_open_city: Callable[[Turn, Position], Stop | None]
    swap_mirage: Callable[[Turn, Position], Position]


def ground_of(position: Position) -> Ground:
    if position.map:
        from emptychair.games.lost_atlas.on_map import ON_MAP

        return ON_MAP
    from emptychair.games.lost_atlas.at_table import AT_TABLE

    return AT_TABLE
