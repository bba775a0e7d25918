"""The whole site with the server gone, and updates that never disturb a game."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from emptychair_site import assets, offline
from tests.browser.bundle import ASSETS, asset
from tests.browser.faults import missing
from tests.browser.server import Server
from tests.browser.support import PAGES, SITE, Player, settle, tap

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(resolve => setTimeout(resolve, 50));
}"""
WITHDRAWN = """async () => {
    for (let tries = 0; tries < 200 && (await navigator.serviceWorker.getRegistration()); tries++)
        await new Promise(resolve => setTimeout(resolve, 50));
}"""


def status(player):
    return player.screen.locator("ec-offline")


def visit(new_phone, server):
    server.compress = True  # Or the wasm is too big for a test browser's HTTP cache.
    return Player(new_phone(service_workers="allow").new_page(), f"{server.url}nippon/play/")


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def evict(page):
    page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")


@pytest.fixture
def player(new_phone, server):
    player = visit(new_phone, server)
    expect(status(player)).to_have_text("Ready offline")
    forget_http_cache(player.page)
    player.play_on(4)
    return player


@pytest.fixture
def next_version(tmp_path):
    """The site again, with every runtime file renamed and every page marked, as after a release."""
    folder = shutil.copytree(SITE, tmp_path / "next")
    names = [file.name for file in (SITE / asset("*.wasm")).parent.glob("*.*.*")]
    renamed = re.compile("|".join(map(re.escape, names)).encode())
    for file in [path for path in folder.rglob("*") if path.is_file()]:
        if file.suffix in (".html", ".js"):
            text = renamed.sub(rb"next-\g<0>", file.read_bytes())
            file.write_bytes(text.replace(b"<html ", b"<html data-next "))
        if file.name in names:
            file.rename(file.with_name(f"next-{file.name}"))
    script = (SITE / asset("sw.*.js")).read_bytes()
    hashed = {f"{ASSETS}next-{name}" for name in names}
    assets.write(folder, offline.service_worker(script, folder, hashed))
    return folder


def is_next(page):
    return page.locator("html[data-next]").count() == 1


def test_after_one_visit_everything_works_with_the_server_gone(player, server):
    server.down = True
    player.kill_engine()
    player.play_on(2)
    before = player.text()
    player.reload()
    assert player.text() == before
    expect(status(player)).to_have_text("Ready offline")

    page = player.page
    addresses = [server.url + path for path in (*PAGES, "embed/", "about/index.html", "about/?h=fan")]
    fetched = "urls => Promise.all(urls.map(url => fetch(url).then(response => response.status)))"
    assert set(page.evaluate(fetched, addresses)) == {200}
    page.goto(server.url)
    tap(page.get_by_role("button", name="Share", exact=True).first)
    tap(page.get_by_role("button", name="Close"))
    page.locator(".md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").press_sequentially("unofficial")
    page.locator(".md-search-result__link[href*='about/']").first.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("About")


def test_an_address_without_its_last_slash_opens_offline(player, server):
    server.down = True
    player.page.goto(f"{server.url}about?h=fan")
    assert player.page.url == f"{server.url}about/?h=fan"


def test_the_engine_is_downloaded_once(player, server):
    assert server.requests.count(asset("*.wasm")) == 1


def test_ready_offline_is_said_only_when_every_file_is_stored(new_phone, server):
    server.faults["about/"] = missing
    player = visit(new_phone, server)
    expect(status(player)).to_contain_text("Not available offline")
    server.faults.clear()
    player.reload()
    expect(status(player)).to_have_text("Ready offline")


def test_files_that_the_browser_threw_away_are_fetched_again(player, server):
    evict(player.page)
    player.reload()
    expect(status(player)).to_have_text("Ready offline")
    forget_http_cache(player.page)
    server.down = True
    player.reload()
    player.play_on(1)


def test_a_page_that_was_fetched_again_through_a_redirect_opens(player, server):
    page = (SITE / "about/index.html").read_bytes()
    server.faults["about/"] = lambda answer: vars(answer).update(
        status=302, headers={"Location": "index.html"}, body=b""
    )
    evict(player.page)
    player.reload()
    expect(status(player)).to_have_text("Ready offline")
    server.down = True
    assert player.page.goto(f"{server.url}about/").body() == page


def test_a_page_that_was_thrown_away_opens_after_a_release(player, server, next_version):
    evict(player.page)
    server.folder = next_version
    player.page.goto(f"{server.url}about/")
    assert is_next(player.page)


def test_an_old_tab_plays_on_through_a_release_and_then_moves_to_it(player, server, next_version):
    server.folder = next_version
    player.page.evaluate(UPDATE)
    expect(status(player)).to_contain_text("an update is waiting")
    second = Player(player.page.context.new_page(), player.page.url)
    assert not is_next(second.page)
    second.page.close()

    player.kill_engine()
    player.play_on(2)
    assert not is_next(player.page)
    before = player.text()

    server.down = True
    player.page.reload(wait_until="commit")
    expect(player.page.locator("html[data-next]")).to_be_attached()
    settle(player.page)
    assert player.text() == before


def stale(answer):
    """As a CDN that has yet to hear of the release."""
    answer.body = (SITE / "about/index.html").read_bytes()


@pytest.mark.parametrize("faults", [{"*.wasm": missing}, {"about/": stale}], ids=["missing", "stale"])
def test_a_release_that_arrives_in_part_is_not_used(player, server, next_version, faults):
    server.folder = next_version
    server.faults |= faults
    player.page.evaluate(UPDATE)
    before = player.text()
    server.down = True
    player.reload()
    assert not is_next(player.page)
    assert player.text() == before
    expect(status(player)).to_have_text("Ready offline")


def test_a_site_that_withdraws_its_offline_copy_is_seen_again(player, server, next_version):
    (next_version / "sw.js").unlink()
    server.folder = next_version
    page = player.page
    page.goto(f"{server.url}about/")
    page.evaluate(WITHDRAWN)
    page.reload()
    assert is_next(page)


def test_a_game_outlives_a_host_that_has_dropped_the_whole_site(player, server, tmp_path):
    before = player.text()
    server.folder = tmp_path
    for _ in range(2):
        player.reload()
        player.page.wait_for_timeout(500)
    forget_http_cache(player.page)
    player.reload()
    assert player.text() == before


def test_the_waiting_worker_of_an_enclosing_site_is_left_alone(new_phone, tmp_path):
    shutil.copytree(SITE, tmp_path / "chair")
    (tmp_path / "index.html").write_text("<!doctype html>")
    (tmp_path / "sw.js").write_text("onfetch = () => {}")
    with Server(tmp_path, "/") as host:
        page = new_phone(service_workers="allow").new_page()
        page.goto(host.url)
        page.evaluate("navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)")
        page.reload()
        (tmp_path / "sw.js").write_text("onfetch = () => { /* Its next version. */ }")
        page.evaluate(UPDATE)
        player = Player(page, f"{host.url}chair/nippon/play/")
        expect(status(player)).to_have_text("Ready offline")
