"""Finding the city for a hub or a suburb on the map."""

from collections.abc import Callable

from emptychair.core.messages import message
from emptychair.core.ranking import Criterion, Ranking, prefer, require
from emptychair.core.turn import Option, Turn
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name
from emptychair.games.lost_atlas.state.network import connected, network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import Site
from emptychair.games.lost_atlas.turns.ground import Found


def nearest(
    turn: Turn, position: Position, among: Callable[[Hex], bool], *needs: Criterion[Hex]
) -> Found | None:
    """Find the nearest connected stop that will do, and why each other one lost."""
    far = connected(position)
    ranking = Ranking(
        filter(among, far),
        *needs,
        prefer(rules.DISTANCE, far.__getitem__, lambda loser, _: message("farther", distance=far[loser])),
    )
    if not ranking.best:
        return None
    return Found(Site(turn.fork(ranking.best)), ranking.passed(lambda at: message("place", at=at)))


def open_capital(turn: Turn, position: Position, _topic: str = "") -> Found | None:
    board, reached = position.map, network_of(position).stops
    capitals = [at for at, _ in reached if board[at].terrain == "capital" and position.open_slots(at)]
    return nearest(turn, position, capitals.__contains__) if capitals else None


def city_for_extra_hub(turn: Turn, position: Position) -> Found | None:
    board = position.map
    has_room: Criterion[Hex] = require(
        rules.EXPANSIVE_HUBS, lambda at: position.open_slots(at) > 0, "no_open_slot"
    )
    return nearest(turn, position, lambda at: board[at].is_basic_city and not board[at].has_hub(), has_room)


def city_for_suburb(turn: Turn, position: Position) -> Found | None:
    board = position.map
    return nearest(
        turn, position, lambda at: board[at].is_basic_city and not (board[at].has_hub() or board[at].suburb)
    )


def home_to_absorb(turn: Turn, position: Position) -> Found | None:
    homes = sorted(position.unlaunched_homes & network_of(position).places(position.map))
    if not homes:
        return None
    at = turn.fork(homes)
    return Found(Site(at), minor=position.map[at].home)


def place_option(at: Hex) -> Option:
    return Option(hex_name(at), message("place", at=at))
