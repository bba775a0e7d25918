"""Documents as people type them, and the messages for those that are wrong."""

import pytest

import emptychair
from emptychair import fences
from tests.examples import SCENARIOS

ATLAS = SCENARIOS["lost-atlas/first-round"]
NIPPON = """game = "nippon"
resolve = "turn"
hiring = [["grey"], [], [], [], []]

[automa]
token = { icon = "factory" }
priority = ["blue", "white", "red", "grey", "yellow", "black"]
rows = [
  [1, 2],
  [3],
  [7],
]
"""
AS_TYPED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "with its fence": lambda text: f"```emptychair\n{text}```\n",
    "upper case": str.upper,
    "lower case": str.lower,
    "stray spaces": lambda text: (
        text.replace('= "', '=  " ').replace('"\n', '  "  \n').replace("N S", "N   S")
    ),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "gray": lambda text: text.replace("grey", "gray"),
    "indented": lambda text: "".join(f"    {line}" for line in text.splitlines(keepends=True)),
}


@pytest.mark.parametrize("text", [ATLAS, NIPPON], ids=["lost-atlas", "nippon"])
@pytest.mark.parametrize("way", AS_TYPED)
def test_a_file_as_people_type_it_gives_the_same_result(text, way):
    typed = emptychair.read(AS_TYPED[way](text))
    assert typed.outcomes() == emptychair.read(text).outcomes()
    typed.check()


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (NIPPON.replace("priority", "priorty"), 7, 'automa.priorty: unknown key. Did you mean "priority"?'),
        (NIPPON.replace("hiring", "hirng"), 3, 'Did you mean "hiring"?'),
        (NIPPON.replace("resolve", "resolv"), 2, 'Did you mean "resolve"?'),
        (NIPPON.replace('"white"', '"whte"'), 7, 'automa.priority[2]: "whte" is not'),
        (NIPPON.replace("[7]", "[9]"), 8, "automa.rows[3][1]: 9"),
        (NIPPON.replace("[3]", '"3"'), 8, 'expected a list, but found the text "3"'),
        (NIPPON + "period = 2\n", 13, '"period" is a top-level key'),
        (NIPPON.replace('game = "nippon"\n', "") + 'game = "nippon"\n', 12, '"game" is a top-level key'),
        (NIPPON.replace('"turn"', "“turn”"), 2, "curly quotes"),
        (NIPPON.replace('"turn"', "turn"), 2, "needs straight quotes"),
        (NIPPON.replace("[automa]", "[automa"), 5, "is not valid TOML"),
        (NIPPON.replace("hiring", 'Game = "nippon"\nhiring'), 1, "given twice"),
        (ATLAS.replace('C7 = "blank"', 'phase = "green"'), 15, '"phase" is a top-level key'),
        (ATLAS.replace('C7 = "blank"', 'C8 = "blank"'), 15, "C8 is not on the same grid"),
        ("", None, 'The key "game" is missing'),
        ("x = " + "[" * 5000, None, "nested"),
        ("a." * 50_000 + "b = 1", None, "dotted key"),
        ("#" * 200_001, None, "the limit is 200,000"),
        ("x = " + "9" * 9000, 1, "is not valid TOML"),
    ],
    ids=range(19),
)
def test_bad_input_names_its_place_and_cause(text, line, message):
    with pytest.raises(emptychair.InputError) as raised:
        emptychair.read(text)
    assert message in str(raised.value)
    assert raised.value.line == line


TIE = """game = "lost-atlas"
resolve = "stock-round"
conglomerate.treasury = 60
company = [{ name = "Express", price = 60 }, { name = "Suburban", price = 60 }]
"""


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("[expect]\ntreasury = 0", None),
        ('[[expect]]\nbought = ["suburban"]\n[[expect]]\nbought = ["Express"]', None),
        ('[expect]\nbought = ["Express"]', "one of the 2 tied outcomes"),
        ('[[expect]]\nbought = ["Express"]', "no table matches"),
        ('[[expect]]\ntreasury = 0\n[[expect]]\nbought = ["Tunneling"]', "no outcome matches"),
        ("[expect]\nearnings = 0", "no such key"),
    ],
)
def test_expect_is_held_against_every_outcome(expect, message):
    example = emptychair.read(TIE + expect)
    if message is None:
        assert example.check() is None
    else:
        with pytest.raises(emptychair.MismatchError, match=message):
            example.check()


def test_fences_are_found_wherever_markdown_allows_one():
    markdown = "\n".join(
        [
            *("````md", "```emptychair", "shown, not run", "```", "````"),
            *("!!! note", "    ~~~ EmptyChair", "    a = 1", "    ~~~"),
            *("> ```emptychair", "> b = 2", "> ```"),
        ]
    )
    assert [(it.line, it.text.strip()) for it in fences.find(markdown)] == [(7, "a = 1"), (10, "b = 2")]
    with pytest.raises(emptychair.InputError, match="never closed"):
        fences.find("```emptychair\n")
