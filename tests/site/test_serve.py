"""The server behind `noxfile.py -s serve`."""

import mimetypes
import threading
from urllib.request import urlopen

import pytest

import serve


@pytest.mark.parametrize(("name", "kind"), [("a.js", "text/javascript"), ("a.wasm", "application/wasm")])
def test_a_file_keeps_its_type_whatever_the_system_says(tmp_path, monkeypatch, name, kind):
    mimetypes.init()
    file = tmp_path / name
    file.touch()
    monkeypatch.setitem(mimetypes.types_map, file.suffix, "text/plain")  # As some Windows registries do.
    assert mimetypes.guess_type(name)[0] == "text/plain"
    with serve.server(tmp_path, 0) as server:
        threading.Thread(target=server.handle_request).start()
        with urlopen(f"http://127.0.0.1:{server.server_port}/{name}") as response:
            assert response.headers["Content-Type"] == kind
