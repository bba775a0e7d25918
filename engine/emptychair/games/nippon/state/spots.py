"""A space of a Local Market, with where it is."""

from typing import NamedTuple

from emptychair.games.nippon.box.components import SIDES, TOKENS_PER_MARKET
from emptychair.games.nippon.state.position import Market, Region, Space


class Spot(NamedTuple):
    """A space, with the indexes of its market and of its place there."""

    market: int
    at: int
    neighbours: Market

    @property
    def space(self) -> Space:
        return self.neighbours[self.at]

    @property
    def side(self) -> str:
        return SIDES[self.market]

    @property
    def sole_good(self) -> str | None:
        """Its Good, if that is enough to find it in its market, as it is with any Demand tile."""
        goods = [space.good for space in self.neighbours]
        return self.space.good if None not in goods and goods.count(self.space.good) == 1 else None

    @property
    def id(self) -> str:
        return f"{self.side}-{self.sole_good or self.at + 1}"

    @property
    def is_third(self) -> bool:
        """An empty space in a market that already holds all the tokens that it may."""
        return not self.space.token and sum(it.token > 0 for it in self.neighbours) >= TOKENS_PER_MARKET

    @property
    def lowest(self) -> int:
        return min(space.token for space in self.neighbours if space.token)

    def leaving(self, value: int) -> list["Spot"]:
        """The token of yours that would leave this market, or both of two equal ones."""
        if self.space.you:
            return [self]
        if not self.is_third or value <= self.lowest:
            return []
        return [self._replace(at=at) for at, space in enumerate(self.neighbours) if space.you == self.lowest]


def spots(region: Region) -> list[Spot]:
    return [
        Spot(index, at, market) for index, market in enumerate(region.markets) for at in range(len(market))
    ]
