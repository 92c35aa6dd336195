"""Dates as people type them, and tables of winners and losers."""

import io
import json

import pytest

import boopnotation as boop
from tests.support import CASES, SHORT_GAME, notation, one_game, read


def dates_of(*typed, column="Date"):
    rows = "".join(f'"{date}",Ana,Bo,1-0\n' for date in typed)
    games, found = read(f"{column},Orange,Gray,Result\n{rows}")
    return [game.tags[column] for game in games], [one.line for one in found]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["05/02/2026", "15/01/2026"], ["2026-02-05", "2026-01-15"]),
        (["1/15/2026", "5/2/2026"], ["2026-01-15", "2026-05-02"]),
        (["5. 2. 2026", "13. 2. 2026"], ["2026-02-05", "2026-02-13"]),
        (["24/12/26", "05/02/26"], ["2026-12-24", "2026-02-05"]),
        (["5-Feb-26", "Feb 5, 26"], ["2026-02-05"] * 2),
        (["2/5/26 7:30 PM", "2/15/26 0:00"], ["2026-02-05 7:30 PM", "2026-02-15"]),
        (["2026-02-05T19:30:12.5+01:00"], ["2026-02-05 19:30:12.5+01:00"]),
        (["2026/02/05 7:30:12 PM GMT+1"], ["2026-02-05 7:30:12 PM GMT+1"]),
        (["Thu 5 Feb 2026 at 7pm", "15.2.2026, 19.30"], ["2026-02-05 7pm", "2026-02-15 19.30"]),
    ],
)
def test_one_certain_date_settles_the_order_for_its_file(typed, meant):
    assert dates_of(*typed) == (meant, [])
    assert dates_of(*meant) == (meant, [])


def test_an_order_that_is_open_or_is_both_is_not_guessed():
    assert dates_of("05/02/2026", "2026-01-15") == (["05/02/2026", "2026-01-15"], [2])
    both = dates_of("15/01/2026", "05/02/2026", "01/16/2026")
    assert both == (["2026-01-15", "05/02/2026", "2026-01-16"], [3])
    assert dates_of("05/02/2026 19:30", column="Timestamp") == (["05/02/2026 19:30"], [2])


def test_one_file_does_not_settle_another():
    files = [io.StringIO(f'[Date "{date}"] c3') for date in ("15/01/2026", "05/02/2026")]
    assert [game.tags["Date"] for game in boop.read(files)] == ["2026-01-15", "05/02/2026"]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("to", ["boop", "json", "csv", "xlsx"])
def test_the_order_is_settled_in_every_format(to, jobs, tmp_path):
    games = [boop.Game().with_tags(Orange="Ana", Timestamp=f"{day}/02/2026") for day in (5, 15)]
    boop.convert(games, path := tmp_path / f"a.{to}")
    boop.convert(path, out := io.StringIO(), jobs=jobs)
    assert boop.loads(out.getvalue())[0].tags["Timestamp"] == "2026-02-05"


def test_json_has_the_day_of_a_date_with_a_time():
    game = boop.Game().with_tags(Date="2026-02-05 19:30")
    assert json.loads(boop.dumps(game, "jsonl"))["date"] == "2026-02-05"
    assert boop.loads(boop.dumps(game, "json")) == [game]


def test_a_table_of_winners_and_losers_is_read():
    games, found = read((CASES / "winner-loser.csv").read_bytes())
    said = [(game.tags["Orange"], game.tags["Gray"], game.result) for game in games]
    assert (said, found) == ([("Ana", "Bo", "1-0"), ("Ana", "Cy", "1-0")], [])
    assert games[0].tags["Colors"] == "unknown"


@pytest.mark.parametrize(
    ("table", "tags"),
    [
        ("Loser,Winner\nBo,Gray", {"Orange": "Gray", "Result": "1-0"}),
        ("Winner,Loser,Score\nAna,Bo,2-1", {"Result": "1-0", "MatchScore": "2-1"}),
        ("Winner,Loser,Result\nAna,Bo,draw", {"Result": "1/2-1/2"}),
        ("Winner,Loser,Result\nAna,Bo,w/o", {"Result": "1-0", "Termination": "forfeit"}),
    ],
)
def test_other_columns_beside_winner_and_loser(table, tags):
    (game,), found = read(table, format="csv")
    assert (tags.items() <= game.tags.items(), found) == (True, [])


def test_the_moves_tell_the_colors_of_winner_and_loser():
    moves = " ".join(notation(one_game(SHORT_GAME)))
    game = one_game(f"Winner,Loser,First,Moves\nAna,Bo,Gray,{moves}")
    assert dict(game.tags) == {"Orange": "Bo", "Gray": "Ana", "First": "Gray", "Result": "0-1"}
