"""The rules of routes, restated plainly: a brute force, and a judge of any run. Neither uses the search."""

from itertools import pairwise
from typing import NamedTuple

from emptychair.games.lost_atlas.box.hexes import column_and_row, hex_at
from emptychair.games.lost_atlas.state.position import Position
from tests.lost_atlas.plain_table import Table, back, beside


class TooManyRoutesError(Exception):
    pass


class Problem(NamedTuple):
    """The arguments of a search."""

    board: object
    company: str
    trains: tuple
    earns: object
    express: bool = False
    overnight: bool = False


def _border(at, side):
    return frozenset([at, beside(at, side)])


class Railway:
    """A stop is ((column, row), index). A piece of track is the border that it crosses, or the mine's hex."""

    def __init__(self, problem):
        self.problem, self.table = problem, Table.of(Position(map=problem.board))
        self.spaces = {at: space for at, space in self.table.spaces.items() if space.track}
        self.stops = [(at, it) for at, space in self.spaces.items() for it in range(len(space.track.slots))]
        extra = problem.express and len(problem.trains) == 1
        self.limits = [len(self.stops) if it is None else it + extra for it in problem.trains]

    def value(self, stop):
        return self.problem.earns(hex_at(*self.spaces[stop[0]].place), stop[1])

    def has_hub(self, stop):
        return self.problem.company in self.spaces[stop[0]].hubs[stop[1]]

    def city(self, stop):
        space = self.spaces[stop[0]]
        return stop if space.track.on == "mine" else space.place

    def passing(self, stop):
        """Say what becomes of a route that would go on from here."""
        full = self.table.is_full(*stop, self.problem.company)
        if self.spaces[stop[0]].dead_end or (full and not self.problem.overnight):
            return "barred"
        return "skipped" if full or self.value(stop) is None else "counted"

    def next_stops(self, stop, used):
        at, index = stop
        if self.spaces[at].track.on == "mine" and at not in used:
            yield (at, 1 - index), used | {at}
        for side in self.spaces[at].track.lines[index]:
            yield from self._follow(at, side, used)

    def _follow(self, at, side, used):
        border, at, side = _border(at, side), beside(at, side), back(side)
        if border in used or at not in self.spaces:
            return
        track = self.spaces[at].track
        for index, line in enumerate(track.lines):
            if side in line and track.slots:
                yield (at, index), used | {border}
            elif side in line:
                yield from self._follow(at, min(line - {side}), used | {border})

    def routes(self, most):
        """List the revenue, the number of stops and the track of every legal route."""
        found, tried = set(), 0
        walks = [([it], [it], frozenset()) for it in self.stops if self.value(it) is not None]
        while walks:
            visited, counted, used = walks.pop()
            if (tried := tried + 1) > most:
                raise TooManyRoutesError
            here = visited[-1]
            if self.value(here) is not None and any(map(self.has_hub, counted)):
                found.add((sum(map(self.value, counted)), len(counted), used))
            passing = self.passing(here) if len(visited) > 1 else "counted"
            counted = counted[:-1] if passing == "skipped" else counted
            if passing != "barred" and len(counted) < max(self.limits):
                for stop, track in self.next_stops(here, used):
                    if self.city(stop) not in map(self.city, visited):
                        walks.append(([*visited, stop], [*counted, stop], track))
        return found

    def best_revenue(self, most=20_000):
        routes = sorted(self.routes(most), key=lambda route: -route[0])
        choices = [[it for it in routes if it[1] <= limit] + [(0, 0, frozenset())] for limit in self.limits]
        best = tried = 0

        def choose(train, total, used):
            nonlocal best, tried
            best = max(best, total)
            later = sum(it[0][0] for it in choices[train + 1 :])
            for revenue, _, track in choices[train] if train < len(choices) else ():
                if total + revenue + later <= best:
                    break
                if (tried := tried + 1) > 50 * most:
                    raise TooManyRoutesError
                if used.isdisjoint(track):
                    choose(train + 1, total + revenue, used | track)

        choose(0, 0, frozenset())
        return best

    def judge(self, run):
        """Assert that a run is legal, that its drawing matches its stops, and that its sums are right."""
        track = []
        for route, limit in zip(run.routes, self.limits, strict=True):
            assert len(route.calls) <= limit
            assert route.revenue == sum(call.revenue for call in route.calls)
            if any(route):
                track += self._track_of(route)
        assert len(track) == len(set(track))
        assert run.revenue == sum(route.revenue for route in run.routes)

    def _track_of(self, route):
        calls = [(column_and_row(call.at), call.stop) for call in route.calls]
        crossings = [(column_and_row(at), enters, leaves) for at, enters, leaves in route.crossings]
        assert crossings[0][1] is crossings[-1][2] is None
        track = []
        for (at, _, leaves), (beyond, enters, _) in pairwise(crossings):
            assert (beyond, enters) == (beside(at, leaves), back(leaves))
            track.append(_border(at, leaves))
        visited = [stop for crossing in crossings for stop in self._stops_on(*crossing, calls)]
        track += [at for (at, _), (beyond, _) in pairwise(visited) if at == beyond]
        assert len(set(map(self.city, visited))) == len(visited)
        assert all(self.passing(stop) != "barred" for stop in visited[1:-1])
        skipped = [stop for stop in visited[1:-1] if self.passing(stop) == "skipped"]
        assert skipped == [(column_and_row(at), stop) for at, stop in route.skipped]
        assert calls == [stop for stop in visited if stop not in skipped]
        assert [call.revenue for call in route.calls] == list(map(self.value, calls))
        assert any(map(self.has_hub, calls))
        return track

    def _stops_on(self, at, enters, leaves, calls):
        track, sides = self.spaces[at].track, {enters, leaves} - {None}
        if not track.slots:
            assert {enters, leaves} in track.lines
            return []
        if not sides:
            assert len(calls) == 1 or track.on == "mine"
            assert {stop[0] for stop in calls} == {at}
            return calls
        (index,) = (index for index, line in enumerate(track.lines) if sides <= line)
        far = [(at, 1)] if track.on == "mine" else []
        before = far if enters is None and far == calls[:1] else []
        after = far if leaves is None and far == calls[-1:] else []
        return [*before, (at, index), *after]
