"""A whole game in one file: the bot takes a match from the tallest pile."""

from typing import NamedTuple

from emptychair.core import schema
from emptychair.core.game import Game, Play, Resolver, Screen
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Option
from emptychair.core.views.answer import to_do
from emptychair.core.views.controls import button, move, row, set_to

TALLEST = Rule("matchsticks/turn", "tallest-pile")


class Position(NamedTuple):
    piles: tuple[int, ...]


def take(turn, position):
    piles = dict(enumerate(position.piles, 1))
    ranking = Ranking(piles, prefer(TALLEST, lambda pile: -piles[pile], "it is shorter."))
    pile = turn.choose("Which pile?", TALLEST, ranking.best, lambda it: Option(str(it), f"Pile {it}"))
    turn.do(
        f"Take a match from pile {pile}.",
        "It is the tallest.",
        TALLEST,
        passed=ranking.passed("pile {}".format),
    )
    turn.report["pile"] = pile
    return Position(tuple(height - (number == pile) for number, height in piles.items()))


def board(scene):
    return row(
        button(set_to(("piles", at), height + 1), height) for at, height in enumerate(scene.position.piles)
    )


def screen(seat):
    return Screen(
        "Playing", seat.last and to_do(seat.last.steps), button(move("turn"), "Its turn", kind="main")
    )


GAME = Game(
    name="matchsticks",
    title="Matchsticks",
    position=schema.table(Position, piles=schema.list_of(schema.number(0, 9), 5, 1)),
    resolvers={"turn": Resolver("Its turn", take)},
    outcome_keys={"pile": schema.number(1, 5)},
    rules=(TALLEST,),
    board=board,
    picture=lambda _: None,
    play=lambda: Play(
        fresh=lambda _: Position((3, 4, 5)),
        moves={"turn": take},
        screen=screen,
        sheet=lambda *_: None,
        status=lambda _: "Playing",
        menu=lambda _: None,
    ),
)
