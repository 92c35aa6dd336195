"""An outdated save against each kind of change from a phone; and what the organiser changes."""

import re

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer
from tests.support import notation

TAKEN_BACK = "took back what had been entered"


def fill(scorer, key, field, text, save):
    scorer.press(key)
    scorer.page.locator(f'[name="{field}"]').fill(text)
    scorer.press(save)


KINDS = {
    "lacks 2. c3.": lambda scorer: scorer.tap("c3"),
    "has 1... f6": lambda scorer: scorer.press("Undo"),
    "lacks the result": lambda scorer: scorer.press("Finish", "Bo resigned"),
    "lacks Gray “Bob”": lambda s: fill(s, "Details", "Gray", "Bob", "Save details"),
    "lacks Round “2”": lambda s: fill(s, "Details", "Round", "2", "Save details"),
    "lacks the comment “Bold.”": lambda s: fill(s, "Comment", "text", "Bold.", "Save comment"),
}


@pytest.mark.parametrize("is_disturbed", [False, True], ids=["calm", "taken over and restarted"])
def test_an_outdated_save_against_each_kind_of_change(server, phone, tmp_path, is_disturbed):
    file = tmp_path / "a.boop"
    stale = "".join(
        f'[Round "1"]\n[Orange "{name}"]\n[Gray "Bo"]\n\n1. a1 f6\n*\n\n'
        for name in ("Ana", "Cy", "Di", "Eli", "Fay", "Gus")
    )
    file.write_text(stale)
    scorer, other, hall = (Scorer(phone(server.url)) for _ in range(3))

    def visit(who, board):
        who.page.goto(f"{server.url}board?file=a.boop&game={board}")
        expect(who.page.locator("#keys")).to_be_visible()

    for board, change in enumerate(KINDS.values(), 1):
        visit(scorer, board)
        change(scorer)
        scorer.is_saved()
    confirmed = list(boop.read(file))
    file.write_text(stale.replace("[Round", '[Site "Bern"]\n[Round'))
    scorer.sees("message", TAKEN_BACK)
    if is_disturbed:
        for board in range(1, 7):
            visit(other, board)
            other.sees("message", TAKEN_BACK)
            if other.page.locator("#take").is_visible():
                other.press("Take over scoring")
                other.is_saved()
        other.tap("a6")
        other.is_saved()
        server.restart()

    for board, words in enumerate(KINDS, 1):
        hall.sees("lost", words)
        visit(scorer, board)
        scorer.sees("trouble", words)
        if (board + is_disturbed) % 2:
            scorer.press("Put it back")
        else:
            card = hall.page.locator(".loss", has_text=words)
            hall.page.wait_for_timeout(700)  # or it may be taken for a double tap
            card.get_by_role("button", name="Put it back").tap()
        expect(scorer.page.locator("#trouble")).to_be_hidden()
        expect(scorer.page.locator("#saving")).to_have_text(re.compile("^(Saved|Watching)$"))
        expect(hall.page.locator(".loss")).to_have_count(6 - board)
    assert [one.with_tags(GameId=None) for one in boop.read(file)] == [
        one.with_tags(GameId=None) for one in confirmed
    ]
    others = list(boop.read(tmp_path / ".removed/not-taken.boop"))
    assert [game.tags["Site"] for game in others] == ["Bern"] * 6
    assert (notation(others[5])[-1] == "a6") == is_disturbed


def test_scoring_goes_on_over_a_loss_and_losses_are_accepted(server, phone, tmp_path):
    (file := tmp_path / "a.boop").write_text(stale := '[Orange "Ana"] 1. a1 *')
    scorer, hall = Scorer(phone(f"{server.url}board?file=a.boop")), Scorer(phone(server.url))
    scorer.tap("f6")
    scorer.is_saved()
    file.write_text(stale)
    scorer.sees("message", TAKEN_BACK)
    scorer.tap("c3")
    scorer.press("Put it back")
    scorer.is_saved()
    assert [notation(game) for game in boop.read(file)] == [["a1", "f6", "c3"]]
    file.write_text(stale)
    scorer.press("Accept", "Leave it so")
    scorer.sees("last", "1. a1")
    for name in ("Cy", "Di"):
        (tmp_path / server.start(Orange=name).json()["file"]).unlink()
    hall.press("Accept all 2", "Leave it so")
    expect(hall.page.locator(".loss")).to_have_count(0)


@pytest.fixture
def event(tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di"], rounds=2)
    event.pair()
    return event


def at_board(scorer, number=1):
    scorer.touch(scorer.page.locator("#seating a").nth(number - 1))
    expect(scorer.page.locator("#keys")).to_be_visible()
    return scorer


def played_in(folder):
    return [notation(one) for one in boop.read(folder) if one.plies]


def test_an_offline_game_is_saved_under_its_players_new_name(server, phone, event, tmp_path):
    scorer = at_board(Scorer(phone(server.url)))
    scorer.page.context.set_offline(True)
    scorer.tap("c3 e5")
    event.rename("Ana", "Zoe")
    scorer.page.context.set_offline(False)
    scorer.sees("organised", "Ana was renamed Zoe")
    scorer.tap("a1")
    scorer.is_saved()
    assert played_in(tmp_path) == [["c3", "e5", "a1"]]


def test_a_refusal_is_final_and_holds_up_no_other_game(server, phone, event, tmp_path):
    scorer, sent = at_board(Scorer(phone(server.url))), []
    scorer.page.context.set_offline(True)
    scorer.tap("c3 e5")
    event.result(1, "0-1")
    scorer.page.context.set_offline(False)
    scorer.sees("message", "The desk has ruled on its board.")
    scorer.sees("trouble", "The desk has your request.")
    refused = scorer.page.url

    event.undo_change()
    scorer.page.on("request", lambda one: one.method == "POST" and sent.append(one.post_data))
    scorer.page.goto(server.url)
    scorer.sees("unsaved", "The desk has your request.")
    at_board(scorer, 2).tap("d4")
    scorer.is_saved()
    scorer.page.wait_for_timeout(2500)
    assert (played_in(tmp_path), [one for one in sent if 'e5"' in one]) == ([["d4"]], [])

    scorer.page.goto(refused)
    scorer.press("Send again")
    scorer.is_saved()
    assert played_in(tmp_path) == [["c3", "e5"], ["d4"]]
    assert server.client.get("/api/desk").json()["event"]["doubts"] == []


@pytest.mark.parametrize("answer", ["Take the scorer's", "Keep it so"])
def test_a_scorer_asks_the_desk_to_correct_an_earlier_round(server, phone, event, answer):
    scorer, desk = at_board(Scorer(phone(server.url))), Scorer(phone(f"{server.url}desk"))
    scorer.tap("c3")
    scorer.press("Finish", "Ana resigned")
    scorer.is_saved()
    event.result(2, "1-0")
    event.pair()
    scorer.sees("last", "The next round is paired.")
    expect(scorer.page.locator("#keys button:visible")).to_have_text(
        ["Back to the hall", "Ask the desk", "Turn bed"]
    )
    scorer.press("Ask the desk", "Result", "Cy resigned", "Send to the desk")
    scorer.sees("trouble", "The desk has your request.")
    desk.sees("to-settle", "It adds the result “Ana (Orange) wins by resignation”.")
    assert event.pairing(1).boards[0].score == (0, 1)
    desk.press(answer, "Yes")
    if answer == "Keep it so":
        scorer.sees("trouble", "The desk has not taken your change.")
        scorer.press("Drop my changes", "Drop them")
    scorer.is_saved()
    scorer.sees("status", "Cy wins" if answer == "Keep it so" else "Ana wins")
    assert event.pairing(1).boards[0].score == ((0, 1) if answer == "Keep it so" else (1, 0))


@pytest.mark.parametrize("mishap", ["broken", "gone"])
def test_a_game_that_had_to_wait_goes_out_from_the_hall(server, phone, event, tmp_path, mishap):
    scorer, file = at_board(Scorer(phone(server.url))), tmp_path / "round-1.boop"
    scorer.tap("c3")
    scorer.is_saved()
    sound = file.read_text()
    file.write_text(sound.replace("1. c3", "1. c3 c3")) if mishap == "broken" else file.unlink()
    expect(scorer.page.locator("#trouble")).to_be_visible()
    expect(scorer.page.locator("#trouble button")).to_have_count(0)
    scorer.tap("e5")
    scorer.page.goto(server.url)
    scorer.sees("unsaved", "1 move not saved yet")
    file.write_text(sound) if mishap == "broken" else event.restore()
    expect(scorer.page.locator("#unsaved")).to_be_empty()
    assert played_in(tmp_path) == [["c3", "e5"]]


@pytest.mark.parametrize("squares", ["", "a1"])
def test_a_stale_link_to_a_next_game_on_a_closed_board(server, phone, tmp_path, squares):
    event = boop.Event.new(tmp_path, ["Ana", "Bo"], best_of=3, rounds=1)
    event.pair()
    one = at_board(Scorer(phone(server.url)))
    one.press("Finish", "Ana won")
    late = Scorer(phone(server.url))
    expect(late.page.locator("#seating a")).to_have_attribute("href", re.compile("start"))
    link = server.url + late.page.locator("#seating a").get_attribute("href")[1:]
    one.press("Start game 2", "Finish", "Ana won")
    one.sees("last", "The event is over.")

    late.page.route("**/api/game", lambda route: route.abort())
    late.page.goto(link)
    late.tap(squares)
    late.page.unroute("**/api/game")
    if squares:
        late.press("Drop my changes", "Drop them")
        late.sees("round-title", "Won by Ana")
        expect(late.page.locator("#unsaved")).to_be_empty()
    else:
        late.sees("status", "Ana wins")
    doubts = server.client.get("/api/desk").json()["event"]["doubts"]
    assert [doubt["versions"][0]["moves"] for doubt in doubts] == [["1. a1"]] * bool(squares)
