"""Builds the runtime from a checkout with Node, again only when its inputs have changed."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from emptychair_site import BuildError

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
WEB = ROOT / "site_scripts" / "web"
LOCK = WEB / "package-lock.json"
CACHE = ROOT / ".cache" / "runtime"
BUILDS_KEPT = 4


def runtime() -> Path:
    """The folder that holds the runtime of the sources as they stand."""
    _install_packages()
    folder = CACHE / digest(ROOT / "engine", WEB)
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        for old in sorted(CACHE.iterdir(), key=lambda path: path.stat().st_mtime)[: 1 - BUILDS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        # Moved into place whole, so that an interrupted build is never taken for a finished one.
        with tempfile.TemporaryDirectory(dir=CACHE.parent) as scratch:
            built = Path(scratch, "runtime")
            _npm("run", "build", "--", str(built))
            if not folder.exists():
                built.rename(folder)
    return folder


def digest(*folders: Path) -> str:
    """Changes when any source file under the folders is edited, added, renamed or removed."""
    total = hashlib.sha256()
    for folder in folders:
        for path in sorted(_sources(folder)):
            total.update(bytes(path.relative_to(folder)) + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:16]


def _sources(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = set(folders) - {"node_modules", "__pycache__"}
        yield from (Path(parent, name) for name in names)


def _install_packages() -> None:
    record = WEB / "node_modules" / ".package-lock.json"  # npm writes it last.
    if not record.exists() or record.stat().st_mtime < LOCK.stat().st_mtime:
        _npm("ci", "--include=dev", "--no-audit", "--no-fund")


def _npm(*args: str) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("Building Empty Chair from source needs Node and npm. Its wheel needs neither.")
    done = subprocess.run([npm, *args], cwd=WEB, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"`npm {' '.join(args)}` failed in {WEB}:\n{done.stdout}{done.stderr}")
