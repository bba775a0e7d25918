"""Serves site/ on this machine. Usage: serve.py [PORT]"""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).resolve().parents[1] / "site"


class Handler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and Windows' registry, which Python asks otherwise, may give others.
    extensions_map = {  # noqa: RUF012 - the base class does not make it a ClassVar
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))


if __name__ == "__main__":
    with server(SITE, int(sys.argv[1]) if sys.argv[1:] else 8000) as running, suppress(KeyboardInterrupt):
        print(f"Serving at http://127.0.0.1:{running.server_port}/", flush=True)
        running.serve_forever()
