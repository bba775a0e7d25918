"""Sentences about setup, cards, trains, shares, earnings and the end of the game."""

from collections import Counter

from emptychair.core.words import listed
from emptychair.games.lost_atlas.box.numbers import (
    ENDLESS,
    EXTRA_HUB_COST,
    FULL_STACK,
    MOUNTAIN_COST,
    PERMANENT,
    TRAIN_PRICES,
    TUNNELING_FEE,
)
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.views.words.templates import Sentence, Words, given, in_turn

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_STANDING = {
    "Agricultural": "A yellow tile after each upgrade",
    "Bridging": "Bridges water; city upgrades face it",
    "Expansive": f"One more hub, for {EXTRA_HUB_COST}",
    "Overnight": "Passes cities full of your hubs, for 0",
    "Suburban": "A suburb after each action",
    "Tunneling": f"Prefers mountains, and gains {TUNNELING_FEE - MOUNTAIN_COST} on each",
    "Circus": "Destinations count twice",
    "Coupling": "Every city counts",
    "Manufacturing": f"An extra 2-train; stops buying at a {PERMANENT}",
    "Overtime": "A third Operating Round",
    "Rural Expansion": "Buys extra yellow tiles",
    "Stock Bonanza": "Issues a share every round",
    "Corporate Subsidies": "Two shares of a new company",
    "Merger Mania": "An extra Merger Round",
    "Record Gains": "Its price can rise three steps",
    "Train Auction Today": "Bids a tenth of its cash",
    "Tycoons Rejoice": "Buys its own shares",
    "Unions Win!": "Half pays if its price still rises",
}


def standing_power(name: str) -> str:
    """Say what a Minor or an event always does for the Conglomerate, if anything."""
    return _STANDING.get(name, "")


def _your_columns(words: Words) -> str:
    if words.get("first"):
        return given(
            "second",
            "Deal {first} in one column, and {second} in the other, with the first of each at its open end.",
            "Deal {first} in one column.",
        )(words)
    return "The six Minors that are left go in two columns, three in each."


def _stack(words: Words) -> str:
    # In words, as "6 2-trains" would read as a number.
    counts = {train: FULL_STACK.count(train) for train in TRAIN_PRICES if train != ENDLESS}
    trains = listed(f"{_NUMBERS[count]} {train}-train{'s' * (count > 1)}" for train, count in counts.items())
    card = " / ".join(map(str, words.get("destinations")))
    return (
        f"Stack {trains} on the {ENDLESS}-trains, lowest on top. Use the Destination card that pays {card}."
    )


def _buy_train(words: Words) -> str:
    paid = given(
        "another",
        "Give it another {train}-train, for {cost} from its treasury.",
        "Give it a {train}-train, for {cost} from its treasury.",
    )
    free = given(
        "another", "Give it another {train}-train, for nothing.", "Give it a {train}-train, for nothing."
    )
    return (paid if words.get("cost") else free)(words)


def _train_limits(words: Words) -> str:
    limits = words.get("limits")
    return f"Your train limit is {limits[0]} for a Minor and {limits[1]} for a Major." if limits else ""


def _cities_give(words: Words) -> str:
    values = sorted(words.get("counted") or (), reverse=True)
    terms = [f"{times} × {value}" if times > 1 else str(value) for value, times in Counter(values).items()]
    return f"Its cities give {' + '.join(terms) or 0}{f' = {sum(values)}' if values[1:] else ''}."


def _fortune_parts(words: Words) -> str:
    held = zip(*(words.get(it) or () for it in ("shares", "prices", "companies")), strict=True)
    parts = [f"{shares} × {price} in {'the ' * (name == CONGLOMERATE)}{name}" for shares, price, name in held]
    return f"That is {listed([words.fill('{cash} in cash'), *parts])}."


def _absorb(words: Words) -> str:
    hub = given(
        "at",
        "It absorbs {minor}: put a free hub on {at:where}.",
        "It absorbs {minor}: put a free hub on its home.",
    )
    cards = "Shuffle its {certificates} certificates into the Action Deck."
    if words.position.is_deck_ours:
        cards = "Put its {certificates} certificates back in the box: we have shuffled them into our deck."
    rest = "Set its charter beside the Conglomerate's, and move the Conglomerate's price up to {price}."
    return in_turn(hub, cards, rest)(words)


def _real_deck(words: Words) -> str:
    cards = listed(f"{count} × {card}" for card, count in Counter(words.get("cards")).items())
    return f"Shuffle a face-up Action Deck of {cards}." if cards else "The Action Deck is empty."


SENTENCES: dict[str, Sentence] = {
    # Setup
    "landmark_projects": "The map's project tiles include two Landmark projects.",
    "no_metropolitan": "The Metropolitan is not used in solo.",
    "charter": (
        "Merge {minors} under the Conglomerate's charter, with {cash} and {own_shares} shares in its "
        "treasury, "
        "{under_charter} single shares under the charter, 1 in the bank pool, and hubs on its two "
        "{hub_cost} spaces."
    ),
    "with_presidency": "Those in its treasury include the president's certificate.",
    "extra_hub_on_charter": "Put Expansive's token, under a Conglomerate hub, on the {extra_hub_cost} space.",
    "third_spare_hub": "That is a third spare hub.",
    "home_hubs": "On each home, cover that Minor's hub with one of the Conglomerate's.",
    "two_starting_hubs": "It starts with two.",
    "three_starting_hubs": "Twin Cities has two homes, so it starts with three hubs.",
    "starting_suburbs": "Put {suburbs:suburb/suburbs} on the basic cities of its track that have no hub.",
    "nearest_suburban_first": "Those nearest Suburban's home come first.",
    "set_price": "Set its price to {price}.",
    "network_value": (
        "Its cities are worth {values:sum} = {total}. It never starts below {lowest_start} or above "
        "{highest_start}."
    ),
    "difficulty": "The difficulty is {level}.",
    "difficulty_bands": (
        "A network worth less than {medium_from} is easy, less than {hard_from} medium, and any other hard."
    ),
    "shuffle_deck": "Shuffle the two Minors' {cards} certificates into a face-up Action Deck.",
    "we_keep_deck": "Put the two Minors' {cards} certificates back in the box: we keep its Action Deck.",
    "each_is_an_action": "Each is one action.",
    "stack_trains": _stack,
    "one_stack": (
        "You and the Conglomerate buy from this one stack. With another card, correct the printed revenues."
    ),
    "your_start": in_turn("Take {starting_cash} and the priority marker.", _your_columns),
    "you_keep_priority": "You keep priority all game.",
    "needs_two_homes": "The map needs the homes of at least two Minors.",
    "needs_a_capital": "The map has no Capital yet. Tap each city that is one, and make it a Capital.",
    "needs_second_home": "{minor} needs its second home.",
    # The order of the game
    "skip_round": "Skip this round.",
    "round_not_held": "It is not held with this event and phase.",
    "take_back": "Take back anything that you moved for this turn, and do this instead.",
    "it_has": "It has {treasury}.",
    "third_round": "It operates a third time.",
    "like_any_other": "This round is like any other.",
    "make_real_deck": _real_deck,
    "put_deck_away": "Put the real Action Deck away.",
    "only_one_deck": "There is only one deck.",
    # Cards
    "single_card": "Its card is a single share of {minor}.",
    "president_card": "Its card is the president's certificate of {minor}.",
    "means_basic": "That means the basic action.",
    "means_special": "That means the special action.",
    "card_aside": "Turn the top card of its Action Deck aside.",
    "empty_deck": "The Action Deck is empty.",
    "basic_from_nearest_hub": "It takes the basic action, from its nearest hub.",
    "special_of": "That is {minor:whose} special action.",
    "basic_instead": "It takes the basic action instead.",
    "no_breakthrough": "No upgrade in the supply, or pair of them, joins a new network of yours.",
    "no_extra_hub": "It can neither place the Expansive hub nor upgrade a city that has one.",
    "no_purple_port": "The port cannot be upgraded to purple.",
    "no_extra_train": "It cannot buy a train.",
    "no_suburb_placed": "No suburb is on the map.",
    "no_leg_to_cover": "You have no open leg with a blank hex to cover.",
    "no_home_to_upgrade": "Neither home can be upgraded.",
    "no_action": "It takes no action.",
    "manufacturing_has_none": "Manufacturing has no special action.",
    "suburbs_grow": "Its suburbs add {bonus} each this round.",
    "instead_of_usual_bonus": "That is instead of {suburb_bonus}.",
    # Trains
    "train": "{train:train}",
    "buy_train": _buy_train,
    "regular_train": "It buys one in every Operating Round.",
    "president_train": "A president's certificate brings one more train.",
    "spacious_train": "This is Spacious's special action.",
    "pays_full_price": "Its first train costs full price.",
    "pays_difference": "It pays only the difference from its {owned}-train.",
    "no_train": "It buys no train.",
    "train_is_permanent": "Its {train}-train is permanent.",
    "no_train_on_offer": "None is on offer.",
    "any_train_too_dear": "Any train would cost at least {cost}, and it has {treasury}.",
    "train_too_dear": "The {train}-train would cost {cost}, and it has {treasury}.",
    "first_train": in_turn(
        given("phase", "The {phase} phase begins."),
        given("rusts", "Any {rusts}-trains of yours rust."),
        _train_limits,
    ),
    "whoever_buys_it": "The first {train}-train does this, whoever buys it.",
    # Shares
    "issue": (
        "Move a share from under its charter to the bank pool, add {cash} to its treasury, and move its "
        "price down to {price}."
    ),
    "regular_issue": "In every cycle but the last, OR1 opens with this share issue.",
    "issue_at_par": "Move a share from under its charter to the bank pool, and add {cash} to its treasury.",
    "issue_from_treasury": "Move a share from its treasury to the bank pool, and add {cash} to its treasury.",
    "bonanza_issue": "It issues one in every Operating Round of this cycle, and its price does not drop.",
    "no_issue": "It issues no share.",
    "nothing_to_issue": "The bank pool is full, or it has no single share left.",
    "keeps_holding": "It keeps its holding in {company}.",
    "not_above_top": "{price} is not above this phase's top starting price, {top}.",
    "cannot_sell": "It cannot sell {company}.",
    "pool_is_full": "One more share would put over half of that company in the bank pool.",
    "has_not_operated": "A Minor cannot be sold before it has operated.",
    "sell_shares": (
        "Sell {shares:share/shares} of {company} to the bank pool: add {cash} to its treasury, and move "
        "that price down to {price}."
    ),
    "above_top": "{price} is above this phase's top starting price, {top}.",
    "no_share": "It buys no share of {company}.",
    "no_second_share": "It buys no second share of {company}.",
    "sold_this_round": "It sold that company in this round.",
    "no_share_on_offer": "No share is on offer.",
    "company_closed": "That company has closed.",
    "would_sell_again": "It would have to sell at that price.",
    "share_too_dear": "It costs {cost}, and the treasury has {treasury}.",
    "buy_share": given(
        "second",
        "Give it a second share from {company:whose} treasury, and pay {company} {cost} from the "
        "Conglomerate's treasury.",
        "Give it a share from {company:whose} treasury, and pay {company} {cost} from the Conglomerate's "
        "treasury.",
    ),
    "buy_pool_share": given(
        "second",
        "Give it a second share of {company} from the bank pool, and pay the bank {cost} from the "
        "Conglomerate's treasury.",
        "Give it a share of {company} from the bank pool, and pay the bank {cost} from the "
        "Conglomerate's treasury.",
    ),
    "buys_into_each": "It buys into each company of yours that it has no share of.",
    "two_of_this_launch": "It takes two shares of this launch.",
    "buy_own_shares": "Give it {shares} of its own shares from the bank pool, for {cost} from its treasury.",
    "tycoon_limits": "It buys up to {tycoon_purchases} in this Stock Round, and may hold {tycoon_limit}.",
    "passes": "It passes in the Stock Round.",
    "nothing_to_trade": "It has no sale or purchase to make.",
    "your_turn": "Then it is your turn.",
    "only_from_pool": "You may buy Conglomerate shares only from the bank pool, which holds {shares}.",
    "no_sale_in_first_round": "You may sell none of them in this first Stock Round.",
    "keep_presidency": "You must keep at least {shares:share/shares} of {company}, to stay its president.",
    "sold_out": "Move {company:whose} price up one step.",
    "all_in_players_hands": "All its shares are in players' hands.",
    # Earnings
    "listed_stop": "{stop} {number} on its list",
    "named_stop": "the one that you named",
    "cities_give": _cities_give,
    "counts": "A {train}-train and {hubs:hub/hubs} give {counts} counts, spent on the best cities.",
    "counts_every_city": "It counts every city.",
    "hubs_count_twice": "A hub city counts twice.",
    "must_count": "It must count {stops}.",
    "count_went_elsewhere": "its count went to another stop.",
    "full_so_worthless": "it is full of your hubs, so worth 0.",
    "worthless": "it is worth 0.",
    "counts_nothing": "It counts no cities.",
    "has_no_train": "It has no train.",
    "no_other_train": "It has no other train.",
    "void_unused": "It does not use the Void.",
    "nothing_beats_lowest": "No open city outside its network beats its lowest stop.",
    "through_void": "Through the Void it counts {stop}.",
    "in_place_of_lowest": "That is worth {value}, in place of a stop worth {lowest}.",
    "landmark_adds": "The {landmark} adds {counted}.",
    "takes_no_count": "It takes no count.",
    "own_two_train": "Manufacturing's 2-train adds {value}.",
    "landmark_two_train": "The {landmark}'s 2-train adds {value}.",
    "two_best_hubs": "Its two best hubs are worth {hubs}.",
    "pullman_adds": "Its Pullman Car adds {value}.",
    "your_reading": "That is your reading of the card.",
    "landmark_lifts": "The {landmark} lifts it {steps} steps before the payout, once a game.",
    "gain_two_train": "Give it the {landmark}'s 2-train.",
    "runs_later": "It runs from the next round, once a {canyon_train}-train has been bought.",
    "swap_mirage": "Swap the Mirage with {at:where}.",
    "desert_matches": "That Desert matches its {train}-train.",
    "swap_mirage_by_eye": "Swap the Mirage with the Desert that shows a {train}-train, if there is one.",
    "swap_after_payout": "The swap comes after the payout.",
    "mind_the_list": "If that takes it out of the network, remove it from its list.",
    "mirage_stays": "The Mirage stays.",
    "no_matching_desert": "No Desert on the map shows a {train}-train.",
    # Payouts and prices
    "pay_out": given(
        "yours",
        "It earns {earnings}, paying {paid:tenth} a share: add {cash} to its treasury, and take {yours} "
        "yourself.",
        "It earns {earnings}, paying {paid:tenth} a share: add {cash} to its treasury.",
    ),
    "always_pays": "It always pays out.",
    "keeps_half": "It keeps {kept}, as the other half still raises its price.",
    "half_is_too_little": "It pays in full, as half would not raise its price.",
    "own_shares_pay": "Its treasury holds {shares:share/shares} of the ten.",
    "price_up": given(
        "company", "Move {company:whose} price up to {price}.", "Move its price up to {price}."
    ),
    "price_down": given(
        "company", "Move {company:whose} price down to {price}.", "Move its price down to {price}."
    ),
    "closes": given(
        "company", "Move {company:whose} price down to 0: it closes.", "Move its price down to 0: it closes."
    ),
    "price_stays": given("company", "{company:whose} price stays at {price}.", "Its price stays at {price}."),
    "marker_under": given(
        "company",
        "Leave {company:whose} price at {price}, with its marker under any others there.",
        "Leave its price at {price}, with its marker under any others there.",
    ),
    "paid_less": "The payout of {paid} is less than its price.",
    "paid_price": "The payout of {paid} is at least its price.",
    "paid_double": "The payout of {paid} is at least twice its price.",
    "paid_triple": "The payout of {paid} is at least three times its price.",
    "paid_nothing": "It paid nothing out.",
    "has_closed": "It has closed.",
    # Mergers, events and the end
    "absorb": _absorb,
    "reaches_unlaunched_home": (
        "It is connected to that unlaunched Minor's home and has a hub. It has the Minor's ability at once."
    ),
    "absorbs_nothing": "It absorbs nothing.",
    "no_unlaunched_home": "It is connected to no unlaunched Minor's home.",
    "extra_merger_round": "This is an extra Merger Round.",
    "absorbs_as_usual": "It absorbs as in any other.",
    "no_merger_round": "There is no Merger Round.",
    "still_yellow": "It is still the yellow phase, which the first green train ends.",
    "harmless_event": "The event does nothing to the Conglomerate.",
    "few_events_matter": "Only {events} events affect it.",
    "event_holds": "{event} holds for this cycle.",
    "event_effect": lambda words: f"{standing_power(words.get('event'))}.",
    "bids": "It bids {bid} for the Pullman Car.",
    "a_tenth": "That is a tenth of its cash, rounded down.",
    "loses_auction": "It bid {bid}, and does not get the Pullman Car.",
    "priority_wins_ties": "You hold priority, so a tie is yours.",
    "wins_auction": "Give it the Pullman Car, for {cost} from its treasury.",
    "beats_your_bid": "Its bid beats your {yours}.",
    "your_fortune": "Your fortune is {total}.",
    "its_fortune": "The Conglomerate's fortune is {total}.",
    "fortune_parts": _fortune_parts,
    "you_win": "You win, {you} to {rival}.",
    "it_wins": "The Conglomerate wins, {rival} to {you}.",
    "higher_fortune_wins": "The higher fortune wins.",
    "first_to_operate_wins": "On equal fortunes, whoever runs the company first in operating order wins.",
}
