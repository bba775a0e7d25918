"""Random taps, corrections among them. What a tap changed is read off the two documents."""

from collections import Counter
from random import Random

import pytest

from emptychair.games.nippon import GAME
from tests.examples import SCENARIOS
from tests.monkey import changed_paths, monkey, verb_of
from tests.nippon.on_phone import begun, with_full_market
from tests.phone import Phone, Reader

SIDES = ("left", "right")
SUBJECTS = {
    "period": "period",
    "hiring": "hiring space",
    "actions": "hiring space",
    "draw": "drew",
    "rulings": "arrow",
    "automa token": "action token",
    "automa priority": "priority",
    "automa trains": "train",
    "automa rows": "row",
    "automa last_token": "last token",
    "region": "region",
    "you score": "final score",
    "you goals": "solo goal",
    "you goal_names": "solo goal",
    "final points": "score after",
    "final leftovers": "resources",
    "final money": "money",
    "play stage": "the game is",
    "play tracking": "track",
    "play drawing": "action tokens",
    "play pile": "pile",
    "play kit trains": "start",
    "play kit rows": "starting",
    "play kit tokens": "action tokens",
    "play kit pile_size": "full pile",
    "players": "players",
    "module": "module",
    "random_sides": "sides",
    "common_goals": "common goals",
}
"""What a message has to mention when something under these keys changes."""
REACH = {
    "Region colour": [("region", index, "colour") for index in range(4)],
    "Region colours": [("region", index, "colour") for index in range(4)],
    "draw": [("draw",)],
    "add Worker": [("hiring",)],
    "add Solo Goal": [("you", "goals"), ("you", "goal_names")],
    "remove Solo Goal": [("you", "goals"), ("you", "goal_names")],
    "Solo Goal": [("you", "goals")],
    "players": [("players",), ("player",)],
    "Action tokens": [("play", "kit", "tokens"), ("play", "pile")],
    "add Action token": [("play", "kit", "tokens")],
}


def reach(tap):
    """The parts of the document that a control is about."""
    match tap[tap.index(verb_of(tap)) :]:
        case ["set", path, *_]:
            return [tuple(path)]
        case ["edit", "token", place]:
            market = SIDES.index(place["market"])
            return [("region", place["region"] - 1, "markets", market, place["space"] - 1)]
        case ["edit", "add to row", _, _, starting]:
            return [("play", "kit", "rows") if starting else ("automa", "rows")]
        case ["edit", "Final Scoring" | "our figures for", objective, *_]:
            return [("objectives", objective), ("final", "favors", objective, "reached")]
        case ["edit", name, *_]:
            return REACH[name]


def value_at(document, path):
    for part in path:
        document = document[part] if isinstance(part, int) else (document or {}).get(part)
    return document


def words_for(path, before, after):
    """What names a change: its subject, and its new value if that is a number or a name."""
    old, new = value_at(before, path), value_at(after, path)
    value = [str(new)] if type(new) is int else []
    match path:
        case ("region", index, "markets", market, _, "you" | "automa" as owner):
            whose = {"you": "your", "automa": "automa's"}[owner]
            region = after["region"][index].get("colour", "")
            return [region, SIDES[market], *(f"{whose} {it}" for it in (old, new) if it)]
        case ("region", _, "colour") | ("region", _, "markets", _, _, "good"):
            return ["region", new or ""]
        case ("region", _, "markets", _, _, "printed"):
            return ["printed", *value]
        case ("region", _, "trains", _):
            return ["train", *value]
        case ("objectives", objective, *_) | ("final", "favors", objective, *_):
            return [objective]
        case ("player",):
            return [
                it["name"].lower()
                for it in (*(old or ()), *(new or ()))
                if (it in (old or ())) != (it in new)
            ]
        case ("player", seat, key):
            return [after["player"][seat]["name"].lower(), key, *value]
        case ("draw",) | ("period",):
            value = []
    keys = " ".join(part for part in path if isinstance(part, str)) + " "
    (subject,) = (words for start, words in SUBJECTS.items() if keys.startswith(start + " "))
    return [subject, *value]


def check_correction(tapped):
    for path in changed_paths(tapped.before, tapped.after):
        assert any(path[: len(it)] == it[: len(path)] for it in reach(tapped.tap)), (tapped.tap, path)
        missing = [it for it in words_for(path, tapped.before, tapped.after) if it not in tapped.said.lower()]
        assert not missing, (tapped.tap, path, tapped.said)


def tokens(document, owner):
    regions = document.get("region", ())
    placed = [space.get(owner) for it in regions for market in it.get("markets", ()) for space in market]
    loose = [value for it in regions for value in it.get("loose", ())] if owner == "automa" else []
    return Counter(filter(None, placed + loose))


def check_move(tapped, answers):
    """The Automa's pieces go from its supply to the board, and only a token of its own moves one of yours."""
    before, after = tapped.before, tapped.after
    had, has = before.get("automa", {}), after.get("automa", {})
    if "trains" in had:
        built = [
            sum(it.get("trains", {}).get("automa", 0) for it in now["region"]) for now in (before, after)
        ]
        assert had["trains"] + built[0] == has["trains"] + built[1]
    # In the check of a Region, the player says which tokens are there.
    if any(key.startswith("check-") for key in answers):
        return
    placed = tokens(after, "automa") - tokens(before, "automa")
    assert not tokens(before, "automa") - tokens(after, "automa")
    assert not tokens(after, "you") - tokens(before, "you")
    assert (tokens(before, "you") - tokens(after, "you")).total() <= placed.total() <= 1
    if "?" not in had.get("rows", "?"):
        supply = [Counter(value for row in it["rows"] for value in row) for it in (had, has)]
        assert supply[0] == supply[1] + placed


def stocked(seed):
    phone = with_full_market(seed)
    for name, value in (("trains", 6), ("rows", [[1, 2, 3], [3, 4, 5], [5, 6, 7]])):
        phone.send("set", ["automa", name], value)
    return phone


def drawing(seed):
    phone = stocked(seed)
    faces = [{"icon": "trains"}, {"icon": "local-markets"}, {"icon": "workers", "arrow": "left"}]
    phone.send("edit", "Action tokens", faces * 2)
    phone.send("set", ["play", "drawing"], True)
    return phone


def dealt(seed):
    phone = Phone("nippon", seed)
    phone.tap("move", "deal")
    return phone


def ending(seed):
    phone = begun(seed=seed)
    phone.send("set", ["play", "stage"], "final")
    return phone


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("start", [dealt, stocked, drawing, ending])
def test_no_run_of_taps_spoils_a_game(start, seed):
    phone, corrections = start(seed), 0
    for tapped in monkey(phone, Random(seed), 300, onward=0.3):
        if tapped.is_correction:
            check_correction(tapped)
            corrections += 1
        elif verb_of(tapped.tap) in ("move", "answer") and tapped.before != tapped.after:
            if tapped.before["play"]["stage"] != "setup":
                check_move(tapped, phone.entry.get("answers", {}))
        elif verb_of(tapped.tap) == "open":
            assert tapped.before == tapped.after
        assert "cannot be shown" not in phone.page.text
    assert corrections
    position, asked = phone.position, phone.asked
    phone.reopen()
    assert (phone.position, phone.asked) == (position, asked)


@pytest.mark.parametrize(
    "scenario",
    [
        *("replace", "limit-push-out", "trains", "workers-left-arrow", "scoring-ties", "result"),
        *("final-scoring", "common-goals", "modules-factories", "setup"),
    ],
)
def test_no_run_of_taps_spoils_an_example(scenario, monkeypatch):
    monkeypatch.setattr(GAME.edits["draw"].__module__ + ".urandom", Random(scenario).randbytes)
    taps = monkey(Reader(SCENARIOS[f"nippon/{scenario}"]), Random(scenario), 250, onward=0.1)
    corrections = [tapped for tapped in taps if tapped.is_correction]
    assert corrections
    for tapped in corrections:
        check_correction(tapped)
