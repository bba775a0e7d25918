"""Why the basic action passed over each other target, and over any shorter way to its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from emptychair.core.messages import Message, as_message, message
from emptychair.core.ranking import Criterion, Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.tiles import first_tiles
from emptychair.games.lost_atlas.on_map.targets import kind_of_target, path_limits, starts_from_home, targets
from emptychair.games.lost_atlas.search.path_bounds import least_distances
from emptychair.games.lost_atlas.search.path_limits import SPARE, WHOLE, PathLimits
from emptychair.games.lost_atlas.search.paths import Path, best_paths
from emptychair.games.lost_atlas.state.network import Distance, network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.track_costs import cash_for_mountains

_MOST_REASONS = 40
_MOST_SEARCHED = 8
"""Targets that get a search of their own, which keeps a turn quick on any map."""


def with_plenty(limits: PathLimits) -> PathLimits:
    return limits._replace(mountains=WHOLE, any_tile=True)


def _mountains(limits: PathLimits, path: Path) -> int:
    return sum(limits.board[lay.at].is_mountain for lay in path.lays)


def _too_dear(position: Position, limits: PathLimits, path: Path) -> bool:
    return not position.conglomerate.at_least and _mountains(limits, path) > limits.mountains


def _missing_tiles(limits: PathLimits, path: Path) -> Iterator[Message]:
    board, laid = limits.board, {lay.at for lay in path.lays}
    used = Counter(lay.kind for lay in path.lays if lay.out != SPARE)
    for kind, lay in {lay.kind: lay for lay in path.lays if lay.out != SPARE}.items():
        if used[kind] > (left := board.left(kind)):
            tile = first_tiles(board[lay.at].symbol)[lay.into, lay.out]
            yield message("needs_tiles", tile=tile, tiles=used[kind], left=left, at=lay.at)
    if (last := path.lays[-1]).out == SPARE:
        endings = (it for it in with_plenty(limits).endings(last.at, last.into) if it.keeps_empty not in laid)
        if all(board.left(it.kind) <= used[it.kind] for it in endings):
            yield message("needs_city_tile", at=last.at)


def shortage(position: Position, limits: PathLimits, path: Path) -> list[Message]:
    """List what it lacks for a path that would be open if it had every tile and money enough."""
    needs = list(_missing_tiles(limits, path))
    if _too_dear(position, limits, path):
        mountains, treasury = _mountains(limits, path), position.conglomerate.treasury
        cash = cash_for_mountains(position, mountains)
        needs.insert(0, message("needs_money", cash=cash, mountains=mountains, treasury=treasury))
    return needs


class _Reach(NamedTuple):
    """How near a target is by a path. With no path, it is no nearer than this."""

    goal: Hex
    distance: Distance
    path: Path | None = None


class _Survey:
    """A target's real standing is searched for only if a quick bound cannot show that it loses."""

    def __init__(self, position: Position) -> None:
        self.position, self.board = position, position.map
        self.goals, self.starts = targets(position), starts_from_home(position)
        self.uncounted = position.conglomerate.at_least
        limits = path_limits(position, network_of(position))
        # Had money shaped the choice, an uncounted treasury would have been asked for.
        self.real = limits._replace(mountains=WHOLE) if self.uncounted else limits
        self.free = with_plenty(limits)
        self.criteria = self._criteria()

    def _criteria(self) -> list[Criterion[_Reach]]:
        kind_first = self.position.settings.kind_first

        def lower(loser: _Reach, winner: _Reach) -> Message:
            lost, won = (kind_of_target(self.position, it.goal) for it in (loser, winner))
            return message("lower_kind" if kind_first else "as_near_but_lower", lost=lost, won=won)

        def farther(loser: _Reach, _: _Reach) -> Message:
            return message(
                "farther" if loser.path and not self.uncounted else "farther_at_least",
                distance=loser.distance,
            )

        by_kind: Criterion[_Reach] = prefer(rules.BASIC_ACTION, lambda it: self.goals[it.goal], lower)
        by_distance: Criterion[_Reach] = prefer(rules.NEAREST_TARGET, lambda it: it.distance, farther)
        return [by_kind, by_distance] if kind_first else [by_distance, by_kind]

    def standing(self, reach: _Reach) -> list[object]:
        return [criterion.key(reach) for criterion in self.criteria]

    def bounds(self) -> dict[Hex, _Reach]:
        """Bound the distance of each place that track could reach with any money, tiles and legs."""
        found: dict[Hex, _Reach] = {}
        for cut_off, starts in enumerate(self.starts):
            for at, walked in least_distances(self.free._replace(setup=True), starts, self.goals).items():
                found.setdefault(self.board.place(at), _Reach(at, (cut_off, walked)))
        return found

    def search(self, limits: PathLimits, goal: Hex) -> _Reach | None:
        place = self.board.place
        hexes = {at: 0 for at in self.goals if place(at) == place(goal)}
        for cut_off, starts in enumerate(self.starts):
            if paths := best_paths(limits, starts, hexes):
                return _Reach(paths[0].goal, (cut_off, paths[0].distance), paths[0])
        return None

    def lost(self, reach: _Reach, winner: _Reach | None) -> Passed | None:
        """Say why a target ranks below the winner, if it does."""
        if winner is None:
            return None
        by_hexes: Criterion[_Reach] = prefer(
            rules.EQUAL_PATHS, lambda it: it.path and it.path.score, "worse_hexes"
        )
        ranking = Ranking([winner, reach], *self.criteria, *([by_hexes] if reach.path else []))
        if winner not in ranking.best or not ranking.losses:
            return None
        criterion = ranking.losses[0].criterion
        return _passed(reach.goal, criterion.why_not(reach, winner), criterion.rule)

    def closed(self, way: _Reach) -> Passed:
        assert way.path
        why = message("way_needs", hexes=way.distance[1], needs=shortage(self.position, self.real, way.path))
        return _passed(
            way.goal,
            why,
            rules.CANNOT_PAY if _too_dear(self.position, self.real, way.path) else rules.OPEN_PATH,
        )

    def along(self, way: _Reach) -> list[Passed]:
        """Give the same reason for each plain hex that a closed way would need."""
        assert way.path
        closed = self.closed(way)
        why = message("on_closed_way", target_at=way.goal, closed=closed.why)
        return [_passed(lay.at, why, closed.rule) for lay in way.path.lays if not self.board[lay.at].is_stop]

    def explained(self, goal: Hex, winner: _Reach | None) -> list[Passed]:
        """Say why a target lost, and then why the hexes of any better way to it did."""
        way = self.search(self.free, goal)
        if way is None:
            only_in_setup = self.search(self.free._replace(setup=True), goal)
            return [_passed(goal, "only_toward_empty_side" if only_in_setup else "blocked")]
        if lost := self.lost(way._replace(path=None), winner) or self.lost(way, winner):
            return [lost]
        real = self.search(self.real, goal) if winner else None
        lost, closed = real and self.lost(real, winner), self.closed(way)
        why = message(
            "closed_and_open" if lost else "closed_and_no_other", closed=closed.why, open=lost and lost.why
        )
        return [closed._replace(why=why), *self.along(way)]


def _passed(at: Hex, why: Message | str, rule: Rule = rules.OPEN_PATH) -> Passed:
    return Passed(message("place", at=at), as_message(why), rule)


def passed_over(position: Position, best: Sequence[Path], distance: Distance) -> tuple[Passed, ...]:
    """Say why each target but those of the best paths lost, the likeliest first. Plain hexes come last."""
    survey, place = _Survey(position), position.map.place
    winner = _Reach(best[0].goal, distance, best[0]) if best else None
    won, bounds = {place(path.goal) for path in best}, survey.bounds()
    passed: list[Passed] = []
    hexes: list[Passed] = []
    searched = 0
    for reach in sorted(bounds.values(), key=survey.standing)[:_MOST_REASONS]:
        if place(reach.goal) in won:
            way = survey.search(survey.free, reach.goal) if reach.distance < distance else None
            hexes += survey.along(way) if way and way.distance < distance else []
        elif lost := survey.lost(reach, winner):
            passed.append(lost)
        elif (searched := searched + 1) <= _MOST_SEARCHED:
            lost, *on_the_way = survey.explained(reach.goal, winner)
            passed.append(lost)
            hexes += on_the_way
        else:
            passed.append(_passed(reach.goal, "no_path_as_good" if winner else "no_path"))
    unreached = dict.fromkeys(place(at) for at in survey.goals if place(at) not in bounds)
    passed += [_passed(at, "blocked") for at in list(unreached)[:_MOST_REASONS]]
    once_each = {it.what.get("at"): it for it in reversed(hexes)}
    return (*passed, *[it for it in hexes if once_each[it.what.get("at")] is it][:_MOST_REASONS])
