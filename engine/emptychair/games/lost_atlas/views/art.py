"""One hex, drawn about the origin. Plain attributes only, so that it stands in an exported picture too."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, dist, radians, sin

from emptychair.core.markup import Child, Markup, join, tag
from emptychair.games.lost_atlas.box.hexes import Hex, Side, column_and_row
from emptychair.games.lost_atlas.box.tiles import Tile
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Cell

RADIUS, HALF_HEIGHT = 40, 34.64
CORNERS = "40,0 20,34.6 -20,34.6 -40,0 -20,-34.6 20,-34.6"
INK, PAPER, BOT, YOURS, MARK = "#22282b", "#fffefb", "#0b5f63", "#7a3e9d", "#d9400f"

_GROUND = {"water": "#a9d3ea", "border": "#6d7478", "destination": "#e9a79b", "landmark": "#f0d3ac"}
_LAND = "#e3e8d0"
_TILES = {
    "yellow": "#f8df6b",
    "green": "#8ec98a",
    "purple": "#c0a3dc",
    "grey": "#c3c7c9",
    "printed": "#c3c7c9",
}
_STAR = "M0-9L2.6-3 9-2.8 4 1.4 5.6 7.6 0 4-5.6 7.6-4 1.4-9-2.8-2.6-3Z"
_HOUSE = "M-7 6V-1L0-8 7-1V6Z"
_SLOT = 10
_SLOTS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-_SLOT, 0), (_SLOT, 0)],
    3: [(-_SLOT, 6), (_SLOT, 6), (0, -12)],
}
_SHORT = {
    "Eastern Mining": "EM",
    "Northern Port": "NP",
    "Twin Cities": "TC",
    "Express": "Xpr",
    "Expansive": "Xpa",
}

Point = tuple[float, float]


def centre(at: Hex, view: int = 0) -> Point:
    column, row = column_and_row(at)
    x, y = column * 1.5 * RADIUS, row * HALF_HEIGHT
    return {0: (x, y), 90: (-y, x), 180: (-x, -y), 270: (y, -x)}[view]


def toward(degrees: float, reach: float) -> Point:
    return reach * sin(radians(degrees)), -reach * cos(radians(degrees))


def xy(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def initials(company: str) -> str:
    """What a hub says. A Major shows the initials of its words."""
    words = [word for word in company.split() if word[0].isalnum()]
    return _SHORT.get(company) or ("".join(word[0] for word in words[:3]) if words[1:] else company[:2])


def label(text: str | int, at: Point, size: float, fill: str = INK, *, halo: bool = False) -> Markup:
    outline = (
        {"stroke": PAPER, "stroke_width": 2, "paint_order": "stroke", "stroke_linejoin": "round"}
        if halo
        else {}
    )
    return tag("text", text, x=at[0], y=at[1] + size * 0.36, font_size=size, fill=fill, **outline)  # type: ignore[arg-type]


def disc(at: Point, radius: float, fill: str, stroke: str = INK) -> Markup:
    return tag("circle", cx=at[0], cy=at[1], r=radius, fill=fill, stroke=stroke)


def curve(a: Side, b: Side, view: int) -> str:
    start, end = (xy(toward(60 * side + view, HALF_HEIGHT)) for side in (a, b))
    gap = (b - a) % 6
    if gap == 3:
        return f"M{start}L{end}"
    radius = RADIUS / 2 if gap in (1, 5) else RADIUS * 1.5
    return f"M{start}A{radius:g} {radius:g} 0 0 {int(gap > 3)} {end}"


def _stop_centres(track: Tile, view: int) -> list[Point]:
    if len(track.stops) == 1:
        return [(0, 0)]
    exits = [toward(60 * side + view, 1) for side in track.stops[0][0]]
    x, y = sum(x for x, _ in exits), sum(y for _, y in exits)
    scale = 14 / (x * x + y * y) ** 0.5
    return [(x * scale, y * scale), (-x * scale, -y * scale)]


def _rails(track: Tile, view: int) -> Child:
    lines = [curve(a, b, view) for a, b in track.paths]
    stops = _stop_centres(track, view) if track.stops else []
    for (exits, _, _), stop in zip(track.stops, stops, strict=True):
        ends = (
            [toward(60 * side + view, HALF_HEIGHT) for side in exits]
            if exits or stops[1:] == []
            else stops[:1]
        )
        lines += [f"M{xy(end)}L{xy(stop)}" for end in ends]
    # Paths that share no end cross without joining, so each gets a pale edge of its own.
    groups = lines if len(track.legs) == 2 * len(track.paths) > 2 else ["".join(lines)]
    return [
        tag("path", d=line, fill="none", stroke=colour, stroke_width=width)
        for line in groups
        for colour, width in ((PAPER, 8), (INK, 5))
    ]


def _slots(cell: Cell, stop: int, at: Point, *, reserved: bool) -> Iterator[Child]:
    hubs, count = cell.hubs_in(stop), cell.slots(stop)
    size = 0.8 if cell.slots(1) and count > 1 else 1
    if count > 1:
        yield tag("circle", cx=at[0], cy=at[1], r=_SLOT * size, fill=PAPER, stroke=INK)
    for index, (x, y) in enumerate(_SLOTS[count]):
        spot, hub = (at[0] + x * size, at[1] + y * size), hubs[index] if index < len(hubs) else ""
        yield disc(spot, _SLOT * size, BOT if hub == CONGLOMERATE else YOURS if hub else PAPER)
        if hub:
            text = "C" if hub == CONGLOMERATE else initials(hub)
            yield label(text, spot, (14 if hub == CONGLOMERATE else 11 if len(text) < 3 else 9) * size, PAPER)
        elif reserved and not stop and index == len(hubs):
            yield label(initials(cell.home), spot, 9 * size, "#5a6266")


def _name_height(track: Tile | None, view: int) -> int:
    """A name goes below the stop, or above it if that hides less track."""
    ends = [toward(60 * leg + view, 1)[1] for leg in track.legs] if track else []
    return -19 if sum(y**3 for y in ends) > 0.1 else 22


def _free_spots(cell: Cell, view: int) -> Iterator[Point]:
    """Places for figures and symbols, each as far as can be from the track, the slots and the last."""
    track = cell.track
    taken = [toward(60 * leg + view, reach) for leg in (track.legs if track else ()) for reach in (18, 30)]
    stops = _stop_centres(track, view) if track else [(0, 0)]
    taken += [(x + dx, y + dy) for stop, (x, y) in enumerate(stops) for dx, dy in _SLOTS[cell.slots(stop)]]
    taken += [(x, _name_height(track, view)) for x in (-20, 0, 20) if cell.home]
    spots = [
        toward(angle, 28 if (angle + view) % 60 else 24)
        for angle in (60, 90, 30, 120, 150, 270, 240, 210, 300, 180, 0)
    ]
    while True:
        taken.append(max(spots, key=lambda spot: min(21, *(round(dist(spot, other)) for other in taken))))
        yield taken[-1]


@lru_cache(maxsize=200)
def revenue_spot(cell: Cell, view: int) -> Point:
    return next(_free_spots(cell, view)) if cell.is_city else (0, 0)


def _city(cell: Cell, revenues: tuple[int | None, ...], view: int, *, reserved: bool) -> Iterator[Child]:
    track, spots = cell.track, _free_spots(cell, view)
    for stop, at in enumerate(_stop_centres(track, view) if track else [(0, 0)]):
        yield _slots(cell, stop, at, reserved=reserved)
    if revenues:
        text, spot = "/".join(map(str, dict.fromkeys(revenues))), next(spots)
        yield tag("ellipse", cx=spot[0], cy=spot[1], rx=2.5 + 3 * len(text), ry=7.5, fill=PAPER, stroke=INK)
        yield label(text, spot, 10 if len(text) < 3 else 9)
    for shape, fill in [(_STAR, MARK)] * (cell.terrain == "capital") + [(_HOUSE, BOT)] * cell.suburb:
        yield tag("path", d=shape, fill=fill, stroke=PAPER, transform=f"translate({xy(next(spots))})")


def _scenery(cell: Cell) -> Child:
    if cell.is_mountain and not cell.tile:
        shift = "translate(0 -21)scale(.55)" if cell.is_city else "translate(0 -3)"
        peaks = tag(
            "path",
            d="M-20 10L-6-14 2-1 8-9 20 10Z",
            fill="#fff" if cell.overlay else "#9b8468",
            stroke="#5d4b37",
        )
        return tag("g", peaks, transform=shift), None if cell.is_city else label(40, (0, 17), 11)
    if cell.terrain == "water" and not cell.tile:
        return tag(
            "path",
            d="M-16-4q4-5 8 0t8 0 8 0 8 0M-16 7q4-5 8 0t8 0 8 0 8 0",
            fill="none",
            stroke="#3d7ea6",
            stroke_width=2,
        )
    return None


@lru_cache(maxsize=600)
def hex_art(cell: Cell, revenues: tuple[int | None, ...], view: int, *, reserved: bool = False) -> Markup:
    track = cell.track
    fill = _GROUND.get(cell.terrain) or (_TILES[track.colour] if track else _LAND)
    parts: list[Child] = [
        tag(
            "polygon",
            points=CORNERS,
            fill=fill,
            stroke="#8a9180",
            transform="rotate(90)" if view % 180 else None,
        ),
        _scenery(cell),
        _rails(track, view) if track else None,
    ]
    if cell.is_city:
        parts.append(_city(cell, revenues, view, reserved=reserved))
    elif cell.is_stop:
        parts.append(tag("rect", x=-14, y=-10, width=28, height=20, rx=4, fill=PAPER, stroke=INK))
        parts.append(label("" if not revenues else "?" if revenues[0] is None else revenues[0], (0, 0), 13))
    return join(parts)


@lru_cache(maxsize=100)
def name_label(cell: Cell, at: Point, view: int) -> Markup:
    """Drawn after all the hexes, since a long name overhangs its own."""
    name = cell.home or cell.name + (f" {cell.train}" if cell.train else "")
    spot = at[0], at[1] + _name_height(cell.track, view) * cell.is_stop
    return label(name, spot, 10 if len(name) < 10 else 8.5, halo=True)
