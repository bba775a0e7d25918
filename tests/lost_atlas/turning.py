"""Turning or shifting the map turns or shifts the outcomes, and changes nothing else."""

from emptychair.core.turn import every_result
from emptychair.games.lost_atlas import GAME
from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import column_and_row, hex_at
from emptychair.games.lost_atlas.box.tiles import tiles_for
from emptychair.games.lost_atlas.state.board import Board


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


def endings(case):
    return [
        it.position
        for it in every_result(GAME.resolvers[case.resolve].procedure, case.position, {}, case.seed)
    ]


def comparable(position):
    """Without the order in which things were gained, which no rule looks at."""
    bot = position.conglomerate
    position = position.with_bot(minors=frozenset(bot.minors), used=frozenset(bot.used))
    return tuple(position.map), position.conglomerate, position.company, position.you, position.train_stack


def check_turning_the_map(case, random):
    # "Choose for me" ends by going clockwise from north, so it alone may change when the map turns.
    case = case._replace(position=case.position.with_settings(choose_for_me=False))
    move = random.randrange(6), random.randrange(30), random.randrange(30)
    elsewhere = endings(case._replace(position=moved(case.position, *move)))
    assert {comparable(moved(it, *move)) for it in endings(case)} == set(map(comparable, elsewhere))
