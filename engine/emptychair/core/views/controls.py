"""Buttons and fields. Each carries the tap that it stands for; the browser only hands that back."""

from collections.abc import Iterable, Sequence
from typing import Any

from emptychair.core.formats import compact_json
from emptychair.core.game import Sheet
from emptychair.core.markup import Child, Markup, tag

Tap = Sequence[Any]
Path = Sequence[str | int]

CLOSE: Tap = ("open",)


def open_sheet(*panel: Any) -> Tap:
    return ("open", *panel)


def hold(*tool: str) -> Tap:
    """Put a tool in the player's hand, such as a paint. Without one, a field supplies it."""
    return ("hold", *tool)


def set_to(path: Path, *value: Any) -> Tap:
    """Change one value of the position's document. Without a value, a field supplies it; None removes it."""
    return ("set", path, *value)


def edit(name: str, *arguments: Any) -> Tap:
    """One of the game's `edits`. A field's value comes after the arguments."""
    return ("edit", name, *arguments)


def move(name: str, *arguments: Any) -> Tap:
    """One of the Play page's moves, which closes any sheet. A field's value comes after the arguments."""
    return ("move", name, *arguments)


def again(name: str, *arguments: Any) -> Tap:
    """The last move once more, in its place, with other arguments."""
    return ("again", name, *arguments)


def then_close(tap: Tap) -> Tap:
    """A change after which the sheet has done its job."""
    return ("last", *tap)


def button(tap: Tap, *label: Child, kind: str = "", pressed: bool | None = None, **attributes: Any) -> Markup:
    """`kind` adds classes: "main" is the one primary button of a screen, "quiet" has no outline."""
    return tag(
        "button",
        *label,
        type="button",
        cls=" ".join(f"ec-{name}" for name in ("button", *kind.split())),
        data_tap=compact_json(tap),
        aria_pressed=None if pressed is None else str(pressed).lower(),
        **attributes,
    )


def quick_button(tap: Tap, *label: Child, **attributes: Any) -> Markup:
    """A button that is meant to be tapped several times running, so the double-tap guard lets it be."""
    return button(tap, *label, data_quick=True, **attributes)


def copy_button(text: str, label: str) -> Markup:
    return tag("button", label, type="button", cls="ec-button", data_copy=text)


def row(*children: Child) -> Markup:
    return tag("div", *children, cls="ec-row")


def grid(*children: Child) -> Markup:
    """Equal columns, for fields and for buttons with pictures."""
    return tag("div", *children, cls="ec-grid")


def group(title: str, *children: Child) -> Markup:
    return tag(
        "div", tag("p", title, cls="ec-eyebrow"), *children, cls="ec-group", role="group", aria_label=title
    )


def note(*children: Child, warning: bool = False) -> Markup:
    return tag(
        "p", *children, cls="ec-note ec-warning" if warning else "ec-note", role="alert" if warning else None
    )


def done(text: str) -> Child:
    """What the last tap did."""
    return tag("p", text, cls="ec-note ec-done") if text else None


def _field(label: str, control: Markup) -> Markup:
    return tag("label", tag("span", label), control, cls="ec-field")


def select(label: str, tap: Tap, current: Any, options: Iterable[tuple[Any, str]]) -> Markup:
    """`options` are pairs of a JSON value and its label."""
    choices = (
        tag("option", text, value=compact_json(value), selected=value == current) for value, text in options
    )
    return _field(label, tag("select", choices, data_tap=compact_json(("json", *tap))))


def _number_input(span: range, **attributes: Any) -> Markup:
    return tag("input", type="number", inputmode="numeric", min=span[0], max=span[-1], step=1, **attributes)


def number_field(label: str, tap: Tap, current: int | None, span: range) -> Markup:
    return _field(label, _number_input(span, value=current, data_tap=compact_json(("number", *tap))))


def number_form(label: str, tap: Tap, span: range) -> Markup:
    """A number that is sent with OK, and not as it changes."""
    field, send = (
        _number_input(span, name="value", required=True, aria_label=label),
        tag("button", "OK", cls="ec-button"),
    )
    return tag("form", field, send, cls="ec-row", data_tap=compact_json(("number", *tap)))


def text_field(label: str, tap: Tap, current: str, longest: int = 200) -> Markup:
    return _field(
        label, tag("input", type="text", value=current, maxlength=longest, data_tap=compact_json(tap))
    )


def file_field(label: str, tap: Tap) -> Markup:
    return _field(
        label, tag("input", type="file", accept=".json,application/json", data_tap=compact_json(tap))
    )


def switch(label: str, tap_when_pressed: Tap, *, on: bool) -> Markup:
    return button(tap_when_pressed, label, kind="switch", pressed=on)


def sheet(content: Sheet | None, problem: str = "") -> Child:
    if content is None:
        return None
    return tag(
        "dialog",
        tag("p", content.title, cls="ec-sheet-title"),
        tag(
            "div",
            content.body,
            cls="ec-sheet-body",
            tabindex=0,
            autofocus=True,
            role="group",
            aria_label=content.title,
        ),
        note(problem, warning=True) if problem else done(content.done),
        button(CLOSE, "Close", kind="close"),
        cls="ec-sheet",
        aria_label=content.title,
        data_close=compact_json(CLOSE),
    )
