"""The sheets about the map as a whole: turning a piece, laying the pieces out, and its link."""

from emptychair.core.game import Sheet
from emptychair.core.markup import tag
from emptychair.core.views.answer import ROOT
from emptychair.core.views.controls import (
    button,
    copy_button,
    grid,
    move,
    note,
    open_sheet,
)
from emptychair.core.words import listed, sentence
from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, Hex, apart, has_name, hex_name
from emptychair.games.lost_atlas.game.map_entry import bare_map
from emptychair.games.lost_atlas.play.map_screen import held_piece, piece_words
from emptychair.games.lost_atlas.state.board import Board
from emptychair.games.lost_atlas.state.pieces import Piece
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views.close_ups import detail
from emptychair.games.lost_atlas.views.map import ring


def _with_piece(position: Position, piece: Piece) -> Position:
    return position._replace(map=Board(position.map.cells | piece.cells()))


def turn_piece_sheet(position: Position, tool: str, at: Hex) -> Sheet | None:
    """Offer every way that the piece in hand covers a hex, those that sit snugly first."""
    if (number := held_piece(tool)) is None:
        return None
    cells = position.map.cells
    covering = (
        Piece(number, at - (corner - at), turns)
        for turns in SIDES
        for corner in Piece(number, at, turns).hexes
    )
    fitting = {
        repr(sorted(it.cells().items())): it
        for it in covering
        if all(has_name(h) and h not in cells for h in it.hexes)
    }
    pieces = sorted(
        fitting.values(), key=lambda it: -sum(hexed + step in cells for hexed in it.hexes for step in STEP)
    )
    options = []
    for piece in pieces if cells else [it for it in pieces if it.at == at]:
        after = _with_piece(position, piece)
        words = ", ".join(
            f"{after.map[it].home or after.map[it].terrain} on {hex_name(it)}" for it in piece.hexes
        )
        picture = detail(after, piece.hexes, [ring(after, it) for it in piece.hexes], pad=24)
        options.append(
            button(
                move("place_piece", number, hex_name(piece.at), piece.turns),
                picture,
                tag("span", words, cls="ec-spoken"),
                kind="tile",
            )
        )
    return Sheet(
        "Which way does it lie?",
        tag("div", options, cls="ec-tiles ec-roomy") if options else note("It does not fit there."),
    )


def laying_sheet(position: Position, index: int) -> Sheet | None:
    """Show one piece at a time, on the map so far. The last step is whatever differs from the pieces."""
    pieces = position.pieces
    if not 0 <= index <= len(pieces):
        return None
    cells = {at: cell for piece in pieces[: index + 1] for at, cell in piece.cells().items()}
    if index < len(pieces):
        shown, new = position._replace(map=Board(cells)), list(pieces[index].hexes)
        title, words = f"Piece {index + 1} of {len(pieces)}", f"{piece_words(pieces[index].number)}."
    else:
        shown = position._replace(map=bare_map(position).board)
        new = [at for at, cell in shown.map if cell != cells.get(at)]
        title = "Last of all"
        words = (
            sentence(
                listed(f"{shown.map[at].name or shown.map[at].terrain} on {hex_name(at)}" for at in new)
                or "nothing more"
            )
            + "."
        )
    focus = [at for at in shown.map.cells if index == len(pieces) or any(apart(at, it) < 3 for it in new)]
    steps = grid(
        button(open_sheet("laying", index - 1), "Back", disabled=not index),
        button(
            open_sheet("laying", index + 1),
            "Next piece" if index + 1 < len(pieces) else "Next" if index < len(pieces) else "Done",
        ),
    )
    return Sheet(
        title,
        [
            tag("div", detail(shown, focus, [ring(shown, at) for at in new], pad=0), cls="ec-laying"),
            tag("p", words),
            steps,
        ],
    )


def map_link_sheet(position: Position) -> Sheet:
    from emptychair.core.example import Case
    from emptychair.core.views.share import link
    from emptychair.games import find

    shared = Position(
        pieces=position.pieces,
        map=bare_map(position).board,
        adaptive=position.adaptive,
        landmarks=position.landmarks,
    )
    address = link(Case(find("lost-atlas"), "setup", shared), ROOT.get())
    shown = tag("input", type="text", readonly=True, value=address, aria_label="Map link")
    return Sheet(
        "A link to this map",
        [note("Paste it on the first screen of a new game."), shown, copy_button(address, "Copy link")],
    )
