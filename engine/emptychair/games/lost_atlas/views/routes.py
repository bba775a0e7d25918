"""A run's routes, drawn over the map."""

from collections.abc import Sequence
from typing import NamedTuple

from emptychair.core.markup import Child, tag
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, Side
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.art import HALF_HEIGHT, PAPER, centre, curve, toward, xy


class Line(NamedTuple):
    """How one train's route is drawn. The pattern tells two apart where the colour cannot."""

    name: str
    colour: str
    dashes: str | None


LINES = (
    Line("solid red", "#d7191c", None),
    Line("dashed blue", "#1560d4", "11 6"),
    Line("dotted purple", "#6a1b9a", "0.1 8"),
    Line("dash-dot orange", "#e06c00", "12 6 0.1 6"),
    Line("long-dashed pink", "#d0218f", "22 6"),
    Line("short-dashed brown", "#6b3d14", "5 6"),
)
_CLEAR_OF_STOP = 15
"""How far from a stop's centre a line ends, to leave its hubs in view."""


def _over_hex(position: Position, at: Hex, sides: list[Side]) -> str:
    view = position.settings.view
    if len(sides) == 2 and not position.map[at].is_stop:
        return curve(sides[0], sides[1], view)
    ends = (
        (toward(60 * side + view, HALF_HEIGHT), toward(60 * side + view, _CLEAR_OF_STOP)) for side in sides
    )
    return "".join(f"M{xy(edge)}L{xy(inner)}" for edge, inner in ends)


def route_picture(position: Position, index: int, hexes: Sequence[Hex]) -> Child:
    line, parts = LINES[index % len(LINES)], []
    for number, at in enumerate(hexes):
        beside = (it - at for it in (*hexes[max(0, number - 1) : number], *hexes[number + 1 : number + 2]))
        sides = [STEP.index(step) for step in beside if step in STEP]
        # A local route has no track, so it circles its city, a little wider for each train.
        radius = 21 + 4 * index
        circle = (
            f"M{-radius} 0a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0"
        )
        shape, (x, y) = _over_hex(position, at, sides) or circle, centre(at, position.settings.view)
        strokes = (
            tag("path", d=shape, stroke=PAPER, stroke_width=10),
            tag(
                "path",
                d=shape,
                stroke=line.colour,
                stroke_width=6,
                stroke_dasharray=line.dashes,
                stroke_linecap="round" if line.dashes and line.dashes.count("0.1") else None,
            ),
        )
        parts.append(tag("g", strokes, transform=f"translate({x:.0f} {y:.0f})"))
    return tag("g", parts, fill="none")
