"""Its turn in an Operating Round, as an ordered list of small steps, and the start of a cycle's event."""

from emptychair.core.errors import IllegalError
from emptychair.core.messages import message
from emptychair.core.rules import Rule
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import EVENTS
from emptychair.games.lost_atlas.box.numbers import LAST_CYCLE, PRESIDENT_SHARES, Round
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.money import move_price, pay, receive
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.action import draw_card, take_action
from emptychair.games.lost_atlas.turns.cash import count_treasury
from emptychair.games.lost_atlas.turns.earnings import earn
from emptychair.games.lost_atlas.turns.ground import Ground
from emptychair.games.lost_atlas.turns.hubs import waiting_hubs
from emptychair.games.lost_atlas.turns.trains import buy_train, train_offer, with_lower_trains_sold


def issue_share(turn: Turn, position: Position) -> Position:
    bot, bonanza, under = position.conglomerate, position.powers.issues_every_round, position.under_charter
    due = bonanza or (position.round is Round.OR1 and position.cycle < LAST_CYCLE and under)
    if bot.issued or not due:
        return position
    has_single = under or bot.shares > PRESIDENT_SHARES
    if bonanza and not (position.find_company(CONGLOMERATE).pool_room and has_single):
        turn.note("no_issue", "nothing_to_issue", rules.BONANZA_SHARES)
        return position
    position = receive(position, bot.price).with_bot(
        under_charter=max(0, under - 1), shares=bot.shares - (not under)
    )
    if bonanza:
        what = message("issue_at_par" if under else "issue_from_treasury", cash=bot.price)
        turn.do(what, "bonanza_issue", bonanza, rules.BONANZA_SHARES)
        return position
    position = move_price(position, -1)
    turn.do(
        message("issue", cash=bot.price, price=position.conglomerate.price),
        "regular_issue",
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
    return buy_train(turn, position, "regular_train") or position


def train_purchase(turn: Turn, position: Position, ground: Ground) -> Position:
    """Buy a train, and no more. A waiting Capital is known only from the map or the list of cities."""
    listed = any(city.is_ == "capital" and not city.hub for city in position.conglomerate.cities or ())
    if position.map or (listed and _hubs_compete_with_train(turn, position)):
        position = waiting_hubs(turn, position, ground, "waiting capital")
    return _regular_train(turn, position)


def card_and_action(turn: Turn, position: Position, ground: Ground) -> Position:
    return take_action(turn, draw_card(turn, position), ground)


def _build(turn: Turn, position: Position, ground: Ground) -> Position:
    """Do everything between the share issue and the earnings."""
    # With no map, the question after its tiles is soon enough, unless the train could take a hub's money.
    hubs_first = bool(position.map) or _hubs_compete_with_train(turn, position)
    if hubs_first:
        position = waiting_hubs(turn, position, ground, "waiting capital")
    position = draw_card(turn, _regular_train(turn, position))
    card = position.conglomerate.card
    position = take_action(turn, position, ground, hubs_checked=hubs_first)
    if card is None:
        return position
    if card.president:
        position = (
            buy_train(turn, position, "president_train", (rules.EXTRA_TRAIN, rules.TRAIN_PURCHASES))
            or position
        )
    return position.with_bot(played=(*position.conglomerate.played, card))


def can_operate(position: Position) -> bool:
    return position.round.is_operating and position.round in position.rounds_held


def before_earnings(turn: Turn, position: Position, ground: Ground) -> Position:
    if not position.round.is_operating:
        raise IllegalError(
            f"{position.round} is not an Operating Round. Set the round to OR1 or OR2.", ("round",)
        )
    if not can_operate(position):
        raise IllegalError("there is an OR3 only when the event is Overtime.", ("round",))
    if position.round is Round.OR3:
        turn.note("third_round", "like_any_other", position.powers.third_round)
    return _build(turn, issue_share(turn, position), ground)


def operating_round(turn: Turn, position: Position, ground: Ground) -> Position:
    return earn(turn, before_earnings(turn, position, ground), ground).with_bot(card=None)


def _auction(turn: Turn, position: Position, rule: Rule) -> Position:
    count_treasury(turn, position)
    bid = position.conglomerate.treasury // 10
    # Your bid is secret, so it is asked for without showing the Conglomerate's.
    yours = turn.ask_number("your bid", "ask_pullman_bid", rule, range(10_001), [0])
    turn.note(message("bids", bid=bid), "a_tenth", rule, rules.AUCTION_BID)
    if yours >= bid:
        turn.do(message("loses_auction", bid=bid, yours=yours), "priority_wins_ties", rules.AUCTION_BID)
        return position
    turn.do(message("wins_auction", cost=bid, yours=yours), "beats_your_bid", rule)
    return pay(position, bid).with_bot(pullman=True)


def start_event(turn: Turn, position: Position) -> Position:
    """Do what the cycle's event asks for as it is revealed."""
    position = position.with_bot(own_bought=0)
    if position.event not in EVENTS:
        turn.note(message("harmless_event", events=len(EVENTS)), "few_events_matter", rules.OTHER_EVENTS)
    elif rule := position.powers.bids_for_pullman:
        return _auction(turn, position, rule)
    else:
        turn.note(message("event_holds", event=position.event), "event_effect", EVENTS[position.event].rule)
    return position
