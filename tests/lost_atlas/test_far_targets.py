"""Paths so long that the supply decides them, against a search that carries the whole supply along."""

from random import Random

import pytest

import emptychair
from emptychair.core.formats import write_toml
from emptychair.games.lost_atlas.box.hexes import hex_at, hex_name
from emptychair.games.lost_atlas.search import path_bounds
from tests.lost_atlas.plain_table import COMPASS, back, beside
from tests.lost_atlas.positions import field, operating_round

SUPPLY = {1: 6, 2: 14, 3: 13}
"""Sharp curves, gentle curves and straights, by how many sides apart their ends are."""


def name(at):
    return hex_name(hex_at(*at))


def openings(land, goal, exit_side, mountains):
    """The first two tiles of each best path from C7. So near the shortest, no path uses a hex twice."""
    front = {((2, 7), 0, (0, 0, 0), 0): {()}}
    while front:
        if ends := {state: found for state, found in front.items() if state[:2] == (goal, exit_side)}:
            fewest = min(state[3] for state in ends)
            return {opening for state, found in ends.items() if state[3] == fewest for opening in found}
        onward = {}
        for (at, side, used, paid), found in front.items():
            for out in set(range(6)) - {side} if at in land else ():
                shape = min((out - side) % 6, (side - out) % 6)
                after = tuple(count + (it == shape) for it, count in enumerate(used, 1))
                cost = paid + (land[at] == "mountain")
                if after[shape - 1] <= SUPPLY[shape] and cost <= mountains:
                    tile = name(at), f"yellow {COMPASS[min(side, out)]}-{COMPASS[max(side, out)]}"
                    state = beside(at, out), back(out), after, cost
                    onward.setdefault(state, set()).update((*it, tile)[:2] for it in found)
        front = onward
    return set()


@pytest.mark.parametrize(
    ("length", "mountains", "reached"),
    [
        (13, 0, True),
        (14, 0, True),
        (20, 0, True),
        (26, 0, True),
        (27, 0, False),
        (17, 1, True),
    ],
)
def test_a_destination_down_a_long_valley(length, mountains, reached):
    random, goal = Random(length), (2, 7 + 2 * length)
    spots = [(column, row) for column in (1, 2, 3) for row in range(7, goal[1]) if (column + row) % 2]
    land = {at: "mountain" if mountains and random.random() < 0.2 else "blank" for at in spots}
    hexes = {name(at): terrain for at, terrain in land.items()} | {
        name(goal): {"is": "destination", "exits": "N"}
    }
    outcomes = emptychair.read(operating_round(hexes, treasury=40 * mountains)).outcomes()
    expected = openings(land, goal, 0, mountains)
    assert bool(expected) == reached
    laid = [it["tiles"] for it in outcomes if "C7" in it["tiles"]]
    assert {frozenset(it.items()) for it in laid} == set(map(frozenset, expected))


def test_the_answer_is_the_same_when_the_bound_has_no_room_for_the_supply(monkeypatch):
    monkeypatch.setattr(path_bounds, "_MOST_BITS", 0)
    test_a_destination_down_a_long_valley(15, 0, True)


def setup_in_a_field(first, second):
    homes = {first: {"home": "Express"}, second: {"home": "Resourceful"}}
    document = {
        "game": "lost-atlas",
        "resolve": "setup",
        "conglomerate": {"minors": ["Express", "Resourceful"]},
    }
    return emptychair.read(write_toml(document | {"map": field(1000) | homes})).outcomes()


def test_homes_farther_apart_than_the_box_has_tiles_cannot_be_joined():
    with pytest.raises(emptychair.InputError, match=r"\(A1\) cannot be joined to .*\(AE61\)"):
        setup_in_a_field("A1", "AE61")


def test_too_many_equal_ways_of_joining_the_homes_are_refused():
    with pytest.raises(emptychair.InputError, match=r"S21: more than 2000 paths"):
        setup_in_a_field("C21", "S21")
