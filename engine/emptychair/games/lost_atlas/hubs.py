"""Placing hubs and suburbs on the map."""

from collections.abc import Callable

from emptychair.core.ranking import Criterion, Ranking, prefer, require
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.hexes import Hex, hex_name
from emptychair.games.lost_atlas.money import can_pay, pay
from emptychair.games.lost_atlas.network import connected, network_of
from emptychair.games.lost_atlas.places import how_far, where
from emptychair.games.lost_atlas.position import EXTRA_HUB_COST, Position


def nearest(
    turn: Turn, position: Position, among: Callable[[Hex], bool], *needs: Criterion[Hex]
) -> tuple[Hex | None, tuple[Passed, ...]]:
    """The nearest connected stop that will do, and why each other one lost."""
    far = connected(position)
    ranking = Ranking(
        filter(among, far),
        *needs,
        prefer(rules.DISTANCE, far.__getitem__, lambda loser, _: f"it is farther: {how_far(far[loser])}."),
    )
    passed = ranking.passed(lambda at: where(position, at), hex_name)
    return turn.fork(ranking.best) if ranking.best else None, passed


def with_hub(position: Position, at: Hex, cost: int) -> Position:
    """Move a hub from the charter to the map. Paying for it is the caller's business."""
    hubs = (*position.map[at].hubs, CONGLOMERATE)
    return position.without_spare_hub(cost).with_hex(at, hubs=hubs, extra_hub=cost == EXTRA_HUB_COST)


def can_buy_hub(turn: Turn, position: Position, place: str) -> bool:
    """Says why not, once a turn."""
    hubs = position.hubs_left
    if hubs and can_pay(turn, position, hubs[0]):
        return True
    text = f"It places no hub on {place}."
    if all(step.text != text for step in turn.steps):
        if hubs:
            turn.note(
                text,
                f"The hub costs {hubs[0]}, and it has {position.conglomerate.treasury}.",
                rules.CANNOT_PAY,
            )
        else:
            turn.note(text, "It has no hubs left.", rules.CAPITAL_HUBS)
    return False


def capital_hubs(turn: Turn, position: Position) -> Position:
    while True:
        board, reached = position.map, network_of(position).stops
        capitals = [at for at, _ in reached if board[at].terrain == "capital" and position.open_slots(at)]
        if not capitals or not can_buy_hub(
            turn, position, where(position, capitals[0]) if len(capitals) == 1 else "a Capital"
        ):
            return position
        at, passed = nearest(turn, position, capitals.__contains__)
        assert at
        cost, order = position.hubs_left[0], position.powers.extra_hub
        turn.do(
            f"Place its hub on {where(position, at)}, for {cost} from its treasury.",
            "That Capital is in its network, and has an open slot."
            + (" It uses its 60 hubs before the 40." if order else ""),
            rules.CAPITAL_HUBS,
            rules.HUB_TIMING,
            order,
            passed=passed,
        )
        position = pay(with_hub(position, at, cost), cost)


def extra_hub(turn: Turn, position: Position) -> Position | None:
    board = position.map
    at, passed = nearest(
        turn,
        position,
        lambda at: board[at].is_basic_city and not board[at].has_hub(),
        require(
            rules.EXPANSIVE_HUBS,
            lambda at: position.open_slots(at) > 0,
            "it has no slot that is open and unreserved.",
        ),
    )
    if at is None or not can_pay(turn, position, EXTRA_HUB_COST):
        return None
    turn.do(
        f"Place the Expansive hub on {where(position, at)}, for {EXTRA_HUB_COST} from its treasury.",
        "It is the nearest connected basic city with an open slot.",
        rules.EXPANSIVE,
        rules.EXPANSIVE_HUBS,
        passed=passed,
    )
    # A trace from the new hub can take a fork from its other side, and so reach a Capital.
    return capital_hubs(turn, pay(with_hub(position, at, EXTRA_HUB_COST), EXTRA_HUB_COST))


def suburb(turn: Turn, position: Position, *, setup: bool = False) -> Position | None:
    board, rule = position.map, rules.SUBURBAN_SETUP if setup else rules.SUBURBAN
    at, passed = nearest(
        turn, position, lambda at: board[at].is_basic_city and not (board[at].has_hub() or board[at].suburb)
    )
    if at is None:
        return None
    why = "It is the nearest connected basic city with neither its hub nor a suburb."
    turn.do(f"Put a suburb on {where(position, at)}.", why, rule, passed=passed)
    return position.with_hex(at, suburb=True)
