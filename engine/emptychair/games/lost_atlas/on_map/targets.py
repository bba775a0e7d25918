"""What the Conglomerate builds toward, and on what terms."""

from functools import lru_cache

from emptychair.core.messages import Message, message
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.box.numbers import MOUNTAIN_COST
from emptychair.games.lost_atlas.search.path_limits import PathLimits, Start
from emptychair.games.lost_atlas.state.network import Network, from_home, network_of
from emptychair.games.lost_atlas.state.position import Position

CAPITAL, UNLAUNCHED_HOME, LANDMARK, YOUR_HOME, DESTINATION, BASIC_CITY = 0, 1, 2, 20, 21, 22


@lru_cache(maxsize=8)
def targets(position: Position) -> dict[Hex, int]:
    """Give each revenue spot outside its network, with its place in the priority list."""
    board, own, unlaunched = position.map, position.conglomerate.minors, position.unlaunched_homes
    own += tuple(minor for it in position.company if it.is_closed for minor in it.abilities)
    reached, ranks = network_of(position).places(board), {}
    for at in board.stops:
        cell = board.cells[at]
        if (cell.part_of or at) in reached:
            continue
        if cell.terrain == "landmark":
            if (order := LANDMARKS[cell.name].order) is not None:
                ranks[at] = LANDMARK + order
        elif cell.home and cell.home not in own and not cell.has_hub():
            ranks[at] = UNLAUNCHED_HOME if at in unlaunched else YOUR_HOME
        else:
            ranks[at] = {"capital": CAPITAL, "destination": DESTINATION}.get(cell.terrain, BASIC_CITY)
    return ranks


def kind_of_target(position: Position, at: Hex) -> Message:
    if landmark := position.map[at].name:
        return message("landmark", landmark=landmark)
    kinds = {
        CAPITAL: "a_capital",
        UNLAUNCHED_HOME: "an_unlaunched_home",
        YOUR_HOME: "a_home_of_yours",
        DESTINATION: "a_destination",
    }
    return message(kinds.get(targets(position)[at], "a_basic_city"))


def path_limits(position: Position, network: Network) -> PathLimits:
    powers, bot = position.powers, position.conglomerate
    mountains = bot.treasury // MOUNTAIN_COST
    return PathLimits(
        position.map,
        network.approaches,
        position.unlaunched_homes,
        # With Tunneling each mountain leaves it richer, so only the first has to be afforded.
        len(position.map.cells) if mountains and powers.tunnels else mountains,
        may_have_more=bot.at_least,
        bridges=bool(powers.bridges),
        legs_into_water=bool(powers.bridges),
        likes_mountains=bool(powers.tunnels),
        overnight=bool(powers.passes_full_cities),
    )


def open_starts(position: Position, network: Network) -> list[Start]:
    return [Start(approach, walked) for approach, walked in network.open_legs(position.map).items()]


def starts_from_home(position: Position) -> list[list[Start]]:
    """List the open legs that the card's home can trace to, then those that are cut off from it."""
    near, *others = (open_starts(position, part) for part in from_home(position))
    approaches = {start.approach for start in near}
    return [near, [start for starts in others for start in starts if start.approach not in approaches]]
