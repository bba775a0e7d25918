"""The box, against the figures in its inventory."""

from collections import Counter

import pytest

from emptychair.games.lost_atlas.box.components import PIECES, TRACK
from emptychair.games.lost_atlas.box.modifiers import BASE_MINORS
from emptychair.games.lost_atlas.box.tiles import find_tile, printed_home, tiles_for, upgrades_of
from tests.lost_atlas.plain_table import BOX, NEXT_COLOUR


def test_the_box_has_135_tiles():
    counts = Counter()
    for colour, on, copies, _ in TRACK:
        counts[on, colour] += copies
    by_colour = {
        on: [counts[on, it] for it in ("yellow", "green", "purple", "grey", "bridge")] for on, _ in counts
    }
    assert by_colour == {
        "blank": [33, 23, 17, 0, 0],
        "city": [19, 13, 6, 3, 0],
        "capital": [3, 5, 2, 1, 0],
        "mine": [0, 1, 1, 1, 0],
        "port": [0, 1, 1, 0, 0],
        "water": [0, 0, 0, 0, 5],
    }
    assert counts.total() == 135


def test_no_two_kinds_of_tile_look_the_same():
    assert {track.kind for track in BOX.values()} == set(range(len(TRACK)))


def test_the_box_has_33_map_pieces_with_one_home_for_each_minor_but_adaptive():
    assert sum(copies for copies, _, _ in PIECES.values()) == 33
    assert sum(short for _, short, _ in PIECES.values()) == 25
    homes = [face for _, _, faces in PIECES.values() for face in faces if face in BASE_MINORS]
    assert sorted(homes) == sorted(BASE_MINORS.keys() - {"Adaptive"})


def test_an_upgrade_is_any_tile_of_the_next_colour_that_keeps_the_track():
    for (on, text), old in BOX.items():
        later = [it for it in BOX.values() if (it.on, it.colour) == (on, NEXT_COLOUR.get(old.colour))]
        assert {*map(str, upgrades_of(find_tile(text, on)))} == {str(it) for it in later if it.keeps(old)}


def test_every_tile_can_be_reached_by_upgrading():
    tiles = [it for on in ("blank", "city", "capital") for it in tiles_for(on, "yellow").values()]
    tiles += [
        printed_home("Eastern Mining", 0),
        printed_home("Northern Port", 0),
        *tiles_for("water", "bridge").values(),
    ]
    for tile in tiles:
        tiles += [it for it in upgrades_of(tile) if it not in tiles]
    assert {tile.kind for tile in tiles} >= set(range(len(TRACK)))


@pytest.mark.parametrize(
    ("tile", "upgrades"),
    [
        (
            find_tile("yellow N S", "city"),
            {"N NE S SW", "N SE S NW", "N S SW NW", "N NE SE S", "N NE S NW", "N SE S SW"},
        ),
        (printed_home("Eastern Mining", 0), {"NE SE", "SE S"}),
        (printed_home("Northern Port", 0), {"NE SE S SW"}),
        (printed_home("Bridging", 0), set()),
        (printed_home("Spacious", 0), set()),
        (find_tile("bridge N-S", "water"), set()),
    ],
)
def test_some_upgrades_in_full(tile, upgrades):
    assert {str(it).removeprefix("green ") for it in upgrades_of(tile)} == upgrades
