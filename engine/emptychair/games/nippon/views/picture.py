"""The position as one SVG, for an exported picture. It brings its own paper, so it reads on any page."""

from emptychair.core.game import Scene
from emptychair.core.markup import Child, Markup, Picture, tag
from emptychair.games.nippon.box.components import MARKETS, PERIODS, ROWS, TRAINS, WORKERS
from emptychair.games.nippon.state.position import Position
from emptychair.games.nippon.views import glyphs, parts
from emptychair.games.nippon.views.board import actions_in_view
from emptychair.games.nippon.views.glyphs import MARK, at, text
from emptychair.games.nippon.views.highlights import Highlights, highlights_of
from emptychair.games.nippon.views.names import region_title

WIDTH, PAD = 600, 10
_INNER = WIDTH - 2 * PAD

_Band = tuple[int, Child, str]
"""A strip of the picture: its height, its shapes and its text alternative."""


def _box(width: float, height: float, *, chosen: bool = False, fill: str = "#f3efe6") -> Markup:
    edge, weight = (MARK, 3) if chosen else ("#d9d3c5", 1)
    return tag("rect", width=width, height=height, rx=8, fill=fill, stroke=edge, stroke_width=weight)


def _label(words: str, x: float, y: float, *, bold: bool = False) -> Markup:
    return tag("text", words, x=x, y=y, font_size=17, font_weight=700 if bold else None, fill="currentColor")


def _colours(title: str, colours: list[str]) -> _Band:
    pawns = [
        at(
            160 + 70 * index,
            0,
            at(0, 0, glyphs.worker(colour), scale=1.3),
            text(colour, 16, 47, 14, bold=False),
        )
        for index, colour in enumerate(colours)
    ]
    return 52, [_label(title, 0, 30, bold=True), pawns], f"{title}: {', '.join(colours)}."


def _token(position: Position) -> _Band:
    token = position.automa.token
    border = {True: ", goal on its border", False: ", no goal on its border", None: ""}[token.goal_on_border]
    more = border * (token.icon == WORKERS)
    shapes = [
        _label(f"Period {PERIODS[position.period]} token", 0, 22, bold=True),
        at(160, 0, glyphs.drawing(token.icon), scale=1.3) if token.icon else None,
        _label(parts.token_name(token) + more, 200, 22),
    ]
    return 32, shapes, f"Token: {parts.token_label(token)}{more}."


def _hiring(position: Position, highlights: Highlights) -> _Band:
    step, boxes = (_INNER + 8) / len(position.actions), []
    for index, icons in enumerate(position.actions):
        chosen = highlights.hiring_space == index
        there = position.hiring[index] if position.hiring else ()
        crew = glyphs.workers(there, highlights.worker if chosen else None)
        left = (step - 8) / 2 - 14 * len(icons)
        actions = [at(left + 28 * place + 2, 78, glyphs.drawing(icon)) for place, icon in enumerate(icons)]
        box = _box(step - 8, 108, chosen=chosen)
        boxes.append(
            at(step * index, 0, box, at(22, 5, crew, scale=1.25), actions, text(index + 1, 11, 18, 14))
        )
    said = "; ".join(", ".join(workers) or "empty" for workers in position.hiring or ())
    return 108, boxes, f"Hiring spaces: {said}." if said else ""


def _supply(position: Position, actions: set[str]) -> _Band:
    automa = position.automa
    facts = [f"{automa.trains} Trains"] if TRAINS in actions and automa.trains is not None else []
    for level, row in enumerate(automa.rows if MARKETS in actions else (), 1):
        if row is not None:
            facts.append(f"{ROWS[level]} row {' '.join(map(str, sorted(row))) or 'empty'}")
    said = f"It has: {', '.join(facts)}." if facts else ""
    return 22 * bool(said), _label(said, 0, 17), said


def _region(position: Position, index: int, highlights: Highlights, *, scoring: bool) -> _Band:
    region, name = position.region[index], region_title(position, index)
    highlights = highlights.within(index)
    new_train = highlights.placed == TRAINS
    trains = region.trains.after_it_builds() if new_train else region.trains
    spaces = [
        at(
            6 + 288 * market + 70 * place,
            42,
            _box(*glyphs.SPACE_BOX, chosen=highlights.space == (market, place), fill=glyphs.PAPER),
            glyphs.space(space, leaves=highlights.removed == (market, place)),
        )
        for market, line in enumerate(() if region.unmapped else region.markets)
        for place, space in enumerate(line)
    ]
    height, standing = 112 if spaces else 42, parts.influence_text(region, overseas=scoring)
    shapes = [
        _box(_INNER, height, chosen=highlights.region == index),
        at(8, 8, glyphs.worker(region.colour)),
        _label(name, 40, 27, bold=True),
        _label(standing, 180, 27),
        at(_INNER - 96, 6, glyphs.trains(trains, new=new_train)),
        spaces,
        glyphs.line("M289 44v60", "#8c8a82", 2) if spaces and region.markets[1:] else None,
    ]
    return height, shapes, f"{name}: {standing}."


def _regions(scene: Scene[Position]) -> list[_Band]:
    position, scoring = scene.position, scene.resolve == "scoring"
    key = [
        at(0, 0, glyphs.token(you=3), _label("yours", 32, 19)),
        at(110, 0, glyphs.token(automa=3), _label("the Automa's", 32, 19)),
        at(280, 0, glyphs.printed(3), _label("printed", 32, 19)),
    ]
    cards = [
        _region(position, at, highlights_of(scene.result), scoring=scoring)
        for at in range(len(position.region))
    ]
    return [*cards, (26, key, "")] if cards else []


def _bands(scene: Scene[Position]) -> list[_Band]:
    position = scene.position
    if scene.resolve == "scoring":
        return _regions(scene)
    if scene.resolve == "setup" and scene.result:
        after = scene.result.position
        regions = [region.colour for region in after.region]
        return [_colours("Regions", regions), _colours("Priority", list(after.automa.priority))]
    if scene.resolve != "turn":
        return []
    actions = actions_in_view(scene)
    return [
        _token(position),
        _colours("Priority", list(position.automa.priority)),
        _hiring(position, highlights_of(scene.result)),
        *([_supply(position, actions), *_regions(scene)] if actions else []),
    ]


def picture(scene: Scene[Position]) -> Picture | None:
    bands = [band for band in _bands(scene) if band[0]]
    if not bands:
        return None
    y, placed = PAD, []
    for height, shapes, _ in bands:
        placed.append(at(PAD, y, shapes))
        y += height + PAD
    paper = tag("rect", width=WIDTH, height=y, rx=12, fill=glyphs.PAPER)
    said = " ".join(filter(None, (words for *_, words in bands)))
    return Picture(tag("g", paper, placed, color=glyphs.INK), (0, 0, WIDTH, y), said)
