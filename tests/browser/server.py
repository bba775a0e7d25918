"""A static host like GitHub Pages, on loopback: a sub-path, a short cache life, and faults on demand."""

import gzip
import mimetypes
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
NEVER_ZIPPED = (".bin", ".png", ".zip")
CHUNK = 16_384


@dataclass
class Answer:
    """A fault may change any field. The connection is lost after `share` of the body, once `gate` opens."""

    status: int
    headers: dict
    body: bytes
    share: float = 1
    gate: threading.Event | None = None


@lru_cache(maxsize=256)
def zipped(body):
    return gzip.compress(body, 6)


class Server(ThreadingHTTPServer):
    """Serves `folder` at `url`, inside a `with` block.

    `faults` maps a pattern of paths to a function that changes the `Answer`. `requests` lists the paths
    asked for. `down` drops every connection. `link` throttles: bytes a second in all, and seconds of latency.
    """

    request_queue_size = 64

    def __init__(self, folder, prefix="/games/empty-chair/", *, compress=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.prefix, self.compress = Path(folder), prefix, compress
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix
        self.faults, self.requests, self.down, self.link = {}, [], False, None
        self.bytes_sent = 0
        self._wire, self._wire_free = threading.Lock(), 0.0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.down = True
        self.shutdown()
        self.server_close()

    def answer(self, path):
        name = path.removeprefix(self.prefix)
        file = self.folder / name / "index.html" if path.endswith("/") else self.folder / name
        if not path.startswith(self.prefix) or ".." in name or not file.exists():
            return Answer(404, {}, b"Not found")
        if file.is_dir():
            return Answer(301, {"Location": f"{path}/"}, b"")
        body = file.read_bytes()
        if name == "sitemap.xml" and (addresses := re.findall(rb"<loc>(.*?)</loc>", body)):
            # Instant navigation follows only the addresses that are listed here.
            body = body.replace(min(addresses, key=len), self.url.encode())
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        answer = Answer(200, {"Content-Type": kind, "Cache-Control": "max-age=600"}, body)
        for pattern, fault in list(self.faults.items()):
            if fnmatch(name, pattern):
                fault(answer)
        return answer

    def carry(self, size):
        """Wait for as long as the link takes over so many bytes."""
        with self._wire:
            self.bytes_sent += size
            if not self.link:
                return
            until = self._wire_free = max(self._wire_free, time.monotonic() - 0.01) + size / self.link[0]
        time.sleep(max(0, until - time.monotonic()))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        server, path = self.server, unquote(urlsplit(self.path).path)
        if server.down:
            self.close_connection = True
            return
        server.requests.append(path.removeprefix(server.prefix))
        answer = server.answer(path)
        body, headers = answer.body, answer.headers
        if server.compress and not path.endswith(NEVER_ZIPPED):
            body, headers["Content-Encoding"] = zipped(body), "gzip"
        if server.link:
            time.sleep(server.link[1])
        self.send_response(answer.status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.send_body(body[: int(len(body) * answer.share)])
        if answer.gate:
            answer.gate.wait(60)
        self.close_connection = answer.share < 1

    def send_body(self, body):
        step = CHUNK if self.server.link else len(body) or 1
        for start in range(0, len(body), step):
            chunk = body[start : start + step]
            self.server.carry(len(chunk))
            self.wfile.write(chunk)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
