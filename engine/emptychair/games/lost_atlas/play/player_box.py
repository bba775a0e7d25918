"""What is kept for the next game: maps, settings, and the figures read off the components."""

from collections.abc import Mapping
from typing import NamedTuple

from emptychair.core import schema
from emptychair.core.frozen import FrozenMap
from emptychair.core.game import BoxRules, PlayState
from emptychair.core.schema import FLAG, Document
from emptychair.games.lost_atlas.box.hexes import Hex
from emptychair.games.lost_atlas.box.numbers import DESTINATIONS, FULL_STACK, Round
from emptychair.games.lost_atlas.document import map_format
from emptychair.games.lost_atlas.document.position_format import (
    DESTINATION_VALUES,
    FACES,
    REVENUES,
    RULINGS,
    Rulings,
)
from emptychair.games.lost_atlas.game.map_entry import BareMap, bare_map
from emptychair.games.lost_atlas.state.board import Board
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Face, Printed, Settings, Stage

SAVED_MAPS = 12
_SWAPPING = ("Desert", "Mirage")
"""These change places during a game, which is no change to the map."""

Maps = Mapping[str, BareMap]


class PlayerBox(NamedTuple):
    """The field names are the keys under which it is stored."""

    destinations: tuple[int, ...] = DESTINATIONS
    revenues: FrozenMap[str, tuple[int, ...]] = FrozenMap()
    pullman_value: int | None = None
    faces: FrozenMap[str, Face] = FrozenMap()
    rulings: Rulings = Rulings()
    choose_for_me: bool = False
    landmarks: bool = False
    ledger: bool | None = None
    real_cards: bool | None = None
    maps: Mapping[str, BareMap] = {}


def _read_map(written: Document) -> BareMap:
    pieces = written.get("pieces", ())
    return BareMap(
        pieces, map_format.read_board(pieces, written.get("map", {})), written.get("adaptive", False)
    )


def _write_map(bare: BareMap) -> Document:
    return {
        "pieces": bare.pieces,
        "map": map_format.hexes_of(bare.pieces, bare.board),
        "adaptive": bare.adaptive,
    }


SAVED_MAP = schema.some_of({"pieces": map_format.PIECE_LIST, "map": map_format.HEXES, "adaptive": FLAG}).into(
    _read_map, _write_map
)
_CODEC = schema.table(
    PlayerBox,
    destinations=DESTINATION_VALUES,
    revenues=REVENUES,
    pullman_value=map_format.VALUE,
    faces=FACES,
    rulings=RULINGS,
    choose_for_me=FLAG,
    landmarks=FLAG,
    ledger=FLAG,
    real_cards=FLAG,
    maps=schema.mapping(schema.text(80), SAVED_MAP, 20),
)


def _new_game(box: PlayerBox) -> Position:
    return Position(
        round=Round.STOCK,
        train_stack=FULL_STACK,
        landmarks=box.landmarks,
        settings=Settings(box.rulings.kind_first, box.choose_for_me, 0, box.ledger, box.real_cards),
        printed=Printed(box.destinations, box.revenues, box.pullman_value, box.faces),
    )


def _box_of(position: Position) -> PlayerBox:
    settings = position.settings
    return PlayerBox(
        *position.printed,
        Rulings.of(settings),
        settings.choose_for_me,
        position.landmarks,
        settings.ledger,
        settings.real_cards,
    )


def _faces(position: Position) -> dict[tuple[Hex, str], Face]:
    """Read each Landmark's face, by its hex and its name."""
    cells = ((at, position.map[at]) for at in position.map.stops)
    on_map = {(at, cell.name): Face(cell.exits, cell.value, cell.dead_end) for at, cell in cells if cell.name}
    return on_map or {
        (0, it.name): Face(value=it.value) for it in position.conglomerate.cities or () if it.name
    }


def _with_faces(faces: FrozenMap[str, Face], before: Position, after: Position) -> FrozenMap[str, Face]:
    """Add what the player has just read off a Landmark. One that came whole, in a link, is not theirs."""
    earlier, is_painted = _faces(before), before.progress.stage is after.progress.stage is Stage.MAP
    for (at, name), face in _faces(after).items():
        was = earlier.get((at, name), Face() if is_painted else face)
        told: Document = {
            key: it for key, it in face._asdict().items() if it not in (getattr(was, key), None)
        }
        if told:
            faces = faces.with_item(name, faces.get(name, Face())._replace(**told))
    return faces


def _with_played_map(maps: Maps, before: Position, after: Position) -> Maps:
    """Keep the map that a game starts on. A saved one that was repainted first keeps its name."""
    bare, name = bare_map(after), after.progress.map_name
    if any((it.board, it.adaptive) == (bare.board, bare.adaptive) for it in maps.values()):
        return maps
    if before.progress.map_name != name:
        name = next(
            it for it in (name, *(f"{name} ({n})" for n in range(2, SAVED_MAPS + 2))) if it not in maps
        )
    return dict(list({**maps, name: bare}.items())[-SAVED_MAPS:])


def _with_repaint(maps: Maps, before: Position, after: Position) -> Maps:
    """Correct the saved map too, when its ground is corrected in mid-game."""
    was, bare = bare_map(before).board.cells, bare_map(after)
    changed = {at: cell for at, cell in bare.board if cell != was.get(at)}
    if was == bare.board.cells or tuple(sorted(cell.name for cell in changed.values())) == _SWAPPING:
        return maps
    for name, saved in maps.items():
        kept = saved.board.cells
        if kept.keys() == was.keys() and all(
            it == was[at] or it.name in _SWAPPING for at, it in kept.items()
        ):
            return {
                **maps,
                name: bare._replace(
                    board=Board({at: changed.get(at) or kept[at] for at in bare.board.cells})
                ),
            }
    return maps


def _remember(box: PlayerBox, before: Position, after: Position) -> PlayerBox:
    maps = box.maps
    if after.map and after.progress.stage.is_after_setup and after.map != before.map:
        maps = (_with_played_map if before.progress.stage is Stage.MAP else _with_repaint)(
            maps, before, after
        )
    return box._replace(faces=_with_faces(box.faces, before, after), maps=maps)


BOX = BoxRules(PlayerBox(), _CODEC, _new_game, _box_of, _remember)

GameState = PlayState[Position, PlayerBox]
