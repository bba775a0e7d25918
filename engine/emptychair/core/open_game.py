"""The game that a Play page has open: what each tap does to its record."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from emptychair.core.box import BoxKeeper
from emptychair.core.errors import IllegalError, InputError
from emptychair.core.example import Case
from emptychair.core.game import Move, Play, PlayState
from emptychair.core.record import Entry, Head, Record
from emptychair.core.taps import NO_CHANGE, Tapped, change_words, changed
from emptychair.core.turn import Question, Result, run
from emptychair.core.wording import WordedResult, in_words
from emptychair.core.words import sentence

P = TypeVar("P")

_ASKED_AGAIN = "That changes what you were asked, so some of it is asked again."
_LEFT_OFF = "The move that was waiting for your answer has been called off."


class OpenGame(Generic[P]):
    def __init__(self, play: Play[P, Any], record: Record[P], keeper: BoxKeeper[P, Any]) -> None:
        self.play = play
        self.record = record
        self.keeper = keeper
        self.remark = ""
        """What the last tap did, where the record alone would not show it."""
        self.corrected = False
        """Whether the last tap was a correction, whose sheet may still be open."""
        self.unsaved_from = len(record.entries)
        """The first entry that storage does not have as it now stands."""
        self._results: list[tuple[object, Result[P]]] = []
        """The last two worked out: a move that waits for an answer, and what may come of it."""

    def _run(self, move: Move, answers: Mapping[str, str]) -> Result[P]:
        record = self.record
        key = (record.entries[record.head.cursor], move, answers)
        for known, result in self._results:
            if known == key:
                return result
        result = run(
            lambda turn, at: self.play.apply(turn, at, move), record.position, answers, record.head.seed
        )
        self._results = [*self._results[-1:], (key, result)]
        return result

    def _in_words(self, move: Move, result: Result[P]) -> WordedResult[P]:
        return in_words(self.record.game.wording, self.record.position, result, move)

    def state(self) -> PlayState[P, Any]:
        head, record = self.record.head, self.record
        pending = self._in_words(head.move, self._run(head.move, head.answers)) if head.move else None
        return PlayState(record.position, self.keeper.box, head.seed, record.last_move(), pending, head.tool)

    def foreseen(self) -> PlayState[P, Any] | None:
        """Give the game after its likely next move, unplayed. Playing it then takes no working out."""
        head = self.record.head
        move = self.play.likely(self.record.position, head.tool)
        if not move or head.panel or head.move not in ((), move):
            return None
        result = self._run(move, head.answers)
        if head.move and (asked := result.question) and asked.options:
            # Whichever option is taken, most of the work and of the next screen is the same.
            result = self._run(move, {**head.answers, asked.key: asked.options[0].id})
        worded = self._in_words(move, result)
        last, pending = (None, worded) if result.question else (worded, None)
        return PlayState(result.position, self.keeper.box, head.seed, last, pending)

    def resume(self) -> None:
        """A move that was left at a question is not on the table yet, so today's rules finish it."""
        head = self.record.head
        if head.move:
            try:
                self._advance(head.move, head.answers)
            except (InputError, TypeError, LookupError):
                self._set_head(move=(), answers={})
                self._say(_LEFT_OFF)

    def _set_head(self, **changes: Any) -> None:
        self.record.head = self.record.head._replace(**changes)

    def _say(self, remark: str) -> None:
        self.remark = f"{self.remark} {remark}".strip()

    def _question(self) -> Question | None:
        head = self.record.head
        return self._run(head.move, head.answers).question if head.move else None

    def _add(self, entry: Entry) -> None:
        record, before = self.record, self.record.position
        record.add(entry)
        self.unsaved_from = min(self.unsaved_from, record.head.cursor)
        self.keeper.learn(record.entries[-1], before, record.position)

    def _advance(self, move: Move, answers: Mapping[str, str]) -> None:
        result, game = self._run(move, answers), self.record.game
        if result.question:
            self._set_head(move=move, answers=answers)
            return
        example = None
        if result.example:
            resolve, start, told = result.example
            example = Case(game, resolve, start, seed=self.record.head.seed, answers=told).document()
        label, steps = self.play.label(self.record.position, move, result), self._in_words(move, result).steps
        self._add(
            Entry(
                label,
                game.position.write(result.position),
                move,
                answers,
                steps,
                self.play.is_aside(move),
                example,
            )
        )
        self._set_head(tool=self.play.tool_after(move, self.record.head.tool))

    def _answer(self, key: str, typed: str | int) -> None:
        asked = self._question()
        # A second tap on a question that has just been answered must not answer the next one.
        if asked is None or asked.key != key:
            return
        asked.check(answer := str(typed))
        head = self.record.head
        # Undo goes by the order of the answers, so one that is given again goes last.
        earlier = {name: given for name, given in head.answers.items() if name != key}
        self._advance(head.move, {**earlier, key: answer})

    def _carry_on(self, waiting: Head, before: P) -> None:
        """Go back to the question that a change has interrupted, with the answers so far."""
        record = self.record
        self._say(record.entry(record.head.cursor).label)
        answers = record.game.still_good(before, record.position, waiting.answers)
        self._set_head(move=waiting.move, answers=answers)
        self.resume()
        self._say_if_asked_again(waiting.answers)

    def _say_if_asked_again(self, answers: Mapping[str, str]) -> None:
        if (asked := self._question()) and asked.key in answers:
            self._say(_ASKED_AGAIN)

    def _correct(self, tapped: Tapped) -> None:
        game, waiting, before = self.record.game, self.record.head, self.record.position
        position = changed(game, before, tapped)
        if position == before:
            self._say(NO_CHANGE)
            return
        self._add(Entry(change_words(game, before, position), game.position.write(position)))
        if waiting.move:
            self._carry_on(waiting, before)

    def _move(self, move: Move) -> None:
        waiting, before = self.record.head, self.record.position
        if waiting.move == move:
            return
        result = self._run(move, {})
        self._advance(move, {})
        if waiting.move and self.play.is_aside(move) and not result.question:
            self._carry_on(waiting, before)
        elif waiting.move:
            self._say(_LEFT_OFF)

    def _again(self, move: Move) -> None:
        """Play a move in place of the last one, with the answers that it was given."""
        head = self.record.head
        last = self.record.entry(head.cursor)
        if not head.cursor or last.move[:1] != move[:1]:
            raise IllegalError("Something has changed since that move. Undo back to it first.")
        self._go_to(head.cursor - 1)
        try:
            self._advance(move, last.answers)
        except InputError:
            self.record.head = head
            raise
        self._say_if_asked_again(last.answers)

    def _undo(self) -> None:
        head, asked = self.record.head, self._question()
        if asked is None:
            if head.cursor:
                undone = self.record.entry(head.cursor).label
                self._go_to(head.cursor - 1)
                self.keeper.undo(self.record.entries[head.cursor])
                self._say(f"Undone: {undone}")
            return
        # A correction can leave answers that nothing asks for now, and taking one back would show nothing.
        answers = list(head.answers.items())
        while answers:
            answers.pop()
            earlier = self._run(head.move, dict(answers)).question
            if earlier and earlier.key != asked.key:
                self._set_head(answers=dict(answers))
                return
        self._set_head(move=(), answers={})

    def _redo(self) -> None:
        cursor = self.record.head.cursor + 1
        if cursor < self.record.head.count_:
            self._go_to(cursor)
            self.keeper.redo(self.record.entries[cursor])
            self._say(f"Redone: {self.record.entry(cursor).label}")

    def _go_to(self, cursor: int) -> None:
        self.record.position_at(cursor)
        self._set_head(cursor=cursor, move=(), answers={})

    def apply(self, tapped: Tapped) -> None:
        verb, arguments, closes = tapped
        if verb == "more":
            # Drawing the screen again takes a search on by a slice.
            return
        self.corrected = verb in ("set", "edit")
        if verb == "open":
            self._set_head(panel=tuple(arguments))
            return
        if verb == "hold":
            self._set_head(tool=arguments[0])
        elif verb == "move":
            self._move(tuple(arguments))
        elif verb == "again":
            self._again(tuple(arguments))
        elif verb == "answer":
            self._answer(*arguments)
        elif verb == "undo":
            self._undo()
        elif verb == "redo":
            self._redo()
        else:
            self._correct(tapped)
        if closes or not self.corrected:
            self._set_head(panel=())

    def last_tap(self) -> str:
        """Say what the last tap did, unless its steps or its question already do."""
        head = self.record.head
        if self.remark or head.move or not head.cursor:
            return self.remark
        entry = self.record.entry(head.cursor)
        return "" if entry.steps and not entry.aside else sentence(entry.label)
