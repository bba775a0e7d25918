"""An example as one picture that stands alone: position, answer and reasons."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from emptychair.core.example import Case
from emptychair.core.markup import Markup, tag
from emptychair.core.views.answer import SHOWN_OPTIONS, explained, headline
from emptychair.core.wording import WordedOption

WIDTH, MARGIN = 420, 18
SHORT_TURN = 6
INK, FAINT, ACCENT, PAPER = "#22282b", "#555f63", "#0b5f63", "#fbf8f2"
_DARK = "".join(
    f'.page>[fill="{light}"]{{fill:{dark}}}'
    for light, dark in ((INK, "#e9e6df"), (FAINT, "#aeb6b8"), (ACCENT, "#7fd1cb"), (PAPER, "#171c1f"))
)


class _Page:
    def __init__(self) -> None:
        self.parts: list[Markup] = []
        self.y: float = MARGIN

    def write(self, text: str, size: int, colour: str = INK, *, bold: bool = False, gap: int = 3) -> None:
        # SVG does not wrap text, so go by a generous mean letter width.
        for line in wrap(text, int((WIDTH - 2 * MARGIN) / (size * (0.62 if bold else 0.55)))):
            self.y += size * 1.3
            weight = 700 if bold else None
            self.parts.append(
                tag("text", line, x=MARGIN, y=self.y, font_size=size, font_weight=weight, fill=colour)
            )
        self.y += gap

    def options(self, options: Sequence[WordedOption]) -> None:
        """The pictures of a tie, two to a row, numbered as in its text."""
        drawn = [(number, it.picture()) for number, it in enumerate(options, 1) if it.picture]
        side = (WIDTH - 3 * MARGIN) / 2
        for index, (number, picture) in enumerate(it for it in drawn if it[1].startswith("<svg")):
            x = MARGIN + index % 2 * (side + MARGIN)
            self.y += 0 if index % 2 else side + 26
            self.parts.append(tag("text", f"({number})", x=x, y=self.y - side - 8, font_size=13, fill=INK))
            self.parts.append(tag("svg", picture, x=x, y=self.y - side - 2, width=side, height=side))


def poster(case: Case[Any], *, follow_scheme: bool = False) -> tuple[Markup, str]:
    """The SVG and its text alternative."""
    scene, page = case.scene(), _Page()
    answer = headline(scene.result) if scene.result else ["What does it do here?"]
    page.write(f"{case.game.title} · {case.game.resolvers[case.resolve].label}", 12, ACCENT, bold=True)
    page.write(case.title, 19, bold=True, gap=6)
    result = scene.result
    # A long turn is told once, with its reasons, under the picture.
    for line in (
        answer if not result or len(result.steps) <= SHORT_TURN else answer[-1:] * bool(result.question)
    ):
        page.write(line, 15, bold=True)
    picture = case.game.picture(scene)
    if picture:
        width = WIDTH - 2 * MARGIN
        height = min(width * picture.box[3] / picture.box[2], 440)
        page.parts.append(picture.svg(x=MARGIN, y=page.y + 12, width=width, height=height))
        page.y += height + 20
    page.options(result.question.choices[:SHOWN_OPTIONS] if result and result.question else ())
    for step, lines in explained(scene.result.steps if scene.result else ()):
        ruling = " (our ruling)" if any(rule.is_ruling for rule in step.rules) else ""
        page.write(step.text + ruling, 13, bold=True, gap=0)
        page.write(" ".join(lines), 13, FAINT, gap=7)
    page.write("Empty Chair, an unofficial fan site", 11, ACCENT)
    height = round(page.y + MARGIN)
    text = " ".join(filter(None, [case.title, picture.text if picture else "", *answer]))
    svg = tag(
        "svg",
        tag("title", text),
        tag("style", Markup(f"@media(prefers-color-scheme:dark){{{_DARK}}}")) if follow_scheme else None,
        tag("g", tag("rect", width=WIDTH, height=height, rx=10, fill=PAPER), page.parts, cls="page"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {height}",
        width=WIDTH,
        height=height,
        role="img",
        font_family="system-ui, Helvetica, Arial, sans-serif",
    )
    return svg, text
