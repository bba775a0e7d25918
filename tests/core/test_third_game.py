"""A game is one folder. This one is found, resolved, drawn, shared and played with no other edit."""

import sys
from pathlib import Path

import pytest

import emptychair
from emptychair import games
from tests.phone import Page, Phone, call

PILES = 'game = "matchsticks"\nresolve = "turn"\npiles = [2, 5, 3]\n'


@pytest.fixture(autouse=True)
def toy_game(monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).parent / "toy_games")])
    yield
    sys.modules.pop("emptychair.games.matchsticks", None)
    games._load.cache_clear()


def test_it_is_listed_resolved_and_shared():
    assert "matchsticks" in games.names()
    example = emptychair.read(PILES)
    assert example.outcomes() == emptychair.read_link(example.link()).outcomes() == [{"pile": 2}]
    assert "Why not pile 3? " in Page(example.html()).words


def test_a_tap_changes_its_answer_and_a_tie_is_asked():
    opened = call(op="link", link=emptychair.read(PILES).link().partition("#")[2])
    tied = call(op="widget", state=opened["state"], tap='["set",["piles",0],5]')
    assert [tap for tap in Page(tied["html"]).taps if tap[0] == "answer"] == [
        ["answer", "tie-1", "1"],
        ["answer", "tie-1", "2"],
    ]


def test_it_has_a_play_page_with_saves_and_undo():
    phone = Phone("matchsticks")
    phone.tap("move", "turn")
    phone.reopen()
    assert phone.position == {"piles": [3, 4, 4]}
    phone.tap("undo")
    assert phone.position == {"piles": [3, 4, 5]}
