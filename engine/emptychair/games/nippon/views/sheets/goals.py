"""Sheets for what the players aim at: Solo Goals and Common Goals."""

from emptychair.core.game import Sheet
from emptychair.core.markup import tag
from emptychair.core.views.controls import (
    button,
    edit,
    grid,
    group,
    set_to,
    text_field,
)
from emptychair.games.nippon.box import components as c
from emptychair.games.nippon.document.position_format import MOST_COMMON_GOALS, MOST_GOALS
from emptychair.games.nippon.state.position import Position, without
from emptychair.games.nippon.views.parts import choices, pad


def solo_goals_sheet(position: Position) -> Sheet:
    you = position.you
    goals = you.named_goals
    named = len(you.goal_names) == len(goals)
    listed = [
        tag(
            "div",
            text_field(f"Goal {index + 1}, with its target", set_to(["you", "goal_names", index]), name, 60)
            if named
            else tag("span", name),
            button(edit("remove Solo Goal", index), "Remove", aria_label=f"Remove {name}"),
            cls="ec-listed",
        )
        for index, (name, _) in enumerate(goals)
    ]
    add = pad(button(edit("add Solo Goal", name), name) for name in (*c.GOALS.values(), "Other"))
    return Sheet("Your Solo Goals", [listed, group("Add a goal", add) if len(goals) < MOST_GOALS else None])


def common_goals_sheet(position: Position) -> Sheet:
    chosen = position.common_goals
    goals = (
        button(
            set_to(["common_goals"], without(chosen, goal) if goal in chosen else [*chosen, goal]),
            name,
            pressed=goal in chosen,
            disabled=goal not in chosen and len(chosen) == MOST_COMMON_GOALS,
        )
        for goal, name in c.GOALS.items()
    )
    return Sheet("This Period's Common Goals, up to three", pad(goals))


def players_sheet(position: Position) -> Sheet:
    counts = (
        button(edit("players", count), count, pressed=count == len(position.player)) for count in range(2, 5)
    )
    names = (
        text_field(f"Player {seat + 1}", set_to(["player", seat, "name"]), player.name, 30)
        for seat, player in enumerate(position.player)
    )
    return Sheet("Players", [choices(counts), grid(names)])
