"""Yellow tiles: choosing the target, and laying the path to it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from emptychair.core.messages import message
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex, Side
from emptychair.games.lost_atlas.box.numbers import MOUNTAIN_COST
from emptychair.games.lost_atlas.box.tiles import first_tiles
from emptychair.games.lost_atlas.on_map.legs import Placing, choose_placing
from emptychair.games.lost_atlas.on_map.sites import open_capital
from emptychair.games.lost_atlas.on_map.targets import kind_of_target, path_limits, starts_from_home, targets
from emptychair.games.lost_atlas.on_map.track_reasons import passed_over
from emptychair.games.lost_atlas.search.path_limits import SPARE, Lay
from emptychair.games.lost_atlas.search.paths import Path, best_paths
from emptychair.games.lost_atlas.state.network import Distance, network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import can_pay
from emptychair.games.lost_atlas.turns.hubs import capital_hubs
from emptychair.games.lost_atlas.turns.track_costs import mountain_bill


def spare_leg(turn: Turn, position: Position, at: Hex, leg: Side, *, setup: bool = False) -> Placing | None:
    """Choose the first tile for a city, given one of its legs."""
    board, bridges = position.map, bool(position.powers.bridges)
    tiles = first_tiles(board[at].symbol)
    legal = [tiles[leg, side] for side in board.spare_sides(at, leg, bridges=bridges, setup=setup)]
    ways = [((at, tile),) for tile in legal if board.left(tile.kind)]
    # What it can afford beyond this tile is what is left when this one is paid for.
    position = mountain_bill(position, board[at].is_mountain and at not in board.tracks).paid(position)
    return choose_placing(turn, position, ways, fixed=leg, setup=setup) if ways else None


def _put_tile(turn: Turn, position: Position, placing: Placing, why: str, *cited: Rule) -> Position:
    ((at, tile),) = placing.tiles
    bill = mountain_bill(position, int(position.map[at].is_mountain))
    turn.do(
        message("lay_tile", at=at, tile=tile, **bill.blanks),
        [why, placing.why],
        *cited,
        *placing.rules,
        *bill.cited,
        position.powers.bridges if tile.on == "water" else None,
        passed=placing.passed,
    )
    return bill.paid(position).with_hex(at, tile=tile)


def lay_on_path(turn: Turn, position: Position, lay: Lay, rule: Rule) -> Position:
    if lay.out == SPARE:
        placing = spare_leg(turn, position, lay.at, lay.into)
        assert placing, "a path is open only if its last tile fits"
        return _put_tile(turn, position, placing, "is_the_target", rule, rules.OPEN_LEGS)
    tile = first_tiles(position.map[lay.at].symbol)[lay.into, lay.out]
    return _put_tile(turn, position, Placing(((lay.at, tile),)), "follows_path", rule)


def _by_priority(position: Position, goals: Mapping[Hex, int]) -> Iterable[Mapping[Hex, int]]:
    if not position.settings.kind_first:
        return [goals]
    return ({at: rank for at, rank in goals.items() if rank == kind} for kind in sorted(set(goals.values())))


def _best_paths(position: Position, tiles: int) -> tuple[list[Path], Distance]:
    limits = path_limits(position, network_of(position))
    for goals in _by_priority(position, targets(position)):
        for cut_off, starts in enumerate(starts_from_home(position)):
            if paths := best_paths(limits, starts, goals, tiles):
                return paths, (cut_off, paths[0].distance)
    return [], (0, 0)


@lru_cache(maxsize=8)
def _best_and_passed(position: Position, tiles: int) -> tuple[list[Path], Distance, tuple[Passed, ...]]:
    """Find the tied best paths, how long they are, and why every other target lost."""
    paths, distance = _best_paths(position, tiles)
    return paths, distance, passed_over(position, paths, distance)


def _passed_for(
    position: Position, chosen: Path, paths: list[Path], passed: Iterable[Passed]
) -> list[Passed]:
    """Add the targets that tied, and leave out the chosen path's plain hexes, which a closed way shared."""
    board = position.map
    tied = {board.place(it.goal): it.goal for it in paths if board.place(it.goal) != board.place(chosen.goal)}
    plain = [at for at in chosen.hexes if not board[at].is_stop]
    return [
        *(Passed(message("place", at=at), message("just_as_good"), rules.TIES) for at in tied.values()),
        *(it for it in passed if it.what.get("at") not in plain),
    ]


def _choose_path(turn: Turn, position: Position, tiles: int, *cited: Rule) -> Path | None:
    paths, distance, passed = _best_and_passed(position, tiles)
    bot, tunnels = position.conglomerate, position.powers.tunnels
    treasury = None if bot.at_least else bot.treasury
    if not paths:
        turn.note(message("no_target", means=treasury), "no_open_path", rules.OPEN_PATH, passed=passed)
        return None
    path = turn.fork(paths)
    best = "nearest_of_best_kind" if position.settings.kind_first else "nearest_target"
    why = [
        message(
            best,
            kind=kind_of_target(position, path.goal),
            distance=distance,
            minor=bot.card and bot.card.minor,
        ),
        ("prefers_more_mountains" if tunnels else "prefers_fewer_mountains") if path.beat_others else None,
    ]
    turn.note(
        message("builds_toward", target_at=path.goal, path_at=path.hexes, means=treasury),
        why,
        *cited,
        rules.NEAREST_TARGET,
        rules.DISTANCE,
        *((rules.EQUAL_PATHS, tunnels) if path.beat_others else ()),
        rules.LANDMARK_TARGETS if position.map[path.goal].name else None,
        passed=_passed_for(position, path, paths, passed),
    )
    return path


def lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    """Lay up to this many tiles. None if it has no target."""
    laid = 0
    while laid < tiles and (path := _choose_path(turn, position, tiles - laid, *[rules.SECOND_TILE][:laid])):
        for lay in path.lays[: tiles - laid]:
            # A Capital hub on the way may have taken the money for a mountain.
            if position.map[lay.at].is_mountain and not can_pay(turn, position, MOUNTAIN_COST):
                break
            position = capital_hubs(turn, lay_on_path(turn, position, lay, rules.BASIC_ACTION), open_capital)
            laid += 1
    return position if laid else None
