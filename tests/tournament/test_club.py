"""Ratings, openings, selecting games, and the season's site."""

import datetime
import json
import random
import re
import shutil
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import boopnotation as boop
from tests.support import CASES, SHORT_GAME, notation, one_game, random_game
from tests.support import run_here as run

GAME = one_game(SHORT_GAME)
HOSTILE = "<img src=x>"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def night(folder, date, players, *results):
    event = boop.Event.new(folder, players, name=f"Night of {date}", date=date, rounds=1)
    event.pair()
    for board, result in enumerate(results, 1):
        event.result(board, result)
    return event


def test_the_true_order_is_found_whatever_the_attendance_and_the_order_of_files():
    chance, strengths = random.Random(1), {f"P{n}": 1900 - 160 * n for n in range(6)}
    for month in range(1, 13):
        present = [name for name in strengths if name != "P0" or month % 4 == 0]
        rows = ["Date,Round,Orange,Gray,Result"]
        for round, (one, other) in enumerate([*combinations(present, 2)] * 3, 1):
            wins = chance.random() < 1 / (1 + 10 ** ((strengths[other] - strengths[one]) / 400))
            one = one.lower() if month == 1 else one
            rows.append(f"2026-{month:02}-05,{round},{one},{other},{'1-0' if wins else '0-1'}")
        Path(f"{month}.csv").write_text("\n".join(rows))
    files = sorted(Path().glob("*.csv"))
    rated = boop.ratings(files)
    assert [row.name for row in rated] == list(strengths)
    assert boop.standings(files)[0].name != "P0"
    assert rated[0].deviation > rated[1].deviation
    assert boop.ratings(files[::-1]) == rated


def test_byes_and_forfeits_are_named_and_not_rated_and_a_backup_counts_once():
    night("s/1", "2026-01-10", ["Ana", "Bo", "Cy", "Di", "Ed"], "Ana", "Bo forfeits")
    run("convert", "s/1/round-1.boop", "-o", "s/copy.boop")
    Path("s/friendly.boop").write_text('[Orange "Bo"] [Gray "Ana"] [MatchScore "2-1"] 1-0')
    answer = json.loads(run("ratings", "s", "--to", "json").stdout)
    assert {row["name"]: row["games"] for row in answer["players"]} == {"Ana": 4, "Bo": 3, "Cy": 1}
    assert all(row["provisional"] for row in answer["players"])
    assert sorted(note["message"] for note in answer["notes"]) == [
        "Not rated: a bye.",
        "Not rated: a forfeit.",
    ]
    assert "provisional" in run("ratings", "s").stdout
    assert "use .xlsx, .csv or .txt" in run("ratings", "s", "-o", "r.html").stderr


@pytest.mark.parametrize("depth", range(3))
def test_openings_are_a_plain_count_under_all_eight_symmetries(depth):
    chance, games = random.Random(depth), []
    for seed in range(60):
        game = boop.Game().with_tags(First=chance.choice(["Orange", "Gray"]))
        for ply in (random_game(seed % 2, plies=2).plies + random_game(seed, plies=1).plies)[:3]:
            legal = game.position.legal_moves()
            game = game.play(ply.move if ply.move in legal else legal[0])
        result = chance.choice(["1-0", "0-1", "1/2-1/2", "*"])
        games.append(game.transform(chance.choice(list(boop.Symmetry))).with_tags(Result=result))
    opening, expected = notation(games[0])[:depth], Counter()
    for game in games:
        turned = (notation(game.transform(symmetry)) for symmetry in boop.Symmetry)
        if following := [moves[depth] for moves in turned if moves[:depth] == opening]:
            expected[min(following), "games"] += 1
            expected[min(following), "draws"] += game.result == "1/2-1/2"
            if game.winner:
                won = game.winner == game.plies[depth].color
                expected[min(following), "wins" if won else "losses"] += 1
    found = boop.openings(games, moves=" ".join(opening))
    keys = ("games", "wins", "draws", "losses")
    assert (
        Counter({(str(row.move), key): getattr(row, key) for row in found for key in keys})
        == expected
    )
    assert [row.games for row in found] == sorted((row.games for row in found), reverse=True)


def test_openings_merge_transpositions_and_two_sheets_and_keep_a_players():
    Path("a.boop").write_text(f'{SHORT_GAME}\n[Orange "Cy"] a1 f6 a4 c3 *\n\na4 f6 a1 c3 *')
    boop.convert(GAME.transform("rotate-180"), "b.boop")

    def played(*words):
        answer = json.loads(run("openings", "a.boop", "b.boop", "--to", "json", *words).stdout)
        return [(row["move"], row["games"], row["wins"], row["losses"]) for row in answer["moves"]]

    assert played("--moves", "f6 a1 f3") == [("d4", 2, 0, 0)]
    assert played("--moves", "d2", "--player", "ana") == [("d3", 1, 1, 0)]
    assert played("--position", str(GAME.position_at(4))) == [("b3=b3-d1", 1, 1, 0)]
    assert played("--player", "Zed") == []
    assert "c3 is not empty" in run("openings", "a.boop", "--moves", "c3 c3").stderr


def test_one_players_openings_have_that_players_results():
    done = run("openings", CASES / "ana-wins-five.boop", "--player", "Ana", "--to", "json")
    assert json.loads(done.stdout)["moves"] == [
        {"move": "c3", "games": 3, "wins": 3, "draws": 0, "losses": 0, "own": 2},
        {"move": "a1", "games": 2, "wins": 2, "draws": 0, "losses": 0, "own": 0},
    ]


def test_openings_never_mix_kittens_with_the_game_with_cats():
    Path("a.boop").write_text('c3 *\n\n[Rules "kittens"] a1 *\n\n[Rules "kittens"] a1 *')
    cats, kittens = boop.openings("a.boop"), boop.openings("a.boop", kittens=True)
    assert [(str(row.move), row.games) for row in cats + kittens] == [("c3", 1), ("a1", 2)]
    assert (cats.left_out, kittens.left_out) == (2, 1)
    assert "Left out: 2 games of kittens. Add --kittens" in run("openings", "a.boop").stderr


def test_the_first_players_share_has_only_games_that_were_played_out_or_resigned():
    short = one_game("c3 d4 0-1").with_tags(Orange="Ana", Gray="Bo")
    endings = ["resignation", "forfeit", "time", "adjudication"]
    games = [short.with_tags(Round=at, Termination=how) for at, how in enumerate(endings, 2)]
    Path("s").mkdir()
    boop.convert([GAME.with_tags(Round=1), *games], "s/a.boop")
    assert "won 1 of the 2 games" in boop.publish("s", "site").read_text()


def test_games_are_found_by_winner_dates_and_opening():
    dates = ["2026-03-01", "2026-03-31 23:59", "2026-04", "1.2.2026", None]
    games = [GAME.with_tags(Date=date, Round=at) for at, date in enumerate(dates)]

    def found(**conditions):
        return [games.index(game) for game in boop.find(games, **conditions)]

    assert found(since="2026-03-02") == [1, 2]
    assert found(until="March 2026") == [0, 1, 3]
    assert found(since=datetime.date(2026, 3, 31), until="2026-04-02") == [1, 2]
    assert (len(found(winner="ANA")), found(winner="Bo")) == (5, [])
    assert (len(found(moves="1. c5 c4")), found(moves="d2 d4")) == (5, [])
    assert "not one certain date" in run("find", ".", "--since", "3/4/2026").stderr


@pytest.mark.parametrize("before", [True, False])
def test_an_overruled_game_is_no_win_on_the_seasons_site(before):
    event = night("s/jan", "2026-01-10", ["Ana", "Bo"], *["Bo"] * before)
    boop.convert(GAME, "s/jan/sheet.boop")
    event.result(1, "Bo")
    assert "first player won" not in boop.publish("s", "site").read_text()
    anas = Path("site/player-2.html").read_text()
    assert '<td>2026-01-10</td><td class="lost">' in anas
    assert "Bo (Gray) wins by adjudication" in anas
    assert [game.result for game in boop.read("site/games.boop")] == ["0-1"]


def test_a_season_is_published_and_published_again_without_an_event():
    night("s/jan", "2026-01-10", ["Ana", HOSTILE], "Ana")
    night("s/feb", "2026-02-10", ["Ana", "Bo"])
    boop.convert(GAME.with_tags(Round="1"), "s/feb/sheet.boop")
    boop.Event("s/feb").rename("Bo", "Bodil")
    before = boop.ratings("s")
    first = boop.publish("s", "s/site").read_text()
    assert boop.ratings("s") == before
    assert first.count("Won by <b>Ana</b>") == 2 and "won 1 of the 1 game " in first
    own = Path("s/site/player-1.html").read_text()
    assert f"Rated {before[0].rating} ± {before[0].deviation} after 2 games" in own
    assert "1. b3" in own and "Ana – Bodil" in own and "games.html#game=1" in own
    assert len(re.search('<polyline points="(.*?)"', own)[1].split()) == 2
    for page in Path("s/site").rglob("*.html"):
        text = page.read_text()
        assert HOSTILE not in text
        for link in re.findall(r'<a [^>]*href="([\w./-]+)', text):
            assert (page.parent / link).is_file(), (page, link)

    Path("s/jan").rename("jan")
    boop.publish("s", "s/site")
    assert [path.name for path in Path("s/site").glob("event-*")] == ["event-1"]
    Path("s/loose/deep").mkdir(parents=True)
    Path("s/loose/deep/a.boop").write_text("c3")
    assert "would hide" in run("publish", "s", "-o", "s/loose").stderr


@pytest.fixture
def two_nights():
    """Their sheets have only a Round, and Ana wins by other moves in February."""
    for month, game in ((1, GAME), (2, one_game("c3 d4 1-0").with_tags(Orange="Ana", Gray="Bo"))):
        night(f"s/{month}", f"2026-0{month}-10", ["Ana", "Bo"])
        boop.convert(game.with_tags(Round="1"), f"s/{month}/sheet.boop")


def test_a_copy_of_an_event_counts_once_in_a_search(two_nights):
    shutil.copytree("s/1", "s/1 - Copy")
    assert sum(row.games for row in boop.openings("s")) == 2
    assert len(list(boop.find("s", winner="Ana", unique=True))) == 2


def test_a_sheet_has_its_events_date(two_nights):
    assert list(map(notation, boop.find("s", winner="Ana", since="2026-02"))) == [["c3", "d4"]]
    assert "c3" in run("find", "s", "--winner", "Ana", "--since", "2026-02").stdout
    boop.publish("s", "site")
    assert [game.tags["Date"] for game in boop.read("site/games.boop")] == [
        "2026-01-10",
        "2026-02-10",
    ]


def test_an_event_that_is_still_a_zip_is_named(two_nights):
    shutil.make_archive("s/2", "zip", "s/2")
    assert not boop.ratings("s").notes
    shutil.rmtree("s/2")
    assert [(one.code, Path(one.file).name) for one in boop.ratings("s").notes] == [
        ("not-read", "2.zip")
    ]


def test_a_player_who_is_renamed_in_one_event_only_is_named(two_nights):
    boop.Event("s/2").rename("Ana", "Ana Bergstrom")
    assert [one.code for one in boop.ratings("s").notes] == ["similar-names"]
    boop.Event("s/1").rename("Ana", "Ana Bergstrom")
    assert not boop.ratings("s").notes


def test_a_seasons_openings_take_an_events_list(two_nights):
    Path("s/2/sheet.boop").unlink()
    Path("s/2/list.csv").write_text("Round,Orange,Gray,Result,Moves\n1,Ana,Bo,1-0,c3 d4")
    assert sum(row.games for row in boop.openings("s")) == 2
