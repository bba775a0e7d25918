"""One whole game with no map, whose every figure was worked out from the rules before it was first run.

The Conglomerate never reaches beyond its two homes of 20. Each counts twice, so with any train it earns 80,
of which its own six shares get 48.
"""

from emptychair.games.lost_atlas.box.numbers import FULL_STACK
from emptychair.games.lost_atlas.state.charters import Card, City
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from tests.lost_atlas.short_games import Game

A, E, BOT = "Agricultural", "Expansive", "Conglomerate"
M = f"{A} + {E}"


def set_up():
    minors = "Express", "Resourceful"
    position = Position(train_stack=FULL_STACK).with_settings(ledger=True, real_cards=False)
    position = position.with_bot(minors=minors, cities=tuple(City(20, hub=True, home=it) for it in minors))
    position = Game(position.with_progress(stage=Stage.NETWORK)).play("joined", 0).position
    one, other = map(Card, minors)
    presidents = [Card(it, president=True) for it in minors]
    return Game(position.with_bot(deck=(one, presidents[0], one, one, presidents[1], other, other, other)))


def stands(game, cash, companies):
    """`companies` gives each treasury and price."""
    assert game.cash == cash
    assert {it: (game[it].treasury, game[it].price) for it in game.position.company_names} == companies


def first_cycle(game):
    # It buys a share of each Minor as it opens. You buy a third share of Agricultural.
    game.play("launch", A, False, answers=[180]).play("launch", E, False, answers=[140])
    game.play("trade", A, 1, False)
    stands(game, 450 - 180 - 140 - 90, {A: (180 + 90 + 90, 90), E: (140 + 70, 70), BOT: (450 - 90 - 70, 60)})

    # It issues a share at 60, drops to 50, and pays 100 for its first train.
    game.play("go_on", "SR")
    game.play("purchase", 2, "stack").play("pay_out", "pay", 100).play("purchase", 2, "stack")
    game.play("purchase", 2, "stack").play("pay_out", "pay", 50).play("end_turn")
    game.play("its_turn").play("its_earnings")
    bot = 290 + 60 + 20 + 10 - 100 + 48
    stands(game, 40 + 60 + 20, {A: (360 - 100 + 20 - 100, 100), E: (210 - 100 + 20, 70), BOT: (bot, 60)})

    # With a president's card it takes the last two 2-trains, for no difference in price.
    game.play("go_on", "OR1").play("pay_out", "pay", 150).play("pay_out", "pay", 70).play("end_turn")
    game.play("its_turn").play("its_earnings")
    stands(game, 120 + 90 + 28, {A: (180 + 30, 110), E: (130 + 28, 80), BOT: (328 + 30 + 14 + 48, 70)})
    game.play("go_on", "OR2")


def second_cycle(game):
    # It sells Agricultural, which is above 90, so your pass does not end the round.
    game.play("go_on", "SR").play("trade", BOT, 1, True).play("go_on", "SR")
    stands(game, 238 - 70, {A: (210, 100), E: (158, 80), BOT: (420 + 110 + 70, 60)})

    # Agricultural redeems that share. Expansive issues one, and buys the first 3-train.
    game.play("move_share", "redeem").play("pay_out", "pay", 150)
    game.play("move_share", "issue").play("pay_out", "pay", 70).play("purchase", 3, "stack")
    game.play("its_turn").play("its_earnings")
    treasuries = {A: (210 - 100 + 60, 110), E: (158 + 80 + 14 - 200, 80), BOT: (600 + 14 - 100 + 48, 70)}
    stands(game, 168 + 90 + 28 + 8, treasuries)

    game.play("go_on", "OR1").play("pay_out", "pay", 150).play("pay_out", "pay", 120)
    game.play("its_turn").play("its_earnings")
    stands(game, 294 + 90 + 48 + 8, {A: (170 + 60, 120), E: (52 + 24, 90), BOT: (562 + 24 + 48, 80)})

    # The average of 120 and 90 rounds down to 100.
    game.play("go_on", "OR2").play("its_turn").play("merge", A, E).play("go_on", "MR")
    stands(game, 440, {M: (230 + 76, 100), BOT: (634, 80)})
    assert game[M].trains == (2, 2, 2, 3)


def third_cycle(game):
    # You now hold six shares, it one, the bank pool one and the treasury two.
    game.play("trade", M, 1, False).play("go_on", "SR")
    stands(game, 440 - 100, {M: (306 + 100, 100), BOT: (634 + 80, 70)})

    # A mountain and Expansive's hub cost 40 each. It takes the last 3-train, and then the first 4.
    game.play("pay_for_tile", True).play("pay_for_hub").play("pay_out", "pay", 260)
    game.play("its_turn").play("its_earnings")
    stands(game, 340 + 156 + 8, {M: (406 - 40 - 40 + 52, 120), BOT: (714 + 26 - 100 + 48, 80)})
    assert game[M].trains == (3,)

    game.play("go_on", "OR1").play("pay_out", "withhold", 110).play("purchase", 4, "stack")
    game.play("its_turn").play("its_earnings")
    stands(game, 504 + 8, {M: (378 + 110 - 300, 110), BOT: (688 + 48, 90)})
    game.play("go_on", "OR2").play("its_turn").play("go_on", "MR")


def fourth_cycle(game):
    # It has no share left to issue, and pays 450 - 300 for the first 5-train. Its 80 is now below its price.
    game.play("go_on", "SR").play("move_share", "issue").play("pay_out", "pay", 280)
    game.play("its_turn").play("its_earnings")
    stands(game, 512 + 168 + 8, {M: (188 + 110 + 28, 120), BOT: (736 + 28 - 150 + 48, 90)})

    game.play("go_on", "OR1").play("pay_out", "pay", 300)
    game.play("its_turn").play("its_earnings")
    stands(game, 688 + 180 + 8, {M: (326 + 30, 150), BOT: (662 + 30 + 48, 90)})
    game.play("go_on", "OR2").play("its_turn").play("go_on", "MR")


def test_a_whole_game_comes_to_the_figures_that_the_rules_give():
    game = set_up()
    stands(game, 450, {BOT: (450, 60)})
    for cycle in (first_cycle, second_cycle, third_cycle, fourth_cycle):
        cycle(game)
    report = game.play("count_fortunes").report
    assert (report["you"], report["conglomerate"]) == (876 + 6 * 150 + 90, 740 + 6 * 90 + 150)
    assert report["winner"] == "you"
    assert (game[M].trains, game.position.train_stack) == ((3, 4), (6, 7))
