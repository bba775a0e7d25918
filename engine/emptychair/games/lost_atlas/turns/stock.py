"""Stock Rounds: what it sells and buys, and what you may not do."""

from emptychair.core.messages import message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import TOP_START, TYCOON_LIMIT, TYCOON_PURCHASES
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.money import Party, move_price, pay, price_of, receive, transfer
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import can_pay, known_price


def can_be_sold(company: Company) -> bool:
    return company.operated or company.is_major


def _sell(turn: Turn, position: Position, name: str) -> Position:
    company, top = position.find_company(name), TOP_START[position.phase]
    shares = min(company.conglomerate_shares, company.pool_room) if can_be_sold(company) else 0
    if not shares and company.price is None:
        return position
    position, price = known_price(turn, position, name, message("sells_above", top=top))
    if price <= top:
        turn.note(
            message("keeps_holding", company=name, price=price, top=top), "not_above_top", rules.SELLING
        )
        return position
    if not shares:
        why = "pool_is_full" if can_be_sold(company) else "has_not_operated"
        turn.note(message("cannot_sell", company=name), why, rules.STOCK_LIMITS)
        return position
    held, pool = company.conglomerate_shares - shares, company.pool_shares + shares
    position = move_price(
        position.with_company(name, conglomerate_shares=held, pool_shares=pool, sold=True), -1, name
    )
    what = message(
        "sell_shares", company=name, shares=shares, cash=shares * price, price=price_of(position, name)
    )
    turn.do(what, message("above_top", price=price, top=top), rules.SELLING)
    turn.report["sold"] = (*turn.report.get("sold", ()), name)
    return receive(position, shares * price)


def _bar_to_buying(position: Position, company: Company) -> tuple[str, Rule] | None:
    """Give the reason why it buys no share of a company, with its rule, if there is one."""
    if company.sold:
        return "sold_this_round", rules.STOCK_LIMITS
    if not company.treasury_shares + company.pool_shares:
        return "no_share_on_offer", rules.STOCK_LIMITS
    if company.price == 0:
        return "company_closed", rules.STOCK_LIMITS
    return (
        ("would_sell_again", rules.STOCK_ORDER) if (company.price or 0) > TOP_START[position.phase] else None
    )


def _second_share(position: Position, name: str) -> Rule | None:
    """Give the rule by which it wants two shares of a company, if there is one."""
    company = position.find_company(name)
    if company.launched not in (None, position.cycle):
        return None
    return rules.DIRECT_TO_MAJOR if company.direct else position.powers.buys_two_shares


def _buy(turn: Turn, position: Position, name: str) -> Position:
    price, double = position.find_company(name).price or 0, _second_share(position, name)
    for second in (False, True) if double else (False,):
        company = position.find_company(name)
        if not company.treasury_shares + company.pool_shares:
            break
        if not can_pay(turn, position, price):
            why = message("share_too_dear", cost=price, treasury=position.conglomerate.treasury)
            turn.note(
                message("no_second_share" if second else "no_share", company=name), why, rules.CANNOT_PAY
            )
            break
        pool = bool(company.pool_shares) and (company.is_major or not company.treasury_shares)
        what = message(
            "buy_pool_share" if pool else "buy_share", company=name, cost=price, second=1 if second else None
        )
        if second:
            turn.do(what, "two_of_this_launch", double, rules.TWO_SHARES)
        else:
            turn.do(what, "buys_into_each", rules.BUYING)
        held = company.conglomerate_shares + 1
        position = position.with_company(
            name, conglomerate_shares=held, pool_shares=company.pool_shares - pool
        )
        position = transfer(position, price, CONGLOMERATE, Party.BANK if pool else name)
    return position


def _buy_all(turn: Turn, position: Position, wanted: list[str]) -> Position:
    left = list(wanted)
    while left:
        prices = {name: position.find_company(name).price for name in left}
        cheapest = Ranking(left, prefer(rules.STOCK_ORDER, prices.get)).best
        price, shares = (
            prices[cheapest[0]] or 0,
            sum(2 if _second_share(position, it) else 1 for it in cheapest),
        )
        # Equal prices are a tie only when the money covers some of them, and not all.
        tied = cheapest[1:] and can_pay(turn, position, price) and not can_pay(turn, position, shares * price)
        name = turn.fork(cheapest) if tied else cheapest[0]
        left.remove(name)
        position = _buy(turn, position, name)
    return position


def _holdings(position: Position) -> dict[str, int]:
    return {company.name: company.conglomerate_shares for company in position.company}


def _buy_own(turn: Turn, position: Position, rule: Rule) -> Position:
    bot = position.conglomerate
    shares = min(TYCOON_LIMIT - bot.shares, position.pool_shares, TYCOON_PURCHASES - bot.own_bought)
    while shares > 0 and not can_pay(turn, position, shares * bot.price):
        shares -= 1
    if shares <= 0:
        return position
    cost = shares * bot.price
    turn.do(message("buy_own_shares", shares=shares, cost=cost), "tycoon_limits", rule, rules.TWO_SHARES)
    turn.report["bought"] = (*turn.report["bought"], CONGLOMERATE)
    return pay(position, cost).with_bot(shares=bot.shares + shares, own_bought=bot.own_bought + shares)


def note_your_limits(turn: Turn, position: Position) -> None:
    limits = [
        message("only_from_pool", shares=position.pool_shares),
        "no_sale_in_first_round" if position.cycle == 1 else None,
    ]
    limits += [
        message("keep_presidency", company=company.name, shares=company.conglomerate_shares)
        for company in position.company
        if company.conglomerate_shares > 1
    ]
    turn.note("your_turn", limits, rules.YOUR_LIMITS)


def _wanted(turn: Turn, position: Position) -> tuple[Position, list[str]]:
    """List the companies that it has no share of, and may buy."""
    wanted = []
    for company in (it for it in position.company if not it.conglomerate_shares):
        if not _bar_to_buying(position, company):
            position, _ = known_price(turn, position, company.name)
        if bar := _bar_to_buying(position, position.find_company(company.name)):
            turn.note(message("no_share", company=company.name), *bar)
        else:
            wanted.append(company.name)
    return position, wanted


def _buy_wanted(turn: Turn, start: Position, wanted: list[str]) -> Position:
    before = _holdings(start)

    def bought(after: Position) -> list[str]:
        return [name for name, shares in _holdings(after).items() for _ in range(shares - before[name])]

    def option(way: tuple[Position, Turn]) -> Option:
        names = bought(way[0])
        return Option(" and ".join(names), message("name", name=names))

    ways = turn.branches(lambda branch: _buy_all(branch, start, wanted), lambda after: tuple(bought(after)))
    position, branch = turn.choose("ask_which_share", rules.STOCK_ORDER, ways, option)
    turn.adopt(branch)
    turn.report["bought"] = tuple(dict.fromkeys(bought(position)))
    return position


def stock_turn(turn: Turn, position: Position) -> Position:
    """Sell and buy for it, after one of your turns."""
    steps = len(turn.steps)
    for company in position.company:
        if company.conglomerate_shares:
            position = _sell(turn, position, company.name)
    position = _buy_wanted(turn, *_wanted(turn, position))
    if rule := position.powers.buys_own_shares:
        position = _buy_own(turn, position, rule)
    if not any(step.lead for step in turn.steps[steps:]):
        turn.do("passes", "nothing_to_trade", rules.BUYING, rules.SELLING)
    return position
