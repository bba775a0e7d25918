"""The public Python interface."""

from collections.abc import Callable
from typing import Any, TypeVar

from emptychair import games
from emptychair.core.errors import InputError
from emptychair.core.example import Case, read_case
from emptychair.core.formats import line_of, parse_toml, write_toml
from emptychair.core.markup import tag
from emptychair.core.patience import HURRY
from emptychair.core.schema import Document
from emptychair.core.views.answer import ROOT, headline
from emptychair.core.views.controls import note
from emptychair.core.widget import Widget

T = TypeVar("T")


def located(text: str, work: Callable[[], T]) -> T:
    """Do some work on a document, giving any `InputError` the line that it is about."""
    try:
        return work()
    except InputError as error:
        error.line = error.line or line_of(text, error.place) if error.place else error.line
        raise


class Example:
    """A position and what to resolve in it. Make one with `read`."""

    def __init__(self, case: Case[Any], text: str) -> None:
        self.case = case
        self._text = text

    def solve(self) -> Document:
        """What `emptychair resolve --json` prints: `outcomes`, or the `question` that stands in the way."""
        return located(self._text, self.case.solve)

    def outcomes(self) -> list[Document]:
        """One table of outcome keys for each way that the ties can go."""
        solved = self.solve()
        if "question" in solved:
            raise InputError(f"A fact is missing: {solved['question']['text']}")
        outcomes: list[Document] = solved["outcomes"]
        return outcomes

    def steps(self) -> list[str]:
        """What to do at the table, ending with the first open question if there is one."""
        return headline(located(self._text, self.case.run))

    def check(self) -> None:
        """Raise `MismatchError` unless the outcomes are those in `[expect]`."""
        located(self._text, self.case.check)

    def html(self, root: str = "") -> str:
        """An answered `<empty-chair>` element. `root` is the address that citations start from."""
        ROOT.set(root)
        reply = located(self._text, Widget(self.case).reply)
        return tag(
            "empty-chair",
            reply["html"],
            data_game=self.case.game.name,
            data_state=reply["state"],
            data_root=root,
        )

    def svg(self) -> str:
        """The position, the answer and the reasons in one picture."""
        from emptychair.core.views.poster import poster

        return located(self._text, lambda: poster(self.case)[0])

    def toml(self) -> str:
        """The example in its shortest spelling, without `[expect]`."""
        return write_toml(self.case.document())

    def link(self, root: str = "") -> str:
        """A share link into the site at `root`."""
        from emptychair.core.views.share import link

        return located(self._text, lambda: link(self.case, root))


def _read_case(document: Document) -> Case[Any]:
    case = read_case(document, games.find)
    if not case.answers:
        return case
    from emptychair import released

    return case._replace(answers=released.answers(case.game.name, case.answers))


def read(text: str) -> Example:
    """Read an example from TOML text, or raise `InputError`."""
    return Example(located(text, lambda: _read_case(parse_toml(text))), text)


def open_link(link: str) -> tuple[Case[Any], bool]:
    """Give a share link's example, and whether today's answer differs from the one that was shared."""
    from emptychair import released
    from emptychair.core.views.share import fingerprint, unpack_example

    document, shared = unpack_example(link, games.find)
    case = _read_case(document)
    result, hurry = case.play(), HURRY.get()
    if hurry and hurry.is_unfinished:
        return case, False
    ids = [option.id for option in result.question.choices] if result.question else None
    old_ids = ids and result.question and released.option_ids(case.game.name, result.question.key, ids)
    return case, shared not in (fingerprint(case, result, ids), fingerprint(case, result, old_ids))


def read_link(link: str) -> Example:
    """Read the example in a share link, or raise `InputError`."""
    return Example(open_link(link)[0], "")


def play_html(game: str, root: str = "") -> str:
    """An `<empty-chair-play>` element, showing the first screen of a new game."""
    from emptychair.play_page import PlayPage

    ROOT.set(root)
    page = PlayPage(games.find(game))
    return tag("empty-chair-play", page.open({"seed": 0})["html"], data_game=page.game.name, data_root=root)


def link_html(root: str = "") -> str:
    """An `<empty-chair>` element that shows the example in the page's address."""
    waiting = note("The example in a share link shows here, once the engine has loaded.")
    return tag("empty-chair", tag("div", waiting, cls="ec ec-widget"), data_link=True, data_root=root)


def stylesheet() -> str:
    """The CSS of every view, the core's first."""
    from pathlib import Path

    return "\n".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.rglob("*.css")))
