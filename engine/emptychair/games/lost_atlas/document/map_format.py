"""`pieces` and `[map]` in the example format."""

from collections.abc import Mapping
from typing import Any

from emptychair.core import schema
from emptychair.core.errors import IllegalError, InputError, Place
from emptychair.core.schema import Codec, Document
from emptychair.games.lost_atlas.box.components import PIECES, PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import (
    SIDES,
    Hex,
    column_and_row,
    hex_name,
    parse_hex,
    parse_sides,
    sides_text,
    turned,
)
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, MINORS, powers_of
from emptychair.games.lost_atlas.box.numbers import MAX_VALUE, TRAIN_PRICES
from emptychair.games.lost_atlas.box.tiles import find_tile, printed_home, tidy_tile_text
from emptychair.games.lost_atlas.state.board import NO_MAP, TERRAINS, Board, Cell
from emptychair.games.lost_atlas.state.pieces import Piece, laid_out

MAX_HEXES = 1000
OFF, NO_HOME = "off", "none"

HEX: Codec[Hex] = schema.text(40).into(parse_hex, hex_name)
TILE: Codec[str] = schema.text(80).into(tidy_tile_text, str)
EXITS: Codec[tuple[int, ...]] = schema.text(40).into(parse_sides, sides_text)
VALUE = schema.number(0, MAX_VALUE)
TRAIN = schema.number_among(TRAIN_PRICES, "a train")
COMPANY_NAME = schema.text(60)
LANDMARK = schema.name(LANDMARKS, "a Landmark", {"Deserts": "Desert"})
_TURNS = schema.number(0, 5)
_TERRAIN = schema.name((*TERRAINS, OFF), "a terrain")

PIECE_LIST = schema.list_of(
    schema.table(Piece, number=schema.number(1, len(PIECES)), at=HEX, turns=_TURNS), MAX_HEXES // 3
)

_FIELDS = schema.some_of(
    {
        "is": _TERRAIN,
        "home": schema.name((*MINORS, NO_HOME), "a Minor"),
        "turns": _TURNS,
        "tile": TILE,
        "hubs": schema.list_of(COMPANY_NAME, 4),
        "far_hubs": schema.list_of(COMPANY_NAME, 4),
        "extra_hub": schema.FLAG,
        "suburb": schema.FLAG,
        "overlay": schema.FLAG,
        "exits": EXITS,
        "name": schema.text(60),
        "value": VALUE,
        "train": TRAIN,
        "dead_end": schema.FLAG,
        "part_of": HEX,
    }
)
_ONLY_FOR = {
    **dict.fromkeys(("hubs", "far_hubs", "extra_hub", "suburb"), ("city", "capital")),
    **dict.fromkeys(("exits", "value"), ("destination", "landmark")),
    **dict.fromkeys(("train", "dead_end"), ("landmark",)),
    "overlay": ("blank",),
    "part_of": ("destination",),
}


def _read_hex(value: Any, place: Place) -> Document:
    return (
        _FIELDS.read(value, place)
        if isinstance(value, dict)
        else {"is": _TERRAIN.read(value, place), "home": NO_HOME}
    )


def _write_hex(fields: Document) -> Any:
    return fields["is"] if fields == {"is": fields.get("is"), "home": NO_HOME} else _FIELDS.write(fields)


HEXES = schema.mapping(HEX, Codec(_read_hex, _write_hex), MAX_HEXES)


def _implied_terrain(fields: Document) -> str:
    tile = fields.get("tile", "")
    if "exits" in fields or "name" in fields:
        return "landmark" if "name" in fields else "destination"
    if fields.get("hubs") or (tile and "-" not in tile):
        return "city"
    return "water" if tile.startswith("bridge") else "blank"


def _printed(under: Cell | None, fields: Document) -> Cell:
    """Give the hex with nothing on it. Keys change a piece's hex; another terrain replaces it."""
    terrain, home = fields.pop("is", None), fields.pop("home", None)
    if home not in (None, NO_HOME):
        if terrain not in (None, "city") and not (terrain == "mountain" and Cell(home=home).is_mountain):
            raise IllegalError(f"the home of {home} is a city, not a {terrain} hex.", ("is",))
        return under if under and under.home == home else Cell("city", home)
    if under and terrain in (None, under.terrain):
        return under._replace(home="", turns=0) if home else under
    return Cell(terrain or _implied_terrain(fields))


def _cell(under: Cell | None, given: Document) -> Cell:
    fields = dict(given)
    cell, text = _printed(under, fields), fields.pop("tile", None)
    for key, terrains in _ONLY_FOR.items():
        if key in fields and fields[key] not in ((), False) and cell.terrain not in terrains:
            raise IllegalError(
                f"this belongs on a {' or '.join(terrains)}, and the hex is {cell.terrain}.", (key,)
            )
    name = fields.pop("name", cell.name or None)
    if cell.terrain == "landmark":
        if name is None:
            raise InputError('a Landmark needs its name, such as name = "Cave".')
        fields["name"] = LANDMARK.read(name, ("name",))
    if cell.home not in PRINTED_HOMES and (turns := fields.pop("turns", 0)) and "exits" in fields:
        fields["exits"] = turned(fields["exits"], turns)
    cell = cell._replace(**fields)
    if text is None:
        return cell
    printed = [
        turns
        for turns in SIDES
        if cell.home in PRINTED_HOMES and text.split()[1:] == str(printed_home(cell.home, turns)).split()[1:]
    ]
    if printed and text.startswith("yellow"):
        return cell._replace(turns=printed[0])
    if not cell.symbol or (cell.track and cell.track.colour == "printed"):
        raise IllegalError(
            f"no tile can be laid on {f'the home of {cell.home}' if cell.home else f'a {cell.terrain} hex'}.",
            ("tile",),
        )
    try:
        return cell._replace(tile=find_tile(text, cell.symbol))
    except InputError as error:
        raise IllegalError(error.cause, ("tile",)) from None


def _check_grid(cells: dict[Hex, Cell]) -> None:
    if len(cells) > MAX_HEXES:
        raise InputError(f"this map has {len(cells)} hexes; the limit is {MAX_HEXES}.", ("map",))
    grids: dict[int, list[Hex]] = {}
    for at in cells:
        grids.setdefault(sum(column_and_row(at)) % 2, []).append(at)
    if len(grids) > 1:
        usual, odd = sorted(grids.values(), key=len, reverse=True)
        cause = (
            f"{hex_name(odd[0])} is not on the same grid as {hex_name(usual[0])}. Within a "
            "column, rows go up by 2."
        )
        raise InputError(cause, ("map", hex_name(odd[0])))


def _check_places(cells: dict[Hex, Cell]) -> None:
    homes: dict[str, list[Hex]] = {}
    for at, cell in cells.items():
        if cell.home:
            homes.setdefault(cell.home, []).append(at)
            if len(homes[cell.home]) > 1 + bool(powers_of([cell.home]).two_homes):
                raise IllegalError(
                    f"{cell.home} already has its home at {hex_name(homes[cell.home][0])}.",
                    ("map", hex_name(at)),
                )
        if cell.part_of:
            whole = cells.get(cell.part_of)
            if whole is None or whole.terrain != "destination":
                cells[at] = cell._replace(part_of=None)
            elif whole.part_of:
                # Two hexes that name each other, or a chain of them, are still one Destination.
                cells[at] = cell._replace(part_of=None if whole.part_of == at else whole.part_of)


def read_board(pieces: tuple[Piece, ...], hexes: Mapping[Hex, Document]) -> Board:
    cells = dict(laid_out(pieces))
    for at, fields in hexes.items():
        try:
            if fields.get("is") == OFF:
                cells.pop(at, None)
            else:
                cells[at] = _cell(cells.get(at), fields)
        except InputError as error:
            error.place = ("map", hex_name(at), *error.place)
            raise
    for at, fields in hexes.items():
        if "part_of" in fields and cells.get(fields["part_of"], Cell()).terrain != "destination":
            raise IllegalError(
                f"{hex_name(fields['part_of'])} is not a Destination.", ("map", hex_name(at), "part_of")
            )
    _check_grid(cells)
    _check_places(cells)
    return Board(cells) if cells else NO_MAP


def _fields(at: Hex, cell: Cell, under: Cell | None) -> Document:
    if under and (under.terrain, under.home) == (cell.terrain, cell.home):
        fields = {}
    elif cell.home:
        fields, under = {"home": cell.home}, Cell("city", cell.home)
    else:
        fields = {"is": cell.terrain, **({"home": NO_HOME} if under and under.home else {})}
        under = (
            under._replace(home="", turns=0)
            if under and under.terrain == cell.terrain
            else Cell(cell.terrain)
        )
    changed = {
        key: now
        for key, now, was in zip(Cell._fields, cell, under, strict=True)
        if now != was and now is not None
    }
    if under.part_of and not cell.part_of:
        # A hex that is part of itself stands alone, whatever its piece says.
        changed["part_of"] = at
    if "tile" in changed:
        changed["tile"] = str(cell.tile)
    return fields | changed if changed or "is" not in fields else {"is": cell.terrain, "home": NO_HOME}


def hexes_of(pieces: tuple[Piece, ...], board: Board) -> dict[Hex, Document]:
    """Give what `[map]` has to say, beyond the pieces."""
    under = laid_out(pieces)
    hexes = {
        at: fields
        for at, cell in board
        if cell != under.get(at) and (fields := _fields(at, cell, under.get(at)))
    }
    return hexes | {at: {"is": OFF, "home": NO_HOME} for at in under if at not in board.cells}
