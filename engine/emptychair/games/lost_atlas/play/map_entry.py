"""The moves that get a map in: dealt, saved, linked, copied or painted."""

from emptychair.core.errors import InputError
from emptychair.core.schema import Document
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas import map_format
from emptychair.games.lost_atlas.board import NO_MAP, Board
from emptychair.games.lost_atlas.exits import ask_printed_track
from emptychair.games.lost_atlas.hexes import parse_hex
from emptychair.games.lost_atlas.map_edits import painted_cells, with_cells
from emptychair.games.lost_atlas.pieces import Piece
from emptychair.games.lost_atlas.play.flow import must_be, with_play
from emptychair.games.lost_atlas.play.memory import bare
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.setup import minors_in_game

PIECE_BRUSH = "piece"


def _on_map(
    turn: Turn, position: Position, label: str, pieces: tuple[Piece, ...], board: Board, **play: str
) -> Position:
    turn.marks["label"] = label
    return with_play(
        position._replace(pieces=pieces, map=board), stage="map", **{"brush": "", "map_name": "", **play}
    )


def deal_map(turn: Turn, position: Position, randomized: bool) -> Position:
    from emptychair.games.lost_atlas.dealing import deal

    must_be(position, "start", "map")
    # The map on the table is part of the seed, so that dealing again gives another.
    pieces, board = deal(
        f"{turn.seed}/{[tuple(piece) for piece in position.pieces[:6]]}", randomized=randomized
    )
    turn.marks["dealt"] = "randomized" if randomized else "standard"
    return _on_map(turn, position, "We dealt a map", pieces, board)


def saved_map(turn: Turn, position: Position, name: str, document: Document) -> Position:
    must_be(position, "start")
    saved = map_format.SAVED_MAP.read(document, ())
    pieces = saved.get("pieces", ())
    position = position._replace(adaptive=saved.get("adaptive", False))
    return _on_map(
        turn,
        position,
        f"Saved map: {name}",
        pieces,
        map_format.read_board(pieces, saved.get("map", {})),
        map_name=name,
    )


def linked_map(turn: Turn, position: Position, link: str) -> Position:
    from emptychair.core.views.share import fragment_in, open_link
    from emptychair.games.lost_atlas import GAME

    must_be(position, "start")
    fragment = fragment_in(link)
    if fragment.count(".") > 1 and fragment.split(".")[1] != GAME.name:
        raise InputError("This link is not for Railways of the Lost Atlas.")
    shared: Position = open_link(fragment, lambda _: GAME)[0].position
    if not shared.map:
        raise InputError("This link holds no map.")
    position = position._replace(adaptive="Adaptive" in minors_in_game(shared))
    return _on_map(turn, position, "A map from a link", shared.pieces, bare(shared.map))


def own_map(turn: Turn, position: Position, brush: str) -> Position:
    must_be(position, "start")
    return _on_map(turn, position, "Your own map", (), NO_MAP, brush=brush)


def place_piece(turn: Turn, position: Position, number: int, name: str, turns: int) -> Position:
    must_be(position, "map")
    piece = Piece(number, parse_hex(name), turns)
    turn.marks["label"] = f"Piece {number} placed on {name}"
    # A piece that has lost hexes to the eraser makes way, and its other hexes stay as if painted.
    clear = (other for other in position.pieces if set(other.hexes).isdisjoint(piece.hexes))
    position = with_cells(position._replace(pieces=(*clear, piece)), dict(piece.cells()))
    return with_play(position, brush=PIECE_BRUSH)


def lift_piece(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "map")
    piece = next(piece for piece in position.pieces if parse_hex(name) in piece.hexes)
    turn.marks["label"] = f"Piece {piece.number} taken off"
    return with_cells(position, dict.fromkeys(piece.hexes))


def paint_hex(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "map")
    at, brush = parse_hex(name), position.play.brush
    turn.marks["label"] = f"Erased {name}" if brush == "off" else f"Painted {name}: {brush}"
    if brush == "off":
        return with_cells(position, {at: None})
    cells = painted_cells(position, at, brush)
    wet = position._replace(map=Board(position.map.cells | cells))
    return with_cells(position, {**cells, at: ask_printed_track(turn, wet, at)})
