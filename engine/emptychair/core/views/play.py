"""The frame of a Play screen, and the sheets that every game has: menu, log and saved games."""

from typing import Any

from emptychair.core import links
from emptychair.core.errors import InputError
from emptychair.core.example import Case, read_case
from emptychair.core.game import FindGame, Panel, PlayState, Sheet
from emptychair.core.markup import Child, Markup, tag
from emptychair.core.open_game import OpenGame
from emptychair.core.record import Record
from emptychair.core.schema import Document
from emptychair.core.views import answer, controls
from emptychair.core.views.controls import button, grid, group, note, open_sheet, quick_button, row
from emptychair.core.words import sentence

LOG_PAGE = 20
_LONGEST_LINK = 2_000_000


def is_about_saves(panel: Panel) -> bool:
    """Whether this is a sheet from which the player can go to another game."""
    return bool(panel) and panel[0] in ("menu", "games", "remove")


def screen(
    game: OpenGame[Any], saves: list[Document], find_game: FindGame, problem: str
) -> tuple[Markup, str]:
    """The screen, and what a screen reader should say of it."""
    state, head = game.state(), game.record.head
    parts = game.play.screen(state)
    sheet = _sheet(game, state, saves, find_game)
    asked = state.pending.question if state.pending else None
    done = "" if problem else game.last_tap()
    tools = [
        quick_button(("undo",), "Undo", kind="quiet", disabled=not (head.cursor or head.move)),
        quick_button(("redo",), "Redo", kind="quiet", disabled=head.cursor + 1 == head.count_),
        button(open_sheet("log", head.cursor), "Log", kind="quiet"),
        button(open_sheet("menu"), "Menu", kind="quiet"),
    ]
    html = tag(
        "div",
        tag("p", parts.status, cls="ec-status"),
        tag("div", parts.body, cls="ec-body"),
        tag(
            "div",
            note(problem, warning=True) if problem and not sheet else None,
            controls.done(done),
            answer.question(asked) if asked else tag("div", parts.actions, cls="ec-actions"),
            tag("div", tools, cls="ec-tools"),
            cls="ec-dock",
        ),
        controls.sheet(sheet and sheet._replace(done=done if game.corrected else ""), problem),
        cls=f"ec ec-play ec-{head.game}",
    )
    if sheet:
        return html, done if done and game.corrected else sheet.title
    result = state.pending or (None if done else state.last)
    return html, " ".join(filter(None, [done, *(answer.headline(result) if result else ()), parts.status]))


def unreadable(cause: str, saves: list[Document], problem: str) -> Markup:
    return tag(
        "div",
        tag("p", "This saved game could not be opened", cls="ec-status"),
        note(cause, " It is kept exactly as it was.", warning=True),
        note(problem, warning=True) if problem else None,
        _games(saves, removable=False),
        cls="ec ec-play",
    )


def _games(saves: list[Document], *, removable: bool) -> Child:
    listed = [
        row(
            button(
                ("load", save["id"]),
                tag("span", save["label"]),
                tag("span", save["day"], cls="ec-note"),
                kind="wide saved",
                pressed=bool(save.get("open")),
            ),
            button(open_sheet("remove", save["id"]), "Delete", aria_label=f"Delete {save['label']}")
            if removable and not save.get("open")
            else None,
        )
        for save in saves
    ]
    return [
        grid(button(("new",), "New game"), button(("export",), "Export this game")),
        group("Saved on this device, newest first", listed) if listed else None,
        controls.file_field("Import a game from a file", ("import",)),
        controls.text_field("Or paste a resume link", ("paste",), "", _LONGEST_LINK),
    ]


def _removal(saves: list[Document], save_id: str) -> Sheet | None:
    save = next((it for it in saves if it["id"] == save_id), None)
    if save is None:
        return None
    choices = grid(button(open_sheet("games"), "Keep it"), button(("remove", save_id), "Delete it"))
    which = tag("p", tag("b", save["label"])), note(f"Last played {save['day']}")
    return Sheet("Delete this saved game for good?", [which, choices])


def _log(record: Record[Any], newest: int) -> Child:
    newest = min(newest, record.head.cursor)
    items = []
    for index in range(newest, max(newest - LOG_PAGE, 0), -1):
        entry = record.entry(index)
        share = button(open_sheet("share", index, False), "Share this turn") if entry.example else None
        lines = answer.to_do(entry.steps), answer.reasons(entry.steps, shown=False)
        items.append(tag("li", tag("b", entry.label), lines, share))
    return [
        tag("ol", items, cls="ec-log", reversed=True, start=newest)
        if items
        else note("Nothing has happened yet."),
        button(open_sheet("log", newest - LOG_PAGE), "Earlier") if newest > LOG_PAGE else None,
    ]


def _shared_turn(record: Record[Any], find_game: FindGame) -> Case[Any]:
    return read_case(record.entry(record.head.panel[1]).example, find_game)


def shared_picture(record: Record[Any], find_game: FindGame, kind: str) -> Document:
    from emptychair.core.views.share import as_shared, download

    return download(as_shared(_shared_turn(record, find_game), record.head.panel), kind)


def _resume_link(record: Record[Any]) -> Child:
    address = f"{answer.ROOT.get()}{record.game.name}/play/#{links.pack_json(record.game, record.export())}"
    return [
        note("This link holds the whole game. Opening it adds a copy to that device's saved games."),
        tag("input", type="text", readonly=True, value=address, aria_label="Resume link"),
        controls.copy_button(address, "Copy link"),
    ]


def _menu(game: OpenGame[Any], state: PlayState[Any, Any]) -> Child:
    keep = grid(
        button(("new",), "New game"),
        button(open_sheet("games"), "Saved games"),
        button(("export",), "Export to a file"),
        button(open_sheet("resume"), "Resume link"),
    )
    return [game.play.menu(state), group("Games", keep)]


def _sheet(
    game: OpenGame[Any], state: PlayState[Any, Any], saves: list[Document], find_game: FindGame
) -> Sheet | None:
    record = game.record
    try:
        match record.head.panel:
            case ():
                return None
            case ("menu",):
                return Sheet("Menu", _menu(game, state))
            case ("log", int(newest)):
                return Sheet("Log, newest first", _log(record, newest))
            case ("games",):
                return Sheet("Saved games", _games(saves, removable=True))
            case ("resume",):
                return Sheet("Resume link", _resume_link(record))
            case ("remove", save_id):
                return _removal(saves, save_id)
            case ("share", int(index), *_) if index < record.head.count_:
                from emptychair.core.views.share import share_sheet

                return share_sheet(_shared_turn(record, find_game), record.head.panel)
        return game.play.sheet(state, record.head.panel)
    except InputError as error:
        return Sheet("This cannot be shown", note(sentence(error.cause), warning=True))
