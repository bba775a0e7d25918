"""Starting the engine: on the first touch, once, and with a way out of every failure."""

import pytest
from playwright.sync_api import expect

from tests.browser.faults import connection_lost, cut_off, held_halfway, missing, policy, wrong_type
from tests.browser.support import settle, tap

STRICT = "default-src 'self' 'unsafe-inline'; img-src 'self' data:; script-src 'self' 'unsafe-inline'"
WATCH_SHIFTS = """() => {
    window.shifted = 0;
    new PerformanceObserver(list => list.getEntries().forEach(shift => shifted += shift.value))
        .observe({type: "layout-shift"});
}"""


def first_widget(page, server):
    page.goto(server.url)
    return page.locator("empty-chair").first


def share(widget):
    return widget.get_by_role("button", name="Share", exact=True)


def retry(widget, server):
    """The touch that started the engine must still be answered."""
    server.faults.clear()
    tap(widget.get_by_role("button", name="Retry"))
    expect(widget).to_have_attribute("data-engine", "ready")
    expect(widget.get_by_role("dialog", name="Share this example")).to_be_visible()
    expect(widget.get_by_role("button", name="Retry")).to_have_count(0)


@pytest.mark.parametrize(
    ("files", "fault", "words"),
    [
        ("*.wasm", wrong_type, "application/wasm"),
        ("*.wasm", missing, "missing"),
        ("*.wasm", cut_off, "cut off"),
        ("*.wasm", connection_lost, "cut off"),
        ("*/library.*", missing, "missing"),
        ("*/library.*", cut_off, "cut off"),
        ("*/pyodide.*.js", cut_off, "cut off"),
        ("*/emptychair/worker.*", missing, "missing"),
        ("*/emptychair/worker.*", cut_off, "cut off"),
        ("*", policy(STRICT), "Content Security Policy"),
    ],
)
def test_a_failed_start_says_why_and_can_be_retried(page, server, files, fault, words):
    server.faults[files] = fault
    widget = first_widget(page, server)
    answer = widget.locator(".ec-do").inner_text()
    share(widget).tap()
    expect(widget).to_have_attribute("data-engine", "failed")
    expect(widget.locator("[data-notice]")).to_contain_text(words)
    assert widget.locator(".ec-do").inner_text() == answer
    retry(widget, server)


def test_a_policy_that_allows_wasm_is_enough(page, server):
    server.faults["*"] = policy(f"{STRICT} 'wasm-unsafe-eval'")
    widget = first_widget(page, server)
    tap(share(widget))
    expect(widget.locator("dialog:modal")).to_be_visible()


def test_a_stalled_download_shows_true_progress_and_then_gives_up(page, server):
    gate = held_halfway(server)
    page.clock.install()
    widget = first_widget(page, server)
    share(widget).tap()
    expect(widget).to_have_attribute("data-engine", "loading")
    # Half of the wasm and the two smaller files are a little under six tenths of the bytes.
    page.wait_for_function("Math.abs(document.querySelector('ec-progress progress').value - 0.58) < 0.03")
    page.wait_for_timeout(300)
    page.clock.fast_forward(25_000)
    expect(widget.locator("[data-notice]")).to_contain_text("stopped responding")
    gate.set()
    retry(widget, server)


def test_nothing_moves_while_the_engine_arrives(page, server):
    widget = first_widget(page, server)
    widget.locator(".ec-eyebrow").first.scroll_into_view_if_needed()
    page.evaluate(WATCH_SHIFTS)
    widget.locator(".ec-eyebrow").first.tap()
    expect(widget).to_have_attribute("data-engine", "ready")
    assert page.evaluate("shifted") == 0


def test_the_worker_learns_of_the_touch_screen(page, server):
    tap(share(first_widget(page, server)))
    (worker,) = (worker for worker in page.workers if "emptychair/worker" in worker.url)
    assert worker.evaluate("navigator.maxTouchPoints") == page.evaluate("navigator.maxTouchPoints") > 0


def test_one_engine_serves_every_page_of_an_instant_navigation(page, server):
    widget = first_widget(page, server)
    tap(share(widget))
    page.keyboard.press("Escape")
    settle(page)
    page.evaluate("window.samePage = true")
    rule = widget.locator("a[data-rule]").first
    address = server.url + rule.get_attribute("data-rule")
    rule.tap()
    page.get_by_role("link", name="Open its page").tap()
    expect(page).to_have_url(address)
    expect(page.locator(f"[id='{address.partition('#')[2]}']")).to_be_visible()

    for arrived_at in (address, server.url):
        expect(page).to_have_url(arrived_at)
        expect(page.locator("empty-chair").first).to_have_attribute(
            "data-root", "../../" if arrived_at == address else "./"
        )
        tap(share(widget))
        assert widget.get_by_label("Link", exact=True).last.input_value().startswith(f"{server.url}example/#")
        assert page.evaluate("window.samePage")
        if arrived_at == address:
            page.go_back()
    assert sum(path.endswith(".wasm") for path in server.requests) == 1
    assert sum("emptychair/worker" in worker.url for worker in page.workers) == 1


STORED_MEMORY = """async spoil => {
    const name = (await caches.keys()).find(name => name.startsWith("emptychair-memory"));
    const cache = name && await caches.open(name), [key] = cache ? await cache.keys() : [];
    if (!key) return 0;
    const stored = await cache.match(key), memory = new Uint8Array(await stored.arrayBuffer());
    const spoilt = {
        emptied: () => memory.slice(0, 0),
        "cut short": () => memory.slice(0, -4096),
        overwritten: () => memory.fill(7),
        "one bit changed": () => memory.with(-1, memory.at(-1) ^ 1),
    }[spoil]?.();
    if (spoilt) await cache.put(key, new Response(spoilt, stored));
    return memory.length;
}"""


def stored_memory(page):
    for _ in range(100):
        if size := page.evaluate(STORED_MEMORY, None):
            return size
        page.wait_for_timeout(100)
    raise AssertionError("No memory was stored.")


@pytest.mark.parametrize("spoilt", [None, "emptied", "cut short", "overwritten", "one bit changed"])
def test_a_later_start_answers_the_same_whatever_became_of_the_stored_memory(page, server, spoilt):
    def shared_link():
        widget = first_widget(page, server)
        tap(share(widget))
        return widget.get_by_role("textbox", name="Link").input_value()

    first = shared_link()
    assert 2_000_000 < stored_memory(page) < 16_000_000
    page.evaluate(STORED_MEMORY, spoilt)
    warnings = []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    assert shared_link() == first
    assert bool(warnings) == (spoilt is not None)
