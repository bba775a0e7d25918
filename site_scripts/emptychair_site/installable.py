"""What lets a site be added to a home screen: the web app manifest and its icons."""

import json
import posixpath
from html import escape
from pathlib import Path

ICONS = Path(__file__).with_name("icons")
PAPER = "#fbf8f2"


def head(root: str, page: str, play_pages: list[str]) -> str:
    """The tags of the page at `page`. An app that is added from it opens on the nearest Play page."""
    manifests = _manifests(play_pages)
    start = max(manifests, key=lambda url: len(posixpath.commonpath([url, page])))
    return (
        f'<link rel="manifest" href="{escape(root)}{manifests[start]}">\n'
        f'<link rel="apple-touch-icon" href="{escape(root)}assets/icons/180.png">\n'
    )


def _manifests(play_pages: list[str]) -> dict[str, str]:
    """File names, by the address at which the app starts. `?app` is for `play/app-start.ts`."""
    starts = [f"./{page}?app" for page in play_pages] or ["./"]
    return {url: f"manifest{f'-{at + 1}' if at else ''}.webmanifest" for at, url in enumerate(starts)}


def files(name: str, description: str, site_path: str, play_pages: list[str]) -> dict[str, bytes]:
    manifest = {
        "id": site_path,  # One app, whichever page it starts on.
        "name": name,
        "description": description,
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
    return icons | {
        file: json.dumps({**manifest, "start_url": url}).encode()
        for url, file in _manifests(play_pages).items()
    }
