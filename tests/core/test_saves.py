"""Records: undo, export, import, and every released format."""

import json
import random
import re

import pytest

import emptychair
from emptychair import bridge, games
from emptychair.core.record import FORMAT
from tests.core.mangling import mangled
from tests.examples import ROOT
from tests.phone import Page, Phone, call

FIXTURES = ROOT / "tests" / "fixtures"
SAVES = sorted(FIXTURES.glob("save-*.json"))
LINKS = json.loads((FIXTURES / "links.json").read_text("utf-8"))
each_save = pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)


def imported(text):
    phone = Phone(re.search(r'"game":\s*"([^"]+)"', text)[1])
    phone.enter(["import"], text)
    return phone


def exported(phone):
    phone.send("export")
    return json.loads(phone.reply["download"]["text"])


def as_played(entry):
    """What every format holds alike: the words, the move, and the table without what the screen had open."""
    steps = [
        {key: step.get(key) for key in ("text", "why", "rules", "passed")} for step in entry.get("steps", ())
    ]
    table = {key: it for key, it in entry["position"].items() if key != "play"}
    return entry["label"], entry.get("move"), steps, table


def test_every_game_has_a_save_and_a_link_of_each_version():
    assert {path.stem for path in SAVES} == {
        f"save-{it}-{game}" for game in games.names() for it in (1, FORMAT)
    }
    assert {tuple(link["fragment"].split(".")[:2]) for link in LINKS} == {
        ("1", game) for game in games.names()
    }


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["fragment"][:12])
def test_a_released_link_opens_whole(link):
    assert emptychair.read_link(link["fragment"]).case == emptychair.read(link["example"]).case._replace(
        expect=None
    )


@each_save
def test_a_released_save_opens_whole_and_every_turn_of_it_draws(path):
    text = path.read_text("utf-8")
    phone = imported("\ufeff" + text.replace("\n", "\r\n"))
    stored, now = json.loads(text), exported(phone)
    assert now == stored or stored["head"]["format"] < FORMAT
    assert list(map(as_played, now["entries"])) == list(map(as_played, stored["entries"]))
    last = phone.page.html
    steps = len(phone.entries) - 1
    for verb, cursors in (("undo", range(steps - 1, -1, -1)), ("redo", range(1, steps + 1))):
        for cursor in cursors:
            phone.tap(verb)
            assert json.loads(phone.head)["cursor"] == cursor
    phone.reopen()
    assert phone.page.html == last


@each_save
def test_a_resume_link_holds_the_whole_game(path):
    phone = imported(path.read_text("utf-8"))
    phone.send("open", "resume")
    fragment = re.search(r'data-copy="[^"#]+#([^"]+)"', phone.page.html)[1]
    request = {"op": "open", "game": phone.game, "save": None, "link": fragment, "seed": 1}
    write = json.loads(bridge.call(json.dumps(request)))["write"]
    assert (write["fresh"], write["entries"]) == (True, phone.entries)


@each_save
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            lambda head, entries: (head.replace(f'"format":{FORMAT}', '"format":99'), entries),
            "newer Empty Chair",
        ),
        (lambda head, entries: (head[:20], entries), "damaged"),
        (lambda head, entries: (head, entries[:-2]), "damaged"),
        (lambda head, entries: (head, [*entries[:-1], entries[-1][:50]]), "damaged"),
    ],
)
def test_a_damaged_or_newer_save_is_reported_and_never_written_to(path, spoil, message):
    phone = imported(path.read_text("utf-8"))
    stored = phone.head, phone.entries = spoil(phone.head, phone.entries)
    phone.reopen()
    assert message in phone.page.text
    phone.send("undo")
    phone.tap("export")
    assert (phone.head, phone.entries) == stored
    assert phone.entries[-1] in phone.reply["download"]["text"]


@each_save
def test_a_mangled_file_is_refused_or_opens_but_is_never_a_fault(path):
    rng, whole = random.Random(path.stem), json.loads(path.read_text("utf-8"))
    for _ in range(250):
        at = rng.randrange(1, len(whole["entries"]) - 2)
        short = {"head": {**whole["head"], "cursor": 1, "count": 2}, "entries": whole["entries"][at : at + 2]}
        phone = Phone(whole["head"]["game"])
        phone.enter(["import"], json.dumps(mangled(short, rng)))
        for tap in (["open", "log", 1], ["open", "share", 1, False], ["undo"], ["redo"]):
            phone.send(*tap)
        assert "<b>" not in re.sub(r"<b>[^<]*</b>", "", phone.page.html)


@each_save
def test_text_from_an_imported_file_stays_text(path):
    save = json.loads(path.read_text("utf-8"))
    save["entries"][-1]["label"] = save["entries"][-1]["steps"][0]["text"] = "<img src=x>"
    phone = imported(json.dumps(save))
    phone.send("open", "log", len(phone.entries))
    assert "<img src=x>" in phone.page.words
    assert "<img" not in phone.page.html
    save["entries"][-1]["steps"][0]["rules"] = ["//example.org/#x"]
    assert "this is not a rule" in imported(json.dumps(save)).said


@each_save
def test_a_game_does_not_reopen_under_the_menu_that_it_was_left_by(path):
    phone = imported(path.read_text("utf-8"))
    phone.tap("open", "menu")
    phone.reopen()
    assert "<dialog" not in phone.page.html


@each_save
def test_a_sheet_typed_into_a_file_is_not_opened(path):
    save = json.loads(path.read_text("utf-8"))
    save["head"]["panel"] = ["share", -99]
    phone = imported(json.dumps(save))
    assert len(phone.entries) == len(save["entries"])
    assert "<dialog" not in phone.page.html


def test_deleting_names_the_game():
    saves = [{"id": it, "label": f"Game {it}", "day": f"Day {it}"} for it in "ab"]
    call(op="open", game="nippon", saves=saves, seed=1)
    page = Page(call(op="play", tap='["open","remove","b"]', saves=saves, seed=1)["html"])
    assert "Game b" in page.text
    assert "Game a" not in page.text


@each_save
def test_a_step_s_data_typed_over_is_refused_or_drawn_but_is_never_a_fault(path):
    save = json.loads(path.read_text("utf-8"))
    turn = max(range(len(save["entries"])), key=lambda at: len(save["entries"][at].get("steps", ())))
    head = {**save["head"], "cursor": 1, "count": 2}
    for junk in (
        7,
        "x",
        ["x"],
        [[]],
        {"at": 1},
        {"at": ["?"], "path_at": ["A1"], "counted": [1], "laid": [3]},
    ):
        for key in ("marks", "places", "pieces", "amounts"):
            entry = json.loads(json.dumps(save["entries"][turn]))
            for part in [entry] if key == "marks" else entry["steps"]:
                part[key] = junk
            phone = Phone(head["game"])
            phone.enter(["import"], json.dumps({"head": head, "entries": [save["entries"][0], entry]}))
            assert "damaged" in phone.said or len(phone.entries) == 2
