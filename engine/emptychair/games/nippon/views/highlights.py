"""What a picture picks out of a turn, read from the data of its steps."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from emptychair.core.wording import WordedResult
from emptychair.games.nippon.box.components import MARKETS, TRAINS, WORKERS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.state.spots import Spot

T = TypeVar("T")


class Highlights(NamedTuple):
    """Places are indexes. `space` and `removed` are a market of `region`, and a space of that market.

    `order` is the Priority that the turn used. `action` is the one that it took, or tried to.
    """

    icon: str | None = None
    order: tuple[str, ...] = ()
    hiring_space: int | None = None
    worker: str | None = None
    action: str | None = None
    row: int | None = None
    token: int | None = None
    region: int | None = None
    placed: str | None = None
    space: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    has_new_priority: bool = False
    points: tuple[int, ...] = ()
    title: str | None = None
    factories: tuple[str, ...] = ()
    leaders: Mapping[str, tuple[str, ...]] = {}

    def within(self, region: int) -> "Highlights":
        """Keep them only if the turn happened in this Region."""
        return self if self.region == region else NO_HIGHLIGHTS


NO_HIGHLIGHTS = Highlights()


def place_name(place: int | Spot) -> str:
    """Give the name under which a step's place is saved."""
    return f"{place.market}-{place.at}" if isinstance(place, Spot) else str(place)


def _first(values: list[T]) -> T | None:
    return values[0] if values else None


def _spot(names: list[str]) -> tuple[int, ...]:
    return tuple(map(int, names[0].split("-"))) if names else ()


def highlights_of(result: WordedResult[Position] | None) -> Highlights:
    if result is None:
        return NO_HIGHLIGHTS
    icon, token = _first(result.pieces("icon")), _first(result.amounts("token"))
    region = _first(list(map(int, result.places("acts_at"))))
    hiring_space = _first(list(map(int, result.places("hiring_at"))))
    shown = result.position.automa.token.icon
    if result.question and hiring_space is None and shown not in (None, WORKERS):
        # The token alone names the space, so it can be marked while we ask for the Worker.
        hiring_space = result.position.space_of(str(shown))
    return Highlights(
        icon=icon,
        order=next((step.pieces["order"] for step in result.steps if "order" in step.pieces), ()),
        hiring_space=hiring_space,
        worker=_first(result.pieces("worker")),
        action=icon if icon in (TRAINS, MARKETS) else _first(result.pieces("action")),
        row=_first(result.amounts("row")),
        token=token,
        region=region,
        placed=MARKETS if token and region is not None else _first(result.pieces("placed")),
        space=_spot(result.places("put_at")),
        removed=_spot(result.places("removed_at")),
        has_new_priority=bool(result.pieces("priority")),
        points=tuple(result.amounts("by_region")),
        title=_first(result.pieces("title")),
        factories=tuple(result.pieces("factories")),
        leaders={
            goal: step.pieces.get("leaders", ())
            for step in result.steps
            for goal in step.pieces.get("goal", ())
        },
    )
