"""The service worker that keeps a built site whole without a connection."""

import base64
import hashlib
import json
from collections.abc import Container
from pathlib import Path
from urllib.parse import quote

from emptychair_site.assets import fingerprint

WORKER = "sw.js"
# Hosts refuse these and hidden files, or answer with an error status. One refusal fails the whole download.
NOT_SERVED = ("404.html", "CNAME", "_headers", "_redirects")
NOT_NEEDED = (WORKER, "sitemap.xml.gz")
SITEMAP = "sitemap.xml"


def service_worker(script: bytes, site: Path, hashed: Container[str]) -> dict[str, bytes]:
    """The worker, with the list of every file of the finished site."""
    entries = []
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        if (
            path.is_file()
            and name not in NOT_NEEDED
            and path.name not in NOT_SERVED
            and "/." not in f"/{name}"
        ):
            entries.append(_entry(name, path.read_bytes(), name in hashed))
    return {WORKER: script.replace(b"self.__WB_MANIFEST", json.dumps(entries).encode())}


def _entry(name: str, content: bytes, hashed: bool) -> dict[str, str | None]:
    # Links name the folder, and some hosts redirect index.html to it.
    url = name.removesuffix("index.html") if Path(name).name == "index.html" else name
    # A revision bypasses the HTTP cache, which would download the engine a second time.
    entry = {"url": quote(url) or "./", "revision": None if hashed else fingerprint(content)}
    # Workbox never checks a revision, so a CDN's stale page would be kept beside files that it does not name.
    if name != SITEMAP:  # Any version of this one will do.
        entry["integrity"] = "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
    return entry
