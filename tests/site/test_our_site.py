"""Every page of the built site, as a reader with a phone finds it."""

import json
import re

import pytest
from playwright.sync_api import expect

from emptychair import games
from emptychair_site import checkout, rules
from tests.browser.server import Server
from tests.browser.support import SITE

PAGES = sorted(
    path.relative_to(checkout.DOCS).as_posix().removesuffix(".md").removesuffix("index").rstrip("/")
    for path in checkout.DOCS.rglob("*.md")
)
READING = [f"{path}/".lstrip("/") for path in PAGES if not path.endswith("/play")]
AXE = checkout.WEB / "node_modules/axe-core/axe.min.js"
SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html}`)"""
SMALL_CONTROLS = """all => all.filter(control => {
    const {width, height} = control.getBoundingClientRect();
    return width && Math.min(width, height) < 43.5;
}).map(control => control.outerHTML.slice(0, 120))"""
CONTROLS = ".md-header__button, .md-footer__link, article :is(button, select, summary, .doors a, .headerlink)"


def unfold(page):
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")


@pytest.mark.parametrize("path", READING)
def test_a_page_is_light_fits_a_small_phone_and_is_accessible(new_phone, path):
    page = new_phone(viewport={"width": 360, "height": 740}).new_page()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    with Server(SITE, compress=True) as host:
        assert page.goto(host.url + path, wait_until="networkidle").ok
        assert host.bytes_sent < 200_000
        assert [url for url in asked if not url.startswith(host.url)] == []

    unfold(page)
    assert page.evaluate("Math.max(document.body.scrollWidth, document.documentElement.scrollWidth)") == 360
    assert page.locator(CONTROLS).evaluate_all(SMALL_CONTROLS) == []
    page.add_script_tag(path=AXE)
    page.add_style_tag(content="* { transition: none !important }")
    for scheme in ("default", "slate"):
        page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        assert page.evaluate(SERIOUS_FAULTS) == []


def test_the_first_screen_has_a_resolved_turn_and_every_play_page(page, server):
    page.goto(server.url)
    expect(page.locator("empty-chair .ec-do").first).to_be_in_viewport(ratio=1)
    for game in games.names():
        expect(page.locator(f'.doors a[href$="{game}/play/"]')).to_be_in_viewport(ratio=1)


def test_search_loads_when_it_is_opened_and_leads_to_a_rule(page, server):
    page.goto(server.url, wait_until="networkidle")
    assert "search/search_index.json" not in server.requests
    page.locator(".md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").press_sequentially("Overseas")
    page.locator('.md-search-result__link[href*="/nippon/"]').first.tap()
    expect(page.locator("article.md-content__inner")).to_contain_text("Overseas")


def test_search_holds_every_cited_rule():
    index = json.loads((SITE / "search/search_index.json").read_text(encoding="utf-8"))
    assert rules.cited().keys() - {entry["location"] for entry in index["docs"]} == set()


def test_the_menu_opens_from_the_keyboard(page, server):
    page.goto(f"{server.url}about/")
    page.get_by_title("Menu").press("Enter")
    expect(page.locator(".md-nav--primary").get_by_role("link", name="Home", exact=True)).to_be_in_viewport()


def test_a_printout_has_the_folded_reasons_in_dark_ink(new_phone, server):
    page = new_phone(color_scheme="dark").new_page()
    page.goto(server.url)
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = false)")
    reason = page.locator("empty-chair details li").first
    expect(reason).to_be_hidden()
    page.emulate_media(media="print")
    assert reason.evaluate("reason => reason.checkVisibility()")
    for text in (reason, page.locator("h1")):
        ink = text.evaluate("text => getComputedStyle(text).color")
        assert max(map(int, re.findall(r"\d+", ink)[:3])) < 100


def test_the_site_can_be_installed(page, server):
    page.goto(f"{server.url}nippon/play/")
    address = page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = page.request.get(address).json()
    assert address.startswith(f"{server.url}manifest")
    assert (manifest["name"], manifest["display"]) == ("Empty Chair", "standalone")
    icons = [server.url + icon["src"] for icon in manifest["icons"]]
    icons.append(page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href"))
    assert all(page.request.get(icon).body().startswith(b"\x89PNG") for icon in icons)
