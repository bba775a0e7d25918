"""Seeded whole games, through the game that the site plays.

Every Landmark figure here is illustrative.
"""

from itertools import combinations, count
from random import Random
from typing import NamedTuple

from emptychair.core.example import Case
from emptychair.core.turn import Question, Result, run
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.components import ADAPTIVE_PIECE, PIECES
from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, has_name
from emptychair.games.lost_atlas.box.modifiers import BASE_MINORS, LANDMARKS, MINORS, NEW_MINORS
from emptychair.games.lost_atlas.box.numbers import FULL_STACK, Round
from emptychair.games.lost_atlas.game.moves import apply
from emptychair.games.lost_atlas.state.board import Board, Cell
from emptychair.games.lost_atlas.state.dealing import deal, short_game_pieces
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Printed, Stage
from tests.lost_atlas.player import random_answer, random_move

PAIRS = {False: list(combinations(BASE_MINORS, 2)), True: list(combinations(MINORS, 2))}
MOST_QUESTIONS = 60
RICH = 4000
YOURS = ("bid", "home", "Pullman payer", "Pullman owner")
"""The questions that are about your part of a move."""


class BotTurn(NamedTuple):
    """`case` holds the answers that were given to `questions`."""

    case: Case
    result: Result
    questions: list[Question]


def _has_homes(seed, randomized, minors):
    numbers = short_game_pieces(seed, randomized=randomized)
    faces = {face for number in numbers for face in PIECES[number][2]}
    return set(minors) <= faces | ({"Adaptive"} if ADAPTIVE_PIECE in numbers else set())


def _is_land(cell):
    return bool(cell and cell.terrain in ("blank", "mountain", "city", "capital") and not cell.track)


def _add_landmarks(cells, random):
    """On the coast, or on a blank hex with land all round it, so that no home is cut off."""
    names = random.sample([name for name in LANDMARKS if name != "Desert"], random.randint(2, 5))
    trains = random.sample(range(2, 8), 3)
    for name in names + ["Desert"] * 3 * ("Mirage" in names):
        spots = {}
        for at in sorted({at + step for at in cells for step in STEP}):
            ring = [cells.get(at + step) for step in STEP]
            land = [side for side in SIDES if _is_land(ring[side])]
            coast = at not in cells and len(land) > 1 and all(it.terrain != "border" for it in ring if it)
            if has_name(at) and (coast or (cells.get(at) == Cell() and len(land) == 6)):
                spots[at] = land
        if not spots:
            return
        at = random.choice(list(spots))
        exits = tuple(sorted(random.sample(spots[at], random.randint(2, len(spots[at])))))
        cells[at] = Cell(
            "landmark",
            name=name,
            exits=None if name == "Park" else exits,
            value=random.randrange(10, 70, 10) if LANDMARKS[name].has_value else None,
            train=trains.pop() if name == "Desert" else None,
            dead_end=random.random() < 0.2,
        )


def _add_new_minors(cells, minors, random):
    for minor in NEW_MINORS:
        for _ in range(1 + (minor == "Twin Cities") if minor in minors or random.random() < 0.3 else 0):
            free = [at for at, cell in cells.items() if cell == Cell("city")]
            room = [at for at in free if sum(_is_land(cells.get(at + step)) for step in STEP) > 3]
            cells[random.choice(room or free)] = Cell("city", minor)


def dealt_table(seed, minors, *, landmarks=False):
    """A dealt map that has these Minors: the standard one every other time that it will do."""
    random, base = Random(f"table {seed}"), [minor for minor in minors if minor in BASE_MINORS]
    randomized = not _has_homes("", False, base) or random.random() < 0.5
    seed = next(it for attempt in count() if _has_homes(it := f"{seed}.{attempt}", randomized, base))
    pieces, board = deal(seed, randomized=randomized)
    cells = dict(board.cells)
    if landmarks:
        _add_new_minors(cells, minors, random)
        _add_landmarks(cells, random)
    position = Position(pieces=pieces, map=Board(dict(sorted(cells.items()))), landmarks=landmarks)
    return position.with_bot(minors=tuple(random.sample(minors, 2)))


def numbered_table(number):
    """Even numbers go through every pair of the base game, and odd ones through every pair with Landmarks."""
    pairs = PAIRS[landmarks := bool(number % 2)]
    # A stride that shares no factor with either count spreads a short run over all the Minors.
    table = dealt_table(number, pairs[number // 2 * 37 % len(pairs)], landmarks=landmarks)
    if number % 7 == 3:
        table = table.with_settings(kind_first=True)
    return table.with_settings(choose_for_me=number % 11 == 5)


def numbered_game(number):
    return play(numbered_table(number), number)


class Played(NamedTuple):
    before: Position
    move: tuple
    result: Result
    questions: list[Question]
    answers: dict


def answered(position, move, seed, random):
    """Play a move, settling each question at random."""
    answers, questions = {}, []
    while question := (
        result := run(lambda turn, at: apply(turn, at, move), position, answers, seed)
    ).question:
        questions.append(question)
        assert len(questions) < MOST_QUESTIONS, "the turn has stalled"
        answers = {**answers, question.key: random_answer(question, random)}
    return Played(position, move, result, questions, answers)


def every_move(table, seed, also=()):
    """Each move of a game with the ledger on, from setup to the score.

    Most players are careful. One in five starts rich, as random play seldom earns enough for the last trains.
    """
    random, moves, careful = Random(f"game {seed}"), [], seed % 5 != 1
    position = table._replace(round=Round.STOCK, train_stack=FULL_STACK, printed=Printed(pullman_value=20))
    position = position.with_settings(ledger=True, real_cards=False).with_progress(stage=Stage.MAP)
    while not moves or moves[-1].move != ("count_fortunes",):
        assert len(moves) < 2000, "the game does not end"
        moves.append(
            answered(position, random_move(position, random, careful=careful, also=also), seed, random)
        )
        position = moves[-1].result.position
        if moves[-1].move == ("reveal_minor",) and position.settings.ledger and seed % 5 == 2:
            position = position._replace(you=position.you._replace(cash=RICH))
    return moves


def bot_turns(moves, seed):
    """The Conglomerate's part of each move that has one, as the example that the game would share."""
    turns = []
    for _, move, result, questions, _ in moves:
        if example := result.example:
            case = Case(GAME, example.resolve, example.position, seed=seed, answers=example.answers)
            # Its stock turn is only a part of your move, and what follows setup is no part of that.
            own = result if move[0] in ("its_turn", "count_fortunes") else case.play()
            turns.append(BotTurn(case, own, [it for it in questions if it.key not in YOURS]))
    return turns


def play(table, seed):
    return bot_turns(every_move(table, seed), seed)
