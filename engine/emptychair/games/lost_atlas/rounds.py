"""An Operating Round as an ordered list of small steps, and the start of a cycle's event."""

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.action import take_action, turn_card
from emptychair.games.lost_atlas.earnings import earn
from emptychair.games.lost_atlas.ground import ground_of
from emptychair.games.lost_atlas.modifiers import EVENTS
from emptychair.games.lost_atlas.money import count_treasury, move_price, pay, receive
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.trains import buy_train, train_offer, with_lower_trains_sold

LAST_CYCLE = 4
POOL_LIMIT = 5


def issue_share(turn: Turn, position: Position) -> Position:
    bot, bonanza = position.conglomerate, position.powers.issues_every_round
    under = position.under_charter
    due = bonanza or (position.round == "OR1" and position.cycle < LAST_CYCLE and under)
    if bot.issued or not due:
        return position
    if bonanza and (position.pool_shares >= POOL_LIMIT or not (under or bot.shares > 2)):
        turn.note(
            "It issues no share.",
            "The bank pool is full, or it has no single share left.",
            rules.BONANZA_SHARES,
        )
        return position
    position = receive(position, bot.price).with_bot(
        under_charter=max(0, under - 1), shares=bot.shares - (not under)
    )
    text = f"Move a share from {'under its charter' if under else 'its treasury'} to the bank pool"
    if bonanza:
        why = "It issues one in every Operating Round of this cycle, and its price does not drop."
        turn.do(f"{text}, and add {bot.price} to its treasury.", why, bonanza, rules.BONANZA_SHARES)
        return position
    position = move_price(position, -1)
    turn.do(
        f"{text}, add {bot.price} to its treasury, and move its price down to {position.conglomerate.price}.",
        "In cycles 1 to 3, OR1 opens with this share issue.",
        rules.SHARE_ISSUE,
    )
    return position


def _hubs_compete_with_train(turn: Turn, position: Position) -> bool:
    """Whether it can pay for the train, but perhaps not for its hubs as well."""
    hubs = sum(position.hubs_left)
    cost = train_offer(turn, position).cost if hubs else 0
    return cost > 0 and position.conglomerate.treasury < cost + hubs


def _regular_train(turn: Turn, position: Position) -> Position:
    position = with_lower_trains_sold(position, train_offer(turn, position).train)
    return buy_train(turn, position, "It buys one in every Operating Round.") or position


def train(turn: Turn, position: Position) -> Position:
    """The purchase by itself, which knows of a waiting Capital only from the map or the list of cities."""
    listed = any(city.is_ == "capital" and not city.hub for city in position.conglomerate.cities or ())
    if position.map or (listed and _hubs_compete_with_train(turn, position)):
        position = ground_of(position).capital_hubs(turn, position)
    return _regular_train(turn, position)


def action(turn: Turn, position: Position) -> Position:
    return take_action(turn, turn_card(turn, position))


def _build(turn: Turn, position: Position) -> Position:
    """Everything between the share issue and the earnings."""
    # With no map, the question after its tiles is soon enough, unless the train could take a hub's money.
    hubs_first = bool(position.map) or _hubs_compete_with_train(turn, position)
    if hubs_first:
        position = ground_of(position).capital_hubs(turn, position)
    position = turn_card(turn, _regular_train(turn, position))
    card = position.conglomerate.card
    position = take_action(turn, position, hubs_checked=hubs_first)
    if card is None:
        return position
    if card.president:
        why = "A president's certificate brings one more train."
        position = buy_train(turn, position, why, rules.EXTRA_TRAIN, rules.TRAIN_PURCHASES) or position
    return position.with_bot(played=(*position.conglomerate.played, card))


def is_operating(position: Position) -> bool:
    return position.round in ("OR1", "OR2") or (position.round == "OR3" and bool(position.powers.third_round))


def before_earnings(turn: Turn, position: Position) -> Position:
    if position.round == "OR3":
        if not (rule := position.powers.third_round):
            raise IllegalError("there is an OR3 only when the event is Overtime.", ("round",))
        turn.note("It operates a third time.", "This round is like any other.", rule)
    elif not position.round.startswith("OR"):
        raise IllegalError(
            f"{position.round} is not an Operating Round. Set the round to OR1 or OR2.", ("round",)
        )
    return _build(turn, issue_share(turn, position))


def operating_round(turn: Turn, position: Position) -> Position:
    return earn(turn, before_earnings(turn, position)).with_bot(card=None)


def event(turn: Turn, position: Position) -> Position:
    """When the cycle's event is revealed."""
    position = position.with_bot(own_bought=0)
    if position.event not in EVENTS:
        turn.note(
            "The event does nothing to the Conglomerate.", "Only nine events affect it.", rules.OTHER_EVENTS
        )
        return position
    if not (rule := position.powers.bids_for_pullman):
        modifier = EVENTS[position.event]
        turn.note(f"{position.event} holds for this cycle.", f"{modifier.standing}.", modifier.rule)
        return position
    count_treasury(turn, position)
    bid = position.conglomerate.treasury // 10
    # Your bid is secret, so it is asked for without showing the Conglomerate's.
    yours = turn.ask_number(
        "your bid", "What is your highest bid for the Pullman Car?", rule, range(10_001), [0]
    )
    turn.note(
        f"It bids {bid} for the Pullman Car.",
        "That is a tenth of its cash, rounded down.",
        rule,
        rules.AUCTION_BID,
    )
    if yours >= bid:
        turn.do(
            f"It bid {bid}, and does not get the Pullman Car.",
            "You hold priority, so a tie is yours.",
            rules.AUCTION_BID,
        )
        return position
    turn.do(f"Give it the Pullman Car, for {bid} from its treasury.", f"Its bid beats your {yours}.", rule)
    return pay(position, bid).with_bot(pullman=True)
