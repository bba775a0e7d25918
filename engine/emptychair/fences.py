"""Find our fences in Markdown, with the standard library alone."""

import re
from bisect import bisect_right
from typing import NamedTuple

from emptychair.core.errors import InputError

_OPENING = re.compile(
    r"(?P<prefix>[ \t>]*+(?:(?:[-*+]|\d+[.)])[ \t]+)?)(?P<mark>`{3,}+|~{3,}+)[ \t{.]*+(?P<name>[\w-]*+)[^`]*"
)
_CLOSING = re.compile(r"[ \t>]*+(?:`{3,}+|~{3,}+)\s*+")


class Fence(NamedTuple):
    """`line` and `end` count from 1 to its two marks. `prefix` is what stands before the first."""

    name: str
    text: str
    line: int
    end: int
    prefix: str


def _ends(lines: list[str]) -> dict[int, int | None]:
    """For each line that could open a fence, the line that would close it.

    One pass from the end, since a search from each of many unclosed fences would take quadratic time.
    """
    ends: dict[int, int | None] = {}
    # The closing lines below, nearest last. One that a nearer and longer mark hides is dropped.
    below: dict[tuple[int, str], list[tuple[int, int]]] = {}
    for at in reversed(range(len(lines))):
        if opening := _OPENING.fullmatch(lines[at]):
            # A fence is closed by its own kind of mark, at its own depth of quotation.
            closers = below.setdefault((opening["prefix"].count(">"), opening["mark"][0]), [])
            length = len(opening["mark"])
            long_enough = bisect_right(closers, -length, key=lambda closer: -closer[1])
            ends[at] = closers[long_enough - 1][0] if long_enough else None
            if _CLOSING.fullmatch(lines[at]):
                closers[long_enough:] = [(at, length)]
    return ends


def find(markdown: str) -> list[Fence]:
    """Fences whose name starts with `emptychair`. One shown inside another fence does not count."""
    lines = re.split(r"\r\n|\r|\n", markdown.removeprefix("\ufeff"))
    found, closed_at = [], -1
    for start, end in reversed(_ends(lines).items()):
        if start <= closed_at or not (opening := _OPENING.fullmatch(lines[start])):
            continue
        prefix, mark, name = opening["prefix"], opening["mark"], opening["name"].lower()
        if name.startswith("emptychair"):
            if end is None:
                raise InputError(f"This fence is never closed. End it with a line of {mark}.", line=start + 1)
            margin = re.compile(rf"^(?:[ \t]*+>){{{prefix.count('>')}}}")
            body = "\n".join(margin.sub("", line, count=1) for line in lines[start + 1 : end])
            found.append(Fence(name, body + "\n", start + 1, end + 1, prefix))
        closed_at = end or closed_at
    return found
