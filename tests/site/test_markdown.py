"""The same fence in Python-Markdown and in markdown-it-py."""

import pytest
from markdown import markdown
from markdown_it import MarkdownIt
from pymdownx.superfences import SuperFencesCodeExtension

import emptychair
from emptychair_site import BuildError
from emptychair_site.markdown_it_plugin import emptychair_plugin
from tests.site.projects import EXAMPLE, fence


def python_markdown(text, beside="pymdownx.superfences"):
    extensions = ["emptychair", "admonition", "pymdownx.tabbed", beside]
    return markdown(text, extensions=extensions, extension_configs={"emptychair": {"root": "/chair/"}})


def markdown_it(text, **env):
    return MarkdownIt().use(emptychair_plugin, root="/chair/").render(text, env).strip()


both = pytest.mark.parametrize("render", [python_markdown, markdown_it])


@pytest.fixture(scope="module")
def widget():
    return emptychair.read(EXAMPLE).html(root="/chair/")


@both
def test_a_fence_becomes_a_block_between_its_neighbours(render, widget):
    html = render(f"Before\n{fence()}After")
    assert html.replace("\n", "") == f"<p>Before</p>{widget}<p>After</p>".replace("\n", "")


@both
@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + fence(),
        fence().replace("\n", "\r\n"),
        fence(name=" EmptyChair  "),
        fence(name="{.emptychair}"),
        fence().replace("```", "~~~~"),
        fence(EXAMPLE.replace("grey", " Gray ")),
    ],
    ids=["byte-order mark", "CRLF", "case and spaces", "braces", "tildes", "gray"],
)
def test_a_fence_as_people_type_it(render, typed, widget):
    assert render(typed) == widget


@both
@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("> Quoted\n" + fence(prefix="> "), "blockquote"),
        ("- Listed\n\n" + fence(prefix="    "), "li"),
        ("- " + fence(prefix="  ").lstrip(), "li"),
    ],
    ids=["quote", "list", "on the list's marker"],
)
def test_a_nested_fence_stays_nested(render, text, tag, widget):
    before, after = render(text).split(widget)
    assert before.count(f"<{tag}>") == after.count(f"</{tag}>") == 1
    assert f"</{tag}>" not in before


@pytest.mark.parametrize("indent", ["    ", "\t"])
@pytest.mark.parametrize(
    ("opener", "box"), [("!!! note", "admonition note"), ('=== "Tab"', "tabbed-content")]
)
def test_a_fence_in_an_admonition_or_a_tab(opener, box, indent, widget):
    before, after = python_markdown(f"{opener}\n\n{fence(prefix=indent)}\nOutside").split(widget)
    assert "</div>" not in before.split(box)[1]
    assert after.index("</div>") < after.index("Outside")


def test_a_fence_in_a_footnote(widget):
    text = f"Why?[^1]\n\n[^1]: See here.\n\n{fence(prefix='    ')}\n    That is why."
    before, _ = python_markdown(text, "footnotes").split(widget)
    assert '<li id="fn:1">' in before


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_it_works_when_superfences_preserves_tabs(indent, widget):
    text = f"!!! note\n\n{fence(prefix=indent)}\n```make\n\techo\n```"
    html = python_markdown(text, SuperFencesCodeExtension(preserve_tabs=True))
    assert widget in html
    assert "\t" in html.split(widget)[1]


def test_it_works_beside_the_standard_fence_extension(widget):
    assert python_markdown(fence(), "fenced_code") == widget


@both
def test_a_fence_shown_inside_another_is_only_code(render):
    html = render(f"````markdown\n{fence()}````")
    assert "```emptychair" in html
    assert "<empty-chair" not in html


@both
def test_a_title_stays_text(render):
    html = render(fence(EXAMPLE.replace("A quiet turn", "<script>*a*</script>")))
    assert "&lt;script&gt;*a*&lt;/script&gt;" in html
    assert "<script>" not in html


@both
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (fence(EXAMPLE.replace("priority", "priorty")), 'line 11: .*Did you mean "priority"'),
        (fence(name="emptychair-game"), 'line 3: There is no fence "emptychair-game"'),
        (fence("nipon\n", name="emptychair-play"), 'line 3: .*Did you mean "nippon"'),
    ],
    ids=["key", "fence", "game"],
)
def test_an_error_names_the_line(render, text, message):
    with pytest.raises(BuildError, match=message):
        render(f"# Title\n\n{text}")


def test_markdown_it_names_the_file_that_it_is_given():
    with pytest.raises(BuildError, match=r"^faq\.md:2: "):
        markdown_it(fence("game = \n"), file="faq.md")
