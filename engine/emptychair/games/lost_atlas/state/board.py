"""The map: what is on each hex, and what the supply has left."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import OPPOSITE, SIDES, STEP, Hex, Side
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, Role
from emptychair.games.lost_atlas.box.tiles import IN_BOX, NOT_A_TILE, Tile, printed_home, printed_stop

CONGLOMERATE = "Conglomerate"
TERRAINS = ("blank", "mountain", "water", "border", "city", "capital", "destination", "landmark")
_TAKES = {"blank": "blank", "mountain": "blank", "water": "water", "city": "city", "capital": "capital"}
_MOUNTAIN_HOMES = ("Tunneling",)


class Cell(NamedTuple):
    """One hex. `far_hubs` are in a mine's or port's second stop. `exits` is None while nobody has said."""

    terrain: str = "blank"
    home: str = ""
    turns: int = 0
    tile: Tile | None = None
    hubs: tuple[str, ...] = ()
    far_hubs: tuple[str, ...] = ()
    extra_hub: bool = False
    suburb: bool = False
    overlay: bool = False
    exits: tuple[Side, ...] | None = None
    name: str = ""
    value: int | None = None
    train: int | None = None
    dead_end: bool = False
    part_of: Hex | None = None

    @property
    def track(self) -> Tile | None:
        if self.tile:
            return self.tile
        if self.home in PRINTED_HOMES:
            return printed_home(self.home, self.turns)
        return (
            printed_stop(self.terrain, self.exits or ())
            if self.terrain not in _TAKES and self.is_stop
            else None
        )

    @property
    def is_stop(self) -> bool:
        return (
            self.is_city or self.terrain == "destination" or (self.terrain == "landmark" and not self.is_park)
        )

    @property
    def is_city(self) -> bool:
        return self.terrain in ("city", "capital")

    @property
    def is_basic_city(self) -> bool:
        """Homes count, unless their track is printed."""
        return self.terrain == "city" and self.home not in PRINTED_HOMES

    @property
    def is_park(self) -> bool:
        return self.terrain == "landmark" and LANDMARKS[self.name].role is Role.PARK

    @property
    def is_dead_end(self) -> bool:
        """Whether it is a stop that no company can pass."""
        return self.dead_end or self.terrain == "destination"

    @property
    def is_mountain(self) -> bool:
        """Whether its first tile has to be paid for."""
        return self.terrain == "mountain" or self.overlay or self.home in _MOUNTAIN_HOMES

    @property
    def symbol(self) -> str:
        """The kind of tile that goes here, if any does."""
        return PRINTED_HOMES[self.home][1] if self.home in PRINTED_HOMES else _TAKES.get(self.terrain, "")

    def hubs_in(self, stop: int) -> tuple[str, ...]:
        return self.far_hubs if stop else self.hubs

    def has_hub(self, company: str = CONGLOMERATE) -> bool:
        return company in self.hubs or company in self.far_hubs

    def slots(self, stop: int = 0) -> int:
        if not self.is_city:
            return 0
        track = self.track
        return (track.stops[stop][2] if stop < len(track.stops) else 0) if track else 1 - stop

    def blocks(self, company: str, stop: int = 0) -> bool:
        """Whether other companies fill every slot. A reserved slot holds no hub, so it never blocks."""
        hubs = self.far_hubs if stop else self.hubs
        return bool(hubs) and company not in hubs and len(hubs) >= self.slots(stop)


class Board:
    """The hexes, which are never changed once it is made. Equal boards hash alike, so memos can take them.

    `tracks` has the hexes with track, `laid` counts each kind of tile, and `stops` lists the revenue spots.
    """

    __slots__ = ("_hash", "cells", "laid", "stops", "tracks")

    def __init__(self, cells: Mapping[Hex, Cell]) -> None:
        self.cells = dict(sorted(cells.items()))
        self.tracks = {at: track for at, cell in self.cells.items() if (track := cell.track)}
        self.stops = tuple(at for at, cell in self.cells.items() if cell.is_stop)
        self.laid = [0] * len(IN_BOX)
        self._hash = sum(map(hash, self.cells.items()))
        for track in self.tracks.values():
            self._count(track, 1)

    def _count(self, track: Tile | None, change: int) -> None:
        if track and track.kind != NOT_A_TILE:
            self.laid[track.kind] += change

    def __bool__(self) -> bool:
        return bool(self.cells)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._hash == other._hash and self.cells == other.cells

    def __hash__(self) -> int:
        return self._hash

    def __getitem__(self, at: Hex) -> Cell:
        return self.cells[at]

    def __iter__(self) -> Iterator[tuple[Hex, Cell]]:
        return iter(self.cells.items())

    def changed(self, at: Hex, **fields: Any) -> "Board":
        return self._with([(at, self.cells[at]._replace(**fields))])

    def with_tiles(self, tiles: Iterable[tuple[Hex, Tile]]) -> "Board":
        return self._with([(at, self.cells[at]._replace(tile=tile)) for at, tile in tiles])

    def _with(self, cells: list[tuple[Hex, Cell]]) -> "Board":
        """Copy it with a few hexes changed, without reading the others again."""
        if any(cell.is_stop != self.cells[at].is_stop for at, cell in cells):
            return Board(self.cells | dict(cells))
        board = Board.__new__(Board)
        board.cells, board.tracks, board.stops = dict(self.cells), dict(self.tracks), self.stops
        board.laid, board._hash = list(self.laid), self._hash
        for at, cell in cells:
            board._hash += hash((at, cell)) - hash((at, board.cells[at]))
            board.cells[at] = cell
            board._count(board.tracks.pop(at, None), -1)
            if track := cell.track:
                board.tracks[at] = track
                board._count(track, 1)
        return board

    def left(self, kind: int) -> int:
        return max(0, IN_BOX[kind] - self.laid[kind])

    def place(self, at: Hex) -> Hex:
        """Give the one hex that stands for all the hexes of a Destination."""
        return self.cells[at].part_of or at

    def claimed(self) -> list[tuple[Hex, Cell]]:
        """List the hexes with a home or a hub."""
        cells = self.cells
        return [(at, cell) for at in self.stops if (cell := cells[at]).home or cell.hubs or cell.far_hubs]

    def homes(self, minor: str) -> list[Hex]:
        return [at for at, cell in self.claimed() if cell.home == minor]

    def hubs_of(self, company: str = CONGLOMERATE) -> list[Hex]:
        return [at for at, cell in self.claimed() if company in cell.hubs or company in cell.far_hubs]

    def may_point(self, at: Hex, side: Side, *, bridges: bool, colour: str = "yellow") -> bool:
        """Whether a new leg may leave a hex by this side."""
        beyond = at + STEP[side]
        cell = self.cells.get(beyond)
        if cell is None or cell.terrain == "border":
            return False
        if cell.terrain in _TAKES and cell.terrain != "water":
            return True
        if cell.is_park:
            return colour not in ("yellow", "bridge") and (cell.exits is None or OPPOSITE[side] in cell.exits)
        track = self.tracks.get(beyond)
        return bool(track and OPPOSITE[side] in track.onward) or (bridges and cell.terrain == "water")

    def faces_empty_side(self, at: Hex, side: Side) -> bool:
        """Whether a leg on this side would end against track that has no leg to meet it."""
        track = self.tracks.get(at + STEP[side])
        return track is not None and OPPOSITE[side] not in track.onward

    def spare_sides(self, at: Hex, leg: Side, *, bridges: bool, setup: bool) -> list[Side]:
        """Where a first tile with this leg may have its other one. Only setup may face an empty side."""
        legal = (side for side in SIDES if side != leg and self.may_point(at, side, bridges=bridges))
        return [side for side in legal if setup or not self.faces_empty_side(at, side)]

    def fits(self, at: Hex, tile: Tile, *, bridges: bool) -> bool:
        """Whether every leg that a tile adds may point where it does."""
        old = self.tracks.get(at)
        new_legs = [leg for leg in tile.legs if not old or leg not in old.onward]
        return all(self.may_point(at, leg, bridges=bridges, colour=tile.colour) for leg in new_legs)


NO_MAP = Board({})
