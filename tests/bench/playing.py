"""Whole games on the Play pages: taps, coming back, long records and memory."""

import json
from statistics import median
from urllib.parse import quote

from emptychair import games
from tests.bench.rig import Row, ms, new_profile, random_taps, share_of_stock, slowest_twentieth
from tests.browser.server import Server
from tests.browser.support import SITE, Player, settle

MOVES = """.ec-dock :is([data-tap^='["move"'], [data-tap^='["answer"']):not(:disabled)"""
SHOW_MEMORY = b"""WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(limits) { super(limits); if (!limits.shared) self.heap = this; }
};"""


def show_memory(answer):
    answer.body = SHOW_MEMORY + answer.body


def time_words(player, *words):
    return player.page.evaluate("timeWords", words)["paint"]


def import_game(player, head, entries):
    text = json.dumps(
        {"head": {**head, "cursor": len(entries) - 1, "count": len(entries)}, "entries": entries}
    )
    time_words(player, "open", "games")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    player.screen.locator("dialog [type=file]").set_input_files(file)
    settle(player.page)


def turn_time(player, head, before, entry):
    """The slowest tap of the move that made `entry`, played again after the entries `before`."""
    import_game(player, head, before)
    save = player.page.evaluate("game => sessionStorage.getItem(`emptychair:${game}`)", head["game"])
    taps = [["move", *entry["move"]], *(["answer", *pair] for pair in entry.get("answers", {}).items())]
    times = []
    for _ in range(5):
        times.append(max(time_words(player, *tap) for tap in taps))
        time_words(player, "undo")
        time_words(player, "load", save)  # So that the engine has no answer to remember.
    return median(times)


def long_records(player, title, head, entries):
    first, *_, last = (at for at, entry in enumerate(entries) if entry.get("example"))
    base = turn_time(player, head, entries[:first], entries[first])
    times = [turn_time(player, head, entries * extra + entries[:last], entries[last]) for extra in (0, 9)]
    figure, ratio = " / ".join(map(ms, [base, *times])), " / ".join(f"{time / base:.1f}×" for time in times)
    return Row(f"{title}: first turn / last / last of a record 10× as long", figure, f"{ratio} the first")


def return_time(player, address):
    status = player.screen.locator(".ec-status").text_content()
    player.page.goto("about:blank")
    player.page.goto(f"{address}?status={quote(status)}")
    time = player.page.evaluate("statusShown")
    settle(player.page)
    return time


def memory(player, title, seed):
    def megabytes():
        return player.engine().evaluate("heap.buffer.byteLength") / 1e6

    sizes = [megabytes()]
    for half in range(2):
        random_taps(player.page, 500, seed + half, timed=False)
        sizes.append(megabytes())
    figure = " / ".join(f"{size:.0f}" for size in sizes) + " MB"
    return Row(f"{title}: memory after a game / 500 more taps / 1,000", figure, "", "48 MB", max(sizes) <= 48)


def measure(playwright, stock, seed):
    with Server(SITE) as server, new_profile(playwright) as phone:
        server.faults["*/emptychair/worker.*"] = show_memory
        for game in games.names():
            title, address = games.find(game).title, f"{server.url}{game}/play/"
            player = Player(phone.pages[0], address)
            times = random_taps(player.page, 1, seed, ".ec-dock .ec-main")
            times += random_taps(player.page, 2000, seed, MOVES)
            assert len(times) < 2000, "The game does not end."
            yield share_of_stock(f"{title}: tap, over a whole game", slowest_twentieth(times), stock, 30)
            whole = json.loads(player.export())
            yield memory(player, title, seed)
            yield long_records(player, title, **whole)
            back = median(return_time(player, address) for _ in range(3))
            yield share_of_stock(f"{title}: saved screen on return", back, stock, 5)
