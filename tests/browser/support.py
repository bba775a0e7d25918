"""What every browser test needs: the built site, a browser, a phone, and a tap that waits for its answer."""

import json
import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("EMPTYCHAIR_SITE", ROOT / "site"))
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
HOSTS = ":is(empty-chair, empty-chair-play)"
PATIENCE = 30_000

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
    control.tap()
    settle(control.page)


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
