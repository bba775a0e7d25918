"""Deal a legal Short Game map from a seed."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, count, islice

from emptychair.core.turn import shuffled
from emptychair.games.lost_atlas.box.components import ADAPTIVE_PIECE, PIECES
from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, Hex, apart, column_and_row, hex_at
from emptychair.games.lost_atlas.box.modifiers import MINORS
from emptychair.games.lost_atlas.state.board import Board, Cell
from emptychair.games.lost_atlas.state.pieces import Piece, laid_out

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


def _takes_plain_or_city(cell: Cell | None) -> bool:
    return bool(cell and cell.symbol not in ("", "water") and not cell.track)


@cache
def _exits(number: int, turns: int) -> list[int]:
    """The steps from hex A to each hex outside the piece that its printed track points at."""
    own = Piece(number, _CENTRE, turns).cells()
    beyond = [at + STEP[leg] for at, cell in own.items() if cell.track for leg in cell.track.legs]
    return [at - _CENTRE for at in beyond if at not in own]


class _Land:
    """The pieces laid so far."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.takes_track: set[Hex] = set()
        self.closed: set[Hex] = set()
        """Covered, or beside a border hex."""
        self.coast: dict[Hex, int] = {}
        """The open hexes that touch the land, and on how many edges."""

    def lay(self, piece: Piece) -> None:
        self.pieces.append(piece)
        for at, cell in piece.cells().items():
            around = [at + step for step in STEP]
            self.coast |= {near: self.coast.get(near, 0) + 1 for near in around}
            self.closed.update([at, *around] if cell.terrain == "border" else [at])
            self.takes_track.update([at] * _takes_plain_or_city(cell))
        self.coast = {at: edges for at, edges in self.coast.items() if at not in self.closed}

    def placings(self, number: int, seed: str) -> Iterator[Piece]:
        coast, closed = self.coast, self.closed
        has_border = PIECES[number][2][0] == "border"
        ways = [(turns, *(at - _CENTRE for at in Piece(number, _CENTRE, turns).hexes)) for turns in SIDES]
        ways = shuffled(ways, seed)
        # The spot is hex B. Only hex A is ever a border hex.
        for spot in shuffled(coast, seed):
            for turns, _, to_b, to_c in ways:
                a, c = spot - to_b, spot - to_b + to_c
                if a in closed or c in closed or (has_border and a in coast):
                    continue
                if coast.get(a, 0) + coast[spot] + coast.get(c, 0) >= SHARED_EDGES:
                    yield Piece(number, a, turns)
                    break

    def drawbacks(self, piece: Piece) -> tuple[int, int]:
        """Near the centre keeps the map compact enough for a table, and for a phone."""
        dead_exits = [it for it in _exits(piece.number, piece.turns) if piece.at + it not in self.takes_track]
        return len(dead_exits), apart(piece.at, _CENTRE)


@cache
def _goes_last(number: int) -> int:
    """Printed exits are easiest to meet once the land is there, and border hexes close the coast."""
    cells = Piece(number, _CENTRE).cells().values()
    printed, border = any(cell.track for cell in cells), any(cell.terrain == "border" for cell in cells)
    return 3 - printed if border else printed


def _lay_pieces(numbers: list[int], seed: str) -> list[Piece] | None:
    order = sorted(shuffled(numbers, seed), key=_goes_last)
    land = _Land()
    land.lay(Piece(order[0], _CENTRE, shuffled(SIDES, seed)[0]))
    for number in order[1:]:
        tries = 40 if _goes_last(number) in (1, 2) else _TRIES_FOR_A_PIECE
        placings = list(islice(land.placings(number, f"{seed}/{len(land.pieces)}"), tries))
        if not placings:
            return None
        land.lay(min(placings, key=land.drawbacks))
    return land.pieces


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
            if board := _with_capitals(Board(laid_out(pieces)), f"{seed}/{attempt}"):
                return pieces, board
    raise AssertionError
