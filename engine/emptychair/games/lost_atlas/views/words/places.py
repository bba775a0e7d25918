"""Name a place by what is near it, since the real board has no coordinates."""

from functools import lru_cache
from math import atan2, degrees

from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, Side, apart, hex_at, hex_name, offset
from emptychair.games.lost_atlas.box.numbers import INFINITE
from emptychair.games.lost_atlas.box.tiles import Tile
from emptychair.games.lost_atlas.state.board import Board
from emptychair.games.lost_atlas.state.network import Distance
from emptychair.games.lost_atlas.state.position import Position

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_NOUNS = {"blank": "hex", "capital": "Capital", "destination": "Destination", "border": "border hex"}
_SHAPES = {1: "sharp curve", 2: "gentle curve", 3: "straight"}


def _bearing(position: Position, start: Hex, end: Hex) -> str:
    """Give the way from one hex to another, as seen from the player's seat."""
    columns, rows = offset(start, end)
    return _COMPASS[round((degrees(atan2(columns * 3**0.5, -rows)) + position.settings.view) / 45) % 8]


def facing(position: Position, side: Side) -> str:
    return _bearing(position, start := hex_at(0, 0), start + STEP[side])


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("ies") else f"{name}'s"


@lru_cache(maxsize=2)
def _homes(board: Board) -> list[tuple[str, Hex]]:
    return sorted((cell.home, at) for at, cell in board.claimed() if cell.home)


def where(position: Position, at: Hex) -> str:
    """Name a hex, such as "the city south of Express (C7)"."""
    cell = position.map[at]
    if cell.home:
        return f"{possessive(cell.home)} home ({hex_name(at)})"
    if cell.name:
        return f"the {cell.name} ({hex_name(at)})"
    noun = _NOUNS.get(cell.terrain, cell.terrain)
    minor, home = min(_homes(position.map), key=lambda pair: apart(pair[1], at), default=("", at))
    steps = apart(home, at)
    if not 0 < steps < 5:
        return f"the {noun} at {hex_name(at)}"
    away = f"{steps} steps " if steps > 1 else ""
    return f"the {noun} {away}{_bearing(position, home, at)} of {minor} ({hex_name(at)})"


def how_far(distance: Distance) -> str:
    hexes = counted(distance[1], "hex", "hexes")
    return f"{hexes} from another hub, and cut off from the card's home" if distance[0] else f"{hexes} away"


def tile_shape(tile: Tile) -> str:
    """Say what to look for in the box."""
    if tile.stops or len(tile.paths) > 1:
        return f"{tile.colour} tile"
    turn = tile.legs[1] - tile.legs[0]
    shape = _SHAPES[min(turn, 6 - turn)]
    return f"{shape} bridge" if tile.on == "water" else f"yellow {shape}"


def tile_legs(position: Position, tile: Tile) -> str:
    """Say which way a tile faces."""
    if tile.stops:
        return f"{'legs' if tile.legs[1:] else 'leg'} {listed(facing(position, leg) for leg in tile.legs)}"
    return listed(f"{facing(position, a)} to {facing(position, b)}" for a, b in tile.paths)


def train_name(train: int) -> str:
    return "∞-train" if train == INFINITE else f"{train}-train"
