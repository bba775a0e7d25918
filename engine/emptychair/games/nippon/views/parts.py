"""The pieces of a board that examples and the Play page share. Each opens the sheet that changes it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import Tap, button, edit, note, open_sheet, quick_button
from emptychair.games.nippon.box.components import (
    ICONS,
    MARKETS,
    ROWS,
    SIDES,
    TOKENS_PER_MARKET,
    TRAINS,
    WORKERS,
)
from emptychair.games.nippon.state.position import Position, Region, Token, is_overfull
from emptychair.games.nippon.state.spots import spots
from emptychair.games.nippon.views import glyphs
from emptychair.games.nippon.views.highlights import Highlights
from emptychair.games.nippon.views.names import actions_named, region_title, spot_name

ARROWS = {"left": "←", "right": "→", None: ""}


def small(*words: Child) -> Markup:
    return tag("span", *words, cls="ec-small")


def named(tap: Tap, *face: Child, name: str, quick: bool = False, **options: Any) -> Markup:
    """A button that shows a picture, and that a screen reader calls by a full name."""
    shown = tag("span", *face, cls="ec-face", aria_hidden="true")
    return (quick_button if quick else button)(tap, shown, tag("span", name, cls="ec-spoken"), **options)


def choices(*buttons: Child) -> Markup:
    """One row of equal controls."""
    return tag("div", *buttons, cls="ec-choices")


def pad(*buttons: Child) -> Markup:
    return tag("div", *buttons, cls="ec-pad")


def token_name(token: Token) -> str:
    if token.icon != WORKERS:
        return ICONS[token.icon] if token.icon else "Token?"
    return f"Workers {ARROWS[token.arrow]}".strip()


def token_label(token: Token) -> str:
    """Its name for a screen reader, which may skip an arrow."""
    return f"Workers, arrow {token.arrow}" if token.icon == WORKERS and token.arrow else token_name(token)


def token_face(token: Token) -> Child:
    return [glyphs.icon(token.icon) if token.icon else None, small(token_name(token))]


def colour_line(colours: Sequence[str], chosen: str | None = None) -> Markup:
    return tag(
        "span",
        (
            tag("span", glyphs.worker_icon(it), small(it), cls="ec-chosen" if it == chosen else None)
            for it in colours
        ),
        cls="ec-colours",
    )


def colour_choices(
    colours: Iterable[str], tap: Callable[[str], Tap], current: str | None = None, *, quick: bool = False
) -> Markup:
    return choices(
        (quick_button if quick else button)(
            tap(colour),
            glyphs.worker_icon(colour),
            small(colour),
            kind="pictured",
            pressed=None if current is None else colour == current,
        )
        for colour in colours
    )


def _colour_panel(panel: str, title: str, colours: Sequence[str], chosen: str | None = None) -> Markup:
    return named(
        open_sheet(panel),
        tag("span", title, cls="ec-caption"),
        colour_line(colours, chosen) if colours else small("Not given"),
        kind="panel priority",
        name=f"{title}: {', '.join(colours) or 'not given'}",
    )


def priority(position: Position, chosen: str | None = None) -> Markup:
    return _colour_panel("priority", "Priority", position.automa.priority, chosen)


def region_colours(position: Position) -> Markup:
    colours = [region.colour for region in position.region]
    return _colour_panel("region-colours", "Regions, from the left", colours)


def hiring(position: Position, highlights: Highlights) -> Markup:
    def one(index: int, icons: tuple[str, ...]) -> Markup:
        chosen = highlights.hiring_space == index
        there = position.hiring[index] if position.hiring else ()
        held = (", ".join(there) or "empty") if position.hiring else "not given"
        return named(
            open_sheet("hiring", index),
            glyphs.svg(52, 54, glyphs.workers(there, highlights.worker if chosen else None), kind="crew")
            if position.hiring
            else None,
            tag("span", map(glyphs.icon, icons), cls="ec-icons"),
            small(index + 1),
            kind="hiring chosen" if chosen else "hiring",
            name=f"Hiring space {index + 1}, {actions_named(icons)}: {held}{', chosen' * chosen}",
        )

    return tag("div", (one(*pair) for pair in enumerate(position.actions)), cls="ec-hiring-spaces")


def supply(
    position: Position,
    highlights: Highlights,
    *,
    trains: bool = True,
    rows: bool = True,
    panel: str = "supply",
) -> Markup:
    automa, parts = position.automa, []
    if trains:
        left = "?" if automa.trains is None else automa.trains
        parts.append(tag("span", small("Its Trains"), tag("span", glyphs.icon(TRAINS), f"× {left}")))
    for level, row in enumerate(automa.rows if rows else (), 1):
        tokens = [
            [glyphs.token_icon(automa=it), tag("span", f"{it} ", cls="ec-spoken")] for it in sorted(row or ())
        ]
        parts.append(
            tag(
                "span",
                small(f"{ROWS[level].title()} row"),
                tag("span", tokens or ("?" if row is None else "empty")),
                cls="ec-chosen" if highlights.row == level else None,
            )
        )
    return button(open_sheet(panel), parts, kind="panel supply")


def influence_text(region: Region, *, overseas: bool = False) -> str:
    if not region.is_known:
        return "As last seen" if region.unchecked else "Markets not copied"
    text = f"You {region.your_influence} · Automa {region.automa_influence}"
    unread = any(space.is_unread for space in region.spaces)
    return text + (f" · Overseas {region.overseas_influence}{'+' * unread}" if overseas else "")


def _space(region: Region, place: tuple[int, int, int], highlights: Highlights, *, done: bool) -> Markup:
    _, market, at = place
    space = region.markets[market][at]
    target, leaves = highlights.space == (market, at), highlights.removed == (market, at)
    flag = f"{highlights.token} here" if target else "leaves" if leaves else ""
    if done and flag:
        flag = "new" if target else "taken off"
    return named(
        open_sheet("space", *place),
        glyphs.space_icon(space, leaves=leaves and not done),
        tag("span", flag, cls="ec-flag") if flag else None,
        kind="space chosen" if target else "space",
        name=f"{region.colour.title()} {SIDES[market]} market: {glyphs.space_text(space)}"
        f"{', ' + flag if flag else ''}",
    )


def _overfull(region: Region, index: int) -> Child:
    """Only the player knows whether a third token pushed the lowest out, or one of their own has moved."""
    if not any(map(is_overfull, region.markets)):
        return None
    lowest = [it for it in spots(region) if is_overfull(it.neighbours) and it.space.token == it.lowest]
    return [
        note(
            f"A market here holds more than {TOKENS_PER_MARKET} tokens, which the rules do not allow.",
            warning=True,
        ),
        (
            button(
                edit("token", {"region": index + 1, "market": spot.side, "space": spot.at + 1}),
                f"Take {'your' if spot.space.you else 'its'} {spot.lowest} off {spot_name(spot)}",
            )
            for spot in lowest
        ),
    ]


def region_card(
    position: Position, index: int, highlights: Highlights, *extra: Child, done: bool = False
) -> Markup:
    """`done` says that the position already holds the marked move."""
    region, name = position.region[index], region_title(position, index)
    points = highlights.points[index : index + 1]
    highlights = highlights.within(index)
    new_train, trains = highlights.placed == TRAINS, region.trains
    if new_train and not done:
        trains = trains.after_it_builds()
    head = [
        button(
            open_sheet("region", index),
            glyphs.worker_icon(region.colour),
            tag("span", tag("b", name), small(influence_text(region, overseas=bool(points)))),
            kind="region-name",
        ),
        named(
            open_sheet("trains", index),
            glyphs.svg(88, 30, glyphs.trains(trains, new=new_train), kind="rails"),
            kind="region-trains",
            name=f"{name} {glyphs.trains_text(region.trains)}{', and its new Train' * new_train}",
        ),
    ]
    markets = [
        tag(
            "div",
            tag("span", SIDES[market][0].upper(), cls="ec-market-side", aria_hidden="true"),
            (_space(region, (index, market, at), highlights, done=done) for at in range(len(spaces))),
            cls="ec-market",
        )
        for market, spaces in enumerate(() if region.unmapped else region.markets)
        if spaces
    ]
    flag = {TRAINS: "Train here", MARKETS: "Token here"}.get(highlights.placed or "")
    flag = f"{points[0]} points" if points else flag
    return tag(
        "div",
        tag("span", flag, cls="ec-flag") if flag else None,
        tag("div", head, cls="ec-region-head"),
        tag("div", markets, cls="ec-markets") if markets else None,
        _overfull(region, index),
        *extra,
        cls="ec-region ec-chosen" if highlights.region == index else "ec-region",
        role="group",
        aria_label=name,
    )


def legend() -> Markup:
    return tag(
        "p",
        tag("span", glyphs.token_icon(you=3), "yours"),
        tag("span", glyphs.token_icon(automa=3), "Automa's"),
        tag("span", glyphs.svg(26, 26, glyphs.printed(3), kind="token"), "printed"),
        cls="ec-legend",
        aria_hidden="true",
    )
