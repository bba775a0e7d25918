"""Buying trains, and the phases and rusting that follow."""

from typing import NamedTuple

from emptychair.core.errors import IllegalError
from emptychair.core.messages import Saying, message
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.numbers import (
    ENDLESS,
    FULL_STACK,
    INFINITE,
    PERMANENT,
    RUSTS,
    TRAIN_LIMITS,
    TRAIN_PHASES,
    TRAIN_PRICES,
)
from emptychair.games.lost_atlas.box.tiles import COLOURS
from emptychair.games.lost_atlas.state.fleets import (
    best_known,
    into_pool,
    over_limit,
    sound_trains,
    train_limit,
    train_room,
    without_train,
)
from emptychair.games.lost_atlas.state.money import pay
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import can_pay


def has_been_bought(turn: Turn, position: Position, train: int, rule: Rule) -> bool:
    if best_known(position) >= train:
        return True
    too_early = COLOURS.index(position.phase) < COLOURS.index(TRAIN_PHASES[train])
    if too_early or position.best_train or (position.train_stack and position.train_stack[0] < train):
        return False
    return turn.ask_if(f"{train}-train bought", message("ask_train_bought", train=train), rule)


def take_train(turn: Turn, position: Position, train: int) -> Position:
    """Take the top train off the stack, whoever buys it."""
    stack, phase = position.train_stack or (train,), TRAIN_PHASES[train]
    is_first = train > best_known(position)
    what = message(
        "first_train",
        train=train,
        phase=phase if COLOURS.index(phase) > COLOURS.index(position.phase) else None,
        rusts=RUSTS.get(train) if is_first else None,
        limits=TRAIN_LIMITS.get(train) if is_first else None,
    )
    if what.get("phase") or what.get("rusts") or what.get("limits"):
        turn.do(what, "whoever_buys_it", rules.PHASES)
    position = position._replace(
        train_stack=stack if train == ENDLESS else stack[1:] or None,
        named_phase=position.named_phase and max(position.named_phase, phase, key=COLOURS.index),
        best_train=max(train, position.best_train or 0),
    )
    return _rust(turn, position, RUSTS[train]) if is_first and train in RUSTS else position


def _rust(turn: Turn, position: Position, old: int) -> Position:
    for company in position.company:
        if count := (company.trains or ()).count(old):
            lasts = company.powers.last_run
            what = message("last_run" if lasts else "rusts", company=company.name, train=old, trains=count)
            turn.do(what, None, rules.YOUR_RUSTING, lasts)
            position = position if lasts else without_train(position, company.name, *[old] * count)
    return position._replace(pool_trains=tuple(it for it in position.pool_trains if it != old))


def hold_to_limit(turn: Turn, position: Position) -> Position:
    """Put your companies' excess trains in the bank pool. If that takes a choice, say that it is due."""
    for company in over_limit(position):
        trains, excess = sound_trains(position, company), -train_room(position, company)
        limit = message("limit_is", company=company.name, limit=train_limit(position, company))
        if len(set(trains)) == 1:
            turn.do(
                message("discards", company=company.name, train=trains[0], trains=excess),
                limit,
                rules.YOUR_RUSTING,
            )
            position = into_pool(position, company.name, *trains[:excess])
        elif (
            due := message("must_discard", company=company.name, held=trains, trains=excess)
        ) not in turn.so_far("must_discard"):
            turn.do(due, limit, rules.YOUR_RUSTING)
    return position


def _lowest_on_offer(position: Position) -> int:
    """Give the lowest train that an unknown stack could have on top. There is only one 6-train."""
    best = best_known(position)
    return best + 1 if best < ENDLESS and FULL_STACK.count(best) == 1 else best


def _top_train(turn: Turn, position: Position) -> int:
    if position.train_stack:
        return position.train_stack[0]
    bought = len(turn.so_far("buy_train"))
    offered = range(_lowest_on_offer(position), ENDLESS + 1)
    text = "ask_next_train" if bought else "ask_top_train"
    return turn.ask(f"top train {bought + 1}", text, rules.TRAINS, offered, train_option)


def train_option(train: int) -> Option:
    return Option("infinite" if train == INFINITE else str(train), message("train", train=train))


class Offer(NamedTuple):
    """The top train, if it had to look, and its cost. If it does not buy, `why_not` and `cited` explain."""

    train: int | None = None
    cost: int = 0
    why_not: Saying = None
    cited: tuple[Rule, ...] = (rules.TRAINS,)


def train_offer(turn: Turn, position: Position) -> Offer:
    owned, treasury = position.conglomerate.train, position.conglomerate.treasury
    if (stops := position.powers.stops_at_permanent_train) and (owned or 0) >= PERMANENT:
        return Offer(why_not=message("train_is_permanent", train=owned), cited=(stops, rules.PERMANENT_TRAIN))
    if position.train_stack == ():
        return Offer(why_not="no_train_on_offer")
    # With the stack unknown, there is no need to ask if even the cheapest possible train is too dear.
    cheapest = TRAIN_PRICES[_lowest_on_offer(position)] - TRAIN_PRICES.get(owned or 0, 0)
    if position.train_stack is None and not can_pay(turn, position, cheapest):
        return Offer(why_not=message("any_train_too_dear", cost=cheapest, treasury=treasury))
    train = _top_train(turn, position)
    if owned and train < owned:
        cause = f"a {train}-train cannot be on top once it has bought a {owned}-train."
        raise IllegalError(cause, ("train_stack",))
    cost = TRAIN_PRICES[train] - TRAIN_PRICES.get(owned or 0, 0)
    if not can_pay(turn, position, cost):
        return Offer(train, why_not=message("train_too_dear", train=train, cost=cost, treasury=treasury))
    return Offer(train, cost)


def with_lower_trains_sold(position: Position, top: int | None) -> Position:
    """Let a top train that had to be asked for show the phase, just as a known stack does."""
    told = position._replace(best_train=max(position.best_train or 0, top - 1)) if top else position
    return position if told.phase == position.phase else told


def buy_train(turn: Turn, position: Position, why: str, cited: tuple[Rule, ...] = ()) -> Position | None:
    """Buy the top train for the Conglomerate. None if it buys nothing."""
    offer, owned = train_offer(turn, position), position.conglomerate.train
    train, cost = offer.train, offer.cost
    if train is None or offer.why_not:
        turn.note("no_train", offer.why_not, *offer.cited)
        return None
    is_another = train == owned and turn.so_far("buy_train")
    turn.do(
        message("buy_train", train=train, cost=cost, owned=owned, another=1 if is_another else None),
        [why, "pays_difference" if owned else "pays_full_price"],
        *cited,
        rules.TRAINS,
        rules.TRAIN_PURCHASES if owned is None or train == ENDLESS else None,
    )
    return pay(hold_to_limit(turn, take_train(turn, position, train)), cost).with_bot(train=train)
