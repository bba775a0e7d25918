"""The Conglomerate's building, by trying everything. Each step lists the tables that it can end in."""

from collections import Counter
from dataclasses import replace
from itertools import count, permutations, product
from typing import NamedTuple

from tests.lost_atlas.plain_table import BOT, FIRST_TILES, Track, back, beside

LANDMARK_ORDER = [
    "Waterfall",
    "Rock Formation",
    "Grand Junction",
    "Mirage",
    "Cave",
    "Wildflower Valley",
    "Void",
    "Canyon",
]
PRIORITY = ["capital", "unlaunched", *LANDMARK_ORDER, "your home", "destination", "city"]
BREAKS_THROUGH = [
    "Adaptive",
    "Agricultural",
    "Bridging",
    "Eastern Mining",
    "Express",
    "Overnight",
    "Resourceful",
    "Circus",
    "Coupling",
]
MOST_STEPS = 6000


class TooManyPathsError(Exception):
    """A wide field with no target in it has more paths than can be walked."""


def best(candidates, key):
    keyed = [(key(it), it) for it in candidates]
    least = min((rank for rank, _ in keyed), default=None)
    return [it for rank, it in keyed if rank == least]


def distinct(tables):
    return list({(tuple(it.spaces.values()), it.treasury, it.upgrades): it for it in tables}.values())


def targets(table):
    """Each place that is not connected, and where it comes in the priority list."""
    found, connected = {}, table.places()
    for at, space in table.spaces.items():
        kind = {"Desert": "Mirage"}.get(space.name, space.name or space.terrain)
        if space.home and not table.has(space.home):
            kind = "unlaunched" if table.is_unlaunched(at) else "your home"
        if kind in PRIORITY and space.place not in connected:
            found[at] = PRIORITY.index(kind)
    return found


class Path(NamedTuple):
    """`lays` are (hex, tile, the side it is entered by)."""

    distance: int
    hexes: tuple
    lays: tuple


def can_afford(table, lays, fee=0):
    treasury = table.treasury - fee * len(lays)
    for at, _, _ in lays:
        if table.spaces[at].mountain:
            if treasury < 40:
                return False
            treasury += 20 if table.has("Tunneling") else -40
    needs = Counter(tile.kind for _, tile, _ in lays)
    return treasury >= 0 and all(table.supply[kind] >= number for kind, number in needs.items())


def may_end(table, lays, out):
    """Whether the last tile's spare leg is clear of empty sides, once the tiles before it are down."""
    *before, (at, _, _) = lays
    for near, tile, _ in before:
        if near == beside(at, out):
            return back(out) in tile.legs
    return not table.faces_empty_side(at, out)


def shortest_paths(table, starts, goals, *, traced=(), avoid=None, bridges=False, setup=False, fee=0):
    """Every open path of the least length. A start is a hex, its side, a distance and any tile so far."""
    steps = count()

    def walk(at, side, distance, been, lays):
        nonlocal cut_short
        space = table.spaces.get(at)
        if next(steps) > MOST_STEPS:
            raise TooManyPathsError
        if space is None or at == avoid or (at, side) in been or (been and (at, side) in traced):
            return
        if distance > longest:
            cut_short = True
            return
        been = (*been, (at, side))
        hexes = tuple(it for it, _ in been)
        if space.track:
            if at in goals and side in (space.track.lines[0] if setup else space.track.legs):
                yield Path(distance, hexes, lays)
            for out in table.ways_on(at, side):
                yield from walk(beside(at, out), back(out), distance + 1, been, lays)
        elif hexes.count(at) == 1 and (space.terrain != "water" or bridges or table.has("Bridging")):
            for tile in FIRST_TILES.get(space.takes, ()):
                if side in tile.legs and can_afford(table, more := (*lays, (at, tile, side)), fee):
                    (out,) = tile.legs - {side}
                    if (
                        at in goals
                        and table.may_point(at, out, "yellow")
                        and (setup or may_end(table, more, out))
                    ):
                        yield Path(distance, hexes, more)
                    if table.can_pass(at, 0):
                        yield from walk(beside(at, out), back(out), distance + 1, been, more)

    for longest in count(1):  # noqa: B007 - `walk` reads it
        cut_short = False
        paths = (
            [path for at, side, walked, lays in starts for path in walk(at, side, walked, (), lays)]
            if goals
            else []
        )
        if paths or not cut_short:
            return paths
    return []


def crossing(table, path):
    """Lower is better: what decides between equal paths."""
    kinds = Counter(
        "unlaunched" if table.is_unlaunched(at) else table.spaces[at].terrain for at in path.hexes
    )
    laid = [table.spaces[at] for at, _, _ in path.lays]
    mountains = sum(it.mountain for it in laid) * (-1 if table.has("Tunneling") else 1)
    return (
        -kinds["capital"],
        -kinds["unlaunched"],
        -kinds["city"],
        mountains,
        sum(it.terrain == "water" for it in laid),
    )


def from_home(table):
    """What the card's home can trace, then what its other hubs can."""
    homes = card_homes(table)
    return [table.trace(homes), table.trace([at for at in table.hubs() if at not in homes])]


def nearest_stops(table, wanted):
    reached = [
        ((cut_off, walked), at)
        for cut_off, part in enumerate(from_home(table))
        for (at, _), walked in part.stops.items()
    ]
    return sorted({at for _, at in best([it for it in reached if wanted(it[1])], lambda it: it[0])})


def best_paths(table):
    goals = targets(table)
    kinds = [{at: rank for at, rank in goals.items() if rank == kind} for kind in sorted(set(goals.values()))]
    for wanted, part in product(kinds if table.kind_first else [goals], from_home(table)):
        starts = [
            (at, side, walked, ()) for (at, side), walked in part.sides.items() if not table.spaces[at].track
        ]
        if paths := shortest_paths(table, starts, wanted, traced=table.network.sides):
            return best(paths, lambda it: (goals[it.hexes[-1]], crossing(table, it)))
    return []


def put(table, at, tile):
    if table.spaces[at].mountain and not table.spaces[at].track:
        table = replace(table, treasury=table.treasury + (20 if table.has("Tunneling") else -40))
    return table.changed(at, track=tile)


def put_all(table, tiles):
    for at, tile in tiles:
        table = put(table, at, tile)
    return table


def leg_worth(before, after, at, side, setup, joining):
    """Lower is better: toward a revenue spot, at a hex with no track, meeting track, at an empty side."""
    joined = {it for it, space in before.spaces.items() if space.place in joining}
    if beside(at, side) in joined:
        return (2,)
    goals = {
        it: rank
        for it, rank in targets(before).items()
        if not (setup and PRIORITY[rank] in ("your home", "city")) and it not in joined
    }
    traced = {*before.network.sides, *((it, into) for it in joined for into in range(6))}
    start = (beside(at, side), back(side), 1, ())
    if paths := shortest_paths(after, [start], goals, traced=traced, avoid=at):
        return min((0, it.distance, goals[it.hexes[-1]], crossing(after, it)) for it in paths)
    if joining:
        return (2,)
    track = after.spaces[beside(at, side)].track
    return (1,) if not track else (2,) if back(side) in track.legs else (3,)


def best_placings(table, ways, given=(), setup=False, joining=()):
    def rank(tiles):
        after = put_all(table, tiles)
        old = {at: table.spaces[at].track.legs if table.spaces[at].track else set(given) for at, _ in tiles}
        new = [
            leg_worth(table, after, at, leg, setup, joining)
            for at, tile in tiles
            for leg in tile.legs - old[at]
        ]
        ends = [(tile, table.spaces.get(beside(at, leg))) for at, tile in tiles for leg in tile.legs]
        ends = [(tile, space) for tile, space in ends if space and tile.colour != "yellow"]
        water = sum(bool(tile.slots) and space.terrain == "water" for tile, space in ends)
        park = sum(tile.colour == "green" and space.name == "Park" for tile, space in ends)
        return -park, -water * table.has("Bridging"), sorted(new + [(2,)] * (12 - len(new)))

    return best(ways, rank)


def with_spare_leg(table, at, leg, setup=False):
    tiles = [it for it in FIRST_TILES[table.spaces[at].takes] if leg in it.legs and table.supply[it.kind] > 0]
    tiles = [it for it in tiles if setup or not table.faces_empty_side(at, *it.legs - {leg})]
    ways = [[(at, it)] for it in tiles if table.may_point(at, *it.legs - {leg}, "yellow")]
    return [put_all(table, way) for way in best_placings(table, ways, [leg], setup)]


def has_room(table, at):
    space = table.spaces[at]
    return not space.holds(BOT) and len(space.hubs[0]) + table.is_unlaunched(at) < space.slots(0)


def with_hub(table, at, cost):
    left, (near, far) = list(table.hubs_left), table.spaces[at].hubs
    left.remove(cost)
    return replace(table, treasury=table.treasury - cost, hubs_left=tuple(left)).changed(
        at, hubs=((*near, BOT), far)
    )


def capital_hubs(table):
    capitals = nearest_stops(table, lambda at: table.spaces[at].terrain == "capital" and has_room(table, at))
    if not capitals or not table.hubs_left or max(table.hubs_left) > table.treasury:
        return [table]
    return [end for at in capitals for end in capital_hubs(with_hub(table, at, max(table.hubs_left)))]


def lay_yellow(table, tiles):
    """Empty if it has no target."""
    return distinct(end for path in best_paths(table) for end in _follow(table, path, path.lays, tiles))


def _follow(table, path, lays, tiles):
    if not tiles:
        return [table]
    if not lays or not can_afford(table, lays[:1]):
        return lay_yellow(table, tiles) or [table]
    at, tile, side = lays[0]
    laid = with_spare_leg(table, at, side) if at == path.hexes[-1] else [put(table, at, tile)]
    return [
        end
        for one in laid
        for hubbed in capital_hubs(one)
        for end in _follow(hubbed, path, lays[1:], tiles - 1)
    ]


def _upgraded(table, ways, joining=()):
    ends = []
    for way in best_placings(table, ways, joining=joining):
        ends += capital_hubs(replace(put_all(table, way), upgrades=table.upgrades + len(way)))
    return ends


def upgrades_left(table, at, colour=None):
    return [[(at, it)] for it in table.upgrades_for(at, colour) if table.supply[it.kind] > 0]


def upgrade_each(table, hexes, colour=None):
    """In any order. Empty if none can be upgraded."""
    return distinct(
        end
        for at in hexes
        for one in _upgraded(table, upgrades_left(table, at, colour))
        for end in upgrade_each(one, [it for it in hexes if it != at], colour) or [one]
    )


def card_homes(table):
    return [at for at in table.hubs() if table.spaces[at].home == table.card]


def basic_action(table):
    if laid := lay_yellow(table, 2):
        return laid
    homes = [at for at in card_homes(table) if upgrades_left(table, at)]
    cities = homes or nearest_stops(table, lambda at: table.spaces[at].is_city and upgrades_left(table, at))
    return [end for at in cities for end in upgrade_each(table, [at])] or [table]


def junctions(table, places):
    """Those of a network's places at which another can join it: any that somebody can pass."""
    return {at for at in places if not table.spaces[at].dead_end}


def _joins(table, places):
    """Each tile or pair of tiles, with the ways of upgrading it that reach one of these places."""

    def ways(*hexes):
        tried = [
            (way, put_all(table, way))
            for way in product(*([(at, it) for it in upgrades[at]] for at in hexes))
        ]
        return [
            way
            for way, after in tried
            if all(after.supply[it.kind] >= 0 for _, it in way) and after.places() & junctions(table, places)
        ]

    upgrades = {at: table.upgrades_for(at) for at in table.spaces}
    # A trace can change only if an upgraded tile is one that it already touches.
    touched = {*table.hubs(), *(at for at, _ in table.network.sides)}
    singles = {(at,): found for at in touched if (found := ways(at))}
    pairs = {
        tuple(sorted([at, beside(at, side)]))
        for at in touched
        for side in range(6)
        if beside(at, side) in upgrades
    }
    return singles | {
        (a, b): found
        for a, b in pairs
        if (a,) not in singles and (b,) not in singles and (found := ways(a, b))
    }


def breakthrough(table):
    networks = [
        places
        for name in table.companies
        if (places := table.places(name)) and not junctions(table, places) & table.places()
    ]
    options = [(places, hexes, ways) for places in networks for hexes, ways in _joins(table, places).items()]

    def farther_tile(way):
        far = [
            ((cut_off, walked), at)
            for cut_off, part in enumerate(from_home(put_all(table, way)))
            for (at, _), walked in (*part.sides.items(), *part.stops.items())
        ]
        each = [min(found) for upgraded, _ in way if (found := [it for it, at in far if at == upgraded])]
        # A tile that no track leads to is one hex beyond its neighbour.
        return max(each) if len(each) == len(way) else (each[0][0], each[0][1] + 1)

    def rank(option):
        places, hexes, ways = option
        capitals = sum(table.spaces[at].terrain == "capital" for at in places)
        homes, cities = sum(map(table.is_unlaunched, places)), sum(table.spaces[at].is_city for at in places)
        return -capitals, -homes, -cities, min(map(farther_tile, ways)), len(hexes)

    return [end for places, _, ways in best(options, rank) for end in _upgraded(table, ways, places)]


def special_action(table):
    """Empty if it is impossible."""
    if table.card in BREAKS_THROUGH:
        return breakthrough(table)
    return upgrade_each(
        table, card_homes(table), {"Northern Port": "purple", "Twin Cities": None}[table.card]
    )


def action(table, president):
    ends = []
    for start in capital_hubs(table):
        for end in distinct((president and special_action(start)) or basic_action(start)):
            ends += (end.has("Agricultural") and end.upgrades and lay_yellow(end, end.upgrades)) or [end]
    return ends


def rural_expansion(table):
    """The tiles that it buys after its action, at 20 each."""
    goals, traced = targets(table), table.network.sides
    starts = [(at, side, 1, ()) for at, side in traced if not table.spaces[at].track]
    paths = shortest_paths(table, starts, goals, traced=traced, fee=20)
    ends = []
    for path in best(paths, lambda it: (goals[it.hexes[-1]], crossing(table, it))):
        *before, (at, tile, side) = path.lays
        paid = replace(table, treasury=table.treasury - 20 * len(path.lays))
        laid = put_all(paid, [lay[:2] for lay in before])
        for end in with_spare_leg(laid, at, side) if at == path.hexes[-1] else [put(laid, at, tile)]:
            ends += capital_hubs(end)
    return ends or [table]


def set_up(table):
    """For two Minors with one home each. Empty if they cannot be joined."""
    first, second = (at for at, space in table.spaces.items() if table.has(space.home))
    for at in (first, second):
        table = table.changed(at, hubs=((BOT,), ()))
    if track := table.spaces[first].track:
        starts = [(beside(first, out), back(out), 1, ()) for out in track.lines[0]]
    else:
        lays = [
            ((first, tile, out), spare)
            for tile in FIRST_TILES["city"]
            for out, spare in permutations(tile.legs)
        ]
        legal = [
            lay for lay, spare in lays if table.may_point(first, spare, "yellow") and can_afford(table, [lay])
        ]
        starts = [(beside(first, lay[2]), back(lay[2]), 1, (lay,)) for lay in legal]
    terms = {"avoid": None if track else first, "setup": True}
    paths = shortest_paths(table, starts, {second}, **terms) or shortest_paths(
        table, starts, {second}, bridges=True, **terms
    )
    halves = []
    for path in best(paths, lambda it: crossing(table, it)):
        half = table
        for at, tile, leg in path.lays:
            one_leg = Track("yellow", "city", (frozenset([leg]),), (20,), (1,))
            half = put(half, at, one_leg if at in (first, second) else tile)
        halves.append(half)
    ends = []
    for half, order in product(distinct(halves), permutations((first, second))):
        tables = [half]
        for at in order:
            if not table.spaces[at].track:
                tables = [
                    end
                    for it in tables
                    for end in with_spare_leg(it, at, *it.spaces[at].track.legs, setup=True)
                ]
        ends += tables
    return ends
