"""The second touch of a double tap does nothing, and taps that are meant are all taken."""

import json
import threading
import time

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.support import AFRESH, LISTEN, Player, control, settle, tap

EVERY_GAP = pytest.mark.parametrize("gap", [0.12, 0.25])
PRESS = 0.04
LONG_ENOUGH = 0.6
CITIES = """game = "lost-atlas"
resolve = "earnings"
[conglomerate]
minors = ["Express", "Resourceful"]
train = 2
cities = [{ value = 20 }, { value = 30, hub = true }]
"""


@pytest.fixture
def page(new_phone):
    phone = new_phone()
    phone.add_init_script(LISTEN)
    return phone.new_page()


def spot(locator):
    locator.evaluate("control => control.scrollIntoView({block: 'nearest'})")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, spots, gap):
    """Touches `gap` seconds apart, a few pixels off. Each carries its time, in case the machine is busy."""
    page.evaluate(f"heard.length = 0; {AFRESH}")
    screen, start = page.context.new_cdp_session(page), time.time()
    for count, (x, y) in enumerate(spots):
        down = start + count * gap
        finger = {"x": x + count % 2 * 3, "y": y - count % 2 * 3}
        for kind, points, at in (("touchStart", [finger], down), ("touchEnd", [], down + PRESS)):
            time.sleep(max(0, at - time.time()))
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def heard(page):
    settle(page)
    return page.evaluate("heard")


def expect_one_tap(target, gap):
    page, meant = target.page, target.get_attribute("data-tap")
    touch(page, [spot(target)] * 2, gap)
    assert heard(page) == [meant]


def named(player, name):
    return player.screen.get_by_role("button", name=name, exact=True)


@pytest.fixture
def nippon(play):
    """At the Automa's first turn."""
    player = play("nippon")
    player.play_until(named(player, "Mining"))
    return player


@pytest.fixture
def atlas(play):
    """On a dealt map, in an Operating Round, with a company of the player's."""
    player = play("lost-atlas")
    player.tap("Deal a map")
    player.tap(player.play_until(control(player.screen, "answer", "ledger", "no")))
    player.tap(player.play_until(named(player, "Launch")))
    player.tap(control(player.front, "move", "launch").first)
    player.play_until(control(player.screen, "move", "buy_train"))
    return player


@EVERY_GAP
def test_one_automa_turn_is_played(nippon, gap):
    expect_one_tap(named(nippon, "Mining"), gap)


@EVERY_GAP
def test_one_period_is_scored_and_no_unseen_question_is_answered(nippon, gap):
    expect_one_tap(named(nippon, "End Period I"), gap)
    while nippon.screen.locator(".ec-question").count():
        expect_one_tap(nippon.screen.locator(".ec-question .ec-option").last, gap)
    expect(named(nippon, "End Period II")).to_be_visible()


@EVERY_GAP
def test_one_train_is_taken_and_the_round_does_not_end_over_unread_orders(atlas, gap):
    expect_one_tap(control(atlas.screen, "move", "buy_train").first, gap)
    status = atlas.screen.locator(".ec-status").text_content()
    expect_one_tap(control(atlas.screen, "move", "its_turn").first, gap)
    while atlas.screen.locator(".ec-question").count():
        expect_one_tap(atlas.onward(), gap)
    expect(atlas.screen.locator(".ec-status")).to_have_text(status)


@EVERY_GAP
def test_a_sheet_that_is_opening_lays_no_tile_and_stays_open(atlas, gap):
    places = control(atlas.screen, "open", "your hex")
    home = places.filter(has_text="hub of").filter(has_not_text="Conglomerate").first
    expect_one_tap(home, gap)
    expect(control(atlas.front, "move", "lay_tile").first).to_be_visible()
    expect_one_tap(named(atlas, "Close"), gap)


def test_a_near_miss_on_a_map_is_one_tap(page, server):
    page.goto(server.url)
    tap(page.locator(".ec-eyebrow").first)  # Starts the engine.
    place = page.locator(".ec-map g[data-tap]").first
    place.evaluate("""place => place.closest("svg").querySelectorAll("[data-tap]")
        .forEach(other => other === place || other.removeAttribute("data-tap"))""")
    page.evaluate("top => scrollBy(0, top - 60)", place.bounding_box()["y"])  # Where the backdrop will be.
    (x, y), meant = spot(place), place.get_attribute("data-tap")
    touch(page, [(x + place.bounding_box()["width"] / 2 + 12, y)] * 2, 0.25)
    assert heard(page) == [meant]


def test_what_lies_under_a_backdrop_is_not_pressed(nippon):
    behind = spot(nippon.page.locator(".md-header__button[for=__drawer]"))
    nippon.tap("Menu")
    touch(nippon.page, [behind] * 2, 0.2)
    assert heard(nippon.page) == ['["open"]']
    expect(nippon.page.locator("#__drawer")).not_to_be_checked()


def test_a_rule_opens_once_and_stays_open(page, server):
    page.goto(server.url)
    touch(page, [spot(page.locator("a[data-rule]").first)] * 2, 0.25)
    expect(page.locator("dialog:modal")).to_have_count(1)
    touch(page, [spot(page.get_by_role("button", name="Close"))] * 2, 0.25)
    expect(page.locator("dialog")).to_have_count(0)
    assert (heard(page), page.url) == ([], server.url)


def test_an_embed_takes_one_tap(page, server):
    example = emptychair.read('game = "nippon"\nresolve = "result"\n[you]\nscore = 185\ngoals = [true]\n')
    page.goto(example.link(server.url).replace("/example/", "/embed/"))
    tap(page.get_by_role("button"))
    expect_one_tap(control(page, "edit", "Solo Goal").first, 0.2)


def test_a_slow_engine_takes_one_tap_however_often_it_is_pressed(nippon):
    nippon.page.evaluate("window.lag = 1500")
    mining = named(nippon, "Mining")
    meant = mining.get_attribute("data-tap")
    touch(nippon.page, [spot(mining)] * 3, 0.5)
    assert heard(nippon.page) == [meant]


def test_an_engine_that_is_still_loading_takes_one_tap(nippon, server):
    page, arrived = nippon.page, threading.Event()
    server.faults["*.wasm"] = lambda _: arrived.wait(60)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    mining = named(nippon, "Mining")
    meant = mining.get_attribute("data-tap")
    touch(page, [spot(mining)] * 3, LONG_ENOUGH)
    expect(nippon.screen).to_have_attribute("data-engine", "loading")
    arrived.set()
    assert heard(page) == [meant]


def test_a_key_that_is_held_down_presses_once_and_quick_presses_all_count(nippon):
    page = nippon.page
    named(nippon, "Mining").focus()
    page.evaluate("heard.length = 0")
    for _ in range(3):
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")
    assert len(heard(page)) == 1
    page.keyboard.press("Enter")
    assert len(heard(page)) == 2


def test_the_same_spot_counts_again_after_a_pause(nippon):
    page = nippon.page
    for _ in range(2):
        page.touchscreen.tap(*spot(named(nippon, "Mining")))
        before = len(heard(page))
        time.sleep(LONG_ENOUGH)
    page.touchscreen.tap(*spot(named(nippon, "Mining")))
    assert len(heard(page)) == before + 1


def test_a_quick_tap_somewhere_else_counts(nippon):
    touch(nippon.page, [spot(named(nippon, "Mining")), spot(named(nippon, "Menu"))], 0.12)
    assert len(heard(nippon.page)) == 2
    expect(nippon.screen.get_by_role("dialog", name="Menu")).to_be_visible()


def test_undo_takes_every_quick_tap(nippon):
    for _ in range(3):
        nippon.tap("Mining")
    touch(nippon.page, [spot(named(nippon, "Undo"))] * 3, 0.12)
    assert heard(nippon.page) == ['["undo"]'] * 3


def test_a_quick_control_that_has_only_just_appeared_is_not_pressed(nippon):
    nippon.tap("Mining")
    undo = spot(named(nippon, "Undo"))
    nippon.tap("Menu")
    box = named(nippon, "Close").bounding_box()
    both = undo[0], box["y"] + box["height"] - 10
    assert abs(both[1] - undo[1]) < 18, "Close lies over Undo."
    touch(nippon.page, [both] * 2, 0.25)
    assert heard(nippon.page) == ['["open"]']


@pytest.mark.parametrize("lag", [0, 400])
def test_a_stepper_takes_every_step_however_slow_the_engine(page, server, lag):
    page.goto(emptychair.read(CITIES).link(server.url))
    more = page.get_by_role("button", name="+10").first
    expect(more).to_have_accessible_name("City 20: +10")
    page.evaluate(f"window.lag = {lag}")
    touch(page, [spot(more)] * 4, 0.12)
    assert [json.loads(each)[-1] for each in heard(page)] == [30, 40, 50, 60]


def test_painting_takes_every_quick_tap(page, server):
    player = Player(page, f"{server.url}lost-atlas/play/")
    player.tap("Paint its terrain")
    places = player.screen.locator(".ec-map svg [data-tap]")
    player.tap(places.first)
    touch(page, [spot(places.first)] * 2, 0.15)
    assert len(heard(page)) == 2
