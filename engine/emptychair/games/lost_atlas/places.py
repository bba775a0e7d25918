"""Name a place by what is near it, since the real board has no coordinates."""

from math import atan2, degrees

from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas.hexes import STEP, Hex, Side, apart, hex_name, offset
from emptychair.games.lost_atlas.network import Distance
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.tiles import Tile

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_NOUNS = {"blank": "hex", "capital": "Capital", "destination": "Destination", "border": "border hex"}
_SHAPES = {1: "sharp curve", 2: "gentle curve", 3: "straight"}


def _bearing(position: Position, start: Hex, end: Hex) -> str:
    """As seen from the player's seat."""
    columns, rows = offset(start, end)
    return _COMPASS[round((degrees(atan2(columns * 3**0.5, -rows)) + position.view) / 45) % 8]


def facing(position: Position, at: Hex, side: Side) -> str:
    return _bearing(position, at, at + STEP[side])


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("ies") else f"{name}'s"


def where(position: Position, at: Hex) -> str:
    """Such as "the city south of Express (C7)"."""
    board = position.map
    cell = board[at]
    if cell.home:
        return f"{possessive(cell.home)} home ({hex_name(at)})"
    if cell.name:
        return f"the {cell.name} ({hex_name(at)})"
    if "homes" not in board.whatever_tiles:
        board.whatever_tiles["homes"] = sorted((it.home, home) for home, it in board.claimed() if it.home)
    noun = _NOUNS.get(cell.terrain, cell.terrain)
    minor, home = min(board.whatever_tiles["homes"], key=lambda pair: apart(pair[1], at), default=("", at))
    steps = apart(home, at)
    if not 0 < steps < 5:
        return f"the {noun} at {hex_name(at)}"
    away = f"{steps} steps " if steps > 1 else ""
    return f"the {noun} {away}{_bearing(position, home, at)} of {minor} ({hex_name(at)})"


def how_far(distance: Distance) -> str:
    hexes = counted(distance[1], "hex", "hexes")
    return f"{hexes} from another hub, and cut off from the card's home" if distance[0] else f"{hexes} away"


def tile_words(position: Position, at: Hex, tile: Tile) -> tuple[str, str]:
    """What to look for in the box, and how it faces."""
    legs = [facing(position, at, leg) for leg in tile.legs]
    if tile.stops:
        return f"{tile.colour} tile", f"{'legs' if legs[1:] else 'leg'} {listed(legs)}"
    paths = listed(f"{facing(position, at, a)} to {facing(position, at, b)}" for a, b in tile.paths)
    if len(tile.paths) > 1:
        return f"{tile.colour} tile", paths
    turn = tile.legs[1] - tile.legs[0]
    shape = _SHAPES[min(turn, 6 - turn)]
    return f"{shape} bridge" if tile.on == "water" else f"yellow {shape}", paths
