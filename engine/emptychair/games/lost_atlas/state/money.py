"""Money changing hands, and the price track."""

from enum import Enum, auto

from emptychair.games.lost_atlas.box.numbers import PRICES
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.position import Position


class Party(Enum):
    """Who can pay or be paid, besides a company."""

    BANK = auto()
    YOU = auto()


def cash_of(position: Position, who: Party | str) -> int | None:
    """Give what someone has, or None if we do not keep count of it."""
    if isinstance(who, str):
        return position.find_company(who).treasury
    return position.you.cash if who is Party.YOU else None


def transfer(position: Position, amount: int, payer: Party | str, payee: Party | str) -> Position:
    """Move money. Every sum in the game changes hands here."""
    for who, change in ((payer, -amount), (payee, amount)):
        if change and (cash := cash_of(position, who)) is not None:
            if isinstance(who, str):
                position = position.with_company(who, treasury=cash + change)
            else:
                position = position._replace(you=position.you._replace(cash=cash + change))
    return position


def pay(position: Position, cost: int, payer: str = CONGLOMERATE) -> Position:
    """Pay the bank."""
    return transfer(position, cost, payer, Party.BANK)


def receive(position: Position, amount: int, payee: str = CONGLOMERATE) -> Position:
    """Take money from the bank."""
    return transfer(position, amount, Party.BANK, payee)


def stepped(price: int, steps: int) -> int:
    """Go along the price track. A company at 0 has closed, and stays there."""
    return price and PRICES[max(0, min(len(PRICES) - 1, PRICES.index(price) + steps))]


def on_track(amount: int) -> int:
    """Round down to a price."""
    return max(price for price in PRICES if price <= amount)


def payout_steps(payout: int, price: int, *, triple: bool = False) -> int:
    return min(payout // price, 3 if triple else 2) if payout and price else -1


def price_of(position: Position, name: str) -> int | None:
    return position.find_company(name).price


def with_price(position: Position, name: str, price: int | None) -> Position:
    """Put a company's marker on a price, under any others there. With no price, its place is unknown too."""
    arrived = None
    # An example need not give the order of its markers, and then it stays unknown.
    if position.conglomerate.arrived is not None and price is not None:
        arrived = 1 + max(position.find_company(it).arrived or 0 for it in position.company_names)
    return position.with_company(name, price=price, arrived=arrived)


def move_price(position: Position, steps: int, name: str = CONGLOMERATE) -> Position:
    price = price_of(position, name)
    if price is None or stepped(price, steps) == price:
        return position
    return with_price(position, name, stepped(price, steps))


def price_after_payout(position: Position, name: str, steps: int) -> Position:
    """Move a price after a payout. One that moves it no step still puts the marker under the others."""
    return (
        move_price(position, steps, name) if steps else with_price(position, name, price_of(position, name))
    )


def shares_its_price(position: Position, name: str) -> bool:
    """Whether another company is, or may be, on this one's price."""
    others = (it for it in position.company_names if it != name)
    return any(price_of(position, it) in (None, price_of(position, name)) for it in others)


def operating_order(position: Position) -> list[str]:
    """List every company, the highest price first. On one price, the first to arrive goes first."""
    companies = position.all_companies
    return [it.name for it in sorted(companies, key=lambda it: (-(it.price or 0), it.arrived or 0))]
