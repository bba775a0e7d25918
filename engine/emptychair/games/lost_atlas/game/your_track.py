"""Your companies' tiles, hubs and suburbs.

With the ledger, they are the operating company's, in the order of its turn, and it pays for them. Without it,
any company's can be entered at any time.
"""

from collections.abc import Iterator

from emptychair.core.messages import message
from emptychair.core.turn import Turn
from emptychair.games.lost_atlas.box.hexes import Hex, Side, hex_name, parse_hex
from emptychair.games.lost_atlas.box.modifiers import powers_of
from emptychair.games.lost_atlas.box.numbers import MOUNTAIN_COST, RURAL_TILE_COST, SUBURBS, YELLOW_TILES
from emptychair.games.lost_atlas.box.tiles import COLOURS, Tile, find_tile, first_tiles, upgrades_of
from emptychair.games.lost_atlas.game.your_company import (
    company_that_may,
    moved_on,
    mover,
    operating_company,
    turn_of,
)
from emptychair.games.lost_atlas.state.board import Cell
from emptychair.games.lost_atlas.state.charters import Company
from emptychair.games.lost_atlas.state.money import pay
from emptychair.games.lost_atlas.state.network import network_of
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Part
from emptychair.games.lost_atlas.state.tokens import spare_hubs, with_home_hubs
from emptychair.games.lost_atlas.turns.track_costs import mountain_bill


def _tiles_in_phase(position: Position, cell: Cell) -> list[Tile]:
    if cell.track:
        return [
            it for it in upgrades_of(cell.track) if COLOURS.index(it.colour) <= COLOURS.index(position.phase)
        ]
    return list(dict.fromkeys(first_tiles(cell.symbol).values())) if cell.symbol else []


def _adds_track_for(tile: Tile, old: Tile | None, sides: list[Side]) -> bool:
    """Whether a trace that comes in by these sides reaches the tile's city, or some of its new track."""
    if tile.stops:
        return any(side in tile.onward for side in sides)
    return any(side in path for path in tile.paths if not old or path not in old.paths for side in sides)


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
        if (cell.has_hub(company) or _adds_track_for(tile, cell.track, sides))
        and board.left(tile.kind)
        and board.fits(at, tile, bridges=bridges)
    ]


def _yellow_fee(position: Position, company: Company) -> int | None:
    """Give what one more yellow tile costs in this turn, besides any mountain. None if it may lay no more."""
    begun = turn_of(position, company)
    free = int(bool(company.powers.tile_after_upgrade)) if begun.upgraded else YELLOW_TILES
    return 0 if begun.yellow < free else RURAL_TILE_COST if position.powers.buys_track else None


def _may_lay_yellow(position: Position, company: Company, *, on_mountain: bool) -> bool:
    fee = _yellow_fee(position, company)
    return fee is not None and fee + MOUNTAIN_COST * on_mountain <= (company.treasury or 0)


def _may_build_on(position: Position, company: Company, cell: Cell) -> bool:
    begun = turn_of(position, company)
    if cell.track:
        return not (begun.upgraded or begun.yellow)
    return _may_lay_yellow(position, company, on_mountain=cell.is_mountain)


def builders(position: Position, part: Part) -> list[str]:
    """Name the companies that may lay a tile or place a hub now."""
    if not position.settings.ledger:
        closed = [it.name for it in position.company if it.is_closed]
        return [name for name in position.your_companies if name not in closed]
    company = company_that_may(position, part)
    return [company.name] if company else []


def tile_lays(position: Position, name: str | None = None, *_: object) -> Iterator[tuple[str, str]]:
    """List each hex, or just this one, with each tile that could be laid there."""
    position = with_home_hubs(position)
    board, companies = position.map, builders(position, Part.TRACK)
    reached = {at for it in companies for at in (*network_of(position, it).hexes(), *board.hubs_of(it))}
    payer = mover(position) if companies and position.settings.ledger else None
    for at in sorted(
        reached & board.cells.keys() if name is None else reached & board.cells.keys() & {parse_hex(name)}
    ):
        if not payer or _may_build_on(position, payer, board[at]):
            tiles = dict.fromkeys(tile for company in companies for tile in tiles_of(position, company, at))
            yield from ((hex_name(at), str(tile)) for tile in tiles)


def pay_for_yellow(turn: Turn, position: Position, on_mountain: bool) -> Position:
    """Charge the operating company for a first tile, and count it."""
    company = mover(position)
    fee, bill = _yellow_fee(position, company) or 0, mountain_bill(position, int(on_mountain), company.name)
    if fee or on_mountain:
        turn.do(message("pays_for_track", company=company.name, fee=fee, **bill.blanks), None)
    position = moved_on(position, company, Part.TRACK, yellow=turn_of(position, company).yellow + 1)
    return bill.paid(pay(position, fee, company.name), company.name)


def yellow_tiles_by_eye(position: Position) -> Iterator[tuple[bool]]:
    """With no map, list whether a tile that has to be paid for is on a mountain."""
    if not position.map and (company := company_that_may(position, Part.TRACK)):
        mountains = (False, True) if position.powers.buys_track else (True,)
        yield from ((it,) for it in mountains if _may_lay_yellow(position, company, on_mountain=it))


def lay_tile(turn: Turn, position: Position, name: str, text: str) -> Position:
    cell = position.map[at := parse_hex(name)]
    if position.settings.ledger and cell.track:
        position = moved_on(position, mover(position), Part.TRACK, upgraded=True)
    elif position.settings.ledger:
        position = pay_for_yellow(turn, position, cell.is_mountain)
    return position.with_hex(at, tile=find_tile(text, cell.symbol))


def may_buy_hub(position: Position) -> bool:
    company = company_that_may(position, Part.HUB)
    return bool(company and (hubs := spare_hubs(position, company)) and hubs[0] <= (company.treasury or 0))


def hub_places(position: Position, name: str | None = None, *_: object) -> Iterator[tuple[str, int, str]]:
    for company in (
        builders(position, Part.HUB) if not position.settings.ledger or may_buy_hub(position) else ()
    ):
        for at, stop in network_of(position, company).stops:
            if name in (None, hex_name(at)) and position.open_slots(at, stop, company):
                yield hex_name(at), stop, company


def pay_for_hub(turn: Turn, position: Position) -> Position:
    """Take the operating company's cheapest spare hub."""
    company = mover(position)
    cost, *rest = spare_hubs(position, company)
    turn.do(message("pays_for_hub", company=company.name, cost=cost), None)
    return pay(moved_on(position, company, Part.RUN), cost, company.name).with_company(
        company.name, hubs_left=tuple(rest)
    )


def place_hub(turn: Turn, position: Position, name: str, stop: int, company: str) -> Position:
    at, position = parse_hex(name), pay_for_hub(turn, position) if position.settings.ledger else position
    return position.with_hex(
        at, **{"far_hubs" if stop else "hubs": (*position.map[at].hubs_in(stop), company)}
    )


def suburb_places(position: Position, name: str | None = None) -> Iterator[tuple[str]]:
    """List where a suburb can go, which with the ledger is at any time in its company's turn."""
    board, operating = position.map, operating_company(position)
    companies = [*filter(None, [operating])] if position.settings.ledger else position.open_companies
    if sum(board[at].suburb for at in board.stops) < SUBURBS:
        for company in (it.name for it in companies if it.powers.suburbs):
            for at in sorted(network_of(position, company).places(board)):
                cell = board[at]
                if (
                    name in (None, hex_name(at))
                    and cell.is_basic_city
                    and not (cell.suburb or cell.has_hub(company))
                ):
                    yield (hex_name(at),)


def place_suburb(_: Turn, position: Position, name: str) -> Position:
    return position.with_hex(parse_hex(name), suburb=True)
