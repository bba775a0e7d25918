"""The price track and the treasury."""

from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.position import Position

PRICES = (*range(0, 121, 10), 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450, 500)
TOP_START = {"yellow": 90, "green": 110, "purple": 135, "grey": 135}
LOWEST_START = 60
MAX_CASH = 1_000_000


def stepped(price: int, steps: int) -> int:
    """A company at 0 has closed, and stays there."""
    return price and PRICES[max(0, min(len(PRICES) - 1, PRICES.index(price) + steps))]


def on_track(amount: int) -> int:
    return max(price for price in PRICES if price <= amount)


def payout_steps(payout: int, price: int, *, triple: bool = False) -> int:
    return min(payout // price, 3 if triple else 2) if payout and price else -1


def latest_arrival(position: Position) -> int:
    """A number that puts a marker under all others on its price."""
    return 1 + max(
        it or 0 for it in (position.conglomerate.arrived, *(it.arrived for it in position.company))
    )


def move_price(position: Position, steps: int) -> Position:
    bot = position.conglomerate
    price = stepped(bot.price, steps)
    if price == bot.price:
        return position
    return position.with_bot(price=price, arrived=None if bot.arrived is None else latest_arrival(position))


def move_company_price(position: Position, name: str, steps: int) -> Position:
    company = position.find_company(name)
    if company.price is None or (price := stepped(company.price, steps)) == company.price:
        return position
    return position.with_company(
        name, price=price, arrived=None if company.arrived is None else latest_arrival(position)
    )


def known_price(turn: Turn, position: Position, name: str, why: str = "") -> tuple[Position, int]:
    price = position.find_company(name).price
    if price is None:
        text = f"{why} What is the share price of {name}?".strip()
        price = turn.ask(f"price of {name}", text, None, PRICES[1:], lambda it: Option(str(it), str(it)))
    return position.with_company(name, price=price), price


def count_treasury(turn: Turn, position: Position) -> None:
    """Stop and ask, if the treasury may hold more than we know. `with_counted_treasury` takes the answer."""
    if position.conglomerate.at_least:
        text = "How much is in its treasury? Count it before you move any money for this."
        turn.ask_number("treasury", text, None, range(MAX_CASH + 1))


def with_counted_treasury(turn: Turn, position: Position) -> Position:
    answer = turn.answers.get("treasury", "")
    if position.conglomerate.at_least and answer.isdecimal() and len(answer) < 10 and int(answer) <= MAX_CASH:
        return position.with_bot(treasury=int(answer), at_least=False)
    return position


def can_pay(turn: Turn, position: Position, cost: int) -> bool:
    if cost > position.conglomerate.treasury:
        count_treasury(turn, position)
    return cost <= position.conglomerate.treasury


def receive(position: Position, amount: int) -> Position:
    return position.with_bot(treasury=position.conglomerate.treasury + amount)


def pay(position: Position, cost: int) -> Position:
    return receive(position, -cost)
