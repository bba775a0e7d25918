"""Joining one of your networks by upgrading one tile, or two side by side."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from emptychair.core.messages import message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import STEP, Hex
from emptychair.games.lost_atlas.box.tiles import IN_BOX, Tile
from emptychair.games.lost_atlas.on_map.legs import Tiles, choose_placing
from emptychair.games.lost_atlas.on_map.upgrades import fitting_upgrades, put_upgrades
from emptychair.games.lost_atlas.state.board import Board, Cell
from emptychair.games.lost_atlas.state.network import (
    Distance,
    distances,
    entering,
    leaving,
    network_of,
    trace,
)
from emptychair.games.lost_atlas.state.position import Position


class Rival(NamedTuple):
    """One of your networks that the Conglomerate has not joined. Reaching one of `junctions` joins it."""

    company: str
    places: frozenset[Hex]
    junctions: frozenset[Hex]
    capitals: int
    unlaunched_homes: int
    cities: int


class Join(NamedTuple):
    rival: Rival
    hexes: tuple[Hex, ...]
    ways: tuple[Tiles, ...]


def _rivals(position: Position) -> Iterator[Rival]:
    board, unlaunched = position.map, position.unlaunched_homes
    own = network_of(position).places(board)
    for company in position.your_companies:
        places = network_of(position, company).places(board)
        junctions = frozenset(at for at in places if not board[at].is_dead_end)
        if junctions and not junctions & own:
            cells = [board[at] for at in places]
            capitals = sum(cell.terrain == "capital" for cell in cells)
            cities = sum(cell.is_city for cell in cells)
            yield Rival(company, places, junctions, capitals, len(places & unlaunched), cities)


def _leading_to(position: Position, rival: Rival) -> set[Hex]:
    """Find the hexes from which track runs to a rival's stop, or nearly, so as not to try the rest."""
    board = position.map
    stops = [at for at in board.tracks if at in rival.junctions]
    outward = [leaving(at, leg) for at in stops for leg in board.tracks[at].legs]
    return {*stops, *trace(board, (), overnight=True, starts=outward).hexes()}


def _in_supply(board: Board, tiles: Tiles) -> bool:
    """Whether the supply has them. A tile that one of a pair replaces is back in it for the other."""
    taken, returned = [tile.kind for _, tile in tiles], [board.tracks[at].kind for at, _ in tiles]
    return all(board.laid[kind] + taken.count(kind) - returned.count(kind) <= IN_BOX[kind] for kind in taken)


def _joins(position: Position, rival: Rival) -> Iterator[Join]:
    board, own = position.map, network_of(position)
    near = {*own.hexes(), *board.hubs_of()} & board.tracks.keys()
    far, overnight = _leading_to(position, rival), bool(position.powers.passes_full_cities)
    # A pair can be placed a hundred ways, so they are tried on one spare board and not on a copy each.
    trial = Board(board.cells)

    @cache
    def upgrades(at: Hex) -> dict[tuple[Hex, Tile], Cell]:
        return {(at, tile): board[at]._replace(tile=tile) for tile in fitting_upgrades(position, at)}

    def join(*hexes: Hex) -> Join:
        starts = [entering(at, side) for at in hexes for side in own.sides_into(at)]
        hubs, traced = [at for at in hexes if board[at].has_hub()], own.approaches.keys() - starts

        def connects(tiles: Tiles) -> bool:
            for at, tile in tiles:
                trial.cells[at], trial.tracks[at] = upgrades(at)[at, tile], tile
            onward = trace(trial, hubs, overnight=overnight, starts=starts, closed=traced)
            for at in hexes:
                trial.cells[at], trial.tracks[at] = board.cells[at], board.tracks[at]
            return any(at in rival.junctions for at, _ in onward.stops)

        ways = product(*map(upgrades, hexes))
        return Join(rival, hexes, tuple(way for way in ways if _in_supply(board, way) and connects(way)))

    singles = [it for it in map(join, sorted(near & far)) if it.ways]
    yield from singles
    enough = {it.hexes[0] for it in singles}
    beside = ((at, at + step) for at in sorted(near) for step in STEP)
    pairs = {frozenset(pair): pair for pair in beside if pair[1] in board.tracks and far.intersection(pair)}
    yield from (it for pair in pairs.values() if enough.isdisjoint(pair) and (it := join(*pair)).ways)


def _distance(position: Position, far: Mapping[Hex, Distance], join: Join) -> Distance:
    """Measure how far its farther tile is. That is after the upgrade, as no track may lead there before."""
    before = [far[at] for at in join.hexes if at in far]
    cut_off, walked = nearer = min(before)
    if before.count(nearer) == len(join.hexes):
        return nearer
    found, next_door = [], (cut_off, walked + 1)
    for way in join.ways:
        after = distances(position._replace(map=position.map.with_tiles(way)))
        # No track need lead to a tile that is upgraded only to free the piece for its neighbour.
        found.append(max(after.get(at, next_door) for at in join.hexes))
        if found[-1] == next_door:
            break
    return min(found)


@lru_cache(maxsize=4)
def _every_join(position: Position) -> dict[Join, Distance | None]:
    """Find every way to join a network of yours. Only those to the best networks are measured."""
    joins = [join for rival in _rivals(position) for join in _joins(position, rival)]
    best, far = _rank_networks(joins).best, distances(position) if joins else {}
    return {join: _distance(position, far, join) if join.rival in best else None for join in joins}


def _rank_networks(joins: Iterable[Join]) -> Ranking[Rival]:
    return Ranking(
        dict.fromkeys(join.rival for join in joins),
        prefer(rules.WHICH_NETWORK, lambda it: -it.capitals, "fewer_capitals"),
        prefer(rules.WHICH_NETWORK, lambda it: -it.unlaunched_homes, "fewer_unlaunched_homes"),
        prefer(rules.WHICH_NETWORK, lambda it: -it.cities, "fewer_cities"),
    )


def breakthrough(turn: Turn, position: Position) -> Position | None:
    if not (joins := _every_join(position)):
        return None
    networks = _rank_networks(joins)
    ranking = Ranking(
        [join for join in joins if join.rival in networks.best],
        prefer(
            rules.NEAREST_CONNECTION, joins.get, lambda loser, _: message("farther", distance=joins[loser])
        ),
        prefer(rules.NEAREST_CONNECTION, lambda it: len(it.hexes), "one_tile_is_enough"),
    )
    join = turn.fork(ranking.best)
    rival = join.rival
    if networks.losses:
        turn.note(
            message("picks_network", company=rival.company),
            message(
                "network_has", capitals=rival.capitals, homes=rival.unlaunched_homes, cities=rival.cities
            ),
            rules.WHICH_NETWORK,
            passed=networks.passed(lambda it: message("network_of", company=it.company)),
        )
    return put_upgrades(
        turn,
        position,
        choose_placing(turn, position, join.ways, joining=rival.places),
        message("nearest_pair" if join.hexes[1:] else "nearest_upgrade", company=rival.company),
        rules.BREAKTHROUGH,
        rules.NEAREST_CONNECTION,
        passed=ranking.passed(lambda it: message("place", at=it.hexes)),
    )
