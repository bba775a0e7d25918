"""Sheets for what drives the Automa: its token, Priority and supply, and the Hiring spaces."""

from collections.abc import Callable
from typing import Any

from emptychair.core.game import Panel, Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import (
    Tap,
    button,
    edit,
    grid,
    group,
    note,
    open_sheet,
    row,
    select,
    set_to,
    switch,
    then_close,
)
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.document.position_format import ROWS
from emptychair.games.nippon.state.limits import SUPPLY
from emptychair.games.nippon.state.position import Automa, Kit, Position, Row, Token, replaced, without
from emptychair.games.nippon.views import glyphs, parts
from emptychair.games.nippon.views.names import actions_named
from emptychair.games.nippon.views.parts import choices, pad


def arrow_ruling(position: Position) -> Markup:
    readings = [("first", "The leftmost (our ruling)"), ("furthest", "The rightmost")]
    label = "Of tied Hiring spaces, a right arrow takes"
    return select(label, set_to(["rulings", "arrow"]), position.rulings.arrow, readings)


def token_sheet(position: Position) -> Sheet:
    token, path, last = position.automa.token, ["automa", "token"], position.automa.last_token
    icons = pad(
        button(
            set_to([*path, "icon"], icon) if icon == c.WORKERS else then_close(set_to(path, {"icon": icon})),
            parts.token_face(Token(icon)),
            kind="pictured",
            pressed=icon == token.icon,
        )
        for icon in c.ICONS
    )

    def pair(title: str, key: str, labels: dict[Any, str]) -> Markup:
        return group(
            title,
            choices(
                button(set_to([*path, key], value), label, pressed=value == getattr(token, key))
                for value, label in labels.items()
            ),
        )

    workers = [
        pair("Arrow", "arrow", {"left": "← Left", "right": "Right →"}),
        pair("A Solo Goal on its border's colour", "goal_on_border", {True: "Yes", False: "No"}),
        arrow_ruling(position),
    ]
    return Sheet(
        "Action token",
        [
            icons,
            workers if token.icon == c.WORKERS else None,
            switch("Last token of the pile", set_to(["automa", "last_token"], not last), on=last),
        ],
    )


def colour_order(title: str, panel: Panel, count: int, finish: Callable[[list[str]], Tap]) -> Sheet:
    """Colours tapped one after another. The panel holds its name and the picks so far."""
    name, *picks = panel

    def tap(colour: str) -> Tap:
        now = [*picks, colour]
        rest = [other for other in c.COLOURS if other not in now]
        if len(rest) == 1:
            now += rest
        return then_close(finish(now)) if len(now) >= count else open_sheet(name, *now)

    return Sheet(
        title,
        [
            note("Tap the colours in order, from the left."),
            tag("div", parts.colour_line(picks), cls="ec-picked"),
            parts.colour_choices((colour for colour in c.COLOURS if colour not in picks), tap),
            button(open_sheet(name), "Start again", kind="quiet", disabled=not picks),
        ],
    )


def hiring_sheet(position: Position, index: int) -> Sheet:
    hiring = position.hiring or ((),) * len(position.actions)
    there = hiring[index]

    def holding(workers: tuple[str, ...]) -> Tap:
        return set_to(["hiring"], replaced(hiring, index, workers))

    return Sheet(
        f"Hiring space {index + 1}: {actions_named(position.actions[index])}",
        [
            group(
                "Tap a Worker to remove it",
                parts.colour_choices(there, lambda colour: holding(without(there, colour)))
                if there
                else note("None here."),
            ),
            group(
                "Add a Worker",
                parts.colour_choices(c.COLOURS, lambda colour: edit("add Worker", index, colour), quick=True)
                if len(there) < c.WORKERS_PER_SPACE
                else note("The space is full."),
            ),
            button(open_sheet("actions"), "My board has other actions here", kind="quiet"),
        ],
    )


def actions_sheet(position: Position) -> Sheet:
    def moved(icon: str, to: int) -> list[list[str]]:
        return [
            [it for it in icons if it != icon or index == to] + [icon] * (index == to and icon not in icons)
            for index, icons in enumerate(position.actions)
        ]

    def spaces(icon: str) -> list[int]:
        """A Worker makes the Automa take one action at most, so its two cannot share a space."""
        rival = {c.TRAINS: c.MARKETS, c.MARKETS: c.TRAINS}.get(icon)
        return [index for index, icons in enumerate(position.actions) if rival not in icons]

    fields = (
        select(
            name,
            set_to(["actions"]),
            moved(icon, position.space_of(icon)),
            ((moved(icon, to), f"Space {to + 1}") for to in spaces(icon)),
        )
        for icon, name in c.ICONS.items()
        if icon != c.WORKERS
    )
    return Sheet("Actions under each Hiring space", [note("Count the spaces from the left."), grid(fields)])


def _supply_of(position: Position, starting: bool) -> tuple[list[str], Automa | Kit]:
    if starting and position.play:
        return ["play", "kit"], position.play.kit
    return ["automa"], position.automa


def _row_field(position: Position, level: int, *, starting: bool) -> Markup:
    path, supply = _supply_of(position, starting)
    rows, name = supply.rows, f"{'starting ' * starting}{c.ROWS[level]} row"
    values = tuple(sorted(rows[level - 1] or ()))

    def holding(now: Row) -> Tap:
        return set_to([*path, "rows"], ROWS.write(replaced(rows, level - 1, now)))

    held = [
        parts.named(
            holding(without(values, value)),
            glyphs.token_icon(automa=value),
            name=f"Remove a {value} from the {name}",
        )
        for value in values
    ]
    unknown = button(holding(()), "Not given: make it empty") if rows[level - 1] is None else note("Empty.")
    add = (
        parts.named(
            edit("add to row", level, value, starting),
            f"+{value}",
            name=f"Add a {value} to the {name}",
            quick=True,
            disabled=len(values) == SUPPLY[-1],
        )
        for value in c.TOKEN_VALUES
    )
    return group(f"{name}: tap a token to remove it", row(held or unknown), choices(add))


def supply_fields(position: Position, *, starting: bool = False) -> Child:
    """What the Automa has left, or what it starts a game with.

    A part that a game has not needed yet is still as it started, so entering it is remembered too.
    """

    def is_starting(left: object) -> bool:
        return starting or (left is None and position.play is not None)

    untouched = is_starting(position.automa.trains)
    path, supply = _supply_of(position, untouched)
    counts = [(count, str(count)) for count in SUPPLY]
    return [
        select(
            "Starting Trains" if untouched else "Trains",
            set_to([*path, "trains"]),
            supply.trains,
            [(None, "Not given"), *counts] if untouched or not position.play else counts,
        ),
        (
            _row_field(position, level, starting=is_starting(left))
            for level, left in enumerate(position.automa.rows, 1)
        ),
    ]
