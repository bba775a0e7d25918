"""The system's WebKit and Firefox, which Playwright cannot drive, through the standard protocols."""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import closing, contextmanager
from itertools import count

import pytest
import websocket

PATIENCE = 90  # Seconds, for a busy machine.


class Browser:
    """What a player can do. A subclass supplies `navigate`, `refresh`, `evaluate` and `perform`."""

    def visit(self, url):
        with self.leaving():
            self.navigate(url)

    def reload(self):
        with self.leaving():
            self.refresh()

    @contextmanager
    def leaving(self):
        """Firefox may report a page as loaded while the old one still answers."""
        self.evaluate("window.oldPage = true")
        yield
        self.wait_for("!window.oldPage")

    def wait_for(self, expression):
        return until(lambda: self.evaluate(expression), expression)

    def click(self, selector, times=1):
        x, y = self.wait_for(f"""(() => {{
            const element = document.querySelector({json.dumps(selector)});
            if (!element) return null;
            element.scrollIntoView({{block: "center"}});
            const box = element.getBoundingClientRect();
            const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            return element.contains(document.elementFromPoint(...point)) && point;
        }})()""")
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pause", "duration": 400},  # Or it could be the second half of a double click.
            *[{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}] * times,
        ]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keyboard", "actions": steps}])


class WebKit(Browser):
    """Speaks classic WebDriver."""

    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/session"
        self.url += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, path, method="POST", **body):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), method=method)
        with urllib.request.urlopen(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]

    def navigate(self, url):
        self.send("/url", url=url)

    def refresh(self):
        self.send("/refresh")

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.send("/actions", actions=actions)

    def close(self):
        self.send("", method="DELETE")


class Firefox(Browser):
    """Speaks WebDriver BiDi, which needs no geckodriver."""

    def __init__(self, port):
        url = f"ws://127.0.0.1:{port}/session"
        self.socket = websocket.create_connection(url, timeout=PATIENCE, suppress_origin=True)
        self.ids = count()
        self.send("session.new", capabilities={})
        # In the first tab the address bar keeps the focus, so no field would report a change.
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def navigate(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def refresh(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        reply = self.send(
            "script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, actions):
        self.send("input.performActions", context=self.tab, actions=actions)

    def close(self):
        self.socket.close()


@contextmanager
def webkit(home):
    driver, port = program("WebKitWebDriver"), free_port()
    with running([program("Xvfb"), "-displayfd", "1"], home, stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        with running([driver, f"--port={port}"], home, {"DISPLAY": display}):
            until(lambda: listening(port), "WebKitWebDriver to start")
            with closing(WebKit(port)) as browser:
                yield browser


@contextmanager
def firefox(home):
    port = free_port()
    # The site is served by address, so this stops only Firefox's own background requests.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = ["--headless", "--no-remote", "--profile", home, f"--remote-debugging-port={port}"]
    with running([program("firefox-esr", "firefox"), *options], home):
        until(lambda: listening(port), "Firefox to start")
        with closing(Firefox(port)) as browser:
            yield browser


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return path


@contextmanager
def running(command, home, env=None, **options):
    with subprocess.Popen(
        command, env={**os.environ, "HOME": str(home), **(env or {})}, **options
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def until(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.1)
    return result
