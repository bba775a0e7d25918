"""The record of a game: the save, the exported file and the resume link.

Each move is stored as it was played, with the position that it left. So a later rule fix or a correction
never rewrites what is on the table, and no turn is ever replayed. Entries stay text until one is needed,
which keeps the last turn of a long game as quick as the first.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from emptychair.core import schema
from emptychair.core.errors import InputError, UnknownKeyError, quoted
from emptychair.core.example import ANSWERS, SEED
from emptychair.core.formats import compact_json, parse_json
from emptychair.core.game import Game, Move
from emptychair.core.rules import Rule
from emptychair.core.schema import ANYTHING, Codec, Document
from emptychair.core.wording import WordedPassed, WordedResult, WordedStep

P = TypeVar("P")

FORMAT = 2
MAX_ENTRIES = 20_000
MAX_SAVE = 30_000_000

_WORDS = schema.text(4000)
_TABLE = schema.mapping(schema.text(100), ANYTHING, 200)
_LIST = schema.list_of(ANYTHING, 100)


def _parse_rule(rule_id: str) -> Rule:
    page, _, anchor = rule_id.partition("/#")
    # A citation becomes a link, so an imported save must not be able to aim it off the site.
    if not page[:1].isalnum() or not (page + anchor).replace("-", "").replace("/", "").isalnum():
        raise InputError("this is not a rule.")
    return Rule(page, anchor)


_RULE = schema.text(200).into(_parse_rule, lambda rule: rule.id)
_PASSED = schema.table(WordedPassed, what=_WORDS, why=_WORDS, rule=_RULE, spot=_WORDS)
_NAME = schema.text(100)
_NAMES = schema.mapping(_NAME, schema.list_of(schema.text(200), 2000), 20)
_STEP = schema.table(
    WordedStep,
    text=_WORDS,
    why=_WORDS,
    rules=schema.list_of(_RULE, 30),
    passed=schema.list_of(_PASSED, 2000),
    lead=schema.FLAG,
    kind=_NAME,
    places=_NAMES,
    pieces=_NAMES,
    amounts=schema.mapping(_NAME, schema.list_of(schema.number(-(10**9), 10**9), 2000), 20),
)


class Entry(NamedTuple):
    """`example` is the turn as an example document, for sharing. A correction has no `move`.

    After an `aside` with no steps, the move before it stays on the screen.
    """

    label: str
    position: Document
    move: Move = ()
    answers: Mapping[str, str] = {}
    steps: tuple[WordedStep, ...] = ()
    aside: bool = False
    example: Document | None = None


class Head(NamedTuple):
    """`cursor` is the entry on the table; later ones can be redone. `move` is waiting for an answer.

    `panel` and `tool` are what the screen has open, and what the player has in hand.
    """

    format: int
    game: str
    seed: int
    cursor: int
    count_: int
    move: Move = ()
    answers: Mapping[str, str] = {}
    panel: tuple[Any, ...] = ()
    tool: str = ""


_ENTRY: Codec[Entry] = schema.table(
    Entry,
    label=_WORDS,
    position=_TABLE,
    move=_LIST,
    answers=ANSWERS,
    steps=schema.list_of(_STEP, 500),
    aside=schema.FLAG,
    example=_TABLE,
)
_HEAD: Codec[Head] = schema.table(
    Head,
    format=schema.number(FORMAT, FORMAT),
    game=schema.text(100),
    seed=SEED,
    cursor=schema.number(0, MAX_ENTRIES),
    count_=schema.number(1, MAX_ENTRIES),
    move=_LIST,
    answers=ANSWERS,
    panel=_LIST,
    tool=_NAME,
)


def _read_part(codec: Codec[P], written: Any, part: str) -> P:
    """A player sees no place, so the message itself says which part of the save is at fault."""
    try:
        return codec.read(written, ())
    except UnknownKeyError as error:
        raise InputError(f"{part} is damaged: {quoted(error.place[-1])} does not belong in it.") from None
    except InputError as error:
        raise InputError(f"{part} is damaged: {error.cause}") from None


def _entry_name(index: int) -> str:
    """The log numbers the entries after the first from 1."""
    return f"Entry {index} in this save's log" if index else "The starting position of this save"


class Record(Generic[P]):
    def __init__(self, game: Game[P], head: Head, entries: list[str]) -> None:
        self.game = game
        self.head = head
        self.entries = entries
        self._read: dict[str, tuple[Entry, P]] = {}

    @classmethod
    def begin(cls, game: Game[P], position: P, seed: int) -> "Record[P]":
        first = compact_json(_ENTRY.write(Entry("New game", game.position.write(position))))
        return cls(game, Head(FORMAT, game.name, seed, 0, 1), [first])

    @classmethod
    def restore(cls, game: Game[P], head: Any, entries: list[str]) -> "Record[P]":
        version = head.get("format") if isinstance(head, dict) else None
        if type(version) is not int:
            raise InputError("This is not a saved Empty Chair game.")
        if version > FORMAT:
            raise InputError("This game was saved by a newer Empty Chair. Reload the page to update.")
        record = cls(game, _read_part(_HEAD, head, "The top of this save"), entries)
        if record.head.game != game.name:
            raise InputError(f"This is a game of {record.head.game}. Open it on that game's Play page.")
        if not record.head.cursor < record.head.count_ == len(entries):
            raise InputError(
                f"This save is damaged: it has {len(entries)} of its {record.head.count_} entries."
            )
        record.position_at(record.head.cursor)
        return record

    @classmethod
    def from_export(cls, game: Game[P], head: Any, entries: list[str]) -> "Record[P]":
        """Open a file or a resume link. Every entry is checked, since it comes from outside."""
        record = cls.restore(game, head, entries)
        for index in range(record.head.count_):
            record.position_at(index)
        return record

    def export(self) -> Iterator[str]:
        return export_lines(compact_json(_HEAD.write(self.head._replace(panel=()))), self.entries)

    def head_text(self) -> str:
        return compact_json(_HEAD.write(self.head))

    def entry(self, index: int) -> Entry:
        if known := self._read.get(self.entries[index]):
            return known[0]
        name = _entry_name(index)
        return _read_part(_ENTRY, parse_json(self.entries[index], name), name)

    def position_at(self, index: int) -> P:
        if self.entries[index] not in self._read:
            entry = self.entry(index)
            position = _read_part(self.game.position, entry.position, _entry_name(index))
            self._remember(self.entries[index], entry, position)
        return self._read[self.entries[index]][1]

    def _remember(self, text: str, entry: Entry, position: P) -> None:
        if len(self._read) >= 8:
            del self._read[next(iter(self._read))]
        self._read[text] = (entry, position)

    @property
    def position(self) -> P:
        return self.position_at(self.head.cursor)

    def last_move(self) -> WordedResult[P] | None:
        """Find the latest move, looking back past corrections and past asides that have nothing to say."""
        for index in range(self.head.cursor, 0, -1):
            if (entry := self.entry(index)).move and (entry.steps or not entry.aside):
                return WordedResult(self.position_at(index), entry.steps, move=entry.move)
        return None

    def add(self, entry: Entry) -> None:
        """Put an entry after the cursor, in place of any that were undone."""
        cursor = self.head.cursor + 1
        if cursor >= MAX_ENTRIES:
            raise InputError(f"This game has {MAX_ENTRIES:,} entries, which is the limit.")
        # Reading it back first means that nothing is ever saved that could not be opened.
        position = self.game.position.read(entry.position, ())
        text = compact_json(_ENTRY.write(entry))
        self._remember(text, _ENTRY.read(parse_json(text, "This move"), ()), position)
        self.entries[cursor:] = [text]
        self.head = self.head._replace(cursor=cursor, count_=cursor + 1, move=(), answers={})


def exported_parts(export: Any) -> tuple[Any, list[str]]:
    """Split a parsed file into its head and the text of each entry."""
    if not isinstance(export, dict) or not isinstance(export.get("entries"), list):
        raise InputError("This is not a saved Empty Chair game.")
    if len(export["entries"]) > MAX_ENTRIES:
        raise InputError(f"This save has more than {MAX_ENTRIES:,} entries, which is the limit.")
    return export.get("head"), [compact_json(entry) for entry in export["entries"]]


def export_lines(head: str, entries: list[str]) -> Iterator[str]:
    """The file, an entry to a line. It is put together unread, so a damaged save can be exported too."""
    yield '{"head":' + head + ',"entries":[\n'
    for number, entry in enumerate(entries, 1):
        yield entry + (",\n" if number < len(entries) else "\n")
    yield "]}\n"
