"""Maps as people write them: good ones survive writing and reading, and bad ones name the hex."""

from random import Random

import pytest

import emptychair
from emptychair.core.formats import parse_toml, write_toml
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.hexes import STEP
from emptychair.games.lost_atlas.state.board import Board, Cell
from tests.lost_atlas import audit
from tests.lost_atlas.positions import field, huge_map, late_game, long_map, long_table
from tests.lost_atlas.small_boards import before_action

SETUP = 'game = "lost-atlas"\nresolve = "setup"\n'
PAIR = '[conglomerate]\nminors = ["Express", "Resourceful"]\n[map]\n'
HOMES = 'C3 = { home = "Express" }\nC7 = { home = "Resourceful" }\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('pieces = [{ number = 1, at = "C5" }, { number = 12, at = "C3" }]', ["overlaps", "on C5"]),
        ('pieces = [{ number = 1, at = "A1", turns = 3 }]', ["A1", "Shift the map"]),
        ('[map]\nC5 = { is = "city", tile = "yellow N NE S" }', ["C5", "no tile"]),
        ('[map]\nC5 = { is = "blank", tile = "grey N-S" }', ["C5", "no tile"]),
        ('[map]\nC5 = { is = "blank", tile = "yellow N S" }', ["C5", "Plain track has paths"]),
        ('[map]\nC5 = { is = "water", tile = "yellow N-S" }', ["C5", "only a bridge"]),
        ('[map]\nC5 = { tile = "yellow N-N" }', ["C5", "no tile"]),
        ('[map]\nC5 = { tile = "yellow N-E" }', ["C5", "not a side"]),
        ('[map]\nC5 = { is = "border", tile = "yellow N-S" }', ["C5", "no tile can be laid"]),
        ('[map]\nC5 = { home = "Spacious", tile = "green N NE S SW" }', ["C5", "no tile can be laid"]),
        ('[map]\nC5 = { tile = "yellow N S", hubs = ["Express", "Suburban"] }', ["C5", "room for 1"]),
        ('[map]\nC3 = "blank"\nC5 = "blank"\nC6 = "blank"', ["C6", "same grid"]),
        ('[map]\nC3 = { home = "Express" }\nC5 = { home = "Express" }', ["C5", "C3"]),
        (
            PAIR + HOMES + 'C1 = "blank"\nB2 = "blank"\nC9 = "blank"\nB8 = "blank"',
            ["C3", "C7", "cannot be joined"],
        ),
        (PAIR + HOMES + 'C1 = "blank"\nC5 = "blank"', ["C7", "Add a blank hex"]),
    ],
)
def test_a_bad_map_names_the_hex(text, words):
    with pytest.raises(emptychair.InputError) as refusal:
        emptychair.read(SETUP + text).outcomes()
    assert all(word in str(refusal.value) for word in words), refusal.value
    assert refusal.value.line >= 3


def test_1000_hexes_are_the_limit():
    assert emptychair.read(huge_map(1000)).outcomes()
    with pytest.raises(emptychair.InputError, match=r"1001 .*limit is 1000"):
        emptychair.read(huge_map(1001))


def test_pieces_count_toward_the_limit():
    pieces = [{"number": 12, "at": f"C{101 + 4 * index}"} for index in range(2)]
    with pytest.raises(emptychair.InputError, match=r"1001 hexes.*limit is 1000"):
        emptychair.read(SETUP + write_toml({"pieces": pieces, "map": field(995)}))


@pytest.mark.parametrize("make", [late_game, long_map])
def test_a_turn_is_the_same_from_pieces_from_bare_hexes_and_in_other_letter_case(make):
    for seed in range(4):
        example = emptychair.read(text := make(seed))
        bare = example.case._replace(position=example.case.position._replace(pieces=()))
        assert example.toml() == text
        assert emptychair.read(write_toml(bare.document())).case.position == bare.position
        assert emptychair.read(write_toml(bare.document())).outcomes() == example.outcomes()
        assert emptychair.read(text.lower()).outcomes() == example.outcomes()


def test_small_random_boards_survive_writing():
    for seed in range(100):
        audit.survives_writing(before_action(seed, president=bool(seed % 2)))


def test_any_hex_can_be_written_over_any_hex_of_a_piece():
    table = long_table()
    faces = [
        cell for seed in range(12) for _, cell in before_action(seed).map if not cell.hubs + cell.far_hubs
    ]
    faces = [
        *{
            *faces,
            *(cell._replace(part_of=None) for _, cell in table.map),
            Cell(overlay=True),
        }
    ]
    kinds = {}
    for face in sorted(faces, key=str):
        kinds.setdefault((face.terrain, face.home, bool(face.tile), face.exits is None), []).append(face)
    random = Random(0)
    for at, cell in table.map:
        for faces in random.sample(list(kinds.values()), len(kinds) if cell.track else 3):
            face = random.choice(faces)
            # Over a piece's Destination, a Destination is the same stop with other exits.
            face = face._replace(part_of=cell.part_of) if face.terrain == "destination" else face
            cells = {it: was for it, was in table.map if not face.home or was.home != face.home} | {at: face}
            cells |= {
                it: was._replace(part_of=None)
                for it, was in cells.items()
                if was.part_of == at and face.terrain != "destination"
            }
            position = table._replace(map=Board(cells))
            assert GAME.position.read(GAME.position.write(position), ()) == position, (cell, face)


def test_a_piece_can_have_its_printed_track_turned_back_or_its_exits_closed():
    position = long_table()
    for at, cell in long_table().map:
        if cell.track:
            position = position.with_hex(at, turns=0, exits=cell.exits and ())
    assert position != long_table()
    audit.survives_writing(position)


def test_hexes_can_be_added_beside_pieces_and_taken_off_them():
    table = long_table()
    last = max(table.map.cells)
    cells = {at: cell for at, cell in table.map if cell.terrain != "water"} | {last + STEP[2]: Cell()}
    document = GAME.position.write(position := table._replace(map=Board(cells)))
    assert {"off", "blank"} <= {*document["map"].values()}
    assert GAME.position.read(parse_toml(write_toml(document)), ()) == position


@pytest.mark.parametrize("given", [{}, {"phase": "yellow"}, {"phase": "purple"}])
def test_a_phase_is_written_only_if_it_was_given(given):
    document = {**given, "conglomerate": {"train": 5}}
    position = GAME.position.read(document, ())
    assert position.phase == given.get("phase", "purple")
    assert GAME.position.write(position) == document
