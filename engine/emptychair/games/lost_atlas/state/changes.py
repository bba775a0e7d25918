"""What a turn put on the table."""

from typing import NamedTuple

from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.tiles import Tile
from emptychair.games.lost_atlas.state.position import Position


class Changes(NamedTuple):
    tiles: dict[Hex, Tile]
    hubs: list[Hex]
    suburbs: list[Hex]
    overlays: list[Hex]
    absorbed: list[str]
    extra_hubs: list[Hex]

    @property
    def hexes(self) -> list[Hex]:
        return list(dict.fromkeys([*self.tiles, *self.hubs, *self.suburbs, *self.overlays]))


def changes(before: Position, after: Position) -> Changes:
    was = before.map.cells
    cells = sorted((at, was[at], cell) for at, cell in after.map if cell is not was[at] and cell != was[at])
    return Changes(
        {at: new.tile for at, old, new in cells if new.tile and new.tile is not old.tile},
        [at for at, old, new in cells if new.has_hub() and not old.has_hub()],
        [at for at, old, new in cells if new.suburb and not old.suburb],
        [at for at, old, new in cells if new.overlay and not old.overlay],
        sorted(after.conglomerate.minors[len(before.conglomerate.minors) :]),
        [at for at, old, new in cells if new.extra_hub and not old.has_hub()],
    )
