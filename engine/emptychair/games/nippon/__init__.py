"""Nippon: Zaibatsu: the solo game against the Automa, and the two multiplayer modules."""

from collections.abc import Iterable

from emptychair.core.game import Game, Panel, Play, Resolver, Scene, Sheet
from emptychair.core.markup import Picture
from emptychair.core.rules import rules_in
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.document.edits import EDITS
from emptychair.games.nippon.document.link_words import LINK_WORDS
from emptychair.games.nippon.document.position_format import OUTCOME_KEYS, POSITION
from emptychair.games.nippon.state.player_box import PlayerBox
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.turns import ending, modules, scoring
from emptychair.games.nippon.turns.automa_turn import automa_turn
from emptychair.games.nippon.turns.setup import set_up
from emptychair.games.nippon.views.board import board
from emptychair.games.nippon.views.sheets import sheet
from emptychair.games.nippon.views.wording import WORDING


def _sheet(scene: Scene[Position], panel: Panel) -> Sheet | None:
    return sheet(scene.position, panel)


def _picture(scene: Scene[Position]) -> Picture | None:
    from emptychair.games.nippon.views.picture import picture

    return picture(scene)


def _differences(before: Position, after: Position) -> Iterable[str]:
    from emptychair.games.nippon.views.differences import differences

    return differences(before, after)


def _play() -> Play[Position, PlayerBox]:
    from emptychair.games.nippon.play import PLAY

    return PLAY


GAME = Game(
    name="nippon",
    title="Nippon: Zaibatsu",
    position=POSITION,
    resolvers={
        "turn": Resolver("Automa's turn", automa_turn),
        "scoring": Resolver("Influence Scoring", scoring.influence_scoring),
        "result": Resolver("Win and title", ending.result),
        "final-scoring": Resolver("Final Scoring", ending.final_scoring),
        "setup": Resolver("Solo setup", set_up),
        "modules": Resolver("Module setup", modules.set_up_module),
        "common-goals": Resolver("Common Goals", modules.common_goals),
    },
    outcome_keys=OUTCOME_KEYS,
    rules=rules_in(vars(rules)),
    wording=WORDING,
    board=board,
    picture=_picture,
    sheet=_sheet,
    edits=EDITS,
    differences=_differences,
    link_words=LINK_WORDS,
    play=_play,
)
