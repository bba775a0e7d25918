"""A whole game in one file: the bot takes a match from the tallest pile."""

from typing import NamedTuple

from emptychair.core import schema
from emptychair.core.game import BoxRules, Game, Play, Resolver, Screen
from emptychair.core.messages import message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Option
from emptychair.core.views.answer import to_do
from emptychair.core.views.controls import button, move, row, set_to
from emptychair.core.wording import Wording

TALLEST = Rule("matchsticks/turn", "tallest-pile")
SENTENCES = {
    "which_pile": "Which pile?",
    "pile": "pile {at}",
    "take": "Take a match from pile {at}.",
    "tallest": "It is the tallest.",
    "shorter": "it is shorter.",
}


class Position(NamedTuple):
    piles: tuple[int, ...]


def take(turn, position):
    piles = dict(enumerate(position.piles, 1))
    ranking = Ranking(piles, prefer(TALLEST, lambda pile: -piles[pile], "shorter"))
    pile = turn.choose(
        "which_pile", TALLEST, ranking.best, lambda it: Option(str(it), message("pile", at=it))
    )
    turn.do(
        message("take", at=pile), "tallest", TALLEST, passed=ranking.passed(lambda it: message("pile", at=it))
    )
    turn.report["pile"] = pile
    return Position(tuple(height - (number == pile) for number, height in piles.items()))


def board(scene):
    return row(
        button(set_to(("piles", at), height + 1), height) for at, height in enumerate(scene.position.piles)
    )


def screen(state):
    return Screen(
        "Playing", state.last and to_do(state.last.steps), button(move("turn"), "Its turn", kind="main")
    )


GAME = Game(
    name="matchsticks",
    title="Matchsticks",
    position=schema.table(Position, piles=schema.list_of(schema.number(0, 9), 5, 1)),
    resolvers={"turn": Resolver("Its turn", take)},
    outcome_keys={"pile": schema.number(1, 5)},
    rules=(TALLEST,),
    wording=Wording(SENTENCES),
    board=board,
    picture=lambda _: None,
    play=lambda: Play(
        box=BoxRules(False, schema.FLAG, new_game=lambda _: Position((3, 4, 5)), of=lambda _: False),
        apply=lambda turn, position, _: take(turn, position),
        label=lambda *_: "Its turn",
        screen=screen,
        sheet=lambda *_: None,
        status=lambda _: "Playing",
        menu=lambda _: None,
    ),
)
