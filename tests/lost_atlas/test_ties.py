"""Ties that the outcome keys cannot show, and questions that must not be asked."""

import re

import emptychair
from emptychair.core.formats import write_toml


def example(resolve, **position):
    return emptychair.read(write_toml({"game": "lost-atlas", "resolve": resolve, **position}))


def test_you_choose_which_absorbed_home_gets_the_expansive_hub():
    homes = {"C3": "Express", "C5": "Expansive", "C7": "Resourceful", "C9": "Overnight"}
    question = (
        example(
            "merger-round",
            phase="green",
            conglomerate={"minors": ["Expansive", "Resourceful"], "hubs_left": [60, 40]},
            map={at: {"home": minor, "tile": "yellow N S"} for at, minor in homes.items()},
        )
        .case.run()
        .question
    )
    assert {option.id for option in question.choices} == {
        "Expansive hub on C3, hub on C9, absorb Express, absorb Overnight",
        "hub on C3, Expansive hub on C9, absorb Express, absorb Overnight",
    }


def test_a_tie_on_a_long_track_names_only_the_tiles_that_differ():
    # One column, with a lake on C7 that can be passed on either side.
    land = dict.fromkeys(["C5", "C9", "C11", "B6", "B8", "D6", "D8", "B2", "B14"], "blank")
    homes = {"C3": {"home": "Express"}, "C13": {"home": "Resourceful"}}
    setup = example(
        "setup", conglomerate={"minors": ["Express", "Resourceful"]}, map={**land, **homes, "C7": "water"}
    )
    named = {frozenset(re.findall(r"[A-D]\d+", it.label)) for it in setup.case.run().question.choices}
    assert named == {frozenset({"C5", "B6", "B8", "C9"}), frozenset({"C5", "D6", "D8", "C9"})}


def stock_round(companies, **conglomerate):
    names = [
        "Adaptive",
        "Bridging",
        "Express",
        "Overnight",
        "Resourceful",
        "Spacious",
        "Suburban",
        "Tunneling",
    ]
    company = [{"name": name, "price": 60} for name in names[:companies]]
    return example("stock-round", conglomerate=conglomerate, company=company).outcomes()


def test_the_treasury_is_not_counted_when_what_is_known_covers_every_share():
    (outcome,) = stock_round(2, treasury=120, at_least=True)
    assert (outcome["bought"], outcome["treasury"]) == (["Adaptive", "Bridging"], 0)


def test_many_equal_prices_are_not_tried_in_every_order():
    assert [len(it["bought"]) for it in stock_round(8, treasury=480)] == [8]
    assert [len(it["bought"]) for it in stock_round(8, treasury=60)] == [1] * 8


def test_a_large_tie_is_narrowed_a_tile_at_a_time_and_every_way_can_be_reached():
    land = {
        f"{column}{row}": "blank" for at, column in enumerate("ABCDEFGHI") for row in range(1 + at % 2, 20, 2)
    }
    homes = {"C3": {"home": "Express"}, "G15": {"home": "Resourceful"}}
    case = example("setup", conglomerate={"minors": ["Express", "Resourceful"]}, map={**land, **homes}).case

    def tracks(answers):
        asked = case._replace(answers=answers).run().question
        assert len(asked.choices) <= 16
        for option in asked.choices:
            if asked.key == "tie-1":
                yield option.id
            else:
                yield from tracks({**answers, asked.key: option.id})

    # The homes are four steps south-east and four south apart, which can come in 70 orders.
    every = list(tracks({}))
    assert len(every) == len(set(every)) == 70
    assert case._replace(answers={"tie-1": every[33]}).run().question.key.startswith("tie-2")
    assert case._replace(answers={"tie-1.1": "choose for me"}).run().question.key.startswith("tie-2")
