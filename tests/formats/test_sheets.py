import csv
import io

import pytest

import boopnotation as boop
from tests.support import SHORT_GAME, codes, notation, one_game, read


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_a_late_tag_gets_a_column():
    table = boop.dumps(boop.loads('c3 *\n[Zebra "z"] d4 *\n[zebra "y"]'), "csv")
    assert table.startswith(
        "Event,Site,Date,Round,Board,Game,Orange,Gray,First,Rules,Result,Termination,Moves,Zebra\n"
    )
    assert [(row["Moves"], row["Zebra"]) for row in rows(table)] == [
        ("1. c3\n*", ""),
        ("1. d4\n*", "z"),
        ("*", "y"),
    ]


def test_text_never_becomes_a_formula():
    game = one_game('[Event "=1+1"] [Orange "\'@x"] [Gray "\'t Hart"] c3 {-1 [%eval -0.5]}')
    for to, names in (
        ("csv", ["Event", "Orange", "Gray"]),
        ("moves-csv", ["event", "orange", "gray"]),
    ):
        (row,) = rows(boop.dumps(game, to))
        assert [row[name] for name in names] == ["'=1+1", "''@x", "'t Hart"]
    assert (row["comments"], row["score"]) == ("'-1", "-0.5")


def test_the_table_of_moves_counts_and_is_not_read_back():
    table = boop.dumps(boop.loads(SHORT_GAME) * 2, "moves-csv")
    row = rows(table)[13 + 4]
    assert [row[key] for key in ("game", "ply", "notation", "graduated")] == [
        "2",
        "5",
        "b3=b3-d1",
        "3",
    ]
    assert codes(table) == ["unreadable"]


def test_the_table_of_moves_ends_with_the_position_before_each_move():
    games = boop.loads('1. c3 d4\n\n[Position "6/6/6/6/6/O5 g 0 0"]\n1... f6')
    table = boop.dumps(games, "moves-csv")
    assert [line.rpartition(",")[2] for line in table.splitlines()] == [
        "position_before",
        "6/6/6/6/6/6 o 0 0",
        "6/6/6/2o3/6/6 g 0 0",
        "6/6/6/6/6/O5 g 0 0",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "```csv\nOrange,Gray\nc3,d4\na1\n```",
        "#,Orange,Time,Gray,Time\n1,c3,9:41,d4,9:30\n2,a1",
        "No,Orange,Gray\n1,c3,d4\n2,a1,,*",
        "Orange\tGray\nc3\td4\na1\n",
        '"#";"Orange";"Grey"\n"1.";"C3";"d4"\n;;\n"2.";"a1";""\n"3.";;\n',
        ",,\n,No,Orange,Gray\n,1,c3,d4\n,2,a1,-\n",
        "Move,Orange,Gray\n1,c3,d4\nMove,Orange,Gray\n2,a1\n",
        "Orange: Ana\nGray:,Bo\nRound,Orange,Gray\n1, c3, d4\n2, a1\n",
        "Orange,Ana,,Gray,Bo\nNo,Orange,Gray\n1,c3,d4\n2,a1,*\n",
    ],
)
def test_score_sheets_as_programs_save_them(text):
    (game,), diagnostics = read(text)
    assert (notation(game), diagnostics) == (["c3", "d4", "a1"], [])


def test_every_word_of_a_score_sheet_is_kept():
    (game,), (found,) = read(
        "Winter Open,,\nTable,4\nNo,Orange,Gray,Notes\n1,c3! {hm},d4,Both quick\n"
        "Result,Gray\nTermination,time\n"
    )
    assert boop.dumps(game) == (
        '[Result "0-1"]\n[Termination "time"]\n[Table "4"]\n\n'
        "{Winter Open}\n1. c3! {hm} 1... d4 {Both quick}\n0-1\n"
    )
    assert found.code == "heading"


def test_a_list_of_results_with_its_own_columns():
    games, _ = read(
        "Winter Open;;\n\nGray;Orange rating;Orange;Result\nBo;412;Ana;½–½\nB2;;Cy;Gray\n"
    )
    assert [game.tags for game in games] == [
        {"Orange": "Ana", "Gray": "Bo", "Result": "1/2-1/2", "OrangeRating": "412"},
        {"Orange": "Cy", "Gray": "B2", "Result": "0-1"},
    ]


def test_headings_may_name_the_players():
    game = one_game("#,Gray (Bo),Orange (Ana)\n1,c3,d4")
    assert game.tags == {"Orange": "Ana", "Gray": "Bo", "First": "Gray", "Result": "*"}


def test_a_title_inside_a_table_is_no_game():
    games, (found,) = read("Orange,Gray,Result\nRound 1,,\nAna,Bo,1-0\n")
    assert (len(games), found.code, found.line) == (1, "not-a-game", 2)


def test_a_row_of_totals_is_no_game():
    games, (found,) = read("Event,Round,Orange,Gray,Result\nOpen,1,Ana,Bo,*\nTotal,1,,,\n")
    assert (len(games), found.severity, found.code, found.line) == (1, "warning", "not-a-game", 3)


def test_concatenated_tables():
    tables = [boop.dumps(one_game(text), "csv") for text in ("c3", '[Zebra "z"] d4')]
    assert boop.loads("\ufeff".join(tables)) == [one_game("c3"), one_game('[Zebra "z"] d4')]


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ("No,Orange,Gray\n1,c3,\n2,d4,a1\n", "wrong-move-number", 3, 3),
        ("No,Orange,Gray\n1,c3,\n2,d4,\n", "wrong-move-number", 3, 3),
        ("No,Orange,Gray\n1,c3,d4\n3,a1,f6\n", "wrong-move-number", 3, 3),
        ("No,Orange,Gray\n1,c3,d4\n2,a1 f6,\n", "syntax", 3, 3),
        ("No,Orange,Gray\n1,c3,d4\n2,a1,oops\n", "syntax", 3, 6),
        ("No,Orange,Gray\n1,c3,d4\n2,Jan-00\n", "bad-tag", 3, 3),
        ("#,Orange,Gray\n1,c3,gives up\n", "syntax", 2, 6),
        ("Orange,Gray\nc3,d4,a1\nf6,e1\n", "syntax", 2, 7),
        ("Orange,Gray\nc3,d4\nOrange,Gray\na1,f6\n", "syntax", 3, 1),
        ("No,Orange,Gray\n1,c3,d4\nNo,Gray,Orange\n2,a1,f6\n", "syntax", 3, 1),
        ("First,Gray\nNo,Orange,Gray\n1,c3,d4\n", "duplicate-tag", 2, 4),
        ('Orange,Moves\nAna,"1. c3 d4\n2. b2"\n', "occupied-square", 3, 4),
        ("Orange,Gray,Result\nAna,Bo,*,more\n", "syntax", 2, 10),
        ('Orange,Gray,Result\n"Ana,Bo,*\nCy,Di,*\n', "syntax", 2, 1),
        ("Orange,Gray,Result\nAna,Bo,01/01/2000\n", "bad-tag", 2, 8),
    ],
)
def test_faults_point_at_their_cell(text, code, line, column):
    assert [(found.code, found.line, found.column) for found in read(text)[1]] == [
        (code, line, column)
    ]
