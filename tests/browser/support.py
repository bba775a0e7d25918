"""What every browser test needs: the built site, a browser, a phone, and a tap that waits for its answer."""

import json
import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("EMPTYCHAIR_SITE", ROOT / "site"))
PAGES = sorted(
    path.relative_to(SITE).as_posix().removesuffix("index.html")
    for path in SITE.rglob("index.html")
    if path.parent.name != "embed"
)
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
HOSTS = ":is(empty-chair, empty-chair-play)"
ONWARD = ".ec-dock :is(.ec-option, .ec-main, .ec-pictured, form > button):enabled"
PATIENCE = 30_000
# A key between two touches makes them no double tap, which saves a test the pause that a person makes.
AFRESH = "dispatchEvent(new KeyboardEvent('keydown'))"
# Notes each tap that reaches the engine, and holds it for `lag` milliseconds or until `gate` settles.
LISTEN = """{
    const {postMessage} = Worker.prototype;
    window.heard = [];
    Worker.prototype.postMessage = function (message) {
        const {tap} = typeof message === "string" ? JSON.parse(message) : {};
        if (tap) heard.push(tap);
        const send = () => postMessage.call(this, message);
        if (tap && window.lag) setTimeout(send, lag);
        else if (tap && window.gate) gate.then(send);
        else send();
    };
}"""

expect.set_options(timeout=PATIENCE)


def chromium_path():
    """Chromium from the PATH, or None for Playwright's own."""
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path())


def settle(page):
    """Wait until every tap on the page has been answered and drawn."""
    page.wait_for_function(
        """hosts => !document.querySelector(`${hosts}[aria-busy], empty-chair-play:not([data-engine])`)""",
        arg=HOSTS,
    )


def tap(control):
    """Touch a locator, and wait for the answer."""
    control.page.bring_to_front()  # A tab behind another draws about once a second.
    # Playwright would touch a control on the very edge of the dock, and the touch would go to the dock.
    control.evaluate(f"control => {{ control.scrollIntoView({{block: 'nearest'}}); {AFRESH} }}")
    control.tap()
    settle(control.page)


def engine_of(page):
    return [worker for worker in page.workers if "emptychair/worker" in worker.url][-1]


def tap_text(*words):
    """A tap as it stands in `data-tap`."""
    return json.dumps(words, separators=(",", ":"), ensure_ascii=False)


def control(within, *words):
    """The controls whose tap begins with these words: `control(page, "move", "next")`."""
    start = tap_text(*words).removesuffix("]")
    return within.locator(f"[data-tap^={json.dumps(start, ensure_ascii=False)}]")


class Player:
    """Someone at a Play page. `taps` counts their touches."""

    def __init__(self, page, url):
        self.page, self.taps = page, 0
        self.screen = page.locator("empty-chair-play")
        page.goto(url)
        settle(page)

    @property
    def front(self):
        """The open sheet if there is one, or else the screen."""
        sheet = self.screen.locator("dialog[open]")
        return sheet if sheet.count() else self.screen

    def tap(self, target):
        """Touch a locator, or the button with exactly this name."""
        if isinstance(target, str):
            target = self.front.get_by_role("button", name=target, exact=True)
        self.taps += 1
        tap(target)

    def reload(self):
        self.page.reload()
        settle(self.page)

    def text(self):
        """Everything that the engine has drawn, folded or not."""
        return self.screen.locator("> .ec-play").text_content()

    def onward(self):
        """The control that takes the game on: a question's first option, or the first move on offer."""
        return self.screen.locator(ONWARD).first

    def play_on(self, taps):
        for _ in range(taps):
            for field in self.screen.locator(".ec-dock form input").all():
                field.fill(field.get_attribute("min"))
            self.tap(self.onward())

    def play_until(self, controls):
        """Gives the first of these controls, once the game has come to one."""
        for _ in range(40):
            if controls.count():
                return controls.first
            self.play_on(1)
        raise AssertionError(f"Never met {controls}")

    def resume_link(self):
        self.choose("Resume link")
        link = self.front.get_by_role("textbox").input_value()
        self.tap("Close")
        return link

    def choose(self, *names):
        """Tap these buttons in turn, starting from the menu."""
        for name in ("Menu", *names):
            self.tap(name)

    def export(self):
        """The whole game, as the text of its exported file."""
        with self.page.expect_download() as download:
            self.choose("Export to a file")
        self.tap("Close")
        return download.value.path().read_text("utf-8")

    def engine(self):
        return engine_of(self.page)

    def kill_engine(self):
        """As a phone that is short of memory does it: with no word to the page."""
        with self.engine().expect_event("close"):
            self.engine().evaluate("setTimeout(close)")
