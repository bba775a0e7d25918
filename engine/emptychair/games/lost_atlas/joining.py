"""Setup on a map: the track that joins the homes, and their spare legs.

Track grows from one home to the next. The city at each end of it is half laid, with one leg, until a
later path leaves by its other leg or, last of all, that leg is aimed as a spare one.
"""

from collections.abc import Mapping

from emptychair.core.errors import IllegalError
from emptychair.core.ranking import Ranking, prefer
from emptychair.core.turn import Turn
from emptychair.core.words import counted
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.changes import changes
from emptychair.games.lost_atlas.hexes import SIDES, Hex, hex_name, offset
from emptychair.games.lost_atlas.hubs import suburb
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.network import leaving, trace
from emptychair.games.lost_atlas.path_terms import SPARE, WHOLE, Lay, Start, Terms
from emptychair.games.lost_atlas.paths import Path, best_paths
from emptychair.games.lost_atlas.places import possessive, tile_words, where
from emptychair.games.lost_atlas.position import Card, Position
from emptychair.games.lost_atlas.targets import terms_for
from emptychair.games.lost_atlas.ties import settle
from emptychair.games.lost_atlas.tiles import NOT_A_TILE, first_tiles, half_laid
from emptychair.games.lost_atlas.track import pay_for_mountains, spare_leg


def _half_laid(position: Position) -> list[Hex]:
    return sorted(
        at for at, track in position.map.tracks.items() if track.kind == NOT_A_TILE and position.map[at].tile
    )


def _starts(position: Position, terms: Terms, origin: Hex, ends: list[Hex]) -> list[Start]:
    board = position.map
    if origin not in board.tracks:
        lays = (lay for out in SIDES for lay in terms.endings(origin, out))
        return [Start(leaving(origin, lay.into), 1, Lay(origin, SPARE, lay.into, lay.kind)) for lay in lays]
    starts = []
    for at in ends:
        (leg,) = board.tracks[at].legs
        tiles = ((out, first_tiles(board[at].symbol)[leg, out]) for out in SIDES if out != leg)
        starts += [
            Start(leaving(at, out), 1, Lay(at, leg, out, tile.kind))
            for out, tile in tiles
            if board.left(tile.kind)
        ]
    return starts


def _shortest(
    turn: Turn, position: Position, origin: Hex, goals: Mapping[Hex, int], only_from: Hex = 0
) -> list[Path]:
    """The best ways on from what is joined so far. Bridges are a last resort."""
    board, key = position.map, ("join", origin, tuple(goals), only_from, position.conglomerate)
    if key not in board.known:
        network = trace(board, [origin])
        terms = terms_for(turn, position, network)._replace(home_stop_only=True)
        starts = _starts(position, terms, origin, [only_from] if only_from else _half_laid(position))
        starts += [Start(*leg) for leg in network.open_legs(board).items() if not only_from]
        # A path may not come back through the home that it leaves.
        terms = terms._replace(avoid=0 if origin in board.tracks else origin)
        board.known[key] = best_paths(terms, starts, goals, WHOLE) or (
            [] if terms.bridges else best_paths(terms._replace(bridges=True), starts, goals, WHOLE)
        )
    paths: list[Path] = board.known[key]
    return paths


def _build(position: Position, path: Path) -> Position:
    board, tiles = position.map, []
    for at, into, out, _ in path.lays:
        on = board[at].symbol
        tiles.append(
            (at, half_laid(on, max(into, out)) if SPARE in (into, out) else first_tiles(on)[into, out])
        )
    position, _, _ = pay_for_mountains(
        position, sum(board[at].is_mountain and not board[at].tile for at, _ in tiles)
    )
    return position._replace(map=board.with_tiles(tiles))


def _is_joined(position: Position, origin: Hex, home: Hex) -> bool:
    return (home, 0) in trace(position.map, [origin]).stops


def _stuck(position: Position, homes: list[Hex], goal: str) -> IllegalError:
    board, bridges = position.map, bool(position.powers.bridges)
    for at in homes:
        if at not in board.tracks and sum(board.may_point(at, side, bridges=bridges) for side in SIDES) < 2:
            return IllegalError(
                f"no yellow tile fits {where(position, at)}. Add a blank hex beside it.",
                ("map", hex_name(at)),
            )
    cause = f"{where(position, homes[0])} cannot be joined to {goal}. Choose another partner."
    return IllegalError(cause, ("map", hex_name(homes[0])))


def _follow(turn: Turn, position: Position, paths: list[Path], start: str) -> Position:
    path, powers = turn.fork(paths), position.powers
    why = f"The shortest way is {counted(path.distance, 'hex', 'hexes')}."
    cited = [rules.JOINING_TRACK, rules.SETUP_TRACK]
    if path.beat_others:
        land = "mountains to blank hexes" if powers.tunnels else "blank hexes"
        why += f" Among ways as short, it prefers cities, then {land}."
        cited += [rules.EQUAL_PATHS]
    if any(position.map[lay.at].terrain == "water" for lay in path.lays):
        why += (
            " With Bridging, water counts as blank." if powers.bridges else " No way exists without a bridge."
        )
        cited += [rules.BRIDGING_SETUP] if powers.bridges else []
    turn.note(f"Track joins {start} to {where(position, path.goal)}.", why, *cited)
    turn.mark("paths", [hex_name(at) for at in path.hexes])
    turn.mark("laid", *(hex_name(lay.at) for lay in path.lays))
    return _build(position, path)


def _beyond(origin: Hex, capital: Hex, city: Hex) -> bool:
    """Whether going on to the city keeps heading away from the partner's home."""
    (across, down), (further_across, further_down) = offset(origin, capital), offset(capital, city)
    return 3 * across * further_across + down * further_down > 0


def _place_home(turn: Turn, position: Position, origin: Hex, minor: str) -> Position:
    """Join the nearest Capital, then the nearest basic city on its far side, which becomes the home."""
    board = position.map
    capitals = {at: 0 for at, cell in board if cell.terrain == "capital"}
    cities = [at for at, cell in board if cell.terrain == "city" and not cell.home and not cell.hubs]
    for far_side in (True, False):
        left = dict(capitals)
        while firsts := _shortest(turn, position, origin, left):
            ways = []
            for first in firsts:
                half = _build(position, first)
                free = (at for at in cities if at not in half.map.tracks)
                goals = {at: 0 for at in free if not far_side or _beyond(origin, first.goal, at)}
                end = first.goal if first.goal in _half_laid(half) else 0
                ways += [(first, second) for second in _shortest(turn, half, origin, goals, end)]
                left.pop(first.goal, None)
            if ways:
                ranking = Ranking(
                    ways, prefer(rules.FAR_SIDE, lambda way: (way[1].distance, way[1].score), "")
                )
                first, second = turn.fork(ranking.best)
                position = _follow(turn, position, [first], where(position, origin))
                position = _follow(turn, position, [second], "that Capital")
                why = "It is the nearest basic city beyond the Capital that is nearest its partner."
                if not far_side:
                    why = "No Capital has a basic city beyond it, so it takes the nearest one on any side."
                turn.do(
                    f"{possessive(minor)} home is {where(position, second.goal)}.",
                    why,
                    rules.ADAPTIVE_SETUP,
                    rules.FAR_SIDE,
                )
                return position.with_hex(second.goal, home=minor, hubs=(CONGLOMERATE,))
    raise _stuck(position, [origin], f"a Capital with a basic city for {minor}")


def _join(turn: Turn, position: Position) -> Position:
    board, minors = position.map, position.conglomerate.minors
    # Start from a Minor with one home of its own, since the other may have two or none.
    first, second = sorted(minors, key=lambda minor: (not board.homes(minor), len(board.homes(minor)), minor))
    homes = [*board.homes(first), *board.homes(second)]
    origin = homes[0]
    if not board.homes(second):
        origin = turn.fork(board.homes(first))
        position = _place_home(turn, position, origin, second)
    while apart := [at for at in homes if at != origin and not _is_joined(position, origin, at)]:
        paths = _shortest(turn, position, origin, dict.fromkeys(apart, 0))
        if not paths:
            raise _stuck(position, [origin, *apart], where(position, apart[0]))
        position = _follow(turn, position, paths, where(position, origin))
    return position


def _aim_spare_legs(turn: Turn, position: Position) -> Position:
    while ends := _half_laid(position):
        at = turn.fork(ends)
        placing = spare_leg(turn, position, at, position.map.tracks[at].legs[0], setup=True)
        if placing is None:
            raise IllegalError(
                f"the supply has no yellow tile that fits {where(position, at)}.", ("map", hex_name(at))
            )
        text = f"The tile on {where(position, at)} has {tile_words(position, at, placing.tiles[0][1])[1]}."
        turn.note(text, placing.why, rules.HOME_LEGS, *placing.rules, passed=placing.passed)
        position = position.with_hex(at, tile=placing.tiles[0][1])
    return position


def _suburbs(turn: Turn, position: Position) -> Position:
    owner = next(minor for minor in position.conglomerate.minors if powers_of([minor]).suburbs)
    # "Nearest" starts from the home of the card in play, so let that be the suburbs' own company.
    position = position.with_bot(card=Card(owner))
    while position.suburbs_left and (after := suburb(turn, position, setup=True)):
        position = after
    return position.with_bot(card=None)


def _with_hubs(position: Position) -> Position:
    for minor in position.conglomerate.minors:
        homes, powers = position.map.homes(minor), powers_of([minor])
        if len(homes) < (2 if powers.two_homes else 1) and not powers.chooses_home:
            cause = f'the map needs {"two hexes" if powers.two_homes else "a hex"} with home = "{minor}".'
            raise IllegalError(cause, ("conglomerate", "minors"))
        for at in homes:
            position = position.with_hex(at, hubs=(CONGLOMERATE,))
    return position


def join_homes(turn: Turn, position: Position) -> Position:
    start = _with_hubs(position)
    position = settle(
        turn, start, _join, "These ways of joining the homes are equally good. Which do you take?"
    )
    position = settle(
        turn, position, _aim_spare_legs, "The spare legs could point in any of these ways. Which?"
    )
    laid = changes(start, position).tiles
    _, money, cited = pay_for_mountains(start, sum(start.map[at].is_mountain for at in laid), setup=True)
    tiles = [f"{hex_name(at)}: {', '.join(tile_words(position, at, tile))}." for at, tile in laid.items()]
    if laid:
        turn.do(
            f"Lay the {f'{len(laid)} marked tiles' if len(laid) > 1 else 'marked tile'}.{money}",
            " ".join(tiles),
            rules.JOINING_TRACK,
            *cited,
        )
    return settle(turn, position, _suburbs) if position.powers.suburbs else position
