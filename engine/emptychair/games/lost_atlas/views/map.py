"""The map as a picture, with a turn's marks on it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from emptychair.core.formats import compact_json
from emptychair.core.markup import Child, Markup, Picture, join, tag
from emptychair.core.views.controls import Tap
from emptychair.core.words import counted, listed
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.state.board import Cell
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.art import (
    BOT,
    CORNERS,
    INK,
    MARK,
    PAPER,
    RADIUS,
    Point,
    centre,
    hex_art,
    label,
    name_label,
    revenue_spot,
)
from emptychair.games.lost_atlas.views.marks import Marks
from emptychair.games.lost_atlas.views.routes import route_picture

Bounds = tuple[float, float, float, float]
NARROWEST = 300
_GROUP = 32


def revenues(position: Position, cell: Cell) -> tuple[int | None, ...]:
    if cell.terrain == "landmark":
        return (cell.value,) if LANDMARKS[cell.name].has_value else ()
    track = cell.track if cell.is_stop else None
    return tuple(position.revenue(cell, stop) for stop in range(len(track.stops))) if track else ()


@lru_cache(maxsize=1200)
def _placed(at: Hex, cell: Cell, art: Markup, view: int, tap: Tap | None, *, small: bool) -> Markup:
    x, y = centre(at, view)
    named = None if small else label(hex_name(at), (0 if view % 180 else -11, -28), 7, "#4a5254")
    place = f"translate({x:.0f} {y:.0f})"
    if tap is None:
        return tag("g", art, named, transform=place)
    drawn = tag("g", art, named, aria_hidden="true")
    return tag(
        "g",
        tag("title", hex_words(at, cell)),
        drawn,
        transform=place,
        data_tap=compact_json(tap),
        role="button",
    )


def hex_words(at: Hex, cell: Cell) -> str:
    what = f"home of {cell.home}" if cell.home else cell.name or cell.terrain
    hubs = [f"hub of {hub}" for hub in (*cell.hubs, *cell.far_hubs)]
    extras = ["suburb"] * cell.suburb + ["mountain overlay"] * cell.overlay
    return ", ".join([f"{hex_name(at)}: {what}", *([str(cell.track)] if cell.track else []), *hubs, *extras])


def _link(position: Position, one: Hex, other: Hex) -> Markup:
    """Shows that two hexes are one Destination."""
    (x, y), (far_x, far_y) = centre(one, position.settings.view), centre(other, position.settings.view)
    across, down = (far_x - x) / 4, (far_y - y) / 4
    line = f"M{x + across:.0f} {y + down:.0f}l{2 * across:.0f} {2 * down:.0f}"
    return tag("path", d=line, stroke=PAPER, stroke_width=7)


def hexes(
    position: Position,
    among: Collection[Hex],
    tap: Callable[[Hex], Tap | None] = lambda _: None,
    *,
    small: bool = False,
) -> Markup:
    """`small` leaves out the hexes' names, where they would be too small to read."""
    cells, view, unlaunched = position.map.cells, position.settings.view, position.unlaunched_homes

    def art(at: Hex) -> Markup:
        return hex_art(cells[at], revenues(position, cells[at]), view, reserved=at in unlaunched)

    drawn = [_placed(at, cells[at], art(at), view, tap(at), small=small) for at in among]
    # The page compares each element with all its siblings, but skips a group that has not changed.
    groups = (tag("g", Markup("".join(drawn[at : at + _GROUP]))) for at in range(0, len(drawn), _GROUP))
    names = [
        name_label(cell, centre(at, position.settings.view), position.settings.view)
        for at in among
        if (cell := cells[at]).home or cell.name
    ]
    links = [_link(position, at, whole) for at in among if (whole := cells[at].part_of)]
    return join(groups, tag("g", links, names, pointer_events="none", aria_hidden="true"))


def ring(
    position: Position, at: Hex, colour: str = MARK, *, dashed: bool = False, **attributes: Any
) -> Markup:
    x, y = centre(at, position.settings.view)
    return tag(
        "polygon",
        points=CORNERS,
        transform=f"translate({x:.0f} {y:.0f})rotate({position.settings.view})scale(.98)",
        **{"fill": "none", "stroke": colour, "stroke_width": 3 if dashed else 3.5, **attributes},
        stroke_dasharray="7 5" if dashed else None,
    )


def badge(position: Position, at: Hex, shift: Point, text: str, colour: str) -> Child:
    x, y = centre(at, position.settings.view)
    spot, half = (x + shift[0], y + shift[1]), 3 + 3.9 * max(len(text), 1.8)
    pill = tag(
        "rect", x=spot[0] - half, y=spot[1] - 9, width=2 * half, height=18, rx=9, fill=colour, stroke=PAPER
    )
    return pill, label(text, spot, 11.5, PAPER)


def turn_marks(position: Position, marks: Marks) -> Iterator[Child]:
    """Draw the rest of the path, the new tiles, and the counted cities."""
    changed, laid = dict.fromkeys(marks.changed), dict.fromkeys(marks.laid)
    yield [route_picture(position, *route) for route in marks.routes]
    for path in marks.paths:
        ahead = path[max([index for index, at in enumerate(path) if at in laid], default=0) :]
        if ahead[1:]:
            (x, y), *rest = (centre(at, position.settings.view) for at in ahead)
            edge = (x + rest[0][0]) / 2, (y + rest[0][1]) / 2
            points = " ".join(f"{x:.0f},{y:.0f}" for x, y in (edge, *rest))
            yield tag(
                "polyline",
                points=points,
                fill="none",
                stroke=MARK,
                stroke_width=5,
                stroke_dasharray="1 10",
                stroke_linecap="round",
            )
            yield ring(position, ahead[-1], dashed=True)
    yield [
        ring(position, at, BOT, stroke_width=2.5)
        for at in marks.counted
        if not (at in changed or marks.routes)
    ]
    yield [ring(position, at) for at in changed]
    for at, each in marks.counted.items():
        spot = revenue_spot(position.map[at], position.settings.view)
        yield badge(
            position,
            at,
            spot,
            f"{each[0]}×{len(each)}" if each[1:] and len(set(each)) == 1 else str(sum(each)),
            INK if marks.routes else BOT,
        )
    # The steps name each hex, so a new tile carries its name: on a corner, where no track runs.
    corner = (-22, -24) if position.settings.view % 180 else (-16, -30)
    yield [badge(position, at, corner, hex_name(at), MARK) for at in laid]


def bounds(position: Position, among: Iterable[Hex], least: float = 0) -> Bounds:
    xs, ys = zip(*(centre(at, position.settings.view) for at in among), strict=True)
    margin = RADIUS + 4
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    spare = max(0, least - width)
    return min(xs) - margin - spare / 2, min(ys) - margin, width + spare, height


def drawing(ground: Child, marks: Child, box: Bounds, text: str) -> Picture:
    over = tag("g", marks, pointer_events="none", aria_hidden="true")
    shapes = tag(
        "g",
        ground,
        over,
        text_anchor="middle",
        font_weight=700,
        font_family="system-ui, sans-serif",
        # Otherwise a browser loads each font size anew for every scale that a picture is shown at.
        text_rendering="geometricPrecision",
    )
    return Picture(shapes, box, text)


def map_words(position: Position, marks: Marks) -> str:
    board = position.map
    words = f"A map of {counted(len(board.cells), 'hex', 'hexes')}."
    if hubs := board.hubs_of():
        words += f" The Conglomerate has hubs on {listed(map(hex_name, hubs))}."
    if changed := marks.changed:
        words += f" New this turn: {'; '.join(hex_words(at, board[at]) for at in changed)}."
    return words


def map_picture(position: Position, marks: Marks) -> Picture:
    cells = position.map.cells
    return drawing(
        hexes(position, cells),
        turn_marks(position, marks),
        bounds(position, cells, NARROWEST),
        map_words(position, marks),
    )


def live_map(
    position: Position,
    marks: Marks,
    tap: Callable[[Hex], Tap | None],
    *,
    beyond: Sequence[Hex] = (),
    quick: bool = False,
) -> Markup:
    """A map to tap, pan and zoom.

    `beyond` are hexes off the map that can be tapped too. `quick` lets taps follow each other closely.
    """
    cells = position.map.cells
    empty = [
        ring(
            position,
            at,
            "#8a9180",
            dashed=True,
            fill="#8881",
            stroke_width=1.5,
            role="button",
            data_tap=compact_json(tap(at)),
            aria_label=f"{hex_name(at)}: off the map",
        )
        for at in beyond
    ]
    box = bounds(position, [*cells, *beyond], NARROWEST)
    picture = drawing(
        (hexes(position, cells, tap), empty),
        turn_marks(position, marks),
        box,
        map_words(position, marks),
    )
    zoom = [
        tag("button", sign, type="button", cls="ec-button", data_zoom=way, aria_label=f"Zoom {way}")
        for way, sign in (("in", "+"), ("out", "−"))
    ]
    return tag(
        "div", picture.svg(role="group"), zoom if max(box[2:]) > 520 else None, cls="ec-map", data_quick=quick
    )
