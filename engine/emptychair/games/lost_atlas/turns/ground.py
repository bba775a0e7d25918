"""The spatial facts of a turn. A map works them out; with no map, the player is asked."""

from collections.abc import Callable
from typing import NamedTuple

from emptychair.core.messages import Message, message
from emptychair.core.turn import Passed, Turn
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.search.paths import Path
from emptychair.games.lost_atlas.state.charters import City
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.tokens import Site

Attempt = Callable[[Turn, Position], Position | None]
"""A part of a turn, which gives None when nothing could be done."""


class Found(NamedTuple):
    """A city for a token, and why each other one lost. `minor` is set for a home that it can absorb."""

    site: Site = Site()
    passed: tuple[Passed, ...] = ()
    minor: str = ""


Finder = Callable[[Turn, Position], Found | None]


class Stop(NamedTuple):
    """A stop as earnings see it. It is on a hex, or has a number on the list of cities."""

    city: City
    at: Hex | None = None
    number: int = 0
    is_far: bool = False
    full: bool = False

    @property
    def name(self) -> Message:
        if self.at:
            return message("far_stop" if self.is_far else "place", at=self.at)
        if self.city.name:
            return message("landmark", landmark=self.city.name)
        return message("listed_stop" if self.number else "named_stop", stop=self.city.is_, number=self.number)


class BoughtTrack(NamedTuple):
    """The tiles that Rural Expansion would buy. With a map, they follow a path."""

    tiles: int
    mountains: int
    path: Path | None = None


class Ground(NamedTuple):
    """What the procedures need of the map: facts, and the track work that only it can do.

    `settle` runs a part of a turn, and puts the ties in it to the player as one question. `open_capital`
    takes the topic of its question. For a waiting Capital, `home_to_absorb` gives a `Found` with no Minor.
    """

    settle: Callable[[Turn, Position, Attempt, str], Position | None]

    # Facts, which change nothing.
    open_capital: Callable[[Turn, Position, str], Found | None]
    city_for_extra_hub: Finder
    city_for_suburb: Finder
    home_to_absorb: Finder
    track_to_buy: Callable[[Turn, Position], BoughtTrack | None]
    stops: Callable[[Turn, Position], tuple[Position, list[Stop]]]
    best_open_city: Callable[[Turn, Position], Stop | None]

    # Track work, which gives None if nothing could be laid.
    join_homes: Callable[[Turn, Position], Position]
    lay_yellow: Callable[[Turn, Position, int], Position | None]
    lay_bought: Callable[[Turn, Position, BoughtTrack], Position]
    upgrade_instead: Attempt
    breakthrough: Attempt
    upgrade_extra_hubs: Attempt
    upgrade_homes: Attempt
    upgrade_port: Attempt
    upgrade_suburbs: Attempt
    raise_mountains: Attempt
    swap_mirage: Callable[[Turn, Position], Position]

    def with_one_tie(
        self, turn: Turn, position: Position, attempt: Attempt, tie: str = "ask_tie"
    ) -> Position | None:
        return self.settle(turn, position, attempt, tie)
