"""Your side of the table: a player who picks at random among the game's own legal moves."""

from emptychair.games.lost_atlas.box.hexes import STEP, parse_hex
from emptychair.games.lost_atlas.box.tiles import find_tile
from emptychair.games.lost_atlas.game.flow import to_act
from emptychair.games.lost_atlas.game.moves import legal_moves

WEIGHTS = {
    "launch": 6,
    "trade": 3,
    "merge": 20,
    "lay_tile": 12,
    "place_hub": 4,
    "place_suburb": 2,
    "pay_for_tile": 0.2,
    "pay_for_hub": 0.5,
    "move_share": 3,
    "pay_out": 1,
    "pay_dividend": 0.05,
    "purchase": 12,
    "trade_in": 20,
    "buy_from": 1,
    "force_purchase": 3,
    "end_turn": 6,
    "discard": 1,
    "buy_train": 0.6,
    "catch_up": 50,
    "its_turn": 20,
    "its_earnings": 1,
    "go_on": 3,
    "reveal_event": 1,
    "reveal_minor": 1,
    "count_fortunes": 1,
}
"""How likely each kind of move is, among those that are open."""


def _is_exposed(position):
    """Whether you could not find the money for a lasting train in each company that lacks one."""
    lacking = [it for it in position.open_companies if max(it.trains or (), default=0) < 5]
    return sum(max(0, 550 - (it.treasury or 0)) for it in lacking) > (position.you.cash or 0)


def _is_rash(position, move):
    """Left to chance alone, two players in three go bankrupt."""
    match move:
        case ("launch", *_):
            return len(position.company) > 1 and _is_exposed(position)
        case ("trade", _, shares, _):
            return shares > 0 and position.cycle > 1 and _is_exposed(position)
        case ("move_share", "redeem"):
            return _is_exposed(position)
        case ("purchase", train, _):
            return (
                train < 4 and bool(position.find_company(to_act(position)).trains) and _is_exposed(position)
            )
        case ("pay_out", "pay", _):
            return position.phase != "yellow" and _is_exposed(position)
    return False


def _appeal(position, move):
    """Track that leads to a city or meets other track is likelier, or no route would be worth running."""
    if move[0] != "lay_tile":
        return 1
    board, at = position.map, parse_hex(move[1])
    legs = find_tile(move[2], board[at].symbol).legs
    joins = sum(at + STEP[leg] in board.stops or at + STEP[leg] in board.tracks for leg in legs)
    return 6 ** min(joins, 3) * (3 if board[at].is_city else 1)


def random_move(position, random, *, careful=False, also=()):
    """`also` gives the weights of more kinds of move."""
    kinds = WEIGHTS | dict(also)
    if not position.round.is_operating:
        del kinds["lay_tile"], kinds["place_hub"], kinds["place_suburb"]
    while True:
        (kind,) = random.choices(list(kinds), list(kinds.values()))
        if moves := [it for it in legal_moves(position, kind) if not (careful and _is_rash(position, it))]:
            return random.choices(moves, [_appeal(position, it) for it in moves])[0]
        del kinds[kind]


def random_answer(question, random):
    if question.key in ("bid", "train price", "your bid") and random.random() < 0.5:
        return str(random.choice(question.span[: 200 if question.key == "bid" else 100]))
    return random.choice(question.choices).id if question.choices else "20"
