"""Narrow candidates by ordered criteria, remembering what removed each loser."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from emptychair.core.messages import Message, as_message
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed

T = TypeVar("T")


class Criterion(NamedTuple, Generic[T]):
    rule: Rule
    key: Callable[[T], Any]
    why_not: Callable[[T, T], Message | str]
    required: bool


def prefer(
    rule: Rule, key: Callable[[T], Any], why_not: str | Callable[[T, T], Message | str] = ""
) -> Criterion[T]:
    """Keep the candidates with the lowest key. `why_not` is a kind, or takes the loser and a survivor."""
    return Criterion(rule, key, (lambda *_: why_not) if isinstance(why_not, str) else why_not, False)


def require(
    rule: Rule, test: Callable[[T], bool], why_not: str | Callable[[T], Message | str]
) -> Criterion[T]:
    """Keep the candidates that pass, even if that is none."""
    return Criterion(rule, test, lambda out, _: why_not if isinstance(why_not, str) else why_not(out), True)


class Loss(NamedTuple, Generic[T]):
    loser: T
    criterion: Criterion[T]
    survivor: T


class Ranking(Generic[T]):
    """Every survivor in `best`, and every loser in `losses`, the runner-up first."""

    def __init__(self, candidates: Iterable[T], *criteria: Criterion[T]) -> None:
        self.best = list(candidates)
        self.losses: list[Loss[T]] = []
        for criterion in criteria:
            if len(self.best) > 1 or criterion.required:
                self._narrow(criterion)

    def _narrow(self, criterion: Criterion[T]) -> None:
        keyed = [(criterion.key(candidate), candidate) for candidate in self.best]
        wanted = True if criterion.required else min(key for key, _ in keyed)
        self.best = [candidate for key, candidate in keyed if key == wanted]
        out = sorted((pair for pair in keyed if pair[0] != wanted), key=lambda pair: pair[0])
        self.losses[:0] = [Loss(loser, criterion, self.best[0] if self.best else loser) for _, loser in out]

    @property
    def decided_by(self) -> tuple[Rule, ...]:
        """Give the rule that removed the runner-up, if there was one."""
        return tuple(loss.criterion.rule for loss in self.losses[:1])

    def passed(self, name: Callable[[T], Message], most: int = 40) -> tuple[Passed, ...]:
        """Answer "why not that one?" for the best of the losers, once for each name."""
        seen, passed = [name(candidate) for candidate in self.best] if self.losses else [], list[Passed]()
        for loser, criterion, survivor in self.losses:
            if len(passed) == most:
                break
            if (what := name(loser)) not in seen:
                seen.append(what)
                passed.append(Passed(what, as_message(criterion.why_not(loser, survivor)), criterion.rule))
        return tuple(passed)
