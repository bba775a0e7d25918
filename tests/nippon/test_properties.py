from collections import Counter
from copy import deepcopy
from itertools import permutations
from random import Random

import pytest

import emptychair
from emptychair import games
from emptychair.core.example import read_case
from tests.nippon import reference

SIDES = ["left", "right"]


def case(position, resolve, **more):
    return read_case({"game": "nippon", "resolve": resolve, **position, **more}, games.find)


def test_turns_and_scoring_agree_with_the_plain_rules():
    seen = Counter()
    for seed in range(5000):
        position = reference.random_position(Random(seed))
        expected = reference.turn(position)
        assert case(position, "turn").solve() == {"outcomes": [expected]}, seed
        assert case(position, "scoring").solve() == {"outcomes": [reference.scoring(position)]}, seed
        pushed = expected.get("removed") and expected["removed_space"] != expected["space"]
        seen["pushed" if pushed else "replaced" if expected.get("removed") else expected["action"]] += 1
    assert len(seen) == 5
    assert min(seen.values()) > 40


def pieces(position):
    spaces = [space for region in position.region for space in region.spaces]
    return {
        "workers": sum(map(len, position.hiring)),
        "trains": position.automa.trains + sum(region.trains.automa for region in position.region),
        "its": sorted([*sum(position.automa.rows, ()), *(space.automa for space in spaces if space.automa)]),
        "yours": sum(space.you for space in spaces),
    }


def test_a_turn_conserves_the_pieces_and_leaves_a_legal_position():
    codec = games.find("nippon").position
    for seed in range(600):
        example = case(reference.random_position(Random(seed)), "turn")
        result, expected = example.run(), pieces(example.position)
        expected["workers"] -= "worker" in result.report
        expected["yours"] -= result.report.get("removed", 0)
        assert pieces(result.position) == expected, seed
        assert codec.read(codec.write(result.position), ()) == result.position


def facts(position):
    """Each single fact that could be left out: its table, its key, its question, and its possible values."""
    automa = position["automa"]
    yield automa, "trains", "trains", {0: "no", 1: "yes"}
    if automa["token"]["icon"] == "workers":
        yield automa["token"], "arrow", "arrow", {"left": "left", "right": "right"}
        yield automa["token"], "goal_on_border", "border", {True: "yes", False: "no"}
    for r, region in enumerate(position["region"], 1):
        for m, market in enumerate(region["markets"], 1):
            for s, space in enumerate(market, 1):
                yield space, "printed", f"printed-{r}-{m}-{s}", {value: str(value) for value in range(4)}
                yield space, "good", f"good-{r}-{m}-{s}", {good: good for good in reference.GOODS}


@pytest.mark.parametrize("resolve", ["turn", "scoring"])
def test_a_missing_fact_is_asked_for_exactly_when_it_could_change_the_result(resolve):
    asked = 0
    for seed in range(60):
        position = reference.random_position(Random(seed))
        for table, key, question, answers in facts(position):
            kept, outcomes = table[key], {}
            for value, answer in answers.items():
                table[key] = value
                outcomes[answer] = getattr(reference, resolve)(position)
            del table[key]
            solved, first = case(position, resolve).solve(), next(iter(outcomes.values()))
            if all(outcome == first for outcome in outcomes.values()):
                assert solved == {"outcomes": [first]}, (seed, question)
            else:
                asked += 1
                assert solved["question"]["key"] == question, seed
                for answer, outcome in outcomes.items():
                    assert case(position, resolve, answers={question: answer}).solve() == {
                        "outcomes": [outcome]
                    }
            table[key] = kept
    assert asked > 30


def test_markets_listed_in_any_order_without_their_printed_values_give_the_same_move():
    asked = Counter()
    for seed in range(1500):
        random = Random(seed)
        table = reference.random_position(random)
        for region in table["region"]:
            for market in region["markets"]:
                for space, good in zip(market, random.sample(reference.GOODS, len(market)), strict=True):
                    space["good"] = good
        listed, answers = deepcopy(table), {}
        for region in listed["region"]:
            region["unordered"] = True
            for market in region["markets"]:
                random.shuffle(market)
                for space in market:
                    del space["printed"]
        while "question" in (solved := case(listed, "turn", answers=answers).solve()):
            kind, r, *place = (key := solved["question"]["key"]).split("-")
            asked[kind] += 1
            real = {
                f"{side}-{space['good']}": space
                for side, market in zip(SIDES, table["region"][int(r) - 1]["markets"], strict=False)
                for space in market
            }
            if kind == "printed":
                m, s = (int(it) - 1 for it in place)
                good = listed["region"][int(r) - 1]["markets"][m][s]["good"]
                answers[key] = str(real[f"{SIDES[m]}-{good}"]["printed"])
            else:
                answers[key] = min((it["id"] for it in solved["question"]["options"]), key=list(real).index)
        assert by_good(solved["outcomes"][0], listed) == by_good(reference.turn(table), table), seed
    assert set(asked) == {"printed", "leftmost", "leaving"}


def by_good(outcome, position):
    named = dict(outcome)
    for key in {"space", "removed_space"} & set(outcome):
        (region,) = (it for it in position["region"] if it["colour"] == outcome["region"])
        named[key] = region["markets"][outcome["market"] - 1][outcome[key] - 1]["good"]
    return named


def test_a_short_priority_asks_only_when_the_rest_matters():
    for seed in range(300):
        whole = reference.random_position(Random(seed))
        priority, short, answers = whole["automa"]["priority"], deepcopy(whole), {}
        short["automa"]["priority"] = priority[:3]
        while "question" in (solved := case(short, "turn", answers=answers).solve()):
            offered = [option["id"] for option in solved["question"]["options"]]
            answers[solved["question"]["key"]] = min(offered, key=priority.index)
        assert solved == {"outcomes": [reference.turn(whole)]}, seed
        possible = [
            reference.turn({**whole, "automa": {**whole["automa"], "priority": [*priority[:3], *rest]}})
            for rest in permutations(priority[3:])
        ]
        assert bool(answers) == any(outcome != possible[0] for outcome in possible), seed


def test_a_position_survives_its_fence_and_a_short_link():
    for seed in range(60):
        example = emptychair.Example(case(reference.random_position(Random(seed)), "turn"), "")
        link = example.link()
        assert len(link) < 460
        assert emptychair.read(example.toml()).case == emptychair.read_link(link).case == example.case


@pytest.mark.parametrize("players", [2, 3, 4])
def test_module_draws_fit_the_player_count_and_reach_every_tile(players):
    factories, goals = set(), set()
    for seed in range(40):
        (drawn,) = case({}, "modules", players=players, module="late-game-factories", seed=seed).solve()[
            "outcomes"
        ]
        assert len(set(drawn["factories"])) == {2: 3, 3: 4, 4: 5}[players]
        assert "drawn_goals" not in drawn
        factories.update(drawn["factories"])
        (drawn,) = case({}, "modules", players=players, module="common-goals", seed=seed).solve()["outcomes"]
        dealt = {goal for period in drawn["drawn_goals"] for goal in period}
        assert [len(period) for period in drawn["drawn_goals"]] == [players - 1] * 3
        assert len(dealt) == 3 * (players - 1)
        goals |= dealt
    assert (len(factories), len(goals)) == (6, 9)


def test_setup_draws_four_colours_and_a_whole_priority_independently():
    draws = [case({}, "setup", seed=seed).solve()["outcomes"][0] for seed in range(60)]
    assert all(
        len(set(it["regions"])) == 4 and sorted(it["priority"]) == sorted(reference.COLOURS) for it in draws
    )
    assert len({(it["regions"][0], it["priority"][0]) for it in draws}) > 20
