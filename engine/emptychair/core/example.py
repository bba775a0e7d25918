"""An example: a position, what to resolve in it, and what its author expects."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from emptychair.core import schema
from emptychair.core.errors import InputError, MismatchError, UnknownKeyError, suggestion
from emptychair.core.formats import compact_json, toml_value
from emptychair.core.game import FindGame, Game, Scene
from emptychair.core.schema import Document, folded
from emptychair.core.turn import MAX_OUTCOMES, Question, Result, every_result, run
from emptychair.core.wording import WordedResult, in_words, question_in_words

P = TypeVar("P")

ANSWERS = schema.mapping(schema.text(100), schema.text(2000), 500)
SEED = schema.number(0, 2**31)
TITLE = schema.text(200)
_OPTIONS: dict[str, schema.Codec[Any]] = {
    "title": TITLE,
    "hide_answer": schema.FLAG,
    "seed": SEED,
    "answers": ANSWERS,
}
_OWN_KEYS = ("game", "resolve", "expect", *_OPTIONS)


class Case(NamedTuple, Generic[P]):
    """An example, read and checked. `expect` is one table for all outcomes, or a table for each."""

    game: Game[P]
    resolve: str
    position: P
    title: str = ""
    hide_answer: bool = False
    seed: int = 0
    answers: Mapping[str, str] = {}
    expect: Document | list[Document] | None = None

    def document(self) -> Document:
        """Everything but `expect`, with defaults left out."""
        options = {key: getattr(self, key) for key in _OPTIONS if getattr(self, key)}
        answers = {"answers": dict(options.pop("answers"))} if self.answers else {}
        position = self.game.position.write(self.position)
        return {"game": self.game.name, "resolve": self.resolve, **options, **position, **answers}

    def play(self) -> Result[P]:
        """Play the turn as far as the answers go."""
        return run(self.game.resolvers[self.resolve].procedure, self.position, self.answers, self.seed)

    def run(self) -> WordedResult[P]:
        """Play the turn, and put it into words."""
        return in_words(self.game.wording, self.position, self.play())

    def scene(self) -> Scene[P]:
        return Scene(self.position, self.resolve, None if self.hide_answer else self.run())

    def outcome(self, result: Result[P]) -> Document:
        return {key: self.game.outcome_keys[key].write(value) for key, value in result.report.items()}

    def solve(self) -> Document:
        """`{"outcomes": [...]}` over every open tie, or `{"question": {...}}` if a fact is missing."""
        results = every_result(
            self.game.resolvers[self.resolve].procedure, self.position, self.answers, self.seed
        )
        if isinstance(results, Question):
            asked = question_in_words(self.game.wording, self.position, results)
            options = [{"id": option.id, "label": option.label} for option in asked.options]
            span = {"from": asked.span[0], "to": asked.span[-1]} if asked.span else {}
            return {"question": {"key": asked.key, "text": asked.text, "options": options, **span}}
        outcomes = {compact_json(outcome): outcome for outcome in map(self.outcome, results)}
        return {"outcomes": [outcomes[key] for key in sorted(outcomes)]}

    def check(self) -> None:
        if self.expect is None:
            return
        solved = self.solve()
        if "question" in solved:
            raise MismatchError(f"a fact is missing: {solved['question']['text']}", ("expect",))
        outcomes = solved["outcomes"]
        if isinstance(self.expect, dict):
            _check_all(self.expect, outcomes)
        else:
            _check_each(self.expect, outcomes)


def _differing(expected: Document, outcome: Document) -> list[str]:
    return [key for key, value in expected.items() if outcome.get(key) != value]


def _check_all(expected: Document, outcomes: list[Document]) -> None:
    for outcome in outcomes:
        for key in _differing(expected, outcome):
            found = toml_value(outcome[key]) if key in outcome else "no such key"
            source = "the answer" if len(outcomes) == 1 else f"one of the {len(outcomes)} tied outcomes"
            raise MismatchError(
                f"expected {toml_value(expected[key])}, but {source} has {found}.", ("expect", key)
            )


def _check_each(tables: list[Document], outcomes: list[Document]) -> None:
    shown = "; ".join(map(toml_value, outcomes[:6]))
    for index, expected in enumerate(tables):
        if all(_differing(expected, outcome) for outcome in outcomes):
            raise MismatchError(f"no outcome matches this table. The outcomes: {shown}.", ("expect", index))
    for outcome in outcomes:
        if all(_differing(expected, outcome) for expected in tables):
            raise MismatchError(f"no table matches the outcome {toml_value(outcome)}.", ("expect",))
    if len(tables) > len(outcomes):
        raise MismatchError(f"there are more tables than outcomes. The outcomes: {shown}.", ("expect",))


def _read_expect(game: Game[Any], value: Any) -> Document | list[Document]:
    keys = schema.some_of(game.outcome_keys)
    if isinstance(value, list):
        tables = schema.list_of(keys, MAX_OUTCOMES, 1).read(value, ("expect",))
        return [keys.write(table) for table in tables]
    expected: Document = keys.write(keys.read(value, ("expect",)))
    return expected


def _misplaced(key: str, place: tuple[str | int, ...]) -> InputError:
    return InputError(
        f'"{key}" is a top-level key, but TOML puts it in the table above it. '
        "Move it up, above the first [table].",
        place,
    )


def _absent(key: str, document: Document) -> InputError:
    for name, value in document.items():
        for index, inner in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(inner, dict) and key in map(folded, inner):
                return _misplaced(key, (name, index, key) if isinstance(value, list) else (name, key))
    for name in document:
        if suggestion(name, _OWN_KEYS).endswith(f'"{key}"?'):
            return UnknownKeyError(f'unknown key. Did you mean "{key}"?', (name,))
    return InputError(f'The key "{key}" is missing. Every example starts with "game" and "resolve".')


def read_case(document: Any, find_game: FindGame) -> Case[Any]:
    rest = dict(schema.mapping(schema.text(100), schema.ANYTHING, 100).read(document, ()))
    own_names = set(map(folded, _OWN_KEYS))
    own = schema.some_of(dict.fromkeys(_OWN_KEYS, schema.ANYTHING)).read(
        {key: rest.pop(key) for key in list(rest) if folded(key) in own_names}, ()
    )
    for key in ("game", "resolve"):
        if key not in own:
            raise _absent(key, document)
    game = find_game(own["game"])
    top_level = (*_OWN_KEYS, *game.position.keys)
    try:
        return Case(
            game,
            schema.name(game.resolvers, f"something to resolve in {game.title}").read(
                own["resolve"], ("resolve",)
            ),
            game.position.read(rest, ()),
            expect=_read_expect(game, own["expect"]) if "expect" in own else None,
            **{key: codec.read(own[key], (key,)) for key, codec in _OPTIONS.items() if key in own},
        )
    except UnknownKeyError as error:
        key = str(error.place[-1])
        if len(error.place) == 1:
            error.cause = f"unknown key. {suggestion(key, top_level)}"
        elif folded(key) in map(folded, top_level):
            raise _misplaced(key, error.place) from None
        raise
