"""Flat-topped hexes. A hex is one small integer, so that a step is an addition."""

import re
from collections.abc import Iterable

from emptychair.core.errors import InputError, quoted, suggestion

Hex = int
Side = int
"""0 is north, and on clockwise."""

SIDES = range(6)
SIDE_NAMES = ("N", "NE", "SE", "S", "SW", "NW")
LAST_COLUMN, LAST_ROW = 2000, 4000

_COLUMN = 8192
_MARGIN = 64
STEP = (-2, _COLUMN - 1, _COLUMN + 1, 2, 1 - _COLUMN, -1 - _COLUMN)
OPPOSITE = (3, 4, 5, 0, 1, 2)


def hex_at(column: int, row: int) -> Hex:
    """Columns count from 0 and rows from 1, as in a hex's name."""
    return (column + _MARGIN) * _COLUMN + row + _MARGIN


def column_and_row(at: Hex) -> tuple[int, int]:
    return at // _COLUMN - _MARGIN, at % _COLUMN - _MARGIN


def has_name(at: Hex) -> bool:
    column, row = column_and_row(at)
    return 0 <= column <= LAST_COLUMN and 1 <= row <= LAST_ROW


def hex_name(at: Hex) -> str:
    """
    >>> [hex_name(parse_hex("c5") + step) for step in STEP]
    ['C3', 'D4', 'D6', 'C7', 'B6', 'B4']
    """
    column, row = column_and_row(at)
    letters = ""
    while column >= 0:
        letters, column = chr(65 + column % 26) + letters, column // 26 - 1
    return f"{letters}{row}"


def parse_hex(name: str) -> Hex:
    found = re.fullmatch(r"([A-Z]{1,3}) ?([0-9]{1,6})", name.strip().upper())
    if not found:
        raise InputError(f"{quoted(name)} is not a hex. A hex is a column letter and a row, such as C5.")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - 64
    if column > LAST_COLUMN or not 1 <= int(found[2]) <= LAST_ROW:
        raise InputError(
            f"{quoted(name)} is off the grid, of {LAST_COLUMN} columns and rows 1 to {LAST_ROW}."
        )
    return hex_at(column - 1, int(found[2]))


def parse_side(word: str) -> Side:
    if word.upper() not in SIDE_NAMES:
        raise InputError(f"{quoted(word)} is not a side of a hex. {suggestion(word, SIDE_NAMES)}")
    return SIDE_NAMES.index(word.upper())


def parse_sides(text: str) -> tuple[Side, ...]:
    sides = sorted(map(parse_side, text.replace(",", " ").split()))
    if len(set(sides)) < len(sides):
        raise InputError(f"{quoted(text)} names a side twice.")
    return tuple(sides)


def sides_text(sides: Iterable[Side]) -> str:
    return " ".join(SIDE_NAMES[side] for side in sides)


def turned(sides: Iterable[Side], turns: int) -> tuple[Side, ...]:
    return tuple(sorted((side + turns) % 6 for side in sides))


def offset(start: Hex, end: Hex) -> tuple[int, int]:
    """Columns to the right, and rows down."""
    return end // _COLUMN - start // _COLUMN, end % _COLUMN - start % _COLUMN


def apart(start: Hex, end: Hex) -> int:
    """Steps as the crow flies."""
    columns, rows = map(abs, offset(start, end))
    return columns + max(0, rows - columns) // 2
