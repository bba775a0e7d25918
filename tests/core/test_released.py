"""Whatever a released version stored or handed out opens whole, through the bridge and the public API."""

import json
import re

import pytest

import emptychair
from tests import released
from tests.phone import Page, Phone, call

# Where a rule fix has changed what follows from the recorded answers. Those answers must still count.
ASKS_OTHERWISE = {
    "1-lost-atlas/no map: asked treasury",  # A waiting Capital hub now comes before the train.
}
ENDS_OTHERWISE = set()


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
        return all(key in found and holds(found[key], it) for key, it in recorded.items())
    return found == recorded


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
        assert holds(phone.position, game["position"])
        assert phone.asked == (game["question"] and game["question"]["key"])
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
        assert holds(phone.position, json.loads(text)["position"]), shown["label"]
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
    # Which options tie is for today's rules to say.
    if not question["key"].startswith("tie-"):
        assert {tap[2] for tap in phone.offered("answer")} >= set(question["options"])
    # Undo takes back an answer at a time, and then the move.
    for _ in range(len(question["answers"]) + 1):
        assert phone.asked
        phone.tap("undo")
    assert not phone.asked


def answer(phone):
    """With whatever brings the questions to an end."""
    options = [tap[2] for tap in phone.offered("answer")]
    phone.answer(next((it for it in ("right", "done", "No", "0", *options) if it in options), 50))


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
    assert ["open", "share"] in [tap[:2] for tap in Page(call(op="link", link=shared["link"])["html"]).taps]


@each(released.EXAMPLES)
def test_an_examples_answers_mean_what_they_did(name):
    example = released.EXAMPLES[name]
    solved = emptychair.read(example["text"]).solve()
    if name in ENDS_OTHERWISE:
        assert solved.get("question", {}).get("key") not in example["answers"]
    else:
        assert len(solved["outcomes"]) == len(example["outcomes"])
        assert all(map(holds, solved["outcomes"], example["outcomes"]))
