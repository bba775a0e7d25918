"""What a path may cross, and what it uses up."""

from collections.abc import Container
from functools import cache
from typing import Literal, NamedTuple

from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, Hex, Side
from emptychair.games.lost_atlas.box.tiles import NOT_A_TILE, Tile, first_tiles
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.state.network import Approach, passes

SPARE = -1
"""In place of a side: a city's other leg, which the path does not decide."""
WHOLE = 10**6
"""More than any path can need."""
_TIER = 4096

Resource = tuple[Literal["hex", "tile", "any tile", "mountains", "tiles"], int]
"""Something of which a path can use too much: an empty hex, one kind of tile, all the kinds for one of
`SYMBOLS`, the mountains that it can pay for, or the tiles that it can pay for."""
SYMBOLS = ("blank", "city", "capital", "water")
MOUNTAINS: Resource = ("mountains", 0)
TILES: Resource = ("tiles", 0)
ANY_TILE: dict[str, Resource] = {symbol: ("any tile", index) for index, symbol in enumerate(SYMBOLS)}


class UncountedMoneyError(Exception):
    """A path is too dear for the money that we know of, and there may be more."""


class Lay(NamedTuple):
    """A tile that a path needs. `out` is SPARE when the path ends here, and `kind` is one that would do.

    `keeps_empty` is the hex that the spare leg would point at, if the path itself may not put a tile there.
    """

    at: Hex
    into: Side
    out: Side
    kind: int
    keeps_empty: Hex = 0


class Start(NamedTuple):
    approach: Approach
    distance: int
    lay: Lay | None = None


@cache
def kinds_for(symbol: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(tile.kind for tile in first_tiles(symbol).values()))


class PathLimits(NamedTuple):
    """What a path may cross and use up.

    `closed` approaches are traced already. It can pay for so many `mountains` and `tiles`, or more if
    `may_have_more`. In `setup` a spare leg may face an empty side. With `any_tile`, no tile runs out.
    """

    board: Board
    closed: Container[Approach]
    unlaunched: Container[Hex]
    mountains: int
    may_have_more: bool = False
    bridges: bool = False
    legs_into_water: bool = False
    likes_mountains: bool = False
    overnight: bool = False
    avoid: Hex = 0
    home_stop_only: bool = False
    tiles: int = WHOLE
    setup: bool = False
    any_tile: bool = False

    def left(self, kind: int) -> int:
        return WHOLE if self.any_tile else self.board.left(kind)

    def weight(self, at: Hex) -> int:
        """Lower is better: Capitals, unlaunched homes, basic cities, then mountains, then bridges."""
        cell, weight = self.board.cells[at], 0
        if cell.is_city:
            weight -= _TIER ** (4 if cell.terrain == "capital" else 3 if at in self.unlaunched else 2)
        if at not in self.board.tracks:
            weight += cell.is_mountain * (-_TIER if self.likes_mountains else _TIER)
            weight += cell.terrain == "water"
        return weight

    def endings(self, at: Hex, into: Side) -> list[Lay]:
        """The tiles that could end a path on this city, with the other leg legal."""
        board, tiles = self.board, first_tiles(self.board[at].symbol)
        lays: dict[Lay, None] = {}
        for side in board.spare_sides(at, into, bridges=self.legs_into_water, setup=self.setup):
            ahead, kind = at + STEP[side], tiles[into, side].kind
            if self.left(kind):
                lays[Lay(at, into, SPARE, kind, 0 if self.setup or ahead in board.tracks else ahead)] = None
        return list(lays)

    def arrivals(self, approach: Approach) -> list[Lay] | list[None]:
        """The ways to end on a goal: by a tile, or by none if its track is there."""
        if track := self.board.tracks.get(approach >> 3):
            stop = track.stop_at.get(approach & 7)
            return [] if stop is None or (stop and self.home_stop_only) else [None]
        return self.endings(approach >> 3, approach & 7)

    def uses(self, at: Hex, kind: int) -> list[Resource]:
        """List what a tile of this kind on this hex uses up."""
        cell = self.board.cells[at]
        paid = [MOUNTAINS] * cell.is_mountain + [TILES] * (self.tiles < WHOLE)
        return [("hex", at), ("tile", kind), ANY_TILE[cell.symbol], *paid]

    def needs(self, lay: Lay) -> list[Resource]:
        """List what a path's tile uses up. A tile on its spare leg's hex would shut that leg."""
        uses = self.uses(lay.at, lay.kind)
        return [*uses, ("hex", lay.keeps_empty)] if lay.keeps_empty else uses

    def limit(self, resource: Resource) -> int:
        sort, which = resource
        if sort == "tile":
            return self.left(which)
        if sort == "any tile":
            return sum(map(self.left, kinds_for(SYMBOLS[which])))
        return {"hex": 1, "mountains": self.mountains, "tiles": self.tiles}[sort]


Ways = tuple[tuple[tuple[Side, int], ...], ...]
"""For each side that a hex is entered by: the sides to leave by, each with the kind of tile that it takes."""


@cache
def _along(track: Tile, open_stops: tuple[bool, ...]) -> Ways:
    passable = [leg for leg in track.legs if not track.stops or open_stops[track.stop_at[leg]]]
    return tuple(
        tuple((out, NOT_A_TILE) for out in track.onward[side]) if side in passable else () for side in SIDES
    )


@cache
def _across(symbol: str, kinds: tuple[int, ...]) -> Ways:
    tiles = [(*legs, tile.kind) for legs, tile in sorted(first_tiles(symbol).items()) if tile.kind in kinds]
    return tuple(tuple((out, kind) for into, out, kind in tiles if into == side) for side in SIDES)


class Crossings(dict[Hex, Ways]):
    """The ways over each hex, worked out when first wanted. Empty for a hex that no path can enter."""

    def __init__(self, limits: PathLimits) -> None:
        self.limits = limits
        self.by_symbol: dict[str, Ways] = {}

    def __missing__(self, at: Hex) -> Ways:
        ways = self[at] = self._ways(at)
        return ways

    def _ways(self, at: Hex) -> Ways:
        limits, board = self.limits, self.limits.board
        if at == limits.avoid or at not in board.cells:
            return ()
        if track := board.tracks.get(at):
            stops = range(len(track.stops))
            return _along(
                track,
                tuple([passes(board, at, it, CONGLOMERATE, overnight=limits.overnight) for it in stops]),
            )
        cell = board.cells[at]
        symbol = cell.symbol
        if not symbol or (symbol == "water" and not limits.bridges):
            return ()
        if cell.hubs and not passes(board, at, 0, CONGLOMERATE, overnight=limits.overnight):
            return _across(symbol, ())
        if symbol not in self.by_symbol:
            self.by_symbol[symbol] = _across(symbol, tuple(filter(limits.left, kinds_for(symbol))))
        return self.by_symbol[symbol]
