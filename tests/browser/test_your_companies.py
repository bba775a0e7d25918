"""A company's turn by touch, and a long search that leaves the page alive."""

import json

from playwright.sync_api import expect

import emptychair
from tests.browser.support import LISTEN, control, settle, tap
from tests.lost_atlas.test_company_screens import HARD, table


def test_two_tiles_and_a_payout_take_five_touches(play):
    phone, player = table(), play("lost-atlas")
    game = {"head": json.loads(phone.head), "entries": list(map(json.loads, phone.entries))}
    player.choose("Saved games")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(game).encode()}
    player.front.locator("[type=file]").set_input_files(file)
    expect(player.screen).to_contain_text("Tunneling's turn")
    player.taps = 0
    for name, tile in (("C5", "yellow N-S"), ("C7", "yellow N S")):
        player.tap(control(player.screen, "open", "your hex", name))
        player.tap(control(player.front, "move", "lay_tile", name, tile))
    expect(player.screen.locator(".ec-map [stroke='#d7191c']").first).to_be_attached()
    player.tap("Pay out 40")
    assert player.taps == 5
    player.reload()
    assert "16 in cash" in player.text()
    expect(control(player.screen, "move", "its_turn")).to_be_visible()


def test_a_long_search_goes_on_by_itself_until_it_is_proved(page, server):
    page.add_init_script(LISTEN)
    example = emptychair.read(HARD)
    page.goto(example.link(server.url))
    expect(page.locator("empty-chair")).to_contain_text(f"best run earns {example.outcomes()[0]['revenue']}")
    settle(page)
    assert '["more"]' in page.evaluate("heard")
    assert "differs" not in page.locator("empty-chair").text_content()


def test_a_tap_is_answered_while_the_search_goes_on(page, server):
    page.add_init_script(LISTEN)
    page.goto(emptychair.read(HARD).link(server.url))
    widget = page.locator("empty-chair")
    expect(widget).to_have_attribute("data-engine", "ready")
    tap(control(widget, "open", "company", 0))
    # So that the search outlasts the test on any machine.
    page.evaluate("window.lag = 200")
    widget.get_by_role("dialog").get_by_label("Add a train").select_option(label="∞-train")
    expect(widget).to_contain_text("not yet proved")
    widget.get_by_role("button", name="Close").tap()
    expect(widget.locator("dialog[open]")).to_have_count(0)
    slices = page.evaluate("heard.length")
    page.wait_for_function("slices => heard.length > slices + 1", arg=slices)
    expect(widget).to_contain_text("not yet proved")
