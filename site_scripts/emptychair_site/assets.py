"""The files that a page with a widget needs, and the tags that load them."""

import hashlib
import json
from dataclasses import dataclass
from html import escape
from pathlib import Path

import emptychair
from emptychair_site import checkout, licences, rules

BUILT = Path(__file__).with_name("built")
INDEX = "runtime.json"
LICENCES = "licences.txt"


@dataclass(frozen=True)
class Assets:
    """Every file but the licences has a hash of its content in its name."""

    files: dict[str, bytes]
    names: dict[str, str]  # File names by role: script, embed, resize, offline, style and rules.

    @classmethod
    def read(cls, folder: Path) -> "Assets":
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        }
        names = json.loads(files.pop(INDEX))
        return cls(files, names)

    def save(self, folder: Path) -> None:
        write(folder, {**self.files, INDEX: json.dumps(self.names).encode()})

    def adding(self, role: str, suffix: str, text: str) -> "Assets":
        name = f"{role}-{fingerprint(text.encode())}{suffix}"
        return Assets({**self.files, name: text.encode()}, {**self.names, role: name})

    def content(self, role: str) -> bytes:
        return self.files[self.names[role]]

    @property
    def rules(self) -> dict[str, rules.Wording]:
        index: dict[str, rules.Wording] = json.loads(self.content("rules"))
        return index

    def head(self, url: str, script: str = "script", **data: str) -> str:
        """The tags for a page from which these files are at `url`. `data` is passed to the script."""
        data = {"rules": url + self.names["rules"], **data}
        attributes = "".join(f' data-{key}="{escape(value)}"' for key, value in data.items())
        return (
            f'<link rel="stylesheet" href="{escape(url + self.names["style"])}">\n'
            f'<script type="module" src="{escape(url + self.names[script])}"{attributes}></script>\n'
        )


def load() -> Assets:
    """The assets that came in the wheel or, in a checkout, those of the sources as they stand."""
    return Assets.read(BUILT) if BUILT.exists() else build()


def build() -> Assets:
    runtime = Assets.read(checkout.runtime())
    index = rules.index(checkout.DOCS, rules.cited())
    return (
        Assets({**runtime.files, LICENCES: licences.text().encode()}, runtime.names)
        .adding("style", ".css", emptychair.stylesheet())
        .adding("rules", ".json", json.dumps(index, ensure_ascii=False, separators=(",", ":")))
    )


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
