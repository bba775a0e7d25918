"""Pages without a theme: the one for iframes, and stand-ins for our own pages on somebody else's site."""

from html import escape

import emptychair
from emptychair import games
from emptychair_site.assets import Assets

PAGE = """<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>{title}</title>
<link rel="icon" href="data:,">
{head}</head>
<body>{body}</body>
</html>
"""
STYLE = """<style>
body { max-width: 44rem; margin: 0 auto; padding: 1rem; font: 1rem/1.55 system-ui, sans-serif }
h1, h2 { font-family: ui-serif, Georgia, serif; line-height: 1.2 }
th, td { padding: .25rem .5rem; text-align: left }
:target { text-decoration: underline }
</style>
"""
EMBED_STYLE = "<style>body { margin: 0; font: 1rem/1.5 system-ui, sans-serif }</style>\n"
NOTICE = (
    "<footer><p><small>From Empty Chair, an unofficial fan project, in its own words.</small></p></footer>"
)


def embed(assets: Assets, url: str) -> dict[str, bytes]:
    """The page that iframes show. `url` leads from the root to the assets."""
    head = EMBED_STYLE + assets.head(f"../{url}", script="embed", root="../")
    return {
        "embed/index.html": PAGE.format(title="Empty Chair example", head=head, body="").encode(),
        "embed/resize.js": assets.content("resize"),
    }


def stand_ins(assets: Assets) -> dict[str, bytes]:
    """Every page that a widget links to, for a folder that holds the assets too."""
    pages = {"example/": _page("Shared example", assets.head("../"), emptychair.link_html("../"))}
    for game in games.names():
        pages[f"{game}/play/"] = _page("Play", assets.head("../../"), emptychair.play_html(game, "../../"))

    sections: dict[str, str] = {}
    for rule, wording in assets.rules.items():
        path, anchor = rule.split("#")
        status = "<p><em>Our ruling, not a printed rule.</em></p>" if wording["ruling"] else ""
        heading = f'<h2 id="{escape(anchor)}">{escape(wording["title"])}</h2>'
        sections[path] = sections.get(path, "") + heading + status + wording["html"]
    for path, body in sections.items():
        title = ": ".join(part.replace("-", " ").title() for part in path.split("/") if part)
        pages[path] = _page(title, f'<base href="{"../" * path.count("/")}">\n', body)
    return {f"{path}index.html": page for path, page in pages.items()}


def _page(title: str, head: str, body: str) -> bytes:
    body = f"<main><h1>{escape(title)}</h1>{body}</main>{NOTICE}"
    return PAGE.format(title=escape(title), head=STYLE + head, body=body).encode()
