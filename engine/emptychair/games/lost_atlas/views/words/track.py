"""Sentences about track, hubs and the reasons for them."""

from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas.box.hexes import hex_name
from emptychair.games.lost_atlas.state.changes import Changes
from emptychair.games.lost_atlas.views.words.places import tile_legs, tile_shape
from emptychair.games.lost_atlas.views.words.templates import Sentence, Words, by_number, given, in_turn


def _mountain_money(words: Words) -> str:
    if words.get("gain"):
        return by_number(
            "mountains",
            "Add {gain} to its treasury for the mountain.",
            "Add {gain} to its treasury for {mountains} mountains.",
        )(words)
    paid = by_number(
        "mountains",
        "Pay {cost} from its treasury for the mountain.",
        "Pay {cost} from its treasury for {mountains} mountains.",
    )
    return paid(words) if words.get("cost") else ""


def _placing(words: Words) -> str:
    legs = [tile_legs(words.position, tile) for tile in words.get("tiles")]
    if legs[1:]:
        return ", with ".join(
            f"{it} on {hex_name(at)}" for it, at in zip(legs, words.get("each_at"), strict=True)
        )
    return legs[0]


def _needs_tiles(words: Words) -> str:
    tile = words.get("tile")
    tiles = counted(words.get("tiles"), tile_shape(tile)) + (
        words.fill(" shaped for {at:hex}") if tile.stops else ""
    )
    return f"{tiles} when the supply has {words.get('left') or 'none'}"


def _target(best: str) -> Sentence:
    def say(words: Words) -> str:
        start = (
            ""
            if words.get("distance")[0]
            else " from {minor}"
            if words.get("minor")
            else " from its nearest hub"
        )
        return words.fill(f"It is the {best} with an open path: {{kind}}, {{distance:far}}{start}.")

    return say


def _tied_way(words: Words) -> str:
    change: Changes = words.get("change")
    tokens = [f"{'Expansive ' * (at in change.extra_hubs)}hub on {hex_name(at)}" for at in change.hubs]
    tokens += [f"suburb on {hex_name(at)}" for at in change.suburbs]
    tokens += [f"overlay on {hex_name(at)}" for at in change.overlays]
    tokens += [f"absorb {minor}" for minor in change.absorbed]
    tiles = [f"{hex_name(at)} {tile_legs(words.position, tile)}" for at, tile in change.tiles.items()]
    label = "; ".join(filter(None, [*tiles, listed(tokens)])) or "Nothing more"
    return label + given("ways", " ({ways:way/ways} on)")(words)


SENTENCES: dict[str, Sentence] = {
    # Names of things
    "place": "{at:where}",
    "far_stop": "the far stop of {at:where}",
    "landmark": "the {landmark}",
    "a_capital": "a Capital",
    "an_unlaunched_home": "an unlaunched Minor's home",
    "a_home_of_yours": "a home of one of your companies",
    "a_destination": "a Destination",
    "a_basic_city": "a basic city",
    "network_of": "{company:whose} network",
    "placing": _placing,
    "tied_way": _tied_way,
    # The basic action
    "builds_toward": "It builds toward {target_at:where}.",
    "nearest_target": _target("nearest target"),
    "nearest_of_best_kind": _target("nearest of the best kind of target"),
    "prefers_more_mountains": (
        "Among paths as short, it prefers more cities, then more mountains, then fewer bridges."
    ),
    "prefers_fewer_mountains": (
        "Among paths as short, it prefers more cities, then fewer mountains, then fewer bridges."
    ),
    "no_target": "It has no target.",
    "no_open_path": "No open path leads to a place outside its network.",
    "lay_tile": in_turn("Lay a {tile:shape} on {at:where}: {tile:legs}.", _mountain_money),
    "pay_for_mountains": _mountain_money,
    "follows_path": "It follows the path.",
    "is_the_target": "This is the target.",
    "no_tile": "It lays no tile.",
    "nothing_to_build": "It has no target, and no city that it can upgrade.",
    "buy_track": given(
        "target_at",
        "Pay {fee} from its treasury for {tiles:more tile/more tiles}, to reach {target_at:where}.",
        "Lay {tiles:more tile/more tiles}, for {fee} from its treasury.",
    ),
    "nearest_affordable": (
        "Of the revenue spots that it can pay to reach, that is the nearest to an open leg."
    ),
    "no_track_bought": "It buys no extra tiles.",
    "no_affordable_path": "No revenue spot has an open path that it can pay for in full.",
    "tile_per_upgrade": "It gets a yellow tile for each upgrade.",
    "by_basic_rules": "They follow the basic action's rules.",
    # Why not that target
    "farther": "it is farther: {distance:far}.",
    "farther_at_least": "it is farther: at least {distance:far}.",
    "lower_kind": "{won} comes before {lost}.",
    "as_near_but_lower": "it is no nearer, and {won} comes before {lost}.",
    "worse_hexes": "it is no nearer, and any way there as short crosses worse hexes.",
    "just_as_good": "it is just as good a target, and no rule separates the two.",
    "blocked": "every way there is blocked, whatever its money and tiles.",
    "only_toward_empty_side": "its tile would have to point a leg at an empty side of other track.",
    "no_path": "it has no open path.",
    "no_path_as_good": "it has no open path as good.",
    "way_needs": "a way of {hexes:hex/hexes} needs {needs}.",
    "needs_money": "{cash} for {mountains:mountain/mountains} when it has {treasury}",
    "needs_tiles": _needs_tiles,
    "needs_city_tile": "a yellow tile for {at:hex} when the supply has none that fits",
    "on_closed_way": "it leads to {target_at:where}, but {closed}",
    "closed_and_open": "{closed} By its best open path, {open}",
    "closed_and_no_other": "{closed} No other way is open.",
    # Legs
    "only_way": "It is the only way that fits.",
    "leg_leads_to": "the {side:facing} leg on {at:hex} leads to {target_at:where}, {hexes:hex/hexes} on.",
    "leg_to_open_hex": "the {side:facing} leg on {at:hex} points at an open hex.",
    "leg_meets_track": "the {side:facing} leg on {at:hex} meets track.",
    "leg_to_empty_side": "the {side:facing} leg on {at:hex} points at an empty side.",
    "leg_into_park": "the {side:facing} leg on {at:hex} runs into the Park.",
    "leg_into_water": "the {side:facing} leg on {at:hex} points into water.",
    "leg_needs": "{leg} But that way needs {needs}.",
    "leg_does_less": "it does less well: {leg}",
    "leg_to_lower_kind": "{leg} That is as near, but lower in the priority list.",
    "leg_over_worse": "{leg} That is as near, but over worse hexes.",
    "fewer_legs_lead": "fewer of its legs would lead anywhere new.",
    "park_needs_green_leg": "a green leg must run into the Park when one can.",
    "fewer_legs_into_water": "fewer of its legs would point into water.",
    # Upgrades
    "upgrade": "Upgrade {at:where} to a {tile:shape}: {tile:legs}.",
    "other_of_pair": "This is the other tile of the pair.",
    "upgrades_home_instead": "With no target, it upgrades the card's home.",
    "upgrades_nearest_instead": (
        "With no target and no home that it can upgrade, it upgrades the nearest city."
    ),
    "upgrades_both_homes": "It upgrades both its homes.",
    "upgrades_suburbs": "It upgrades every city with a suburb.",
    "upgrades_expansive_cities": "It upgrades every city with an Expansive hub.",
    "no_upgrade_fits": "no upgrade in the supply fits there.",
    "try_breakthrough": "It tries a Breakthrough.",
    "picks_network": "It picks {company:whose} network.",
    "network_has": (
        "That network has {capitals:Capital/Capitals}, {homes:unlaunched home/unlaunched homes} and "
        "{cities:city/cities}."
    ),
    "fewer_capitals": "it has fewer Capitals.",
    "fewer_unlaunched_homes": "it has fewer unlaunched homes.",
    "fewer_cities": "it has fewer cities.",
    "one_tile_is_enough": "one tile is enough, and no farther.",
    "nearest_upgrade": "This is the nearest upgrade that joins it to {company:whose} network.",
    "nearest_pair": "This is the nearest pair of upgrades that joins it to {company:whose} network.",
    # Hubs, suburbs and overlays
    "place_hub": given(
        "at",
        "Place its hub on {at:where}, for {cost} from its treasury.",
        "Place its hub on that Capital, for {cost} from its treasury.",
    ),
    "capital_is_open": "That Capital is in its network, and has an open slot.",
    "dear_hubs_first": "It uses its {hub_cost} hubs before the {extra_hub_cost}.",
    "no_hub": given("at", "It places no hub on {at:where}.", "It places no hub on that Capital."),
    "hub_too_dear": "The hub costs {cost}, and it has {treasury}.",
    "no_hubs_left": "It has no hub left.",
    "place_extra_hub": given(
        "at",
        "Place the Expansive hub on {at:where}, for {cost} from its treasury.",
        "Place the Expansive hub on that city, for {cost} from its treasury.",
    ),
    "nearest_open_city": "It is the nearest connected basic city with an open slot.",
    "no_open_slot": "it has no slot that is open and unreserved.",
    "place_suburb": given("at", "Put a suburb on {at:where}.", "Put a suburb on that city."),
    "nearest_bare_city": "It is the nearest connected basic city with neither its hub nor a suburb.",
    "place_overlay": "Put a mountain overlay on {at:where}.",
    "nearest_blank": "It is the blank hex nearest an open leg of {company:whose} network.",
    # Its starting track
    "track_joins": "Track joins {start_at:where} to {target_at:where}.",
    "shortest_way": "The shortest way is {hexes:hex/hexes}.",
    "prefers_cities_and_mountains": "Among ways as short, it prefers cities, then mountains to blank hexes.",
    "prefers_cities_and_blanks": "Among ways as short, it prefers cities, then blank hexes.",
    "water_counts_as_blank": "With Bridging, water counts as blank.",
    "only_by_bridge": "No way exists without a bridge.",
    "choose_home": "{minor:whose} home is {at:where}.",
    "beyond_capital": "It is the nearest basic city beyond the Capital that is nearest its partner.",
    "none_beyond_capital": "No Capital has a basic city beyond it, so it takes the nearest one on any side.",
    "city_has_legs": "The tile on {at:where} has {tile:legs}.",
    "lay_starting_track": in_turn(
        by_number("tiles", "Lay the marked tile.", "Lay the {tiles} marked tiles."), _mountain_money
    ),
    "tile_on": "{at:hex}: {tile:shape}, {tile:legs}.",
    # Ties
    "we_chose": "We chose for you among {ways} tied options.",
    "how_we_choose": (
        "It leaves the most targets open, then has the straightest track, then is first clockwise."
    ),
    "you_chose": "You chose among {ways} tied options.",
    "no_rule_separates": "No rule separates them.",
}
