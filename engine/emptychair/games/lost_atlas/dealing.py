"""Deal a legal Short Game map from a seed."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, count

from emptychair.core.turn import shuffled
from emptychair.games.lost_atlas.board import Board, Cell
from emptychair.games.lost_atlas.components import ADAPTIVE_PIECE, PIECES
from emptychair.games.lost_atlas.hexes import SIDES, STEP, Hex, apart, column_and_row, hex_at
from emptychair.games.lost_atlas.modifiers import MINORS
from emptychair.games.lost_atlas.pieces import Piece, laid_out

MINORS_IN_GAME, CAPITALS, SHARED_EDGES = 8, 2, 3
_CENTRE = hex_at(40, 80)
_TRIES_FOR_A_PIECE = 4
_HOME_PIECES = [number for number, (_, _, faces) in PIECES.items() if MINORS.keys() & faces] + [
    ADAPTIVE_PIECE
]


def short_game_pieces(seed: str, *, randomized: bool) -> list[int]:
    standard = [number for number, (_, short, _) in PIECES.items() for _ in range(short)]
    if not randomized:
        return standard
    homes = shuffled(_HOME_PIECES, f"{seed}/Minors")[:MINORS_IN_GAME]
    return sorted([*homes, *(number for number in standard if number not in _HOME_PIECES)])


def shared_edges(cells: dict[Hex, Cell], piece: Piece) -> int | None:
    """None if the piece overlaps another, or anything would touch a border hex."""
    hexes, shared = piece.hexes, 0
    if any(at in cells for at in hexes):
        return None
    for at, face in zip(hexes, PIECES[piece.number][2], strict=True):
        for step in STEP:
            if near := cells.get(at + step):
                if "border" in (face, near.terrain):
                    return None
                shared += 1
    return shared


def _takes_plain_or_city(cell: Cell | None) -> bool:
    return bool(cell and cell.symbol not in ("", "water") and not cell.track)


@cache
def _exits(number: int, turns: int) -> list[int]:
    """The steps from hex A to each hex outside the piece that its printed track points at."""
    own = Piece(number, _CENTRE, turns).cells()
    beyond = [at + STEP[leg] for at, cell in own.items() if cell.track for leg in cell.track.legs]
    return [at - _CENTRE for at in beyond if at not in own]


def _dead_exits(cells: dict[Hex, Cell], piece: Piece) -> int:
    exits = _exits(piece.number, piece.turns)
    return sum(not _takes_plain_or_city(cells.get(piece.at + step)) for step in exits)


def _placings(cells: dict[Hex, Cell], number: int, seed: str) -> Iterator[Piece]:
    coast = {at + step: None for at in cells for step in STEP if at + step not in cells}
    for spot in shuffled(coast, seed):
        for turns in shuffled(SIDES, f"{seed}/{spot}"):
            # The spot is hex B, which is never a border hex.
            piece = Piece(number, spot - STEP[(2 + turns) % 6], turns)
            if (shared_edges(cells, piece) or 0) >= SHARED_EDGES:
                yield piece
                break


@cache
def _goes_last(number: int) -> int:
    """Printed exits are easiest to meet once the land is there, and border hexes close the coast."""
    cells = Piece(number, _CENTRE).cells().values()
    printed, border = any(cell.track for cell in cells), any(cell.terrain == "border" for cell in cells)
    return 3 - printed if border else printed


def _lay_pieces(numbers: list[int], seed: str) -> list[Piece] | None:
    order = sorted(shuffled(numbers, seed), key=_goes_last)
    pieces = [Piece(order[0], _CENTRE, shuffled(SIDES, seed)[0])]
    cells = pieces[0].cells()
    for number in order[1:]:
        tries = 40 if _goes_last(number) in (1, 2) else _TRIES_FOR_A_PIECE
        placings = [
            it for _, it in zip(range(tries), _placings(cells, number, f"{seed}/{len(pieces)}"), strict=False)
        ]
        if not placings:
            return None
        # Near the centre keeps the map compact enough for a table, and for a phone.
        pieces.append(min(placings, key=lambda it: (_dead_exits(cells, it), apart(it.at, _CENTRE))))
        cells |= pieces[-1].cells()
    return pieces


def _mainland(board: Board) -> set[Hex]:
    """The land that yellow track can cross, around the first home with no printed track."""
    land = [next(at for at, cell in board if cell.home and not cell.track)]
    for at in land:
        land += [
            near
            for step in STEP
            if (near := at + step) not in land and _takes_plain_or_city(board.cells.get(near))
        ]
    return set(land)


def _with_capitals(board: Board, seed: str) -> Board | None:
    """None unless every home has room for a yellow tile and can be joined to the others."""
    land = _mainland(board)

    def room(at: Hex) -> int:
        track = board.tracks.get(at)
        return sum(at + STEP[side] in land for side in (track.stops[0][0] if track else SIDES))

    if any(room(at) < (1 if cell.track else 3) for at, cell in board if cell.home):
        return None
    cities = [at for at, cell in board if cell.terrain == "city" and not cell.home and room(at) >= 4]
    for first, second in combinations(shuffled(cities, f"{seed}/Capitals"), CAPITALS):
        if apart(first, second) > 2:
            return board.changed(first, terrain="capital").changed(second, terrain="capital")
    return None


def shifted_home(pieces: list[Piece]) -> tuple[Piece, ...]:
    """Moved next to A1, leaving a margin for any blank hex that the player adds."""
    places = [column_and_row(at) for piece in pieces for at in piece.hexes]
    shift = hex_at(2, 5) - hex_at(min(column for column, _ in places), min(row for _, row in places))
    return tuple(piece._replace(at=piece.at + shift) for piece in pieces)


def deal(seed: object, *, randomized: bool = False) -> tuple[tuple[Piece, ...], Board]:
    """The pieces, in an order in which they can be laid, and the map with its Capitals."""
    numbers = short_game_pieces(str(seed), randomized=randomized)
    for attempt in count():
        if laid := _lay_pieces(numbers, f"{seed}/{attempt}"):
            pieces = shifted_home(laid)
            if board := _with_capitals(Board(dict(sorted(laid_out(pieces).items()))), f"{seed}/{attempt}"):
                return pieces, Board(board.cells)
    raise AssertionError
