"""The notices that must travel with the runtime, gathered from a checkout."""

import json
from pathlib import Path

from emptychair_site.checkout import LOCK, ROOT, WEB


def text() -> str:
    """The licence of everything in the runtime, ours first."""
    notices = ["Empty Chair\n\n" + _read(ROOT / "LICENSE")]
    notices += map(_read, sorted((ROOT / "site_scripts" / "licences").iterdir()))
    for path, package in json.loads(_read(LOCK))["packages"].items():
        if path and not package.get("dev") and "@types/" not in path:
            name = f"{path.rpartition('node_modules/')[2]} {package['version']}"
            notices += (f"{name}\n\n{_read(file)}" for file in sorted((WEB / path).glob("LICEN[CS]E*")))
    return f"\n\n{'=' * 80}\n\n".join(notice.strip() for notice in notices) + "\n"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
