"""Final fortunes and the winner."""

from collections.abc import Mapping

from emptychair.core.messages import message
from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import MAX_CASH
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import count_treasury, known_price


def _fortune(turn: Turn, kind: str, cash: int, holdings: Mapping[Company, int], *cited: Rule) -> int:
    held = {company: shares for company, shares in holdings.items() if shares}
    prices = [company.price or 0 for company in held]
    total = cash + sum(shares * price for shares, price in zip(held.values(), prices, strict=True))
    what = message(
        kind,
        total=total,
        cash=cash,
        companies=[it.name for it in held],
        shares=[*held.values()],
        prices=prices,
    )
    turn.note(what, "fortune_parts", rules.FORTUNES, *cited)
    return total


def _you_operate_first(turn: Turn, position: Position) -> bool:
    bot = position.conglomerate
    level = [company for company in position.company if company.price == bot.price]
    if any((company.price or 0) > bot.price for company in position.company):
        return True
    if bot.arrived is not None and all(company.arrived is not None for company in level):
        return any((company.arrived or 0) < bot.arrived for company in level)
    text = message("ask_first_on_price", price=bot.price)
    return bool(level) and turn.ask_if("first on price", text, rules.FORTUNES, "one_of_mine", "its_marker")


def score(turn: Turn, position: Position) -> Position:
    count_treasury(turn, position)
    cash = position.you.cash
    if cash is None:
        cash = turn.ask_number("your cash", "ask_your_cash", rules.FORTUNES, range(MAX_CASH + 1))
    for company in position.company:
        position, _ = known_price(turn, position, company.name)
    companies = position.all_companies
    you = _fortune(turn, "your_fortune", cash, {it: it.your_shares for it in companies})
    its_shares = {it: it.conglomerate_shares for it in companies}
    rival = _fortune(turn, "its_fortune", position.conglomerate.treasury, its_shares, rules.OWN_SHARES)
    won = not position.you.bankrupt and (you > rival if you != rival else _you_operate_first(turn, position))
    why = "higher_fortune_wins" if you != rival else "first_to_operate_wins"
    if position.you.bankrupt:
        turn.do("it_wins_by_bankruptcy", None, rules.BANKRUPTCY)
    else:
        turn.do(message("you_win" if won else "it_wins", you=you, rival=rival), why, rules.FORTUNES)
    turn.report.update(you=you, conglomerate=rival, winner="you" if won else "conglomerate")
    return position
