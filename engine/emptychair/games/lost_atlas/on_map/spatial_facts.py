"""The ground, when there is a map: every spatial fact is worked out."""

from functools import partial

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.on_map import joining, overlays, rural, sites, stops, track, upgrades
from emptychair.games.lost_atlas.on_map.breakthrough import breakthrough
from emptychair.games.lost_atlas.on_map.ties import settle
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.ground import Attempt, Ground


def _with_one_tie(attempt: Attempt) -> Attempt:
    return lambda turn, position: settle(turn, position, attempt)


def _lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    return settle(turn, position, partial(track.lay_yellow, tiles=tiles))


ON_MAP = Ground(
    settle=settle,
    open_capital=sites.open_capital,
    city_for_extra_hub=sites.city_for_extra_hub,
    city_for_suburb=sites.city_for_suburb,
    home_to_absorb=sites.home_to_absorb,
    track_to_buy=rural.track_to_buy,
    stops=stops.network_stops,
    best_open_city=stops.best_open_city,
    join_homes=joining.join_homes,
    lay_yellow=_lay_yellow,
    lay_bought=rural.lay_bought,
    upgrade_instead=_with_one_tie(upgrades.upgrade_instead),
    breakthrough=_with_one_tie(breakthrough),
    upgrade_extra_hubs=_with_one_tie(upgrades.upgrade_extra_hubs),
    upgrade_homes=_with_one_tie(upgrades.upgrade_homes),
    upgrade_port=_with_one_tie(upgrades.upgrade_port),
    upgrade_suburbs=_with_one_tie(upgrades.upgrade_suburbs),
    raise_mountains=overlays.raise_mountains,
    swap_mirage=stops.swap_mirage,
)
