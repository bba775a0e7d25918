"""What a released Empty Chair stored and handed out, with what it showed of each.

`fixtures/released-VERSION-GAME.json.xz` was recorded by playing that release with seeded taps. Never change
one: players hold the same data. Each has four tables, by name:

- `games`: the stored `head`, `entries` and `label`; the exported `file`; the resume `link`; and the
  `position`, `log`, open `question`, open `sheet` and number `undone` that were shown.
- `shelves`: the `stored` box and maps, and the position that each of some first taps `starts`.
- `shared`: a turn's share `link`, and the example's `text`.
- `examples`: a `text` with `answers`, its `link`, and its `steps` and `outcomes`.
"""

import json
import lzma
from pathlib import Path

_FILES = {
    path.name.removeprefix("released-").removesuffix(".json.xz"): json.loads(
        lzma.decompress(path.read_bytes())
    )
    for path in sorted((Path(__file__).parent / "fixtures").glob("released-*.json.xz"))
}


def _table(kind):
    return {
        f"{release}/{name}": {**found, "game": release.partition("-")[2]}
        for release, tables in _FILES.items()
        for name, found in tables[kind].items()
    }


GAMES, SHELVES, SHARED, EXAMPLES = map(_table, ("games", "shelves", "shared", "examples"))
"""By names such as "1-nippon/copied setup: finished". `head`, `entries` and `stored` are the stored texts."""
