import pytest

from emptychair.core.errors import InputError
from emptychair.core.messages import message
from emptychair.core.ranking import Ranking, prefer, require
from emptychair.core.rules import Rule
from emptychair.core.turn import every_result, named, run, shuffled
from emptychair.core.wording import Blanks, Wording, in_words

RULE, RULING = Rule("toy/turn", "size"), Rule("toy/rulings", "vowels")


def two_ties(turn, total):
    return (
        total + turn.choose("First?", RULE, [1, 2], named) + turn.choose("Second?", RULE, [10, 20, 30], named)
    )


def test_a_ranking_keeps_every_survivor_and_says_what_removed_each_loser():
    ranking = Ranking(
        ["pear", "fig", "yew", "sky", "banana"],
        require(RULING, lambda word: bool(set(word) & set("aeiou")), "no_vowel"),
        prefer(RULE, len, lambda loser, winner: message("longer", than=winner)),
    )
    assert ranking.best == ["fig", "yew"]
    passed = ranking.passed(lambda word: message("word", word=word))
    assert [(it.what.get("word"), it.why, it.rule.is_ruling) for it in passed] == [
        ("pear", message("longer", than="fig"), False),
        ("banana", message("longer", than="fig"), False),
        ("sky", message("no_vowel"), True),
    ]


def test_a_requirement_can_leave_nothing():
    assert Ranking([1], require(RULE, lambda it: it > 1, "")).best == []


def test_a_turn_stops_at_its_first_open_question_and_ignores_a_stale_answer():
    assert run(two_ties, 0, {}).question.key == "tie-1"
    assert run(two_ties, 0, {"tie-1": "2", "tie-2": "99"}).question.key == "tie-2"
    assert run(two_ties, 0, {"tie-1": "2", "tie-2": "30"}).position == 32


def test_every_result_follows_only_the_ties_that_are_open():
    assert sorted(it.position for it in every_result(two_ties, 0, {})) == [11, 12, 21, 22, 31, 32]
    assert [it.position for it in every_result(two_ties, 0, {"tie-2": "20"})] == [21, 22]


def test_branches_with_one_effect_ask_nothing():
    def procedure(turn, _):
        ways = turn.branches(
            lambda branch: branch.fork([1, 3]) + branch.fork([4, 6]), lambda total: total % 2
        )
        return turn.choose("?", RULE, ways, lambda way: named(way[0]))[0]

    assert run(procedure, 0, {}).position == 5


def test_too_many_outcomes_are_refused():
    def procedure(turn, _):
        return [turn.choose("?", RULE, range(10), named) for _ in range(9)]

    with pytest.raises(InputError, match="more than 2000 ways"):
        every_result(procedure, 0, {})


def test_a_shuffle_depends_on_its_seed_alone():
    assert shuffled(range(20), "a") == shuffled(range(20), "a") != shuffled(range(20), "b")
    assert sorted(shuffled(range(20), "a")) == list(range(20))


WORDING = Wording(
    {"lay": "lay {tiles:tile/tiles} on {at:loud}.", "near": "{names:or} is within {reach}.", "any": "{name}"},
    styles={"loud": lambda blanks, at: f"{at}!"},
    figures={"reach": 3},
)


def test_a_step_is_worded_with_its_reasons_and_keeps_its_data():
    def procedure(turn, position):
        turn.do(message("lay", at="C5", tiles=2, names=["A", "B"]), ["near", None], RULE)
        return position

    (step,) = in_words(WORDING, 0, run(procedure, 0, {})).steps
    assert (step.text, step.why) == ("Lay 2 tiles on C5!.", "A or B is within 3.")
    assert step[5:] == ("lay", {"at": ("C5",)}, {"names": ("A", "B")}, {"tiles": (2,)})


def test_a_name_with_braces_stays_text():
    assert Blanks(WORDING, 0).say(message("any", name="{reach}")) == "{reach}"
