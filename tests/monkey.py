"""A seeded monkey that taps whatever a Play page or a widget offers, and checks what every tap must do."""

import re
from typing import NamedTuple

from tests.phone import Page

CORRECTIONS = ("set", "edit")
NOT_TAPPED = ("new", "export", "picture")
FORMAT_WORDS = re.compile(r"\w\[\d+\]|\b[a-z]+_[a-z]+\b|\b[a-z]+\.[a-z]+:|[a-z] = \S")
"""Such as `region[1]`, `train_stack`, `you.score:` and `home = "Express"`."""


class Tapped(NamedTuple):
    """`before` and `after` are the position's document, and `said` is the tap's own message."""

    tap: list
    before: dict
    after: dict
    said: str

    @property
    def is_correction(self):
        return verb_of(self.tap) in CORRECTIONS


def verb_of(tap):
    return next(word for word in tap if word not in ("last", "number"))


def changed_paths(before, after, path=()):
    """The path of each value that differs. A list is one value, unless it is of tables and keeps its size."""
    if before == after:
        return
    if all(it is None or isinstance(it, dict) for it in (before, after)):
        for key in {**(before or {}), **(after or {})}:
            yield from changed_paths((before or {}).get(key), (after or {}).get(key), (*path, key))
    elif _are_tables(before) and _are_tables(after) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from changed_paths(*pair, (*path, index))
    else:
        yield path


def _are_tables(value):
    return isinstance(value, list) and all(isinstance(it, dict | list) for it in value)


def _pick(page, random, onward):
    """Each kind of control is as likely as any other, except that `onward` favours moves and answers."""
    front = Page(sheet) if (sheet := page.html.partition("<dialog")[2]) else page
    kinds = {}
    for tap, values in [*((tap, None) for tap in front.taps), *front.fields]:
        if verb_of(tap) not in NOT_TAPPED:
            kinds.setdefault(str(tap[: tap.index(verb_of(tap)) + 2]), []).append((tap, values))
    assert kinds, f"A dead end: {page.text}"
    forward = [it for it in kinds.values() if verb_of(it[0][0]) in ("move", "answer")]
    if forward and random.random() < onward:
        return random.choice(random.choice(forward))
    if sheet and random.random() < 0.15:
        return ["open"], None
    return random.choice(random.choice(list(kinds.values())))


def _done(page):
    found = re.search(r'<p class="ec-note ec-done">(.*?)</p>', page.html)
    return Page(found[1]).text if found else ""


def monkey(player, random, taps, onward=0.4):
    """Tap a `Phone` or a `Reader`, and yield each tap for the game's own checks.

    A fault fails in `call`. Here, nothing on offer is refused, every tap shows, and no format key does.
    """
    trail = []
    for _ in range(taps):
        page, before = player.page, player.position
        tap, values = _pick(page, random, onward)
        trail.append(tap)
        if values is None:
            player.tap(*tap)
        else:
            player.enter(tap, str(random.choice(values[:601:5])))
        where = f"{player.reply['say']!r} after {trail[-6:]}"
        # A typed number can be wrong, and then the refusal has to say why.
        assert values or not player.reply.get("refused"), f"Offered, then refused: {where}"
        is_choice_made = values or (
            'aria-pressed="true"' in page.html and verb_of(tap) in (*CORRECTIONS, "open")
        )
        assert player.page.html != page.html or is_choice_made, f"Nothing shows: {where}"
        assert not FORMAT_WORDS.search(player.reply["say"]), f"The format's words: {where}"
        yield Tapped(tap, before, player.position, _done(player.page))
