"""Buying trains, and the phases and rusting that follow."""

from typing import NamedTuple

from emptychair.core.errors import IllegalError
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.money import can_pay, pay
from emptychair.games.lost_atlas.position import TRAIN_PHASES, Position
from emptychair.games.lost_atlas.tiles import COLOURS

TRAIN_PRICES = {2: 100, 3: 200, 4: 300, 5: 450, 6: 550, 7: 750}
FULL_STACK = (2,) * 6 + (3,) * 4 + (4,) * 3 + (5,) * 2 + (6, 7)
PERMANENT, ENDLESS = 5, 7
_RUSTS = {4: 2, 6: 3, 7: 4}
_LIMITS = {4: "2 for a Minor and 3 for a Major", 5: "1 for a Minor and 2 for a Major"}


def best_known(position: Position) -> int:
    """The best train that someone has certainly bought."""
    by_phase = min(train for train, phase in TRAIN_PHASES.items() if phase == position.phase)
    return max(by_phase, position.best_train_seen)


def has_been_bought(turn: Turn, position: Position, train: int, rule: Rule) -> bool:
    if best_known(position) >= train:
        return True
    too_early = COLOURS.index(position.phase) < COLOURS.index(TRAIN_PHASES[train])
    if too_early or position.best_train or (position.train_stack and position.train_stack[0] < train):
        return False
    return turn.ask_if(f"{train}-train bought", f"Has anyone bought a {train}-train yet?", rule)


def take_train(turn: Turn, position: Position, train: int) -> Position:
    """The top train leaves the stack, whoever buys it."""
    stack = position.train_stack or (train,)
    rest = stack if train == ENDLESS else stack[1:] or None
    changes = []
    if COLOURS.index(TRAIN_PHASES[train]) > COLOURS.index(position.phase):
        changes.append(f"The {TRAIN_PHASES[train]} phase begins.")
    if train > best_known(position):
        changes += [f"Any {_RUSTS[train]}-trains of yours rust."] if train in _RUSTS else []
        changes += [f"Your train limit is {_LIMITS[train]}."] if train in _LIMITS else []
    if changes:
        turn.do(" ".join(changes), f"The first {train}-train does this, whoever buys it.", rules.PHASES)
    named = position.phase_ and max(position.phase_, TRAIN_PHASES[train], key=COLOURS.index)
    return position._replace(train_stack=rest, phase_=named, best_train=max(train, position.best_train or 0))


def _lowest_on_offer(position: Position) -> int:
    """With the stack unknown. There is only one 6-train."""
    best = best_known(position)
    return best + 1 if best < ENDLESS and FULL_STACK.count(best) == 1 else best


def _top_train(turn: Turn, position: Position) -> int:
    if position.train_stack:
        return position.train_stack[0]
    asked = turn.marks.get("trains", 0) + 1
    text = "Which train is on top of the stack" + (" now?" if asked > 1 else "?")
    offered = range(_lowest_on_offer(position), ENDLESS + 1)
    return turn.ask(
        f"top train {asked}", text, rules.TRAINS, offered, lambda it: Option(str(it), f"{it}-train")
    )


class Offer(NamedTuple):
    """The top train, if it had to look, and its cost. If it does not buy, `why_not` and `cited` explain."""

    train: int | None = None
    cost: int = 0
    why_not: str = ""
    cited: tuple[Rule, ...] = (rules.TRAINS,)


def train_offer(turn: Turn, position: Position) -> Offer:
    owned, treasury = position.conglomerate.train, position.conglomerate.treasury
    if (stops := position.powers.stops_at_permanent_train) and (owned or 0) >= PERMANENT:
        return Offer(why_not=f"Its {owned}-train is permanent.", cited=(stops, rules.PERMANENT_TRAIN))
    if position.train_stack == ():
        return Offer(why_not="None is on offer.")
    # With the stack unknown, there is no need to ask if even the cheapest possible train is too dear.
    cheapest = TRAIN_PRICES[_lowest_on_offer(position)] - TRAIN_PRICES.get(owned or 0, 0)
    if position.train_stack is None and not can_pay(turn, position, cheapest):
        return Offer(why_not=f"Any train would cost at least {cheapest}, and it has {treasury}.")
    train = _top_train(turn, position)
    if owned and train < owned:
        cause = f"a {train}-train cannot be on top once it has bought a {owned}-train."
        raise IllegalError(cause, ("train_stack",))
    cost = TRAIN_PRICES[train] - TRAIN_PRICES.get(owned or 0, 0)
    if not can_pay(turn, position, cost):
        return Offer(train, why_not=f"The {train}-train would cost {cost}, and it has {treasury}.")
    return Offer(train, cost)


def with_lower_trains_sold(position: Position, top: int | None) -> Position:
    """A top train that had to be asked for shows the phase just as a known stack does."""
    told = position._replace(best_train=max(position.best_train or 0, top - 1)) if top else position
    return position if told.phase == position.phase else told


def buy_train(turn: Turn, position: Position, why: str, *cited: Rule) -> Position | None:
    """None if it buys nothing."""
    offer, owned = train_offer(turn, position), position.conglomerate.train
    train, cost = offer.train, offer.cost
    if train is None or offer.why_not:
        turn.note("It buys no train.", offer.why_not, *offer.cited)
        return None
    if owned is None:
        price = "Its first train costs full price."
    else:
        price = f"It pays only the difference from its {owned}-train."
    ruling = [rules.TRAIN_PURCHASES] if owned is None or train == ENDLESS else []
    paid = f"for {cost} from its treasury" if cost else "for nothing"
    turn.do(
        f"Give it {'another' if 'trains' in turn.marks and train == owned else 'a'} {train}-train, {paid}.",
        f"{why} {price}",
        *cited,
        rules.TRAINS,
        *ruling,
    )
    turn.marks["trains"] = turn.marks.get("trains", 0) + 1
    return pay(take_train(turn, position, train), cost).with_bot(train=train)
