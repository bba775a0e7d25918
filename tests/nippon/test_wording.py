"""Every message that the procedures can give has a sentence, and every sentence has a use."""

import ast
from pathlib import Path

from emptychair.games import nippon
from emptychair.games.nippon.views.sentences import SENTENCES
from emptychair.games.nippon.views.wording import WORDING

KIND_ARGUMENTS = {
    "message": [0],
    "about": [1],
    "_worker_step": [3],
    "do": [0, 1],
    "note": [0, 1],
    "so_far": [0],
    "ask": [1],
    "ask_if": [1],
    "ask_number": [1],
    "prefer": [2],
    "require": [2],
}
"""Which arguments of each function can be a kind."""
WORDED_BY_THE_CORE = {"yes"}


def literals(node):
    match node:
        case ast.Constant(str(kind)):
            yield kind
        case ast.IfExp(_, one, other):
            yield from (*literals(one), *literals(other))
        case ast.List(items):
            for item in items:
                yield from literals(item)


def kinds_used():
    for path in Path(nippon.__file__).parent.rglob("*.py"):
        if path.parent.name in ("turns", "game"):
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(call, ast.Call):
                    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
                    given = [it for at, it in enumerate(call.args) if at in KIND_ARGUMENTS.get(name, ())]
                    given += [it.value for it in call.keywords if it.arg in ("yes", "no")]
                    yield from (kind for it in given for kind in literals(it))


def test_the_kinds_used_are_those_that_have_a_sentence():
    assert set(kinds_used()) - WORDED_BY_THE_CORE == set(SENTENCES)


def test_every_picture_is_of_a_kind():
    assert set(WORDING.pictures) <= set(SENTENCES)
