"""What a game is played by, and how far it has got."""

from enum import StrEnum
from typing import NamedTuple

from emptychair.core.frozen import FrozenMap
from emptychair.games.lost_atlas.box.hexes import Side
from emptychair.games.lost_atlas.box.numbers import DESTINATIONS


class Settings(NamedTuple):
    """How the player likes to play. `kind_first` switches the target ruling, and `view` is in degrees.

    `ledger` and `real_cards` are None until they have said who keeps the money, and the Action Deck.
    `any_minor` lets them launch any Minor, since their columns are not in the order that we dealt.
    """

    kind_first: bool = False
    choose_for_me: bool = False
    view: int = 0
    ledger: bool | None = None
    real_cards: bool | None = None
    any_minor: bool = False


class Face(NamedTuple):
    """What is printed on a Landmark."""

    exits: tuple[Side, ...] | None = None
    value: int | None = None
    dead_end: bool = False


class Printed(NamedTuple):
    """The figures that the player has read off their own components. `revenues` go by colour and symbol."""

    destinations: tuple[int, ...] = DESTINATIONS
    revenues: FrozenMap[str, tuple[int, ...]] = FrozenMap()
    pullman_value: int | None = None
    faces: FrozenMap[str, Face] = FrozenMap()


class Stage(StrEnum):
    """Where a game stands. An example stays at the start."""

    START = "start"
    MAP = "map"
    NETWORK = "network"
    EVENT = "event"
    ROUND = "round"
    EARNINGS = "earnings"
    OVER = "over"

    @property
    def is_after_setup(self) -> bool:
        return self not in (Stage.START, Stage.MAP, Stage.NETWORK)


class Part(StrEnum):
    """The parts of a turn of one of your companies, in order."""

    LEADOFF = "leadoff"
    SHARES = "shares"
    TRACK = "track"
    HUB = "hub"
    RUN = "run"
    TRAINS = "trains"


class CompanyTurn(NamedTuple):
    """A turn that has begun. `part` is the earliest still open, and `yellow` counts its first tiles."""

    company: str
    part: Part = Part.LEADOFF
    yellow: int = 0
    upgraded: bool = False

    def may_do(self, part: Part) -> bool:
        """Whether a part is still open. Any before the run can be skipped, but trains wait for that."""
        order = list(Part)
        return self.part is part or order.index(self.part) < order.index(part) < order.index(Part.TRAINS)


class Progress(NamedTuple):
    """How far a game has got. `acted` lists who has had their turn in this round.

    `selling` is for a Stock Round: you have sold in this turn, and may still sell more and buy one.
    """

    stage: Stage = Stage.START
    acted: tuple[str, ...] = ()
    map_name: str = ""
    turn: CompanyTurn | None = None
    selling: bool = False
