"""Track tiles as they lie, and which may replace which."""

import re
from functools import cache, lru_cache

from emptychair.core import schema
from emptychair.core.errors import InputError, quoted
from emptychair.games.lost_atlas.box.components import PRINTED_HOMES, TRACK
from emptychair.games.lost_atlas.box.hexes import (
    SIDE_NAMES,
    SIDES,
    Side,
    parse_side,
    parse_sides,
    sides_text,
    turned,
)

COLOURS = ("yellow", "green", "purple", "grey")
IN_BOX = tuple(count for _, _, count, _ in TRACK)
"""Copies of each kind of tile. A kind is a line of the components table."""
NOT_A_TILE = -1

_COLOUR = schema.name((*COLOURS, "bridge"), "a tile colour")

TileStop = tuple[tuple[Side, ...], int, int]
"""Exits, revenue and slots."""


class Tile:
    """A tile, or printed track, turned one way. Each is made once, so `is` compares them."""

    __slots__ = ("colour", "kind", "legs", "on", "onward", "paths", "stop_at", "stops")

    def __init__(
        self,
        kind: int,
        colour: str,
        on: str,
        stops: tuple[TileStop, ...],
        paths: tuple[tuple[Side, ...], ...] = (),
    ) -> None:
        self.kind, self.colour, self.on, self.stops, self.paths = kind, colour, on, stops, paths
        self.stop_at = {side: index for index, (exits, _, _) in enumerate(stops) for side in exits}
        joined = [*paths, *(exits for exits, _, _ in stops)]
        self.legs = tuple(sorted({side for sides in joined for side in sides}))
        self.onward = {
            leg: tuple([side for sides in joined if leg in sides for side in sides if side != leg])
            for leg in self.legs
        }
        """Where a trace that comes in by a leg can leave."""

    def __str__(self) -> str:
        paths = " ".join(f"{SIDE_NAMES[a]}-{SIDE_NAMES[b]}" for a, b in self.paths)
        return f"{self.colour} {paths or sides_text(self.legs)}"

    __repr__ = __str__

    def keeps(self, old: "Tile") -> bool:
        stops = zip(old.stops, self.stops, strict=False)
        return {*old.paths} <= {*self.paths} and all({*was[0]} <= {*now[0]} for was, now in stops)


def _stops(stops: tuple[tuple[str, int, int], ...], turns: int) -> tuple[TileStop, ...]:
    return tuple((turned(parse_sides(exits), turns), revenue, slots) for exits, revenue, slots in stops)


@cache
def tiles_for(on: str, colour: str) -> dict[str, Tile]:
    """Every way that a tile of this colour can lie on this symbol, by its text."""
    ways: dict[str, Tile] = {}
    for kind, (its_colour, its_symbol, _, track) in enumerate(TRACK):
        if (its_colour, its_symbol) != (colour, on):
            continue
        paths = (
            [parse_sides(path.replace("-", " ")) for path in track.split()] if isinstance(track, str) else []
        )
        for turns in SIDES:
            stops = () if isinstance(track, str) else _stops(track, turns)
            tile = Tile(kind, colour, on, stops, tuple(sorted(turned(path, turns) for path in paths)))
            ways.setdefault(str(tile), tile)
    return ways


@cache
def first_tiles(on: str) -> dict[tuple[Side, Side], Tile]:
    """The first tile for an empty hex, by its two legs in either order."""
    tiles = tiles_for(on, "bridge" if on == "water" else "yellow").values()
    return {(tile.legs[index], tile.legs[1 - index]): tile for tile in tiles for index in (0, 1)}


@cache
def printed_home(minor: str, turns: int) -> Tile:
    colour, on, stops = PRINTED_HOMES[minor]
    return Tile(NOT_A_TILE, colour, on, _stops(stops, turns))


@cache
def printed_stop(on: str, exits: tuple[Side, ...]) -> Tile:
    """The track of a Destination or a Landmark. Its revenue is not the tile's to say."""
    return Tile(NOT_A_TILE, "printed", on, ((exits, 0, 0),))


@cache
def half_laid(on: str, leg: Side) -> Tile:
    """A home in setup, while only one of its legs is decided."""
    return Tile(NOT_A_TILE, "yellow", on, (((leg,), 0, 1),))


@cache
def upgrades_of(tile: Tile, colour: str = "") -> tuple[Tile, ...]:
    """The tiles of the next colour, or of `colour`, that keep all of this one's track."""
    later = COLOURS[COLOURS.index(tile.colour) + 1 :] if tile.colour in COLOURS else ()
    if not later or (colour and colour not in later):
        return ()
    return tuple(new for new in tiles_for(tile.on, colour or later[0]).values() if new.keeps(tile))


@lru_cache(maxsize=500)
def tidy_tile_text(text: str) -> str:
    """
    >>> tidy_tile_text(" Green  s-ne  S - N")
    'green N-S NE-S'
    """
    colour, *words = re.sub(r" ?[-–—] ?", "-", " ".join(text.replace(",", " ").split())).split() or [""]
    colour = _COLOUR.read(colour, ())
    if words and not any("-" in word for word in words):
        return f"{colour} {sides_text(parse_sides(' '.join(words)))}"
    if not words or any(word.count("-") != 1 for word in words):
        raise InputError(
            f'{quoted(text)} is not a tile. Write it like "yellow N S" (a city) or "yellow N-S".'
        )
    paths = sorted(sorted(map(parse_side, word.split("-"))) for word in words)
    return " ".join([colour, *(f"{SIDE_NAMES[a]}-{SIDE_NAMES[b]}" for a, b in paths)])


def find_tile(text: str, on: str) -> Tile:
    colour = text.partition(" ")[0]
    if tile := tiles_for(on, colour).get(text):
        return tile
    if on == "water":
        hint = 'Water takes only a bridge, such as "bridge N-S".'
    elif colour == "bridge":
        hint = "A bridge goes on water."
    elif ("-" in text) != (on == "blank"):
        hint = 'Plain track has paths, as in "yellow N-S"; a city has exits, as in "yellow N S".'
    else:
        hint = "Check its colour and its track."
    raise InputError(f'the box has no tile "{text}" for a {on} hex. {hint}')
