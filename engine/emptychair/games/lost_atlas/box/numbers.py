"""The figures of the rules, each written once. Sentences take them from here."""

from enum import StrEnum

LAST_CYCLE = 4
STARTING_CASH = 450
YELLOW_TILES = 2

PRICES = (*range(0, 121, 10), 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450, 500)
LOWEST_START = 60
TOP_START = {"yellow": 90, "green": 110, "purple": 135, "grey": 135}
MEDIUM_FROM, HARD_FROM = 70, 100
"""The least that its starting network is worth at each difficulty."""

LOWEST_BID, BID_STEP = 120, 5
MINOR_SHARES, MAJOR_SHARES, PRESIDENT_SHARES = 5, 10, 2
HOLDING_LIMIT, TYCOON_LIMIT = 6, 8
"""In tenths of a company."""
TYCOON_PURCHASES = 2
OWN_SHARES, UNDER_CHARTER = 6, 3
"""The Conglomerate's shares at the start, in its treasury and under its charter."""

MOUNTAIN_COST, TUNNELING_FEE, RURAL_TILE_COST = 40, 60, 20
SPARE_HUBS, HUB_COST, EXTRA_HUB_COST = 2, 60, 40
SUBURBS, SUBURB_BONUS, VALLEY_BONUS = 2, 10, 20
DESTINATIONS = (30, 40, 70, 100)

TRAIN_PRICES = {2: 100, 3: 200, 4: 300, 5: 450, 6: 550, 7: 750}
FULL_STACK = (2,) * 6 + (3,) * 4 + (4,) * 3 + (5,) * 2 + (6, 7)
TRAIN_PHASES = {2: "yellow", 3: "green", 4: "green", 5: "purple", 6: "purple", 7: "grey"}
RUSTS = {4: 2, 6: 3, 7: 4}
"""The train that the first of each kind rusts."""
TRAIN_LIMITS = {2: (2, 4), 4: (2, 3), 5: (1, 2)}
"""For a Minor and a Major, from the first of each kind on."""
CANYON_TRAIN, PERMANENT, ENDLESS = 4, 5, 7
INFINITE = 99
"""An ∞-train, which is the last card bought another way. It is a number so that it sorts above the rest."""
INFINITE_PRICE, TRADE_IN_PRICE = 1000, 800

MAX_CASH, MAX_VALUE, MAX_RUN, MAX_TRAINS = 1_000_000, 1000, 10_000, 10
"""Not rules: the most that we accept as a sum of money, a stop's revenue, a run, and one company's trains."""


class Round(StrEnum):
    """In the order of a cycle."""

    STOCK = "SR"
    OR1 = "OR1"
    EXTRA_MERGER = "extra MR"
    OR2 = "OR2"
    OR3 = "OR3"
    MERGER = "MR"

    @property
    def is_operating(self) -> bool:
        return self in (Round.OR1, Round.OR2, Round.OR3)

    @property
    def is_merger(self) -> bool:
        return self in (Round.MERGER, Round.EXTRA_MERGER)
