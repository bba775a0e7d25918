"""What we ask, the answers on offer, and the rules that a player with no map applies by eye."""

from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.views.words.places import possessive
from emptychair.games.lost_atlas.views.words.templates import Sentence, Words, in_turn


def _from_home(template: str) -> Sentence:
    """Fill in `{home}`, from which nearness is measured."""

    def say(words: Words) -> str:
        minor = words.get("minor")
        home = f"{possessive(minor)} home" if minor else "its nearest hub"
        return words.fill(template.replace("{home}", home))

    return say


def _with_expansion(present: Sentence, absent: Sentence) -> Sentence:
    return lambda words: in_turn(present if words.position.landmarks else absent)(words)


def _toward(template: str) -> Sentence:
    kinds = "Capital, unlaunched home, {}your home, Destination, basic city"
    return _with_expansion(
        *(_from_home(template.replace("{kinds}", kinds.format(it))) for it in ("Landmark, ", ""))
    )


def _landmark_order(_: Words) -> str:
    ranks: dict[int, list[str]] = {}
    for name, landmark in LANDMARKS.items():
        if landmark.order is not None:
            ranks.setdefault(landmark.order, []).append(name)
    return f"Landmarks rank in this order: {', '.join(' or '.join(ranks[it]) for it in sorted(ranks))}."


def _city(start: str) -> Sentence:
    def say(words: Words) -> str:
        city: City = words.get("city")
        extras = ", with a suburb" * city.suburb + ", with its hub" * city.hub
        return f"{start} {'Capital' if city.is_ == 'capital' else city.is_} worth {city.value}{extras}"

    return say


_OPEN_CAPITAL = "a Capital that has an open slot and no hub of its own"

SENTENCES: dict[str, Sentence] = {
    # Setup
    "ask_first_minor": "Shuffle the Minors in your game and reveal one. Which is it?",
    "ask_partner": "The first Minor is {minor}. Choose its partner.",
    "ask_standard_partner": "We revealed {minor} from the Short Game's eight Minors. Choose its partner.",
    "partner": "{minor}: price {price}, {level}",
    "other_minors": "My game has other Minors",
    "ask_who_keeps_deck": "Who keeps its Action Deck? We will remember, and the menu can change it.",
    "i_keep_deck": "I turn the real cards",
    "page_keeps_deck": "The page shuffles and turns them",
    # Ties
    "ask_tie": "These are equally good by the rules. Which does it take?",
    "ask_tile_by_tile": "Many ways are equally good by the rules. Choose a tile at a time.",
    "ask_which_join": "These ways of joining the homes are equally good. Which do you take?",
    "ask_which_legs": "The spare legs could point in any of these ways. Which?",
    "ask_which_homes": "No rule says which homes get its hubs. Which do you choose?",
    "ask_which_overlay": "Your open leg points at {at:where}. Which nearest blank hex gets the overlay?",
    "ask_which_share": "These cost the same, and it cannot pay for them all. Which does it buy?",
    # Cards, trains and money
    "ask_card": "Which card is on top of the Action Deck?",
    "ask_top_train": "Which train is on top of the stack?",
    "ask_next_train": "Which train is on top of the stack now?",
    "ask_train_bought": "Has anyone bought a {train}-train yet?",
    "ask_treasury": "How much is in its treasury? Count it before you move any money for this.",
    "ask_your_cash": "How much cash do you have?",
    "sells_above": "It sells what is priced above {top}.",
    "ask_price": "What is the share price of {company}?",
    "ask_first_on_price": "Which marker reached {price} first?",
    "one_of_mine": "One of mine",
    "its_marker": "The Conglomerate's",
    "ask_top_marker": "Which marker is on top at {price}?",
    "ask_next_marker": "Which marker is next, under {company}?",
    "ask_has_operated": "Has {company} operated in this round already?",
    "ask_opening_price": "At what price does {minor} start?",
    "ask_bid": "What do you bid for {minor}? Bids go up in steps of {bid_step}.",
    "ask_home": "Where is the home of {minor}?",
    "ask_pullman_bid": "What is your highest bid for the Pullman Car?",
    "ask_pullman_value": (
        "What does its Pullman Car add to its earnings? Read it off the card: the game remembers."
    ),
    # What is printed on the map
    "ask_exit": "Does {at:where} have an exit to the {side:facing}?",
    "ask_an_exit": "Tap an exit of {at:where}.",
    "ask_another_exit": "Does {at:where} have another exit?",
    "ask_facing": "Which way does {at:where} face?",
    "ask_other_half": "Is this half of a two-hex Destination?",
    "hex_as": "{label}",
    "sides": "{sides:facing}",
    "one_stop_with": "One stop with the hex to its {side:facing}",
    "stop_of_its_own": "A stop of its own",
    "no_more": "No more",
    "has_none": "None",
    "ask_landmark_value": "What revenue is printed on the {landmark}? The game remembers.",
    "ask_which_desert": "Which Desert shows a {train}-train?",
    "none_of_them": "None of them",
    "ask_which_extra_hub": "Which of its hubs came from the {extra_hub_cost} space?",
    # With no map: its starting track
    "join_over_blanks": (
        "Join its homes by the shortest yellow track, preferring Capitals, unlaunched homes, cities, "
        "then blank hexes."
    ),
    "join_over_mountains": (
        "Join its homes by the shortest yellow track, preferring Capitals, unlaunched homes, cities, "
        "then mountains. "
        "Tunneling's home is a mountain too."
    ),
    "may_bridge": "It may bridge water.",
    "bridge_last": "Bridge water only if there is no other way.",
    "join_through_capital": (
        "Go through the Capital nearest Adaptive's partner, to a home in the nearest basic city beyond."
    ),
    "aim_starting_legs": _with_expansion(
        "Aim spare legs at the nearest Capital, unlaunched home, Landmark or Destination.",
        "Aim spare legs at the nearest Capital, unlaunched home or Destination.",
    ),
    "starting_suburbs_go": "Put suburbs on the nearest basic cities without a hub.",
    "printed_is_not_basic": "A home with printed track is not basic.",
    "ask_mountains_covered": "How many mountains does the track cover?",
    "ask_far_stop": "Is one of the listed cities worth {value} the mine's far stop?",
    "you_joined": "You have joined its homes.",
    "no_mountain": "It covers no mountain, so it is free.",
    # With no map: tiles
    "lay_toward_nearest": _toward(
        "Lay {tiles:yellow tile/yellow tiles} toward the nearest target with an open path from {home}. "
        "Ties: {kinds}."
    ),
    "lay_toward_best_kind": _toward(
        "Lay {tiles:yellow tile/yellow tiles} toward the first of these with an open path, the nearest "
        "to {home}: {kinds}."
    ),
    "no_empty_sides": (
        "No leg may point at an empty side of a tile, even one just laid: skip a city that allows no other."
    ),
    "aim_spare_leg": (
        "Aim a city's spare leg along the shortest open path to a revenue spot that is not connected; "
        "failing that, at a hex with no track, then at a track end."
    ),
    "prefers_mountains": "It prefers mountains.",
    "landmark_order": _landmark_order,
    "ignored_landmarks": "Ignore the Ancient Ruins and the Cliff, and point no leg into a Park.",
    "mountains_within_means": "It can pay for {mountains:mountain/mountains}.",
    "hub_before_mountain": (
        "Once a Capital with an open slot is connected, {cost} for a hub comes before any mountain."
    ),
    "laid_on_no_mountain": "Laid, on no mountain",
    "laid_on_mountains": "Laid, on {mountains:mountain/mountains}",
    "label_no_target": "It has no target",
    "you_laid": "You laid its yellow track.",
    "ask_rural_tiles": (
        "How many yellow tiles would reach the city, Destination or Landmark nearest its open legs? Skip "
        "any that it "
        "cannot pay to reach, at {rural_tile_cost} a tile plus mountains, or whose tile would point at "
        "an empty side. "
        "0 if none is left."
    ),
    "ask_rural_mountains": "How many of those hexes are mountains?",
    "upgrade_home_or_nearest": _from_home("Upgrade {home} or, failing that, the nearest connected city."),
    "ask_breakthrough": _from_home(
        "Breakthrough: can one upgrade, or two side by side, join a network of yours that it has not joined? "
        "Sharing only a Destination or another dead end does not join them. "
        "Take the network with the most Capitals, then unlaunched homes, then cities, and "
        "the tiles nearest {home}: a pair is as far as its farther tile, and one tile wins a tie."
    ),
    "upgrade_expansive_cities": "Upgrade Expansive's home and the city with its extra hub.",
    "upgrade_twin_homes": "Upgrade both homes of Twin Cities.",
    "upgrade_the_port": "Upgrade the port straight to purple.",
    "upgrade_suburb_cities": "Upgrade every city with a suburb.",
    "how_to_upgrade": "It ignores the phase; aim new legs at the nearest revenue spot.",
    "green_into_park": "A green tile points a leg into any Park beside it.",
    "legs_into_water": "A city points as many legs into water as it can.",
    "upgraded": "Upgraded {tiles:tile/tiles}",
    "impossible": "That is impossible",
    "you_upgraded": "You upgraded {tiles:tile/tiles} for it.",
    "upgrades_are_free": "Upgrades cost it nothing.",
    "cover_open_legs": (
        "For every open leg of your networks, cover the closest blank hex with a mountain. Ties are yours."
    ),
    "done": "Done",
    "no_such_leg": "There is no such leg",
    "you_placed_overlays": "You placed its mountain overlays.",
    # With no map: hubs, suburbs and cities
    "ask_open_capital": f"Is it connected to {_OPEN_CAPITAL}?",
    "ask_another_capital": "Is it connected to another such Capital?",
    "ask_capital_or_home": (
        f"Is it connected to {_OPEN_CAPITAL}, which comes first, or to an unlaunched Minor's home?"
    ),
    "ask_unlaunched_home": "Is it connected to the home of an unlaunched Minor?",
    "you_choose_homes": "With too few hubs for all such Minors, you choose.",
    "ask_which_home": "Which is {minor:whose} home?",
    "find_open_city": _from_home(
        "Find the connected basic city nearest {home} with an open slot and no hub of its own."
    ),
    "ask_is_there_one": "Is there one?",
    "ask_suburb_city": _from_home(
        "Has it a suburb left, and a connected basic city with neither its hub nor a suburb? Take the "
        "nearest to {home}."
    ),
    "ask_suburbs_placed": "Is one of its suburbs on the map?",
    "listed_city": _city("Its listed"),
    "new_city": _city("A new"),
    "ask_list_changed": "Has this turn's track added a city to its list, or changed the value of one?",
    "ask_hub_city": "What is the city under hub {number} of {hubs} worth?",
    "add_for_suburb": "Add {bonus} for a suburb.",
    "ask_destinations": "How many Destinations does it reach?",
    "ask_landmark": (
        "Does it reach a Landmark that you have not named? Wildflower Valley must lie between two stops: "
        "cities, Destinations, or Landmarks that take a count this round."
    ),
    "ask_best_city": "What is the best other city that it reaches worth?",
    "ask_next_best_city": "What is the next best other city that it reaches worth?",
    "leave_out_full": "Leave out cities full of your hubs.",
    "zero_if_none": "0 if none is left.",
    "ask_revenue": "What revenue is printed on {stop}?",
    "ask_void_city": (
        "What is the best city worth that is outside its network and not full of your hubs? 0 if there "
        "is none."
    ),
}
