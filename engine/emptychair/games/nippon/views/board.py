"""An example's position, showing only what bears on the thing being resolved."""

from emptychair.core.game import Scene
from emptychair.core.markup import Child, tag
from emptychair.core.views.controls import group, open_sheet, set_to
from emptychair.games.nippon.box.components import MARKETS, REGIONS, TRAINS, WORKERS
from emptychair.games.nippon.state.position import Final, Position
from emptychair.games.nippon.views import forms, parts
from emptychair.games.nippon.views.highlights import Highlights, highlights_of


def actions_in_view(scene: Scene[Position]) -> set[str]:
    """Those whose pieces matter. With the answer hidden, the view must not give it away."""
    icon = scene.position.automa.token.icon
    if scene.result is None and icon == WORKERS:
        return {TRAINS, MARKETS}
    return {highlights_of(scene.result).action or icon or ""} & {TRAINS, MARKETS}


def _regions(position: Position, highlights: Highlights) -> Child:
    count = len(position.region)
    added = {"colour": position.unused_colours()[0]}
    return [
        (parts.region_card(position, index, highlights) for index in range(count)),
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
    position, highlights, actions = scene.position, highlights_of(scene.result), actions_in_view(scene)
    token = position.automa.token
    token = token._replace(icon=token.icon or highlights.icon)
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
            parts.priority(position, highlights.worker),
            cls="ec-top",
        ),
        parts.hiring(position, highlights),
        forms.period(position) if MARKETS in actions else None,
        parts.supply(position, highlights, trains=TRAINS in actions, rows=MARKETS in actions)
        if actions
        else None,
        _regions(position, highlights) if actions else None,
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
        forms.titles(highlights_of(scene.result).title),
    ]


def board(scene: Scene[Position]) -> Child:
    position, highlights = scene.position, highlights_of(scene.result)
    match scene.resolve:
        case "turn":
            return _turn(scene)
        case "scoring":
            return [forms.period(position), _regions(position, highlights)]
        case "setup":
            return _setup(scene)
        case "result":
            return _result(scene)
        case "final-scoring":
            return forms.final(position)
        case "modules":
            return [forms.module_setup(position, highlights), _draw_again(scene)]
    return forms.standings(position, highlights)
