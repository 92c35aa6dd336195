"""Nothing that was confirmed is taken back unnoticed."""

import shutil

import pytest

import boopnotation as boop
from boopnotation.files import scoring
from boopnotation.files.history import HISTORY_FILE, History
from boopnotation.organising import losses
from boopnotation.organising.folder import read_quietly
from tests.scorer import on_disk
from tests.service.phone import Phone, Served
from tests.support import notation, one_game

START = '[Round "1"] [Site "Bern"] [Orange "Ana"] [Gray "Bo"] 1. a1 {Odd.} f6 (1... e5) 2. c3 *\n'
CHANGES = {
    "The move 2... e2 is gone.": lambda game: game.play("e2"),
    "The move 2. c3 had been undone, and is back.": scoring.undone,
    "The result is gone. It was: Ana (Orange) wins on time.": lambda game: scoring.finished(
        game, "1-0", "time"
    ),
    "Gray had been changed to “Bob”, and is “Bo” again.": lambda game: game.with_tags(Gray="Bob"),
    "Round had been changed to “2”, and is “1” again.": lambda game: game.with_tags(Round=2),
    "Board was “4”, and is gone.": lambda game: game.with_tags(Board=4),
    "Site had been taken away, and is “Bern” again.": lambda game: game.with_tags(Site=None),
    "The comment “Bold.” is gone.": lambda game: scoring.commented(game, "Bold."),
    "The comment “Odd.” had been removed, and is back.": lambda game: (
        game.at(1).with_notes(comments=None).game
    ),
    "A variation at move 1 is gone.": lambda game: game.at(0).play("b2").game,
    "A variation at move 1 had been removed, and is back.": lambda game: (
        game.at(1).play("e5").delete().game
    ),
}


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "a.boop").write_text(START)
    return path


@pytest.fixture
def served(file):
    return Served(file.parent)


@pytest.mark.parametrize("action", ["put-back", "accept"])
@pytest.mark.parametrize("what", CHANGES)
def test_an_outdated_save_is_named_until_it_is_settled(served, file, what, action):
    phone = Phone(served, "a.boop")
    phone.send(CHANGES[what](phone.game))
    confirmed = phone.game
    assert served.losses() == []
    file.write_text(edited := f'[Annotator "Ed"] {START}'.replace("1. a1", "{Cold.} 1. a1"))
    assert served.losses() == [what] == [phone.look()["loss"]["what"]]
    served.restart()
    assert served.losses() == [what]
    served.settle(action)
    restored = confirmed.with_tags(Annotator="Ed").at(0).with_notes(comments=["Cold."]).game
    assert on_disk(file) == (one_game(edited) if action == "accept" else restored)
    assert phone.look()["is_confirmed"]
    served.restart()
    assert served.losses() == []


@pytest.mark.parametrize("what", CHANGES)
def test_a_loss_outlives_a_take_over_and_further_moves(served, file, what):
    phone = Phone(served, "a.boop")
    phone.send(CHANGES[what](phone.game))
    file.write_text(START)
    Phone(served, "a.boop").play("a6 f1")
    served.restart()
    assert served.losses() == [what.replace("e2 is gone", "e2 is no longer as entered")]
    served.settle("put-back")
    game = on_disk(file)
    assert "a6" in boop.dumps(game) and "f1" in boop.dumps(game) and served.losses() == []
    assert (game.result, dict(game.tags) | {"GameId": phone.id}) == (
        phone.game.result,
        dict(phone.game.tags),
    )
    if what.startswith("The move"):
        assert notation(game) == notation(phone.game)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Bob"', '"Robert"'),
        ("e2\n", "e2 3. a6 "),
        ("e2\n", "e2 {Fine.} (2... e3) "),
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
    assert served.losses() == ["The move 3. a6 is gone."]
    phone.play("a6").send(scoring.undone(phone.game))
    assert served.losses() == []


def test_a_correction_of_the_winner_that_is_reversed(served, file):
    phone = Phone(served, "a.boop")
    phone.tag(Result="1-0", Termination="time")
    stale = file.read_text()
    phone.tag(Result="0-1")
    file.write_text(stale)
    assert served.losses() == ["The result has been changed. It was: Bo (Gray) wins on time."]
    served.settle("put-back")
    assert on_disk(file) == phone.game


def test_a_removed_game_that_is_back(served, file):
    phone = Phone(served, "a.boop")
    phone.send(phone.game, remove=True)
    assert served.losses() == []
    file.write_text(START)
    assert served.losses() == ["The game had been removed, and is back."]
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
    assert served.losses() == ["The game is gone."] * 3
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
    assert served.losses() == ["2 moves, from 2... e2, are gone."]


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


@pytest.mark.parametrize("settle", [losses.put_back, losses.accept])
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
    while open_now := read_quietly(tmp_path).losses:
        settle(tmp_path, open_now[0].key)
    assert (notes(tmp_path), served.losses()) == ([], [])
    assert set(boop.read(path)) == set(entered if settle is losses.put_back else boop.loads(stale))
    event.undo_change()
    assert len(served.losses()) == 1 and "taken-back" in notes(tmp_path)


def test_a_deleted_round_comes_back_with_its_moves_in_spite_of_a_backup(event, tmp_path):
    served, path = Served(tmp_path), tmp_path / "round-1.boop"
    shutil.copy(path, tmp_path / "backup.boop")
    Phone(served, "round-1.boop", 2).play("c3 e5")
    text = path.read_text()
    path.unlink()
    (loss,) = read_quietly(tmp_path).losses
    assert (loss.title, loss.what) == ("2 games, from Ana – Cy on", "They are all gone.")
    assert [one["key"] for one in served.lost()] == [loss.key]
    losses.put_back(tmp_path, loss.key)
    assert (path.read_text(), served.losses(), notes(tmp_path)) == (text, [], [])


def test_an_undone_round_that_is_back_goes_again(event, tmp_path):
    text = (path := tmp_path / "round-1.boop").read_text()
    event.undo()
    path.write_text(text)
    (loss,) = read_quietly(tmp_path).losses
    losses.put_back(tmp_path, loss.key)
    assert not path.exists()


def test_a_scorer_puts_back_moves_in_an_event(event, tmp_path):
    served, path = Served(tmp_path), tmp_path / "round-1.boop"
    stale = path.read_text()
    for board in (1, 2):
        Phone(served, "round-1.boop", board).play("c3").tag(Result="1-0", Termination="time")
    path.write_text(stale)
    assert notes(tmp_path) == ["taken-back"] * 2
    served.settle("put-back")
    assert [one.status for one in event.pairing().boards] == ["decided"] * 2
    assert notes(tmp_path) == []


def test_an_outdated_save_that_equals_a_backup_is_mended_in_its_place(served, file):
    phone = Phone(served, "a.boop").play("e2")
    shutil.copy(file, backup := file.with_name("backup.boop"))
    phone.play("a6")
    shutil.copy(backup, file)
    assert phone.look()["loss"]["what"] == "The move 3. a6 is gone."
    served.settle("put-back")
    assert notation(on_disk(file))[-1] == "a6"
