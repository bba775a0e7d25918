"""Setup on a map: the best ways to join the homes.

Track grows from one home to the next. The city at each end of it is half laid, with one leg, until a
later path leaves by its other leg or, last of all, that leg is aimed as a spare one.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from emptychair.core.ranking import Ranking, prefer
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import SIDES, Hex, offset
from emptychair.games.lost_atlas.box.tiles import NOT_A_TILE, first_tiles, half_laid
from emptychair.games.lost_atlas.on_map.targets import path_limits
from emptychair.games.lost_atlas.search.path_limits import SPARE, WHOLE, Lay, PathLimits, Start
from emptychair.games.lost_atlas.search.paths import Path, best_paths
from emptychair.games.lost_atlas.state.network import leaving, trace
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.track_costs import mountain_bill


class Way(NamedTuple):
    """The paths that join every home, in the order that they are laid.

    With `new_home`, the first goes to a Capital and the second on to the city that becomes Adaptive's home.
    """

    origin: Hex
    paths: tuple[Path, ...]
    new_home: bool = False


def half_laid_cities(position: Position) -> list[Hex]:
    board = position.map
    return [at for at in board.stops if (tile := board[at].tile) and tile.kind == NOT_A_TILE]


def _starts(position: Position, limits: PathLimits, origin: Hex, ends: list[Hex]) -> list[Start]:
    board = position.map
    if origin not in board.tracks:
        lays = (lay for out in SIDES for lay in limits.endings(origin, out))
        return [Start(leaving(origin, lay.into), 1, Lay(origin, SPARE, lay.into, lay.kind)) for lay in lays]
    starts = []
    for at in ends:
        (leg,) = board.tracks[at].legs
        tiles = ((out, first_tiles(board[at].symbol)[leg, out]) for out in SIDES if out != leg)
        starts += [
            Start(leaving(at, out), 1, Lay(at, leg, out, tile.kind))
            for out, tile in tiles
            if board.left(tile.kind)
        ]
    return starts


def _shortest(position: Position, origin: Hex, goals: Mapping[Hex, int], only_from: Hex = 0) -> list[Path]:
    """Find the best ways on from what is joined so far. Bridges are a last resort."""
    board, network = position.map, trace(position.map, [origin])
    limits = path_limits(position, network)._replace(home_stop_only=True, setup=True)
    starts = _starts(position, limits, origin, [only_from] if only_from else half_laid_cities(position))
    starts += [Start(approach, 1) for approach in network.open_legs(board) if not only_from]
    # A path may not come back through the home that it leaves.
    limits = limits._replace(avoid=0 if origin in board.tracks else origin)
    return best_paths(limits, starts, goals, WHOLE) or (
        [] if limits.bridges else best_paths(limits._replace(bridges=True), starts, goals, WHOLE)
    )


def with_path(position: Position, path: Path) -> Position:
    board, tiles = position.map, []
    for at, into, out, *_ in path.lays:
        on = board[at].symbol
        tiles.append(
            (at, half_laid(on, max(into, out)) if SPARE in (into, out) else first_tiles(on)[into, out])
        )
    mountains = sum(board[at].is_mountain and not board[at].tile for at, _ in tiles)
    return mountain_bill(position, mountains).paid(position)._replace(map=board.with_tiles(tiles))


def is_beyond(origin: Hex, capital: Hex, city: Hex) -> bool:
    """Whether going on to the city keeps heading away from the partner's home."""
    (across, down), (further_across, further_down) = offset(origin, capital), offset(capital, city)
    return 3 * across * further_across + down * further_down > 0


def _best(ways: Iterable[Way], key: Callable[[Way], Any]) -> list[Way]:
    return Ranking(ways, prefer(rules.SETUP_TRACK, key)).best


def _needs_last_resort(position: Position, way: Way) -> bool:
    lays = (lay for path in way.paths for lay in path.lays)
    return not position.powers.bridges and any(position.map[lay.at].terrain == "water" for lay in lays)


def _after(position: Position, way: Way) -> Position:
    for path in way.paths:
        position = with_path(position, path)
    return position


def _finished(position: Position, way: Way, homes: Sequence[Hex]) -> Iterator[Way]:
    """Go on to the homes that are left, the nearest first. There is no way if this one shuts a home out."""
    apart = [at for at in homes if at != way.origin and all(at != path.goal for path in way.paths)]
    if apart:
        built = _after(position, way)
        joined = trace(built.map, [way.origin]).stops
        apart = [at for at in apart if (at, 0) not in joined]
    if not apart:
        yield way
        return
    for path in _shortest(built, way.origin, dict.fromkeys(apart, 0)):
        yield from _finished(position, way._replace(paths=(*way.paths, path)), homes)


def _to_capitals(position: Position, origins: Sequence[Hex]) -> Iterator[list[Way]]:
    """Give the ways to the nearest Capitals, then to the next nearest, and so on."""
    left = {at: 0 for at, cell in position.map if cell.terrain == "capital"}

    def nearness(way: Way) -> tuple[bool, int, int]:
        return _needs_last_resort(position, way), way.paths[0].distance, way.paths[0].score

    while ways := [Way(at, (path,)) for at in origins for path in _shortest(position, at, left)]:
        ways = _best(ways, nearness)
        yield ways
        for way in ways:
            left.pop(way.paths[0].goal, None)


def _from_capital(position: Position, way: Way, cities: Iterable[Hex]) -> list[Way]:
    built, capital = _after(position, way), way.paths[0].goal
    goals = {at: 0 for at in cities if at not in built.map.tracks}
    end = capital if capital in half_laid_cities(built) else 0
    return [way._replace(paths=(*way.paths, path)) for path in _shortest(built, way.origin, goals, end)]


def _dry(position: Position, ways: Iterable[Way]) -> list[Way]:
    return _best(ways, lambda way: _needs_last_resort(position, way))


def _with_new_home(position: Position, homes: Sequence[Hex]) -> list[Way]:
    cities = [at for at, cell in position.map if cell.terrain == "city" and not cell.home and not cell.hubs]
    for far_side in (True, False):
        for firsts in _to_capitals(position, homes):
            ways: list[Way] = []
            for first in firsts:
                wanted = (
                    at for at in cities if not far_side or is_beyond(first.origin, first.paths[0].goal, at)
                )
                for way in _from_capital(position, first._replace(new_home=True), wanted):
                    ways += _finished(position, way, homes)
            # Each Capital has its own nearest city. Between Capitals as near, the player chooses.
            by_capital: dict[Hex, list[Way]] = {}
            for way in _dry(position, ways):
                by_capital.setdefault(way.paths[0].goal, []).append(way)
            if by_capital:
                return [
                    way
                    for tied in by_capital.values()
                    for way in _best(tied, lambda it: (it.paths[1].distance, it.paths[1].score))
                ]
    return []


def _with_given_home(position: Position, homes: Sequence[Hex], given: Hex) -> list[Way]:
    for firsts in _to_capitals(position, homes):
        ways: list[Way] = []
        for first in firsts:
            on_the_way = given in first.paths[0].hexes
            for way in [first] if on_the_way else _from_capital(position, first, [given]):
                ways += _finished(position, way, homes)
        if ways:
            return _dry(position, ways)
    return []


@lru_cache(maxsize=8)
def joining_ways(position: Position, first: str, second: str) -> list[Way]:
    """Find the best ways from the first Minor's home. One that chooses its home must be the second."""
    homes, others = position.map.homes(first), position.map.homes(second)
    if not others:
        return _with_new_home(position, homes)
    ways = _with_given_home(position, homes, others[0]) if position.powers.chooses_home else []
    return ways or _dry(position, _finished(position, Way(homes[0], ()), [*homes, *others]))
