"""What WebKit's notes and bug tracker say of iPhones, each with a stand-in. No real one has been tried."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.support import Player, settle, tap

# A Home Screen app. Its share sheet fails with each of `refusals` in turn.
APP = """navigator.standalone = true;
    window.refusals = [];
    window.shared = [];
    navigator.share = async ({files}) => {
        if (refusals.length) throw new DOMException("", refusals.shift());
        shared.push(...files);
    };"""
# Until the next reload, on old connections and new ones.
LOSE_DATABASE = """() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""
SPARE = "Object.keys(localStorage).filter(key => key.includes('spare'))"


@pytest.fixture
def player(play):
    player = play("nippon")
    player.play_on(5)
    return player


@pytest.fixture
def app(new_phone):
    """It shares no storage with the browser."""
    phone = new_phone(service_workers="allow")
    phone.add_init_script(APP)
    return phone


def start_address(page):
    manifest = page.locator("link[rel=manifest]").evaluate("link => link.href")
    return urljoin(manifest, page.request.get(manifest).json()["start_url"])


def notice(player):
    return player.screen.locator("[data-notice]")


@pytest.mark.parametrize(
    ("added_from", "game"), [("", "lost-atlas"), ("nippon/faq/", "nippon"), ("nippon/play/", "nippon")]
)
def test_the_app_opens_on_play(page, app, server, added_from, game):
    page.goto(server.url + added_from)
    assert Player(app.new_page(), start_address(page)).page.url == f"{server.url}{game}/play/"


def test_the_app_gets_ready_offline_by_itself_and_opens_on_the_game_last_played(page, app, server):
    page.goto(server.url)
    start = start_address(page)
    first = Player(app.new_page(), start)
    expect(first.screen.locator("ec-offline")).to_have_text("Ready offline")
    server.down = True
    player = Player(first.page, f"{server.url}nippon/play/")
    player.play_on(3)
    before = player.text()
    player.page.close()

    launched = app.new_page()
    launched.goto(start, wait_until="commit")
    expect(launched.locator(".ec-play")).to_have_text(before)


def test_a_game_is_taken_into_the_app_by_pasting_its_link(player, app):
    link = player.resume_link()
    inside = Player(app.new_page(), start_address(player.page))
    inside.choose("Saved games")
    inside.front.get_by_role("textbox").fill(link)
    inside.page.keyboard.press("Enter")
    settle(inside.page)
    inside.reload()
    assert inside.resume_link() == link


def test_the_app_hands_files_to_the_share_sheet(app, server):
    player, downloads = Player(app.new_page(), f"{server.url}nippon/play/"), []
    page = player.page
    page.on("download", lambda download: downloads.append(download))
    player.play_on(3)
    player.choose("Export to a file")
    assert json.loads(page.evaluate("shared[0].text()"))["head"]["game"] == "nippon"

    page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    player.tap("Export to a file")
    expect(notice(player)).to_have_count(0)
    player.tap("Export to a file")
    player.tap("Save or send it")
    assert page.evaluate("shared.map(file => file.name)") == ["nippon-game.json"] * 2
    expect(notice(player)).to_have_count(0)

    page.goto(server.url)
    for name in ("Share", "Save PNG"):
        tap(page.get_by_role("button", name=name, exact=True).first)
    assert page.evaluate("shared.map(file => file.type)") == ["image/png"]
    assert not downloads


def test_taps_made_while_the_database_is_lost_outlast_the_reload(player):
    player.page.evaluate(LOSE_DATABASE)
    player.play_on(6)
    expect(notice(player)).to_contain_text("lost touch")
    whole, before = player.export(), player.text()
    assert len(player.page.evaluate(SPARE)) <= 2, "One game, and one shelf."
    with player.page.expect_navigation():
        player.screen.get_by_role("button", name="Reload").press("Enter")
    settle(player.page)
    assert player.page.evaluate(SPARE) == []
    expect(notice(player)).to_have_count(0)
    assert (player.text(), player.export()) == (before, whole)


def test_a_game_and_its_options_outlast_reloads_that_do_not_bring_the_database_back(play):
    player, option = play("nippon"), "Track my tokens and Trains"
    player.page.add_init_script(f"if (!sessionStorage.mended) ({LOSE_DATABASE})()")
    player.reload()
    player.tap(option)
    for _ in range(2):
        player.play_on(2)
        whole = player.export()
        player.reload()
        assert player.export() == whole
    player.page.evaluate("sessionStorage.mended = true")
    player.reload()
    assert (player.export(), player.page.evaluate(SPARE)) == (whole, [])
    player.choose("New game")
    expect(player.screen.get_by_role("button", name=option)).to_have_attribute("aria-pressed", "true")


def test_both_games_are_kept_if_another_tab_played_on_before_the_reload(player):
    other = Player(player.page.context.new_page(), player.page.url)
    player.page.evaluate(LOSE_DATABASE)
    player.play_on(4)
    other.play_on(1)
    wholes = player.export(), other.export()
    for each in (player, other):
        each.reload()
    assert (player.export(), other.export()) == wholes


def test_no_reload_is_advised_when_it_would_lose_the_game(player):
    player.page.evaluate(LOSE_DATABASE)
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    player.play_on(1)
    expect(notice(player).get_by_role("button")).to_have_text("Export the game")


def test_a_switch_shows_its_state_where_content_has_no_alternative_text(play, server):
    def as_safari_16_reads_it(answer):
        answer.body = re.sub(rb'(content: "[^"]*") / ""', rb"\1 unknown", answer.body)

    server.faults["*.css"] = as_safari_16_reads_it
    player = play("nippon")
    switch = player.screen.locator(".ec-switch").first
    word = "switch_ => getComputedStyle(switch_, '::after').content"
    assert switch.evaluate(word) == '"Off"'
    player.tap(switch)
    assert switch.evaluate(word) == '"On"'
