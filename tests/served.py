"""`boop serve` in a process of its own, and a scorer that talks to it."""

import re
import secrets
import subprocess

import httpx

from tests.support import COMMAND


class Server:
    COMMAND = ("serve",)

    def __init__(self, *arguments, port=0, **options):
        command = [*COMMAND, *self.COMMAND, "--port", str(port), *arguments]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", **options
        )
        self.announcement = ""
        for line in self.process.stdout:
            self.announcement += line
            if "Ctrl-C" in line:
                break
        self.link = re.search(r"http://\S+", self.announcement)[0]
        self.url, _, self.key = self.link.partition("#key=")
        self.desk = re.findall(r"http://\S+", self.announcement)[-1]
        self.port = httpx.URL(self.url).port
        self.client = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self._again = arguments, options

    def restart(self, *more):
        self.__exit__()
        arguments, options = self._again
        self.__init__(*arguments, *more, port=self.port, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def start(self, request=None, **tags):
        body = {"request": request or secrets.token_hex(8), "tags": tags}
        return self.client.post("/api/hall", json=body)

    def board(self, file, game=1):
        return self.client.get("/api/board", params={"file": file, "game": game})

    def change(self, state, action, text="", request=None, **more):
        body = {"request": request or secrets.token_hex(8), "revision": state["revision"]}
        body |= {"action": action, "text": text, **more}
        address = {"file": state["file"], "game": state["game"]}
        return self.client.post("/api/board", params=address, json=body)


class Study(Server):
    COMMAND = ("study", "--no-browser")
