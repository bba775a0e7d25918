"""Corrections to the map. Each changes what it names, and keeps all else that can stay."""

from typing import Any

from emptychair.core.errors import IllegalError
from emptychair.games.lost_atlas.box.hexes import STEP, Hex, parse_hex, turned
from emptychair.games.lost_atlas.box.numbers import EXTRA_HUB_COST, HUB_COST, SPARE_HUBS
from emptychair.games.lost_atlas.box.tiles import Tile, find_tile
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Cell
from emptychair.games.lost_atlas.state.painting import painted_cells, with_cells
from emptychair.games.lost_atlas.state.pieces import laid_out
from emptychair.games.lost_atlas.state.position import Position


def with_spares_in_step(before: Position, after: Position) -> Position:
    """A hub of the Conglomerate's that goes down comes off its charter, and one that is lifted goes back."""
    if before.conglomerate.hubs_left is None:
        return after
    # Its starting hubs were never on the charter.
    was, now = (max(it.hubs_placed, it.starting_hubs) for it in (before, after))
    spares, placed = list(before.hubs_left), now - was
    for _ in range(placed):
        del spares[:1]
    extra_out = before.powers.extra_hub and EXTRA_HUB_COST not in spares
    for _ in range(-placed):
        if extra_out and (spares.count(HUB_COST) == SPARE_HUBS or _extra_hubs(after) < _extra_hubs(before)):
            spares, extra_out = [*spares, EXTRA_HUB_COST], None
        elif spares.count(HUB_COST) < SPARE_HUBS:
            spares.append(HUB_COST)
    if placed == 1 and EXTRA_HUB_COST in before.hubs_left and _extra_hubs(after) > _extra_hubs(before):
        spares = [it for it in before.hubs_left if it != EXTRA_HUB_COST]
    return after.with_bot(hubs_left=tuple(sorted(spares, reverse=True)))


def _extra_hubs(position: Position) -> int:
    """Count its hubs in cities where only Expansive's can be, or that are marked as that one."""
    minors = position.conglomerate.minors
    cells = [position.map[at] for at in position.map.hubs_of()]
    cells += [Cell(it.is_, it.home) for it in position.conglomerate.cities or () if it.hub]
    return sum(cell.extra_hub or (cell.is_basic_city and cell.home not in minors) for cell in cells)


def _painted(position: Position, at: Hex, paint: str) -> Position:
    changed: dict[Hex, Cell | None] = {at: None} if paint == "off" else {**painted_cells(position, at, paint)}
    return with_spares_in_step(position, with_cells(position, changed))


def paint(position: Position, name: str, what: str) -> Position:
    return _painted(position, parse_hex(name), what)


def landmark(position: Position, name: str, what: str | None) -> Position:
    """With no Landmark, the hex is again what its piece shows."""
    at = parse_hex(name)
    if what or not position.map[at].name:
        return _painted(position, at, what) if what else position
    under = laid_out(position.pieces).get(at, Cell())
    is_free = not (under.home and position.map.homes(under.home))
    return with_cells(position, {at: under if is_free else Cell("city")})


def add_hex(position: Position, name: str, side: int) -> Position:
    return _painted(position, parse_hex(name) + STEP[side], "blank")


def keeps_hubs(cell: Cell, tile: Tile | None) -> bool:
    """Whether a hex would have room for its hubs with another tile, or with none."""
    return all(len(cell.hubs_in(stop)) <= cell._replace(tile=tile).slots(stop) for stop in (0, 1))


def tile(position: Position, name: str, text: str | None) -> Position:
    cell = position.map[at := parse_hex(name)]
    new = find_tile(text, cell.symbol) if text else None
    if not keeps_hubs(cell, new):
        raise IllegalError("That leaves too few slots for the hubs there. Take one out first.")
    return position.with_hex(at, tile=new)


def why_hub_is_fixed(position: Position, at: Hex, stop: int, company: str) -> str:
    """Say why a company's hub cannot go into a stop, or come out of it. Empty if it can."""
    cell, bot = position.map[at], position.conglomerate
    if company in cell.hubs_in(stop):
        homes = position.abilities(company)
        is_listed = company in (CONGLOMERATE, *(it.name for it in position.open_companies))
        return "A company's home always has its hub." if is_listed and cell.home in homes else ""
    if len(cell.hubs_in(stop)) >= cell.slots(stop):
        return "This stop is full. Take a hub out first, or correct the tile."
    is_spare_needed = company == CONGLOMERATE and not cell.has_hub() and cell.home not in bot.minors
    return (
        "It has no spare hub. Take one off the map first."
        if is_spare_needed and not position.hubs_left
        else ""
    )


def hub(position: Position, name: str, stop: int, company: str) -> Position:
    """Put a company's hub in a stop, or take it out."""
    cell = position.map[at := parse_hex(name)]
    if why := why_hub_is_fixed(position, at, stop, company):
        raise IllegalError(why)
    stops = [[hub for hub in cell.hubs_in(index) if hub != company] for index in (0, 1)]
    if company not in cell.hubs_in(stop):
        stops[stop].append(company)
    extra = cell.extra_hub and CONGLOMERATE in (*stops[0], *stops[1])
    after = position.with_hex(at, hubs=tuple(stops[0]), far_hubs=tuple(stops[1]), extra_hub=extra)
    return with_spares_in_step(position, after)


def set_on_hex(position: Position, name: str, key: str, value: Any) -> Position:
    value = parse_hex(value) if key == "part_of" and value else tuple(value) if key == "exits" else value
    return position.with_hex(parse_hex(name), **{key: value})


def other_half(position: Position, name: str, other: str | None) -> Position:
    """Make a Destination's hex one stop with another, or a stop of its own."""
    at, board = parse_hex(name), position.map
    changed: dict[Hex, Cell | None] = {
        it: cell._replace(part_of=None) for it, cell in board if cell.part_of == at
    }
    near = parse_hex(other) if other else None
    changed[at] = board[at]._replace(
        part_of=near and (near if board.place(near) == at else board.place(near))
    )
    return with_cells(position, changed)


def turn_hex(position: Position, name: str) -> Position:
    cell = position.map[at := parse_hex(name)]
    if cell.home:
        return position.with_hex(at, turns=(cell.turns + 1) % 6)
    return position.with_hex(at, exits=cell.exits and turned(cell.exits, 1))
