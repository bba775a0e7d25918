"""Sheets for Final Scoring's thresholds and points, some of which have one source."""

from emptychair.core.game import Sheet
from emptychair.core.markup import Markup
from emptychair.core.views.controls import button, edit, grid, group, note, number_field, open_sheet
from emptychair.games.nippon.box.components import FAVOR_LEVELS, GOALS, OBJECTIVES, TRACKS, Tier
from emptychair.games.nippon.state.limits import AMOUNTS, THRESHOLDS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.views.parts import choices


def list_sheet(position: Position) -> Sheet:
    listed = (
        button(open_sheet("objective", name), GOALS[name], " (changed)" * (name in position.objectives))
        for name in OBJECTIVES
    )
    return Sheet(
        "Final Scoring's figures", [note("Tap an objective to check it against your board."), grid(listed)]
    )


def objective_sheet(position: Position, name: str) -> Sheet:
    def fields(number: int, tier: Tier) -> Markup:
        place = {"threshold": number}
        bounds = [THRESHOLDS.start - 1, *(it.needs for it in position.tiers(name)), THRESHOLDS.stop]
        needs = number_field(
            "Space" if name in TRACKS else "How many",
            edit("Final Scoring", name, place),
            tier.needs,
            range(bounds[number - 1] + 1, bounds[number + 1]),
        )
        points = (
            number_field(
                f"Favor {level}", edit("Final Scoring", name, {**place, "Favor": level}), worth, AMOUNTS
            )
            for level, worth in zip(FAVOR_LEVELS, tier.points, strict=True)
        )
        return group(f"Threshold {number}, and its points", choices(needs, points))

    return Sheet(
        f"Final Scoring: {GOALS[name]}",
        [
            (fields(*pair) for pair in enumerate(position.tiers(name), 1)),
            choices(
                button(open_sheet("objectives"), "Other objectives"),
                button(
                    edit("our figures for", name), "Use our figures", disabled=name not in position.objectives
                ),
            ),
        ],
    )
