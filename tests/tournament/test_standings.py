import io
import json

import pytest

import boopnotation as boop
from tests.support import notation, random_game, run


def results(*rows):
    return "Round,Orange,Gray,Result,Termination,Game,Moves\n" + "\n".join(rows)


def standings(text, **options):
    found = []
    table = boop.standings(io.StringIO(text), on_diagnostic=found.append, **options)
    return table, [(one.severity, one.code) for one in found]


def points(text, **options):
    table, findings = standings(text, **options)
    return {player.name: player.points for player in table}, findings


# Round 1: Ana beats Bo,      Cy draws with Di,  Eli has the bye.
# Round 2: Ana draws with Eli, Bo beats Cy,      Di has the bye.
# Round 3: Di beats Ana,      Eli beats Bo by forfeit, Cy has the bye.
SMALL = results(
    *("1,Ana,Bo,1-0", "1,Cy,Di,draw", "1,Eli,,1-0,bye"),
    *("2,Eli,Ana,draw", "2,Bo,Cy,1-0", "2,,Di,0-1,bye"),
    *("3,Ana,Di,0-1", "3,Bo,Eli,0-1,forfeit", "3,Cy,,1-0,bye"),
)


def test_tie_breaks_worked_out_step_by_step():
    ana, bo, cy, di, eli = 1 + 0.5 + 0, 0 + 1 + 0, 0.5 + 0 + 1, 0.5 + 1 + 1, 1 + 0.5 + 1
    expected = [
        # rank, name, points, Buchholz (a bye adds nothing), Sonneborn-Berger, won, drawn, lost
        (1, "Di", di, cy + ana, cy / 2 + ana, 2, 1, 0),  # level with Eli, and ahead 3 to 2.5
        (2, "Eli", eli, ana + bo, ana / 2 + bo, 2, 1, 0),
        (3, "Ana", ana, bo + eli + di, bo + eli / 2, 1, 1, 1),  # level with Cy, and ahead 6 to 3.5
        (4, "Cy", cy, di + bo, di / 2, 1, 1, 1),
        (5, "Bo", bo, ana + cy + eli, cy, 1, 0, 2),
    ]
    table, findings = standings(SMALL)
    assert findings == []
    assert expected == [
        (p.rank, p.name, p.points, p.buchholz, p.sonneborn_berger, p.wins, p.draws, p.losses)
        for p in table
    ]


def test_sonneborn_berger_decides_when_buchholz_is_level():
    # All play all, so equal points mean equal Buchholz. Bo beat Ana (2); Ana beat only 1-pointers.
    rows = (
        "1,Ana,Bo,0-1",
        "1,Cy,Di,0-1",
        "2,Ana,Cy,1-0",
        "2,Bo,Di,1-0",
        "3,Ana,Di,1-0",
        "3,Bo,Cy,0-1",
    )
    table, _ = standings(results(*rows))
    assert [(p.name, p.buchholz, p.sonneborn_berger) for p in table[:2]] == [
        ("Bo", 4, 3),
        ("Ana", 4, 2),
    ]


def test_wins_decide_last_and_players_still_level_share_a_rank():
    rows = ("1,Ana,,1-0,bye", "1,Bo,,draw,bye", "2,Bo,,draw,bye", "1,Cy,,1-0,bye", "1,Di,Eli,0-0")
    table, _ = standings(results(*rows))
    assert [(p.rank, p.name) for p in table] == [
        (1, "Ana"),
        (1, "Cy"),
        (3, "Bo"),
        (4, "Di"),
        (4, "Eli"),
    ]


def test_a_best_of_three_counts_once():
    match = results("1,Ana,Bo,1-0,,1", "1,Bo,Ana,1-0,,2", "1,Ana,Bo,1-0,,3")
    assert points(match) == ({"Ana": 1, "Bo": 0}, [])
    assert points(match, by="game") == ({"Ana": 2, "Bo": 1}, [])


def test_a_match_that_can_still_turn_is_not_counted():
    table, _ = standings(results("1,Ana,Bo,1-0,,1", "1,Bo,Ana,*,,2"))
    assert [player.games for player in table] == [0, 0]
    assert "unfinished games of Ana and Bo" in boop.format_standings(table)


def test_results_on_different_dates_are_different_games():
    text = "Date,Orange,Gray,Result\n2026-12-01,Ana,Bo,1-0\n2026-12-08,Ana,Bo,1-0\n"
    assert points(text) == ({"Ana": 2, "Bo": 0}, [])


def test_names():
    rows = ("1,Zoë Lee,Bo,1-0", "2,ZOE\u0308  lee,Cy,1-0", "3,Zoe Lee,Bot 1,1-0", "4,Bot 2,Cy,*")
    table, findings = points(results(*rows))
    assert (table["Zoë Lee"], table["Zoe Lee"], findings) == (2, 1, [("warning", "similar-names")])


GAME = random_game(5, plies=20)
MOVES, TURNED = (" ".join(notation(game)) for game in (GAME, GAME.transform("rotate-180")))
SHORTER = MOVES.rpartition(" ")[0]


@pytest.mark.parametrize(
    ("second", "ana", "findings"),
    [
        (f"1,ana,BO,1-0,time,,{TURNED}", 1, [("warning", "counted-once")]),
        ("1,Ana,Bo,1-0", 1, []),
        (f"1,Ana,Bo,1-0,time,,{SHORTER}", 1, [("warning", "sheets-disagree")]),
        (f"1,Ana,Bo,0-1,time,,{TURNED}", 0, [("error", "sheets-disagree")]),
        (f"1,Bo,Ana,1-0,time,,{TURNED}", 0, [("error", "sheets-disagree")]),
        (f"2,Ana,Bo,1-0,time,,{MOVES}", 2, []),
        (f"1,Ana,Bo,1-0,time,,{' '.join(notation(random_game(6, plies=20)))}", 2, []),
        ("1,Ana,,1-0,time,,c3", 1, [("warning", "not-counted")]),
    ],
)
def test_a_second_sheet(second, ana, findings):
    table, found = points(results(f"1,Ana,Bo,1-0,time,,{MOVES}", second), by="game")
    assert (table["Ana"], found) == (ana, findings)


def test_the_formats():
    text = results("1,=Ana <b>,[red]Bo,draw")
    output = {
        to: run("standings", "-", "--to", to, input=text).stdout
        for to in ("table", "csv", "json", "html")
    }
    assert "[red]Bo" in output["table"]
    assert "\n1,'=Ana <b>,0.5,1,0,1,0,0.5,0.25\n" in output["csv"]
    assert "=Ana &lt;b&gt;" in output["html"] and "<td>½</td>" in output["html"]
    assert list(json.loads(output["json"])["players"][0]) == [
        *(
            "rank",
            "name",
            "points",
            "games",
            "wins",
            "draws",
            "losses",
            "buchholz",
            "sonneborn_berger",
        )
    ]
