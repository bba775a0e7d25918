"""A turn is a plain function of a frozen position and the answers so far.

It ends in a new position or in one question. On an answer it runs again from the top, so nothing
suspended is ever stored, and every outcome of its ties can be listed.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from emptychair.core.errors import InputError
from emptychair.core.messages import Message, Saying, as_message, as_messages, message
from emptychair.core.rules import Rule

T = TypeVar("T")
P = TypeVar("P")

MAX_OUTCOMES = 2000


class Passed(NamedTuple):
    """A candidate that lost, and why. The reason can use the blanks of `what`."""

    what: Message
    why: Message
    rule: Rule


class Step(NamedTuple):
    """One thing that happens in a turn. Its reasons can use the blanks of `what`.

    `lead` marks what the player has to do at the table; other steps only explain.
    """

    what: Message
    why: tuple[Message, ...]
    rules: tuple[Rule, ...]
    passed: tuple[Passed, ...] = ()
    lead: bool = True


class Option(NamedTuple):
    """An id says what the option does, so that an old answer cannot pick something else."""

    id: str
    label: Message


def named(value: object) -> Option:
    """Make the option for a name or a number, which is its own label."""
    return Option(str(value), Message("name", pieces={"name": value}))


FOR_ME = Option("choose for me", Message("choose_for_me"))


class Question(NamedTuple):
    """A tie or a missing fact. With `span`, any whole number in that range is an answer."""

    key: str
    kind: Literal["tie", "fact"]
    text: tuple[Message, ...]
    rule: Rule | None
    options: tuple[Option, ...]
    span: range | None = None

    @property
    def choices(self) -> tuple[Option, ...]:
        """Give the options themselves, without the offer to choose among them."""
        return tuple(option for option in self.options if option is not FOR_ME)

    def accepts(self, answer: str) -> bool:
        if self.span and answer.isdecimal() and len(answer) < 10:
            return int(answer) in self.span
        return any(option.id == answer for option in self.options)

    def check(self, answer: str) -> None:
        """Raise `InputError` unless it accepts the answer."""
        if self.accepts(answer):
            return
        if not self.span:
            raise InputError("That is not one of the options.")
        steps = f", in steps of {self.span.step}" if self.span.step > 1 else ""
        raise InputError(f"Enter a whole number from {self.span[0]} to {self.span[-1]}{steps}.")


class AsExample(NamedTuple):
    """A move of a game as an example would give it, so that it can be shared."""

    resolve: str
    position: Any
    answers: Mapping[str, str]


class Result(NamedTuple, Generic[P]):
    """With a question, `position` is the one that the turn began from."""

    position: P
    steps: tuple[Step, ...]
    report: Mapping[str, Any]
    question: Question | None = None
    example: AsExample | None = None


def _cited(rules: Iterable[Rule | None]) -> tuple[Rule, ...]:
    """None stands for a rule that is not in force."""
    return tuple(dict.fromkeys(filter(None, rules)))


class _Unanswered(Exception):  # noqa: N818 - control flow, not an error
    def __init__(self, question: Question) -> None:
        self.question = question


class Turn:
    """One run of a procedure, which collects its steps and answers its questions."""

    def __init__(self, answers: Mapping[str, str], seed: int = 0) -> None:
        self.answers = answers
        self.seed = seed
        self.steps: list[Step] = []
        self.report: dict[str, Any] = {}
        """The outcome keys."""
        self._example: tuple[str, Any] | None = None
        self._asked: list[str] = []
        self._script: Sequence[int] | None = None
        self._taken: list[tuple[int, int]] = []
        self._branches: dict[Hashable, Any] = {}
        self._settles = 0

    def do(
        self, what: Message | str, why: Saying, *rules: Rule | None, passed: Iterable[Passed] = ()
    ) -> None:
        """Add something for the player to do at the table."""
        self.steps.append(Step(as_message(what), as_messages(why), _cited(rules), tuple(passed)))

    def note(
        self, what: Message | str, why: Saying, *rules: Rule | None, passed: Iterable[Passed] = ()
    ) -> None:
        """Add a decision that moves nothing by itself."""
        self.steps.append(Step(as_message(what), as_messages(why), _cited(rules), tuple(passed), lead=False))

    def so_far(self, *kinds: str) -> list[Message]:
        """Give what this turn has done of some kinds, in order."""
        return [step.what for step in self.steps if step.what.kind in kinds]

    def as_example(self, resolve: str, position: Any) -> None:
        """Say that the rest of this move is `resolve` played from `position`."""
        self._example = resolve, position

    def next_key(self, topic: str) -> str:
        """Give a key of its own to each asking of a topic that can come up twice in a turn."""
        self._asked.append(topic)
        return f"{topic} {self._asked.count(topic)}"

    def _answer(self, question: Question) -> str:
        answer = self.answers.get(question.key, "")
        if not question.accepts(answer):
            raise _Unanswered(question)
        return answer

    def tell(self, key: str, answer: str) -> None:
        """Take a fact that came with the tap, so that it need not be asked."""
        self.answers = {**self.answers, key: answer}

    def ask(
        self,
        key: str,
        text: Saying,
        rule: Rule | None,
        candidates: Iterable[T],
        option: Callable[[T], Option] = named,
    ) -> T:
        """Ask for a fact that only the player knows. The same key gives the same answer all turn."""
        pairs = [(option(candidate), candidate) for candidate in candidates]
        if len(pairs) == 1:
            return pairs[0][1]
        answer = self._answer(Question(key, "fact", as_messages(text), rule, tuple(it for it, _ in pairs)))
        return next(candidate for offer, candidate in pairs if offer.id == answer)

    def ask_if(self, key: str, text: Saying, rule: Rule | None, yes: str = "yes", no: str = "no") -> bool:
        """Ask for a yes or a no. `yes` and `no` are the kinds of their labels."""
        options = {True: Option("yes", message(yes)), False: Option("no", message(no))}
        return self.ask(key, text, rule, options, options.__getitem__)

    def ask_number(
        self, key: str, text: Saying, rule: Rule | None, span: range, likely: Iterable[int] = ()
    ) -> int:
        """Ask for a number. `likely` values become buttons, so that an ordinary turn needs no keyboard."""
        return int(
            self._answer(Question(key, "fact", as_messages(text), rule, tuple(map(named, likely)), span))
        )

    def choose(
        self,
        text: Saying,
        rule: Rule,
        tied: Sequence[T],
        option: Callable[[T], Option],
        for_them: Callable[[], T] | None = None,
    ) -> T:
        """Put a tie that no rule breaks to the player. `for_them` lets them leave it to us."""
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
            raise _Unanswered(Question(key, "tie", as_messages(text), rule, options))
        else:
            index, width = (self._script[at] if at < len(self._script) else 0), len(tied)
        self._taken.append((index, width))
        return tied[index]

    def narrowed(
        self,
        text: Saying,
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
                raise _Unanswered(Question(f"{tie}.{level}", "tie", as_messages(text), rule, options))
            tied, level = chosen, level + 1
        if len(tied) == 1:
            # `choose` will not ask, but the next tie must still get a key of its own.
            self._taken.append((0, 0))
        return tied

    def fork(self, tied: Sequence[T]) -> T:
        """Take one side of a tie inside `branches`, which follows every side and asks nobody."""
        return self.choose(None, Rule("", ""), tied, named)

    def branches(
        self, procedure: Callable[["Turn"], T], effect: Callable[[T], Hashable]
    ) -> list[tuple[T, "Turn"]]:
        """List every way that a procedure's ties can go, one for each distinct effect.

        The caller picks one, with `choose` or by a rule, and passes its turn to `adopt`. So several
        ties become one question, and a tie that changes nothing is never asked.
        """
        self._settles += 1
        key = (self._settles, tuple(self._taken))
        if key not in self._branches:
            facts = {name: answer for name, answer in self.answers.items() if not name.startswith("tie-")}
            distinct: dict[Hashable, tuple[T, Turn]] = {}
            for value, turn in _every_way(procedure, facts, self.seed):
                distinct.setdefault(effect(value), (value, turn))
            self._branches[key] = list(distinct.values())
        found: list[tuple[T, Turn]] = self._branches[key]
        return found

    def adopt(self, branch: "Turn") -> None:
        self.steps += branch.steps
        self.report.update(branch.report)

    def shuffled(self, items: Iterable[T], occasion: str) -> list[T]:
        """Shuffle in an order that the seed and the occasion fix, so that Undo never re-rolls."""
        return shuffled(items, f"{self.seed}/{occasion}")

    def _result(self, position: P, question: Question | None = None) -> Result[P]:
        example = self._example and AsExample(*self._example, self.answers)
        return Result(position, tuple(self.steps), {} if question else self.report, question, example)


def shuffled(items: Iterable[T], seed: str) -> list[T]:
    from random import Random

    # Only `random()` is promised to stay the same from one Python to the next; `shuffle` is not.
    draw = Random(seed).random
    return sorted(items, key=lambda _: draw())


def _every_way(
    procedure: Callable[[Turn], T], answers: Mapping[str, str], seed: int
) -> Iterator[tuple[T, Turn]]:
    script: list[int] = []
    branches: dict[Hashable, Any] = {}
    for _ in range(MAX_OUTCOMES):
        turn = Turn(answers, seed)
        turn._script, turn._branches = script, branches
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
    """Give the result of each way that the open ties can go, or the first fact that is missing."""
    try:
        ways = _every_way(lambda turn: procedure(turn, position), answers, seed)
        return [turn._result(after) for after, turn in ways]
    except _Unanswered as stop:
        return stop.question
