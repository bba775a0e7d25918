"""What lets a site be added to a home screen: the web app manifest and its icons."""

import json
from html import escape
from pathlib import Path

ICONS = Path(__file__).with_name("icons")
MANIFEST = "manifest.webmanifest"
PAPER = "#fbf8f2"


def head(root: str) -> str:
    return (
        f'<link rel="manifest" href="{escape(root)}{MANIFEST}">\n'
        f'<link rel="apple-touch-icon" href="{escape(root)}assets/icons/180.png">\n'
    )


def files(name: str, description: str) -> dict[str, bytes]:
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
