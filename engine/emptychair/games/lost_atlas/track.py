"""Yellow tiles: choosing the target, and laying the path to it."""

from collections.abc import Iterable, Mapping

from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import MOUNTAIN_COST
from emptychair.games.lost_atlas.hexes import Hex, Side, hex_name
from emptychair.games.lost_atlas.hubs import capital_hubs
from emptychair.games.lost_atlas.legs import Placing, choose_placing
from emptychair.games.lost_atlas.money import can_pay
from emptychair.games.lost_atlas.network import Distance, network_of
from emptychair.games.lost_atlas.path_terms import SPARE, Lay
from emptychair.games.lost_atlas.paths import Path, best_paths
from emptychair.games.lost_atlas.places import how_far, tile_words, where
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.targets import (
    LANDMARK,
    YOUR_HOME,
    kind_words,
    starts_from_home,
    targets,
    terms_for,
)
from emptychair.games.lost_atlas.tiles import first_tiles
from emptychair.games.lost_atlas.track_costs import pay_for_mountains
from emptychair.games.lost_atlas.track_reasons import passed_over


def spare_leg(turn: Turn, position: Position, at: Hex, leg: Side, *, setup: bool = False) -> Placing | None:
    """The first tile for a city, given one of its legs."""
    board, bridges = position.map, bool(position.powers.bridges)
    tiles = first_tiles(board[at].symbol)
    legal = [tiles[leg, side] for side in board.spare_sides(at, leg, bridges=bridges, setup=setup)]
    ways = [((at, tile),) for tile in legal if board.left(tile.kind)]
    # What it can afford beyond this tile is what is left when this one is paid for.
    position, _, _ = pay_for_mountains(position, board[at].is_mountain and at not in board.tracks)
    return choose_placing(turn, position, ways, fixed=leg, setup=setup) if ways else None


def put_tile(turn: Turn, position: Position, placing: Placing, why: str, *cited: Rule) -> Position:
    ((at, tile),) = placing.tiles
    what, faces = tile_words(position, at, tile)
    after, money, money_rules = pay_for_mountains(position, position.map[at].is_mountain)
    turn.do(
        f"Lay a {what} on {where(position, at)}: {faces}.{money}",
        f"{why} {placing.why}".strip(),
        *cited,
        *placing.rules,
        *money_rules,
        position.powers.bridges if tile.on == "water" else None,
        passed=placing.passed,
    )
    turn.mark("laid", hex_name(at))
    return after.with_hex(at, tile=tile)


def lay_on_path(turn: Turn, position: Position, lay: Lay, rule: Rule) -> Position:
    if lay.out == SPARE:
        placing = spare_leg(turn, position, lay.at, lay.into)
        assert placing, "a path is open only if its last tile fits"
        return put_tile(turn, position, placing, "This is the target.", rule, rules.OPEN_LEGS)
    tile = first_tiles(position.map[lay.at].symbol)[lay.into, lay.out]
    return put_tile(turn, position, Placing(((lay.at, tile),), "", (), ()), "It follows the path.", rule)


def _by_priority(position: Position, goals: Mapping[Hex, int]) -> Iterable[Mapping[Hex, int]]:
    if position.rulings.target == "nearest":
        return [goals]
    return ({at: rank for at, rank in goals.items() if rank == kind} for kind in sorted(set(goals.values())))


def _best_paths(turn: Turn, position: Position, tiles: int) -> tuple[list[Path], Distance]:
    network = network_of(position)
    terms = terms_for(turn, position, network)
    for goals in _by_priority(position, targets(position, network)):
        for cut_off, starts in enumerate(starts_from_home(position)):
            if paths := best_paths(terms, starts, goals, tiles):
                return paths, (cut_off, paths[0].distance)
    return [], (0, 0)


def _tied(position: Position, chosen: Path, paths: list[Path]) -> list[Passed]:
    place = position.map.place
    goals = {place(path.goal): path.goal for path in paths if place(path.goal) != place(chosen.goal)}
    why = "it is just as good a target, and no rule separates the two."
    return [Passed(where(position, at), why, rules.TIES, hex_name(at)) for at in goals.values()]


def _is_on(position: Position, path: Path, passed: Passed) -> bool:
    """Whether it is a plain hex of this path, which a closed way would have used as well."""
    return any(hex_name(at) == passed.spot and not position.map[at].is_stop for at in path.hexes)


def _choose_path(turn: Turn, position: Position, tiles: int, *cited: Rule) -> Path | None:
    board, key = position.map, ("target", tiles, position.conglomerate, position.company, position.rulings)
    if key not in board.known:
        found = _best_paths(turn, position, tiles)
        board.known[key] = (*found, passed_over(turn, position, *found))
    paths, distance, passed = board.known[key]
    bot = position.conglomerate
    turn.mark("can pay for a mountain", bot.at_least or bot.treasury >= MOUNTAIN_COST)
    if not paths:
        turn.note(
            "It has no target.",
            "No open path leads to a place outside its network.",
            rules.OPEN_PATH,
            passed=passed,
        )
        return None
    path: Path = turn.fork(paths)
    passed = (*_tied(position, path, paths), *(it for it in passed if not _is_on(position, path, it)))
    rank, card = targets(position, network_of(position))[path.goal], bot.card
    best = "nearest target" if position.rulings.target == "nearest" else "nearest of the best kind of target"
    start = f"from {card.minor}" if card else "from its nearest hub"
    why = f"It is the {best} with an open path: {kind_words(board[path.goal], rank)}, {how_far(distance)}"
    why += "." if distance[0] else f" {start}."
    cited = (*cited, rules.NEAREST_TARGET, rules.DISTANCE)
    if path.beat_others:
        mountains = "more" if position.powers.tunnels else "fewer"
        why += (
            f" Among paths as short, it prefers more cities, then {mountains} mountains, then fewer bridges."
        )
        cited = (*cited, rules.EQUAL_PATHS, *filter(None, [position.powers.tunnels]))
    if LANDMARK <= rank < YOUR_HOME:
        cited = (*cited, rules.LANDMARK_TARGETS)
    turn.note(f"It builds toward {where(position, path.goal)}.", why, *cited, passed=passed)
    turn.mark("paths", [hex_name(at) for at in path.hexes])
    return path


def lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    """Up to this many tiles. None if it has no target."""
    laid = 0
    while laid < tiles and (path := _choose_path(turn, position, tiles - laid, *[rules.SECOND_TILE][:laid])):
        for lay in path.lays[: tiles - laid]:
            # A Capital hub on the way may have taken the money for a mountain.
            if position.map[lay.at].is_mountain and not can_pay(turn, position, MOUNTAIN_COST):
                break
            position = capital_hubs(turn, lay_on_path(turn, position, lay, rules.BASIC_ACTION))
            laid += 1
    return position if laid else None
