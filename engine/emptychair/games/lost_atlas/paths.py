"""The best open paths to a set of goals.

A path is bound by the supply, by the money for mountains, and by using no empty hex twice. The search
first ignores all three. If a path that it finds breaks one, it searches again keeping count of just that,
and so on. The answer is exact, and nearly always costs one plain breadth-first search.
"""

from collections import Counter, deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from emptychair.core.errors import InputError
from emptychair.core.turn import MAX_OUTCOMES
from emptychair.games.lost_atlas.board import CONGLOMERATE, Board
from emptychair.games.lost_atlas.hexes import OPPOSITE, SIDES, STEP, Hex, Side
from emptychair.games.lost_atlas.network import Entry, leaving, passes
from emptychair.games.lost_atlas.tiles import first_tiles

SPARE = -1
WHOLE = 10**6
_TIER = 4096
_MONEY, _PLAIN = -1, -2
"""Besides these two, a limited thing is a kind of tile or a hex, each known by its own number."""


class Lay(NamedTuple):
    """A tile that a path needs. `out` is SPARE when the path ends here, and `kind` is one that would do."""

    at: Hex
    into: Side
    out: Side
    kind: int


class Path(NamedTuple):
    """`beat_others` is set when a path as short lost on what it crosses."""

    goal: Hex
    distance: int
    score: int
    lays: tuple[Lay, ...]
    hexes: tuple[Hex, ...]
    beat_others: bool


class Start(NamedTuple):
    entry: Entry
    distance: int
    lay: Lay | None = None


class Terms(NamedTuple):
    """`closed` entries are already traced. `when_short` is called if a want of money shapes the answer."""

    board: Board
    closed: Container[Entry]
    unlaunched: Container[Hex]
    mountains: int
    when_short: Callable[[], object]
    bridges: bool = False
    legs_into_water: bool = False
    likes_mountains: bool = False
    overnight: bool = False
    avoid: Hex = 0
    home_stop_only: bool = False

    def weight(self, at: Hex) -> int:
        """Lower is better: Capitals, unlaunched homes, basic cities, then mountains, then bridges."""
        cell, weight = self.board.cells[at], 0
        if cell.is_city:
            weight -= _TIER ** (4 if cell.terrain == "capital" else 3 if at in self.unlaunched else 2)
        if at not in self.board.tracks:
            weight += cell.is_mountain * (-_TIER if self.likes_mountains else _TIER) + (
                cell.terrain == "water"
            )
        return weight

    def takes_tile(self, at: Hex) -> bool:
        cell = self.board.cells.get(at)
        return bool(
            cell and cell.symbol and at not in self.board.tracks and (self.bridges or cell.symbol != "water")
        )

    def endings(self, at: Hex, into: Side) -> list[Lay]:
        """One for each kind of tile that could end a path on this city, with its other leg legal."""
        board, tiles = self.board, first_tiles(self.board[at].symbol)
        spare = [
            side for side in SIDES if side != into and board.may_point(at, side, bridges=self.legs_into_water)
        ]
        return [
            Lay(at, into, SPARE, kind)
            for kind in {tiles[into, side].kind: 0 for side in spare}
            if board.left(kind)
        ]

    def uses(self, lay: Lay) -> list[int]:
        cell = self.board.cells[lay.at]
        return [lay.at, lay.kind, *([_MONEY] * cell.is_mountain), *([_PLAIN] * (cell.symbol == "blank"))]

    def limit(self, thing: int) -> int:
        if thing == _PLAIN:
            return sum(map(self.board.left, {tile.kind for tile in first_tiles("blank").values()}))
        return (
            self.mountains if thing == _MONEY else 1 if thing in self.board.cells else self.board.left(thing)
        )


class _Label:
    """The best ways found to one entry, at one distance, having used the same amounts."""

    __slots__ = ("beat_others", "came", "distance", "entry", "score", "used")

    def __init__(self, entry: Entry, distance: int, used: tuple[int, ...], score: int) -> None:
        self.entry, self.distance, self.used, self.score = entry, distance, used, score
        self.came: list[tuple[_Label | None, Lay | None]] = []
        self.beat_others = False


_Arrival = tuple[_Label, Lay | None]


class _Search:
    def __init__(self, terms: Terms, goals: Container[Hex], counted: list[int]) -> None:
        self.terms, self.goals, self.counted = terms, goals, counted
        self.limits = [terms.limit(thing) for thing in counted]
        self.waiting: dict[tuple[int, int], dict[tuple[Entry, tuple[int, ...]], _Label]] = {}
        self.order: list[tuple[int, int]] = []
        self.seen: dict[Entry, list[tuple[int, ...]]] = {}
        self.weights: dict[Hex, int | None] = {}
        self.moves: dict[Entry, list[tuple[Entry, Lay | None]]] = {}
        # Keeping count multiplies the labels, so then steer by the least that is still to go.
        self.hexes_to_go = self._to_go(lambda _: 1) if counted else {}
        self.tiles_to_go = self._to_go(self._needs_plain) if _PLAIN in counted else {}

    def _needs_plain(self, at: Hex) -> int:
        return self.terms.takes_tile(at) and self.terms.board[at].symbol == "blank"

    def _to_go(self, cost: Callable[[Hex], int]) -> dict[Hex, int]:
        found = {at: 0 for at in self.terms.board.cells if at in self.goals}
        queue = deque(found)
        while queue:
            at = queue.popleft()
            for near in (at + step for step in STEP):
                if self._weight(near) is not None and found[at] + cost(near) < found.get(near, WHOLE):
                    found[near] = found[at] + cost(near)
                    queue.append(near)
        return found

    def _weight(self, at: Hex) -> int | None:
        """None for a hex that no path can enter."""
        if at not in self.weights:
            terms = self.terms
            usable = at != terms.avoid and (at in terms.board.tracks or terms.takes_tile(at))
            self.weights[at] = terms.weight(at) if usable else None
        return self.weights[at]

    def _after(self, used: tuple[int, ...], lay: Lay | None) -> tuple[int, ...] | None:
        if not lay or not used:
            return used
        uses = self.terms.uses(lay)
        used = tuple([count + (thing in uses) for count, thing in zip(used, self.counted, strict=True)])
        return None if any(map(int.__gt__, used, self.limits)) else used

    def push(self, entry: Entry, distance: int, parent: _Label | None, lay: Lay | None) -> None:
        at = entry >> 3
        weight = self._weight(at)
        if weight is None:
            return
        used, to_go = parent.used if parent else (0,) * len(self.counted), 0
        if used:
            after, to_go = self._after(used, lay), self.hexes_to_go.get(at, WHOLE)
            if after is None or to_go == WHOLE:
                return
            used = after
            if self.tiles_to_go:
                plain = self.counted.index(_PLAIN)
                if used[plain] + self.tiles_to_go[at] > self.limits[plain]:
                    return
        turn = (distance + to_go, distance)
        if turn not in self.waiting:
            self.waiting[turn] = {}
            heappush(self.order, turn)
        score, labels = weight + (parent.score if parent else 0), self.waiting[turn]
        label = labels.get((entry, used))
        if label is None:
            label = labels[entry, used] = _Label(entry, distance, used, score)
        elif score != label.score:
            label.beat_others = True
            if score > label.score:
                return
            label.score, label.came = score, []
        label.came.append((parent, lay))

    def _onward(self, entry: Entry) -> list[tuple[Entry, Lay | None]]:
        terms, at, side = self.terms, entry >> 3, entry & 7
        board, track = terms.board, terms.board.tracks.get(at)
        if track and side not in track.onward:
            return []
        if board.cells[at].is_stop:
            stop = track.stop_at[side] if track else 0
            if not passes(board, at, stop, CONGLOMERATE, overnight=terms.overnight):
                return []
        if track:
            return [(leaving(at, out), None) for out in track.onward[side]]
        tiles = first_tiles(board.cells[at].symbol)
        moves: list[tuple[Entry, Lay | None]] = []
        for out in SIDES:
            beyond = (at + STEP[out]) * 8 + OPPOSITE[out]
            if (
                out != side
                and (self.counted or beyond not in self.seen)
                and board.left(kind := tiles[side, out].kind)
            ):
                moves.append((beyond, Lay(at, side, out, kind)))
        return moves

    def _arrivals(self, label: _Label) -> list[_Arrival]:
        terms, at, side = self.terms, label.entry >> 3, label.entry & 7
        if track := terms.board.tracks.get(at):
            stop = track.stop_at.get(side)
            return [] if stop is None or (stop and terms.home_stop_only) else [(label, None)]
        return [(label, lay) for lay in terms.endings(at, side) if self._after(label.used, lay) is not None]

    def _is_new(self, label: _Label) -> bool:
        """False if a shorter way came here having used no more of anything."""
        earlier = self.seen.get(label.entry)
        return not earlier or not any(all(map(int.__le__, used, label.used)) for used in earlier)

    def arrivals(self, starts: Iterable[Start]) -> Iterator[list[_Arrival]]:
        """The arrivals at each distance that has any, nearest first."""
        for start in starts:
            self.push(start.entry, start.distance, None, start.lay)
        while self.order:
            labels = list(filter(self._is_new, self.waiting.pop(heappop(self.order)).values()))
            for label in labels:
                self.seen.setdefault(label.entry, []).append(label.used)
            if found := [
                it for label in labels if label.entry >> 3 in self.goals for it in self._arrivals(label)
            ]:
                yield found
            for label in labels:
                if label.entry not in self.moves:
                    self.moves[label.entry] = self._onward(label.entry)
                for entry, lay in self.moves[label.entry]:
                    if entry not in self.terms.closed:
                        self.push(entry, label.distance + 1, label, lay)


_Way = tuple[tuple[Lay, ...], tuple[Hex, ...]]


def _paths(arrivals: list[_Arrival], tiles: int) -> list[Path]:
    """One path for each distinct goal and first `tiles` tiles."""
    labels = dict.fromkeys(label for label, _ in arrivals)
    queue = list(labels)
    for label in queue:
        for parent, _ in label.came:
            if parent and parent not in labels:
                labels[parent] = None
                queue.append(parent)

    def opening(lays: tuple[Lay, ...]) -> tuple[object, ...]:
        return tuple([lay[:3] for lay in lays[:tiles]])

    ways: dict[_Label | None, dict[object, _Way]] = {None: {(): ((), ())}}
    for label in sorted(labels, key=lambda label: label.distance):
        here = ways[label] = {}
        for parent, lay in label.came:
            for lays, hexes in ways[parent].values():
                so_far = (*lays, lay) if lay else lays
                before = hexes or ((label.entry >> 3) + STEP[label.entry & 7],)
                here.setdefault(opening(so_far), (so_far, (*before, label.entry >> 3)))
        if len(here) > MAX_OUTCOMES:
            raise InputError(f"More than {MAX_OUTCOMES} paths are equally good here, which is the limit.")
    beat_others = any(label.beat_others for label in labels)
    paths: dict[object, Path] = {}
    for label, last in arrivals:
        for lays, hexes in ways[label].values():
            whole = (*lays, last) if last else lays
            path = Path(hexes[-1], label.distance, label.score, whole, hexes, beat_others)
            paths.setdefault((path.goal, opening(whole)), path)
    return list(paths.values())


def _overdrawn(terms: Terms, paths: list[Path]) -> list[int]:
    for path in paths:
        used = Counter(thing for lay in path.lays for thing in terms.uses(lay))
        if over := [thing for thing, count in used.items() if count > terms.limit(thing)]:
            return [_PLAIN] if _PLAIN in over else over
    return []


def best_paths(terms: Terms, starts: list[Start], goals: Mapping[Hex, int], tiles: int = 0) -> list[Path]:
    """The shortest paths; of those, the ones to the lowest-ranked goals; of those, the best by `weight`.

    Paths that reach the same goal with the same first `tiles` tiles count as one.
    """
    counted: list[int] = []
    while goals and (arrivals := next(_Search(terms, goals, counted).arrivals(starts), None)):
        ranked = [((goals[label.entry >> 3], label.score), (label, lay)) for label, lay in arrivals]
        best = min(rank for rank, _ in ranked)
        paths = _paths([arrival for rank, arrival in ranked if rank == best], tiles)
        over = _overdrawn(terms, paths)
        if not over:
            lost = any(rank != best and rank[0] == best[0] for rank, _ in ranked)
            return [path._replace(beat_others=True) for path in paths] if lost else paths
        if _MONEY in over:
            terms.when_short()
        plain = any(tile.kind in over for tile in first_tiles("blank").values())
        counted = list(dict.fromkeys([*counted, *over, *([_PLAIN] * plain)]))
    return []


def least_distances(terms: Terms, starts: list[Start], goals: Container[Hex]) -> dict[Hex, int]:
    """For each goal that track could reach at all, a distance that no open path to it can beat."""
    found: dict[Hex, int] = {}
    for arrivals in _Search(terms, goals, []).arrivals(starts):
        for label, _ in arrivals:
            found.setdefault(label.entry >> 3, label.distance)
    return found
