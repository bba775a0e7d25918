"""Copying a Region from the table, by questions whose answers are pictures."""

from collections.abc import Callable, Sequence
from itertools import count, permutations
from typing import TypeVar

from emptychair.core.turn import Option, Turn
from emptychair.games.nippon import components as c
from emptychair.games.nippon.position import Market, Region, Space, is_overfull, with_token
from emptychair.games.nippon.table import Table
from emptychair.games.nippon.views import glyphs

T = TypeVar("T")

SIDES = ("left", "right")
_OTHER, _SKIP = ("other",), ("skip",)


def good_option(good: str) -> Option:
    return Option(good, good.title(), lambda: glyphs.icon(good))


def _goods_option(goods: tuple[str, ...]) -> Option:
    return Option("-".join(goods), ", ".join(goods).title(), lambda: glyphs.goods_in_line(goods))


def _tile_option(tile: tuple[str, ...], skip: str) -> Option:
    if tile in (_OTHER, _SKIP):
        return Option(tile[0], "None of these" if tile == _OTHER else skip)
    return _goods_option(tile)._replace(picture=lambda: glyphs.demand_tile(tile))


def _ordered(
    turn: Turn,
    key: str,
    texts: tuple[str, str],
    items: Sequence[T],
    one: Callable[[T], Option],
    line: Callable[[tuple[T, ...]], Option],
) -> tuple[T, ...]:
    """One of 24 orders in two taps: the first item, then one of the six lines that start with it."""
    first = turn.ask(f"{key}-first", texts[0], None, items, one)
    return turn.ask(key, texts[1], None, (it for it in permutations(items) if it[0] == first), line)


def _goods(turn: Turn, key: str, where: str, skip: str) -> tuple[str, ...] | None:
    tiles = [*c.DEMAND_TILES, _OTHER, *([_SKIP] if skip else [])]
    text = f"Which Demand tile is on {where}, turned any way?"
    tile = turn.ask(f"tile-{key}", text, None, tiles, lambda tile: _tile_option(tile, skip))
    if tile == _SKIP:
        return None
    if tile == _OTHER:
        return tuple(
            turn.ask(
                f"goods-{key}-{at}",
                f"Which Good is beside space {at}, from the left?",
                None,
                c.GOODS,
                good_option,
            )
            for at in range(1, c.SPACES_PER_MARKET + 1)
        )
    texts = (
        f"In {where}, which Good is beside the leftmost space?",
        f"And all four Goods of {where}, from left to right?",
    )
    return _ordered(turn, f"goods-{key}", texts, tile, good_option, _goods_option)


def _printed(turn: Turn, key: str, where: str, goods: tuple[str, ...]) -> tuple[int, ...]:
    def line(values: tuple[int, ...]) -> Option:
        label = ", ".join(f"{good.title()} {value}" for good, value in zip(goods, values, strict=True))
        return Option("".join(map(str, values)), label, lambda: glyphs.goods_in_line(goods, values))

    texts = (
        f"In {where}, what is printed on the {goods[0].title()} space?",
        f"And what is printed on all four spaces of {where}? You can correct one later.",
    )
    return _ordered(
        turn,
        f"values-{key}",
        texts,
        c.PRINTED_VALUES,
        lambda value: Option(str(value), str(value or "Nothing")),
        line,
    )


def _map(table: Table, index: int, skip: str) -> Region | None:
    region, markets = table.position.region[index], []
    for at, side in enumerate(SIDES):
        key, where = f"{index + 1}-{at + 1}", f"the {side} market of {table.position.region_name(index)}"
        goods = _goods(table.turn, key, where, "" if at else skip)
        if goods is None:
            return None
        # The values are printed on the board, so an earlier game may have left them.
        kept = [
            it.printed for market in region.markets[at : at + 1] for it in market if it.printed is not None
        ]
        printed = kept if len(kept) == len(goods) else _printed(table.turn, key, where, goods)
        markets.append(tuple(map(Space, goods, printed)))
    return region._replace(markets=tuple(markets), unmapped=False)


def _space_option(region: Region, market: int, at: int) -> Option:
    space = region.markets[market][at]
    label = f"Change market {market + 1}, space {at + 1}: {glyphs.space_text(space)}"
    return Option(f"{market + 1}-{at + 1}", label, lambda: glyphs.space_icon(space))


def _change_space(turn: Turn, key: str, market: Market, at: int) -> Market:
    space = market[at]
    choices = {
        **{f"you-{value}": (f"My {value}", value, 0) for value in c.TOKEN_VALUES},
        **{f"automa-{value}": (f"Its {value}", 0, value) for value in c.TOKEN_VALUES},
        "empty": ("No token", 0, 0),
        "face": ("Wrong Good or value", 0, 0),
    }

    def option(choice: str) -> Option:
        label, you, automa = choices[choice]
        return Option(choice, label, (lambda: glyphs.token_icon(you, automa)) if you or automa else None)

    text = f"What is on the {(space.good or 'chosen').title()} space: your token (round) or the Automa's?"
    choice = turn.ask(f"{key}-token", text, None, choices, option)
    if choice != "face":
        return with_token(market, at, *choices[choice][1:])
    good = turn.ask(f"{key}-good", "Which Good is beside it?", None, c.GOODS, good_option)
    printed = turn.ask_number(f"{key}-value", "What is printed on it?", None, range(8), range(8))
    return (*market[:at], space._replace(good=good, printed=printed), *market[at + 1 :])


def _check(table: Table, index: int, region: Region) -> Region:
    """Show the Region as we have it, until the player says that it matches the table."""
    turn, name = table.turn, table.position.region_name(index)
    places = [(market, at) for market, spaces in enumerate(region.markets) for at in range(len(spaces))]
    for attempt in count(1):
        key, shown = f"check-{index + 1}-{attempt}", region._replace(loose=())
        text = f"Is this {name}, left market on top? Tap what differs."
        text += f" Influence: you {region.your_influence}, the Automa {shown.automa_influence}."
        if table.told_leads.get(index) is False and shown.automa_influence > region.your_influence:
            text += " You said that you lead or tie: is a piece missing?"
        if region.loose:
            text += f" The Automa has placed here: {', '.join(map(str, region.loose))}."
        if any(map(is_overfull, region.markets)):
            text += " A market shows more than the 2 tokens that it may hold."
        options = [
            *(_space_option(region, *place) for place in places),
            Option("trains", f"My Trains here: {region.trains.you}"),
            Option("right", "Yes, it matches"),
        ]
        chosen = turn.ask(key, text, None, range(len(options)), options.__getitem__)
        if options[chosen].id == "right":
            break
        if options[chosen].id == "trains":
            room = range(c.TRAIN_SPACES - region.trains.automa + 1)
            trains = turn.ask_number(
                f"{key}-trains", f"How many Trains do you have in {name}?", None, room, room
            )
            region = region._replace(trains=region.trains._replace(you=trains))
        else:
            market, at = places[chosen]
            region = region.with_market(market, _change_space(turn, key, region.markets[market], at))
    return region._replace(unchecked=False, loose=())


def copy_region(table: Table, index: int, skip: str = "") -> bool:
    """Bring a Region up to date. False if the player took the way out that `skip` offers."""
    known = table.position.region[index]
    region = _map(table, index, skip) if known.unmapped else known
    if region is not None:
        table.learn(index, _check(table, index, region))
    return region is not None
