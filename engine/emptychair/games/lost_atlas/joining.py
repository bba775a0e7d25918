"""Setup on a map: laying the track that joins the homes, with its spare legs and suburbs."""

from emptychair.core.errors import IllegalError
from emptychair.core.turn import Turn
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import CONGLOMERATE
from emptychair.games.lost_atlas.changes import changes
from emptychair.games.lost_atlas.hexes import SIDES, Hex, hex_name
from emptychair.games.lost_atlas.hubs import suburb
from emptychair.games.lost_atlas.joining_ways import Way, half_laid_cities, is_beyond, joining_ways, with_path
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.paths import Path
from emptychair.games.lost_atlas.places import possessive, tile_words, where
from emptychair.games.lost_atlas.position import Card, Position
from emptychair.games.lost_atlas.ties import settle
from emptychair.games.lost_atlas.track import spare_leg
from emptychair.games.lost_atlas.track_costs import pay_for_mountains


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


def _follow(turn: Turn, position: Position, path: Path, start: str) -> Position:
    powers = position.powers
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
    return with_path(position, path)


def _place_home(turn: Turn, position: Position, way: Way, minor: str) -> Position:
    capital, home = (path.goal for path in way.paths[:2])
    why = "It is the nearest basic city beyond the Capital that is nearest its partner."
    if not is_beyond(way.origin, capital, home):
        why = "No Capital has a basic city beyond it, so it takes the nearest one on any side."
    turn.do(
        f"{possessive(minor)} home is {where(position, home)}.", why, rules.ADAPTIVE_SETUP, rules.FAR_SIDE
    )
    return position.with_hex(home, home=minor, hubs=(CONGLOMERATE,))


def _join(turn: Turn, position: Position) -> Position:
    board = position.map
    # Start from a Minor with one home of its own, since the other may have two or none.
    first, second = sorted(
        position.conglomerate.minors,
        key=lambda minor: (bool(powers_of([minor]).chooses_home), len(board.homes(minor)), minor),
    )
    ways = joining_ways(turn, position, first, second)
    if not ways:
        homes = [*board.homes(first), *board.homes(second)]
        goals = [where(position, at) for at in homes[1:]]
        goals += [] if board.homes(second) else [f"a Capital with a basic city for {second}"]
        raise _stuck(position, homes, listed(goals))
    way = turn.fork(ways)
    for index, path in enumerate(way.paths):
        onward = index == 1 and board[way.paths[0].goal].terrain == "capital"
        position = _follow(turn, position, path, "that Capital" if onward else where(position, way.origin))
        if onward and way.new_home:
            position = _place_home(turn, position, way, second)
    return position


def _aim_spare_legs(turn: Turn, position: Position) -> Position:
    while ends := half_laid_cities(position):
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


def lacks_home(position: Position, minor: str) -> bool:
    powers = powers_of([minor])
    return len(position.map.homes(minor)) < (2 if powers.two_homes else 1) and not powers.chooses_home


def _with_hubs(position: Position) -> Position:
    for minor in position.conglomerate.minors:
        if lacks_home(position, minor):
            cause = f"the map needs {'two homes' if powers_of([minor]).two_homes else 'a home'} for {minor}."
            raise IllegalError(cause, ("conglomerate", "minors"))
        for at in position.map.homes(minor):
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
