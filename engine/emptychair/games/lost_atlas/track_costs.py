"""What track costs it: mountains, and Rural Expansion's tiles."""

from emptychair.core.rules import Rule
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import MOUNTAIN_COST
from emptychair.games.lost_atlas.money import pay, receive
from emptychair.games.lost_atlas.position import Position

TUNNELING_FEE = 60
RURAL_TILE_COST = 20


def cash_for_mountains(position: Position, mountains: int) -> int:
    """What it needs in hand. With Tunneling each mountain leaves it richer, so only the first counts."""
    return MOUNTAIN_COST * (min(mountains, 1) if position.powers.tunnels else mountains)


def pay_for_mountains(
    position: Position, mountains: int, *, setup: bool = False
) -> tuple[Position, str, list[Rule]]:
    """The position, what to tell the player, and the rules behind it."""
    cost, tunnels = mountains * MOUNTAIN_COST, position.powers.tunnels
    what = "the mountain" if mountains == 1 else f"{mountains} mountains"
    if not mountains:
        return position, "", []
    if not tunnels:
        return pay(position, cost), f" Pay {cost} from its treasury for {what}.", [rules.MOUNTAINS]
    gain = mountains * TUNNELING_FEE - cost
    cited = [rules.TUNNELING_SETUP if setup else tunnels, rules.TUNNELING_PAY]
    return receive(position, gain), f" Add {gain} to its treasury for {what}.", cited


def cash_for_rural_track(position: Position, tiles: int, mountains: int) -> int:
    return tiles * RURAL_TILE_COST + cash_for_mountains(position, mountains)
