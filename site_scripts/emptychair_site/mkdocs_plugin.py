"""The MkDocs plugin: it adds the Markdown extension, copies the assets and links them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.templates import TemplateContext

from emptychair_site import BuildError, assets, installable, offline, pages, rules, standalone
from emptychair_site.mkdocs_extension import PageExtension

FOLDER = "assets/emptychair/"
WIDGET = re.compile(r"<(empty-chair(?:-play)?) .*?</\1>", re.DOTALL)
HEADING_ID = re.compile(r'<h[1-6] [^>]*?\bid="?([^" >]+)')  # A minifier may have dropped the quotes.


class Options(Config):  # type: ignore[no-untyped-call]
    offline = config_options.Type(bool, default=False)
    rules_pages = config_options.Type(bool, default=False)


class EmptyChairPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    previewing = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.previewing = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        if self.previewing:  # A stored page would hide edits, and live reload would loop on it.
            self.config.offline = False
        self.play_pages: list[str] = []
        self.extension = PageExtension("./" if self.config.rules_pages else FOLDER)
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        with _reported():
            self.assets = assets.load()

    @event_priority(100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        self.extension.turn_to(page)

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> None:
        if "<empty-chair-play " in html:
            self.play_pages.append(page.url)

    @event_priority(100)
    def _turn_back(self, context: TemplateContext, /, *, page: Page, **_: object) -> None:
        self.extension.turn_to(page)  # A blog converts its excerpts only now, for each page that lists them.

    # Search plugins read the page between these two, and a widget's labels would drown the rules.
    @event_priority(100)
    def _hide_widgets(self, context: TemplateContext, /, *, page: Page, **_: object) -> None:
        self.hidden = [widget[0] for widget in WIDGET.finditer(page.content or "")]
        page.content = WIDGET.sub("<!--widget-->", page.content or "")

    @event_priority(-100)
    def _show_widgets(self, context: TemplateContext, /, *, page: Page, **_: object) -> None:
        page.content = re.sub(
            "<!--widget-->", lambda _: self.hidden.pop(0), page.content or "", count=len(self.hidden)
        )

    on_page_context = CombinedEvent(_turn_back, _hide_widgets, _show_widgets)

    @event_priority(100)  # Before a minifier drops `</head>`.
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self._linked(output, get_relative_url("./", page.url), page.url, config)

    @event_priority(100)
    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        return self._linked(output, _site_path(config), template_name, config)

    @event_priority(-200)  # The offline list must hold what other plugins write, even the last (-100).
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        if self.config.rules_pages:
            with _reported():
                rules.require_all(_anchors(site) & self.assets.rules.keys())
            assets.write(site / FOLDER, self.assets.files)
            assets.write(site, pages.embed(self.assets, FOLDER))
        else:
            assets.write(site / FOLDER, standalone.files(self.assets))
        if self.config.offline:
            about = config.site_name, config.site_description or ""
            assets.write(site, installable.files(*about, _site_path(config), self.play_pages))
            hashed = {FOLDER + name for name in self.assets.files if name != assets.LICENCES}
            assets.write(site, offline.service_worker(self.assets.content("offline"), site, hashed))

    def _linked(self, html: str, site: str, url: str, config: MkDocsConfig) -> str:
        """The page at `url`, with the tags that it needs. `site` leads from it to the root of the site."""
        tags = installable.head(site, url, self.play_pages) if self.config.offline else ""
        # Instant navigation runs no script from the head of the next page, so the first page must have it.
        if "<empty-chair" in html or "navigation.instant" in (config.theme.get("features") or ()):
            data = {"offline": site + offline.WORKER} if self.config.offline else {}
            tags += self.assets.head(site + FOLDER, **data)
        return html.replace("</head>", f"{tags}</head>", 1)


def _site_path(config: MkDocsConfig) -> str:
    return urlsplit(config.site_url or "/").path


def _anchors(site: Path) -> set[str]:
    """The address of every heading. Read from the files, since a dirty build has no events for most pages."""
    return {
        f"{page.parent.relative_to(site).as_posix()}/#{anchor}"
        for page in site.rglob("index.html")
        for anchor in HEADING_ID.findall(page.read_text(encoding="utf-8"))
    }


@contextmanager
def _reported() -> Iterator[None]:
    """MkDocs shows its own errors without a traceback."""
    try:
        yield
    except BuildError as error:
        raise PluginError(str(error)) from error
