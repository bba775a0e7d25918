"""What the map marks of a turn, read from its steps."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from emptychair.core.errors import InputError
from emptychair.core.wording import WordedResult
from emptychair.games.lost_atlas.box.hexes import Hex, parse_hex
from emptychair.games.lost_atlas.state.position import Position


class Marks(NamedTuple):
    """`changed` hexes are ringed, and `laid` ones named too. `counted` gives what each stop earned.

    `routes` has each train's number in its run, and the hexes of its route.
    """

    changed: tuple[Hex, ...] = ()
    laid: tuple[Hex, ...] = ()
    paths: tuple[tuple[Hex, ...], ...] = ()
    counted: Mapping[Hex, list[int]] = {}
    routes: tuple[tuple[int, tuple[Hex, ...]], ...] = ()

    @property
    def hexes(self) -> list[Hex]:
        return list(dict.fromkeys([*self.changed, *chain(*self.paths, *(hexes for _, hexes in self.routes))]))


NO_MARKS = Marks()


def hexes_named(position: Position, names: Iterable[str]) -> tuple[Hex, ...]:
    """Find some hexes of the map. A correction may since have taken one off it."""
    found = []
    for name in names:
        with suppress(InputError):
            found.append(parse_hex(name))
    return tuple(at for at in found if at in position.map.cells)


def marks_of(result: WordedResult[Position] | None) -> Marks:
    if result is None:
        return NO_MARKS
    position, orders = result.position, [step for step in result.steps if step.lead]
    counted: dict[Hex, list[int]] = {}
    for step in result.steps:
        for name, value in zip(
            step.places.get("counted_at", ()), step.amounts.get("counted", ()), strict=False
        ):
            for at in hexes_named(position, [name]):
                counted.setdefault(at, []).append(value)
    return Marks(
        hexes_named(position, (name for step in orders for name in step.places.get("at", ()))),
        hexes_named(
            position, (name for step in orders if "tile" in step.pieces for name in step.places.get("at", ()))
        ),
        tuple(hexes_named(position, path) for step in result.steps if (path := step.places.get("path_at"))),
        counted,
        tuple(
            (line, hexes_named(position, step.places.get("route_at", ())))
            for step in result.steps
            for line in step.amounts.get("line", ())
        ),
    )
