"""Copying a Region from the table, by questions whose answers are pictures."""

from itertools import count, permutations

from emptychair.core.messages import Message, Saying, message
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn, named
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.box import rules
from emptychair.games.nippon.state.position import Market, Region, Space, is_overfull, replaced, with_token
from emptychair.games.nippon.state.spots import Spot, spots
from emptychair.games.nippon.turns.facts import Facts

_OTHER, _SKIP = ("other",), ("skip",)


def _ask_good(turn: Turn, key: str, text: Message, rule: Rule | None = None) -> str:
    return turn.ask(key, text, rule, c.GOODS, lambda good: Option(good, message("good", good=good)))


def _learn(facts: Facts, index: int, spot: Spot, space: Space) -> None:
    facts.learn(index, facts.position.region[index].with_space(spot.market, spot.at, space))


def read_good(facts: Facts, index: int, spot: Spot) -> None:
    key = f"good-{index + 1}-{spot.market + 1}-{spot.at + 1}"
    text = facts.about(index, "ask_good", space_at=spot)
    _learn(
        facts, index, spot, spot.space._replace(good=_ask_good(facts.turn, key, text, rules.MATCHING_GOODS))
    )


def read_printed(facts: Facts, index: int, spot: Spot, rule: Rule | None) -> None:
    printed = facts.turn.ask(
        f"printed-{index + 1}-{spot.market + 1}-{spot.at + 1}",
        facts.about(index, "ask_printed", space_at=spot),
        rule,
        c.PRINTED_VALUES,
        lambda value: named(value) if value else Option("0", message("nothing")),
    )
    _learn(facts, index, spot, spot.space._replace(printed=printed))


def _read_all_printed(facts: Facts, index: int, at: int) -> None:
    """Read a market in two taps: one value, then one of the six lines that agree with it."""
    market = facts.position.region[index].markets[at]
    if market and all(space.printed is None for space in market):
        read_printed(facts, index, Spot(at, 0, market), None)
    region = facts.position.region[index]
    market = region.markets[at]
    lines = [
        tuple(space._replace(printed=value) for space, value in zip(market, values, strict=True))
        for values in permutations(c.PRINTED_VALUES, len(market))
        if all(space.printed in (None, value) for space, value in zip(market, values, strict=True))
    ]

    def option(line: Market) -> Option:
        return Option("".join(str(space.printed) for space in line), message("printed_line", line=line))

    # That no value repeats has one source, so a last value is not taken for granted.
    if len(lines) > 1:
        text = facts.about(index, "ask_all_printed", market_at=at)
        line = facts.turn.ask(f"printed-{index + 1}-{at + 1}", text, None, lines, option)
        facts.learn(index, region.with_market(at, line))


def _ask_tile(facts: Facts, index: int, at: int, *, may_skip: bool) -> tuple[str, ...] | None:
    def option(tile: tuple[str, ...]) -> Option:
        if tile in (_OTHER, _SKIP):
            return Option(tile[0], message("other_tile" if tile == _OTHER else "skip_copying"))
        return Option("-".join(tile), message("demand_tile", goods=tile))

    turn, key = facts.turn, f"{index + 1}-{at + 1}"
    tiles = [*c.DEMAND_TILES, _OTHER, *([_SKIP] if may_skip else [])]
    tile = turn.ask(f"tile-{key}", facts.about(index, "ask_tile", market_at=at), None, tiles, option)
    if tile == _OTHER:
        return tuple(
            _ask_good(
                turn, f"goods-{key}-{space}", facts.about(index, "ask_nth_good", market_at=at, number=space)
            )
            for space in range(1, c.SPACES_PER_MARKET + 1)
        )
    return None if tile == _SKIP else tile


def _copy_tiles(facts: Facts, index: int, *, may_skip: bool) -> bool:
    """Copy the Demand tiles. A Good is enough to find a space, so how a tile is turned seldom matters."""
    markets = []
    for at in range(len(c.SIDES)):
        goods = _ask_tile(facts, index, at, may_skip=may_skip and not at)
        if goods is None:
            return False
        markets.append(tuple(map(Space, goods)))
    facts.learn(
        index, facts.position.region[index]._replace(markets=tuple(markets), unmapped=False, unordered=True)
    )
    return True


def _space_option(spot: Spot) -> Option:
    return Option(spot.id, message("change_space", space_at=spot))


def _change_space(turn: Turn, key: str, spot: Spot) -> Market:
    choices = {
        **{f"you-{value}": message("my_token", you=value) for value in c.TOKEN_VALUES},
        **{f"automa-{value}": message("its_token", automa=value) for value in c.TOKEN_VALUES},
        "empty": message("no_token"),
        "face": message("wrong_face"),
    }
    text = message("ask_what_is_on", space_at=spot)
    choice = turn.ask(f"{key}-token", text, None, choices, lambda it: Option(it, choices[it]))
    if choice != "face":
        return with_token(spot.neighbours, spot.at, **choices[choice].amounts)
    good = _ask_good(turn, f"{key}-good", message("ask_its_good"))
    printed = turn.ask_number(f"{key}-value", "ask_its_value", None, c.ANY_PRINTED, c.ANY_PRINTED)
    return replaced(spot.neighbours, spot.at, spot.space._replace(good=good, printed=printed))


def _check_question(facts: Facts, index: int, region: Region) -> Saying:
    yours, its = region.your_influence, region._replace(loose=()).automa_influence
    return [
        facts.about(index, "ask_check_unordered" if region.unordered else "ask_check"),
        message("influence_shown", yours=yours, its=its),
        message("piece_missing") if facts.told_leads.get(index) is False and its > yours else None,
        message("placed_here", tokens=region.loose) if region.loose else None,
        message("shows_too_many") if any(map(is_overfull, region.markets)) else None,
    ]


def _check(facts: Facts, index: int) -> None:
    """Show the Region as we have it, until the player says that it matches the table."""
    turn, region = facts.turn, facts.position.region[index]
    for attempt in count(1):
        key, places = f"check-{index + 1}-{attempt}", spots(region)
        text = _check_question(facts, index, region)
        options = [
            *map(_space_option, places),
            Option("trains", message("my_trains", trains=region.trains.you)),
            Option("right", message("it_matches")),
        ]
        chosen = turn.ask(key, text, None, range(len(options)), options.__getitem__)
        if options[chosen].id == "right":
            break
        if options[chosen].id == "trains":
            room = range(c.TRAIN_SPACES - region.trains.automa + 1)
            trains = turn.ask_number(f"{key}-trains", facts.about(index, "ask_your_trains"), None, room, room)
            region = region._replace(trains=region.trains._replace(you=trains))
        else:
            region = region.with_market(places[chosen].market, _change_space(turn, key, places[chosen]))
    facts.learn(index, region._replace(unchecked=False, loose=()))


def copy_region(facts: Facts, index: int, *, may_skip: bool = False, in_full: bool = False) -> bool:
    """Bring a Region up to date. False if the player would rather find the space themselves.

    Unless it is copied in full, a printed value waits until something turns on it.
    """
    if facts.position.region[index].unmapped and not _copy_tiles(facts, index, may_skip=may_skip):
        return False
    if in_full:
        for at in range(len(facts.position.region[index].markets)):
            _read_all_printed(facts, index, at)
    _check(facts, index)
    return True
