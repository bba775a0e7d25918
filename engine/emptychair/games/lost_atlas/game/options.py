"""Ways of playing that can be changed in mid-game."""

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import MAX_CASH, STARTING_CASH
from emptychair.games.lost_atlas.game.flow import has_acted, with_acted
from emptychair.games.lost_atlas.game.resolvers import ground_of
from emptychair.games.lost_atlas.state.board import NO_MAP
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.state.money import operating_order, price_of, with_price
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.state.tokens import with_home_hubs
from emptychair.games.lost_atlas.turns.cash import count_treasury, known_price, with_counted_treasury
from emptychair.games.lost_atlas.turns.earnings import worth
from emptychair.games.lost_atlas.turns.ground import Stop


def drop_map(turn: Turn, position: Position) -> Position:
    """Carry on without the map, keeping all that it told us."""
    position, stops = ground_of(position).stops(turn, with_home_hubs(position))

    def as_listed(stop: Stop) -> City:
        if stop.city.is_ == "destination":
            return stop.city._replace(value=None)
        return stop.city if stop.city.name or worth(position, stop) else stop.city._replace(value=0)

    listed = position.with_bot(cities=tuple(map(as_listed, stops)), hubs_left=position.hubs_left)
    return listed._replace(map=NO_MAP, pieces=())


def use_real_cards(turn: Turn, position: Position, real: bool) -> Position:
    bot, stage, left = position.conglomerate, position.progress.stage, position.cards_left
    if stage.is_after_setup:
        if bot.deck is None and bot.card and bot.card in left and stage is not Stage.EARNINGS:
            left.remove(bot.card)
        deck = None if real else tuple(turn.shuffled(left, f"deck after {len(bot.played)}"))
        position = position.with_bot(deck=deck)
        turn.do(
            message("make_real_deck", cards=sorted(left)) if real else "put_deck_away",
            "only_one_deck",
            rules.ACTION_DECK,
        )
    return position.with_settings(real_cards=real)


def _with_payouts_so_far(turn: Turn, position: Position) -> Position:
    """Ask which of your companies have operated unseen, in mid-round."""
    for company in position.company:
        name, text = company.name, message("ask_has_operated", company=company.name)
        if not has_acted(position, name) and turn.ask_if(f"{name} operated", text, None):
            position = with_price(with_acted(position, name), name, None)
            position = position.with_bot(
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


def use_ledger(turn: Turn, position: Position, on: bool) -> Position:
    cash = None
    if on and position.progress.stage.is_after_setup:
        if position.round.is_operating:
            position = _with_payouts_so_far(turn, position)
        position = with_counted_treasury(turn, position)
        count_treasury(turn, position)
        likely = [] if position.company else [STARTING_CASH]
        cash = turn.ask_number("your cash", "ask_your_cash", None, range(MAX_CASH + 1), likely)
        position = _with_markers(turn, position)
    return position._replace(you=position.you._replace(cash=cash)).with_settings(ledger=on)
