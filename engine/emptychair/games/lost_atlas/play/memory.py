"""What is remembered for the next game: maps, options and figures read off the components."""

from collections.abc import Mapping

from emptychair.core.schema import Document
from emptychair.games.lost_atlas import map_format
from emptychair.games.lost_atlas.board import Board, Cell
from emptychair.games.lost_atlas.hexes import Hex
from emptychair.games.lost_atlas.modifiers import powers_of
from emptychair.games.lost_atlas.play.flow import with_play
from emptychair.games.lost_atlas.position import City, Position, Table
from emptychair.games.lost_atlas.trains import FULL_STACK

SAVED_MAPS = 12
_SWAPPING = ("Mirage", "Desert")
"""These change places during a game, which is no change to the map."""

Maps = Mapping[str, Document]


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
        play=Table(ledger=play.ledger, real_cards=play.real_cards, faces=play.faces),
    )


def bare(board: Board) -> Board:
    """The map as it was before anyone played on it."""
    cells = {}
    for at, cell in board:
        home = "" if powers_of([cell.home]).chooses_home else cell.home
        cleared = cell._replace(tile=None, hubs=(), far_hubs=(), extra_hub=False, suburb=False, overlay=False)
        cells[at] = cleared._replace(home=home)
    return Board(cells)


def _landmarks(position: Position) -> dict[object, Cell | City]:
    if position.map:
        return {(at, cell.name): cell for at, cell in position.map if cell.name}
    return {city.name: city for city in position.conglomerate.cities or () if city.name}


def _with_faces(faces: Mapping[str, Document], before: Position, after: Position) -> Mapping[str, Document]:
    """Add what the player has just read off a Landmark. One that came whole, in a link, is not theirs."""
    earlier = _landmarks(before)
    for place, landmark in _landmarks(after).items():
        just_painted = after.play.brush == landmark.name
        if place in earlier or just_painted:
            now, was = landmark._asdict(), (earlier[place] if place in earlier else Cell())._asdict()
            told = {key: now[key] for key in ("exits", "value", "dead_end") if now.get(key) != was.get(key)}
            if told := {key: it for key, it in told.items() if it is not None}:
                faces = {**faces, landmark.name: {**faces.get(landmark.name, {}), **told}}
    return faces


def _saved(position: Position, board: Board) -> Document:
    hexes = map_format.hexes_of(position.pieces, board)
    return {"pieces": position.pieces, "map": hexes, "adaptive": position.adaptive}


def _with_played_map(maps: Maps, before: Position, after: Position) -> Maps:
    """A saved map that was repainted before this game keeps its name, and a new one gets the game's."""
    saved = _saved(after, bare(after.map))
    if any(
        _cells(it) == _cells(saved) and it.get("adaptive", False) == after.adaptive for it in maps.values()
    ):
        return maps
    name = after.play.map_name
    if before.play.map_name != name:
        name = next(
            it for it in (name, *(f"{name} ({n})" for n in range(2, SAVED_MAPS + 2))) if it not in maps
        )
    return dict(list({**maps, name: saved}.items())[-SAVED_MAPS:])


def _cells(saved: Document) -> dict[Hex, Cell]:
    return map_format.read_board(saved.get("pieces", ()), saved.get("map", {})).cells


def _with_repaint(maps: Maps, before: Position, after: Position) -> Maps:
    """Correcting the ground in mid-game corrects the saved map too."""
    was, now = bare(before.map).cells, bare(after.map).cells
    changed = {at: cell for at, cell in now.items() if cell != was.get(at)}
    if was == now or sorted(cell.name for cell in changed.values()) == sorted(_SWAPPING):
        return maps
    for name, saved in maps.items():
        kept = _cells(saved)
        if kept.keys() == was.keys() and all(
            it == was[at] or it.name in _SWAPPING for at, it in kept.items()
        ):
            return {**maps, name: _saved(after, Board({at: changed.get(at) or kept[at] for at in now}))}
    return maps


def _with_map(maps: Maps, before: Position, after: Position) -> Maps:
    if not after.map or after.play.stage in ("start", "map"):
        return maps
    if before.play.stage == "map":
        return _with_played_map(maps, before, after)
    return _with_repaint(maps, before, after)


def remember(box: Position, before: Position, after: Position) -> Position:
    faces, maps = _with_faces(box.play.faces, before, after), _with_map(box.play.maps, before, after)
    return with_play(box, faces=faces, maps=maps)
