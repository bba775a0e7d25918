"""The order of a game, and the Conglomerate's moves. Throughout, "it" is the bot and "you" the player."""

from emptychair.core.messages import message
from emptychair.core.turn import Option, Turn, named
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import LAST_CYCLE, Round
from emptychair.games.lost_atlas.game.resolvers import play_as_example, with_outcome
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.fleets import into_pool, over_limit, rusted_trains, without_rusted
from emptychair.games.lost_atlas.state.money import (
    Party,
    cash_of,
    move_price,
    operating_order,
    pay,
    price_of,
    transfer,
    with_price,
)
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.state.tokens import with_hubs_renamed
from emptychair.games.lost_atlas.turns.rounds import issue_share
from emptychair.games.lost_atlas.turns.stock import stock_turn


def has_acted(position: Position, company: str = CONGLOMERATE) -> bool:
    return company in position.progress.acted


def with_acted(position: Position, company: str = CONGLOMERATE) -> Position:
    return position.with_progress(acted=tuple(dict.fromkeys((*position.progress.acted, company))), turn=None)


def still_to_operate(position: Position) -> list[str]:
    """List who has a turn to come in this Operating Round. Without the ledger we follow only its own."""
    names, begun = (
        operating_order(position) if position.settings.ledger else [CONGLOMERATE],
        position.progress.turn,
    )
    # A company that has begun its turn finishes it, wherever its price has gone.
    names.sort(key=lambda name: begun is None or name != begun.company)
    return [
        it
        for it in names
        if not has_acted(position, it) and (it == CONGLOMERATE or price_of(position, it) != 0)
    ]


def to_act(position: Position) -> str | Party | None:
    """Say whose move it is: a company's, yours, or nobody's once the game is over."""
    stage = position.progress.stage
    if stage is Stage.OVER:
        return None
    if stage is Stage.EARNINGS:
        return CONGLOMERATE
    if stage is Stage.ROUND and (crowded := over_limit(position)):
        return crowded[0].name
    if stage is not Stage.ROUND or position.round is Round.STOCK:
        return Party.YOU
    if position.round.is_merger:
        return Party.YOU if has_acted(position) else CONGLOMERATE
    return next(iter(still_to_operate(position)), Party.YOU)


def next_round(position: Position) -> Round | None:
    """Give the next round of this cycle, if it has one."""
    order = list(Round)
    return next((it for it in position.rounds_held if order.index(it) > order.index(position.round)), None)


def _unsure_of_dividends(position: Position) -> Position:
    """Mark its treasury as a lower bound: without the ledger, we do not see your dividends to it."""
    holds = any(company.conglomerate_shares for company in position.company)
    return position.with_bot(at_least=True) if holds and not position.settings.ledger else position


def its_turn(turn: Turn, position: Position, treasury: int | None = None) -> Position:
    """Play its turn. `treasury` is the player's own count, when the table disagrees with ours."""
    if position.round not in position.rounds_held:
        turn.do("skip_round", "round_not_held")
        return with_acted(position)
    if treasury is None:
        position = _unsure_of_dividends(position)
    else:
        position = position.with_bot(treasury=treasury, at_least=False)
        turn.do(message("take_back", treasury=treasury), "it_has")
    if position.round.is_merger:
        return with_acted(play_as_example(turn, position, "merger-round"))
    if position.map:
        return with_acted(play_as_example(turn, position, "operating-round"))
    # With no map, the player brings the list of its cities up to date before it earns.
    return play_as_example(turn, position, "before-earnings").with_progress(stage=Stage.EARNINGS)


def its_earnings(turn: Turn, position: Position) -> Position:
    return with_acted(
        play_as_example(turn, position, "earnings").with_bot(card=None).with_progress(stage=Stage.ROUND)
    )


def its_stock_turn(turn: Turn, position: Position) -> Position:
    return play_as_example(
        turn, position.with_progress(selling=False), "stock-round", with_outcome(stock_turn)
    )


def begin_cycle(position: Position) -> Position:
    stage = Stage.EVENT if position.landmarks else Stage.ROUND
    return position._replace(round=Round.STOCK, event="").with_progress(stage=stage, acted=())


def _close_stock_round(turn: Turn, position: Position) -> Position:
    # In operating order, so that two markers that rise together keep theirs.
    for company in map(position.find_company, operating_order(position)):
        position = position.with_company(company.name, sold=False, you_sold=False)
        if company.name != CONGLOMERATE and not company.treasury_shares + company.pool_shares:
            position = move_price(position, 1, company.name)
            turn.do(message("sold_out", company=company.name), "all_in_players_hands", rules.STOCK_LIMITS)
    return position


def after_unseen_run(turn: Turn, position: Position, name: str) -> Position:
    """Retire Resourceful's rusted trains. We ask, as they may have rusted only after its run."""
    spent = rusted_trains(position, position.find_company(name))
    if spent and turn.ask_if(f"{name} last run", message("ask_last_run", company=name, held=spent), None):
        turn.do(message("retires", company=name, held=spent), None, rules.YOUR_RUSTING)
        return without_rusted(position, name)
    return position


def _close_operating_round(turn: Turn, position: Position) -> Position:
    position = position.with_bot(issued=False)
    for company in position.company:
        position = position.with_company(company.name, operated=True)
        if not position.settings.ledger and not company.is_closed:
            position = after_unseen_run(turn, position, company.name)
            # We have not seen its payout, so its price is asked for when it next matters.
            position = with_price(position, company.name, None)
    return _unsure_of_dividends(position)


def go_on(turn: Turn, position: Position, _ending: str) -> Position:
    """End the round. In a Stock Round this is your pass, which ends it only if it passes too.

    After a sale it is no pass, and ends only your turn.
    """
    if position.progress.selling and position.round is Round.STOCK:
        return its_stock_turn(turn, position)
    if position.round is Round.STOCK:
        position = its_stock_turn(turn, position)
        if turn.report["bought"] or turn.report["sold"]:
            return position
        position = _close_stock_round(turn, position)
    elif position.round.is_operating:
        position = _close_operating_round(turn, position)
    if following := next_round(position):
        position = position._replace(round=following).with_progress(acted=(), turn=None)
        # The issue comes before anyone operates, since its price drop can change who goes first.
        return issue_share(turn, position).with_bot(issued=True) if following.is_operating else position
    if position.cycle == LAST_CYCLE:
        return position.with_progress(stage=Stage.OVER)
    return begin_cycle(position._replace(cycle=position.cycle + 1))


def _pay_for_pullman(turn: Turn, position: Position, bid: int) -> Position:
    """Charge your winning bid. We do not know from whose money the card takes it, so we ask."""
    if not bid or not position.settings.ledger:
        return position
    names = [company.name for company in position.open_companies]
    purses: list[Party | str] = [*names, Party.YOU]
    payers = [it for it in purses if (cash_of(position, it) or 0) >= bid]

    def option(who: Party | str | None) -> Option:
        return (
            named(who)
            if isinstance(who, str)
            else Option("you", message("own_cash"))
            if who
            else Option("nobody", message("nobody"))
        )

    payer = turn.ask("Pullman payer", message("ask_pullman_payer", bid=bid), None, [*payers, None], option)
    owner = (
        payer
        if isinstance(payer, str)
        else payer and turn.ask("Pullman owner", "ask_pullman_owner", None, [*names, None], option)
    )
    position = position.with_company(owner, pullman=True) if owner else position
    return transfer(position, bid, payer, Party.BANK) if payer else position


def close_companies(turn: Turn, position: Position) -> Position:
    """Take each company of yours whose price has just reached 0 out of the game."""
    for company in position.company:
        if company.is_closed and (
            company.your_shares or company.trains or position.map.hubs_of(company.name)
        ):
            name = company.name
            turn.do(message("company_closes", company=name), None, rules.PAYOUT)
            position = into_pool(pay(position, company.treasury or 0, name), name, *company.trains or ())
            position = position.with_company(
                name, your_shares=0, conglomerate_shares=0, pool_shares=0, hubs_left=()
            )
            position = with_hubs_renamed(position, {name: None})
            if (begun := position.progress.turn) and begun.company == name:
                position = with_acted(position, name)
    return position


def reveal_event(turn: Turn, position: Position, event: str) -> Position:
    position = play_as_example(turn, position._replace(event=event), "event").with_progress(stage=Stage.ROUND)
    for won in turn.so_far("loses_auction"):
        position = _pay_for_pullman(turn, position, won.get("yours"))
    return position


def count_fortunes(turn: Turn, position: Position) -> Position:
    return play_as_example(turn, position, "score")
