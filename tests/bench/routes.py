"""Best runs on late-game boards that are new in every run: in a browser, and natively."""

import time
from statistics import median

import emptychair
from emptychair.games.lost_atlas.turns import runs
from tests.bench.rig import Row, ms, new_profile, open_example, share_of_stock, slowest_twentieth
from tests.browser.server import Server
from tests.browser.support import ROOT, SITE, settle
from tests.lost_atlas.late_boards import routes_example

THEIR_SECONDS = {
    "7-and-6": 2.3,
    "express-6": 1.7,
    "infinite-and-5": 47.5,
    "infinite": 31.8,
    "two-5s": 1.5,
}
"""What the router of 18xx.games took to list the routes of these scenarios, in Ruby 3.1 on a like machine."""

# Until the frame that shows the proved run, however many slices that takes.
GIVE_TRAINS = """async trains => {
    const widget = document.querySelector("empty-chair"), button = document.createElement("button");
    button.dataset.tap = JSON.stringify(["set", ["company", 0, "trains"], trains]);
    const start = performance.now();
    await timeTap(widget.appendChild(button));
    while (widget.textContent.includes("not yet proved") && widget.hasAttribute("aria-busy")) {
        await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
}"""


def in_browser(page, server, seeds, infinite):
    """Open each board with no train, and time the tap that gives the company its trains."""
    for seed in seeds:
        example = emptychair.read(routes_example(seed, infinite=infinite))
        trains = example.case.document()["company"][0]["trains"]
        page.goto(emptychair.read(routes_example(seed, infinite=infinite, trains=())).link(server.url))
        page.wait_for_timeout(50)
        settle(page)
        yield page.evaluate(GIVE_TRAINS, trains)


def natively(text):
    """Read an example, find its best run and put it into words."""
    runs._search.cache_clear()
    start = time.process_time()
    emptychair.read(text).steps()
    return (time.process_time() - start) * 1000


def against_their_router():
    scenarios = ROOT / "tests/scenarios/lost-atlas"
    natively(routes_example(0))  # For the imports.
    ours = {
        name: natively((scenarios / f"routes-late-{name}.toml").read_text("utf-8")) for name in THEIR_SECONDS
    }
    ratios = [THEIR_SECONDS[name] * 1000 / time for name, time in ours.items()]
    ratio = f"{median(ratios):,.0f}× faster ({min(ratios):,.0f}× to {max(ratios):,.0f}×)"
    what = "Best run, natively, against 18xx.games"
    return Row(what, ms(median(ours.values())), ratio, "200×", median(ratios) >= 200)


def measure(playwright, stock, seed):
    with Server(SITE) as server, new_profile(playwright) as phone:
        page = phone.pages[0]
        open_example(page, server, routes_example(seed - 1))
        for infinite, what, target in ((False, "Best run", 30), (True, "Best run with an ∞-train", 2)):
            times = list(in_browser(page, server, range(seed, seed + 40), infinite))
            yield share_of_stock(what, slowest_twentieth(times), stock, target)
    yield against_their_router()
    times = [natively(routes_example(seed + it, infinite=it % 5 < 2)) for it in range(100)]
    yield Row(
        "Best run, natively: median / 95th percentile",
        f"{ms(median(times))} / {ms(slowest_twentieth(times))}",
    )
