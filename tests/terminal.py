"""The command on a terminal of its own."""

import os
import pty
import re
import select
import subprocess
import termios
import time

from tests.support import COMMAND

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Terminal:
    def __init__(self, *arguments):
        self._master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (40, 120))
        self._seen = b""
        self._process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
        )
        self._slave = slave

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._master)
        os.close(self._slave)

    def send(self, keys):
        self._seen = b""
        os.write(self._master, keys.encode())

    def _read(self):
        if select.select([self._master], [], [], 0.05)[0]:
            self._seen += os.read(self._master, 1 << 16)
        return _ESCAPES.sub("", self._seen.decode(errors="replace"))

    def expect(self, text):
        """Spaces are ignored, as the cursor may be moved instead."""
        deadline = time.monotonic() + 60
        while text.replace(" ", "") not in (screen := self._read()).replace(" ", ""):
            assert time.monotonic() < deadline, f"no {text!r} in {screen!r}"

    def wait(self):
        deadline = time.monotonic() + 60
        while self._process.poll() is None:
            assert time.monotonic() < deadline, self._read()
            self._read()
        return self._process.returncode
