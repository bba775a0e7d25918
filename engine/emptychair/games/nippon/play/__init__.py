"""A whole solo game on the Play page."""

from emptychair.core.game import Play
from emptychair.games.nippon.play import memory, menu, moves, screens

PLAY = Play(
    fresh=memory.fresh,
    moves=moves.MOVES,
    screen=screens.screen,
    sheet=menu.sheet,
    status=screens.summary,
    menu=menu.menu,
)
