"""Rural Expansion on a map: the extra tiles that it pays for."""

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import hex_name
from emptychair.games.lost_atlas.hubs import capital_hubs
from emptychair.games.lost_atlas.money import can_pay, pay
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.path_terms import WHOLE, Start
from emptychair.games.lost_atlas.paths import Path, best_paths
from emptychair.games.lost_atlas.places import where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.targets import targets, terms_for
from emptychair.games.lost_atlas.track import lay_on_path
from emptychair.games.lost_atlas.track_costs import RURAL_TILE_COST, cash_for_mountains, cash_for_rural_track


def _affordable_paths(turn: Turn, position: Position) -> list[Path]:
    """The best of the paths from an open leg that it can pay for in full."""
    network = network_of(position)
    terms, goals = terms_for(turn, position, network), targets(position, network)
    starts = [Start(entry, 1) for entry in network.open_legs(position.map)]

    def is_affordable(path: Path) -> bool:
        mountains = sum(position.map[lay.at].is_mountain for lay in path.lays)
        return can_pay(turn, position, cash_for_rural_track(position, len(path.lays), mountains))

    nearest = best_paths(terms, starts, goals, WHOLE)
    if (paths := list(filter(is_affordable, nearest))) or not nearest:
        return paths
    # Tiles and mountains come out of one treasury, so try each way of dividing it.
    for mountains in {0, terms.mountains} if position.powers.tunnels else range(terms.mountains + 1):
        tiles = (position.conglomerate.treasury - cash_for_mountains(position, mountains)) // RURAL_TILE_COST
        paths += best_paths(terms._replace(mountains=mountains, tiles=tiles), starts, goals, WHOLE)
    return Ranking(
        dict.fromkeys(paths),
        prefer(rules.RURAL_TRACK, lambda it: (it.distance, goals[it.goal], it.score), ""),
    ).best


def buy_track(turn: Turn, position: Position) -> Position | None:
    if not (paths := _affordable_paths(turn, position)):
        return None
    path = turn.fork(paths)
    fee = RURAL_TILE_COST * len(path.lays)
    turn.do(
        f"Pay {fee} from its treasury for {counted(len(path.lays), 'more tile')}, to reach "
        f"{where(position, path.goal)}.",
        "Of the revenue spots that it can pay to reach, that is the nearest to an open leg.",
        rules.RURAL_EXPANSION,
        rules.RURAL_TRACK,
    )
    turn.mark("paths", [hex_name(at) for at in path.hexes])
    position = pay(position, fee)
    for lay in path.lays:
        position = lay_on_path(turn, position, lay, rules.RURAL_EXPANSION)
    # The whole path is paid for first, or a hub on the way could take the money for a mountain.
    return capital_hubs(turn, position)
