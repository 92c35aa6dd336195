import pytest

import boopnotation as boop
from boopnotation.formats.player_lists import read_players
from tests.formats.test_workbooks import book

NAMES = ["Ana Roe", "Bo Lind"]
ROWS = [["Name", "Paid"], ["Ana Roe", 5], ["Bo Lind", 5]]


def players(text, file="list.csv", column=None):
    return read_players(text.encode() if isinstance(text, str) else text, file, column)


@pytest.mark.parametrize(
    "heading",
    [
        *("Player", "Player's full name", "Name of the child who is playing", "PlayerName"),
        *("Who is playing?", "Name (player)", "Attendee Name", "What is the player’s name? *"),
    ],
)
def test_a_heading_that_names_the_player_beats_a_name(heading):
    text = f"Name,Player's club,{heading}\nUma,Leeds,Ana Roe\nVic,York,Bo Lind"
    assert players(text) == (NAMES, [], None)


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Please enter your full name,Club name\n1/2/26 9:00,Ana Roe,X\n2,Bo Lind,Y",
        "Your name (first and last),Are you a new player?\nAna Roe,Yes\nBo Lind,No",
        "Parent's name,Name\nUma,Ana Roe\nVic,Bo Lind",
        "ID,Start time,Completion time,Email,Name,Name2\n1,1,1,anonymous,,Ana Roe\n2,1,1,,,Bo Lind",
        "ID,Completion time,Name,What is your name?\n1,1,Uma,Ana Roe\n2,1,Vic,Bo Lind",
        "Order #,Event Name,First Name,Last Name,Buyer First Name,Buyer Last Name\n"
        "1,Open,Ana,Roe,Uma,Roe\n2,Open,Bo,Lind,Vic,Lind",
        "First name,Last name,Child's first name,Child's surname\nU,V,Ana,Roe\nW,X,Bo,Lind",
        "First name,Full name\nAna,Ana Roe\nBo,Bo Lind",
        "First name,Name\nAna,Ana Roe\nBo,Bo Lind",
        "Name;Vorname\nRoe;Ana\nLind;Bo",
        "Name,Surname\nAna,Roe\nBo,Lind",
        "Players\nName,Club\nAna Roe,X\nBo Lind,Y",
        "Players\nAna Roe,1500\nBo Lind,1400",
        "Name,Paid\nAna Roe,5\nBo Lind,5\nTotal paid:,10\n2,",
        "No,Name\n1,Ana Roe\n2,Bo Lind\nTotal,2",
        "Ana Roe\nBo Lind\n2 players",
        "Name,Player\nAna Roe,x\nBo Lind,P2",
        "Name;Notes\nAna Roe;a, b, c\nBo Lind;d, e, f",
    ],
)
def test_forms_and_hand_made_lists(text):
    assert players(text) == (NAMES, [], None)


@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize("file", ["list.csv", "list.txt"])
def test_commas_in_one_column(heading, file):
    assert players(f'{heading}Roe, Ana\n"Lind, Bo"\nCy', file).names == [
        "Roe, Ana",
        "Lind, Bo",
        "Cy",
    ]


@pytest.mark.parametrize(
    ("header", "offered"),
    [
        ("Name,Your name,Elo", ["Name", "Your name"]),
        ("Player 1,Player 2,Elo", ["Player 1", "Player 2"]),
        ("Rodič,Hráč,Elo", ["Rodič", "Hráč"]),
        ("Name,Name,Elo", ["Name (column 1)", "Name (column 2)"]),
    ],
)
def test_in_doubt_the_columns_are_offered(header, offered):
    text = f"{header}\nUma,Ana Roe,1\nVic,Bo Lind,2"
    assert players(text) == ([], offered, None)
    assert players(text, column=offered[1]) == (NAMES, [], None)
    with pytest.raises(boop.RecordError, match='No column headed "Elo"'):
        players(text, column="Elo")


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("Name,Club\nAna Roe,Café\nBo Lind,X".encode("cp1252"), "Windows-1252"),
        ("Name,Player (if not you)\nUma,Ana Roe\nBo Lind,", "is empty for Bo Lind"),
        ("Name,Email\nAna Roe,a@b.c\n,d@e.f\nBo Lind,", "row 3"),
        ("Jméno,Elo\nAna Roe,1500\nBo Lind,1400", '"Jméno" was taken for a heading'),
        ("Who is coming?\nAna Roe\nBo Lind", "taken for a heading"),
        ("Ana Roe\nCount\nBo Lind", "row 2"),
        (book(Sheet=[*ROWS, ["=B9"]]), "cell A4"),
        (book(Entries=ROWS, Waiting=[["Name"], ["Cy"]]), 'sheet "Entries"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_guess_is_told(content, warning):
    found = players(content)
    assert found.names == NAMES and warning in found.warning


@pytest.mark.parametrize(
    "first",
    [
        {"Summary": [["Name", "Open"], ["Players", 2]]},
        {"Sheet1": [["Name", "Open"], ["Date", "Friday"], ["Town", "Leeds"]]},
        {"Liesmich": [["Bitte tragt euch im zweiten Blatt ein."]]},
    ],
)
def test_a_summary_may_come_first(first):
    assert players(book(**first, Responses=ROWS)) == (NAMES, [], None)


@pytest.mark.parametrize("word", ["paid", "Player"])
def test_a_first_player_is_not_taken_for_a_heading(word):
    with pytest.raises(boop.RecordError, match="not clear which column"):
        players(f"Ana Roe,{word}\nBo Lind,{word}")


def test_players_who_are_only_numbered_are_all_kept():
    assert players("Player 1\nPlayer 2").names == ["Player 1", "Player 2"]


def test_a_binary_file_is_named():
    with pytest.raises(boop.RecordError, match="a PDF file, not a list of players"):
        players(b"%PDF-1.7\nAna\nBo")
