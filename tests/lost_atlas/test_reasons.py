"""Every answer to "why not?" is true, by trying every path."""

import re
from collections import Counter
from dataclasses import replace

import pytest

import emptychair
from emptychair.core.example import Case
from emptychair.core.formats import write_toml
from emptychair.core.markup import tag
from emptychair.core.turn import every_result
from emptychair.core.wording import in_words
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.hexes import column_and_row, parse_hex
from emptychair.games.lost_atlas.views.why_not import reason
from tests.lost_atlas import brute_force
from tests.lost_atlas.plain_table import Table
from tests.lost_atlas.positions import operating_round
from tests.lost_atlas.small_boards import before_action
from tests.lost_atlas.test_brute_force import SCALE


def with_plenty(table, *, money=True, tiles=True):
    table = replace(table, treasury=10_000 if money else table.treasury)
    if tiles:
        vars(table)["supply"] = dict.fromkeys(table.supply, 99)
    return table


def best_way(table, at, **terms):
    """The distance of the best path to a place, and what it crosses. None if it has no path."""
    hexes = {it for it, space in table.spaces.items() if space.place == table.spaces[at].place}
    for cut_off, part in enumerate(brute_force.from_home(table)):
        starts = [(*leg, walked, ()) for leg, walked in part.sides.items() if not table.spaces[leg[0]].track]
        if paths := brute_force.shortest_paths(table, starts, hexes, traced=table.network.sides, **terms):
            return (cut_off, paths[0].distance), min(brute_force.crossing(table, it) for it in paths)
    return None


def stated_distance(why):
    walked, rest = re.search(r"farther: (?:at least )?(\d+) (.*)", why).groups()
    return int("cut off" in rest), int(walked)


def check_closed_way(table, at, why):
    """That it is as long as stated, and that what is named is really short."""
    assert best_way(with_plenty(table), at)[0][1] == int(re.search(r"a way of (\d+)", why)[1])
    assert best_way(table, at) != best_way(with_plenty(table), at)
    if money := re.search(r"(\d+) for \d+ mountains? when it has (\d+)", why):
        assert int(money[1]) > int(money[2]) == table.treasury
    else:
        assert "the supply has" in why
    if "the supply has" not in why:
        assert best_way(with_plenty(table, tiles=False), at) == best_way(with_plenty(table), at)
    if not money:
        assert best_way(with_plenty(table, money=False), at) == best_way(with_plenty(table), at)
    return ["money"] * bool(money) + ["tiles"] * ("the supply has" in why)


def check(table, at, why, winner):
    """Gives the kinds of reason that it met."""
    ranks = brute_force.targets(table)
    if why.startswith("it leads to"):
        goal = column_and_row(parse_hex(re.search(r"[A-Z]+\d+", why)[0]))
        return ["on a closed way", *check_closed_way(table, goal, why)]
    real, won = best_way(table, at), winner and best_way(table, winner)
    kinds = check_closed_way(table, at, why) if why.startswith("a way of") else []
    if "is blocked" in why or "empty side" in why:
        assert not best_way(with_plenty(table), at)
        assert "is blocked" in why or best_way(with_plenty(table), at, setup=True)
        return ["blocked" if "is blocked" in why else "empty side"]
    if "No other way" in why:
        assert not real
        return [*kinds, "no other way"]
    assert real or not kinds
    if "just as good" in why:
        assert (real, ranks[at]) == (won, ranks[winner])
        return ["tie"]
    if "farther" in why:
        assert won[0] < stated_distance(why) <= (real[0] if real else (2, 0))
        assert "at least" in why or stated_distance(why) == real[0]
        return [*kinds, "farther"]
    assert "no nearer" not in why or not real or real[0] >= won[0]
    if "comes before" in why:
        assert ranks[at] > ranks[winner]
        return [*kinds, "lower kind"]
    if "worse hexes" in why:
        assert not real or real > won
        return [*kinds, "worse hexes"]
    assert why.startswith("it has no open path")
    assert not real or (real, ranks[at]) > (won, ranks[winner]) or ranks[at] > ranks[winner]
    return []


def test_the_reasons_for_passing_over_a_target():
    seen = Counter()
    for seed in range(250 * SCALE):
        position = before_action(seed).with_bot(hubs_left=())
        result = every_result(GAME.resolvers["action"].procedure, position, {})[0]
        result = in_words(GAME.wording, position, result)
        step = next(it for it in result.steps if it.kind in ("builds_toward", "no_target"))
        assert not any("needs ." in passed.why for it in result.steps for passed in it.passed)
        table, winner = Table.of(position), re.search(r"[A-Z]+\d+", step.text)
        winner = winner and column_and_row(parse_hex(winner[0]))
        try:
            for passed in step.passed:
                at = column_and_row(parse_hex(passed.spot))
                if at[0] < 20:
                    seen.update(check(table, at, passed.why, winner))
        except brute_force.TooManyPathsError:
            seen["too many paths"] += 1
        except AssertionError as error:
            error.add_note(f"{passed}\n{write_toml(Case(GAME, 'action', position).document())}")
            raise
    wanted = ["money", "tiles", "blocked", "empty side", "no other way", "farther", "lower kind", "tie"]
    assert min(seen[it] for it in [*wanted, "on a closed way"]) >= 2, seen
    assert seen["too many paths"] < 60 * SCALE, seen


MOUNTAIN_IN_THE_WAY = """
game = "lost-atlas"
resolve = "action"
choose_for_me = true
conglomerate = { minors = ["Express", "Resourceful"], card = "Express single", treasury = 30 }

[map]
A3 = "blank"
A5 = "blank"
B2 = { home = "Resourceful", tile = "yellow S SW", hubs = ["Conglomerate"] }
B4 = { home = "Express", tile = "yellow N SE", hubs = ["Conglomerate"] }
B6 = "blank"
C1 = "mountain"
C3 = "blank"
C5 = "mountain"
C7 = "blank"
D2 = "water"
D4 = "blank"
D6 = "city"
E3 = "blank"
E5 = "city"
"""


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("C5", "a way of 2 hexes needs 40 for 1 mountain when it has 30"),
        ("C1", "It cannot pay 40 for the mountain"),
        ("E5", "A way of 3 hexes needs 40 for 1 mountain when it has 30"),
        # Round by B2, A3, A5, B6, C7 and D6.
        ("E5", "it is farther: 7 hexes away"),
        ("D2", "It cannot bridge water"),
        ("E3", "No open path over this hex beats"),
    ],
)
def test_a_tapped_hex_names_the_money_that_is_short(name, words):
    case = emptychair.read(MOUNTAIN_IN_THE_WAY).case
    assert words in str(tag("div", reason(case.position, parse_hex(name), case.run())))


def test_a_spare_leg_names_the_money_that_turned_it_away():
    hexes = {"C7": "city", "C9": "mountain", "C11": "capital", "C13": "blank"}
    hexes |= {"D8": "blank", "E9": "blank", "F10": "city", "G11": "blank"}
    text = operating_round(hexes, treasury=30).replace("operating-round", "action")
    step = next(it for it in emptychair.read(text).case.run().steps if it.text.startswith("Lay"))
    assert "south-east" in step.text
    assert "(C11), 2 hexes on. But that way needs 40 for 1 mountain when it has 30" in step.passed[0].why


def test_an_uncounted_treasury_is_neither_asked_for_nor_blamed():
    """A3 and A5 are its targets whatever it has."""
    text = MOUNTAIN_IN_THE_WAY.replace("treasury = 30", "treasury = 30, at_least = true")
    for old, new in {'A3 = "blank"': "city", 'A5 = "blank"': "city", 'C5 = "mountain"': "water"}.items():
        text = text.replace(old, f'{old[:2]} = "{new}"')
    case = emptychair.read(text.replace('C3 = "blank"', 'C3 = "water"').replace('E5 = "city"\n', "")).case
    result = case.run()
    assert result.question is None
    assert "cannot pay" not in str(tag("div", reason(case.position, parse_hex("C1"), result)))
