"""The Python-Markdown extension: it swaps each `emptychair` fence for its answered widget."""

import re

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.util import ETX, STX

from emptychair.fences import Fence
from emptychair_site import widgets

# Normalising whitespace strips a placeholder's marks, so two Unicode noncharacters stand in until then.
MARKS, STAND_INS = STX + ETX, "\ufdd0\ufdd1"
HIDE, RESTORE = str.maketrans(MARKS, STAND_INS), str.maketrans(STAND_INS, MARKS)


class EmptyChairExtension(Extension):
    def __init__(self, **options: str) -> None:
        self.config = {"root": [widgets.DEFAULT_ROOT, "URL of the folder of assets, ending in a slash"]}
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.block_level_elements.extend(widgets.TAGS)
        # After snippets (32), and before SuperFences, which with `preserve_tabs` takes every fence at 31.05.
        md.preprocessors.register(_Fences(md, self), "emptychair", 31.5)
        # After whitespace is normalised (30).
        md.preprocessors.register(_Marks(md), "emptychair_marks", 29)

    def render(self, lines: list[str]) -> list[tuple[Fence, str]]:
        return widgets.render_all("\n".join(lines), self.getConfig("root"))


class _Fences(Preprocessor):
    def __init__(self, md: Markdown, extension: EmptyChairExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        lines = re.split(r"\r\n?|\n", "\n".join(lines))
        result: list[str] = []
        done = 0
        for fence, html in self.extension.render(lines):
            result += lines[done : fence.line - 1]
            gap = fence.prefix[: fence.prefix.rfind(">") + 1]  # A blank line that stays inside a quote.
            if result and result[-1].strip():  # A second blank line would end a footnote.
                result.append(gap)
            result.append(fence.prefix + self.md.htmlStash.store(html).translate(HIDE))
            done = fence.end
            if done < len(lines) and lines[done].strip():
                result.append(gap)
        return result + lines[done:]


class _Marks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [line.translate(RESTORE) for line in lines]
