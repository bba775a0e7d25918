"""Which way a tile's free legs should point."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import OPPOSITE, SIDES, STEP, Hex, Side, hex_name
from emptychair.games.lost_atlas.network import leaving, network_of
from emptychair.games.lost_atlas.path_terms import Start, Terms
from emptychair.games.lost_atlas.paths import Path, best_paths
from emptychair.games.lost_atlas.places import facing, tile_words, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.targets import BASIC_CITY, YOUR_HOME, targets, terms_for
from emptychair.games.lost_atlas.tiles import Tile
from emptychair.games.lost_atlas.track_reasons import shortage, with_plenty

TO_REVENUE, TO_OPEN_HEX, TO_TRACK, TO_EMPTY_SIDE = range(4)
_MOST_NEW_LEGS = 8


class Outlook(NamedTuple):
    """Where one leg leads. The lowest `worth` is best."""

    at: Hex
    side: Side
    worth: tuple[int, ...]
    path: Path | None = None

    def words(self, position: Position) -> str:
        if self.path:
            return f"leads to {where(position, self.path.goal)}, {counted(self.worth[1], 'hex', 'hexes')} on"
        ahead = position.map[self.at + STEP[self.side]]
        if self.worth[0] == TO_OPEN_HEX and (ahead.is_park or ahead.terrain == "water"):
            return "runs into the Park" if ahead.is_park else "points into water"
        return ("", "points at an open hex", "meets track", "points at an empty side")[self.worth[0]]


Tiles = tuple[tuple[Hex, Tile], ...]
"""One way to place a tile, or a pair of them."""


def _outlook(terms: Terms, goals: Mapping[Hex, int], at: Hex, side: Side) -> Outlook:
    entry = leaving(at, side)
    if paths := best_paths(terms._replace(avoid=at), [Start(entry, 1)], goals):
        path = paths[0]
        return Outlook(at, side, (TO_REVENUE, path.distance, goals[path.goal], path.score), path)
    if beyond := terms.board.tracks.get(entry >> 3):
        return Outlook(at, side, (TO_TRACK if OPPOSITE[side] in beyond.onward else TO_EMPTY_SIDE,))
    return Outlook(at, side, (TO_OPEN_HEX,))


class Placing(NamedTuple):
    tiles: Tiles
    why: str
    rules: tuple[Rule, ...]
    passed: tuple[Passed, ...]


def choose_placing(
    turn: Turn,
    position: Position,
    ways: Sequence[Tiles],
    *,
    fixed: Side | None = None,
    setup: bool = False,
    joining: frozenset[Hex] = frozenset(),
) -> Placing:
    """The best of some legal placings, by where their new legs lead.

    `fixed` is a leg that a path decides. `joining` is the network that a Breakthrough joins: the rules leave
    its ways to the player, unless a leg can point at a revenue spot outside that network.
    """
    board, network = position.map, network_of(position)
    terms, goals = terms_for(turn, position, network), targets(position, network)
    if setup:
        goals = {at: rank for at, rank in goals.items() if rank not in (BASIC_CITY, YOUR_HOME)}
    joined = [at for at in board.tracks if board.place(at) in joining] if joining else []
    arrivals = {at * 8 + side for at in joined for side in SIDES}
    if joining:
        goals = {at: rank for at, rank in goals.items() if at not in joined}
        terms = terms._replace(closed={*network.entries, *arrivals})
    known = board.known.setdefault(("outlooks", setup, joining, position.conglomerate, position.company), {})
    bare_cities = goals.keys() - board.tracks.keys()

    def outlook(tiles: Tiles, at: Hex, side: Side, *, plenty: bool = False) -> Outlook:
        # No path comes back to a leg's own tile. So that one matters only as a yellow tile out of the supply,
        # and for the legs that it offers to the spare leg of a city beside it.
        offered = [leg for leg in dict(tiles)[at].legs if at + STEP[leg] in bare_cities]
        key = (at, side, plenty, *offered, *(it for it in tiles if it[0] != at or it[1].colour == "yellow"))
        if key not in known:
            spots = {goal: rank for goal, rank in goals.items() if goal != at} if at in goals else goals
            placed = terms._replace(board=board.with_tiles(tiles))
            known[key] = _outlook(with_plenty(placed) if plenty else placed, spots, at, side)
        found: Outlook = known[key]
        return found

    def legs(tiles: Tiles, *, plenty: bool = False) -> list[Outlook]:
        new = [
            outlook(tiles, at, leg, plenty=plenty)
            for at, tile in tiles
            for leg in tile.legs
            if leg != fixed and not (at in board.tracks and leg in board.tracks[at].onward)
        ]
        if joining:
            new = [it for it in new if it.path and leaving(it.at, it.side) not in arrivals]
        return sorted(new, key=lambda it: it.worth)

    def worth(tiles: Tiles) -> list[tuple[int, ...]]:
        # A leg that is not there counts as one that merely meets track.
        new = [it.worth for it in legs(tiles)]
        return sorted(new + [(TO_TRACK,)] * (_MOST_NEW_LEGS - len(new)))

    def told(tiles: Tiles, it: Outlook) -> str:
        on = f" on {hex_name(it.at)}" if tiles[1:] else ""
        return f"the {facing(position, it.at, it.side)} leg{on} {it.words(position)}"

    def beside(tiles: Tiles) -> list[tuple[Tile, Hex]]:
        ends = ((tile, at + STEP[leg]) for at, tile in tiles if tile.colour != "yellow" for leg in tile.legs)
        return [(tile, near) for tile, near in ends if near in board.cells]

    def into_water(tiles: Tiles) -> int:
        return -sum(bool(tile.stops) and board[near].terrain == "water" for tile, near in beside(tiles))

    def into_park(tiles: Tiles) -> int:
        return -sum(tile.colour == "green" and board[near].is_park for tile, near in beside(tiles))

    def name(tiles: Tiles) -> str:
        return ", with ".join(
            tile_words(position, at, tile)[1] + f" on {hex_name(at)}" * bool(tiles[1:]) for at, tile in tiles
        )

    def worse(loser: Tiles, winner: Tiles) -> str:
        """By the one leg that decides."""
        lost, won = next(pair for pair in zip(worth(loser), worth(winner), strict=True) if pair[0] != pair[1])
        for it in legs(loser, plenty=True):
            if it.path and it.worth < won and it.worth < outlook(loser, it.at, it.side).worth:
                needs = shortage(position, terms._replace(board=board.with_tiles(loser)), it.path)
                return f"{told(loser, it)}, but that way needs {needs}."
        leg = next((it for it in legs(loser) if it.worth == lost), None)
        if leg is None:
            return "fewer of its legs would lead anywhere new."
        if lost[:2] != won[:2]:
            return f"it does less well, as {told(loser, leg)}."
        cause = "that place is lower in the priority list" if lost[2] != won[2] else "over worse hexes"
        return f"{told(loser, leg)}: as near, but {cause}."

    bridging = position.powers.bridges
    ranking = Ranking(
        ways,
        prefer(rules.PARK, into_park, "a green leg must run into the Park when one can."),
        *([prefer(bridging, into_water, "fewer of its legs would point into water.")] if bridging else []),
        prefer(rules.SPARE_LEG, worth, worse),
    )
    tiles = turn.fork(ranking.best)
    why = "It is the only way that fits." if len(ways) == 1 else ""
    if len(ways) > 1 and legs(tiles):
        why = f"Placed so, {'; '.join(told(tiles, it) for it in legs(tiles))}."
    cited = dict.fromkeys(loss.criterion.rule for loss in ranking.losses)
    del ranking.losses[1:]
    return Placing(tiles, why, tuple(cited), ranking.passed(name))
