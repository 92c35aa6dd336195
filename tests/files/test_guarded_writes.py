"""No way of writing a file loses what is in it, or what someone else puts there meanwhile."""

import errno
import fcntl
import io
import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

import pytest

import boopnotation as boop
from boopnotation.files import replacing
from tests.support import COMMAND, SHORT_GAME, notation, run

ENDLESS = ["a1", "b1", "a1", "a2"] * 2000
TWO_GAMES = '[Orange "Ana"]\n\n1. c3 *\n\n[Orange "Cy"]\n\n1. d4 *\n'
REWRITES = {
    "fmt": lambda path, **options: boop.reformat(path, **options),
    "convert": lambda path, **options: boop.convert(path, path, **options),
    "repair": lambda path, **options: boop.repair(path, out=path, **options),
    "annotate": lambda path, **options: boop.annotate_all(path, path, facts_only=True, **options),
    "games": lambda path, **options: boop.convert(boop.read(path, **options), path),
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "p.boop"
    path.write_text(TWO_GAMES)
    return path


def games_in(path):
    return [" ".join(notation(game)) for game in boop.read(path)]


@pytest.mark.parametrize("name", REWRITES)
def test_a_move_confirmed_during_a_rewrite_stops_it(path, name):
    recording = boop.Recording(path, {"Orange": "Cy"})

    def record(done, _):
        if done == 1:
            recording.play("a1")

    with pytest.raises(boop.RecordError, match="someone changed it"):
        REWRITES[name](path, on_progress=record)
    assert (games_in(path), list(path.parent.iterdir())) == (["c3", "d4 a1"], [path])


@pytest.mark.parametrize(
    "command",
    [
        ["fmt"],
        ["convert", "-o"],
        ["repair", "-o"],
        ["annotate", "--facts-only", "-o"],
        ["find", "-o"],
    ],
    ids=lambda command: command[0],
)
def test_each_command_races_a_recorder_and_no_confirmed_move_is_lost(path, command):
    path.write_text("\n".join([SHORT_GAME.lower()] * 40))
    recording, confirmed = boop.Recording(path, {"Orange": "Live"}), 0
    arguments = [*COMMAND, *command, *[path] * (1 + ("-o" in command))]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        while process.poll() is None:
            recording.play(ENDLESS[confirmed])
            confirmed += 1
        refused = b"not-written" in process.stderr.read()
    games = list(boop.read(path))
    assert (len(games), [ply.move.square for ply in games[-1].plies]) == (41, ENDLESS[:confirmed])
    assert process.returncode == refused


def test_a_recorder_goes_on_after_its_file_was_formatted(path):
    recording = boop.Recording(path, {"Orange": "Ana"})
    assert boop.reformat(path) == [str(path)]
    recording.play("f6")
    assert games_in(path) == ["c3 f6", "d4"]


def test_repair_does_not_drop_an_unknown_key(tmp_path):
    path = tmp_path / "u.json"
    path.write_text('{"moves": ["c3"], "elo": 1}')
    done = run("repair", path, "-o", path)
    assert (done.returncode, path.read_text()) == (1, '{"moves": ["c3"], "elo": 1}')
    assert "unknown-key" in done.stderr


@pytest.mark.parametrize(
    "some",
    [
        lambda path: boop.find(path, player="Ana"),
        lambda path: list(boop.find(path, player="Ana")),
        lambda path: next(boop.read(path)).play("f6").with_tags(Gray="Bo").transform("flip-files"),
        lambda path: boop.read(path, game=2),
        lambda path: boop.Recording(path).game,
    ],
)
def test_some_of_a_files_games_do_not_replace_all(path, some):
    with pytest.raises(boop.RecordError, match="games would be lost"):
        boop.convert(some(path), path)
    assert path.read_text() == TWO_GAMES


def test_the_good_games_do_not_replace_a_faulty_one(path):
    path.write_text(f"{TWO_GAMES}\n1. c3 c3")
    with pytest.raises(boop.RecordError, match="could not be read"):
        boop.convert(boop.read(path, on_diagnostic=lambda _: None), path)


def test_all_of_a_files_games_can_be_edited_and_saved_again_and_again(path):
    games = list(boop.read(path))
    for move in ("f6", "a6"):
        games[0] = games[0].play(move)
        games.append(boop.Game().play(move))
        boop.convert(games, path)
    assert games_in(path) == ["c3 f6 a6", "d4", "f6", "a6"]


def test_a_file_opened_before_a_move_does_not_replace_it(path):
    with path.open("rb") as stream:
        boop.Recording(path).play("a1")
        with pytest.raises(boop.RecordError, match="someone changed it"):
            boop.convert(stream, path)


def test_a_change_that_keeps_the_size_and_the_time_is_seen(path):
    def edit(*_):
        before = path.stat()
        path.write_text(TWO_GAMES.replace("d4", "e5"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    with pytest.raises(boop.RecordError, match="someone changed it"):
        boop.reformat(path, on_progress=edit)


def without_locks(monkeypatch, code=errno.ENOLCK):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", refuse)


def with_mandatory_locks(monkeypatch):
    """As on SMB: a locked file cannot be opened again, and a second lock is refused."""
    flock, os_open, path_open = fcntl.flock, os.open, Path.open

    def lock(descriptor, operation):
        try:
            flock(descriptor, operation | fcntl.LOCK_NB)
        except BlockingIOError:
            raise PermissionError(errno.EACCES, "Permission denied") from None

    def unless_locked(open):
        def guarded(path, *arguments, **options):
            with (
                suppress(FileNotFoundError),
                io.FileIO(path) if Path(path).is_file() else nullcontext() as probe,
            ):
                if probe:
                    lock(probe, fcntl.LOCK_SH)
            return open(path, *arguments, **options)

        return guarded

    monkeypatch.setattr(fcntl, "flock", lock)
    monkeypatch.setattr(os, "open", unless_locked(os_open))
    monkeypatch.setattr(Path, "open", unless_locked(path_open))


DRIVES = {
    "local": lambda _: None,
    "smb": with_mandatory_locks,
    "no-locks": without_locks,
    "no-flock": partial(without_locks, code=errno.ENOSYS),
}


@pytest.mark.parametrize("drive", DRIVES)
def test_an_event_and_a_rewrite_on_any_drive(tmp_path, path, monkeypatch, drive):
    DRIVES[drive](monkeypatch)
    event = boop.Event.new(tmp_path / "e", ["Ana", "Bo"])
    event.pair()
    event.result(1, "Bo")
    event.rename("Bo", "Bob")
    assert [row.name for row in boop.standings(tmp_path / "e")] == ["Bob", "Ana"]
    with pytest.raises(boop.RecordError, match="someone changed it"):
        boop.reformat(path, on_progress=lambda *_: path.write_text(f"{TWO_GAMES}\n"))
    assert boop.reformat(path) == [str(path)]
    assert [one.name for one in tmp_path.rglob(".*")] == [".history.jsonl"]


@pytest.mark.parametrize("drive", DRIVES)
def test_what_a_dead_writer_left_stops_nobody(path, monkeypatch, drive):
    DRIVES[drive](monkeypatch)
    monkeypatch.setattr(replacing, "_LONGEST_HELD", 0.05)
    path.with_name(".p.boop.lock").touch()
    path.with_name(".p.boop.claim").mkdir()
    boop.Recording(path).play("a1")
    assert games_in(path) == ["c3", "d4 a1"]


@pytest.mark.parametrize("drive", DRIVES)
def test_recorders_share_a_file(tmp_path, monkeypatch, drive):
    DRIVES[drive](monkeypatch)
    path, together = tmp_path / "hall.boop", threading.Barrier(4)

    def score(board):
        together.wait()
        recording = boop.Recording(path, {"Board": str(board)})
        for move in ENDLESS[:20]:
            recording.play(move)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(score, range(4)))
    assert [len(game.plies) for game in boop.read(path)] == [20] * 4


@pytest.mark.parametrize(
    "instead",
    [
        '[Orange "Cy"]\n\n1. d4 *\n',
        '[Orange "Cy"]\n\n1. d4 *\n\n[Orange "Di"]\n\n1. e5 *\n',
        '[Orange "Di"]\n\n1. c3 *\n\n[Orange "Cy"]\n\n1. d4 *\n',
        '1. a6 *\n\n[Orange "Cy"]\n\n1. d4 *\n',
    ],
)
def test_a_recorder_whose_game_was_removed_writes_into_no_other(path, instead):
    recording = boop.Recording(path, {"Orange": "Ana"})
    path.write_text(instead)
    for _ in range(2):
        with pytest.raises(boop.FileChangedError, match="no longer"):
            recording.play("f6")
    assert path.read_text() == instead


def test_two_recorders_with_equal_games_keep_to_their_own(tmp_path):
    path = tmp_path / "new.boop"
    one, other = boop.Recording(path), boop.Recording(path)
    for recording, move in ((one, "c3"), (other, "c3"), (one, "a1"), (other, "f6")):
        recording.play(move)
    assert games_in(path) == ["c3 a1", "c3 f6"]


def test_of_two_equal_games_a_removed_one_is_not_found_in_the_other(path):
    path.write_text("1. c3 *\n\n1. c3 *\n")
    recording = boop.Recording(path)
    path.write_text("1. c3 d4 *\n")
    with pytest.raises(boop.FileChangedError, match="no longer"):
        recording.play("f6")


@pytest.mark.parametrize(
    "edited",
    [
        '[Orange "Ana"]\n\n1. c3 {Odd.} a1 *',
        '[Orange "Ana"][Site "Bern"]\n\n1. c4 *',
        '[Orange "Ana"]',
    ],
)
def test_a_recorder_takes_up_its_edited_game_wherever_it_is(path, edited):
    recording = boop.Recording(path, {"Orange": "Ana"})
    path.write_text(f'{SHORT_GAME}\n[Orange "Cy"]\n\n1. d4 e2 *\n\n{edited}\n')
    with pytest.raises(boop.FileChangedError, match="read again"):
        recording.play("f6")
    recording.play("f6")
    assert list(boop.read(path))[2] == boop.loads(edited)[0].play("f6")


@pytest.mark.parametrize(("refusals", "is_saved"), [(3, True), (4, False)])
def test_a_file_that_windows_holds_open_is_tried_again(path, monkeypatch, refusals, is_saved):
    replace, left = Path.replace, [PermissionError(13, "Access is denied")] * refusals

    def busy(draft, file):
        if left:
            raise left.pop()
        return replace(draft, file)

    monkeypatch.setattr(replacing, "_PAUSES", [0, 0, 0])
    monkeypatch.setattr(Path, "replace", busy)
    try:
        boop.Recording(path).play("a1")
    except PermissionError:
        assert not is_saved
    assert games_in(path)[1] == ("d4 a1" if is_saved else "d4")
    assert list(path.parent.iterdir()) == [path]


def test_a_mac_is_asked_to_reach_the_drive(path, monkeypatch):
    asked = []
    monkeypatch.setattr(replacing, "sys", type("sys", (), {"platform": "darwin"}))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    boop.convert(io.StringIO("c3"), path)
    assert asked == [51, 51]  # the file, and its folder
