"""Random taps, corrections among them, on the Play page and on widgets."""

import os
import re
from collections import Counter
from random import Random

import pytest

from emptychair.games.lost_atlas import GAME
from tests.examples import EXAMPLES
from tests.lost_atlas.on_phone import dealt, mapless, play_to_the_end
from tests.monkey import changed_paths, monkey, verb_of
from tests.phone import Phone, Reader

RUNS = int(os.environ.get("EMPTYCHAIR_MONKEYS", "12"))
WIDGETS = [name for name, text in EXAMPLES.items() if '"lost-atlas"' in text]

WORDS = {
    "any_minor": "columns",
    "arrived": "[Pp]rice",
    "at_least": "treasury",
    "best_train": "[Bb]est train",
    "choose_for_me": "ties",
    "conglomerate_shares": "shares",
    "dead_end": "routes end",
    "deck": "deck|card|Minors",
    "direct": "Direct",
    "extra_hub": "hub",
    "far_hubs": "hubs",
    "hubs_left": "[Ss]pare hubs|hub|Minors",
    "issued": "Round",
    "major": "Major",
    "operated": "operated|Round",
    "phase": "Phase|stack",
    "played": "played|Minors",
    "pool_shares": "pool",
    "pool_trains": "pool",
    "pullman_value": "Pullman",
    "revenues": "revenue",
    "stage": "Round",
    "train_stack": "stack",
    "under_charter": "charter",
    "used": "used",
    "your_shares": "your shares",
}
"""How a message names each key of the format, where that is not by the key itself."""


def words_for(path):
    if path[0] == "map":
        return rf"\b{path[1]}\b|hexes changed|new name"
    if path[:2] == ("play", "turn"):
        return "Round|company"
    if path[:2] == ("conglomerate", "cities"):
        return "Its cities"
    key = path[0] if path[0] in ("revenues", "pieces") else [it for it in path if isinstance(it, str)][-1]
    return {"pieces": "pieces|new name|hexes changed", "name": "company"}.get(key) or WORDS.get(
        key, f"(?i){key}"
    )


def hubs(position):
    return (
        max(position.hubs_placed, position.starting_hubs)
        + len(position.hubs_left)
        - bool(position.powers.extra_hub)
    )


def cards(position):
    bot = position.conglomerate
    waiting = [bot.card] if bot.card and position.progress.stage != "earnings" else []
    return Counter([*bot.deck, *bot.played, *waiting])


def check_correction(tapped):
    for path in changed_paths(tapped.before, tapped.after):
        assert re.search(words_for(path), tapped.said), (
            f"{tapped.tap} changed {path}, and said {tapped.said!r}"
        )


def check_conserved(tapped):
    before, after = (GAME.position.read(it, ()) for it in (tapped.before, tapped.after))
    under_way = all(it.progress.stage in ("round", "event", "earnings", "over") for it in (before, after))
    if not under_way or verb_of(tapped.tap) in ("undo", "redo"):
        return
    if after.conglomerate.deck is not None and before.conglomerate.deck is not None:
        box = {(minor, it): 1 if it else 3 for minor in after.conglomerate.minors for it in (True, False)}
        assert cards(after) == box, tapped.tap
    if "hubs_left" not in str(tapped.tap) and tapped.is_correction:
        assert hubs(after) == hubs(before), tapped


@pytest.mark.parametrize("seed", range(RUNS))
def test_a_game_survives_a_monkey_and_can_still_be_finished(seed):
    random = Random(seed)
    start = [
        lambda: Phone("lost-atlas", seed),
        lambda: dealt(seed, landmarks=seed % 8 > 3),
        lambda: mapless(seed % 7),
        lambda: dealt(seed, ledger=True, real_cards=seed % 8 > 3),
    ]
    phone = start[seed % 4]()
    for tapped in monkey(phone, random, 200, onward=0.25):
        check_conserved(tapped)
        if tapped.is_correction and tapped.before and not phone.entry.get("move"):
            check_correction(tapped)
    before = phone.position
    phone.reopen()
    assert phone.position == before
    if before.get("play", {}).get("stage", "start") not in ("start", "map"):
        phone.send("open")
        play_to_the_end(phone, random)


@pytest.mark.parametrize("name", Random(0).sample(WIDGETS, min(len(WIDGETS), 2 * RUNS)))
def test_a_widget_survives_a_monkey(name):
    for tapped in monkey(Reader(EXAMPLES[name]), Random(name), 40, onward=0.2):
        if tapped.is_correction and "new_map" not in tapped.tap:
            check_correction(tapped)
