"""Ways of playing that can be changed in mid-game."""

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.game.resolvers import ground_of
from emptychair.games.lost_atlas.state.board import NO_MAP
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.state.tokens import spare_hubs, with_home_hubs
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
    for company in position.company:
        if position.settings.ledger:
            listed = listed.with_company(company.name, hubs_left=spare_hubs(position, company))
        else:
            listed = listed.with_company(company.name, trains=None)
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
