"""What makes a built site installable, and whole without a connection."""

import json
from collections.abc import Container
from html import escape
from pathlib import Path
from urllib.parse import quote

from emptychair_site.assets import fingerprint

ICONS = Path(__file__).with_name("icons")
WORKER = "sw.js"
MANIFEST = "manifest.webmanifest"
PAPER = "#fbf8f2"
# Some hosts answer 404.html with that status, and one refusal fails the whole download.
NOT_CACHED = (WORKER, "404.html", "sitemap.xml.gz")


def head(root: str) -> str:
    return (
        f'<link rel="manifest" href="{escape(root)}{MANIFEST}">\n'
        f'<link rel="apple-touch-icon" href="{escape(root)}assets/icons/180.png">\n'
    )


def app(name: str, description: str) -> dict[str, bytes]:
    """The web app manifest and its icons."""
    manifest = {
        "name": name,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": f"assets/icons/{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for size in (192, 512)
            for use in ("any", "maskable")
        ],
    }
    icons = {f"assets/icons/{icon.name}": icon.read_bytes() for icon in ICONS.iterdir()}
    return {MANIFEST: json.dumps(manifest).encode(), **icons}


def service_worker(script: bytes, site: Path, hashed: Container[str]) -> dict[str, bytes]:
    """The worker, with the list of every file of the finished site."""
    entries = []
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        if path.is_file() and name not in NOT_CACHED:
            # Hosts may redirect index.html to its folder, and a cached redirect breaks navigation.
            url = name.removesuffix("index.html") if path.name == "index.html" else name
            # A revision bypasses the HTTP cache, which would download the engine a second time.
            revision = None if name in hashed else fingerprint(path.read_bytes())
            entries.append({"url": quote(url) or "./", "revision": revision})
    return {WORKER: script.replace(b"self.__WB_MANIFEST", json.dumps(entries).encode())}
