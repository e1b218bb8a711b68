"""A plain static host on the loopback interface, which serves a site from a sub-path and sends no special header."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

BASE_PATH = "/some/where/"
_CHUNK = 16_384
_compressed = cache(lambda content: gzip.compress(content, 6))


class StaticHost(ThreadingHTTPServer):
    """`files` may be changed at any time. `sent` lists each answer as its path and the bytes of its body.

    A file for which `withholds(path)` is true waits until that changes; one for which `breaks(path)` is stops halfway.
    """

    request_queue_size = 64

    def __init__(self, files, *, bits_a_second=None, round_trip=0.0, max_age=600):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.sent = files, []
        self.bits_a_second, self.round_trip, self.max_age = bits_a_second, round_trip, max_age
        self.withholds = self.breaks = lambda _path: False
        self.line = threading.Lock()
        self.line_free_at = 0.0
        self.url = f"http://127.0.0.1:{self.server_port}{BASE_PATH}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.withholds = lambda _path: False
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Browsers hang up whenever they like."""

    def wait_for_line(self, size):
        """All connections share one line."""
        if self.bits_a_second:
            with self.line:
                self.line_free_at = done_at = max(self.line_free_at, time.monotonic()) + 8 * size / self.bits_a_second
            time.sleep(max(0, done_at - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, self.path.partition("?")[0]
        name = (path + "index.html" * path.endswith("/")).removeprefix(BASE_PATH)
        time.sleep(host.round_trip)
        while host.withholds(name):
            time.sleep(0.02)
        status, body = (200, host.files[name]) if name in host.files else (404, b"")
        kind = (
            {"js": "text/javascript"}.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0] or "application/x"
        )
        headers = {"Content-Type": kind, "ETag": f'"{hash(body)}"'}
        headers["Cache-Control"] = f"max-age={0 if name.endswith('.html') else host.max_age}"
        if self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, b""
        elif any(word in kind for word in ("text", "json", "svg")):
            headers["Content-Encoding"], body = "gzip", _compressed(body)
        self.send_response(status)
        for header in (headers | {"Content-Length": len(body)}).items():
            self.send_header(*header)
        self.end_headers()
        if host.breaks(name):
            body, self.close_connection = body[: len(body) // 2], True
        for start in range(0, len(body), _CHUNK):
            host.wait_for_line(len(body[start : start + _CHUNK]))
            self.wfile.write(body[start : start + _CHUNK])
        host.sent.append((name, len(body)))

    def log_message(self, *_):
        pass
