"""The one function that the browser calls. Only strings cross, so no proxy can leak."""

import json
from typing import TYPE_CHECKING, Any

from emptychair import api, games
from emptychair.core.errors import InputError
from emptychair.core.markup import tag
from emptychair.core.patience import HURRY, Hurry
from emptychair.core.schema import Document
from emptychair.core.views.answer import ROOT
from emptychair.core.views.controls import note
from emptychair.core.widget import Widget, restore

if TYPE_CHECKING:
    from emptychair.play_page import PlayPage

_pages: "list[PlayPage[Any]]" = []

MORE = '["more"]'
CHANGED = "Today's answer, shown here, differs from the one that was shared: the engine has changed since."


def _widget(request: Document) -> Document:
    return restore(request["state"], games.find).tap(request["tap"], request.get("fields") or {}, games.find)


def _link(request: Document) -> Document:
    try:
        case, differs = api.open_link(request["link"])
    except InputError as error:
        return {"html": tag("div", note(str(error), warning=True), cls="ec ec-widget"), "say": str(error)}
    widget = Widget(case, notice=CHANGED if differs else "")
    return widget.tap(request["tap"], {}, games.find) if request.get("tap") else widget.reply()


def _resolve(request: Document) -> Document:
    example = api.read(request["text"])
    return {**example.solve(), "html": example.html(ROOT.get()), "svg": example.svg()}


def _warm(request: Document) -> Document:
    games.find(request["game"])
    return {}


def _open(request: Document) -> Document:
    from emptychair.play_page import PlayPage

    _pages[:] = [PlayPage(games.find(request["game"]))]
    return _pages[0].open(request)


def _play(request: Document) -> Document:
    return _pages[0].tap(request)


def _idle(request: Document) -> Document:
    """Called after each reply, while the player reads it. It changes nothing that a tap can see."""
    import emptychair.core.views.share  # noqa: F401 - so that the first tap on Share need not

    for page in _pages:
        page.think_ahead()
    return {}


_OPERATIONS = {
    "widget": _widget,
    "link": _link,
    "resolve": _resolve,
    "warm": _warm,
    "open": _open,
    "play": _play,
    "idle": _idle,
}


def _answer(request: Document) -> Document:
    """Answer within one slice of any search. While `more` is set, the page asks for the next."""
    ROOT.set(request.get("root", ""))
    hurry = Hurry()
    # A program that asks for outcomes wants the last word.
    token = HURRY.set(None if request["op"] == "resolve" else hurry)
    try:
        reply = _OPERATIONS[request["op"]](request)
    finally:
        HURRY.reset(token)
    if not hurry.is_unfinished or "html" not in reply:
        return reply
    # A screen reader would start again with every slice.
    return {**reply, "more": True, **({"say": ""} if request.get("tap") == MORE else {})}


def call(request_json: str) -> str:
    try:
        reply = _answer(json.loads(request_json))
    except InputError as error:
        reply = {"error": str(error)}
    except Exception as error:  # The page must hear of a fault, and keep what it has.
        reply = {
            "error": f"Empty Chair hit a fault of its own ({type(error).__name__}: {error}).",
            "fault": True,
        }
    return json.dumps(reply)
