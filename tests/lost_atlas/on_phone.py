"""Lost Atlas on the Play page: ways to start a game, and a player who takes it on."""

import re

from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.game.moves import legal_moves
from tests.phone import Phone


def position(phone):
    return GAME.position.read(phone.position, ())


def answer_all(phone, pick=lambda options: options[0]):
    for _ in range(60):
        if not phone.asked:
            return
        options = phone.offered("answer")
        if phone.asked in ("real cards", "ledger"):
            options = [it for it in options if it[2] == "no"]
        phone.answer(pick(options)[2] if options else 20 if phone.asked == "payout" else 300)
    raise AssertionError(f"It keeps asking: {phone.page.text}")


def dealt(seed=7, **switches):
    """A game on a dealt map. Unless `ledger` is on, the money is on the table."""
    phone = Phone("lost-atlas", seed)
    for name, on in switches.items():
        phone.send("set", [name], on) if name == "landmarks" else phone.send("move", f"use_{name}", on)
    phone.tap("move", "deal_map", False)
    phone.tap("move", "reveal_minor")
    answer_all(phone)
    return phone


def mapless(partner=0):
    phone = Phone("lost-atlas")
    phone.tap("move", "no_map")
    phone.tap(*phone.offered("answer")[partner])
    phone.tap("move", "joined", 0)
    answer_all(phone)
    return phone


def launch(phone, price=60):
    phone.tap("open", "launch", False)
    tap = phone.offered("move", "launch")[0]
    phone.tap(*tap)
    phone.answer(price)
    return tap[2]


def random_tap(phone, rng):
    """What a player might do next, leaning toward getting on with the game."""
    now = position(phone)
    if now.round.is_operating and rng.random() < 0.5:
        hexes = [name for _, name, _ in legal_moves(now, "lay_tile")]
        if hexes:
            phone.tap("open", "your hex", rng.choice(hexes))
            return rng.choice(phone.offered("move", "lay_tile") + phone.offered("move", "place_hub"))
    for sheet, move in (("launch", "launch"), ("trade", "trade"), ("merge", "merge")):
        if (opens := phone.offered("open", sheet)) and rng.random() < 0.3 and len(now.company) < 4:
            phone.tap(*opens[0])
            return rng.choice(phone.offered("move", move) or [["open"]])
    if phone.offered("open", "event"):
        phone.tap("open", "event")
    moves = phone.offered("move")
    # The dock's main button is the last, and a company that never took it would soon go bankrupt.
    return moves[-1] if rng.random() < 0.5 else rng.choice(moves)


def play_to_the_end(phone, rng):
    for _ in range(400):
        answer_all(phone, rng.choice)
        if re.search(r"(You win|The Conglomerate wins), (\d+ to \d+|as you are bankrupt)", phone.page.text):
            return
        phone.tap(*random_tap(phone, rng))
    raise AssertionError(f"The game does not end: {phone.page.text}")
