"""What the player calls places and amounts."""

from emptychair.games.nippon.box.components import ICONS, TRACKS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.state.spots import Spot


def region_name(position: Position, index: int) -> str:
    colour = position.region[index].colour
    return f"the {colour} Region" if colour else f"Region {index + 1}"


def region_title(position: Position, index: int) -> str:
    colour = position.region[index].colour
    return f"{colour.title()} Region" if colour else f"Region {index + 1}"


def spot_name(spot: Spot) -> str:
    good = (spot.space.good or "").title()
    if spot.sole_good:
        return f"the {good} space in the {spot.side} market"
    if good:
        return f"space {spot.at + 1} ({good}) in the {spot.side} market"
    return f"space {spot.at + 1} in the {spot.side} market"


def actions_named(icons: tuple[str, ...]) -> str:
    return " and ".join(ICONS[icon] for icon in icons) or "no action"


def progress_name(goal: str, amount: int | str) -> str:
    """Say how far a player has got with a goal.

    >>> progress_name("ships", 2), progress_name("mining", 6)
    ('2 built', 'space 6')
    """
    if goal in TRACKS:
        return f"space {amount}"
    return f"{amount} { {'contracts': 'fulfilled', 'influence': 'placed'}.get(goal, 'built') }"
