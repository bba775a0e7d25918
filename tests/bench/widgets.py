"""From a tap on a widget to its painted answer, on positions that are new in every run."""

import re
from statistics import median

import emptychair
from emptychair.core.views.share import iframe
from tests.bench.memory import memory, show_memory
from tests.bench.rig import Row, ms, new_profile, open_example, random_taps, share_of_stock, slowest_twentieth
from tests.bench.starts import PAGES
from tests.browser.server import Server
from tests.browser.support import SITE
from tests.lost_atlas.positions import huge_map, late_game, long_map

# An edit, so that the whole turn is solved afresh: a tap that only opens a sheet reuses the last answer.
EDIT = """treasury => {
    const button = document.createElement("button");
    button.dataset.tap = JSON.stringify(["edit", "treasury", treasury]);
    return timeTap(document.querySelector("empty-chair").appendChild(button));
}"""


def on_page(page, address, seed):
    page.goto(address)
    random_taps(page, 1, seed)
    return random_taps(page, 60, seed)


def on_examples(page, server, texts, seed):
    """Many positions in one engine, as a reader meets them. Gives random taps, and whole turns."""
    open_example(page, server, texts[0])
    taps, turns = [], []
    for number, text in enumerate(texts):
        page.goto(emptychair.read(text).link(server.url))
        page.wait_for_timeout(50)
        page.wait_for_selector("empty-chair:not([aria-busy])")
        turns += [page.evaluate(EDIT, treasury)["paint"] for treasury in range(300, 550, 50)]
        taps += random_taps(page, 10, seed + number)
    return taps, turns


def in_embed(page, server, seed):
    snippet = iframe(emptychair.read(late_game(seed)).case, server.url)
    page.goto(re.search('src="(.*?)"', snippet)[1])
    page.locator("[data-tap]").evaluate("timeTap")
    return random_taps(page, 30, seed)


def on_huge_map(page, server, hexes):
    open_example(page, server, huge_map(hexes))
    return median(page.evaluate(EDIT, treasury)["paint"] for treasury in (400, 410, 420))


def measure(playwright, stock, fifty_widgets, seed):
    with Server(SITE) as server, Server(fifty_widgets) as other, new_profile(playwright) as phone:
        page = phone.pages[0]
        show_memory(server)
        taps = {"Nippon's turn page": on_page(page, server.url + PAGES["nippon"], seed)}
        short = on_examples(page, server, [late_game(seed + n) for n in range(8)], seed)
        long = on_examples(page, server, [long_map(seed + n) for n in range(4)], seed)
        taps |= {
            "late-game Short maps": short[0],
            "the Long map": long[0],
            "a whole turn solved afresh, late-game Short maps": short[1],
            "a whole turn solved afresh, the Long map": long[1],
            "a page of 50 widgets": on_page(page, other.url, seed),
            "an embed": in_embed(page, server, seed),
        }
        on_page(page, server.url + PAGES["lost-atlas"], seed)
        held = memory(page, "A rules page: memory after 60 taps / 500 more / 1,000", seed)
        small, large = on_huge_map(page, server, 250), on_huge_map(page, server, 1000)
    return [
        *(
            share_of_stock(f"Tap: {where}", slowest_twentieth(times), stock, 30)
            for where, times in taps.items()
        ),
        Row(
            "Tap: a map of 1,000 hexes",
            ms(large),
            f"{large / small:.1f}× one of 250",
            "at most 5×",
            large <= 5 * small,
        ),
        held,
    ]
