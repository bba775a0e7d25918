"""Installed outside the checkout, the package builds a site whose widget works."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.browser.server import Server
from tests.browser.support import ROOT
from tests.site.projects import change_the_token, fence, write_project

ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}


def run(*command, cwd, **env):
    subprocess.run(command, cwd=cwd, env=ENVIRONMENT | env, check=True)


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=folder)
    [path] = folder.glob("emptychair-*.whl")
    return path


def git_url(folder):
    """A repository of the sources as they stand, committed or not."""
    generated = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("docs", "engine", "site_scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=generated)
    for name in ("pyproject.toml", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Sources"]):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(("source", "theme"), [(wheel, "mkdocs"), (git_url, "material")])
def test_an_installed_package_builds_a_working_site_without_node(tmp_path, page, source, theme):
    sources, tools = tmp_path / "sources", tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    sources.mkdir()
    venv.create(tools.parent, with_pip=True, symlinks=os.name != "nt")
    packages = [source(sources), "mkdocs-material" if theme == "material" else "mkdocs"]
    run(tools / "pip", "install", "--quiet", "-c", ROOT / "requirements.txt", *packages, cwd=tmp_path)

    settings = f"theme: {{name: {theme}, font: false, highlightjs: false}}"
    write_project(tmp_path, {"index.md": f"# FAQ\n\n{fence()}"}, settings)
    run(tools / "emptychair", "check", "docs", cwd=tmp_path, PATH=str(tools))
    run(tools / "mkdocs", "build", "--strict", cwd=tmp_path, PATH=str(tools))

    assert "Mozilla Public License" in (tmp_path / "site/assets/emptychair/licences.txt").read_text("utf-8")
    with Server(tmp_path / "site", "/faq/") as host:
        page.goto(host.url)
        change_the_token(page)
