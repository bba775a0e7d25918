"""Our own small drawings. Lines take the text colour; a piece has a letter or shape besides its colour."""

from collections.abc import Sequence

from emptychair.core.markup import Child, Markup, tag
from emptychair.games.nippon.state.position import Market, Space, Trains

INK, PAPER, YOURS, AUTOMAS, MARK = "#22282b", "#fffefb", "#0e7378", "#5b3a78", "#d9571e"
SPACE_BOX = (68, 64)

_WORKERS = {
    "black": ("#24262b", "K", "#fff"),
    "red": ("#c4332b", "R", "#fff"),
    "grey": ("#a4a9ad", "G", "#111"),
    "blue": ("#2463b8", "B", "#fff"),
    "white": ("#fff", "W", "#111"),
    "yellow": ("#f2c230", "Y", "#111"),
}
_PAWN = "M8.5 7a4 4 0 1 1 7 0Q23 9 23 12q0 2-4 2 3 6 3 9h-7l-3-3-3 3H2q0-3 3-9-4 0-4-2 0-3 7.5-5z"


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc}-{2 * radius:g} 0"


_LINES = {
    "factory": "M3 20V10l6 4v-4l6 4V4h5v16z",
    "trains": "M3 16V5h8v5h10v6zM16 10V5h3v5" + _ring(7, 19, 2) + _ring(17, 19, 2),
    "r&d": "M9 3h6M10 3v6L4 20l1 1h14l1-1-6-11V3M7 15h10",
    "production": "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10",
    "mining": "M4 21L16 8M7 4q12-2 14 13Q17 7 7 4z",
    "contracts": "M5 3h14v18H5zM8 7h8M8 11h8M9 16l2 2 4-4",
    "ships": "M3 16h18l-3 5H6zM12 16V3l7 10H6l6-7",
    "machines": _ring(12, 12, 6.5) + _ring(12, 12, 2) + "M12 2v3M12 19v3M2 12h3M19 12h3"
    "M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2",
    "local-markets": "M3 10l2-6h14l2 6zM5 10v10h14V10M10 20v-6h4v6M10 4l-1 6M14 4l1 6",
    "workers": _ring(12, 6.5, 3.5) + "M5 21q0-9 7-9t7 9z",
    "cotton": "M8 15a4 4 0 1 1 0-8 4 4 0 0 1 8 0 4 4 0 1 1 0 8zM12 22v-7M7 19l5-2 5 2",
    "paper": "M6 3h8l5 5v13H6zM14 3v5h5",
    "bento": "M3 6h18v13H3zM12 6v13M12 12h9" + _ring(7.5, 12.5, 1),
    "lenses": _ring(6.5, 14, 4) + _ring(17.5, 14, 4) + "M10.5 13h3M2.5 13L5 6h2M21.5 13L19 6h-2",
    "bulbs": "M9 17v-3a6 6 0 1 1 6 0v3zM10 21h4",
    "clocks": _ring(12, 12, 9) + "M12 7v5l4 2",
}


def text(
    words: str | int, x: float, y: float, size: int, fill: str = "currentColor", *, bold: bool = True
) -> Markup:
    weight = 700 if bold else None
    return tag("text", words, x=x, y=y, font_size=size, font_weight=weight, text_anchor="middle", fill=fill)


def at(x: float, y: float, *shapes: Child, scale: float = 1) -> Markup:
    return tag(
        "g", *shapes, transform=f"translate({x:g} {y:g})" + (f"scale({scale:g})" if scale != 1 else "")
    )


def svg(width: int, height: int, *shapes: Child, kind: str = "glyph") -> Markup:
    """A drawing beside or inside something that already has a name."""
    return tag(
        "svg",
        *shapes,
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        cls=f"ec-{kind}",
        aria_hidden="true",
    )


def line(path: str, colour: str = "currentColor", width: float = 1.6) -> Markup:
    return tag(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def drawing(name: str, colour: str = "currentColor") -> Markup:
    """An action or a Good, 24 across."""
    return line(_LINES[name], colour)


def icon(name: str) -> Markup:
    return svg(24, 24, drawing(name))


def worker(colour: str) -> Child:
    """24 across."""
    fill, letter, ink = _WORKERS.get(colour, ("none", "?", "currentColor"))
    return [tag("path", d=_PAWN, fill=fill, stroke="#7b8387"), text(letter, 12, 17.5, 10, ink)]


def worker_icon(colour: str) -> Markup:
    return svg(24, 24, worker(colour))


def workers(colours: Sequence[str], taken: str | None) -> Child:
    """A Hiring space's Workers in a box of 52, with a ring on the one that leaves."""
    spots = ((), ((14, 15),), ((1, 15), (27, 15)), ((14, 2), (1, 27), (27, 27)))[len(colours)]
    ringed = colours.index(taken) if taken in colours else None
    ring = tag("circle", cx=12, cy=13, r=15, fill="none", stroke=MARK, stroke_width=2.5)
    return [
        at(*spot, worker(colour), ring if index == ringed else None)
        for index, (spot, colour) in enumerate(zip(spots, colours, strict=True))
    ]


def _piece(*, yours: bool) -> Markup:
    """Yours are round and the Automa's are square. Both are 26 across."""
    fill, corner = (YOURS, 13) if yours else (AUTOMAS, 3)
    return tag("rect", width=26, height=26, rx=corner, fill=fill, stroke="#fff", stroke_opacity=0.6)


def token(you: int = 0, automa: int = 0) -> Child:
    return [_piece(yours=you > 0), text(you or automa, 13, 19, 16, "#fff")]


def token_icon(you: int = 0, automa: int = 0) -> Markup:
    return svg(26, 26, token(you, automa), kind="token")


def _outline(corner: int) -> Markup:
    return tag(
        "rect",
        width=26,
        height=26,
        rx=corner,
        fill="none",
        stroke="currentColor",
        stroke_dasharray="2 3",
        opacity=0.6,
    )


def printed(value: int | str) -> Child:
    return [_outline(13), text(value, 13, 18.5, 15, bold=False)]


def space(it: Space, *, leaves: bool = False) -> Child:
    """The Good and its name, over the token or else the printed value."""
    value = "?" if it.printed is None else it.printed
    face = [token(it.you, it.automa), text(value, 31, 28, 10, bold=False)] if it.token else printed(value)
    return [
        at(4, 13, drawing(it.good) if it.good else text("?", 12, 18, 16)),
        at(31, 12, face, line("M-1 27L27-1", MARK, 3) if leaves else None),
        text((it.good or "").title(), 34, 56, 12, bold=False),
    ]


def space_icon(it: Space, *, leaves: bool = False) -> Markup:
    return svg(*SPACE_BOX, space(it, leaves=leaves), kind="space-glyph")


def space_text(it: Space) -> str:
    held = f"your {it.you}" if it.you else f"the Automa's {it.automa}" if it.automa else "empty"
    value = "unknown" if it.printed is None else it.printed
    return f"{(it.good or 'unknown Good').title()}, printed {value}, {held}"


def trains(built: Trains, *, new: bool = False) -> Child:
    """The three Train spaces, 88 by 30. With `new`, the Automa's last Train is ringed."""
    owners = [True] * built.you + [False] * built.automa
    engine = at(4, 3.5, drawing("trains", "#fff"), scale=0.75)
    ring = tag("rect", x=-1.5, y=-1.5, width=29, height=29, rx=4, fill="none", stroke=MARK, stroke_width=3)
    slots = [[_piece(yours=yours), engine] for yours in owners]
    if new and built.automa:
        slots[-1].append(ring)
    empty = [_outline(6), tag("g", at(4, 3.5, drawing("trains"), scale=0.75), opacity=0.3)]
    return [at(2 + 29 * index, 2, slot) for index, slot in enumerate(slots + [empty] * built.free)]


def trains_text(built: Trains) -> str:
    return f"Trains: {built.you} yours, {built.automa} the Automa's"


def demand_tile(goods: Sequence[str]) -> Markup:
    corners = ((3, 3), (33, 3), (33, 33), (3, 33))
    cross = tag("path", d="M30 2v56M2 30h56", stroke="currentColor", opacity=0.25)
    return svg(
        60,
        60,
        cross,
        (at(*spot, drawing(good)) for spot, good in zip(corners, goods, strict=True)),
        kind="tile",
    )


def printed_line(market: Market) -> Markup:
    """Each Good over its printed value."""
    return svg(
        128,
        44,
        (at(4 + 32 * index, 0, drawing(it.good)) for index, it in enumerate(market) if it.good),
        (text(it.printed or 0, 16 + 32 * index, 42, 16) for index, it in enumerate(market)),
        kind="values",
    )
