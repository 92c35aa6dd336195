"""What players and the public are shown of an event."""

import re

import pytest

import boopnotation as boop
from tests.support import run

PLAYERS = ["Ana", "Bo", "Cy", "Di"]


def words_of(page):
    return re.sub(r"<[^>]*>", "", page.partition("</head>")[2])


def public_pages(folder):
    run("publish", folder, "-o", folder / "site")
    pages = (folder / "site" / "index.html").read_text(encoding="utf-8")
    return [words_of(pages), words_of(run("standings", folder, "--to", "html").stdout)]


def test_an_unplayed_board_is_no_doubt(tmp_path):
    boop.Event.new(tmp_path, PLAYERS).pair()
    for page in public_pages(tmp_path):
        assert "to play" in page and not re.search("incomplete|Not started|Not counted", page)


def test_notes_have_plain_words_for_the_public_and_details_for_the_terminal(tmp_path):
    boop.Event.new(tmp_path, PLAYERS).pair()
    board = '[Round "1"] [Game "1"] [Orange "Ana"] [Gray "Cy"]'
    records = {"one": f"{board} 1-0", "other": f"{board} 0-1", "torn": "{"}
    records["stray"] = '[Round "1"] [Orange "Ana"] [Gray "Bo"] 1-0'
    for name, text in records.items():
        (tmp_path / f"{name}.boop").write_text(text)
    for page in public_pages(tmp_path):
        assert "Ana – Cy: The score sheets disagree" in page and "may be incomplete" in page
        assert "Ana – Bo: A record was handed in that does not count." in page
        assert not re.search(r"\w\.boop|sheets-disagree|unclosed|`", page)
    assert "stray.boop" in run("standings", tmp_path).stdout


def test_a_struck_players_boards_read_as_struck_and_lead_nowhere(tmp_path):
    event = boop.Event.new(tmp_path, PLAYERS, system="round-robin")
    event.pair()
    event.result(1, "Ana")
    event.result(2, "Bo")
    event.drop("Di", void=True)
    assert re.search("Ana +Di +struck", run("event", "show", tmp_path).stdout)
    event.pair()
    assert re.search("Bye +Cy +struck", run("event", "show", tmp_path).stdout)
    assert "incomplete" not in public_pages(tmp_path)[0]
    pages = {path.name: path.read_text("utf-8") for path in (tmp_path / "site").glob("*.html")}
    links = re.findall(r'href="([\w-]+\.html)', "".join(pages.values()))
    assert {*links} <= pages.keys()
    assert "Ana – Di struck" in words_of(pages["round-1.html"])
    assert "Cy struck" in words_of(pages["round-2.html"])
    assert "struckDi" in words_of(pages["index.html"])


@pytest.mark.parametrize(("playoff", "stage"), [(2, "Final"), (4, "Semi-final")])
def test_a_playoffs_sheets_name_its_stage_which_reads_back(tmp_path, playoff, stage):
    event = boop.Event.new(tmp_path, PLAYERS, rounds=1, playoff=playoff)
    event.pair()
    event.result(1, "Ana")
    event.result(2, "Bo")
    board = event.pair().boards[0]
    assert f"Round<b>{stage}</b>" in event.score_sheets()
    (tmp_path / "typed.boop").write_text(
        f'[Round "{stage}"] [Orange "{board.orange}"] [Gray "{board.gray}"] 0-1'
    )
    assert event.pairing().boards[0].score == (0, 1)
