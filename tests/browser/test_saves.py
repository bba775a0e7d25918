"""Nothing lost: whatever happens to the page, the worker or the storage, the game stands where it stood."""

import json
import re

import pytest
from playwright.sync_api import expect

from emptychair import games
from tests.browser.faults import held_halfway
from tests.browser.support import LISTEN, Player, control, settle

EVERY_GAME = pytest.mark.parametrize("game", games.names())
BLOCKED = (
    "Object.defineProperty(window, 'indexedDB', {get() { throw new DOMException('', 'SecurityError') }})"
)
# Fails last, when the rest of the save has been written, so that a write which is not atomic would show.
FILLABLE = """{
    const {put} = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
        if (window.full && this.name === "saves") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, values);
    };
}"""
ASLEEP = "Object.defineProperty(document, 'hidden', {get: () => window.asleep})"
STORED = """([name, change]) => new Promise(resolve => {
    indexedDB.open("emptychair").onsuccess = ({target: {result: db}}) => {
        const tx = db.transaction(name, "readwrite"), found = [];
        tx.objectStore(name).openCursor().onsuccess = ({target: {result: at}}) => {
            if (!at) return;
            found.push(eval(change)(at.value));
            at.update(found.at(-1));
            at.continue();
        };
        tx.oncomplete = () => resolve(found);
    };
})"""


def stored(player, store, change="value => value"):
    """Everything in one object store, after an optional change to each value."""
    return player.page.evaluate(STORED, [store, change])


def notice(player):
    return player.screen.locator("[data-notice]")


def second_tab(player):
    return Player(player.page.context.new_page(), player.page.url)


@pytest.fixture
def player(play):
    """Five taps into a game."""
    player = play("nippon")
    player.play_on(5)
    return player


@EVERY_GAME
def test_a_reload_at_any_step_changes_nothing(play, game):
    player = play(game)
    for _ in range(10):
        player.play_on(1)
        before = player.text()
        player.reload()
        assert player.text() == before


@EVERY_GAME
def test_undo_then_redo_ends_in_the_same_game(play, game):
    player = play(game)
    player.play_on(8)
    while player.screen.locator(".ec-question").count():
        player.play_on(1)
    body = player.screen.locator(".ec-body")  # Not the dock, which says what was redone.
    before, whole = body.text_content(), player.export()
    while control(player.screen, "undo").is_enabled():
        player.tap("Undo")
    assert body.text_content() != before
    player.reload()
    while control(player.screen, "redo").is_enabled():
        player.tap("Redo")
    assert (body.text_content(), player.export()) == (before, whole)


@EVERY_GAME
def test_a_killed_worker_loses_no_tap(play, new_phone, game):
    player = play(game)
    player.play_on(4)
    twin = Player(new_phone().new_page(), player.resume_link())
    player.kill_engine()
    for each in (player, twin):
        each.play_on(2)
    assert player.export() == twin.export()


def test_a_hung_worker_is_replaced(page, play):
    page.clock.install()
    player = play("nippon")
    player.play_on(3)
    hung = player.engine()
    hung.evaluate("() => { onmessage = () => { postMessage({kind: 'working'}); for (;;); } }")
    control(player.screen, "open", "menu").tap()
    page.wait_for_timeout(300)
    page.clock.fast_forward(31_000)
    expect(player.screen.get_by_role("dialog", name="Menu")).to_be_visible()
    assert player.engine() is not hung


def test_the_last_screen_is_back_before_the_engine_and_taps_are_kept(player, new_phone, server):
    before = player.text()
    twin = Player(new_phone().new_page(), player.resume_link())
    twin.play_on(1)
    gate = held_halfway(server)
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.reload()
    expect(player.screen.locator("> .ec-play")).to_have_text(before)
    expect(player.screen).to_have_attribute("data-engine", "loading")
    player.onward().tap()
    server.faults.clear()
    gate.set()
    player.tap("Retry")
    assert player.text() == twin.text() != before


def test_a_second_tab_follows_the_first(player):
    other = second_tab(player)
    for mover, follower in ((player, other), (other, player)):
        mover.play_on(2)
        expect(follower.screen.locator("> .ec-play")).to_have_text(mover.text())
        settle(follower.page)


def test_a_tab_that_slept_never_overwrites_the_other(player):
    player.page.context.add_init_script(ASLEEP)
    sleeper = second_tab(player)
    sleeper.page.evaluate("window.asleep = true")
    player.play_on(3)
    entries = stored(player, "entries")
    sleeper.play_on(1)
    expect(notice(sleeper)).to_contain_text("another tab")
    assert sleeper.text() == player.text()
    assert stored(player, "entries") == entries


def test_two_tabs_keep_their_own_games(player):
    other = second_tab(player)
    before = player.text()
    other.choose("New game")
    other.play_on(1)
    player.reload()
    if player.screen.locator("dialog").count():
        player.tap("Close")
    assert player.text() == before != other.text()


@pytest.mark.parametrize("at_once", [False, True])
def test_two_tabs_both_add_to_what_is_kept_for_the_next_game(page, play, at_once):
    page.add_init_script(LISTEN)
    first = play("nippon")
    second = second_tab(first)
    switch, ruling = "Track my tokens and Trains", ("json", "set", ["rulings", "arrow"])
    if at_once:  # The first tab has read the shelf, and stores its own only after the second has.
        page.evaluate("window.gate = new Promise(resolve => window.release = resolve); null")
    page.bring_to_front()
    first.screen.get_by_role("button", name=switch).tap()
    page.wait_for_function("heard.length")
    second.page.bring_to_front()
    (chosen,) = control(second.screen, *ruling).select_option(index=1)
    settle(second.page)
    page.bring_to_front()
    page.evaluate("window.release?.()")
    settle(page)
    second.reload()
    second.choose("New game")
    expect(second.screen.get_by_role("button", name=switch)).to_have_attribute("aria-pressed", "true")
    expect(control(second.screen, *ruling)).to_have_value(chosen)


def test_a_game_that_was_left_for_a_new_one_is_not_played_on_by_mistake(player):
    entries = stored(player, "entries")
    player.choose("New game")
    first_screen = player.text()
    player.reload()
    assert player.text() == first_screen
    player.choose("Saved games")
    player.tap(control(player.front, "load"))
    player.choose("New game")
    player.kill_engine()
    player.play_on(1)
    assert stored(player, "entries")[: len(entries)] == entries
    assert len(stored(player, "saves")) == 2


def test_saved_games_are_listed_opened_and_deleted(player):
    first = player.export()
    player.choose("New game")
    player.play_on(1)
    player.choose("Saved games")
    player.tap(control(player.front, "load").last)
    player.reload()
    if player.screen.locator("dialog").count():
        player.tap("Close")
    assert player.export() == first

    player.choose("Saved games")
    player.tap(control(player.front, "open", "remove"))
    player.tap("Delete it")
    expect(control(player.front, "load")).to_have_count(1)
    expect(control(player.front, "load")).to_contain_text(re.compile(r"\w{3} \d+, 20\d\d, \d+:\d\d"))
    assert len(stored(player, "entries")) == len(json.loads(first)["entries"])


def test_blocked_storage_is_said_and_the_game_goes_on(page, play):
    page.add_init_script(BLOCKED)
    player = play("nippon")
    expect(notice(player)).to_contain_text("not being saved")
    player.play_on(5)
    whole = player.export()
    player.kill_engine()
    with page.expect_download() as download:
        player.tap("Export the game")
    assert download.value.path().read_text("utf-8") == whole


def test_full_storage_keeps_the_old_save_whole_and_catches_up_later(player):
    player.page.evaluate(FILLABLE + "; window.full = true")
    entries, heads = stored(player, "entries"), stored(player, "heads")
    player.play_on(5)
    expect(notice(player)).to_contain_text("not being saved")
    assert (stored(player, "entries"), stored(player, "heads")) == (entries, heads)

    player.page.evaluate("window.full = false")
    whole = player.export()
    expect(notice(player)).to_have_count(0)
    player.reload()
    assert player.export() == whole


def test_unsaved_moves_become_a_second_game_when_another_tab_has_played_on(player):
    other = second_tab(player)
    player.page.evaluate(FILLABLE + "; window.full = true")
    player.play_on(4)
    other.play_on(1)
    player.page.evaluate("window.full = false")
    wholes = player.export(), other.export()
    for each in (player, other):
        each.reload()
    assert (player.export(), other.export()) == wholes
    assert len(stored(player, "saves")) == 2


@pytest.mark.parametrize(
    ("store", "change", "words"),
    [
        ("heads", "it => ({...it, head: it.head.slice(0, 20)})", "damaged"),
        ("entries", "entry => entry.slice(0, -9)", "damaged"),
        ("heads", "it => ({...it, head: JSON.stringify({...JSON.parse(it.head), format: 999})})", "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_reported_and_kept(player, store, change, words):
    spoilt = stored(player, store, change)
    player.reload()
    expect(player.screen.get_by_role("alert")).to_contain_text(words)
    with player.page.expect_download():
        player.tap("Export this game")
    player.tap("New game")
    player.play_on(2)
    assert stored(player, store)[: len(spoilt)] == spoilt
    assert len(stored(player, "saves")) == 2


def test_an_exported_file_opens_on_another_phone(player, new_phone):
    whole = player.export()
    other = Player(new_phone().new_page(), player.page.url)
    other.choose("Saved games")

    def give(text):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        other.screen.get_by_label("Import a game").set_input_files(file)
        settle(other.page)

    give(whole[:-40])
    expect(other.screen.get_by_role("alert")).to_contain_text("cut short")
    give("\ufeff" + whole.replace("\n", "\r\n"))
    other.reload()
    assert (other.text(), other.export()) == (player.text(), whole)


def test_a_resume_link_is_saved_once_beside_the_games_already_there(player, new_phone):
    link = player.resume_link()
    other = Player(new_phone().new_page(), player.page.url)
    other.play_on(1)
    other.page.goto(link[:-20])
    expect(other.screen.get_by_role("alert")).to_contain_text("cut short")
    other.page.goto(link)
    expect(other.page).to_have_url(player.page.url)
    other.reload()
    assert other.export() == player.export()
    assert len(stored(other, "saves")) == 2


def test_the_screen_is_kept_awake_and_storage_is_asked_to_persist(page, play):
    page.add_init_script("""window.calls = [];
        navigator.wakeLock.request = async () => (calls.push("lock"), {release: () => calls.push("release")});
        navigator.storage.persist = async () => calls.push("persist");""")
    play("nippon").play_on(2)
    page.evaluate("document.querySelector('.md-logo').click()")
    page.wait_for_function("calls.length === 3")
    assert page.evaluate("calls") == ["lock", "persist", "release"]
