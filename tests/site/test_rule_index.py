import pytest

from emptychair_site import BuildError, rules

PAGE = """\
---
title: Track
---

# Track

## The *nearest* `city` {#nearest}

It builds **towards** a city, as [ties](#ties), [our ruling](rulings.md#forks), the [FAQ](faq.md)
and [others](https://example.org/) explain.

```emptychair
## Not a heading {#fake}
```

!!! note
    Bridges count.

    ```emptychair
    game = "toy"
    ```

| Step | Cost |
|---|---|
| Hill | 40 |

### Ties { #ties .small }

You choose.

## Implicit

Has no anchor of its own.
"""
WANTED = ["toy/track/#nearest", "toy/track/#ties", "toy/track/#fake", "toy/track/#implicit", "toy/#aim"]


@pytest.fixture
def index(tmp_path):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy/track.md").write_text(PAGE)
    (tmp_path / "toy/index.md").write_text(
        "\ufeff## Aim {#aim}\r\nWin.\r\n## Uncited {#other}", encoding="utf-8"
    )
    (tmp_path / "toy/rulings.md").write_text("## Forks {: #forks }\n\nNo reversing.")
    return rules.index(tmp_path, dict.fromkeys(WANTED, False) | {"toy/rulings/#forks": True})


def test_it_holds_the_cited_headings_that_have_an_explicit_anchor(index):
    assert {rule: (wording["title"], wording["ruling"]) for rule, wording in index.items()} == {
        "toy/#aim": ("Aim", False),
        "toy/rulings/#forks": ("Forks", True),
        "toy/track/#nearest": ("The nearest city", False),
        "toy/track/#ties": ("Ties", False),
    }


def test_wording_runs_to_the_next_heading_without_fences(index):
    html = index["toy/track/#nearest"]["html"]
    for kept in ("<strong>towards</strong>", "<p>Bridges count.</p>", "<td>40</td>"):
        assert kept in html
    for left_out in ("Not a heading", "game =", "You choose"):
        assert left_out not in html
    assert index["toy/track/#ties"]["html"] == "<p>You choose.</p>\n"


def test_links_lead_only_where_every_site_has_a_page(index):
    html = index["toy/track/#nearest"]["html"]
    assert '<a href="toy/track/#ties" data-rule="toy/track/#ties">ties</a>' in html
    assert '<a href="toy/rulings/#forks" data-rule="toy/rulings/#forks">our ruling</a>' in html
    assert ", the FAQ\n" in html
    assert '<a href="https://example.org/">others</a>' in html


def test_a_citation_without_an_anchor_is_named():
    lost, *present = rules.cited()
    with pytest.raises(BuildError, match=f": {lost}$"):
        rules.require_all(present)
