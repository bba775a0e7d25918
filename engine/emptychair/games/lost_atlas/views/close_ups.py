"""Small pictures of a part of the map: a move, a tied option, a tile on offer."""

from collections.abc import Sequence

from emptychair.core.markup import Child, Markup, join, tag
from emptychair.games.lost_atlas.box.hexes import OPPOSITE, STEP, Hex
from emptychair.games.lost_atlas.state.board import Cell
from emptychair.games.lost_atlas.state.changes import Changes
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.art import INK, centre, hex_art
from emptychair.games.lost_atlas.views.map import (
    NARROWEST,
    bounds,
    drawing,
    hexes,
    revenues,
    ring,
    turn_marks,
)
from emptychair.games.lost_atlas.views.marks import Marks


def detail(
    position: Position,
    focus: Sequence[Hex],
    marks: Child,
    pad: int = 46,
    margin: int = 0,
    *,
    small: bool = False,
) -> Markup:
    """Draw some hexes and what is around them. Words that say the same go with it, so it has none.

    `margin` draws further to each side, for a frame that is wider than the picture.
    """
    left, top, width, height = bounds(position, focus)
    box = left, top, width, height = left - pad, top - pad, width + 2 * pad, height + 2 * pad

    def in_view(at: Hex) -> bool:
        x, y = centre(at, position.settings.view)
        return -20 - margin < x - left < width + 20 + margin and -20 < y - top < height + 20

    shown = hexes(position, list(filter(in_view, position.map.cells)), small=small)
    return drawing(shown, marks, box, "").svg(role=None, aria_label=None, aria_hidden="true")


def tile_in_place(position: Position, at: Hex, cell: Cell) -> Markup:
    """Draw a hex as it would be, with the track that meets it. Light enough to show thirty at once."""
    board, stubs = position.map, []
    for side, step in enumerate(STEP):
        if (track := board.tracks.get(at + step)) and OPPOSITE[side] in track.onward:
            stubs.append(
                tag(
                    "path",
                    d="M0-35V-48",
                    stroke=INK,
                    stroke_width=5,
                    transform=f"rotate({60 * side + position.settings.view})",
                )
            )
    art = hex_art(cell, revenues(position, cell), position.settings.view)
    return drawing((stubs, art), None, (-48, -48, 96, 96), "").svg(
        role=None, aria_label=None, aria_hidden="true"
    )


def move_picture(position: Position, marks: Marks) -> Child:
    """Draw just the part of the map that a turn changed."""
    focus = marks.hexes
    return (
        tag(
            "div",
            detail(
                position,
                focus,
                turn_marks(position, marks if marks.routes else marks._replace(counted={})),
                24,
                150,
            ),
            cls="ec-close-up",
        )
        if focus
        else None
    )


def close_up(position: Position, change: Changes, frame: Sequence[Hex] = ()) -> Markup:
    """Draw a change, within `frame` unless that is too wide to make out."""
    shared = frame and max(bounds(position, frame)[2:]) < NARROWEST
    focus = frame if shared else change.hexes or position.map.hubs_of()
    if not focus:
        return join()
    small = max(bounds(position, focus)[2:]) >= NARROWEST
    return detail(position, focus, [ring(position, at) for at in change.hexes], 30, small=small)
