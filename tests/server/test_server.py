import random
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

import boopnotation as boop
from tests.served import Server
from tests.support import SHORT_GAME, notation, random_game


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("outer") / "hall"


@pytest.fixture(scope="module")
def server(folder):
    with Server(folder) as running:
        yield running


def moves_in(path):
    return notation(list(boop.read(path))[-1])


def test_a_repeated_request_acts_once(server, folder):
    state = server.start(request="ab" * 8, Orange="Ana").json()
    assert server.start(request="ab" * 8, Orange="Ana").json()["file"] == state["file"]
    played = server.change(state, "move", "c3", request="cd" * 8).json()
    server.change(played, "undo")
    assert server.change(state, "move", "c3", request="cd" * 8).status_code == 200
    assert moves_in(folder / state["file"]) == []


def test_of_many_phones_on_one_board_one_is_confirmed(server, folder):
    state = server.start().json()
    squares = ["a1", "b1", "c1", "d1", "e1", "f1"]
    with ThreadPoolExecutor(6) as pool:
        statuses = list(
            pool.map(lambda move: server.change(state, "move", move).status_code, squares)
        )
    assert sorted(statuses) == [200] + [409] * 5
    assert moves_in(folder / state["file"]) == [squares[statuses.index(200)]]


def test_a_retry_that_overtakes_its_first_try_is_confirmed_too(server, folder):
    state = server.start().json()
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: server.change(state, "move", "c3", request="12" * 8), range(6))
    assert [answer.status_code for answer in answers] == [200] * 6
    assert moves_in(folder / state["file"]) == ["c3"]


def test_an_edit_made_outside_is_noticed_and_kept(server, folder):
    path = folder / "edited.boop"
    path.write_text("c3")
    state = server.board("edited.boop").json()
    path.write_text("c4")
    assert server.change(state, "move", "a1").status_code == 409
    state = server.board("edited.boop").json()
    path.write_text(f"c4\n\n{SHORT_GAME.lower()}")
    assert server.change(state, "move", "a1").status_code == 200
    assert path.read_text().endswith(f'"]\n\n1. c4 a1\n*\n\n{SHORT_GAME.lower()}')


def test_illegal_and_malformed_changes_are_explained(server):
    state = server.change(server.start().json(), "move", "c3").json()
    assert "not empty" in server.change(state, "move", "c3").json()["error"]
    assert "can be 1-0" in server.change(state, "finish", "2-0").json()["error"]
    assert server.change(state, "explode").status_code == 400
    assert "instant-win" in server.start(Rules="halls").json()["error"]


def test_nothing_outside_the_folder_is_touched(server, folder):
    outside = folder.parent / "outside.boop"
    outside.write_text("c3")
    (folder / "link.boop").symlink_to(outside)
    (folder / "notes.txt").write_text("c3")
    for name in ("../outside.boop", str(outside), "link.boop", "notes.txt", "a\0.boop", ""):
        assert server.board(name).status_code == 404
    assert (folder / server.start(Orange="../../x").json()["file"]).parent == folder
    assert "link.boop" not in server.client.get("/api/hall").text


@pytest.mark.parametrize(
    ("headers", "size", "status"),
    [
        ({"Host": "elsewhere.example"}, 0, 400),
        ({"Origin": "http://elsewhere.example"}, 0, 403),
        ({"Origin": "null"}, 0, 403),
        ({"Content-Type": "text/plain"}, 0, 415),
        ({}, 70_000, 413),
    ],
)
def test_requests_that_are_refused(server, folder, headers, size, status):
    body = {"request": "ef" * 8, "tags": {"Event": "x" * size}}
    assert server.client.post("/api/hall", json=body, headers=headers).status_code == status
    assert not list(folder.glob("*efefefef*"))


def test_with_a_host_only_the_secret_writes(tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        assert "█" in server.announcement
        assert server.key not in server.client.get("/").text
        assert (server.start().status_code, list(tmp_path.iterdir())) == (403, [])
        server.client.headers["Authorization"] = f"Bearer {server.key}"
        assert server.start().status_code == 200


def test_a_full_disk_is_an_error_and_not_a_confirmation(record):
    record.write_text("c3")

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    with Server(record.parent, preexec_fn=fill_disk) as server:
        assert server.change(server.board(record.name).json(), "move", "a1").status_code == 507
        assert server.board(record.name).json()["plies"] == 1
    assert record.read_text() == "c3"


def test_every_confirmed_move_survives_a_kill(record):
    moves, chance = notation(random_game(3, plies=200)), random.Random(0)
    record.write_text("*")
    for _ in range(4):
        confirmed = len(moves_in(record))
        with Server(record.parent) as server, suppress(httpx.TransportError):
            state = server.board(record.name).json()
            threading.Timer(chance.uniform(0.01, 0.1), server.process.kill).start()
            for move in moves[confirmed:]:
                state = server.change(state, "move", move).raise_for_status().json()
                confirmed += 1
            time.sleep(0.1)
        assert moves_in(record) in (moves[:confirmed], moves[: confirmed + 1])
    assert confirmed > 0


def test_the_bed_during_a_choice_has_the_boops_and_no_removal(server, folder):
    (folder / "choice.boop").write_text('[Position "6/6/2g3/oo1oo1/6/6 o 0 0"]\n*\n')
    ask = {"file": "choice.boop", "game": 1}
    scene = server.client.get("/api/choice", params=ask | {"move": "c3=a3-c3"}).json()
    kittens = dict.fromkeys(["a3", "b3", "c3", "d3", "e3"], "orange-kitten")
    assert scene["pieces"] == kittens | {"c5": "gray-kitten"}
    assert (scene["boops"], scene["removed"]) == ([["c4", "c5", "gray-kitten"]], [])
    refused = server.client.get("/api/choice", params=ask | {"move": "c3"})
    assert refused.status_code == 422
    assert "three lines" in refused.json()["error"]
