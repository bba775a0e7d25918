"""The plugin on somebody else's MkDocs site."""

import json
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from playwright.sync_api import expect

import emptychair
from emptychair_site import rules
from tests.browser.server import Server
from tests.browser.support import settle
from tests.site.projects import EXAMPLE, change_the_token, fence, write_project

THEMES = {
    "default": "theme: {name: mkdocs, highlightjs: false}\n",
    "default with .html URLs": "theme: {name: mkdocs, highlightjs: false}\nuse_directory_urls: false\n",
    "Material": "theme: {name: material, font: false}\n",
}
INSTANT = "theme: {name: material, font: false, features: [navigation.instant]}\n"
SNIPPETS = "markdown_extensions: [pymdownx.snippets: {{base_path: '{}'}}]\n"
OURS = "markdown_extensions: [attr_list]\nplugins: [emptychair: {rules_pages: true}]\n"
OFFLINE = "plugins: [emptychair: {offline: true}, search]\n"
PAGES = {
    "index.md": "# Home\n\n[Ask](deep/down/question.md)",
    "deep/down/question.md": f"# Question\n\nBefore it.\n\n{fence()}\nAfter it. [Leave](../../index.md)",
}


def build_project(path, dirty=False):
    config = load_config(str(path), strict=not dirty)  # A dirty build always warns.
    config.plugins.on_startup(command="build", dirty=dirty)
    build(config, dirty=dirty)
    return path.parent / "site"


def built(folder, pages=PAGES, settings=""):
    return build_project(write_project(folder, pages, settings))


def hook(folder, source):
    """The setting for another plugin, written as a hook."""
    (folder / "other.py").write_text(f"from mkdocs.plugins import event_priority\n{source}")
    return "hooks: [other.py]\n"


def rules_pages(without=""):
    pages = {}
    for rule in rules.cited().keys() - {without}:
        folder, anchor = rule.split("#")
        pages[f"{folder}index.md"] = pages.get(f"{folder}index.md", "") + f"## Rule {{#{anchor}}}\n\n"
    return pages


def offline_list(site):
    entries = re.search(r'\[\{"url": .*?\}\]', (site / "sw.js").read_text())[0]
    return {entry["url"]: entry["revision"] for entry in json.loads(entries)}


def open_question(page, host):
    page.goto(host.url)
    page.get_by_role("link", name="Ask").tap()
    page.wait_for_url("**/question*{,/}")


@pytest.mark.parametrize("theme", THEMES)
def test_a_widget_works_and_its_citations_open(tmp_path, page, theme):
    with Server(built(tmp_path, settings=THEMES[theme]), "/faq/") as host:
        open_question(page, host)
        change_the_token(page)
        page.locator("empty-chair details").evaluate_all("all => all.forEach(one => one.open = true)")
        citation = page.locator("a[data-rule]").first
        anchor = citation.get_attribute("data-rule").split("#")[1]
        citation.tap()
        title = page.locator("dialog[open] .ec-sheet-title").inner_text()
        page.get_by_role("link", name="Open its page").tap()
        page.wait_for_url(f"{host.url}assets/emptychair/nippon/**")
        expect(page.locator(f"h2#{anchor}:target")).to_have_text(title)


def test_instant_navigation_leaves_and_comes_back(tmp_path, page):
    with Server(built(tmp_path, settings=INSTANT), "/faq/") as host:
        page.goto(host.url, wait_until="networkidle")
        page.evaluate("window.sameDocument = true")
        for _ in range(2):
            page.get_by_role("link", name="Ask").tap()
            change_the_token(page)
            page.get_by_role("link", name="Leave").tap()
        assert page.evaluate("window.sameDocument")


def test_shared_links_iframes_and_play_open_on_their_site(tmp_path, page):
    with Server(built(tmp_path), "/faq/") as host:
        root = f"{host.url}assets/emptychair/"
        link = emptychair.read(EXAMPLE).link(root)
        page.goto(link)
        change_the_token(page)
        page.goto(link.replace("/example/", "/embed/"))
        page.get_by_role("button").tap()
        change_the_token(page)
        page.goto(f"{root}nippon/play/")
        settle(page)
        expect(page.locator("empty-chair-play")).to_have_attribute("data-engine", "ready")
        assert "sw.js" not in host.requests


@pytest.mark.parametrize("theme", ["default", "Material"])
def test_search_finds_the_prose_and_nothing_of_the_widget(tmp_path, theme):
    site = built(tmp_path, settings=THEMES[theme])
    index = (site / "search/search_index.json").read_text()
    assert "Before it." in index
    assert "After it." in index
    assert "Worker" not in index
    assert "Worker" in (site / "deep/down/question/index.html").read_text()


def test_a_page_without_a_widget_loads_nothing_of_ours(tmp_path):
    assert "emptychair" not in (built(tmp_path) / "index.html").read_text()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('worker = "white"', 'worker = "grey"', "white"),
        ("priority =", "priorty =", "priority"),
        ('resolve = "turn"', "resolve = “turn”", "curly"),
        ('title = "A quiet turn"', 'title = "A quiet turn', "TOML"),
    ],
    ids=["wrong expect", "unknown key", "curly quotes", "broken TOML"],
)
def test_a_bad_fence_fails_the_build_with_file_and_line(tmp_path, caplog, good, bad, cause, newline):
    text = (
        f"\ufeff---\ntitle: FAQ\n---\n\n\n{fence()}\n!!! note\n\n{fence(EXAMPLE.replace(good, bad), '    ')}"
    )
    line = text[: text.index(bad, text.index("!!!"))].count("\n") + 1
    with pytest.raises(Abort):
        built(tmp_path, {"rules/faq.md": text.replace("\n", newline)})
    assert re.search(rf"docs/rules/faq\.md:{line}: .*{cause}", caplog.text, re.IGNORECASE)


def test_a_fence_that_is_never_closed_fails_the_build(tmp_path, caplog):
    with pytest.raises(Abort):
        built(tmp_path, {"index.md": f"# FAQ\n\n```emptychair\n{EXAMPLE}"})
    assert "docs/index.md:3: This fence is never closed" in caplog.text


def test_a_snippet_can_be_a_fence_or_its_body(tmp_path):
    text = '--8<-- "fence.txt"\n\n' + fence('--8<-- "body.toml"\n')
    pages = {"index.md": text, "fence.txt": fence(), "body.toml": EXAMPLE}
    site = built(tmp_path, pages, SNIPPETS.format(tmp_path / "docs"))
    assert (site / "index.html").read_text().count("<empty-chair ") == 2


@pytest.mark.parametrize(
    ("included", "own", "place"),
    [
        ("priorty =", "priority =", "docs/index.md, in included or generated text: "),
        ("priority =", "priorty =", "docs/index.md:11: "),
    ],
    ids=["in the snippet", "below it"],
)
def test_an_error_on_a_page_with_a_snippet_is_placed(tmp_path, caplog, included, own, place):
    pages = {
        "index.md": '--8<-- "fence.txt"\n\n' + fence().replace("priority =", own),
        "fence.txt": fence().replace("priority =", included),
    }
    with pytest.raises(Abort):
        built(tmp_path, pages, SNIPPETS.format(tmp_path / "docs"))
    assert f"{place}automa.priorty" in caplog.text


def test_a_widget_in_a_blog_excerpt_starts_from_the_page_that_shows_it(tmp_path):
    pages = {"blog/index.md": "# Blog", "blog/posts/a.md": f"---\ndate: 2024-01-01\n---\n# A\n\n{fence()}"}
    site = built(tmp_path, pages, THEMES["Material"] + "plugins: [blog, emptychair]")
    for path in ("blog/", "blog/archive/2024/", "blog/2024/01/01/a/"):
        root = "../" * path.count("/") + "assets/emptychair/"
        assert f'data-root="{root}"' in (site / path / "index.html").read_text()


def test_a_minifier_may_drop_optional_tags_and_quotes(tmp_path):
    minifier = """
@event_priority(1)
def on_post_page(html, **_):
    return html.replace("</head>", "").replace('"', "")
"""
    site = built(tmp_path, PAGES | rules_pages(), OURS + hook(tmp_path, minifier))
    assert "data-rules=" in (site / "deep/down/question/index.html").read_text()


def test_our_own_site_fails_when_a_cited_anchor_is_not_in_its_html(tmp_path, caplog):
    lost = next(rule for rule in rules.cited() if rule.count("/") == 2)
    with pytest.raises(Abort):
        built(tmp_path, rules_pages(without=lost), OURS)
    assert caplog.messages[-1].endswith(f"}}: {lost}")


def test_a_dirty_build_counts_the_anchors_of_the_pages_that_it_skips(tmp_path):
    built(tmp_path, rules_pages(), OURS)
    site = build_project(write_project(tmp_path, PAGES, OURS), dirty=True)
    assert "<empty-chair " in (site / "deep/down/question/index.html").read_text()


def test_the_offline_list_leaves_out_what_hosts_do_not_serve(tmp_path):
    (tmp_path / "site/.git").mkdir(parents=True)  # MkDocs never cleans hidden files away.
    (tmp_path / "site/.git/HEAD").touch()
    private = dict.fromkeys(["CNAME", "_headers", "_redirects", "fr/404.html"], "")
    listed = offline_list(built(tmp_path, PAGES | private, OFFLINE))
    assert not {".git/HEAD", *private} & listed.keys()


def test_the_offline_list_holds_what_the_last_plugin_writes(tmp_path):
    writer = """
@event_priority(-100)
def on_post_build(config):
    open(config.site_dir + "/late.txt", "w").close()
"""
    assert "late.txt" in offline_list(built(tmp_path, PAGES, OFFLINE + hook(tmp_path, writer)))


def test_the_offline_list_holds_the_whole_site_and_follows_its_content(tmp_path):
    old, new = (offline_list(built(tmp_path, {**PAGES, "a b.md": text}, OFFLINE)) for text in ("Old", "New"))
    assert {"./", "deep/down/question/", "manifest.webmanifest", "assets/icons/180.png"} <= old.keys()
    assert not {"sw.js", "404.html", "index.html"} & old.keys()
    assert {url for url in old if old[url] != new[url]} - {"./"} == {"a%20b/", "search/search_index.json"}
    assert [revision for url, revision in old.items() if url.endswith(".wasm")] == [None]
