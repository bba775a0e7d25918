"""What track costs: mountains, and Rural Expansion's tiles."""

from typing import Any, NamedTuple

from emptychair.core.rules import Rule
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.numbers import MOUNTAIN_COST, RURAL_TILE_COST, TUNNELING_FEE
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.state.money import pay, receive
from emptychair.games.lost_atlas.state.position import Position


class MountainBill(NamedTuple):
    """What some mountains do to a treasury: a `cost`, or with Tunneling a `gain`."""

    mountains: int
    cost: int | None = None
    gain: int | None = None
    cited: tuple[Rule, ...] = ()

    @property
    def blanks(self) -> dict[str, Any]:
        """Its figures, for the message of the step that lays the track."""
        return {"mountains": self.mountains or None, "cost": self.cost, "gain": self.gain}

    def paid(self, position: Position, company: str = CONGLOMERATE) -> Position:
        return receive(pay(position, self.cost or 0, company), self.gain or 0, company)


def mountain_bill(
    position: Position, mountains: int, company: str = CONGLOMERATE, *, setup: bool = False
) -> MountainBill:
    cost, tunnels = mountains * MOUNTAIN_COST, powers_of(position.abilities(company)).tunnels
    if not mountains:
        return MountainBill(0)
    if not tunnels:
        return MountainBill(mountains, cost, cited=(rules.MOUNTAINS,))
    cited = rules.TUNNELING_SETUP if setup else tunnels, rules.TUNNELING_PAY
    return MountainBill(mountains, gain=mountains * TUNNELING_FEE - cost, cited=cited)


def cash_for_mountains(position: Position, mountains: int) -> int:
    """Give what it needs in hand. With Tunneling each mountain leaves it richer, so only the first counts."""
    return MOUNTAIN_COST * (min(mountains, 1) if position.powers.tunnels else mountains)


def cash_for_rural_track(position: Position, tiles: int, mountains: int) -> int:
    return tiles * RURAL_TILE_COST + cash_for_mountains(position, mountains)
