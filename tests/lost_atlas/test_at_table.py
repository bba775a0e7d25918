"""With no map, a question states every rule that the player needs in order to answer it."""

import pytest

import emptychair


def first_question(card, top=""):
    bot = f'{{ minors = ["Express", "Resourceful"], card = "Express {card}" }}'
    text = f'game = "lost-atlas"\nresolve = "action"\n{top}\nconglomerate = {bot}'
    return emptychair.read(text).case.run().question.text


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("single", "empty side"),
        ("single", "spare leg"),
        ("president", "as far as its farther tile"),
        ("president", "only a Destination"),
    ],
)
def test_a_track_question_gives_the_rule(card, words):
    assert words in first_question(card)


def test_the_order_of_landmarks_is_given_only_with_the_expansion():
    order = (
        "Waterfall, Rock Formation, Grand Junction, Mirage or Desert, Cave, Wildflower Valley, Void, Canyon"
    )
    assert order in first_question("single", "landmarks = true")
    assert "Landmark" not in first_question("single")
