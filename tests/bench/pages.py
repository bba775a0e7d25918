"""What the site costs before the engine, and as a whole."""

from playwright.sync_api import expect

from tests.bench.rig import Row, new_profile
from tests.browser.server import Server
from tests.browser.support import PAGES, SITE, Player


def weights(playwright, server):
    """The bytes of each rules page on a first visit."""
    with new_profile(playwright) as phone:
        page = phone.pages[0]
        phone.new_cdp_session(page).send("Network.enable")
        for path in PAGES:
            if not path.endswith("play/"):
                phone.new_cdp_session(page).send("Network.clearBrowserCache")
                server.bytes_sent = 0
                page.goto(server.url + path)
                page.wait_for_timeout(100)
                yield server.bytes_sent


def measure(playwright):
    with Server(SITE, compress=True) as server:
        heaviest = max(weights(playwright, server))
        with new_profile(playwright, service_workers="allow") as phone:
            page = phone.pages[0]
            page.goto(server.url)
            page.evaluate("document.querySelector('empty-chair').click(); shifted = 0")
            expect(page.locator("empty-chair").first).to_have_attribute("data-engine", "ready")
            shift = page.evaluate("shifted")
        with new_profile(playwright, service_workers="allow") as phone:
            server.bytes_sent = 0
            player = Player(phone.pages[0], f"{server.url}nippon/play/")
            expect(player.screen.locator("ec-offline")).to_have_text("Ready offline")
            whole = server.bytes_sent
    return [
        Row(
            "Heaviest rules page, before any touch", f"{heaviest / 1e3:.0f} kB", "", "200 kB", heaviest <= 2e5
        ),
        Row("Layout shift as the engine arrives", f"{shift:.3g}", "", "0", shift == 0),
        Row("The whole site, for offline use", f"{whole / 1e6:.2f} MB", "", "5.2 MB", whole < 5.2e6),
    ]
