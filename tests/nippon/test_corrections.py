"""A correction changes what it names, says so, and reaches the box only if it is about the box."""

import json
import re
from random import Random

import pytest

import emptychair
from emptychair import games
from emptychair.core.errors import InputError
from tests.core.mangling import mangled
from tests.examples import SCENARIOS
from tests.nippon.on_phone import begun, copy_markets, with_full_market
from tests.phone import Phone, Reader

GAME = games.find("nippon")
BOX = GAME.play().box


def position(phone):
    return GAME.position.read(phone.position, ())


def box(phone):
    return BOX.new_game(BOX.of(position(phone)))


def put(phone, space, **token):
    phone.tap("open", "space", 0, 0, space - 1)
    phone.tap("last", "edit", "token", {"region": 1, "market": "left", "space": space, **token})


def left_market(phone):
    return [(space.you, space.automa) for space in position(phone).region[0].markets[0]]


def test_moving_your_token_within_a_full_market_leaves_the_automas():
    phone = with_full_market()
    put(phone, 3, you=3)
    put(phone, 2)
    assert left_market(phone) == [(0, 1), (0, 0), (3, 0), (0, 0)]


def test_moving_your_token_in_the_check_of_a_region_leaves_the_automas():
    phone = with_full_market()
    phone.send("move", "copy_region", 0)
    phone.answer("left-bento", "you-3", "left-cotton", "empty", "right")
    assert left_market(phone) == [(0, 1), (0, 0), (3, 0), (0, 0)]


def test_the_token_that_a_third_pushes_out_is_one_more_tap():
    phone = with_full_market()
    put(phone, 3, you=4)
    assert "Take its 1 off the Paper space in the left market" in phone.page.text
    phone.tap("edit", "token", {"region": 1, "market": "left", "space": 1})
    assert left_market(phone) == [(0, 0), (3, 0), (4, 0), (0, 0)]


@pytest.mark.parametrize(
    ("move", "answers"), [(("reveal", "trains"), [6]), (("end_period",), ["absent"] * 3)]
)
def test_a_turn_with_an_overfull_market_can_be_shared(move, answers):
    phone = with_full_market()
    put(phone, 3, you=4)
    phone.tap("move", *move)
    phone.answer(*answers)
    phone.tap(*phone.offered("open", "log")[0])
    phone.tap(*phone.offered("open", "share")[0])
    shared = emptychair.read_link(re.search(r'data-copy="([^"]+)"', phone.page.html)[1])
    assert [space.token for space in shared.case.position.region[0].markets[0]] == [1, 3, 4, 0]
    assert "A market of the red Region holds more than 2 tokens." in shared.html()


def test_adding_or_removing_a_goal_keeps_a_name_typed_since_the_button_was_drawn():
    phone = begun()
    phone.tap("open", "goals")
    for name in ("Ships", "Mining"):
        phone.tap("edit", "add Solo Goal", name)
    drawn = phone.offered("edit", "add Solo Goal")[1], phone.offered("edit", "remove Solo Goal")[1]
    phone.enter(["set", ["you", "goal_names", 0]], "4 Ships")
    for tap in drawn:
        phone.send(*tap)
    assert position(phone).you.goal_names == ("4 Ships", "Machines")


def test_correcting_the_action_tokens_or_who_draws_them_keeps_the_pile():
    phone, tokens = begun(), [{"icon": "workers", "arrow": "left"}] * 2 + [{"icon": "ships"}] * 3
    phone.send("edit", "Action tokens", tokens)
    phone.send("set", ["play", "drawing"], True)
    phone.tap("move", "draw")
    pile = phone.position["play"]["pile"]
    phone.tap("open", "menu")
    for on in (False, True):
        phone.tap("set", ["play", "drawing"], on)
    phone.tap("open", "tokens")
    phone.tap("edit", "add Action token", {"icon": "mining"})
    assert phone.position["play"]["pile"] == pile
    bordered = [{**it, "border": "red"} if "arrow" in it else it for it in tokens]
    phone.send("edit", "Action tokens", bordered)
    assert phone.position["play"]["pile"] == [bordered[tokens.index(it)] for it in pile]
    phone.send("edit", "Action tokens", tokens[2:])
    assert phone.position["play"]["pile"] == [it for it in pile if it["icon"] == "ships"]


def test_trains_and_local_markets_are_never_offered_the_same_space():
    phone = begun()
    phone.send("open", "actions")
    offered = [tap[2] for tap in phone.offered("set", ["actions"])]
    assert len(offered) == 9 * 4 - 2
    assert not any({"trains", "local-markets"} <= set(icons) for actions in offered for icons in actions)


MOVED_SHIPS = [
    ["factory", "trains", "ships"],
    ["r&d", "production"],
    ["mining", "contracts"],
    ["machines"],
    ["local-markets"],
]


@pytest.mark.parametrize(
    ("panel", "tap", "said"),
    [
        (["menu"], ["set", ["play", "tracking"], True], "We track your tokens and Trains."),
        (
            ["menu"],
            ["set", ["rulings", "arrow"], "furthest"],
            "Of tied Hiring spaces, a right arrow takes the rightmost.",
        ),
        (["tokens"], ["set", ["play", "drawing"], True], "We draw the Action tokens."),
        (["tokens"], ["edit", "add Action token", {"icon": "r&d"}], "Your Action tokens now include R&D."),
        (["tokens"], ["set", ["play", "kit", "pile_size"], 9], "The number of tokens in a full pile is 9."),
        *(
            case
            for sheet in ("kit", "supply")
            for case in (
                ([sheet], ["set", ["play", "kit", "trains"], 5], "The Automa starts with 5 Trains."),
                ([sheet], ["edit", "add to row", 2, 4, True], "The Automa's starting middle row is 4."),
            )
        ),
        (
            ["hiring", 0],
            ["set", ["actions"], MOVED_SHIPS],
            "Hiring space 1 is above Factory and Trains and Ships. Hiring space 4 is above Machines.",
        ),
        (
            None,
            ["edit", "Final Scoring", "ships", {"threshold": 1}, 3],
            "Threshold 1 of Ships is 3, for 5 / 8 / 10 points.",
        ),
    ],
)
def test_a_correction_of_the_box_shows_in_the_next_game(panel, tap, said):
    phone = begun()
    before = box(phone)
    phone.send("open", *panel or ())
    (phone.tap if panel else phone.send)(*tap)
    assert " ".join(GAME.differences(before, box(phone))) == said
    assert BOX.new_game(BOX.codec.read(json.loads(phone.shelf)["box"], ())) == box(phone)


def test_ordinary_play_and_its_corrections_leave_the_box_alone():
    phone = Phone("nippon")
    phone.send("set", ["play", "kit"], {"trains": 6, "rows": [[1, 2], [3], [5]], "pile_size": 9})
    kept = box(phone)
    for tap in (("deal",), ("reveal", "ships"), ("reveal", "mining"), ("reshuffle",), ("reveal", "trains")):
        phone.tap("move", *tap)
    phone.answer("free")
    phone.send("move", "copy_region", 0)
    copy_markets(phone)
    phone.answer(1, "1320", 1, "1320", "right")
    phone.tap("open", "supply")
    phone.tap("set", ["automa", "trains"], 2)
    phone.tap("edit", "add to row", 1, 3, False)
    phone.tap("move", "end_period")
    phone.answer(*["absent"] * 4)
    assert position(phone).automa.rows[0] == (1, 2, 3)
    assert box(phone) == kept


def test_saved_games_are_labelled_apart():
    phone = begun()
    phone.tap("move", "reveal", "ships")
    assert phone.reply["write"]["label"] == "Period I · Automa turn 1 · red, blue, grey, black"
    phone.send("set", ["play", "stage"], "goals")
    phone.tap("move", "check_goals")
    phone.answer("no")
    assert phone.reply["write"]["label"] == "You lost · 1 Automa turn · red, blue, grey, black"
    phone.tap("undo")
    phone.tap("move", "check_goals")
    phone.answer("yes")
    phone.enter(["number", "set", ["you", "score"]], "185")
    phone.tap("move", "finish")
    assert phone.reply["write"]["label"].startswith("You won with 185: Significant · ")


def test_replacing_a_token_names_the_one_that_leaves():
    phone = with_full_market()
    before = position(phone)
    put(phone, 1, you=2)
    assert list(GAME.differences(before, position(phone))) == [
        "The Automa's 1 is off the Paper space in the left market of the red Region.",
        "Your 2 is on the Paper space in the left market of the red Region.",
    ]


def test_taking_a_region_out_does_not_name_those_that_move_up():
    before = GAME.position.read({"region": [{"colour": it} for it in ("red", "blue", "grey")]}, ())
    after = before._replace(region=before.region[1:])
    assert list(GAME.differences(before, after)) == ["The red Region is out of play."]


def _as_seen(found):
    """Without what no player can tell apart: an empty market, and a name with no goal."""
    regions = [it._replace(markets=[*it.markets, (), ()][:2]) for it in found.region]
    return found._replace(region=regions, you=(found.you.score, found.you.named_goals))


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name.startswith("nippon/")])
def test_every_difference_is_named_in_plain_sentences(name):
    play = {
        "stage": "turns",
        "tracking": True,
        "drawing": True,
        "turns": 3,
        "revealed": 3,
        "last_pile": 2,
        "pile": [{"icon": "ships"}],
        "may_act": True,
        "old_priority": ["red"],
        "kit": {"trains": 4, "rows": [[1], [], "?"], "tokens": [{"icon": "ships"}], "pile_size": 3},
    }
    before = GAME.position.read({"play": play}, ())
    before = emptychair.read(SCENARIOS[name]).case.position._replace(play=before.play)
    document, rng = GAME.position.write(before), Random(name)
    assert not list(GAME.differences(before, before))
    for _ in range(150):
        try:
            after = GAME.position.read(mangled(document, rng), ())
        except InputError:
            continue
        for pair in ((before, after), (after, before)):
            said = list(GAME.differences(*pair))
            assert bool(said) == (_as_seen(before) != _as_seen(after)), json.dumps(GAME.position.write(after))
            assert all(it.endswith(".") and not re.search(r"None|True|False|[_\[{]", it) for it in said), said


def test_a_refused_name_says_why_without_its_place():
    reader = Reader(SCENARIOS["nippon/common-goals"])
    first, second, *_ = reader.document["player"]
    for name, cause in (("", "a player needs a name."), (first["name"], "two players have this name.")):
        with pytest.raises(InputError) as raised:
            GAME.position.read({"player": [first, {**second, "name": name}]}, ())
        assert raised.value.cause == cause
