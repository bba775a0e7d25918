"""The shipped engine without a page around it."""

import json

from tests.browser.support import SITE

ASSETS = "assets/emptychair/"

START = """url => new Promise((resolve, reject) => {
    const worker = new Worker(url, {type: "module"});
    const reply = kind => new Promise((resolve, reject) => worker.onmessage = ({data}) => {
        if (data.kind === kind) resolve(data.json);
        if (data.kind === "failed") reject(new Error(data.message));
    });
    window.callEngine = request => (worker.postMessage(request), reply("reply"));
    worker.postMessage({maxTouchPoints: 0, cache: "default"});
    reply("ready").then(resolve, reject);
})"""


def asset(pattern):
    """The path in the site of the one runtime file that matches."""
    (file,) = (SITE / ASSETS).glob(pattern)
    return ASSETS + file.name


def start_bundle(page, url):
    """Gives a function from a request to the reply."""
    page.goto(f"{url}about/")
    page.evaluate(START, url + asset("worker.*.js"))
    return lambda request: json.loads(page.evaluate("text => callEngine(text)", json.dumps(request)))
