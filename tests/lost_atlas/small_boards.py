"""Random boards that are small enough to search in full, and short of tiles and money."""

from random import Random

from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import SIDES, hex_at
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS
from emptychair.games.lost_atlas.box.tiles import IN_BOX, tiles_for
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, Board, Cell
from emptychair.games.lost_atlas.state.charters import Card, Company
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Settings

MINORS = [
    "Agricultural",
    "Bridging",
    "Eastern Mining",
    "Express",
    "Northern Port",
    "Overnight",
    "Resourceful",
    "Tunneling",
]
TERRAIN = {
    "blank": 40,
    "mountain": 14,
    "city": 10,
    "capital": 6,
    "water": 9,
    "border": 2,
    "destination": 4,
    "landmark": 4,
}


def _cell(random, terrain):
    exits = tuple(sorted(random.sample(SIDES, random.randint(1, 4))))
    if terrain == "destination":
        return Cell(terrain, exits=exits)
    if terrain == "landmark":
        name = random.choice([*LANDMARKS, "Park", "Park"])
        return Cell(
            terrain,
            name=name,
            exits=None if name == "Park" else exits,
            value=20,
            dead_end=random.random() < 0.3,
        )
    return Cell(terrain)


def _land(random):
    """The hexes, and four Minors with their homes among them."""
    columns, rows = random.choice([(3, 4), (4, 4), (3, 6), (2, 7), (5, 4)])
    spots = [hex_at(column, 1 + 2 * row + column % 2) for column in range(columns) for row in range(rows)]
    weights = [weight * random.choice([0, 1, 1, 2]) + 20 * (it == "blank") for it, weight in TERRAIN.items()]
    cells = {at: _cell(random, random.choices(list(TERRAIN), weights)[0]) for at in spots}
    homes = dict(zip(random.sample(MINORS, 4), random.sample(spots, 4), strict=True))
    for minor, at in homes.items():
        cells[at] = Cell("city", minor, random.randrange(6) if minor in PRINTED_HOMES else 0)
    return cells, homes


def _with_tile(random, cell):
    colour = (
        "bridge" if cell.terrain == "water" else random.choice(["yellow"] * 5 + ["green", "green", "purple"])
    )
    tiles = list(tiles_for(cell.symbol, colour).values())
    return cell._replace(tile=random.choice(tiles)) if tiles and cell.home != "Bridging" else cell


def _with_supply_spent(random, cells, symbols):
    """Lay most of some kinds of tile far away, on hexes that touch nothing."""
    laid, far = Board(cells).laid, (hex_at(20, 1 + 4 * row) for row in range(200))
    for on in symbols:
        kinds = {
            it.kind: it for colour in ("yellow", "green", "bridge") for it in tiles_for(on, colour).values()
        }
        for kind, tile in kinds.items():
            for _ in range(IN_BOX[kind] - laid[kind] - random.choice([0, 1, 1, 2, 3, 14])):
                cells[next(far)] = Cell(on, tile=tile)
    return Board(dict(sorted(cells.items())))


def before_setup(seed):
    random = Random(f"setup {seed}")
    cells, homes = _land(random)
    board = _with_supply_spent(random, cells, random.choice([[], ["blank", "water"], ["blank", "capital"]]))
    return Position(map=board).with_bot(minors=tuple(homes)[:2], treasury=random.choice([40, 80, 450, 450]))


def before_action(seed, *, president=False):
    random = Random(f"action {seed}")
    cells, homes = _land(random)
    own, yours = list(homes)[:2], list(homes)[2 : random.randint(2 + president, 4)]
    built = random.choice([0.5, 0.8] if president else [0, 0.1, 0.3, 0.6])
    for at, cell in cells.items():
        if cell.home in own or (president and cell.home in yours) or random.random() < built:
            cell = _with_tile(random, cell)
        if cell.home in own + yours:
            cell = cell._replace(hubs=(CONGLOMERATE if cell.home in own else cell.home,))
        if cell.is_city and cell.track and yours and random.random() < 0.3 and not cell.has_hub(yours[0]):
            if len(cell.hubs) + bool(cell.home and not cell.hubs) < cell.slots():
                cell = cell._replace(hubs=(*cell.hubs, yours[0]))
            elif cell.slots(1):
                cell = cell._replace(far_hubs=(yours[0],))
        cells[at] = cell
    position = Position(
        map=_with_supply_spent(
            random, cells, random.sample(["blank", "city", "capital", "water"], random.randint(0, 3))
        ),
        company=tuple(map(Company, yours)),
        settings=Settings(kind_first=random.choice([False, False, True])),
    )
    breaks = [it for it in own if it != "Tunneling"] if president else own
    return position.with_bot(
        minors=tuple(own),
        card=Card(random.choice(breaks), president),
        treasury=random.choice([0, 40, 60, 80, 100, 450]),
        hubs_left=random.choice([(), (60,), (60, 60)]),
    )
