"""An event through the pages alone."""

import re
import shutil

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


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    with Server(folder, "--host", "127.0.0.1") as server:
        yield folder, server


@pytest.fixture
def folder(served):
    """Of one server for all these tests, since starting one takes longer than most of them."""
    folder, server = served
    for path in folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    catch_up(server)
    return folder


@pytest.fixture
def open_desk(served, phone):
    def opened(**options):
        catch_up(served[1])
        desk = Scorer(phone(served[1].desk, **options))
        desk.page.locator("#setup, #event").filter(visible=True).wait_for()
        return desk

    return opened


def order(server, **fields):
    key = server.desk.partition("=")[2]
    return server.client.post("/api/desk", json=fields, headers={"Authorization": f"Bearer {key}"})


def catch_up(server):
    """The server looks at its folder after any order."""
    order(server, action="read", file="none.txt", content="")


def paired(folder, players="Ana Bo Cy Di", **settings):
    event = boop.Event.new(folder, players.split(), **settings)
    event.pair()
    return event


def seats(event):
    pairing = event.pairing()
    return [f"{one.orange} {one.gray}" for one in pairing.boards] + list(pairing.byes)


def points(folder):
    table = boop.standings(folder, on_diagnostic=lambda _: None)
    return {row.name: row.points for row in table if row.points}


def sheet(orange, gray, result, moves="1. c3 e5"):
    tags = f'[Round "1"] [Game "1"] [Orange "{orange}"] [Gray "{gray}"] [Termination "time"]'
    return f"{tags} {moves} {result}"


def undo(desk, words):
    desk.touch(desk.page.locator("#undo", has_text=words))
    desk.press("Take it back")
    desk.sees("said", "Taken back")


def all_is_settled(desk):
    expect(desk.page.locator("#settling")).to_be_hidden()
    expect(desk.page.locator("#said.notice")).to_be_hidden()


def broken_words(page):
    return page.evaluate(
        """() => {
            const [texts, broken] = [document.createTreeWalker(document.body, 4), []];
            while (texts.nextNode())
                for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+/g)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    if (range.getClientRects().length > 1) broken.push(word[0]);
                }
            return broken;
        }"""
    )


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
        desk.press("Desk")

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


def test_a_ruling_says_which_game_it_is_and_asks(folder, open_desk):
    event = paired(folder, "Ana Bo", rounds=2)
    (folder / "ana.boop").write_text(sheet("Ana", "Bo", "1-0"))
    (folder / "bo.boop").write_text(sheet("Bo", "Ana", "1-0"))
    desk = open_desk()
    desk.sees("to-settle", "Round 1, board 1, game 1: Ana – Bo")
    sides = desk.page.locator(".sides > div")
    expect(sides).to_contain_text(["Ana (Orange) wins", "Bo (Orange) wins"])
    expect(sides.get_by_role("button")).to_have_text(["Ana won", "Bo won"])
    expect(desk.page.locator("#pair")).to_be_disabled()
    desk.press("Bo won")
    desk.sees("asked", "game 1: Ana – Bo. Is this your ruling? Bo won.")
    assert points(folder) == {}
    desk.press("Rule so")
    all_is_settled(desk)
    assert points(folder) == {"Bo": 1}
    undo(desk, "had game 1 ruled a win for Bo")
    desk.press("It was drawn", "Rule so", "Pair round 2")
    desk.sees("round-title", "Round 2")
    assert event.pairing(1).boards[0].score == (0.5, 0.5)


def test_a_result_shows_the_present_one_and_asks_before_it_overrules_moves(folder, open_desk):
    paired(folder, "Ana Bo", rounds=2)
    (folder / "ana.boop").write_text(sheet("Ana", "Bo", "1-0"))
    desk = open_desk()
    desk.press("Result of board 1")
    desk.sees("asked", "Now: Ana – Bo, 1–0.")
    expect(desk.page.get_by_role("button", name="Take back the desk's result")).to_have_count(0)
    desk.press("Bo won")
    desk.sees("asked", "has moves on record")
    assert points(folder)["Ana"] == 1
    desk.press("Overrule it")
    desk.sees("undo", "was given the result 0-1")
    assert points(folder)["Bo"] == 1


def test_a_faulty_sheet_shows_who_it_says_won(folder, open_desk):
    paired(folder, "Ana Bo")
    (folder / "ana.boop").write_text(sheet("Ana", "Bo", "1-0"))
    (folder / "bo.boop").write_text(sheet("Ana", "Bo", "0-1", "1. c3 c3"))
    desk = open_desk()
    faulty = desk.page.locator(".sides > div", has_text="bo.boop")
    expect(faulty).to_contain_text(re.compile("says: Bo won.*c3 is not empty"))
    desk.touch(faulty.get_by_role("button"))
    desk.press("Rule so")
    all_is_settled(desk)
    assert points(folder) == {"Bo": 1}


def test_two_scores_of_a_match_are_ruled_on_as_a_whole(folder, open_desk):
    event = paired(folder, "Ana Bo", best_of=3)
    for name, row in {"a": "Ana,Bo,2-0", "b": "Bo,Ana,2-1"}.items():
        (folder / f"{name}.csv").write_text(f"Round,Orange,Gray,Result\n1,{row}\n")
    desk = open_desk()
    desk.press("Bo won 2–1", "Rule so")
    all_is_settled(desk)
    assert event.pairing().boards[0].score == (1, 2)


def test_strays_are_accepted_or_set_aside_and_the_desk_asks_before_it_pairs(folder, open_desk):
    paired(folder, "Annabel Bo Cy Di", rounds=3).result(2, "1-0")
    (folder / "late.boop").write_text(sheet("Anabel", "Cy", "1-0"))
    (folder / "stray.boop").write_text(sheet("Bo", "Cy", "1-0"))
    (folder / "torn.boop").write_text("{")
    desk = open_desk()
    desk.sees("settling-title", "3")
    desk.press("It is Annabel", "Yes", "Pair round 2")
    desk.sees("asked", "2 things are still to settle")
    desk.press("Cancel")
    assert points(folder)["Annabel"] == 1
    desk.touch(desk.page.locator(".card", has_text="stray.boop").get_by_role("button"))
    desk.press("Yes")
    desk.sees("settling-title", "1")
    desk.press("Pair round 2", "Pair all the same")
    desk.sees("round-title", "Round 2")
    desk.press("Set aside", "Yes")
    all_is_settled(desk)
    desk.sees("notes", "stray.boop")


@pytest.mark.parametrize(("key", "won"), [("Use the copy", {"Bo": 1}), ("Keep the original", {})])
def test_a_differing_copy_stands_beside_its_original(folder, open_desk, key, won):
    paired(folder, "Ana Bo")
    copy = boop.dumps(one_game((folder / "round-1.boop").read_text()).with_tags(Result="0-1"))
    (folder / "round-1 (conflicted copy).boop").write_text(copy)
    desk = open_desk()
    expect(desk.page.locator(".sides > div")).to_contain_text(
        ["The original: Unfinished", "The copy: Bo (Gray) wins"]
    )
    desk.press(key, "Yes")
    all_is_settled(desk)
    assert points(folder) == won


def test_a_missing_round_stops_the_pairing_until_it_is_put_back_or_given_up(folder, open_desk):
    paired(folder).result(1, "Cy")
    (folder / "round-1.boop").unlink()
    desk = open_desk()
    expect(desk.page.locator("#to-settle .card")).to_contain_text(["Round 1 is missing"])
    expect(desk.page.locator("#pair")).to_be_disabled()
    desk.press("Put it back", "Yes")
    all_is_settled(desk)
    assert points(folder) == {"Cy": 1}
    (folder / "round-1.boop").unlink()
    desk.press("Give up the round", "Yes")
    all_is_settled(desk)
    desk.press("Pair round 1")
    desk.sees("matches", "Ana – Cynot started")


@pytest.mark.parametrize(("key", "winner"), [("Put it back", "Bo"), ("Accept it", "Ana")])
def test_what_an_outdated_save_took_away_is_listed(folder, open_desk, key, winner):
    event = paired(folder, "Ana Bo")
    event.result(1, "Ana")
    outdated = (folder / "round-1.boop").read_bytes()
    event.result(1, "Bo")
    (folder / "round-1.boop").write_bytes(outdated)
    desk = open_desk()
    expect(desk.page.locator("#to-settle .card")).to_contain_text(
        ["lacks the result “Bo (Gray) wins"]
    )
    desk.press(key, "Yes")
    all_is_settled(desk)
    assert points(folder) == {winner: 1}


def test_an_undo_takes_back_only_what_the_desk_saw(folder, open_desk):
    event = paired(folder)
    event.result(1, "1-0")
    event.result(2, "1-0")
    one, other = open_desk(), open_desk()
    other.touch(other.page.locator("#undo"))
    one.touch(one.page.locator("#undo"))
    one.page.get_by_role("button", name="Take it back").dblclick()
    one.sees("said", "Taken back: Round 1, board 2")
    other.press("Take it back")
    other.sees("said", "has changed meanwhile")
    assert points(folder) == {"Ana": 1}
    one.page.reload()
    undo(one, "board 1")
    one.press("Unpair this round", "Unpair it")
    one.sees("round-title", "No round")


def test_a_slow_pairing_is_waited_for_and_made_once(folder, open_desk):
    event = boop.Event.new(folder, ["Ana", "Bo", "Cy"])
    desk, held = open_desk(), []
    desk.press("Drop Bo", "For one round")
    desk.sees("players", "not in the next round")
    desk.page.clock.install()
    desk.page.route(
        "**/api/desk", lambda r: held.append(r) if r.request.method == "POST" else r.continue_()
    )
    desk.page.locator("#pair").dblclick()
    desk.page.clock.fast_forward(15_000)
    desk.sees("said", "Working")
    [request] = held
    request.continue_()
    desk.sees("round-title", "Round 1")
    expect(desk.page.locator("#said")).to_be_hidden()
    assert seats(event) == ["Ana Cy"]


def test_a_result_is_not_given_to_players_who_have_since_taken_the_board(folder, open_desk):
    event = paired(folder)
    desk = open_desk()
    desk.press("Result of board 1")
    event.swap("Ana", "Bo")
    desk.press("Ana won")
    desk.sees("said", "has changed meanwhile")
    assert points(folder) == {}


def test_latecomers_play_the_bye_or_take_a_no_shows_place(folder, open_desk):
    event = paired(folder, "Ana Bo Cy")
    desk = open_desk()
    for name, *keys in [
        ("Di", "Now, against Cy"),
        ("Eli", "Now, in a no-show's place", "Give the seat"),
        ("Fay", "From the next round"),
    ]:
        desk.page.get_by_label("Latecomer").fill(name)
        desk.press("Add", *keys)
        expect(desk.page.get_by_label("Latecomer")).to_have_value("")
    assert seats(event) == ["Eli Bo", "Cy Di"]
    desk.press("Seat Fay", "Now, in a no-show's place")
    desk.page.get_by_label("takes the seat of").select_option("Di")
    desk.press("Give the seat")
    desk.sees("matches", "Cy – Fay")
    event.rename("Fay", "Faye")
    desk.sees("matches", "Faye")
    desk.page.get_by_label("Latecomer").fill("fay")
    desk.press("Add", "Now, in a no-show's place", "Give the seat")
    desk.sees("said", "Faye is playing already")
    assert points(folder) == {}


def test_no_shows_who_are_called_gray_and_orange(folder, open_desk):
    paired(folder, "Gray Orange")
    desk = open_desk()
    for absent, winner in (("Gray", "Orange"), ("Orange", "Gray")):
        settle(desk, 1, f"{absent} did not come")
        assert points(folder) == {winner: 1}


def test_a_playoff_with_a_return_a_choice_at_the_cut_and_a_walkover(folder, open_desk):
    event = paired(folder, "Ana Bo Cy Di Eli Fay", rounds=1, playoff=4)
    for number, winner in enumerate(("Ana", "Bo", "Cy"), 1):
        event.result(number, winner)
    desk = open_desk()
    desk.press("Drop Ana", "For good", "Bring back Ana")
    desk.sees("said", "Ana is back for the playoff")
    desk.press("Pair the semi-final")
    desk.sees("to-settle", "Di, Eli and Fay are level at the cut")
    desk.press("Choose who plays")
    desk.page.get_by_label("This player").select_option("Fay")
    desk.press("Give the seat")
    all_is_settled(desk)
    assert seats(event) == ["Ana Fay", "Bo Cy"]
    settle(desk, 1, "Neither came")
    settle(desk, 2, "Cy won")
    desk.press("Pair the final")
    desk.sees("winners", "Cy")


def test_a_round_robins_leaver_is_struck(folder, open_desk):
    event = paired(folder, system="round-robin")
    event.result(1, "Ana")
    event.result(2, "Bo")
    desk = open_desk()
    desk.press("Drop Di", "For good", "Strike Di", "Strike them")
    expect(desk.page.locator(".line.struck")).to_contain_text(["Ana – Distruck"])
    desk.press("Pair round 2")
    expect(desk.page.locator(".line.struck")).to_contain_text(["ByeCystruck"])
    assert points(folder) == {"Bo": 1}


def test_settings_and_names_are_changed(folder, open_desk):
    event = paired(folder, name="Open", rounds=2, best_of=3)
    desk = open_desk()
    desk.press("Settings")
    expect(desk.page.get_by_label("A match is the best of")).to_be_disabled()
    desk.page.get_by_label("Name of the event").fill("Winter Open")
    desk.page.get_by_label("Rounds", exact=True).first.fill("3")
    desk.page.get_by_label("Playoff").select_option("2")
    desk.press("Save settings")
    desk.sees("about", "Swiss, 3 rounds · best of 3 · playoff of 2")
    desk.sees("name", "Winter Open")
    undo(desk, "The settings were changed")
    desk.sees("about", "Swiss, 2 rounds · best of 3")
    desk.page.once("dialog", lambda prompt: prompt.accept("Anna"))
    desk.press("Rename Ana")
    desk.sees("matches", "Anna – Cy")
    assert seats(event)[0] == "Anna Cy"


def test_the_desk_asks_which_column_has_the_players(folder, open_desk, tmp_path):
    (file := tmp_path / "form.csv").write_bytes("Player 1;Player 2\nAl;Zoë\nCy;Bo".encode("cp1252"))
    desk = open_desk()
    desk.page.locator("#list").set_input_files(file)
    desk.press("Player 2")
    expect(desk.page.locator("#names")).to_have_value("Zoë\nBo")
    desk.sees("read", re.compile("Read 2 names from form.csv.*1252"))


@pytest.mark.parametrize(("boards", "pages"), [(30, 1), (100, 3)])
def test_every_board_is_on_the_pairings_screen_and_on_paper(folder, open_desk, boards, pages):
    boop.Event.new(folder, [LONG, *(f"Player {n}" for n in range(1, 2 * boards))]).pair()
    desk = open_desk(viewport={"width": 1280, "height": 720})
    desk.press("Show pairings")
    desk.page.reload()
    desk.sees("poster", LONG)
    in_view = """poster => [...poster.children].filter(row => {
        const [own, frame] = [row.getBoundingClientRect(), poster.getBoundingClientRect()];
        const isLegible = parseFloat(getComputedStyle(row).fontSize) >= 16;
        return isLegible && own.left > frame.left - 2 && own.right < frame.right + 2
            && own.bottom < Math.min(frame.bottom, matchMedia("print").matches ? 1e9 : 720) + 2;
    }).map(row => Number(row.firstChild.textContent))"""
    poster = desk.page.locator("#poster")
    seen = set(poster.evaluate(in_view))
    for _ in range(pages - 1):
        desk.touch(desk.page.locator("#turn"))
        seen |= set(poster.evaluate(in_view))
    assert seen == set(range(1, boards + 1)) and broken_words(desk.page) == []
    desk.page.emulate_media(media="print")
    assert len(poster.evaluate(in_view)) == boards


def test_long_names_are_not_broken(folder, open_desk, served):
    name = "Hubert Wolfeschlegelsteinhausen"
    boop.Event.new(folder, [name, LONG]).pair()
    for file, result in (("a", "1-0"), ("b", "0-1")):
        (folder / f"{file}.boop").write_text(sheet(name, LONG, result))
    desk = open_desk(viewport={"width": 360, "height": 600})
    for key in ("Result of board 1", "Cancel", "Show pairings"):
        desk.press(key)
        assert broken_words(desk.page) == []
        assert desk.page.evaluate("document.documentElement.scrollWidth") == 360
    for path in ("standings", "sheets"):
        desk.page.goto(served[1].url + path)
        assert broken_words(desk.page) == []


def test_a_live_table_keeps_its_scroll(folder, served, phone):
    event, server = paired(folder, "Wolfeschlegelsteinhausenbergerdorff Bo"), served[1]
    catch_up(server)
    page = phone("about:blank", viewport={"width": 667, "height": 375})  # upright, nothing scrolls
    with page.expect_request(re.compile(r"revision=\w")):  # once the first answer is dealt with
        page.goto(f"{server.url}standings")
        table = page.query_selector(".scroll")
    expect(page.locator(".by-round")).to_contain_text("to play")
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
        before = {path: path.read_bytes() for path in folder.glob("[!.]*")}
        yield server
        assert {path: path.read_bytes() for path in folder.glob("[!.]*")} == before


def test_a_scorers_link_does_not_open_the_desk(guarded):
    assert guarded.client.get("/api/desk").status_code == 403
    unpair = {"action": "unpair", "round": 1}
    assert guarded.client.post("/api/desk", json=unpair).status_code == 403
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
    assert "Only the desk" in guarded.client.post("/api/game", json=entry).json()["for_desk"]


def test_a_game_that_is_handed_in_during_a_slow_order_waits_its_turn(folder, open_desk):
    event = boop.Event.new(folder, ["Ana", "Cy", "Bo", "Di"], name="Open")
    event.pair()
    desk, held = open_desk(), []

    def hold_the_first_order(route):
        is_first = route.request.method == "POST" and not held
        held.append(route) if is_first else route.continue_()

    desk.page.route("**/api/desk", hold_the_first_order)
    desk.press("Result of board 2", "Cy won", "Hand in a game")
    desk.page.locator("#handed-text").fill(SHORT_GAME)
    desk.press("Hand it in")
    held[0].continue_()
    desk.sees("said", "Ana")
    assert all(board.score for board in event.pairing(1).boards)
