"""Dealt maps obey the rules for building one, and any two of their Minors can start a game."""

import os
from collections import Counter
from itertools import combinations

import pytest

from emptychair.core.example import Case
from emptychair.core.turn import every_result
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.hexes import column_and_row
from emptychair.games.lost_atlas.state.dealing import deal
from emptychair.games.lost_atlas.state.position import Position
from tests.lost_atlas.plain_table import Table, beside
from tests.lost_atlas.positions import long_table

SCALE = int(os.environ.get("EMPTYCHAIR_BOARDS", "1"))
HOME_PIECES = {*range(1, 12), 21}
OTHER_PIECES = [12, 13, 14, 15, 15, 16, 16, 17, 18, 19, 20, 22, 23, 24, 25, 27, 28]


def dealt(seed):
    pieces, board = deal(seed, randomized=bool(seed % 2))
    return Position(pieces=pieces, map=board)


def test_a_map_has_the_short_games_pieces():
    drawn = Counter()
    for seed in range(60 * SCALE):
        numbers = sorted(piece.number for piece in dealt(seed).pieces)
        homes = [it for it in numbers if it in HOME_PIECES]
        assert [it for it in numbers if it not in HOME_PIECES] == OTHER_PIECES
        assert len(set(homes)) == len(homes) == 8
        assert seed % 2 or homes == list(range(1, 9))
        drawn.update(homes * (seed % 2))
    assert drawn.keys() == HOME_PIECES


def test_each_piece_shares_three_edges_and_nothing_touches_a_border_hex():
    for seed in range(60 * SCALE):
        position, laid = dealt(seed), set()
        spaces = Table.of(position).spaces
        for piece in position.pieces:
            own = set(map(column_and_row, piece.hexes))
            edges = [(at, beside(at, side)) for at in own for side in range(6) if beside(at, side) in laid]
            assert not own & laid
            assert not laid or len(edges) >= 3, seed
            assert all(spaces[at].terrain != "border" for edge in edges for at in edge), seed
            laid |= own
        assert laid == spaces.keys()
        faces = {at: cell for piece in position.pieces for at, cell in piece.cells().items()}
        changed = [
            (faces[at].terrain, cell.terrain, cell.home) for at, cell in position.map if cell != faces[at]
        ]
        assert changed == [("city", "capital", "")] * 2


def test_a_seed_always_deals_the_same_map_and_another_seed_another():
    assert dealt(1) == dealt(1)
    assert len({dealt(seed).pieces for seed in range(10)}) == 10


def check_every_pair(position):
    for minors in combinations(position.minors_in_game, 2):
        for result in every_result(GAME.resolvers["setup"].procedure, position.with_bot(minors=minors), {}):
            table = Table.of(result.position)
            homes = [at for at, space in table.spaces.items() if space.home in minors]
            assert len(homes) == 2
            assert table.hubs() == homes
            assert (homes[1], 0) in table.trace(homes[:1]).stops
            laid = [it for it in table.spaces.values() if it.track and it.track.kind is not None]
            assert "Bridging" in minors or all(it.terrain != "water" for it in laid)
            assert "Adaptive" not in minors or any(it.terrain == "capital" for it in laid)


@pytest.mark.parametrize("seed", range(12 * SCALE))
def test_every_pair_of_minors_can_be_joined(seed):
    check_every_pair(dealt(seed))


def test_the_partner_picker_offers_every_other_minor_at_a_price_that_setup_can_give():
    for position in (dealt(0), dealt(1), dealt(3), long_table()):
        first, *others = position.minors_in_game
        options = Case(GAME, "setup", position.with_bot(minors=(first,))).run().question.options
        assert [option.id for option in options] == others
        for option in options:
            outcomes = Case(GAME, "setup", position.with_bot(minors=(first, option.id))).solve()["outcomes"]
            assert option.label in {
                f"{option.id}: price {it['price']}, {it['difficulty']}" for it in outcomes
            }
