"""Copying a Region from the table, by questions whose answers are pictures."""

from itertools import count, permutations

from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn
from emptychair.games.nippon import components as c
from emptychair.games.nippon import rules
from emptychair.games.nippon.position import Market, Space, is_overfull, replaced, with_token
from emptychair.games.nippon.spaces import Spot, spots
from emptychair.games.nippon.table import Table
from emptychair.games.nippon.views import glyphs

_OTHER, _SKIP = ("other",), ("skip",)


def _ask_good(turn: Turn, key: str, text: str, rule: Rule | None = None) -> str:
    return turn.ask(
        key, text, rule, c.GOODS, lambda good: Option(good, good.title(), lambda: glyphs.icon(good))
    )


def _learn(table: Table, index: int, spot: Spot, space: Space) -> None:
    table.learn(index, table.position.region[index].with_space(spot.market, spot.at, space))


def read_good(table: Table, index: int, spot: Spot) -> None:
    key = f"good-{index + 1}-{spot.market + 1}-{spot.at + 1}"
    text = f"Which Good is beside {spot.name} of {table.position.region_name(index)}?"
    _learn(
        table, index, spot, spot.space._replace(good=_ask_good(table.turn, key, text, rules.MATCHING_GOODS))
    )


def read_printed(table: Table, index: int, spot: Spot, rule: Rule | None) -> None:
    printed = table.turn.ask(
        f"printed-{index + 1}-{spot.market + 1}-{spot.at + 1}",
        f"What is printed on {spot.name} of {table.position.region_name(index)}?",
        rule,
        c.PRINTED_VALUES,
        lambda value: Option(str(value), str(value or "Nothing")),
    )
    _learn(table, index, spot, spot.space._replace(printed=printed))


def _market_name(table: Table, index: int, at: int) -> str:
    return f"the {c.SIDES[at]} market of {table.position.region_name(index)}"


def _read_all_printed(table: Table, index: int, at: int) -> None:
    """Two taps for a market: one value, then one of the six lines that agree with it."""
    market = table.position.region[index].markets[at]
    if market and all(space.printed is None for space in market):
        read_printed(table, index, Spot(at, 0, market), None)
    region = table.position.region[index]
    market = region.markets[at]
    lines = [
        tuple(space._replace(printed=value) for space, value in zip(market, values, strict=True))
        for values in permutations(c.PRINTED_VALUES, len(market))
        if all(space.printed in (None, value) for space, value in zip(market, values, strict=True))
    ]

    def option(line: Market) -> Option:
        label = ", ".join(f"{(space.good or '?').title()} {space.printed}" for space in line)
        return Option("".join(str(space.printed) for space in line), label, lambda: glyphs.printed_line(line))

    # That no value repeats has one source, so a last value is not taken for granted.
    if len(lines) > 1:
        where = _market_name(table, index, at)
        text = f"And what is printed on all the spaces in {where}? You can correct one later."
        line = table.turn.ask(f"printed-{index + 1}-{at + 1}", text, None, lines, option)
        table.learn(index, region.with_market(at, line))


def _ask_tile(table: Table, index: int, at: int, skip: str) -> tuple[str, ...] | None:
    def option(tile: tuple[str, ...]) -> Option:
        if tile in (_OTHER, _SKIP):
            return Option(tile[0], "None of these" if tile == _OTHER else skip)
        return Option("-".join(tile), ", ".join(tile).title(), lambda: glyphs.demand_tile(tile))

    turn, key, where = table.turn, f"{index + 1}-{at + 1}", _market_name(table, index, at)
    tiles = [*c.DEMAND_TILES, _OTHER, *([_SKIP] if skip else [])]
    tile = turn.ask(f"tile-{key}", f"Which Demand tile is on {where}, turned any way?", None, tiles, option)
    if tile == _OTHER:
        return tuple(
            _ask_good(
                turn, f"goods-{key}-{space}", f"Which Good is beside space {space} in {where}, from the left?"
            )
            for space in range(1, c.SPACES_PER_MARKET + 1)
        )
    return None if tile == _SKIP else tile


def _map(table: Table, index: int, skip: str) -> bool:
    """Just the Demand tiles. A Good is enough to find a space, so how a tile is turned seldom matters."""
    markets = []
    for at in range(len(c.SIDES)):
        goods = _ask_tile(table, index, at, "" if at else skip)
        if goods is None:
            return False
        markets.append(tuple(map(Space, goods)))
    table.learn(
        index, table.position.region[index]._replace(markets=tuple(markets), unmapped=False, unordered=True)
    )
    return True


def _space_option(spot: Spot) -> Option:
    label = f"Change {spot.side} market: {glyphs.space_text(spot.space)}"
    return Option(spot.id, label, lambda: glyphs.space_icon(spot.space))


def _change_space(turn: Turn, key: str, spot: Spot) -> Market:
    choices = {
        **{f"you-{value}": (f"My {value}", value, 0) for value in c.TOKEN_VALUES},
        **{f"automa-{value}": (f"Its {value}", 0, value) for value in c.TOKEN_VALUES},
        "empty": ("No token", 0, 0),
        "face": ("Wrong Good or value", 0, 0),
    }

    def option(choice: str) -> Option:
        label, you, automa = choices[choice]
        return Option(choice, label, (lambda: glyphs.token_icon(you, automa)) if you or automa else None)

    text = f"What is on {spot.name}: your token (round) or the Automa's?"
    choice = turn.ask(f"{key}-token", text, None, choices, option)
    if choice != "face":
        return with_token(spot.neighbours, spot.at, *choices[choice][1:])
    good = _ask_good(turn, f"{key}-good", "Which Good is beside it?")
    printed = turn.ask_number(f"{key}-value", "What is printed on it?", None, c.ANY_PRINTED, c.ANY_PRINTED)
    return replaced(spot.neighbours, spot.at, spot.space._replace(good=good, printed=printed))


def _check(table: Table, index: int) -> None:
    """Show the Region as we have it, until the player says that it matches the table."""
    turn, region, name = table.turn, table.position.region[index], table.position.region_name(index)
    for attempt in count(1):
        key, shown, places = f"check-{index + 1}-{attempt}", region._replace(loose=()), spots(region)
        text = f"Are these the Goods and tokens in {name}? The left market is on top"
        text += f"{', its Goods in any order' * region.unordered}. Tap what differs."
        text += f" Influence: you {region.your_influence}, the Automa {shown.automa_influence}."
        if table.told_leads.get(index) is False and shown.automa_influence > region.your_influence:
            text += " You said that you lead or tie: is a piece missing?"
        if region.loose:
            text += f" The Automa has placed here: {', '.join(map(str, region.loose))}."
        if any(map(is_overfull, region.markets)):
            text += " A market shows more than the 2 tokens that it may hold."
        options = [
            *map(_space_option, places),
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
            region = region.with_market(places[chosen].market, _change_space(turn, key, places[chosen]))
    table.learn(index, region._replace(unchecked=False, loose=()))


def copy_region(table: Table, index: int, skip: str = "", *, in_full: bool = False) -> bool:
    """Bring a Region up to date. False if the player took the way out that `skip` offers.

    Unless it is copied in full, a printed value waits until something turns on it.
    """
    if table.position.region[index].unmapped and not _map(table, index, skip):
        return False
    if in_full:
        for at in range(len(table.position.region[index].markets)):
            _read_all_printed(table, index, at)
    _check(table, index)
    return True
