"""Turns one fence into its answered widget. Every Markdown plugin goes through here."""

from functools import lru_cache

import emptychair
from emptychair_site import BuildError

TAGS = ("empty-chair", "empty-chair-play")


def render(name: str, text: str, root: str, *, line: int, file: str = "") -> str:
    """The HTML of the fence that opens on `line`. Bad input or a wrong `[expect]` raises BuildError."""
    try:
        return _html(name, text, root)
    except emptychair.InputError as error:
        line += error.line or 0
        raise BuildError(f"{file}:{line}: {error}" if file else f"line {line}: {error}") from error


@lru_cache(maxsize=1024)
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
