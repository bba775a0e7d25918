"""Distances that no open path can beat, which are far quicker to find than the paths."""

from collections.abc import Container, Iterable
from heapq import heappop, heappush

from emptychair.games.lost_atlas.box.hexes import OPPOSITE, STEP, Hex
from emptychair.games.lost_atlas.box.tiles import NOT_A_TILE
from emptychair.games.lost_atlas.search.path_limits import WHOLE, Crossings, PathLimits, Resource, Start
from emptychair.games.lost_atlas.state.network import Approach

LEAVE = tuple(step * 8 + side for step, side in zip(STEP, OPPOSITE, strict=True))
"""Added to `hex * 8`, the approach beyond each side."""
_MOST_BITS = 40_000


def _reach(crossings: Crossings, starts: Iterable[Start]) -> dict[Approach, int]:
    """Each approach that track could reach at all, nearest first."""
    closed = crossings.limits.closed
    reach: dict[Approach, int] = {}
    waiting: dict[int, list[Approach]] = {}
    for start in starts:
        waiting.setdefault(start.distance, []).append(start.approach)
    while waiting:
        distance, onward = min(waiting), []
        for approach in waiting.pop(distance):
            if approach not in reach and (ways := crossings[approach >> 3]):
                reach[approach] = distance
                for out, _ in ways[approach & 7]:
                    if (beyond := (approach & ~7) + LEAVE[out]) not in reach and beyond not in closed:
                        onward.append(beyond)
        if onward:
            waiting.setdefault(distance + 1, []).extend(onward)
    return reach


def least_distances(limits: PathLimits, starts: Iterable[Start], goals: Container[Hex]) -> dict[Hex, int]:
    """For each goal that track could reach at all."""
    found: dict[Hex, int] = {}
    for approach, distance in _reach(Crossings(limits), starts).items():
        if (at := approach >> 3) in goals and at not in found and limits.arrivals(approach):
            found[at] = distance
    return found


class StillToGo:
    """The fewest hexes from an approach to a goal, given how much of each counted resource is used up.

    It spreads back from the goals, along the shortest ways first, until it meets a start. Every stock of
    resources that a path could have left is one bit of an integer, so one shift takes a tile from them all.
    """

    def __init__(
        self, crossings: Crossings, starts: list[Start], goals: Container[Hex], counted: list[Resource]
    ) -> None:
        self.limits, self.counted = crossings.limits, counted
        self.strides: dict[Resource, int] = {}
        self.bits = 1
        # A resource that would make the integers too long is left out, which only weakens the bound.
        for resource in counted:
            if (bits := self.bits * (self.limits.limit(resource) + 1)) <= _MOST_BITS:
                self.strides[resource], self.bits = self.bits, bits
        self.not_full = {resource: self._not_full(resource) for resource in self.strides}
        self.shifts: dict[tuple[Hex, int], list[tuple[int, int]]] = {}
        self.enough: dict[Approach, list[tuple[int, int]]] = {}
        """For each distance from an approach, the stocks that suffice to reach a goal within it."""
        self.reach = _reach(crossings, starts)
        self.longer = self._spread(crossings, starts, goals)

    def _not_full(self, resource: Resource) -> int:
        stride = self.strides[resource]
        block = "0" * stride + "1" * stride * self.limits.limit(resource)
        return int(block * (self.bits // len(block)), 2)

    def _before(self, stocks: int, at: Hex, kind: int) -> int:
        """The stocks that leave one of these after a tile is laid."""
        if (at, kind) not in self.shifts:
            resources = (it for it in self.limits.uses(at, kind) if it in self.strides)
            self.shifts[at, kind] = [(self.not_full[it], self.strides[it]) for it in resources]
        for not_full, stride in self.shifts[at, kind]:
            stocks = (stocks & not_full) << stride
        return stocks

    def _spread(self, crossings: Crossings, starts: list[Start], goals: Container[Hex]) -> int:
        """A length that no path through anything it did not get to can beat."""
        waiting: dict[tuple[int, int], dict[Approach, int]] = {}
        order: list[tuple[int, int]] = []

        def push(approach: Approach, distance: int, stocks: int) -> None:
            if stocks and approach in self.reach:
                if (turn := (self.reach[approach] + distance, distance)) not in waiting:
                    waiting[turn] = {}
                    heappush(order, turn)
                waiting[turn][approach] = waiting[turn].get(approach, 0) | stocks

        every, shortest = (1 << self.bits) - 1, WHOLE
        for approach in self.reach:
            for lay in self.limits.arrivals(approach) if approach >> 3 in goals else ():
                push(approach, 0, self._before(every, lay.at, lay.kind) if lay else every)
        while order and order[0][0] <= shortest:
            length, distance = turn = heappop(order)
            for approach, stocks in (front := waiting.pop(turn)).items():
                known = self.enough.setdefault(approach, [])
                if (stocks := stocks | (old := known[-1][1] if known else 0)) == old:
                    continue
                known.append((distance, stocks))
                # Track runs both ways, so the ways into this approach are the ways out of its twin.
                at, out = divmod((approach & ~7) + LEAVE[approach & 7], 8)
                if approach not in self.limits.closed and (ways := crossings[at]):
                    for side, kind in ways[out]:
                        push(
                            at * 8 + side,
                            distance + 1,
                            stocks if kind == NOT_A_TILE else self._before(stocks, at, kind),
                        )
            if any(start.approach in front and self._suffices(start) for start in starts):
                shortest = length
        return order[0][0] if order else WHOLE

    def _suffices(self, start: Start) -> bool:
        stocks = self.enough[start.approach][-1][1]
        return bool(self._before(stocks, start.lay.at, start.lay.kind) if start.lay else stocks)

    def __call__(self, approach: Approach, used: tuple[int, ...]) -> int:
        spent = sum(
            [self.strides.get(resource, 0) * it for resource, it in zip(self.counted, used, strict=True)]
        )
        stock = 1 << (self.bits - 1 - spent)
        for distance, stocks in self.enough.get(approach, ()):
            if stocks & stock:
                return distance
        return WHOLE if self.longer == WHOLE else max(0, self.longer - self.reach[approach])
