"""Every message that the procedures can give has a sentence, and every sentence has a use."""

import ast
import re
from pathlib import Path

from emptychair.games import lost_atlas
from emptychair.games.lost_atlas.game.moves import MOVES
from emptychair.games.lost_atlas.views.wording import WORDING

PROCEDURES = ("turns", "on_map", "at_table", "game")
KINDS_GO_TO = {"message": 1, "do": 2, "note": 2, "so_far": 9}
"""How many of each function's first arguments can be a kind."""


def trees():
    for path in Path(lost_atlas.__file__).parent.rglob("*.py"):
        if path.parent.name in PROCEDURES:
            yield ast.parse(path.read_text("utf-8"))


def strings(node):
    return {it.value for it in ast.walk(node) if isinstance(it, ast.Constant) and isinstance(it.value, str)}


def kinds_in(node):
    match node:
        case ast.Constant(str(kind)):
            return {kind}
        case ast.IfExp(_, one, other):
            return kinds_in(one) | kinds_in(other)
        case ast.List(items) | ast.BoolOp(_, items):
            return set().union(*map(kinds_in, items))
    return set()


def test_every_sentence_has_a_use():
    assert set(WORDING.sentences) - set().union(*map(strings, trees())) == set()


def test_every_kind_has_a_sentence():
    used = set()
    for call in (it for tree in trees() for it in ast.walk(tree) if isinstance(it, ast.Call)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        used = used.union(*map(kinds_in, call.args[: KINDS_GO_TO.get(name, 0)]))
    # A kind can also reach its step through a variable, and then its spelling gives it away.
    spelled = {it for tree in trees() for it in strings(tree) if re.fullmatch(r"[a-z]+(_[a-z]+){2,}", it)}
    assert len(used) > 150
    assert (used | spelled - set(MOVES)) - set(WORDING.sentences) == {"name", "yes", "no"}


def test_no_sentence_retypes_a_price_or_a_cost():
    plain = [it for it in WORDING.sentences.values() if isinstance(it, str)]
    assert [it for it in plain if re.search(r"\d\d", it)] == []
