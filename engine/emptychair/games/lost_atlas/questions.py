"""What the questions of a game with no map have in common."""

from collections.abc import Sequence

from emptychair.core.rules import Rule
from emptychair.core.turn import Option, Turn


def pick(turn: Turn, topic: str, text: str, rule: Rule, labels: Sequence[str]) -> int:
    """The index of the answer. A topic can come up twice in a turn, so each asking gets its own key."""
    turn.mark("asked", topic)
    key = f"{topic} {turn.marks['asked'].count(topic)}"
    return turn.ask(key, text, rule, range(len(labels)), lambda it: Option(labels[it], labels[it]))
