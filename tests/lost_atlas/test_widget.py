"""What a reader can change in an example by tapping."""

import emptychair
from emptychair.core.formats import write_toml
from tests.phone import Reader

LINE = """
game = "lost-atlas"
resolve = "action"
[conglomerate]
minors = ["Express", "Resourceful"]
card = "Express single"
[map]
C1 = "blank"
C3 = { home = "Resourceful", tile = "yellow N S", hubs = ["Conglomerate"] }
C5 = { home = "Express", tile = "yellow N S", hubs = ["Conglomerate"] }
C7 = "blank"
C9 = "blank"
C11 = "capital"
C13 = "blank"
"""
SETUP = """
game = "lost-atlas"
resolve = "setup"
conglomerate.minors = ["Express", "Resourceful"]
map = { C1 = "capital", C3.home = "Express", C5 = "city", C7.home = "Resourceful", C9 = "blank" }
"""


def outcome(reader):
    (only,) = emptychair.read(write_toml(reader.document)).outcomes()
    return only


def change_hex(reader, name, *edits):
    reader.tap("open", "hex", name)
    for edit in edits:
        reader.tap("edit", *edit)


def test_a_painted_mountain_is_paid_for_and_tunneling_swapped_in_gains_by_it():
    reader = Reader(LINE)
    change_hex(reader, "C7", ("paint", "C7", "mountain"))
    assert outcome(reader)["treasury"] == 450 - 40
    reader.tap("edit", "swap_minor", "Express", "Tunneling")
    assert reader.document["conglomerate"]["card"] == "Tunneling single"
    assert reader.document["map"]["C5"]["home"] == "Tunneling"
    assert outcome(reader)["treasury"] == 450 + 20


def test_a_swapped_in_home_with_printed_track_is_turned_to_meet_the_old_legs():
    reader = Reader(LINE)
    reader.tap("edit", "swap_minor", "Express", "Spacious")
    reader.tap("edit", "swap_minor", "Resourceful", "Eastern Mining")
    assert outcome(reader)["tiles"] == {"C7": "yellow N-S", "C9": "yellow N-S"}


def test_a_destination_is_a_target_only_while_an_exit_faces_the_track():
    reader = Reader(LINE)
    change_hex(reader, "C9", ("paint", "C9", "destination"), ("set_on_hex", "C9", "exits", [0]))
    assert outcome(reader)["tiles"] == {"C7": "yellow N-S"}
    reader.tap("edit", "turn_hex", "C9")
    assert reader.document["map"]["C9"]["exits"] == "NE"
    assert "C7" not in outcome(reader)["tiles"]


def test_a_hub_of_yours_that_fills_a_city_shuts_the_way_until_it_is_taken_out():
    reader = Reader(LINE.replace('C7 = "blank"', 'C7 = { is = "city", tile = "yellow N S" }'))
    change_hex(reader, "C7", ("hub", "C7", 0, "Overnight"))
    assert "C9" not in outcome(reader)["tiles"]
    reader.tap("edit", "hub", "C7", 0, "Overnight")
    assert outcome(reader)["tiles"]["C9"] == "yellow N-S"


def test_a_hex_added_past_the_top_of_the_grid_shifts_the_whole_map():
    reader = Reader(LINE)
    reader.tap("open", "hex", "C1")
    reader.tap("last", "edit", "add_hex", "C1", 0)
    assert reader.document["map"]["G3"] == "blank"
    assert outcome(reader)["tiles"] == {"G11": "yellow N-S", "G13": "yellow N-S"}


def test_a_partner_with_no_home_on_the_map_takes_over_the_old_one():
    reader = Reader(SETUP)
    assert outcome(reader)["price"] == 60
    reader.tap("edit", "pick_minor", 1, "Suburban")
    assert (outcome(reader)["suburbs"], outcome(reader)["price"]) == (["C5"], 70)


def test_a_dealt_map_starts_the_setup_again():
    reader = Reader(SETUP)
    reader.tap("open", "figures")
    reader.tap(*next(tap for tap in reader.page.taps if "new_map" in tap))
    assert len(reader.document["pieces"]) == 25
    assert "reveal one. Which is it?" in reader.page.text


def test_a_company_can_be_repriced_and_removed():
    company = [{"name": "Express", "price": 70}, {"name": "Overnight", "price": 60}]
    reader = Reader(write_toml({"game": "lost-atlas", "resolve": "stock-round", "company": company}))
    reader.tap("open", "company", 0)
    reader.tap("edit", "price", "Express", 80)
    assert outcome(reader)["treasury"] == 450 - 80 - 60
    reader.tap("last", "edit", "remove_company", "Express")
    assert (outcome(reader)["bought"], outcome(reader)["treasury"]) == (["Overnight"], 450 - 60)
