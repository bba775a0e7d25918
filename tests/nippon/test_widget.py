from random import Random
from xml.etree import ElementTree

import pytest

import emptychair
from tests.examples import SCENARIOS
from tests.phone import Page, Reader


def on(scenario):
    return Reader(SCENARIOS[f"nippon/{scenario}"])


def test_raising_your_token_out_of_reach_changes_the_answer():
    reader = on("replace")
    reader.tap("open", "space", 0, 0, 1)
    said = reader.tap("last", "edit", "token", {"region": 1, "market": "left", "space": 2, "you": 5})
    assert "Put the Automa's 4 on the Bento space in the left market" in said
    assert "A 4 does not beat your 5." in reader.page.text


def test_five_taps_enter_a_priority():
    reader, order = on("worker-only"), ["black", "red", "grey", "blue", "white", "yellow"]
    for count in range(5):
        reader.tap("open", "priority", *order[:count])
    assert "Return a black Worker from space 2" in reader.tap("last", "set", ["automa", "priority"], order)


def test_regions_are_shown_only_when_it_acts():
    assert "Blue Region" not in on("worker-factory").page.text
    assert "Blue Region" in on("trains").page.text


@pytest.mark.parametrize(
    "scenario",
    [
        "replace",
        "trains",
        "workers-left-arrow",
        "scoring-ties",
        "result",
        "final-scoring",
        "common-goals",
        "setup",
    ],
)
def test_any_run_of_taps_leaves_an_example_that_draws(scenario):
    random, reader = Random(scenario), on(scenario)
    for _ in range(100):
        page = reader.page
        in_sheet = Page(page.html.partition("<dialog")[2]).taps
        # A fresh draw is not seeded, and a change of `resolve` would soon leave the scenario behind.
        taps = [
            tap for tap in in_sheet or page.taps if tap[-1] != "draw" and tap[0] not in ("resolve", "picture")
        ]
        reader.tap(*random.choice(taps))
    document = reader.document
    for resolve in emptychair.games.find("nippon").resolvers:
        for hidden in (False, True):
            text = emptychair.core.formats.write_toml({**document, "resolve": resolve, "hide_answer": hidden})
            example = emptychair.read(text)
            assert Page(example.html()).taps
            assert ElementTree.fromstring(example.svg()).tag.endswith("svg")
