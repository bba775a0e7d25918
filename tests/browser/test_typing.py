"""Typing in a field and then pressing a control, with no Enter between: both count, in that order."""

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.support import LISTEN, Player, control, settle, tap

CAPTION = "Who is ahead?"
RESULT = 'game = "nippon"\nresolve = "result"\n[you]\nscore = 185\ngoals = [true, true]\n'


def touch(target):
    target.tap()


def slow_click(target):
    """Long enough for the field's answer to come while the button is down."""
    target.click(delay=300)


def click_that_moves_no_focus(target):
    """As in Safari, where buttons take none."""
    target.dispatch_event("click")


@pytest.fixture(params=[touch, slow_click, click_that_moves_no_focus])
def press(request):
    def pressed(target):
        request.param(target)
        settle(target.page)

    return pressed


@pytest.fixture
def page(new_phone):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    phone.add_init_script(LISTEN)
    return phone.new_page()


@pytest.fixture
def widget(page, server):
    page.goto(emptychair.read(RESULT).link(server.url))
    expect(page.locator("empty-chair")).to_have_attribute("data-engine", "ready")
    return page.locator("empty-chair")


@pytest.fixture
def share_sheet(widget):
    tap(widget.get_by_role("button", name="Share", exact=True))
    widget.get_by_label("Caption").fill(CAPTION)
    return widget.get_by_role("dialog")


def test_copy_takes_the_new_caption(share_sheet, press):
    copy = share_sheet.get_by_role("button", name="Copy Markdown")
    press(copy)
    expect(copy).to_have_attribute("data-copied", "")
    assert share_sheet.page.evaluate("navigator.clipboard.readText()").startswith(f"**{CAPTION}**")


def test_a_link_opens_with_the_new_caption(share_sheet):
    with share_sheet.page.context.expect_page() as opened:
        share_sheet.get_by_role("link", name="Open").tap()
    expect(opened.value.locator(".ec-title")).to_have_text(CAPTION)


def test_the_hide_switch_is_turned_and_the_caption_kept(share_sheet, press):
    switch = share_sheet.get_by_role("button", name="Hide the answer")
    press(switch)
    expect(switch).to_have_attribute("aria-pressed", "true")
    expect(share_sheet.get_by_label("Caption")).to_have_value(CAPTION)


def test_a_goal_is_added_and_the_last_one_keeps_its_new_name(page, server, press):
    player = Player(page, f"{server.url}nippon/play/")
    player.play_until(player.screen.get_by_role("button", name="Mining", exact=True))
    player.tap("Solo Goals")
    player.tap("Ships")
    player.front.get_by_label("Goal 1").fill("Ships: 3")
    press(player.front.get_by_role("button", name="Other"))
    names = player.front.get_by_role("textbox").evaluate_all("all => all.map(field => field.value)")
    assert names == ["Ships: 3", "Other"]


@pytest.mark.parametrize("figure", ["", "-4", "1.5"])
def test_nothing_goes_on_with_the_old_figure_when_the_new_one_is_refused(widget, press, figure):
    goal = control(widget, "edit", "Solo Goal", 1)
    control(widget, "number", "set", ["you", "score"]).fill(figure)
    press(goal)
    expect(widget.get_by_role("alert")).to_be_visible()
    assert len(widget.page.evaluate("heard")) == 1
    expect(goal).to_have_attribute("aria-pressed", "true")


def test_final_scoring_waits_for_a_figure_that_it_can_use(page, server):
    player = Player(page, f"{server.url}nippon/play/")
    for name in ("End Period I", "End Period II", "End Period III"):
        player.tap(player.play_until(player.screen.get_by_role("button", name=name, exact=True)))
        while player.screen.locator(".ec-question").count():
            player.play_on(1)
    finish = player.play_until(control(player.screen, "move", "finish"))
    score = player.screen.get_by_label("your final score")
    score.fill("185")
    score.press("Enter")
    settle(page)
    score = player.screen.get_by_label("Final score")
    score.fill("")
    player.tap(finish)
    expect(player.screen.get_by_role("alert")).to_contain_text("whole number")
    score.fill("212")
    player.tap(finish)
    expect(player.screen).to_contain_text("Your title is Brilliant")
