"""Sentences about your own companies: their runs, their money and their trains."""

from emptychair.core.words import listed
from emptychair.games.lost_atlas.state.board import CONGLOMERATE
from emptychair.games.lost_atlas.views.words.places import where
from emptychair.games.lost_atlas.views.words.templates import Sentence, Words, by_number, given, in_turn

_WAYS_TO_PAY = {"pay": "Pay it out", "half": "Pay half", "withhold": "Withhold it"}


def _best_run(template: str) -> Sentence:
    return lambda words: words.fill(
        template.replace("{each}", f"{words.get('total') / words.get('shares'):g}")
    )


def _route_stops(words: Words) -> str:
    stops = zip(words.get("counted_at"), words.get("counted"), strict=True)
    return f"It stops at {listed(f'{where(words.position, at)} for {value}' for at, value in stops)}."


def _dividend(words: Words) -> str:
    others = {"its": "the Conglomerate {its}", "own": "its own treasury {own}"}
    parts = ["you get {yours}", *(part for key, part in others.items() if words.get(key))]
    return words.fill(f"{{company}} pays out {{paid}}: {listed(parts)}.")


def _money_to_lay_out(words: Words) -> str:
    treasuries = zip(words.get("companies"), words.get("treasuries"), strict=True)
    sums = [f"{'the ' * (name == CONGLOMERATE)}{name} {cash}" for name, cash in treasuries]
    return f"Put the money on the table: {listed([words.fill('you have {cash}'), *sums])}."


SENTENCES: dict[str, Sentence] = {
    # Runs
    "best_run": _best_run("{company:whose} best run earns {total}, or {each} a share."),
    "best_so_far": _best_run(
        "{company:whose} best run so far earns {total}, or {each} a share. That is not yet proved the best."
    ),
    "run_is_proved": "No other set of routes earns more.",
    "still_searching": "We are still searching, and will show any better run here.",
    "search_gave_up": "The search has reached its limit, so a better run may exist.",
    "with_own_two_train": "Manufacturing's own 2-train runs too.",
    "route": "The {train:train} ({line:line}) earns {counted:sum} = {revenue}.",
    "local_route": (
        "The {train:train} ({line:line}) earns {revenue} on a local route, in one city with its hub."
    ),
    "route_stops": _route_stops,
    "no_route": "The {train:train} has no route.",
    "nothing_left_to_earn": "The company has no hub on a city that earns.",
    "express_stop": "Express gives its only train one more stop.",
    "overnight_passes": "Overnight takes it past {at:where}, for nothing.",
    "suburbs_add": "A suburb adds {suburb_bonus} to its city.",
    "ability_of": "{minor:whose} ability",
    "pullman_car": "its Pullman Car",
    "may_earn_otherwise": in_turn(
        "We do not know what {unknown:or} adds to this run, so change the total if it should.",
        given("rewards", "We also leave it to you that {rewards}."),
    ),
    "rock_formation_for_you": "the Rock Formation raises its price two steps before one payout",
    "canyon_for_you": "the Canyon gives it one permanent 2-train once a 4-train is out",
    "left_out_of_run": "Our total leaves that out: a Landmark is no stop in it, and earns nothing.",
    "ask_operating": "Which company runs?",
    "ask_first_train": "Tap a train that {company} has.",
    "ask_another_train": "Does {company} have another train?",
    # Payouts and shares
    "ask_payout": "What does {company:whose} run earn in all?",
    "last_earned": "Last time it earned {revenue}.",
    "ask_way_to_pay": "What does it do with the {revenue}?",
    "way_to_pay": lambda words: _WAYS_TO_PAY[words.get("way")],
    "dividend": _dividend,
    "withholds": "{company} keeps its {revenue}.",
    "earns_nothing": "{company} earns nothing.",
    "issues": "Move a share of {company} to the bank pool. It gets {cash}, and its price is {price}.",
    "redeems": "Move a share of {company} from the bank pool back to its treasury, for {cost}.",
    "subsidy": "The bank adds {cash} to {company:whose} treasury.",
    "merges": in_turn(
        "Merge {minors} into one Major, with their shares, trains and hubs.",
        given("price", "Its price is {price}."),
    ),
    "company_closes": (
        "{company} closes. Box its hubs and shares, move any trains to the bank pool, and return its "
        "treasury to the bank."
    ),
    # Track and hubs
    "pays_for_track": in_turn(
        given("fee", "{company} pays {fee} for the extra tile."),
        given("cost", "{company} pays {cost} for the mountain."),
        given("gain", "{company} gains {gain} on the mountain."),
    ),
    "pays_for_hub": given(
        "cost", "{company} pays {cost} for the hub.", "{company} places that hub for nothing."
    ),
    # Trains
    "buys_from_stack": "Give {company} the top train as {train:a_train}, for {cost}.",
    "buys_from_pool": "Give {company} the {train:train} from the bank pool, for {cost}.",
    "buys_from_company": "Move {seller:whose} {train:train} to {company}, for {cost}.",
    "trades_in": (
        "Give {company} an ∞-train, for {cost} and its {train:train}, which goes to the bank pool unless "
        "it rusts."
    ),
    "ask_train_price": "What does {company} pay {seller} for the {train:train}?",
    "rusts": by_number(
        "trains", "{company:whose} {train:train} rusts.", "{company:whose} {train:train}s rust."
    ),
    "last_run": by_number(
        "trains",
        "{company:whose} {train:train} runs once more before it rusts.",
        "{company:whose} {train:train}s run once more before they rust.",
    ),
    "retires": "{company:whose} {held:train} had a last run, and can go back in the box.",
    "ask_last_run": "Has {company} run its {held:train} for the last time, since the rusting?",
    "limit_is": "{company} may hold {limit:train/trains}.",
    "discards": by_number(
        "trains",
        "Put {company:whose} {train:train} in the bank pool.",
        "Put {trains} of {company:whose} {train:train}s in the bank pool.",
    ),
    "must_discard": "{company} is over its limit, and must give up {trains} of its {held:train}.",
    "ask_share_to_sell": "You are {short} short for the train. Which share do you sell?",
    "share_at": "{company}, for {price}",
    "you_sell_share": "Sell one {company} share to the bank pool, for {cash}.",
    "sold_price_down": "Move the {company} marker down to {price}.",
    "sold_from": "A company that is sold drops one step, however many shares go.",
    "forced_purchase": (
        "Give {company} the {train:train}, for {cost}: its whole treasury, and {yours} of yours."
    ),
    "must_own_train": "A company must end its turn with a train, and this is the cheapest.",
    "bankrupt": "You are bankrupt, and the game ends.",
    "cannot_raise": "{company:whose} {train:train} needs {needed} from you, and you can raise only {means}.",
    "it_wins_by_bankruptcy": "The Conglomerate wins, as you are bankrupt.",
    "ask_buyer": "Which company bought the {train:train}?",
    "ask_bought_as": "As which train was it bought?",
    "ask_traded_in": "Which train was traded in for it?",
    # The ledger
    "ask_who_keeps_money": (
        "Shall we keep the money and your trains, so that the chips can stay in the box? We will "
        "remember, and the menu can change it."
    ),
    "page_keeps_money": "Yes, keep the money",
    "i_keep_money": "No, I use the chips",
    "money_stays_in_box": (
        "Leave the money in the box. We keep every sum, so when a step names one, there is nothing to move."
    ),
    "lay_out_money": _money_to_lay_out,
    "ask_company_treasury": "How much is in {company:whose} treasury?",
    "ask_pool_train": "Tap a train that is in the bank pool.",
    "ask_another_pool_train": "Is another train in the bank pool?",
    "ask_pullman_payer": "Your bid of {bid} wins the Pullman Car. By the card, who pays it?",
    "ask_pullman_owner": "Which company gets it?",
    "own_cash": "I do, from my cash",
    "nobody": "Nobody",
}
