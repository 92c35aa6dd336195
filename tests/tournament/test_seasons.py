"""Several events give the sum of their own tables."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import boopnotation as boop
from tests.support import SHORT_GAME
from tests.support import run_here as run


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def do(*words):
    done = run("event", *words)
    assert done.returncode == 0, done.stderr


def night(folder, result=None, *options, players=("Ana", "Bo"), date="2026-01-10"):
    named = [word for name in players for word in ("--player", name)]
    do("new", folder, "--name", "Club Night", "--date", date, "--rounds", "1", *named, *options)
    do("pair", folder)
    if result:
        do("result", folder, "--board", "1", result)


def count(*source, **options):
    table = boop.standings(source, on_diagnostic=lambda _: None, **options)
    notes = [(one.code, one.file.replace("\\", "/")) for one in table.notes]
    return {row.name: row.points for row in table if row.points}, notes


@pytest.mark.parametrize("source", [["s"], ["s/1", "s/2", "s/x/3"], ["s", "s/1", "s/x/../2"]])
@pytest.mark.parametrize("jobs", [1, 2])
def test_events_of_one_name_and_date_are_different_events(source, jobs):
    for folder, winner in {"s/1": "Ana", "s/2": "Ana", "s/x/3": "Bo"}.items():
        night(folder, winner)
    assert count(*source, jobs=jobs) == ({"Ana": 2, "Bo": 1}, [])
    found = boop.find(source, unique=True)
    assert sorted(game.tags["Result"] for game in found) == ["0-1", "1-0", "1-0"]


def test_a_season_counts_what_each_event_counts(tmp_path):
    night("s/list", None, "--best-of", "3")
    do("rename", "s/list", "Ana", "Annabel")
    rows = "Round,Orange,Gray,Result\n1,Ana,Bo,2-1\n1,Cy,Di,1-0\n"
    (tmp_path / "s/list/results.csv").write_text(rows)
    night("s/open", None, "--best-of", "3")
    (tmp_path / "s/open/game.boop").write_text(f'[Round "1"]\n{SHORT_GAME}')
    night("s/struck", "Cy", "--system", "round-robin", players=("Cy", "Di"))
    do("drop", "s/struck", "Di", "--void")
    (tmp_path / "s/loose.boop").write_text('[Round "1"] [Orange "Ana"] [Gray "Bo"] 0-1')

    points, notes = count("s")

    assert points == sum((Counter(count(f"s/{one}")[0]) for one in ("list", "open")), Counter(Bo=1))
    assert points == {"Annabel": 1, "Bo": 1}
    assert notes == [
        ("not-counted", "s/list/results.csv"),
        ("unfinished", "s/open/round-1.boop"),
        ("overruled", "s/struck/event.toml"),
        ("similar-names", "s/list/event.toml"),
    ]
    assert count("s", by="game")[0] == {"Annabel": 2, "Ana": 1, "Bo": 2}
    assert count("s/list", by="game")[0] == {"Annabel": 2, "Bo": 1}


def test_a_playoff_adds_no_points_and_its_games_count_by_game():
    night("s/1", "Ana", "--playoff", "2")
    do("pair", "s/1")
    do("result", "s/1", "--board", "1", "Bo")
    assert count("s") == ({"Ana": 1}, [("not-counted", "s/1/event.toml")])
    assert count("s", by="game") == ({"Ana": 1, "Bo": 1}, [])


def test_events_with_nothing_but_lists(tmp_path):
    for folder in ("s/1", "s/2"):
        do("new", folder, "--player", "Ana", "--player", "Bo")
    for file, result in {"s/1/a.csv": "1-0", "s/2/a.csv": "1-0", "s/stray.csv": "0-1"}.items():
        (tmp_path / file).write_text(f"Round,Orange,Gray,Result\n1,Ana,Bo,{result}\n")
    assert count("s") == ({"Ana": 2}, [("not-read", "s/stray.csv")])


@pytest.mark.parametrize("copy", ["s/old", "s/march (2)", "s/a/march", "s/march/saved"])
@pytest.mark.parametrize(("changed", "winner"), [(None, "Ana"), ("copy", "Ana"), ("own", "Bo")])
def test_a_copy_counts_once_and_never_overrules(copy, changed, winner):
    night("s/march", "Ana")
    shutil.move(shutil.copytree("s/march", "made"), _with_parent(copy))
    if changed:
        do("result", copy if changed == "copy" else "s/march", "--board", "1", "Bo")
    named = [("differing-copy", f"{copy}/round-1.boop")] if changed else []
    assert count("s") == ({winner: 1}, named)
    assert len(list(boop.find("s", unique=True))) == 1


def _with_parent(name):
    Path(name).parent.mkdir(exist_ok=True)
    return name


def test_a_backup_of_a_round_that_was_paired_anew_is_a_copy():
    night("s/b")
    shutil.copytree("s/b", "s/backup")
    do("result", "s/backup", "--board", "1", "Bo")
    do("pair", "s/b", "--undo")
    do("pair", "s/b")
    do("result", "s/b", "--board", "1", "Ana")
    assert count("s") == ({"Ana": 1}, [("differing-copy", "s/backup/round-1.boop")])


def test_a_folder_that_was_cleared_out_for_the_next_event_is_no_copy():
    night("s/1", "Ana")
    settings = Path(shutil.copytree("s/1", "s/2"), "event.toml")
    do("undo", "s/2")
    do("pair", "s/2", "--undo")
    settings.write_text(settings.read_text().replace("2026-01-10", "2026-02-10"))
    do("pair", "s/2")
    do("result", "s/2", "--board", "1", "Bo")
    assert count("s") == ({"Ana": 1, "Bo": 1}, [])


@pytest.mark.parametrize(
    ("tags", "moves", "points", "is_named"),
    [
        ("", True, {"Ana": 1}, False),
        ('[Event "Club Night"] [Round "1"] 1-0', False, {"Ana": 1}, False),
        ('[Event "Club Night"] [Round "1"] 0-1', False, {"Ana": 1}, True),
        ('[Event "Club Night"] [Round "1"] [Date "2026-02-10"] 1-0', False, {"Ana": 2}, False),
        ('[Round "2"]\n', True, {"Ana": 2}, False),
    ],
)
def test_a_loose_record_of_an_events_game_counts_once(tags, moves, points, is_named):
    night("s/1")
    Path("s/1/sheet.boop").write_text(f'[Round "1"]\n{SHORT_GAME}')
    Path("s/a.boop").write_text(
        tags + SHORT_GAME if moves else f'[Orange "Ana"] [Gray "Bo"] {tags}'
    )
    assert count("s") == (points, [("differing-copy", "s/a.boop")] * is_named)


def test_a_round_file_that_was_copied_out_counts_once():
    night("s/1", "Ana")
    shutil.copy("s/1/round-1.boop", "s")
    assert count("s") == ({"Ana": 1}, [])
    do("result", "s/1", "--board", "1", "Bo")
    assert count("s") == ({"Bo": 1}, [("differing-copy", "s/round-1.boop")])
