"""What a game gives the core. A game's package holds one `Game`, named `GAME`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from emptychair.core.markup import Child, Picture
from emptychair.core.rules import Rule
from emptychair.core.schema import Codec
from emptychair.core.turn import Procedure, Result

P = TypeVar("P")

Panel = Sequence[Any]
"""Which bottom sheet is open: its name, then what it is about. Empty when none is."""


class Sheet(NamedTuple):
    """`done` says what the last tap on it did."""

    title: str
    body: Child
    done: str = ""


class Scene(NamedTuple, Generic[P]):
    """What a view shows: a position and, unless it is hidden, what the bot makes of it."""

    position: P
    resolve: str
    result: Result[P] | None


class Resolver(NamedTuple, Generic[P]):
    """`offered` says whether a widget lists it for a position. A document may always name it."""

    label: str
    procedure: Procedure[P]
    offered: Callable[[P], bool] = lambda _: True


class Seat(NamedTuple, Generic[P]):
    """A game in progress, as its Play screen sees it.

    `last` is the latest move, kept as it was played: its `position` is the one that it left, before any
    correction. `pending` is a move that waits for an answer.
    """

    position: P
    seed: int
    last: Result[P] | None
    pending: Result[P] | None
    box: P


class Screen(NamedTuple):
    """The game's part of a Play screen. `actions` stay at the bottom, and give way to a question."""

    status: str
    body: Child
    actions: Child


class Play(NamedTuple, Generic[P]):
    """How a whole game is carried from turn to turn.

    `moves` are procedures that take a tap's arguments after the turn and the position. One that is not
    open at the moment raises `IllegalError`. A move names its log entry in `turn.marks["label"]`, and
    sets the mark "aside" if the move before it should stay on the screen. It
    makes itself shareable by calling `emptychair.core.record.as_example`.
    `fresh` makes a new game, keeping from the last one played (if any) what the player told us once.
    What a player's own tap changes in that goes into their box. `remember` adds what `fresh` cannot see:
    it takes the box, and the position before and after the tap.
    `likely` is the move that the player will probably make next, if it is slow enough to work out ahead.
    """

    fresh: Callable[[P | None], P]
    moves: Mapping[str, Callable[..., P]]
    screen: Callable[[Seat[P]], Screen]
    sheet: Callable[[Seat[P], Panel], Sheet | None]
    status: Callable[[P], str]
    menu: Callable[[Seat[P]], Child]
    remember: Callable[[P, P, P], P] = lambda box, *_: box
    likely: Callable[[P], tuple[Any, ...]] = lambda _: ()


class Game(NamedTuple, Generic[P]):
    """`position` reads every top-level key that the core does not.

    `edits` are changes too involved for `views.controls.set_to`; each takes the position and a tap's
    arguments. `link_words` primes the compression of links, so released links depend on every byte.
    `differences` names all that differs between two positions, as sentences in the player's words.
    `still_good` takes the same two, and gives the answers to an open question that outlast the change.
    `play` is a function so that a rules page never imports the Play screens.
    """

    name: str
    title: str
    position: Codec[P]
    resolvers: Mapping[str, Resolver[P]]
    outcome_keys: Mapping[str, Codec[Any]]
    rules: tuple[Rule, ...]
    board: Callable[[Scene[P]], Child]
    picture: Callable[[Scene[P]], Picture | None]
    sheet: Callable[[Scene[P], Panel], Sheet | None] = lambda *_: None
    edits: Mapping[str, Callable[..., P]] = {}
    differences: Callable[[P, P], Iterable[str]] = lambda *_: ()
    still_good: Callable[[P, P, Mapping[str, str]], Mapping[str, str]] = lambda _, __, answers: answers
    link_words: bytes = b""
    play: Callable[[], Play[P]] | None = None


FindGame = Callable[[Any], Game[Any]]
