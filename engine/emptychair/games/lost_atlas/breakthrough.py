"""Joining one of your networks by upgrading one tile, or two side by side."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Turn
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import Board, Cell
from emptychair.games.lost_atlas.hexes import SIDES, STEP, Hex, hex_name
from emptychair.games.lost_atlas.legs import Tiles, choose_placing
from emptychair.games.lost_atlas.network import Distance, distances, network_of, trace
from emptychair.games.lost_atlas.places import how_far, possessive, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.tiles import IN_BOX, Tile
from emptychair.games.lost_atlas.upgrades import fitting_upgrades, put_upgrades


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
    """Hexes from which track runs to a rival's stop, or nearly: a superset that saves trying the rest."""
    board = position.map
    stops = [at for at in board.tracks if at in rival.junctions]
    outward = [(at + STEP[leg]) * 8 + (leg + 3) % 6 for at in stops for leg in board.tracks[at].legs]
    return {*stops, *(entry >> 3 for entry in trace(board, (), overnight=True, entering=outward).entries)}


def _in_supply(board: Board, tiles: Tiles) -> bool:
    """A tile that one of the pair replaces is back in the supply for the other."""
    taken, returned = [tile.kind for _, tile in tiles], [board.tracks[at].kind for at, _ in tiles]
    return all(board.laid[kind] + taken.count(kind) - returned.count(kind) <= IN_BOX[kind] for kind in taken)


def _joins(position: Position, rival: Rival) -> Iterator[Join]:
    board, own = position.map, network_of(position)
    near = {*(entry >> 3 for entry in own.entries), *board.hubs_of()} & board.tracks.keys()
    far, overnight = _leading_to(position, rival), bool(position.powers.passes_full_cities)
    # A pair can be placed a hundred ways, so they are tried on one spare board and not on a copy each.
    trial = Board(dict(board.cells))

    @cache
    def upgrades(at: Hex) -> dict[tuple[Hex, Tile], Cell]:
        return {(at, tile): board[at]._replace(tile=tile) for tile in fitting_upgrades(position, at)}

    def join(*hexes: Hex) -> Join:
        entering = [at * 8 + side for at in hexes for side in SIDES if at * 8 + side in own.entries]
        hubs, traced = [at for at in hexes if board[at].has_hub()], own.entries.keys() - entering

        def connects(tiles: Tiles) -> bool:
            for at, tile in tiles:
                trial.cells[at], trial.tracks[at] = upgrades(at)[at, tile], tile
            onward = trace(trial, hubs, overnight=overnight, entering=entering, closed=traced)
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
    """How far its farther tile is. That is measured after the upgrade, as no track may lead there before."""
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


def breakthrough(turn: Turn, position: Position) -> Position | None:
    key = ("joins", position.conglomerate.minors, position.company)
    if key not in position.map.known:
        position.map.known[key] = [join for rival in _rivals(position) for join in _joins(position, rival)]
    joins: list[Join] = position.map.known[key]
    if not joins:
        return None
    far = distances(position)

    @cache
    def distance(join: Join) -> Distance:
        return _distance(position, far, join)

    networks = Ranking(
        dict.fromkeys(join.rival for join in joins),
        prefer(rules.WHICH_NETWORK, lambda it: -it.capitals, "it has fewer Capitals."),
        prefer(rules.WHICH_NETWORK, lambda it: -it.unlaunched_homes, "it has fewer unlaunched homes."),
        prefer(rules.WHICH_NETWORK, lambda it: -it.cities, "it has fewer cities."),
    )
    ranking = Ranking(
        [join for join in joins if join.rival in networks.best],
        prefer(
            rules.NEAREST_CONNECTION, distance, lambda loser, _: f"it is farther: {how_far(distance(loser))}."
        ),
        prefer(rules.NEAREST_CONNECTION, lambda it: len(it.hexes), "one tile is enough, and no farther."),
    )
    join = turn.fork(ranking.best)
    rival = join.rival
    if networks.losses:
        holds = counted(rival.capitals, "Capital"), counted(rival.unlaunched_homes, "unlaunched home")
        turn.note(
            f"It picks {possessive(rival.company)} network.",
            f"That network has {listed([*holds, counted(rival.cities, 'city', 'cities')])}.",
            rules.WHICH_NETWORK,
            passed=networks.passed(lambda it: f"{possessive(it.company)} network"),
        )
    what = "upgrade" if len(join.hexes) == 1 else "pair of upgrades"
    return put_upgrades(
        turn,
        position,
        choose_placing(turn, position, join.ways, joining=rival.places),
        f"This is the nearest {what} that joins it to {possessive(rival.company)} network.",
        rules.BREAKTHROUGH,
        rules.NEAREST_CONNECTION,
        passed=ranking.passed(
            lambda it: listed(where(position, at) for at in it.hexes), lambda it: hex_name(it.hexes[0])
        ),
    )
