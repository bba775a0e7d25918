"""Ways of playing that can be changed in mid-game."""

from collections import Counter

from emptychair.core.turn import Option, Turn
from emptychair.core.words import listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.action import cards_left
from emptychair.games.lost_atlas.board import NO_MAP
from emptychair.games.lost_atlas.earnings import worth
from emptychair.games.lost_atlas.money import (
    MAX_CASH,
    count_treasury,
    known_price,
    operating_order,
    price_of,
    with_counted_treasury,
    with_price,
)
from emptychair.games.lost_atlas.on_map import with_home_hubs
from emptychair.games.lost_atlas.play.flow import has_acted, must_be, with_acted, with_play
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.setup import STARTING_CASH
from emptychair.games.lost_atlas.stops import network_stops


def drop_map(turn: Turn, position: Position) -> Position:
    """Carry on without the map, keeping all that it told us."""
    must_be(position, "round", "event")
    turn.marks["label"] = "The map was put away"
    position = with_home_hubs(position)
    position, stops = network_stops(turn, position)
    cities = [
        stop.city._replace(
            value=None if stop.city.is_ == "destination" else stop.city.value if worth(position, stop) else 0
        )
        if not stop.city.name
        else stop.city
        for stop in stops
    ]
    return position.with_bot(cities=tuple(cities), hubs_left=position.hubs_left)._replace(
        map=NO_MAP, pieces=()
    )


def _under_way(position: Position) -> bool:
    return position.play.stage not in ("start", "map", "network")


def use_real_cards(turn: Turn, position: Position, real: bool) -> Position:
    turn.marks["aside"] = True
    turn.marks["label"] = "You turn the real cards" if real else "We shuffle the cards"
    bot = position.conglomerate
    if _under_way(position):
        left = cards_left(position)
        if bot.deck is None and bot.card in left and position.play.stage != "earnings":
            left.remove(bot.card)
        position = position.with_bot(
            deck=None if real else tuple(turn.shuffled(left, f"deck after {len(bot.played)}"))
        )
        cards = listed(f"{count} × {card}" for card, count in sorted(Counter(left).items())) or "no cards"
        text = f"Shuffle a face-up Action Deck of {cards}." if real else "Put the real Action Deck away."
        turn.do(text, "There is only one deck.", rules.ACTION_DECK)
    return with_play(position, real_cards=real)


def _with_payouts_so_far(turn: Turn, position: Position) -> Position:
    """In mid-round, some of your companies may have operated unseen."""
    for company in position.company:
        text = f"Has {company.name} operated in this round already?"
        if not has_acted(position, company.name) and turn.ask_if(f"{company.name} operated", text, None):
            position = with_price(with_acted(position, company.name), company.name, None)
            position = position.with_bot(
                at_least=position.conglomerate.at_least or bool(company.conglomerate_shares)
            )
    return position


def _with_markers(turn: Turn, position: Position) -> Position:
    """Every price, and the order of the markers on each."""
    for company in position.company:
        position, _ = known_price(turn, position, company.name)
    unplaced = [company.name for company in position.company if company.arrived is None]
    for price in dict.fromkeys(price_of(position, name) for name in unplaced):
        pile = [name for name in operating_order(position) if price_of(position, name) == price]
        text = f"Which marker is on top at {price}?"
        while pile:
            name = turn.ask(
                f"marker {len(pile)} at {price}", text, rules.PAYOUT, pile, lambda it: Option(it, it)
            )
            position, text = with_price(position, name, price), f"Which marker is next, under {name}?"
            pile.remove(name)
    return position


def use_ledger(turn: Turn, position: Position, on: bool) -> Position:
    turn.marks["aside"] = True
    turn.marks["label"] = f"Ledger {'on' if on else 'off'}"
    cash = None
    if on and _under_way(position):
        if position.round.startswith("OR"):
            position = _with_payouts_so_far(turn, position)
        position = with_counted_treasury(turn, position)
        count_treasury(turn, position)
        cash = turn.ask_number(
            "your cash",
            "How much cash do you have?",
            None,
            range(MAX_CASH + 1),
            [STARTING_CASH] * (not position.company),
        )
        position = _with_markers(turn, position)
    return with_play(position._replace(you=position.you._replace(cash=cash)), ledger=on)
