"""HTML and SVG that is escaped by construction: a plain `str` is always text."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias


class Markup(str):
    """Text that is already HTML. Only `tag` and `join` make one."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"

_VOID = frozenset({"input", "br", "meta"})


def _escape(text: str) -> str:
    # Not html.escape: importing it builds the whole entity table at every engine start.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def _flat(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if isinstance(child, str):
        return _escape(child)
    if child is None or child is False:
        return ""
    return str(child) if isinstance(child, int) else "".join([_flat(part) for part in child])


def join(*children: Child) -> Markup:
    return Markup(_flat(children))


def tag(element: str, /, *children: Child, **attributes: str | float | bool | None) -> Markup:
    """An element. `cls` is `class`, `_` is `-`, and attributes that are None or False are left out.

    >>> tag("b", "R&D", cls="x", aria_hidden="true")
    '<b class="x" aria-hidden="true">R&amp;D</b>'
    """
    opening = element
    for name, value in attributes.items():
        if value is None or value is False:
            continue
        text = _escape(value) if isinstance(value, str) else "" if value is True else f"{round(value, 2):.9g}"
        opening += f' {"class" if name == "cls" else name.replace("_", "-")}="{text}"'
    return Markup(f"<{opening}>" if element in _VOID else f"<{opening}>{_flat(children)}</{element}>")


class Picture(NamedTuple):
    """SVG shapes that need no stylesheet, with their bounds and a text alternative."""

    shapes: Markup
    box: tuple[float, float, float, float]
    text: str

    def svg(self, **attributes: str | float | bool | None) -> Markup:
        box = " ".join(f"{side:.0f}" for side in self.box)
        return tag(
            "svg", self.shapes, **{"viewBox": box, "role": "img", "aria_label": self.text, **attributes}
        )
