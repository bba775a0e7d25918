"""The moves that get a map in: dealt, saved, copied or painted."""

from typing import NamedTuple

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box.hexes import parse_hex
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.game.exits import ask_printed_track
from emptychair.games.lost_atlas.state.board import NO_MAP, Board
from emptychair.games.lost_atlas.state.painting import painted_cells, with_cells
from emptychair.games.lost_atlas.state.pieces import Piece
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage


class BareMap(NamedTuple):
    """A map before anyone has played on it. `adaptive` says that Adaptive is in its games."""

    pieces: tuple[Piece, ...] = ()
    board: Board = NO_MAP
    adaptive: bool = False


def bare_map(position: Position) -> BareMap:
    cells = {}
    for at, cell in position.map:
        home = "" if powers_of([cell.home]).chooses_home else cell.home
        cells[at] = cell._replace(
            home=home, tile=None, hubs=(), far_hubs=(), extra_hub=False, suburb=False, overlay=False
        )
    return BareMap(position.pieces, Board(cells), position.adaptive)


def take_map(_: Turn, position: Position, name: str, bare: BareMap) -> Position:
    """Start on a map that is ready. It has a name if it is one of the player's saved maps."""
    position = position._replace(pieces=bare.pieces, map=bare.board, adaptive=bare.adaptive)
    return position.with_progress(stage=Stage.MAP, map_name=name)


def deal_map(turn: Turn, position: Position, randomized: bool) -> Position:
    from emptychair.games.lost_atlas.state.dealing import deal

    # The map on the table is part of the seed, so that dealing again gives another.
    seed = f"{turn.seed}/{[tuple(piece) for piece in position.pieces[:6]]}"
    return take_map(turn, position, "", BareMap(*deal(seed, randomized=randomized), position.adaptive))


def own_map(turn: Turn, position: Position, _first_tool: str) -> Position:
    return take_map(turn, position, "", BareMap())


def place_piece(_: Turn, position: Position, number: int, name: str, turns: int) -> Position:
    piece = Piece(number, parse_hex(name), turns)
    # A piece that has lost hexes to the eraser makes way, and its other hexes stay as if painted.
    clear = (other for other in position.pieces if set(other.hexes).isdisjoint(piece.hexes))
    return with_cells(position._replace(pieces=(*clear, piece)), dict(piece.cells()))


def lift_piece(_: Turn, position: Position, name: str) -> Position:
    piece = next(piece for piece in position.pieces if parse_hex(name) in piece.hexes)
    return with_cells(position, dict.fromkeys(piece.hexes))


def paint_hex(turn: Turn, position: Position, name: str, paint: str) -> Position:
    at = parse_hex(name)
    if paint == "off":
        return with_cells(position, {at: None})
    cells = painted_cells(position, at, paint)
    wet = position._replace(map=Board(position.map.cells | cells))
    return with_cells(position, {**cells, at: ask_printed_track(turn, wet, at)})
