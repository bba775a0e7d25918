"""Your own companies' money, shares, track and trains, a rule at a time."""

import pytest

from emptychair.core.errors import IllegalError
from emptychair.games.lost_atlas.box.hexes import parse_hex
from emptychair.games.lost_atlas.box.numbers import INFINITE
from emptychair.games.lost_atlas.state.money import Party, operating_order
from tests.lost_atlas.short_games import company, game, major

BOT = "Conglomerate"


def line(*hexes, **others):
    """A map whose hexes run south from C1, and any others by name."""
    return {f"C{2 * row + 1}": it for row, it in enumerate(hexes)} | others


def city(*hubs, tile="yellow N S", **keys):
    return {"is": "city", "tile": tile, "hubs": list(hubs), **keys}


def home(minor, owner=None, **keys):
    return city(owner or minor, home=minor, **keys)


def in_green(*companies, **keys):
    return game(*companies, **{"train_stack": [3, 4, 5, 6, 7], "best_train": 3, **keys})


def after_its_run(*companies, **keys):
    return game(*companies, play={"turn": {"company": companies[0]["name"], "part": "trains"}}, **keys)


def hexes(offers):
    return {it[0] for it in offers}


# The price track


def test_a_small_payout_puts_the_marker_under_the_others_on_its_price():
    it = game(company("Express", trains=[2]), company("Overnight", trains=[2])).play("pay_out", "pay", 50)
    assert operating_order(it.position) == ["Overnight", "Express", BOT]
    assert it["Express"].price == 100


def test_a_company_finishes_its_turn_wherever_its_price_goes_and_has_only_one():
    it = game(company("Express", trains=[2]), company("Overnight", trains=[2])).play("move_share", "issue")
    assert (it["Express"].price, it.to_act) == (90, "Express")
    it.play("pay_out", "pay", 200).play("end_turn")
    assert (it["Express"].price, it.to_act) == (110, "Overnight")


def test_a_company_at_0_closes():
    poor = company("Express", price=10, treasury=70, trains=[2], conglomerate_shares=1)
    it = game(poor, map=line("blank", home("Express"), "blank"), play={"operated": [BOT]})
    closed = it.play("pay_out", "withhold", 20)["Express"]
    assert (closed.price, closed.treasury, closed.your_shares, closed.conglomerate_shares) == (0, 0, 0, 0)
    assert (it.position.pool_trains, it.position.map.hubs_of("Express"), it.cash) == ((2,), [], 0)
    assert it.to_act is Party.YOU


# The Stock Round


@pytest.mark.parametrize(
    ("top", "bid", "price"), [(2, 120, 60), (2, 155, 70), (2, 400, 90), (4, 400, 110), (6, 400, 135)]
)
def test_a_bid_goes_to_the_treasury_and_half_of_it_is_the_price(top, bid, price):
    it = game(round="SR", top=top, cash=450, bot={"treasury": 0}).play(
        "launch", "Express", False, answers=[bid]
    )
    assert (it.cash, it["Express"].treasury, it["Express"].price) == (450 - bid, bid, price)
    assert (it["Express"].your_shares, it["Express"].treasury_shares) == (2, 3)


def test_only_the_open_end_of_each_column_can_be_launched():
    minors = ["Express", "Overnight", "Suburban"]
    homes = line(*({"home": it} for it in minors))
    it = game(round="SR", cash=120, map=homes, columns=[minors[:2], minors[2:]])
    assert hexes(it.offers("launch")) == {"Express", "Suburban"}
    assert game(round="SR", cash=115, map=homes).offers("launch") == set()


def test_adaptive_opens_in_any_empty_unreserved_slot_of_a_basic_city():
    cities = line(home("Express", tile="green N NE S SW"), {"home": "Overnight"}, "city", "capital")
    it = in_green(company("Express", trains=[3]), round="SR", cash=120, map=cities, adaptive=True)
    it.play("launch", "Adaptive", False, answers=[120, "C1"])
    assert it.position.map[parse_hex("C1")].hubs == ("Express", "Adaptive")
    assert it.position.map[parse_hex("C1")].home == "Express"


@pytest.mark.parametrize(("from_pool", "treasury"), [(False, 100), (True, 0)])
def test_a_share_pays_the_treasury_only_if_it_comes_from_there(from_pool, treasury):
    it = game(company("Express", pool_shares=1), round="SR", cash=150).play("trade", "Express", 1, from_pool)
    assert (it.cash, it["Express"].treasury, it["Express"].your_shares) == (50, treasury, 3)


def test_a_stock_turn_may_sell_in_two_companies_and_then_buy():
    owned = major(your_shares=6, price=80), company("Spacious", your_shares=3, price=90), company("Bridging")
    it = game(*owned, round="SR").play("trade", "Major", -2, True).play("trade", "Spacious", -1, True)
    assert (it.cash, it["Major"].price, it["Spacious"].price) == (2 * 80 + 90, 70, 80)
    assert it[BOT].treasury == 450
    assert it.offers("launch") == it.offers("trade", "Major", 1) == set()
    it.play("trade", "Bridging", 1, False)
    assert (it.cash, it[BOT].treasury) == (150, 450 - 70 - 80)
    assert it.offers("launch")


def test_ending_a_turn_of_sales_is_no_pass():
    it = game(major(your_shares=6), round="SR", bot={"treasury": 0}).play("trade", "Major", -1, True)
    assert it.play("go_on", "SR").position.round == "SR"
    assert it.play("go_on", "SR").position.round == "OR1"


@pytest.mark.parametrize(
    ("owned", "most"),
    [
        (company("Major", major=True, your_shares=6), 4),
        (major(your_shares=6, conglomerate_shares=3), 3),
        (major(your_shares=6, pool_shares=4), 1),
        (company("Express", your_shares=3), 1),
        (company("Express", your_shares=3, operated=False), 0),
    ],
)
def test_you_sell_only_what_leaves_you_president_and_fits_in_the_pool(owned, most):
    assert game(owned, round="SR").offers("trade") == {
        (owned["name"], -it, True) for it in range(1, most + 1)
    }


@pytest.mark.parametrize(("event", "may_buy"), [("", set()), ("Tycoons Rejoice", {"Express"})])
def test_only_a_president_holds_over_60_per_cent_and_only_when_tycoons_rejoice(event, may_buy):
    bot, you = {"shares": 3, "under_charter": 0}, {"cash": 500, "conglomerate_shares": 6}
    it = game(company("Express", your_shares=3), round="SR", event=event, bot=bot, you=you)
    assert {name for name, shares, _ in it.offers("trade") if shares > 0} == may_buy


def test_a_company_wholly_in_players_hands_rises_as_the_round_ends():
    it = game(company("Express", price=80, your_shares=3, conglomerate_shares=2), round="SR")
    assert it.play("go_on", "SR")["Express"].price == 90


def test_corporate_subsidies_add_half_the_bid():
    it = game(round="SR", cash=450, event="Corporate Subsidies", bot={"treasury": 0})
    assert it.play("launch", "Express", False, answers=[160])["Express"].treasury == 160 + 80


# The leadoff train, issuing and redeeming


def test_a_new_minor_may_buy_one_leadoff_train_which_runs_at_once():
    new = company("Express", treasury=250, operated=False)
    it = game(new, map=line(city(), home("Express"), "blank")).play("purchase", 2, "stack")
    assert (it["Express"].treasury, it.offers("purchase")) == (150, set())
    assert it.offers("pay_out") == {("pay", 20 + 20), ("withhold", 40)}


def test_there_is_no_leadoff_train_later_or_for_a_major():
    assert game(company("Express", treasury=250)).offers("purchase") == set()
    assert game(company("Express", treasury=250, operated=False, direct=True)).offers("purchase") == set()
    assert game(company("Express", operated=False)).play("move_share", "issue").offers("purchase") == set()


@pytest.mark.parametrize(("event", "price"), [("", 90), ("Stock Bonanza", 100)])
def test_an_issue_brings_the_price_and_then_drops_it(event, price):
    it = game(company("Express"), event=event).play("move_share", "issue")
    assert (it["Express"].treasury, it["Express"].price, it["Express"].pool_shares) == (100, price, 1)
    assert it.offers("move_share") == set()


def test_a_full_pool_allows_only_redeeming_which_does_not_move_the_price():
    assert game(company("Express", treasury=99, pool_shares=2)).offers("move_share") == set()
    it = game(company("Express", treasury=130, pool_shares=2)).play("move_share", "redeem")
    assert (it["Express"].treasury, it["Express"].price, it["Express"].pool_shares) == (30, 100, 1)


# Track, hubs and suburbs


def test_a_company_lays_two_yellow_tiles_where_it_can_trace():
    it = in_green(company("Express"), map=line("blank", home("Express"), *["blank"] * 4))
    assert hexes(it.offers("lay_tile")) == {"C5"}
    it.play("lay_tile", "C5", "yellow N-S").play("lay_tile", "C7", "yellow N-S")
    assert it.offers("lay_tile") == it.offers("move_share") == set()


def round_a_home(minor):
    return line("blank", home(minor), *["blank"] * 4, B2="blank", B4="blank", D2="blank", D4="blank")


def test_an_upgrade_waits_for_its_phase_and_is_the_whole_of_a_turns_track():
    assert game(company("Express"), map=round_a_home("Express")).offers("lay_tile", "C3") == set()
    it = in_green(company("Express"), map=round_a_home("Express"))
    assert it.play("lay_tile", "C3", "green N NE S SW").offers("lay_tile") == set()
    it = in_green(company("Express"), map=round_a_home("Express"))
    assert it.play("lay_tile", "C5", "yellow N-S").offers("lay_tile", "C3") == set()


def test_agricultural_lays_one_yellow_tile_after_an_upgrade():
    it = in_green(company("Agricultural"), map=round_a_home("Agricultural"))
    it.play("lay_tile", "C3", "green N NE S SW").play("lay_tile", "C5", "yellow N-S")
    assert it.offers("lay_tile") == set()


@pytest.mark.parametrize(("minor", "left"), [("Express", 0), ("Tunneling", 60)])
def test_a_mountain_costs_40_and_then_brings_tunneling_60(minor, left):
    hills = line("blank", city(minor), "mountain", "blank")
    assert game(company(minor, treasury=39), map=hills).offers("lay_tile") == set()
    assert (
        game(company(minor, treasury=40), map=hills).play("lay_tile", "C5", "yellow N-S")[minor].treasury
        == left
    )
    assert game(company(minor, treasury=40)).play("pay_for_tile", True)[minor].treasury == left


def test_only_bridging_points_into_water_and_builds_there():
    def by_a_lake(minor):
        return game(company(minor), map=line("blank", city(minor), "blank", "water", "blank"))

    assert by_a_lake("Express").offers("lay_tile") == set()
    assert by_a_lake("Bridging").play("lay_tile", "C5", "yellow N-S").offers("lay_tile") == {
        ("C7", "bridge N-S")
    }


def test_rural_expansion_sells_more_tiles_at_20():
    plain = line("blank", home("Express"), *["blank"] * 6)
    it = game(company("Express", treasury=30), map=plain, event="Rural Expansion")
    for at in ("C5", "C7", "C9"):
        it.play("lay_tile", at, "yellow N-S")
    assert (it["Express"].treasury, it.offers("lay_tile")) == (10, set())


@pytest.mark.parametrize(("minor", "reached"), [("Express", set()), ("Overnight", {"C7"})])
def test_only_overnight_builds_beyond_a_full_city(minor, reached):
    blocked = line("blank", home(minor), city(BOT), "blank", "blank")
    assert hexes(game(company(minor), map=blocked).offers("lay_tile")) == reached


def test_a_major_places_one_hub_a_turn_for_60_in_an_open_slot_that_it_can_trace_to():
    reserved = city(home="Suburban")
    cities = line("blank", home("Express", "Major"), reserved, city(), city(), city(BOT), city(), "blank")
    it = in_green(major("Express", "Spacious", treasury=120), map=cities)
    assert hexes(it.offers("place_hub")) == {"C7", "C9"}
    it.play("place_hub", "C7", 0, "Major")
    assert (it["Major"].treasury, it["Major"].hubs_left, it.offers("place_hub")) == (60, (60,), set())


def test_of_the_minors_only_expansive_has_a_spare_hub_at_40():
    assert (
        game(company("Express", treasury=99), map=line(home("Express"), city())).offers("place_hub") == set()
    )
    it = game(company("Expansive", treasury=99), map=line(home("Expansive"), city()))
    assert it.play("place_hub", "C3", 0, "Expansive")["Expansive"].treasury == 59


def test_two_suburbs_each_add_10_for_every_train_that_stops_there():
    cities = line(home("Suburban"), city(), city(), {"is": "capital", "tile": "yellow N S"}, city())
    it = in_green(company("Suburban", trains=[3]), map=cities)
    assert hexes(it.offers("place_suburb")) == {"C3", "C5", "C9"}
    assert it.play("place_suburb", "C3").offers("pay_out", "pay") == {(20 + 30 + 20,)}
    # Its turn waits for the second, which may come even after the run.
    it.play("pay_out", "pay", 70).play("place_suburb", "C9")
    assert (it.offers("place_suburb"), it.to_act) == (set(), BOT)


# Paying out


def test_a_payout_goes_to_each_share_but_those_in_the_pool():
    it = game(company("Express", trains=[2], conglomerate_shares=1, pool_shares=1)).play(
        "pay_out", "pay", 150
    )
    assert (it.cash, it[BOT].treasury, it["Express"].treasury) == (60, 450 + 30, 30)
    it = game(major(trains=[2], conglomerate_shares=1, pool_shares=2)).play("pay_out", "pay", 150)
    assert (it.cash, it[BOT].treasury, it["Major"].treasury) == (60, 450 + 15, 45)


@pytest.mark.parametrize(
    ("event", "way", "revenue", "price", "cash"),
    [
        ("", "withhold", 300, 90, 0),
        ("", "withhold", 0, 90, 0),
        ("", "pay", 90, 100, 36),
        ("", "pay", 100, 110, 40),
        ("", "pay", 300, 120, 120),
        ("Record Gains", "pay", 300, 135, 120),
        ("Unions Win!", "half", 190, 100, 36),
        ("Unions Win!", "half", 210, 110, 40),
    ],
)
def test_what_the_shareholders_get_moves_the_price(event, way, revenue, price, cash):
    it = game(company("Express", trains=[2]), event=event).play("pay_out", way, revenue)
    assert (it["Express"].price, it.cash, it["Express"].treasury) == (price, cash, revenue - cash)


def test_half_pay_needs_its_event():
    with pytest.raises(IllegalError):
        game(company("Express", trains=[2])).play("pay_out", "half", 100)


def test_with_no_map_the_revenue_is_typed_and_the_last_is_offered_first():
    it = game(company("Express", trains=[2], revenue=170))
    assert it.offers("pay_out") == set()
    assert it.question("pay_dividend", "Express").options[0].id == "170"
    it.play("pay_dividend", "Express", answers=[230, "pay"])
    assert (it.cash, it["Express"].revenue) == (92, 230)


# Buying trains


def test_trains_come_from_the_top_of_the_stack_or_the_pool_at_face_value():
    it = after_its_run(major(treasury=550), train_stack=[4, 5], best_train=4, pool_trains=[3])
    assert it.offers("purchase") == {(4, "stack"), (3, "pool")}
    it.play("purchase", 3, "pool").play("purchase", 4, "stack")
    assert (it["Major"].treasury, it["Major"].trains, it.position.pool_trains) == (50, (3, 4), ())
    assert it.to_act == BOT


def test_a_train_goes_between_your_companies_at_any_price_from_1():
    it = after_its_run(company("Express", treasury=70), company("Overnight", price=90, trains=[2]))
    assert it.question("buy_from", 2, "Overnight").span == range(1, 71)
    it.play("buy_from", 2, "Overnight", answers=[1])
    assert [(one.treasury, one.trains) for one in it.position.company] == [(69, (2,)), (1, ())]


@pytest.mark.parametrize(
    ("owner", "top", "limit"),
    [
        (company("Express"), 3, 2),
        (company("Spacious"), 3, 3),
        (major(), 3, 4),
        (company("Express"), 4, 2),
        (major(), 4, 3),
        (company("Express"), 5, 1),
        (company("Spacious"), 5, 2),
        (major(), 5, 2),
        (major("Express", "Spacious"), 5, 3),
    ],
)
def test_a_company_buys_up_to_its_limit(owner, top, limit):
    it = after_its_run(owner | {"treasury": 5000}, train_stack=[top] * 6, best_train=top)
    while it.offers("purchase"):
        it.play("purchase", top, "stack")
    assert it[owner["name"]].trains == (top,) * limit


@pytest.mark.parametrize(("first", "old"), [(4, 2), (6, 3), (7, 4)])
def test_your_own_purchase_rusts_trains_at_once_wherever_they_are(first, old):
    owners = major(treasury=750, trains=[old]), company("Bridging", price=90, trains=[old])
    it = after_its_run(*owners, top=first, pool_trains=[old]).play("purchase", first, "stack")
    assert (it["Major"].trains, it["Bridging"].trains, it.position.pool_trains) == ((first,), (), ())


def test_resourcefuls_rusted_trains_run_once_more_and_cannot_be_sold():
    owners = major(treasury=400), company("Resourceful", price=90, treasury=600, trains=[2, 2])
    # The Major has 100 left, and yet its turn ends, with no train that it could buy.
    it = after_its_run(*owners, top=4).play("purchase", 4, "stack")
    assert it["Resourceful"].trains == (2, 2)
    assert it.to_act == "Resourceful"
    it.play("pay_out", "pay", 80)
    assert (it["Resourceful"].trains, it.offers("end_turn")) == ((), set())


def test_resourceful_may_fill_its_limit_beside_a_rusted_train():
    it = after_its_run(company("Resourceful", treasury=600, trains=[2]), top=4)
    assert it.play("purchase", 4, "stack").play("purchase", 4, "stack")["Resourceful"].trains == (2, 4, 4)


def test_a_major_with_two_3s_may_buy_the_first_5_and_then_gives_one_up():
    it = after_its_run(major(treasury=450, trains=[3, 3]), top=5).play("purchase", 5, "stack")
    assert it.offers("discard") == {("Major", 3), ("Major", 5)}
    assert it.offers("end_turn") == set()
    it.play("discard", "Major", 3)
    assert (it["Major"].trains, it.position.pool_trains, it.to_act) == ((3, 5), (3,), BOT)


def test_a_discard_with_no_choice_in_it_costs_no_move():
    owners = major(treasury=450), company("Spacious", price=90, trains=[3, 3, 3])
    it = after_its_run(*owners, top=5).play("purchase", 5, "stack")
    assert (it["Spacious"].trains, it.position.pool_trains, it.offers("discard")) == ((3, 3), (3,), set())


def test_the_last_card_is_a_7_or_an_infinite_train():
    it = after_its_run(major(treasury=1750), top=7)
    assert it.offers("purchase") == {(7, "stack"), (INFINITE, "stack")}
    it.play("purchase", INFINITE, "stack")
    assert (it["Major"].treasury, it.position.phase) == (750, "grey")
    assert it.play("purchase", 7, "stack")["Major"].treasury == 0


@pytest.mark.parametrize(("old", "pool"), [(5, (5,)), (4, ())])
def test_an_infinite_train_costs_800_and_a_train(old, pool):
    assert after_its_run(company("Express", treasury=799, trains=[old]), top=7).offers("trade_in") == set()
    it = after_its_run(company("Express", treasury=800, trains=[old]), top=7).play("trade_in", old)
    assert (it["Express"].treasury, it["Express"].trains, it.position.pool_trains) == (0, (INFINITE,), pool)


# Forced purchases


def test_a_company_that_can_pay_must_buy_a_train_itself():
    it = after_its_run(company("Express", treasury=100), cash=500)
    assert (it.offers("end_turn"), it.offers("force_purchase")) == (set(), set())


def test_a_forced_purchase_takes_the_cheapest_with_the_whole_treasury_and_then_your_cash():
    it = after_its_run(company("Express", treasury=120), top=5, pool_trains=[3, 4], cash=500)
    assert it.offers("force_purchase") == {(3, "pool")}
    it.play("force_purchase", 3, "pool")
    assert (it["Express"].treasury, it["Express"].trains, it.cash) == (0, (3,), 500 - 80)


def test_a_forced_purchase_sells_shares_one_at_a_time_and_each_company_drops_once():
    owners = company("Bridging", treasury=20, your_shares=3), major(price=80, your_shares=6, trains=[3])
    it = after_its_run(*owners, top=4, cash=30)
    it.play("force_purchase", 4, "stack", answers=["Major", "Major", "Bridging"])
    assert it.cash == 30 + 80 + 80 + 100 - (300 - 20)
    assert [(one.price, one.your_shares) for one in it.position.company] == [(90, 2), (70, 4)]


def test_a_forced_purchase_may_sell_your_conglomerate_shares():
    it = after_its_run(
        company("Express", treasury=30), bot={"price": 70}, you={"cash": 0, "conglomerate_shares": 1}
    )
    assert it.play("force_purchase", 2, "stack").said[:2] == [
        "Sell one Conglomerate share to the bank pool, for 70.",
        "Move the Conglomerate marker down to 60.",
    ]
    assert (it.cash, it[BOT].your_shares, it[BOT].treasury) == (0, 0, 450)


@pytest.mark.parametrize(("cash", "is_bankrupt"), [(99, True), (100, False)])
def test_you_are_bankrupt_if_all_that_you_may_sell_is_not_enough(cash, is_bankrupt):
    it = after_its_run(company("Express", your_shares=3), top=3, cash=cash, bot={"treasury": 0})
    it.play("force_purchase", 3, "stack")
    assert (it.position.you.bankrupt, it.to_act) == (is_bankrupt, None if is_bankrupt else BOT)
    assert not is_bankrupt or it.play("count_fortunes").report["winner"] == "conglomerate"


# Mergers


def test_a_merger_pools_everything_at_the_average_price_rounded_down():
    one = company("Spacious", price=135, treasury=40, trains=[3, 3, 4], your_shares=3, conglomerate_shares=1)
    other = company("Expansive", price=80, treasury=25, trains=[4, 4], pool_shares=2)
    it = game(one, other, round="MR", train_stack=[5], best_train=4).play("merge", "Spacious", "Expansive")
    merged = it[name := "Spacious + Expansive"]
    assert (merged.price, merged.treasury, merged.hubs_left) == (100, 65, (40, 60, 60))
    assert (merged.your_shares, merged.conglomerate_shares, merged.pool_shares) == (5, 1, 2)
    assert it.offers("its_turn") == set()
    assert it.play("discard", name, 3)[name].trains == (3, 4, 4, 4)


@pytest.mark.parametrize(
    ("minor", "between", "may_merge"),
    [("Express", city(), True), ("Express", city(BOT), False), ("Overnight", city(BOT), True)],
)
def test_two_minors_merge_only_if_one_can_trace_to_the_other(minor, between, may_merge):
    cities = line(home(minor), between, home("Suburban"))
    assert (
        bool(in_green(company(minor), company("Suburban"), round="MR", map=cities).offers("merge"))
        == may_merge
    )


def test_of_two_hubs_on_one_tile_one_comes_back_and_is_free():
    cities = line(home("Expansive"), city("Express", "Expansive", home="Express", tile="green N NE S SW"))
    it = in_green(company("Express"), company("Expansive"), round="MR", map=cities)
    merged = it.play("merge", "Express", "Expansive")["Express + Expansive"]
    assert (merged.hubs_left, it.position.map[parse_hex("C3")].hubs) == ((0, 60, 60), (merged.name,))


# The Conglomerate's turn, and events


def test_its_turn_names_your_trains_that_rust():
    owners = company("Express", trains=[2, 2]), company("Resourceful", trains=[2])
    it = game(*owners, top=4, bot={"train": 3}, play={"operated": ["Express", "Resourceful"]}).play(
        "its_turn"
    )
    assert {"Express's 2-trains rust.", "Resourceful's 2-train runs once more before it rusts."} <= {*it.said}


def test_its_turn_names_your_trains_that_go_over_the_limit():
    owners = company("Express", trains=[3, 3]), company("Bridging", trains=[3, 4])
    it = game(*owners, top=5, bot={"train": 4}, play={"operated": ["Express", "Bridging"]}).play("its_turn")
    assert "Put Express's 3-train in the bank pool." in it.said
    assert "Bridging is over its limit, and must give up 1 of its 3-train and 4-train." in it.said
    assert it.play("its_earnings").offers("discard") == {("Bridging", 3), ("Bridging", 4)}


@pytest.mark.parametrize(
    ("event", "ending", "following"), [("Overtime", "OR2", "OR3"), ("Merger Mania", "OR1", "extra MR")]
)
def test_an_event_may_add_a_round_for_your_companies_too(event, ending, following):
    done = {"operated": ["Express", "Bridging", BOT]}
    it = in_green(company("Express"), company("Bridging"), round=ending, event=event, play=done)
    assert it.play("go_on", ending).position.round == following
    assert it.offers("move_share") if following == "OR3" else it.offers("merge")


def test_your_winning_bid_for_the_pullman_car_is_charged():
    it = game(company("Express", treasury=90), round="SR", landmarks=True, play={"stage": "event"})
    it.play("reveal_event", "Train Auction Today", answers=[45, "Express"])
    assert (it["Express"].treasury, it["Express"].pullman, it[BOT].treasury) == (45, True, 450)


# With the chips on the table


def on_the_table(name, **keys):
    return {"name": name, "price": 100, **keys}


def test_switching_the_ledger_on_asks_once_for_what_is_missing():
    it = game(on_the_table("Express"), round="SR", cash=None)
    it.play("use_ledger", True, answers=[210, 75, 2, "done"])
    assert (it.cash, it["Express"].treasury, it["Express"].trains) == (210, 75, (2,))
    assert it.offers("catch_up") == set()
    assert it.play("use_ledger", True).asked == []


def test_switching_on_in_mid_round_asks_who_has_operated():
    owners = on_the_table("Express", trains=[2]), on_the_table("Bridging", price=90, trains=[2])
    it = game(*owners, cash=None).play("use_ledger", True, answers=["yes", "no", 210, 110, 75, 30])
    assert (it["Express"].price, it["Bridging"].treasury, it.to_act) == (110, 30, "Bridging")


def test_a_rusted_train_is_no_answer_unless_it_may_be_resourcefuls():
    def offered(minor):
        it = game(on_the_table(minor, treasury=0), top=5)
        return [option.id for option in it.question("catch_up").options]

    assert (offered("Express"), offered("Resourceful")) == (["3", "4", "done"], ["2", "3", "4", "done"])


def test_switching_the_ledger_off_says_what_to_put_on_the_table():
    it = game(company("Express", treasury=75, trains=[2]), cash=210).play("use_ledger", False)
    assert it.said == ["Put the money on the table: you have 210, the Conglomerate 450 and Express 75."]
    assert (it.cash, it["Express"].treasury, it.asked) == (None, None, [])


def test_with_chips_and_a_map_you_say_who_bought_each_train():
    owners = on_the_table("Express", trains=[2]), on_the_table("Suburban", trains=[])
    it = game(*owners, top=4, cash=None, map=line(home("Express"), home("Suburban")))
    it.play("buy_train", 4, answers=["Suburban"])
    assert (it["Express"].trains, it["Suburban"].trains) == ((), (4,))
    assert it.position.train_stack[:3] == (4, 4, 5)


@pytest.mark.parametrize(("has_run", "trains"), [("yes", (3,)), ("no", (2, 3))])
def test_with_chips_resourcefuls_rusted_train_retires_as_the_round_of_its_last_run_closes(has_run, trains):
    owner = on_the_table("Resourceful", trains=[2, 3])
    it = game(owner, top=5, cash=None, map=line(home("Resourceful")), play={"operated": [BOT]})
    assert it.play("go_on", "OR2", answers=[has_run])["Resourceful"].trains == trains
