"""Switching the ledger on and off, and asking once for what it lacks."""

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import MAX_CASH, RUSTS, STARTING_CASH
from emptychair.games.lost_atlas.game.flow import after_unseen_run, has_acted, with_acted
from emptychair.games.lost_atlas.state.fleets import best_known
from emptychair.games.lost_atlas.state.money import operating_order, price_of, with_price
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Part, Stage
from emptychair.games.lost_atlas.turns.cash import count_treasury, known_price, with_counted_treasury
from emptychair.games.lost_atlas.turns.runs import ask_trains, with_known_trains


def _with_payouts_so_far(turn: Turn, position: Position) -> Position:
    """Ask which of your companies have operated unseen, in mid-round."""
    for company in position.open_companies:
        name, text = company.name, message("ask_has_operated", company=company.name)
        if not has_acted(position, name) and turn.ask_if(f"{name} operated", text, None):
            position = with_price(with_acted(position, name), name, None).with_company(name, operated=True)
            position = after_unseen_run(turn, position, name).with_bot(
                at_least=position.conglomerate.at_least or bool(company.conglomerate_shares)
            )
    return position


def _with_markers(turn: Turn, position: Position) -> Position:
    """Ask for every price that we lack, and for the order of the markers on it."""
    for company in position.company:
        position, _ = known_price(turn, position, company.name)
    for price in dict.fromkeys(company.price for company in position.company if company.arrived is None):
        pile = [name for name in operating_order(position) if price_of(position, name) == price]
        text = message("ask_top_marker", price=price)
        while pile:
            name = turn.ask(f"marker {len(pile)} at {price}", text, rules.PAYOUT, pile)
            position, text = with_price(position, name, price), message("ask_next_marker", company=name)
            pile.remove(name)
    return position


def lacks_figures(position: Position) -> bool:
    """Whether we lack a treasury or the trains of a company, where we need them."""
    ledger = position.settings.ledger
    companies = position.open_companies if position.progress.stage in (Stage.ROUND, Stage.EVENT) else []
    return any(
        (ledger and it.treasury is None) or ((ledger or position.map) and it.trains is None)
        for it in companies
    )


def catch_up(turn: Turn, position: Position) -> Position:
    """Ask for each treasury and each company's trains that we lack."""
    had_trains = all(company.trains is not None for company in position.open_companies)
    for company in position.open_companies:
        name = company.name
        if position.settings.ledger and company.treasury is None:
            text = message("ask_company_treasury", company=name)
            position = position.with_company(
                name, treasury=turn.ask_number(f"{name} treasury", text, None, range(MAX_CASH + 1))
            )
        position = with_known_trains(turn, position, name)
    # No train can have gone to the bank pool before the limit first fell.
    if position.settings.ledger and not had_trains and best_known(position) >= min(RUSTS):
        pool = ask_trains(turn, position, "pool train", "ask_pool_train", "ask_another_pool_train")
        position = position._replace(pool_trains=pool)
    return position


def _without_ledger(position: Position) -> Position:
    for company in position.company:
        trains = company.trains if position.map else None
        position = position.with_company(company.name, treasury=None, trains=trains, hubs_left=None)
    if (begun := position.progress.turn) and begun.part is Part.TRAINS:
        position = with_acted(position, begun.company)
    return position._replace(you=position.you._replace(cash=None)).with_progress(turn=None)


def use_ledger(turn: Turn, position: Position, on: bool) -> Position:
    if on and position.settings.ledger and position.you.cash is not None:
        return catch_up(turn, position)
    position = position.with_settings(ledger=on)
    if not position.progress.stage.is_after_setup:
        return position
    if not on:
        if position.you.cash is not None:
            kept = [it for it in position.all_companies if it.treasury is not None]
            what = message(
                "lay_out_money",
                cash=position.you.cash,
                companies=[it.name for it in kept],
                treasuries=[it.treasury for it in kept],
            )
            turn.do(what, None)
        return _without_ledger(position)
    if position.round.is_operating:
        position = _with_payouts_so_far(turn, position)
    position = with_counted_treasury(turn, position)
    count_treasury(turn, position)
    likely = [] if position.company else [STARTING_CASH]
    cash = turn.ask_number("your cash", "ask_your_cash", None, range(MAX_CASH + 1), likely)
    return catch_up(turn, _with_markers(turn, position._replace(you=position.you._replace(cash=cash))))
