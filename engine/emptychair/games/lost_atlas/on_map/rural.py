"""Rural Expansion on a map: the extra tiles that it pays for."""

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import RURAL_TILE_COST
from emptychair.games.lost_atlas.on_map.targets import path_limits, targets
from emptychair.games.lost_atlas.on_map.track import lay_on_path
from emptychair.games.lost_atlas.search.path_limits import WHOLE, Start
from emptychair.games.lost_atlas.search.paths import Path, best_paths
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import can_pay
from emptychair.games.lost_atlas.turns.ground import BoughtTrack
from emptychair.games.lost_atlas.turns.track_costs import cash_for_mountains, cash_for_rural_track


def _mountains(position: Position, path: Path) -> int:
    return sum(position.map[lay.at].is_mountain for lay in path.lays)


def _affordable_paths(turn: Turn, position: Position) -> list[Path]:
    """Find the best of the paths from an open leg that it can pay for in full."""
    network = network_of(position)
    limits, goals = path_limits(position, network), targets(position)
    starts = [Start(approach, 1) for approach in network.open_legs(position.map)]

    def is_affordable(path: Path) -> bool:
        return can_pay(
            turn, position, cash_for_rural_track(position, len(path.lays), _mountains(position, path))
        )

    nearest = best_paths(limits, starts, goals, WHOLE)
    if (paths := list(filter(is_affordable, nearest))) or not nearest:
        return paths
    # Tiles and mountains come out of one treasury, so try each way of dividing it.
    for mountains in {0, limits.mountains} if position.powers.tunnels else range(limits.mountains + 1):
        tiles = (position.conglomerate.treasury - cash_for_mountains(position, mountains)) // RURAL_TILE_COST
        paths += best_paths(limits._replace(mountains=mountains, tiles=tiles), starts, goals, WHOLE)
    return Ranking(
        dict.fromkeys(paths),
        prefer(rules.RURAL_TRACK, lambda it: (it.distance, goals[it.goal], it.score)),
    ).best


def track_to_buy(turn: Turn, position: Position) -> BoughtTrack | None:
    if not (paths := _affordable_paths(turn, position)):
        return None
    path = turn.fork(paths)
    return BoughtTrack(len(path.lays), _mountains(position, path), path)


def lay_bought(turn: Turn, position: Position, track: BoughtTrack) -> Position:
    for lay in track.path.lays if track.path else ():
        position = lay_on_path(turn, position, lay, rules.RURAL_EXPANSION)
    return position
