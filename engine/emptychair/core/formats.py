"""TOML and JSON text, in and out, within limits that keep a refusal quick."""

import json
import re
from bisect import bisect_left
from typing import Any

from emptychair.core.errors import InputError, Place
from emptychair.core.schema import Document, folded

MAX_DOCUMENT = 200_000
MAX_NESTING = 20

_STRINGS = r'"(?:[^"\\\n]++|\\.)*+"?'
_CURLY = "“”‘’„«»"


def _check_nesting(bare: str) -> None:
    """Both parsers recurse, and a browser's stack overflows before Python notices."""
    brackets = re.sub(r"[^][{}]+", "", bare).replace("{", "[").replace("}", "]")
    for _ in range(MAX_NESTING):
        if "[" * MAX_NESTING in brackets:
            break
        if "[]" not in brackets:
            return
        brackets = brackets.replace("[]", "")
    raise InputError(f"This is nested {MAX_NESTING} or more levels deep, which is past the limit.")


def parse_json(text: str, what: str) -> Any:
    _check_nesting(re.sub(_STRINGS, "", text))
    try:
        return json.loads(text)
    except ValueError as error:
        raise InputError(f"{what} is damaged or cut short ({error}).") from None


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
    bare = re.sub(_STRINGS + r"|'[^'\n]*+'?|#.*", "", text)
    _check_nesting(bare)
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
    statement = re.compile(r"""\s*(\[\[?\s*[A-Za-z][\w. -]*\]\]?\s*(#.*)?$|[\w."' -]+=)""")
    starts = [index for index, line in enumerate(lines) if statement.match(line)]

    def set_before(end: int) -> bool:
        try:
            return _holds(tomllib.loads("\n".join(lines[:end])), place)
        except ValueError:
            return False

    while place and not set_before(len(lines)):
        place = place[:-1]
    if not place or not starts:
        return None
    return starts[bisect_left([*starts[1:], len(lines)], True, key=set_before)] + 1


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
