"""A static host with the app under a path of its own, and a person who uses the app."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

import boopnotation as boop
from tests.reader import Reader

PATH = "/some/where/"
FULL_DISK = """
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  if (localStorage.isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};"""


class Host:
    """While `is_up` is false it drops every request, as a network that is off does."""

    def __init__(self, site):
        self.site, self.is_up, self.requests, self.damaged = site, True, [], ()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if host.is_up:
                    host.requests.append(self.path)
                    super().do_GET()

            def translate_path(self, path):
                name = path.partition("?")[0].removeprefix(PATH) or "index.html"
                return str(host.site / ("logo.svg" if name in host.damaged else name))

            def send_header(self, name, value):
                if name == "Last-Modified":
                    name, value = "Cache-Control", "no-store"
                super().send_header(name, value)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # of a browser that is closed or killed
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=partial(self._server.serve_forever, 0.05), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Player(Reader):
    def follow(self, *names):
        """Links and keys, by the start of their words."""
        for name in names:
            roles = [self.page.get_by_role(role, name=name) for role in ("link", "button")]
            self.touch(roles[0].or_(roles[1]).first)

    def tap(self, squares):
        for square in squares.split():
            self.touch(self.page.locator(f'#bed [data-square="{square}"]'))

    def is_ready(self):
        self.sees("offline", "Ready to work offline")

    def choose(self, name, content, field="#file"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator(field).set_input_files(file)

    def lists(self, *titles):
        expect(self.page.locator("#rows strong")).to_have_text(list(titles))

    def exported(self):
        """From any screen, which it leaves for My games."""
        self.page.goto(self.page.url.partition("?")[0].partition("#")[0] + "?page=games")
        expect(self.page.locator("#save-as")).to_be_enabled()
        return boop.loads(self.downloaded("Save as…", "Text (.boop)"))
