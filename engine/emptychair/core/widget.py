"""A live example. All of its state is in the page, so any worker can take the next tap."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from emptychair.core.errors import InputError
from emptychair.core.example import Case, read_case
from emptychair.core.formats import compact_json, parse_json
from emptychair.core.game import FindGame, Panel, Scene, Sheet
from emptychair.core.markup import Markup, tag
from emptychair.core.schema import Document
from emptychair.core.taps import NO_CHANGE, Tapped, change_words, changed, read_tap
from emptychair.core.views import answer, controls
from emptychair.core.views.controls import button, note, open_sheet
from emptychair.core.words import sentence

SHORT_ANSWER = 4
"""The most steps whose reasons show without a tap. More would push the rules off a phone's screen."""


_last_shown: dict[str, Case[Any]] = {}
"""By its document. The next tap is usually on the same example, and finds its map read and traced."""


class Widget(NamedTuple):
    """`original` is the author's document, once the reader has changed it. `notice` stays until then.

    `done` says what the last tap changed.
    """

    case: Case[Any]
    original: Document | None = None
    panel: Panel = ()
    notice: str = ""
    done: str = ""

    def reply(self, problem: str = "") -> Document:
        is_sound = True
        try:
            scene = self.case.scene()
        except InputError as error:
            if self.original is None:
                raise
            # A reader may pass through a position that cannot be resolved on the way to one that can.
            scene, problem = Scene(self.case.position, self.case.resolve, None), sentence(error.cause)
            is_sound = False
        said = " ".join(answer.headline(scene.result)) if scene.result else ""
        document = self.case.document()
        _last_shown.clear()
        _last_shown[compact_json(document)] = self.case
        return {
            "html": self._view(scene, problem, is_changed=self._differs(document), is_sound=is_sound),
            "state": compact_json([document, self.original, self.panel, self.notice]),
            "say": " ".join(filter(None, [self.done, problem or said])),
        }

    def _sheet(self, scene: Scene[Any]) -> Sheet | None:
        if not self.panel:
            return None
        if self.panel[0] == "share":
            from emptychair.core.views.share import share_sheet

            return share_sheet(self.case, self.panel)
        return self.case.game.sheet(scene, self.panel)

    def _view(self, scene: Scene[Any], problem: str, *, is_changed: bool, is_sound: bool) -> Markup:
        case, result, sheet = self.case, scene.result, self._sheet(scene)
        resolvers = {
            key: it
            for key, it in case.game.resolvers.items()
            if key == case.resolve or it.offered(case.position)
        }
        steps = result.steps if result else ()
        asked = result.question if result else None
        title = case.title + " (changed)" * is_changed
        return tag(
            "div",
            tag("p", f"{case.game.title} · {resolvers[case.resolve].label}", cls="ec-eyebrow"),
            tag("p", title, cls="ec-title") if case.title else None,
            note(self.notice, warning=True) if self.notice else None,
            note(problem, warning=True) if problem and not sheet else None,
            button(("reveal",), "Show the answer", kind="main") if case.hide_answer else None,
            answer.to_do([step for step in steps if step.lead] if asked else steps),
            answer.question(asked) if asked else None,
            tag("div", case.game.board(scene), cls="ec-board"),
            controls.done(self.done),
            answer.reasons(steps, shown=len(steps) <= SHORT_ANSWER),
            tag(
                "div",
                controls.select(
                    "Resolve", ("resolve",), case.resolve, ((key, it.label) for key, it in resolvers.items())
                ),
                button(("reset",), "Reset", disabled=self.original is None),
                button(open_sheet("share", None, case.hide_answer), "Share", disabled=not is_sound),
                cls="ec-foot",
            ),
            controls.sheet(sheet and sheet._replace(done=self.done), problem),
            cls=f"ec ec-widget ec-{case.game.name}",
            role="group",
            aria_label=f"Live example: {case.title or resolvers[case.resolve].label}",
        )

    def _differs(self, now: Document) -> bool:
        """An author's title describes their position, and may be wrong for the reader's."""
        then = self.original or now
        return any(now.get(key) != then.get(key) for key in {*now, *then} - {"answers", "hide_answer"})

    def after(self, tapped: Tapped, find_game: FindGame) -> "Widget":
        case, (verb, arguments, closes) = self.case, tapped
        if verb == "more":
            # Drawing it again takes a search on by a slice.
            return self
        if verb == "open":
            return self._replace(panel=arguments)
        if verb == "reset":
            return Widget(read_case(self.original, find_game) if self.original else case)
        done = ""
        if verb == "reveal":
            case = case._replace(hide_answer=False)
        elif verb == "answer":
            if asked := case.play().question:
                asked.check(str(arguments[1]))
            case = case._replace(answers={**case.answers, arguments[0]: str(arguments[1])})
        elif verb == "resolve":
            case = case._replace(resolve=arguments[0], answers={})
        else:
            case, done = _corrected(case, tapped)
        notice = self.notice if verb == "reveal" else ""
        return Widget(case, self.original or self.case.document(), () if closes else self.panel, notice, done)

    def tap(self, text: str, fields: Mapping[str, str], find_game: FindGame) -> Document:
        try:
            tapped = read_tap(text, fields)
            if tapped.verb == "picture":
                from emptychair.core.views.share import as_shared, download

                return {
                    **self.reply(),
                    "download": download(as_shared(self.case, self.panel), *tapped.arguments),
                }
            return self.after(tapped, find_game).reply()
        except InputError as error:
            return {**self.reply(sentence(error.cause)), "refused": True}


def _corrected(case: Case[Any], tapped: Tapped) -> tuple[Case[Any], str]:
    """The example after a correction, and what that changed. In mid-question it keeps the answers so far."""
    game, before = case.game, case.position
    after = changed(game, before, tapped)
    if after == before:
        return case, NO_CHANGE
    answers = game.still_good(before, after, case.answers) if case.answers and _is_asking(case) else {}
    return case._replace(position=after, answers=answers), change_words(game, before, after)


def _is_asking(case: Case[Any]) -> bool:
    try:
        return case.play().question is not None
    except InputError:
        return False


def restore(state: str, find_game: FindGame) -> Widget:
    document, *rest = parse_json(state, "This example")
    return Widget(_last_shown.get(compact_json(document)) or read_case(document, find_game), *rest)
