"""Share, links, and the embed on another origin."""

import json
import struct
from html import escape
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import emptychair
from emptychair.core.links import squeeze
from tests.browser.server import Server
from tests.browser.support import settle, tap

CAPTION = '<img src=x onerror="window.ran=1"> & [b]co'
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
}"""


@pytest.fixture
def sheet(new_phone, server):
    """The Share sheet of the home page's widget, with a caption typed in."""
    page = new_phone(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(server.url)
    tap(page.get_by_role("button", name="Share", exact=True).first)
    page.get_by_label("Caption").fill(CAPTION)
    page.keyboard.press("Enter")
    settle(page)
    return page.get_by_role("dialog", name="Share this example")


def copied(sheet, what):
    button = sheet.get_by_role("button", name=f"Copy {what}")
    button.tap()
    expect(button).to_have_attribute("data-copied", "")
    return sheet.page.evaluate("navigator.clipboard.readText()")


def answer(within):
    return within.locator("empty-chair .ec-do").first.text_content()


def forum_page(new_phone, tmp_path, snippet, **options):
    """A page on another origin that holds the snippet. Its frames have no storage."""
    (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8><title>Forum</title>{snippet}")
    phone = new_phone(**options)
    phone.add_init_script(BLOCK_STORAGE)
    page = phone.new_page()
    with Server(tmp_path, "/") as forum:
        page.goto(forum.url)
    return page


def test_a_link_opens_the_same_answer_elsewhere_and_touches_no_save(sheet, page):
    link = copied(sheet, "link")
    page.goto(link)
    expect(page.locator(".ec-title")).to_have_text(CAPTION)
    assert answer(page) == answer(sheet.page)
    assert page.evaluate("window.ran") is None
    assert page.evaluate("indexedDB.databases()") == []

    page.goto(link[:-12])
    expect(page.locator("empty-chair")).to_contain_text("cut short")


def test_the_copied_fence_is_the_same_example(sheet):
    (fence,) = emptychair.fences.find(copied(sheet, "Fence"))
    assert "".join(emptychair.read(fence.text).steps()) == answer(sheet.page)


def test_text_is_offered_when_the_clipboard_is_refused(sheet):
    link = sheet.get_by_role("textbox", name="Link").input_value()
    sheet.page.evaluate(
        "() => { navigator.clipboard.writeText = () => Promise.reject(new Error('Refused')) }"
    )
    sheet.get_by_role("button", name="Copy link").tap()
    expect(sheet.get_by_label("Text to copy")).to_have_value(link)


def test_pictures_are_downloaded(sheet):
    files = {}
    for kind in ("SVG", "PNG"):
        with sheet.page.expect_download() as download:
            sheet.get_by_role("button", name=f"Save {kind}").tap()
        files[kind] = download.value.path().read_bytes()
    svg = ElementTree.fromstring(files["SVG"])
    assert "& [b]co" in "".join(svg.itertext())
    assert files["PNG"].startswith(b"\x89PNG")
    width, height = struct.unpack(">II", files["PNG"][16:24])
    assert (width, height) == pytest.approx(
        (2 * float(svg.get("width")), 2 * float(svg.get("height"))), abs=2
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_embed_shows_its_answer_at_once_and_comes_alive_on_a_touch(
    sheet, new_phone, server, tmp_path, scheme
):
    snippet = copied(sheet, "Iframe")
    server.requests.clear()
    page = forum_page(new_phone, tmp_path, snippet, color_scheme=scheme)
    frame = page.frame_locator("iframe")
    picture = frame.get_by_role("img")
    expect(picture).to_be_visible()
    assert sheet.page.locator(".ec-do li").first.text_content() in picture.get_attribute("alt")
    assert not any(".wasm" in path or "worker" in path for path in server.requests)

    def expect_to_fit():
        page.frames[1].wait_for_function("Math.abs(document.documentElement.offsetHeight - innerHeight) <= 1")

    expect_to_fit()
    picture.tap()
    expect(frame.locator(".ec-title")).to_have_text(CAPTION)
    assert answer(frame) == answer(sheet.page)
    expect(frame.locator(".ec-widget")).to_have_css("color-scheme", scheme)
    expect_to_fit()
    frame.locator("a[data-rule]").first.tap()
    expect(frame.locator("dialog:modal")).to_be_visible()


def test_a_hidden_answer_is_shown_by_one_touch_of_the_embed(sheet, new_phone, tmp_path):
    tap(sheet.get_by_role("button", name="Hide the answer"))
    frame = forum_page(new_phone, tmp_path, copied(sheet, "Iframe")).frame_locator("iframe")
    lead = sheet.page.locator(".ec-do li").first.text_content()
    assert lead not in frame.get_by_role("img").get_attribute("alt")
    frame.get_by_role("button").tap()
    expect(frame.locator(".ec-do")).to_contain_text(lead)


@pytest.mark.parametrize(
    "preview",
    [
        "",
        "~not-zlib",
        "~" + squeeze([json.dumps({"svg": " " * 9_000_000})]),
        "~" + squeeze([json.dumps({"svg": f"<script>window.ran=1</script>{CAPTION}", "text": CAPTION})]),
    ],
    ids=["none", "damaged", "huge", "markup"],
)
def test_a_bad_preview_is_harmless_and_the_example_still_opens(sheet, new_phone, tmp_path, preview):
    source = copied(sheet, "link").replace("/example/", "/embed/") + preview
    page = forum_page(new_phone, tmp_path, f'<iframe src="{escape(source)}" height=600></iframe>')
    frame = page.frame_locator("iframe")
    frame.get_by_role("button").tap()
    expect(frame.locator(".ec-title")).to_have_text(CAPTION)
    assert page.frames[1].evaluate("window.ran") is None
