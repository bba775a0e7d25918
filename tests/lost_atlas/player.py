"""Your side of the table, played at random within the rules. Its revenues are rough: it runs no routes."""

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.money import (
    TOP_START,
    move_company_price,
    move_price,
    on_track,
    payout_steps,
)
from emptychair.games.lost_atlas.network import network_of
from emptychair.games.lost_atlas.position import Company
from emptychair.games.lost_atlas.stock import you_may_sell
from emptychair.games.lost_atlas.tiles import COLOURS, first_tiles, upgrades_of
from emptychair.games.lost_atlas.trains import TRAIN_PRICES, take_train

RUSTED_BY = {2: 4, 3: 6, 4: 7}
HUBS_OF_A_MINOR, HUB_COST = 2, 40


def with_cash(position, amount):
    return position._replace(you=position.you._replace(cash=position.you.cash + amount))


class Player:
    """Holds what a position does not: your companies' money and trains."""

    def __init__(self, random):
        self.random, self.cash, self.trains = random, {}, {}

    def stock_turn(self, position):
        moves = [self.launch, self.launch, self.buy, self.sell, self.trade_conglomerate]
        self.random.shuffle(moves)
        return next(filter(None, (move(position) for move in moves)), position)

    def launch(self, position):
        tops = [column[0] for column in position.columns if column]
        if not tops or position.you.cash < 120:
            return None
        name, board = self.random.choice(tops), position.map
        homes = board.homes(name)
        if not homes:
            free = [
                at
                for at, it in board
                if it.terrain == "city" and not it.home and position.open_slots(at, 0, name)
            ]
            if not free:
                return None
            homes = [self.random.choice(free)]
        for at in homes:
            if len(board[at].hubs) < board[at].slots():
                position = position.with_hex(at, home=name, hubs=(*board[at].hubs, name))
        bid = self.random.randrange(120, min(position.you.cash, 280) + 1, 5)
        price = min(on_track(bid // 2), TOP_START[position.phase])
        direct = position.landmarks and position.phase in COLOURS[2:] and self.random.random() < 0.5
        self.cash[name], self.trains[name] = bid, []
        return with_cash(position, -bid)._replace(
            company=(
                *position.company,
                Company(name, price, direct=direct, operated=False, launched=position.cycle),
            ),
            columns=tuple(tuple(it for it in column if it != name) for column in position.columns),
        )

    def buy(self, position):
        for it in position.company:
            room = (it.your_shares + 1) * 10 <= it.all_shares * 6
            if room and it.treasury_shares and not it.you_sold and 0 < it.price <= position.you.cash:
                self.cash[it.name] += it.price
                return with_cash(position, -it.price).with_company(it.name, your_shares=it.your_shares + 1)
        return None

    def sell(self, position):
        for it in position.company:
            if you_may_sell(it) and self.random.random() < 0.5:
                sold = {
                    "your_shares": it.your_shares - 1,
                    "pool_shares": it.pool_shares + 1,
                    "you_sold": True,
                }
                return move_company_price(
                    with_cash(position, it.price).with_company(it.name, **sold), it.name, -1
                )
        return None

    def trade_conglomerate(self, position):
        you, price = position.you, position.conglomerate.price
        if (
            position.cycle > 1
            and you.conglomerate_shares
            and position.pool_shares < 5
            and self.random.random() < 0.3
        ):
            you = you._replace(conglomerate_shares=you.conglomerate_shares - 1, sold_conglomerate=True)
            return move_price(with_cash(position._replace(you=you), price), -1)
        if (
            position.pool_shares
            and not you.sold_conglomerate
            and you.conglomerate_shares < 6
            and price <= you.cash
        ):
            you = you._replace(conglomerate_shares=you.conglomerate_shares + 1)
            return with_cash(position._replace(you=you), -price)
        return None

    def operate(self, position, name):
        if position.phase != "yellow" and self.random.random() < 0.5:
            position = self.upgrade(position, name)
        else:
            position = self.lay(self.lay(position, name), name)
        position = self.buy_train(self.pay_out(self.place_hub(position, name), name), name)
        return position.with_company(name, operated=True)

    def _fits(self, position, name, at, tile):
        bridges = "Bridging" in position.find_company(name).abilities
        board = position.map
        return (
            board.left(tile.kind)
            and (bridges or tile.on != "water")
            and board.fits(at, tile, bridges=bridges)
        )

    def lay(self, position, name):
        board = position.map
        bare = [(at, None) for at in board.hubs_of(name) if at not in board.tracks]
        ends = bare or [divmod(entry, 8) for entry in network_of(position, name).open_legs(board)]
        ways = [
            (at, tile)
            for at, side in ends
            if board[at].symbol and self.cash[name] >= 40 * board[at].is_mountain
            for (into, _), tile in first_tiles(board[at].symbol).items()
            if side in (None, into) and self._fits(position, name, at, tile)
        ]
        if not ways:
            return position
        at, tile = self.random.choice(ways)
        self.cash[name] -= 40 * board[at].is_mountain
        return position.with_hex(at, tile=tile)

    def upgrade(self, position, name):
        board = position.map
        reached = {*board.hubs_of(name), *(entry >> 3 for entry in network_of(position, name).entries)}
        ways = [
            (at, tile)
            for at in sorted(reached & board.tracks.keys())
            for tile in upgrades_of(board.tracks[at])
            if COLOURS.index(tile.colour) <= COLOURS.index(position.phase)
            and self._fits(position, name, at, tile)
        ]
        if not ways:
            return position
        at, tile = self.random.choice(ways)
        return position.with_hex(at, tile=tile)

    def place_hub(self, position, name):
        board = position.map
        slots = [it for it in network_of(position, name).stops if position.open_slots(*it, name)]
        most = HUBS_OF_A_MINOR * len(position.find_company(name).abilities)
        if not slots or len(board.hubs_of(name)) >= most or self.cash[name] < HUB_COST:
            return position
        at, stop = self.random.choice(slots)
        self.cash[name] -= HUB_COST
        return position.with_hex(at, **{"far_hubs" if stop else "hubs": (*board[at].hubs_in(stop), name)})

    def pay_out(self, position, name):
        company, board = position.find_company(name), position.map
        self.trains[name] = [
            it for it in self.trains[name] if RUSTED_BY.get(it, 9) > (position.best_train or 0)
        ]
        values = sorted(position.revenue(board[at], stop) for at, stop in network_of(position, name).stops)
        payout = sum(sum(values[-train:]) for train in self.trains[name]) if values[1:] else 0
        share = payout // company.all_shares
        self.cash[name] += share * company.treasury_shares
        position = position.with_bot(
            treasury=position.conglomerate.treasury + share * company.conglomerate_shares
        )
        return move_company_price(
            with_cash(position, share * company.your_shares), name, payout_steps(payout, company.price)
        )

    def buy_train(self, position, name):
        train, major = position.train_stack[0], position.find_company(name).all_shares == 10
        best = position.best_train or 0
        limit = (2 if major else 1) if best >= 5 else 2 if not major else 3 if best == 4 else 4
        if len(self.trains[name]) >= limit or self.cash[name] < TRAIN_PRICES[train]:
            return position
        self.cash[name] -= TRAIN_PRICES[train]
        self.trains[name].append(train)
        return take_train(Turn({}), position, train)

    def merge(self, position):
        """Two Minors whose networks meet."""
        board = position.map
        minors = [it for it in position.company if it.all_shares == 5 and it.price]
        places = {it.name: network_of(position, it.name).places(board) for it in minors}
        pairs = [
            (a, b) for a in minors for b in minors if a.name < b.name and places[a.name] & places[b.name]
        ]
        if not pairs or position.phase == "yellow":
            return position
        a, b = self.random.choice(pairs)
        name, old = f"{a.name} & {b.name}", (a.name, b.name)
        held = {key: getattr(a, key) + getattr(b, key) for key in Company._fields if key.endswith("_shares")}
        major = Company(
            name, on_track((a.price + b.price) // 2), major=True, minors=old, launched=position.cycle, **held
        )
        self.cash[name] = sum(map(self.cash.pop, old))
        self.trains[name] = sorted([*self.trains.pop(a.name), *self.trains.pop(b.name)])[-2:]
        for at in {*board.hubs_of(a.name), *board.hubs_of(b.name)}:
            near, far = (
                tuple(dict.fromkeys(name if it in old else it for it in board[at].hubs_in(stop)))
                for stop in (0, 1)
            )
            position = position.with_hex(
                at, hubs=near, far_hubs=tuple(it for it in far if it != name or it not in near)
            )
        return position._replace(company=(*(it for it in position.company if it not in (a, b)), major))
