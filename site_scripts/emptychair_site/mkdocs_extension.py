"""The Markdown extension as MkDocs runs it: on one page after another, each with a file to blame."""

from difflib import SequenceMatcher
from pathlib import Path

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from emptychair.fences import Fence
from emptychair_site.extension import EmptyChairExtension
from emptychair_site.widgets import FenceError


class PageExtension(EmptyChairExtension):
    def __init__(self, root: str) -> None:
        """`root` leads from the root of the site to that of the widgets."""
        super().__init__()
        self.root = root
        self.file: File | None = None

    def turn_to(self, page: Page) -> None:
        self.file = page.file
        self.setConfig("root", get_relative_url(self.root, page.url))

    def render(self, lines: list[str]) -> list[tuple[Fence, str]]:
        try:
            return super().render(lines)
        except FenceError as error:
            place = _place(self.file, lines, error.line) if self.file else f"line {error.line}"
            raise PluginError(f"{place}: {error.cause}") from error


def _place(file: File, lines: list[str], line: int) -> str:
    """Where a line was written. By now the front matter is gone, and snippets and macros are filled in."""
    name = f"{Path(file.src_dir).name}/{file.src_uri}" if file.src_dir else file.src_uri
    written = file.content_string.split("\n")
    for here, there, size in SequenceMatcher(None, lines, written, autojunk=False).get_matching_blocks():
        if here < line <= here + size:
            return f"{name}:{line - here + there}"
    return f"{name}, in included or generated text"
