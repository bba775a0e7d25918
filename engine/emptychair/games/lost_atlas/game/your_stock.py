"""Your moves in a Stock Round and a Merger Round."""

from collections.abc import Iterator
from itertools import combinations

from emptychair.core.messages import message
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name
from emptychair.games.lost_atlas.box.numbers import (
    BID_STEP,
    HOLDING_LIMIT,
    HUB_COST,
    LOWEST_BID,
    LOWEST_START,
    PRESIDENT_SHARES,
    PRICES,
    SPARE_HUBS,
    TOP_START,
    TYCOON_LIMIT,
)
from emptychair.games.lost_atlas.game.flow import close_companies, its_stock_turn
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.money import Party, move_price, on_track, receive, transfer, with_price
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import spare_hubs, with_home_hubs, with_hubs_renamed
from emptychair.games.lost_atlas.turns.cash import known_price
from emptychair.games.lost_atlas.turns.stock import can_be_sold
from emptychair.games.lost_atlas.turns.trains import hold_to_limit


def _can_afford(position: Position, cost: int) -> bool:
    return position.you.cash is None or cost <= position.you.cash


def _homes_on_offer(position: Position, minor: str) -> list[Hex]:
    """List where a Minor that chooses its home may have it."""
    basic = (at for at in position.map.stops if position.map[at].is_basic_city)
    return [at for at in basic if position.open_slots(at, 0, minor)]


def keeps_to_columns(position: Position) -> bool:
    """Whether we know which Minors are at the open ends of the columns."""
    return bool(position.map) and len(position.columns) == 2 and not position.settings.any_minor


def launches(position: Position) -> Iterator[tuple[str, bool]]:
    """List each Minor that you may launch, with whether that is Direct-to-Major."""
    board, on_map = position.map, [cell.home for _, cell in position.map.claimed() if cell.home]
    may_be_direct = position.landmarks and position.phase in ("purple", "grey")
    if _can_afford(position, LOWEST_BID) and not position.progress.selling:
        minors = {*position.minors_in_game, *on_map} - position.launched
        if keeps_to_columns(position):
            # Only the first of each column is at its open end.
            minors -= {
                minor for column in position.columns for minor in [it for it in column if it in minors][1:]
            }
        for minor in sorted(minors):
            if not board or board.homes(minor) or _homes_on_offer(position, minor):
                yield from ((minor, direct) for direct in (False, True) if may_be_direct or not direct)


def _opening_price(turn: Turn, position: Position, minor: str) -> tuple[int, int]:
    """Ask for the price, or for the bid if the ledger needs it, and give both."""
    top = TOP_START[position.phase]
    prices = [price for price in PRICES if LOWEST_START <= price <= top]
    if position.you.cash is None:
        return turn.ask("price", message("ask_opening_price", minor=minor), None, prices), 0
    bids = range(LOWEST_BID, position.you.cash + 1, BID_STEP)
    likely = [2 * price for price in prices if 2 * price in bids]
    bid = turn.ask_number("bid", message("ask_bid", minor=minor), None, bids, likely)
    return min(top, on_track(bid // 2)), bid


def _choose_home(turn: Turn, position: Position, minor: str) -> Position:
    def option(at: Hex) -> Option:
        return Option(hex_name(at), message("hex_as", label=message("place", at=at), at=at))

    at = turn.ask("home", message("ask_home", minor=minor), None, _homes_on_offer(position, minor), option)
    cell = position.map[at]
    # A hex is named for one Minor only, so in another's home city its hub is all that shows.
    return position.with_hex(at, hubs=(*cell.hubs, minor)) if cell.home else position.with_hex(at, home=minor)


def launch(turn: Turn, position: Position, minor: str, direct: bool) -> Position:
    price, bid = _opening_price(turn, position, minor)
    if position.map and not position.map.homes(minor):
        position = _choose_home(turn, position, minor)
    company = Company(minor, direct=direct, operated=False, launched=position.cycle)
    ledger = position.settings.ledger
    company = company._replace(treasury=0 if ledger else None, trains=() if ledger or position.map else None)
    position = with_price(position._replace(company=(*position.company, company)), minor, price)
    position = transfer(position.without_in_columns(minor), bid, Party.YOU, minor)
    if ledger and position.powers.buys_two_shares and not direct:
        turn.do(message("subsidy", company=minor, cash=bid // 2), None, position.powers.buys_two_shares)
        position = receive(position, bid // 2, minor)
    for at in position.map.homes(minor):
        if len(position.map[at].hubs) < position.map[at].slots():
            position = position.with_hex(at, hubs=(*position.map[at].hubs, minor))
    return its_stock_turn(turn, position)


def shares_you_may_sell(company: Company) -> int:
    if company.name == CONGLOMERATE:
        return min(company.your_shares, company.pool_room)
    # You keep the president's certificate, and at least as many shares as the Conglomerate.
    spare = company.your_shares - max(PRESIDENT_SHARES, company.conglomerate_shares)
    return max(0, min(spare, company.pool_room)) if can_be_sold(company) else 0


def _may_buy(position: Position, company: Company) -> bool:
    is_tycoon = position.powers.buys_own_shares and company.name != CONGLOMERATE
    limit = TYCOON_LIMIT if is_tycoon else HOLDING_LIMIT
    has_room = (company.your_shares + 1) * 10 <= limit * company.all_shares
    return (
        has_room and not company.you_sold and company.price != 0 and _can_afford(position, company.price or 0)
    )


def trades(position: Position) -> Iterator[tuple[str, int, bool]]:
    """List each trade: the company, the shares bought or (below 0) sold, and whether with the bank pool."""
    for company in position.all_companies:
        if _may_buy(position, company):
            if company.treasury_shares and company.name != CONGLOMERATE:
                yield company.name, 1, False
            if company.pool_shares:
                yield company.name, 1, True
        if company.name != CONGLOMERATE or position.cycle > 1:
            yield from ((company.name, -it, True) for it in range(1, shares_you_may_sell(company) + 1))


def trade(turn: Turn, position: Position, name: str, shares: int, pool: bool) -> Position:
    """Buy a share, which ends your turn, or sell some, which ends it only if you can trade no more."""
    position, price = known_price(turn, position, name)
    company, is_sale = position.find_company(name), shares < 0
    position = transfer(position, shares * price, Party.YOU, Party.BANK if pool else name).with_company(
        name,
        your_shares=company.your_shares + shares,
        pool_shares=company.pool_shares - shares * pool,
        you_sold=is_sale,
    )
    if is_sale:
        position = close_companies(turn, move_price(position, -1, name))
        if any(trades(position)):
            return position.with_progress(selling=True)
    return its_stock_turn(turn, position)


def _reaches(position: Position, one: str, other: str) -> bool:
    board = position.map
    return any(other in board[at].hubs_in(stop) for at, stop in network_of(position, one).stops)


def mergers(position: Position) -> Iterator[tuple[str, str]]:
    """List the pairs of Minors of which one can trace to a hub of the other. With no map, you judge that."""
    position = with_home_hubs(position)
    for one, other in combinations([it.name for it in position.open_companies if not it.is_major], 2):
        if not position.map or _reaches(position, one, other) or _reaches(position, other, one):
            yield one, other


def _merged_hubs(position: Position, one: Company, other: Company) -> tuple[int, ...]:
    """List a new Major's spare hubs. Of two on one tile, one comes back, and is free to place."""
    shared = {*position.map.hubs_of(one.name)} & {*position.map.hubs_of(other.name)}
    unplaced = (*spare_hubs(position, one), *spare_hubs(position, other))
    return tuple(sorted([*[0] * len(shared), *unplaced, *[HUB_COST] * SPARE_HUBS]))


def merge(turn: Turn, position: Position, first: str, second: str) -> Position:
    name, one, other = f"{first} + {second}", position.find_company(first), position.find_company(second)
    major = Company(
        name,
        conglomerate_shares=one.conglomerate_shares + other.conglomerate_shares,
        your_shares=one.your_shares + other.your_shares,
        pool_shares=one.pool_shares + other.pool_shares,
        minors=(first, second),
        treasury=None if one.treasury is None or other.treasury is None else one.treasury + other.treasury,
        trains=None
        if one.trains is None or other.trains is None
        else tuple(sorted((*one.trains, *other.trains))),
        hubs_left=_merged_hubs(position, one, other) if position.settings.ledger else None,
        pullman=one.pullman or other.pullman,
        launched=min(one.launched or 1, other.launched or 1),
    )
    price = None if one.price is None or other.price is None else on_track((one.price + other.price) // 2)
    position = with_price(position._replace(company=(*position.company, major)), name, price)
    position = position._replace(company=tuple(it for it in position.company if it not in (one, other)))
    turn.do(message("merges", company=name, minors=major.minors, price=price), None)
    return hold_to_limit(turn, with_hubs_renamed(position, {first: name, second: name}))
