"""The button for a move."""

from emptychair.core.game import Move
from emptychair.core.markup import Child, Markup
from emptychair.core.views.controls import button, move
from emptychair.games.nippon.game.flow import legal_moves
from emptychair.games.nippon.state.position import Position


def move_button(position: Position, offered: Move, *face: Child, kind: str = "") -> Markup | None:
    """Draw a move's button, if the move is legal."""
    return button(move(*offered), *face, kind=kind) if offered in legal_moves(position) else None
