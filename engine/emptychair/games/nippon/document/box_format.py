"""The player's box as a document, for the browser to store."""

from emptychair.core.schema import FLAG, table
from emptychair.games.nippon.document.position_format import ACTIONS, KIT, OBJECTIVES, RULINGS
from emptychair.games.nippon.state.player_box import PlayerBox
from emptychair.games.nippon.state.position import Settings

BOX = table(
    PlayerBox,
    kit=KIT,
    actions=ACTIONS,
    objectives=OBJECTIVES,
    rulings=RULINGS,
    settings=table(Settings, tracking=FLAG, drawing=FLAG),
)
