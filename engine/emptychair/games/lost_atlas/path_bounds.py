"""Distances that no open path can beat, which are far quicker to find than the paths."""

from collections.abc import Container, Iterable
from heapq import heappop, heappush

from emptychair.games.lost_atlas.hexes import OPPOSITE, STEP, Hex
from emptychair.games.lost_atlas.network import Entry
from emptychair.games.lost_atlas.path_terms import WHOLE, Crossings, Start, Terms
from emptychair.games.lost_atlas.tiles import NOT_A_TILE

LEAVE = tuple(step * 8 + side for step, side in zip(STEP, OPPOSITE, strict=True))
"""Added to `hex * 8`, the entry beyond each side."""
_MOST_BITS = 40_000


def _reach(crossings: Crossings, starts: Iterable[Start]) -> dict[Entry, int]:
    """Each entry that track could reach at all, nearest first."""
    closed = crossings.terms.closed
    reach: dict[Entry, int] = {}
    waiting: dict[int, list[Entry]] = {}
    for start in starts:
        waiting.setdefault(start.distance, []).append(start.entry)
    while waiting:
        distance, onward = min(waiting), []
        for entry in waiting.pop(distance):
            if entry not in reach and (ways := crossings[entry >> 3]):
                reach[entry] = distance
                for out, _ in ways[entry & 7]:
                    if (beyond := (entry & ~7) + LEAVE[out]) not in reach and beyond not in closed:
                        onward.append(beyond)
        if onward:
            waiting.setdefault(distance + 1, []).extend(onward)
    return reach


def least_distances(terms: Terms, starts: Iterable[Start], goals: Container[Hex]) -> dict[Hex, int]:
    """For each goal that track could reach at all."""
    found: dict[Hex, int] = {}
    for entry, distance in _reach(Crossings(terms), starts).items():
        if (at := entry >> 3) in goals and at not in found and terms.arrivals(entry):
            found[at] = distance
    return found


class StillToGo:
    """The fewest hexes from an entry to a goal, given how much of each counted thing is used up.

    It spreads back from the goals, along the shortest ways first, until it meets a start. Every stock of
    things that a path could have left is one bit of an integer, so one shift takes a tile from them all.
    """

    def __init__(
        self, crossings: Crossings, starts: list[Start], goals: Container[Hex], counted: list[int]
    ) -> None:
        self.terms, self.counted = crossings.terms, counted
        self.strides: dict[int, int] = {}
        self.bits = 1
        # A thing that would make the integers too long is left out, which only weakens the bound.
        for thing in counted:
            if (bits := self.bits * (self.terms.limit(thing) + 1)) <= _MOST_BITS:
                self.strides[thing], self.bits = self.bits, bits
        self.not_full = {thing: self._not_full(thing) for thing in self.strides}
        self.shifts: dict[tuple[Hex, int], list[tuple[int, int]]] = {}
        self.enough: dict[Entry, list[tuple[int, int]]] = {}
        """For each distance from an entry, the stocks that suffice to reach a goal within it."""
        self.reach = _reach(crossings, starts)
        self.longer = self._spread(crossings, starts, goals)

    def _not_full(self, thing: int) -> int:
        stride = self.strides[thing]
        block = "0" * stride + "1" * stride * self.terms.limit(thing)
        return int(block * (self.bits // len(block)), 2)

    def _before(self, stocks: int, at: Hex, kind: int) -> int:
        """The stocks that leave one of these after a tile is laid."""
        if (at, kind) not in self.shifts:
            things = (it for it in self.terms.uses(at, kind) if it in self.strides)
            self.shifts[at, kind] = [(self.not_full[it], self.strides[it]) for it in things]
        for not_full, stride in self.shifts[at, kind]:
            stocks = (stocks & not_full) << stride
        return stocks

    def _spread(self, crossings: Crossings, starts: list[Start], goals: Container[Hex]) -> int:
        """A length that no path through anything it did not get to can beat."""
        waiting: dict[tuple[int, int], dict[Entry, int]] = {}
        order: list[tuple[int, int]] = []

        def push(entry: Entry, distance: int, stocks: int) -> None:
            if stocks and entry in self.reach:
                if (turn := (self.reach[entry] + distance, distance)) not in waiting:
                    waiting[turn] = {}
                    heappush(order, turn)
                waiting[turn][entry] = waiting[turn].get(entry, 0) | stocks

        every, shortest = (1 << self.bits) - 1, WHOLE
        for entry in self.reach:
            for lay in self.terms.arrivals(entry) if entry >> 3 in goals else ():
                push(entry, 0, self._before(every, lay.at, lay.kind) if lay else every)
        while order and order[0][0] <= shortest:
            length, distance = turn = heappop(order)
            for entry, stocks in (front := waiting.pop(turn)).items():
                known = self.enough.setdefault(entry, [])
                if (stocks := stocks | (old := known[-1][1] if known else 0)) == old:
                    continue
                known.append((distance, stocks))
                # Track runs both ways, so the ways into this entry are the ways out of its twin.
                at, out = divmod((entry & ~7) + LEAVE[entry & 7], 8)
                if entry not in self.terms.closed and (ways := crossings[at]):
                    for side, kind in ways[out]:
                        push(
                            at * 8 + side,
                            distance + 1,
                            stocks if kind == NOT_A_TILE else self._before(stocks, at, kind),
                        )
            if any(start.entry in front and self._suffices(start) for start in starts):
                shortest = length
        return order[0][0] if order else WHOLE

    def _suffices(self, start: Start) -> bool:
        stocks = self.enough[start.entry][-1][1]
        return bool(self._before(stocks, start.lay.at, start.lay.kind) if start.lay else stocks)

    def __call__(self, entry: Entry, used: tuple[int, ...]) -> int:
        spent = sum([self.strides.get(thing, 0) * it for thing, it in zip(self.counted, used, strict=True)])
        stock = 1 << (self.bits - 1 - spent)
        for distance, stocks in self.enough.get(entry, ()):
            if stocks & stock:
                return distance
        return WHOLE if self.longer == WHOLE else max(0, self.longer - self.reach[entry])
