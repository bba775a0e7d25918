"""Your companies' trains: their prices, which have rusted, and how many a company may hold."""

from collections import Counter
from collections.abc import Iterable

from emptychair.games.lost_atlas.box.numbers import (
    INFINITE,
    INFINITE_PRICE,
    RUSTS,
    TRAIN_LIMITS,
    TRAIN_PHASES,
    TRAIN_PRICES,
)
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.position import Position

_FIRST_OF_PHASE = {phase: train for train, phase in reversed(TRAIN_PHASES.items())}
_RUSTED_BY = {old: first for first, old in RUSTS.items()}


def face_value(train: int) -> int:
    return INFINITE_PRICE if train == INFINITE else TRAIN_PRICES[train]


def best_known(position: Position) -> int:
    """Give the best train that someone has certainly bought."""
    return max(_FIRST_OF_PHASE[position.named_phase or "yellow"], position.best_train_seen)


def is_rusted(position: Position, train: int) -> bool:
    return train in _RUSTED_BY and _RUSTED_BY[train] <= best_known(position)


def sound_trains(position: Position, company: Company) -> list[int]:
    """List its trains, but for any that has rusted and that Resourceful keeps for a last run."""
    return [train for train in company.trains or () if not is_rusted(position, train)]


def rusted_trains(position: Position, company: Company) -> tuple[int, ...]:
    return tuple(train for train in company.trains or () if is_rusted(position, train))


def train_limit(position: Position, company: Company) -> int:
    best = best_known(position)
    limits = TRAIN_LIMITS[max(first for first in TRAIN_LIMITS if first <= best)]
    return limits[company.is_major] + bool(company.powers.extra_train_room)


def train_room(position: Position, company: Company) -> int:
    """Count how many more trains it may hold. Below 0, it is over the limit."""
    return train_limit(position, company) - len(sound_trains(position, company))


def over_limit(position: Position) -> list[Company]:
    # Every limit allows one train.
    return [it for it in position.company if len(it.trains or ()) > 1 and train_room(position, it) < 0]


def without(trains: Iterable[int], *gone: int) -> tuple[int, ...]:
    return tuple(sorted((Counter(trains) - Counter(gone)).elements()))


def with_train(position: Position, name: str, train: int) -> Position:
    """Give a company a train, unless we do not follow its trains."""
    trains = position.find_company(name).trains
    return position if trains is None else position.with_company(name, trains=tuple(sorted((*trains, train))))


def without_train(position: Position, name: str, *gone: int) -> Position:
    return position.with_company(name, trains=without(position.find_company(name).trains or (), *gone))


def into_pool(position: Position, name: str, *trains: int) -> Position:
    """Move some of a company's trains to the bank pool. A rusted one leaves the game instead."""
    pool = (train for train in (*position.pool_trains, *trains) if not is_rusted(position, train))
    return without_train(position, name, *trains)._replace(pool_trains=tuple(sorted(pool)))


def without_rusted(position: Position, name: str) -> Position:
    """Retire the trains that have had their last run."""
    company = position.find_company(name)
    return (
        position.with_company(name, trains=tuple(sound_trains(position, company)))
        if company.trains
        else position
    )
