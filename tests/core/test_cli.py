import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from emptychair.cli import main
from tests.examples import ROOT, SCENARIOS

ROUND = SCENARIOS["lost-atlas/first-round"]
NO_STACK = 'game = "lost-atlas"\nresolve = "train"\n'


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_bytes(
                text if isinstance(text, bytes) else text.encode()
            )
        return main(arguments), *capsys.readouterr()

    return run


def test_it_runs_on_the_standard_library_alone():
    done = subprocess.run(
        [sys.executable, "-S", "-m", "emptychair", "resolve", "-", "--json"],
        input=ROUND,
        env={**os.environ, "PYTHONPATH": str(ROOT / "engine")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert [outcome["treasury"] for outcome in json.loads(done.stdout)["outcomes"]] == [446]


def test_resolve_prints_steps_with_reasons_and_rules(command):
    status, out, _ = command("resolve", "a.toml", a_toml=ROUND)
    assert status == 0
    assert "It earns 160" in out
    assert "Why not" in out
    assert "our ruling lost-atlas/rulings/#nearest-target" in out


def test_a_missing_fact_is_a_question(command):
    _, out, _ = command("resolve", "a.toml", "--json", a_toml=NO_STACK)
    assert json.loads(out)["question"]["text"] == "Which train is on top of the stack?"


def test_a_terminal_is_asked_until_it_gives_a_usable_answer(command, monkeypatch):
    typed = iter(["x", "99", "2"])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    assert "a 3-train, for 200" in command("resolve", "a.toml", a_toml=NO_STACK)[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ROUND.replace("round =", "rond ="), "a.toml:4: rond: unknown key"),
        (ROUND.encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(command, content, message):
    status, out, error = command("resolve", "a.toml", a_toml=content)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert message in error


def test_a_missing_file_is_bad_input(command):
    assert command("check", "gone.toml")[0] == command("resolve", "gone.toml")[0] == 2


def test_check_names_the_line_of_a_wrong_expectation_in_a_fence(command):
    wrong = ROUND.replace("price = 70", "price = 80")
    status, _, error = command("check", ".", good_toml=ROUND, faq_md=f"# FAQ\n\n```emptychair\n{wrong}```\n")
    line = 3 + wrong.splitlines().index("price = 80") + 1
    assert (status, error) == (1, f"faq.md:{line}: expect.price: expected 80, but the answer has 70.\n")
    assert command("check", "good.toml")[0] == 0


def test_render_writes_html_and_svg_and_never_over_the_example(command, tmp_path):
    assert "It earns 160" in command("render", "a.toml", a_toml=ROUND)[1]
    command("render", "a.toml", "-o", "a.svg")
    assert "It earns 160" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert command("render", "a.toml", "-o", "a.toml")[0] == 2
    assert (tmp_path / "a.toml").read_text() == ROUND
