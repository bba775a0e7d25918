"""Yellow tiles: choosing the target, and laying the path to it."""

from collections.abc import Iterable, Mapping

from emptychair.core.ranking import Ranking, prefer
from emptychair.core.rules import Rule
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import MOUNTAIN_COST
from emptychair.games.lost_atlas.hexes import Hex, Side, hex_name
from emptychair.games.lost_atlas.hubs import capital_hubs
from emptychair.games.lost_atlas.legs import Placing, choose_placing
from emptychair.games.lost_atlas.money import can_pay
from emptychair.games.lost_atlas.network import Distance, network_of
from emptychair.games.lost_atlas.path_bounds import least_distances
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

_MOST_REASONS = 40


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


def _others(turn: Turn, position: Position, best: list[Path], distance: Distance) -> tuple[Passed, ...]:
    """Why each target other than those of the best paths lost."""
    board, network = position.map, network_of(position)
    goals, terms = targets(position, network), terms_for(turn, position, network)
    far: dict[Hex, Distance] = {}
    for cut_off, starts in enumerate(starts_from_home(position)):
        for at, walked in least_distances(terms, starts, goals).items():
            far.setdefault(at, (cut_off, walked))
    won = {path.goal for path in best}
    far |= dict.fromkeys(won, distance)
    kind_first = position.rulings.target != "nearest"

    def standing(at: Hex) -> tuple[object, ...]:
        return (goals[at], far[at]) if kind_first else (far[at], goals[at])

    def lower(loser: Hex, winner: Hex) -> str:
        kinds = kind_words(board[winner], goals[winner]), kind_words(board[loser], goals[loser])
        return f"{'' if kind_first else 'it is no nearer, and '}{kinds[0]} comes before {kinds[1]}."

    closed = [at for at in goals if at not in far or (won and standing(at) < standing(best[0].goal))]
    by_kind = prefer(rules.BASIC_ACTION, goals.__getitem__, lower)
    by_distance = prefer(
        rules.NEAREST_TARGET, far.__getitem__, lambda at, _: f"it is farther: at least {how_far(far[at])}."
    )
    ranking = Ranking(
        [at for at in far if at not in closed] if won else [],
        *((by_kind, by_distance) if kind_first else (by_distance, by_kind)),
        prefer(
            rules.EQUAL_PATHS,
            lambda at: at not in won,
            "any open path to it is longer, or crosses worse hexes.",
        ),
    )
    del ranking.losses[_MOST_REASONS:]
    no_path = "every way there is blocked, or needs tiles or money that the Conglomerate lacks."
    unreached = [*closed, *(() if won else far)][:_MOST_REASONS]
    return (
        *ranking.passed(lambda at: where(position, at), hex_name),
        *(Passed(where(position, at), no_path, rules.OPEN_PATH, hex_name(at)) for at in unreached),
    )


def _best_paths(turn: Turn, position: Position, tiles: int) -> tuple[list[Path], Distance]:
    network = network_of(position)
    terms = terms_for(turn, position, network)
    for goals in _by_priority(position, targets(position, network)):
        for cut_off, starts in enumerate(starts_from_home(position)):
            if paths := best_paths(terms, starts, goals, tiles):
                return paths, (cut_off, paths[0].distance)
    return [], (0, 0)


def _choose_path(turn: Turn, position: Position, tiles: int, *cited: Rule) -> Path | None:
    board, key = position.map, ("target", tiles, position.conglomerate, position.company, position.rulings)
    if key not in board.known:
        found = _best_paths(turn, position, tiles)
        board.known[key] = (*found, _others(turn, position, *found))
    paths, distance, passed = board.known[key]
    if not paths:
        turn.note(
            "It has no target.",
            "No open path leads to a place outside its network.",
            rules.OPEN_PATH,
            passed=passed,
        )
        return None
    path: Path = turn.fork(paths)
    rank, card = targets(position, network_of(position))[path.goal], position.conglomerate.card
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
