"""Your companies' train purchases and discards, and the end of a company's turn."""

from collections.abc import Iterator
from itertools import chain

from emptychair.core.messages import message
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import ENDLESS, INFINITE, TRADE_IN_PRICE
from emptychair.games.lost_atlas.game.flow import with_acted
from emptychair.games.lost_atlas.game.your_company import company_that_may, moved_on, mover, turn_of
from emptychair.games.lost_atlas.game.your_stock import shares_you_may_sell
from emptychair.games.lost_atlas.game.your_track import suburb_places
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.fleets import (
    face_value,
    into_pool,
    over_limit,
    sound_trains,
    train_room,
    with_train,
    without,
    without_train,
)
from emptychair.games.lost_atlas.state.money import (
    Party,
    move_price,
    operating_order,
    pay,
    price_of,
    transfer,
)
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Part, Stage
from emptychair.games.lost_atlas.turns.runs import running_trains
from emptychair.games.lost_atlas.turns.trains import hold_to_limit, take_train, train_option


def _on_offer(position: Position) -> list[tuple[int, str]]:
    """List each train that the bank sells, with where it is."""
    top = position.train_stack[:1] if position.train_stack else ()
    stack = (*top, INFINITE) if top == (ENDLESS,) else top
    return [
        *((train, "stack") for train in stack),
        *((train, "pool") for train in dict.fromkeys(position.pool_trains)),
    ]


def _buyer(position: Position) -> Company | None:
    """Give the company that may buy from the bank now: after its run, or for its leadoff train."""
    leading = company_that_may(position, Part.LEADOFF)
    if leading and not (leading.operated or leading.is_major):
        return leading
    return company_that_may(position, Part.TRAINS)


def purchases(position: Position) -> Iterator[tuple[int, str]]:
    if (company := _buyer(position)) and train_room(position, company) > 0:
        yield from (it for it in _on_offer(position) if face_value(it[0]) <= (company.treasury or 0))


def _take(turn: Turn, position: Position, name: str, train: int, source: str) -> Position:
    """Move a train from the stack or the bank pool to a company, with all that follows from that."""
    if source == "pool":
        return with_train(position._replace(pool_trains=without(position.pool_trains, train)), name, train)
    # Off the stack first: on a charter it would show the new phase, and so no longer be the first of its
    # kind.
    return hold_to_limit(turn, with_train(take_train(turn, position, min(train, ENDLESS)), name, train))


def purchase(turn: Turn, position: Position, train: int, source: str) -> Position:
    company, cost = mover(position), face_value(train)
    turn.do(
        message(
            "buys_from_pool" if source == "pool" else "buys_from_stack",
            company=company.name,
            train=train,
            cost=cost,
        ),
        None,
    )
    is_leadoff = turn_of(position, company).part is Part.LEADOFF
    position = moved_on(position, company, Part.SHARES if is_leadoff else Part.TRAINS)
    return _take(turn, pay(position, cost, company.name), company.name, train, source)


def trade_ins(position: Position) -> Iterator[tuple[int]]:
    """List the trains that can go toward an ∞-train. One leaves as the other comes, so the limit holds."""
    company = company_that_may(position, Part.TRAINS)
    if company and (INFINITE, "stack") in _on_offer(position) and (company.treasury or 0) >= TRADE_IN_PRICE:
        yield from ((train,) for train in dict.fromkeys(sound_trains(position, company)) if train != INFINITE)


def trade_in(turn: Turn, position: Position, old: int) -> Position:
    name = mover(position).name
    turn.do(message("trades_in", company=name, train=old, cost=TRADE_IN_PRICE), None)
    return _take(turn, into_pool(pay(position, TRADE_IN_PRICE, name), name, old), name, INFINITE, "stack")


def sales_between(position: Position) -> Iterator[tuple[int, str]]:
    """List each train that the operating company could buy from another of yours, with that company."""
    company = company_that_may(position, Part.TRAINS)
    if company and company.treasury and train_room(position, company) > 0:
        for seller in (it for it in position.company if it != company and it.treasury is not None):
            yield from ((train, seller.name) for train in dict.fromkeys(sound_trains(position, seller)))


def buy_from_company(turn: Turn, position: Position, train: int, seller: str) -> Position:
    company = mover(position)
    name, most = company.name, company.treasury or 0
    likely = sorted({1, min(face_value(train), most), most})
    cost = turn.ask_number(
        "train price",
        message("ask_train_price", company=name, seller=seller, train=train),
        None,
        range(1, most + 1),
        likely,
    )
    turn.do(message("buys_from_company", company=name, seller=seller, train=train, cost=cost), None)
    return with_train(without_train(transfer(position, cost, name, seller), seller, train), name, train)


def _needs_train(position: Position) -> Company | None:
    company = company_that_may(position, Part.TRAINS)
    return company if company and not running_trains(company) and _on_offer(position) else None


def forced_purchases(position: Position) -> Iterator[tuple[int, str]]:
    """List the cheapest trains, if the company must have one and can pay for none."""
    if (company := _needs_train(position)) and (
        cheapest := min(face_value(it) for it, _ in _on_offer(position))
    ) > (company.treasury or 0):
        yield from (it for it in _on_offer(position) if face_value(it[0]) == cheapest)


def _share_to_sell(turn: Turn, position: Position, short: int) -> str:
    def option(name: str) -> Option:
        return Option(name, message("share_at", company=name, price=price_of(position, name)))

    names = [it.name for it in position.all_companies if shares_you_may_sell(it)]
    text = message("ask_share_to_sell", short=short)
    return turn.ask(turn.next_key("forced sale"), text, None, names, option)


def _raise_cash(turn: Turn, position: Position, needed: int) -> Position:
    """Sell your shares one at a time until you have enough. Each company sold then drops one step."""
    sold = []
    while (position.you.cash or 0) < needed:
        name = _share_to_sell(turn, position, needed - (position.you.cash or 0))
        company = position.find_company(name)
        turn.do(message("you_sell_share", company=name, cash=company.price), None)
        position = transfer(position, company.price or 0, Party.BANK, Party.YOU)
        position = position.with_company(
            name, your_shares=company.your_shares - 1, pool_shares=company.pool_shares + 1
        )
        sold.append(name)
    for name in (it for it in operating_order(position) if it in sold):
        position = move_price(position, -1, name)
        turn.do(message("sold_price_down", company=name, price=price_of(position, name)), "sold_from")
    return position


def _your_means(position: Position) -> int:
    proceeds = sum(shares_you_may_sell(it) * (it.price or 0) for it in position.all_companies)
    return (position.you.cash or 0) + proceeds


def would_bankrupt(position: Position, train: int) -> bool:
    return _your_means(position) + (mover(position).treasury or 0) < face_value(train)


def force_purchase(turn: Turn, position: Position, train: int, source: str) -> Position:
    company, cost = mover(position), face_value(train)
    name, needed = company.name, cost - (company.treasury or 0)
    if would_bankrupt(position, train):
        what = message("bankrupt", company=name, train=train, needed=needed, means=_your_means(position))
        turn.do(what, "cannot_raise")
        return position._replace(you=position.you._replace(bankrupt=True)).with_progress(
            stage=Stage.OVER, turn=None
        )
    position = transfer(_raise_cash(turn, position, needed), needed, Party.YOU, name)
    turn.do(message("forced_purchase", company=name, train=train, cost=cost, yours=needed), "must_own_train")
    return _take(turn, pay(position, cost, name), name, train, source)


def may_end_turn(position: Position) -> bool:
    return bool(company_that_may(position, Part.TRAINS)) and not _needs_train(position)


def end_turn(_: Turn, position: Position) -> Position:
    return with_acted(position, mover(position).name)


def end_turn_if_idle(turn: Turn, position: Position) -> Position:
    """End a turn that has nothing left to decide."""
    choices = chain(
        purchases(position), trade_ins(position), sales_between(position), suburb_places(position)
    )
    return end_turn(turn, position) if may_end_turn(position) and not any(choices) else position


def discards(position: Position) -> Iterator[tuple[str, int]]:
    for company in over_limit(position)[:1]:
        yield from ((company.name, train) for train in dict.fromkeys(sound_trains(position, company)))


def discard(turn: Turn, position: Position, name: str, train: int) -> Position:
    turn.do(message("discards", company=name, train=train, trains=1), None, rules.YOUR_RUSTING)
    return hold_to_limit(turn, into_pool(position, name, train))


def top_train(position: Position) -> list[tuple[int]]:
    """List the train that you can tell us of having bought, when the money is on the table."""
    is_told = position.train_stack and position.open_companies and not position.settings.ledger
    return (
        [(position.train_stack[0],)] if is_told and position.train_stack and not over_limit(position) else []
    )


def note_purchase(turn: Turn, position: Position, train: int) -> Position:
    """Take the top train off the stack. With a map we ask who bought it, for its best run."""
    if not position.map:
        return take_train(turn, position, train)
    companies = [it.name for it in position.open_companies]
    name = turn.ask("buyer", message("ask_buyer", train=train), None, companies)
    if train == ENDLESS:
        train = turn.ask("bought as", "ask_bought_as", None, (ENDLESS, INFINITE), train_option)
    if train == INFINITE and (held := sound_trains(position, position.find_company(name))):
        old = turn.ask("traded in", "ask_traded_in", None, [*dict.fromkeys(held), 0], _trade_in_option)
        position = into_pool(position, name, old) if old else position
    return _take(turn, position, name, train, "stack")


def _trade_in_option(train: int) -> Option:
    return train_option(train) if train else Option("none", message("none_of_them"))
