"""A company's best run: the routes that earn most together, found a slice at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from emptychair.games.lost_atlas.box.hexes import Hex, Side
from emptychair.games.lost_atlas.search.all_trains import TeamSearch
from emptychair.games.lost_atlas.search.one_train import NEVER, Walk
from emptychair.games.lost_atlas.search.route_map import (
    MINE_TRACK,
    Earnings,
    Leg,
    Meter,
    RouteMap,
    map_routes,
)
from emptychair.games.lost_atlas.state.board import Board


class Call(NamedTuple):
    """A stop that a train counts. `stop` is 1 for the far stop of the mine or the port."""

    at: Hex
    stop: int
    revenue: int


class Crossing(NamedTuple):
    """A route's way over one hex. It has no side to enter its first hex by, or to leave its last."""

    at: Hex
    enters: Side | None
    leaves: Side | None


class Route(NamedTuple):
    """What one train does, in order. `skipped` has each (hex, stop) that it passes without counting."""

    calls: tuple[Call, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    skipped: tuple[tuple[Hex, int], ...] = ()

    @property
    def revenue(self) -> int:
        return sum(call.revenue for call in self.calls)

    @property
    def is_local(self) -> bool:
        return len(self.calls) == 1


class Run(NamedTuple):
    """A route for each train, in the trains' order. It is `proved` once no run can earn more."""

    revenue: int
    routes: tuple[Route, ...]
    proved: bool


def _route(plan: RouteMap, walk: Walk) -> Route:
    here = walk.start
    legs: list[Leg] = []
    nodes = [plan.nodes[here]]
    for index in walk.links:
        link = plan.links[index]
        legs += link.legs if here == link.start else link.legs[::-1]
        here = link.end if here == link.start else link.start
        nodes.append(plan.nodes[here])
    counted = [node.calls or index in (0, len(nodes) - 1) for index, node in enumerate(nodes)]
    visits = list(zip(nodes, counted, strict=True))
    # The legs alternate between leaving a hex and entering the next.
    legs = [leg for leg in legs if leg & 7 != MINE_TRACK]
    hexes = [nodes[0].at, *(leg >> 3 for leg in legs[1::2])]
    sides = [None, *(leg & 7 for leg in legs), None]
    return Route(
        tuple(Call(node.at, node.stop, node.revenue or 0) for node, counts in visits if counts),
        tuple(map(Crossing, hexes, sides[::2], sides[1::2])),
        tuple((node.at, node.stop) for node, counts in visits if not counts and not node.is_fork),
    )


def _scores(plan: RouteMap, trains: int) -> list[int]:
    """Score each node so that money comes first, and then having the fewest stops that earn nothing."""
    scale = 1 + trains * sum(node.revenue == 0 for node in plan.nodes)
    return [NEVER if node.revenue is None else node.revenue * scale or -1 for node in plan.nodes]


class RunSearch:
    """Searches for a company's best run. `run` is the best so far, and is always legal.

    A train is its most stops, or None for an infinite one. `earns` is asked only about stops that the
    company can reach, and about a Destination by the hex that stands for it. It must not be negative.
    """

    def __init__(
        self,
        board: Board,
        company: str,
        trains: Sequence[int | None],
        earns: Earnings,
        *,
        express: bool = False,
        overnight: bool = False,
    ) -> None:
        extra = int(express and len(trains) == 1)
        self._limits = [None if train is None else train + extra for train in trains]
        self._meter = Meter()
        self._best: tuple[RouteMap, list[Walk]] | None = None
        self._proved = False
        self._pauses = self._search(board, company, earns, overnight)
        self.run = Run(0, (Route(),) * len(trains), proved=False)

    @property
    def steps(self) -> int:
        """The work done so far."""
        return self._meter.spent

    def advance(self, work: int) -> Run:
        """Search for about `work` more steps, and return the best run so far."""
        until = self.steps + work
        while not self._proved and self.steps < until:
            next(self._pauses)
        routes = self.run.routes
        if self._best:
            plan, walks = self._best
            routes = tuple(_route(plan, walk) if walk.score > 0 else Route() for walk in walks)
        self.run = Run(sum(route.revenue for route in routes), routes, self._proved)
        return self.run

    def finish(self) -> Run:
        """Search until the run is proved, however long that takes. A page should use `advance`."""
        while not self._proved:
            self.advance(1_000_000)
        return self.run

    def _search(self, board: Board, company: str, earns: Earnings, overnight: bool) -> Iterator[None]:
        plan = yield from map_routes(board, company, earns, self._meter, overnight=overnight)
        if self._limits and any(node.hub for node in plan.nodes):
            yield from self._improve(plan)
        # Said outright, so that a search that an error has ended never passes for a finished one.
        self._proved = True
        yield None

    def _improve(self, plan: RouteMap) -> Iterator[None]:
        limits, trains = self._limits, range(len(self._limits))
        # All but the last train have their routes listed, and the shortest have the fewest.
        order = sorted(trains, key=lambda train: (limits[train] is None, limits[train] or 0))
        search = TeamSearch(plan, _scores(plan, len(limits)), self._meter)
        for team in search.search(tuple(limits[train] for train in order)):
            if team is None:
                yield None
            else:
                self._best = plan, [team.walks[order.index(train)] for train in trains]
