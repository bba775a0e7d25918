"""The Play page's side of the bridge: opening, saving, importing and exporting games.

The browser stores what it is told to, unread. A reply never asks it to replace a save that could not
be opened.
"""

from typing import Any, Generic, TypeVar

from emptychair import games, released
from emptychair.core import links
from emptychair.core.box import BoxKeeper
from emptychair.core.errors import InputError
from emptychair.core.formats import parse_json
from emptychair.core.game import Game
from emptychair.core.open_game import OpenGame
from emptychair.core.record import MAX_SAVE, Record, export_lines, exported_parts
from emptychair.core.schema import Document
from emptychair.core.taps import Tapped, read_tap
from emptychair.core.views import play as views
from emptychair.core.views.answer import question
from emptychair.core.words import sentence

P = TypeVar("P")


class PlayPage(Generic[P]):
    def __init__(self, game: Game[P]) -> None:
        if game.play is None:
            raise InputError(f"{game.title} has no Play page.")
        self.game, self.play = game, game.play()
        self.keeper = BoxKeeper(self.play.box)
        self._stored_box: str | None = None
        self.current: OpenGame[P] | None = None
        self.unreadable = ("", "")
        """Why the stored game did not open, and its text."""
        self._stored_head: str | None = None
        self._thought_ahead = False

    def _take_box(self, stored: str | None) -> None:
        if stored == self._stored_box:
            return
        self._stored_box = stored
        try:
            self.keeper.take(released.box(self.game.name, parse_json(stored or "", "")))
        except InputError:
            self.keeper.take(None)

    def begin(self, seed: int) -> None:
        self._take(Record.begin(self.game, self.play.box.new_game(self.keeper.box), seed), stored=False)

    def _take(self, record: Record[P], *, stored: bool) -> None:
        """Make a record the open game, but only once it is known to draw."""
        # The sheet from which the player left this game, or one typed into a file, is not theirs to see.
        if not stored or views.is_about_saves(record.head.panel):
            record.head = record.head._replace(panel=())
        current, head = OpenGame(self.play, record, self.keeper), record.head_text()
        current.resume()
        try:
            self.play.screen(current.state())
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"This save is damaged ({error}).") from error
        self.current, self._stored_head = current, head if stored else None

    def open(self, request: Document) -> Document:
        save, problem = request.get("save"), ""
        self._take_box(request.get("shelf"))
        if save is None:
            self.begin(request["seed"])
        else:
            try:
                self._restore(parse_json(save["head"], "This save"), list(save["entries"]))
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

    def _restore(self, stored_head: Any, stored_entries: list[str]) -> None:
        head, entries = released.save(stored_head, stored_entries)
        self._take(Record.restore(self.game, head, entries), stored=True)
        if self.current and head is not stored_head:
            self.current.unsaved_from = 0

    def _import(self, export: Any) -> None:
        self._take(Record.from_export(self.game, *released.save(*exported_parts(export))), stored=False)

    def _open_link(self, link: str) -> None:
        _, export = links.unpack(link.rpartition("#")[2], games.find, MAX_SAVE)
        self._import(export)

    def tap(self, request: Document) -> Document:
        if "shelf" in request:
            self._take_box(request["shelf"])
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
        if self.current and (state := self.current.foreseen()):
            self.play.screen(state)
            if state.pending and state.pending.question:
                question(state.pending.question)

    def _apply(self, tapped: Tapped, request: Document) -> Document:
        verb, arguments, _ = tapped
        current = self.current
        if verb in ("load", "remove"):
            if current:
                current.apply(Tapped("open", ["games"] if verb == "remove" else [], closes=False))
            if verb == "remove":
                request["saves"] = [save for save in request["saves"] if save["id"] != arguments[0]]
            return {verb: arguments[0]}
        if verb == "export":
            text = "".join(current.record.export()) if current else self.unreadable[1]
            return {
                "download": {"name": f"{self.game.name}-game.json", "type": "application/json", "text": text}
            }
        if verb == "new":
            self.begin(request["seed"])
        elif verb == "import":
            if len(arguments[0]) > MAX_SAVE:
                raise InputError(f"This file has more than {MAX_SAVE:,} characters, which is the limit.")
            export = parse_json(arguments[0].removeprefix("\ufeff"), "This file")
            self._import(export)
        elif verb == "paste":
            self._open_link(arguments[0])
        elif current and verb == "picture":
            return {"download": views.shared_picture(current.record, games.find, *arguments)}
        elif current:
            current.apply(tapped)
        return {}

    def reply(self, request: Document, problem: str = "") -> Document:
        saves, self._thought_ahead = request.get("saves") or [], False
        if self.current is None:
            return {
                "html": views.unreadable(self.unreadable[0], saves, problem),
                "say": problem or self.unreadable[0],
            }
        html, said = views.screen(self.current, saves, games.find, problem)
        self.current.remark = ""
        box = {}
        if text := self.keeper.unsaved():
            box["shelf"] = self._stored_box = text
        return {"html": html, "say": problem or said, **box, **self._write(self.current)}

    def _write(self, current: OpenGame[P]) -> Document:
        record, fresh = current.record, self._stored_head is None
        head, keep = record.head_text(), 0 if fresh else current.unsaved_from
        if fresh and record.head.count_ == 1 and not record.head.move:
            # Not worth a save yet, but the page must let go of the last one, or a new worker would open it.
            return {"blank": True}
        if head == self._stored_head and keep == len(record.entries):
            return {}
        self._stored_head, current.unsaved_from = head, len(record.entries)
        label, entries = self.play.status(record.position), record.entries[keep:]
        return {"write": {"fresh": fresh, "head": head, "label": label, "keep": keep, "entries": entries}}
