"""The ground, when there is no map: the player applies the rule that matters now, and says how it went."""

from functools import partial

from emptychair.core.messages import Saying, message
from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn, named
from emptychair.games.lost_atlas.at_table import city_list
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST, MOUNTAIN_COST, RURAL_TILE_COST
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.turns.cash import can_pay
from emptychair.games.lost_atlas.turns.ground import BoughtTrack, Found, Ground
from emptychair.games.lost_atlas.turns.track_costs import (
    cash_for_mountains,
    cash_for_rural_track,
    mountain_bill,
)

_MOST_RURAL_TILES = 33


def _card_minor(position: Position) -> str | None:
    """Name the Minor from whose home nearness is measured."""
    card = position.conglomerate.card
    return card and card.minor


def _mountains_within_means(turn: Turn, position: Position, most: int) -> int:
    while most and not can_pay(turn, position, cash_for_mountains(position, most)):
        most -= 1
    return most


def _pay_for_track(
    turn: Turn, position: Position, mountains: int, what: str, rule: Rule, *, setup: bool = False
) -> Position:
    bill = mountain_bill(position, mountains, setup=setup)
    if mountains:
        turn.do(message("pay_for_mountains", **bill.blanks), what, rule, *bill.cited)
    else:
        turn.note(what, "no_mountain", rule)
    return bill.paid(position)


def how_to_join(position: Position) -> list[Saying]:
    """Say how the player is to lay its starting track."""
    powers = position.powers
    return [
        "join_over_mountains" if powers.tunnels else "join_over_blanks",
        "may_bridge" if powers.bridges else "bridge_last",
        powers.chooses_home and "join_through_capital",
        "aim_starting_legs",
        powers.suburbs and ["starting_suburbs_go", "printed_is_not_basic"],
    ]


def _join_homes(turn: Turn, position: Position) -> Position:
    most, text = (
        position.conglomerate.treasury // MOUNTAIN_COST,
        [how_to_join(position), "ask_mountains_covered"],
    )
    mountains = turn.ask_number(
        "mountains in setup", text, rules.JOINING_TRACK, range(most + 1), range(min(most, 3) + 1)
    )
    position = _pay_for_track(turn, position, mountains, "you_joined", rules.JOINING_TRACK, setup=True)
    return city_list.with_starting_suburbs(turn, position)


def _how_to_lay(position: Position, tiles: int, mountains: int) -> list[Saying]:
    powers, hubs, treasury = position.powers, position.hubs_left, position.conglomerate.treasury
    target = "lay_toward_best_kind" if position.settings.kind_first else "lay_toward_nearest"
    # Hubs are asked about after the tiles, so the player has to know when one comes first.
    short = hubs and mountains and treasury < sum(hubs) + cash_for_mountains(position, mountains)
    return [
        message(target, tiles=tiles, minor=_card_minor(position)),
        "no_empty_sides",
        "aim_spare_leg",
        powers.tunnels and "prefers_mountains",
        powers.bridges and "may_bridge",
        ["landmark_order", "ignored_landmarks"] if position.landmarks else None,
        message("mountains_within_means", mountains=mountains) if mountains < tiles else None,
        message("hub_before_mountain", cost=hubs[0]) if short else None,
    ]


def _lay_yellow(turn: Turn, position: Position, tiles: int) -> Position | None:
    most = _mountains_within_means(turn, position, tiles)

    def option(mountains: int | None) -> Option:
        if mountains is None:
            return Option("none", message("label_no_target"))
        return Option(
            str(mountains),
            message("laid_on_mountains" if mountains else "laid_on_no_mountain", mountains=mountains),
        )

    text, answers = _how_to_lay(position, tiles, most), [*range(most + 1), None]
    mountains = turn.ask(turn.next_key("yellow tiles"), text, rules.BASIC_ACTION, answers, option)
    return (
        None
        if mountains is None
        else _pay_for_track(turn, position, mountains, "you_laid", rules.BASIC_ACTION)
    )


def _upgrade_option(tiles: int) -> Option:
    return (
        Option(str(tiles), message("upgraded", tiles=tiles))
        if tiles
        else Option("impossible", message("impossible"))
    )


def _upgrades(turn: Turn, position: Position, *, what: str, rule: Rule, most: int) -> Position | None:
    text = [
        message(what, minor=_card_minor(position)),
        "how_to_upgrade",
        "green_into_park" if position.landmarks else None,
        position.powers.bridges and "legs_into_water",
    ]
    tiles = turn.ask(turn.next_key("upgrade"), text, rule, [*range(1, most + 1), 0], _upgrade_option)
    if not tiles:
        return None
    turn.note(message("you_upgraded", tiles=tiles), "upgrades_are_free", rule)
    return position


def _may_afford_hub(position: Position) -> bool:
    bot, hubs = position.conglomerate, position.hubs_left
    return bool(hubs) and (bot.at_least or bot.treasury >= hubs[0])


def _open_capital(turn: Turn, position: Position, topic: str) -> Found | None:
    if not _may_afford_hub(position):
        return None
    has_just_placed = bool(turn.steps) and turn.steps[-1].what.kind == "place_hub"
    text = "ask_another_capital" if has_just_placed else "ask_open_capital"
    return city_list.ask_city(turn, position, topic, text, rules.CAPITAL_HUBS, "capital")


def _city_for_extra_hub(turn: Turn, position: Position) -> Found | None:
    if not can_pay(turn, position, EXTRA_HUB_COST):
        return None
    text = [
        message("find_open_city", minor=_card_minor(position)),
        "printed_is_not_basic",
        "ask_is_there_one",
    ]
    return city_list.ask_city(turn, position, "city", text, rules.EXPANSIVE, "city")


def _city_for_suburb(turn: Turn, position: Position) -> Found | None:
    text = [message("ask_suburb_city", minor=_card_minor(position)), "printed_is_not_basic"]
    return city_list.ask_city(turn, position, "city", text, rules.SUBURBAN, "city", for_suburb=True)


def _home_to_absorb(turn: Turn, position: Position) -> Found | None:
    with_homes = (minor for minor in position.minors_in_game if not powers_of([minor]).chooses_home)
    minors = [minor for minor in with_homes if minor not in position.launched]
    # A waiting Capital is rare, so it is one more answer and not one more question.
    capital = [Option("capital", message("a_capital"))] * _may_afford_hub(position)
    text = ["ask_capital_or_home" if capital else "ask_unlaunched_home", "you_choose_homes"]
    options = [Option("no", message("no")), *capital, *map(named, minors)]
    answer = turn.ask(turn.next_key("absorb"), text, rules.MERGER, options, lambda it: it).id
    if answer in minors:
        return Found(city_list.ask_home(turn, position, answer), minor=answer)
    return Found() if answer == "capital" else None


def _overlays(turn: Turn, position: Position) -> Position | None:
    options = [Option("done", message("done")), Option("no leg", message("no_such_leg"))]
    if (
        turn.ask(turn.next_key("overlays"), "cover_open_legs", rules.TUNNELING, options, lambda it: it).id
        != "done"
    ):
        return None
    turn.note(message("you_placed_overlays", minor="Tunneling"), "special_of", rules.TUNNELING)
    return position


def _track_to_buy(turn: Turn, position: Position) -> BoughtTrack | None:
    if not can_pay(turn, position, RURAL_TILE_COST):
        return None
    tiles = turn.ask_number(
        "rural tiles", "ask_rural_tiles", rules.RURAL_EXPANSION, range(_MOST_RURAL_TILES + 1), range(5)
    )
    mountains = tiles and turn.ask_number(
        "rural mountains", "ask_rural_mountains", rules.MOUNTAINS, range(tiles + 1), range(min(tiles, 3) + 1)
    )
    is_bought = tiles and can_pay(turn, position, cash_for_rural_track(position, tiles, mountains))
    return BoughtTrack(tiles, mountains) if is_bought else None


def _lay_bought(turn: Turn, position: Position, track: BoughtTrack) -> Position:
    return _pay_for_track(turn, position, track.mountains, "you_laid", rules.RURAL_EXPANSION)


def _swap_mirage(turn: Turn, position: Position) -> Position:
    turn.do(message("swap_mirage_by_eye", train=position.conglomerate.train), "mind_the_list", rules.MIRAGE)
    return position


AT_TABLE = Ground(
    # The player settles every tie at the table, unasked.
    settle=lambda turn, position, attempt, _: attempt(turn, position),
    open_capital=_open_capital,
    city_for_extra_hub=_city_for_extra_hub,
    city_for_suburb=_city_for_suburb,
    home_to_absorb=_home_to_absorb,
    track_to_buy=_track_to_buy,
    stops=city_list.listed_stops,
    best_open_city=city_list.ask_best_open_city,
    join_homes=_join_homes,
    lay_yellow=_lay_yellow,
    lay_bought=_lay_bought,
    upgrade_instead=partial(_upgrades, what="upgrade_home_or_nearest", rule=rules.NO_TARGET, most=1),
    breakthrough=partial(_upgrades, what="ask_breakthrough", rule=rules.BREAKTHROUGH, most=2),
    upgrade_extra_hubs=partial(_upgrades, what="upgrade_expansive_cities", rule=rules.EXPANSIVE, most=2),
    upgrade_homes=partial(_upgrades, what="upgrade_twin_homes", rule=rules.TWIN_CITIES, most=2),
    upgrade_port=partial(_upgrades, what="upgrade_the_port", rule=rules.NORTHERN_PORT, most=1),
    upgrade_suburbs=partial(_upgrades, what="upgrade_suburb_cities", rule=rules.SUBURBAN, most=2),
    raise_mountains=_overlays,
    swap_mirage=_swap_mirage,
)
