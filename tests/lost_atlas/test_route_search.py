"""The best run is legal, and earns what trying every route gives."""

import os
from random import Random

import pytest

from emptychair.core.formats import parse_toml
from emptychair.games.lost_atlas.box.hexes import OPPOSITE, SIDES, STEP, hex_at, hex_name, parse_hex
from emptychair.games.lost_atlas.box.tiles import COLOURS, tiles_for
from emptychair.games.lost_atlas.document.map_format import HEXES, read_board
from emptychair.games.lost_atlas.search import all_trains, one_train, route_map
from emptychair.games.lost_atlas.search.routes import Route, RunSearch
from emptychair.games.lost_atlas.state.board import Board, Cell
from emptychair.games.lost_atlas.state.position import Position
from tests.lost_atlas.late_boards import YOURS, late_board
from tests.lost_atlas.plain_routes import Problem, Railway, TooManyRoutesError

SCALE = int(os.environ.get("EMPTYCHAIR_BOARDS", "1"))
KINDS = {"blank": 36, "city": 36, "capital": 6, "mine": 5, "port": 5, "destination": 7, "landmark": 5}
HOMES = {"mine": "Eastern Mining", "port": "Northern Port"}


def search_for(problem):
    return RunSearch(*problem[:4], express=problem.express, overnight=problem.overnight)


def solve(problem):
    run = search_for(problem).finish()
    Railway(problem).judge(run)
    return run


def field(columns, rows):
    return [hex_at(column, 1 + 2 * row + column % 2) for column in range(columns) for row in range(rows)]


def random_cell(random, kind, at, cells):
    """Make a hex whose track tends to meet that of the hexes before it."""
    if kind in ("destination", "landmark"):
        exits = tuple(sorted(random.sample(SIDES, random.randint(2, 5))))
        if kind == "landmark":
            return Cell(kind, exits=exits, name="Cave", dead_end=random.random() < 0.3)
        whole = [it for it, cell in cells.items() if cell.terrain == kind and not cell.part_of]
        return Cell(kind, exits=exits, part_of=random.choice([None, *whole[-1:]]))
    near = {side: cells[at + STEP[side]].track for side in SIDES if at + STEP[side] in cells}
    meets = {side: 1 if it and OPPOSITE[side] in it.legs else -1 for side, it in near.items()}
    tiles = [tile for colour in COLOURS for tile in tiles_for(kind, colour).values()]
    tile = max(random.sample(tiles, 6), key=lambda it: sum(meets.get(leg, 0.2) for leg in it.legs))
    if kind == "blank":
        return Cell(tile=tile)
    cell = Cell("capital" if kind == "capital" else "city", HOMES.get(kind, ""))
    cell = cell._replace(tile=random.choice([tile] * 9 + [None]))
    names = random.choice([[], [], [YOURS], [YOURS, "A"], ["A", "B", "C"], ["A", "B", "C", YOURS]])
    near_hubs = random.choice([0, cell.slots()]) if cell.slots(1) else cell.slots()
    return cell._replace(hubs=tuple(names[:near_hubs]), far_hubs=tuple(names[near_hubs:][: cell.slots(1)]))


def small_problem(seed):
    random, cells = Random(f"routes {seed}"), {}
    for at in field(*random.choice([(2, 3), (3, 3), (3, 4), (4, 4), (4, 4), (5, 4)])):
        cells[at] = random_cell(random, random.choices(list(KINDS), list(KINDS.values()))[0], at, cells)
    figures = random.choice([[0, 0, 10, 30], [20, 30, 30, 40, 50, 100], [1, 2, 3, 5]])
    values = {
        (at, stop): random.choice(figures + [None] * 4 * (cell.terrain == "landmark"))
        for at, cell in cells.items()
        for stop in (0, 1)
    }
    trains = random.choices([2, 3, 4, 5, 7, None, None], k=random.choice([1, 1, 2, 2, 2, 3, 4]))
    abilities = random.random() < 0.4, random.random() < 0.4
    return Problem(Board(cells), YOURS, tuple(trains), lambda at, stop: values[at, stop], *abilities)


def late_problem(seed, *, infinite=False):
    late = late_board(seed, infinite=infinite)
    abilities = "Express" in late.minors, "Overnight" in late.minors
    return Problem(late.position.map, YOURS, late.trains, late.earns, *abilities)


def compare(problems):
    compared = 0
    for index, problem in enumerate(problems):
        try:
            expected = Railway(problem).best_revenue()
        except TooManyRoutesError:
            continue
        assert solve(problem).revenue == expected, index
        compared += 1
    return compared


def test_small_boards_earn_what_trying_everything_gives():
    assert compare(map(small_problem, range(400 * SCALE))) > 360 * SCALE


def test_late_boards_earn_what_trying_everything_gives():
    assert compare(late_problem(seed, infinite=seed % 3 == 0) for seed in range(6 * SCALE)) > 3 * SCALE


def test_the_answer_is_the_same_with_forks_as_nodes_and_almost_no_memory(monkeypatch):
    monkeypatch.setattr(route_map, "_MOST_LINKS", 0)
    monkeypatch.setattr(all_trains, "_BATCH_SIZE", 12)
    monkeypatch.setattr(one_train, "_MEMORY", 1000)
    assert compare(map(small_problem, range(-120 * SCALE, 0))) > 100 * SCALE


@pytest.mark.parametrize("seed", range(6))
def test_slices_give_legal_runs_that_never_get_worse_and_the_same_end(seed):
    problem = late_problem(seed, infinite=seed < 2)
    search, runs = search_for(problem), []
    while not search.run.proved:
        runs.append(search.advance(1))
    for run in dict.fromkeys(runs):
        Railway(problem).judge(run)
    assert [run.revenue for run in runs] == sorted(run.revenue for run in runs)
    assert runs[-1] == search.advance(1) == search_for(problem).finish()
    assert search_for(problem).advance(10_000).revenue >= 0.7 * runs[-1].revenue


def huge_problem(cities, trains):
    """Make 1,000 hexes of purple track, with this share of cities."""
    random, cells = Random(cities), {}
    for at in field(40, 25):
        on = "city" if random.random() < cities or len(cells) % 200 == 112 else "blank"
        tile = random.choice(list(tiles_for(on, "purple").values()))
        cells[at] = Cell(on, tile=tile, hubs=(YOURS,) * (len(cells) % 200 == 112))
    return Problem(Board(cells), YOURS, trains, lambda at, _: 10 + at % 7 * 10)


@pytest.mark.parametrize(("cities", "trains"), [(1, (None, None)), (0.5, (7,) * 6), (0.05, (None, 5))])
def test_a_huge_board_is_searched_in_short_slices(cities, trains):
    problem = huge_problem(cities, trains)
    search = search_for(problem)
    while search.steps < 200_000 and not search.run.proved:
        before = search.steps
        search.advance(10_000)
        assert search.steps - before < 30_000
    Railway(problem).judge(search.run)
    assert search.run.revenue


def by_hand(hexes, trains, values=None, **abilities):
    """Solve a drawn map. Cities are 20 in yellow and 30 in green, and a Destination is 100."""
    board = read_board((), HEXES.read(parse_toml(hexes.replace("US", f'["{YOURS}"]')), ()))

    def earns(at, stop):
        return (values or {}).get(hex_name(at), Position(named_phase="grey").revenue(board[at], stop))

    return solve(Problem(board, YOURS, trains, earns, **abilities))


def column(*fields):
    return "\n".join(f"A{1 + 2 * row} = {{ {it} }}" for row, it in enumerate(fields))


CITY, HUB = 'tile = "yellow N S"', 'tile = "yellow N S", hubs = US'
FULL, END = 'tile = "yellow N S", hubs = ["A"]', 'exits = "N S"'
MINE, PORT = (
    'home = "Eastern Mining", tile = "green S SW"',
    'home = "Northern Port", tile = "green N NE SE NW"',
)
FORK = column(CITY, 'tile = "green N-S NE-S"', CITY) + '\nB2 = { tile = "yellow N SW", hubs = US }'
RING = """
A1 = { tile = "yellow SE S", hubs = US }
A3 = { %s }
B2 = { %s }
"""
PORT_RING = RING % ('home = "Northern Port", tile = "green N NE SE NW"', 'tile = "yellow SW NW"')
BY_HAND = {
    "a train counts no more stops than its number": (column(HUB, CITY, CITY, CITY), (3,), {}, 60),
    "an infinite train has no limit": (column(HUB, *[CITY] * 11), (None,), {}, 240),
    "no stop is left out": (column(HUB, CITY, END), (2,), {}, 40),
    "a route needs a hub": (column(HUB, CITY, CITY, END), (3,), {}, 60),
    "the hub may be in the middle": (column(END, HUB, END), (3,), {}, 220),
    "two trains meet in a city": (column(END, HUB, END), (2, 2), {}, 240),
    "trains without track run locally": (column(HUB, CITY), (2, 2, 2), {}, 80),
    "Express adds a stop to one train": (column(HUB, CITY, CITY, CITY), (2,), {"express": True}, 60),
    "Express adds none to two": (column(HUB, CITY, CITY, CITY), (2, 2), {"express": True}, 60),
    "a full city ends a route": (column(HUB, FULL, END), (5,), {}, 40),
    "Overnight passes it, using no stop": (column(HUB, FULL, END), (2,), {"overnight": True}, 120),
    "Overnight earns nothing there": (column(HUB, FULL, END), (5,), {"overnight": True}, 120),
    "Overnight may still end there": (column(HUB, FULL), (5,), {"overnight": True}, 40),
    "Overnight may not skip an open city": (column(HUB, CITY, END), (2,), {"overnight": True}, 40),
    "a Destination ends a route": (column(HUB, END, CITY), (5,), {}, 120),
    "a route never turns back at a fork": (FORK, (5,), {"values": {"A1": 90}}, 40),
    "trains do not share a fork's stem": (FORK.replace(CITY, HUB, 1), (2, 2), {}, 60),
    "a ring counts no city twice": (
        RING % ('tile = "yellow N NE"', 'tile = "yellow SW NW"'),
        (None,),
        {},
        60,
    ),
    "one train counts a two-hex Destination once": (
        RING % ('exits = "N"', 'exits = "NW", part_of = "A3"'),
        (5,),
        {},
        120,
    ),
    "two trains may both count it": (RING % ('exits = "N"', 'exits = "NW", part_of = "A3"'), (2, 2), {}, 240),
    "the mine is two stops": (column(MINE, HUB), (3,), {}, 100),
    "its far stop lies behind the near one": (column(MINE, HUB), (2,), {}, 50),
    "its own track takes one train": (column(f"{MINE}, far_hubs = US", CITY), (3, 3), {}, 150),
    "its near stop can block": (column(f'{MINE}, far_hubs = US, hubs = ["A"]', CITY), (3,), {}, 80),
    "one train visits one half of the port": (PORT_RING, (5,), {}, 100),
    "two trains may take a half each": (PORT_RING, (3, 3), {}, 180),
    "the port's halves are not joined": (
        column(HUB, PORT.replace("N NE SE NW", "N NE SE S"), END),
        (5,),
        {},
        80,
    ),
    "a Landmark is a stop": (column(HUB, f'name = "Cave", {END}', END), (3,), {"values": {"A3": 10}}, 130),
    "unless it is none": (column(HUB, f'name = "Cave", {END}', END), (2,), {"values": {"A3": None}}, 120),
    "a dead end is not passed": (
        column(HUB, f'name = "Cave", dead_end = true, {END}', END),
        (3,),
        {"values": {"A3": 10}},
        30,
    ),
    "a home with no tile earns nothing": (column('home = "Express", hubs = US', CITY), (2,), {}, 0),
    "no hub, no run": (column(CITY, CITY), (2,), {}, 0),
    "no train, no run": (column(HUB, CITY), (), {}, 0),
}


@pytest.mark.parametrize("rule", BY_HAND)
def test_a_run_worked_by_hand(rule):
    hexes, trains, options, revenue = BY_HAND[rule]
    assert by_hand(hexes, trains, **options).revenue == revenue


def test_a_route_says_how_to_draw_it():
    (route,) = by_hand(column(HUB, 'tile = "yellow N-S"', FULL, END), (2,), overnight=True).routes
    a1, a3, a5, a7 = map(parse_hex, ["A1", "A3", "A5", "A7"])
    south = ((a1, 0, 20), (a7, 0, 100)), ((a1, None, 3), (a3, 0, 3), (a5, 0, 3), (a7, 0, None))
    north = ((a7, 0, 100), (a1, 0, 20)), ((a7, None, 0), (a5, 3, 0), (a3, 3, 0), (a1, 3, None))
    assert (route.calls, route.crossings) in (south, north)
    assert route.skipped == ((a5, 0),)


@pytest.mark.parametrize("train", [7, None])
def test_no_stop_worth_nothing_is_counted_without_need(train):
    (route,) = by_hand(column(CITY, HUB, CITY, CITY, CITY), (train,), {"A1": 0, "A5": 0, "A9": 0}).routes
    assert sorted(hex_name(call.at) for call in route.calls) == ["A3", "A5", "A7"]
    assert by_hand(column(HUB, CITY), (train,), {"A1": 0, "A3": 0}).routes == (Route(),)


def test_a_search_that_an_error_ended_is_never_proved():
    search = search_for(late_problem(0)._replace(earns=lambda at, stop: 1 // 0))
    with pytest.raises(ZeroDivisionError):
        search.advance(1000)
    with pytest.raises(StopIteration):
        search.advance(1000)
    assert not search.run.proved
