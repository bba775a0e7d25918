"""A whole solo game on the Play page."""

from emptychair.core.game import BoxRules, Play
from emptychair.games.nippon.document.box_format import BOX
from emptychair.games.nippon.game import flow
from emptychair.games.nippon.play import labels, menu, screens
from emptychair.games.nippon.state.player_box import PlayerBox, box_of, new_game

PLAY = Play(
    box=BoxRules(PlayerBox(), BOX, new_game=new_game, of=box_of),
    apply=flow.apply,
    label=labels.log_label,
    screen=screens.screen,
    sheet=menu.sheet,
    status=screens.summary,
    menu=menu.menu,
)
