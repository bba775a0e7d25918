"""A game in progress: what each tap does to its record."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from emptychair.core.errors import IllegalError, InputError
from emptychair.core.example import Case
from emptychair.core.game import Play, Seat
from emptychair.core.record import Entry, Record
from emptychair.core.taps import Tapped, changed
from emptychair.core.turn import Result, run

P = TypeVar("P")


class Sitting(Generic[P]):
    def __init__(self, play: Play[P], record: Record[P]) -> None:
        self.play = play
        self.record = record
        self.unsaved_from = len(record.entries)
        """The first entry that storage does not have as it now stands."""
        self._results: list[tuple[object, Result[P]]] = []
        """The last two worked out: a move that waits for an answer, and what may come of it."""

    def _run(self, move: tuple[Any, ...], answers: Mapping[str, str]) -> Result[P]:
        record = self.record
        key = (record.entries[record.head.cursor], move, answers)
        for known, result in self._results:
            if known == key:
                return result
        name, *arguments = move
        if name not in self.play.moves:
            raise IllegalError("That move is not part of this game.")
        procedure = self.play.moves[name]
        result = run(
            lambda turn, at: procedure(turn, at, *arguments), record.position, answers, record.head.seed
        )
        self._results = [*self._results[-1:], (key, result)]
        return result

    def seat(self) -> Seat[P]:
        head = self.record.head
        pending = self._run(head.move, head.answers) if head.move else None
        return Seat(self.record.position, head.seed, self.record.last_move(), pending)

    def foreseen(self) -> Seat[P] | None:
        """The game after its likely next move, which is not played. Playing it then takes no working out."""
        head = self.record.head
        move = self.play.likely(self.record.position)
        if not move or head.panel or head.move not in ((), move):
            return None
        result = self._run(move, head.answers)
        if head.move and (asked := result.question) and asked.options:
            # Whichever option is taken, most of the work and of the next screen is the same.
            result = self._run(move, {**head.answers, asked.key: asked.options[0].id})
        last, pending = (None, result) if result.question else (result, None)
        return Seat(result.position, head.seed, last, pending)

    def resume(self) -> None:
        """A move that was left at a question is not on the table yet, so today's rules finish it."""
        head = self.record.head
        if head.move:
            try:
                self._advance(head.move, head.answers)
            except (InputError, TypeError):
                self._set_head(move=(), answers={})

    def _set_head(self, **changes: Any) -> None:
        self.record.head = self.record.head._replace(**changes)

    def _add(self, entry: Entry) -> None:
        self.record.add(entry)
        self.unsaved_from = min(self.unsaved_from, self.record.head.cursor)

    def _advance(self, move: tuple[Any, ...], answers: Mapping[str, str]) -> None:
        result, game = self._run(move, answers), self.record.game
        if result.question:
            self._set_head(move=move, answers=answers)
            return
        marks, example = dict(result.marks), None
        answers = {**answers, **marks.pop("told", {})}
        if "example" in marks:
            resolve, start = marks.pop("example")
            example = Case(game, resolve, start, seed=self.record.head.seed, answers=answers).document()
        label = marks.pop("label", None) or self.play.status(self.record.position)
        self._add(
            Entry(label, game.position.write(result.position), move, answers, result.steps, marks, example)
        )

    def _answer(self, key: str, typed: str | int) -> None:
        pending = self.seat().pending
        asked = pending.question if pending else None
        # A second tap on a question that has just been answered must not answer the next one.
        if asked is None or asked.key != key:
            return
        if not asked.accepts(answer := str(typed)):
            span = f"Enter a whole number from {asked.span[0]} to {asked.span[-1]}." if asked.span else ""
            raise InputError(span or "That is not one of the options.")
        head = self.record.head
        self._advance(head.move, {**head.answers, key: answer})

    def _correct(self, tapped: Tapped) -> None:
        record = self.record
        position, waiting = changed(record.game, record.position, tapped), record.head.move
        if position == record.position:
            return
        self._add(Entry(_correction_label(tapped), record.game.position.write(position)))
        self._set_head(move=waiting)
        self.resume()

    def _again(self, move: tuple[Any, ...]) -> None:
        """Play a move in place of the last one."""
        head = self.record.head
        if not head.cursor or self.record.entry(head.cursor).move[:1] != move[:1]:
            raise IllegalError("Something has changed since that move. Undo back to it first.")
        self._go_to(head.cursor - 1)
        try:
            self._advance(move, {})
        except InputError:
            self.record.head = head
            raise

    def _undo(self) -> None:
        head = self.record.head
        if head.answers:
            self._set_head(answers=dict(list(head.answers.items())[:-1]))
        elif head.move:
            self._set_head(move=())
        else:
            self._go_to(head.cursor - 1)

    def _go_to(self, cursor: int) -> None:
        if 0 <= cursor < self.record.head.count:
            self.record.position_at(cursor)
            self._set_head(cursor=cursor, move=(), answers={})

    def apply(self, tapped: Tapped) -> None:
        verb, arguments, closes = tapped
        if verb == "open":
            self._set_head(panel=tuple(arguments))
            return
        if verb == "move":
            self._advance(tuple(arguments), {})
        elif verb == "again":
            self._again(tuple(arguments))
        elif verb == "answer":
            self._answer(*arguments)
        elif verb == "undo":
            self._undo()
        elif verb == "redo":
            self._go_to(self.record.head.cursor + 1)
        else:
            self._correct(tapped)
        if closes or verb not in ("set", "edit"):
            self._set_head(panel=())


def _correction_label(tapped: Tapped) -> str:
    first, *rest = tapped.arguments
    words = [*first, "to", *rest] if tapped.verb == "set" else tapped.arguments
    shown = [
        word + 1 if tapped.verb == "set" and index < len(first) and isinstance(word, int) else word
        for index, word in enumerate(words)
    ]
    return f"Changed: {' '.join(map(_spoken, shown))}"[:200]


def _spoken(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{_spoken(key)} {_spoken(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_spoken, value)) or "none"
    if value is None or isinstance(value, bool):
        return {None: "none", True: "on", False: "off"}[value]
    return str(value).replace("_", " ")
