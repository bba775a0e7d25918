"""Which space of a Region the Automa's Influence token goes on."""

from typing import NamedTuple

from emptychair.core.ranking import Ranking, prefer, require
from emptychair.games.nippon import rules
from emptychair.games.nippon.components import GOODS_OF_LEVEL, PRINTED_VALUES, SIDES, TOKENS_PER_MARKET
from emptychair.games.nippon.position import Market, Region, Space


class Offer(NamedTuple):
    """The token that it would place, and the level of its row."""

    value: int
    level: int

    @property
    def goods(self) -> str:
        return " or ".join(good.title() for good in GOODS_OF_LEVEL[self.level])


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
    def name(self) -> str:
        good = (self.space.good or "").title()
        which = f"the {good} space" if self.sole_good else f"space {self.at + 1}" + f" ({good})" * bool(good)
        return f"{which} in the {self.side} market"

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


def _printed(spot: Spot) -> int:
    """Between tokens of yours, what is printed under them plays no part."""
    if spot.space.you:
        return 0
    return PRINTED_VALUES[-1] if spot.space.printed is None else spot.space.printed


def _full(spot: Spot, value: int) -> str:
    if value <= spot.lowest:
        return f"that market holds 2 tokens, and a {value} does not beat the lowest, a {spot.lowest}."
    return "that market holds 2 tokens, and the one that would have to leave is the Automa's own."


def _not_replacing(loser: Spot, best: Spot) -> str:
    if loser.space.you:
        return f"your {loser.space.you} there is lower than your {best.space.you}."
    return "it is empty, and replacing a token of yours comes first."


def _printed_less(loser: Spot, best: Spot) -> str:
    if loser.space.printed is None or best.space.printed is None:
        return "its printed value cannot be higher."
    return f"its printed value is {loser.space.printed}, against {best.space.printed}."


def rank_spaces(region: Region, offer: Offer, leftmost: Spot | None = None) -> Ranking[Spot]:
    """A Good or printed value that is not known counts in its space's favour.

    In an unordered Region, equal spaces of one market stay tied unless `leftmost` is one of them.
    """
    value = offer.value
    return Ranking(
        spots(region),
        require(
            rules.MATCHING_GOODS,
            lambda spot: spot.space.good in (None, *GOODS_OF_LEVEL[offer.level]),
            f"this row's tokens go only on {offer.goods}.",
        ),
        require(rules.NEVER_ITS_OWN, lambda spot: not spot.space.automa, "its own token is there."),
        require(
            rules.REPLACE_FIRST,
            lambda spot: spot.space.you < value,
            lambda spot: f"a {value} does not beat your {spot.space.you}.",
        ),
        require(
            rules.FULL_MARKET,
            lambda spot: not spot.is_third or bool(spot.leaving(value)),
            lambda spot: _full(spot, value),
        ),
        prefer(rules.REPLACE_FIRST, lambda spot: -spot.space.you, _not_replacing),
        prefer(rules.HIGHEST_PRINTED, lambda spot: -_printed(spot), _printed_less),
        prefer(
            rules.LEFTMOST,
            lambda spot: (spot.market, spot != leftmost if region.unordered else spot.at),
            "it is no better, and is further right.",
        ),
    )
