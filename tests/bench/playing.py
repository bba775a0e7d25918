"""Whole games on the Play pages: taps, coming back, long records and memory."""

import json
import random
from contextlib import contextmanager
from itertools import count, islice
from statistics import median
from urllib.parse import quote

from emptychair import games
from tests.bench.memory import memory, show_memory
from tests.bench.rig import GLANCE, Row, ms, new_profile, random_taps, share_of_stock, slowest_twentieth
from tests.browser.server import Server
from tests.browser.support import SITE, Player, settle
from tests.lost_atlas.on_phone import dealt, play_to_the_end, position

MOVES = """.ec-dock :is([data-tap^='["move"'], [data-tap^='["answer"']):not(:disabled)"""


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


def lost_atlas_taps(player, seed, pause):
    """A game with the player's own companies and tiles, worked out here and then tapped there."""
    for player_seed in count(seed):
        script = dealt(seed, ledger=True)
        play_to_the_end(script, random.Random(player_seed))
        if not position(script).you.bankrupt:
            break
    for words in script.sent:
        player.page.wait_for_timeout(pause)
        yield time_words(player, *words)
    assert player.screen.locator(".ec-status").text_content() == "Final fortunes"


def nippon_taps(player, seed, pause):
    for tap in range(2000):
        player.page.wait_for_timeout(pause)
        if not (
            times := random_taps(player.page, 1, seed + tap * 7919, MOVES if tap else ".ec-dock .ec-main")
        ):
            return
        yield from times
    raise AssertionError("The game does not end.")


TAPS = {"lost-atlas": lost_atlas_taps, "nippon": nippon_taps}


@contextmanager
def new_game(playwright, address, seed):
    with new_profile(playwright) as phone:
        # The page takes a game's seed from the top 31 bits.
        phone.add_init_script(f"crypto.getRandomValues = numbers => numbers.fill({seed * 2})")
        yield Player(phone.pages[0], address)


def measure(playwright, stock, seed):
    with Server(SITE) as server:
        show_memory(server)
        for game, taps in TAPS.items():
            title, address = games.find(game).title, f"{server.url}{game}/play/"
            with new_game(playwright, address, seed) as player:
                unhurried = max(islice(taps(player, seed, GLANCE), 30))
            with new_game(playwright, address, seed) as player:
                times = list(taps(player, seed, 0))
                yield share_of_stock(f"{title}: tap, over a whole game", slowest_twentieth(times), stock, 30)
                yield Row(
                    f"{title}: slowest tap, with no pause / after a glance",
                    f"{ms(max(times))} / {ms(unhurried)}",
                )
                whole = json.loads(player.export())
                yield memory(player.page, f"{title}: memory after a game / 500 more taps / 1,000", seed)
                yield long_records(player, title, **whole)
                back = median(return_time(player, address) for _ in range(3))
                yield share_of_stock(f"{title}: saved screen on return", back, stock, 5)
