"""Turns fences into answered widgets. Every Markdown plugin goes through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import emptychair
from emptychair.fences import Fence
from emptychair_site import BuildError

TAGS = ("empty-chair", "empty-chair-play")
DEFAULT_ROOT = "/assets/emptychair/"


class FenceError(BuildError):
    def __init__(self, cause: str, line: int, file: str = "") -> None:
        super().__init__(f"{file}:{line}: {cause}" if file else f"line {line}: {cause}")
        self.cause, self.line = cause, line


def render_all(markdown: str, root: str) -> list[tuple[Fence, str]]:
    with _placed(0):
        fences = emptychair.fences.find(markdown)
    return [(fence, render(fence.name, fence.text, root, fence.line)) for fence in fences]


def render(name: str, text: str, root: str, line: int, file: str = "") -> str:
    """The HTML of the fence that opens on `line`. Bad input or a wrong `[expect]` raises FenceError."""
    with _placed(line, file):
        return _html(name, text, root)


@lru_cache(maxsize=1024)  # A preview builds every page again after each edit.
def _html(name: str, text: str, root: str) -> str:
    match name:
        case "emptychair":
            example = emptychair.read(text)
            example.check()
            return example.html(root=root)
        case "emptychair-play":
            return emptychair.play_html(text.strip(), root)
        case "emptychair-link":
            return emptychair.link_html(root)
    raise emptychair.InputError(
        f'There is no fence "{name}". Use emptychair, emptychair-play or emptychair-link.'
    )


@contextmanager
def _placed(lines_above: int, file: str = "") -> Iterator[None]:
    try:
        yield
    except emptychair.InputError as error:
        raise FenceError(str(error), lines_above + (error.line or 0), file) from error
