"""What is remembered for the next game: maps, options and figures read off the components."""

from emptychair.games.lost_atlas import map_format
from emptychair.games.lost_atlas.board import Board
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.play.flow import with_play
from emptychair.games.lost_atlas.position import Position, Table
from emptychair.games.lost_atlas.trains import FULL_STACK

SAVED_MAPS = 12


def fresh(last: Position | None) -> Position:
    last = last or Position()
    play = last.play
    return Position(
        round="SR",
        train_stack=FULL_STACK,
        destinations=last.destinations,
        revenues=last.revenues,
        pullman_value=last.pullman_value,
        rulings=last.rulings,
        choose_for_me=last.choose_for_me,
        landmarks=last.landmarks,
        play=Table(ledger=play.ledger, real_cards=play.real_cards, faces=play.faces, maps=play.maps),
    )


def bare(board: Board) -> Board:
    """The map as it was before anyone played on it."""
    cells = {}
    for at, cell in board:
        home = "" if powers_of([cell.home]).chooses_home else cell.home
        cleared = cell._replace(tile=None, hubs=(), far_hubs=(), extra_hub=False, suburb=False, overlay=False)
        cells[at] = cleared._replace(home=home)
    return Board(cells)


def remember(kept: Position, position: Position) -> Position:
    faces, maps = {**kept.play.faces, **position.play.faces}, dict(kept.play.maps)
    stops = [(cell.name, cell._asdict()) for _, cell in position.map if cell.name]
    stops += [(city.name, city._asdict()) for city in position.conglomerate.cities or () if city.name]
    for name, told in stops:
        face = {key: told[key] for key in ("exits", "value", "dead_end") if told.get(key) is not None}
        faces[name] = {**faces.get(name, {}), **face}
    name = position.play.map_name
    if name and position.map and name not in maps:
        hexes = map_format.hexes_of(position.pieces, bare(position.map))
        maps[name] = {"pieces": position.pieces, "map": hexes, "adaptive": position.adaptive}
    fresh_game = fresh(position._replace(pullman_value=position.pullman_value or kept.pullman_value))
    return with_play(fresh_game, faces=faces, maps=dict(list(maps.items())[-SAVED_MAPS:]))
