"""The sheets that change a position, in an example and in a game alike."""

from collections.abc import Callable, Iterable
from typing import Any

from emptychair.core.game import Panel, Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import (
    Path,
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
    text_field,
    then_close,
)
from emptychair.games.nippon import components as c
from emptychair.games.nippon.document import MOST_GOALS, ROWS, SUPPLY
from emptychair.games.nippon.position import Position, Row, Token, replaced, without
from emptychair.games.nippon.views import glyphs, parts
from emptychair.games.nippon.views.parts import choices, pad


def _colours(colours: Iterable[str], tap: Callable[[str], Tap], current: str | None = None) -> Markup:
    return choices(
        button(
            tap(colour),
            glyphs.worker_icon(colour),
            parts.small(colour),
            kind="pictured",
            pressed=None if current is None else colour == current,
        )
        for colour in colours
    )


def arrow_ruling(position: Position) -> Markup:
    readings = [("first", "The leftmost (our ruling)"), ("furthest", "The rightmost")]
    label = "Of tied Hiring spaces, a right arrow takes"
    return select(label, set_to(["rulings", "arrow"]), position.rulings.arrow, readings)


def _token(position: Position) -> Sheet:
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
            _colours((colour for colour in c.COLOURS if colour not in picks), tap),
            button(open_sheet(name), "Start again", kind="quiet", disabled=not picks),
        ],
    )


def _hiring(position: Position, index: int) -> Sheet:
    hiring = position.hiring or ((),) * len(position.actions)
    there = hiring[index]

    def holding(workers: tuple[str, ...]) -> Tap:
        return set_to(["hiring"], replaced(hiring, index, workers))

    return Sheet(
        f"Hiring space {index + 1}: {c.actions_named(position.actions[index])}",
        [
            group(
                "Tap a Worker to remove it",
                _colours(there, lambda colour: holding(without(there, colour)))
                if there
                else note("None here."),
            ),
            group(
                "Add a Worker",
                _colours(c.COLOURS, lambda colour: holding((*there, colour)))
                if len(there) < c.WORKERS_PER_SPACE
                else note("The space is full."),
            ),
            button(open_sheet("actions"), "My board has other actions here", kind="quiet"),
        ],
    )


def _actions(position: Position) -> Sheet:
    def moved(icon: str, to: int) -> list[list[str]]:
        return [
            [it for it in icons if it != icon] + [icon] * (index == to)
            for index, icons in enumerate(position.actions)
        ]

    spaces = range(len(position.actions))
    fields = (
        select(
            name,
            set_to(["actions"]),
            moved(icon, position.space_of(icon)),
            ((moved(icon, to), f"Space {to + 1}") for to in spaces),
        )
        for icon, name in c.ICONS.items()
        if icon != c.WORKERS
    )
    return Sheet("Actions under each Hiring space", [note("Count the spaces from the left."), grid(fields)])


def supply_fields(path: Path, trains: int | None, rows: tuple[Row, ...]) -> Child:
    def one(level: int) -> Markup:
        values = tuple(sorted(rows[level - 1] or ()))

        def holding(now: Row) -> Tap:
            return set_to([*path, "rows"], ROWS.write(replaced(rows, level - 1, now)))

        name = f"{c.ROWS[level]} row"
        held = [
            parts.named(
                holding(without(values, value)),
                glyphs.token_icon(automa=value),
                name=f"Remove a {value} from the {name}",
            )
            for value in values
        ]
        unknown = (
            button(holding(()), "Not given: make it empty") if rows[level - 1] is None else note("Empty.")
        )
        add = (
            parts.named(
                holding(tuple(sorted((*values, value)))),
                f"+{value}",
                name=f"Add a {value} to the {name}",
            )
            for value in c.TOKEN_VALUES
        )
        return group(f"{name}: tap a token to remove it", row(held or unknown), choices(add))

    counts = [(None, "Not given"), *((count, str(count)) for count in SUPPLY)]
    return [select("Trains", set_to([*path, "trains"]), trains, counts), map(one, c.ROWS)]


def _trains(position: Position, index: int) -> Sheet:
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
        f"Trains in {position.region_name(index)}", [counts("automa", "The Automa's"), counts("you", "Yours")]
    )


def _region(position: Position, index: int) -> Sheet:
    region = position.region[index]
    path: Path = ["region", index]
    colours = _colours(
        c.COLOURS, lambda it: then_close(edit("Region colour", {it: index + 1})), region.colour
    )
    sizes = [*map(len, region.markets), 0][: c.MARKETS_PER_REGION]
    layout = [
        (
            button(
                then_close(set_to([*path, "markets", market, size], {"good": c.GOODS[0], "printed": 0})),
                f"Add a space to market {market + 1}",
            )
            for market, size in enumerate(sizes)
            if size < c.SPACES_PER_MARKET
        ),
        button(then_close(set_to(path, None)), "Take this Region out of play"),
    ]
    fresh = {"colour": region.colour, "trains": region.trains._asdict(), "unmapped": True, "unchecked": True}
    loose = [*region.loose, *(space.automa for space in region.spaces if space.automa)]
    recopy = button(
        then_close(set_to(path, {**fresh, "loose": loose})), "Forget its markets, to copy them again"
    )
    return Sheet(
        position.region_title(index),
        [
            group("Marked by", colours),
            layout if position.play is None else recopy if region.markets else None,
        ],
    )


def _space(position: Position, index: int, market: int, at: int) -> Sheet:
    space = position.region[index].markets[market][at]
    path: Path = ["region", index, "markets", market, at]
    place = {"region": index + 1, "market": market + 1, "space": at + 1}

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
    values = [(None, "Not given"), *((value, str(value or "Nothing")) for value in range(8))]
    return Sheet(
        f"{position.region_title(index)}: market {market + 1}, space {at + 1}",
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


def _goals(position: Position) -> Sheet:
    you = position.you
    goals = [(you.goal_name(index), met) for index, met in enumerate(you.goals or ())]
    named = len(you.goal_names) == len(goals)
    listed = [
        tag(
            "div",
            text_field(f"Goal {index + 1}, with its target", set_to(["you", "goal_names", index]), name, 60)
            if named
            else tag("span", name),
            button(
                edit("Solo Goals", goals[:index] + goals[index + 1 :]), "Remove", aria_label=f"Remove {name}"
            ),
            cls="ec-listed",
        )
        for index, (name, _) in enumerate(goals)
    ]
    add = pad(
        button(edit("Solo Goals", [*goals, (name, False)]), name) for name in (*c.GOALS.values(), "Other")
    )
    return Sheet("Your Solo Goals", [listed, group("Add a goal", add) if len(goals) < MOST_GOALS else None])


def _common_goals(position: Position) -> Sheet:
    chosen = position.common_goals
    goals = (
        button(
            set_to(["common_goals"], without(chosen, goal) if goal in chosen else [*chosen, goal][-3:]),
            name,
            pressed=goal in chosen,
        )
        for goal, name in c.GOALS.items()
    )
    return Sheet("This Period's Common Goals, up to three", pad(goals))


def _players(position: Position) -> Sheet:
    counts = (
        button(edit("players", count), count, pressed=count == len(position.player)) for count in range(2, 5)
    )
    names = (
        text_field(f"Player {seat + 1}", set_to(["player", seat, "name"]), player.name, 30)
        for seat, player in enumerate(position.player)
    )
    return Sheet("Players", [choices(counts), grid(names)])


def sheet(position: Position, panel: Panel) -> Sheet | None:
    regions = range(len(position.region))
    match panel:
        case ("token",):
            return _token(position)
        case ("priority", *_):
            return colour_order(
                "Priority", panel, len(c.COLOURS), lambda it: set_to(["automa", "priority"], it)
            )
        case ("hiring", int(index)) if index in range(len(position.actions)):
            return _hiring(position, index)
        case ("actions",):
            return _actions(position)
        case ("supply",):
            automa = position.automa
            return Sheet("What the Automa has left", supply_fields(["automa"], automa.trains, automa.rows))
        case ("trains", int(index)) if index in regions:
            return _trains(position, index)
        case ("region", int(index)) if index in regions:
            return _region(position, index)
        case ("space", int(index), int(market), int(at)) if index in regions:
            spaces = position.region[index].markets[market : market + 1]
            return _space(position, index, market, at) if spaces and at in range(len(spaces[0])) else None
        case ("goals",):
            return _goals(position)
        case ("common-goals",):
            return _common_goals(position)
        case ("players",):
            return _players(position)
    return None
