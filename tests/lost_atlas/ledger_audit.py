"""Follow a whole game in a second set of books, and compare them with the ledger after every move.

From the engine we take only decisions and revenues, and the Conglomerate's treasury after its own building,
which `audit` checks.
"""

from collections import Counter
from functools import lru_cache

from emptychair.games.lost_atlas.box.hexes import column_and_row, parse_hex
from emptychair.games.lost_atlas.game.flow import to_act
from emptychair.games.lost_atlas.game.moves import legal_moves
from emptychair.games.lost_atlas.state.position import Position
from tests.lost_atlas.plain_books import CARDS, FACE, INFINITE, PHASES, Books, Firm, rounded_down
from tests.lost_atlas.plain_table import BOT, NEXT_COLOUR, Table

LEADOFF, SHARES, TRACK, HUB, RUN, TRAINS = range(6)
TOP_START = {"yellow": 90, "green": 110, "purple": 135, "grey": 135}
COLOURS = list(TOP_START)
LISTED = ("trade", "move_share", "purchase", "trade_in", "buy_from", "force_purchase", "end_turn", "discard")
"""The kinds of move of which we list every legal one, so that a missing move is found too."""
CHANGE_THE_MAP = ("its_turn", "lay_tile", "place_hub", "place_suburb", "launch", "merge")


@lru_cache(maxsize=2)
def _spaces(board):
    return Table.of(Position(map=board)).spaces


def _changed(played):
    return {column_and_row(at) for at, cell in played.result.position.map if cell != played.before.map[at]}


class Audit(Books):
    """Each move has a method of its name, which asserts that it is legal and enters it."""

    def __init__(self, position):
        super().__init__(position.you.cash, position.conglomerate.price, position.conglomerate.treasury)
        self.cycle, self.round, self.event = 1, "SR", None if position.landmarks else ""
        self.landmarks, self.is_over, self.is_bankrupt = position.landmarks, False, False
        self.done, self.sold, self.selling = set(), set(), False
        self.begun, self.part, self.yellow, self.upgraded = None, LEADOFF, 0, False
        self.suburbs, self.played = set(), None

    # Whose turn it is, and what they may do

    def crowded(self):
        return [name for name, firm in self.mine.items() if self.room(firm) < 0]

    def operating(self):
        if self.is_over or not self.round.startswith("OR"):
            return None
        return self.begun or next((name for name in self.order() if name not in self.done), None)

    @property
    def firm(self):
        return self.mine[self.operating()]

    def reach(self, part):
        """Go on to a part of the turn. There is no way back, and no way to the trains but by running."""
        assert not self.crowded()
        assert self.part <= part
        assert (part == TRAINS) == (self.part == TRAINS)
        self.begun, self.part = self.operating(), part
        return self.firm

    def stock_moves(self):
        for name, firm in self.firms.items():
            most = 8 if self.event == "Tycoons Rejoice" and name != BOT else 6
            if name not in self.sold and 0 < firm.price <= self.cash and firm.yours < most * firm.size // 10:
                yield from [("trade", name, 1, True)] * bool(firm.pool)
                yield from [("trade", name, 1, False)] * bool(firm.unsold and name != BOT)
            if name != BOT or self.cycle > 1:
                yield from (("trade", name, -it, True) for it in range(1, self.may_sell(name) + 1))

    def company_moves(self):
        firm, offers = self.firm, self.for_sale()
        if self.part <= SHARES:
            yield from [("move_share", "issue")] * bool(firm.unsold and firm.pool_room)
            yield from [("move_share", "redeem")] * bool(firm.pool and firm.price <= firm.cash)
        leads_off = self.part == LEADOFF and firm.size == 5 and not firm.has_run
        if (leads_off or self.part == TRAINS) and self.room(firm):
            yield from (("purchase", *it) for it in offers if FACE[it[0]] <= firm.cash)
        if self.part < TRAINS:
            return
        if self.stack == [7] and firm.cash >= 800:
            yield from (("trade_in", it) for it in self.sound(firm) if it != INFINITE)
        for name, seller in self.mine.items():
            if seller is not firm and firm.cash and self.room(firm):
                yield from (("buy_from", it, name) for it in self.sound(seller))
        if firm.trains or "Manufacturing" in firm.minors:
            yield ("end_turn",)
        elif (cheapest := min(FACE[train] for train, _ in offers)) > firm.cash:
            yield from (("force_purchase", *it) for it in offers if FACE[it[0]] == cheapest)

    def listed_moves(self):
        if self.is_over or self.event is None:
            return set()
        if crowded := self.crowded():
            return {("discard", name, it) for name in crowded for it in self.sound(self.firms[name])}
        if self.round == "SR":
            return set(self.stock_moves())
        return set(self.company_moves()) if self.operating() in self.mine else set()

    # The Stock Round

    def said(self, *kinds):
        return [step.what for step in self.played.result.steps if step.what.kind in kinds]

    def its_stock_turn(self):
        bot, self.selling = self.firms[BOT], False
        deals = self.said("sell_shares", "buy_share", "buy_pool_share", "buy_own_shares")
        for deal in deals:
            name = deal.get("company") or BOT
            firm = self.firms[name]
            if deal.kind == "sell_shares":
                shares = min(firm.its, firm.pool_room)
                firm.its, firm.pool = firm.its - shares, firm.pool + shares
                bot.cash += shares * firm.price
                self.step(name, -1)
                continue
            for _ in range(deal.get("shares") or 1):
                firm.its += 1
                price = self.take_share(name, deal.kind != "buy_share")
                bot.cash -= price
        return bool(deals)

    def launch(self, minor, direct):
        before, bid, phase = self.played.before, int(self.played.answers["bid"]), PHASES[self.best]
        assert self.round == "SR"
        assert not self.selling
        assert not direct or (self.landmarks and self.best >= 5)
        assert 120 <= bid <= self.cash
        assert bid % 5 == 0
        assert minor not in [
            *before.conglomerate.minors,
            *(it for one in before.company for it in one.abilities),
        ]
        assert len(before.columns) != 2 or minor in [column[0] for column in before.columns if column]
        subsidy = bid // 2 if self.event == "Corporate Subsidies" and not direct else 0
        size, price = 10 if direct else 5, min(rounded_down(bid // 2), TOP_START[phase])
        firm = self.firms[minor] = Firm((minor,), size, price, bid + subsidy, unsold=size - 2)
        firm.hubs = 2 if minor == "Twin Cities" else 1
        firm.spares = [40] * (minor == "Expansive") + [60, 60] * direct
        self.cash -= bid
        self.its_stock_turn()

    def trade(self, name, shares, from_pool):
        if shares > 0:
            self.firms[name].yours += 1
            self.cash -= self.take_share(name, from_pool)
        else:
            self.sell(name, -shares)
            self.step(name, -1)
            self.sold.add(name)
            self.close_the_worthless()
        self.selling = shares < 0 and any(self.stock_moves())
        if not self.selling:
            self.its_stock_turn()

    # From round to round

    def reveal_event(self, event):
        assert self.event is None
        self.event, answers, bot = event, self.played.answers, self.firms[BOT]
        if event != "Train Auction Today":
            return
        bid, payer = int(answers["your bid"]), answers.get("Pullman payer")
        if bid < bot.cash // 10:
            bot.cash -= bot.cash // 10
        elif payer == "you":
            self.cash -= bid
        elif payer in self.mine:
            self.firms[payer].cash -= bid

    def its_share_issue(self):
        bot, bonanza = self.firms[BOT], self.event == "Stock Bonanza"
        if (bot.pool_room and (bot.unsold or bot.its > 2)) if bonanza else self.round == "OR1" and bot.unsold:
            if bot.unsold:
                bot.unsold -= 1
            else:
                bot.its -= 1
            bot.pool, bot.cash = bot.pool + 1, bot.cash + bot.price
            if not bonanza:
                self.step(BOT, -1)

    def go_on(self, _):
        assert not self.crowded()
        assert self.operating() is None
        if self.round == "SR":
            is_pass = not self.selling
            if self.its_stock_turn() or not is_pass:
                return
            for name in self.order():
                if name != BOT and not self.firms[name].unsold + self.firms[name].pool:
                    self.step(name, 1)
        green = self.best > 2
        held = {
            "extra MR": green and self.event == "Merger Mania",
            "OR3": self.event == "Overtime",
            "MR": green,
        }
        rounds = ["SR", "OR1", "extra MR", "OR2", "OR3", "MR"]
        later = [it for it in rounds[rounds.index(self.round) + 1 :] if held.get(it, True)]
        self.done, self.sold = set(), set()
        if later:
            self.round = later[0]
            if self.round.startswith("OR"):
                self.its_share_issue()
        elif self.cycle == 4:
            self.is_over = True
        else:
            self.cycle, self.round, self.event = self.cycle + 1, "SR", None if self.landmarks else ""

    def price_after(self, name, paid):
        most = 3 if self.event == "Record Gains" else 2
        self.step(name, min(paid // self.firms[name].price, most) if paid else -1)

    def its_turn(self):
        assert not self.crowded()
        assert BOT not in self.done
        bot, after = self.firms[BOT], self.played.result.position.conglomerate
        if self.round.endswith("MR"):
            for _ in after.minors[len(self.played.before.conglomerate.minors) :]:
                self.step(BOT, 1)
        else:
            assert self.operating() == BOT
            for _ in self.said("buy_train"):
                self.draw()
                self.boxed.update(bot.trains)
                bot.trains = [self.best]
                self.discard_where_there_is_no_choice()
            if "Rock Formation" in set(after.used) - set(self.played.before.conglomerate.used):
                self.step(BOT, 2)
            paid = sum(it.get("paid") for it in self.said("pay_out"))
            self.cash += paid * bot.yours // 10
            if bot.price:
                self.price_after(BOT, paid)
        bot.cash = after.treasury
        self.done.add(BOT)

    def count_fortunes(self):
        assert self.is_over
        you = self.cash + sum(firm.yours * firm.price for firm in self.firms.values())
        rival = self.firms[BOT].cash + sum(firm.its * firm.price for firm in self.firms.values())
        won = not self.is_bankrupt and (you > rival or (you == rival and self.order()[0] != BOT))
        report = self.played.result.report
        assert (report["you"], report["conglomerate"]) == (you, rival)
        assert report["winner"] == ("you" if won else "conglomerate")

    # Track and tokens

    def table(self, position):
        companies = {name: firm.minors for name, firm in self.firms.items()}
        return Table(_spaces(position.map), companies, 0, (), None, kind_first=False)

    def traced(self, name):
        table = self.table(self.played.before)
        return table, table.trace(table.hubs(name), name)

    def pay_for_tile(self, on_mountain):
        firm = self.reach(TRACK)
        is_extra = self.yellow >= (("Agricultural" in firm.minors) if self.upgraded else 2)
        assert not is_extra or self.event == "Rural Expansion"
        firm.cash -= 20 * is_extra + 40 * on_mountain
        assert firm.cash >= 0
        firm.cash += 60 * (on_mountain and "Tunneling" in firm.minors)
        self.yellow += 1

    def lay_tile(self, hex_name, _):
        name, at = self.operating(), column_and_row(parse_hex(hex_name))
        (table, reach), after = self.traced(name), self.table(self.played.result.position)
        space, new = table.spaces[at], after.spaces[at].track
        old = space.track
        if old:
            self.reach(TRACK)
            assert (self.upgraded, self.yellow) == (False, 0)
            assert (new.on, new.colour) == (old.on, NEXT_COLOUR[old.colour])
            assert COLOURS.index(new.colour) <= COLOURS.index(PHASES[self.best])
            assert new.keeps(old)
            self.upgraded = True
        else:
            assert (new.on, new.colour) == (space.takes, "bridge" if space.terrain == "water" else "yellow")
            assert new.on != "water" or "Bridging" in self.firm.minors
            self.pay_for_tile(space.mountain)
        added = [line for line in new.lines if new.slots or not old or line not in old.lines]
        assert space.holds(name) or any((at, side) in reach.sides for line in added for side in line)
        assert all(
            table.may_point(at, leg, new.colour, name) for leg in new.legs - (old.legs if old else set())
        )
        assert min(after.supply.values()) >= 0
        assert _changed(self.played) == {at}
        assert after.spaces[at].hubs == space.hubs

    def pay_for_hub(self):
        firm = self.reach(HUB)
        firm.spares.sort()
        firm.cash, firm.hubs, self.part = firm.cash - firm.spares.pop(0), firm.hubs + 1, RUN

    def place_hub(self, hex_name, stop, name):
        at, (table, reach) = column_and_row(parse_hex(hex_name)), self.traced(name)
        space, before = table.spaces[at], self.played.before
        taken = [*before.conglomerate.minors, *(it for one in before.company for it in one.abilities)]
        is_reserved = bool(space.home) and space.home not in taken and not stop
        assert name == self.operating()
        assert (at, stop) in reach.stops
        assert not space.holds(name)
        assert len(space.hubs[stop]) + is_reserved < space.slots(stop)
        assert _changed(self.played) == {at}
        self.pay_for_hub()

    def suburb_sites(self, position):
        if "Suburban" not in self.firm.minors or len(self.suburbs) == 2:
            return set()
        table, name = self.table(position), self.operating()
        cities = {at: table.spaces[at] for at, _ in table.trace(table.hubs(name), name).stops}
        return {
            at
            for at, it in cities.items()
            if it.track.kind is not None and it.track.on == "city" and not it.holds(name)
        } - self.suburbs

    def place_suburb(self, hex_name):
        at = column_and_row(parse_hex(hex_name))
        assert at in self.suburb_sites(self.played.before)
        assert _changed(self.played) == {at}
        self.suburbs.add(at)

    def merge(self, first, second):
        assert self.round.endswith("MR")
        shared = 0
        if self.played.before.map:
            (table, near), (_, far) = self.traced(first), self.traced(second)
            ends = [(second, near), (first, far)]
            assert any(it in table.spaces[at].hubs[stop] for it, reach in ends for at, stop in reach.stops)
            shared = len({*table.hubs(first)} & {*table.hubs(second)})
        one, other = self.firms.pop(first), self.firms.pop(second)
        assert one.size == other.size == 5
        pooled = ("cash", "yours", "its", "pool", "unsold", "trains", "hubs", "spares", "minors")
        major = self.firms[f"{first} + {second}"] = Firm(
            size=10,
            price=rounded_down((one.price + other.price) // 2),
            has_run=True,
            **{it: getattr(one, it) + getattr(other, it) for it in pooled},
        )
        major.hubs, major.spares = major.hubs - shared, [*major.spares, *[0] * shared, 60, 60]
        self.discard_where_there_is_no_choice()

    # Shares, payouts and trains

    def move_share(self, way):
        firm, count = self.reach(SHARES), 1 if way == "issue" else -1
        firm.pool, firm.unsold, firm.cash = (
            firm.pool + count,
            firm.unsold - count,
            firm.cash + count * firm.price,
        )
        self.part = TRACK
        if way == "issue" and self.event != "Stock Bonanza":
            self.step(self.operating(), -1)

    def pay_out(self, way, revenue):
        firm = self.reach(RUN)
        assert way != "half" or self.event == "Unions Win!"
        kept = {"pay": 0, "withhold": revenue, "half": (revenue + 19) // 20 * 10}[way]
        each = (revenue - kept) // firm.size
        firm.cash += kept + each * firm.unsold
        self.cash += each * firm.yours
        self.firms[BOT].cash += each * firm.its
        self.price_after(self.operating(), revenue - kept)
        self.retire(firm)
        self.part, firm.has_run = TRAINS, True

    def pay_dividend(self, name):
        assert name == self.operating()
        self.pay_out(self.played.answers.get("way to pay", "withhold"), int(self.played.answers["payout"]))

    def purchase(self, train, source):
        firm = self.firm
        self.begun, self.part = self.operating(), max(self.part, SHARES)
        firm.cash -= FACE[train]
        self.deliver(firm, train, source)

    def trade_in(self, train):
        self.firm.cash -= 800
        self.give_up(self.firm, train)
        self.deliver(self.firm, INFINITE, "stack")

    def buy_from(self, train, name):
        firm, seller, price = self.firm, self.firms[name], int(self.played.answers["train price"])
        assert price >= 1
        firm.cash, seller.cash = firm.cash - price, seller.cash + price
        seller.trains.remove(train)
        firm.trains.append(train)

    def force_purchase(self, train, source):
        firm, sold = self.firm, [it.get("company") for it in self.said("you_sell_share")]
        needed = FACE[train] - firm.cash
        if needed > self.cash + sum(self.may_sell(name) * it.price for name, it in self.firms.items()):
            self.is_over = self.is_bankrupt = True
            return
        for name in sold:
            assert self.cash < needed
            assert self.may_sell(name) > 0
            self.sell(name, 1)
        for name in self.order():
            if name in sold:
                self.step(name, -1)
        self.cash, firm.cash = self.cash - needed, 0
        self.deliver(firm, train, source)

    def discard(self, name, train):
        self.give_up(self.firms[name], train)
        self.discard_where_there_is_no_choice()

    def end_turn(self):
        self.done.add(self.begun)
        self.begun, self.part, self.yellow, self.upgraded = None, LEADOFF, 0, False

    # The comparison

    def enter(self, played):
        (kind, *arguments), after, self.played = played.move, played.result.position, played
        closed = len(self.closed)
        getattr(self, kind)(*arguments)
        self.close_the_worthless()
        is_idle = self.listed_moves() == {("end_turn",)} and not self.suburb_sites(after)
        if self.begun in self.closed or is_idle:
            self.end_turn()
        assert kind in CHANGE_THE_MAP or len(self.closed) > closed or after.map == played.before.map
        self.compare_money(after)
        self.compare_trains(after)
        self.compare_turn(after)
        if after.map != played.before.map:
            self.compare_tokens(after)

    def compare_money(self, position):
        bot, firm = position.conglomerate, self.firms[BOT]
        assert position.you.cash == self.cash >= 0
        assert position.you.bankrupt == self.is_bankrupt
        assert (bot.treasury, bot.price, bot.at_least) == (firm.cash, firm.price, False)
        assert (bot.shares, position.you.conglomerate_shares) == (firm.its, firm.yours)
        assert (position.pool_shares, position.under_charter) == (firm.pool, firm.unsold)
        assert {it.name for it in position.company} == {*self.mine, *self.closed}
        for it in position.company:
            shares = it.your_shares, it.conglomerate_shares, it.pool_shares
            if it.name in self.closed:
                assert (it.price, it.treasury, it.trains, *shares) == (0, 0, (), 0, 0, 0)
                continue
            firm = self.firms[it.name]
            assert (it.price, it.treasury) == (firm.price, firm.cash)
            assert (*shares, it.treasury_shares) == (firm.yours, firm.its, firm.pool, firm.unsold)
            assert min(firm.cash, firm.its, firm.pool, firm.unsold, firm.pool_room) >= 0
            assert firm.yours >= max(2, firm.its)
            assert list(it.trains) == sorted(firm.trains)
            assert it.hubs_left is None or sorted(it.hubs_left) == sorted(firm.spares)

    def compare_trains(self, position):
        assert (list(position.train_stack), list(position.pool_trains)) == (self.stack, sorted(self.pool))
        assert position.phase == PHASES[self.best]
        held = [position.conglomerate.train, *(train for it in position.company for train in it.trains)]
        cards = Counter([*position.train_stack, *position.pool_trains, *held]) + self.boxed
        assert {train: cards[train] for train in CARDS} == CARDS

    def compare_turn(self, position):
        markers = [(position.conglomerate, BOT), *((it, it.name) for it in position.company if it.price)]
        assert [
            name for _, name in sorted(markers, key=lambda it: (-it[0].price, it[0].arrived))
        ] == self.order()
        assert (position.cycle, position.round, position.progress.selling) == (
            self.cycle,
            self.round,
            self.selling,
        )
        offered, legal = {it for kind in LISTED for it in legal_moves(position, kind)}, self.listed_moves()
        if crowded := self.crowded():
            # Several companies may be over the limit, and the rules do not say which discards first.
            assert to_act(position) in crowded
            legal = {it for it in legal if it[1] == to_act(position)}
        elif self.operating():
            assert to_act(position) == self.operating()
        assert offered == legal

    def compare_tokens(self, position):
        cells = [position.map[at] for at in position.map.stops]
        hubs = Counter(hub for cell in cells for hub in {*cell.hubs, *cell.far_hubs} if hub != BOT)
        assert hubs == {name: firm.hubs for name, firm in self.mine.items()}
        assert sum(len(cell.hubs + cell.far_hubs) - cell.has_hub() for cell in cells) == hubs.total()
        assert all(len(cell.hubs_in(stop)) <= cell.slots(stop) for cell in cells for stop in (0, 1))
        if "Suburban" not in position.conglomerate.minors:
            assert {
                column_and_row(at) for at in position.map.stops if position.map[at].suburb
            } == self.suburbs


def check(moves):
    """Audit a game whose first move is its setup."""
    audit = Audit(moves[1].before)
    for number, played in enumerate(moves[1:], 1):
        try:
            audit.enter(played)
        except Exception as error:
            error.add_note(f"At move {number}, {played.move}.")
            raise
