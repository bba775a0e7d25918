"""Your companies' turns and best runs, on the Play page and on a widget."""

import json
import re
from pathlib import Path

import pytest

import emptychair
from emptychair.core.formats import write_toml
from emptychair.games.lost_atlas.turns import runs
from tests.lost_atlas.late_boards import routes_example
from tests.lost_atlas.on_phone import dealt, position
from tests.lost_atlas.test_corrections import game_of
from tests.phone import Page, Reader, call

HARD = Path(__file__).with_name("hard-routes.toml").read_text("utf-8")
FAR_SIDE = {
    "G3": {"home": "Express", "tile": "yellow N S", "hubs": ["Conglomerate"]},
    "G5": {"home": "Resourceful", "tile": "yellow N S", "hubs": ["Conglomerate"]},
    "G1": "blank",
    "G7": "city",
    "G9": "blank",
}


def table(ledger=True, **company):
    """Tunneling is at home on C3, two tiles short of the city on C7, and operates first."""
    hexes = {
        "C1": "blank",
        "C3": {"home": "Tunneling", "tile": "yellow N S", "hubs": ["Tunneling"]},
        "C5": "blank",
        "C7": "city",
        "C9": "blank",
    }
    yours = {"name": "Tunneling", "price": 70, "arrived": 1, "operated": True, "trains": [2], "treasury": 50}
    bot = {"minors": ["Express", "Resourceful"], "price": 50, "arrived": 0, "issued": True}
    document = {
        "game": "lost-atlas",
        "resolve": "operating-round",
        "round": "OR1",
        "train_stack": [2, 2, 3],
        "conglomerate": {**bot, "deck": ["Express single"]},
        "company": [{key: it for key, it in {**yours, **company}.items() if it is not None}],
        "you": {"cash": 0} if ledger else {},
        "map": hexes | FAR_SIDE,
    }
    return game_of(document, ledger=ledger)


def lay(phone, name, tile):
    phone.tap("open", "your hex", name)
    phone.tap("move", "lay_tile", name, tile)


def test_two_tiles_and_a_payout_take_five_taps_and_no_keypad():
    phone = table()
    before = phone.taps
    assert "Pay out 20" in phone.page.text
    lay(phone, "C5", "yellow N-S")
    lay(phone, "C7", "yellow N S")
    assert not phone.page.fields
    phone.tap("move", "pay_out", "pay", 20 + 20)
    assert phone.taps - before == 5
    after = position(phone)
    # You hold two of its five shares, and it holds the other three.
    assert (after.you.cash, after.company[0].treasury) == (16, 50 + 24)
    # It cannot pay for a train, so its turn ends without a tap.
    assert phone.offered("move", "its_turn")


def test_a_third_tile_is_not_offered():
    phone = table()
    lay(phone, "C5", "yellow N-S")
    lay(phone, "C7", "yellow N S")
    phone.tap("open", "your hex", "C9")
    assert not phone.offered("move", "lay_tile")


def test_a_total_of_your_own_can_be_paid_instead():
    phone = table()
    phone.tap("move", "pay_dividend", "Tunneling")
    phone.answer(150, "pay")
    assert position(phone).you.cash == 60


def test_looking_at_a_tile_shows_your_run_and_its_whole_turn_and_lays_nothing():
    phone = table()
    lay(phone, "C5", "yellow N-S")
    before = list(phone.entries)
    phone.tap("open", "your hex", "C7")
    phone.tap("open", "your hex", "C7", True)
    phone.tap("open", "look", "C7", "yellow N S", None)
    sheet = Page(phone.page.html.partition("<dialog")[2]).text
    assert "Without this tile it earns 20" in sheet
    assert "best run earns 40" in sheet
    assert "Give it a 2-train, for 100" in sheet
    assert phone.entries == before
    phone.tap("move", "lay_tile", "C7", "yellow N S")
    assert "Pay out 40" in phone.page.text


def test_with_chips_on_the_table_the_best_run_follows_the_trains_that_you_tell_us_of():
    phone = table(ledger=False, treasury=None)
    phone.tap("move", "buy_train", 2)
    phone.tap("open", "run", "Tunneling")
    # Two local routes.
    assert "best run earns 40" in phone.page.text


def test_a_game_that_lacks_a_treasury_and_trains_asks_once():
    phone = table(treasury=None, trains=None)
    phone.tap("move", "catch_up")
    phone.answer(35, 2, "done")
    phone.reopen()
    assert not phone.offered("move", "catch_up")
    assert "Treasury 35, price 70, 2-train" in phone.page.text
    assert "Pay out 20" in phone.page.text


def test_each_train_has_a_line_of_its_own_colour_and_pattern():
    hexes = {at: {"is": "city", "tile": "yellow N S"} for at in ("C1", "C5")}
    hexes["C3"] = {"home": "Tunneling", "tile": "yellow N S", "hubs": ["Tunneling"]}
    document = {"company": [{"name": "Tunneling", "trains": [2, 2]}], "map": hexes | FAR_SIDE}
    bot = {"minors": ["Express", "Resourceful"]}
    html = emptychair.read(
        write_toml({"game": "lost-atlas", "resolve": "routes", "conglomerate": bot, **document})
    ).html()
    assert re.findall(r"2-train \((.*?)\) earns 20 \+ 20 = 40", Page(html).text)[:2] == [
        "solid red",
        "dashed blue",
    ]
    assert 'stroke="#d7191c"' in html
    assert re.search('stroke="#1560d4"[^>]*stroke-dasharray', html)


@pytest.fixture
def short_slices(monkeypatch):
    monkeypatch.setattr(runs, "SLICE", 3000)
    link = emptychair.read(HARD).link("/")
    runs._search.cache_clear()
    return link.partition("#")[2]


def test_a_long_search_shows_the_best_so_far_until_it_is_proved(short_slices):
    reply, totals = call(op="link", link=short_slices), []
    while reply.get("more"):
        text = Page(reply["html"]).text
        assert "not yet proved" in text
        assert "differs" not in text
        totals.append(int(re.search(r"so far earns (\d+)", text)[1]))
        reply = call(op="widget", state=reply["state"], tap=json.dumps(["more"]))
    (outcome,) = emptychair.read(HARD).outcomes()
    assert len(totals) > 2
    assert sorted(totals) == totals
    assert totals[-1] <= outcome["revenue"]
    assert f"best run earns {outcome['revenue']}" in reply["say"]


def test_a_program_gets_the_proved_run_at_once(short_slices):
    (outcome,) = call(op="resolve", text=HARD)["outcomes"]
    assert "proved" not in outcome


def test_after_a_sale_it_is_still_your_turn_and_ending_it_is_no_pass():
    phone = table(your_shares=3)
    phone.send("edit", "round", "SR")
    phone.tap("open", "trade")
    phone.tap("move", "trade", "Tunneling", -1, True)
    assert not phone.offered("open", "launch")
    assert "End my turn" in phone.page.text
    phone.tap("move", "go_on", "SR")
    assert position(phone).round == "SR"
    assert "End my turn" not in phone.page.text


def test_a_run_with_no_company_left_says_so_and_cannot_be_shared():
    reader = Reader(routes_example(3))
    for _ in range(2):
        reader.tap("open", "company", 0)
        reader.tap(*next(it for it in reader.page.taps if it[:2] == ["last", "edit"] and "remove" in it[2]))
    assert "needs a map, and a company of yours" in reader.page.text
    assert not [it for it in reader.page.taps if it[:2] == ["open", "share"]]


def test_with_no_map_the_last_revenue_is_one_tap():
    phone = table(revenue=90)
    phone.send("move", "drop_map")
    assert "Pay out 90 again" in phone.page.text
    phone.tap("move", "pay_out", "pay", 90)
    assert position(phone).you.cash == 2 * 18


def test_only_the_open_ends_of_the_columns_are_offered_until_you_say_that_yours_differ():
    phone = dealt()
    columns = position(phone).columns
    phone.tap("open", "launch", False)
    assert {tap[2] for tap in phone.offered("move", "launch")} == {columns[0][0], columns[1][0]}
    phone.tap("edit", "open_columns")
    assert {tap[2] for tap in phone.offered("move", "launch")} == {*columns[0], *columns[1]}


def test_a_button_that_would_end_the_game_says_so():
    phone = table(trains=[])
    phone.tap("move", "pay_out", "withhold", 0)
    # It has 50 of the 100, and you have no cash and only the president's certificate.
    assert "Go bankrupt" in phone.page.text
    phone.send("set", ["you", "cash"], 50)
    assert "Help it buy the 2-train" in phone.page.text
