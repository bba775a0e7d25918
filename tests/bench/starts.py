"""From a first touch to its answer, against stock Pyodide given the same request."""

import json
import shutil
from statistics import median

from emptychair import games
from tests.bench.rig import GLANCE, HERE, Row, ms, new_profile
from tests.browser.server import Server
from tests.browser.support import ROOT, SITE

PROFILES = 3
FOUR_G = (9_000_000 / 8, 0.170)
PAGES = {"nippon": "nippon/turn/", "lost-atlas": "lost-atlas/track/"}
FIRST_TOUCH = "empty-chair .ec-board [data-tap]:is(button:enabled, svg *)"
REQUEST = """control => ({
    op: "widget", tap: control.dataset.tap, state: control.closest("empty-chair").dataset.state, root: "/",
})"""
STOCK_START = """request => new Promise((resolve, reject) => {
    const start = performance.now(), worker = new Worker("stock.js", {type: "module"});
    worker.postMessage(request);
    worker.onmessage = ({data}) => JSON.parse(data).html ? resolve(performance.now() - start) : reject(data);
})"""


def stock_site(folder):
    shutil.copytree(ROOT / "site_scripts/web/node_modules/pyodide", folder)
    shutil.copy(HERE / "stock.js", folder)
    (folder / "index.html").write_text("<!doctype html><title>Stock</title>")
    source = folder.with_name("source")
    shutil.copytree(ROOT / "engine", source, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.make_archive(folder / "engine", "zip", source)
    return folder


def visit(page, server, path, start):
    """The time of one start, and the bytes that it downloaded."""
    page.goto(server.url + path)
    page.wait_for_timeout(800)  # A reader looks before they touch, and the new browser settles.
    before = server.bytes_sent
    made = start(page), server.bytes_sent - before
    page.wait_for_timeout(GLANCE)
    return made


class Race:
    """Ours and stock Pyodide, taking turns so that a busy moment of the machine falls on both."""

    def __init__(self, playwright, ours, stock):
        self.playwright, self.ours, self.stock = playwright, ours, stock
        self.request = None

    def start_ours(self, page):
        control = page.locator(FIRST_TOUCH).first
        self.request = json.dumps(control.evaluate(REQUEST))
        return control.evaluate("timeTap")["answer"]

    def start_stock(self, page):
        return page.evaluate(STOCK_START, self.request)

    def run(self, game, visits):
        """For ours and then for stock: each visit from one new profile."""
        for side in ((self.ours, PAGES[game], self.start_ours), (self.stock, "", self.start_stock)):
            with new_profile(self.playwright) as phone:
                made = [visit(phone.pages[0], *side) for _ in range(visits)]
            yield made


def against(what, ours, stock, target=None):
    figure, ratio = f"{ms(ours)} (stock {ms(stock)})", stock / ours
    return Row(what, figure, f"{ratio:.1f}× faster", *((f"{target}×", ratio >= target) if target else ()))


def measure(playwright, scratch):
    """The rows, and stock Pyodide's start: the quicker game's, so that no ratio is flattered."""
    rows, stock_starts = [], []
    with Server(SITE, compress=True) as ours, Server(stock_site(scratch / "stock"), compress=True) as stock:
        race = Race(playwright, ours, stock)
        list(race.run("nippon", 1))  # Both servers gzip each file once.
        for game in PAGES:
            runs = [list(race.run(game, 2)) for _ in range(PROFILES)]
            first, later = ([median(run[side][at][0] for run in runs) for side in (0, 1)] for at in (0, 1))
            title = games.find(game).title
            rows.append(against(f"Engine start, first visit: {title}", *first, 3))
            rows.append(against(f"Engine start, later visit: {title}", later[0], first[1], 4))
            rows.append(against("The same, against stock's own later visit", *later))
            stock_starts.append(first[1])

        ours.link = stock.link = FOUR_G
        [(time, size)], [(stock_time, stock_size)] = race.run("lost-atlas", 1)
    figure = f"{size / 1e6:.2f} MB (stock {stock_size / 1e6:.2f} MB)"
    return min(stock_starts), [
        *rows,
        against("Engine start, first visit on 4G", time, stock_time),
        Row("Engine download", figure, f"{size / stock_size:.2f} of stock", "4.0 MB", size <= 4e6),
    ]
