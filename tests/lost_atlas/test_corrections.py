"""A correction changes what it names, and what was entered stays entered."""

import json
import re

import pytest

import emptychair
from emptychair.core.formats import write_toml
from emptychair.games.lost_atlas.box.hexes import hex_name, parse_hex
from tests.lost_atlas.on_phone import answer_all, dealt, launch, mapless, position
from tests.phone import Phone, Reader

BOT = "Conglomerate"


def line(resolve="earnings", conglomerate=(), **hexes):
    homes = {
        "C3": {"home": "Resourceful", "tile": "yellow N S", "hubs": [BOT]},
        "C5": {"home": "Express", "tile": "yellow N S", "hubs": [BOT]},
    }
    bot = {"minors": ["Express", "Resourceful"], "train": 5, **dict(conglomerate)}
    return {"game": "lost-atlas", "resolve": resolve, "conglomerate": bot, "map": {**homes, **hexes}}


def reader_at(name, **hexes):
    reader = Reader(write_toml(line(**hexes)))
    reader.tap("open", "hex", name)
    return reader


def game_of(document, **play):
    """A game in progress at this position."""
    table = {key: it for key, it in document.items() if key not in ("game", "resolve")}
    entry = {"label": "New game", "position": {**table, "play": {"stage": "round", **play}}}
    head = {"format": 1, "game": "lost-atlas", "seed": 1, "cursor": 0, "count": 2}
    phone = Phone("lost-atlas")
    phone.enter(["import"], json.dumps({"head": head, "entries": [entry, entry]}))
    return phone


PURPLE = {"is": "city", "tile": "purple N NE S SW NW", "hubs": ["Tunneling", BOT]}


def test_a_purple_city_goes_back_to_green_with_both_hubs_and_is_not_offered_a_tile_that_would_lose_one():
    reader = reader_at("C7", C7=PURPLE)
    offered = [tap[4] for tap in reader.page.taps if tap[:3] == ["last", "edit", "tile"]]
    assert all(tile and not tile.startswith("yellow") for tile in offered)
    said = reader.tap("last", "edit", "tile", "C7", "green N NE S SW")
    assert reader.document["map"]["C7"] == {**PURPLE, "tile": "green N NE S SW"}
    assert "purple N NE S SW NW → green N NE S SW" in said


def test_the_terrain_that_is_selected_changes_nothing_and_a_capital_keeps_the_track():
    reader = reader_at("C7", C7=PURPLE)
    assert "already" in reader.tap("edit", "paint", "C7", "city")
    assert reader.document["map"]["C7"] == PURPLE
    reader.tap("edit", "paint", "C7", "capital")
    assert reader.document["map"]["C7"] == {**PURPLE, "is": "capital"}


def test_a_home_that_moves_leaves_its_track_behind():
    reader = reader_at("C7", C7="city", C9={"home": "Suburban", "tile": "yellow N S"})
    reader.tap("edit", "paint", "C7", "Suburban")
    assert reader.document["map"]["C9"] == {"is": "city", "tile": "yellow N S"}


def test_no_landmark_is_a_blank_hex():
    reader = reader_at("C7", C7={"name": "Cave", "exits": "N", "value": 10})
    reader.tap("edit", "landmark", "C7", None)
    assert reader.document["map"]["C7"] == "blank"


def test_a_piece_goes_with_its_last_hex():
    phone = Phone("lost-atlas")
    phone.tap("move", "deal_map", False)
    first, *rest = position(phone).pieces
    for at in first.hexes:
        phone.send("edit", "paint", hex_name(at), "off")
    assert list(position(phone).pieces) == rest


def test_the_two_hexes_of_a_piece_s_destination_can_be_parted():
    document = {**line(), "pieces": [{"number": 27, "at": "G3"}]}
    reader = Reader(write_toml(document))
    reader.tap("open", "hex", "H4")
    reader.tap("edit", "other_half", "H4", None)
    board = emptychair.read(write_toml(reader.document)).case.position.map
    assert board.place(parse_hex("G5")) != board.place(parse_hex("H4"))


def test_a_hub_in_the_city_list_comes_off_the_charter_and_goes_back():
    phone = mapless()
    phone.send("set", ["conglomerate", "hubs_left"], [60, 60])
    cities = len(position(phone).conglomerate.cities)
    phone.send("edit", "city", cities, {"is": "capital", "value": 40})
    phone.send("open", "city", cities)
    phone.tap("edit", "city", cities, {"value": 40, "is": "capital", "hub": True})
    assert position(phone).hubs_left == (60,)
    phone.tap("last", "edit", "city", cities, None)
    assert position(phone).hubs_left == (60, 60)


def test_a_card_that_is_put_in_play_leaves_the_deck():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    deck = position(phone).conglomerate.deck
    president = [card for card in deck if card.president][-1]
    phone.send("edit", "card", str(president))
    phone.tap("move", "its_turn")
    answer_all(phone)
    bot = position(phone).conglomerate
    assert (bot.played, len(bot.deck)) == ((president,), 7)
    assert president not in bot.deck


def asked_for_tiles_with_real_cards():
    phone = mapless()
    phone.send("move", "use_real_cards", True)
    phone.tap("move", "go_on", "SR")
    phone.tap("move", "its_turn")
    phone.tap(*next(tap for tap in phone.offered("answer") if tap[2].endswith("single")))
    return phone


def test_a_correction_in_mid_question_keeps_the_answers_so_far():
    phone = asked_for_tiles_with_real_cards()
    asked = phone.asked
    phone.send("edit", "price", BOT, 100)
    assert phone.asked == asked != "card"
    phone.tap("undo")
    assert phone.asked == "card"


def test_track_that_was_laid_for_another_card_is_asked_for_again_and_it_says_so():
    phone = asked_for_tiles_with_real_cards()
    asked, card = phone.asked, json.loads(phone.head)["answers"]["card"]
    phone.tap(*phone.offered("answer")[0])
    other = next(it for it in position(phone).conglomerate.minors if it not in card)
    phone.send("edit", "card", f"{other} single")
    assert phone.asked == asked
    assert "asked again" in phone.said


def test_it_cannot_pay_does_not_ask_again_for_the_card_or_the_tiles():
    phone = asked_for_tiles_with_real_cards()
    answer_all(phone)
    phone.tap("open", "cannot pay")
    phone.enter(["number", "again", "its_turn"], "0")
    assert not phone.asked
    assert position(phone).conglomerate.train is None


def test_a_treasury_that_is_corrected_in_mid_question_is_not_asked_for_again():
    phone = dealt()
    launch(phone)
    phone.tap("move", "go_on", "SR")
    phone.send("edit", "treasury", 0)
    phone.tap("move", "its_turn")
    assert phone.asked == "treasury"
    phone.send("edit", "treasury", 99)
    assert phone.asked != "treasury"
    answer_all(phone)
    assert position(phone).conglomerate.train is None


def test_its_turn_goes_on_after_its_train_is_corrected_past_the_stack():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    phone.send("edit", "train", 4)
    assert "Top of the stack: 2-train, 6 left → 4-train, 3 left" in phone.said
    phone.tap("move", "its_turn")
    answer_all(phone)
    assert position(phone).train_stack[0] >= 4


def test_going_back_to_the_first_operating_round_issues_no_second_share():
    phone = dealt()
    phone.tap("move", "go_on", "SR")
    for _ in range(2):
        phone.tap("move", "its_turn")
        answer_all(phone)
        phone.send("edit", "round", "OR2")
        phone.send("edit", "round", "OR1")
    assert position(phone).under_charter == 2


@pytest.mark.parametrize("stage", ["event", "over"])
def test_no_tile_is_offered_when_none_can_be_laid(stage):
    document = line(C7={"home": "Suburban", "hubs": ["Suburban"]}, C9="blank")
    offers = {}
    for now in ("round", stage):
        phone = game_of(document, stage=now)
        phone.tap("open", "your hex", "C7")
        offers[now] = bool(phone.offered("move", "lay_tile"))
    assert offers == {"round": True, stage: False}


def test_a_minor_picked_after_adaptive_gets_a_home():
    homes = {"C3": {"home": "Express"}, "C7": {"home": "Resourceful"}}
    hexes = {**homes, "C1": "capital", "C5": "city", "C9": "blank", "B2": "city"}
    setup = {**line("setup"), "conglomerate": {"minors": ["Express", "Resourceful"]}, "map": hexes}
    reader = Reader(write_toml(setup))
    reader.tap("edit", "pick_minor", 1, "Adaptive")
    reader.tap("edit", "pick_minor", 1, "Suburban")
    assert reader.document["map"]["C7"] == {"home": "Suburban"}
    (outcome,) = emptychair.read(write_toml(reader.document)).outcomes()
    assert outcome["price"] == 3 * 20 + 10


def with_ledger(bot_price=100, **company):
    document = line(conglomerate={"train": 2, "price": bot_price, "arrived": 0, "deck": []}, C1="blank")
    yours = [
        {"name": name, "price": price, "arrived": at, "treasury": 0, "trains": [2]}
        for at, (name, price) in enumerate(company.items(), 1)
    ]
    table = {**document, "round": "OR1", "train_stack": [2, 2, 2], "company": yours, "you": {"cash": 0}}
    table["conglomerate"]["issued"] = True
    return game_of(table, ledger=True)


def pay_out(phone, name, revenue):
    phone.tap("move", "pay_dividend", name)
    phone.answer(revenue, "pay")
    # It could buy the other's train.
    phone.tap("move", "end_turn")


def order(phone):
    return re.search(r"Still to operate: (.*?)\.", phone.page.text)[1].split(", then ")


def test_a_payout_below_the_price_puts_the_marker_under_the_others():
    phone = with_ledger(Suburban=100, Tunneling=100)
    assert order(phone) == [BOT, "Suburban", "Tunneling"]
    phone.tap("move", "its_turn")
    # A 2-train and two hubs count 4 × 20, which is below 100.
    assert "Leave its price at 100, with its marker under any others" in phone.page.text
    pay_out(phone, "Suburban", 50)
    pay_out(phone, "Tunneling", 50)
    phone.tap("move", "go_on", "OR1")
    phone.tap("move", "its_turn")
    pay_out(phone, "Suburban", 50)
    phone.send("edit", "round", "OR1")
    assert order(phone) == ["Tunneling", BOT, "Suburban"]


def test_a_price_corrected_by_hand_goes_under_the_others():
    phone = with_ledger(bot_price=110, Suburban=100)
    phone.send("edit", "price", BOT, 100)
    assert order(phone) == ["Suburban", BOT]


def test_switching_the_ledger_on_in_mid_round_demands_no_second_payout():
    phone = dealt()
    name = launch(phone, 90)
    phone.tap("move", "go_on", "SR")
    phone.send("move", "use_ledger", True)
    answers = {f"{name} operated": "yes", "treasury": 500, "your cash": 300, f"price of {name}": 100}
    answers[f"{name} treasury"] = 80
    while phone.asked:
        phone.answer(answers.pop(phone.asked))
    assert not answers
    assert order(phone) == [BOT]


def test_with_the_ledger_off_your_cash_is_asked_for_at_the_end_whatever_was_typed_before():
    phone = game_of({**line(), "you": {"cash": 123}}, stage="over")
    phone.send("open", "figures")
    assert "Your cash" not in phone.page.text
    phone.send("move", "count_fortunes")
    phone.answer(700)
    assert "Your fortune is 700" in phone.page.text


def test_counting_again_keeps_the_suburb_bonus_and_the_landmarks_of_that_turn():
    hexes = {
        "C3": {"home": "Suburban", "tile": "yellow N S", "hubs": [BOT]},
        "C7": {"is": "city", "tile": "yellow N S", "suburb": True},
        "C9": {"name": "Waterfall", "exits": "N S", "value": 70},
        "C11": {"name": "Mirage", "exits": "N", "value": 50},
        "G3": {"name": "Desert", "exits": "N", "train": 5},
    }
    bot = {"minors": ["Express", "Suburban"], "deck": ["Suburban president"], "treasury": 0}
    phone = game_of({**line(conglomerate=bot, **hexes), "train_stack": [6, 7]})
    phone.tap("move", "its_turn")
    # The Mirage, the suburb at 20 + 20, and its hubs twice, with the Waterfall in place of one count.
    earned = 50 + 40 + 3 * 20 + 70
    assert f"It earns {earned}" in phone.page.text
    phone.send("edit", "treasury", 5)
    phone.tap("open", "recount")
    assert f"As the map stands, it earns {earned}" in phone.page.text
    assert "Correct its" not in phone.page.text


def test_buying_a_train_shows():
    phone = dealt()
    launch(phone)
    phone.tap("move", "go_on", "SR")
    for left in (5, 4):
        phone.tap("move", "buy_train", 2)
        assert f"You bought a 2-train, which leaves {left}" in phone.page.text
