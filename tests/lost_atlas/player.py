"""Your side of the table: a player who picks at random among the game's own legal moves."""

from emptychair.games.lost_atlas.game.moves import legal_moves

WEIGHTS = {
    "launch": 6,
    "trade": 3,
    "merge": 6,
    "lay_tile": 4,
    "place_hub": 1,
    "buy_train": 0.6,
    "pay_dividend": 3,
    "its_turn": 20,
    "its_earnings": 1,
    "go_on": 3,
    "reveal_event": 1,
    "reveal_minor": 1,
    "count_fortunes": 1,
}
"""How likely each kind of move is, among those that are open."""


def random_move(position, random):
    kinds = dict(WEIGHTS)
    if not position.round.is_operating:
        del kinds["lay_tile"], kinds["place_hub"]
    while True:
        (kind,) = random.choices(list(kinds), list(kinds.values()))
        if moves := legal_moves(position, kind):
            return random.choice(moves)
        del kinds[kind]


def random_answer(question, random):
    return random.choice(question.choices).id if question.choices else "20"
