"""Find our fences in Markdown, with the standard library alone."""

import re
from typing import NamedTuple

from emptychair.core.errors import InputError

_OPENING = re.compile(
    r"(?P<prefix>[ \t>]*+(?:(?:[-*+]|\d+[.)])[ \t]+)?)(?P<mark>`{3,}+|~{3,}+)[ \t{.]*+(?P<name>[\w-]*+)[^`]*"
)


class Fence(NamedTuple):
    """`line` and `end` count from 1 to its two marks. `prefix` is what stands before the first."""

    name: str
    text: str
    line: int
    end: int
    prefix: str


def find(markdown: str) -> list[Fence]:
    """Fences whose name starts with `emptychair`. One shown inside another fence does not count."""
    lines = re.split(r"\r\n|\r|\n", markdown.removeprefix("\ufeff"))
    found, start = [], 0
    while start < len(lines):
        opening = _OPENING.fullmatch(lines[start])
        start += 1
        if not opening:
            continue
        prefix, mark, name = opening["prefix"], opening["mark"], opening["name"].lower()
        margin = re.compile(r"[ \t]*>" * prefix.count(">"))
        closing = re.compile(rf"{margin.pattern}[ \t]*{mark}{mark[0]}*\s*")
        end = next((at for at in range(start, len(lines)) if closing.fullmatch(lines[at])), None)
        if name.startswith("emptychair"):
            if end is None:
                raise InputError(f"This fence is never closed. End it with a line of {mark}.", line=start)
            body = [
                line[quote.end() :] if (quote := margin.match(line)) else line for line in lines[start:end]
            ]
            found.append(Fence(name, "\n".join(body) + "\n", start, end + 1, prefix))
        if end is not None:
            start = end + 1
    return found
