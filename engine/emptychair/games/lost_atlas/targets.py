"""What the Conglomerate builds toward, and on what terms."""

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.board import MOUNTAIN_COST, Cell
from emptychair.games.lost_atlas.hexes import Hex
from emptychair.games.lost_atlas.modifiers import LANDMARKS
from emptychair.games.lost_atlas.money import count_treasury
from emptychair.games.lost_atlas.network import Network, from_home
from emptychair.games.lost_atlas.path_terms import Start, Terms
from emptychair.games.lost_atlas.position import Position

CAPITAL, UNLAUNCHED_HOME, LANDMARK, YOUR_HOME, DESTINATION, BASIC_CITY = 0, 1, 2, 20, 21, 22
_KINDS = {
    CAPITAL: "a Capital",
    UNLAUNCHED_HOME: "an unlaunched Minor's home",
    YOUR_HOME: "a home of one of your companies",
    DESTINATION: "a Destination",
    BASIC_CITY: "a basic city",
}


def kind_words(cell: Cell, rank: int) -> str:
    return _KINDS.get(rank) or f"the {cell.name}"


def targets(position: Position, network: Network) -> dict[Hex, int]:
    """Each revenue spot outside the network, with its place in the priority list."""
    board, own = position.map, position.conglomerate.minors
    unlaunched = position.unlaunched_homes
    key = ("ranks", unlaunched, own)
    if key not in board.whatever_tiles:
        ranks = {}
        for at, cell in board:
            if cell.terrain == "landmark":
                if (order := LANDMARKS[cell.name].order) is not None:
                    ranks[at] = LANDMARK + order
            elif cell.home and cell.home not in own and not cell.has_hub():
                ranks[at] = UNLAUNCHED_HOME if at in unlaunched else YOUR_HOME
            elif cell.is_stop:
                ranks[at] = {"capital": CAPITAL, "destination": DESTINATION}.get(cell.terrain, BASIC_CITY)
        board.whatever_tiles[key] = ranks
    reached, cells = network.places(board), board.cells
    return {
        at: rank for at, rank in board.whatever_tiles[key].items() if (cells[at].part_of or at) not in reached
    }


def terms_for(turn: Turn, position: Position, network: Network) -> Terms:
    powers = position.powers
    mountains = position.conglomerate.treasury // MOUNTAIN_COST
    return Terms(
        position.map,
        network.entries,
        position.unlaunched_homes,
        # With Tunneling each mountain leaves it richer, so only the first has to be afforded.
        len(position.map.cells) if mountains and powers.tunnels else mountains,
        lambda: count_treasury(turn, position),
        bridges=bool(powers.bridges),
        legs_into_water=bool(powers.bridges),
        likes_mountains=bool(powers.tunnels),
        overnight=bool(powers.passes_full_cities),
    )


def open_starts(position: Position, network: Network) -> list[Start]:
    return [Start(entry, walked) for entry, walked in network.open_legs(position.map).items()]


def starts_from_home(position: Position) -> list[list[Start]]:
    """The open legs that the card's home can trace to, then those that are cut off from it."""
    near, *others = (open_starts(position, part) for part in from_home(position))
    entries = {start.entry for start in near}
    return [near, [start for starts in others for start in starts if start.entry not in entries]]
