"""Every task of the project. `python3 noxfile.py --list` names them, and needs only Python and Node."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "site_scripts" / "web"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def installed(tool: str) -> str:
    """With its suffix, which Python 3.11 does not look for in a full path on Windows."""
    return str(BIN / (f"{tool}.exe" if os.name == "nt" else tool))


def install_tools() -> None:
    """Bring .venv up to date with the lock file. Every session shares it."""
    wanted = (ROOT / "requirements.txt").read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / "installed"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    # Linked, as `python -m venv` does it: a copy of uv's or mise's Python cannot find its library on macOS.
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [installed("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-r", "requirements.txt"], cwd=ROOT, check=True)
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", "-e", "."], cwd=ROOT, check=True)
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    # nox is one of the locked tools, so it may not be there yet.
    install_tools()
    sys.exit(subprocess.call([installed("nox"), "--noxfile", __file__, *sys.argv[1:]]))

import nox  # noqa: E402

nox.options.default_venv_backend = "none"


def run(session: nox.Session, tool: str, *args: str, **env: str) -> None:
    install_tools()
    session.run(installed(tool), *args, env={"NO_MKDOCS_2_WARNING": "1", **env})


def apt_install(session: nox.Session, *packages: str) -> None:
    """Install Debian packages, where that needs no password."""
    sudo = ["sudo", "-n"] if shutil.which("sudo") else []
    if shutil.which("apt-get") and subprocess.call([*sudo, "apt-get", "update", "-qq"]) == 0:
        session.run(*sudo, "apt-get", "install", "-qq", "--no-install-recommends", *packages)


def install_chromium(session: nox.Session) -> None:
    install_tools()
    if any(map(shutil.which, CHROMIUMS)):
        return
    if subprocess.call([installed("playwright"), "install", "chromium"]):
        apt_install(session, "chromium")


@nox.session
def lint(session: nox.Session) -> None:
    """Check the style, types and imports of the Python."""
    run(session, "ruff", "check")
    run(session, "ruff", "format", "--check")
    run(session, "mypy")
    run(session, "lint-imports")


@nox.session
def build(session: nox.Session) -> None:
    """Write the deployable site to site/."""
    run(session, "mkdocs", "build", "--strict")


@nox.session(requires=["build"])
def lint_web(session: nox.Session) -> None:
    """Check the style and types of the browser code, whose tools the build installs."""
    session.run("npm", "--prefix", WEB, "run", "lint")


@nox.session
def tests(session: nox.Session) -> None:
    """Run the doctests, and every test that needs no browser."""
    elsewhere = [f"--ignore=tests/{folder}" for folder in ("browser", "site", "other_browsers")]
    run(session, "pytest", "-n", "auto", *elsewhere, *session.posargs)


@nox.session(requires=["build"])
def chromium(session: nox.Session) -> None:
    """Test the built site, the plugins and the wheel in Chromium."""
    install_chromium(session)
    run(session, "pytest", "tests/browser", "tests/site", *session.posargs)


@nox.session(requires=["build"])
def browsers(session: nox.Session) -> None:
    """Play, reload and resume each game in WebKit and in Firefox."""
    packages = {
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "firefox-esr": shutil.which("firefox-esr") or shutil.which("firefox"),
    }
    if missing := [package for package, found in packages.items() if not found]:
        apt_install(session, *missing)
    run(session, "pytest", "-rs", "tests/other_browsers", *session.posargs)


@nox.session(default=False, requires=["build"])
def serve(session: nox.Session) -> None:
    """Build the site and serve it, as deployed, at http://127.0.0.1:8000/."""
    run(session, "python", "site_scripts/serve.py", *session.posargs)


@nox.session(default=False)
def write(session: nox.Session) -> None:
    """Preview the pages as you edit them, at http://127.0.0.1:8001/."""
    run(session, "mkdocs", "serve", *session.posargs)


@nox.session(default=False, requires=["build"])
def bench(session: nox.Session) -> None:
    """Measure speed and size against stock Pyodide."""
    install_chromium(session)
    run(session, "python", "-m", "tests.bench", *session.posargs)


@nox.session(default=False)
def games(session: nox.Session) -> None:
    """Play 2,000 whole games of Lost Atlas against a random legal player."""
    path = "tests/lost_atlas/test_whole_games.py"
    run(session, "pytest", "-n", "auto", path, *session.posargs, EMPTYCHAIR_GAMES="2000")


@nox.session(default=False, venv_backend="venv")
def lock(session: nox.Session) -> None:
    """Write requirements.txt from pyproject.toml. Add `-- --upgrade` for newer versions."""
    session.install("uv")
    options = ["--universal", "--python-version=3.11", "--group=dev", "--no-header", "--no-annotate"]
    session.run(
        "uv", "pip", "compile", "pyproject.toml", "-qo", "requirements.txt", *options, *session.posargs
    )
