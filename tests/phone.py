"""A Play page and a widget driven through the bridge, as the browser drives them."""

import json
from html.parser import HTMLParser

import emptychair
from emptychair import bridge
from emptychair.core.widget import Widget


def call(**request):
    reply = json.loads(bridge.call(json.dumps({"root": "/", **request})))
    assert "error" not in reply, reply
    return reply


class Page(HTMLParser):
    """The text of some HTML, and every tap that it offers, a select's options among them.

    `fields` are the taps that take a number, each with its range.
    """

    def __init__(self, html):
        super().__init__()
        self.html, self.taps, self.words, self.fields = html, [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self._select = json.loads(found["data-tap"])[1:]
        elif tag == "option" and "selected" not in found:
            self.taps.append([*self._select, json.loads(found["value"])])
        elif tag == "form":
            self._form = found["data-tap"]
        elif tag == "input" and found["type"] == "number":
            tap = json.loads(found.get("data-tap") or self._form)
            self.fields.append((tap, range(int(found["min"]), int(found["max"]) + 1)))
        elif tag in ("button", "g", "polygon") and "data-tap" in found and "disabled" not in found:
            self.taps.append(json.loads(found["data-tap"]))

    def handle_data(self, data):
        self.words.append(data)

    @property
    def text(self):
        return " ".join(self.words)


class Reader:
    """Someone at a widget."""

    def __init__(self, text):
        self.reply = Widget(emptychair.read(text).case).reply()

    @property
    def page(self):
        return Page(self.reply["html"])

    @property
    def document(self):
        return json.loads(self.reply["state"])[0]

    def tap(self, *tap):
        assert list(tap) in self.page.taps, f"{tap} is not on the screen: {self.page.text}"
        self.reply = call(op="widget", state=self.reply["state"], tap=json.dumps(tap))
        return self.reply["say"]

    def enter(self, tap, value):
        state = self.reply["state"]
        self.reply = call(op="widget", state=state, tap=json.dumps(tap), fields={"value": value})

    @property
    def position(self):
        own = ("game", "resolve", "title", "seed", "answers", "hide_answer")
        return {key: value for key, value in self.document.items() if key not in own}


class Phone:
    """Keeps what the browser would store."""

    def __init__(self, game, seed=7, shelf=None):
        self.game = game
        self.seed, self.shelf, self.head, self.entries, self.sent = seed, shelf, None, [], []
        self.reopen()

    def _take(self, reply):
        self.reply = reply
        if write := reply.get("write"):
            self.head, self.entries = write["head"], self.entries[: write["keep"]] + write["entries"]
        self.shelf, self.page, self.said = reply.get("shelf", self.shelf), Page(reply["html"]), reply["say"]

    def reopen(self):
        save = self.head and {"head": self.head, "entries": self.entries}
        self._take(call(op="open", game=self.game, save=save, shelf=self.shelf, saves=[], seed=self.seed))

    @property
    def taps(self):
        return len(self.sent)

    def send(self, *tap):
        self.sent.append(tap)
        self._take(call(op="play", tap=json.dumps(tap), saves=[], seed=self.seed, shelf=self.shelf))

    def enter(self, tap, value):
        """Type into a field, or pick a file."""
        request = {"tap": json.dumps(tap), "fields": {"value": value}, "shelf": self.shelf}
        self._take(call(op="play", saves=[], seed=self.seed, **request))

    def offered(self, *start):
        return [tap for tap in self.page.taps if tap[: len(start)] == list(start)]

    def tap(self, *tap):
        assert list(tap) in self.page.taps, f"{tap} is not on the screen: {self.page.text}"
        self.send(*tap)

    @property
    def asked(self):
        """The key of the open question."""
        if found := [tap[1] for tap in self.page.taps if tap[0] == "answer"]:
            return found[0]
        _, typed, key = self.page.html.partition('data-tap="[&quot;number&quot;,&quot;answer&quot;,&quot;')
        return key.partition("&")[0] if typed else None

    def answer(self, *answers):
        for answer in answers:
            assert self.asked, f"Nothing is asked: {self.page.text}"
            before = self.head
            self.send("answer", self.asked, str(answer))
            assert self.head != before, f"{answer} was refused: {self.page.text}"

    @property
    def entry(self):
        return json.loads(self.entries[json.loads(self.head)["cursor"]])

    @property
    def position(self):
        return self.entry["position"] if self.head else {}
