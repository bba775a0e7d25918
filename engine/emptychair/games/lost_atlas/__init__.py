"""Railways of the Lost Atlas, with Landmarks: the Conglomerate."""

from typing import Any

from emptychair.core.game import Game, Play
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.document.edits import EDITS, still_good
from emptychair.games.lost_atlas.document.position_format import OUTCOME_KEYS, POSITION
from emptychair.games.lost_atlas.game.resolvers import RESOLVERS
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views import example
from emptychair.games.lost_atlas.views.differences import differences
from emptychair.games.lost_atlas.views.wording import WORDING

# Released links depend on every byte of this. A change needs a new link version.
_LINK_WORDS = (
    b'"landmarks":true,"event":"","is":"landmark","name":"","value":"is":"destination","exits":"suburb":true,'
    b'"Adaptive","Agricultural","Bridging","Eastern Mining","Expansive","Northern Port","Overnight",'
    b'"Spacious","Suburban","Tunneling","stock-round","merger-round","earnings","setup","operating-round","columns":[['
    b'"company":[{"name":"","price":"conglomerate_shares":1,"your_shares":"operated":false,"launched":'
    b'"best_train":"under_charter":"hubs_left":[60,60],"deck":["played":["answers":{"tie-1":"phase":"green",'
    b'"cycle":"round":"OR1","train_stack":[2,2,3,3,3,3,4,4,4,5,5,6,7],"pieces":[{"number":1,"at":"","turns":1},'
    b'{"number":2,"at":"water","border","mountain","capital","purple N NE S SW NW","green N-S NE-SW SE-NW",'
    b'[{"resolve":"action","title":"The Conglomerate","conglomerate":{"minors":["Express","Resourceful"],'
    b'"treasury":"price":"train":2,"card":"Express president","Express single"},'
    b'"map":{"B4":"blank","C1":"city","C3":{"is":"city","tile":"yellow N S"},'
    b'"C5":{"home":"Express","tile":"yellow N S","hubs":["Conglomerate"]},'
)


def _play() -> Play[Position, Any]:
    from emptychair.games.lost_atlas.play import PLAY

    return PLAY


GAME: Game[Position] = Game(
    name="lost-atlas",
    title="Railways of the Lost Atlas",
    position=POSITION,
    resolvers=RESOLVERS,
    outcome_keys=OUTCOME_KEYS,
    rules=rules.ALL,
    wording=WORDING,
    board=example.board,
    picture=example.picture,
    sheet=example.sheet,
    edits=EDITS,
    differences=differences,
    still_good=still_good,
    link_words=_LINK_WORDS,
    play=_play,
)
