"""Who owns the boards, copies, former names, and all that an organiser can put right."""

import json
import shutil
from itertools import groupby
from pathlib import Path

import pytest

import boopnotation as boop
from boopnotation.files.whole_changes import HISTORY_FILE
from boopnotation.organising.folder import read_quietly
from boopnotation.organising.rounds import rule_on_game
from boopnotation.organising.settling import open_notes, set_aside
from boopnotation.tournament.records import Record
from tests.support import SHORT_GAME, run_here

NAMES = ["Ana", "Cy", "Bo", "Di"]  # so that Ana meets Bo on board 1, and Di meets Cy


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def begun(names=NAMES, **settings):
    settings = {"name": "Open", "date": "2026-12-24", "rounds": 3} | settings
    event = boop.Event.new("e", names, **settings)
    event.pair()
    return event


def finish(event):
    for board in event.pairing().boards:
        if board.status != "decided":
            event.result(board.board, "1-0")


def table():
    return boop.standings("e", on_diagnostic=id)


def points():
    return {row.name: row.points for row in table() if row.points}


def notes():
    return [(one.code, Path(one.file).name) for one in table().notes if one.code != "unfinished"]


def seats(pairing):
    return [(board.orange, board.gray) for board in pairing.boards]


def put(name, text):
    Path("e", name).parent.mkdir(exist_ok=True)
    Path("e", name).write_text(text, encoding="utf-8")


def copy(name):
    put(name, Path("e/round-1.boop").read_text())


def files():
    return {path.name: path.read_bytes() for path in Path("e").iterdir() if path.name[0] != "."}


@pytest.mark.parametrize(
    ("tags", "counts"),
    [
        ('[Event "Old"] [Date "2025-12-24"] [Round "1"]', False),
        ('[Event "Old"] [Date "2026-12-24"]', False),
        ('[Event "The Open"] [Date "2026-12"] [Round "1"]', True),
        ('[Event "open"] [Date "2026-12-25"]', True),
        *((f'[Round "{one}"]', True) for one in ("1.2", "Swiss 1", "Runde 1", "1. Runde", "R01-2")),
        *((f'[Round "{one}"]', False) for one in ("Semi-final 1", "1/4", "2.1", "Playoff 1")),
    ],
)
def test_which_records_are_of_the_event_and_its_round(tags, counts):
    begun()
    put("a.boop", f"{tags}\n{SHORT_GAME}")
    expected = ({"Ana": 1}, []) if counts else ({}, [("not-counted", "a.boop")])
    assert (points(), notes()) == expected


def test_a_record_adds_no_board_and_no_bye():
    event = begun()
    event.add("Eli")
    event.add("Fay")
    put("list.csv", "Round,Orange,Gray,Result\n1,Eli,Fay,1-0\n1,Fay,bye,1-0")
    assert (points(), notes()) == ({}, [("not-counted", "list.csv")] * 2)


def test_another_events_folder_within_it_decides_nothing():
    begun()
    other = boop.Event.new("e/november", NAMES, name="Open", date="2026-11-24")
    other.pair()
    finish(other)
    assert (points(), notes()) == ({}, [("not-counted", "round-1.boop")] * 2)


def test_a_round_on_paper_follows_a_paired_one_and_takes_results():
    finish(event := begun())
    put("r2.csv", "Round,Orange,Gray,Result\n2,Ana,Cy,\n2,Bo,Di,1-0")
    assert seats(event.result(1, "Cy")) == [("Ana", "Cy"), ("Bo", "Di")]
    assert (points(), notes()) == (dict.fromkeys(NAMES, 1), [])
    assert event.pair().round == 3


@pytest.mark.parametrize("has_history", [True, False])
def test_a_copy_never_overrules_and_is_named_if_it_has_more(has_history):
    event = begun()
    copy("backup/round-1.boop")
    event.result(1, "Ana")
    copy("round-1 (conflicted copy).boop")
    if not has_history:
        Path("e", HISTORY_FILE).unlink()
    assert (points(), notes()) == ({"Ana": 1}, [])
    event.result(1, "*")
    assert (points(), notes()) == ({}, [("differing-copy", "round-1 (conflicted copy).boop")])


def test_a_record_typed_over_the_last_games_text_is_no_copy():
    begun(best_of=3)
    boop.Recording("e/round-1.boop", {"Board": 1}).finish("1-0", "resignation")
    put("second.boop", boop.dumps(next(boop.read("e/round-1.boop")).with_tags(Game=2)))
    assert points() == {"Ana": 1}


def test_copies_of_an_undone_round_make_no_round_and_decide_no_board():
    event = begun([*NAMES, "Eli"])
    event.result(1, "Ana")
    copy("old.boop")
    event.result(1, "*")
    event.undo()
    assert (points(), notes()) == ({}, [("not-counted", "old.boop")])
    assert event.pair().round == 1
    assert points() == {"Eli": 1}


def test_a_missing_round_stops_the_pairing_until_it_is_given_up():
    finish(event := begun())
    event.pair()
    Path("e/round-2.boop").unlink()
    assert ("missing-round", "round-2.boop") in notes()
    with pytest.raises(boop.UsageError, match=r"round-2\.boop is gone"):
        event.pair()
    assert (event.undo(), notes(), event.pair().round) == (2, [], 2)


def test_an_event_can_be_started_again_in_a_cleared_folder():
    begun()
    for name in files():
        Path("e", name).unlink()
    assert (begun().pairing().round, notes()) == (1, [])


def test_a_record_without_a_round_is_listed_once_there_is_a_rematch():
    event = begun(["Ana", "Bo"], rounds=1, playoff=2)
    put("a.boop", SHORT_GAME)
    assert notes() == []
    event.pair()
    assert (points(), notes()) == ({"Ana": 1}, [("guessed-match", "a.boop")])
    event.result(1, "Bo", round=1)
    assert (points(), notes()[0]) == ({"Bo": 1}, ("not-counted", "a.boop"))
    assert "names no Round" in run_here("event", "show", "e").stderr


def test_former_names_count_and_are_not_given_to_a_namesake():
    event = begun()
    put("list.csv", "Orange,Gray,Winner\nAna,Bo,Ana")
    event.rename("Ana", "Anna")
    event.rename("Anna", "Ann")
    assert (points(), notes()) == ({"Ann": 1}, [])
    with pytest.raises(boop.UsageError, match="Records still call Ann Ana"):
        event.add("Ana")
    event.rename("Ann", "Ana")
    assert 'formerly = ["Anna", "Ann"]' in Path("e/event.toml").read_text()


CHANGES = {
    "renamed": lambda event: event.rename("Ana", "Anna"),
    "added from": lambda event: event.add("Fay"),
    "against Eli": lambda event: event.add("Gus", now=True),
    "changed seats": lambda event: event.swap("Di", "Fay"),
    "result 1-0": lambda event: event.result(1, "1-0"),
    "result 0-1": lambda event: event.result(1, "0-1"),
    "dropped": lambda event: event.drop("Bo"),
    "sit out": lambda event: event.drop("Cy", one_round=True),
}


def test_each_change_is_taken_back_to_the_byte():
    event, earlier = begun([*NAMES, "Eli"]), []
    for words, change in CHANGES.items():
        earlier.append((words, files()))
        change(event)
    for words, before in reversed(earlier):
        assert words in event.undo_change()
        assert (files(), notes()) == (before, [])
    assert event.undo_change() == "Round 1 was paired."
    with pytest.raises(boop.UsageError, match="no change to take back"):
        event.undo_change()


def test_an_undone_round_comes_back():
    event, before = begun([*NAMES, "Eli"]), files()
    event.undo()
    assert event.undo_change() == "Round 1 was undone."
    assert (files(), notes(), points()) == (before, [], {"Eli": 1})


@pytest.mark.parametrize("file", ["round-1.boop", "a.boop"])
def test_taking_back_a_pairing_loses_no_move(file):
    event = begun()
    boop.Recording(f"e/{file}", {"Orange": "Ana", "Gray": "Bo"}).play("c3")
    before = files()
    with pytest.raises(boop.UsageError, match="has moves or a result"):
        event.undo_change()
    assert files() == before


def test_taking_back_keeps_what_others_have_done_since():
    event = begun()
    event.rename("Ana", "Anna")
    boop.Recording("e/round-1.boop", {"Board": 1}).play("c3")
    put("list.csv", "Round,Orange,Gray,Result\n1,Anna,Bo,1-0")
    put("event.toml", Path("e/event.toml").read_text().replace("rounds = 3", "rounds = 4 # More"))
    event.undo_change()
    game = next(boop.read("e/round-1.boop"))
    assert (game.tags["Orange"], len(game.plies), points()) == ("Ana", 1, {"Ana": 1})
    assert "rounds = 4 # More" in Path("e/event.toml").read_text()


def test_a_damaged_history_still_serves():
    event = begun()
    with Path("e", HISTORY_FILE).open("ab") as history:
        history.write(b'[1]\n\xff\n{"format": 1, "versions": [{"fi')
    event.result(1, "Ana")
    assert "result 1-0" in event.undo_change()
    assert points() == {}


def test_a_result_keeps_its_records_comments_and_tags():
    event, file = begun(), Path("e/round-1.boop")
    file.write_text(file.read_text().replace("\n\n*", '\n[Arbiter "Zed"]\n\n{Late.}\n*', 1))
    for text in ("Ana", "Bo forfeits", "*"):
        event.result(1, text)
        game, _ = boop.read(file)
        assert (game.tags["Arbiter"], game.preface) == ("Zed", ("Late.",))
    assert (game.result, game.termination) == ("*", None)


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_latecomer_takes_a_no_shows_place(rounds):
    event = begun(rounds=rounds)
    event.add("Eli")
    assert seats(event.swap("Eli", "Bo")) == [("Ana", "Eli"), ("Di", "Cy")]
    event.result(1, "Eli")
    event.result(2, "Di")
    assert (points(), notes()) == ({"Eli": 1, "Di": 1}, [])


def test_a_latecomer_plays_the_bye_of_a_round_robin():
    event = begun(["Ana", "Bo", "Cy"], system="round-robin")
    assert event.add("Di", now=True) == 1
    met = []
    for round in (1, 2, 3):
        met += map(frozenset, seats(event.pair() if round > 1 else event.pairing()))
        finish(event)
    assert len(set(met)) == 6 == sum(points().values())


def test_a_latecomer_needs_a_bye_to_play_now():
    event, before = begun(), files()
    with pytest.raises(boop.UsageError, match="Nobody has a bye"):
        event.add("Eli", now=True)
    assert files() == before


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_a_leaver_gets_no_bye_when_the_round_is_paired_again(system):
    event = begun([*NAMES, "Eli"], system=system)
    (leaver,) = event.pairing().byes
    event.drop(leaver)
    event.undo()
    assert leaver not in event.pair().byes


@pytest.mark.parametrize("is_struck_late", [False, True])
def test_a_struck_leaver_gives_nobody_a_point(is_struck_late):
    finish(event := begun(system="round-robin"))
    event.drop("Di", void=not is_struck_late)
    for _ in range(2):
        event.pair()
        finish(event)
    if is_struck_late:
        event.drop("Di", void=True)
    assert [(row.games, row.name != "Di") for row in table()] == [(2, True)] * 3
    assert sum(points().values()) == 3
    assert next(boop.find("e", player="Di")).result == "1-0"


def test_only_a_round_robin_strikes():
    with pytest.raises(boop.UsageError, match="round robin"):
        begun().drop("Di", void=True)


def test_a_player_chosen_at_the_cut_ends_the_warning():
    finish(event := begun([*NAMES, "Eli", "Fay"], rounds=1, playoff=2))
    (final,) = event.pair().boards
    (level,) = points().keys() - {final.orange, final.gray}
    assert notes() == [("tied-cut", "round-2.boop")]
    event.swap(level, final.gray)
    assert notes() == []


def test_walkovers_keep_the_bracket():
    finish(event := begun([*"ABCDEFGH"], rounds=1, playoff=8))
    quarters = event.pair().boards
    for board, result in enumerate(["0-0", "0-0", "1-0", "1-0"], 1):
        event.result(board, result)
    (semi,) = event.pair().boards
    assert (semi.board, {semi.orange, semi.gray}) == (2, {one.orange for one in quarters[2:]})
    event.result(2, semi.gray)
    assert event.pair().byes == (semi.gray,)
    assert f"won by {semi.gray}" in boop.format_standings(table())


def test_a_final_to_which_nobody_comes_has_no_winner():
    finish(event := begun(rounds=1, playoff=2))
    event.pair()
    event.result(1, "0-0")
    assert "won by" not in boop.format_standings(table())


@pytest.mark.parametrize("count", [3, 4, 6, 7])
def test_nobody_starts_three_times_running_in_a_double_round_robin(count):
    rounds, names = 2 * (count - 1 | 1), [*"ABCDEFG"[:count]]
    event, played = begun(names, system="round-robin", rounds=rounds), []
    for round in range(rounds):
        played += seats(event.pair() if round else event.pairing())
        finish(event)
    assert len(set(played)) == count * (count - 1)
    for name in names:
        starts = [pair[0] == name for pair in played if name in pair]
        assert max(len(list(run)) for _, run in groupby(starts)) < 3


def test_a_double_round_robin_without_a_history_keeps_its_schedule():
    event, played = begun(system="round-robin", rounds=6), []
    Path("e", HISTORY_FILE).unlink()
    for round in range(6):
        played += seats(event.pair() if round else event.pairing())
        finish(event)
    assert played[6:] == [pair[::-1] for pair in played[:6]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "players",
    [
        'players = [\n  "A", # Hers\n  # Late\n  "B # 2",\n  "C", # His\n]',
        '[[players]] # Hers\nname = "A"\n# Late\n[[players]]\nname = "B # 2"\n'
        '[[players]]\nname = "C" # His',
    ],
)
def test_edits_keep_the_comments_and_line_ends_of_the_events_file(players, encoding):
    Path("e").mkdir()
    file, text = Path("e/event.toml"), f'format = 1\nname = "Open"\nrounds = 3\n{players}'
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    event = boop.Event("e")
    event.add("D")
    event.drop("A")
    event.pair()
    event.drop("C")
    event.rename("D", "E")
    text = file.read_bytes().decode(encoding)
    assert [text.count(one) for one in ("# Hers", "# Late", "# His", "# 2")] == [1] * 4
    assert text.count("\n") == text.count("\r\n")
    assert file.read_bytes().startswith("".encode(encoding))


def test_a_date_has_to_be_certain():
    with pytest.raises(boop.UsageError, match="not one certain day"):
        boop.Event.new("e", NAMES, date="03/04/2026")


def test_a_result_is_not_put_back_over_a_scorers():
    event = begun()
    event.result(1, "Ana")
    event.result(1, "*")
    boop.Recording("e/round-1.boop", {"Board": 1}).finish("0-1", "forfeit")
    with pytest.raises(boop.UsageError, match="played or edited since"):
        event.undo_change()
    assert points() == {"Bo": 1}


@pytest.mark.parametrize(("options", "winner"), [([], "Bo"), (["--accept"], "Ana")])
def test_an_outdated_save_is_settled_at_the_terminal(options, winner):
    event, file = begun(), Path("e/round-1.boop")
    event.result(1, "Ana")
    outdated = file.read_text()
    event.result(1, "Bo")
    event.result(2, "Di")
    file.write_text(outdated)
    assert notes() == [("taken-back", "round-1.boop")] * 2
    assert "Ana – Bo (round-1.boop)" in run_here("event", "restore", "e", *options).stdout
    assert (points().keys() - {"Di"}, notes()) == ({winner}, [])


@pytest.mark.parametrize(("date", "is_named"), [("2025-12-24", True), ("2027-01-07", False)])
def test_a_result_from_before_the_event_is_named(date, is_named):
    begun()
    put("a.csv", f"Date,Orange,Gray,Result\n{date},Ana,Bo,1-0\n{date},Di,Cy,1-0")
    assert notes() == ([("other-date", "a.csv")] if is_named else [])


def test_another_months_round_or_folder_is_named():
    finish(event := begun())
    other = boop.Event.new("feb", NAMES, name="Open", date="2027-02-01")
    other.pair()
    finish(other)
    other.pair()
    put("round-2.boop", Path("feb/round-2.boop").read_text())
    assert (event.pairing().round, notes()) == (2, [("other-date", "round-2.boop")])
    shutil.copytree("feb", "mar")
    Path("mar/event.toml").write_text(Path("feb/event.toml").read_text().replace("-02-", "-03-"))
    season = boop.standings(["feb", "mar"], on_diagnostic=id)
    assert any("another date, but is a copy" in note.message for note in season.notes)


def test_an_outdated_save_of_the_events_file_is_named():
    event, outdated = begun(), Path("e/event.toml").read_text()
    event.add("Eli")
    event.drop("Di")
    put("event.toml", outdated)
    assert notes() == [("taken-back", "event.toml")]
    with pytest.raises(boop.UsageError, match=r"First settle what event\.toml has lost"):
        event.undo_change()
    event.add("Eli")
    assert notes() == [("taken-back", "event.toml")]
    event.drop("Di")
    assert notes() == []


def test_a_result_that_the_next_round_was_paired_on_is_missed():
    event = begun()
    put("a.csv", "Orange,Gray,Result\nAna,Bo,1-0\nDi,Cy,1-0")
    event.pair()
    Path("e/a.csv").unlink()
    assert notes() == [("missing-round", "round-1.boop")] * 2


def test_a_round_whose_file_has_moved_takes_no_result_until_it_is_restored():
    finish(event := begun())
    copy("done/round-1.boop")
    Path("e/round-1.boop").unlink()
    with pytest.raises(boop.UsageError, match="boop event restore"):
        event.result(1, "0-1")
    event.restore()
    event.result(1, "0-1")
    assert points() == {"Bo": 1, "Di": 1}


def test_a_mistyped_round_is_traced_to_its_record():
    finish(event := begun())
    put("a.csv", "Round,Orange,Gray,Result\n2,Di,Cy,1-0")
    with pytest.raises(boop.UsageError, match=r"begun by game 1 of e.a\.csv"):
        event.pair()


def last_years_round():
    old = boop.Event.new("old", NAMES, name="Spring", date="2025-03-01")
    old.pair()
    finish(old)
    put("round-1.boop", Path("old/round-1.boop").read_text())


def test_another_events_round_decides_no_board():
    event = begun()
    last_years_round()
    event.restore()
    assert (points(), notes()) == ({}, [("not-counted", "round-1.boop")] * 2)


def test_without_a_history_another_events_round_is_named():
    boop.Event.new("e", NAMES, name="Open", date="2026-12-24")
    last_years_round()
    assert notes() == [("other-date", "round-1.boop")]


def test_an_event_keeps_its_rounds_under_a_new_name_and_date():
    finish(begun())
    text = Path("e/event.toml").read_text()
    put("event.toml", text.replace("Open", "Cup").replace("12-24", "12-31"))
    assert (points(), notes()) == ({"Ana": 1, "Di": 1}, [])


@pytest.mark.parametrize(
    ("renames", "names"),
    [
        ("Ana>Anna Di>Ana Anna>Annie", ("Annie", "Ana")),
        ("Ana>Anna Di>Ana Ana>Dina Anna>Annie", ("Annie", "Dina")),
        ("Ana>Spare Di>Ana Spare>Di", ("Di", "Ana")),
    ],
)
def test_a_name_that_another_has_taken_is_theirs(renames, names):
    finish(event := begun())
    for rename in renames.split():
        event.rename(*rename.split(">"))
    assert seats(event.pairing()) == [(names[0], "Bo"), (names[1], "Cy")]
    assert (points(), notes()) == (dict.fromkeys(names, 1), [])
    for _ in renames.split():
        event.undo_change()
    assert (points(), notes()) == ({"Ana": 1, "Di": 1}, [])


@pytest.mark.parametrize("more", [[], ["Eli", "Fay", "Gus"]])
@pytest.mark.parametrize("is_accepted", [False, True])
def test_an_outdated_save_over_a_swap_is_one_loss(more, is_accepted):
    event = begun(NAMES + more)
    before, outdated = seats(event.pairing()), Path("e/round-1.boop").read_text()
    after = seats(event.swap(before[0][1], before[1][1]))
    put("round-1.boop", outdated)
    (said,) = event.restore(accept=is_accepted)
    assert said.startswith("4 games of round-1.boop")
    assert (seats(event.pairing()), notes()) == (before if is_accepted else after, [])


@pytest.mark.parametrize("is_accepted", [False, True])
def test_an_outdated_save_of_the_events_file_is_settled(is_accepted):
    event, outdated = begun(), Path("e/event.toml").read_text()
    event.add("Eli")
    event.rename("Eli", "Elias")
    event.drop("Di")
    confirmed = Path("e/event.toml").read_text()
    put("event.toml", f"# Bring cake.\n{outdated}")
    (said,) = event.restore(accept=is_accepted)
    assert 'lacks “{name = "Di", leaves = 2}”' in said and "has “# Bring cake.”" in said
    taken, other = (f"# Bring cake.\n{outdated}", confirmed)[:: 1 if is_accepted else -1]
    assert (Path("e/event.toml").read_text(), notes()) == (taken, [])
    assert [path.read_text() for path in Path("e/.removed").iterdir()] == [other]


def test_a_comment_stays_on_its_board_through_a_swap():
    event = begun()
    put("round-1.boop", Path("e/round-1.boop").read_text().replace("\n*", "\n{Bo is late} *", 1))
    assert seats(event.swap("Bo", "Cy")) == [("Ana", "Cy"), ("Di", "Bo")]
    assert next(boop.read("e/round-1.boop")).preface == ("Bo is late",)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.pgn", '[Round "1"]\n[White "Ana"]\n[Black "Bo"]\n[Result "1-0"]\n\n1-0'),
        ("a.rtf", "{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 Ana - Bo 1-0}"),
    ],
)
def test_results_from_a_chess_program_or_as_rich_text_are_named(name, text):
    begun()
    put(name, text)
    assert notes() == [("not-read", name)]


def test_a_file_that_was_set_aside_is_listed_again_once_it_changes():
    begun()
    put("a.csv", "1,Ana,Bo,1-0\n")
    (item,) = open_notes(read_quietly(Path("e")))
    assert "Round,Orange,Gray,Result" in item.note.hint
    set_aside(Path("e"), item.key)
    assert (open_notes(read_quietly(Path("e"))), notes()) == ([], [])
    put("a.csv", "1,Ana,Bo,1-0\n1,Di,Cy,0-1\n")
    assert len(open_notes(read_quietly(Path("e")))) == 1


@pytest.mark.parametrize(("name", "result"), [("Gray", "Grey wins"), ("Jo Grey", "Gray wins")])
def test_a_color_is_a_name_in_either_spelling(name, result):
    with pytest.raises(boop.BoopError, match="may mean the color"):
        begun([name, *NAMES[1:]]).result(1, result)


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_swap_is_not_put_back_over_what_was_played_since(is_typed):
    event, outdated = begun(), Path("e/round-1.boop").read_text()
    event.swap("Bo", "Cy")
    put("round-1.boop", outdated.replace("\n*", "\n1. c3 *", is_typed))
    if not is_typed:
        event.result(2, "Di")
    before = files()
    with pytest.raises(boop.UsageError, match="there has been play on"):
        event.restore()
    assert files() == before
    event.restore(accept=True)
    assert (files(), notes()) == (before, [])


@pytest.mark.parametrize("is_accepted", [False, True])
def test_settling_the_events_file_is_undone(is_accepted):
    event = boop.Event.new("e", NAMES, rounds=3)
    outdated = Path("e/event.toml").read_text()
    event.drop("Bo")
    event.add("Eli")
    event.pair()
    put("event.toml", outdated)
    before = notes()
    event.restore(accept=is_accepted)
    event.undo_change()
    assert (Path("e/event.toml").read_text(), notes()) == (outdated, before)


def test_last_months_round_under_the_same_name_is_named():
    begun()
    old = boop.Event.new("old", NAMES, name="Open", date="2026-11-24")
    old.pair()
    finish(old)
    put("round-1.boop", "\n".join(Path(one, "round-1.boop").read_text() for one in ("e", "old")))
    assert ("other-date", "round-1.boop") in notes()


def test_a_drop_is_missed_beside_the_editors_change_to_that_player():
    event, outdated = begun(), Path("e/event.toml").read_text()
    event.drop("Di")
    put("event.toml", outdated.replace('"Di"', '{name = "Di", formerly = ["Dee"]}'))
    assert notes() == [("taken-back", "event.toml")]
    event.restore()
    di = read_quietly(Path("e")).state.settings.players[3]
    assert (di.leaves, notes()) == (2, [])


def test_a_ruling_leaves_the_seats_of_a_round_that_was_paired_without_a_history():
    event = begun()
    Path("e", HISTORY_FILE).unlink()
    put("a.boop", '[Round "1"] [Game "1"] [Orange "Bo"] [Gray "Ana"] c3 d4 1-0')
    put("b.boop", '[Round "1"] [Game "1"] [Orange "Bo"] [Gray "Ana"] c3 d4 0-1')
    rule_on_game(Path("e"), 1, 1, 0, "1-0")
    assert (seats(event.pairing())[0], points()) == (("Ana", "Bo"), {"Ana": 1})


def test_a_note_stays_set_aside_whatever_its_wording(monkeypatch):
    begun()
    put("a.csv", "Date,Orange,Gray,Result\n2025-12-24,Ana,Bo,1-0")
    (item,) = open_notes(read_quietly(Path("e")))
    set_aside(Path("e"), item.key)
    finding = Record.finding
    monkeypatch.setattr(Record, "finding", lambda own, code, _, *more: finding(own, code, "New."))
    assert (notes(), open_notes(read_quietly(Path("e")))) == ([("other-date", "a.csv")], [])


def test_a_boards_own_tags_stay_through_a_swap():
    event = begun()
    tags = '[Site "Back room"]\n[Arbiter "Zed"]\n[Round'
    put("round-1.boop", Path("e/round-1.boop").read_text().replace("[Round", tags, 1))
    event.swap("Bo", "Cy")
    first, second = (game.tags for game in boop.read("e/round-1.boop"))
    assert (first["Gray"], first["Site"], first["Arbiter"]) == ("Cy", "Back room", "Zed")
    assert "Arbiter" not in second


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
@pytest.mark.parametrize("is_round_over", [False, True])
def test_whoever_is_dropped_during_the_round_of_their_bye_loses_it(system, is_round_over):
    event = begun([*NAMES, "Eli"], system=system)
    (leaver,) = event.pairing().byes
    if is_round_over:
        finish(event)
    said = run_here("event", "drop", "e", leaver).stdout
    assert (leaver in points(), "loses" in said) == (is_round_over, not is_round_over)
    assert notes() == []
    event.undo_change()
    assert (points()[leaver], notes()) == (1, [])
    event.drop(leaver)
    finish(event)
    assert leaver not in str(event.pair())


WRONG_LINES = [
    {"change": 7},
    {"change": "x", "pairs": "1"},
    {"change": "x", "settings": ["only one"]},
    {"change": "x", "settings": [1, 2]},
    {"change": "x", "set_aside": []},
    {"change": "x", "versions": [{"file": 3, "after": "*"}]},
    {"change": "x", "versions": [{"file": "a.boop", "after": 5}]},
    {"change": "x", "versions": "a.boop"},
    {"request": {"file": None}},
    *(
        {"change": "x", "versions": [{"file": name, "before": '[GameId "1"]\n\n1. c3\n*\n'}]}
        for name in ("../out.boop", "a/../../out.boop", "/tmp/out.boop", "a\0.boop", "a" * 300, "")
    ),
]


@pytest.mark.parametrize("line", WRONG_LINES, ids=str)
def test_a_line_of_the_history_that_is_not_ours_is_passed_over(line):
    event = begun()
    event.result(1, "Ana")
    with Path("e", HISTORY_FILE).open("a") as history:
        history.write(f"{json.dumps({'format': 1, **line})}\n")
    assert (points(), notes()) == ({"Ana": 1}, [])
    assert "result 1-0" in event.undo_change()
    assert [path.name for path in Path().iterdir()] == ["e"]


@pytest.mark.parametrize(
    ("command", "link", "target", "name"),
    [
        ("restore", "link", "../elsewhere", "link/out.boop"),
        ("undo", "link", "../elsewhere", "link/out.boop"),
        ("restore", "link.boop", "../elsewhere/out.boop", "link.boop"),
    ],
)
def test_no_game_is_put_back_outside_the_folder_through_a_link(command, link, target, name):
    begun()
    Path("elsewhere").mkdir()
    Path("elsewhere/out.boop").touch()
    Path("e", link).symlink_to(target)
    saved = {"file": name, "before" if command == "undo" else "after": '[GameId "1"]\n\n1. c3\n*\n'}
    with Path("e", HISTORY_FILE).open("a") as history:
        history.write(f"{json.dumps({'format': 1, 'change': 'x', 'versions': [saved]})}\n")
    assert "Traceback" not in run_here("event", command, "e").stderr
    assert Path("elsewhere/out.boop").read_text() == ""


@pytest.mark.parametrize("text", ['[GameId "1"] c3 c3', "[", " "])
def test_a_history_whose_texts_are_no_games_is_no_crash(text):
    event = begun()
    line = {"format": 1, "change": "x", "versions": [{"file": "round-1.boop", "after": text}]}
    with Path("e", HISTORY_FILE).open("a") as history:
        history.write(f"{json.dumps(line | {'settings': [text, text + '=']})}\n")
    before = files()
    assert "Traceback" not in run_here("event", "undo", "e").stderr
    assert (files(), event.result(1, "Ana").boards[0].score) == (before, (1, 0))


def test_a_latecomer_whom_an_outdated_save_takes_away_is_missed():
    event, outdated = begun(), Path("e/event.toml").read_text()
    event.add("Eli")
    put("event.toml", outdated)
    assert notes() == [("taken-back", "event.toml")]
