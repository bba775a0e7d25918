"""An example's board: the map, and just the figures that its question turns on."""

from zlib import crc32

from emptychair.core.game import Panel, Scene, Sheet
from emptychair.core.markup import Child, Picture, tag
from emptychair.core.views.controls import button, edit, grid, note, open_sheet, select, then_close
from emptychair.games.lost_atlas.box.hexes import hex_name, parse_hex
from emptychair.games.lost_atlas.box.tiles import COLOURS
from emptychair.games.lost_atlas.document.edits import homes_to_take
from emptychair.games.lost_atlas.state.position import Position
from emptychair.games.lost_atlas.views import companies, figures
from emptychair.games.lost_atlas.views.cities import city_list, city_sheet
from emptychair.games.lost_atlas.views.figures_sheet import figures_sheet
from emptychair.games.lost_atlas.views.map import live_map, map_picture
from emptychair.games.lost_atlas.views.marks import marks_of

_WITH_CARD = ("action", "operating-round", "before-earnings")
_WITH_COMPANIES = ("stock-round", "score", "routes")
_WITH_CITIES = ("setup", "earnings", "operating-round")


def _minor_fields(scene: Scene[Position]) -> Child:
    position = scene.position
    minors, offered = position.conglomerate.minors, [(it, it) for it in figures.minors_on_offer(position)]
    if scene.resolve == "setup":
        return [
            select(
                label,
                edit("pick_minor", index),
                (*minors, None, None)[index],
                [
                    (None, "Not chosen"),
                    *(it for it in offered if homes_to_take(position, index, it[0]) is not None),
                ],
            )
            for index, label in enumerate(("First Minor", "Partner"))
        ]
    return [
        select(f"Its Minor {index}", edit("swap_minor", minor), minor, offered)
        for index, minor in enumerate(minors, 1)
    ]


def _run_fields(position: Position) -> Child:
    names = [company.name for company in position.company]
    name = position.operating or (names[0] if len(names) == 1 else None)
    which = figures.choice("Company that runs", ("operating",), name, names, "" if name else "Choose…")
    phase = figures.choice("Phase", ("phase",), position.phase, COLOURS)
    return companies.its_trains(position, names.index(name)) if name else None, grid(
        which if names[1:] else None, phase
    )


def board(scene: Scene[Position]) -> Child:
    position, resolve, result = scene
    after, marks = result.position if result else position, marks_of(result)
    fields = [
        figures.train_field(position) if resolve in ("train", "earnings") else None,
        figures.stack_field(position) if resolve in ("train", "operating-round") else None,
        figures.event_field(position) if position.event or resolve == "event" else None,
        _minor_fields(scene) if resolve not in (*_WITH_COMPANIES, "event") else None,
    ]
    ground: Child = None
    if position.map:
        total = [tag("b", f"Earnings: {it}. ") for it in (result.amounts("earnings") if result else ())]
        legend = (
            "C is its hub; a dashed ring is its target. " if marks.paths else "C is the Conglomerate's hub. "
        )
        ground = (
            live_map(after, marks, lambda at: open_sheet("hex", hex_name(at))),
            note(total, legend, "Tap a hex to ask why not, or to change it."),
        )
    elif position.conglomerate.cities is not None and resolve in _WITH_CITIES:
        ground = city_list(position)
    return [
        ground,
        _run_fields(position) if resolve == "routes" else figures.at_a_glance(position, after),
        companies.company_cards(position) if resolve in _WITH_COMPANIES else None,
        figures.card_field(position) if resolve in _WITH_CARD else None,
        grid(fields),
    ]


def picture(scene: Scene[Position]) -> Picture | None:
    if not scene.position.map:
        return None
    return map_picture(scene.result.position if scene.result else scene.position, marks_of(scene.result))


def shared_sheet(scene: Scene[Position], panel: Panel) -> Sheet | None:
    """The sheets that a Play page has too."""
    match panel:
        case ("hex", str(name)):
            from emptychair.games.lost_atlas.views.hex_sheet import hex_sheet

            return hex_sheet(scene.position, parse_hex(name), scene.result)
        case ("company", int(index)):
            return companies.company_sheet(scene.position, index)
        case ("city", int(index)):
            return city_sheet(scene.position, index)
    return None


def sheet(scene: Scene[Position], panel: Panel) -> Sheet | None:
    position = scene.position
    if panel[0] != "figures":
        return shared_sheet(scene, panel)
    # Seeded by the map on show, so that each tap deals another and a reload deals the same.
    seed = crc32(repr(position.pieces).encode())
    deal = (
        button(then_close(edit("new_map", seed)), "Start again on a dealt map")
        if scene.resolve == "setup"
        else None
    )
    expansion = figures.flag("Landmarks expansion", ("landmarks",), on=position.landmarks)
    return figures_sheet(position, grid(expansion, deal))
