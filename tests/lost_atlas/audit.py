"""What must be true after each of the Conglomerate's turns, worked out afresh from the rules."""

from collections import Counter

from emptychair.core.formats import parse_toml, write_toml
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.hexes import column_and_row
from tests.lost_atlas.plain_table import BOT, NEXT_COLOUR, Table

TRAIN_PRICES = {None: 0, 2: 100, 3: 200, 4: 300, 5: 450, 6: 550, 7: 750}
PHASES = {None: "yellow", 2: "yellow", 3: "green", 4: "green", 5: "purple", 6: "purple", 7: "grey"}
TOP_STARTING_PRICE = {"yellow": 90, "green": 110, "purple": 135, "grey": 135}


def _faces_old_side(old, new, at, leg):
    """An upgrade may have added a leg there first, so the side must be empty both before and after."""
    return old.faces_empty_side(at, leg) and new.faces_empty_side(at, leg)


def tiles_are_legal(before, after, resolve):
    old, new = Table.of(before), Table.of(after)
    assert min(new.supply.values()) >= 0
    for at, space in new.spaces.items():
        was, now = old.spaces[at].track, space.track
        if now == was or space.terrain == "landmark":
            continue
        if was:
            assert now.keeps(was)
            assert now.colour == NEXT_COLOUR[was.colour] or (now.on, now.colour) == ("port", "purple")
        else:
            assert (now.on, now.colour) == (space.takes, "bridge" if space.terrain == "water" else "yellow")
            assert now.on != "water" or new.has("Bridging") or resolve == "setup"
            assert any(it == at for it, _ in new.network.sides) or space.holds(BOT)
            assert resolve == "setup" or not any(_faces_old_side(old, new, at, leg) for leg in now.legs)
        assert all(new.may_point(at, leg, now.colour) for leg in now.legs - (was.legs if was else set()))


def hubs_are_conserved(before, after):
    old, new, minors = Table.of(before), Table.of(after), after.conglomerate.minors
    assert len(new.hubs()) + len(after.hubs_left) == 4 + ("Twin Cities" in minors[:2]) + (
        "Expansive" in minors
    )
    for at, space in new.spaces.items():
        hubs = [*space.hubs[0], *space.hubs[1]]
        assert len(hubs) == len(set(hubs))
        assert all(len(it) <= space.slots(stop) for stop, it in enumerate(space.hubs) if it)
        assert set(hubs) - {BOT} <= {*sum(old.spaces[at].hubs, ())} <= set(hubs)
    suburbs = [sum(cell.suburb for _, cell in it.map) for it in (before, after)]
    assert suburbs[0] <= suburbs[1] <= (2 if "Suburban" in minors else suburbs[0])


def cards_are_conserved(after):
    bot = after.conglomerate
    box = Counter(
        {(minor, president): 1 if president else 3 for minor in bot.minors for president in (True, False)}
    )
    assert Counter([*bot.deck, *bot.played]) == box
    assert bot.card is None


def shares_are_conserved(before, after):
    bot, pool = (
        after.conglomerate,
        10 - after.conglomerate.shares - after.under_charter - after.you.conglomerate_shares,
    )
    assert 0 <= pool == after.pool_shares
    assert 2 <= bot.shares <= 8
    assert after.you.conglomerate_shares == before.you.conglomerate_shares
    for was, now in zip(before.company, after.company, strict=True):
        assert now.your_shares == was.your_shares >= now.conglomerate_shares >= 0
        assert now.treasury_shares >= 0
        assert 0 <= now.pool_shares <= now.all_shares // 2


def trains_are_conserved(before, after):
    bought = before.train_stack[: len(before.train_stack) - len(after.train_stack)]
    assert before.train_stack == bought + after.train_stack
    assert after.conglomerate.train in (
        bought[-1] if bought else before.conglomerate.train,
        after.train_stack[-1],
    )
    assert after.phase == PHASES[after.best_train]


def _building(before, after, resolve):
    """What mountains and hubs cost it, and how many first tiles it laid."""
    old, new = Table.of(before), Table.of(after)
    laid = [it for at, it in new.spaces.items() if it.track and not old.spaces[at].track]
    hubs = sum(before.hubs_left) - sum(after.hubs_left) if resolve == "operating-round" else 0
    if resolve == "merger-round":
        # A hub on an absorbed home is free, and one on a Capital is not.
        added = [it for at, it in after.map if it.has_hub() and not before.map[at].has_hub()]
        hubs = sum(40 if it.extra_hub else 60 for it in added if it.terrain == "capital")
    return hubs + sum(it.mountain for it in laid) * (-20 if new.has("Tunneling") else 40), len(laid)


def _trading(before, after):
    spent = (after.conglomerate.shares - before.conglomerate.shares) * before.conglomerate.price
    for was, now in zip(before.company, after.company, strict=True):
        change = now.conglomerate_shares - was.conglomerate_shares
        assert not change or (change < 0) == (was.price > TOP_STARTING_PRICE[before.phase])
        spent += change * was.price
    return spent


def cash_is_conserved(before, after, resolve, earnings, bid):
    was, now = before.conglomerate, after.conglomerate
    spent, laid = _building(before, after, resolve)
    spent += TRAIN_PRICES[now.train] - TRAIN_PRICES[was.train]
    spent += _trading(before, after) if resolve == "stock-round" else 0
    spent += was.treasury // 10 if bid is not None and bid < was.treasury // 10 else 0
    issued = after.pool_shares - before.pool_shares if resolve == "operating-round" else 0
    assert issued in (0, 1)
    rural = range(0, 20 * laid + 1, 20) if before.event == "Rural Expansion" else [0]
    kept = {0, -(-earnings // 20) * 10} if before.event == "Unions Win!" else {0}
    yours = after.you.cash - before.you.cash if resolve != "setup" else 0
    gains = now.treasury - was.treasury + spent - issued * was.price, yours
    assert gains in {
        (it + (earnings - it) * now.shares // 10 - fee, (earnings - it) * after.you.conglomerate_shares // 10)
        for it in kept
        for fee in rural
    }
    assert now.treasury >= 0


def earnings_are_right(before, after, earnings):
    """For the base game: the best cities that its counts allow, those with its hub twice."""
    table, bot, values = Table.of(after), after.conglomerate, {}
    grown = before.conglomerate.deck[:1] == (("Suburban", True),)
    suburbs = {column_and_row(at): cell.suburb and table.has("Suburban") for at, cell in after.map}
    had_suburb = any(cell.suburb for _, cell in before.map)
    for at, stop in table.network.stops:
        space = table.spaces[at]
        if space.terrain == "destination":
            values[space.place] = [{"yellow": 30, "green": 40, "purple": 70, "grey": 100}[after.phase]]
            continue
        value = space.track.revenues[stop] + suburbs[at] * (20 if grown and had_suburb else 10)
        hub = BOT in space.hubs[stop] or (space.track.on == "port" and space.holds(BOT))
        counts = (
            [value] * 2 if hub else [0] if table.has("Overnight") and table.is_full(at, stop) else [value]
        )
        key = (at, stop) if space.track.on == "mine" else at
        values[key] = max(counts, values.get(key, []))
    best_first = sorted((value for counts in values.values() for value in counts), reverse=True)
    assert earnings == sum(best_first[: (bot.train or 0) * len(table.hubs())])


def _waiting_capitals(position):
    """Those that it is connected to and could put a hub on now."""
    table = Table.of(position)
    if not table.hubs_left or max(table.hubs_left) > table.treasury:
        return set()
    capitals = {at: table.spaces[at] for at in table.places() if table.spaces[at].terrain == "capital"}
    return {at for at, it in capitals.items() if not it.holds(BOT) and len(it.hubs[0]) < it.slots(0)}


def capital_hubs_come_first(before, after, resolve):
    merged = resolve == "merger-round" and after.phase != "yellow"
    if (merged or resolve == "operating-round") and (waiting := _waiting_capitals(before)):
        assert waiting.intersection(Table.of(after).hubs())
    assert not (merged and _waiting_capitals(after))


def survives_writing(position):
    assert GAME.position.read(parse_toml(write_toml(GAME.position.write(position))), ()) == position


def check(turn):
    resolve, before, after = turn.case.resolve, turn.case.position, turn.result.position
    earnings = turn.result.report.get("earnings", 0)
    tiles_are_legal(before, after, resolve)
    hubs_are_conserved(before, after)
    cards_are_conserved(after)
    shares_are_conserved(before, after)
    trains_are_conserved(before, after)
    bid = turn.case.answers.get("your bid")
    cash_is_conserved(before, after, resolve, earnings, bid and int(bid))
    if resolve == "operating-round" and not before.landmarks:
        earnings_are_right(before, after, earnings)
    capital_hubs_come_first(before, after, resolve)
