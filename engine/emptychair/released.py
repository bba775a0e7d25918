"""Bring what an earlier release wrote up to today's shape, as it is read. Nothing else knows the old one.

These functions take what comes from outside, so whatever they cannot make sense of goes on as it is, for
today's readers to refuse in their own words.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from emptychair.core.errors import InputError
from emptychair.core.formats import compact_json, parse_json
from emptychair.core.schema import Document

_MALFORMED = (AttributeError, InputError, LookupError, TypeError, ValueError)

# Format 1 stored a button's label as the answer to a question of a Lost Atlas game with no map.
_LABELS = {
    "Yes": "yes",
    "No": "no",
    "Laid, on no mountain": "0",
    "Laid, on 1 mountain": "1",
    "Laid, on 2 mountains": "2",
    "It has no target": "none",
    "Upgraded 1 tile": "1",
    "Upgraded 2 tiles": "2",
    "That is impossible": "impossible",
    "Done": "done",
    "There is no such leg": "no leg",
    "My game has other Minors": "others",
}
# Patterns are left uncompiled, since every Play page imports this module and few need them.
_LABELLED = r"(yellow tiles|upgrade|capital|city|home|overlays|absorb|Landmark) \d+|standard partner"
_CITY_LABEL = r"(Its listed|A new) (\w+) worth (\w+)(, with a suburb)?(, with its hub)?"
_HEX = r"\(([A-Z]+\d+)\)"
_SIDES = ("N", "NE", "SE", "S", "SW", "NW")


def _answer_id(label: str) -> str:
    if city := re.fullmatch(_CITY_LABEL, label):
        which = "listed" if city[1] == "Its listed" else "new"
        return " ".join(
            [which, city[2].lower(), city[3], *["suburb"] * bool(city[4]), *["hub"] * bool(city[5])]
        )
    return _LABELS.get(label, label)


def answers(game: str, given: Mapping[str, str]) -> Mapping[str, str]:
    """Give answers by today's ids. A fence has no version, so those that are today's pass through."""
    if game != "lost-atlas":
        return given
    return {key: _answer_id(it) if re.fullmatch(_LABELLED, key) else it for key, it in given.items()}


def option_ids(game: str, key: str, ids: list[str]) -> list[str]:
    """Give the ids that a question's options had in format 1, on which a link's fingerprint depends."""
    if game != "lost-atlas" or not re.fullmatch(_LABELLED, key):
        return ids
    words = "Upgraded" if key.startswith("upgrade") else "Laid"
    labels = {now: label for label, now in _LABELS.items() if not now.isdecimal() or label.startswith(words)}

    def label(now: str) -> str:
        which, *rest = now.split()
        if which not in ("listed", "new"):
            return labels.get(now, now)
        start = f"{'Its listed' if which == 'listed' else 'A new'} {rest[0].replace('capital', 'Capital')}"
        extras = ", with a suburb" * ("suburb" in rest) + ", with its hub" * ("hub" in rest)
        return f"{start} worth {rest[1]}{extras}"

    return list(map(label, ids))


def _add(step: Document, group: str, name: str, values: list[Any]) -> None:
    if values:
        step.setdefault(group, {}).setdefault(name, []).extend(values)


def _lost_atlas_steps(steps: list[Document], marks: Document) -> None:
    """Hand what the picture needs from the turn's marks to the steps that speak of it."""

    def step_that_says(*starts: str) -> Document:
        return next((step for step in steps if step["text"].startswith(starts)), steps[0])

    for step in steps:
        _add(step, "places", "at" if step.get("lead", True) else "target_at", re.findall(_HEX, step["text"]))
        if step["text"].startswith(("Lay ", "Upgrade ")) and "places" in step:
            _add(step, "pieces", "tile", ["tile"])
    if setup := next((step for step in steps if step["text"].startswith("Lay the")), None):
        _add(setup, "places", "at", marks.get("laid", []))
        _add(setup, "pieces", "tile", ["tile"])
    # A setup also ringed the homes, where it laid no tile.
    orders = [step for step in steps if step.get("lead", True)]
    ringed = {at for step in orders for at in step.get("places", {}).get("at", ())}
    if plain := next((step for step in orders if "pieces" not in step), None):
        _add(plain, "places", "at", [at for at in marks.get("changed", ()) if at not in ringed])
    aims = (step for step in steps if step["text"].startswith(("It builds toward", "Track joins", "Pay ")))
    for step, path in zip(aims, marks.get("paths", ()), strict=False):
        _add(step, "places", "path_at", path)
    for at, value in marks.get("counted", ()):
        _add(step_that_says("Its cities give"), "places", "counted_at", [at])
        _add(step_that_says("Its cities give"), "amounts", "counted", [value])
    if "card" in marks:
        _add(step_that_says("Its card is"), "pieces", "card", [marks["card"]])
    for step in steps:
        if step["text"] == "It has no target.":
            step["kind"] = "no_target"


def _lost_atlas_earnings(steps: list[Document], marks: Document, before: Document) -> None:
    """Note what the earnings were counted with, so that they can be counted again."""
    bot = before.get("conglomerate", {})
    payout = next((step for step in steps if step["text"].startswith("It earns")), steps[0])
    payout["kind"] = "pay_out"
    _add(payout, "amounts", "earnings", [marks["earnings"]])
    _add(payout, "pieces", "used", bot.get("used", []))
    card = marks.get("card", bot.get("card"))
    if card and all(step["text"] != "It takes the basic action instead." for step in steps):
        _add(payout, "pieces", "counted_with", [card])
    if any(step["text"].startswith("Swap the Mirage") for step in steps):
        hexes = before.get("map", {}).items()
        mirages = [at for at, it in hexes if isinstance(it, dict) and it.get("name") == "Mirage"]
        _add(payout, "places", "mirage_at", mirages)


def _pick_exits(given: Document) -> None:
    """Turn a yes or a no for each side of a hex into the picks that a game asks for today."""
    picked: dict[str, int] = {}
    for key in list(given):
        if not (found := re.fullmatch(r"exit (\w+) ([0-5])", key)):
            continue
        at, side = found[1], _SIDES[int(found[2])]
        picks = [side] * (given.pop(key) == "yes") + ["done"] * (side == _SIDES[-1])
        for pick in picks:
            picked[at] = picked.get(at, 0) + 1
            given[f"exit {picked[at]} of {at}"] = pick


def _lost_atlas_entry(entry: Document, marks: Document) -> None:
    _pick_exits(entry.get("answers", {}))
    play = entry["position"].get("play", {})
    play.pop("brush", None)
    play.pop("maps", None)
    if not play.get("ledger"):
        # A figure typed with the ledger off was never kept up, and must not decide the score.
        entry["position"].get("you", {}).pop("cash", None)
    if play.get("stage", "start") not in ("start", "map", "network"):
        play.setdefault("real_cards", False)
        # The player was free to launch any Minor, so their columns may not be ours.
        play["any_minor"] = True
    if steps := entry.get("steps"):
        _lost_atlas_steps(steps, marks)
        if "earnings" in marks:
            _lost_atlas_earnings(steps, marks, entry.get("example", {}))


def _lost_atlas_head(head: Document, position: Document) -> None:
    if brush := position.get("play", {}).get("brush"):
        head["tool"] = brush
    _pick_exits(head["answers"])


def _lost_atlas_box(position: Document) -> Document:
    kept = ("destinations", "revenues", "pullman_value", "rulings", "choose_for_me", "landmarks")
    play = {
        key: it
        for key, it in position.get("play", {}).items()
        if key in ("ledger", "real_cards", "faces", "maps")
    }
    return {key: position[key] for key in kept if key in position} | play


def _nippon_entry(entry: Document, marks: Document) -> None:
    """Hand what the picture needs from the turn's marks to its first step."""
    if not entry.get("steps"):
        return
    step = entry["steps"][0]
    for name in ("icon", "worker", "action", "placed", "title"):
        _add(step, "pieces", name, [marks[name]] if name in marks else [])
    for name in ("order", "priority"):
        _add(step, "pieces", name, marks.get(name, []))
    for name in ("row", "token"):
        _add(step, "amounts", name, [marks[name]] if name in marks else [])
    _add(step, "amounts", "by_region", marks.get("points", []))
    if "hiring_space" in marks:
        _add(step, "places", "hiring_at", [str(marks["hiring_space"] - 1)])
    if "region" in marks:
        _add(step, "places", "acts_at", [str(marks["region"])])
    for mark, name in (("space", "put_at"), ("removed", "removed_at")):
        if mark in marks:
            _add(step, "places", name, ["-".join(map(str, marks[mark]))])


def _nippon_box(position: Document) -> Document:
    found = {**position, **position.get("play", {})}
    settings = {key: found[key] for key in ("tracking", "drawing") if key in found}
    kept = ("kit", "actions", "objectives", "rulings")
    return {key: found[key] for key in kept if key in found} | {"settings": settings}


class _Format1(NamedTuple):
    """What changed for one game. The first two change a parsed entry or head in place."""

    entry: Callable[[Document, Document], None]
    head: Callable[[Document, Document], None]
    box: Callable[[Document], Document]


_FORMAT_1 = {
    "lost-atlas": _Format1(_lost_atlas_entry, _lost_atlas_head, _lost_atlas_box),
    "nippon": _Format1(_nippon_entry, lambda *_: None, _nippon_box),
}


def _entry(game: str, text: str) -> str:
    try:
        entry = parse_json(text, "")
        marks = entry.pop("marks", {})
        for part in (entry, entry.get("example", {})):
            if "answers" in part:
                part["answers"] = dict(answers(game, part["answers"]))
        _FORMAT_1[game].entry(entry, marks)
        return compact_json({**entry, "aside": True} if "aside" in marks else entry)
    except _MALFORMED:
        return text


def save(head: Any, entries: list[str]) -> tuple[Any, list[str]]:
    """Give a saved game's parsed head and the text of its entries. Today's format comes back as it is."""
    try:
        if head["format"] != 1:
            return head, entries
        game = head["game"]
        new_head = {**head, "format": 2, "answers": dict(answers(game, head.get("answers", {})))}
    except _MALFORMED:
        return head, entries
    try:
        _FORMAT_1[game].head(new_head, parse_json(entries[head["cursor"]], "")["position"])
    except _MALFORMED:
        return new_head, entries
    return new_head, [_entry(game, text) for text in entries]


def box(game: str, stored: Any) -> Any:
    """Give the player's parsed box. Format 1 stored it as the position of a new game."""
    try:
        return stored if "format" in stored else {"format": 2, "box": _FORMAT_1[game].box(stored)}
    except _MALFORMED:
        return stored
