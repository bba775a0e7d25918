"""The track that one company can run on, reduced to nodes and the links between them."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from emptychair.games.lost_atlas.box.hexes import OPPOSITE, STEP, Hex
from emptychair.games.lost_atlas.state.board import Board

Earnings = Callable[[Hex, int], int | None]
"""What a stop earns, from its hex and its index on the tile. None is a Landmark that is no stop."""

Leg = int
"""The track inside a hex at one of its sides: `hex * 8 + side`. Paths that fork share a leg, so "no piece
of track twice" and "never turn back at a fork" both come down to using each leg once."""

LinkSet = int
"""One bit for each link."""

MINE_TRACK = 6
"""Stands for a side in the leg that joins a mine's two stops."""

STEPS_TO_A_PAUSE = 500

_FORK = -1
_MOST_LINKS, _MOST_TRACING = 600, 30_000


class Meter:
    """Counts steps of work. A search pauses, by yielding None, at the same steps however it is sliced."""

    __slots__ = ("next_pause", "spent")

    def __init__(self) -> None:
        self.spent, self.next_pause = 0, STEPS_TO_A_PAUSE

    def spend(self, steps: int) -> bool:
        """Count some steps, and say whether it is time to pause."""
        self.spent += steps
        if self.spent < self.next_pause:
            return False
        self.next_pause = self.spent + STEPS_TO_A_PAUSE
        return True


class Node(NamedTuple):
    """A place where links meet. A route may end at any node that has a `revenue`.

    It goes on from one that it `calls` at, and from one that it `skips`, which is then no stop.
    The nodes of one `city` are the halves of the port, or the hexes of a Destination.
    """

    at: Hex
    stop: int
    city: tuple[Hex, int]
    revenue: int | None
    hub: bool = False
    calls: bool = False
    skips: bool = False

    @property
    def is_fork(self) -> bool:
        return self.stop == _FORK


class Link(NamedTuple):
    """Unbroken track between two nodes, with its legs in order from `start`."""

    start: int
    end: int
    legs: tuple[Leg, ...]


class RouteMap(NamedTuple):
    """Nodes and links go by their indexes."""

    nodes: list[Node]
    links: list[Link]
    exits: list[list[tuple[int, int]]]
    """For each node, its links and the nodes that they lead to."""
    touching: list[LinkSet]
    """For each node, its links."""
    twins: list[LinkSet]
    """For each node, the links of the other nodes of its city."""
    clashes: list[LinkSet]
    """For each link, those that share track with it, itself included."""


def _facing(leg: Leg) -> Leg:
    return ((leg >> 3) + STEP[leg & 7]) * 8 + OPPOSITE[leg & 7]


class _Tracer:
    """Follows the track out from a company's hubs. With `split`, every fork is a node too."""

    def __init__(self, board: Board, company: str, earns: Earnings, *, overnight: bool, split: bool) -> None:
        self.board, self.company, self.earns = board, company, earns
        self.overnight, self.split = overnight, split
        self.nodes: list[Node] = []
        self.links: list[Link] = []
        self.indexes: dict[tuple[int, int], int] = {}
        for at in board.hubs_of(company):
            for stop in range(len(board.tracks[at].stops) if at in board.tracks else 0):
                if company in board[at].hubs_in(stop):
                    self._node_at(at, stop)

    def _node_at(self, at: int, stop: int) -> int:
        """Find or add a node. A fork lies on the edge between two hexes, so its `at` is a leg."""
        if (at, stop) not in self.indexes:
            self.indexes[at, stop] = len(self.nodes)
            fork = stop == _FORK
            self.nodes.append(Node(at, stop, (at, stop), None, skips=True) if fork else self._stop(at, stop))
        return self.indexes[at, stop]

    def _stop(self, at: Hex, stop: int) -> Node:
        cell, place = self.board[at], self.board.place(at)
        revenue, full = self.earns(place, stop), cell.blocks(self.company, stop)
        city = (place, stop if self.board.tracks[at].on == "mine" else 0)
        passable = not cell.is_dead_end and (self.overnight or not full)
        skips = passable and (full or revenue is None)
        hub = revenue is not None and self.company in cell.hubs_in(stop)
        return Node(at, stop, city, revenue, hub, passable and not skips, skips)

    def _forks(self, leg: Leg) -> bool:
        track = self.board.tracks[leg >> 3]
        return not track.stops and len(track.onward[leg & 7]) > 1

    def _add_link(self, start: int, end: int, legs: tuple[Leg, ...]) -> None:
        far = self.nodes[end]
        traced_already = end < start and (far.calls or far.skips)
        if not traced_already and far.city != self.nodes[start].city:
            self.links.append(Link(start, end, legs))

    def _leave(self, start: int, legs: tuple[Leg, ...], trails: list[tuple[Leg, ...]]) -> None:
        """Cross into the next hex, if track there meets the last leg."""
        beyond = _facing(legs[-1])
        track = self.board.tracks.get(beyond >> 3)
        if track is None or beyond & 7 not in track.onward:
            return
        if self.split and (self._forks(beyond) or self._forks(legs[-1])):
            self._add_link(start, self._node_at(min(beyond, legs[-1]), _FORK), legs)
        else:
            trails.append((*legs, beyond))

    def _first_trails(self, start: int) -> list[tuple[Leg, ...]]:
        node = self.nodes[start]
        if node.is_fork:
            return [(node.at,), (_facing(node.at),)]
        track = self.board.tracks[node.at]
        if track.on == "mine":
            self._add_link(start, self._node_at(node.at, 1 - node.stop), (node.at * 8 + MINE_TRACK,))
        trails: list[tuple[Leg, ...]] = []
        for side in track.stops[node.stop][0]:
            self._leave(start, (node.at * 8 + side,), trails)
        return trails

    def trace(self) -> Iterator[int]:
        """Add every node and link that a route could use, yielding the steps spent as it goes."""
        for start, node in enumerate(self.nodes):
            trails = self._first_trails(start) if node.calls or node.skips else []
            while trails:
                legs = trails.pop()
                at, side = legs[-1] >> 3, legs[-1] & 7
                track = self.board.tracks[at]
                if track.stops:
                    self._add_link(start, self._node_at(at, track.stop_at[side]), legs)
                else:
                    for out in track.onward[side]:
                        if at * 8 + out not in legs:
                            self._leave(start, (*legs, at * 8 + out), trails)
                yield 3 + len(legs) // 16


def _indexed(nodes: list[Node], links: list[Link], meter: Meter) -> Generator[None, None, RouteMap]:
    exits: list[list[tuple[int, int]]] = [[] for _ in nodes]
    touching, clashes = [0] * len(nodes), []
    users: dict[Leg, list[int]] = {}
    cities: dict[tuple[Hex, int], LinkSet] = {}
    for index, (start, end, legs) in enumerate(links):
        for here, there in ((start, end), (end, start)):
            exits[here].append((index, there))
            touching[here] |= 1 << index
            cities[nodes[here].city] = cities.get(nodes[here].city, 0) | 1 << index
        for leg in legs:
            users.setdefault(leg, []).append(index)
        if meter.spend(3 + len(legs) // 4):
            yield None
    for link in links:
        sharing = {other for leg in link.legs for other in users[leg]}
        clashes.append(sum([1 << other for other in sharing]))
        if meter.spend(2 + len(sharing) * len(link.legs) // 32):
            yield None
    twins = [cities.get(node.city, 0) & ~own for node, own in zip(nodes, touching, strict=True)]
    return RouteMap(nodes, links, exits, touching, twins, clashes)


def map_routes(
    board: Board, company: str, earns: Earnings, meter: Meter, *, overnight: bool
) -> Generator[None, None, RouteMap]:
    """Make a company's route map, pausing when the meter says.

    Links run from stop to stop, unless a mesh of forks offers too many ways to list. They then end at
    each fork, which is slower to search but never takes more than a few links for a hex.
    """
    for split in (False, True):
        tracer, spent = _Tracer(board, company, earns, overnight=overnight, split=split), 0
        for steps in tracer.trace():
            spent += steps
            if meter.spend(steps):
                yield None
            if not split and (spent > _MOST_TRACING or len(tracer.links) > _MOST_LINKS):
                break
        else:
            break
    return (yield from _indexed(tracer.nodes, tracer.links, meter))
