"""Each game in the engines of iPhones and of Firefox."""

import html
import re

import pytest

import emptychair
from tests.browser.server import Server
from tests.browser.support import ROOT, SITE
from tests.other_browsers import drivers

IDLE = "!!document.querySelector('[data-engine=ready]:not([aria-busy])')"
# Without the line that says what the last tap did.
SCREEN = """[...document.querySelectorAll(".ec-status, .ec-body, .ec-dock > :not(.ec-done)")]
    .map(part => part.textContent).join()"""
NEXT = ".ec-pad button, .ec-dock .ec-option, .ec-dock .ec-main"
# Words that the screen shows once the bot has taken a turn.
BOT_HAS_MOVED = {"nippon": "Worker from", "lost-atlas": "It earns"}


@pytest.fixture(scope="module", params=[drivers.webkit, drivers.firefox])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def site():
    with Server(SITE) as server:
        yield server.url


def tap(browser, selector):
    """Gives the new screen."""
    before = browser.evaluate(SCREEN)
    browser.click(selector)
    drivers.until(lambda: browser.evaluate(SCREEN) != before, f"an answer to {selector}")
    browser.wait_for(IDLE)
    return browser.evaluate(SCREEN)


@pytest.mark.parametrize("game", emptychair.games.names())
def test_a_shared_example_gets_the_same_answer_as_in_native_python(browser, site, game):
    scenarios = (ROOT / "tests/scenarios" / game).glob("*.toml")
    example = emptychair.read(min(scenarios).read_text(encoding="utf-8"))
    browser.visit(example.link(site))
    browser.wait_for(IDLE)
    native = re.search(r'<ol class="ec-do">(.*?)</ol>', example.html(root=site))[1]
    shown = browser.evaluate("document.querySelector('.ec-do').textContent")
    assert shown == html.unescape(re.sub("<.*?>", "", native))


@pytest.mark.parametrize("game", emptychair.games.names())
def test_a_turn_is_resolved_saved_and_resumed_after_a_reload(browser, site, game):
    browser.visit(f"{site}{game}/play/")
    browser.wait_for(IDLE)
    screens = [browser.evaluate(SCREEN)]
    while BOT_HAS_MOVED[game] not in screens[-1]:
        assert len(screens) < 30, screens[-1]
        screens.append(tap(browser, NEXT))

    browser.reload()
    browser.wait_for(IDLE)
    assert browser.evaluate(SCREEN) == screens[-1]
    # Only an engine that has read the whole save can go back and forth in it.
    tap(browser, """[data-tap='["undo"]']""")
    assert tap(browser, """[data-tap='["redo"]']""") == screens[-1]


def test_a_double_click_straight_after_typing_sends_the_text_and_presses_once(browser, site):
    browser.visit(site)
    browser.click(".ec-foot > button:last-child")
    browser.click(".ec-sheet input[data-tap]")
    browser.type("why")
    browser.click(".ec-sheet .ec-switch", times=2)
    browser.wait_for("!!document.querySelector('.ec-switch[aria-pressed=true]')")
    browser.wait_for(IDLE)
    assert browser.evaluate("document.querySelector('.ec-sheet .ec-switch').ariaPressed") == "true"
    assert "why" in browser.evaluate("document.querySelector('.ec-sheet input[data-tap]').defaultValue")
