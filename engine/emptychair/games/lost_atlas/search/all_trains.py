"""The routes that score most together, for trains that may not share track.

The first train's promising routes are listed. The other trains then take their best as if it used no track.
Where the two want the same track, the list is split: the routes that use it leave less to the others, whose
best is found again. So one search for the others rules out many routes at once.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from emptychair.games.lost_atlas.search.one_train import NEVER, Goal, InfiniteWalker, NumberedWalker, Walk
from emptychair.games.lost_atlas.search.route_map import LinkSet, Meter, RouteMap

Limits = tuple[int | None, ...]
"""The most stops for each train. None is no limit."""

_ANY_SCORE = NEVER // 2
_BATCH_SIZE = 20_000


class Team(NamedTuple):
    """Walks that share no track, their score, and the links that they leave to no other train."""

    score: int
    walks: tuple[Walk, ...]
    barred: LinkSet

    def joined(self, other: "Team") -> "Team":
        return Team(self.score + other.score, self.walks + other.walks, self.barred | other.barred)


Teams = Iterator[Team | None]
"""Ever better teams, the last being the best. None is a pause."""


class _Batch:
    """Some routes of one train, the best first. A set of them has one bit for each."""

    def __init__(self, walks: list[Walk]) -> None:
        self.walks = sorted(walks, key=lambda walk: -walk.score)
        self.users: dict[int, int] = {}
        """The routes that use each link."""
        for index, walk in enumerate(self.walks):
            for link in walk.links:
                self.users[link] = self.users.get(link, 0) | 1 << index

    def best(self, routes: int) -> Walk | None:
        return self.walks[(routes & -routes).bit_length() - 1] if routes else None

    def avoiding(self, routes: int, barred: LinkSet) -> int:
        for link, users in self.users.items():
            if barred >> link & 1:
                routes &= ~users
        return routes

    def most_used(self, routes: int, links: list[int]) -> int:
        return max(links, key=lambda link: (routes & self.users[link]).bit_count())


class TeamSearch:
    """Searches for several trains at once. `scores` has what each node is worth as a stop."""

    def __init__(self, plan: RouteMap, scores: list[int], meter: Meter) -> None:
        self.plan, self.meter = plan, meter
        self.numbered = NumberedWalker(plan, scores, meter)
        self.infinite = InfiniteWalker(plan, scores, meter)
        self.all_links = (1 << len(plan.links)) - 1
        hub = max((index for index, node in enumerate(plan.nodes) if node.hub), key=scores.__getitem__)
        self.local = Team(scores[hub], (Walk(scores[hub], hub, ()),), 0)

    def search(self, limits: Limits) -> Teams:
        """Yield ever better teams for trains that are in order, the shortest first."""
        best = Team(self.local.score * len(limits), self.local.walks * len(limits), 0)
        yield best
        yield from self.numbered.prepare(max(limit or 0 for limit in limits))
        for team in self._guesses(limits) if len(limits) > 1 else ():
            best = team or best
            yield team
        yield from self._better(limits, self.all_links, best.score)

    def _guesses(self, limits: Limits) -> Teams:
        """Let each train take a good route in turn, the longest first, so that there is a run to show."""
        patience = 2 + len(self.plan.nodes) ** 2 // 200
        chosen, local = Team(0, (), 0), self.local
        for waiting in reversed(range(len(limits))):
            rest, own, idle = Team(local.score * waiting, local.walks * waiting, 0), local, 0
            for team in self._better((limits[waiting],), self.all_links & ~chosen.barred, local.score):
                own, idle = team or own, 0 if team else idle + 1
                yield team and rest.joined(team).joined(chosen)
                if idle > patience:
                    break
            chosen = own.joined(chosen)

    def _walks(self, limit: int | None, free: LinkSet, goal: Goal) -> Iterator[Walk | None]:
        return self.infinite.walks(free, goal) if limit is None else self.numbered.walks(limit, free, goal)

    def _alone(self, walk: Walk) -> Team:
        barred = 0
        for link in walk.links:
            barred |= self.plan.clashes[link]
        self.meter.spent += 3 + len(walk.links) // 2
        return Team(walk.score, (walk,), barred)

    def _best(
        self, limits: Limits, free: LinkSet, floor: int, ceiling: int = -NEVER
    ) -> Generator[None, None, Team | None]:
        """Return the best team that beats `floor`, if any does. None can beat `ceiling`."""
        best = None
        for team in self._better(limits, free, floor) if floor < ceiling else ():
            if team is None:
                yield None
            elif (best := team).score >= ceiling:
                break
        return best

    def _better(self, limits: Limits, free: LinkSet, floor: int) -> Teams:
        """Yield teams on the free links that beat `floor`. It recurses once for each train."""
        goal = Goal(floor)
        for team in self._one(limits[0], free, goal) if len(limits) == 1 else self._many(limits, free, goal):
            if team is None or team.score > goal.score:
                goal.score = team.score if team else goal.score
                yield team

    def _one(self, limit: int | None, free: LinkSet, goal: Goal) -> Teams:
        for walk in self._walks(limit, free, goal):
            yield walk and self._alone(walk)

    def _many(self, limits: Limits, free: LinkSet, goal: Goal) -> Teams:
        first = yield from self._best(limits[:1], free, _ANY_SCORE)
        others = first and (yield from self._best(limits[1:], free, goal.score - first.score))
        if not first or not others:
            return
        # Letting either side choose first is often best, and if not it makes the list shorter.
        own = yield from self._best(limits[:1], free & ~others.barred, goal.score - others.score, first.score)
        if own:
            yield own.joined(others)
        rest = yield from self._best(limits[1:], free & ~first.barred, goal.score - first.score, others.score)
        if rest:
            yield first.joined(rest)
        if goal.score < first.score + others.score:
            for batch in self._batches(limits, free, goal, others.score):
                yield from self._share(batch, limits[1:], free, goal, others) if batch else [None]

    def _batches(self, limits: Limits, free: LinkSet, goal: Goal, others: int) -> Iterator[_Batch | None]:
        """List the first train's routes that could be in a better team, a memory's worth at a time."""

        def floor() -> int:
            # Of trains that are all alike, the first may as well be the one that scores most.
            return max(goal.score - others, goal.score // len(limits) if limits[0] == limits[-1] else NEVER)

        wanted, walks, size = Goal(floor()), [], 0
        for walk in self._walks(limits[0], free, wanted):
            if walk:
                walks.append(walk)
                size += 4 + len(walk.links)
                self.meter.spent += 3 + len(walk.links) // 2
            if size > _BATCH_SIZE:
                yield _Batch(walks)
                wanted.score, walks, size = floor(), [], 0
            elif not walk:
                yield None
        yield _Batch(walks)

    def _share(self, batch: _Batch, limits: Limits, free: LinkSet, goal: Goal, others: Team) -> Teams:
        """Yield the best teams that have one of these routes. `others` is the best on all the free links."""
        stack = [((1 << len(batch.walks)) - 1, free, others, False)]
        while stack:
            routes, free, others, stale = stack.pop()
            top = batch.best(routes)
            if top is None or top.score + others.score <= goal.score:
                continue
            if stale:
                for link in top.links:
                    if routes & batch.users[link] == routes:
                        free &= ~self.plan.clashes[link]
                found = yield from self._best(limits, free, goal.score - top.score, others.score)
                if found is None:
                    continue
                others = found
                if fitting := batch.best(batch.avoiding(routes, others.barred)):
                    yield self._alone(fitting).joined(others)
            if disputed := [link for link in top.links if others.barred >> link & 1]:
                users = batch.users[batch.most_used(routes, disputed)]
                stack += [(routes & users, free, others, True), (routes & ~users, free, others, False)]
            else:
                yield self._alone(top).joined(others)
            if self.meter.spend(8):
                yield None
