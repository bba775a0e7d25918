"""Put a turn into words. A game gives a whole sentence with named blanks for each kind of message."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from emptychair.core.markup import Markup
from emptychair.core.messages import Message, Saying, as_messages, is_list
from emptychair.core.rules import Rule
from emptychair.core.turn import FOR_ME, Option, Question, Result, Step
from emptychair.core.words import counted, listed, sentence

P = TypeVar("P")

_COMMON = {"name": "{name}", "yes": "Yes", "no": "No", "choose_for_me": "Choose for me"}


class Wording(NamedTuple, Generic[P]):
    """A game's words.

    A sentence is a template, or a function that picks among templates. In a template, `{at:where}` puts a
    blank into one of the `styles`, `{tiles:tile/tiles}` counts, and a list is joined with "and" (`{it:or}`
    for "or"). `figures` are blanks that every sentence can use. `pictures` go with options, by their kind.
    `place_name` gives the name under which a step's place is stored, and that a picture knows it by.
    """

    sentences: Mapping[str, "str | Callable[[Blanks[P]], str]"]
    styles: Mapping[str, "Callable[[Blanks[P], Any], str]"] = {}
    figures: Mapping[str, object] = {}
    pictures: Mapping[str, "Callable[[Blanks[P]], Markup]"] = {}
    place_name: Callable[[Any], str] = str


class Blanks(Generic[P]):
    """What a sentence can draw on: its message, the one that this belongs to, and the position."""

    def __init__(self, wording: Wording[P], position: P, *messages: Message) -> None:
        self._wording, self._messages = wording, messages
        self.position: P = next((it.seen_in for it in messages if it.seen_in is not None), position)

    def get(self, name: str) -> Any:
        """Give a blank's value, or None if it has none."""
        for message in self._messages:
            if (value := message.get(name)) is not None:
                return value
        return self._wording.figures.get(name)

    def __getitem__(self, name: str) -> "_Blank":
        if (value := self.get(name)) is None:
            raise KeyError(f"{self._messages[0].kind} has no {name}")
        return _Blank(partial(self.styled, value))

    def fill(self, template: str) -> str:
        return template.format_map(self)

    def say(self, saying: Saying) -> str:
        """Word other messages, which can use these blanks too."""
        said: list[str] = []
        for message in as_messages(saying):
            blanks = Blanks(self._wording, self.position, message, *self._messages)
            template = self._wording.sentences.get(message.kind) or _COMMON[message.kind]
            words = blanks.fill(template) if isinstance(template, str) else template(blanks)
            said.append(sentence(words) if words.endswith((".", "?")) and said else words)
        return " ".join(filter(None, said))

    def styled(self, value: Any, style: str = "") -> str:
        if style in self._wording.styles:
            return self._wording.styles[style](self, value)
        if is_list(value):
            return listed(map(self.styled, value), style or "and")
        if style:
            return counted(value, *style.split("/"))
        return self.say(value) if isinstance(value, Message) else str(value)


class _Blank:
    def __init__(self, styled: Callable[[str], str]) -> None:
        self._styled = styled

    def __format__(self, style: str) -> str:
        return self._styled(style)


class WordedPassed(NamedTuple):
    """`spot` names the loser's place."""

    what: str
    why: str
    rule: Rule
    spot: str = ""


class WordedStep(NamedTuple):
    """A step in words, with its data as plain lists. A save holds these, so a log reads as it was played."""

    text: str
    why: str
    rules: tuple[Rule, ...]
    passed: tuple[WordedPassed, ...] = ()
    lead: bool = True
    kind: str = ""
    places: Mapping[str, tuple[str, ...]] = {}
    pieces: Mapping[str, tuple[str, ...]] = {}
    amounts: Mapping[str, tuple[int, ...]] = {}


class WordedOption(NamedTuple):
    id: str
    label: str
    picture: Callable[[], Markup] | None = None


class WordedQuestion(NamedTuple):
    key: str
    kind: Literal["tie", "fact"]
    text: str
    rule: Rule | None
    options: tuple[WordedOption, ...]
    span: range | None = None

    @property
    def choices(self) -> tuple[WordedOption, ...]:
        """Give the options themselves, without the offer to choose among them."""
        return tuple(option for option in self.options if option.id != FOR_ME.id)


class WordedResult(NamedTuple, Generic[P]):
    """A turn as the views take it. In a game, `move` is the one that it came of."""

    position: P
    steps: tuple[WordedStep, ...]
    report: Mapping[str, Any] = {}
    question: WordedQuestion | None = None
    move: tuple[Any, ...] = ()

    def places(self, name: str) -> list[str]:
        """Gather the places of this name from every step. `pieces` and `amounts` do likewise."""
        return [place for step in self.steps for place in step.places.get(name, ())]

    def pieces(self, name: str) -> list[str]:
        return [piece for step in self.steps for piece in step.pieces.get(name, ())]

    def amounts(self, name: str) -> list[int]:
        return [amount for step in self.steps for amount in step.amounts.get(name, ())]


def _plain(blanks: Mapping[str, Any], name: Callable[[Any], Any]) -> dict[str, tuple[Any, ...]]:
    return {key: tuple(map(name, value if is_list(value) else [value])) for key, value in blanks.items()}


def _piece_name(piece: object) -> str:
    return piece.kind if isinstance(piece, Message) else str(piece)


def _step(wording: Wording[P], position: P, step: Step) -> WordedStep:
    what, blanks = step.what, Blanks(wording, position, step.what)
    passed = []
    for loser, why, rule in step.passed:
        about = Blanks(wording, position, loser, what)
        spots: Iterable[str] = _plain(loser.places, wording.place_name).get("at", ())
        passed.append(WordedPassed(about.say(loser), about.say(why), rule, next(iter(spots), "")))
    data = (
        _plain(what.places, wording.place_name),
        _plain(what.pieces, _piece_name),
        _plain(what.amounts, int),
    )
    text, reasons = sentence(blanks.say(what)), sentence(blanks.say(step.why))
    return WordedStep(text, reasons, step.rules, tuple(passed), step.lead, what.kind, *data)


def _option(wording: Wording[P], position: P, option: Option) -> WordedOption:
    blanks, draw = Blanks(wording, position, option.label), wording.pictures.get(option.label.kind)
    return WordedOption(option.id, sentence(blanks.say(option.label)), draw and partial(draw, blanks))


def question_in_words(wording: Wording[P], position: P, asked: Question) -> WordedQuestion:
    options = tuple(_option(wording, position, option) for option in asked.options)
    text = Blanks(wording, position, *asked.text[:1]).say(asked.text)
    return WordedQuestion(asked.key, asked.kind, text, asked.rule, options, asked.span)


def in_words(
    wording: Wording[P], before: P, result: Result[P], move: tuple[Any, ...] = ()
) -> WordedResult[P]:
    """Word a turn that began from `before`."""
    steps = tuple(_step(wording, before, step) for step in result.steps)
    asked = result.question and question_in_words(wording, before, result.question)
    return WordedResult(result.position, steps, result.report, asked, move)
