import io
import json

import openpyxl
import pytest

import boopnotation as boop
from tests.support import EXAMPLES, SHORT_GAME, run

NAMES = ["Ana", "Cy", "Bo", "Di"]  # so that Ana meets Bo on board 1
HEAD = 'format = 1\nname = "Made up"\n'


@pytest.fixture
def event(tmp_path):
    made = boop.Event.new(tmp_path, NAMES, rounds=2, best_of=3, playoff=2)
    made.pair()
    return made


def statuses(event, round=None):
    return [(board.status, board.score) for board in event.pairing(round).boards]


def notes(folder):
    return [note.message for note in boop.standings(folder, on_diagnostic=id).notes]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('name = "x"\nplayers = ["A", "B"]', 1, "format is missing"),
        ("# Ours\nformat = 2", 2, "newer release"),
        (HEAD + 'best-of = 3\nplayers = ["A", "B"]', 3, "best_of"),
        (HEAD + 'players = ["A", "B"]\nplayoff = 3', 4, "0, 2, 4 or 8"),
        (HEAD + 'rounds = "four"\nplayers = ["A", "B"]', 3, "a number from 1"),
        (HEAD + 'date = "24.12.26"\nplayers = ["A", "B"]', 3, "a date such as"),
        (HEAD + 'rounds = 1\nrounds = 2\nplayers = ["A", "B"]', 4, "already exists"),
        (HEAD + "system = swiss", 3, "cannot be read"),
        (HEAD + 'players = [\n"A",\n"B",\n"A",\n]', 6, "listed twice"),
        (HEAD + 'players = [\n"A",\n{name = "B", joins = 0},\n]', 5, "joins is"),
        (HEAD + '[[players]]\nname = "A"\n[[players]]\nname = "B"\nleft = 2', 7, "leaves"),
        (HEAD + 'players = ["A"]', 3, "two players or more"),
    ],
)
def test_a_mistake_in_the_file_gets_its_line_and_cause(tmp_path, text, line, cause):
    (tmp_path / "event.toml").write_text(text)
    with pytest.raises(boop.RecordError, match=cause) as raised:
        boop.standings(tmp_path)
    assert raised.value.diagnostic.line == line


@pytest.mark.parametrize(
    "players",
    [
        'players = [\n"A", # Hers\n"B",\n]',
        '[[players]] # Hers\nname = "A"\n[[players]]\nname = "B"',
    ],
)
def test_changes_keep_a_persons_comments(tmp_path, players):
    text = f"\ufeff# Ours\n{HEAD}rounds = 5\n{players}\n".replace("\n", "\r\n")
    (tmp_path / "event.toml").write_bytes(text.encode())
    event = boop.Event(tmp_path)
    event.pair()
    assert (event.add("C"), event.drop("a")) == (2, 2)
    event.result(1, "1-0")
    assert {*vars(event.pair().boards[0]).values()} >= {"B", "C"}
    event.result(1, "1-0")
    assert (event.add("A"), event.drop("B", one_round=True), event.pair().byes) == (3, 3, ())
    assert all(word in (tmp_path / "event.toml").read_text() for word in ("# Ours", "# Hers"))


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.txt", "# Tonight\r\n1. Zoë  Lee\r\n\r\n2. Bo Ek\r\n".encode("utf-16")),
        ("p.txt", "Zoë Lee\nBo Ek".encode("cp1252")),
        ("p.csv", "Entries\nLast name;First name;Club\nLee;Zoë;X\nEk;Bo;Y".encode()),
        ("p.csv", "1,Zoë Lee,1500\n2,Bo Ek,1400".encode()),
        ("p.xlsx", workbook(["Club", "Player"], ["X", "Zoë Lee"], ["Y", "Bo Ek"])),
    ],
)
def test_lists_of_players(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    (board,) = boop.Event.new(tmp_path, tmp_path / name).pair().boards
    assert (board.orange, board.gray, notes(tmp_path)[-1]) == ("Zoë Lee", "Bo Ek", "Not started.")


def test_a_list_whose_names_cannot_be_told_is_refused(tmp_path):
    (tmp_path / "p.csv").write_text("Ana,Leeds\nBo,York")
    done = run("event", "new", tmp_path / "open", "--players", tmp_path / "p.csv")
    assert (done.returncode, (tmp_path / "open").exists()) == (2, False)
    assert "head that column with Name" in done.stderr


def test_pairing_as_json_is_the_same_each_time(tmp_path):
    run("event", "new", tmp_path, *(f"--player={name}" for name in ("Ana", "Bo", "Cy")))
    expected = {"round": 1, "boards": [{"board": 1, "orange": "Ana", "gray": "Bo"}], "byes": ["Cy"]}
    for _ in range(2):
        assert json.loads(run("event", "pair", tmp_path, "--json").stdout) == expected
        assert run("event", "pair", tmp_path, "--undo").returncode == 0


def test_a_match_counts_when_it_is_decided(event, tmp_path):
    (tmp_path / "sheet.boop").write_text(SHORT_GAME)
    assert statuses(event) == [("playing", (1, 0)), ("waiting", (0, 0))]
    assert [row.points for row in boop.standings(tmp_path)] == [0] * 4
    with pytest.raises(
        boop.UsageError, match=r"Ana – Bo is not finished.\n.*Di – Cy has no result"
    ):
        event.pair()
    (tmp_path / "list.csv").write_text("Round,Game,Player 1,Player 2,Winner\n1,2,Bo,Ana,Ana")
    (tmp_path / "list.xlsx").write_bytes(
        workbook(["Orange", "Gray", "Result"], ["Cy", "Di", "2-1"])
    )
    assert statuses(event) == [("decided", (2, 0)), ("decided", (1, 2))]
    assert {event.pair().boards[0].orange, event.pairing().boards[0].gray} == {"Ana", "Cy"}
    assert run("fmt", tmp_path).returncode == 0


def test_a_result_is_corrected_and_exports_of_the_old_one_do_not_count(event, tmp_path):
    event.result(1, "2-0")
    for name in ("export.csv", "export.xlsx", "export.json"):
        boop.convert(tmp_path, tmp_path / name, on_diagnostic=id)
    boop.publish(tmp_path, tmp_path / "site")
    assert event.result(1, "Bo").boards[0].score == (0, 1)
    assert boop.standings(tmp_path)[0].name == "Bo"
    assert event.result(1, "*").boards[0].status == "waiting"


def test_a_result_overrules_the_games_and_deletes_none(event, tmp_path):
    boop.Recording(tmp_path / "round-1.boop", {"Board": 1}).play("c3")
    assert event.result(1, "Ana forfeits").boards[0].score == (0, 1)
    for change in (event.undo, lambda: event.swap("Ana", "Cy")):
        with pytest.raises(boop.UsageError, match="has moves or a result"):
            change()
    assert event.result(1, "*").boards[0].status == "playing"
    assert [len(game.plies) for game in boop.read(tmp_path)] == [1, 0]


def test_a_scorers_no_show_decides_the_match(event, tmp_path):
    boop.Recording(tmp_path / "round-1.boop", {"Board": 1}).finish("1-0", "forfeit")
    board = event.pairing().boards[0]
    assert (board.status, board.is_forfeit) == ("decided", True)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("1,Anna,Bo", "Anna is not a player of the event (is it Ana?)"),
        ("1,Ana,Cy", "Ana is on another board"),
        ("2,Ana,Cy", "not paired yet"),
        ("9,Ana,Bo", "no such Round"),
        (",Ana,Cy", "names no Round"),
    ],
)
def test_a_record_of_no_board_is_named(event, tmp_path, row, reason):
    (tmp_path / "list.csv").write_text(f"Round,Orange,Gray,Result\n{row},2-0")
    assert reason in notes(tmp_path)[0] and statuses(event) == [("waiting", (0, 0))] * 2


def test_a_deleted_pairing_or_a_dispute_stops_the_next_round(event, tmp_path):
    event.result(2, "2-0")
    file = tmp_path / "round-1.boop"
    whole = file.read_text()
    file.write_text(boop.dumps(boop.loads(whole)[1]))
    with pytest.raises(boop.UsageError, match="Ana and Bo are on no board"):
        event.pair()
    file.write_text(whole)
    for name, score in (("a", "2-0"), ("b", "1-2")):
        (tmp_path / f"{name}.csv").write_text(f"Orange,Gray,Result\nAna,Bo,{score}")
    with pytest.raises(boop.UsageError, match="Ana – Bo is disputed"):
        event.pair()
    event.result(1, "1-2")
    assert event.pair().round == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda event: event.result(3, "1-0"), "no board 3"),
        (lambda event: event.result(1, "Cy"), "no result of Ana – Bo"),
        (lambda event: event.result(1, "3-1"), "too many games"),
        (lambda event: event.result(1, "1-0", round=2), "no round 2"),
        (lambda event: event.add("ANA"), "playing already"),
        (lambda event: event.drop("Anna"), "Is it Ana"),
        (lambda event: event.swap("Ana", "Ana"), "two players"),
    ],
)
def test_what_cannot_be_done_says_why(event, call, cause):
    with pytest.raises(boop.UsageError, match=cause):
        call(event)


def test_the_winner_of_the_samples_final_comes_first():
    first, second, *_ = table = boop.standings(EXAMPLES / "tournament")
    assert (first.name, first.points, second.points, table.notes) == ("Pixelbot", 4, 5, ())


def test_names_stay_text_in_markdown_and_in_cells(tmp_path):
    boop.Event.new(tmp_path, ["=1+1", "*A|b* <i>"])
    table = boop.standings(tmp_path)
    assert "| \\*A\\|b\\* \\<i\\> |" in boop.format_standings(table, "markdown")
    assert ",'=1+1," in boop.format_standings(table, "csv")


def test_a_site_replaces_only_its_own_files(event, tmp_path, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (tmp_path / "sheet.boop").write_text(SHORT_GAME.replace("Cd4", "Cc3"))
    (site / "index.html").write_text("Mine.")
    for wrong in (site, tmp_path):
        with pytest.raises(boop.UsageError):
            boop.publish(tmp_path, wrong, on_diagnostic=id)
    (site / "index.html").rename(site / "CNAME")
    page = boop.publish(tmp_path, site, on_diagnostic=id).read_text()
    assert "Ana – Bo" in page and "sheet.boop" not in page and str(tmp_path) not in page
    (tmp_path / "sheet.boop").unlink()
    event.undo()
    boop.publish(tmp_path, site)
    assert (site / "CNAME").exists() and not (site / "round-1.html").exists()


def test_score_sheets(event):
    assert event.score_sheets().count("<b>Ana</b>") == 3
    assert "Write both players' moves" in run("event", "sheets").stdout


@pytest.fixture
def playoff(tmp_path):
    """One round, the semi-finals, and a final that its Orange has won."""
    event = boop.Event.new(tmp_path, [*NAMES, "Eli", "Fay"], rounds=1, playoff=4)
    for _ in range(3):
        for board in event.pair().boards:
            event.result(board.board, "1-0")
    return event


def test_who_returns_once_the_semi_finals_are_paired_is_not_promised_the_playoff(tmp_path):
    event = boop.Event.new(tmp_path, [*NAMES, "Eli", "Fay"], rounds=1, playoff=4)
    for board in event.pair().boards:
        event.result(board.board, "1-0")
    event.drop("Ana")
    event.pair()
    assert run("event", "add", tmp_path, "Ana").stdout.startswith("Ana is listed.")


def test_a_beaten_semi_finalist_is_not_called_the_winner(playoff, tmp_path):
    assert "is won by Ana" in boop.format_standings(boop.standings(tmp_path))
    playoff.result(1, "0-1", round=2)
    text = boop.format_standings(boop.standings(tmp_path))
    assert "Ana was paired for the final, but lost before it" in text and "won by" not in text


@pytest.mark.parametrize("edit", [("rounds = 1", "rounds = 2"), ("playoff = 4", "playoff = 2")])
def test_a_playoff_does_not_change_under_an_edit_in_silence(playoff, tmp_path, edit):
    file = tmp_path / "event.toml"
    file.write_text(file.read_text().replace(*edit))
    with pytest.raises(boop.UsageError, match="was paired as Semi-final"):
        playoff.pair()


def test_a_round_robin_whose_players_were_reordered_repeats_no_match(tmp_path):
    event, file = boop.Event.new(tmp_path, [*"ABCD"], system="round-robin"), tmp_path / "event.toml"
    for board in event.pair().boards:
        event.result(board.board, "1-0")
    file.write_text(
        file.read_text().replace('"A"', '"X"').replace('"C"', '"A"').replace('"X"', '"C"')
    )
    with pytest.raises(boop.UsageError, match="would meet again"):
        event.pair()


def test_a_swap_and_an_undo_say_what_may_not_be_meant(event, tmp_path):
    event.result(1, "2-0")
    event.result(2, "2-0")
    event.pair()
    assert "met in round 1 already" in run("event", "swap", tmp_path, "Di", "Bo").stderr
    event.drop("Cy")
    assert "Cy is still in round 2" in run("event", "pair", tmp_path, "--undo").stderr


@pytest.mark.parametrize(
    "text", ["Round,Board,Result\n1,1,2-0", "Sieger,Verlierer\nAna,Bo", "1,Ana,Bo,2-0"]
)
def test_a_list_that_is_not_understood_is_named(event, tmp_path, text):
    (tmp_path / "list.csv").write_text(text)
    table = boop.standings(tmp_path, on_diagnostic=id)
    assert str(tmp_path / "list.csv") in [note.file for note in table.notes]


def test_nobody_came_and_short_sheets_that_disagree(event, tmp_path):
    (tmp_path / "list.csv").write_text("Orange,Gray,Result\nCy,Di,0-0")
    for orange, gray in (("Ana", "Bo"), ("Bo", "Ana")):
        tags = f'[Orange "{orange}"] [Gray "{gray}"] [Termination "time"]'
        (tmp_path / f"{orange}.boop").write_text(f"{tags} a1 f6 a6 f1 1-0")
    assert [status for status, _ in statuses(event)] == ["disputed", "decided"]


def test_a_name_is_corrected_everywhere(event, tmp_path):
    (tmp_path / "sheet.boop").write_text(SHORT_GAME)
    event.rename("bo", "Bob")
    assert (event.pairing().boards[0].gray, statuses(event)[0]) == ("Bob", ("playing", (1, 0)))
    with pytest.raises(boop.UsageError, match="listed twice"):
        event.rename("Bob", "Ana")
