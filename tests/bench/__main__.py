"""Measure the built site, and print the table of docs/guide/speed.md. An argument repeats a run's seed."""

import os
import platform
import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import pages, playing, routes, starts, tools, widgets
from tests.browser.support import launch


def show(rows):
    for row in rows:
        print(row.markdown(), flush=True)


def main(seed):
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        with launch(playwright) as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} {platform.machine()} cores, seed {seed}.\n")
        print("| Measure | Figure | Ratio | Target |\n|---|---|---|---|")
        stock, rows = starts.measure(playwright, Path(scratch))
        show(rows)
        show(pages.measure(playwright))
        rows = tools.measure(Path(scratch, "fifty"), seed)
        show(widgets.measure(playwright, stock, Path(scratch, "fifty/site"), seed))
        show(routes.measure(playwright, stock, seed))
        show(playing.measure(playwright, stock, seed))
        show(rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else random.randrange(1, 1_000_000))
