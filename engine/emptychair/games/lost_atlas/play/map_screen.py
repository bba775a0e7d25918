"""The screens before setup: choosing where the map comes from, and entering or laying it."""

from collections import Counter

from emptychair.core.game import Screen
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.views.answer import citation
from emptychair.core.views.controls import (
    Tap,
    button,
    grid,
    group,
    hold,
    move,
    note,
    open_sheet,
    row,
    select,
    text_field,
)
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas.box import rules
from emptychair.games.lost_atlas.box.components import ADAPTIVE_PIECE, PIECES
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, has_name, hex_at, hex_name
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.game.moves import is_legal
from emptychair.games.lost_atlas.game.start import what_the_map_lacks
from emptychair.games.lost_atlas.play.labels import status
from emptychair.games.lost_atlas.play.player_box import SAVED_MAP, GameState
from emptychair.games.lost_atlas.play.taps import PIECE_TOOL
from emptychair.games.lost_atlas.state.board import Board
from emptychair.games.lost_atlas.state.pieces import Piece
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.close_ups import detail
from emptychair.games.lost_atlas.views.figures import flag, minors_on_offer
from emptychair.games.lost_atlas.views.map import live_map
from emptychair.games.lost_atlas.views.marks import NO_MARKS
from emptychair.games.lost_atlas.views.wording import say

_FIRST_HEX = hex_at(12, 25)
_PAINTS = ("blank", "mountain", "water", "city", "capital", "border", "destination", "off")


def start_screen(state: GameState) -> Screen:
    position, maps = state.position, reversed(list(state.box.maps.items()))
    saved = [button(move("saved_map", name, SAVED_MAP.write(it)), name) for name, it in maps]
    own = grid(
        button(move("own_map", PIECE_TOOL), "Copy it piece by piece"),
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
    alone = position._replace(map=Board(piece.cells())).with_settings(view=0)
    return detail(alone, piece.hexes, None, pad=0)


def _tray(position: Position) -> Child:
    used = Counter(piece.number for piece in position.pieces)
    faces = [
        button(
            hold(f"{PIECE_TOOL} {number}"),
            _face(position, number),
            tag("span", piece_words(number), cls="ec-spoken"),
            kind="tile",
        )
        for number, (copies, _, _) in PIECES.items()
        if used[number] < copies
    ]
    return group("Tap the next piece", tag("div", faces, cls="ec-tiles"))


def _palette(position: Position, brush: str) -> Child:
    paints = [
        button(hold(it), "Erase" if it == "off" else sentence(it), pressed=it == brush) for it in _PAINTS
    ]
    named = [*minors_on_offer(position), *(LANDMARKS if position.landmarks else ())]
    options = [("blank", "Choose…"), *((it, it) for it in named if it != "Adaptive")]
    return row(paints), select(
        "A home or Landmark" if position.landmarks else "A home", hold(), brush, options
    )


def held_piece(tool: str) -> int | None:
    kind, _, number = tool.partition(" ")
    return int(number) if kind == PIECE_TOOL and number.isdecimal() and int(number) in PIECES else None


def _coast(position: Position) -> list[Hex]:
    cells = position.map.cells
    near = dict.fromkeys(at + step for at in cells or [_FIRST_HEX] for step in (0, *STEP))
    return [at for at in near if at not in cells and has_name(at)]


def _crowded_borders(position: Position) -> list[Hex]:
    owner = {at: piece for piece in position.pieces for at in piece.hexes}
    borders = (at for at, cell in position.map if cell.terrain == "border" and at in owner)
    return [at for at in borders if any(owner.get(at + step, owner[at]) != owner[at] for step in STEP)]


def map_screen(state: GameState) -> Screen:
    position, brush = state.position, state.tool
    piece, painting = held_piece(brush), bool(brush) and not brush.startswith(PIECE_TOOL)

    def tap(at: Hex) -> Tap | None:
        if painting:
            return None if state.pending else move("paint_hex", hex_name(at), brush)
        if at in position.map.cells:
            return open_sheet("hex", hex_name(at))
        return open_sheet("turn piece", hex_name(at))

    beyond = _coast(position) if (piece or painting) and not state.pending else []
    hint = "Tap a hex to change it."
    if piece or painting:
        hint = (
            f"{piece_words(piece)}: tap an empty hex that it covers."
            if piece
            else f"Tap hexes to paint them: {brush}."
        )
    dealt = state.last.move if state.last and state.last.move[0] == "deal_map" else ()
    tools = row(
        button(open_sheet("laying", 0), "How to lay it", kind="wide") if position.pieces else None,
        button(move(*dealt), "Deal another", kind="wide") if dealt else None,
        button(hold(PIECE_TOOL), "Add pieces", kind="wide")
        if not brush.startswith(PIECE_TOOL) and not dealt
        else None,
        button(hold("" if painting else "blank"), "Stop painting" if painting else "Paint", kind="wide"),
    )
    lacks = what_the_map_lacks(position)
    has_piece = any(it.number == ADAPTIVE_PIECE for it in position.pieces)
    body = [
        [live_map(position, NO_MARKS, tap, beyond=beyond, quick=painting), note(hint)]
        if position.map or beyond
        else None,
        button(hold(PIECE_TOOL), "Pick another piece")
        if piece
        else _tray(position)
        if brush == PIECE_TOOL
        else None,
        _palette(position, brush) if painting else None,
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
    reveal = button(
        move("reveal_minor"),
        "Laid out: reveal a Minor",
        kind="main",
        disabled=not is_legal(position, ("reveal_minor",)),
    )
    return Screen(
        status(position),
        body[:1] if state.pending else body,
        [note(say(position, lacks)) if lacks else None, reveal],
    )
