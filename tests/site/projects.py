"""Somebody else's MkDocs project, and what a reader can do on its site."""

import textwrap

from playwright.sync_api import expect

from tests.browser.support import tap

# The Production token belongs to the second Hiring space, where white is first in the Priority.
EXAMPLE = """\
game = "nippon"
resolve = "turn"
title = "A quiet turn"
hiring = [["red"], ["white", "grey"], ["yellow"], ["black"], ["blue"]]

[automa]
token = { icon = "production" }
priority = ["blue", "white", "red", "grey", "yellow", "black"]

[expect]
worker = "white"
"""


def fence(text=EXAMPLE, prefix="", name="emptychair"):
    return textwrap.indent(f"```{name}\n{text}```\n", prefix, lambda _: True)


def write_project(folder, pages, settings=""):
    """Gives the path of its mkdocs.yml."""
    for name, text in pages.items():
        path = folder / "docs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    plugins = "" if "plugins:" in settings else "plugins: [search, emptychair]\n"
    config = folder / "mkdocs.yml"
    config.write_text(f"site_name: FAQ\nsite_url: http://127.0.0.1/faq/\n{plugins}{settings}")
    return config


def change_the_token(page):
    """Swap the token of EXAMPLE for Mining, and see the engine answer with the third space's Worker."""
    widget = page.locator("empty-chair")
    answer = widget.locator(".ec-do")
    expect(answer).to_contain_text("white")
    tap(widget.get_by_role("button", name="Action token"))
    tap(widget.get_by_role("dialog").get_by_role("button", name="Mining"))
    expect(widget).to_have_attribute("data-engine", "ready")
    expect(answer).to_contain_text("yellow")
