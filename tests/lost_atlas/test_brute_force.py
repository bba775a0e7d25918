"""The engine's sets of outcomes are those that trying everything gives."""

import os
from collections import Counter

import pytest

from emptychair.core.errors import IllegalError
from emptychair.core.example import Case
from emptychair.core.formats import write_toml
from emptychair.core.turn import every_result
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.hexes import column_and_row
from emptychair.games.lost_atlas.state.charters import Card
from emptychair.games.lost_atlas.state.network import network_of
from tests.lost_atlas import brute_force
from tests.lost_atlas.plain_table import Table
from tests.lost_atlas.small_boards import before_action, before_setup
from tests.lost_atlas.whole_games import numbered_game

SCALE = int(os.environ.get("EMPTYCHAIR_BOARDS", "1"))


def effect(before, after):
    changed = [(at, it) for at, it in after.spaces.items() if it != before.spaces[at]]
    return (after.treasury, *sorted((at, str(it.track), it.hubs) for at, it in changed))


def compare(resolve, position, search):
    """The tables that the turn can end in, or None if there are too many paths to try."""
    table = Table.of(position)
    try:
        ends = search(table)
    except brute_force.TooManyPathsError:
        return None
    try:
        results = every_result(GAME.resolvers[resolve].procedure, position, {})
    except IllegalError:
        results = []
    found, expected = (
        {effect(table, Table.of(it.position)) for it in results},
        {effect(table, it) for it in ends},
    )
    assert found == expected, write_toml(Case(GAME, resolve, position).document())
    return brute_force.distinct(ends)


def compare_action(position):
    return compare(
        "action", position, lambda it: brute_force.action(it, position.conglomerate.card.president)
    )


def kinds_of(position, ends):
    """What happened, so that a test can show that it met every case."""
    if not ends:
        return ["too many paths" if ends is None else "refused"]
    before, after = Table.of(position), ends[0]
    laid = [it for at, it in after.spaces.items() if it.track != before.spaces[at].track]
    return [
        f"{len(laid) - after.upgrades} laid, {after.upgrades} upgraded",
        *["tie"] * (len(ends) > 1),
        *["hub"] * (after.hubs_left != before.hubs_left),
        *{it.terrain for it in laid},
    ]


def compare_traces(position):
    table = Table.of(position)
    for company in table.companies:
        network, plain = network_of(position, company), table.trace(table.hubs(company), company)
        assert {
            (column_and_row(at), stop): walked for (at, stop), walked in network.stops.items()
        } == plain.stops
        entries = {
            entry: walked for entry, walked in network.approaches.items() if entry >> 3 in position.map.cells
        }
        assert {
            (column_and_row(entry >> 3), entry & 7): walked for entry, walked in entries.items()
        } == plain.sides


def test_tracing():
    for seed in range(400 * SCALE):
        compare_traces(before_action(seed, president=True))


def test_the_basic_action_and_its_upgrades():
    seen = Counter()
    for seed in range(700 * SCALE):
        position = before_action(seed)
        seen.update(kinds_of(position, compare_action(position)))
    wanted = ["2 laid, 0 upgraded", "1 laid, 0 upgraded", "0 laid, 1 upgraded", "1 laid, 1 upgraded"]
    assert min(seen[it] for it in [*wanted, "tie", "hub", "mountain", "water", "capital"]) >= 3, seen
    assert seen["too many paths"] < 35 * SCALE


def test_breakthrough():
    seen = Counter()
    for seed in range(300 * SCALE):
        position = before_action(seed, president=True)
        seen.update(kinds_of(position, compare_action(position)))
    assert min(seen[it] for it in ["0 laid, 1 upgraded", "0 laid, 2 upgraded", "tie", "hub"]) >= 3, seen
    assert seen["too many paths"] < 15 * SCALE


def test_a_pair_in_which_one_upgrade_only_frees_a_tile_for_the_other():
    assert compare_action(before_action(919, president=True))


def test_rural_expansion_when_money_is_short():
    def search(table):
        acted = brute_force.distinct(brute_force.action(table, president=False))
        return [end for it in acted for end in brute_force.rural_expansion(it)]

    seen = Counter()
    for seed in range(300 * SCALE):
        position = before_action(seed)._replace(event="Rural Expansion").with_bot(treasury=seed % 16 * 10)
        seen.update(kinds_of(position, compare("action", position, search)))
    assert min(seen[it] for it in ["3 laid, 0 upgraded", "4 laid, 0 upgraded", "mountain"]) >= 3, seen
    assert seen["too many paths"] < 30 * SCALE


def test_setup():
    seen = Counter()
    for seed in range(400 * SCALE):
        position = before_setup(seed)
        seen.update(kinds_of(position, compare("setup", position, brute_force.set_up)))
    assert min(seen[it] for it in ["refused", "tie", "mountain", "water", "capital"]) >= 3, seen
    assert seen["too many paths"] < 50 * SCALE


@pytest.mark.parametrize("number", range(10 * SCALE))
def test_positions_from_whole_games(number):
    compared = 0
    for turn in numbered_game(number):
        position = turn.case.position._replace(event="").with_settings(choose_for_me=False)
        minors = position.conglomerate.minors
        if turn.case.resolve == "setup" and not {"Adaptive", "Twin Cities"} & {*minors}:
            compare("setup", position, brute_force.set_up)
        if turn.case.resolve == "operating-round":
            compare_traces(position)
            special = [
                it for it in minors if it in (*brute_force.BREAKS_THROUGH, "Northern Port", "Twin Cities")
            ]
            for card in [Card(minors[position.cycle % 2]), *(Card(it, president=True) for it in special[:1])]:
                compared += compare_action(position.with_bot(card=card)) is not None
    assert compared >= 4
