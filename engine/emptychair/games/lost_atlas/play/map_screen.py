"""The screens before setup: choosing where the map comes from, and entering or laying it."""

from collections import Counter

from emptychair.core.game import Screen, Seat
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.answer import citation
from emptychair.core.views.controls import (
    Tap,
    button,
    grid,
    group,
    move,
    note,
    open_sheet,
    row,
    select,
    set_to,
    text_field,
)
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas import rules
from emptychair.games.lost_atlas.board import Board
from emptychair.games.lost_atlas.components import ADAPTIVE_PIECE, PIECES
from emptychair.games.lost_atlas.hexes import STEP, Hex, has_name, hex_at, hex_name
from emptychair.games.lost_atlas.map_format import SAVED_MAP
from emptychair.games.lost_atlas.modifiers import LANDMARKS
from emptychair.games.lost_atlas.pieces import Piece
from emptychair.games.lost_atlas.play.flow import status
from emptychair.games.lost_atlas.play.map_entry import PIECE_BRUSH
from emptychair.games.lost_atlas.play.start import what_the_map_lacks
from emptychair.games.lost_atlas.position import Position
from emptychair.games.lost_atlas.views.close_ups import detail
from emptychair.games.lost_atlas.views.figures import flag, minors_on_offer
from emptychair.games.lost_atlas.views.map import live_map

_FIRST_HEX = hex_at(12, 25)
_PAINTS = ("blank", "mountain", "water", "city", "capital", "border", "destination", "off")
_BRUSH = ("play", "brush")


def start_screen(seat: Seat[Position]) -> Screen:
    position, maps = seat.position, reversed(list(seat.box.play.maps.items()))
    saved = [button(move("saved_map", name, SAVED_MAP.write(it)), name) for name, it in maps]
    own = grid(
        button(move("own_map", PIECE_BRUSH), "Copy it piece by piece"),
        button(move("own_map", "blank"), "Paint its terrain"),
    )
    body = [
        tag("p", "With a map, we work out every tile, hub and payout of the Conglomerate's, and draw it."),
        group("We deal the map", button(move("deal_map", True), "Deal with randomized Minors")),
        group("A map that you have played", grid(saved)) if saved else None,
        group(
            "Your own map", own, text_field("Or paste a link that holds one", move("linked_map"), "", 20_000)
        ),
        group("Expansion", flag("Landmarks of the Lost Atlas", ("landmarks",), on=position.landmarks)),
    ]
    actions = (
        button(move("no_map"), "Play without a map"),
        button(move("deal_map", False), "Deal a map", kind="main"),
    )
    return Screen(status(position), body, actions)


def piece_words(number: int) -> str:
    return sentence(
        listed(
            face.partition(" ")[0] if face.islower() or "destination" in face else face
            for face in PIECES[number][2]
        )
    )


def _face(position: Position, number: int) -> Markup:
    piece = Piece(number, _FIRST_HEX)
    alone = position._replace(map=Board(piece.cells()), view=0)
    return detail(alone, piece.hexes, None, pad=0)


def _tray(position: Position) -> Child:
    used = Counter(piece.number for piece in position.pieces)
    faces = [
        button(
            set_to(_BRUSH, f"{PIECE_BRUSH} {number}"),
            _face(position, number),
            tag("span", piece_words(number), cls="ec-spoken"),
            kind="tile",
        )
        for number, (copies, _, _) in PIECES.items()
        if used[number] < copies
    ]
    return group("Tap the next piece", tag("div", faces, cls="ec-tiles"))


def _palette(position: Position) -> Child:
    brush = position.play.brush
    paints = [
        button(set_to(_BRUSH, it), "Erase" if it == "off" else sentence(it), pressed=it == brush)
        for it in _PAINTS
    ]
    named = [*minors_on_offer(position), *(LANDMARKS if position.landmarks else ())]
    options = [("blank", "Choose…"), *((it, it) for it in named if it != "Adaptive")]
    return row(paints), select(
        "A home or Landmark" if position.landmarks else "A home", set_to(_BRUSH), brush, options
    )


def held_piece(position: Position) -> int | None:
    kind, _, number = position.play.brush.partition(" ")
    return int(number) if kind == PIECE_BRUSH and number.isdecimal() and int(number) in PIECES else None


def _coast(position: Position) -> list[Hex]:
    cells = position.map.cells
    near = dict.fromkeys(at + step for at in cells or [_FIRST_HEX] for step in (0, *STEP))
    return [at for at in near if at not in cells and has_name(at)]


def _crowded_borders(position: Position) -> list[Hex]:
    owner = {at: piece for piece in position.pieces for at in piece.hexes}
    borders = (at for at, cell in position.map if cell.terrain == "border" and at in owner)
    return [at for at in borders if any(owner.get(at + step, owner[at]) != owner[at] for step in STEP)]


def map_screen(seat: Seat[Position]) -> Screen:
    position, brush = seat.position, seat.position.play.brush
    piece, painting = held_piece(position), bool(brush) and not brush.startswith(PIECE_BRUSH)

    def tap(at: Hex) -> Tap | None:
        if painting:
            return None if seat.pending else move("paint_hex", hex_name(at))
        if at in position.map.cells:
            return open_sheet("hex", hex_name(at))
        return open_sheet("turn piece", hex_name(at))

    beyond = _coast(position) if (piece or painting) and not seat.pending else []
    hint = "Tap a hex to change it."
    if piece or painting:
        hint = (
            f"{piece_words(piece)}: tap an empty hex that it covers."
            if piece
            else f"Tap hexes to paint them: {brush}."
        )
    dealt = seat.last.marks.get("dealt") if seat.last else None
    tools = row(
        button(open_sheet("laying", 0), "How to lay it", kind="wide") if position.pieces else None,
        button(move("deal_map", dealt == "randomized"), "Deal another", kind="wide") if dealt else None,
        button(set_to(_BRUSH, PIECE_BRUSH), "Add pieces", kind="wide")
        if not brush.startswith(PIECE_BRUSH) and not dealt
        else None,
        button(
            set_to(_BRUSH, "" if painting else "blank"), "Stop painting" if painting else "Paint", kind="wide"
        ),
    )
    lacks = what_the_map_lacks(position)
    has_piece = any(it.number == ADAPTIVE_PIECE for it in position.pieces)
    body = [
        [live_map(position, {}, tap, beyond=beyond, quick=painting), note(hint)]
        if position.map or beyond
        else None,
        button(set_to(_BRUSH, PIECE_BRUSH), "Pick another piece")
        if piece
        else _tray(position)
        if brush == PIECE_BRUSH
        else None,
        _palette(position) if painting else None,
        [
            note(
                f"A piece touches the border hex {hex_name(at)}, which the rules do not allow.", warning=True
            )
            for at in _crowded_borders(position)
        ],
        tools,
        flag("Adaptive is in this game", ("adaptive",), on=position.adaptive)
        if not has_piece and not dealt
        else None,
        note(
            "Add the two Landmark projects and any new Minor's home by tapping their hexes. ",
            citation(rules.LANDMARK_SETUP),
        )
        if position.landmarks
        else None,
    ]
    reveal = button(move("reveal_minor"), "Laid out: reveal a Minor", kind="main", disabled=bool(lacks))
    return Screen(
        status(position), body[:1] if seat.pending else body, [note(lacks) if lacks else None, reveal]
    )
