"""Describe a value once, to read it from a document and to write it back."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from emptychair.core.errors import InputError, Place, UnknownKeyError, quoted, suggestion

T = TypeVar("T")
U = TypeVar("U")

Document = dict[str, Any]
"""A parsed TOML or JSON table."""


def _same(value: T) -> T:
    return value


class Codec(Generic[T]):
    def __init__(
        self, read: Callable[[Any, Place], T], write: Callable[[T], Any] = _same, keys: Iterable[str] = ()
    ) -> None:
        self.read = read
        self.write = write
        self.keys = tuple(keys)

    def into(self, parse: Callable[[T], U], unparse: Callable[[U], T]) -> "Codec[U]":
        """A richer value. An `InputError` from `parse` gets this value's place in front of its own."""

        def read(value: Any, place: Place) -> U:
            plain = self.read(value, place)
            try:
                return parse(plain)
            except InputError as error:
                error.place = place + error.place
                raise

        return Codec(read, lambda value: self.write(unparse(value)), self.keys)

    def checked(self, check: Callable[[T], None]) -> "Codec[T]":
        def parse(value: T) -> T:
            check(value)
            return value

        return self.into(parse, _same)


def folded(word: str) -> str:
    """A name without its letter case, spacing or spelling of grey."""
    return " ".join(word.casefold().replace("_", " ").replace("-", " ").replace("gray", "grey").split())


def _expect(value: Any, kind: type, wanted: str, place: Place) -> None:
    if type(value) is kind:
        return
    found = {
        str: f"the text {quoted(value)}",
        bool: str(value).lower() if isinstance(value, bool) else "",
        list: "a list",
        dict: "a table",
    }.get(type(value)) or quoted(value).strip('"')
    raise InputError(f"expected {wanted}, but found {found}.", place)


def _read_flag(value: Any, place: Place) -> bool:
    _expect(value, bool, "true or false", place)
    return bool(value)


FLAG = Codec(_read_flag)
ANYTHING: Codec[Any] = Codec(lambda value, _: value)


def number(low: int, high: int) -> Codec[int]:
    def read(value: Any, place: Place) -> int:
        _expect(value, int, "a whole number", place)
        if not low <= value <= high:
            shown = value if abs(value) < 10**12 else "this"
            raise InputError(f"{shown} is out of range: it must be from {low} to {high}.", place)
        return int(value)

    return Codec(read)


def number_among(allowed: Iterable[int], what: str) -> Codec[int]:
    values = tuple(allowed)

    def check(value: int) -> None:
        if value not in values:
            raise InputError(f"{value} is not {what}. Use one of: {', '.join(map(str, values))}.")

    return number(-(10**9), 10**9).checked(check)


def text(longest: int = 200) -> Codec[str]:
    """One line of the user's own words."""

    def read(value: Any, place: Place) -> str:
        _expect(value, str, "text in straight quotes", place)
        line = " ".join(value.split())
        if len(line) > longest:
            raise InputError(f"this text has {len(line)} characters; the limit is {longest}.", place)
        if not line.isprintable():
            # XML cannot hold these, so no picture could.
            for code in map(ord, line):
                if code < 32 or 0xD800 <= code < 0xE000 or code in (0xFFFE, 0xFFFF):
                    raise InputError(f"this text holds the control character U+{code:04X}.", place)
        return line

    return Codec(read)


def name(names: Iterable[str], what: str, also: Mapping[str, str] = {}) -> Codec[str]:
    """One of some names, however it is typed. `also` maps other spellings to theirs."""
    proper = tuple(names)
    known = {
        folded(spelling): right for spelling, right in (*also.items(), *zip(proper, proper, strict=True))
    }

    def read(value: Any, place: Place) -> str:
        _expect(value, str, f"{what} in straight quotes", place)
        if value in proper:
            return str(value)
        if (found := known.get(folded(value))) is None:
            raise InputError(f"{quoted(value)} is not {what}. {suggestion(value.strip(), proper)}", place)
        return found

    return Codec(read)


def list_of(item: Codec[T], most: int, least: int = 0, *, distinct: bool = False) -> Codec[tuple[T, ...]]:
    def read(value: Any, place: Place) -> tuple[T, ...]:
        _expect(value, list, "a list", place)
        if not least <= len(value) <= most:
            wanted = (
                most if least == most else f"at most {most}" if len(value) > most else f"at least {least}"
            )
            raise InputError(f"this list has {len(value)} items; it must have {wanted}.", place)
        items = tuple(item.read(entry, (*place, index)) for index, entry in enumerate(value))
        for index, entry in enumerate(items if distinct else ()):
            if entry in items[:index]:
                raise InputError(f"{quoted(item.write(entry))} is listed twice.", (*place, index))
        return items

    return Codec(read, lambda items: [item.write(entry) for entry in items])


def unordered(item: Codec[T], most: int) -> Codec[tuple[T, ...]]:
    """A list whose order means nothing, written sorted."""
    items = list_of(item, most)
    return Codec(items.read, lambda values: sorted(items.write(values)))


def mapping(key: Codec[U], item: Codec[T], most: int) -> Codec[dict[U, T]]:
    """A table whose keys the user picks."""

    def read(value: Any, place: Place) -> dict[U, T]:
        _expect(value, dict, "a table", place)
        if len(value) > most:
            raise InputError(f"this table has {len(value)} entries; the limit is {most}.", place)
        found: dict[U, T] = {}
        for typed, entry in value.items():
            try:
                proper = key.read(typed, ())
            except InputError as error:
                raise UnknownKeyError(error.cause, (*place, typed)) from None
            if proper in found:
                raise InputError(f"{key.write(proper)} is given twice.", (*place, typed))
            found[proper] = item.read(entry, (*place, typed))
        return found

    return Codec(read, lambda values: {key.write(at): item.write(entry) for at, entry in values.items()})


def some_of(fields: Mapping[str, Codec[Any]]) -> Codec[Document]:
    """A table with fixed keys, holding just those that were given."""
    known = {folded(key): key for key in fields}

    def read(value: Any, place: Place) -> Document:
        _expect(value, dict, "a table", place)
        found: Document = {}
        for typed, entry in value.items():
            key = typed if typed in fields else known.get(folded(typed))
            if key is None:
                raise UnknownKeyError(f"unknown key. {suggestion(typed, fields)}", (*place, typed))
            if key in found:
                raise InputError(f"{key} is given twice.", (*place, typed))
            found[key] = fields[key].read(entry, (*place, typed))
        return found

    return Codec(read, lambda values: {key: fields[key].write(item) for key, item in values.items()}, fields)


def table(shape: type[T], /, **fields: Codec[Any]) -> Codec[T]:
    """A NamedTuple as a table. A field at its default is left out; the field `is_` has the key `is`."""
    defaults: Document = shape._field_defaults  # type: ignore[attr-defined]
    field_of = {field.rstrip("_"): field for field in fields}
    required = [key for key, field in field_of.items() if field not in defaults]

    def parse(found: Document) -> T:
        for key in required:
            if key not in found:
                raise InputError(f'the key "{key}" is missing.')
        return shape(**{field_of[key]: item for key, item in found.items()})

    def unparse(value: T) -> Document:
        held = ((key, field, getattr(value, field)) for key, field in field_of.items())
        return {key: item for key, field, item in held if field not in defaults or item != defaults[field]}

    return some_of({key: fields[field] for key, field in field_of.items()}).into(parse, unparse)


def with_value(document: Any, path: Iterable[str | int], value: Any) -> Any:
    """A copy with one value set. None removes it, and the index past a list's end adds to the list."""
    steps = list(path)
    if not steps:
        return value
    head, *rest = steps
    if isinstance(head, int):
        items = list(document or ())
        inner = with_value(items[head] if head < len(items) else None, rest, value)
        items[head : head + 1] = [] if inner is None else [inner]
        return items
    copy = dict(document or {})
    copy[head] = with_value(copy.get(head), rest, value)
    return {key: item for key, item in copy.items() if item is not None}
