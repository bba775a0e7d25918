"""Changing the ground of the map, with as little loss of what is on it as can be."""

from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, Hex, has_name, hex_at
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, powers_of
from emptychair.games.lost_atlas.box.tiles import Tile, first_tiles, printed_home, tiles_for
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, NO_MAP, Board, Cell
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Face

MAP_SHIFT = hex_at(4, 4) - hex_at(0, 0)


def with_cells(position: Position, changed: dict[Hex, Cell | None]) -> Position:
    """Set or remove hexes, shifting the map if one would fall off the top or left of the grid."""
    cells = {at: cell for at, cell in (position.map.cells | changed).items() if cell}
    shift = 0 if all(map(has_name, cells)) else MAP_SHIFT

    def whole_of(cell: Cell) -> Hex | None:
        whole = cells.get(cell.part_of or 0)
        return cell.part_of + shift if cell.part_of and whole and whole.terrain == "destination" else None

    moved = {at + shift: cell._replace(part_of=whole_of(cell)) for at, cell in cells.items()}
    pieces = tuple(it._replace(at=it.at + shift) for it in position.pieces if cells.keys() & it.hexes)
    return position._replace(map=Board(moved) if moved else NO_MAP, pieces=pieces)


def _same_track(track: Tile | None, on: str) -> Tile | None:
    """The tile with this track for another symbol, if the box has one."""
    return track and tiles_for(on, track.colour).get(str(track))


def as_terrain(cell: Cell, terrain: str) -> Cell:
    """Change a hex's terrain, and keep as much of its track and hubs as the new one allows."""
    if cell.terrain == terrain and not cell.home:
        return cell
    new = Cell(terrain)
    new = new._replace(tile=_same_track(cell.tile, new.symbol))
    if not (cell.is_city and new.is_city):
        return new
    hubs = cell.hubs[: new.slots()]
    extra = cell.extra_hub and CONGLOMERATE in hubs
    return new._replace(hubs=hubs, extra_hub=extra, suburb=cell.suburb and new.is_basic_city)


def as_home(cell: Cell, minor: str) -> Cell:
    """Make a hex a home, and keep as much of its track and hubs as that allows."""
    if cell.home == minor:
        return cell
    legs = cell.track.legs if cell.track and cell.is_city else ()
    if minor in PRINTED_HOMES:
        turns = max(SIDES, key=lambda it: sum(leg in legs for leg in printed_home(minor, it).stops[0][0]))
        home = Cell("city", minor, turns)
        return home._replace(hubs=cell.hubs[: home.slots()])
    city = as_terrain(cell, "city")._replace(home=minor)
    if legs and not city.tile:
        return city._replace(tile=first_tiles("city")[legs[0], legs[1] if legs[1:] else (legs[0] + 3) % 6])
    return city


def _destination(board: Board, at: Hex) -> Cell:
    """Most Destinations are two hexes, so a new one joins a lone one beside it."""
    paired = {hexed for it, cell in board if cell.part_of for hexed in (it, cell.part_of)}
    beside = (at + step for step in STEP)
    lone = [it for it in beside if board.cells.get(it, Cell()).terrain == "destination" and it not in paired]
    return Cell("destination", part_of=lone[0] if len(lone) == 1 else None)


def painted_cells(position: Position, at: Hex, paint: str) -> dict[Hex, Cell]:
    """Give the hexes that change. `paint` is a terrain, a Landmark, or a Minor for its home."""
    board = position.map
    cell = board.cells.get(at, Cell("border"))
    if paint in LANDMARKS:
        face = position.printed.faces.get(paint, Face())._asdict()
        return {at: cell if cell.name == paint else Cell("landmark", name=paint, **face)}
    if paint == "destination" != cell.terrain:
        return {at: _destination(board, at)}
    if paint.islower():
        return {at: as_terrain(cell, paint)}
    others = [home for home in board.homes(paint) if home != at]
    left = others[1:] if powers_of([paint]).two_homes else others
    return {**{it: as_terrain(board[it], "city") for it in left}, at: as_home(cell, paint)}


def with_places_swapped(position: Position, one: Hex, other: Hex) -> Position:
    """Swap two Landmarks. Each hex keeps its exits."""
    for at, cell in ((one, position.map[other]), (other, position.map[one])):
        position = position.with_hex(at, name=cell.name, value=cell.value, train=cell.train)
    return position
