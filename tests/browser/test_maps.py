"""Zooming a map, and choosing a place on it by a near miss or by keyboard."""

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.support import settle
from tests.lost_atlas.positions import late_game


@pytest.fixture
def picture(page, server):
    page.goto(emptychair.read(late_game(1)).link(server.url))
    picture = page.locator(".ec-map > svg")
    expect(picture).to_be_visible()
    picture.evaluate("svg => svg.scrollIntoView({block: 'center'})")
    return picture


def view(picture):
    return [float(number) for number in picture.get_attribute("viewBox").split()]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, *fingers):
    """Each finger is where it starts and how far it moves: (x, y, right, down)."""
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        points = [{"x": x + dx * step / 8, "y": y + dy * step / 8} for x, y, dx, dy in fingers]
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_one_finger_scrolls_the_page_until_a_pinch_zooms_the_map(page, picture):
    whole, (x, y) = view(picture), centre(picture)
    swipe(page, (x - 30, y, -30, 0), (x + 30, y, 30, 0))
    zoomed, scrolled = view(picture), page.evaluate("scrollY")
    assert zoomed[2] == pytest.approx(whole[2] / 2, rel=0.05)
    assert zoomed[0] + zoomed[2] / 2 == pytest.approx(whole[0] + whole[2] / 2, abs=2)

    swipe(page, (x, y, -40, -40))
    assert view(picture)[0] > zoomed[0]
    assert page.evaluate("scrollY") == scrolled
    expect(page.locator("dialog")).to_have_count(0)

    for _ in range(2):
        page.locator("[data-zoom=out]").tap()
    assert view(picture) == pytest.approx(whole)
    swipe(page, (x, y, 0, -80))
    page.wait_for_function("before => scrollY > before", arg=scrolled)
    assert view(picture) == pytest.approx(whole)


def test_the_zoom_outlasts_a_new_view(page, picture):
    whole = view(picture)
    page.locator("[data-zoom=in]").tap()
    zoomed = view(picture)
    assert zoomed[2] < whole[2]
    page.touchscreen.tap(*centre(picture))
    expect(page.locator("dialog:modal")).to_be_visible()
    assert view(picture) == pytest.approx(zoomed)


def test_a_near_miss_snaps_and_a_far_one_does_not(page, picture):
    picture.evaluate("""svg => {
        const places = [...svg.querySelectorAll("[data-tap]")];
        const left = place => place.getBoundingClientRect().x;
        const [kept, ...others] = places.sort((a, b) => left(a) - left(b));
        others.forEach(place => place.removeAttribute("data-tap"));
    }""")
    place = picture.locator("[data-tap]")
    (x, y), box = centre(place), place.bounding_box()
    page.mouse.click(x + box["width"] / 2 + 60, y)
    settle(page)
    expect(page.locator("dialog")).to_have_count(0)
    page.mouse.click(x + box["width"] / 2 + 8, y)
    expect(page.locator("dialog:modal")).to_be_visible()


def test_arrow_keys_move_between_places_and_enter_taps(page, picture):
    focused = picture.locator(":focus")
    picture.locator("[tabindex='0']").focus()
    for key, axis, sign in (("ArrowRight", 0, 1), ("ArrowDown", 1, 1), ("ArrowLeft", 0, -1)):
        start = centre(focused)
        page.keyboard.press(key)
        assert (centre(focused)[axis] - start[axis]) * sign > 0
    expect(picture.locator("[tabindex]")).to_have_count(1)
    chosen = focused.get_attribute("data-tap")
    page.keyboard.press("Enter")
    expect(page.locator("dialog:modal")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(focused).to_have_attribute("data-tap", chosen)
