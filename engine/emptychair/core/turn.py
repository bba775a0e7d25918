"""A turn is a plain function of a frozen position and the answers so far.

It ends in a new position or in one question. On an answer it runs again from the top, so nothing
suspended is ever stored, and every outcome of its ties can be listed.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from emptychair.core.errors import InputError
from emptychair.core.markup import Markup
from emptychair.core.rules import Rule

T = TypeVar("T")
P = TypeVar("P")

MAX_OUTCOMES = 2000


class Passed(NamedTuple):
    """A candidate that lost, and why. `spot` says where a picture shows it."""

    what: str
    why: str
    rule: Rule
    spot: str = ""


class Step(NamedTuple):
    """`lead` marks what the player has to do at the table; other steps only explain."""

    text: str
    why: str
    rules: tuple[Rule, ...]
    passed: tuple[Passed, ...] = ()
    lead: bool = True


class Option(NamedTuple):
    """An id says what the option does, so that an old answer cannot pick something else."""

    id: str
    label: str
    picture: Callable[[], Markup] | None = None


FOR_ME = Option("choose for me", "Choose for me")


class Question(NamedTuple):
    """A tie or a missing fact. With `span`, any whole number in that range is an answer."""

    key: str
    kind: Literal["tie", "fact"]
    text: str
    rule: Rule | None
    options: tuple[Option, ...]
    span: range | None = None

    @property
    def choices(self) -> tuple[Option, ...]:
        """The options themselves, without the offer to choose among them."""
        return tuple(option for option in self.options if option is not FOR_ME)

    @property
    def refusal(self) -> str:
        """What to say of an answer that it does not accept."""
        if not self.span:
            return "That is not one of the options."
        steps = f", in steps of {self.span.step}" if self.span.step > 1 else ""
        return f"Enter a whole number from {self.span[0]} to {self.span[-1]}{steps}."

    def accepts(self, answer: str) -> bool:
        if self.span and answer.isdecimal() and len(answer) < 10:
            return int(answer) in self.span
        return any(option.id == answer for option in self.options)


class Result(NamedTuple, Generic[P]):
    """With a question, `position` is the one that the turn began from."""

    position: P
    steps: tuple[Step, ...]
    report: Mapping[str, Any]
    question: Question | None = None
    marks: Mapping[str, Any] = {}


def _cited(rules: Iterable[Rule | None]) -> tuple[Rule, ...]:
    """None stands for a rule that is not in force."""
    return tuple(dict.fromkeys(filter(None, rules)))


class _Unanswered(Exception):  # noqa: N818 - control flow, not an error
    def __init__(self, question: Question) -> None:
        self.question = question


class Turn:
    """What a procedure writes its steps to and puts its questions to."""

    def __init__(self, answers: Mapping[str, str], seed: int = 0) -> None:
        self.answers = answers
        self.seed = seed
        self.steps: list[Step] = []
        self.report: dict[str, Any] = {}
        """The outcome keys."""
        self.marks: dict[str, Any] = {}
        """Plain JSON data for the picture, such as the path taken."""
        self._script: Sequence[int] | None = None
        self._taken: list[tuple[int, int]] = []
        self._settled: dict[Hashable, Any] = {}
        self._settles = 0

    def do(self, text: str, why: str, *rules: Rule | None, passed: Iterable[Passed] = ()) -> None:
        """Something for the player to do at the table."""
        self.steps.append(Step(text, why, _cited(rules), tuple(passed)))

    def note(self, text: str, why: str, *rules: Rule | None, passed: Iterable[Passed] = ()) -> None:
        """A decision that moves nothing by itself."""
        self.steps.append(Step(text, why, _cited(rules), tuple(passed), lead=False))

    def _answer(self, question: Question) -> str:
        answer = self.answers.get(question.key, "")
        if not question.accepts(answer):
            raise _Unanswered(question)
        return answer

    def tell(self, key: str, answer: str) -> None:
        """A fact that came with the tap, so that it need not be asked."""
        self.answers = {**self.answers, key: answer}
        self.marks["told"] = {**self.marks.get("told", {}), key: answer}

    def ask(
        self, key: str, text: str, rule: Rule | None, candidates: Iterable[T], option: Callable[[T], Option]
    ) -> T:
        """A fact that only the player knows. The same key gives the same answer all turn."""
        pairs = [(option(candidate), candidate) for candidate in candidates]
        if len(pairs) == 1:
            return pairs[0][1]
        answer = self._answer(Question(key, "fact", text, rule, tuple(offer for offer, _ in pairs)))
        return next(candidate for offer, candidate in pairs if offer.id == answer)

    def ask_if(self, key: str, text: str, rule: Rule | None, yes: str = "Yes", no: str = "No") -> bool:
        return self.ask(
            key, text, rule, (True, False), lambda it: Option("yes", yes) if it else Option("no", no)
        )

    def ask_number(
        self, key: str, text: str, rule: Rule | None, span: range, likely: Iterable[int] = ()
    ) -> int:
        """`likely` values become buttons, so that an ordinary turn needs no keyboard."""
        options = tuple(Option(str(number), str(number)) for number in likely)
        return int(self._answer(Question(key, "fact", text, rule, options, span)))

    def choose(
        self,
        text: str,
        rule: Rule,
        tied: Sequence[T],
        option: Callable[[T], Option],
        for_them: Callable[[], T] | None = None,
    ) -> T:
        """A tie that no rule breaks, which is the player's to settle. `for_them` lets them leave it to us."""
        if len(tied) == 1:
            return tied[0]
        at = len(self._taken)
        key = f"tie-{at + 1}"
        ids = [option(candidate).id for candidate in tied] if key in self.answers else []
        if self.answers.get(key) in ids:
            index, width = ids.index(self.answers[key]), 0
        elif for_them and self.answers.get(key) == FOR_ME.id:
            index, width = tied.index(for_them()), 0
        elif self._script is None:
            options = (*map(option, tied), *([FOR_ME] if for_them else []))
            raise _Unanswered(Question(key, "tie", text, rule, options))
        else:
            index, width = (self._script[at] if at < len(self._script) else 0), len(tied)
        self._taken.append((index, width))
        return tied[index]

    def narrowed(
        self,
        text: str,
        rule: Rule,
        tied: Sequence[T],
        split: Callable[[Sequence[T]], list[tuple[Option, list[T]]]],
    ) -> Sequence[T]:
        """Let the player cut a large tie down, a choice at a time, before `choose` takes what is left.

        `split` divides the candidates into groups, and gives none once they are few enough to show.
        """
        tie, level = f"tie-{len(self._taken) + 1}", 1
        while (f"{tie}.{level}" in self.answers or self._script is None) and (groups := split(tied)):
            answer = self.answers.get(f"{tie}.{level}")
            chosen = next((group for option, group in groups if option.id == answer), None)
            if answer == FOR_ME.id:
                self.answers = {**self.answers, tie: answer}
            if chosen is None:
                if tie in self.answers or self._script is not None:
                    break
                options = (*(option for option, _ in groups), FOR_ME)
                raise _Unanswered(Question(f"{tie}.{level}", "tie", text, rule, options))
            tied, level = chosen, level + 1
        if len(tied) == 1:
            # `choose` will not ask, but the next tie must still get a key of its own.
            self._taken.append((0, 0))
        return tied

    def fork(self, tied: Sequence[T]) -> T:
        """A tie inside `branches`, which follows every side of it and asks nobody."""
        return self.choose("", Rule("", ""), tied, lambda _: Option("", ""))

    def branches(
        self, procedure: Callable[["Turn"], T], effect: Callable[[T], Hashable]
    ) -> list[tuple[T, "Turn"]]:
        """Every way that a procedure's ties can go, one for each distinct effect.

        The caller picks one, with `choose` or by a rule, and passes its turn to `adopt`. So several
        ties become one question, and a tie that changes nothing is never asked.
        """
        self._settles += 1
        key = (self._settles, tuple(self._taken))
        if key not in self._settled:
            facts = {name: answer for name, answer in self.answers.items() if not name.startswith("tie-")}
            distinct: dict[Hashable, tuple[T, Turn]] = {}
            for value, turn in _every_way(procedure, facts, self.seed):
                distinct.setdefault(effect(value), (value, turn))
            self._settled[key] = list(distinct.values())
        found: list[tuple[T, Turn]] = self._settled[key]
        return found

    def adopt(self, branch: "Turn") -> None:
        self.steps += branch.steps
        self.report.update(branch.report)
        for name, items in branch.marks.items():
            self.mark(name, *items)

    def mark(self, name: str, *items: Any) -> None:
        """Add to a list in `marks`. A branch may mark only in this way."""
        self.marks[name] = [*self.marks.get(name, ()), *items]

    def shuffled(self, items: Iterable[T], occasion: str) -> list[T]:
        """The same seed and occasion always give the same order, so undo never re-rolls."""
        return shuffled(items, f"{self.seed}/{occasion}")

    def _result(self, position: P, question: Question | None = None) -> Result[P]:
        return Result(position, tuple(self.steps), {} if question else self.report, question, self.marks)


def shuffled(items: Iterable[T], seed: str) -> list[T]:
    from random import Random

    # Only `random()` is promised to stay the same from one Python to the next; `shuffle` is not.
    draw = Random(seed).random
    return sorted(items, key=lambda _: draw())


def _every_way(
    procedure: Callable[[Turn], T], answers: Mapping[str, str], seed: int
) -> Iterator[tuple[T, Turn]]:
    script: list[int] = []
    settled: dict[Hashable, Any] = {}
    for _ in range(MAX_OUTCOMES):
        turn = Turn(answers, seed)
        turn._script, turn._settled = script, settled
        yield procedure(turn), turn
        taken = list(turn._taken)
        while taken and taken[-1][0] + 1 >= taken[-1][1]:
            taken.pop()
        if not taken:
            return
        script = [index for index, _ in taken]
        script[-1] += 1
    raise InputError(
        f"This turn can go more than {MAX_OUTCOMES} ways, which is the limit. Resolve a part of it."
    )


Procedure = Callable[[Turn, P], P]


def run(procedure: Procedure[P], position: P, answers: Mapping[str, str], seed: int = 0) -> Result[P]:
    """Play a turn as far as the answers go."""
    turn = Turn(answers, seed)
    try:
        return turn._result(procedure(turn, position))
    except _Unanswered as stop:
        return turn._result(position, stop.question)


def every_result(
    procedure: Procedure[P], position: P, answers: Mapping[str, str], seed: int = 0
) -> list[Result[P]] | Question:
    """The result of each way that the open ties can go, or the first fact that is missing."""
    try:
        ways = _every_way(lambda turn: procedure(turn, position), answers, seed)
        return [turn._result(after) for after, turn in ways]
    except _Unanswered as stop:
        return stop.question
