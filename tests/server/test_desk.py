"""An event through the pages alone."""

import re
import time

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer
from tests.served import Server
from tests.support import SHORT_GAME, one_game

HOSTILE = "<img src=x onerror=alert(1)>/../.."
LONG = "Bartholomew Featherstonehaugh"


def board(scorer, number):
    scorer.touch(scorer.page.locator("#seating a", has_text=re.compile(f"^{number}")))
    scorer.sees("status", "to move")


def settle(desk, number, answer):
    desk.press(f"Result of board {number}", answer)
    expect(desk.page.locator("#said")).to_be_hidden()


def test_an_event_from_an_empty_folder_to_its_website(phone, tmp_path):
    folder, names = tmp_path / "open", tmp_path / "names.csv"
    names.write_text(f"No;Name;Club\n1;Ana;X\n2;{LONG};Y\n3;{HOSTILE};Z\n")
    with Server(folder, "--host", "127.0.0.1") as server:
        desk = Scorer(phone(server.desk, viewport={"width": 360, "height": 600}))
        desk.page.get_by_label("Name of the event").fill("Made-up Open")
        desk.page.locator("#list").set_input_files(names)
        expect(desk.page.locator("#names")).to_have_value(f"Ana\n{LONG}\n{HOSTILE}")
        for name, value in {"rounds": "1", "best_of": "3"}.items():
            desk.page.locator(f'[name="{name}"]').fill(value)
        desk.page.get_by_label("Playoff").select_option("2")
        desk.press("Start the event")
        desk.page.get_by_label("Latecomer").fill("Di")
        desk.press("Add")
        desk.sees("players", "Di")
        desk.press("Pair round 1", "Swap two seats")
        desk.page.get_by_label("This player").select_option(HOSTILE)
        desk.page.get_by_label("changes seats with").select_option("Di")
        desk.press("Swap")
        desk.sees("matches", "Ana – Di")
        desk.press("Show pairings")
        assert desk.page.locator("#code").evaluate("code => code.decode().then(() => true)")
        desk.press("‹ Desk")

        scorer = Scorer(phone(server.link))
        board(scorer, 1)
        scorer.page.context.set_offline(True)
        for ply in one_game(SHORT_GAME).plies:
            scorer.play(ply)
        scorer.press("Start game 2")
        scorer.sees("status", "Di to move")
        scorer.tap("c3")
        scorer.press("Finish", "Ana resigned")
        scorer.sees("last", "The match stands 1–1")
        scorer.page.context.set_offline(False)
        desk.sees("matches", "1–1 so far")
        expect(desk.page.locator("#pair")).to_be_disabled()

        other = Scorer(phone(server.link))
        board(other, 1)
        other.tap("d4")
        other.press("Finish", "Di resigned")
        other.sees("last", "The match ends 2–1")
        desk.sees("matches", "2–1")  # or it is drawn again under the finger
        settle(desk, 2, f"{HOSTILE} did not come")
        desk.press("Pair the final")
        desk.sees("round-title", "Final")
        settle(desk, 1, f"{LONG} won 2–1")
        desk.sees("winners", LONG)
        desk.press("Publish")
        desk.sees("said", "The site is written")

    reader = phone((folder / "site" / "index.html").as_uri(), offline=True)
    reader.set_viewport_size({"width": 360, "height": 600})
    expect(reader.locator(".winner")).to_have_text(f"Won by {LONG}")
    points = reader.locator("tbody tr").first.locator("td").nth(1).bounding_box()
    assert points["x"] + points["width"] <= 360
    expect(reader.locator(".by-round")).to_contain_text("1 F")
    reader.get_by_role("link", name="Ana").first.tap()
    reader.get_by_role("link", name="Game 1").tap()
    reader.get_by_role("button", name="End").tap()
    expect(reader.locator("#now")).to_contain_text("Ana wins.")
    reader.get_by_role("link", name="Event").tap()
    reader.get_by_role("link", name=HOSTILE).first.tap()
    expect(reader.get_by_role("heading")).to_have_text(HOSTILE)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["names.csv", "open"]
    assert boop.standings(folder).notes == ()


def test_disputed_sheets_stand_side_by_side_until_they_are_settled(server, phone, tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo"], rounds=2)
    event.pair()
    sheet = SHORT_GAME.partition("7.")[0].replace(
        '[Result "1-0"]', '[Round "1"] [Termination "time"]'
    )
    for name, result in (("ana", "1-0"), ("bo", "0-1")):
        (tmp_path / f"{name}.boop").write_text(sheet + result)
    desk = Scorer(phone(server.desk))
    expect(desk.page.locator(".sides > div")).to_contain_text(
        ["Ana (Orange) wins", "Bo (Gray) wins"]
    )
    desk.press("Bo won this game", "Pair round 2")
    desk.sees("round-title", "Round 2")
    assert event.pairing(1).boards[0].score == (0, 1)
    assert [note.code for note in boop.standings(tmp_path).notes] == ["overruled", "unfinished"]


def test_a_live_table_keeps_its_scroll(server, phone, tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo"])
    event.pair()
    while "Not started" not in server.client.get("/standings").text:
        time.sleep(0.05)
    page = phone("about:blank")
    with page.expect_request(re.compile(r"revision=\w")):  # once the first answer is dealt with
        page.goto(f"{server.url}standings")
        table = page.query_selector(".scroll")
    expect(page.locator("#notes")).to_contain_text("Not started")
    assert table.evaluate("table => (table.scrollLeft = 60) && table.isConnected")
    event.result(1, "Bo")
    expect(page.locator(".winner")).to_contain_text("Bo")
    expect(page.locator(".scroll").first).to_have_js_property("scrollLeft", 60)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("event")
    boop.Event.new(folder, ["Ana", "Bo", "Cy"]).pair()
    with Server(folder, "--host", "127.0.0.1") as server:
        server.client.headers["Authorization"] = f"Bearer {server.key}"
        before = {path: path.read_bytes() for path in folder.iterdir()}
        yield server
        assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_scorers_link_does_not_open_the_desk(guarded):
    assert guarded.client.get("/api/desk").status_code == 403
    assert guarded.client.post("/api/desk", json={"action": "undo", "round": 1}).status_code == 403
    assert guarded.desk.partition("=")[2] not in guarded.client.get("/desk").text


@pytest.mark.parametrize(
    ("tags", "more"),
    [
        ({"Gray": "Cy"}, {}),
        ({"Result": "1-0", "Termination": "adjudication"}, {}),
        ({"Result": "2-0"}, {}),
        ({"Result": "1-0", "MatchScore": "1-0"}, {"address": None, "id": "new"}),
        ({}, {"remove": True}),
    ],
)
def test_a_scorer_cannot_change_a_pairing_or_settle_a_match(guarded, tags, more):
    saved = guarded.client.get("/api/game?file=round-1.boop").json()["saved"]
    record = saved["record"] | {"tags": saved["record"]["tags"] | tags}
    entry = {"phone": "ab" * 8, "id": saved["link"]["id"], "address": saved["address"]}
    entry |= {"record": record} | more
    entry["ticket"] = guarded.client.post("/api/game", json=entry).json()["ticket"]
    assert "organiser's desk" in guarded.client.post("/api/game", json=entry).json()["error"]
