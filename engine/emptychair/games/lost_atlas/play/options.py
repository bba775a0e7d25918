"""Ways of playing that can be changed in mid-game."""

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.action import cards_left
from emptychair.games.lost_atlas.board import NO_MAP
from emptychair.games.lost_atlas.earnings import worth
from emptychair.games.lost_atlas.money import MAX_CASH, count_treasury, known_price, with_counted_treasury
from emptychair.games.lost_atlas.play.flow import must_be, with_play
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.setup import STARTING_CASH
from emptychair.games.lost_atlas.stops import network_stops


def drop_map(turn: Turn, position: Position) -> Position:
    """Carry on without the map, keeping all that it told us."""
    must_be(position, "round", "event")
    turn.marks["label"] = "The map was put away"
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
        deck = None if real else tuple(turn.shuffled(cards_left(position), f"deck after {len(bot.played)}"))
        position = position.with_bot(deck=deck)
    return with_play(position, real_cards=real)


def use_ledger(turn: Turn, position: Position, on: bool) -> Position:
    turn.marks["aside"] = True
    turn.marks["label"] = f"Ledger {'on' if on else 'off'}"
    cash = None
    if on and _under_way(position):
        position = with_counted_treasury(turn, position)
        count_treasury(turn, position)
        cash = turn.ask_number(
            "your cash",
            "How much cash do you have?",
            None,
            range(MAX_CASH + 1),
            [STARTING_CASH] * (not position.company),
        )
        for company in position.company:
            position, _ = known_price(turn, position, company.name)
    return with_play(position._replace(you=position.you._replace(cash=cash)), ledger=on)
