"""The Play page, through the bridge."""

import json
import random
import re

import pytest

import emptychair
from emptychair.core.formats import write_toml
from emptychair.games.lost_atlas.box.hexes import hex_name, parse_hex
from emptychair.games.lost_atlas.game.moves import MOVES, legal_moves
from tests.lost_atlas.on_phone import answer_all, dealt, launch, mapless, play_to_the_end, position
from tests.phone import Phone, call


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_reaches_a_winner_and_every_shared_turn_replays(seed):
    rng = random.Random(seed)
    switches = {"ledger": seed % 2 == 1, "real_cards": seed % 3 == 1, "landmarks": seed % 4 == 2}
    phone = mapless(seed % 7) if seed >= 9 else dealt(seed, **switches)
    play_to_the_end(phone, rng)
    entries = [json.loads(text) for text in phone.entries]
    its_rounds = sum(entry.get("move") == ["its_turn"] and "Operating" in entry["label"] for entry in entries)
    assert its_rounds >= 8 or position(phone).you.bankrupt
    for entry in entries:
        # Passing also opens the next round, whose share issue is no part of the shared stock turn.
        if "example" in entry and entry["move"][0] != "go_on":
            (outcome,) = emptychair.read(write_toml(entry["example"])).outcomes()
            assert outcome["treasury"] == entry["position"].get("conglomerate", {}).get("treasury", 450)


@pytest.mark.parametrize("seed", range(4))
def test_thinking_ahead_changes_no_screen_and_no_save(seed):
    played = mapless() if seed == 3 else dealt(seed, ledger=seed == 1, real_cards=seed == 2)
    play_to_the_end(played, random.Random(seed))

    def replies(thinking):
        phone = Phone("lost-atlas", played.seed)
        for tap in played.sent:
            if thinking:
                assert call(op="idle") == {}
            phone.send(*tap)
            yield phone.reply

    assert list(replies(thinking=True)) == list(replies(thinking=False))


def test_a_move_that_was_thought_out_ahead_is_not_worked_out_again(monkeypatch):
    runs = []
    for name in ("deal_map", "reveal_minor", "its_turn"):
        rule = MOVES[name]
        monkeypatch.setitem(
            MOVES, name, rule._replace(play=lambda *it, play=rule.play: runs.append(play) or play(*it))
        )
    phone = Phone("lost-atlas")
    for tap in (("deal_map", False), ("reveal_minor",), ("go_on", "SR"), ("its_turn",)):
        call(op="idle")
        thought = len(runs)
        phone.tap("move", *tap)
        assert len(runs) == thought > 0
        answer_all(phone)


def test_with_no_map_a_home_with_printed_track_can_be_named_and_gets_no_suburb():
    phone = Phone("lost-atlas")
    phone.tap("move", "no_map")
    phone.answer("others", "Suburban", "Express")
    for _ in range(2):
        phone.tap(*next(it for it in phone.offered("set") if it[2] == {"value": 20}))
    phone.tap("open", "city", 2)
    phone.tap("set", ["conglomerate", "cities", 2], {"value": 20, "home": "Spacious"})
    phone.tap("move", "joined", 0)
    answer_all(phone)
    now = position(phone).conglomerate
    assert [it.home for it in now.cities if it.suburb] == [""]
    assert now.price == 4 * 20 + 10


def test_four_taps_reach_its_first_turn_without_a_map_once_we_know_who_keeps_deck_and_money():
    first = mapless()
    assert first.taps == 5
    phone = Phone("lost-atlas", 8, first.shelf)
    phone.tap("move", "no_map")
    phone.tap(*phone.offered("answer")[0])
    phone.tap("move", "joined", 0)
    phone.tap("move", "go_on", "SR")
    assert phone.taps == 4
    assert "It passes" in phone.page.text


def test_it_buys_a_share_of_your_launch_at_once():
    phone = dealt(ledger=True)
    treasury = position(phone).conglomerate.treasury
    name = launch(phone, 160)
    now = position(phone)
    # Half the bid is the price.
    assert (now.company[0].name, now.company[0].price, now.company[0].conglomerate_shares) == (name, 80, 1)
    assert (now.you.cash, now.conglomerate.treasury) == (450 - 160, treasury - 80)


def test_the_ledger_pays_both_shareholders_and_moves_the_price():
    phone = dealt(ledger=True)
    name = launch(phone, 120)
    phone.tap("move", "go_on", "SR")
    if phone.offered("move", "its_turn"):
        phone.tap("move", "its_turn")
        answer_all(phone)
    before = position(phone)
    phone.tap("move", "pay_dividend", name)
    phone.answer(100, "pay")
    after = position(phone)
    assert after.you.cash - before.you.cash == 40
    assert after.conglomerate.treasury - before.conglomerate.treasury == 20
    assert after.company[0].price == 70


def test_the_share_issue_comes_before_anyone_operates():
    phone = dealt(ledger=True)
    phone.send("set", ["conglomerate", "price"], 90)
    name = launch(phone, 180)
    treasury = position(phone).conglomerate.treasury
    phone.tap("move", "go_on", "SR")
    # It drops to 80, so your company at 90 goes first.
    assert (position(phone).conglomerate.price, position(phone).conglomerate.treasury) == (80, treasury + 90)
    assert phone.offered("move", "pay_dividend") == [["move", "pay_dividend", name]]
    phone.tap("move", "pay_dividend", name)
    phone.answer(0)
    phone.tap("move", "purchase", 2, "stack")
    phone.tap("move", "end_turn")
    phone.tap("move", "its_turn")
    answer_all(phone)
    assert position(phone).under_charter == 2


def test_its_turn_stays_on_the_screen_while_you_enter_yours():
    phone = dealt()
    launch(phone)
    phone.tap("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    answer_all(phone)
    phone.tap("move", "buy_train", 2)
    assert position(phone).company[0].trains == (2,)
    assert "Give it a 2-train, for 100" in phone.page.text


def test_one_tie_can_be_left_to_us():
    phone = next(it for it in map(_at_first_tie, range(40)) if it.asked.startswith("tie"))
    phone.answer("choose for me")
    answer_all(phone)
    assert "We chose for you" in phone.page.text
    assert not position(phone).settings.choose_for_me


def _at_first_tie(seed):
    phone = Phone("lost-atlas", seed)
    phone.tap("move", "deal_map", False)
    phone.tap("move", "reveal_minor")
    phone.tap(*phone.offered("answer")[0])
    return phone


def test_its_shares_cannot_be_sold_in_the_first_stock_round_or_bought_past_the_pool():
    phone = dealt()
    phone.tap("open", "trade")
    phone.tap("move", "trade", "Conglomerate", 1, True)
    phone.tap("open", "trade")
    assert not phone.offered("move", "trade")


def test_the_view_turns_clockwise_through_all_four_seats():
    phone = Phone("lost-atlas")
    phone.tap("move", "own_map", "blank")
    phone.tap("move", "paint_hex", "M25", "blank")
    phone.tap("move", "paint_hex", "M23", "blank")

    def way_north():
        drawn = re.findall(
            r'<g transform="translate\((\S+) (\S+)\)" data-tap="[^"]*(M2[35])', phone.page.html
        )
        places = {name: complex(int(x), int(y)) for x, y, name in drawn}
        return (places["M23"] - places["M25"]) / abs(places["M23"] - places["M25"])

    # On a screen, y grows downward: up, right, down, left and up again.
    for view, way in ((90, 1), (180, 1j), (270, -1), (0, -1j)):
        phone.tap("open", "menu")
        phone.tap("set", ["view"], view)
        assert way_north() == way


def test_your_tile_takes_two_taps():
    phone = dealt()
    name = launch(phone)
    phone.tap("move", "go_on", "SR")
    home = hex_name(position(phone).map.homes(name)[0])
    phone.tap("open", "your hex", home)
    tap = phone.offered("move", "lay_tile")[0]
    phone.tap(*tap)
    assert phone.position["map"][home]["tile"] == tap[3]
    assert "<dialog" not in phone.page.html


def test_without_the_ledger_it_asks_for_the_treasury_only_when_that_could_decide():
    phone = dealt()
    launch(phone)
    phone.tap("move", "go_on", "SR")
    phone.send("edit", "treasury", 0)
    phone.tap("move", "its_turn")
    # What we know of will not buy a train, but your dividends might have.
    assert phone.asked == "treasury"
    phone.answer(1000)
    answer_all(phone)
    assert position(phone).conglomerate.train == 2


def test_it_cannot_pay_plays_the_turn_again_in_its_place():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    answer_all(phone)
    entries = len(phone.entries)
    phone.tap("open", "cannot pay")
    phone.enter(["number", "again", "its_turn"], "0")
    answer_all(phone)
    assert len(phone.entries) == entries
    assert position(phone).conglomerate.train is None


def test_a_second_tap_does_not_play_its_turn_twice():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    phone.send("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    answer_all(phone)
    before = list(phone.entries)
    phone.send("move", "its_turn")
    assert phone.entries == before
    assert position(phone).round == "OR1"


def test_a_correction_leaves_earlier_turns_as_they_were():
    phone = dealt()
    before = list(phone.entries)
    phone.send("set", ["conglomerate", "price"], 200)
    assert phone.entries[:-1] == before
    assert position(phone).conglomerate.price == 200


def test_dropping_the_map_keeps_its_earnings():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    answer_all(phone)

    def earnings():
        return emptychair.read(
            write_toml({"game": "lost-atlas", "resolve": "earnings", **phone.position})
        ).outcomes()

    with_map = earnings()
    phone.send("move", "drop_map")
    assert not position(phone).map
    assert earnings() == with_map
    assert with_map[0]["earnings"] >= 80


def test_a_played_map_is_offered_bare_in_the_next_game_and_its_link_holds_it_too():
    first = Phone("lost-atlas")
    first.tap("move", "deal_map", True)
    bare = position(first).map
    first.tap("move", "reveal_minor")
    answer_all(first)
    first.send("open", "map link")
    link = re.search(r'data-copy="([^"]+)"', first.page.html)[1]
    assert len(link) < 2000

    second = Phone("lost-atlas", 8, first.shelf)
    second.tap(*second.offered("move", "saved_map")[0])
    third = Phone("lost-atlas", 9)
    third.enter(["move", "linked_map"], link)
    assert position(second).map == position(third).map == bare
    assert json.loads(second.shelf)["box"]["maps"]


def test_the_laying_instructions_show_every_piece_and_end_with_the_capitals():
    phone = Phone("lost-atlas")
    phone.tap("move", "deal_map", False)
    for index in range(25):
        phone.tap("open", "laying", index)
        assert f"Piece {index + 1} of 25" in phone.page.text
    phone.tap("open", "laying", 25)
    capitals = {hex_name(at) for at, cell in position(phone).map if cell.terrain == "capital"}
    assert set(re.findall(r"[Cc]apital on (\w+)", phone.page.text)) == capitals
    phone.tap("open", "laying", 26)
    assert "<dialog" not in phone.page.html


def test_your_adaptive_is_asked_for_its_home_and_gets_a_hub_there():
    phone = next(
        it
        for it in map(_dealt_at_random, range(20))
        if "Adaptive" in [move[1] for move in legal_moves(position(it), "launch")]
    )
    phone.tap("open", "launch", False)
    phone.tap("move", "launch", "Adaptive", False)
    phone.answer(60)
    home = phone.offered("answer")[0][2]
    assert position(phone).map[parse_hex(home)].terrain == "city"
    phone.answer(home)
    assert (phone.position["map"][home]["home"], phone.position["map"][home]["hubs"]) == (
        "Adaptive",
        ["Adaptive"],
    )


def _dealt_at_random(seed):
    phone = Phone("lost-atlas", seed)
    phone.tap("move", "deal_map", True)
    phone.tap("move", "reveal_minor")
    answer_all(phone, lambda options: options[-1])
    return phone


def test_its_earnings_can_be_counted_again_after_a_correction():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    answer_all(phone)
    phone.send("set", ["conglomerate", "train"], None)
    phone.tap("open", "recount")
    assert "As the map stands, it earns 0" in phone.page.text


def test_a_piece_takes_three_taps():
    phone = Phone("lost-atlas")
    phone.tap("move", "own_map", "piece")
    for number in (3, 4):
        phone.tap("hold", f"piece {number}")
        phone.tap(*phone.offered("open", "turn piece")[0])
        phone.tap(*phone.offered("move", "place_piece")[0])
    assert {cell.home for _, cell in position(phone).map} == {"", "Agricultural", "Resourceful"}
    assert len(position(phone).map.cells) == 6


def test_painting_takes_one_tap_a_hex():
    phone = Phone("lost-atlas")
    phone.tap("move", "own_map", "blank")
    phone.tap("move", "paint_hex", "M25", "blank")
    phone.tap("hold", "Express")
    phone.tap("move", "paint_hex", "M27", "Express")
    assert phone.position["map"] == {"M25": "blank", "M27": {"home": "Express"}}


def test_a_landmark_is_read_off_the_component_once():
    phone = dealt(landmarks=True)
    blank = next(
        hex_name(at) for at, cell in position(phone).map if cell.terrain == "blank" and not cell.tile
    )
    phone.send("edit", "paint", blank, "Cave")
    phone.send("edit", "set_on_hex", blank, "exits", [0, 3])
    phone.send("edit", "set_on_hex", blank, "value", 30)
    again = Phone("lost-atlas", 8, phone.shelf)
    again.tap("move", "own_map", "blank")
    again.tap("hold", "Cave")
    again.tap("move", "paint_hex", "M25", "Cave")
    # Only the way that it lies is left to ask.
    assert [tap[2] for tap in again.offered("answer")] == ["N S", "NE SW", "SE NW"]
    again.answer("NE SW")
    assert again.position["map"]["M25"] == {"is": "landmark", "exits": "NE SW", "name": "Cave", "value": 30}


def test_with_the_expansion_off_nothing_of_it_shows():
    phone = dealt()
    home = hex_name(position(phone).map.hubs_of()[0])
    for panel in (["menu"], ["figures"], ["launch", False], ["hex", home]):
        phone.send("open", *panel)
        assert not re.search("Landmark|Circus|Twin Cities|Event|Cave|Direct|OR3", phone.page.text)


@pytest.mark.parametrize(
    ("real", "said", "unsaid"), [("yes", "Shuffle the two", "we keep"), ("no", "we keep", "huffle the")]
)
def test_setup_asks_who_keeps_the_deck_and_gives_the_trains_and_the_destination_card(real, said, unsaid):
    phone = Phone("lost-atlas")
    phone.tap("move", "no_map")
    phone.tap(*phone.offered("answer")[0])
    phone.tap("move", "joined", 0)
    phone.answer(real, "no")
    assert said in phone.page.text
    assert unsaid not in phone.page.text
    assert "six 2-trains, four 3-trains, three 4-trains, two 5-trains and one 6-train" in phone.page.text
    assert "30 / 40 / 70 / 100" in phone.page.text
    phone.tap("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    assert (phone.asked == "card") == (real == "yes")
