"""Ways to pick among whole sentences by what a message holds."""

from collections.abc import Callable

from emptychair.core.wording import Blanks
from emptychair.games.lost_atlas.state.position import Position

Words = Blanks[Position]
Sentence = str | Callable[[Words], str]


def given(blank: str, present: str, absent: str = "") -> Callable[[Words], str]:
    """Use one sentence if a blank has a value other than 0, and the other if not."""
    return lambda words: words.fill(present if words.get(blank) else absent)


def by_number(blank: str, one: str, more: str) -> Callable[[Words], str]:
    return lambda words: words.fill(one if words.get(blank) == 1 else more)


def in_turn(*sentences: Sentence) -> Callable[[Words], str]:
    """Say several sentences, leaving out those that come to nothing."""

    def say(words: Words) -> str:
        return " ".join(
            filter(None, (words.fill(it) if isinstance(it, str) else it(words) for it in sentences))
        )

    return say
