"""The best open paths to a set of goals.

A path is bound by the supply, by the money for its track, and by using no empty hex twice. The search
first ignores all three. If a path that it finds breaks one, it searches again keeping count of just that,
and so on. The answer is exact, and nearly always costs one plain breadth-first search.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from emptychair.core.errors import InputError
from emptychair.core.turn import MAX_OUTCOMES
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, hex_name
from emptychair.games.lost_atlas.box.tiles import NOT_A_TILE
from emptychair.games.lost_atlas.search.path_bounds import LEAVE, StillToGo
from emptychair.games.lost_atlas.search.path_limits import (
    ANY_TILE,
    MOUNTAINS,
    WHOLE,
    Crossings,
    Lay,
    PathLimits,
    Resource,
    Start,
    UncountedMoneyError,
    kinds_for,
)
from emptychair.games.lost_atlas.state.network import Approach


class Path(NamedTuple):
    """`beat_others` is set when a path as short lost on what it crosses."""

    goal: Hex
    distance: int
    score: int
    lays: tuple[Lay, ...]
    hexes: tuple[Hex, ...]
    beat_others: bool


class _Label:
    """The best ways found to one approach, at one distance, having used the same amounts."""

    __slots__ = ("approach", "beat_others", "came", "distance", "score", "used")

    def __init__(self, approach: Approach, distance: int, used: tuple[int, ...], score: int) -> None:
        self.approach, self.distance, self.used, self.score = approach, distance, used, score
        self.came: list[tuple[_Label | None, Lay | None]] = []
        self.beat_others = False


_Link = tuple[_Label, Lay | None]


class _Search:
    def __init__(
        self, crossings: Crossings, starts: list[Start], goals: Collection[Hex], counted: list[Resource]
    ) -> None:
        self.crossings, self.limits, self.goals, self.counted = crossings, crossings.limits, goals, counted
        self.most = [self.limits.limit(resource) for resource in counted]
        self.waiting: dict[tuple[int, int], dict[tuple[Approach, tuple[int, ...]], _Label]] = {}
        self.order: list[tuple[int, int]] = []
        self.seen: dict[Approach, list[_Label]] = {}
        self.weights: dict[Hex, int] = {}
        # Keeping count multiplies the labels, so then steer by the least that is still to go.
        self.to_go = StillToGo(crossings, starts, goals, counted) if counted else None
        for start in starts:
            self._push(start.approach, start.distance, None, start.lay)

    def _after(self, used: tuple[int, ...], lay: Lay | None) -> tuple[int, ...] | None:
        if not lay or not used:
            return used
        uses = self.limits.needs(lay)
        used = tuple([count + (resource in uses) for count, resource in zip(used, self.counted, strict=True)])
        return None if any(map(int.__gt__, used, self.most)) else used

    def _push(self, approach: Approach, distance: int, parent: _Label | None, lay: Lay | None) -> None:
        at = approach >> 3
        if not self.crossings[at]:
            return
        used, to_go = parent.used if parent else (0,) * len(self.counted), 0
        if self.to_go:
            if (after := self._after(used, lay)) is None or (to_go := self.to_go(approach, after)) == WHOLE:
                return
            used = after
        turn = (distance + to_go, distance)
        if turn not in self.waiting:
            self.waiting[turn] = {}
            heappush(self.order, turn)
        if at not in self.weights:
            self.weights[at] = self.limits.weight(at)
        score, labels = self.weights[at] + (parent.score if parent else 0), self.waiting[turn]
        label = labels.get((approach, used))
        if label is None:
            label = labels[approach, used] = _Label(approach, distance, used, score)
        elif score != label.score:
            label.beat_others = True
            if score > label.score:
                return
            label.score, label.came = score, []
        label.came.append((parent, lay))

    def _is_new(self, label: _Label) -> bool:
        """False if a shorter way came here having used no more of anything."""
        return label.approach not in self.seen or not any(
            it.distance < label.distance and all(map(int.__le__, it.used, label.used))
            for it in self.seen[label.approach]
        )

    def nearest(self) -> list[_Link]:
        """The labels on the nearest goals, each with the tile that ends the path."""
        closed, seen = self.limits.closed, () if self.counted else self.seen
        while self.order:
            labels = list(filter(self._is_new, self.waiting.pop(heappop(self.order)).values()))
            for label in labels:
                self.seen.setdefault(label.approach, []).append(label)
            ends = [
                (it, lay)
                for it in labels
                if it.approach >> 3 in self.goals
                for lay in self.limits.arrivals(it.approach)
            ]
            if ends := [(label, lay) for label, lay in ends if self._after(label.used, lay) is not None]:
                return ends
            for label in labels:
                at, side = divmod(label.approach, 8)
                for out, kind in self.crossings[at][side]:
                    if (approach := at * 8 + LEAVE[out]) not in seen and approach not in closed:
                        lay = None if kind == NOT_A_TILE else Lay(at, side, out, kind)
                        self._push(approach, label.distance + 1, label, lay)
        return []


def _paths(ends: list[_Link], tiles: int) -> Iterator[Path]:
    """One path for each distinct goal and first `tiles` tiles."""
    last: dict[_Label | None, list[Lay | None]] = {}
    for label, lay in ends:
        last.setdefault(label, []).append(lay)
    labels = list(dict.fromkeys(label for label, _ in ends))
    onward: dict[_Label | None, list[_Link]] = {label: [] for label in labels}
    for label in labels:
        for parent, lay in label.came:
            labels += [parent] if parent and parent not in onward else []
            onward.setdefault(parent, []).append((label, lay))
    beat_others = any(label.beat_others for label in labels)
    seen: set[object] = set()

    def is_new(place: object, lays: tuple[Lay, ...]) -> bool:
        known = len(seen)
        seen.add((place, *[lay[:3] for lay in lays[:tiles]]))
        return len(seen) > known

    stack: list[tuple[_Label, tuple[Lay, ...], tuple[Hex, ...]]] = [
        (label, (lay,) if lay else (), ((label.approach >> 3) + STEP[label.approach & 7],))
        for label, lay in onward[None][::-1]
    ]
    while stack:
        label, lays, hexes = stack.pop()
        if is_new(label, lays):
            hexes += (label.approach >> 3,)
            for lay in last.get(label, ()):
                if is_new(hexes[-1], whole := (*lays, lay) if lay else lays):
                    yield Path(hexes[-1], label.distance, label.score, whole, hexes, beat_others)
            stack += [(child, (*lays, lay) if lay else lays, hexes) for child, lay in onward[label][::-1]]


def _overdrawn(limits: PathLimits, path: Path) -> list[Resource]:
    used = Counter(resource for lay in path.lays for resource in limits.needs(lay))
    over = [resource for resource, count in used.items() if count > limits.limit(resource)]
    # A total is the cheaper to count, and often shows at once that there is no path.
    return [resource for resource in over if resource in ANY_TILE.values()] or over


def _counting(counted: list[Resource], over: list[Resource]) -> list[Resource]:
    """The kinds of tile for one symbol stand in for each other, so count them all, not their total."""
    resources = [*counted, *over]
    for symbol, total in ANY_TILE.items():
        kinds: list[Resource] = [("tile", kind) for kind in kinds_for(symbol)]
        if any(kind in resources for kind in kinds):
            resources = [*(resource for resource in resources if resource != total), *kinds]
    return list(dict.fromkeys(resources))


def best_paths(
    limits: PathLimits, starts: list[Start], goals: Mapping[Hex, int], tiles: int = 0
) -> list[Path]:
    """Find the shortest paths; of those, the ones to the lowest-ranked goals; then the best by `weight`.

    Paths that reach the same goal with the same first `tiles` tiles count as one.
    """
    crossings, counted = Crossings(limits), list[Resource]()
    while goals and (ends := _Search(crossings, starts, goals, counted).nearest()):
        ranked = [((goals[label.approach >> 3], label.score), (label, lay)) for label, lay in ends]
        best = min(rank for rank, _ in ranked)
        lost = any(rank != best and rank[0] == best[0] for rank, _ in ranked)
        paths = []
        for path in _paths([end for rank, end in ranked if rank == best], tiles):
            if over := _overdrawn(limits, path):
                break
            paths.append(path._replace(beat_others=True) if lost else path)
            if len(paths) > MAX_OUTCOMES:
                cause = f"more than {MAX_OUTCOMES} paths to this hex are equally good, which is the limit."
                raise InputError(cause, ("map", hex_name(path.goal)))
        else:
            return paths
        if MOUNTAINS in over and limits.may_have_more:
            raise UncountedMoneyError
        counted = _counting(counted, over)
    return []
