"""A widget on a rules page: reading it, changing it, and its sheets."""

from playwright.sync_api import expect

import emptychair
from tests.browser.faults import missing
from tests.browser.support import LISTEN, control, settle, tap

ENGINE_FILES = ("worker.", "pyodide.", "library.")
TURN_PAGE = "nippon/turn/"
RESULT = 'game = "nippon"\nresolve = "result"\n[you]\nscore = 185\ngoals = [true, true]\n'


def opened(page, server, text):
    page.goto(emptychair.read(text).link(server.url))
    widget = page.locator("empty-chair")
    expect(widget).to_have_attribute("data-engine", "ready")
    return widget


def test_a_widget_is_answered_with_scripts_off(new_phone, server):
    page = new_phone(java_script_enabled=False).new_page()
    page.goto(server.url + TURN_PAGE)
    widget = page.locator("empty-chair").first
    expect(widget.locator(".ec-do")).to_contain_text("Worker")
    rule = widget.locator("a[data-rule]").first
    anchor = rule.get_attribute("data-rule").partition("#")[2]
    rule.click()
    expect(page.locator(f"[id='{anchor}']")).to_be_in_viewport()


def test_a_reader_opens_rules_and_reasons_without_the_engine(new_phone, server):
    page = new_phone(service_workers="allow").new_page()
    page.goto(server.url + TURN_PAGE)
    widget = page.locator("empty-chair").first
    rule = widget.locator("a[data-rule]").first
    rule.tap()
    expect(page.locator("dialog:modal").locator(".ec-sheet-body")).to_contain_text("Hiring space")
    assert page.url == server.url + TURN_PAGE
    page.get_by_role("button", name="Close").tap()
    expect(rule).to_be_focused()
    widget.locator("summary").first.tap()
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if path.rpartition("/")[2].startswith(ENGINE_FILES)]
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_citation_goes_to_its_page_when_the_wording_cannot_be_fetched(page, server):
    server.faults["*/rules-*.json"] = missing
    page.goto(server.url)
    rule = page.locator("a[data-rule]").first
    address = server.url + rule.get_attribute("data-rule")
    rule.tap()
    expect(page).to_have_url(address)


def test_a_change_gives_a_new_answer_which_is_announced(page, server):
    widget = opened(page, server, RESULT)
    expect(widget.locator(".ec-do")).to_contain_text("Significant")
    widget.locator("summary").tap()
    score = control(widget, "number", "set", ["you", "score"])
    score.fill("3")
    score.press("Enter")
    settle(page)
    expect(widget.locator(".ec-do")).not_to_contain_text("Significant")
    expect(page.get_by_role("status")).to_contain_text(widget.locator(".ec-do li").first.inner_text())
    expect(score).to_be_focused()
    expect(widget.locator("details")).not_to_have_attribute("open", "")
    tap(widget.get_by_role("button", name="Reset"))
    expect(score).to_have_value("185")


def test_a_sheet_is_dismissed_by_escape_or_its_backdrop_and_gives_focus_back(page, server):
    widget = opened(page, server, RESULT)
    share = widget.get_by_role("button", name="Share", exact=True)
    for dismiss in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(195, 20),
        widget.get_by_role("button", name="Close").tap,
    ):
        share.press("Enter")
        expect(widget.locator("dialog:modal")).to_be_visible()
        dismiss()
        expect(widget.locator("dialog")).to_have_count(0)
        expect(share).to_be_focused()


def test_text_being_typed_outlasts_the_answer_to_an_earlier_tap(page, server):
    page.add_init_script(LISTEN)
    widget = opened(page, server, RESULT)
    score = control(widget, "number", "set", ["you", "score"])
    page.evaluate("window.gate = new Promise(resolve => window.release = resolve); null")
    control(widget, "edit", "Solo Goal", 1).tap()
    score.fill("3")
    page.evaluate("release()")
    expect(widget.get_by_role("button", name="Reset")).to_be_enabled()
    expect(score).to_have_value("3")
    score.press("Enter")
    settle(page)
    assert '"score":3' in widget.get_attribute("data-state")
