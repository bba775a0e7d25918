"""An example's position, showing only what bears on the thing being resolved."""

from emptychair.core.game import Scene
from emptychair.core.markup import Child, tag
from emptychair.core.views.controls import group, open_sheet, set_to
from emptychair.games.nippon.components import MARKETS, REGIONS, TRAINS, WORKERS
from emptychair.games.nippon.position import Final, Position
from emptychair.games.nippon.views import forms, parts
from emptychair.games.nippon.views.parts import Marks


def marks_of(scene: Scene[Position]) -> Marks:
    return scene.result.marks if scene.result else {}


def actions_in_view(scene: Scene[Position]) -> set[str]:
    """Those whose pieces matter. With the answer hidden, the view must not give it away."""
    icon = scene.position.automa.token.icon
    if scene.result is None and icon == WORKERS:
        return {TRAINS, MARKETS}
    return {marks_of(scene).get("action", icon)} & {TRAINS, MARKETS}


def _regions(position: Position, marks: Marks) -> Child:
    count = len(position.region)
    added = {"colour": position.unused_colours()[0]}
    return [
        (parts.region_card(position, index, marks) for index in range(count)),
        tag(
            "div",
            parts.legend() if count else None,
            parts.named(set_to(["region", count], added), "+ Region", kind="quiet", name="Add a Region")
            if count < REGIONS
            else None,
            cls="ec-under",
        ),
    ]


def _turn(scene: Scene[Position]) -> Child:
    position, marks, actions = scene.position, marks_of(scene), actions_in_view(scene)
    token = position.automa.token
    token = token._replace(icon=token.icon or marks.get("icon"))
    border = {True: "goal on border", False: "no goal", None: ""}[token.goal_on_border]
    return [
        tag(
            "div",
            parts.named(
                open_sheet("token"),
                parts.token_face(token),
                parts.small(border) if token.icon == WORKERS and border else None,
                kind="action-token",
                name=f"Action token: {parts.token_label(token)}",
            ),
            parts.priority(position, marks.get("worker")),
            cls="ec-top",
        ),
        parts.hiring(position, marks),
        forms.period(position) if MARKETS in actions else None,
        parts.supply(position, marks, trains=TRAINS in actions, rows=MARKETS in actions) if actions else None,
        _regions(position, marks) if actions else None,
    ]


def _draw_again(scene: Scene[Position]) -> Child:
    """Only beside a draw, since otherwise the tap would show nothing."""
    report = scene.result.report if scene.result else {}
    return forms.draw_again() if report.keys() & {"regions", "factories", "drawn_goals"} else None


def _setup(scene: Scene[Position]) -> Child:
    after = scene.result.position if scene.result else scene.position
    return [
        group("Regions, from the left", parts.colour_line([region.colour for region in after.region])),
        group("Priority", parts.colour_line(after.automa.priority)),
        _draw_again(scene),
    ]


def _result(scene: Scene[Position]) -> Child:
    position = scene.position
    itemised = position.you.score is None and position.final != Final()
    return [
        forms.goals(position),
        forms.final(position) if itemised else forms.total(position),
        forms.titles(marks_of(scene).get("title")),
    ]


def board(scene: Scene[Position]) -> Child:
    position, marks = scene.position, marks_of(scene)
    match scene.resolve:
        case "turn":
            return _turn(scene)
        case "scoring":
            return [forms.period(position), _regions(position, marks)]
        case "setup":
            return _setup(scene)
        case "result":
            return _result(scene)
        case "final-scoring":
            return forms.final(position)
        case "modules":
            return [forms.module_setup(position, marks), _draw_again(scene)]
    return forms.standings(position, marks)
