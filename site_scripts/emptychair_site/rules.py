"""The rule index: the wording of each rule that the engine cites, read from the rules pages."""

import posixpath
import re
from collections.abc import Container, Iterator
from itertools import pairwise
from pathlib import Path
from typing import TypedDict
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from emptychair import games
from emptychair_site import BuildError

ANCHOR = re.compile(r"\s*\{:?\s*#([\w-]+)[^}]*\}$")
MARKDOWN = (
    MarkdownIt("commonmark")
    .enable("table")
    .use(admon_plugin)
    .use(attrs_plugin)
    .use(deflist_plugin)
    .use(front_matter_plugin)
)


class Wording(TypedDict):
    title: str
    html: str
    ruling: bool


def cited() -> dict[str, bool]:
    """The id of every rule of every game, and whether it is a ruling of ours."""
    return {rule.id: rule.is_ruling for name in games.names() for rule in games.find(name).rules}


def require_all(anchors: Container[str]) -> None:
    """Refuse a site on which a citation would lead nowhere."""
    if missing := sorted(rule for rule in cited() if rule not in anchors):
        raise BuildError(
            "The engine cites rules that have no heading with that {#anchor}: " + ", ".join(missing)
        )


def index(docs: Path, wanted: dict[str, bool]) -> dict[str, Wording]:
    """The wording of those wanted rules that have a heading. Its links are relative to the site's root."""
    found: dict[str, Wording] = {}
    for path in sorted(docs.rglob("*.md")):
        page = path.relative_to(docs).as_posix()
        for anchor, title, body in _sections(path.read_text(encoding="utf-8-sig")):
            rule = _rule_id(page, anchor)
            if rule in wanted:
                for token in body:
                    _relink(token.children or [], page, wanted)
                html = MARKDOWN.renderer.render(body, MARKDOWN.options, {})
                found[rule] = Wording(title=title, html=html, ruling=wanted[rule])
    return found


def _sections(markdown: str) -> Iterator[tuple[str, str, list[Token]]]:
    """The anchor, title and wording under each heading that has an explicit anchor."""
    tokens = MARKDOWN.parse(markdown)
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open" and token.level == 0]
    for start, end in pairwise([*starts, len(tokens)]):
        heading = tokens[start + 1]
        if anchor := ANCHOR.search(heading.content):
            title = ANCHOR.sub("", "".join(child.content for child in heading.children or []))
            yield anchor[1], title, [token for token in tokens[start + 3 : end] if token.type != "fence"]


def _rule_id(page: str, anchor: str) -> str:
    return f"{page.removesuffix('.md').removesuffix('/index')}/#{anchor}"


def _relink(inline: list[Token], page: str, rules: Container[str]) -> None:
    """Keep links to rules and to other sites. Our other pages are not on every site that shows a rule."""
    hidden = False
    for token in inline:
        if token.type == "link_open":
            url = urlsplit(str(token.attrs["href"]))
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(page), url.path)) if url.path else page
            )
            rule = _rule_id(target, url.fragment)
            if rule in rules:
                token.attrs = {"href": rule, "data-rule": rule}
            hidden = rule not in rules and not url.scheme
        if token.type in ("link_open", "link_close"):
            token.hidden = hidden
