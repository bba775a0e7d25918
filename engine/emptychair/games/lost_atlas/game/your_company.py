"""A turn of one of your companies, with the ledger: its order, its shares and its payout."""

from collections.abc import Iterator
from typing import Any

from emptychair.core.messages import message
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import MAX_RUN
from emptychair.games.lost_atlas.game.flow import to_act
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.fleets import over_limit, rusted_trains, without_rusted
from emptychair.games.lost_atlas.state.money import Party, move_price, pay, price_of, receive, transfer
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import CompanyTurn, Part, Stage
from emptychair.games.lost_atlas.turns.cash import known_price, with_counted_treasury
from emptychair.games.lost_atlas.turns.earnings import move_price_for_payout, treasury_half
from emptychair.games.lost_atlas.turns.runs import best_run, running_trains


def operating_company(position: Position) -> Company | None:
    """Give the company of yours whose turn it is, if we keep its money and none has a train to give up."""
    is_operating = position.progress.stage is Stage.ROUND and position.round.is_operating
    name = (
        to_act(position) if is_operating and position.settings.ledger and not over_limit(position) else None
    )
    return position.find_company(name) if isinstance(name, str) and name != CONGLOMERATE else None


def turn_of(position: Position, company: Company) -> CompanyTurn:
    begun = position.progress.turn
    return begun if begun and begun.company == company.name else CompanyTurn(company.name)


def company_that_may(position: Position, part: Part) -> Company | None:
    """Give the operating company, if this part of its turn is still open and we know what it has."""
    company = operating_company(position)
    is_known = company and company.treasury is not None and company.trains is not None
    return company if company and is_known and turn_of(position, company).may_do(part) else None


def mover(position: Position) -> Company:
    """Give the operating company, for a move that is known to be legal."""
    company = operating_company(position)
    assert company
    return company


def moved_on(position: Position, company: Company, part: Part, **fields: Any) -> Position:
    """Close the parts of a company's turn before this one."""
    return position.with_progress(turn=turn_of(position, company)._replace(part=part, **fields))


def share_moves(position: Position) -> Iterator[tuple[str]]:
    if company := company_that_may(position, Part.SHARES):
        if company.treasury_shares and company.pool_room:
            yield ("issue",)
        if company.pool_shares and (company.price or 0) <= (company.treasury or 0):
            yield ("redeem",)


def move_share(turn: Turn, position: Position, way: str) -> Position:
    """Issue a share to the bank pool, or redeem one from it."""
    company = mover(position)
    position, price = known_price(turn, moved_on(position, company, Part.TRACK), name := company.name)
    if way == "redeem":
        turn.do(message("redeems", company=name, cost=price), None)
        return pay(position, price, name).with_company(name, pool_shares=company.pool_shares - 1)
    position = receive(position, price, name).with_company(name, pool_shares=company.pool_shares + 1)
    position = position if position.powers.issues_every_round else move_price(position, -1, name)
    turn.do(message("issues", company=name, cash=price, price=price_of(position, name)), None)
    return position


def _ways_to_pay(position: Position, revenue: int) -> list[str]:
    return ["pay", *["half"] * bool(position.powers.half_pays), "withhold"] if revenue else ["withhold"]


def payouts(position: Position, _way: str = "", revenue: int | None = None) -> Iterator[tuple[str, int]]:
    """List each way to use a revenue: its best run's, unless the move names one."""
    company = company_that_may(position, Part.RUN)
    if company and revenue is None and (position.map or not running_trains(company)):
        revenue = best_run(position, company.name).revenue if running_trains(company) else 0
    if company and revenue is not None and 0 <= revenue <= MAX_RUN:
        yield from ((way, revenue) for way in _ways_to_pay(position, revenue))


def pay_out(turn: Turn, position: Position, way: str, revenue: int) -> Position:
    company = mover(position)
    position, _ = known_price(turn, with_counted_treasury(turn, position), name := company.name)
    kept = {"pay": 0, "half": min(revenue, treasury_half(revenue)), "withhold": revenue}[way]
    held = company.your_shares, company.conglomerate_shares, company.treasury_shares
    yours, its, own = ((revenue - kept) * shares // company.all_shares for shares in held)
    kind = "dividend" if revenue > kept else "withholds" if revenue else "earns_nothing"
    turn.do(
        message(
            kind, company=name, revenue=revenue, paid=revenue - kept, yours=yours, its=its, own=kept + own
        ),
        None,
        rules.PAYOUT,
    )
    position = transfer(receive(receive(position, its), kept + own, name), yours, Party.BANK, Party.YOU)
    position = move_price_for_payout(turn, moved_on(position, company, Part.TRAINS), name, revenue - kept)
    if spent := rusted_trains(position, company):
        turn.do(message("retires", company=name, held=spent), None, rules.YOUR_RUSTING)
    return without_rusted(position, name).with_company(name, operated=True, revenue=revenue)


def own_figure_payers(position: Position) -> list[tuple[str]]:
    company = operating_company(position)
    return [(company.name,)] if company and turn_of(position, company).may_do(Part.RUN) else []


def pay_own_figure(turn: Turn, position: Position, name: str) -> Position:
    """Pay out or withhold a revenue that the player gives. Those near the likeliest are buttons."""
    company = position.find_company(name)
    near = best_run(position, name).revenue if position.map and company.trains else company.revenue
    likely = (
        range(0, 201, 10)
        if near is None
        else [near, *(it for it in range(near - 40, near + 101, 10) if 0 <= it != near)]
    )
    text = [
        message("ask_payout", company=name),
        None if position.map or near is None else message("last_earned", revenue=near),
    ]
    revenue = turn.ask_number(
        "payout", text, None, range(MAX_RUN + 1), (it for it in likely if it <= MAX_RUN)
    )
    text = [message("ask_way_to_pay", revenue=revenue)]
    way = turn.ask(
        "way to pay",
        text,
        None,
        _ways_to_pay(position, revenue),
        lambda it: Option(it, message("way_to_pay", way=it)),
    )
    return pay_out(turn, position, way, revenue)
