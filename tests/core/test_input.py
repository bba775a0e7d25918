"""Documents as people type them, and the messages for those that are wrong."""

import json

import pytest

import emptychair
from emptychair import fences
from emptychair.core.formats import parse_json
from tests.examples import ROOT, SCENARIOS
from tests.phone import Phone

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
        ('x = ["""a"b""", ' + "[" * 5000, None, "nested"),
        ("x = ['''a'b''', " + "[" * 5000, None, "nested"),
        (" " * 190_000 + "\n" + NIPPON.replace("[7]", "[9]"), 9, "automa.rows[3][1]: 9"),
    ],
    ids=range(21),
)
def test_bad_input_names_its_place_and_cause(text, line, message):
    with pytest.raises(emptychair.InputError) as raised:
        emptychair.read(text)
    assert message in str(raised.value)
    assert raised.value.line == line


@pytest.mark.parametrize("key", ["title", "period", "game", "seed", "expect.token"])
@pytest.mark.parametrize("start", ["0x", "0o", "0b", "-", ""])
def test_a_huge_number_is_refused_in_any_base_and_place(key, start):
    def read(digits):
        rest = NIPPON.replace('game = "nippon"', "") if key == "game" else NIPPON
        with pytest.raises(emptychair.InputError) as raised:
            emptychair.read(f"\n{key}={start}{'1' * digits}\n{rest}")
        return raised.value

    assert (read(9000).line, read(9000).cause) == (
        2,
        "This number has more than 1,000 digits, which is the limit.",
    )
    assert read(990).line == 2
    assert len(str(read(990))) < 200


SAVE = (ROOT / "tests" / "fixtures" / "save-1-nippon.json").read_text("utf-8")


def _with_entries(entry, count):
    return f'{{"head":{json.dumps(json.loads(SAVE)["head"])},"entries":[{",".join([entry] * count)}]}}'


def _with_entry(index, **changes):
    save = json.loads(SAVE)
    save["entries"][index] |= changes
    return json.dumps(save)


BAD_FILES = {
    "This file has more than 3,000,000 parts, which is the limit.": lambda: _with_entries("{}", 9_600_000),
    "This save has more than 20,000 entries, which is the limit.": lambda: _with_entries("{}", 20_001),
    "This file is damaged: it was cut short.": lambda: SAVE[: len(SAVE) // 2],
    "This file is damaged, or was not made by Empty Chair.": lambda: "Dear diary",
    "Entry 3 in this save's log is damaged: 9 is out of range: it must be from 1 to 3.": lambda: _with_entry(
        3, position={"period": 9}
    ),
    'The starting position of this save is damaged: "note" does not belong in it.': lambda: _with_entry(
        0, note=1
    ),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_refused_in_plain_words_and_the_game_stays(message):
    phone = Phone("nippon")
    phone.tap("move", "deal")
    stored = phone.head, phone.entries
    phone.enter(["import"], BAD_FILES[message]())
    assert phone.said == message
    assert (phone.head, phone.entries) == stored


@pytest.mark.parametrize("text", ["[" * 30, '"' + "[" * 30, "\\", '\\"' + "{" * 30, '""', "é],"])
def test_brackets_inside_json_strings_are_not_nesting_and_hide_none(text):
    assert parse_json(json.dumps([text, "", text]), "This") == [text, "", text]
    with pytest.raises(emptychair.InputError, match="nested 20 or more"):
        parse_json(f"[{json.dumps(text)},{'[' * 5000}", "This")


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


def test_a_fence_is_found_after_any_number_of_unclosed_ones():
    markdown = "~~~a\n" * 100_000 + "````emptychair\n```\n> ````\n`````\n````\n"
    assert fences.find(markdown) == [("emptychair", "```\n> ````\n", 100_001, 100_004, "")]
