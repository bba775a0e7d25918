"""Whole games against a random legal player. EMPTYCHAIR_GAMES sets how many; `-rP` prints their ties."""

import os
from collections import Counter
from functools import cache
from random import Random

import pytest

from emptychair.core.wording import in_words
from emptychair.games.lost_atlas.box.modifiers import EVENTS, LANDMARKS, MINORS
from emptychair.games.lost_atlas.game.ledger import lacks_figures
from emptychair.games.lost_atlas.game.moves import MOVES
from emptychair.games.lost_atlas.views.wording import WORDING
from tests.lost_atlas import audit, ledger_audit
from tests.lost_atlas.turning import check_turning_the_map
from tests.lost_atlas.whole_games import PAIRS, bot_turns, dealt_table, every_move, numbered_table, play

GAMES = int(os.environ.get("EMPTYCHAIR_GAMES", "40"))
BATCH = 20
ON_THE_MAP = ("setup", "operating-round", "merger-round")


@cache
def audited(first):
    """Audit a batch of games. Give the moves and steps that it met, and the options in each turn's ties."""
    met, ties = Counter(), []
    for number in range(first, min(first + BATCH, GAMES)):
        try:
            moves = every_move(numbered_table(number), number)
            ledger_audit.check(moves)
            check_words_and_saves(moves, Random(number))
            turns = check_its_turns(bot_turns(moves, number), Random(number))
        except Exception as error:
            error.add_note(f"In numbered_game({number}).")
            raise
        met.update(it.move[0] for it in moves)
        met.update(step.what.kind for it in moves for step in it.result.steps if step.what.kind not in MOVES)
        # Stock and Merger Rounds hardly ever ask, and would flatter the average.
        building = [turn for turn in turns if turn.case.resolve in ("setup", "operating-round")]
        asked = [turn.questions for turn in building if not turn.case.position.settings.choose_for_me]
        ties += [[len(question.choices) for question in questions] for questions in asked]
    return met, ties


def check_words_and_saves(moves, random):
    for before, move, result, *_ in random.sample(moves, min(8, len(moves))):
        assert len(in_words(WORDING, before, result, move).steps) == len(result.steps)
        audit.survives_writing(result.position)


def check_its_turns(turns, random):
    rounds = [turn for turn in turns if turn.case.resolve == "operating-round"]
    overtime = {it.case.position.cycle for it in rounds if it.case.position.event == "Overtime"}
    assert len(rounds) == 8 + len(overtime) or turns[-1].case.position.you.bankrupt
    assert turns[-1].result.report["winner"] in ("you", "conglomerate")
    for turn in turns:
        audit.check(turn)
        assert all(question.kind == "tie" or question.key == "your bid" for question in turn.questions)
    on_the_map = [turn for turn in turns if turn.case.resolve in ON_THE_MAP]
    for turn in random.sample(on_the_map, min(2, len(on_the_map))):
        check_turning_the_map(turn.case._replace(answers={}), random)
    return turns


@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_whole_games(first):
    _, ties = audited(first)
    options = [options for turn in ties for options in turn]
    print(f"{len(options)} ties in {len(ties)} turns, with at most {max(options, default=0)} options")
    assert len(options) <= len(ties)


@pytest.mark.skipif(GAMES < 2 * BATCH, reason="too few games to meet every move")
def test_the_first_games_meet_the_common_moves_and_mostly_reach_the_end():
    met = audited(0)[0] + audited(BATCH)[0]
    moves = "launch trade merge lay_tile place_hub place_suburb move_share pay_out pay_dividend purchase"
    trains = "trade_in buy_from force_purchase discard buys_from_pool rusts last_run retires you_sell_share"
    assert {*moves.split(), *trains.split(), "issues", "redeems", "company_closes"} <= set(met)
    assert 0 < met["bankrupt"] < met["count_fortunes"] / 2


@pytest.mark.parametrize("number", range(min(GAMES // 5, 100)))
def test_a_game_goes_on_to_its_score_however_often_the_ledger_is_switched(number):
    moves = every_move(numbered_table(number), number, also={"use_ledger": 0.5, "drop_map": 0.02})
    for before, move, result, *_ in moves:
        after = result.position
        assert len(in_words(WORDING, before, result, move).steps) == len(result.steps)
        assert min([after.you.cash or 0, *(it.treasury or 0 for it in after.company)]) >= 0
        assert move != ("use_ledger", True) or not lacks_figures(after)
    audit.survives_writing(moves[-1].before)
    assert moves[-1].result.report["winner"] in ("you", "conglomerate")


def test_every_pair_of_minors_plays_a_game_with_every_landmark_and_event():
    seen = set()
    for seed, pair in enumerate(PAIRS[True]):
        expansion = pair not in PAIRS[False]
        turns = play(dealt_table(f"pair {seed}", pair, landmarks=expansion), seed)
        last = turns[-1].result.position
        audit.hubs_are_conserved(last, last)
        audit.cards_are_conserved(last)
        seen |= {*last.conglomerate.minors, *(cell.name for _, cell in last.map)}
        seen |= {turn.case.position.event for turn in turns}
    assert seen >= {*MINORS, *LANDMARKS, *EVENTS}
