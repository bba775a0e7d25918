"""A second set of books: shares, money and trains, restated as plainly as can be with no engine code."""

from collections import Counter
from dataclasses import dataclass, field

from tests.lost_atlas.plain_table import BOT

TRACK = [*range(0, 121, 10), 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450, 500]
INFINITE = 99
FACE = {2: 100, 3: 200, 4: 300, 5: 450, 6: 550, 7: 750, INFINITE: 1000}
CARDS = {2: 6, 3: 4, 4: 3, 5: 2, 6: 1}
RUSTED_BY = {2: 4, 3: 6, 4: 7}
PHASES = {2: "yellow", 3: "green", 4: "green", 5: "purple", 6: "purple", 7: "grey"}
MINOR_LIMITS = {2: 2, 3: 2, 4: 2, 5: 1, 6: 1, 7: 1}
MAJOR_LIMITS = {2: 4, 3: 4, 4: 3, 5: 2, 6: 2, 7: 2}


def rounded_down(amount):
    return max(price for price in TRACK if price <= amount)


@dataclass
class Firm:
    """`yours`, `its`, `pool` and `unsold` are shares. `hubs` are on the map, and `spares` are costs."""

    minors: tuple
    size: int
    price: int
    cash: int
    yours: int = 2
    its: int = 0
    pool: int = 0
    unsold: int = 0
    trains: list = field(default_factory=list)
    hubs: int = 0
    spares: list = field(default_factory=list)
    has_run: bool = False

    @property
    def pool_room(self):
        return self.size // 2 - self.pool


class Books:
    """`firms` is in the order in which the markers came to their prices. `boxed` has trains out of play."""

    def __init__(self, cash, bot_price, bot_cash):
        self.cash = cash
        self.firms = {BOT: Firm((), 10, bot_price, bot_cash, yours=0, its=6, pool=1, unsold=3, has_run=True)}
        self.closed, self.pool, self.boxed = [], [], Counter()
        self.stack = [train for train, cards in CARDS.items() for _ in range(cards)] + [7]
        self.best = 2

    @property
    def mine(self):
        return {name: firm for name, firm in self.firms.items() if name != BOT}

    def order(self):
        return sorted(self.firms, key=lambda name: -self.firms[name].price)

    def put_marker(self, name, price):
        self.firms[name] = self.firms.pop(name)
        self.firms[name].price = price

    def step(self, name, steps):
        was = self.firms[name].price
        price = TRACK[min(max(TRACK.index(was) + steps, 0), len(TRACK) - 1)]
        if was and (price != was or not steps):
            self.put_marker(name, price)

    def close_the_worthless(self):
        for name, firm in self.mine.items():
            if not firm.price:
                for train in list(firm.trains):
                    self.give_up(firm, train)
                del self.firms[name]
                self.closed.append(name)

    def may_sell(self, name):
        """You stay president of your own companies, and a Minor must have operated."""
        firm = self.firms[name]
        kept = 0 if name == BOT else max(2, firm.its)
        return min(firm.yours - kept, firm.pool_room) if firm.has_run or firm.size == 10 else 0

    def sell(self, name, shares):
        firm = self.firms[name]
        firm.yours, firm.pool = firm.yours - shares, firm.pool + shares
        self.cash += shares * firm.price

    def take_share(self, name, from_pool):
        """Hand over one share, and give its price. Only a share from its treasury pays the company."""
        firm = self.firms[name]
        if from_pool:
            firm.pool -= 1
        else:
            firm.unsold, firm.cash = firm.unsold - 1, firm.cash + firm.price
        return firm.price

    def has_rusted(self, train):
        return self.best >= RUSTED_BY.get(train, 100)

    def sound(self, firm):
        return [train for train in firm.trains if not self.has_rusted(train)]

    def room(self, firm):
        limit = (MAJOR_LIMITS if firm.size == 10 else MINOR_LIMITS)[self.best] + ("Spacious" in firm.minors)
        return limit - len(self.sound(firm))

    def for_sale(self):
        top = [7, INFINITE] if self.stack[0] == 7 else self.stack[:1]
        return {(train, "stack") for train in top} | {(train, "pool") for train in self.pool}

    def give_up(self, firm, train):
        firm.trains.remove(train)
        self.pool.append(train)
        self._box_rusted(self.pool)

    def _box_rusted(self, trains):
        self.boxed.update(train for train in trains if self.has_rusted(train))
        trains[:] = [train for train in trains if not self.has_rusted(train)]

    def retire(self, firm):
        self._box_rusted(firm.trains)

    def draw(self):
        """Take the top card off the stack, and rust what it rusts."""
        self.best = self.stack[0] if self.stack == [7] else self.stack.pop(0)
        self._box_rusted(self.pool)
        for firm in self.mine.values():
            if "Resourceful" not in firm.minors:
                self.retire(firm)

    def discard_where_there_is_no_choice(self):
        for firm in self.mine.values():
            while self.room(firm) < 0 and len(set(self.sound(firm))) == 1:
                self.give_up(firm, self.sound(firm)[0])

    def deliver(self, firm, train, source):
        if source == "pool":
            self.pool.remove(train)
        else:
            self.draw()
        firm.trains.append(train)
        self.discard_where_there_is_no_choice()
