"""The moves that get a map in: dealt, saved, linked, copied or painted."""

from emptychair.core.errors import InputError
from emptychair.core.schema import Document
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas import map_format
from emptychair.games.lost_atlas.board import NO_MAP, Board
from emptychair.games.lost_atlas.edits import painted, with_cells
from emptychair.games.lost_atlas.hexes import parse_hex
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
    # The saved maps stay on the shelf: a game need not carry them in every entry.
    return with_play(
        position._replace(pieces=pieces, map=board),
        stage="map",
        maps={},
        **{"brush": "", "map_name": "", **play},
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


def saved_map(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "start")
    saved: Document = position.play.maps[name]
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
    turn.marks["label"] = f"Piece {number} placed"
    position = with_cells(position._replace(pieces=(*position.pieces, piece)), dict(piece.cells()))
    return with_play(position, brush=PIECE_BRUSH, map_name="")


def lift_piece(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "map")
    piece = next(piece for piece in position.pieces if parse_hex(name) in piece.hexes)
    turn.marks["label"] = f"Piece {piece.number} taken off"
    rest = tuple(other for other in position.pieces if other != piece)
    return with_play(with_cells(position._replace(pieces=rest), dict.fromkeys(piece.hexes)), map_name="")


def paint_hex(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "map")
    turn.marks["label"] = f"Painted {name}: {position.play.brush}"
    return with_play(painted(position, parse_hex(name), position.play.brush), map_name="")
