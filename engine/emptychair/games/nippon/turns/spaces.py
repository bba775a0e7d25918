"""Which space of a Region the Automa's Influence token goes on."""

from typing import NamedTuple

from emptychair.core.messages import Message, message
from emptychair.core.ranking import Ranking, prefer, require
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.box.components import GOODS_OF_LEVEL, PRINTED_VALUES
from emptychair.games.nippon.state.position import Region
from emptychair.games.nippon.state.spots import Spot, spots


class Offer(NamedTuple):
    """The token that it would place, and the level of its row."""

    value: int
    level: int

    @property
    def goods(self) -> tuple[str, ...]:
        return GOODS_OF_LEVEL[self.level]


def _printed(spot: Spot) -> int:
    """Give the printed value that counts. Under a token of yours, none does."""
    if spot.space.you:
        return 0
    return PRINTED_VALUES[-1] if spot.space.printed is None else spot.space.printed


def _full(spot: Spot, value: int) -> Message:
    if value <= spot.lowest:
        return message("full_and_too_low", value=value, lowest=spot.lowest)
    return message("full_and_its_own")


def _barred(reason: Message) -> Message:
    return message("barred", reason=reason)


def _not_replacing(loser: Spot, best: Spot) -> Message:
    if loser.space.you:
        return message("yours_is_lower", yours=loser.space.you, best=best.space.you)
    return message("replacing_first")


def _printed_less(loser: Spot, best: Spot) -> Message:
    if loser.space.printed is None or best.space.printed is None:
        return message("printed_no_higher")
    return message("printed_less", printed=loser.space.printed, best=best.space.printed)


def rank_spaces(region: Region, offer: Offer, leftmost: Spot | None = None) -> Ranking[Spot]:
    """Rank the spaces. A Good or printed value that is not known counts in its space's favour.

    In an unordered Region, equal spaces of one market stay tied unless `leftmost` is one of them.
    """
    value = offer.value
    return Ranking(
        spots(region),
        require(
            rules.MATCHING_GOODS,
            lambda spot: spot.space.good in (None, *offer.goods),
            lambda _: _barred(message("wrong_good", goods=offer.goods)),
        ),
        require(
            rules.NEVER_ITS_OWN,
            lambda spot: not spot.space.automa,
            lambda _: _barred(message("its_own_token")),
        ),
        require(
            rules.REPLACE_FIRST,
            lambda spot: spot.space.you < value,
            lambda spot: _barred(message("does_not_beat", value=value, yours=spot.space.you)),
        ),
        require(
            rules.FULL_MARKET,
            lambda spot: not spot.is_third or bool(spot.leaving(value)),
            lambda spot: _barred(_full(spot, value)),
        ),
        prefer(rules.REPLACE_FIRST, lambda spot: -spot.space.you, _not_replacing),
        prefer(rules.HIGHEST_PRINTED, lambda spot: -_printed(spot), _printed_less),
        prefer(
            rules.LEFTMOST,
            lambda spot: (spot.market, spot != leftmost if region.unordered else spot.at),
            "further_right",
        ),
    )
