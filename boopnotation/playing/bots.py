"""Running an external program as a player. It reads a line of JSON, and writes back its move."""

import io
import json
import os
import shlex
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import IO, cast

from ..engine.errors import EngineError, UsageError
from ..engine.move import Move
from ..record.diagnostics import shown
from ..record.game import Game

GRACE = 0.2  # seconds by which any answer may be late
STARTING = 5.0  # seconds more for the first answer of a process
_ENDING = 0.5  # seconds in which a process may end by itself
_LONGEST_LINE = 1000  # bytes
_ONLY_THE_MOVE = "Write only the move, such as c3, and all else to standard error."
_LINES_TOLD = 20  # the most lines of a bot's standard error that are shown for each move


class Forfeit(Exception):  # noqa: N818 - it ends a game, and is no error
    """A bot's failure that loses it the game. `cause` is a phrase like "exited without a move"."""

    def __init__(self, cause: str, advice: str = "", termination: str = "forfeit") -> None:
        super().__init__(cause)
        self.cause, self.advice, self.termination = cause, advice, termination


class Bot:
    """An external program as a player. One process plays all moves, until the bot forfeits.

    A new process is then started for the next game.
    """

    def __init__(self, command: str, seconds: float, tell: Callable[[str], object]) -> None:
        self._command, self._seconds, self._tell = command, seconds, tell
        self._process: _Process | None = _Process(command)

    def __call__(self, game: Game) -> Move:
        request = {
            "position": str(game.position),
            "rules": game.rules.value,
            "moves": [str(ply.move) for ply in game.plies],
            "legal": list(map(str, game.position.legal_moves())),
            "seconds": self._seconds,
        }
        process = self._process = self._process or _Process(self._command)
        try:
            return _move_in(process.ask(json.dumps(request), self._seconds), game)
        except Forfeit:
            self._process = None
            process.kill()
            raise
        finally:
            while process.messages:
                self._tell(process.messages.popleft().decode(errors="replace").rstrip())

    def close(self) -> None:
        if self._process:
            self._process.end()


def _move_in(output: bytes, game: Game) -> Move:
    if len(output) > _LONGEST_LINE:
        raise Forfeit(f"flooded its output with more than {_LONGEST_LINE:,} bytes", _ONLY_THE_MOVE)
    answer, *others = output.strip().decode("utf-8-sig", errors="replace").splitlines() or [""]
    if others:
        raise Forfeit(
            f"wrote more than one line, the first of them {shown(answer)}", _ONLY_THE_MOVE
        )
    try:
        return game.play(answer.strip('" ')).plies[-1].move
    except EngineError as error:
        raise Forfeit(
            f"answered {shown(answer)}, which is not a legal move", _ONLY_THE_MOVE
        ) from error


def _words_of(command: str) -> list[str] | str:
    try:
        if words := command.strip() if sys.platform == "win32" else shlex.split(command):
            return words
    except ValueError as error:
        raise UsageError(f"The command {command} cannot be read: {error}.") from None
    raise UsageError("A player is level:N, depth:N, engine or a command, and not empty.")


class _Process:
    """A bot's running process. Threads read its pipes, since on Windows a read cannot time out."""

    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(
                _words_of(command), 0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            advice = 'A player is level:N, depth:N, engine, or a command: "python3 bot.py", ./bot'
            message = f"The player {shown(command)} cannot be started: {error.strerror}. {advice}"
            raise UsageError(message) from None
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._allowance = STARTING
        self.messages: deque[bytes] = deque(maxlen=_LINES_TOLD)
        self._listener = Thread(target=self._keep_messages, daemon=True)
        self._listener.start()

    def _keep_messages(self) -> None:
        with io.BufferedReader(cast(io.RawIOBase, self._child.stderr)) as errors:
            for line in iter(partial(errors.readline, _LONGEST_LINE), b""):
                self.messages.append(line)

    def _exchange(self, request: bytes, reply: Future[bytes]) -> None:
        output = b""
        with suppress(OSError, ValueError):  # the bot has ended, or has been ended
            self._input.write(request)
        with suppress(OSError, ValueError):
            while b"\n" not in output.lstrip() and len(output) <= _LONGEST_LINE:
                if not (more := self._output.read(_LONGEST_LINE + 1)):
                    break
                output += more
        reply.set_result(output)

    def ask(self, request: str, seconds: float) -> bytes:
        """Send a line, and return what the bot writes up to the end of a line."""
        reply: Future[bytes] = Future()
        Thread(target=self._exchange, args=(f"{request}\n".encode(), reply), daemon=True).start()
        limit, self._allowance = seconds + GRACE + self._allowance, 0
        try:
            output = reply.result(limit)
        except TimeoutError:
            if self._child.poll() is None:
                cause = f"did not answer with a whole line within {limit:g} s"
                raise Forfeit(
                    cause, "An answer must end its line, and be flushed.", "time"
                ) from None
            output = b""
        if not output or (output.isspace() and len(output) <= _LONGEST_LINE):
            raise Forfeit(self._cause_of_silence())
        return output

    def _cause_of_silence(self) -> str:
        try:
            status = self._child.wait(_ENDING)
        except subprocess.TimeoutExpired:
            return "closed its output without a move"
        if status < 0:
            return f"crashed with signal {-status}"
        return f"crashed with exit status {status}" if status else "exited without a move"

    def end(self) -> None:
        """Close the bot's input, which lets it end by itself, and then kill what is left."""
        try:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._input.close()
                self._child.wait(_ENDING)
        finally:
            self.kill()

    def kill(self) -> None:
        """Kill the bot, with all processes that it has started."""
        if sys.platform == "win32":
            subprocess.run(f"taskkill /F /T /PID {self._child.pid}", capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):  # macOS raises the latter
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        self._listener.join(_ENDING)
        self._input.close()
        self._output.close()
