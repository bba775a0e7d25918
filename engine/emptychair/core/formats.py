"""TOML and JSON text, in and out, within limits that keep a refusal quick."""

import json
import re
from bisect import bisect_left
from typing import Any

from emptychair.core.errors import InputError, Place
from emptychair.core.schema import Document, folded

MAX_DOCUMENT = 200_000
MAX_NESTING = 20
MAX_DIGITS = 1000
MAX_VALUES = 3_000_000

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_LONG_STRINGS = r'"""(?:[^"\\]++|\\[\s\S]|""?+(?!"))*+"{0,5}|' + r"'{3}(?:[^']++|''?+(?!'))*+'{0,5}"
_CURLY = "“”‘’„«»"
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))


def _structure(text: str) -> bytes:
    """Just the quotes, commas and brackets, all of them square."""
    return text.encode(errors="replace").translate(bytes.maketrans(b"{}", b"[]"), _NOT_STRUCTURE)


def _check_nesting(structure: bytes) -> None:
    """Both parsers recurse, and a browser's stack overflows before Python notices."""
    brackets = structure.replace(b",", b"")
    for _ in range(MAX_NESTING):
        if b"[" * MAX_NESTING in brackets:
            break
        if b"[]" not in brackets:
            return
        brackets = brackets.replace(b"[]", b"")
    raise InputError(f"This is nested {MAX_NESTING} or more levels deep, which is past the limit.")


def parse_json(text: str, what: str) -> Any:
    # Most strings hold no bracket or comma, and go in one pass. A pattern would take seconds over them.
    structure = _structure(text.replace("\\\\", "").replace('\\"', "")).replace(b'""', b"")
    if structure.count(b",") + structure.count(b"[") > MAX_VALUES:
        raise InputError(f"{what} has more than {MAX_VALUES:,} parts, which is the limit.")
    structure = b"".join(structure.split(b'"')[::2])
    _check_nesting(structure)
    try:
        return json.loads(text)
    except ValueError:
        if structure.count(b"[") > structure.count(b"]"):
            raise InputError(f"{what} is damaged: it was cut short.") from None
        raise InputError(f"{what} is damaged, or was not made by Empty Chair.") from None


compact_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def _as_typed(text: str) -> str:
    """Editors add a byte-order mark, web pages make spaces no-break, and Share gives the fence as well."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):
        return re.sub("```.*", "", text, count=1).rstrip().removesuffix("```")
    return text


def parse_toml(text: str) -> Document:
    import tomllib

    if len(text) > MAX_DOCUMENT:
        raise InputError(f"This example has {len(text):,} characters; the limit is {MAX_DOCUMENT:,}.")
    text = _as_typed(text)
    # Python refuses to read or to print a number that is much longer.
    if huge := re.search(rf"(?<!\w)\d[\dxoa-fA-F_]{{{MAX_DIGITS}}}", text):
        line = text.count("\n", 0, huge.start()) + 1
        raise InputError(f"This number has more than {MAX_DIGITS:,} digits, which is the limit.", line=line)
    bare = re.sub(rf"{_LONG_STRINGS}|{_STRING}|'[^'\n]*+'?|#.*", "", text)
    _check_nesting(_structure(bare))
    if re.search(rf"(?:\.[^.=,\n]*+){{{MAX_NESTING}}}", bare):
        raise InputError(f"A dotted key has more than {MAX_NESTING} parts, which is the limit.")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _broken_line(text, str(error)) from None


def _broken_line(text: str, message: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    cause, _, where = message.partition(" (at ")
    number = min(int(found[1]), len(lines)) if (found := re.match(r"line (\d+)", where)) else len(lines)
    line = lines[number - 1].strip()
    if any(mark in re.sub(r'"[^"]*"|#.*', "", line) for mark in _CURLY):
        cause = 'It has curly quotes, and needs straight ones (")'
    elif cause == "Invalid value" and re.search(r"[=,\[]\s*(?!true|false)[A-Za-z]", line):
        cause = "A name needs straight quotes around it, and true and false are written in lower case"
    elif cause.startswith("Cannot overwrite"):
        cause = "This key is given twice"
    return InputError(f"`{line[:60]}` is not valid TOML. {cause}.", line=number)


def _holds(document: Any, place: Place) -> bool:
    for part in place:
        if isinstance(part, int):
            if not isinstance(document, list) or part >= len(document):
                return False
            document = document[part]
        else:
            keys = (
                [key for key in document if folded(key) == folded(part)] if isinstance(document, dict) else []
            )
            if not keys:
                return False
            document = document[keys[0]]
    return True


def line_of(text: str, place: Place) -> int | None:
    """The line that sets a value. tomllib keeps no positions, so find the shortest start that has it."""
    import tomllib

    lines = _as_typed(text).split("\n")
    statement = re.compile(r"""\s*+(\[\[?\s*+[A-Za-z][\w. -]*+\]\]?\s*+(#.*)?$|[\w."' -]++=)""")
    starts = [index for index, line in enumerate(lines) if statement.match(line)]

    def start_of(end: int) -> Document:
        try:
            return tomllib.loads("\n".join(lines[:end]))
        except ValueError:
            return {}

    whole = start_of(len(lines))
    while not _holds(whole, place):
        place = place[:-1]
    if not place or not starts:
        return None
    ends = [*starts[1:], len(lines)]
    return starts[bisect_left(ends, True, hi=len(ends) - 1, key=lambda end: _holds(start_of(end), place))] + 1


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    return compact_json(value).replace("\x7f", "\\u007f")


def _pairs(document: Document) -> list[str]:
    lines = []
    for key, value in document.items():
        line = f"{_key(key)} = {toml_value(value)}"
        if isinstance(value, list) and len(line) > 100:
            line = "".join([f"{_key(key)} = [\n", *(f"  {toml_value(item)},\n" for item in value), "]"])
        lines.append(line)
    return lines


def write_toml(document: Document) -> str:
    """The standard library reads TOML but does not write it."""
    plain: Document = {}
    sections = []
    for key, value in document.items():
        if isinstance(value, dict):
            sections += ["", f"[{_key(key)}]", *_pairs(value)]
        elif value and isinstance(value, list) and isinstance(value[0], dict) and not key.endswith("s"):
            # A singular key, such as `region`, reads best as a table for each item.
            for item in value:
                sections += ["", f"[[{_key(key)}]]", *_pairs(item)]
        else:
            plain[key] = value
    return "\n".join([*_pairs(plain), *sections, ""])
