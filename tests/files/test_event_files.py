"""What lies in an event's folder is counted or named, and no output loses it."""

import io
import json
import zipfile
from pathlib import Path

import pytest

import boopnotation as boop
from tests.formats.test_workbooks import book
from tests.support import run_here as run

LIST = "Round,Orange,Gray,Result\n1,Di Ek,Bo Lind,0-1\n"
SHEET = '[Round "1"] [Orange "Di Ek"] [Gray "Bo Lind"] [Termination "time"] 1. c3 d4 0-1'
PLAYERS = ["Ana Roe", "Bo Lind", "Cy Falk", "Di Ek"]


@pytest.fixture(autouse=True)
def event(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    event = boop.Event.new("e", PLAYERS)
    event.pair()
    event.result(1, "Ana")
    return event


def put(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def table():
    return boop.standings("e", on_diagnostic=lambda _: None)


def named():
    return {Path(note.file).name for note in table().notes if note.code != "unfinished"}


def files():
    return {path: path.read_bytes() for path in Path("e").rglob("*") if path.is_file()}


def ods(*rows):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    lines = (f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "".join(lines))
    return data.getvalue()


RESULTS = {
    "liste.csv": "Kolo;Hráč 1;Hráč 2;Vítěz\n1;Di Ek;Bo Lind;Bo Lind\n".encode("utf-16"),
    "bare.csv": "Di Ek,Bo Lind,1\nAna Roe,Cy Falk,2",
    "cross.csv": f",{','.join(PLAYERS)}\n" + "".join(f"{name},1,0,1\n" for name in PLAYERS),
    "chat.txt": "Bo beat Di!\n",
    "r.json": json.dumps([{"a": {"name": "Di Ek"}, "b": {"name": "Bo Lind"}, "w": 2}], indent=1),
    "r.html": "<table><tr>\n<td>Di Ek</td>\n<td>Bo Lind</td></tr></table>",
    "r.ods": ods(["Di Ek", "Bo Lind", "0:1"]),
    "r.xlsx": book(Info=[["Open"]], Kolo=[["Bílý", "Černý"], ["Ek, Di", "Lind, Bo", 2]]),
    "formulas.xlsx": book(S=[["Orange", "Gray", "Result"], ["=E1", "=E2", "=E3"]]),
    "locked.xlsx": b"\xd0\xcf\x11\xe0" + bytes(600),
}
OTHERS = {
    "players.txt": "\n".join(PLAYERS),
    "line.txt": ", ".join(PLAYERS),
    "players.json": json.dumps({"year": 2026, "players": PLAYERS}),
    "form.csv": "Name,Player,Best result\nBo Lind,Ana Roe,\n,Bo Lind,\n,Cy Falk,\n,Di Ek,",
    "parts.csv": "First name,Second name\n" + "\n".join(PLAYERS).replace(" ", ","),
    "players.ods": ods(*([name, "5"] for name in PLAYERS)),
    "players.xlsx": book(Summary=[["Event", "Open"]], S=[["Name"], *([one] for one in PLAYERS)]),
    "lifts.txt": "Ana drives Bo, and Cy drives Di.",
    "initials.txt": "AR-CF 1-0",
    "bed.txt": "To think over:\n1  .  .  .  .  .  .\n   a  b  c  d  e  f\n",
    "boards.txt": "A: Ana beat Cy\nB: Bo beat Di\n",
    "paid.csv": "Rank,Name,Points,Paid\n1,Ana Roe,1,yes",
    "round.txt": "Round 1. Orange starts.\nBoard  Orange  Gray\n1      Di Ek   Bo Lind  Bo won\n",
    "open.txt": '[Orange "Di Ek"] [Gray "Bo Lind"] [GameId "1"] 1. c3 d4 *',
    "over.txt": '[Orange "Di Ek"] [Gray "Bo Lind"] [GameId "1"] 1. c3 d4 1-0',
    "backup.zip": ods(),
    "template.xlsx": book(S=[["Round", "Orange", "Gray", "Result"]]),
}


@pytest.mark.parametrize("name", RESULTS | OTHERS)
def test_any_other_file_is_named_in_one_neutral_line_and_never_replaced(name):
    put(f"e/in/{name}", (RESULTS | OTHERS)[name])
    (note,) = [note for note in table().notes if note.code != "unfinished"]
    assert (Path(note.file).name, note.message) == (name, "This file is not read.")
    before = files()
    for command in ("standings e --to csv", "convert e --to boop"):
        assert run(*command.split(), "-o", f"e/in/{name}").returncode
    assert files() == before


@pytest.mark.parametrize("name", ["photo.JPG", "a.heic", "rules.pdf", "Thumbs.db", "empty.csv"])
def test_pictures_and_the_like_stay_quiet(name):
    put(f"e/{name}", b"" if "empty" in name else b"\x89PNG" + bytes(99))
    assert named() == set()
    is_refused = run("standings", "e", "--to", "csv", "-o", f"e/{name}").returncode
    assert bool(is_refused) == (name not in ("Thumbs.db", "empty.csv"))


def test_a_list_behind_a_summary_counts():
    summary = [["Event", "Open"], *([label, 1] for label in ("Site", "Date", "Rounds", "Boards"))]
    put(
        "e/r.xlsx",
        book(Summary=summary, Round_1=[["White", "Black", "Winner"], ["Di Ek", "Bo Lind", "Bo"]]),
    )
    assert ({row.name for row in table() if row.points}, named()) == ({"Ana Roe", "Bo Lind"}, set())


def test_our_own_outputs_stay_quiet_and_can_be_written_again(event):
    commands = [
        *(f"standings e -o e/t.{kind}" for kind in ("txt", "md", "csv", "xlsx", "json", "html")),
        *(f"convert e -o e/g.{kind}" for kind in ("txt", "csv", "xlsx", "json", "jsonl", "html")),
        *(
            "convert e --to moves-csv -o e/m.csv",
            "event sheets e -o e/s.html",
            "check e -o e/c.txt",
        ),
        *("diff e e -o e/d.txt", "replay e/round-1.boop -o e/b.txt", "publish e -o e/site"),
        *(f"ratings e -o e/r.{kind}" for kind in ("txt", "md", "csv", "xlsx", "json")),
        *("openings e -o e/o.txt", "schema -o e/schema.json", "check e --json -o e/c.json"),
        *("convert e --game 1 -o e/p.svg", "convert e/round-1.boop -o e/copy.boop"),
    ]
    for result in ("Bo", "Bo"):
        assert [one for one in commands if run(*one.split()).returncode] == []
        event.result(2, result)
        assert named() == set()


@pytest.mark.parametrize("kind", ["txt", "csv", "xlsx", "json"])
def test_an_export_from_before_a_correction_stays_quiet_and_can_be_written_again(event, kind):
    boop.convert("e", f"e/games.{kind}")
    event.result(1, "Cy")
    assert named() == set()
    assert boop.convert("e", f"e/games.{kind}") == 2


def test_a_result_typed_into_an_export_is_named():
    boop.convert("e", "e/games.csv")
    put("e/games.csv", Path("e/games.csv").read_text().replace("*", "0-1"))
    assert named() == {"games.csv"}
    assert "would be lost" in run("convert", "e", "-o", "e/games.csv").stderr


@pytest.mark.parametrize(
    "out",
    [
        *("e/event.toml", "e/.history.jsonl", "e/round-1.boop", "e/in/a.boop", "e/in/r.csv"),
        *("e/in/.boop-site", "e/in/event.toml", "link", "e/in/../round-1.boop"),
    ],
)
@pytest.mark.parametrize(
    "command", ["convert e --to boop", "convert other.boop --to csv", "schema", "event sheets e"]
)
def test_no_output_replaces_what_is_counted(command, out):
    for name, text in (("e/in/a.boop", SHEET), ("e/in/r.csv", LIST), ("other.boop", "1. c3")):
        put(name, text)
    Path("link").symlink_to("e/in/a.boop")
    before = files()
    done = run(*command.split(), "-o", out)
    assert done.returncode and "Nothing was written" in done.stderr
    assert files() == before


def test_the_library_is_refused_too():
    put("e/r.csv", LIST)
    for games, out in ((boop.Game(), "e/round-1.boop"), ("e/r.csv", "e/r.csv")):
        with pytest.raises(boop.RecordError, match="would be lost"):
            boop.convert(games, out)


def test_a_files_own_games_go_back_to_it():
    put(name := "e/a.boop", SHEET.replace("c3", "C3").lower().replace("[r", "[R"))
    for file in (name, "e/round-1.boop"):
        for command in ("annotate --facts-only", "repair", "convert"):
            assert run(*command.split(), file, "-o", file).returncode == 0
        assert boop.convert(list(boop.read(file)), file)
    assert run("fmt", "e").returncode == 0


@pytest.mark.parametrize(("name", "text"), [("a/b/c.boop", SHEET), ("a/r.csv", LIST)])
def test_a_site_hides_nothing(name, text):
    put(f"e/in/{name}", text)
    before = files()
    done = run("publish", "e", "-o", "e/in")
    assert (done.returncode, files()) == (2, before) and name in done.stderr


def test_a_site_does_not_go_into_another_event():
    boop.Event.new("other", PLAYERS)
    assert "holds an event" in run("publish", "e", "-o", "other").stderr
