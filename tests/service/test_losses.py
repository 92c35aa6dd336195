"""Nothing that was confirmed is taken back unnoticed."""

import shutil

import pytest

import boopnotation as boop
from boopnotation.files import scoring
from boopnotation.files.history import History
from boopnotation.files.whole_changes import HISTORY_FILE
from boopnotation.organising.folder import read_quietly
from tests.scorer import on_disk
from tests.service.phone import Phone, Served
from tests.support import notation

START = '[Round "1"] [Site "Bern"] [Orange "Ana"] [Gray "Bo"] 1. a1 {Odd.} f6 (1... e5) 2. c3 *\n'
CHANGES = {
    "The file lacks 2... e2.": lambda game: game.play("e2"),
    "Only the file has 2. c3.": scoring.undone,
    "The file lacks the result “Ana (Orange) wins on time”.": lambda game: scoring.finished(
        game, "1-0", "time"
    ),
    "The file lacks Gray “Bob”. Only the file has Gray “Bo”.": lambda g: g.with_tags(Gray="Bob"),
    "The file lacks Board “4”.": lambda game: game.with_tags(Board=4),
    "Only the file has Site “Bern”.": lambda game: game.with_tags(Site=None),
    "The file lacks the comment “Bold.”.": lambda game: scoring.commented(game, "Bold."),
    "Only the file has the comment “Odd.”.": lambda g: g.at(1).with_notes(comments=None).game,
    "The file lacks a variation at 1. a1.": lambda game: game.at(0).play("b2").game,
    "Only the file has a variation at 1... f6.": lambda game: game.at(1).play("e5").delete().game,
    "The file lacks the mark ! on 2. c3.": lambda game: game.at(3).with_notes(mark="!").game,
    "The file lacks the clock at 2. c3.": lambda game: game.at(3).with_notes(clock=61).game,
}


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "a.boop").write_text(START)
    return path


@pytest.fixture
def served(file):
    return Served(file.parent)


def not_taken(folder):
    return list(boop.read(folder / ".removed/not-taken.boop"))


@pytest.mark.parametrize("what", CHANGES)
def test_an_outdated_save_is_named_until_it_is_settled(served, file, what):
    phone = Phone(served, "a.boop")
    phone.send(CHANGES[what](phone.game))
    assert served.losses() == []
    file.write_text(START)
    assert served.losses() == [what] == [phone.look()["loss"]["what"]]
    served.restart()
    assert served.losses() == [what]


@pytest.mark.parametrize("action", ["put-back", "accept"])
@pytest.mark.parametrize("what", CHANGES)
def test_taking_one_whole_version_keeps_the_other(served, file, what, action):
    phone = Phone(served, "a.boop").play("e2")
    phone.send(scoring.undone(phone.game))
    outdated = phone.game
    phone.send(CHANGES[what](phone.game).with_tags(Annotator="Al"))
    versions = [phone.game, outdated.at(0).with_notes(comments=["Cold."]).game]
    file.write_text(boop.dumps(versions[1]))
    assert [one["heading"] for one in served.lost()[0]["versions"]] == [
        "As confirmed",
        "In the file",
    ]
    served.settle(action)
    taken, other = versions[:: 1 if action == "put-back" else -1]
    assert (on_disk(file), not_taken(file.parent)) == (taken, [other])
    assert phone.look()["is_confirmed"]
    served.restart()
    served.ask("bringBack", revision=served.ask("removed")["games"][0]["revision"])
    assert (on_disk(file.parent), served.losses()) == (other, [])
    assert on_disk(file.parent / ".removed") == taken


@pytest.mark.parametrize("what", CHANGES)
def test_a_loss_outlives_a_take_over_and_further_moves(served, file, what):
    phone = Phone(served, "a.boop")
    phone.send(CHANGES[what](phone.game))
    file.write_text(START)
    later = Phone(served, "a.boop").play("a6 f1")
    served.restart()
    (loss,) = served.losses()
    assert loss.endswith("The file's version has been played on since.")
    served.settle("put-back")
    assert (on_disk(file), not_taken(file.parent)) == (phone.game, [later.game])
    assert served.losses() == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Bob"', '"Robert"'),
        ("e2\n", "e2 3. a6 "),
        ("e2\n", "e2! {Fine.} (2... e3) "),
        ("{Odd.}", "{Odd. Very.}"),
        ("e5)", "e5 2. b2)"),
        ("\n", "\r\n"),
        ("[Site", '[Orange "Cy"] 1. c3 *\n\n[Site'),
    ],
)
def test_what_is_new_is_a_deliberate_edit(served, file, old, new):
    phone = Phone(served, "a.boop").play("e2")
    phone.tag(Gray="Bob")
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))
    assert served.losses() == []
    phone.look()
    phone.send(scoring.undone(phone.game))
    assert served.losses() == []


def test_a_pasted_game_gets_an_id_of_its_own(served, file):
    first = Phone(served, "a.boop").play("e2")
    file.write_text(f"{file.read_text()}\n{file.read_text().replace('Ana', 'Cy')}")
    second = Phone(served, "a.boop", 2)
    second.send(scoring.undone(second.game))
    first.play("a6")
    assert [(len(game.plies), game.tags["GameId"]) for game in boop.read(file)] == [
        (5, first.id),
        (3, second.id),
    ]
    assert (first.id != second.id, served.losses()) == (True, [])


def test_a_review_is_nobodys_to_lose(served, file):
    plain = on_disk(file).play("e2")
    file.write_text(boop.dumps(boop.annotate(on_disk(file), depth=1)))
    phone = Phone(served, "a.boop").play("e2")
    file.write_text(boop.dumps(plain.with_tags(**phone.game.tags)))
    assert served.losses() == []


def test_moves_that_are_entered_again_are_no_longer_lost(served, file):
    Phone(served, "a.boop").play("e2 a6")
    file.write_text(START)
    phone = Phone(served, "a.boop").play("e2")
    assert served.losses() == ["The file lacks 3. a6."]
    phone.play("a6").send(scoring.undone(phone.game))
    assert served.losses() == []


def test_a_correction_of_the_winner_that_is_reversed(served, file):
    phone = Phone(served, "a.boop")
    phone.tag(Result="1-0", Termination="time")
    stale = file.read_text()
    phone.tag(Result="0-1")
    file.write_text(stale)
    assert served.losses()[0].startswith("The file lacks the result “Bo (Gray) wins on time”.")
    served.settle("put-back")
    assert on_disk(file) == phone.game


def test_a_removed_game_that_is_back(served, file):
    phone = Phone(served, "a.boop")
    phone.tag(Board=1)
    stale = file.read_text()
    phone.send(phone.game, remove=True)
    assert served.losses() == []
    file.write_text(stale)
    assert served.losses() == ["Only the file has the game Ana – Bo (3 moves)."]
    served.settle("put-back")
    assert not file.exists()
    served.ask("bringBack", revision=served.ask("removed")["games"][0]["revision"])
    assert (served.losses(), notation(on_disk(file.parent))) == ([], ["a1", "f6", "c3"])


def test_a_lookalike_is_not_taken_for_the_game_that_is_gone(served, file):
    file.write_text(f"{START}\n{START.replace('c3', 'c4')}")
    Phone(served, "a.boop").play("e2")
    file.write_text(START.replace("c3", "c4"))
    served.settle("put-back")
    assert [notation(game)[2:] for game in boop.read(file)] == [["c4"], ["c3", "e2"]]


def test_old_files_may_be_moved_and_their_going_is_accepted_at_once(served, tmp_path):
    for name in ("Cy", "Di", "Eli"):
        Phone(served).send(boop.Game().with_tags(Orange=name).play("c3"))
    (old := tmp_path / "old").mkdir()
    for path in tmp_path.glob("*-*.boop"):
        path.rename(old / path.name)
    assert served.losses() == []
    shutil.rmtree(old)
    assert [what[:23] for what in served.losses()] == ["The file lacks the game"] * 3
    served.settle("accept")
    assert Served(tmp_path).losses() == []


def test_the_history_can_be_deleted_or_be_unwritable(served, file):
    phone, history = Phone(served, "a.boop").play("e2"), file.parent / HISTORY_FILE
    history.unlink()
    phone.play("a6")
    history.unlink()
    history.mkdir()
    phone.play("f1").send(scoring.undone(phone.game))
    assert (notation(on_disk(file))[3:], served.losses()) == (["e2", "a6"], [])
    file.write_text(START)
    assert served.losses() == ["The file lacks 2 moves from 2... e2 on."]


def test_an_undo_that_a_kill_kept_from_the_history_is_confirmed_by_its_retry(served, file):
    phone = Phone(served, "a.boop").play("e2")
    file.write_text(boop.dumps(undone := scoring.undone(phone.game)))
    served.restart()
    assert (phone.send(undone), served.losses()) == ("saved", [])


def test_a_version_is_recorded_once(served, file):
    Phone(served, "a.boop").play("e2 a6")
    versions = [one for entry in History(file.parent).entries for one in entry.versions]
    assert [bool(one.before) for one in versions] == [True, False]


@pytest.fixture
def event(tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di"], rounds=2)
    event.pair()
    return event


def notes(folder):
    return [note.code for note in boop.standings(folder).notes if note.code != "unfinished"]


@pytest.mark.parametrize("settle", ["put-back", "accept-loss"])
@pytest.mark.parametrize("change", ["result", "rename", "swap"])
def test_the_organisers_changes_are_settled_only_by_the_organiser(event, tmp_path, change, settle):
    served, path = Served(tmp_path), tmp_path / "round-1.boop"
    stale = path.read_text()
    arguments = {"result": (1, "1-0"), "rename": ("Ana", "Anna"), "swap": ("Ana", "Cy")}
    getattr(event, change)(*arguments[change])
    entered = list(boop.read(path))
    assert served.losses() == []
    path.write_text(stale)
    assert {one["is_desks"] for one in served.lost()} == {True}
    assert set(notes(tmp_path)) == {"taken-back"}
    for action in ("put-back", "accept"):
        with pytest.raises(boop.UsageError, match="organiser's desk"):
            served.settle(action)
    served.choose(settle)
    assert (notes(tmp_path), served.losses()) == ([], [])
    assert set(boop.read(path)) == set(entered if settle == "put-back" else boop.loads(stale))
    event.undo_change()
    assert len(served.losses()) == 1 and "taken-back" in notes(tmp_path)


def test_a_deleted_round_comes_back_with_its_moves_in_spite_of_a_backup(event, tmp_path):
    served, path = Served(tmp_path), tmp_path / "round-1.boop"
    shutil.copy(path, tmp_path / "backup.boop")
    Phone(served, "round-1.boop", 2).play("c3 e5")
    text = path.read_text()
    path.unlink()
    (loss,) = read_quietly(tmp_path).losses
    assert loss.title == "2 games of round-1.boop"
    assert [one["key"] for one in served.lost()] == [loss.key]
    served.choose("put-back")
    assert (path.read_text(), served.losses(), notes(tmp_path)) == (text, [], [])


def test_an_undone_round_that_is_back_goes_again(event, tmp_path):
    text = (path := tmp_path / "round-1.boop").read_text()
    event.undo()
    path.write_text(text)
    event.restore()
    assert not path.exists()


def test_only_the_desk_puts_back_moves_in_an_event(event, tmp_path):
    served, path = Served(tmp_path), tmp_path / "round-1.boop"
    stale = path.read_text()
    for board in (1, 2):
        Phone(served, "round-1.boop", board).play("c3").tag(Result="1-0", Termination="time")
    path.write_text(stale)
    assert notes(tmp_path) == ["taken-back"] * 2
    with pytest.raises(boop.UsageError, match="organiser's desk"):
        served.settle("put-back")
    event.restore()
    assert [one.status for one in event.pairing().boards] == ["decided"] * 2
    assert notes(tmp_path) == []


def test_an_outdated_save_that_equals_a_backup_is_mended_in_its_place(served, file):
    phone = Phone(served, "a.boop").play("e2")
    shutil.copy(file, backup := file.with_name("backup.boop"))
    phone.play("a6")
    shutil.copy(backup, file)
    assert phone.look()["loss"]["what"] == "The file lacks 3. a6."
    served.settle("put-back")
    assert notation(on_disk(file))[-1] == "a6"


def test_restore_leaves_a_board_that_was_played_since_to_the_desk(event, tmp_path):
    served, path = Served(tmp_path), tmp_path / "round-1.boop"
    stale = path.read_text()
    for board in (1, 2):
        event.result(board, "1-0")
    path.write_text(stale)
    Phone(served, "round-1.boop").play("c3")
    assert len(event.restore()) == 1
    with pytest.raises(boop.UsageError, match="play on Ana – Cy since"):
        event.restore()
    (doubt,) = served.doubts()
    assert doubt["details"][1].endswith("has been played on since.")
    assert [one["moves"] for one in doubt["versions"]] == [[], ["1. c3"]]


def test_losses_keep_their_order_while_scoring_goes_on(served, file):
    file.write_text(stale := f"{START}\n{START.replace('Ana', 'Cy')}")
    for board in (1, 2):
        Phone(served, "a.boop", board).tag(Board=board)
    file.write_text(stale)
    Phone(served, "a.boop").play("a6")
    assert [one["title"] for one in served.lost()] == ["Ana – Bo", "Cy – Bo"]


def test_a_game_without_its_id_can_lose_more_and_be_accepted_again(served, file):
    Phone(served, "a.boop").play("e2")
    for text in (START, START.replace("2. c3", "")):
        file.write_text(text)
        assert served.losses()
        served.settle("accept")
        assert served.losses() == []
