"""Whole games with no screen, and the screens held to the same moves."""

from random import Random

import pytest

from emptychair.core.errors import IllegalError
from emptychair.core.turn import run
from emptychair.core.wording import in_words
from emptychair.games.nippon import GAME
from emptychair.games.nippon.game.flow import apply, legal_moves, to_act
from emptychair.games.nippon.state.player_box import PlayerBox, new_game
from emptychair.games.nippon.state.position import Kit, Settings, Token
from tests.nippon.on_phone import begun


def played(position, move, random):
    answers = {}
    while True:
        result = run(lambda turn, at: apply(turn, at, move), position, answers)
        in_words(GAME.wording, position, result)
        if not (asked := result.question):
            return result.position
        ids = [option.id for option in asked.options] or [str(random.choice(asked.span))]
        closing = [it for it in ids if it in ("right", "done")]
        answers[asked.key] = random.choice(ids + closing * len(ids))


@pytest.mark.parametrize("seed", range(20))
def test_random_legal_moves_end_the_game(seed):
    random, kit = Random(seed), Kit(tokens=(Token("trains"), Token("local-markets")) * (seed % 2))
    position = new_game(PlayerBox(kit, settings=Settings(tracking=seed % 3 == 0)))
    for _ in range(1000):
        if to_act(position) is None:
            break
        position = played(position, random.choice(legal_moves(position)), random)
        assert GAME.position.read(GAME.position.write(position), ()) == position
    assert to_act(position) is None


@pytest.mark.parametrize(
    "move", [("finish",), ("draw",), ("act", "trains"), ("copy_region", 4), ("fly",), ()]
)
def test_a_move_that_is_not_legal_is_refused(move):
    position = GAME.position.read(begun().position, ())
    with pytest.raises(IllegalError):
        run(lambda turn, at: apply(turn, at, move), position, {})


def test_the_screen_offers_exactly_the_legal_moves():
    phone = begun(tracking=True)
    for move in (("reveal", "workers", "left"), ("reshuffle",), ("reveal", "ships")):
        phone.tap("move", *move)
        legal = legal_moves(GAME.position.read(phone.position, ()))
        assert {tuple(tap[1:]) for tap in phone.offered("move")} == set(legal)
