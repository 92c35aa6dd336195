"""32 boards recorded at once while 100 spectators follow the hall, all on loopback.

    python benchmarks/serve.py

Scorers move every half second on average, many times faster than people do, and ask for their
board each second as the page does. Spectators ask for the hall each second.
"""

import http.client
import json
import random
import re
import secrets
import statistics
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from support import BOOP, Stopwatch, random_game_text

import boopnotation as boop

BOARDS, SPECTATORS = 32, 100


class Phone:
    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port)

    def ask(self, url: str, body: dict | None = None) -> bytes:
        data = body and json.dumps(body | {"request": secrets.token_hex(8)}).encode()
        self._connection.request(
            "POST" if body else "GET", url, data, {"Content-Type": "application/json"}
        )
        response = self._connection.getresponse()
        assert response.status in (200, 204), response.read()
        return response.read()


def score(port: int, moves: list[str]) -> tuple[str, list[float]]:
    phone, chance, waits = Phone(port), random.Random(str(moves)), []
    time.sleep(chance.random())
    state = json.loads(phone.ask("/api/hall", {"tags": {"Orange": "A", "Gray": "B"}}))
    url = f"/api/board?file={state['file']}"
    for count, move in enumerate(moves):
        time.sleep(chance.random())
        if count % 2:
            phone.ask(f"{url}&revision={state['revision']}")
        with Stopwatch() as watch:
            answer = phone.ask(url, {"revision": state["revision"], "action": "move", "text": move})
        state = json.loads(answer)
        waits.append(watch.seconds)
    return state["file"], waits


def follow(port: int, stop: threading.Event) -> int:
    phone, revision, updates = Phone(port), "", 0
    time.sleep(random.random())
    while not stop.wait(1):
        if answer := phone.ask(f"/api/hall?revision={revision}"):
            revision, updates = json.loads(answer)["revision"], updates + 1
    return updates


def main(folder: Path, port: int) -> None:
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


if __name__ == "__main__":
    with TemporaryDirectory() as hall:
        command = [*BOOP, "serve", hall, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                main(Path(hall), int(re.search(r":(\d+)/", server.stdout.readline())[1]))
            finally:
                server.kill()
