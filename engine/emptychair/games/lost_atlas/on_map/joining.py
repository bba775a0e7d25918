"""Setup on a map: laying the track that joins the homes, with its spare legs and suburbs."""

from emptychair.core.errors import IllegalError
from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.core.words import listed
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import SIDES, Hex, hex_name
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.on_map.joining_ways import (
    Way,
    half_laid_cities,
    is_beyond,
    joining_ways,
    with_path,
)
from emptychair.games.lost_atlas.on_map.sites import city_for_suburb
from emptychair.games.lost_atlas.on_map.ties import settle
from emptychair.games.lost_atlas.on_map.track import spare_leg
from emptychair.games.lost_atlas.search.paths import Path
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.changes import changes
from emptychair.games.lost_atlas.state.charters import Card
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.hubs import suburb
from emptychair.games.lost_atlas.turns.track_costs import mountain_bill


def _stuck(position: Position, first: str, second: str) -> IllegalError:
    board, bridges = position.map, bool(position.powers.bridges)
    homes = [*board.homes(first), *board.homes(second)]
    for at in homes:
        if at not in board.tracks and sum(board.may_point(at, side, bridges=bridges) for side in SIDES) < 2:
            cause = (
                f"no yellow tile fits the home of {board[at].home} ({hex_name(at)}). Add a blank hex "
                "beside it."
            )
            return IllegalError(cause, ("map", hex_name(at)))
    start, *goals = (f"the home of {board[at].home} ({hex_name(at)})" for at in homes)
    goals += [] if board.homes(second) else [f"a Capital with a basic city for {second}"]
    cause = f"{start} cannot be joined to {listed(goals)}. Choose another partner."
    return IllegalError(cause, ("map", hex_name(homes[0])))


def _follow(turn: Turn, position: Position, path: Path, start: Hex) -> Position:
    powers, why, cited = position.powers, ["shortest_way"], [rules.JOINING_TRACK, rules.SETUP_TRACK]
    if path.beat_others:
        why += ["prefers_cities_and_mountains" if powers.tunnels else "prefers_cities_and_blanks"]
        cited += [rules.EQUAL_PATHS]
    if any(position.map[lay.at].terrain == "water" for lay in path.lays):
        why += ["water_counts_as_blank" if powers.bridges else "only_by_bridge"]
        cited += [rules.BRIDGING_SETUP] if powers.bridges else []
    turn.note(
        message("track_joins", start_at=start, target_at=path.goal, path_at=path.hexes, hexes=path.distance),
        why,
        *cited,
    )
    return with_path(position, path)


def _place_home(turn: Turn, position: Position, way: Way, minor: str) -> Position:
    capital, home = (path.goal for path in way.paths[:2])
    why = "beyond_capital" if is_beyond(way.origin, capital, home) else "none_beyond_capital"
    turn.do(message("choose_home", minor=minor, at=home), why, rules.ADAPTIVE_SETUP, rules.FAR_SIDE)
    return position.with_hex(home, home=minor, hubs=(CONGLOMERATE,))


def _join(turn: Turn, position: Position) -> Position:
    board = position.map
    # Start from a Minor with one home of its own, since the other may have two or none.
    first, second = sorted(
        position.conglomerate.minors,
        key=lambda minor: (bool(powers_of([minor]).chooses_home), len(board.homes(minor)), minor),
    )
    if not (ways := joining_ways(position, first, second)):
        raise _stuck(position, first, second)
    way = turn.fork(ways)
    for index, path in enumerate(way.paths):
        onward = index == 1 and board[way.paths[0].goal].terrain == "capital"
        position = _follow(turn, position, path, way.paths[0].goal if onward else way.origin)
        if onward and way.new_home:
            position = _place_home(turn, position, way, second)
    return position


def _aim_spare_legs(turn: Turn, position: Position) -> Position:
    while ends := half_laid_cities(position):
        at = turn.fork(ends)
        placing = spare_leg(turn, position, at, position.map.tracks[at].legs[0], setup=True)
        if placing is None:
            cause = f"the supply has no yellow tile that fits the city on {hex_name(at)}."
            raise IllegalError(cause, ("map", hex_name(at)))
        ((_, tile),) = placing.tiles
        what = message("city_has_legs", at=at, tile=tile, seen_in=position)
        turn.note(what, placing.why, rules.HOME_LEGS, *placing.rules, passed=placing.passed)
        position = position.with_hex(at, tile=tile)
    return position


def _suburbs(turn: Turn, position: Position) -> Position:
    owner = next(minor for minor in position.conglomerate.minors if powers_of([minor]).suburbs)
    # "Nearest" starts from the home of the card in play, so let that be the suburbs' own company.
    position = position.with_bot(card=Card(owner))
    while position.suburbs_left and (after := suburb(turn, position, city_for_suburb, rules.SUBURBAN_SETUP)):
        position = after
    return position.with_bot(card=None)


def _with_hubs(position: Position) -> Position:
    for minor in position.conglomerate.minors:
        if position.lacks_home(minor):
            cause = f"the map needs {'two homes' if powers_of([minor]).two_homes else 'a home'} for {minor}."
            raise IllegalError(cause, ("conglomerate", "minors"))
        for at in position.map.homes(minor):
            position = position.with_hex(at, hubs=(CONGLOMERATE,))
    return position


def join_homes(turn: Turn, position: Position) -> Position:
    start = _with_hubs(position)
    position = settle(turn, settle(turn, start, _join, "ask_which_join"), _aim_spare_legs, "ask_which_legs")
    if laid := changes(start, position).tiles:
        # Each path has paid for its own mountains already.
        bill = mountain_bill(start, sum(start.map[at].is_mountain for at in laid), setup=True)
        what = message(
            "lay_starting_track", at=[*laid], tile=[*laid.values()], tiles=len(laid), **bill.blanks
        )
        turn.do(
            what,
            [message("tile_on", at=at, tile=tile) for at, tile in laid.items()],
            rules.JOINING_TRACK,
            *bill.cited,
        )
    return settle(turn, position, _suburbs) if position.powers.suburbs else position
