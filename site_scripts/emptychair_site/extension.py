"""The Python-Markdown extension: it swaps each `emptychair` fence for its answered widget."""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from emptychair_site import widgets


class EmptyChairExtension(Extension):
    def __init__(self, **options: str) -> None:
        self.config = {"root": [widgets.DEFAULT_ROOT, "URL of the folder of assets, ending in a slash"]}
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.block_level_elements.extend(widgets.TAGS)
        # After whitespace is normalised (30), and before any other reader of fences (25).
        md.preprocessors.register(_Fences(md, self), "emptychair", 29)


class _Fences(Preprocessor):
    def __init__(self, md: Markdown, extension: Extension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        root = self.extension.getConfig("root")
        result: list[str] = []
        done = 0
        for fence, html in widgets.render_all("\n".join(lines), root):
            gap = fence.prefix[: fence.prefix.rfind(">") + 1]  # A blank line that stays inside a quote.
            result += [*lines[done : fence.line - 1], gap, fence.prefix + self.md.htmlStash.store(html), gap]
            done = fence.end
        return result + lines[done:]
