"""Buying trains, and the phases and rusting that follow."""

from emptychair.core.errors import IllegalError
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.money import can_pay, pay
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.tiles import COLOURS

TRAIN_PRICES = {2: 100, 3: 200, 4: 300, 5: 450, 6: 550, 7: 750}
FULL_STACK = (2,) * 6 + (3,) * 4 + (4,) * 3 + (5,) * 2 + (6, 7)
FIRST_GREEN, PERMANENT, ENDLESS = 3, 5, 7
_PHASES = {2: "yellow", 3: "green", 4: "green", 5: "purple", 6: "purple", 7: "grey"}
_RUSTS = {4: 2, 6: 3, 7: 4}
_LIMITS = {4: "2 for a Minor and 3 for a Major", 5: "1 for a Minor and 2 for a Major"}


def best_known(position: Position) -> int:
    """The best train that someone has certainly bought."""
    by_phase = min(train for train, phase in _PHASES.items() if phase == position.phase)
    on_offer = position.train_stack[0] - 1 if position.train_stack else 0
    return max(by_phase, on_offer, position.best_train or 0, position.conglomerate.train or 0)


def has_been_bought(turn: Turn, position: Position, train: int, rule: Rule) -> bool:
    if best_known(position) >= train:
        return True
    too_early = COLOURS.index(position.phase) < COLOURS.index(_PHASES[train])
    if too_early or position.best_train or (position.train_stack and position.train_stack[0] < train):
        return False
    return turn.ask_if(f"{train}-train bought", f"Has anyone bought a {train}-train yet?", rule)


def take_train(turn: Turn, position: Position, train: int) -> Position:
    """The top train leaves the stack, whoever buys it."""
    stack = position.train_stack or (train,)
    rest = stack if train == ENDLESS else stack[1:] or None
    changes = []
    if COLOURS.index(_PHASES[train]) > COLOURS.index(position.phase):
        changes.append(f"The {_PHASES[train]} phase begins.")
    if train > best_known(position):
        changes += [f"Any {_RUSTS[train]}-trains of yours rust."] if train in _RUSTS else []
        changes += [f"Your train limit is {_LIMITS[train]}."] if train in _LIMITS else []
    if changes:
        turn.do(" ".join(changes), f"The first {train}-train does this, whoever buys it.", rules.PHASES)
    phase = max(position.phase, _PHASES[train], key=COLOURS.index)
    return position._replace(train_stack=rest, phase=phase, best_train=max(train, position.best_train or 0))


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


def buy_train(turn: Turn, position: Position, why: str, *cited: Rule) -> Position | None:
    """None if it buys nothing."""
    owned = position.conglomerate.train
    if (stops := position.powers.stops_at_permanent_train) and (owned or 0) >= PERMANENT:
        turn.note("It buys no train.", f"Its {owned}-train is permanent.", stops, rules.PERMANENT_TRAIN)
        return None
    if position.train_stack == ():
        turn.note("It buys no train.", "None is on offer.", rules.TRAINS)
        return None
    # With the stack unknown, there is no need to ask if even the cheapest possible train is too dear.
    cheapest = TRAIN_PRICES[_lowest_on_offer(position)] - TRAIN_PRICES.get(owned or 0, 0)
    if position.train_stack is None and not can_pay(turn, position, cheapest):
        short = f"Any train would cost at least {cheapest}, and it has {position.conglomerate.treasury}."
        turn.note("It buys no train.", short, rules.TRAINS)
        return None
    train = _top_train(turn, position)
    if owned and train < owned:
        cause = f"a {train}-train cannot be on top once it has bought a {owned}-train."
        raise IllegalError(cause, ("train_stack",))
    cost = TRAIN_PRICES[train] - TRAIN_PRICES.get(owned or 0, 0)
    if not can_pay(turn, position, cost):
        short = f"The {train}-train would cost {cost}, and it has {position.conglomerate.treasury}."
        turn.note("It buys no train.", short, rules.TRAINS)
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
