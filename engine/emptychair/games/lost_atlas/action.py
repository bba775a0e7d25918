"""The Action Deck, the basic action and the special actions."""

from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.ground import Attempt, ground_of
from emptychair.games.lost_atlas.modifiers import MINORS
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, SUBURBS, Card, Position, certificates
from emptychair.games.lost_atlas.trains import buy_train

YELLOW_TILES = 2


def cards_left(position: Position) -> list[Card]:
    bot = position.conglomerate
    if bot.deck is not None:
        return list(bot.deck)
    cards = [card for minor in bot.minors for card in certificates(minor)]
    for card in bot.played:
        if card in cards:
            cards.remove(card)
    return cards


def turn_card(turn: Turn, position: Position) -> Position:
    """Put this round's card in play, unless the position has one."""
    bot, left = position.conglomerate, cards_left(position)
    card = bot.card
    if card is None and bot.deck:
        card, position = bot.deck[0], position.with_bot(deck=bot.deck[1:])
    elif card is None and bot.deck is None and (left or not bot.minors):
        offered = dict.fromkeys(left or [card for minor in MINORS for card in certificates(minor)])
        text = "Which card is on top of the Action Deck?"
        card = turn.ask("card", text, rules.ACTION_CARD, offered, lambda it: Option(str(it), str(it)))
    if card is None:
        turn.note(
            "The Action Deck is empty.", "It takes the basic action, from its nearest hub.", rules.EMPTY_DECK
        )
        return position
    kind = "special action" if card.president else "basic action"
    share = "the president's certificate" if card.president else "a single share"
    turn.note(f"Its card is {share} of {card.minor}.", f"That means the {kind}.", rules.ACTION_CARD)
    turn.marks["card"] = str(card)
    return position.with_bot(card=card, minors=bot.minors or (card.minor,))


def _extra_hub(turn: Turn, position: Position) -> Position | None:
    ground = ground_of(position)
    placed = ground.place_extra_hub(turn, position) if EXTRA_HUB_COST in position.hubs_left else None
    return ground.upgrade_extra_hubs(turn, placed or position) or placed


def _grow_suburbs(turn: Turn, position: Position) -> Position | None:
    if position.map or position.conglomerate.cities is not None:
        any_placed = position.suburbs_left < SUBURBS
    else:
        any_placed = turn.ask_if("suburbs placed", "Is one of its suburbs on the map?", rules.SUBURBAN)
    if not any_placed:
        return None
    position = ground_of(position).upgrade_suburbs(turn, position) or position
    turn.note("Its suburbs add 20 each this round.", "That is instead of 10.", rules.SUBURBAN, rules.SUBURBS)
    return position


def _nothing(turn: Turn, position: Position) -> Position:
    turn.note("It takes no action.", "Manufacturing has no special action.", rules.MANUFACTURING)
    return position


def _special(position: Position, name: str) -> tuple[Attempt, str]:
    """The action, and why it might be impossible."""
    ground = ground_of(position)
    specials: dict[str, tuple[Attempt, str]] = {
        "breakthrough": (
            ground.breakthrough,
            "No upgrade in the supply, or pair of them, joins a new network of yours.",
        ),
        "extra hub": (_extra_hub, "It can neither place the Expansive hub nor upgrade a city that has one."),
        "purple port": (ground.upgrade_port, "The port cannot be upgraded to purple."),
        "extra train": (
            lambda turn, position: buy_train(
                turn, position, "This is Spacious's special action.", rules.SPACIOUS
            ),
            "It cannot buy a train.",
        ),
        "grow suburbs": (_grow_suburbs, "No suburb is on the map."),
        "overlays": (ground.raise_mountains, "You have no open leg with a blank hex to cover."),
        "upgrade homes": (ground.upgrade_homes, "Neither home can be upgraded."),
        "nothing": (_nothing, ""),
    }
    return specials[name]


def _basic_action(turn: Turn, position: Position) -> Position:
    ground = ground_of(position)
    after = ground.lay_yellow(turn, position, YELLOW_TILES) or ground.upgrade_instead(turn, position)
    if after is None:
        turn.note(
            "It lays no tile.",
            "It has no target, and no city that it can upgrade.",
            rules.NO_TARGET,
            rules.UPGRADES,
        )
    return after or position


def _card_action(turn: Turn, position: Position) -> Position:
    card = position.conglomerate.card
    if card is None or not card.president:
        return _basic_action(turn, position)
    minor = MINORS[card.minor]
    attempt, impossible = _special(position, minor.special)
    if minor.special == "breakthrough":
        turn.note("It tries a Breakthrough.", f"That is {card.minor}'s special action.", minor.rule)
    if after := attempt(turn, position):
        return after
    turn.note("It takes the basic action instead.", impossible, minor.rule, rules.IMPOSSIBLE)
    # From here on the card acts as a single share: nothing of the special action reaches the earnings.
    return _basic_action(turn, position.with_bot(card=Card(card.minor)))


def _competes_with_hubs(card: Card | None) -> bool:
    return card is not None and card.president and MINORS[card.minor].special in ("extra hub", "extra train")


def take_action(turn: Turn, position: Position, *, hubs_checked: bool = False) -> Position:
    """The card's action, with what follows at once. The card must be in play.

    `hubs_checked` says that any waiting Capital hub has been placed already.
    """
    ground, powers = ground_of(position), position.powers
    # With no map, one question after the tiles covers earlier Capitals too, unless the card spends first.
    if not hubs_checked and (position.map or _competes_with_hubs(position.conglomerate.card)):
        position = ground.capital_hubs(turn, position)
    position = _card_action(turn, position)
    if (rule := powers.tile_after_upgrade) and (upgrades := len(turn.marks.get("upgraded", ()))):
        turn.note("It gets a yellow tile for each upgrade.", "They follow the basic action's rules.", rule)
        for laid in range(0, upgrades, YELLOW_TILES):
            position = ground.lay_yellow(turn, position, min(upgrades - laid, YELLOW_TILES)) or position
    if not position.map:
        position = ground.capital_hubs(turn, position)
    if powers.buys_track:
        after = ground.buy_track(turn, position)
        if after is None:
            why = "No revenue spot has an open path that it can pay for in full."
            turn.note("It buys no extra tiles.", why, powers.buys_track, rules.RURAL_TRACK)
        position = after or position
    if position.suburbs_left:
        position = ground.place_suburb(turn, position) or position
    return position
