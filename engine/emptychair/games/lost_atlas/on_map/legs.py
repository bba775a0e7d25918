"""Which way a tile's free legs should point."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from emptychair.core.messages import Message, message
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, Hex, Side
from emptychair.games.lost_atlas.box.tiles import Tile
from emptychair.games.lost_atlas.on_map.targets import BASIC_CITY, YOUR_HOME, path_limits, targets
from emptychair.games.lost_atlas.on_map.track_reasons import shortage, with_plenty
from emptychair.games.lost_atlas.search.path_limits import PathLimits, Start
from emptychair.games.lost_atlas.search.paths import Path, best_paths
from emptychair.games.lost_atlas.state.board import Board, Cell
from emptychair.games.lost_atlas.state.network import entering, leaving, network_of
from emptychair.games.lost_atlas.state.position import Position

TO_REVENUE, TO_OPEN_HEX, TO_TRACK, TO_EMPTY_SIDE = range(4)
_MOST_NEW_LEGS = 8

Tiles = tuple[tuple[Hex, Tile], ...]
"""One way to place a tile, or a pair of them."""


class Leg(NamedTuple):
    """A new leg, and where it leads. The lowest `worth` is best."""

    at: Hex
    side: Side
    worth: tuple[int, ...]
    path: Path | None = None

    def told(self, board: Board) -> Message:
        if self.path:
            return message(
                "leg_leads_to", at=self.at, side=self.side, target_at=self.path.goal, hexes=self.worth[1]
            )
        kind = {TO_OPEN_HEX: "leg_to_open_hex", TO_TRACK: "leg_meets_track"}.get(
            self.worth[0], "leg_to_empty_side"
        )
        ahead = board[self.at + STEP[self.side]]
        if self.worth[0] == TO_OPEN_HEX and (ahead.is_park or ahead.terrain == "water"):
            kind = "leg_into_park" if ahead.is_park else "leg_into_water"
        return message(kind, at=self.at, side=self.side)


class Placing(NamedTuple):
    tiles: Tiles
    why: tuple[Message, ...] = ()
    rules: tuple[Rule, ...] = ()
    passed: tuple[Passed, ...] = ()


class _LegSurvey:
    """Where the new legs of any placing would lead, in one position.

    `joining` is the network that a Breakthrough joins: the rules leave its ways to the player, unless a leg
    can point at a revenue spot outside that network.
    """

    def __init__(self, position: Position, setup: bool, joining: frozenset[Hex]) -> None:
        board, network = position.map, network_of(position)
        joined = [at for at in board.tracks if board.place(at) in joining] if joining else []
        ignored = (BASIC_CITY, YOUR_HOME) if setup else ()
        self.position, self.board, self.is_joining = position, board, bool(joining)
        self.goals = {
            at: rank for at, rank in targets(position).items() if rank not in ignored and at not in joined
        }
        self.arrivals = {entering(at, side) for at in joined for side in SIDES}
        self.limits = path_limits(position, network)
        if joining:
            self.limits = self.limits._replace(closed={*network.approaches, *self.arrivals})
        self.bare_cities = self.goals.keys() - board.tracks.keys()
        self._followed: dict[Hashable, Leg] = {}

    def limits_after(self, tiles: Tiles) -> PathLimits:
        return self.limits._replace(board=self.board.with_tiles(tiles))

    def follow(self, tiles: Tiles, at: Hex, side: Side, *, plenty: bool = False) -> Leg:
        """Find where one leg leads. With `plenty`, as if it had every tile and money enough."""
        # No path comes back to a leg's own tile. So that one matters only as a yellow tile out of the supply,
        # and for the legs that it offers to the spare leg of a city beside it.
        offered = [leg for leg in dict(tiles)[at].legs if at + STEP[leg] in self.bare_cities]
        key = (at, side, plenty, *offered, *(it for it in tiles if it[0] != at or it[1].colour == "yellow"))
        if key not in self._followed:
            limits = self.limits_after(tiles)._replace(avoid=at)
            self._followed[key] = self._search(with_plenty(limits) if plenty else limits, at, side)
        return self._followed[key]

    def _search(self, limits: PathLimits, at: Hex, side: Side) -> Leg:
        goals = {it: rank for it, rank in self.goals.items() if it != at} if at in self.goals else self.goals
        if paths := best_paths(limits, [Start(leaving(at, side), 1)], goals):
            path = paths[0]
            return Leg(at, side, (TO_REVENUE, path.distance, goals[path.goal], path.score), path)
        if at + STEP[side] not in limits.board.tracks:
            return Leg(at, side, (TO_OPEN_HEX,))
        return Leg(at, side, (TO_EMPTY_SIDE if limits.board.faces_empty_side(at, side) else TO_TRACK,))

    def new_legs(self, tiles: Tiles, fixed: Side | None, *, plenty: bool = False) -> list[Leg]:
        """List the legs that a placing adds, the best first. `fixed` is one that a path decides."""
        old = self.board.tracks
        sides = (
            (at, leg) for at, tile in tiles for leg in tile.legs if not (at in old and leg in old[at].onward)
        )
        legs = [self.follow(tiles, at, side, plenty=plenty) for at, side in sides if side != fixed]
        if self.is_joining:
            legs = [it for it in legs if it.path and leaving(it.at, it.side) not in self.arrivals]
        return sorted(legs, key=lambda it: it.worth)

    def worth(self, tiles: Tiles, fixed: Side | None) -> list[tuple[int, ...]]:
        # A leg that is not there counts as one that merely meets track.
        worths = [it.worth for it in self.new_legs(tiles, fixed)]
        return sorted(worths + [(TO_TRACK,)] * (_MOST_NEW_LEGS - len(worths)))

    def why_worse(self, loser: Tiles, winner: Tiles, fixed: Side | None) -> Message:
        """Explain a loss by the one leg that decides it."""
        pairs = zip(self.worth(loser, fixed), self.worth(winner, fixed), strict=True)
        lost, won = next(pair for pair in pairs if pair[0] != pair[1])
        for it in self.new_legs(loser, fixed, plenty=True):
            if it.path and it.worth < won and it.worth < self.follow(loser, it.at, it.side).worth:
                needs = shortage(self.position, self.limits_after(loser), it.path)
                return message("leg_needs", leg=it.told(self.board), needs=needs)
        leg = next((it for it in self.new_legs(loser, fixed) if it.worth == lost), None)
        if leg is None:
            return message("fewer_legs_lead")
        kind = (
            "leg_does_less"
            if lost[:2] != won[:2]
            else "leg_to_lower_kind"
            if lost[2] != won[2]
            else "leg_over_worse"
        )
        return message(kind, leg=leg.told(self.board))


# A part of a turn runs again for each side of a tie, and should find its legs followed.
_leg_survey = lru_cache(maxsize=8)(_LegSurvey)


def _beside(board: Board, tiles: Tiles) -> list[tuple[Tile, Cell]]:
    """Pair each upgrade with every hex that it points at."""
    ends = ((tile, at + STEP[leg]) for at, tile in tiles if tile.colour != "yellow" for leg in tile.legs)
    return [(tile, board[near]) for tile, near in ends if near in board.cells]


def _into_water(board: Board, tiles: Tiles) -> int:
    return -sum(bool(tile.stops) and cell.terrain == "water" for tile, cell in _beside(board, tiles))


def _into_park(board: Board, tiles: Tiles) -> int:
    return -sum(tile.colour == "green" and cell.is_park for tile, cell in _beside(board, tiles))


def _name(tiles: Tiles) -> Message:
    # These are no place of their own, so that a tap on the hex finds why the hex was chosen.
    return message("placing", tiles=[tile for _, tile in tiles], each_at=[at for at, _ in tiles])


def choose_placing(
    turn: Turn,
    position: Position,
    ways: Sequence[Tiles],
    *,
    fixed: Side | None = None,
    setup: bool = False,
    joining: frozenset[Hex] = frozenset(),
) -> Placing:
    """Take the best of some legal placings, by where their new legs lead."""
    board, bridging, survey = position.map, position.powers.bridges, _leg_survey(position, setup, joining)
    ranking = Ranking(
        ways,
        prefer(rules.PARK, partial(_into_park, board), "park_needs_green_leg"),
        *([prefer(bridging, partial(_into_water, board), "fewer_legs_into_water")] if bridging else []),
        prefer(rules.SPARE_LEG, partial(survey.worth, fixed=fixed), partial(survey.why_worse, fixed=fixed)),
    )
    tiles = turn.fork(ranking.best)
    why = [it.told(board) for it in survey.new_legs(tiles, fixed)] if ways[1:] else [message("only_way")]
    cited = dict.fromkeys(loss.criterion.rule for loss in ranking.losses)
    return Placing(tiles, tuple(why), tuple(cited), ranking.passed(_name, most=1))
