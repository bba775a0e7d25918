"""Final fortunes and the winner."""

from emptychair.core.turn import Turn
from emptychair.core.words import listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.money import MAX_CASH, count_treasury, known_price
from emptychair.games.lost_atlas.position import Position


def _fortune(turn: Turn, whose: str, cash: int, shares: list[tuple[str, int, int]]) -> int:
    total = cash + sum(count * price for _, count, price in shares)
    held = [f"{count} × {price} in {name}" for name, count, price in shares if count]
    cited = [rules.OWN_SHARES] if whose != "Your" else []
    turn.note(
        f"{whose} fortune is {total}.",
        f"That is {listed([f'{cash} in cash', *held])}.",
        rules.FORTUNES,
        *cited,
    )
    return total


def _you_operate_first(turn: Turn, position: Position) -> bool:
    bot = position.conglomerate
    level = [company for company in position.company if company.price == bot.price]
    if any((company.price or 0) > bot.price for company in position.company):
        return True
    if bot.arrived is not None and all(company.arrived is not None for company in level):
        return any((company.arrived or 0) < bot.arrived for company in level)
    text = f"Which marker reached {bot.price} first?"
    return bool(level) and turn.ask_if(
        "first on price", text, rules.FORTUNES, "One of mine", "The Conglomerate's"
    )


def score(turn: Turn, position: Position) -> Position:
    count_treasury(turn, position)
    cash = position.you.cash
    if cash is None:
        cash = turn.ask_number("your cash", "How much cash do you have?", rules.FORTUNES, range(MAX_CASH + 1))
    bot = position.conglomerate
    yours, its = (
        [("the Conglomerate", position.you.conglomerate_shares, bot.price)],
        [("its own shares", bot.shares, bot.price)],
    )
    for company in position.company:
        position, price = known_price(turn, position, company.name)
        yours.append((company.name, company.your_shares, price))
        its.append((company.name, company.conglomerate_shares, price))
    you, rival = _fortune(turn, "Your", cash, yours), _fortune(turn, "The Conglomerate's", bot.treasury, its)
    won = you > rival if you != rival else _you_operate_first(turn, position)
    turn.do(
        f"You win, {you} to {rival}." if won else f"The Conglomerate wins, {rival} to {you}.",
        "The higher fortune wins."
        if you != rival
        else "A tie goes to the president of the company that would operate first.",
        rules.FORTUNES,
    )
    turn.report.update(you=you, conglomerate=rival, winner="you" if won else "conglomerate")
    return position
