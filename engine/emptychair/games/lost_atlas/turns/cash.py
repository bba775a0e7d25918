"""Asking for a treasury or a price, at the moment when it could decide something."""

from emptychair.core.messages import Saying, message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box.numbers import MAX_CASH, PRICES
from emptychair.games.lost_atlas.state.money import price_of
from emptychair.games.lost_atlas.state.position import Position


def known_price(turn: Turn, position: Position, name: str, why: Saying = None) -> tuple[Position, int]:
    price = price_of(position, name)
    if price is None:
        price = turn.ask(f"price of {name}", [why, message("ask_price", company=name)], None, PRICES[1:])
    return position.with_company(name, price=price), price


def count_treasury(turn: Turn, position: Position) -> None:
    """Stop and ask, if the treasury may hold more than we know. `with_counted_treasury` takes the answer."""
    if position.conglomerate.at_least:
        turn.ask_number("treasury", "ask_treasury", None, range(MAX_CASH + 1))


def with_counted_treasury(turn: Turn, position: Position) -> Position:
    """Start a turn from the treasury that the player has counted, if they have."""
    answer = turn.answers.get("treasury", "")
    if position.conglomerate.at_least and answer.isdecimal() and len(answer) < 10 and int(answer) <= MAX_CASH:
        return position.with_bot(treasury=int(answer), at_least=False)
    return position


def can_pay(turn: Turn, position: Position, cost: int) -> bool:
    if cost > position.conglomerate.treasury:
        count_treasury(turn, position)
    return cost <= position.conglomerate.treasury
