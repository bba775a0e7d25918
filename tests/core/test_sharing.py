"""Round trips between position, fence and link, and what a link may and may not do."""

import json
import random
import re
import zlib
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import emptychair
from emptychair import bridge, fences, games
from emptychair.core import links
from emptychair.core.views import share
from tests.core.mangling import mangled
from tests.examples import EXAMPLES, FENCES, SCENARIOS
from tests.phone import Page, call

ROUND = emptychair.read(SCENARIOS["lost-atlas/first-round"])
FRAGMENT = share.fragment(ROUND.case)
WORDS = st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")), min_size=1, max_size=60)
MARKUP = st.lists(
    st.sampled_from([*"<>&\"'`*_[]()\\!#~|", "<b>", "[b]", "[/url]", "```", "a", " ", "&amp;"]), min_size=1
)
TITLES = (WORDS | MARKUP.map("".join)).map(lambda text: " ".join(text.split())[:150].strip()).filter(bool)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_survives_its_fence_and_its_link(name):
    example = emptychair.read(EXAMPLES[name])
    (fence,) = fences.find(share.fence(example.case))
    for copy in (emptychair.read(fence.text), emptychair.read_link(example.link())):
        assert copy.case == example.case._replace(expect=None)


def test_a_typical_link_is_short():
    lengths = sorted(
        len(emptychair.read(text).link("https://example.org/empty-chair/")) for text in FENCES.values()
    )
    assert lengths[len(lengths) * 95 // 100] < 500
    assert lengths[-1] < 2000


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(TITLES)
def test_a_title_stays_text_everywhere(title):
    case = ROUND.case._replace(title=title)
    (fence,) = fences.find(share.fence(case))
    assert emptychair.read(fence.text).case.title == title
    example = emptychair.read_link(share.link(case, ""))
    assert title in Page(example.html()).words
    assert ElementTree.fromstring(example.svg())[0].text.startswith(title)
    first = Page(MarkdownIt("gfm-like", {"linkify": False}).render(share.markdown(case, "/").splitlines()[0]))
    assert set(re.findall(r"<(\w+)", first.html)) <= {"p", "strong"}
    assert title in "".join(first.words)
    assert re.findall(r"\[/?\w+", share.bbcode(case, "/")) == ["[b", "[/b", "[url", "[/url"]


def test_a_hidden_answer_is_in_none_of_the_shared_forms():
    case = ROUND.case._replace(hide_answer=True)
    example = emptychair.read_link(share.link(case, ""))
    for text in (example.html(), example.svg(), share.markdown(case, "/"), share.bbcode(case, "/")):
        assert "160" not in re.sub(r"<[^>]*>|#1\S*", "", text)
    assert "It earns 160" in call(op="link", link=share.fragment(case), tap='["reveal"]')["html"]


def test_every_shortened_link_says_so():
    for length in range(len(FRAGMENT)):
        assert "cut short" in call(op="link", link=FRAGMENT[:length])["say"]


def test_a_link_that_was_wrapped_or_ends_a_sentence_still_opens():
    assert emptychair.read_link(f"{FRAGMENT[:40]}\n {FRAGMENT[40:]}).").outcomes() == ROUND.outcomes()


def test_a_changed_link_never_opens_as_another_position():
    rng = random.Random(1)
    for _ in range(600):
        at = rng.randrange(len(FRAGMENT))
        changed = FRAGMENT[:at] + rng.choice("Aq7_-.%é ") + FRAGMENT[at + rng.randrange(2) :]
        reply = call(op="link", link=changed)
        assert "state" not in reply or emptychair.read_link(changed).case == ROUND.case._replace(expect=None)


def test_a_link_says_when_todays_answer_differs():
    document = ROUND.case.document()
    assert bridge.CHANGED not in call(op="link", link=FRAGMENT)["html"]
    assert bridge.CHANGED in call(op="link", link=links.pack(ROUND.case.game, [document, 12345]))["html"]


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("2" + FRAGMENT[1:], "newer Empty Chair"),
        (links.pack(ROUND.case.game, ["x" * 5_000_000]), "the limit"),
        (links.pack(ROUND.case.game, json.loads("[" * 100 + "]" * 100)), "nested"),
        ("some-heading", "not an Empty Chair link"),
    ],
    ids=["newer", "inflates", "deep", "other"],
)
def test_a_link_past_a_limit_is_refused(fragment, message):
    assert message in call(op="link", link=fragment)["say"]


@pytest.mark.parametrize("game", games.names())
def test_a_well_packed_link_with_a_mangled_document_is_an_error_and_no_fault(game):
    rng = random.Random(game)
    documents = [
        emptychair.read(text).case.document() for name, text in SCENARIOS.items() if name.startswith(game)
    ]
    for _ in range(1500):
        document = mangled(rng.choice(documents), rng)
        reply = json.loads(
            bridge.call(json.dumps({"op": "link", "link": links.pack(games.find(game), [document, 0])}))
        )
        assert "fault" not in reply, document


def test_the_words_that_released_links_depend_on_are_unchanged():
    assert zlib.crc32(games.find("lost-atlas").link_words) == 2715091295
