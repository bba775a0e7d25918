"""The Action Deck, the basic action and the special actions."""

from functools import partial

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import MINORS, Special
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST, RURAL_TILE_COST, SUBURBS, YELLOW_TILES
from emptychair.games.lost_atlas.state.charters import Card, certificates
from emptychair.games.lost_atlas.state.money import pay
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.earnings import suburb_bonus
from emptychair.games.lost_atlas.turns.ground import Attempt, Ground
from emptychair.games.lost_atlas.turns.hubs import capital_hubs, extra_hub, suburb, waiting_hubs
from emptychair.games.lost_atlas.turns.trains import buy_train


def draw_card(turn: Turn, position: Position) -> Position:
    """Put this round's card in play, unless the position has one."""
    bot, left = position.conglomerate, position.cards_left
    card = bot.card
    if card is None and bot.deck:
        card, position = bot.deck[0], position.with_bot(deck=bot.deck[1:])
    elif card is None and bot.deck is None and (left or not bot.minors):
        offered = dict.fromkeys(left or [card for minor in MINORS for card in certificates(minor)])
        card = turn.ask("card", "ask_card", rules.ACTION_CARD, offered)
    if card is None:
        turn.note("empty_deck", "basic_from_nearest_hub", rules.EMPTY_DECK)
        return position
    what, why = ("president_card", "means_special") if card.president else ("single_card", "means_basic")
    turn.note(message(what, card=card, minor=card.minor), why, rules.ACTION_CARD)
    if position.is_live_game and not position.is_deck_ours:
        turn.do(message("card_aside", turned=card), None, rules.ACTION_CARD)
    return position.with_bot(card=card, minors=bot.minors or (card.minor,))


def _extra_hub(turn: Turn, position: Position, ground: Ground) -> Position | None:
    has_hub = EXTRA_HUB_COST in position.hubs_left
    placed = ground.with_one_tie(turn, position, partial(extra_hub, ground=ground)) if has_hub else None
    return ground.upgrade_extra_hubs(turn, placed or position) or placed


def _grow_suburbs(turn: Turn, position: Position, ground: Ground) -> Position | None:
    if position.map or position.conglomerate.cities is not None:
        any_placed = position.suburbs_left < SUBURBS
    else:
        any_placed = turn.ask_if("suburbs placed", "ask_suburbs_placed", rules.SUBURBAN)
    if not any_placed:
        return None
    position = ground.upgrade_suburbs(turn, position) or position
    what = message("suburbs_grow", bonus=suburb_bonus(position))
    turn.note(what, "instead_of_usual_bonus", rules.SUBURBAN, rules.SUBURBS)
    return position


def _nothing(turn: Turn, position: Position) -> Position:
    turn.note("no_action", "manufacturing_has_none", rules.MANUFACTURING)
    return position


def _special_action(special: Special, ground: Ground) -> tuple[Attempt, str]:
    """Give a special action, and the reason for when it is impossible."""
    extra_train = partial(buy_train, why="spacious_train", cited=(rules.SPACIOUS,))
    actions: dict[Special, tuple[Attempt, str]] = {
        Special.BREAKTHROUGH: (ground.breakthrough, "no_breakthrough"),
        Special.EXTRA_HUB: (partial(_extra_hub, ground=ground), "no_extra_hub"),
        Special.PURPLE_PORT: (ground.upgrade_port, "no_purple_port"),
        Special.EXTRA_TRAIN: (extra_train, "no_extra_train"),
        Special.GROW_SUBURBS: (partial(_grow_suburbs, ground=ground), "no_suburb_placed"),
        Special.OVERLAYS: (ground.raise_mountains, "no_leg_to_cover"),
        Special.UPGRADE_HOMES: (ground.upgrade_homes, "no_home_to_upgrade"),
        Special.NOTHING: (_nothing, ""),
    }
    return actions[special]


def _basic_action(turn: Turn, position: Position, ground: Ground) -> Position:
    after = ground.lay_yellow(turn, position, YELLOW_TILES) or ground.upgrade_instead(turn, position)
    if after is None:
        turn.note("no_tile", "nothing_to_build", rules.NO_TARGET, rules.UPGRADES)
    return after or position


def _card_action(turn: Turn, position: Position, ground: Ground) -> Position:
    card = position.conglomerate.card
    if card is None or not card.president:
        return _basic_action(turn, position, ground)
    minor = MINORS[card.minor]
    attempt, impossible = _special_action(minor.special, ground)
    if minor.special is Special.BREAKTHROUGH:
        turn.note(message("try_breakthrough", minor=card.minor), "special_of", minor.rule)
    if after := attempt(turn, position):
        return after
    turn.note("basic_instead", impossible, minor.rule, rules.IMPOSSIBLE)
    # From here on the card acts as a single share: nothing of the special action reaches the earnings.
    return _basic_action(turn, position.with_bot(card=Card(card.minor)), ground)


def _tiles_for_upgrades(turn: Turn, position: Position, ground: Ground) -> Position:
    rule = position.powers.tile_after_upgrade
    upgrades = sum(it.get("tiles") or 1 for it in turn.so_far("upgrade", "you_upgraded"))
    if rule and upgrades:
        turn.note("tile_per_upgrade", "by_basic_rules", rule)
        for laid in range(0, upgrades, YELLOW_TILES):
            position = ground.lay_yellow(turn, position, min(upgrades - laid, YELLOW_TILES)) or position
    return position


def _buy_track(turn: Turn, position: Position, ground: Ground) -> Position | None:
    """Pay for Rural Expansion's extra tiles, and lay them."""
    if (track := ground.track_to_buy(turn, position)) is None:
        return None
    fee, hexes = RURAL_TILE_COST * track.tiles, track.path and track.path.hexes
    what = message("buy_track", tiles=track.tiles, fee=fee, target_at=hexes and hexes[-1], path_at=hexes)
    turn.do(what, "nearest_affordable", rules.RURAL_EXPANSION, rules.RURAL_TRACK)
    # The whole path is paid for first, or a hub on the way could take the money for a mountain.
    return capital_hubs(turn, ground.lay_bought(turn, pay(position, fee), track), ground.open_capital)


def _competes_with_hubs(card: Card | None) -> bool:
    return (
        card is not None
        and card.president
        and MINORS[card.minor].special in (Special.EXTRA_HUB, Special.EXTRA_TRAIN)
    )


def take_action(turn: Turn, position: Position, ground: Ground, *, hubs_checked: bool = False) -> Position:
    """Take the action of the card in play, with what follows at once.

    `hubs_checked` says that any waiting Capital hub has been placed already.
    """
    # With no map, one question after the tiles covers earlier Capitals too, unless the card spends first.
    if not hubs_checked and (position.map or _competes_with_hubs(position.conglomerate.card)):
        position = waiting_hubs(turn, position, ground)
    position = _tiles_for_upgrades(turn, _card_action(turn, position, ground), ground)
    if not position.map:
        position = waiting_hubs(turn, position, ground)
    if rule := position.powers.buys_track:
        after = ground.with_one_tie(turn, position, partial(_buy_track, ground=ground))
        if after is None:
            turn.note("no_track_bought", "no_affordable_path", rule, rules.RURAL_TRACK)
        position = after or position
    if position.suburbs_left:
        position = (
            ground.with_one_tie(turn, position, partial(suburb, find=ground.city_for_suburb)) or position
        )
    return position
