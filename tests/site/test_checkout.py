"""When a checkout builds its runtime, and what travels with it."""

import json

import pytest

from emptychair_site import BuildError, checkout, licences


def test_the_digest_follows_the_sources_alone(tmp_path):
    source = tmp_path / "track.py"
    source.write_text("a")
    first = checkout.digest(tmp_path)
    for generated in ("__pycache__", "node_modules"):
        (tmp_path / generated).mkdir()
        (tmp_path / generated / "file").write_text("b")
    assert checkout.digest(tmp_path) == first
    source.write_text("b")
    edited = checkout.digest(tmp_path)
    source.rename(tmp_path / "tiles.py")
    assert len({first, edited, checkout.digest(tmp_path)}) == 3


def test_node_is_needed_only_when_the_sources_have_changed(monkeypatch):
    built = checkout.runtime()
    monkeypatch.setenv("PATH", "")
    assert checkout.runtime() == built
    monkeypatch.setattr(checkout, "digest", lambda *_: "changed")
    with pytest.raises(BuildError, match="needs Node"):
        checkout.runtime()


def test_every_library_in_the_runtime_has_its_licence():
    checkout.runtime()
    notices = licences.text()
    for name, version in json.loads((checkout.WEB / "package.json").read_text())["dependencies"].items():
        assert f"\n{name} {version}\n" in notices or name == "pyodide"
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices
