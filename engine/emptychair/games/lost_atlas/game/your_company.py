"""Your companies' trains and payouts."""

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.game.flow import with_acted
from emptychair.games.lost_atlas.state.money import Party, receive, transfer
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import known_price, with_counted_treasury
from emptychair.games.lost_atlas.turns.earnings import move_price_for_payout
from emptychair.games.lost_atlas.turns.trains import take_train


def buy_top_train(turn: Turn, position: Position, train: int) -> Position:
    return take_train(turn, position, train)


def pay_dividend(turn: Turn, position: Position, name: str) -> Position:
    position, _ = known_price(turn, with_counted_treasury(turn, position), name)
    total = turn.ask_number(
        "payout", message("ask_payout", company=name), None, range(10_001), range(0, 201, 10)
    )
    company = position.find_company(name)
    yours, its = (
        total * held // company.all_shares for held in (company.your_shares, company.conglomerate_shares)
    )
    turn.do(message("dividend", company=name, paid=total, yours=yours, its=its), None, rules.PAYOUT)
    position = move_price_for_payout(
        turn, receive(transfer(position, yours, Party.BANK, Party.YOU), its), name, total
    )
    return with_acted(position.with_company(name, operated=True), name)
