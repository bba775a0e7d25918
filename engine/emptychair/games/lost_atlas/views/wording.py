"""The game's wording: its sentences, the styles of their blanks, and the pictures of its options."""

from collections.abc import Callable
from typing import Any

from emptychair.core.markup import Markup
from emptychair.core.messages import Saying, is_list
from emptychair.core.wording import Blanks, Wording
from emptychair.core.words import listed
from emptychair.games.lost_atlas.box.hexes import hex_name
from emptychair.games.lost_atlas.box.numbers import (
    BID_STEP,
    CANYON_TRAIN,
    EXTRA_HUB_COST,
    HARD_FROM,
    HUB_COST,
    INFINITE,
    LOWEST_START,
    MAJOR_SHARES,
    MEDIUM_FROM,
    OWN_SHARES,
    RURAL_TILE_COST,
    STARTING_CASH,
    SUBURB_BONUS,
    TOP_START,
    TYCOON_LIMIT,
    TYCOON_PURCHASES,
    UNDER_CHARTER,
)
from emptychair.games.lost_atlas.state.charters import certificates
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.close_ups import close_up, detail
from emptychair.games.lost_atlas.views.map import ring
from emptychair.games.lost_atlas.views.routes import LINES
from emptychair.games.lost_atlas.views.words import questions, track, turns, yours
from emptychair.games.lost_atlas.views.words.places import (
    facing,
    how_far,
    possessive,
    tile_legs,
    tile_shape,
    train_name,
    where,
)
from emptychair.games.lost_atlas.views.words.templates import Words


def _each(style: Callable[[Position, Any], str]) -> Callable[[Words, Any], str]:
    """Make a style that takes a list too."""
    return lambda words, value: listed(
        style(words.position, it) for it in (value if is_list(value) else [value])
    )


def _change_picture(words: Words) -> Markup:
    return close_up(words.position, words.get("change"), words.get("frame_at") or ())


def _hex_picture(words: Words) -> Markup:
    at = words.get("at")
    return detail(words.position, [at], ring(words.position, at), pad=26, small=True)


WORDING: Wording[Position] = Wording(
    sentences=track.SENTENCES | turns.SENTENCES | questions.SENTENCES | yours.SENTENCES,
    styles={
        "where": _each(where),
        "facing": _each(facing),
        "legs": _each(tile_legs),
        "train": _each(lambda _, train: train_name(train)),
        "a_train": lambda _, train: f"{'an' if train == INFINITE else 'a'} {train_name(train)}",
        "line": lambda _, index: LINES[index % len(LINES)].name,
        "hex": lambda _, at: hex_name(at),
        "shape": lambda _, tile: tile_shape(tile),
        "far": lambda _, distance: how_far(distance),
        "whose": lambda _, name: possessive(name),
        "sum": lambda _, values: " + ".join(map(str, values)) or "0",
        "tenth": lambda _, amount: f"{amount / MAJOR_SHARES:g}",
    },
    figures={
        "bid_step": BID_STEP,
        "canyon_train": CANYON_TRAIN,
        "certificates": len(certificates("")),
        "extra_hub_cost": EXTRA_HUB_COST,
        "hard_from": HARD_FROM,
        "highest_start": TOP_START["yellow"],
        "hub_cost": HUB_COST,
        "lowest_start": LOWEST_START,
        "medium_from": MEDIUM_FROM,
        "own_shares": OWN_SHARES,
        "rural_tile_cost": RURAL_TILE_COST,
        "starting_cash": STARTING_CASH,
        "suburb_bonus": SUBURB_BONUS,
        "tycoon_limit": TYCOON_LIMIT,
        "tycoon_purchases": TYCOON_PURCHASES,
        "under_charter": UNDER_CHARTER,
    },
    pictures={"partner": _change_picture, "tied_way": _change_picture, "hex_as": _hex_picture},
    place_name=hex_name,
)


def say(position: Position, saying: Saying) -> str:
    """Word some messages that are no part of a turn."""
    return Blanks(WORDING, position).say(saying)
