"""Getting a map in: dealt, copied or painted, it is the same map, and it is kept once."""

import json
import re

import pytest

from emptychair.games.lost_atlas.box.components import ADAPTIVE_PIECE, PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import STEP, hex_at, hex_name, sides_text
from tests.lost_atlas.on_phone import answer_all, dealt, position
from tests.phone import Phone

SHIFT = hex_at(10, 20) - hex_at(0, 0)
"""Clear of the top and left of the grid, as a player's first hex is."""


def just_dealt(seed):
    phone = Phone("lost-atlas", seed)
    phone.tap("move", "deal_map", seed % 2 == 1)
    return phone


def copied(table, seed):
    phone = Phone("lost-atlas", seed)
    phone.tap("move", "own_map", "piece")
    for piece in table.pieces:
        phone.send("move", "place_piece", piece.number, hex_name(piece.at + SHIFT), piece.turns)
    for at in (at for at, cell in table.map if cell.terrain == "capital"):
        phone.tap("open", "hex", hex_name(at + SHIFT))
        phone.tap("edit", "paint", hex_name(at + SHIFT), "capital")
        phone.tap("open")
    return phone


def painted(table, seed):
    phone, done = Phone("lost-atlas", seed), set()
    phone.tap("move", "own_map", "blank")
    for at, cell in table.map:
        phone.send("move", "paint_hex", hex_name(at + SHIFT), cell.home or cell.terrain)
        if cell.home in PRINTED_HOMES:
            phone.answer(sides_text(cell.track.stops[0][0]))
        if cell.terrain == "destination":
            if phone.asked.startswith("other half"):
                halves = (it for step in STEP if (it := at + step) in done)
                half = next((it for it in halves if table.map.place(it) == table.map.place(at)), None)
                phone.answer(hex_name(half + SHIFT) if half else "alone")
            phone.answer(*sides_text(cell.exits).split(), "done")
        assert not phone.asked
        done.add(at)
    if any(piece.number == ADAPTIVE_PIECE for piece in table.pieces):
        phone.tap("set", ["adaptive"], True)
    return phone


def whole_game(phone):
    """What it has after each of its turns, with you only passing."""
    phone.send("set", ["choose_for_me"], True)
    phone.tap("move", "reveal_minor")
    history = []
    while True:
        answer_all(phone)
        now = position(phone)
        corner = min(now.map.cells)
        tiles = {at - corner: (str(it.tile), it.hubs) for at, it in now.map if it.tile or it.hubs}
        history.append((now.conglomerate, tiles))
        if now.progress.stage == "over":
            return history
        phone.tap(*(phone.offered("move", "its_turn") or phone.offered("move", "go_on"))[0])


@pytest.mark.parametrize("seed", range(4))
def test_a_map_plays_the_same_game_dealt_copied_or_painted(seed):
    phone = just_dealt(seed)
    table = position(phone)
    game = whole_game(phone)
    assert len(game) > 16
    assert whole_game(copied(table, seed)) == game
    assert whole_game(painted(table, seed)) == game


def saved_maps(phone):
    return Phone("lost-atlas", 8, phone.shelf).offered("move", "saved_map")


def next_game_on_saved_map(phone):
    again = Phone("lost-atlas", 8, phone.shelf)
    again.tap(*again.offered("move", "saved_map")[0])
    return again


def test_trying_other_partners_keeps_the_map_once():
    phone = just_dealt(2)
    for partner in range(3):
        # A reload between tries, so that Undo cannot take the map back out of the box.
        phone.tap("move", "reveal_minor")
        phone.tap(*phone.offered("answer")[partner])
        answer_all(phone)
        phone.reopen()
        phone.tap("undo")
    assert len(saved_maps(phone)) == 1


@pytest.mark.parametrize("in_mid_game", [False, True])
def test_a_repaint_corrects_the_saved_map(in_mid_game):
    phone = next_game_on_saved_map(dealt())
    if in_mid_game:
        phone.tap("move", "reveal_minor")
        answer_all(phone)
    water = next(at for at, cell in position(phone).map if cell.terrain == "water")
    phone.send("edit", "paint", hex_name(water), "mountain")
    if not in_mid_game:
        phone.tap("move", "reveal_minor")
        answer_all(phone)
    assert len(saved_maps(phone)) == 1
    assert position(next_game_on_saved_map(phone)).map[water].terrain == "mountain"


def test_a_second_tab_adds_its_map_to_the_first_one_s():
    second = just_dealt(2)
    first = dealt(4)
    second.reopen()
    second.shelf = first.shelf
    second.tap("move", "reveal_minor")
    answer_all(second)
    assert len(saved_maps(second)) == 2


def test_somebody_else_s_game_leaves_your_box_alone_until_you_edit_it():
    theirs = dealt(3)
    theirs.send("set", ["destinations"], [10, 20, 30, 40])
    theirs.send("set", ["rulings", "target"], "kind-first")
    theirs.send("export")
    file = theirs.reply["download"]["text"]
    theirs.send("open", "resume")
    link = re.search(r'data-copy="([^"]+)"', theirs.page.html)[1]

    mine = Phone("lost-atlas")
    mine.send("set", ["destinations"], [50, 60, 70, 80])
    box = mine.shelf
    for way, text in (("import", file), ("paste", f" {link}\n")):
        mine.enter([way], text)
        assert mine.position == theirs.position
        for tap in (("move", "go_on", "SR"), ("undo",), ("undo",), ("undo",), ("redo",), ("redo",)):
            mine.tap(*tap)
        assert mine.shelf == box
    mine.send("set", ["destinations"], [10, 20, 30, 90])
    assert json.loads(mine.shelf)["box"] == {**json.loads(box)["box"], "destinations": [50, 60, 70, 90]}
    mine.tap("undo")
    assert mine.shelf == box
