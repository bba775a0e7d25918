"""What a game gives the core. A game's package holds one `Game`, named `GAME`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from emptychair.core.markup import Child, Picture
from emptychair.core.rules import Rule
from emptychair.core.schema import Codec
from emptychair.core.turn import Procedure, Result, Turn
from emptychair.core.wording import WordedResult, Wording

P = TypeVar("P")
B = TypeVar("B")

Panel = Sequence[Any]
"""Which bottom sheet is open: its name, then what it is about. Empty when none is."""

Move = tuple[Any, ...]
"""A move's name, then its arguments, all plain JSON values."""


class Sheet(NamedTuple):
    """`done` says what the last tap on it did."""

    title: str
    body: Child
    done: str = ""


class Scene(NamedTuple, Generic[P]):
    """What a view shows: a position and, unless it is hidden, what the bot makes of it."""

    position: P
    resolve: str
    result: WordedResult[P] | None


class Resolver(NamedTuple, Generic[P]):
    """`offered` says whether a widget lists it for a position. A document may always name it."""

    label: str
    procedure: Procedure[P]
    offered: Callable[[P], bool] = lambda _: True


class PlayState(NamedTuple, Generic[P, B]):
    """All that a Play screen is drawn from.

    `last` is the latest move, kept as it was played: its `position` is the one that it left, before any
    correction. `pending` is a move that waits for an answer. `tool` is what the player has in hand.
    """

    position: P
    box: B
    seed: int
    last: WordedResult[P] | None
    pending: WordedResult[P] | None
    tool: str = ""


class Screen(NamedTuple):
    """The game's part of a Play screen. `actions` stay at the bottom, and give way to a question."""

    status: str
    body: Child
    actions: Child


class BoxRules(NamedTuple, Generic[P, B]):
    """How a game keeps what the player tells us once.

    `of` reads off a position what belongs in the box; where a player's own tap changes that, the box
    follows. `remember` adds what `of` cannot see, from the box and the positions before and after the tap.
    """

    empty: B
    codec: Codec[B]
    new_game: Callable[[B], P]
    of: Callable[[P], B]
    remember: Callable[[B, P, P], B] = lambda box, *_: box


class Play(NamedTuple, Generic[P, B]):
    """How a whole game is carried from turn to turn.

    `apply` plays a move, or raises `IllegalError`. `label` names a move for the log, from the position
    before it. An aside leaves the move before it on the screen. `status` tells saved games apart.
    `likely` is the move that the player will probably make next, if it is slow enough to work out ahead.
    `tool_after` gives what the player has in hand after a move.
    """

    box: BoxRules[P, B]
    apply: Callable[[Turn, P, Move], P]
    label: Callable[[P, Move, Result[P]], str]
    screen: Callable[[PlayState[P, B]], Screen]
    sheet: Callable[[PlayState[P, B], Panel], Sheet | None]
    status: Callable[[P], str]
    menu: Callable[[PlayState[P, B]], Child]
    is_aside: Callable[[Move], bool] = lambda _: False
    likely: Callable[[P, str], Move] = lambda *_: ()
    tool_after: Callable[[Move, str], str] = lambda _, tool: tool


class Game(NamedTuple, Generic[P]):
    """`position` reads every top-level key that the core does not.

    `edits` are changes too involved for `views.controls.set_to`; each takes the position and a tap's
    arguments. `differences` names all that differs between two positions, as sentences in the player's words.
    `still_good` takes the same two, and gives the answers to an open question that outlast the change.
    `link_words` primes the compression of links, so released links depend on every byte.
    `play` is a function so that a rules page never imports the Play screens.
    """

    name: str
    title: str
    position: Codec[P]
    resolvers: Mapping[str, Resolver[P]]
    outcome_keys: Mapping[str, Codec[Any]]
    rules: tuple[Rule, ...]
    wording: Wording[P]
    board: Callable[[Scene[P]], Child]
    picture: Callable[[Scene[P]], Picture | None]
    sheet: Callable[[Scene[P], Panel], Sheet | None] = lambda *_: None
    edits: Mapping[str, Callable[..., P]] = {}
    differences: Callable[[P, P], Iterable[str]] = lambda *_: ()
    still_good: Callable[[P, P, Mapping[str, str]], Mapping[str, str]] = lambda _, __, answers: answers
    link_words: bytes = b""
    play: Callable[[], Play[P, Any]] | None = None


FindGame = Callable[[Any], Game[Any]]
