"""Every record is counted or named."""

import io
import json
import random

import pytest

import boopnotation as boop
from tests.support import SHORT_GAME, random_game, run

HEADER = "Event,Date,Round,Game,Orange,Gray,Result,Termination\n"
FAULTY = SHORT_GAME.replace("Cd4", "Cc3")


def count(*texts, **options):
    """The points of those who have any, and the codes of the table's notes."""
    table = boop.standings(list(map(io.StringIO, texts)), on_diagnostic=lambda _: None, **options)
    return {row.name: row.points for row in table if row.points}, [one.code for one in table.notes]


def rows(*lines):
    return HEADER + "\n".join(lines)


@pytest.mark.parametrize("round", ["01", "1.0", "R1", "Round 1", "rd. 1", ""])
def test_two_sheets_of_a_game_are_one_however_the_round_is_spelt(round):
    game = random_game(1, plies=20).with_tags(Orange="Ana", Gray="Bo", Result="1-0")
    game = game.with_tags(Termination="time", Round=1, Game=1, Event="Winter Open")
    other = game.transform("rotate-180").with_tags(Round=round, Game=None, Event="winter-open 26")
    assert count(boop.dumps(game), boop.dumps(other), by="game") == ({"Ana": 1}, [])


@pytest.mark.parametrize(
    ("lines", "points", "notes"),
    [
        (["Spring,,1,1,Ana,Bo,1-0", "Autumn,,1,1,Ana,Bo,1-0"], {"Ana": 2}, []),
        (["Spring,,1,1,Ana,Bo,1-0", ",,1,2,Bo,Ana,1-0"], {"Ana": 0.5, "Bo": 0.5}, []),
        ([",2026-01-01,,1,Ana,Bo,1-0", ",2026-01-08,,1,Ana,Bo,1-0"], {"Ana": 2}, []),
        (
            [",,1,,Ana,Bo,1-0", ",,1,,Ana,Bo,0-1", ",,1,,Ana,Bo,1-0"],
            {"Ana": 1},
            ["repeated-result"] * 2,
        ),
        ([",,1,,Ana,Bo,1-0", ",,1,,Ana,Cy,1-0"], {"Ana": 2}, ["double-booked"]),
        ([",,1,,Ana,Bo,1-2"], {"Bo": 1}, []),
        ([",,1,,Ana,Bo,2-1", ",,1,1,Ana,Bo,1-0"], {"Ana": 1}, []),
        ([",,1,,Ana,Bo,2-0", ",,1,1,Ana,Bo,0-1"], {}, ["sheets-disagree"]),
        ([",,1,,Ana,Bo,*"], {}, ["unfinished"]),
    ],
)
def test_a_list_of_results(lines, points, notes):
    assert count(rows(*lines)) == (points, notes)


@pytest.mark.parametrize(
    ("results", "points"),
    [("1-0", {}), ("1-0 0-1", {}), ("1-0 1-0", {"Ana": 1}), ("1-0 0-1 0-1", {"Bo": 1})],
)
def test_a_best_of_three_counts_when_it_is_decided(results, points):
    lines = [f",,1,{number},Ana,Bo,{result}" for number, result in enumerate(results.split(), 1)]
    assert count(rows(*lines), best_of=3) == (points, [] if points else ["unfinished"] * len(lines))


@pytest.mark.parametrize("sheet", [SHORT_GAME, FAULTY])
def test_an_adjudication_overrules_a_sheet(sheet):
    ruling = rows(",,1,,Ana,Bo,0-1,adjudication")
    assert count(f'[Round "1"]\n{sheet}', ruling) == ({"Bo": 1}, ["overruled"])


def test_a_disputed_game_is_not_called_unfinished():
    sheets = [io.StringIO(rows(f",,1,1,Ana,Bo,{result}")) for result in ("1-0", "0-1")]
    text = boop.format_standings(boop.standings(sheets, on_diagnostic=lambda _: None))
    assert "disagree on the result" in text and "unfinished" not in text


@pytest.mark.parametrize("to", ["table", "csv", "json", "html"])
def test_every_output_names_a_game_with_a_slip(record, to):
    record.write_text(f'[Orange "Cy"] [Gray "Di"] 1-0\n\n{FAULTY}')
    done = run("standings", record, "--to", to)
    assert done.returncode == 1 and "game.boop" in done.stdout and "c3 is not empty" in done.stdout


def test_unique_keeps_other_players_equal_games():
    text = "".join(
        f'[Orange "{name}"] [Gray "Bo"] [Termination "forfeit"] 1. c3 1-0\n\n' for name in "AB"
    )
    assert [game.tags["Orange"] for game in boop.find(io.StringIO(text * 2), unique=True)] == [
        *"AB"
    ]


def test_a_folder_names_the_files_of_games_that_it_does_not_stand_for(record, tmp_path):
    for extension in ("json", "csv", "xlsx", "html"):
        boop.convert(record, tmp_path / f"export.{extension}")
    run("standings", record, "-o", tmp_path / "table.csv")
    for name in ("late.csv", "~$late.csv", ".old/late.csv", ".old/a.boop", "._game.boop"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(rows(",,1,,Cy,Di,1-0"))
    (tmp_path / "notes.txt").write_text("Bring tea.")
    table = json.loads(run("standings", tmp_path, "--to", "json").stdout)
    assert [row["name"] for row in table["players"]] == ["Ana", "Bo"]
    assert [(note["code"], note["file"]) for note in table["notes"]] == [
        ("not-read", str(tmp_path / "late.csv"))
    ]
    assert run("standings", tmp_path, tmp_path / "late.csv").stderr == ""


def test_round_ten_comes_after_round_two(tmp_path):
    for round in (10, 2, 1):
        (tmp_path / f"round{round}.boop").write_text(f'[Round "{round}"] 1. c3')
    assert [game.tags["Round"] for game in boop.read(tmp_path)] == ["1", "2", "10"]
    assert list(boop.read(tmp_path)) == boop.loads(run("convert", tmp_path / "round*.boop").stdout)


def made_up_matches(chance):
    """Three rounds of six players, each match a best of three: its games, and who won it."""
    players = ["Ana", "Bo", "Cyrus", "Dinah", "Eli", "Farouk"]
    for round in (1, 2, 3):
        players.append(players.pop(1))
        for pair in zip(players[:3], players[:2:-1], strict=True):
            games, winners = [], []
            while all(winners.count(player) < 2 for player in pair):
                orange, gray = pair if len(games) % 2 else pair[::-1]
                winners.append(chance.choice(pair))
                game = random_game(chance.random(), plies=chance.choice([0, 0, 3, 12, 12]))
                game = game.with_tags(Event="Made up", Round=round, Game=len(games) + 1)
                game = game.with_tags(Orange=orange, Gray=gray, Termination="resignation")
                games.append(game.with_tags(Result="1-0" if winners[-1] == orange else "0-1"))
            yield games, winners[-1]


def carelessly(game, chance):
    tags = {name: None for name in ("Event", "Round", "Game") if chance.random() < 0.12}
    round = chance.choice(["{}", "0{}", "R{}", "Round {}"]).format(game.tags["Round"])
    return game.with_tags(**{"Round": round, **tags}).transform(chance.choice(list(boop.Symmetry)))


@pytest.mark.parametrize("seed", range(40))
def test_a_made_up_tournament_is_counted_truly_or_its_doubts_are_named(tmp_path, seed):
    chance = random.Random(seed)
    files = {tmp_path / f"sheets.{kind}": [] for kind in ("boop", "json", "jsonl", "csv", "xlsx")}
    truth = {"match": {}, "game": {}}
    for games, winner in made_up_matches(chance):
        truth["match"][winner] = truth["match"].get(winner, 0) + 1
        for game in games:
            name = game.tags[game.winner.title()]
            truth["game"][name] = truth["game"].get(name, 0) + 1
            for path in chance.sample(list(files), chance.choice([1, 2])):
                files[path].append(carelessly(game, chance))
    for path, games in files.items():
        boop.convert(games, path)

    for by, points in truth.items():
        table = boop.standings([path for path in files if files[path]], by=by, on_diagnostic=id)
        named = " ".join(map(str, table.notes))
        wrong = [row.name for row in table if row.points != points.get(row.name, 0)]
        assert [name for name in wrong if name not in named] == []


RULING = ",,1,,Ana,Bo,0-1,adjudication"
TWO_GAMES = [",,1,1,Ana,Bo,1-0", ",,1,2,Bo,Ana,0-1"]


@pytest.mark.parametrize("best_of", [None, 3])
@pytest.mark.parametrize(
    ("listed", "later", "points", "notes"),
    [
        ([",,1,,Ana,Bo,2-1"], [RULING], {"Bo": 1}, {"overruled"}),
        ([",,1,,Ana,Bo,2-0"], [RULING.replace("0-1", "0-0")], {}, {"overruled"}),
        ([",,1,,Ana,Bo,1-0"], [RULING], {"Bo": 1}, {"overruled"}),
        (TWO_GAMES, [RULING], {"Bo": 1}, {"overruled"}),
        ([",,1,,Ana,Bo,2-1"], [",,1,3,Ana,Bo,0-1,adjudication"], {"Ana": 1}, {"guessed-match"}),
        ([",,1,,Ana,Bo,2-1"], [",,1,,Ana,Bo,0-1,forfeit"], {"Ana": 1}, {"guessed-match"}),
        ([",,1,,Ana,Bo,2-0"], [",,,,Ana,Bo,1-0", ",,,,Bo,Ana,0-1"], {"Ana": 1}, {"guessed-match"}),
        ([",,,,Ana,Bo,2-0"], [",,,1,Ana,Bo,1-0", ",,,2,Bo,Ana,0-1"], {"Ana": 1}, {"guessed-match"}),
        ([",,1,,Ana,Bo,2-0"], [",,Round one,,Ana,Bo,2-0"], {"Ana": 1}, set()),
        (
            ["Boop night,,1,,Ana,Bo,2-0"],
            ["Boop nite,,1,,Ana,Bo,2-0"],
            {"Ana": 2},
            {"guessed-match"},
        ),
        ([",,1,,Ana,Bo,Ana,walkover"], [",,1,,Cy,Di,Di forfeits"], {"Ana": 1, "Cy": 1}, set()),
        ([",,1,,Ana,Bo,2-0"], [",,2,,Cy,Bo (no show),2-0"], {"Ana": 1, "Cy": 1}, {"similar-names"}),
    ],
)
def test_records_of_a_whole_match_beside_others(listed, later, points, notes, best_of):
    counted, codes = count(rows(*listed), rows(*later), best_of=best_of)
    assert (counted, set(codes)) == (points, notes)


@pytest.mark.parametrize("nobody", ["(bye)", "-", "n/a", "Nobody"])
def test_a_byes_placeholder_is_no_player(nobody):
    table = boop.standings(io.StringIO(f"Player 1,Player 2,Winner\nGus,{nobody},Gus"))
    assert [(row.name, row.points) for row in table] == [("Gus", 1)]


@pytest.mark.parametrize(
    ("text", "points", "note"),
    [
        ("Player 1,Score,Player 2,Score\nAna,2,Bo,1\nTotal,2,,1", {"Ana": 1}, "not-a-game"),
        ("Player 1,Player 2,Winner\nAna Gray,Bo Li,Gray", {}, "unread-result"),
        ("Ana,Bo,Ana\nPlayer 1,Player 2,Winner\nCy,Di,Player 1", {"Cy": 1}, "unread-result"),
        ("Player 1,Player 2,Score,Winner\nAna,Bo,2-1,Bo", {"Bo": 1}, "unread-result"),
    ],
)
def test_a_row_in_doubt_is_named(text, points, note):
    counted, codes = count(text)
    assert (counted, codes[0]) == (points, note)


def sheet(round, date="", moves=SHORT_GAME):
    return f'[Round "{round}"] [Date "{date}"]\n{moves}'.replace('[Date ""]', "")


@pytest.mark.parametrize(
    "sheets",
    [
        [sheet("1"), sheet("1.1")],
        [sheet("Round 1.12"), sheet("01")],
        [sheet("1", "2026-01-10"), sheet("1", "2026-01-11")],
        [sheet("1-2", "2026-01-10"), sheet("1", "2026-01-11")],
    ],
)
def test_the_same_moves_are_one_game_under_a_board_number_or_another_date(sheets):
    assert count(*sheets) == count(*sheets[::-1], by="game") == ({"Ana": 1}, [])
    assert len(list(boop.find(list(map(io.StringIO, sheets)), unique=True))) == 1


@pytest.mark.parametrize(
    ("rounds", "notes"),
    [("1.1 1.2", ["guessed-match"]), ("1 1.1", ["guessed-match"]), ("1.1 2.1", []), ("1 11", [])],
)
def test_two_players_games_under_parts_of_one_round_get_a_warning(rounds, notes):
    lines = [f",,{round},,Ana,Bo,1-0" for round in rounds.split()]
    assert count(rows(*lines)) == ({"Ana": 2}, notes)


@pytest.mark.parametrize("is_one_file", [True, False])
@pytest.mark.parametrize(
    ("lines", "points", "notes"),
    [
        (["10,1,,Ana,Bo,1-0", "17,1,,Ana,Bo,1-0", "24,1,,Ana,Bo,0-1"], {"Ana": 2, "Bo": 1}, []),
        (["10,1,1,Ana,Bo,1-0", "17,1,1,Ana,Bo,0-1"], {"Ana": 1, "Bo": 1}, []),
        (["10,1,,Ana,Bo,2-0", "17,1,,Ana,Bo,2-0"], {"Ana": 2}, []),
        (["10,1,,Ana,Bo,1-0", "17,1,,Ana,Cy,1-0"], {"Ana": 2}, []),
        (["10,1,,Ana,bye,1-0", "17,1,,Ana,bye,1-0"], {"Ana": 2}, []),
        (["10,1,1,Ana,Bo,1-0", "11,1,2,Ana,Bo,0-1", "12,1,3,Ana,Bo,1-0"], {"Ana": 1}, []),
        (
            ["10,1,1,Ana,Bo,1-0", "11,1,2,Ana,Bo,1-0", "17,1,1,Ana,Bo,0-1", "17,1,2,Ana,Bo,0-1"],
            {"Ana": 1, "Bo": 1},
            [],
        ),
        (
            ["10,1,,Ana,Bo,1-0", "11,1,,Ana,Bo,0-1,adjudication"],
            {"Ana": 1, "Bo": 1},
            ["guessed-match"],
        ),
    ],
)
def test_one_round_on_different_dates(lines, points, notes, is_one_file):
    lines = [f"Club Night,2026-01-{line}" for line in lines]
    files = [rows(*lines)] if is_one_file else map(rows, lines[::-1])
    assert count(*files) == (points, notes)


def test_other_moves_on_another_date_are_another_match():
    game = random_game(1, plies=20).with_tags(Orange="Ana", Gray="Bo", Result="0-1", Round=1)
    later = boop.dumps(game.with_tags(Termination="time", Date="2026-02-10", Game=1))
    assert count('[Game "1"]' + sheet("1", "2026-01-10"), later) == ({"Ana": 1, "Bo": 1}, [])


def test_a_game_without_a_date_between_two_days_is_a_guess():
    lines = [",2026-01-10,1,1,Ana,Bo,1-0", ",2026-01-17,1,1,Ana,Bo,0-1", ",,1,2,Ana,Bo,1-0"]
    assert count(rows(*lines)) == ({"Ana": 1, "Bo": 1}, ["guessed-match"])
