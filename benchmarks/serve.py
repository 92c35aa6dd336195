"""Measure the server while 32 boards are scored and 100 spectators follow the hall, on loopback.

    python benchmarks/serve.py

Scorers move every half second on average, many times faster than people do, and ask for their
board each second as the page does. Spectators ask for the hall each second.

Then the hall is polled with 50 and with 5,000 finished games, in one file and in a file each.
The game being played is the last of that one file. The time at rest is read from Linux's /proc.
"""

import http.client
import json
import os
import random
import re
import secrets
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

from support import BOOP, Stopwatch, random_game_text

import boopnotation as boop

BOARDS, SPECTATORS = 32, 100


class Phone:
    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port)
        self._entry = {"phone": secrets.token_hex(8), "id": secrets.token_hex(8)}
        self._hall = {"revision": "", "results": ""}
        self._view: dict = {}

    def ask(self, url: str, body: dict | None = None) -> bytes:
        data = body and json.dumps(body).encode()
        self._connection.request(
            "POST" if body else "GET", url, data, {"Content-Type": "application/json"}
        )
        response = self._connection.getresponse()
        assert response.status in (200, 204), response.read()
        return response.read()

    def open(self, file: str, game: int) -> None:
        self._view = json.loads(self.ask(f"/api/game?file={file}&game={game}"))
        self._entry["address"] = self._view["saved"]["address"]

    def save(self, moves: list[str]) -> str:
        """Save the game's moves on the server, and return the name of the game's file."""
        record = {"tags": {"Orange": "A", "Gray": "B"}, "moves": moves}
        self._view = json.loads(self.ask("/api/game", self._entry | {"record": record}))
        self._entry["ticket"] = self._view["ticket"]
        if self._view["outcome"] == "again":
            return self.save(moves)
        assert self._view["outcome"] == "saved", self._view
        self._entry["address"] = self._view["saved"]["address"]
        return self._view["saved"]["link"]["file"]

    def poll_game(self) -> None:
        query = {"at": self._entry["address"], "phone": self._entry["phone"]}
        self.ask(f"/api/game?{urlencode(query | {'known': self._view['known']})}")

    def poll_hall(self) -> bool:
        """Poll the hall's page of games, and return whether it has changed."""
        if answer := self.ask(f"/api/hall?{urlencode(self._hall)}"):
            self._hall = {key: json.loads(answer)[key] for key in self._hall}
        return bool(answer)


def score(port: int, moves: list[str]) -> tuple[str, list[float]]:
    phone, chance, waits = Phone(port), random.Random(str(moves)), []
    time.sleep(chance.random())
    file = phone.save([])
    for count in range(len(moves)):
        time.sleep(chance.random())
        if count % 2:
            phone.poll_game()
        with Stopwatch() as watch:
            phone.save(moves[: count + 1])
        waits.append(watch.seconds)
    return file, waits


def follow(port: int, stop: threading.Event) -> int:
    phone, updates = Phone(port), 0
    time.sleep(random.random())
    while not stop.wait(1):
        updates += phone.poll_hall()
    return updates


def busy_hall(folder: Path, port: int) -> None:
    games = [boop.loads(random_game_text(seed)[0])[0] for seed in range(BOARDS)]
    sheets = [[str(ply.move) for ply in game.plies[:80]] for game in games]
    _, alone = score(port, sheets[0][:10])
    stop = threading.Event()
    with ThreadPoolExecutor(BOARDS + SPECTATORS) as pool:
        watching = [pool.submit(follow, port, stop) for _ in range(SPECTATORS)]
        try:
            scored = list(pool.map(lambda moves: score(port, moves), sheets))
        finally:
            stop.set()
    lost = sum(
        [str(ply.move) for ply in next(boop.read(folder / file)).plies] != moves
        for (file, _), moves in zip(scored, sheets, strict=True)
    )
    waits = [wait for _, own in scored for wait in own]
    slow, idle = statistics.quantiles(waits, n=100)[98], statistics.median(alone)
    print(f"{len(waits):,} moves, {sum(one.result() for one in watching):,} hall updates")
    print(f"games that differ on disk: {lost}")
    print(f"median {1000 * statistics.median(waits):.0f} ms; 99th percentile {1000 * slow:.0f} ms")
    print(f"which is {slow / idle:.0f}× a move on an idle server")


def cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


class PollTimes(NamedTuple):
    idle: float
    after_move: float
    move: float


def polls(texts: list[str], in_one_file: bool) -> PollTimes:
    """Print and return the median seconds of an idle poll, a poll after a move, and a save."""
    moves = [str(ply.move) for ply in boop.loads(texts[0])[0].plies[:21]]
    texts = [*texts, '[Orange "A"]\n[Gray "B"]\n*\n']
    files = ["\n".join(texts)] if in_one_file else texts
    with served(files) as (_, port, process):
        scorer, spectator, times = Phone(port), Phone(port), []
        spectator.poll_hall()
        scorer.open(f"{len(files) - 1}.boop", len(texts) if in_one_file else 1)
        for count in range(len(moves)):
            time.sleep(0.3)
            with Stopwatch() as idle:
                assert not spectator.poll_hall()
            with Stopwatch() as move:
                scorer.save(moves[: count + 1])
            with Stopwatch() as after:
                assert spectator.poll_hall()
            times.append([watch.seconds for watch in (idle, after, move)])
        before = cpu_seconds(process)
        time.sleep(10)
        resting = (cpu_seconds(process) - before) / 10
    medians = PollTimes(*map(statistics.median, zip(*times, strict=True)))
    print(
        f"{len(texts) - 1:,} games in {len(files):,} files:",
        f"idle poll {1000 * medians.idle:.1f} ms,",
        f"after a move {1000 * medians.after_move:.1f} ms, the move {1000 * medians.move:.0f} ms;",
        f"{resting:.1%} of a core at rest",
    )
    return medians


@contextmanager
def served(files: list[str]) -> Iterator[tuple[Path, int, int]]:
    with TemporaryDirectory() as hall:
        for number, text in enumerate(files):
            Path(hall, f"{number}.boop").write_text(text)
        command = [*BOOP, "serve", hall, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                yield Path(hall), port, server.pid
            finally:
                server.kill()


if __name__ == "__main__":
    with served([]) as (hall, port, _):
        busy_hall(hall, port)
    finished = [random_game_text(seed)[0] for seed in range(5000)]
    for in_one_file in (True, False):
        few, many = (polls(finished[:count], in_one_file) for count in (50, 5000))
        print(
            f"  idle {many.idle / few.idle:.1f}×,",
            f"after a move {many.after_move / few.after_move:.1f}×",
        )
