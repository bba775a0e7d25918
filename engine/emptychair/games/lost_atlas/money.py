"""The price track and the treasury."""

from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.board import CONGLOMERATE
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


def with_price(position: Position, name: str, price: int | None) -> Position:
    """Put a company's marker on a price, under any others there. With no price, its place is unknown too."""
    # An example need not give the order of its markers, and then it stays unknown.
    is_ordered = position.conglomerate.arrived is not None and price is not None
    arrived = latest_arrival(position) if is_ordered else None
    if name == CONGLOMERATE:
        return position.with_bot(price=price, arrived=arrived)
    return position.with_company(name, price=price, arrived=arrived)


def price_of(position: Position, name: str) -> int | None:
    return position.conglomerate.price if name == CONGLOMERATE else position.find_company(name).price


def move_company_price(position: Position, name: str, steps: int) -> Position:
    price = price_of(position, name)
    if price is None or stepped(price, steps) == price:
        return position
    return with_price(position, name, stepped(price, steps))


def move_price(position: Position, steps: int) -> Position:
    return move_company_price(position, CONGLOMERATE, steps)


def price_after_payout(position: Position, name: str, steps: int) -> Position:
    """A payout that moves the price no step still puts the marker under the others."""
    return (
        move_company_price(position, name, steps)
        if steps
        else with_price(position, name, price_of(position, name))
    )


def sharing_price(position: Position, name: str) -> list[str]:
    """The other companies that are, or may be, on this one's price."""
    others = (it for it in (CONGLOMERATE, *(it.name for it in position.company)) if it != name)
    return [it for it in others if price_of(position, it) in (None, price_of(position, name))]


def operating_order(position: Position) -> list[str]:
    """Every company, the highest price first. On one price, the first to arrive goes first."""
    bot = position.conglomerate
    markers = [
        (CONGLOMERATE, bot.price, bot.arrived),
        *((it.name, it.price, it.arrived) for it in position.company),
    ]
    return [name for name, _, _ in sorted(markers, key=lambda it: (-(it[1] or 0), it[2] or 0))]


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
