"""Changes that a reader makes to a position by tapping. They check little: the table is the truth."""

from collections.abc import Callable
from typing import Any

from emptychair.core.errors import IllegalError
from emptychair.games.lost_atlas.board import CONGLOMERATE, NO_MAP, Board, Cell
from emptychair.games.lost_atlas.components import PRINTED_HOMES
from emptychair.games.lost_atlas.hexes import SIDES, STEP, Hex, has_name, hex_at, parse_hex, turned
from emptychair.games.lost_atlas.modifiers import LANDMARKS, powers_of
from emptychair.games.lost_atlas.position import Card, Company, Position
from emptychair.games.lost_atlas.tiles import find_tile, first_tiles, printed_home


def with_cells(position: Position, changed: dict[Hex, Cell | None]) -> Position:
    """Set or remove hexes, shifting the map if one would fall off the top or left of the grid."""
    cells = {at: cell for at, cell in (position.map.cells | changed).items() if cell}
    shift = 0 if all(map(has_name, cells)) else hex_at(4, 4) - hex_at(0, 0)
    moved = {
        at + shift: cell._replace(part_of=cell.part_of and cell.part_of + shift) for at, cell in cells.items()
    }
    pieces = tuple(piece._replace(at=piece.at + shift) for piece in position.pieces)
    return position._replace(map=Board(moved) if moved else NO_MAP, pieces=pieces)


def painted(position: Position, at: Hex, paint: str) -> Position:
    """`paint` is a terrain, a Landmark, a Minor for its home, or "off"."""
    changed: dict[Hex, Cell | None] = {}
    if paint == "off":
        changed[at] = None
    elif paint in LANDMARKS:
        changed[at] = Cell("landmark", name=paint, **position.play.faces.get(paint, {}))
    elif paint.islower():
        changed[at] = Cell(paint)
    else:
        others = [home for home in position.map.homes(paint) if home != at]
        changed |= dict.fromkeys(others[1:] if powers_of([paint]).two_homes else others, Cell("city"))
        changed[at] = _as_home(position.map.cells.get(at, Cell()), paint)
    return with_cells(position, changed)


def _as_home(cell: Cell, minor: str) -> Cell:
    """Keep as much of the hex's track and hubs as the new home allows."""
    legs = cell.track.legs if cell.track and cell.is_city else ()
    if minor in PRINTED_HOMES:
        turns = max(SIDES, key=lambda it: sum(leg in legs for leg in printed_home(minor, it).stops[0][0]))
        return Cell("city", minor, turns, hubs=cell.hubs[:1])
    if cell.is_basic_city:
        return cell._replace(home=minor)
    tile = first_tiles("city")[legs[0], legs[1] if legs[1:] else (legs[0] + 3) % 6] if legs else None
    return Cell("city", minor, tile=tile, hubs=cell.hubs[:1])


def paint(position: Position, name: str, what: str) -> Position:
    return painted(position, parse_hex(name), what)


def add_hex(position: Position, name: str, side: int) -> Position:
    return painted(position, parse_hex(name) + STEP[side], "blank")


def tile(position: Position, name: str, text: str | None) -> Position:
    cell = position.map[at := parse_hex(name)]
    cell = cell._replace(tile=find_tile(text, cell.symbol) if text else None)
    hubs, far_hubs = cell.hubs[: cell.slots(0)], cell.far_hubs[: cell.slots(1)]
    return position.with_hex(at, tile=cell.tile, hubs=hubs, far_hubs=far_hubs)


def hub(position: Position, name: str, stop: int, company: str) -> Position:
    """Put a company's hub in a stop, or take it out. In a full stop it replaces the last one."""
    cell = position.map[at := parse_hex(name)]
    present = company in cell.hubs_in(stop)
    if present and company == CONGLOMERATE and not stop and cell.home in position.conglomerate.minors:
        raise IllegalError(f"{cell.home} is one of its Minors, so this home always has its hub.")
    stops = [[hub for hub in cell.hubs_in(index) if hub != company] for index in (0, 1)]
    if not present:
        stops[stop] = [*stops[stop][: cell.slots(stop) - 1], company]
    after = position.with_hex(at, hubs=tuple(stops[0]), far_hubs=tuple(stops[1]))
    if after.map[at].has_hub() == cell.has_hub():
        return after
    # Its spare hubs follow from those on the map again.
    return after.with_hex(at, extra_hub=False).with_bot(hubs_left=None)


def set_on_hex(position: Position, name: str, key: str, value: Any) -> Position:
    value = parse_hex(value) if key == "part_of" and value else tuple(value) if key == "exits" else value
    return position.with_hex(parse_hex(name), **{key: value})


def turn_hex(position: Position, name: str) -> Position:
    cell = position.map[at := parse_hex(name)]
    if cell.home:
        return position.with_hex(at, turns=(cell.turns + 1) % 6)
    return position.with_hex(at, exits=turned(cell.exits or (), 1))


def name_minors(position: Position, minors: list[str]) -> Position:
    """Change the list, and drop the cards of any Minor that has left it."""
    bot = position.conglomerate
    card = bot.card if bot.card and bot.card.minor in minors else None
    yours = tuple(company for company in position.company if not {*minors} & {*company.abilities})
    return position._replace(company=yours).with_bot(
        minors=tuple(minors), card=card, deck=None, hubs_left=None
    )


def swap_minor(position: Position, old: str, new: str) -> Position:
    """Another company takes this one's place, on its home and on its cards."""
    bot, swap = position.conglomerate, {old: new, new: old}
    cells: dict[Hex, Cell | None] = {}
    for at, cell in position.map:
        hubs = tuple(swap.get(hub, hub) for hub in cell.hubs)
        cell = cell._replace(hubs=hubs, far_hubs=tuple(swap.get(hub, hub) for hub in cell.far_hubs))
        second_home = cell.home in swap and at != position.map.homes(cell.home)[0]
        cells[at] = (
            cell._replace(home="")
            if second_home
            else _as_home(cell, swap[cell.home])
            if cell.home in swap
            else cell
        )

    def card(it: Card) -> Card:
        return it._replace(minor=swap.get(it.minor, it.minor))

    def company(it: Company) -> Company:
        return it._replace(
            name=swap.get(it.name, it.name), minors=tuple(swap.get(minor, minor) for minor in it.minors)
        )

    return with_cells(position._replace(company=tuple(map(company, position.company))), cells).with_bot(
        minors=tuple(swap.get(minor, minor) for minor in bot.minors),
        card=bot.card and card(bot.card),
        deck=bot.deck and tuple(map(card, bot.deck)),
        played=tuple(map(card, bot.played)),
        hubs_left=None,
    )


def pick_minor(position: Position, index: int, minor: str | None) -> Position:
    """For setup: a Minor that has no home on the map takes over the home of the one that it replaces."""
    minors = list(position.conglomerate.minors)
    homeless = (
        minor and position.map and not position.map.homes(minor) and not powers_of([minor]).chooses_home
    )
    if minor and index < len(minors) and (homeless or minor in minors):
        return swap_minor(position, minors[index], minor)
    minors[index : index + 1] = [minor] if minor else []
    return name_minors(position, list(dict.fromkeys(minors)))


def treasury(position: Position, amount: int) -> Position:
    return position.with_bot(treasury=amount, at_least=False)


def remove_company(position: Position, name: str) -> Position:
    for at in position.map.hubs_of(name) if name != CONGLOMERATE else ():
        cell = position.map[at]
        hubs, far_hubs = (tuple(hub for hub in cell.hubs_in(stop) if hub != name) for stop in (0, 1))
        position = position.with_hex(at, hubs=hubs, far_hubs=far_hubs)
    return position._replace(company=tuple(company for company in position.company if company.name != name))


def new_map(position: Position, seed: int) -> Position:
    from emptychair.games.lost_atlas.dealing import deal

    pieces, board = deal(seed)
    return Position(pieces=pieces, map=board, rulings=position.rulings, landmarks=position.landmarks)


_ALL = (
    paint,
    add_hex,
    tile,
    hub,
    set_on_hex,
    turn_hex,
    name_minors,
    swap_minor,
    pick_minor,
    treasury,
    remove_company,
    new_map,
)
EDITS: dict[str, Callable[..., Position]] = {edit.__name__: edit for edit in _ALL}
