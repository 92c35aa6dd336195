"""Each of the organiser's changes is killed at every write, and meets a full disk at each."""

import base64
import errno
import itertools
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

import boopnotation as boop
from boopnotation.files import replacing, whole_changes
from boopnotation.files.whole_changes import HISTORY_FILE, INTENT_FILE
from boopnotation.service.questions import Service
from tests.service.phone import Phone, Served
from tests.support import SHORT_GAME

WRITES = [(Path, "replace"), (Path, "unlink"), (os, "fsync"), (os, "truncate")]
SHEET = '[Round "1"] [Game "1"] [Orange "{}"] [Gray "{}"] [Termination "time"] 1. c3 d4 {}'


def order(folder, **fields):
    return Service(folder).answer("order", fields)


def desk(folder):
    return Served(folder).ask("desk")["event"]


def way_out(way):
    def take(folder):
        shown = desk(folder)
        places = [*shown["doubts"], *shown["rounds"][0]["matches"]]
        key = next(one["key"] for place in places for one in place["ways"] if one["way"] == way)
        order(folder, action="settle", key=key, way=way)

    return take


def command(name, *arguments, **options):
    return lambda folder: getattr(boop.Event(folder), name)(*arguments, **options)


def put(name, text):
    return lambda folder: (folder / name).write_text(text)


def outdated_save(folder):
    stale = {name: (folder / name).read_text() for name in ("round-1.boop", "event.toml")}
    boop.Event(folder).result(1, "Ana")
    boop.Event(folder).rename("Di", "Dee")
    for name, text in stale.items():
        (folder / name).write_text(text)


def request(folder):
    phone = Phone(Served(folder), "round-1.boop")
    boop.Event(folder).result(1, "Bo")
    phone.refused(phone.game.play("c3"))


def differing_copy(folder):
    game = next(boop.read(folder / "round-1.boop"))
    (folder / "copy.boop").write_text(boop.dumps(game.play("c3")))


def hand_in(folder):
    order(
        folder, action="hand-in", file="a", content=base64.b64encode(SHORT_GAME.encode()).decode()
    )


def new_settings(folder):
    settings = {"name": "Cup", "date": None, "system": "swiss", "rounds": 4, "best_of": 1}
    order(folder, action="setup", **settings, playoff=0, rules="instant-win")


def ruling(folder):
    order(folder, action="result", round=1, board=1, players=["Ana", "Bo"], game=0, text="1-0")


def latecomer(folder):
    order(folder, action="replace", names=["Fay", "Bo"], seen=desk(folder)["seen"])


A_SHEET = put("a.boop", SHEET.format("Ana", "Bo", "1-0"))
# The last step of each is the change, and those before it set it up.
CHANGES = {
    "pair": [command("result", 1, "Ana"), command("pair")],
    "unpair": [command("result", 2, "*"), command("undo")],
    "result": [command("result", 1, "Ana")],
    "ruling": [A_SHEET, put("b.boop", SHEET.format("Ana", "Bo", "0-1")), ruling],
    "rename": [A_SHEET, command("rename", "Ana", "Anna")],
    "undo": [A_SHEET, command("rename", "Ana", "Anna"), command("undo_change")],
    "swap": [command("swap", "Bo", "Eli")],
    "replace": [latecomer],
    "add": [command("add", "Fay")],
    "add now": [command("add", "Fay", now=True)],
    "drop": [command("drop", "Eli")],
    "settings": [new_settings],
    "restore": [outdated_save, command("restore")],
    "accept": [outdated_save, command("restore", accept=True)],
    "grant": [request, way_out("grant")],
    "decline": [request, way_out("decline")],
    "hand in": [hand_in],
    "take out": [hand_in, way_out("take-out")],
    "set aside": [put("lifts.txt", "Ana drives."), way_out("set-aside")],
    "use copy": [differing_copy, way_out("use-copy")],
    "spelling": [put("a.boop", SHEET.format("Anna", "Bo", "1-0")), way_out("accept-spelling")],
    "give up": [lambda folder: (folder / "round-1.boop").unlink(), way_out("give-up")],
}


def state(folder):
    """Return all that the event is, as whoever next opens it finds it."""
    boop.standings(folder, on_diagnostic=id)
    assert not (folder / INTENT_FILE).exists()
    files = {path.name: path.read_bytes() for path in folder.glob("[!.]*")}
    return files, (folder / HISTORY_FILE).read_bytes()


@contextmanager
def failing(monkeypatch, at, fail):
    """Call `fail` before the write of that number and all later ones. Yield the calls made."""
    count, failures = itertools.count(), []

    def watched(write, is_room_needed):
        def call(*arguments, **options):
            if next(count) >= at and (failures.append(write) or True):
                fail(is_room_needed or not failures[1:])
            return write(*arguments, **options)

        return call

    with monkeypatch.context() as patches:
        for owner, name in WRITES:
            patches.setattr(owner, name, watched(getattr(owner, name), name == "fsync"))
        append = watched(whole_changes.append_to_history, True)
        patches.setattr(whole_changes, "append_to_history", append)
        yield failures


def disk_full(is_refused):
    if is_refused:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("is_killed", [True, False], ids=["killed", "disk full"])
@pytest.mark.parametrize("name", CHANGES)
def test_a_change_is_whole_or_never_was(tmp_path, monkeypatch, name, is_killed):
    monkeypatch.setattr("secrets.token_hex", lambda _: f"{next(ids):016x}")
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr(replacing, "_PAUSES", [])
    ids, start, (*set_up, change) = itertools.count(), tmp_path / "start", CHANGES[name]
    event = boop.Event.new(start, ["Ana", "Cy", "Bo", "Di", "Eli"], rounds=3)
    event.pair()
    event.result(2, "Di")
    for step in set_up:
        step(start)
    before = state(start)
    ids = itertools.count(100)
    change(whole := shutil.copytree(start, tmp_path / "whole"))
    after = state(whole)
    assert after != before

    outcomes = []
    for at in itertools.count():
        folder, ids = shutil.copytree(start, tmp_path / str(at)), itertools.count(100)
        if is_killed:
            # The folder as it is at that moment is what a kill leaves behind.
            left = tmp_path / f"killed {at}"
            with failing(monkeypatch, at, lambda _, pair=(folder, left): _copy_once(*pair)) as hit:
                change(folder)
            outcomes += [state(left)] if hit else []
        else:
            with failing(monkeypatch, at, disk_full) as hit:
                try:
                    change(folder)
                    expected = after
                except OSError:
                    expected = before
            outcomes += [state(folder)] if hit else []
            assert state(folder) == expected
        if not hit:
            break
    assert [one for one in outcomes if one not in (before, after)] == []
    assert before in outcomes and after in outcomes
    if name not in ("undo", "give up"):
        boop.Event(whole).undo_change()
        assert [boop.loads(one) for one in _games(whole)] == [
            boop.loads(one) for one in _games(start)
        ]
        assert desk(whole)["players"] == desk(start)["players"]
        assert desk(whole)["last_change"] == desk(start)["last_change"]


def _games(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*.boop"))]


def _copy_once(folder, to):
    if not to.exists():
        shutil.copytree(folder, to)


def killed_before_the_history(tmp_path, monkeypatch):
    event = boop.Event.new(tmp_path / "e", ["Ana", "Cy", "Bo", "Di"])
    event.pair()
    with monkeypatch.context() as patches:
        patches.setattr(
            whole_changes,
            "append_to_history",
            lambda *_: _copy_once(tmp_path / "e", tmp_path / "k"),
        )
        event.result(1, "Ana")
    return tmp_path / "k"


def test_any_reader_of_a_season_finds_a_cut_off_change_dropped(tmp_path, monkeypatch):
    killed_before_the_history(tmp_path, monkeypatch)
    shutil.rmtree(tmp_path / "e")
    assert [game.result for game in boop.read(tmp_path)] == ["*", "*"]


def test_a_cut_off_change_on_which_an_editor_has_built_is_finished(tmp_path, monkeypatch):
    file = killed_before_the_history(tmp_path, monkeypatch) / "round-1.boop"
    file.write_text(file.read_text().replace("\n*", "\n{Late.} *"))
    assert "result 1-0" in boop.Event(file.parent).undo_change()
    assert [(game.result, game.preface) for game in boop.read(file)] == [
        ("*", ()),
        ("*", ("Late.",)),
    ]


@pytest.mark.parametrize(
    "text", ["", "{", '{"files": {"../x": ["", ""]}, "history_size": 0, "line": ""}']
)
def test_an_intent_that_is_not_ours_changes_nothing(tmp_path, text):
    boop.Event.new(folder := tmp_path / "e", ["Ana", "Bo"]).pair()
    before = state(folder)
    (tmp_path / "x").write_bytes(b"")
    (folder / INTENT_FILE).write_text(text)
    assert (state(folder), (tmp_path / "x").exists()) == (before, True)


@pytest.mark.parametrize("edited", ["event.toml", "round-1.boop"])
def test_a_rename_that_is_killed_between_two_files_is_not_left_half(tmp_path, monkeypatch, edited):
    event, left = boop.Event.new(tmp_path / "e", ["Ana", "Bo"]), tmp_path / "k"
    event.pair()
    replace = whole_changes._replace
    with monkeypatch.context() as patches:
        dying = lambda file: (replace(file), _copy_once(tmp_path / "e", left))  # noqa: E731
        patches.setattr(whole_changes, "_replace", dying)
        event.rename("Ana", "Anna")
    (left / edited).write_text(f"{(left / edited).read_text()}\n")
    name = "Anna" if edited == "event.toml" else "Ana"
    assert boop.Event(left).pairing().boards[0].orange == name
    assert (next(boop.read(left)).tags["Orange"], desk(left)["doubts"]) == (name, [])


@pytest.mark.parametrize("stem", ["a" * 60, "Scan at 9.41\u202fPM"])
def test_a_rename_reaches_files_of_any_name(tmp_path, stem):
    event = boop.Event.new(tmp_path, ["Ana", "Bo"], best_of=3)
    event.pair()
    for number in (1, 2):
        text = SHEET.format("Ana", "Bo", "1-0").replace('Game "1"', f'Game "{number}"')
        (tmp_path / f"{stem}{number}.boop").write_text(text)
    event.rename("Ana", "Anna")
    assert {game.tags["Orange"] for game in boop.read(tmp_path)} == {"Anna"}
