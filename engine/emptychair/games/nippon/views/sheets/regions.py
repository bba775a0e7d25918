"""Sheets for a Region, its Trains and its spaces."""

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, Markup
from emptychair.core.views.controls import (
    Path,
    button,
    edit,
    grid,
    group,
    select,
    set_to,
    then_close,
)
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.state.position import Position, Region
from emptychair.games.nippon.state.spots import Spot
from emptychair.games.nippon.views import glyphs, parts
from emptychair.games.nippon.views.names import region_name, region_title, spot_name
from emptychair.games.nippon.views.parts import choices


def trains_sheet(position: Position, index: int) -> Sheet:
    trains = position.region[index].trains

    def counts(owner: str, title: str) -> Markup:
        now = getattr(trains, owner)
        return group(
            title,
            choices(
                button(
                    then_close(set_to(["region", index, "trains", owner], count)),
                    count,
                    pressed=count == now,
                    disabled=count > now + trains.free,
                )
                for count in range(c.TRAIN_SPACES + 1)
            ),
        )

    return Sheet(
        f"Trains in {region_name(position, index)}",
        [counts("automa", "The Automa's"), counts("you", "Yours")],
    )


def _layout(region: Region, path: Path) -> Child:
    """An example may leave spaces and Regions out of play."""
    sizes = [*map(len, region.markets), 0][: len(c.SIDES)]
    return [
        (
            button(
                then_close(set_to([*path, "markets", market, size], {"good": c.GOODS[0], "printed": 0})),
                f"Add a space to the {c.SIDES[market]} market",
            )
            for market, size in enumerate(sizes)
            if size < c.SPACES_PER_MARKET
        ),
        button(then_close(set_to(path, None)), "Take this Region out of play"),
    ]


def region_sheet(position: Position, index: int, markets: Child = None) -> Sheet:
    """`markets` takes the place of the controls that add spaces."""
    region = position.region[index]
    colours = parts.colour_choices(
        c.COLOURS, lambda it: then_close(edit("Region colour", {it: index + 1})), region.colour
    )
    return Sheet(
        region_title(position, index),
        [group("Marked by", colours), markets or _layout(region, ["region", index])],
    )


def space_sheet(position: Position, index: int, market: int, at: int) -> Sheet:
    spot = Spot(market, at, position.region[index].markets[market])
    space = spot.space
    path: Path = ["region", index, "markets", market, at]
    place = {"region": index + 1, "market": spot.side, "space": at + 1}

    def tokens(owner: str, whose: str) -> Markup:
        return group(
            f"{whose} token",
            choices(
                parts.named(
                    then_close(edit("token", {**place, owner: value})),
                    glyphs.token_icon(**{owner: value}),
                    pressed=value == getattr(space, owner),
                    name=f"{whose} {value}",
                )
                for value in c.TOKEN_VALUES
            ),
        )

    goods = [(None, "Not given"), *((good, good.title()) for good in c.GOODS)]
    values = [(None, "Not given"), *((value, str(value or "Nothing")) for value in c.ANY_PRINTED)]
    return Sheet(
        f"{region_title(position, index)}: {spot_name(spot)}",
        [
            grid(
                select("Good", set_to([*path, "good"]), space.good, goods),
                select("Printed value", set_to([*path, "printed"]), space.printed, values),
            ),
            tokens("automa", "The Automa's"),
            tokens("you", "Your"),
            choices(
                button(then_close(edit("token", place)), "No token", pressed=not space.token),
                None if position.play else button(then_close(set_to(path, None)), "Remove space"),
            ),
        ],
    )
