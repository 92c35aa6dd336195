"""Ratings from one fit of all the games, and the dates that they rest on."""

import io
import math
import random
import re
from itertools import pairwise

import pytest

import boopnotation as boop
from boopnotation.tournament.strengths import DRIFT, NEWCOMER, DatedResult, fit_strengths
from tests.support import CASES
from tests.support import run_here as run


def rated(*rows, header="Date,Orange,Gray,Result"):
    return boop.ratings(io.StringIO("\n".join([header, *rows])), format="csv")


def test_ten_wins_of_fifteen_lead_by_about_a_hundred():
    ana, bo = boop.ratings(CASES / "ten-of-fifteen.csv")
    assert (ana.name, ana.games) == ("Ana", 15) and 95 < ana.rating - bo.rating < 125


@pytest.mark.parametrize("seed", range(3))
def test_no_nearby_strengths_are_likelier_than_the_fit(seed):
    chance = random.Random(seed)
    results = [
        DatedResult(
            chance.randrange(6) * 50, *chance.sample("ABCDE", 2), chance.choice([0, 0.5, 1])
        )
        for _ in range(40)
    ]
    fitted = fit_strengths(results)
    means = {(player, one.day): one.mean for player, own in fitted.items() for one in own}

    def log_likelihood(means):
        total = 0
        for player, own in fitted.items():
            total -= means[player, own[0].day] ** 2 / (2 * NEWCOMER)
            for before, after in pairwise(own):
                step = means[player, after.day] - means[player, before.day]
                total -= step**2 / (2 * DRIFT * (after.day - before.day))
        for day, player, opponent, points in results:
            lead = means[player, day] - means[opponent, day]
            total += points * lead - math.log1p(math.exp(lead))
        return total

    for key, shift in ((key, shift) for key in means for shift in (-0.001, 0.001)):
        assert log_likelihood(means | {key: means[key] + shift}) < log_likelihood(means)


@pytest.mark.parametrize("games", [6, 15, 48])
@pytest.mark.parametrize("days_apart", [0, 7])
def test_of_two_players_whoever_won_two_in_three_is_ahead_even_if_those_came_first(
    games, days_apart
):
    days = [1 + at * days_apart for at in range(games)]
    rows = [
        f"2026-{day // 28 + 1:02}-{day % 28 + 1:02},Ana,Bo,{'Ana' if 3 * at < 2 * games else 'Bo'}"
        for at, day in enumerate(days)
    ]
    assert rated(*rows)[0].name == "Ana"


def test_thousands_of_wins_in_a_day_give_a_rating():
    ana, bo = rated(
        *(f"2026-01-01,Ana,Bo,20-0,{n}" for n in range(250)), header="Date,Orange,Gray,Result,Round"
    )
    assert 2000 < ana.rating == 3000 - bo.rating < 2500


def test_uncertainty_grows_with_calendar_time_and_the_rating_stays():
    rows = ["2026-01-01,Ana,Bo,7-3"]
    soon, late = (rated(*rows, f"{date},Cy,Di,Cy")[0] for date in ("2026-01-02", "2028-01-01"))
    assert soon.rating == late.rating and soon.deviation + 20 < late.deviation


def test_provisional_players_come_after_the_others():
    table = rated("2026-01-01,Ana,Bo,5-5", "2026-01-01,Cy,Ana,3-0")
    assert [row.provisional for row in table] == [False, False, True]
    assert table[2].rating > table[0].rating


@pytest.mark.parametrize("name", ["?", "???", "TBD", "(unknown)", "N.N."])
def test_a_placeholder_is_no_player(name):
    table = rated("2026-01-01,Ana,Bo,Ana", f"2026-01-02,Ana,{name},Ana")
    assert [(row.name, row.games) for row in table] == [("Ana", 1), ("Bo", 1)]
    assert [(note.code, note.line) for note in table.notes] == [("not-counted", 3)]


def test_dates_with_the_day_first_rate_as_if_written_year_first():
    text = (CASES / "day-first.csv").read_text()
    plain = re.sub(r"(\d\d)/(\d\d)/(\d{4})", r"\3-\2-\1", text)
    table = boop.ratings(CASES / "day-first.csv")
    assert table == boop.ratings(io.StringIO(plain)) and table[0].name == "Bo"


def test_a_forms_timestamp_is_the_date():
    text = (CASES / "timestamps.csv").read_text()
    table = boop.ratings(CASES / "timestamps.csv")
    assert table == boop.ratings(io.StringIO(text.replace("timestamp", "Date")))
    assert table != boop.ratings(io.StringIO(text.replace("timestamp", "Other")))
    assert [row.games for row in table] == [2, 2, 2]
    assert [(note.code, note.line) for note in table.notes] == [("not-counted", 5)]
    assert len(list(boop.find(CASES / "timestamps.csv", since="2026-02"))) == 3


@pytest.mark.parametrize(
    "form",
    [
        "Timestamp,Orange,Gray,Result\n2026-01-06 08:00,Ana,Bo,Bo",
        "Date,Orange,Gray,Result\n2026-01-05 21:00,Ana,Bo,Bo",
        "Played on,Winner,Loser\n2026-01-05,Bo,Ana",
    ],
)
def test_a_row_of_a_form_and_the_games_record_are_one_game(form):
    record = '[Date "2026-01-05"] [Orange "Ana"] [Gray "Bo"] c3 d4 Ana resigns'
    assert [row.games for row in boop.ratings([io.StringIO(form), io.StringIO(record)])] == [1, 1]


def test_a_table_of_winners_and_losers_is_rated():
    (ana, *_), table = (
        boop.ratings(CASES / "winner-loser.csv"),
        boop.standings(CASES / "winner-loser.csv"),
    )
    assert (ana.name, ana.games, table[0].wins) == ("Ana", 2, 2)


OPEN = ["01/12/2026,Ana,Bo,5-0", "12/01/2026,Ana,Bo,0-5"]


@pytest.mark.parametrize("rows", [OPEN, [*OPEN, "13/01/2026,Cy,Di,Cy", "01/13/2026,Cy,Di,Di"]])
def test_an_open_order_that_changes_the_answer_is_refused(rows, tmp_path):
    (path := tmp_path / "list.csv").write_text("\n".join(["Date,Orange,Gray,Result", *rows]))
    (tmp_path / "season").mkdir()
    boop.convert(path, tmp_path / "season/games.boop")
    for words in (
        ("ratings", path),
        ("find", path, "--since", "2026-06"),
        ("publish", tmp_path / "season", "-o", tmp_path / "site"),
    ):
        done = run(*words)
        assert (done.returncode, done.stdout) == (2, "")
        assert '"01/12/2026" may be 2026-01-12 or 2026-12-01' in done.stderr
        assert "with the year first" in done.stderr
    assert not (tmp_path / "site").exists()


def test_an_open_order_that_changes_nothing_is_no_obstacle():
    assert rated(OPEN[0])[0].name == "Ana"
    table = io.StringIO("\n".join(["Date,Orange,Gray,Result", *OPEN]))
    assert len(list(boop.find(table, since="2026"))) == 2
