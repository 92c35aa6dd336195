import datetime
import io
import zipfile

import openpyxl
import pytest

import boopnotation as boop
from boopnotation.formats.player_lists import read_players
from boopnotation.formats.spreadsheets import workbook_limits
from tests.support import EXAMPLES, codes, notation, read, run

HEADER = ["Round", "Orange", "Gray", "Result"]


def book(change=None, **sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title.replace("_", " "))
        for row in rows:
            sheet.append(row)
    if change:
        change(workbook.worksheets[-1])
    workbook.save(data := io.BytesIO())
    return data.getvalue()


def with_part(data, name, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        parts = {part: old.read(part) for part in old.namelist()}
    parts[name] = change(parts.get(name, b""))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for part, content in parts.items():
            new.writestr(part, content)
    return packed.getvalue()


def written(games):
    boop.convert(games, data := io.BytesIO(), to="xlsx")
    return data.getvalue()


def tags(content, name):
    games, found = read(content)
    assert found == []
    return [game.tags.get(name) for game in games]


def test_every_feature_comes_back():
    games = list(boop.read([EXAMPLES / "features.boop", EXAMPLES / "tournament"]))
    assert boop.loads(written(games)) == games


@pytest.mark.parametrize("text", ["1-0", "1.10", "=1+1", "'=x", "007", "_x0041_", "a\x01b", "🐈"])
def test_text_stays_text(text):
    game = boop.Game().with_tags(Round=text)
    data = written([game])
    assert boop.loads(data) == [game]
    assert openpyxl.load_workbook(io.BytesIO(data)).active["D2"].data_type == "s"


def test_a_game_too_long_for_a_cell_goes_on_in_the_next():
    game = boop.Game().with_tags(Event="e" * 40_000).play("c3", comment="🐈 purr  " * 9000 + ".")
    data = written([boop.Game(), game])
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(data)).active.values for cell in row]
    assert max(len(cell.encode("utf-16-le")) for cell in cells if cell) <= 2 * 32_767
    assert boop.loads(data) == [boop.Game(), game]


def test_typed_dates_and_numbers_are_read_as_they_are_shown():
    def two_decimals(sheet):
        sheet["B4"].number_format = "0.00"

    days = [datetime.datetime(2026, 4, 3, 19, 30), datetime.date(2026, 3, 4), "24 Dec 2026"]
    rows = [
        [day, round, "Ana", "Bo", "1-0"] for day, round in zip(days, (1, 2.0, 1.1), strict=True)
    ]
    data = book(two_decimals, Games=[["Date", *HEADER], *rows])
    assert tags(data, "Date") == ["2026-04-03", "2026-03-04", "2026-12-24"]
    assert tags(data, "Round") == ["1", "2", "1.10"]


def test_a_result_that_became_a_date_is_an_error_in_its_cell():
    (found,) = read(book(Games=[HEADER, [1, "Ana", "Bo", datetime.date(2026, 1, 2)]]))[1]
    assert (found.code, found.line, found.column) == ("bad-tag", 2, 4)
    assert 'Sheet "Games", cell D2' in found.message


def test_every_sheet_is_read_or_named():
    data = book(
        lambda sheet: setattr(sheet, "sheet_state", "hidden"),
        Round_1=[HEADER[1:], ["Ana", "Bo", "Ana"]],
        Final=[["Orange", "Ana"], ["No", "Orange", "Gray"], [1, "c3", "d4"]],
        Empty=[],
        Players=[["Ana"], ["Bo"]],
        Snacks=[["Tea", 3]],
        Draft=[HEADER, [2, "Ana", "Bo", "0-1"]],
    )
    (first, final), found = read(data)
    assert (first.tags["Round"], first.result, notation(final)) == ("1", "1-0", ["c3", "d4"])
    assert [one.message.split('"')[1] for one in found] == ["Snacks", "Draft"]


def test_a_cell_merged_down_stands_in_each_row():
    rows = [HEADER, [1, "A", "B", "1-0"], [None, "C", "D", "1-0"], [None, "E", "F", "1-0"]]
    assert tags(book(lambda sheet: sheet.merge_cells("A2:A3"), S=rows), "Round") == ["1", "1", None]


def test_a_score_merged_down_a_match_counts_once():
    rows = [[1, "Ana", "Bo", winner, "2-1"] for winner in ("Ana", "Bo", "Ana")]
    data = book(
        lambda sheet: sheet.merge_cells("E2:E4"), S=[[*HEADER[:3], "Winner", "Score"], *rows]
    )
    assert [row.points for row in boop.standings(io.BytesIO(data))] == [1, 0]


def test_a_formula_gives_its_value_or_is_named():
    data = book(S=[HEADER, ["=1+1", "Ana", "Bo", "1-0"]])
    (found,) = read(data)[1]
    assert "cell A2" in found.message

    def calculate(xml):
        return xml.replace(b"</f><v />", b"</f><v>2</v>").replace(b"<v></v>", b"<v>2</v>")

    assert tags(with_part(data, "xl/worksheets/sheet1.xml", calculate), "Round") == ["2"]


@pytest.mark.parametrize(
    ("limit", "value"),
    [("MAX_PACKED", 999), ("MAX_UNPACKED", 999), ("MAX_PARTS", 3), ("MAX_ELEMENTS", 50)],
)
def test_a_book_past_a_limit_is_neither_read_nor_written(monkeypatch, tmp_path, limit, value):
    data = written([boop.Game()])
    monkeypatch.setattr(workbook_limits, limit, value)
    assert codes(data) == ["too-large"]
    with pytest.raises(boop.RecordError, match="workbook"):
        boop.convert([boop.Game()], tmp_path / "games.xlsx")
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_book_says_so():
    data = book(S=[HEADER, [1, "Ana", "Bo", "1-0"]])
    cut = with_part(data, "xl/worksheets/sheet1.xml", lambda xml: xml[:-80])
    entities = with_part(data, "x.xml", lambda _: b'<!DOCTYPE a [<!ENTITY b "c">]><a/>')
    assert [codes(one) for one in (data[:-40], cut, entities)] == [["unreadable"]] * 3


def test_other_spreadsheets_say_what_to_save_as():
    with zipfile.ZipFile(ods := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<a/>")
    for data in (ods.getvalue(), b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)):
        (found,) = read(data)[1]
        assert found.code == "unreadable" and ".xlsx" in found.hint


def test_a_zip_of_records_is_to_be_unpacked():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("a.boop", "c3")
    assert "unpack it" in read(packed.getvalue())[1][0].hint


def test_a_workbook_is_not_replaced_by_its_games(tmp_path):
    path, data = tmp_path / "games.xlsx", book(S=[HEADER, [1, "Ana", "Bo", "1-0"]])
    path.write_bytes(data)
    assert "formulas and formatting would be lost" in run("convert", path, "-o", path).stderr
    assert path.read_bytes() == data


def test_standings_as_a_workbook(record, tmp_path):
    assert run("standings", record, "-o", tmp_path / "table.xlsx").returncode == 0
    rows = list(openpyxl.load_workbook(tmp_path / "table.xlsx").active.values)
    assert [row[:3] for row in rows] == [("rank", "name", "points"), (1, "Ana", 1), (2, "Bo", 0)]
    assert run("standings", record, "-o", tmp_path / "table.png").returncode == 2
    assert not (tmp_path / "table.png").exists()


@pytest.mark.parametrize("title", ["Summary", "Read_me", "Export_Summary", "Players_-_Table_1"])
def test_a_summary_is_no_table_of_games(title):
    summary = [["Event", "Open"], ["Date", "Friday"], ["Winner", "Ana"]]
    data = book(**{title: summary}, Games=[HEADER, [1, "Ana", "Bo", "1-0"]])
    assert tags(data, "Orange") == ["Ana"]


@pytest.mark.parametrize(
    ("title", "round"),
    [
        *((title, "2") for title in ("Round 2 - Table 1", "Results - Round 2", "R2", "Runde 02")),
        *((title, None) for title in ("Round 1-3", "Round 2 (2)", "Year 2", "R1 v R2")),
    ],
)
def test_a_sheets_name_gives_its_round(title, round):
    assert tags(book(**{title: [HEADER[1:], ["Ana", "Bo", "1-0"]]}), "Round") == [round]


@pytest.mark.parametrize(
    "content",
    [
        book(S=[HEADER, [datetime.date(2026, 2, 1), "Ana", "Bo", "1-0"]]),
        b"Round,Orange,Gray,Result\n01.Feb,Ana,Bo,1-0\n1.2.3,Cy,Di,1-0",
    ],
    ids=["xlsx", "csv"],
)
def test_a_round_that_became_a_date_reaches_the_table(content):
    assert [note.code for note in boop.standings(io.BytesIO(content)).notes] == ["dated-round"]


def test_the_zero_that_a_program_saves_for_a_formula_is_no_value():
    data = with_part(
        book(S=[HEADER, ["=1+1", "Ana", "Bo", "1-0"]]),
        "xl/worksheets/sheet1.xml",
        lambda xml: xml.replace(b"</f><v />", b"</f><v>0</v>").replace(b"<v></v>", b"<v>0</v>"),
    )
    (game,), (found,) = read(data)
    assert "Round" not in game.tags and "never calculated" in found.message


def strict(data):
    def translated(xml):
        for part in (b"spreadsheetml", b"officeDocument"):
            usual = b"schemas.openxmlformats.org/%s/2006/" % part
            xml = xml.replace(usual, b"purl.oclc.org/ooxml/%s/" % part)
        return xml

    for name in zipfile.ZipFile(io.BytesIO(data)).namelist():
        data = with_part(data, name, translated)
    return data


def restyled(old, new):
    return lambda data: with_part(data, "xl/styles.xml", lambda xml: xml.replace(old, new))


@pytest.mark.parametrize(
    "change",
    [
        strict,
        restyled(b'<family val="2"', b'<family val="34"'),
        restyled(b"<fills", b"<fills><fill/></fills><fills"),
        restyled(b"<cellStyle ", b'<cellStyle unheard="of" '),
    ],
)
def test_what_openpyxl_rejects_is_read(change):
    data = book(S=[["Date", *HEADER], [datetime.date(2026, 4, 3), 1, "Ana", "Bo", "1-0"]])
    assert tags(change(data), "Date") == ["2026-04-03"]


def test_broken_styles_are_named():
    (found,) = read(restyled(b"</fonts>", b"")(book(S=[HEADER])))[1]
    assert "its styles cannot be read" in found.message


def test_an_example_on_a_read_me_sheet_is_no_game():
    example = [HEADER, [1, "Ana", "Bo", "1-0"]]
    games, found = read(book(Read_me=example, Games=[HEADER, [1, "Cy", "Di", "0-1"]]))
    assert [game.tags["Orange"] for game in games] == ["Cy"]
    assert "seems to hold examples" in found[0].message
    assert len(read(book(Read_me=example))[0]) == 1


def strike(sheet, *cells):
    for cell in cells:
        sheet[cell].font = openpyxl.styles.Font(strike=True)


def marked_rows(sheet):
    strike(sheet, "A2", "B2", "C2", "D2", "B3", "C3", "D3", "D4")
    sheet.row_dimensions[5].hidden = True


@pytest.mark.parametrize("damage", [b"", b' nonsense="1"'])
def test_a_struck_row_is_left_out_and_it_and_hidden_rows_are_named(damage):
    data = book(marked_rows, Results=[HEADER, *([n, "Ana", "Bo", "Ana"] for n in range(1, 6))])
    data = with_part(
        data, "xl/styles.xml", lambda xml: xml.replace(b"<font>", b"<font%s>" % damage)
    )
    games, found = read(data)
    assert [game.tags["Round"] for game in games] == ["3", "4", "5"]
    assert [(one.line, one.message) for one in found] == [
        (2, 'Rows 2–3 of the sheet "Results" are struck through, and left out.'),
        (4, 'Row 4 of the sheet "Results" is partly struck through, and read all the same.'),
        (5, 'Row 5 of the sheet "Results" is hidden, and read all the same.'),
    ]


def test_a_struck_player_is_not_entered():
    data = book(lambda sheet: strike(sheet, "A3"), Players=[["Name"], ["Ana"], ["Bo"], ["Cy"]])
    players = read_players(data, "players.xlsx")
    assert players.names == ["Ana", "Cy"] and "Row 3" in players.warning
