"""A proxy on loopback that drops, delays and repeats the requests of the pages' scripts."""

import http.client
import random
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FATES = {"pass": 50, "drop": 12, "drop the answer": 12, "delay": 10, "repeat": 8, "arrive late": 8}


class BadNetwork(ThreadingHTTPServer):
    """`is_down` lets nothing through."""

    def __init__(self, server_port, seed=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.target, self.chance = server_port, random.Random(seed)
        self.is_down = False
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """The server is killed, and pages are reloaded, in the middle of requests."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        network = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        (fate,) = network.chance.choices(list(FATES), FATES.values())
        if not self.path.startswith("/api/"):
            fate = "pass"
        if network.is_down or fate == "drop":
            return
        if fate in ("repeat", "arrive late"):
            later = threading.Timer(network.chance.uniform(0, 1.5), self.forward, [body])
            later.daemon = True
            later.start()
        if fate == "arrive late":
            return
        if fate == "delay":
            time.sleep(network.chance.uniform(0, 0.6))
        answer = self.forward(body)
        if answer and fate != "drop the answer":
            status, headers, content = answer
            self.send_response_only(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(content)

    do_POST = do_GET  # noqa: N815

    def forward(self, body):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.target, timeout=20)
        with suppress(OSError, http.client.HTTPException):
            connection.request(self.command, self.path, body or None, dict(self.headers))
            response = connection.getresponse()
            return response.status, response.getheaders(), response.read()

    def log_message(self, *_):
        pass
