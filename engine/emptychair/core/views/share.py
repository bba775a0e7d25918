"""Every way to pass an example on, and the sheet that offers them."""

import re
import zlib
from typing import Any

from emptychair.core import links
from emptychair.core.errors import InputError
from emptychair.core.example import TITLE, Case
from emptychair.core.formats import MAX_DOCUMENT, compact_json, write_toml
from emptychair.core.game import FindGame, Panel, Sheet
from emptychair.core.markup import tag
from emptychair.core.schema import Document
from emptychair.core.turn import Result
from emptychair.core.views.answer import ROOT, explained, headline
from emptychair.core.views.controls import button, copy_button, grid, group, open_sheet, switch, text_field
from emptychair.core.views.poster import poster


def fingerprint(case: Case[Any], result: Result[Any], option_ids: list[str] | None) -> int:
    """Sum up the moves and not their wording, so that only a changed move counts as a changed answer."""
    moves = [sorted(case.outcome(result).items()), option_ids and sorted(option_ids)]
    return zlib.crc32(compact_json(moves).encode())


def fragment(case: Case[Any]) -> str:
    document, result = case.document(), case.play()
    del document["game"]
    ids = [option.id for option in result.question.choices] if result.question else None
    return links.pack(case.game, [document, fingerprint(case, result, ids)])


def link(case: Case[Any], root: str) -> str:
    return f"{root}example/#{fragment(case)}"


def fragment_in(address: str) -> str:
    """The example's part of a link or of a frame's address, without the frame's preview."""
    return address.rpartition("#")[2].partition("~")[0]


def unpack_example(address: str, find_game: FindGame) -> tuple[Document, Any]:
    """Give a link's example, unread, and the fingerprint of the answer that was shared."""
    game, value = links.unpack(fragment_in(address), find_game, MAX_DOCUMENT)
    if not isinstance(value, list) or len(value) != 2 or not isinstance(value[0], dict):
        raise InputError("This link does not hold an example. A saved game opens on its game's Play page.")
    return {**value[0], "game": game.name}, value[1]


def fence(case: Case[Any]) -> str:
    return f"```emptychair\n{write_toml(case.document())}```\n"


def iframe(case: Case[Any], root: str) -> str:
    """The frame's address carries a picture of the answer, which shows without the engine."""
    svg, text = poster(case, follow_scheme=True)
    preview = {"svg": svg, "text": text, **({"tap": compact_json(["reveal"])} if case.hide_answer else {})}
    source = f"{root}embed/#{fragment(case)}~{links.squeeze([compact_json(preview)])}"
    style = "width:100%;max-width:560px;border:0"
    frame = tag(
        "iframe",
        src=source,
        title=_caption(case),
        height=720,
        style=style,
        loading="lazy",
        allow="clipboard-write",
    )
    return f"{frame}\n{tag('script', src=root + 'embed/resize.js', **{'async': True})}"


def _caption(case: Case[Any]) -> str:
    return case.title or f"{case.game.title}: {case.game.resolvers[case.resolve].label}"


def _lines(case: Case[Any]) -> list[str]:
    if case.hide_answer:
        return []
    result = case.run()
    lines = [" ".join([step.text, *why]) for step, why in explained(result.steps)]
    return [*lines, headline(result)[-1]] if result.question else lines


def markdown(case: Case[Any], root: str) -> str:
    def plain(text: str) -> str:
        # Entities, because some Markdown dialects let no backslash escape < or &.
        text = re.sub(r"[&<>~|$@]", lambda found: f"&#{ord(found[0])};", text)
        return re.sub(r"[\\`*_\[\]{}]", r"\\\g<0>", text).replace("://", "&#58;//")

    steps = "".join(f"{number}. {plain(line)}\n" for number, line in enumerate(_lines(case), 1))
    return f"**{plain(_caption(case))}**\n\n{steps}\n[Try this position]({link(case, root)})\n"


def bbcode(case: Case[Any], root: str) -> str:
    def plain(text: str) -> str:
        # BBCode has no escape. A zero-width space keeps a bracket from opening a tag, and shows nothing.
        return text.replace("[", "[\u200b").replace("<", "<\u200b")

    steps = "".join(f"{number}. {plain(line)}\n" for number, line in enumerate(_lines(case), 1))
    return f"[b]{plain(_caption(case))}[/b]\n{steps}[url={link(case, root)}]Try this position[/url]\n"


def as_shared(case: Case[Any], panel: Panel) -> Case[Any]:
    """The example with the choices made on the sheet, whose panel is: share, which turn, hide, caption."""
    title = TITLE.read(panel[3], ("caption",)) if len(panel) > 3 else case.title
    return case._replace(hide_answer=len(panel) > 2 and bool(panel[2]), title=title)


def download(case: Case[Any], kind: str) -> Document:
    return {
        "name": f"{case.game.name}-{case.resolve}.{kind}",
        "type": "image/png" if kind == "png" else "image/svg+xml",
        "text": poster(case)[0],
    }


def share_sheet(example: Case[Any], panel: Panel) -> Sheet:
    case, which, root = as_shared(example, panel), panel[1], ROOT.get()
    address = link(case, root)
    texts = {
        "Fence": fence(case),
        "Markdown": markdown(case, root),
        "BBCode": bbcode(case, root),
        "Iframe": iframe(case, root),
    }
    hidden = case.hide_answer
    return Sheet(
        "Share this example",
        [
            text_field("Caption", open_sheet("share", which, hidden), case.title),
            switch(
                "Hide the answer until tapped", open_sheet("share", which, not hidden, case.title), on=hidden
            ),
            group(
                "Link",
                tag("input", type="text", readonly=True, value=address, aria_label="Link"),
                grid(
                    copy_button(address, "Copy link"),
                    tag("a", "Open", href=address, target="_blank", cls="ec-button"),
                ),
            ),
            group(
                "Picture", grid(button(("picture", kind), f"Save {kind.upper()}") for kind in ("png", "svg"))
            ),
            group("Text", grid(copy_button(text, f"Copy {name}") for name, text in texts.items())),
            tag(
                "details",
                tag("summary", "Show the texts"),
                (
                    tag("textarea", text, readonly=True, rows=5, aria_label=name)
                    for name, text in texts.items()
                ),
                cls="ec-why",
            ),
        ],
    )
