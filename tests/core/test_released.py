"""Whatever a released version stored or handed out opens whole, through the bridge and the public API."""

import json
import re

import pytest

import emptychair
from emptychair import bridge
from emptychair.core.record import Record
from emptychair.core.wording import WordedResult
from emptychair.games.lost_atlas import GAME as LOST_ATLAS
from emptychair.games.lost_atlas.box.hexes import hex_name, parse_hex
from emptychair.games.lost_atlas.play.what_if import can_count_again, recount_sheet
from emptychair.games.lost_atlas.views.marks import marks_of
from tests import released
from tests.phone import Page, Phone, call

# Where a rule fix has changed what follows from the recorded answers. Those answers must still count.
ASKS_OTHERWISE = {
    "1-lost-atlas/no map: asked treasury",  # A waiting Capital hub now comes before the train.
}
# A hex's exits are now picked on pictures, where each side used to be a yes or a no.
# Before them comes whether two Destination hexes are one stop, which was never asked.
ASKS_INSTEAD = {"exit D12 1": "exit 1 of D12", "exit N22 1": "other half of N22"}


def each(table, wanted=lambda _: True):
    return pytest.mark.parametrize("name", [name for name, it in table.items() if wanted(it)])


def stored(game):
    phone = Phone(game["game"])
    phone.head, phone.entries = game["head"], list(game["entries"])
    phone.reopen()
    return phone


def imported(game):
    phone = Phone(game["game"])
    phone.enter(["import"], game["file"])
    return phone


def linked(game):
    phone = Phone(game["game"])
    write = call(op="open", game=game["game"], save=None, link=game["link"], saves=[], seed=1)["write"]
    phone.head, phone.entries = write["head"], write["entries"]
    phone.reopen()
    return phone


def holds(found, recorded):
    """A later version may know more about a position, but never less."""
    if isinstance(recorded, dict):
        # A switch that is off need not be written.
        return all(holds(found[key], it) if key in found else it is False for key, it in recorded.items())
    return found == recorded


def on_the_table(recorded):
    """Leave out the brush, which is no longer part of a position."""
    play = {key: it for key, it in recorded.get("play", {}).items() if key != "brush"}
    return {key: it for key, it in recorded.items() if key != "play"} | ({"play": play} if play else {})


def record_of(phone):
    return Record.restore(LOST_ATLAS, json.loads(phone.head), phone.entries)


def to_the_newest_entry(phone):
    phone.send("open")
    while phone.asked:
        phone.tap("undo")
    redone = 0
    while phone.offered("redo"):
        phone.tap("redo")
        redone += 1
    return redone


def whole_log(phone):
    phone.tap(*phone.offered("open", "log")[0])
    pages = []
    while True:
        sheet = Page("<dialog" + phone.page.html.partition("<dialog")[2])
        pages.append(sheet.text)
        if not (earlier := [tap for tap in sheet.taps if tap[:2] == ["open", "log"]]):
            return " ".join(pages)
        phone.tap(*earlier[0])


@each(released.GAMES)
@pytest.mark.parametrize("opened", [stored, imported, linked])
def test_a_game_opens_where_it_was_left_with_its_whole_log(name, opened):
    game = released.GAMES[name]
    phone = opened(game)
    if name not in ASKS_OTHERWISE:
        assert holds(phone.position, on_the_table(game["position"]))
        assert json.loads(phone.head).get("tool") == game["position"].get("play", {}).get("brush")
        key = game["question"] and game["question"]["key"]
        assert phone.asked == ASKS_INSTEAD.get(key, key)
        assert to_the_newest_entry(phone) == game["undone"]
    else:
        assert phone.asked not in game["question"]["answers"]
        to_the_newest_entry(phone)
    log, at = whole_log(phone), 0
    for entry in reversed(game["log"]):
        at = log.index(entry["label"], at) + len(entry["label"])
        assert [step for step in entry["steps"] if log.find(step, at) < 0] == []


@each(released.GAMES, lambda game: game["sheet"])
def test_a_sheet_that_was_left_open_leaves_the_game_playable(name):
    game = released.GAMES[name]
    phone = stored(game)
    assert "cannot be shown" not in phone.page.text
    phone.send("open")
    phone.tap("undo")
    assert holds(phone.position, json.loads(game["entries"][-2])["position"])


@each(released.GAMES, lambda game: not game["question"])
def test_every_entry_draws_with_its_words_back_to_the_start(name):
    game = released.GAMES[name]
    phone = stored(game)
    to_the_newest_entry(phone)
    for text, shown in reversed(list(zip(game["entries"][1:], game["log"], strict=True))):
        assert holds(phone.position, on_the_table(json.loads(text)["position"])), shown["label"]
        assert [step for step in shown["on_screen"] if step not in phone.page.text] == []
        phone.tap("undo")
    assert not phone.offered("undo")


@each(released.GAMES, lambda game: game["question"])
def test_the_answers_so_far_still_count(name):
    question, phone = released.GAMES[name]["question"], stored(released.GAMES[name])
    if name in ASKS_OTHERWISE:
        while phone.asked:
            assert phone.asked not in question["answers"]
            answer(phone)
        return
    if phone.asked.startswith("other half"):
        phone.answer("alone")
        assert phone.asked == "exit 2 of N22"
    # Which options tie is for today's rules to say.
    if not question["key"].startswith(("tie-", "exit ")):
        ids = {tap[2] for tap in phone.offered("answer")}
        # An id that was its button's label is now only the label.
        assert [it for it in question["options"] if it not in ids and it not in phone.page.words] == []
    # Undo takes back an answer at a time, and then the move. A hex takes a pick for each exit, and "done".
    picks = [
        (it == "yes") + key.endswith(" 5") if key.startswith("exit ") else 1
        for key, it in question["answers"].items()
    ]
    for _ in range(sum(picks) + 1):
        assert phone.asked
        phone.tap("undo")
    assert not phone.asked


@each(released.GAMES, lambda game: game["question"] and "exit " in " ".join(game["question"]["answers"]))
def test_the_exits_that_were_confirmed_reach_the_map(name):
    game = released.GAMES[name]
    phone, told = stored(game), {}
    for key, given in game["question"]["answers"].items():
        _, at, side = key.split()
        told.setdefault(at, []).extend([int(side)] * (given == "yes"))
    while phone.asked:
        answer(phone)
    board = record_of(phone).position.map
    assert {at: list(board[parse_hex(at)].exits) for at in told} == told


@each(released.GAMES, lambda game: game["game"] == "lost-atlas" and not game["question"])
def test_every_turn_still_draws_its_tiles_paths_and_counted_cities(name):
    game = released.GAMES[name]
    record = record_of(stored(game))
    for index, text in enumerate(game["entries"]):
        was = json.loads(text).get("marks", {})
        marks = marks_of(WordedResult(record.position_at(index), record.entry(index).steps))
        assert set(map(hex_name, marks.changed)) == set(was.get("changed", ()))
        assert set(map(hex_name, marks.laid)) == set(was.get("laid", ()))
        assert [list(map(hex_name, path)) for path in marks.paths] == was.get("paths", [])
        counted = [[hex_name(at), it] for at, values in marks.counted.items() for it in values]
        assert sorted(counted) == sorted(was.get("counted", ()))


@each(released.GAMES, lambda game: game["game"] == "lost-atlas" and not game["question"])
def test_a_turn_on_a_map_can_be_counted_again_to_what_it_earned(name):
    game = released.GAMES[name]
    record = record_of(stored(game))
    for index, text in enumerate(game["entries"]):
        position, earned = record.position_at(index), json.loads(text).get("marks", {}).get("earnings")
        last = WordedResult(position, record.entry(index).steps)
        assert can_count_again(last) == (earned is not None)
        if earned is not None and position.map:
            assert recount_sheet(position, last).title == f"As the map stands, it earns {earned}"


def test_cash_typed_with_the_ledger_off_is_asked_for_again_at_the_end():
    game = released.GAMES["1-lost-atlas/dealt: asked your cash"]
    entries = [json.loads(text) for text in game["entries"]]
    entries[-1]["position"].setdefault("you", {})["cash"] = 123
    assert stored({**game, "entries": list(map(json.dumps, entries))}).asked == "your cash"


def answer(phone):
    """With whatever brings the questions to an end."""
    options = [tap[2] for tap in phone.offered("answer")]
    phone.answer(next((it for it in ("right", "done", "no", "0", *options) if it in options), 50))


def next_tap(phone):
    if "<dialog" in phone.page.html:
        in_sheet = Page(phone.page.html.partition("<dialog")[2]).taps
        return next((tap for tap in in_sheet if tap[:2] == ["move", "reveal_event"]), ["open"])
    main = re.search(r"<button[^>]*\bec-main\b[^>]*>", phone.page.html)
    return (phone.offered("move", "end_period") or Page(main[0]).taps)[0]


@each(released.GAMES, lambda game: game["question"] or game["sheet"] or game["undone"])
def test_a_game_can_be_played_on_to_its_result(name):
    phone = stored(released.GAMES[name])
    for _ in range(500):
        if phone.asked:
            answer(phone)
        elif (tap := next_tap(phone)) == ["new"]:
            break
        else:
            phone.tap(*tap)
    assert re.search(r"You win|You lose|The Conglomerate wins", phone.page.text)


@each(released.SHELVES)
def test_a_stored_box_and_its_maps_start_the_next_game(name):
    shelf = released.SHELVES[name]
    for start in shelf["starts"]:
        phone = Phone(shelf["game"], 9, shelf["stored"])
        phone.tap(*phone.offered(*start["tap"])[0])
        assert holds(phone.position, start["position"])


@each(released.SHARED | released.EXAMPLES)
def test_a_share_link_opens_as_its_example(name):
    shared = (released.SHARED | released.EXAMPLES)[name]
    assert emptychair.read_link(shared["link"]).toml() == emptychair.read(shared["text"]).toml()
    page = Page(call(op="link", link=shared["link"])["html"])
    assert ["open", "share"] in [tap[:2] for tap in page.taps]
    assert bridge.CHANGED not in page.text


@each(released.EXAMPLES)
def test_an_examples_answers_mean_what_they_did(name):
    example = released.EXAMPLES[name]
    solved = emptychair.read(example["text"]).solve()
    assert len(solved["outcomes"]) == len(example["outcomes"])
    assert all(map(holds, solved["outcomes"], example["outcomes"]))
