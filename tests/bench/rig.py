"""What the measurements share: browsers with the probe in them, and the rows of the table."""

import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

import emptychair
from tests.browser.support import PHONE, chromium_path

HERE = Path(__file__).parent
GLANCE = 500
"""The least time, in milliseconds, that a person looks at an answer before going on."""


class Row(NamedTuple):
    """`met` is None where there is no target."""

    what: str
    figure: str
    ratio: str = ""
    target: str = ""
    met: bool | None = None

    def markdown(self):
        return f"| {' | '.join(self[:4])}{' (missed)' if self.met is False else ''} |"


def ms(time):
    return f"{time:,.0f} ms"


def share_of_stock(what, time, stock, target):
    return Row(what, ms(time), f"1/{stock / time:.0f} of stock start", f"1/{target}", time <= stock / target)


def slowest_twentieth(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


@contextmanager
def new_profile(playwright, service_workers="block"):
    """A phone with empty caches. They are on disk, as a real one's are."""
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium_path(), service_workers=service_workers, **PHONE
        ) as phone,
    ):
        phone.add_init_script(path=HERE / "probe.js")
        yield phone


def random_taps(page, count, seed, selector="[data-tap]:is(button:enabled, svg *)", timed=True):
    return page.evaluate("tapAtRandom", {"selector": selector, "count": count, "seed": seed, "timed": timed})


def open_example(page, server, text):
    page.goto(f"{server.url}about/")
    page.goto(emptychair.read(text).link(server.url))
    expect(page.locator("empty-chair")).to_have_attribute("data-engine", "ready")
