"""Railways of the Lost Atlas, with Landmarks: the Conglomerate."""

from emptychair.core.game import Game, Play
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.position_format import OUTCOME_KEYS, POSITION
from emptychair.games.lost_atlas.resolvers import RESOLVERS
from emptychair.games.lost_atlas.views.map import live_map, map_picture

GAME: Game[Position] = Game(
    name="lost-atlas",
    title="Railways of the Lost Atlas",
    position=POSITION,
    resolvers=RESOLVERS,
    outcome_keys=OUTCOME_KEYS,
    rules=rules.ALL,
    board=lambda s: live_map(s.result.position, s.result.marks, lambda at: None) if s.position.map else None,
    picture=lambda s: map_picture(s.result.position, s.result.marks) if s.position.map else None,
)
