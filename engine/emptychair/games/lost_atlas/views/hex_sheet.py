"""The sheet for one hex: why it was not chosen, and everything that can be put on it."""

from collections.abc import Callable, Iterable, Iterator

from emptychair.core.game import Sheet
from emptychair.core.markup import Child, tag
from emptychair.core.views.controls import (
    Tap,
    button,
    edit,
    grid,
    group,
    note,
    number_field,
    row,
    select,
    switch,
    then_close,
)
from emptychair.core.wording import WordedResult
from emptychair.core.words import sentence
from emptychair.games.lost_atlas.box.components import PRINTED_HOMES
from emptychair.games.lost_atlas.box.hexes import SIDES, STEP, Hex, hex_name
from emptychair.games.lost_atlas.box.modifiers import LANDMARKS, Role
from emptychair.games.lost_atlas.box.numbers import MAX_VALUE, TRAIN_PRICES
from emptychair.games.lost_atlas.box.tiles import (
    COLOURS,
    IN_BOX,
    NOT_A_TILE,
    Tile,
    first_tiles,
    tiles_for,
    upgrades_of,
)
from emptychair.games.lost_atlas.document.map_edits import keeps_hubs, why_hub_is_fixed
from emptychair.games.lost_atlas.state.board import CONGLOMERATE, TERRAINS, Cell
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.state.settings import Stage
from emptychair.games.lost_atlas.views.close_ups import tile_in_place
from emptychair.games.lost_atlas.views.figures import minors_on_offer, with_expansion
from emptychair.games.lost_atlas.views.why_not import reason
from emptychair.games.lost_atlas.views.words.places import facing, tile_legs, tile_shape, where


def faults(position: Position, at: Hex) -> Iterator[str]:
    """Say what is illegal about a hex's tile, which is accepted all the same."""
    board = position.map
    tile = board[at].tile
    if tile is None or tile.kind == NOT_A_TILE:
        return
    if board.laid[tile.kind] > IN_BOX[tile.kind]:
        yield f"The box has only {IN_BOX[tile.kind]} of the tile on {hex_name(at)}."
    old = board[at]._replace(tile=None).track
    for leg in tile.legs:
        if not (old and leg in old.legs) and not board.may_point(at, leg, bridges=True, colour=tile.colour):
            yield f"The {facing(position, leg)} leg on {hex_name(at)} points where no track may go."


def tile_choices(position: Position, at: Hex, tiles: Iterable[Tile], tap: Callable[[str], Tap]) -> Child:
    """Offer each finished tile, already turned, among its neighbours."""
    current, buttons = position.map[at].tile, []
    for tile in tiles:
        words = f"{tile_shape(tile)}, {tile_legs(position, tile)}"
        picture = tile_in_place(position, at, position.map[at]._replace(tile=tile))
        buttons.append(
            button(tap(str(tile)), picture, kind="tile", pressed=tile is current or None, aria_label=words)
        )
    return tag("div", buttons, cls="ec-tiles")


def _tiles(position: Position, at: Hex) -> Child:
    cell, name = position.map[at], hex_name(at)
    printed = cell._replace(tile=None).track
    if not cell.symbol or (printed and printed.colour == "printed"):
        return None
    offered = list(
        upgrades_of(cell.track) if cell.track else dict.fromkeys(first_tiles(cell.symbol).values())
    )

    def tap(text: str) -> Tap:
        return then_close(edit("tile", name, text))

    def folded(summary: str, tiles: Iterable[Tile]) -> Child:
        choices = [tile for tile in tiles if keeps_hubs(cell, tile)]
        shown = tag("summary", summary), tile_choices(position, at, choices, tap)
        return tag("details", shown, cls="ec-why") if choices else None

    parts: list[Child] = [
        group("Upgrade to" if cell.track else "Lay a tile", tile_choices(position, at, offered, tap))
        if offered
        else None
    ]
    if laid := cell.tile:
        same = tiles_for(cell.symbol, laid.colour).values()
        parts.append(
            folded(
                f"Another {laid.colour} tile", (it for it in same if position.map.fits(at, it, bridges=True))
            )
        )
        for colour in reversed(COLOURS[: COLOURS.index(laid.colour)] if laid.colour in COLOURS else ()):
            parts.append(
                folded(
                    f"Back to a {colour} tile", filter(laid.keeps, tiles_for(cell.symbol, colour).values())
                )
            )
        remove = button(then_close(edit("tile", name, None)), "Remove the tile")
        parts.append(remove if keeps_hubs(cell, None) else note("To remove the tile, first take a hub out."))
    return parts


def _flag(at: Hex, cell: Cell, key: str, label: str) -> Child:
    on = getattr(cell, key)
    return switch(label, edit("set_on_hex", hex_name(at), key, not on), on=on)


def _hubs(position: Position, at: Hex) -> Child:
    cell, name = position.map[at], hex_name(at)
    free = [
        minor
        for minor in minors_on_offer(position)
        if minor not in position.launched and not position.is_live_game
    ]
    yours = position.your_companies
    rows = []
    for stop in (0, 1) if cell.slots(1) else (0,):
        fixed = {it: why_hub_is_fixed(position, at, stop, it) for it in (CONGLOMERATE, *yours)}
        toggles = [
            button(edit("hub", name, stop, it), it, pressed=it in cell.hubs_in(stop), disabled=bool(why))
            for it, why in fixed.items()
        ]
        others = [(it, it) for it in free if not why_hub_is_fixed(position, at, stop, it)]
        other = select("A hub of another Minor", edit("hub", name, stop), "", [("", "Choose…"), *others])
        whys = " ".join(dict.fromkeys(filter(None, fixed.values())))
        parts = row(toggles), note(whys) if whys else None, other if others else None
        rows.append(group("Hubs in the far stop" if stop else "Hubs", parts))
    extra = (
        _flag(at, cell, "extra_hub", "Its hub is Expansive's")
        if cell.has_hub() and position.powers.extra_hub
        else None
    )
    return rows, grid(_flag(at, cell, "suburb", "Suburb") if cell.is_basic_city else None, extra)


def _printed_face(position: Position, at: Hex) -> Child:
    cell, name = position.map[at], hex_name(at)
    exits = cell.exits or ()

    def put(key: str, *value: object) -> Tap:
        return edit("set_on_hex", name, key, *value)

    sides = [
        button(put("exits", sorted({*exits} ^ {side})), facing(position, side), pressed=side in exits)
        for side in SIDES
    ]
    fields: list[Child] = [button(edit("turn_hex", name), "Turn it clockwise") if exits else None]
    if cell.terrain == "destination":
        near = [
            at + step for step in STEP if position.map.cells.get(at + step, Cell()).terrain == "destination"
        ]
        half = next((hex_name(it) for it in near if position.map.place(it) == position.map.place(at)), None)
        joined = [(None, "No other hex"), *((hex_name(it), hex_name(it)) for it in near)]
        fields += [select("One stop with", edit("other_half", name), half, joined)] if near else []
    else:
        fields += [
            number_field("Printed revenue", put("value"), cell.value, range(MAX_VALUE + 1))
        ] * LANDMARKS[cell.name].has_value
        trains = [(None, "Not known"), *((it, f"{it}-train") for it in TRAIN_PRICES)]
        fields += [select("Its train", put("train"), cell.train, trains)] * (
            LANDMARKS[cell.name].role is Role.DESERT
        )
        fields += [_flag(at, cell, "dead_end", "Routes must end here")]
    hint = (
        note("Read its exits and figures off the component. A game in progress remembers them.")
        if cell.name
        else None
    )
    shown = tag("div", tile_in_place(position, at, cell), cls="ec-tiles")
    return group("Exits", hint, shown, row(sides), grid(fields))


def _ground(position: Position, at: Hex) -> Child:
    cell, name = position.map[at], hex_name(at)

    homes = [("city" if cell.home else "", "None"), *((it, it) for it in minors_on_offer(position))]
    landmarks = [(None, "None"), *((it, it) for it in LANDMARKS)]
    terrains = [
        button(edit("paint", name, word), sentence(word), pressed=word == cell.terrain and not cell.home)
        for word in TERRAINS
        if word != "landmark"
    ]
    missing = [side for side in SIDES if at + STEP[side] not in position.map.cells]
    added = [button(then_close(edit("add_hex", name, side)), facing(position, side)) for side in missing]
    return [
        group(
            "Terrain",
            row(terrains, button(then_close(edit("paint", name, "off")), "Remove hex")),
            grid(
                select("Home of", edit("paint", name), cell.home, homes),
                select("Landmark", edit("landmark", name), cell.name or None, landmarks)
                if with_expansion(position)
                else None,
                button(edit("turn_hex", name), "Turn it clockwise")
                if cell.home in PRINTED_HOMES and not cell.tile
                else None,
                _flag(at, cell, "overlay", "Mountain overlay") if cell.terrain == "blank" else None,
            ),
        ),
        group("Add a blank hex to the", row(added)) if added else None,
    ]


def hex_sheet(position: Position, at: Hex, result: WordedResult[Position] | None) -> Sheet | None:
    if at not in position.map.cells:
        return None
    cell = position.map[at]
    placed, ground = (
        [_tiles(position, at), _hubs(position, at) if cell.is_city else None],
        _ground(position, at),
    )
    return Sheet(
        sentence(where(position, at)),
        [
            reason(position, at, result) if result else None,
            [note(fault, warning=True) for fault in faults(position, at)],
            _printed_face(position, at) if cell.is_stop and not cell.is_city else None,
            ground if position.progress.stage is Stage.MAP else [placed, ground],
        ],
    )
