from markdown_it import MarkdownIt

from emptychair_site.markdown_it_plugin import emptychair_plugin
from emptychair_site.standalone import head, write_assets
from tests.browser.server import Server
from tests.site.projects import change_the_token, fence


def test_a_page_made_without_mkdocs_works(tmp_path, page):
    write_assets(tmp_path / "chair")
    body = MarkdownIt().use(emptychair_plugin, root="/chair/").render(fence())
    html = f'<!doctype html><meta charset="utf-8">{head("/chair/")}{body}'
    (tmp_path / "index.html").write_text(html, encoding="utf-8")
    with Server(tmp_path, "/") as host:
        page.goto(host.url)
        change_the_token(page)
