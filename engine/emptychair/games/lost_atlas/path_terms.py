"""What a path may cross, and what it uses up."""

from collections.abc import Callable, Container
from functools import cache
from typing import NamedTuple

from emptychair.games.lost_atlas.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.hexes import SIDES, STEP, Hex, Side
from emptychair.games.lost_atlas.network import Entry, passes
from emptychair.games.lost_atlas.tiles import NOT_A_TILE, Tile, first_tiles

SPARE = -1
WHOLE = 10**6
MONEY = -1
TILES = -6
ANY_TILE = {"blank": -2, "city": -3, "capital": -4, "water": -5}
"""Besides these, a limited thing is a kind of tile or a hex, each known by its own number."""
_SYMBOLS = {thing: symbol for symbol, thing in ANY_TILE.items()}
_TIER = 4096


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
    entry: Entry
    distance: int
    lay: Lay | None = None


@cache
def kinds_for(symbol: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(tile.kind for tile in first_tiles(symbol).values()))


class Terms(NamedTuple):
    """`closed` entries are already traced. `when_short` is called if a want of money shapes the answer.

    In `setup` a spare leg may face an empty side. With `any_tile`, the supply never runs out.
    """

    board: Board
    closed: Container[Entry]
    unlaunched: Container[Hex]
    mountains: int
    when_short: Callable[[], object]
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

    def arrivals(self, entry: Entry) -> list[Lay] | list[None]:
        """The ways to end on a goal: by a tile, or by none if its track is there."""
        if track := self.board.tracks.get(entry >> 3):
            stop = track.stop_at.get(entry & 7)
            return [] if stop is None or (stop and self.home_stop_only) else [None]
        return self.endings(entry >> 3, entry & 7)

    def uses(self, at: Hex, kind: int) -> list[int]:
        cell = self.board.cells[at]
        return [at, kind, ANY_TILE[cell.symbol], *[MONEY] * cell.is_mountain, *[TILES] * (self.tiles < WHOLE)]

    def needs(self, lay: Lay) -> list[int]:
        """A tile of the path would turn an empty side to the spare leg, so that leg uses up its hex too."""
        return [*self.uses(lay.at, lay.kind), *([lay.keeps_empty] if lay.keeps_empty else [])]

    def limit(self, thing: int) -> int:
        if thing in _SYMBOLS:
            return sum(map(self.left, kinds_for(_SYMBOLS[thing])))
        if thing in (MONEY, TILES):
            return self.mountains if thing == MONEY else self.tiles
        return 1 if thing in self.board.cells else self.left(thing)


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

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.by_symbol: dict[str, Ways] = {}

    def __missing__(self, at: Hex) -> Ways:
        ways = self[at] = self._ways(at)
        return ways

    def _ways(self, at: Hex) -> Ways:
        terms, board = self.terms, self.terms.board
        if at == terms.avoid or at not in board.cells:
            return ()
        if track := board.tracks.get(at):
            stops = range(len(track.stops))
            return _along(
                track, tuple([passes(board, at, it, CONGLOMERATE, overnight=terms.overnight) for it in stops])
            )
        cell = board.cells[at]
        symbol = cell.symbol
        if not symbol or (symbol == "water" and not terms.bridges):
            return ()
        if cell.hubs and not passes(board, at, 0, CONGLOMERATE, overnight=terms.overnight):
            return _across(symbol, ())
        if symbol not in self.by_symbol:
            self.by_symbol[symbol] = _across(symbol, tuple(filter(terms.left, kinds_for(symbol))))
        return self.by_symbol[symbol]
