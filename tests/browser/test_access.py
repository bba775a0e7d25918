"""Play screens and sheets, on a narrow phone, light and dark."""

import pytest
from playwright.sync_api import expect

from emptychair import games
from tests.browser.support import ONWARD, ROOT, Player, control, settle, tap

AXE = ROOT / "site_scripts/web/node_modules/axe-core/axe.min.js"
NARROW = {"width": 360, "height": 740}
SERIOUS = """async rules => {
    const {violations} = await axe.run({runOnly: rules ?? undefined, resultTypes: ["violations"]});
    return violations.filter(({impact}) => ["serious", "critical"].includes(impact))
        .flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`));
}"""
# Places on a map are smaller, and make up for it by snapping and zooming. Links in a sentence are text.
SMALL_CONTROLS = """() => [...document.querySelectorAll(".ec :is(button, input, summary, a, [data-tap])")]
    .filter(control => control.checkVisibility() && !control.closest(".ec-map > svg"))
    .filter(control => getComputedStyle(control).display !== "inline" || control instanceof SVGElement)
    .map(control => [control.getBoundingClientRect(), control.outerHTML.slice(0, 200)])
    .filter(([{width, height}]) => Math.min(width, height) < 43.5)
    .map(([{width, height}, html]) => `${Math.round(width)}×${Math.round(height)}: ${html}`)"""
SET_SCHEME = "scheme => { document.body.dataset.mdColorScheme = scheme }"


def check(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
        page.add_style_tag(content="* { transition: none !important }")
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]
    assert page.evaluate(SMALL_CONTROLS) == []
    page.evaluate(SET_SCHEME, "default")
    assert page.evaluate(SERIOUS, None) == []
    page.evaluate(SET_SCHEME, "slate")
    assert page.evaluate(SERIOUS, ["color-contrast", "link-in-text-block"]) == []


@pytest.fixture
def page(new_phone):
    return new_phone(viewport=NARROW).new_page()


def test_a_widget_s_sheets(page, server):
    page.goto(server.url)
    page.locator("a[data-rule]").first.tap()
    expect(page.locator("dialog:modal")).to_be_visible()
    check(page)
    page.keyboard.press("Escape")
    tap(page.get_by_role("button", name="Share", exact=True).first)
    check(page)


@pytest.mark.parametrize("game", games.names())
def test_play_screens(page, server, game):
    player = Player(page, f"{server.url}{game}/play/")
    for _ in range(10):
        check(page)
        player.play_on(1)
    for names in (["Log"], ["Menu"], ["Menu", "Saved games"]):
        for name in names:
            player.tap(name)
        check(page)
        player.tap("Close")


@pytest.mark.parametrize("game", games.names())
def test_turns_by_keyboard(browser, server, game):
    player = Player(browser.new_page(service_workers="block"), f"{server.url}{game}/play/")
    page = player.page
    for _ in range(6):
        before = player.text()
        for _ in range(200):
            if page.evaluate("selector => document.activeElement.matches(selector)", ONWARD):
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        settle(page)
        assert player.text() != before
        expect(page.locator("empty-chair-play:focus-within")).to_be_attached()
        expect(page.get_by_role("status")).to_contain_text(player.screen.locator(".ec-status").inner_text())
    expect(control(player.screen, "undo")).to_be_enabled()
    page.close()


def test_the_next_instruction_is_scrolled_into_view(page, server):
    player = Player(page, f"{server.url}nippon/play/")
    player.play_on(2)
    player.screen.locator("summary").first.tap()
    player.screen.locator("summary").last.tap()
    page.evaluate("scrollTo(0, 9999)")
    expect(player.screen.locator(".ec-status")).not_to_be_in_viewport()
    player.play_on(1)
    assert page.evaluate("scrollY") == 0
