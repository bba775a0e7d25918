"""The figures that have no place on the board: goals, scores and the modules."""

from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.controls import (
    button,
    edit,
    grid,
    group,
    note,
    number_field,
    open_sheet,
    quick_button,
    row,
    select,
    set_to,
    switch,
)
from emptychair.games.nippon.box.components import (
    FACTORIES,
    FAVOR_LEVELS,
    GOALS,
    MODULES,
    OBJECTIVES,
    PERIODS,
    TITLES,
)
from emptychair.games.nippon.state.limits import AMOUNTS, SCORES
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.turns.ending import tier_of
from emptychair.games.nippon.turns.modules import seated
from emptychair.games.nippon.views import glyphs
from emptychair.games.nippon.views.highlights import Highlights
from emptychair.games.nippon.views.parts import choices, small
from emptychair.games.nippon.views.wording import tier_names


def period(position: Position) -> Markup:
    return choices(
        button(set_to(["period"], number), f"Period {numeral}", pressed=number == position.period)
        for number, numeral in PERIODS.items()
    )


def checklist(position: Position) -> Child:
    you = position.you
    return [
        button(
            edit("Solo Goal", index + 1, "missed" if met else "achieved"),
            you.goal_name(index),
            kind="goal",
            pressed=met,
        )
        for index, met in enumerate(you.goals or ())
    ]


def goals(position: Position) -> Markup:
    label = "Change the list" if position.you.goals else "List your Solo Goals"
    return group("Solo Goals: tick those achieved", checklist(position), button(open_sheet("goals"), label))


def titles(reached: str | None) -> Markup:
    return tag(
        "ol",
        (
            tag(
                "li",
                tag("span", f"{least}+"),
                tag("span", title),
                cls="ec-chosen" if title == reached else None,
                aria_current="true" if title == reached else None,
            )
            for least, title in reversed(TITLES.items())
        ),
        cls="ec-titles",
        aria_label="Titles",
    )


def _objective(position: Position, name: str) -> Markup:
    favor, path = position.final.favors.get(name), ["final", "favors", name]
    kept = {} if favor is None or favor.reached is None else {"reached": favor.reached}
    levels = [(None, "No Favor"), *(({"level": level, **kept}, f"Favor {level}") for level in FAVOR_LEVELS)]
    tiers = position.tiers(name)
    return tag(
        "div",
        select(GOALS[name], set_to(path), favor and {"level": favor.level, **kept}, levels),
        select(
            f"{GOALS[name]} reached",
            set_to([*path, "reached"]),
            None if favor.reached is None else tier_of(tiers, favor.reached).needs,
            [(None, "?"), *tier_names(name, tiers).items()],
        )
        if favor
        else None,
        cls="ec-objective ec-favored" if favor else "ec-objective",
    )


def final(position: Position) -> Child:
    figures = position.final
    return [
        number_field(
            "Score after the Final Consolidation", set_to(["final", "points"]), figures.points, SCORES
        ),
        group(
            "Objectives with a Favor token",
            tag("div", (_objective(position, name) for name in OBJECTIVES), cls="ec-objectives"),
            button(open_sheet("objectives"), "My board has other figures", kind="quiet"),
        ),
        grid(
            number_field(
                "Resources and Goods left", set_to(["final", "leftovers"]), figures.leftovers, AMOUNTS
            ),
            number_field("Money left", set_to(["final", "money"]), figures.money, SCORES),
        ),
    ]


def total(position: Position, label: str = "Final score") -> Markup:
    return number_field(label, set_to(["you", "score"]), position.you.score, SCORES)


def module_setup(position: Position, highlights: Highlights) -> Child:
    counts = (
        button(set_to(["players"], count), count if count > 1 else "Solo", pressed=count == position.players)
        for count in range(1, 5)
    )
    modules = (
        button(set_to(["module"], name), title, pressed=name == position.module)
        for name, title in MODULES.items()
    )
    drawn = [tag("span", glyphs.icon(good), small(good.title())) for good in highlights.factories]
    sides = position.random_sides
    return [
        tag("div", drawn, cls="ec-drawn") if drawn else None,
        group("Players", choices(counts)),
        group("Module", choices(modules)),
        switch("Random sides", set_to(["random_sides"], not sides), on=sides)
        if position.module == FACTORIES
        else None,
    ]


def draw_again() -> Child:
    return [
        quick_button(edit("draw"), "Draw again"),
        note("Every reader sees the same first draw. Draw again for a random one."),
    ]


def standings(position: Position, highlights: Highlights) -> Child:
    players = seated(position, position.players or 0)

    def field(goal: str, seat: int) -> Markup:
        name, leads = players[seat].name, players[seat].name in highlights.leaders.get(goal, ())
        label = f"{name} (leads)" if leads else name
        if seat >= len(position.player):
            return button(edit("players", len(players)), f"Enter {name}")
        return number_field(label, set_to(["player", seat, goal]), players[seat].standing.get(goal), AMOUNTS)

    return [
        period(position),
        (
            group(GOALS[goal], choices(field(goal, at) for at in range(len(players))))
            for goal in position.common_goals
        ),
        row(
            button(open_sheet("common-goals"), "Choose the goals", kind="wide"),
            button(open_sheet("players"), "Players", kind="wide"),
        ),
    ]
