"""Nippon on the Play page: ways to start a game."""

from tests.phone import Phone

PRIORITY = ["blue", "white", "red", "grey", "yellow", "black"]
REGIONS = ["red", "blue", "grey", "black"]
TILES = [["paper", "cotton", "bento", "bulbs"], ["paper", "lenses", "bento", "clocks"]]


def begun(*, tracking=False, seed=7):
    phone = Phone("nippon", seed)
    if tracking:
        phone.tap("set", ["play", "tracking"], True)
    phone.tap("move", "copy_setup")
    phone.answer(*REGIONS, *PRIORITY[:5])
    return phone


def copy_markets(phone):
    phone.answer(*map("-".join, TILES))


def with_full_market(seed=7):
    """The red Region's left market holds the Automa's 1 on Paper and your 3 on Cotton."""
    phone = begun(tracking=True, seed=seed)
    phone.tap("move", "copy_region", 0)
    copy_markets(phone)
    phone.answer(1, "1320", 1, "1320", "left-paper", "automa-1", "left-cotton", "you-3", "right")
    return phone
