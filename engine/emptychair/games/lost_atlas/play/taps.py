"""From a tap to a move of the game."""

from emptychair.core.errors import InputError
from emptychair.core.example import read_case
from emptychair.core.game import Move
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.game.map_entry import BareMap, bare_map
from emptychair.games.lost_atlas.game.moves import MOVES, apply, legal_moves
from emptychair.games.lost_atlas.play.player_box import SAVED_MAP
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage

PIECE_TOOL = "piece"
"""The tray of map pieces. With a number after it, that piece is in hand. Any other tool is a paint."""


def _linked_map(link: str) -> BareMap:
    from emptychair.core.views.share import unpack_example
    from emptychair.games import find

    document, _ = unpack_example(link, find)
    if document["game"] != "lost-atlas":
        raise InputError("This link is not for Railways of the Lost Atlas.")
    shared: Position = read_case(document, find).position
    if not shared.map:
        raise InputError("This link holds no map.")
    return bare_map(shared)._replace(adaptive="Adaptive" in shared.minors_in_game)


def play_move(turn: Turn, position: Position, move: Move) -> Position:
    """Apply a move. One that brings a map as a document or a link has that read first."""
    match move:
        case ("saved_map", name, document):
            move = "take_map", name, SAVED_MAP.read(document, ())
        case ("linked_map", link):
            move = "take_map", "", _linked_map(link)
    return apply(turn, position, move)


def is_aside(move: Move) -> bool:
    return move[0] in MOVES and MOVES[move[0]].is_aside


def tool_after(move: Move, tool: str) -> str:
    if move[0] == "own_map":
        return str(move[1])
    if move[0] == "place_piece":
        return PIECE_TOOL
    return "" if move[0] in ("deal_map", "saved_map", "linked_map", "reveal_minor") else tool


def likely_move(position: Position, tool: str) -> Move:
    if position.progress.stage is Stage.START:
        return "deal_map", False
    # With a paint or a piece in hand, the next tap is on the map.
    slow = [*(() if tool else legal_moves(position, "reveal_minor")), *legal_moves(position, "its_turn")]
    return slow[0] if slow else ()
