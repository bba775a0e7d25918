"""Why the basic action passed over each other target, and over any shorter way to its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from emptychair.core.ranking import Criterion, Ranking, prefer
from emptychair.core.turn import Passed, Turn
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.hexes import Hex, hex_name
from emptychair.games.lost_atlas.network import Distance, network_of
from emptychair.games.lost_atlas.path_bounds import least_distances
from emptychair.games.lost_atlas.path_terms import SPARE, WHOLE, Terms
from emptychair.games.lost_atlas.paths import Path, best_paths
from emptychair.games.lost_atlas.places import how_far, tile_words, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.targets import kind_words, starts_from_home, targets, terms_for
from emptychair.games.lost_atlas.tiles import first_tiles
from emptychair.games.lost_atlas.track_costs import cash_for_mountains

_MOST_REASONS = 40
_MOST_SEARCHED = 8
"""Targets that get a search of their own, which keeps a turn quick on any map."""
_BLOCKED = "every way there is blocked, whatever its money and tiles."
_EMPTY_SIDE = "its tile would have to point a leg at an empty side of other track."


def with_plenty(terms: Terms) -> Terms:
    return terms._replace(mountains=WHOLE, any_tile=True)


def _mountains(terms: Terms, path: Path) -> int:
    return sum(terms.board[lay.at].is_mountain for lay in path.lays)


def _too_dear(position: Position, terms: Terms, path: Path) -> bool:
    return not position.conglomerate.at_least and _mountains(terms, path) > terms.mountains


def _missing_tiles(position: Position, terms: Terms, path: Path) -> Iterator[str]:
    board, laid = terms.board, {lay.at for lay in path.lays}
    used = Counter(lay.kind for lay in path.lays if lay.out != SPARE)
    for kind, lay in {lay.kind: lay for lay in path.lays if lay.out != SPARE}.items():
        if used[kind] > (left := board.left(kind)):
            tile = first_tiles(board[lay.at].symbol)[lay.into, lay.out]
            name = tile_words(position, lay.at, tile)[0]
            shape = f" shaped for {hex_name(lay.at)}" * bool(tile.stops)
            yield f"{counted(used[kind], name)}{shape} when the supply has {left or 'none'}"
    if (last := path.lays[-1]).out == SPARE:
        endings = (it for it in with_plenty(terms).endings(last.at, last.into) if it.keeps_empty not in laid)
        if all(board.left(it.kind) <= used[it.kind] for it in endings):
            yield f"a yellow tile for {hex_name(last.at)} when the supply has none that fits"


def shortage(position: Position, terms: Terms, path: Path) -> str:
    """What it lacks for a path that would be open if it had every tile and money enough."""
    needs = list(_missing_tiles(position, terms, path))
    if _too_dear(position, terms, path):
        mountains, treasury = _mountains(terms, path), position.conglomerate.treasury
        cash = cash_for_mountains(position, mountains)
        needs.insert(0, f"{cash} for {counted(mountains, 'mountain')} when it has {treasury}")
    return listed(needs)


class _Reach(NamedTuple):
    """How near a target is by a path. With no path, it is no nearer than this."""

    goal: Hex
    distance: Distance
    path: Path | None = None


class _Survey:
    """A target's real standing is searched for only if a quick bound cannot show that it loses."""

    def __init__(self, turn: Turn, position: Position) -> None:
        network = network_of(position)
        self.position, self.board = position, position.map
        self.goals, self.starts = targets(position, network), starts_from_home(position)
        self.uncounted = position.conglomerate.at_least
        terms = terms_for(turn, position, network)._replace(when_short=lambda: None)
        # Had money shaped the choice, an uncounted treasury would have been asked for.
        self.real = terms._replace(mountains=WHOLE) if self.uncounted else terms
        self.free = with_plenty(terms)
        self.criteria = self._criteria()

    def _criteria(self) -> list[Criterion[_Reach]]:
        kind_first = self.position.rulings.target != "nearest"

        def lower(*pair: _Reach) -> str:
            lost, won = (kind_words(self.board[it.goal], self.goals[it.goal]) for it in pair)
            return f"{'' if kind_first else 'it is no nearer, and '}{won} comes before {lost}."

        def farther(loser: _Reach, _: _Reach) -> str:
            exact = loser.path and not self.uncounted
            return f"it is farther: {'' if exact else 'at least '}{how_far(loser.distance)}."

        by_kind: Criterion[_Reach] = prefer(rules.BASIC_ACTION, lambda it: self.goals[it.goal], lower)
        by_distance: Criterion[_Reach] = prefer(rules.NEAREST_TARGET, lambda it: it.distance, farther)
        return [by_kind, by_distance] if kind_first else [by_distance, by_kind]

    def standing(self, reach: _Reach) -> list[object]:
        return [criterion.key(reach) for criterion in self.criteria]

    def bounds(self) -> dict[Hex, _Reach]:
        """For each place that track could reach with no limit on money, tiles or spare legs."""
        found: dict[Hex, _Reach] = {}
        for cut_off, starts in enumerate(self.starts):
            for at, walked in least_distances(self.free._replace(setup=True), starts, self.goals).items():
                found.setdefault(self.board.place(at), _Reach(at, (cut_off, walked)))
        return found

    def search(self, terms: Terms, goal: Hex) -> _Reach | None:
        place = self.board.place
        hexes = {at: 0 for at in self.goals if place(at) == place(goal)}
        for cut_off, starts in enumerate(self.starts):
            if paths := best_paths(terms, starts, hexes):
                return _Reach(paths[0].goal, (cut_off, paths[0].distance), paths[0])
        return None

    def lost(self, reach: _Reach, winner: _Reach | None) -> Passed | None:
        """None unless it ranks below the winner."""
        if winner is None:
            return None
        worse = "it is no nearer, and any way there as short crosses worse hexes."
        by_hexes: Criterion[_Reach] = prefer(rules.EQUAL_PATHS, lambda it: it.path and it.path.score, worse)
        ranking = Ranking([winner, reach], *self.criteria, *([by_hexes] if reach.path else []))
        if winner not in ranking.best or not ranking.losses:
            return None
        criterion = ranking.losses[0].criterion
        return self.passed(reach.goal, criterion.why_not(reach, winner))._replace(rule=criterion.rule)

    def passed(self, at: Hex, why: str) -> Passed:
        return Passed(where(self.position, at), why, rules.OPEN_PATH, hex_name(at))

    def closed(self, way: _Reach) -> Passed:
        assert way.path
        length = counted(way.distance[1], "hex", "hexes")
        passed = self.passed(
            way.goal, f"a way of {length} needs {shortage(self.position, self.real, way.path)}."
        )
        return (
            passed._replace(rule=rules.CANNOT_PAY)
            if _too_dear(self.position, self.real, way.path)
            else passed
        )

    def along(self, way: _Reach) -> list[Passed]:
        """The same reason, for each plain hex that a closed way would need."""
        assert way.path
        closed = self.closed(way)
        why = f"it leads to {closed.what}, but {closed.why}"
        hexes = (lay.at for lay in way.path.lays if not self.board[lay.at].is_stop)
        return [self.passed(at, why)._replace(rule=closed.rule) for at in hexes]

    def explained(self, goal: Hex, winner: _Reach | None) -> list[Passed]:
        """Why a target lost, and then why the hexes of any better way to it did."""
        way = self.search(self.free, goal)
        if way is None:
            only_in_setup = self.search(self.free._replace(setup=True), goal)
            return [self.passed(goal, _EMPTY_SIDE if only_in_setup else _BLOCKED)]
        if lost := self.lost(way._replace(path=None), winner) or self.lost(way, winner):
            return [lost]
        real = self.search(self.real, goal) if winner else None
        lost = real and self.lost(real, winner)
        closed = self.closed(way)
        rest = f"By its best open path, {lost.why}" if lost else "No other way is open."
        return [closed._replace(why=f"{closed.why} {rest}"), *self.along(way)]


def passed_over(
    turn: Turn, position: Position, best: Sequence[Path], distance: Distance
) -> tuple[Passed, ...]:
    """Why each target other than those of the best paths lost, the likeliest first. Plain hexes come last."""
    survey, place = _Survey(turn, position), position.map.place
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
            passed.append(survey.passed(reach.goal, f"it has no open path{' as good' * bool(winner)}."))
    unreached = dict.fromkeys(place(at) for at in survey.goals if place(at) not in bounds)
    passed += [survey.passed(at, _BLOCKED) for at in list(unreached)[:_MOST_REASONS]]
    once_each = {it.spot: it for it in reversed(hexes)}
    return (*passed, *[it for it in hexes if once_each[it.spot] is it][:_MOST_REASONS])
