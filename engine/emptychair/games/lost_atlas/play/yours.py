"""Your moves, as far as the Conglomerate or the ledger needs to know of them."""

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Option, Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import map_edits, rules
from emptychair.games.lost_atlas.board import CONGLOMERATE, Cell
from emptychair.games.lost_atlas.hexes import Hex, hex_name, parse_hex
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.money import (
    LOWEST_START,
    PRICES,
    TOP_START,
    known_price,
    latest_arrival,
    move_company_price,
    move_price,
    on_track,
    payout_steps,
    price_after_payout,
    price_of,
    receive,
    sharing_price,
    with_counted_treasury,
)
from emptychair.games.lost_atlas.network import abilities, network_of
from emptychair.games.lost_atlas.on_map import with_home_hubs
from emptychair.games.lost_atlas.places import where
from emptychair.games.lost_atlas.play.flow import its_stock_turn, must_be, with_acted
from emptychair.games.lost_atlas.position import Company, Position
from emptychair.games.lost_atlas.rounds import POOL_LIMIT
from emptychair.games.lost_atlas.setup import minors_in_game
from emptychair.games.lost_atlas.stock import you_may_sell
from emptychair.games.lost_atlas.tiles import COLOURS, Tile, first_tiles, upgrades_of
from emptychair.games.lost_atlas.trains import ENDLESS, take_train

LOWEST_BID, BID_STEP = 120, 5


def _cash(position: Position, change: int) -> Position:
    cash = position.you.cash
    if cash is not None and cash + change < 0:
        raise IllegalError(
            f"That costs {-change}, and the ledger gives you {cash}. The menu can correct that."
        )
    return position._replace(you=position.you._replace(cash=None if cash is None else cash + change))


def unlaunched(position: Position) -> list[str]:
    on_map = [cell.home for _, cell in position.map if cell.home]
    return sorted({*minors_in_game(position), *on_map} - position.launched)


def _homes_on_offer(position: Position, minor: str) -> list[Hex]:
    """For a Minor that chooses its home."""
    return [
        at
        for at, cell in position.map
        if cell.is_basic_city and not cell.home and position.open_slots(at, 0, minor)
    ]


def launchable(position: Position) -> list[str]:
    if position.you.cash is not None and position.you.cash < LOWEST_BID:
        return []
    board = position.map
    return [
        it for it in unlaunched(position) if not board or board.homes(it) or _homes_on_offer(position, it)
    ]


def _opening_price(turn: Turn, position: Position, minor: str) -> tuple[int, int]:
    """The price, and the bid if the ledger needs it."""
    top = TOP_START[position.phase]
    prices = [price for price in PRICES if LOWEST_START <= price <= top]
    if position.you.cash is None:
        return turn.ask(
            "price", f"At what price does {minor} start?", None, prices, lambda it: Option(str(it), str(it))
        ), 0
    bids = range(LOWEST_BID, position.you.cash + 1, BID_STEP)
    text = f"What do you bid for {minor}? Bids go up in fives."
    bid = turn.ask_number("bid", text, None, bids, [2 * price for price in prices if 2 * price in bids])
    return min(top, on_track(bid // 2)), bid


def _choose_home(turn: Turn, position: Position, minor: str) -> Position:
    from emptychair.games.lost_atlas.views.close_ups import detail
    from emptychair.games.lost_atlas.views.map import ring

    def option(at: Hex) -> Option:
        return Option(hex_name(at), where(position, at), lambda: detail(position, [at], ring(position, at)))

    cities = _homes_on_offer(position, minor)
    return position.with_hex(
        turn.ask("home", f"Where is the home of {minor}?", None, cities, option), home=minor
    )


def launch(turn: Turn, position: Position, minor: str, direct: bool) -> Position:
    must_be(position, "round", during="SR")
    if minor not in launchable(position):
        raise IllegalError(f"You cannot launch {minor} now.")
    price, bid = _opening_price(turn, position, minor)
    if position.map and not position.map.homes(minor):
        position = _choose_home(turn, position, minor)
    turn.marks["label"] = f"You launched {minor} at {price}"
    company = Company(
        minor, price, latest_arrival(position), direct=direct, operated=False, launched=position.cycle
    )
    columns = tuple(tuple(name for name in column if name != minor) for column in position.columns)
    position = _cash(position, -bid)._replace(company=(*position.company, company), columns=columns)
    for at in position.map.homes(minor):
        if len(position.map[at].hubs) < position.map[at].slots():
            position = position.with_hex(at, hubs=(*position.map[at].hubs, minor))
    return its_stock_turn(turn, position)


def your_holding(position: Position, name: str) -> int:
    return (
        position.you.conglomerate_shares if name == CONGLOMERATE else position.find_company(name).your_shares
    )


def may_buy(position: Position, name: str, *, pool: bool) -> bool:
    price, cash = price_of(position, name), position.you.cash
    if price == 0 or (cash is not None and (price or 0) > cash):
        return False
    if name == CONGLOMERATE:
        return pool and bool(position.pool_shares) and not position.you.sold_conglomerate
    company, most = position.find_company(name), 8 if position.powers.buys_own_shares else 6
    on_offer = company.pool_shares if pool else company.treasury_shares
    return (
        bool(on_offer)
        and not company.you_sold
        and (company.your_shares + 1) * 10 <= most * company.all_shares
    )


def may_sell(position: Position, name: str) -> int:
    if name != CONGLOMERATE:
        return you_may_sell(position.find_company(name))
    return (
        0 if position.cycle == 1 else min(position.you.conglomerate_shares, POOL_LIMIT - position.pool_shares)
    )


def trade(turn: Turn, position: Position, name: str, shares: int, pool: bool) -> Position:
    """Buy one share, or sell some: `shares` is then negative."""
    must_be(position, "round", during="SR")
    if not (may_buy(position, name, pool=pool) if shares > 0 else -shares <= may_sell(position, name)):
        raise IllegalError("The stock rules do not allow that.")
    turn.marks["label"] = (
        f"You {'bought' if shares > 0 else 'sold'} {counted(abs(shares), 'share')} of {name}"
    )
    held, sold = your_holding(position, name) + shares, shares < 0
    if name == CONGLOMERATE:
        position = _cash(position, -shares * position.conglomerate.price)
        position = position._replace(
            you=position.you._replace(conglomerate_shares=held, sold_conglomerate=sold)
        )
        return its_stock_turn(turn, move_price(position, -sold))
    position, price = known_price(turn, position, name)
    in_pool = position.find_company(name).pool_shares - shares * pool
    position = _cash(position, -shares * price).with_company(
        name, your_shares=held, pool_shares=in_pool, you_sold=sold
    )
    return its_stock_turn(turn, move_company_price(position, name, -sold))


def your_tiles(position: Position, at: Hex) -> list[Tile]:
    """The tiles that one of your companies could lay on a hex now."""
    position = with_home_hubs(position)
    board, cell = position.map, position.map[at]
    if cell.track:
        tiles = [
            it for it in upgrades_of(cell.track) if COLOURS.index(it.colour) <= COLOURS.index(position.phase)
        ]
    else:
        tiles = list(dict.fromkeys(first_tiles(cell.symbol).values())) if cell.symbol else []
    legal: set[Tile] = set()
    for company in position.your_companies:
        bridges, entries = (
            bool(powers_of(abilities(position, company)).bridges),
            network_of(position, company).entries,
        )
        sides = [side for side in range(6) if at * 8 + side in entries]
        usable = (
            tile for tile in tiles if cell.has_hub(company) or any(side in tile.onward for side in sides)
        )
        if bridges or cell.terrain != "water":
            legal |= {
                tile for tile in usable if board.left(tile.kind) and board.fits(at, tile, bridges=bridges)
            }
    return [tile for tile in tiles if tile in legal]


def lay_tile(turn: Turn, position: Position, name: str, text: str) -> Position:
    must_be(position, "round", "earnings")
    turn.marks["aside"] = True
    turn.marks["label"] = f"Your tile on {where(position, parse_hex(name))}"
    return map_edits.tile(position, name, text)


def place_hub(turn: Turn, position: Position, name: str, stop: int, company: str) -> Position:
    must_be(position, "round", "earnings")
    if not position.open_slots(parse_hex(name), stop, company):
        raise IllegalError(f"{company} cannot place a hub there.")
    turn.marks["aside"] = True
    turn.marks["label"] = f"{company} placed a hub on {where(position, parse_hex(name))}"
    return map_edits.hub(position, name, stop, company)


def buy_train(turn: Turn, position: Position, train: int) -> Position:
    must_be(position, "round", during="OR")
    if position.train_stack and position.train_stack[0] != train:
        raise IllegalError(f"The top train is a {position.train_stack[0]}.")
    turn.marks["aside"] = True
    left = (position.train_stack or ()).count(train) - 1
    turn.marks["label"] = f"You bought a {train}-train" + (
        f", which leaves {left}" if train != ENDLESS else ""
    )
    return take_train(turn, position, train)


def pay_dividend(turn: Turn, position: Position, name: str) -> Position:
    must_be(position, "round", during="OR")
    position, price = known_price(turn, with_counted_treasury(turn, position), name)
    text = f"How much does {name} pay out in all? 0 if it withholds."
    total = turn.ask_number("payout", text, None, range(10_001), range(0, 201, 10))
    company = position.find_company(name)
    yours, its = (
        total * held // company.all_shares for held in (company.your_shares, company.conglomerate_shares)
    )
    steps = payout_steps(total, price, triple=bool(position.powers.triple_jump))
    position = price_after_payout(receive(_cash(position, yours), its), name, steps)
    turn.marks["label"] = f"{name} paid {total}"
    marker = f"{name} is now at {position.find_company(name).price}."
    if not steps and sharing_price(position, name):
        marker = f"{name} stays at {price}, with its marker under the others there."
    turn.do(f"You get {yours} and the Conglomerate {its}. {marker}", "", rules.PAYOUT)
    return with_acted(position.with_company(name, operated=True), name)


def merge(turn: Turn, position: Position, first: str, second: str) -> Position:
    must_be(position, "round", during="MR")
    pair = [company for company in position.company if company.name in (first, second)]
    if len(pair) != 2 or any(company.all_shares == 10 for company in pair):
        raise IllegalError("A merger takes two of your Minors.")
    name, (one, other) = f"{first} + {second}", pair
    turn.marks["label"] = f"You merged {first} and {second}"
    major = Company(
        name,
        None if one.price is None or other.price is None else on_track((one.price + other.price) // 2),
        latest_arrival(position),
        one.conglomerate_shares + other.conglomerate_shares,
        one.your_shares + other.your_shares,
        one.pool_shares + other.pool_shares,
        minors=(first, second),
        launched=min(one.launched or 1, other.launched or 1),
    )
    cells: dict[Hex, Cell | None] = {}
    for at in {*position.map.hubs_of(first), *position.map.hubs_of(second)}:
        cell = position.map[at]
        hubs, far_hubs = (
            dict.fromkeys(name if it in (first, second) else it for it in cell.hubs_in(stop))
            for stop in (0, 1)
        )
        cells[at] = cell._replace(hubs=tuple(hubs), far_hubs=tuple(it for it in far_hubs if it not in hubs))
    rest = (company for company in position.company if company not in pair)
    return map_edits.with_cells(position._replace(company=(*rest, major)), cells)
