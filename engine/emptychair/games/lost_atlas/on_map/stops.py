"""The stops that it reaches on the map, and the figures on them that only the player knows."""

from emptychair.core.messages import message
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import SIDES, Hex
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, Role
from emptychair.games.lost_atlas.box.numbers import MAX_VALUE
from emptychair.games.lost_atlas.on_map.sites import place_option
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.state.network import entering, leaving, network_of, trace
from emptychair.games.lost_atlas.state.painting import with_places_swapped
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.earnings import worth
from emptychair.games.lost_atlas.turns.ground import Stop


def _earns_as_stop(position: Position, at: Hex) -> bool:
    name = position.map[at].name
    return not name or (LANDMARKS[name].takes_a_count and name not in position.conglomerate.used)


def _between_stops(position: Position, at: Hex) -> bool:
    board, overnight = position.map, bool(position.powers.passes_full_cities)
    ends = []
    for leg in board.tracks[at].legs:
        own_sides = [entering(at, side) for side in SIDES]
        reached = trace(board, (), overnight=overnight, starts=[leaving(at, leg)], closed=own_sides)
        stops = [near for near, _ in reached.stops if _earns_as_stop(position, near)]
        ends += [{board.place(near) for near in stops}] if stops else []
    return len(ends) > 1 and len(set().union(*ends)) > 1


def _stop(position: Position, at: Hex, index: int) -> Stop:
    cell = position.map[at]
    kind = cell.symbol or cell.terrain
    value = cell.value if cell.terrain == "landmark" else position.revenue(cell, index)
    hub = cell.has_hub() if kind == "port" else CONGLOMERATE in cell.hubs_in(index)
    city = City(value, kind, hub, cell.suburb, cell.name, cell.home)
    return Stop(
        city, at, is_far=bool(index) and kind == "mine", full=not hub and cell.blocks(CONGLOMERATE, index)
    )


def with_landmark_value(turn: Turn, position: Position, at: Hex) -> Position:
    cell = position.map[at]
    landmark = LANDMARKS[cell.name]
    if cell.value is not None or not landmark.has_value or cell.name in position.conglomerate.used:
        return position
    text = message("ask_landmark_value", landmark=cell.name)
    value = turn.ask_number(
        f"{cell.name} value", text, landmark.rule, range(MAX_VALUE + 1), range(0, 101, 10)
    )
    return position.with_hex(at, value=value)


def network_stops(turn: Turn, position: Position) -> tuple[Position, list[Stop]]:
    board = position.map
    found: dict[tuple[Hex, int], Stop] = {}
    for at, index in network_of(position).stops:
        cell = board[at]
        if cell.terrain == "landmark":
            landmark = LANDMARKS[cell.name]
            if landmark.role is Role.BETWEEN_STOPS and not _between_stops(position, at):
                continue
            position = with_landmark_value(turn, position, at)
        # A Destination's hexes are one stop, and so are the port's halves: the open one, if either is.
        key, stop = (board.place(at), index if cell.symbol == "mine" else 0), _stop(position, at, index)
        if key not in found or found[key].full:
            found[key] = stop
    return position, list(found.values())


def best_open_city(_: Turn, position: Position) -> Stop | None:
    board = position.map
    reached = network_of(position).places(board)
    cities = [(at, track) for at, track in board.tracks.items() if board[at].is_city and at not in reached]
    stops = [_stop(position, at, index) for at, track in cities for index in range(len(track.stops))]
    return max(
        (stop for stop in stops if not stop.full), key=lambda stop: worth(position, stop), default=None
    )


def swap_mirage(turn: Turn, position: Position) -> Position:
    board, train = position.map, position.conglomerate.train
    mirage = next(at for at, _ in network_of(position).stops if board[at].name == "Mirage")
    deserts = [at for at, cell in board if cell.name == "Desert"]
    matching: list[Hex | None] = [at for at in deserts if board[at].train == train]
    unmarked = [at for at in deserts if board[at].train is None]

    def option(at: Hex | None) -> Option:
        return place_option(at) if at else Option("none", message("none_of_them"))

    cited = rules.MIRAGE, rules.DESERT_SWAP
    if unmarked and not matching and not position.is_live_game:
        # Only a game that goes on needs to know where the Mirage ends up.
        turn.do(message("swap_mirage_by_eye", train=train), "swap_after_payout", *cited)
        return position
    desert = turn.ask(
        "Desert",
        message("ask_which_desert", train=train),
        rules.MIRAGE,
        matching or [*unmarked, None],
        option,
    )
    if desert is None:
        turn.note(message("mirage_stays", train=train), "no_matching_desert", *cited)
        return position
    turn.do(message("swap_mirage", at=desert, mirage_at=mirage, train=train), "desert_matches", *cited)
    return with_places_swapped(position.with_hex(desert, train=train), mirage, desert)
