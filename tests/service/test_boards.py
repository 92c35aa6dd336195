"""In an event, a scorer scores and the desk decides."""

import base64
import json
import os
from unittest.mock import Mock

import pytest

import boopnotation as boop
from boopnotation.organising.confirmed import Ledger
from boopnotation.service.saving import SavedGames
from boopnotation.views.page_data import record_data
from tests.service.phone import Phone, Served
from tests.support import notation, run_here

DESK = "organiser's desk"
WON = {"Result": "1-0", "Termination": "time"}


@pytest.fixture
def event(tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di", "Eli"], rounds=3, best_of=3)
    event.pair()
    assert event.pairing().boards[0].gray == "Cy"
    return event


@pytest.fixture
def served(event, tmp_path):
    return Served(tmp_path)


def records(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.boop")}


def notes(folder):
    return [note.code for note in boop.standings(folder).notes if note.code != "unfinished"]


def second_game(served, first):
    phone = Phone(served, id=f"{first.id}-2")
    tags = dict(first.game.tags) | {"Game": "2", "Result": None, "Termination": None}
    phone.game = boop.Game().with_tags(**tags)
    return phone


@pytest.mark.parametrize("is_second", [False, True])
@pytest.mark.parametrize(
    "tags",
    [
        {"Stage": "Final"},
        {"Round": "2"},
        {"Round": None},
        {"Board": "2"},
        {"Event": "Other"},
        {"Date": "2001-01-01"},
        {"Gray": "Eli"},
        {"Gray": None, "Result": "1-0", "Termination": "bye"},
        {"Gray": "Bye"},
        {"Result": "1-0", "MatchScore": "2-0"},
    ],
)
def test_no_tag_moves_or_makes_a_board(served, tmp_path, tags, is_second):
    phone, before = Phone(served, "round-1.boop"), records(tmp_path)
    phone = second_game(served, phone) if is_second else phone
    assert phone.refused(phone.game.with_tags(**tags))
    assert records(tmp_path) == before


def test_a_pairing_keeps_its_id_and_its_number(served):
    phone = Phone(served, "round-1.boop")
    for more in ({"id": "other"}, {"remove": True}):
        assert "who meets whom" in phone.refused(phone.game.play("c3"), **more)
    assert "who meets whom" in phone.refused(phone.game.with_tags(Game=2))


def test_programs_are_held_to_the_same_rule(served, event):
    for tags in ({"Orange": "Eli", "Gray": "Bo"}, {"Orange": "Eli"}, {"Round": "2"}):
        with pytest.raises(boop.UsageError, match=DESK):
            served.ask("start", request="ab" * 8, tags={"Round": "1"} | tags)
    tags = {"Round": "1", "Orange": "Cy", "Gray": "Ana", "Game": "2"}
    state = served.ask("start", request="ab" * 8, tags=tags)
    change = {"request": "cd" * 8, "revision": state["revision"], "action": "finish", "text": "1-0"}
    link = {"file": state["file"]}
    with pytest.raises(boop.UsageError, match=DESK):
        served.ask("change", link=link, change=json.dumps(change | {"termination": "adjudication"}))
    served.ask("change", link=link, change=json.dumps(change))
    assert event.pairing().boards[0].score == (0, 1)


def test_a_dispute_is_not_ended_by_a_scorer(served, event, tmp_path):
    first = Phone(served, "round-1.boop").play("c3 e5")
    first.tag(**WON)
    sheet = first.game.with_tags(Result="0-1", GameId=None)
    (tmp_path / "sheet.boop").write_text(boop.dumps(sheet))
    for phone in (first, Phone(served, "sheet.boop")):
        for game, more in [
            (phone.game.with_tags(Result=None, Termination=None), {}),
            (phone.game.with_tags(Orange="Cy", Gray="Ana"), {}),
            (phone.game, {"remove": True}),
        ]:
            assert (
                phone.refused(game, **more)
                == phone.view["closed"]
                == "The records of its board disagree."
            )
    assert second_game(served, first).play("d4").view["closed"] is None
    assert event.pairing().boards[0].status == "disputed"


def test_a_second_game_can_be_removed_and_brought_back(served):
    phone = second_game(served, Phone(served, "round-1.boop")).play("c3")
    assert phone.send(phone.game, remove=True) == "saved"
    served.ask("bringBack", revision=served.ask("removed")["games"][0]["revision"])
    assert (notation(phone.game), phone.look()["loss"], served.losses()) == (["c3"], None, [])


def reopened(game):
    return game.with_tags(Result=None, Termination=None)


def scores(event, round=1):
    return [board.score for board in event.pairing(round).boards]


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("change", "arguments", "words", "why"),
    [
        ("result", (1, "2-1"), "Round 1, board 1 (Ana – Cy) was given the result 2-1.", "ruled"),
        ("swap", ("Ana", "Bo"), "Ana and Bo changed seats in round 1.", "no board"),
        ("undo", (), "Round 1 was undone.", "no board"),
    ],
)
def test_a_game_that_the_desk_has_overtaken_is_a_request(
    served, event, tmp_path, change, arguments, words, why, restarts
):
    phone = Phone(served, "round-1.boop")
    getattr(event, change)(*arguments)
    before, game = records(tmp_path), phone.game.play("c3").play("e5").with_tags(**WON)
    for _ in range(2):
        assert why in phone.refused(game)
        if restarts:
            served.restart()
    assert (phone.view["change"], phone.view["request"]) == (words, "open")
    (doubt,) = served.doubts()
    assert (doubt["versions"][0]["moves"], records(tmp_path)) == (["1. c3", "1... e5"], before)
    served.choose("grant")
    assert (game in boop.read(tmp_path), phone.look()["request"]) == (True, "granted")
    assert served.losses() == []
    event.undo_change()
    assert (records(tmp_path), served.doubts(), served.losses()) == (before, [doubt], [])
    served.choose("decline")
    assert (records(tmp_path), served.doubts(), phone.look()["request"]) == (before, [], "declined")
    assert game in boop.read(tmp_path / ".removed/not-taken.boop")
    assert {one["is_closed"] for one in served.ask("removed")["games"]} == {True}


def test_a_game_is_saved_after_its_players_changed_colors(served, event):
    phone = Phone(served, "round-1.boop")
    event.swap("Ana", "Cy")
    assert phone.play("c3 e5").tag(**WON) == "saved"
    assert (scores(event)[0], served.doubts()) == ((0, 1), [])


def test_a_phone_that_played_nothing_adds_nothing(served, event, tmp_path):
    phone = Phone(served, "round-1.boop")
    event.undo()
    assert (phone.send(phone.game, is_unchanged=True), records(tmp_path)) == ("refused", {})
    assert (phone.view["change"], phone.view["for_desk"]) == ("Round 1 was undone.", None)
    assert (phone.view["closed"], served.doubts()) == ("It is on no board of the event.", [])


@pytest.mark.parametrize(("rounds", "why"), [(2, "The next round is paired."), (1, "is over")])
def test_a_result_is_the_scorers_until_the_event_moves_on(tmp_path, rounds, why):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di"], rounds=rounds)
    event.pair()
    phone = Phone(served := Served(tmp_path), "round-1.boop").play("c3")
    assert [phone.tag(Result=one, Termination="time") for one in ("0-1", "1-0")] == ["saved"] * 2
    assert [game["is_closed"] for game in served.ask("hall")["finished"]] == [False]
    event.result(2, "1-0")
    if rounds > 1:
        event.pair()
    assert why in phone.refused(phone.game.with_tags(Result="0-1"))
    assert {game["is_closed"] for game in served.ask("hall")["finished"]} == {True}
    assert scores(event)[0] == (1, 0)
    assert "scorers-request" in run_here("event", "show", tmp_path).stderr
    assert "It takes away the result “Ana (Orange) wins on time”." in served.doubts()[0]["details"]
    served.choose("grant")
    assert (scores(event)[0], served.losses()) == ((0, 1), [])


def test_a_ruling_from_the_terminal_holds_before_the_server_has_looked(served, event):
    phone = Phone(served, "round-1.boop").play("c3")
    served.is_looking = False
    event.result(1, "0-2")
    assert "ruled" in phone.refused(phone.game.with_tags(**WON))
    served.is_looking = True
    assert "own result stays" in served.doubts()[0]["details"][-1]
    hall = served.ask("hall")
    assert [game["plies"] for game in hall["playing"]] == [0]


@pytest.mark.parametrize("is_in_round_file", [False, True])
def test_the_organisers_typed_up_sheet_is_not_a_scorers(served, tmp_path, is_in_round_file):
    name = "round-1.boop" if is_in_round_file else "sheet.boop"
    typed = next(boop.read(tmp_path / "round-1.boop")).play("c3").with_tags(**WON)
    if is_in_round_file:
        boop.Recording(tmp_path / name, {"Board": 1}).save(typed)
    else:
        (tmp_path / name).write_text(boop.dumps(typed.with_tags(GameId=None)))
    phone, before = Phone(served, name), records(tmp_path)
    assert phone.view["closed"] == "It was not scored on a phone."
    assert phone.refused(phone.game, remove=True) and phone.refused(reopened(phone.game))
    assert records(tmp_path) == before


def test_a_match_goes_on_after_a_ruling_on_its_first_game(served, event, tmp_path):
    first = Phone(served, "round-1.boop").play("c3 e5")
    first.tag(**WON)
    sheet = first.game.with_tags(Result="0-1", GameId=None)
    (tmp_path / "sheet.boop").write_text(boop.dumps(sheet))
    served.ask(
        "order", action="result", round=1, board=1, players=["Ana", "Cy"], game=0, text="0-1"
    )
    assert "ruled" in first.refused(reopened(first.game))
    assert "start" in served.ask("hall")["event"]["boards"][0]["link"]
    assert second_game(served, first).play("d4").tag(**WON) == "saved"
    assert scores(event)[0] == (1, 1)


def test_scoring_goes_on_while_the_events_file_has_a_mistake(served, tmp_path):
    phone = Phone(served, "round-1.boop").play("c3")
    (tmp_path / "event.toml").write_text("format = 1\nname =")
    phone.play("e5").tag(**WON)
    with pytest.raises(boop.UsageError, match="once that is mended"):
        phone.send(reopened(phone.game))


def test_a_failed_save_does_not_use_up_the_ticket(served, monkeypatch):
    games = [Phone(served, "round-1.boop", board) for board in (1, 2)]
    failing, other = (
        {"phone": "ab" * 8, "id": one.id, "address": one.view["saved"]["address"]}
        | {"record": record_data(one.game.play("c3"))}
        for one in games
    )
    ticket = served.ask("submit", **failing)["ticket"]
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", Mock(side_effect=OSError(28, "No space left on device")))
        with pytest.raises(OSError, match="No space"):
            served.ask("submit", **failing, ticket=ticket)
    assert served.ask("submit", **other, ticket=ticket)["outcome"] == "saved"


def test_former_names_are_scored_under(served, event):
    phone = Phone(served, "round-1.boop").play("c3")
    phone.tag(**WON)
    second, other = second_game(served, phone), second_game(served, phone)
    event.rename("Ana", "Zoe")
    assert phone.look()["change"] == "Ana was renamed Zoe."
    second.play("d4")
    assert (second.game.tags["Orange"], second.view["match"]["others"]) == ("Zoe", [(1, 0)])
    assert other.send(other.game.play("d4")) == "saved"
    assert other.view["saved"] == second.view["saved"]


def test_a_struck_board_is_not_offered(tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di"], system="round-robin")
    event.pair()
    event.drop("Di", void=True)
    boards = Served(tmp_path).ask("hall")["event"]["boards"]
    assert [set(one["players"]) for one in boards] == [{"Bo", "Cy"}]


def test_players_are_told_of_a_faulty_record_in_plain_words(served, tmp_path):
    (tmp_path / "x.boop").write_text('[Round "1"] [Orange "Ana"] [Gray "Cy"] 1. c3 c3 *')
    assert served.ask("hall")["problems"] == [
        "A record of Ana – Cy cannot be read. The organiser will see to it."
    ]
    assert served.ask("game", file="x.boop")["error"] == "Its record cannot be read."


def test_a_served_season_has_the_table_of_the_command(tmp_path):
    for month in ("may", "june"):
        event = boop.Event.new(tmp_path / month, ["Ana", "Bo"], name="Club Night")
        event.pair()
        event.result(1, "Ana")
    games = SavedGames(tmp_path)
    games.folder.catch_up()
    assert [row.points for row in games.count.table()] == [2, 0]


def test_the_hall_lists_no_backup(served, event, tmp_path):
    event.result(1, "2-0")
    (tmp_path / "backup.boop").write_bytes((tmp_path / "round-1.boop").read_bytes())
    hall = served.ask("hall")
    assert [game["file"] for game in hall["playing"] + hall["finished"]] == ["round-1.boop"] * 3


def test_two_phones_requests_for_one_game_both_reach_the_desk(served, event):
    phones = [Phone(served, "round-1.boop") for _ in range(2)]
    event.result(1, "2-0")
    for phone, move in zip(phones, ("c3", "d4"), strict=True):
        phone.refused(phone.game.play(move))
    assert [one["versions"][0]["moves"] for one in served.doubts()] == [["1. c3"], ["1. d4"]]
    served.choose("grant")
    assert [phone.look()["request"] for phone in phones] == ["granted", "open"]


def test_a_granted_comment_does_not_open_a_typed_up_sheet(served, event, tmp_path):
    typed = next(boop.read(tmp_path / "round-1.boop")).play("c3").with_tags(**WON, GameId=None)
    (tmp_path / "sheet.boop").write_text(boop.dumps(typed))
    phone = Phone(served, "sheet.boop")
    phone.refused(phone.game.at(1).with_notes(comments=["Quick."]).game)
    (tmp_path / "sheet.boop").rename(tmp_path / "renamed.boop")
    served.choose("grant")
    assert records(tmp_path).keys() == {"round-1.boop", "renamed.boop"}
    assert Phone(served, "renamed.boop").view["closed"] == "It was not scored on a phone."


def test_no_game_is_added_to_a_decided_match(served, event, tmp_path):
    first = Phone(served, "round-1.boop")
    rows = "".join(f"1,{game},Ana,Cy,1-0\n" for game in (1, 2))
    (tmp_path / "a.csv").write_text(f"Round,Game,Orange,Gray,Result\n{rows}")
    third = second_game(served, first)
    for phone, game in ((first, first.game), (third, third.game.with_tags(Game=3))):
        lost = game.with_tags(Result="0-1", Termination="time")
        assert phone.refused(lost) == "Its match is decided."
    assert scores(event)[0] == (2, 0)


def test_a_loss_outlasts_the_removal_of_its_game(served, tmp_path):
    phone = second_game(served, Phone(served, "round-1.boop")).play("c3")
    file = tmp_path / phone.view["saved"]["link"]["file"]
    stale = file.read_text()
    phone.tag(**WON)
    won = phone.game
    file.write_text(stale)
    phone.look()
    assert phone.send(phone.game, remove=True) == "saved"
    served.choose("put-back")
    assert won in boop.read(tmp_path)


@pytest.mark.parametrize("change", [("swap", "Ana", "Bo"), ("undo",), ("undo_change",)])
def test_a_board_that_only_looks_unplayed_is_not_taken_away(served, event, tmp_path, change):
    stale = (file := tmp_path / "round-1.boop").read_text()
    Phone(served, "round-1.boop").play("c3")
    file.write_text(stale)
    with pytest.raises(boop.UsageError, match="First settle what Ana – Cy has lost"):
        getattr(event, change[0])(*change[1:])


def test_a_phones_download_is_handed_in_as_a_sheet_of_its_own(served, event, tmp_path):
    phone = Phone(served, "round-1.boop").play("c3")
    content = base64.b64encode(boop.dumps(phone.game.play("e5").with_tags(**WON)).encode())
    said = served.ask("order", action="hand-in", file="a.boop", content=content.decode())["said"]
    assert said == "Round 1, board 1: Ana – Cy stands 1–0."
    phone.play("e5")
    assert served.losses() == []


def test_an_event_whose_file_is_deleted_stays_the_desks_until_it_is_restored(
    served, event, tmp_path
):
    phone = Phone(served, "round-1.boop").play("c3")
    phone.tag(**WON)
    event.rename("Di", "Dee")
    text = (tmp_path / "event.toml").read_text()
    (tmp_path / "event.toml").unlink()
    with pytest.raises(boop.UsageError, match="once that is mended"):
        phone.tag(Result="0-1")
    assert "boop event restore" in served.ask("desk")["error"]
    assert run_here("event", "restore", tmp_path).returncode == 0
    assert ((tmp_path / "event.toml").read_text(), served.doubts()) == (text, [])


def test_a_board_that_an_outdated_save_brought_back_is_not_scored(served, event, tmp_path):
    stale = (file := tmp_path / "round-1.boop").read_text()
    event.swap("Ana", "Bo")
    file.write_text(stale)
    assert "no board" in Phone(served, "round-1.boop").view["closed"]


def test_a_version_that_was_not_taken_can_be_looked_at(served, event):
    phone = Phone(served, "round-1.boop")
    event.result(1, "2-0")
    phone.refused(phone.game.play("c3"))
    served.choose("decline")
    (game,) = served.ask("removed")["games"]
    assert "1. c3" in served.ask("download", **game["link"])["text"]
    assert "c3" in served.ask("gamePage", **game["link"])


@pytest.mark.parametrize("round", ["1", "1.1", "Round 1 - Table 1"])
def test_a_request_finds_its_board_however_the_round_is_written(served, event, tmp_path, round):
    typed = f'[Round "{round}"] [Orange "Ana"] [Gray "Cy"] [Termination "time"] 1. c3 1-0'
    (tmp_path / "sheet.boop").write_text(typed)
    phone = Phone(served, "sheet.boop")
    phone.refused(phone.game.at(1).with_notes(comments=["Quick."]).game)
    (doubt,) = served.doubts()
    assert (scores(event)[0], doubt["details"][1:]) == ((1, 0), ["It adds the comment “Quick.”."])


def test_the_standings_leave_the_ledger_to_the_thread_that_saves(served, monkeypatch):
    served.ask("names")
    served.is_looking = False
    monkeypatch.setattr(Ledger, "follow", follow := Mock())
    assert "Ana" in served.ask("standings")
    follow.assert_not_called()
