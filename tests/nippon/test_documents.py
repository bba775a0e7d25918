import zlib

import pytest

import emptychair
from emptychair import games


def read(resolve, body):
    return emptychair.read(f'game = "nippon"\nresolve = "{resolve}"\n{body}')


@pytest.mark.parametrize(
    ("score", "title"),
    [
        (0, "Unessential"),
        (149, "Unessential"),
        (150, "Forgettable"),
        (179, "Forgettable"),
        (180, "Significant"),
        (209, "Significant"),
        (210, "Brilliant"),
        (239, "Brilliant"),
        (240, "the Emperor's favourite"),
    ],
)
def test_titles(score, title):
    assert read("result", f"[you]\nscore = {score}\ngoals = [true]").outcomes() == [
        {"won": True, "title": title}
    ]


def test_a_lost_game_needs_no_score_and_has_no_title():
    assert read("result", "[you]\ngoals = [true, false]").outcomes() == [{"won": False}]


SELLING = 'hiring = [[], [], [], [], []]\n[automa]\ntoken = { icon = "local-markets" }\n'


@pytest.mark.parametrize(
    ("resolve", "body", "key"),
    [
        ("turn", "", "token"),
        ("turn", '[automa]\ntoken = { icon = "mining" }', "worker"),
        ("turn", '[automa]\ntoken = { icon = "workers", arrow = "left" }', "fullest"),
        (
            "turn",
            SELLING + '[[region]]\ncolour = "red"\nmarkets = [[{ good = "bento", printed = 1 }]]',
            "row-1",
        ),
        ("turn", SELLING + 'rows = [[1], [], []]\n[[region]]\nmarkets = [[{ good = "paper" }]]', "colour-1"),
        ("result", "[you]\nscore = 200", "goals"),
        ("result", "[you]\ngoals = [true]", "score"),
        ("final-scoring", "[final]\npoints = 1\nleftovers = 0\nmoney = 0\nfavors.ships.level = 1", "ships"),
        ("modules", "", "players"),
        ("modules", "players = 2", "module"),
        ("common-goals", "players = 2", "goal-1"),
        (
            "common-goals",
            'players = 2\ncommon_goals = ["ships"]\n[[player]]\nname = "Red"\nships = 1',
            "ships-2",
        ),
    ],
)
def test_a_missing_fact_is_a_question(resolve, body, key):
    assert read(resolve, body).solve()["question"]["key"] == key


def test_rows_are_not_asked_for_when_no_space_could_take_a_token():
    body = (
        f'period = 2\n{SELLING}[[region]]\ncolour = "red"\nmarkets = [[{{ good = "cotton", printed = 1 }}]]'
    )
    assert read("turn", body).outcomes() == [{"hiring_space": 5, "action": "none"}]


def markets(spaces):
    return f'[[region]]\ncolour = "red"\nmarkets = [[{spaces}]]'


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (markets("{ you = 9 }"), r"region\[1\].markets\[1\]\[1\].you: 9 is out of range"),
        (markets("{ you = 1, automa = 2 }"), r"markets\[1\]\[1\]: a space holds one token"),
        (markets('{ good = "coton" }'), 'Did you mean "cotton"'),
        ("[[region]]\ntrains = { you = 2, automa = 2 }", r"region\[1\].trains: these are 4 Trains"),
        (
            '[[region]]\ncolour = "gray"\n[[region]]\ncolour = "Grey"',
            r"region\[2\].colour: two Regions are grey",
        ),
        ('[automa]\npriority = ["red", "red"]', r"priority\[2\]: .* listed twice"),
        ("[automa]\nrows = [[1], [0], []]", r"rows\[2\]\[1\]: 0 is out of range"),
        ("hiring = [[], []]", "hiring: this list has 2 items; it must have 5"),
        (
            "objectives.ships = [{ needs = 2, points = [1, 2, 3] }, { needs = 2, points = [4, 5, 6] }]",
            "objectives.ships: the thresholds must rise",
        ),
        ('module = "both"', "a game uses one at most"),
        ('actions = [["trains"], [], [], [], []]', "Factory must be under exactly one"),
    ],
)
def test_an_impossible_position_is_refused_at_its_place(body, message):
    with pytest.raises(emptychair.InputError, match=message):
        read("turn", body)


def test_the_words_that_released_links_depend_on_are_unchanged():
    assert zlib.crc32(games.find("nippon").link_words) == 498259824
