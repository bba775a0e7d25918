"""The companies, their cards and cities, and your own holdings."""

from typing import NamedTuple

from emptychair.games.lost_atlas.box.modifiers import Powers, powers_of
from emptychair.games.lost_atlas.box.numbers import (
    LOWEST_START,
    MAJOR_SHARES,
    MINOR_SHARES,
    OWN_SHARES,
    PRESIDENT_SHARES,
    STARTING_CASH,
)
from emptychair.games.lost_atlas.state.board import Cell


class Card(NamedTuple):
    minor: str
    president: bool = False

    def __str__(self) -> str:
        return f"{self.minor} {'president' if self.president else 'single'}"


def certificates(minor: str) -> tuple[Card, ...]:
    return (Card(minor, president=True), *[Card(minor)] * 3)


class City(NamedTuple):
    """A stop in the Conglomerate's network. With no map, the player keeps a list of these."""

    value: int | None = None
    is_: str = "city"
    hub: bool = False
    suburb: bool = False
    name: str = ""
    home: str = ""

    @property
    def is_basic(self) -> bool:
        return Cell(self.is_, self.home).is_basic_city


class Conglomerate(NamedTuple):
    """None means that nobody has said: such a figure is derived from the rules, or asked for.

    With `at_least`, the treasury leaves out dividends from your companies, so it may hold more.
    """

    minors: tuple[str, ...] = ()
    treasury: int = STARTING_CASH
    at_least: bool = False
    price: int = LOWEST_START
    arrived: int | None = None
    train: int | None = None
    card: Card | None = None
    deck: tuple[Card, ...] | None = None
    played: tuple[Card, ...] = ()
    hubs_left: tuple[int, ...] | None = None
    shares: int = OWN_SHARES
    under_charter: int | None = None
    issued: bool = False
    own_bought: int = 0
    used: tuple[str, ...] = ()
    pullman: bool = False
    cities: tuple[City, ...] | None = None


class Company(NamedTuple):
    """A company's charter and shares.

    `sold` and `you_sold` are about this Stock Round, and `launched` is a cycle.
    `treasury` and `trains` are None while they are on the table and not in our ledger. `hubs_left` has the
    costs of its spare hubs, if they are not simply what the map leaves. `revenue` is what it last earned.
    """

    name: str
    price: int | None = None
    arrived: int | None = None
    conglomerate_shares: int = 0
    your_shares: int = PRESIDENT_SHARES
    pool_shares: int = 0
    major: bool = False
    minors: tuple[str, ...] = ()
    direct: bool = False
    operated: bool = True
    launched: int | None = None
    sold: bool = False
    you_sold: bool = False
    treasury: int | None = None
    trains: tuple[int, ...] | None = None
    hubs_left: tuple[int, ...] | None = None
    revenue: int | None = None
    pullman: bool = False

    @property
    def powers(self) -> Powers:
        return powers_of(self.abilities)

    @property
    def is_closed(self) -> bool:
        return self.price == 0

    @property
    def is_major(self) -> bool:
        return self.major or self.direct or len(self.minors) > 1

    @property
    def all_shares(self) -> int:
        return MAJOR_SHARES if self.is_major else MINOR_SHARES

    @property
    def pool_room(self) -> int:
        return max(0, self.all_shares // 2 - self.pool_shares)

    @property
    def treasury_shares(self) -> int:
        return self.all_shares - self.conglomerate_shares - self.your_shares - self.pool_shares

    @property
    def abilities(self) -> tuple[str, ...]:
        return self.minors or (self.name,)


class You(NamedTuple):
    cash: int | None = None
    conglomerate_shares: int = 0
    sold_conglomerate: bool = False
    bankrupt: bool = False
