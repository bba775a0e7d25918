"""A whole game against the Conglomerate: its screens and sheets, which hold no rule."""

from emptychair.core.game import Play
from emptychair.games.lost_atlas.play import labels, sheets
from emptychair.games.lost_atlas.play.player_box import BOX, PlayerBox
from emptychair.games.lost_atlas.play.screen import screen
from emptychair.games.lost_atlas.play.taps import is_aside, likely_move, play_move, tool_after
from emptychair.games.lost_atlas.state.position import Position

PLAY: Play[Position, PlayerBox] = Play(
    box=BOX,
    apply=play_move,
    label=labels.move_label,
    screen=screen,
    sheet=sheets.sheet,
    status=labels.summary,
    menu=sheets.menu,
    is_aside=is_aside,
    likely=likely_move,
    tool_after=tool_after,
)
