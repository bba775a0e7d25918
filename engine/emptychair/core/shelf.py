"""The Play page's side of the bridge: opening, saving, importing and exporting games.

The browser stores what it is told to, unread. A reply never asks it to replace a save that could not
be opened.
"""

from typing import Generic, TypeVar

from emptychair.core import links
from emptychair.core.box import BoxKeeper
from emptychair.core.errors import InputError
from emptychair.core.formats import parse_json
from emptychair.core.game import FindGame, Game
from emptychair.core.record import MAX_SAVE, Record, export_lines
from emptychair.core.schema import Document
from emptychair.core.sitting import Sitting
from emptychair.core.taps import Tapped, read_tap
from emptychair.core.views import play as views
from emptychair.core.views.answer import question
from emptychair.core.words import sentence

P = TypeVar("P")


class Shelf(Generic[P]):
    def __init__(self, game: Game[P], find_game: FindGame) -> None:
        if game.play is None:
            raise InputError(f"{game.title} has no Play page.")
        self.game, self.play, self.find_game = game, game.play(), find_game
        self.keeper = BoxKeeper(game, self.play)
        self.sitting: Sitting[P] | None = None
        self.unreadable = ("", "")
        """Why the stored game did not open, and its text."""
        self._stored_head: str | None = None
        self._thought_ahead = False

    def begin(self, seed: int) -> None:
        self._sit(Record.begin(self.game, self.play.fresh(self.keeper.box), seed), stored=False)

    def _sit(self, record: Record[P], *, stored: bool) -> None:
        """Takes the record only once it is known to draw."""
        # The sheet from which the player left this game, or one typed into a file, is not theirs to see.
        if not stored or views.is_about_saves(record.head.panel):
            record.head = record.head._replace(panel=())
        sitting, head = Sitting(self.play, record, self.keeper), record.head_text()
        sitting.resume()
        try:
            self.play.screen(sitting.seat())
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"This save is damaged ({error}).") from error
        self.sitting, self._stored_head = sitting, head if stored else None

    def open(self, request: Document) -> Document:
        save, problem = request.get("save"), ""
        self.keeper.take(request.get("shelf"))
        if save is None:
            self.begin(request["seed"])
        else:
            try:
                head = parse_json(save["head"], "This save")
                self._sit(Record.restore(self.game, head, list(save["entries"])), stored=True)
            except InputError as error:
                self.unreadable = (
                    str(error),
                    "".join(export_lines(str(save["head"]), list(map(str, save["entries"])))),
                )
        if request.get("link"):
            try:
                self._open_link(request["link"])
            except InputError as error:
                problem = error.cause
        return self.reply(request, problem)

    def _open_link(self, link: str) -> None:
        _, export = links.unpack(link.rpartition("#")[2], self.find_game, MAX_SAVE)
        self._sit(Record.from_export(self.game, export), stored=False)

    def tap(self, request: Document) -> Document:
        if "shelf" in request:
            self.keeper.take(request["shelf"])
        try:
            extra = self._apply(read_tap(request["tap"], request.get("fields") or {}), request)
        except InputError as error:
            # A player never sees the document, so a place in it would mean nothing to them.
            return {**self.reply(request, sentence(error.cause)), "refused": True}
        return {**self.reply(request), **extra}

    def think_ahead(self) -> None:
        """Draw the likely next screen and drop it: the pictures in it stay cached."""
        # Once for each screen. The player may have moved on to a rules page, whose taps share this worker.
        if self._thought_ahead:
            return
        self._thought_ahead = True
        if self.sitting and (seat := self.sitting.foreseen()):
            self.play.screen(seat)
            if seat.pending and seat.pending.question:
                question(seat.pending.question)

    def _apply(self, tapped: Tapped, request: Document) -> Document:
        verb, arguments, _ = tapped
        sitting = self.sitting
        if verb in ("load", "remove"):
            if sitting:
                sitting.apply(Tapped("open", ["games"] if verb == "remove" else [], closes=False))
            if verb == "remove":
                request["saves"] = [save for save in request["saves"] if save["id"] != arguments[0]]
            return {verb: arguments[0]}
        if verb == "export":
            text = "".join(sitting.record.export()) if sitting else self.unreadable[1]
            return {
                "download": {"name": f"{self.game.name}-game.json", "type": "application/json", "text": text}
            }
        if verb == "new":
            self.begin(request["seed"])
        elif verb == "import":
            if len(arguments[0]) > MAX_SAVE:
                raise InputError(f"This file has more than {MAX_SAVE:,} characters, which is the limit.")
            export = parse_json(arguments[0].removeprefix("\ufeff"), "This file")
            self._sit(Record.from_export(self.game, export), stored=False)
        elif verb == "paste":
            self._open_link(arguments[0])
        elif sitting and verb == "picture":
            return {"download": views.shared_picture(sitting.record, self.find_game, *arguments)}
        elif sitting:
            sitting.apply(tapped)
        return {}

    def reply(self, request: Document, problem: str = "") -> Document:
        saves, self._thought_ahead = request.get("saves") or [], False
        if self.sitting is None:
            return {
                "html": views.unreadable(self.unreadable[0], saves, problem),
                "say": problem or self.unreadable[0],
            }
        html, said = views.screen(self.sitting, saves, self.find_game, problem)
        self.sitting.remark = ""
        box = {"shelf": text} if (text := self.keeper.unsaved()) else {}
        return {"html": html, "say": problem or said, **box, **self._write(self.sitting)}

    def _write(self, sitting: Sitting[P]) -> Document:
        record, fresh = sitting.record, self._stored_head is None
        head, keep = record.head_text(), 0 if fresh else sitting.unsaved_from
        if fresh and record.head.count == 1 and not record.head.move:
            # Not worth a save yet, but the page must let go of the last one, or a new worker would open it.
            return {"blank": True}
        if head == self._stored_head and keep == len(record.entries):
            return {}
        self._stored_head, sitting.unsaved_from = head, len(record.entries)
        label, entries = self.play.status(record.position), record.entries[keep:]
        return {"write": {"fresh": fresh, "head": head, "label": label, "keep": keep, "entries": entries}}
