"""The study board with a server: that of `boop study`, and the hall's."""

import base64
import io
import json

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from boopnotation.files import snapshot
from boopnotation.files.formats import Contents
from boopnotation.record.diagnostics import Fault
from boopnotation.service.questions import Service
from boopnotation.service.studied_files import ChangedGame, StudiedFiles
from boopnotation.service.summaries import digest
from boopnotation.views.study import text_id
from tests.reader import DESKTOP, HOSTILE, Reader
from tests.served import Server, Study
from tests.support import SHORT_GAME, notation, one_game, run

GAME = one_game(SHORT_GAME)
FAULTY = f'[Orange "{HOSTILE.replace(chr(34), "")}"]\n\n1. c3 d4\n2. d4 *\n'
LIVE = "1. a1 f6 2. a3 f4 3. a5 f2 4. c1 d6"


def change(path, old, new, number=1):
    file = path and digest(str(path.resolve()))
    return ChangedGame(one_game(new), file, old and text_id(boop.dumps(one_game(old))), number)


def test_a_file_is_studied_with_the_engine_and_saved(phone, tmp_path):
    path, others = tmp_path / "games.boop", f"\n{FAULTY}\n1.  A1   *\n"
    path.write_text('[Position "6/6/6/6/6/GG4 o 3 1"] f6 Cc1\n' + others)
    with Study(path) as server:
        reader = Reader(phone(f"{server.url}#ply=1", viewport=DESKTOP))
        reader.sees("problems", "1 error")
        reader.keys("l")
        expect(reader.page.locator("#lines")).to_contain_text("Cc1# · Gray wins", timeout=120_000)
        assert "c1" in reader.hints("engine")
        reader.keys("l", "a6")
        reader.enter("Review this game")
        reader.sees("message", "Turning point: 1. f6")
        reader.sees("heading", "a6")
        server.process.kill()
        reader.keys("Control+s")
        reader.sees("asked", "Not saved. The server does not answer")
        server.restart()
        reader.page.reload()
        reader.keys("Control+s")
        reader.has_nothing_to_save()
        saved = next(boop.read(path))
        assert (saved.plies[0].mark, str(saved.plies[1].variations[0].plies[0].move)) == (
            "??",
            "a6",
        )
        assert path.read_text() == boop.dumps(saved) + others

        reader.keys("]", "End", "b2")
        path.write_text(changed := path.read_text().replace("A1", "A1 f6"))
        reader.keys("Control+s")
        reader.sees("asked", "Someone has changed it")
        assert path.read_text() == changed
        reader.keys("Escape", "Control+s")
        reader.sees("asked", "will be added beside")
        reader.enter("Save anyway")
        reader.has_nothing_to_save()
        assert path.read_text() == f"{changed}\n{boop.dumps(one_game('a1 b2'))}"


def test_changing_what_was_played_is_confirmed_and_can_be_undone_after_saving(phone, record):
    with Study(record) as server:
        reader = Reader(phone(f"{server.url}#ply=2"))
        reader.keys("{", "why", "Escape", "Delete", "Control+s")
        reader.sees("asked", "moves that were played in Ana – Bo will be changed")
        reader.enter("Save anyway")
        reader.has_nothing_to_save()
        assert len(next(boop.read(record)).plies) == 1
        for expected in (GAME.at(2).with_notes(comments=["why"]).game, GAME):
            reader.keys("Control+z", "Control+s")
            reader.has_nothing_to_save()
            assert record.read_text() == boop.dumps(expected)


def test_saved_work_that_an_editor_writes_over_is_offered_back(phone, record):
    with Study(record) as server:
        reader = Reader(phone(f"{server.url}#ply=1"))
        for word in ("very", " precious"):
            reader.keys("{", "End", word, "Escape", "Control+s")
            reader.has_nothing_to_save()
        record.write_text(f"1. f6 *\n\n{SHORT_GAME}")
        reader.page.reload()
        reader.sees("asked", "changed or removed this in the file: Ana – Bo.")
        reader.enter("Bring back what I saved")
        reader.keys("Control+s")
        reader.has_nothing_to_save()
        noted = GAME.at(1).with_notes(comments=["very precious"]).game
        assert list(boop.read(record)) == [one_game("f6"), noted]

        record.write_text(SHORT_GAME)
        reader.page.reload()
        reader.enter("The file is right")
        reader.page.reload()
        reader.has_nothing_to_save()
        expect(reader.page.locator("#question")).to_be_hidden()


def test_a_file_with_only_a_faulty_game_opens_on_its_error(phone, record):
    record.write_text(FAULTY)
    with Study(record) as server:
        page = phone(server.url)
        expect(page.locator("#faults mark")).to_be_visible()
        expect(page.locator("#faults code")).to_have_text("boop repair")


def test_the_best_moves_and_the_bed_are_in_view_on_a_phone(phone, record):
    boop.convert(boop.annotate(GAME, depth=1), record)
    with Study(record) as server:
        reader = Reader(phone(f"{server.url}#ply=2", viewport={"width": 360, "height": 600}))
        reader.press("Best moves")
        expect(reader.page.locator("#lines button")).to_have_count(3, timeout=120_000)
        for id in ("bed", "lines"):
            expect(reader.page.locator(f"#{id}")).to_be_in_viewport(ratio=0.98)


def test_a_game_is_saved_wherever_it_has_moved_to_and_once(tmp_path):
    path = tmp_path / "games.boop"
    path.write_text("f6 *\n\n1. c3 *\n\n1. c3 *\n")
    changes = [change(path, "c3", "c3 d4", 3), change(path, "f6", "f6!", 2), change(None, "", "a1")]
    assert StudiedFiles([path], {}).save(changes) == [None] * 3
    assert StudiedFiles([path], {}).save(changes[1:]) == [None] * 2
    assert list(boop.read(path)) == list(map(one_game, ["f6!", "c3", "c3 d4", "a1"]))


def test_json_is_saved_as_json_unless_something_would_be_lost(tmp_path):
    path = tmp_path / "games.json"
    path.write_text('[{"moves": ["c3"]}, {"moves": ["d4"]}]')
    assert StudiedFiles([path], {}).save([change(path, "d4", "d4 a1")]) == [None]
    assert path.read_text() == boop.dumps([one_game("c3"), one_game("d4 a1")], "json")
    path.write_text(unknown := '{"moves": ["d4"], "elo": 1}')
    assert "Nothing was written" in StudiedFiles([path], {}).save([change(path, "d4", "d4 a1")])[0]
    assert path.read_text() == unknown


def test_what_cannot_be_saved_holds_up_no_other_game(tmp_path):
    book, text = paths = [tmp_path / "games.xlsx", tmp_path / "games.boop"]
    for path in paths:
        boop.convert(one_game("c3"), path)
    changes = [change(book, "c3", "c3 d4"), change(None, "", "a1"), change(text, "c3", "c3 f6")]
    first, second, third = StudiedFiles(paths, {}).save(changes)
    assert "Download" in first and "none of the files" in second and third is None
    assert list(boop.read(paths)) == [one_game("c3"), one_game("c3 f6")]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("c3 *", {"encoding": "cp1252"}, "UTF-8"),
        ("Round: 2\n\nOrange: Ana\nGray: Bo\nResult: 1-0\n", {}, "run together"),
    ],
)
def test_nothing_is_saved_that_would_be_read_otherwise(record, content, options, cause):
    record.write_text(content)
    assert cause in StudiedFiles([record], options).save([change(None, "", "a1 {café}")])[0]
    assert record.read_text() == content


LIST = "Round: 2\n\nOrange: Ana\nGray: Bo\n1. c3\n\nOrange: Cy\nGray: Di\n1. d4\n"


def test_the_first_game_under_a_heading_is_saved_and_the_heading_stays(record):
    record.write_text(LIST)
    first, second = boop.read(record)
    noted = first.at(1).with_notes(comments=["Hm."]).game
    changed = change(record, boop.dumps(first), boop.dumps(noted))
    assert StudiedFiles([record], {}).save([changed]) == [None]
    assert list(boop.read(record)) == [noted, second] and second.tags["Round"] == "2"
    assert record.read_text().startswith("Round: 2\n\n[Orange")


def test_a_file_is_read_as_often_for_many_changes_as_for_one(record, monkeypatch):
    games = [one_game("c3").with_tags(Board=number) for number in range(1, 41)]
    boop.convert(games, record)
    made = []
    monkeypatch.setattr(snapshot, "Contents", lambda *given: made.append(1) or Contents(*given))
    longer = [game.play("d4") for game in games]
    changes = [change(record, *map(boop.dumps, pair)) for pair in zip(games, longer, strict=True)]
    assert StudiedFiles([record], {}).save(changes) == [None] * 40
    assert (len(made), list(boop.read(record))) == (2, longer)


def rewritten(data, old="c3", new="c3 d4"):
    changed = {"text": new, "id": text_id(boop.dumps(one_game(old)))}
    return Service().answer("rewrite", upload(data)["files"][0] | {"games": [changed]})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_download_has_every_byte_but_those_of_a_changed_game(encoding, line_end):
    def file(game):
        text = f"1.  A1 {{café}} *\n\n{game}\n\n\n1. f6 f6 {{naïve}} *"
        return text.replace("\n", line_end).encode(encoding)

    assert rewritten(file("1. c3 *")) == file(boop.dumps(one_game("c3 d4")).strip())


def test_a_download_of_json_keeps_its_other_games_and_loses_no_key():
    start, end = b'[ {"moves": ["a1", "a1"]},\n  ', b', {"moves":["f6"], "elo": 1} ]'
    new = boop.dumps(one_game("c3 d4"), "jsonl").strip().encode()
    data = start + b'{"moves": ["c3"]}' + end
    assert rewritten(data) == start + new + end
    with pytest.raises(Fault, match="elo"):
        rewritten(data, "f6")
    with pytest.raises(boop.UsageError, match="not in that file"):
        rewritten(data, "b2")


def test_unsaved_work_outlives_a_new_file_and_two_tabs_agree(phone, record):
    with Study(record.parent) as server:
        reader = Reader(phone(server.url))
        reader.keys("a1")
        record.with_name("later.boop").write_text("f6")
        server._again = ["."], {"cwd": record.parent}
        server.restart()
        reader.page.reload()
        other = Reader(reader.page.context.new_page())
        other.page.goto(server.url)
        other.sees("moves", "a1")
        with other.page.expect_event("load"):
            reader.keys("Control+s")
        other.has_nothing_to_save()
        other.keys("Home", "a2")
        reader.sees("moves", "a2")
        assert one_game(reader.downloaded()) == GAME.at(0).play("a1").parent.play("a2").game


@pytest.mark.parametrize(("file", "cause"), [("missing.boop", "No such file"), ("-", "by name")])
def test_what_cannot_be_studied(file, cause):
    done = run("study", file, "--no-browser", input="c3")
    assert done.returncode == 2 and cause in done.stderr


def test_records_are_dropped_or_pasted_and_saved_as_others(phone):
    with Study() as server:
        reader = Reader(phone(server.url, viewport={"width": 360, "height": 600}))
        page = reader.page
        reader.drop("faulty.boop", FAULTY.encode())
        reader.sees("faults", "faulty.boop, line 4: error in game 1 (</script><img")
        expect(page.locator("#faults mark")).to_have_text("d4")
        expect(page.get_by_role("img", name="gray kitten on d4")).to_be_visible()
        reader.keys("Escape")
        reader.drop("large.boop", b" " * 1024, times=4097)
        reader.sees("asked", "at most 4 MiB")
        reader.keys("Escape")
        boop.convert(GAME, workbook := io.BytesIO(), "xlsx")
        reader.drop("book.xlsx", workbook.getvalue())
        reader.sees("title", "Ana – Bo")
        reader.keys("a1")
        reader.enter("Open a record")
        page.get_by_label("Or paste").fill('{"orange": "Cy", "moves": ["c3"]}')
        reader.enter("Open text", "Open all the same")
        reader.sees("orange", "Cy")
        page.reload()
        expected = [one_game('[Orange "Cy"] c3')]
        assert reader.downloaded("Save as…", "JSON").decode() == boop.dumps(expected, "json")
        reader.sees("message", "Not in it: 1 other changed game")
        reader.keys("]")
        expected = [GAME.at(0).play("a1").game]
        assert boop.loads(reader.downloaded("Save as…", "Workbook (.xlsx)")) == expected
        assert page.locator("img").count() == 0


def test_the_computer_is_played_and_its_game_saved(phone, tmp_path):
    (path := tmp_path / "games.boop").write_text(FAULTY)
    with Study(path) as server:
        reader = Reader(phone(server.url))
        reader.press("Look for the slip")
        reader.sees("faults", "More than one game fits")
        reader.keys("Escape")
        reader.press("Play the computer", "Play")
        reader.keys("c3")
        reader.sees("said", "1... ")
        reader.press("Save")
        reader.sees("message", "Saved 1 game")
        reader.sees("heading", "Your move")
    (game,) = boop.loads(path.read_text().removeprefix(FAULTY))
    assert (len(game.plies), game.tags["Gray"]) == (2, "Computer, level 1")


def test_a_repaired_game_is_written_in_the_place_of_the_faulty_one(phone, tmp_path):
    (path := tmp_path / "games.boop").write_text(f"{SHORT_GAME}\n1. c3 d4 2. d4 *\n\n1.   f6 *\n")
    with Study(path) as server:
        reader = Reader(phone(server.url))
        reader.press("Show 1 error", "Look for the slip")
        reader.touch(reader.page.locator("#faults button").first)
        reader.press("Back into games.boop")
        reader.sees("message", "games.boop is mended")
        expect(reader.page.locator("#problems")).to_be_hidden()
    assert [notation(game)[0] for game in boop.read(path)] == ["d2", "c3", "f6"]
    assert path.read_text().startswith(SHORT_GAME) and path.read_text().endswith("1.   f6 *\n")


def test_a_position_with_no_moves_is_not_saved_unasked(phone, record):
    with Study(record) as server:
        reader = Reader(phone(server.url))
        reader.paste("6/6/6/6/6/oo4 g 0 0")
        reader.press("Save")
        reader.sees("asked", "A position that you set up")


def test_an_opened_file_comes_back_as_it_went_in(phone):
    def file(game):
        return f"{game}\n\n{FAULTY}\n1.  A1 {{café}} *".replace("\n", "\r\n").encode("cp1252")

    with Study() as server:
        reader = Reader(phone(server.url))
        reader.keys("f6")
        reader.drop("Club night (2).TXT", file("1. C3 *"))
        reader.sees("faults", "game 2")
        reader.keys("Escape")
        assert (reader.downloaded(), reader.file_name) == (file("1. C3 *"), "Club night (2).TXT")
        reader.keys("End", "d4")
        reader.page.reload()
        assert reader.downloaded() == file(boop.dumps(one_game("c3 d4")).strip())
        reader.paste("1. e5")
        reader.sees("asked", "This closes Club night (2).TXT")
        reader.keys("Escape")

        server.process.kill()
        reader.enter("Download")
        reader.sees("asked", "without those that have errors")
        games = boop.loads(reader.downloaded("Download as text"))
        assert games == [one_game("c3 d4"), one_game("a1 {café}")]


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hall")
    (folder / "live.boop").write_text(LIVE)
    (folder / "over.boop").write_text(SHORT_GAME)
    with Server(folder, "--host", "127.0.0.1") as server:
        yield server


def test_the_hall_offers_the_engine_only_after_a_game_and_shares_links(hall, phone):
    reader = Reader(phone(hall.url))
    reader.touch(reader.page.get_by_role("link", name="Study board"))
    reader.page.wait_for_url("**/study#*")
    reader.drop("live.boop", LIVE.encode())
    reader.sees("moves", "d6")
    reader.keys("End", "l")
    reader.sees("lines", "still being played")
    for file, count in (("live", 0), ("over", 1)):
        reader.page.goto(f"{hall.url}view?file={file}.boop#ply=3")
        reader.sees("heading", "2.")
        expect(reader.page.get_by_role("button", name="Best moves")).to_have_count(count)
    assert reader.shared().endswith(f"\n{hall.url}view?file=over.boop#game=1&ply=3")


@pytest.mark.parametrize("job", ["lines", "review"])
def test_a_live_game_gets_no_engine_however_it_is_turned_or_continued(hall, job):
    text = boop.dumps(one_game(f'[Rules "own-turn"] {LIVE} 5. c3').transform("rotate-90"))
    answer = hall.client.post(f"/api/study/{job}", json={"text": text})
    assert answer.status_code == 422 and "still being played" in answer.text


def upload(data):
    return {"files": [{"name": "a.boop", "data": base64.b64encode(data).decode()}]}


@pytest.mark.parametrize(
    ("job", "body", "status", "cause"),
    [
        ("read", upload(b" " * (4 << 20 | 1)), 422, "4 MiB"),
        ("read", upload(b"1. c3 *\n\n" * 5001), 422, "5,000 games"),
        ("read", upload(b"c3 {\xff\x81\xed\xa0\x80"), 200, "error"),
        ("read", upload(b"1. c3 c3 *\n\n" * 70), 200, '"errors": 70'),
        ("write", {"text": "c3", "to": "png"}, 400, "not understood"),
        ("lines", {"text": "c3 c3"}, 422, "not empty"),
        ("lines", {"text": "1. c3 *\n\n1. d4 *"}, 422, "one game"),
        ("save", {"games": []}, 404, "no such page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_a_spectator_is_refused(hall, job, body, status, cause):
    answer = hall.client.post(f"/api/study/{job}", json=body)
    assert answer.status_code == status and cause in json.dumps(answer.json())


def test_another_site_cannot_save_and_nor_can_another_files_page(record):
    with Study(record) as server:
        body, headers = (
            {"place": "", "games": [{"text": "c3"}]},
            {"Origin": "http://elsewhere.example"},
        )
        assert server.client.post("/api/study/save", json=body, headers=headers).status_code == 403
        assert "other files" in server.client.post("/api/study/save", json=body).text
    assert record.read_text() == SHORT_GAME
