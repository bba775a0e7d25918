"""Three-hex map pieces, laid on the grid."""

from functools import lru_cache
from typing import NamedTuple

from emptychair.core.errors import IllegalError
from emptychair.games.lost_atlas.box.components import PIECES, PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, has_name, hex_name, parse_sides, turned
from emptychair.games.lost_atlas.state.board import TERRAINS, Cell


class Piece(NamedTuple):
    number: int
    at: Hex
    turns: int = 0

    @property
    def hexes(self) -> tuple[Hex, Hex, Hex]:
        return self.at, self.at + STEP[(2 + self.turns) % 6], self.at + STEP[(3 + self.turns) % 6]

    def cells(self) -> dict[Hex, Cell]:
        cells: dict[Hex, Cell] = {}
        destination = None
        for at, face in zip(self.hexes, PIECES[self.number][2], strict=True):
            word, _, exits = face.partition(" ")
            if word == "destination":
                cells[at] = Cell(word, exits=turned(parse_sides(exits), self.turns), part_of=destination)
                destination = at
            elif word in TERRAINS:
                cells[at] = Cell(word)
            else:
                cells[at] = Cell("city", face, self.turns if face in PRINTED_HOMES else 0)
        return cells


@lru_cache(maxsize=4)
def laid_out(pieces: tuple[Piece, ...]) -> dict[Hex, Cell]:
    cells: dict[Hex, Cell] = {}
    for index, piece in enumerate(pieces):
        what = f"piece {piece.number} at {hex_name(piece.at)}"
        for at in piece.hexes:
            if not has_name(at):
                raise IllegalError(
                    f"{what} reaches past column A or row 1. Shift the map.", ("pieces", index)
                )
            if at in cells:
                other = next(earlier.number for earlier in pieces if at in earlier.hexes)
                raise IllegalError(f"{what} overlaps piece {other} on {hex_name(at)}.", ("pieces", index))
        cells |= piece.cells()
    return cells
