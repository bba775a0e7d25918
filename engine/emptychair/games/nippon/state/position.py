"""A position. None is a fact that we have not been told, and that a turn may ask for."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from emptychair.games.nippon.box.components import (
    ACTIONS,
    COLOURS,
    OBJECTIVES,
    TOKENS_PER_MARKET,
    TRAIN_INFLUENCE,
    TRAIN_SPACES,
    Tiers,
)

T = TypeVar("T")

Row = tuple[int, ...] | None


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Remove one copy of the item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class Space(NamedTuple):
    """`you` and `automa` are the value of the token on it, or 0."""

    good: str | None = None
    printed: int | None = None
    you: int = 0
    automa: int = 0

    @property
    def token(self) -> int:
        return self.you or self.automa

    @property
    def is_unread(self) -> bool:
        """Uncovered, with a printed value that we lack."""
        return self.printed is None and not self.token

    def holding(self, you: int = 0, automa: int = 0) -> "Space":
        return self._replace(you=you, automa=automa)


Market = tuple[Space, ...]


def is_overfull(market: Market) -> bool:
    return sum(space.token > 0 for space in market) > TOKENS_PER_MARKET


def with_token(market: Market, at: int, you: int = 0, automa: int = 0) -> Market:
    """Set a token as entered. A third pushes none out, since the player may be moving one of the two."""
    return replaced(market, at, market[at].holding(you, automa))


class Trains(NamedTuple):
    you: int = 0
    automa: int = 0

    @property
    def free(self) -> int:
        return TRAIN_SPACES - self.you - self.automa

    def after_it_builds(self) -> "Trains":
        return self._replace(automa=self.automa + 1)


class Region(NamedTuple):
    """The last four fields say how far a Play page knows the Region.

    `unmapped`: its markets have not been copied, and `loose` are the Automa's tokens somewhere in them.
    `unchecked`: the player may have placed pieces here since we last looked.
    `unordered`: each market lists its spaces as its Demand tile does, and not from left to right.
    """

    colour: str = ""
    trains: Trains = Trains()
    markets: tuple[Market, ...] = ()
    unmapped: bool = False
    unchecked: bool = False
    unordered: bool = False
    loose: tuple[int, ...] = ()

    @property
    def is_known(self) -> bool:
        return not (self.unmapped or self.unchecked)

    @property
    def spaces(self) -> list[Space]:
        return [space for market in self.markets for space in market]

    @property
    def your_influence(self) -> int:
        tokens = sum(space.you for space in self.spaces)
        return tokens and tokens + TRAIN_INFLUENCE * self.trains.you

    @property
    def automa_tokens(self) -> int:
        return sum(space.automa for space in self.spaces) + sum(self.loose)

    @property
    def automa_influence(self) -> int:
        return self.automa_tokens + TRAIN_INFLUENCE * self.trains.automa

    @property
    def overseas_influence(self) -> int:
        return sum(space.printed or 0 for space in self.spaces if not space.token)

    def with_market(self, index: int, market: Market) -> "Region":
        return self._replace(markets=replaced(self.markets, index, market))

    def with_space(self, market: int, at: int, space: Space) -> "Region":
        return self.with_market(market, replaced(self.markets[market], at, space))


class Token(NamedTuple):
    """An Action token. `border` is the player's own word for the colour of its border."""

    icon: str | None = None
    arrow: str | None = None
    goal_on_border: bool | None = None
    border: str = ""


class Automa(NamedTuple):
    """`priority` may stop short. `took_from` is the Hiring space whose Worker has already gone."""

    token: Token = Token()
    priority: tuple[str, ...] = ()
    trains: int | None = None
    rows: tuple[Row, ...] = (None, None, None)
    last_token: bool = False
    took_from: int | None = None


class You(NamedTuple):
    score: int | None = None
    goals: tuple[bool, ...] | None = None
    goal_names: tuple[str, ...] = ()

    def goal_name(self, index: int) -> str:
        return "".join(self.goal_names[index : index + 1]) or f"Goal {index + 1}"

    @property
    def named_goals(self) -> list[tuple[str, bool]]:
        """Each Solo Goal's name, and whether it is achieved."""
        return [(self.goal_name(index), met) for index, met in enumerate(self.goals or ())]


class Favor(NamedTuple):
    level: int
    reached: int | None = None


class Final(NamedTuple):
    """`points` is your score before Final Scoring."""

    points: int | None = None
    leftovers: int | None = None
    money: int | None = None
    favors: Mapping[str, Favor] = {}


class Player(NamedTuple):
    name: str
    standing: Mapping[str, int] = {}


class Rulings(NamedTuple):
    arrow: str = "first"


class Kit(NamedTuple):
    """What the player has read off their copy of the game, kept from one game to the next."""

    trains: int | None = None
    rows: tuple[Row, ...] = (None, None, None)
    tokens: tuple[Token, ...] = ()
    pile_size: int = 0


class Settings(NamedTuple):
    """`tracking`: the player enters each piece of theirs. `drawing`: we draw the Action tokens."""

    tracking: bool = False
    drawing: bool = False


class Stage(StrEnum):
    SETUP = "setup"
    TURNS = "turns"
    GOALS = "goals"
    FINAL = "final"
    OVER = "over"


class Progress(NamedTuple):
    """Where a game on the Play page stands.

    `may_act`: the last token was a Workers token that could still make it act, by `old_priority` if the
    Priority has been reshuffled since.
    `last_pile`: how many tokens were flipped before the last reshuffle.
    """

    stage: Stage
    settings: Settings = Settings()
    turns: int = 0
    revealed: int = 0
    last_pile: int = 0
    pile: tuple[Token, ...] = ()
    may_act: bool = False
    old_priority: tuple[str, ...] = ()
    kit: Kit = Kit()


class Position(NamedTuple):
    """`draw` joins the seed in fixing a random draw. The fields from `players` on serve the modules."""

    period: int = 1
    hiring: tuple[tuple[str, ...], ...] | None = None
    worker_by_hand: bool = False
    actions: tuple[tuple[str, ...], ...] = ACTIONS
    draw: int = 0
    rulings: Rulings = Rulings()
    automa: Automa = Automa()
    region: tuple[Region, ...] = ()
    you: You = You()
    final: Final = Final()
    objectives: Mapping[str, Tiers] = {}
    play: Progress | None = None
    players: int | None = None
    module: str | None = None
    random_sides: bool = False
    common_goals: tuple[str, ...] = ()
    player: tuple[Player, ...] = ()

    def with_region(self, index: int, region: Region) -> "Position":
        return self._replace(region=replaced(self.region, index, region))

    def with_automa(self, **changes: Any) -> "Position":
        return self._replace(automa=self.automa._replace(**changes))

    def unused_colours(self) -> list[str]:
        return [colour for colour in COLOURS if all(region.colour != colour for region in self.region)]

    def tiers(self, objective: str) -> Tiers:
        """Give the thresholds, as on the player's board where they have corrected ours."""
        return self.objectives.get(objective, OBJECTIVES[objective])

    def space_of(self, icon: str) -> int:
        """Give the index of the Hiring space above an action."""
        return next(index for index, icons in enumerate(self.actions) if icon in icons)
