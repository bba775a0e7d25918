"""Read a tap, and apply the ones that change a position. Widgets and Play pages share these."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from emptychair.core.errors import InputError, quoted
from emptychair.core.formats import parse_json
from emptychair.core.game import Game
from emptychair.core.schema import with_value
from emptychair.core.words import counted

P = TypeVar("P")

NO_CHANGE = "It is that way already."
_MOST_SENTENCES = 16


class Tapped(NamedTuple):
    verb: str
    arguments: list[Any]
    closes: bool


def read_tap(text: str, fields: Mapping[str, str]) -> Tapped:
    """The inverse of `views.controls`. A field's value becomes the last argument."""
    words = parse_json(text, "This tap")
    if "value" in fields:
        value: Any = fields["value"]
        if words[0] == "json":
            words, value = words[1:], parse_json(value, "This choice")
        elif words[0] == "number":
            if not value.strip().removeprefix("-").isdecimal() or len(value) > 12:
                raise InputError(
                    f"{quoted(value)} is not a whole number." if value else "Enter a whole number."
                )
            words, value = words[1:], int(value)
        words.append(value)
    closes = words[0] == "last"
    verb, *arguments = words[closes:]
    return Tapped(verb, arguments, closes)


def changed(game: Game[P], position: P, tapped: Tapped) -> P:
    """The position after a "set" or an "edit", checked as a typed document would be."""
    first, *rest = tapped.arguments
    if tapped.verb == "set":
        document = with_value(game.position.write(position), first, *rest)
    else:
        document = game.position.write(game.edits[first](position, *rest))
    return game.position.read(document, ())


def change_words(game: Game[P], before: P, after: P) -> str:
    """Say all that a correction changed."""
    sentences = list(game.differences(before, after)) or ["Changed."]
    if rest := sentences[_MOST_SENTENCES:]:
        sentences[_MOST_SENTENCES:] = [f"And {counted(len(rest), 'more change')}."]
    return " ".join(sentences)
