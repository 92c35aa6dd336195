"""In an event, a scorer scores games on paired boards, and nothing more."""

import json

import pytest

import boopnotation as boop
from boopnotation.organising.folder import read_quietly
from boopnotation.organising.settling import open_items
from boopnotation.service.saving import SavedGames
from tests.service.phone import Phone, Served
from tests.support import notation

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
    with pytest.raises(boop.UsageError, match=DESK):
        phone.tag(**tags)
    assert records(tmp_path) == before


def test_a_pairing_keeps_its_id_and_its_number(served):
    phone = Phone(served, "round-1.boop")
    for more in ({"id": "other"}, {"remove": True}):
        with pytest.raises(boop.UsageError, match=DESK):
            phone.send(phone.game.play("c3"), **more)
    with pytest.raises(boop.UsageError, match=DESK):
        phone.tag(Game=2)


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
            with pytest.raises(boop.UsageError, match=DESK):
                phone.send(game, **more)
    assert second_game(served, first).play("d4").view["match"]["has_board"]
    assert event.pairing().boards[0].status == "disputed"


def test_a_second_game_can_be_removed_and_brought_back(served):
    phone = second_game(served, Phone(served, "round-1.boop")).play("c3")
    assert phone.send(phone.game, remove=True) == "saved"
    served.ask("bringBack", revision=served.ask("removed")["games"][0]["revision"])
    assert (notation(phone.game), phone.look()["loss"], served.losses()) == (["c3"], None, [])


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("change", "arguments", "words", "codes"),
    [
        ("result", (1, "2-1"), "Round 1, board 1 (Ana – Cy) was given the result 2-1.", []),
        ("swap", ("Ana", "Bo"), "Ana and Bo changed seats in round 1.", ["not-counted"]),
        ("swap", ("Ana", "Cy"), "Ana and Cy changed seats in round 1.", []),
        ("undo", (), "Round 1 was undone.", ["not-counted"]),
    ],
)
def test_a_game_scored_offline_is_saved_whatever_the_desk_did(
    served, event, tmp_path, change, arguments, words, codes, restarts
):
    phone = Phone(served, "round-1.boop")
    second = second_game(served, phone)
    getattr(event, change)(*arguments)
    before, rounds = records(tmp_path), served.ask("hall")["event"]["title"]
    if restarts:
        served.restart()
    assert phone.send(phone.game.play("c3").play("e5")) == "saved"
    assert phone.play("a1").tag(**WON) == "saved"
    assert phone.view["change"] == words
    (own,) = records(tmp_path).items() - before.items()
    assert notation(next(iter(boop.loads(own[1].decode())))) == ["c3", "e5", "a1"]
    assert notes(tmp_path) == codes
    second.play("d4")
    assert (served.ask("hall")["event"]["title"], served.losses()) == (rounds, [])
    assert "differing-copy" not in notes(tmp_path)


def test_a_phone_that_played_nothing_adds_nothing(served, event, tmp_path):
    phone = Phone(served, "round-1.boop")
    event.undo()
    assert (phone.send(phone.game), records(tmp_path)) == ("refused", {})
    assert (phone.view["change"], phone.view["is_closed"]) == ("Round 1 was undone.", True)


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
    assert [row.points for row in games.counting.table()] == [2, 0]


def test_a_phone_on_the_second_game_hears_what_the_first_has_lost(served, tmp_path):
    file = tmp_path / "round-1.boop"
    outdated, first = file.read_text(), Phone(served, "round-1.boop")
    first.send(first.game.with_tags(**WON))
    second = second_game(served, first).play("c3")
    file.write_text(outdated)
    assert "The result is gone" in second.look()["loss"]["what"]


def test_the_hall_lists_no_backup(served, event, tmp_path):
    event.result(1, "2-0")
    (tmp_path / "backup.boop").write_bytes((tmp_path / "round-1.boop").read_bytes())
    hall = served.ask("hall")
    assert [game["file"] for game in hall["playing"] + hall["finished"]] == ["round-1.boop"] * 3


@pytest.mark.parametrize("is_late", [False, True])
def test_a_game_that_comes_in_against_the_desks_result_is_listed(served, event, tmp_path, is_late):
    phone = Phone(served, "round-1.boop").play("c3")
    if is_late:
        event.result(1, "0-2")
    phone.send(phone.game.with_tags(**WON))
    if not is_late:
        event.result(1, "0-2")
    listed = [item.note.message for item in open_items(read_quietly(tmp_path))]
    said = "The result 0-2 counts, but games scored since stand at 1-0."
    assert listed == ([said] if is_late else [])
