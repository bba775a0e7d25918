"""Stock Rounds: what it sells and buys, and what you may not do."""

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.money import (
    TOP_START,
    can_pay,
    known_price,
    move_company_price,
    pay,
    receive,
)
from emptychair.games.lost_atlas.places import possessive
from emptychair.games.lost_atlas.position import Company, Position

TYCOON_SHARES, TYCOON_PURCHASES = 8, 2
_TOO_DEAR = "It would have to sell at that price."


def pool_room(company: Company) -> int:
    return max(0, company.all_shares // 2 - company.pool_shares)


def can_be_sold(company: Company) -> bool:
    return company.operated or company.all_shares == 10


def you_may_sell(company: Company) -> int:
    """Keeping the president's certificate, and at least as many shares as the Conglomerate."""
    spare = company.your_shares - max(2, company.conglomerate_shares)
    return max(0, min(spare, pool_room(company))) if can_be_sold(company) else 0


def _sell(turn: Turn, position: Position, name: str) -> Position:
    company, top = position.find_company(name), TOP_START[position.phase]
    shares = min(company.conglomerate_shares, pool_room(company)) if can_be_sold(company) else 0
    if not shares and company.price is None:
        return position
    position, price = known_price(turn, position, name, f"It sells what is priced above {top}.")
    if price <= top:
        turn.note(
            f"It keeps its holding in {name}.",
            f"{price} is not above this phase's top starting price, {top}.",
            rules.SELLING,
        )
        return position
    if not shares:
        why = (
            "One more share would put over half of that company in the bank pool."
            if can_be_sold(company)
            else "A Minor cannot be sold before it has operated."
        )
        turn.note(f"It cannot sell {name}.", why, rules.STOCK_LIMITS)
        return position
    held, pool = company.conglomerate_shares - shares, company.pool_shares + shares
    position = move_company_price(
        position.with_company(name, conglomerate_shares=held, pool_shares=pool, sold=True), name, -1
    )
    turn.do(
        f"Sell {counted(shares, 'share')} of {name} to the bank pool: add {shares * price} to its treasury, "
        f"and move that price down to {position.find_company(name).price}.",
        f"{price} is above this phase's top starting price, {top}.",
        rules.SELLING,
    )
    turn.report["sold"] = (*turn.report.get("sold", ()), name)
    return receive(position, shares * price)


def _why_not_buy(position: Position, company: Company) -> str:
    if company.sold:
        return "It sold that company in this round."
    if not company.treasury_shares + company.pool_shares:
        return "No share is on offer."
    if company.price == 0:
        return "That company has closed."
    return _TOO_DEAR if (company.price or 0) > TOP_START[position.phase] else ""


def _second_share(position: Position, name: str) -> Rule | None:
    """The rule by which it wants two shares of a company, if there is one."""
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
            why = f"It costs {price}, and the treasury has {position.conglomerate.treasury}."
            turn.note(f"It buys no {'second ' * second}share of {name}.", why, rules.CANNOT_PAY)
            break
        pool = bool(company.pool_shares) and (company.all_shares == 10 or not company.treasury_shares)
        source = f"of {name} from the bank pool" if pool else f"from {possessive(name)} treasury"
        turn.do(
            f"Give it {'a second' if second else 'a'} share {source}, "
            f"and pay {'the bank' if pool else name} {price} from the Conglomerate's treasury.",
            "It takes two shares of this launch."
            if second
            else "It buys into each company of yours that it has no share of.",
            *((double, rules.TWO_SHARES) if second else (rules.BUYING,)),
        )
        held = company.conglomerate_shares + 1
        position = pay(
            position.with_company(name, conglomerate_shares=held, pool_shares=company.pool_shares - pool),
            price,
        )
    return position


def _buy_all(turn: Turn, position: Position, wanted: list[str]) -> Position:
    left = list(wanted)
    while left:
        prices = {name: position.find_company(name).price for name in left}
        cheapest = Ranking(left, prefer(rules.STOCK_ORDER, prices.get, "")).best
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
    shares = min(TYCOON_SHARES - bot.shares, position.pool_shares, TYCOON_PURCHASES - bot.own_bought)
    while shares > 0 and not can_pay(turn, position, shares * bot.price):
        shares -= 1
    if shares <= 0:
        return position
    cost = shares * bot.price
    text = f"Give it {shares} of its own shares from the bank pool, for {cost} from its treasury."
    why = f"It buys up to {TYCOON_PURCHASES} in this Stock Round, and may hold {TYCOON_SHARES}."
    turn.do(text, why, rule, rules.TWO_SHARES)
    turn.report["bought"] = (*turn.report["bought"], CONGLOMERATE)
    return pay(position, cost).with_bot(shares=bot.shares + shares, own_bought=bot.own_bought + shares)


def your_limits(turn: Turn, position: Position) -> None:
    limits = [f"You may buy Conglomerate shares only from the bank pool, which holds {position.pool_shares}."]
    limits += ["You may sell none of them in this first Stock Round."] if position.cycle == 1 else []
    limits += [
        f"You must keep at least {counted(company.conglomerate_shares, 'share')} of "
        f"{company.name}, to stay its president."
        for company in position.company
        if company.conglomerate_shares > 1
    ]
    turn.note("Then it is your turn.", " ".join(limits), rules.YOUR_LIMITS)


def stock_turn(turn: Turn, position: Position) -> Position:
    """What it does after one of your turns."""
    for company in position.company:
        if company.conglomerate_shares:
            position = _sell(turn, position, company.name)
    wanted = []
    for company in position.company:
        if not company.conglomerate_shares:
            if not _why_not_buy(position, company):
                position, _ = known_price(turn, position, company.name)
            if why := _why_not_buy(position, position.find_company(company.name)):
                cited = rules.STOCK_ORDER if why == _TOO_DEAR else rules.STOCK_LIMITS
                turn.note(f"It buys no share of {company.name}.", why, cited)
            else:
                wanted.append(company.name)
    before = _holdings(position)

    def bought(after: Position) -> list[str]:
        return [name for name, shares in _holdings(after).items() for _ in range(shares - before[name])]

    def option(way: tuple[Position, Turn]) -> Option:
        names = " and ".join(bought(way[0]))
        return Option(names, names)

    start = position
    ways = turn.branches(lambda branch: _buy_all(branch, start, wanted), lambda after: tuple(bought(after)))
    text = "These cost the same, and it cannot pay for them all. Which does it buy?"
    position, branch = turn.choose(text, rules.STOCK_ORDER, ways, option)
    turn.adopt(branch)
    turn.report["bought"] = tuple(dict.fromkeys(bought(position)))
    if rule := position.powers.buys_own_shares:
        position = _buy_own(turn, position, rule)
    if not any(step.lead for step in turn.steps):
        turn.do(
            "It passes in the Stock Round.",
            "It has no sale or purchase to make.",
            rules.BUYING,
            rules.SELLING,
        )
    return position
