"""Whole games against a random legal player. EMPTYCHAIR_GAMES sets how many; `-rP` prints their ties."""

import os
from random import Random

import pytest

from emptychair.games.lost_atlas.box.modifiers import EVENTS, LANDMARKS, MINORS
from tests.lost_atlas import audit
from tests.lost_atlas.turning import check_turning_the_map
from tests.lost_atlas.whole_games import PAIRS, dealt_table, numbered_game, play

GAMES = int(os.environ.get("EMPTYCHAIR_GAMES", "40"))
BATCH = 20
ON_THE_MAP = ("setup", "operating-round", "merger-round")


def check_game(number):
    turns, random = numbered_game(number), Random(number)
    rounds = [turn for turn in turns if turn.case.resolve == "operating-round"]
    overtime = {it.case.position.cycle for it in rounds if it.case.position.event == "Overtime"}
    assert len(rounds) == 8 + len(overtime) or turns[-1].case.position.you.bankrupt
    assert turns[-1].result.report["winner"] in ("you", "conglomerate")
    for turn in turns:
        audit.check(turn)
        assert all(question.kind == "tie" or question.key == "your bid" for question in turn.questions)
    on_the_map = [turn for turn in turns if turn.case.resolve in ON_THE_MAP]
    for turn in random.sample(on_the_map, min(5, len(on_the_map))):
        check_turning_the_map(turn.case._replace(answers={}), random)
    return turns


@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_whole_games(first):
    ties = []
    for number in range(first, min(first + BATCH, GAMES)):
        try:
            turns = check_game(number)
        except Exception as error:
            error.add_note(f"In numbered_game({number}).")
            raise
        # Stock and Merger Rounds hardly ever ask, and would flatter the average.
        building = [turn for turn in turns if turn.case.resolve in ("setup", "operating-round")]
        asked = [turn.questions for turn in building if not turn.case.position.settings.choose_for_me]
        ties += [[len(question.choices) for question in questions] for questions in asked]
    options = [options for turn in ties for options in turn]
    print(f"{len(options)} ties in {len(ties)} turns, with at most {max(options, default=0)} options")
    assert len(options) <= len(ties)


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
