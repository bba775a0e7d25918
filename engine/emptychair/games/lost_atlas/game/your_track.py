"""Your companies' tiles and hubs."""

from collections.abc import Iterable, Iterator

from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box.hexes import Hex, hex_name, parse_hex
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.tiles import COLOURS, Tile, find_tile, first_tiles, upgrades_of
from emptychair.games.lost_atlas.state.board import Cell
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import with_home_hubs


def _tiles_in_phase(position: Position, cell: Cell) -> list[Tile]:
    if cell.track:
        return [
            it for it in upgrades_of(cell.track) if COLOURS.index(it.colour) <= COLOURS.index(position.phase)
        ]
    return list(dict.fromkeys(first_tiles(cell.symbol).values())) if cell.symbol else []


def tiles_of(position: Position, company: str, at: Hex) -> list[Tile]:
    """List the tiles that a company could lay on a hex: they fit, and it can trace to their new track."""
    board, cell = position.map, position.map[at]
    bridges, sides = (
        bool(powers_of(position.abilities(company)).bridges),
        network_of(position, company).sides_into(at),
    )
    if not (sides or cell.has_hub(company)) or (cell.terrain == "water" and not bridges):
        return []
    return [
        tile
        for tile in _tiles_in_phase(position, cell)
        if (cell.has_hub(company) or any(side in tile.onward for side in sides))
        and board.left(tile.kind)
        and board.fits(at, tile, bridges=bridges)
    ]


def _hexes(position: Position, name: str | None) -> Iterable[Hex]:
    return position.map.cells if name is None else position.map.cells.keys() & {parse_hex(name)}


def tile_lays(position: Position, name: str | None = None, *_: object) -> Iterator[tuple[str, str]]:
    """List each hex, or just this one, with each tile that a company of yours could lay there."""
    position = with_home_hubs(position)
    companies = position.your_companies
    for at in _hexes(position, name):
        tiles = dict.fromkeys(tile for company in companies for tile in tiles_of(position, company, at))
        yield from ((hex_name(at), str(tile)) for tile in tiles)


def lay_tile(_: Turn, position: Position, name: str, text: str) -> Position:
    at = parse_hex(name)
    return position.with_hex(at, tile=find_tile(text, position.map[at].symbol))


def hub_places(position: Position, name: str | None = None, *_: object) -> Iterator[tuple[str, int, str]]:
    for company in position.your_companies:
        for at, stop in network_of(position, company).stops:
            if name in (None, hex_name(at)) and position.open_slots(at, stop, company):
                yield hex_name(at), stop, company


def place_hub(_: Turn, position: Position, name: str, stop: int, company: str) -> Position:
    at = parse_hex(name)
    return position.with_hex(
        at, **{"far_hubs" if stop else "hubs": (*position.map[at].hubs_in(stop), company)}
    )
