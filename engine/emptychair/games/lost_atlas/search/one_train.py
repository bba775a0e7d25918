"""The routes of one train, found by walking the route map from one end and giving up on hopeless walks."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from emptychair.games.lost_atlas.search.route_map import LinkSet, Meter, RouteMap

NEVER = -(1 << 60)
"""The score of something that cannot be done."""

_MEMORY = 1_500_000
"""Roughly the bytes that each cache may take."""

_CEILING = itemgetter(0)

Trail = tuple[Any, ...]
"""A walk: its last link and the walk before that, or its first node alone."""


class Walk(NamedTuple):
    """A legal route: its score, its first node, and its links in order."""

    score: int
    start: int
    links: tuple[int, ...]


class Goal:
    """The score to beat, which may rise while a search is paused."""

    __slots__ = ("score",)

    def __init__(self, score: int) -> None:
        self.score = score


def _walk(score: int, trail: Trail) -> Walk:
    links = []
    while len(trail) > 1:
        link, trail = trail
        links.append(link)
    return Walk(score, trail[0], tuple(links[::-1]))


class NumberedWalker:
    """Finds routes of at most so many stops.

    A walk is judged by the most that it could add if it might come back to a city, though not at once.
    That ceiling depends only on the last move and the stops left, so it is worked out beforehand.
    """

    def __init__(self, plan: RouteMap, scores: list[int], meter: Meter) -> None:
        self.plan, self.scores, self.meter = plan, scores, meter
        self.heads = [node for link in plan.links for node in (link.end, link.start)]
        """The node that each move leads to. Link `n` is moves `2n` and, backwards, `2n + 1`."""
        self.moves = [
            [2 * link + (plan.links[link].end != there) for link, there in exits] for exits in plan.exits
        ]
        hopeless = [NEVER] * (len(self.heads) + 1)
        self.ceilings = [(hopeless, hopeless)]
        """By stops left, by whether a hub is still needed, and by move: the most to be scored from there."""
        self.starts: dict[int, list[tuple[int, int]]] = {}

    def prepare(self, longest: int) -> Iterator[None]:
        """Work out the ceilings for trains of up to `longest` stops."""
        plan, nodes, onward = self.plan, self.plan.nodes, []
        for move, head in enumerate(self.heads):
            barred = plan.clashes[move >> 1] | plan.touching[self.heads[move ^ 1]]
            moves = self.moves[head] if nodes[head].calls or nodes[head].skips else []
            # Index -1 is always hopeless, and twice over it makes the getter return a tuple.
            onward.append(itemgetter(-1, *([it for it in moves if not barred >> (it >> 1) & 1] or [-1])))
            if self.meter.spend(2):
                yield None
        skipped = [(move, onward[move]) for move, head in enumerate(self.heads) if nodes[head].skips]
        facts = [
            (self.scores[head], nodes[head].hub, nodes[head].calls and ways)
            for head, ways in zip(self.heads, onward, strict=True)
        ]
        for _ in range(1, longest):
            last, last_needing = self.ceilings[-1]
            free = [score + max(0, *ways(last)) if ways else score for score, _, ways in facts]
            needing = [
                most if hub else score + max(ways(last_needing)) if ways else NEVER
                for (score, hub, ways), most in zip(facts, free, strict=True)
            ]
            for ceilings in (free, needing):
                ceilings.append(NEVER)
                yield from self._spread(ceilings, skipped)
            self.ceilings.append((free, needing))
            if self.meter.spend(len(facts)):
                yield None

    def _spread(self, ceilings: list[int], skipped: list[tuple[int, Any]]) -> Iterator[None]:
        """Carry ceilings back through the nodes that use up no stop."""
        changed = True
        while changed:
            changed, skipped = False, skipped[::-1]
            for move, ways in skipped:
                if (most := max(ways(ceilings))) > ceilings[move]:
                    ceilings[move], changed = most, True
            if self.meter.spend(len(skipped) // 2):
                yield None

    def _starts(self, limit: int) -> list[tuple[int, int]]:
        """List the ceiling and the node of each start, the best first."""
        if limit not in self.starts:
            starts = []
            for index, node in enumerate(self.plan.nodes):
                ceilings = self.ceilings[limit - 1][not node.hub]
                most = max([0 if node.hub else NEVER, *[ceilings[move] for move in self.moves[index]]])
                if node.revenue is not None:
                    starts.append((self.scores[index] + most, index))
            self.starts[limit] = sorted(starts, reverse=True)
        return self.starts[limit]

    def walks(self, limit: int, free: LinkSet, goal: Goal) -> Iterator[Walk | None]:
        """Yield each route on the free links that beats the goal, in one direction only."""
        nodes, _, _, touching, twins, clashes = self.plan
        scores, heads, moves, meter = self.scores, self.heads, self.moves, self.meter
        done = [False] * len(nodes)
        for most, start in self._starts(limit):
            if most <= goal.score:
                return
            stack: list[tuple[int, int, int, int, bool, LinkSet, Trail]]
            stack = [(most, start, 0, limit, True, free, (start,))]
            while stack:
                most, here, score, left, needs_hub, links, trail = stack.pop()
                if most <= goal.score:
                    continue
                _, _, _, _, hub, calls, skips = nodes[here]
                needs_hub = needs_hub and not hub
                if not needs_hub and score + scores[here] > goal.score and not done[here]:
                    yield _walk(score + scores[here], trail)
                if calls or here == start:
                    score, left = score + scores[here], left - 1
                elif not skips:
                    continue
                ceilings, wanted = self.ceilings[left][needs_hub], goal.score - score
                beyond, size = links & ~(touching[here] | twins[here]), len(stack)
                for move in moves[here]:
                    if ceilings[move] > wanted and links >> (link := move >> 1) & 1:
                        most, rest = score + ceilings[move], beyond & ~clashes[link]
                        stack.append((most, heads[move], score, left, needs_hub, rest, (link, trail)))
                if len(stack) > size + 1:
                    stack[size:] = sorted(stack[size:], key=_CEILING)
                if meter.spend(3):
                    yield None
            # Every route that ends here has now been found from here.
            done[start] = True
            if not (nodes[start].calls or nodes[start].skips):
                free &= ~touching[start]


class _Branch(NamedTuple):
    """A walk that may go on by `links`. `key` stands for all that its future depends on."""

    ceiling: int
    key: int
    score: int
    here: int
    needs_hub: bool
    links: LinkSet
    trail: Trail


class _Finished(NamedTuple):
    """Lies on the stack under a walk's branches, and so comes up when all of them have been tried."""

    key: int
    score: int
    highest_before: int


class InfiniteWalker:
    """Finds routes of any length.

    A walk is judged by the stops that it can still reach, given that it cannot come back through a node
    that cuts the map in two. What a finished search learns about a part of the map is kept for the next.
    """

    def __init__(self, plan: RouteMap, scores: list[int], meter: Meter) -> None:
        self.plan, self.scores, self.meter = plan, scores, meter
        self.room = _MEMORY // (100 + len(plan.links) // 7)
        self.known: dict[int, int] = {}
        """The most that a walk can add, by its links left, its last node and whether it needs a hub."""
        self.surveys: dict[int, tuple[int, LinkSet]] = {}
        self.states = 2 * len(plan.nodes)
        self.views: list[dict[LinkSet, tuple[int, bool]]] = [{} for _ in plan.nodes]
        self.views_kept = 0
        self.hubs = sum(1 << index for index, node in enumerate(plan.nodes) if node.hub)
        self.passing = [max(0, score) * node.calls for node, score in zip(plan.nodes, scores, strict=True)]
        self.ending = [max(0, score - passing) for score, passing in zip(scores, self.passing, strict=True)]
        """With `passing`: what a node scores when a route goes on from it, and how much more as an end."""
        stops = [index for index, node in enumerate(plan.nodes) if node.revenue is not None]
        self.starts = sorted(stops, key=lambda it: (plan.nodes[it].calls, len(plan.exits[it]), -scores[it]))

    def _view(self, here: int, links: LinkSet) -> tuple[int, bool]:
        """Work out which nodes some of a node's links lead to, and whether a route can pass by them."""
        plan = self.plan
        exits = [(link, there) for link, there in plan.exits[here] if links >> link & 1]
        passable = (plan.nodes[here].calls or plan.nodes[here].skips) and any(
            links & ~(plan.clashes[link] | plan.touching[there] | plan.twins[there]) for link, there in exits
        )
        if self.views_kept * 4 > self.room:
            self.views_kept = 0
            for views in self.views:
                views.clear()
        self.views_kept += 1
        view = self.views[here][links] = sum({1 << there for _, there in exits}), passable
        return view

    def _survey(self, head: int, free: LinkSet, needs_hub: bool) -> tuple[int, LinkSet]:
        """Return the most that a walk at `head` could add, and the free links that it could still use.

        This is a depth-first search for cut nodes. A branch with no way back above its parent is a
        `tail`, and a route can take only one of those. All else is `body`, which it might take whole.
        """
        touching, views, scores = self.plan.touching, self.views, self.scores
        passing, ending = self.passing, self.ending
        region = touching[head] & free
        near = (views[head].get(region) or self._view(head, region))[0]
        bit = passed = 1 << head
        ends = above = body = tail = 0
        touched, stack = near, []
        while True:
            if waiting := near & ~passed:
                there = waiting.bit_length() - 1
                links, its_bit = touching[there] & free, 1 << there
                its_near, passable = views[there].get(links) or self._view(there, links)
                if passable:
                    stack.append((near, bit, above, touched, body, tail))
                    above, passed, region = above | bit, passed | its_bit, region | links
                    near = touched = its_near
                    bit, body, tail = its_bit, passing[there], ending[there]
                else:
                    near, ends = near ^ its_bit, ends | its_bit
                    if scores[there] > tail:
                        tail = scores[there]
            elif stack:
                its_touched, its_body, its_tail = touched, body, tail
                near, bit, above, touched, body, tail = stack.pop()
                if its_touched & above:
                    body, touched = body + its_body, touched | its_touched
                else:
                    its_tail += its_body
                if its_tail > tail:
                    tail = its_tail
            else:
                # Each node takes longer on a big map, whose sets of links are longer.
                self.meter.spent += 3 + passed.bit_count() * (3 + len(self.plan.links) // 400) // 2
                return NEVER if needs_hub and not (passed | ends) & self.hubs else tail, region

    def walks(self, free: LinkSet, goal: Goal) -> Iterator[Walk | None]:
        """Yield each route on the free links that beats the goal, in one direction only."""
        nodes = self.plan.nodes
        done = [False] * len(nodes)
        for start in self.starts:
            yield from self._walks_from(start, free & ~self.plan.twins[start], goal, done)
            done[start] = True
            if not (nodes[start].calls or nodes[start].skips):
                free &= ~self.plan.touching[start]

    def _walks_from(self, start: int, free: LinkSet, goal: Goal, done: list[bool]) -> Iterator[Walk | None]:
        nodes, _, exits, touching, twins, clashes = self.plan
        scores = self.scores
        if nodes[start].hub and scores[start] > goal.score:
            yield Walk(scores[start], start, ())
        # The most that any walk beyond the one in hand has scored, or was judged able to.
        highest = NEVER
        stack: list[_Branch | _Finished]
        stack = [self._branch(start, scores[start], not nodes[start].hub, free, (start,))]
        while stack:
            if self.meter.spend(2):
                yield None
            top = stack.pop()
            if isinstance(top, _Finished):
                self._remember(top.key, highest - top.score)
                highest = max(highest, top.highest_before)
                continue
            ceiling, key, score, here, needs_hub, links, trail = top
            if ceiling <= goal.score:
                highest = max(highest, ceiling)
                continue
            stack.append(_Finished(key, score, highest))
            highest, branches, beyond = NEVER, [], links & ~touching[here]
            for link, there in exits[here]:
                if links >> link & 1:
                    node, longer = nodes[there], (link, trail)
                    needs, total = needs_hub and not node.hub, score + scores[there]
                    if not needs:
                        highest = max(highest, total)
                        if total > goal.score and not done[there]:
                            yield _walk(total, longer)
                    left = beyond & ~(clashes[link] | twins[there])
                    if (node.calls or node.skips) and left & touching[there]:
                        branches.append(
                            self._branch(there, total if node.calls else score, needs, left, longer)
                        )
            stack += sorted(branches, key=_CEILING)

    def _remember(self, key: int, most: int) -> None:
        if len(self.known) > self.room:
            self.known.clear()
        self.known[key] = most

    def _branch(self, here: int, score: int, needs_hub: bool, free: LinkSet, trail: Trail) -> _Branch:
        state = 2 * here + needs_hub
        asked = free * self.states + state
        if asked not in self.surveys:
            if len(self.surveys) * 2 > self.room:
                self.surveys.clear()
            self.surveys[asked] = self._survey(here, free, needs_hub)
        most, links = self.surveys[asked]
        key = links * self.states + state
        self.meter.spent += 3
        return _Branch(
            score + min(most, self.known.get(key, most)), key, score, here, needs_hub, links, trail
        )
