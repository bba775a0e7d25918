"""The same position on a map that is turned and shifted."""

from emptychair.games.lost_atlas.board import Board
from emptychair.games.lost_atlas.components import PRINTED_HOMES
from emptychair.games.lost_atlas.hexes import column_and_row, hex_at
from emptychair.games.lost_atlas.tiles import tiles_for


def moved(position, turns, across, down):
    """Turn the map clockwise about the grid's corner, then shift it clear of the edges."""

    def hex_(at):
        column, row = column_and_row(at)
        row -= sum(column_and_row(min(position.map.cells))) % 2
        for _ in range(turns):
            column, row = (column - row) // 2, (3 * column + row) // 2
        return hex_at(column + 100 + across, row + 200 + down)

    def sides(exits):
        return tuple(sorted((side + turns) % 6 for side in exits))

    def tile(old):
        shape = sorted(map(sides, old.paths)), sides(old.legs)
        return next(
            it for it in tiles_for(old.on, old.colour).values() if (sorted(it.paths), it.legs) == shape
        )

    def cell(old):
        return old._replace(
            turns=(old.turns + turns) % 6 if old.home in PRINTED_HOMES else 0,
            tile=old.tile and tile(old.tile),
            exits=old.exits and sides(old.exits),
            part_of=old.part_of and hex_(old.part_of),
        )

    return position._replace(
        pieces=(), map=Board(dict(sorted((hex_(at), cell(it)) for at, it in position.map)))
    )
