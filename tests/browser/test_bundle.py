"""The trimmed, compiled, 32-bit engine in the browser answers exactly as the one on this machine."""

import json
import random
import re
from html import unescape

import pytest

from emptychair import bridge, games
from tests.browser.bundle import start_bundle
from tests.browser.server import Server
from tests.browser.support import SITE, tap_text
from tests.examples import EXAMPLES, FENCES, SCENARIOS

TURN = 'game = "nippon"\nresolve = "turn"\n'
MISTAKES = {
    "unknown game": ('game = "nipon"\nresolve = "turn"', "nippon"),
    "unknown key": (TURN + "perod = 2", "period"),
    "wrong type": (TURN + 'period = "two"', "period"),
    "value out of range": (TURN + "[automa]\nrows = [[9], [], []]", "rows"),
    "broken line": (TURN + "period = = 2", "TOML"),
    "a date": (TURN + "period = 1979-05-27T07:32:00+01:00", "period"),
    "curly quotes": ("game = “nippon”", "curly"),
    "deep nesting": (TURN + "hiring = " + "[" * 5000, "nested"),
    "too long": (TURN + "#" * 300_000, "limit"),
    "unknown hex": ('game = "lost-atlas"\nresolve = "action"\n[map]\nA1 = "montain"', "mountain"),
    "nothing": ("", "game"),
}


@pytest.fixture(scope="module")
def both(browser):
    """Sends a request to both engines, checks that they agree, and gives the reply."""
    with Server(SITE) as server:
        shipped = start_bundle(browser.new_page(), server.url)

        def ask(**request):
            request["root"] = "https://example.org/rules/"
            reply = shipped(request)
            assert reply == json.loads(bridge.call(json.dumps(request)))
            assert "fault" not in reply, reply
            return reply

        yield ask


def attribute(name, html):
    return [unescape(value) for value in re.findall(f' {name}="([^"]*)"', html)]


def test_every_game_has_scenarios_and_fences():
    for game in games.names():
        assert any(game in text for text in SCENARIOS.values())
        assert any(game in text for text in FENCES.values())


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(both, name):
    reply = both(op="resolve", text=EXAMPLES[name])
    assert "outcomes" in reply or "question" in reply


@pytest.mark.parametrize("name", MISTAKES)
def test_mistake(both, name):
    text, word = MISTAKES[name]
    assert word in both(op="resolve", text=text)["error"]


@pytest.mark.parametrize("game", games.names())
def test_sharing_and_broken_links(both, game):
    text = next(text for text in FENCES.values() if game in text)
    (state,) = attribute(
        "data-state", both(op="resolve", text=f'title = "東京 <&> 🚂"\n{untitled(text)}')["html"]
    )
    sheet = both(op="widget", state=state, tap=tap_text("open", "share", None, False))
    assert (
        "東京" in both(op="widget", state=sheet["state"], tap=tap_text("picture", "svg"))["download"]["text"]
    )
    link = attribute("data-copy", sheet["html"])[0].partition("#")[2]
    assert "東京" in both(op="link", link=link)["html"]
    assert "cut short" in both(op="link", link=link[:-9])["html"]


def untitled(text):
    return re.sub(r"(?m)^title *=.*", "", text)


@pytest.mark.parametrize("game", games.names())
def test_a_game_of_random_taps(both, game):
    chance = random.Random(game)
    reply = both(op="open", game=game, save=None, shelf=None, saves=[], seed=7)
    for _ in range(120):
        front = reply["html"].rpartition("<dialog")[2]
        taps = attribute("data-tap", " ".join(re.findall(r"<(?:button|g|use|path|polygon) [^>]*>", front)))
        onward = [tap for tap in taps if tap.startswith(('["move"', '["answer"'))]
        tap = chance.choice(onward if onward and chance.random() < 0.7 else taps)
        reply = both(op="play", tap=tap, fields={}, saves=[], seed=chance.randrange(2**31))
    assert both(op="play", tap=tap_text("export"), saves=[], seed=1)["download"]
