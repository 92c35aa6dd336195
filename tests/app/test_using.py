"""What people do in the app, on a phone whose network is off."""

import io
import re

from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import Player
from tests.reader import HOSTILE, pieces
from tests.support import ROOT, SHORT_GAME, notation, one_game

GAME = one_game(SHORT_GAME)
DISPUTE = ROOT / "examples/dispute"


def test_a_game_is_recorded_reviewed_and_sent_to_a_friend(player, host, phone):
    player.follow("Record a game")
    for ply in GAME.plies[:4]:
        player.play(ply)
    player.follow("Home", "Continue")
    for ply in GAME.plies[4:]:
        player.play(ply)
    player.press("Details")
    player.page.get_by_label("Orange player").fill(HOSTILE)
    player.press("Save details", "Stop playing, and look at the game")
    player.is_saved()
    player.page.reload()  # so that Python has yet to start, and there is time to stop it
    expect(player.page.locator("#next")).to_be_visible()  # or `press` would look in the menu
    player.press("Review this game", "Stop")
    expect(player.page.locator(".working, .figures")).to_have_count(0)
    player.press("Review this game")
    player.sees("message", "Reviewed")
    player.keys("Home")
    player.press("Guided review")
    player.follow("Gray:")
    player.press("Hint", "Show answer")
    assert player.hints()
    player.press("Stop")
    player.keys("Home", *["ArrowRight"] * 5)
    player.press("Share")
    expect(player.page.locator("#picture > canvas, #picture > img")).to_have_count(2)
    link = player.page.locator("#shared").input_value().split()[-1]

    (reviewed,) = player.exported()
    plain = GAME.with_tags(**{"Gray": None, **reviewed.tags})
    assert boop.dumps(reviewed) == boop.dumps(boop.annotate(plain))

    host.is_up, host.requests = True, []
    friend = Player(phone(link, service_workers="block"))
    friend.sees("title", HOSTILE)
    friend.sees("message", "Gray to move. Tap a square")
    friend.page.reload()
    friend.sees("heading", "3. b3")
    assert friend.shown() == pieces(GAME.position_at(5))
    assert not any("python" in path or "g1" in path for path in host.requests)
    friend.press("Add to my games")
    friend.sees("message", "Added to My games")
    assert friend.exported() == [plain.with_tags(Annotator=None)]

    for cut in (link[:-3], link.partition("&")[0]):
        friend.page.goto(cut)
        expect(friend.page.get_by_role("alert")).to_contain_text("cut short or damaged")
    friend.follow("Home")
    friend.paste(link.partition("&")[0])
    expect(friend.page.get_by_role("alert")).to_contain_text("cut short or damaged")
    friend.follow("Home")
    friend.paste(f"Look: {link}")
    friend.sees("heading", "3. b3")


def test_a_link_holds_my_comments_only_if_i_choose_so(player):
    player.paste('[Orange "Ana"] [Email "ana@private.example"] 1. c3 {Only for me.} d4 *')
    player.sees("title", "Ana")
    player.keys("End")
    player.press("Share")
    shared = player.page.locator("#shared")
    expect(shared).to_have_value(re.compile("g1="))
    plain = shared.input_value()
    player.page.get_by_label("Send my comments too").check()
    expect(shared).not_to_have_value(plain)
    for text, has_comment in ((shared.input_value(), True), (plain, False)):
        player.page.goto(text.split()[-1])
        player.page.reload()
        player.sees("title", "Ana")
        shown = player.page.locator("body").text_content()
        assert ("Only for me." in shown, "private" in shown) == (has_comment, False)


def test_the_computer_answers_hints_and_lets_moves_be_taken_back(player):
    page = player.page
    player.follow("Play the computer")
    player.press("Change level, color or rules")
    page.get_by_label("Level").select_option("6")
    page.get_by_label("You are").select_option("gray")
    page.locator("#play-rules").select_option("kittens")
    player.press("Play")
    player.sees("said", "1. ")
    player.press("Hint")
    expect(page.locator("#hint")).to_have_text("Show move")
    assert not player.hints()
    player.press("Show move")
    player.sees("said", "Place a kitten on")
    before = player.shown()
    player.tap(*player.hints())
    player.sees("said", "2. ")
    page.reload()
    player.press("Take back")
    assert player.shown() == before
    player.press("Resign")
    player.touch(page.locator("#answers button"))
    player.sees("heading", "The computer wins")
    player.sees("onwards", "Try level 5.8")

    player.paste("6/6/6/6/6/OO4 o 1 0")
    player.sees("said", "try a move")
    player.press("Play the computer", "Play", "Cat")
    player.tap("c1")
    player.sees("heading", "You win")
    resigned, won = player.exported()
    assert (resigned.rules, len(resigned.plies), resigned.result) == ("kittens", 1, "1-0")
    assert (resigned.tags["Orange"], resigned.tags["Computer"]) == ("Computer, level 6", "Orange")
    assert (notation(won), won.tags["Computer"], won.tags["Level"]) == (["Cc1#"], "Gray", "6")


def test_my_games_are_imported_once_searched_deleted_and_saved_in_any_format(player):
    page, games = player.page, [GAME, one_game('[Orange "Zoë"] [Gray "Cy"] c3 {=1+1} (d4)')]
    games = [game.with_tags(GameId=f"id{at}") for at, game in enumerate(games)]
    workbook = io.BytesIO()
    boop.convert(games, workbook, to="xlsx")
    player.follow("Record a game")
    player.is_saved()
    player.follow("Home", "My games")
    player.sees("count", "No games yet")
    player.choose("club.xlsx", workbook.getvalue())
    player.lists("Zoë – Cy", "Ana – Bo")
    player.sees("keeping", "This browser may erase your games")
    expect(page.locator("#file")).to_have_value("")
    player.choose(
        "copy.boop", (copy := player.downloaded("Save as…", "Text (.boop)")) + b"\n1. c3 c3 *"
    )
    player.sees("asked", "2 games were there already. Error in")
    player.keys("Escape")
    assert boop.loads(copy) == games

    for label in ("JSON", "CSV", "Workbook (.xlsx)"):
        assert list(boop.read(io.BytesIO(player.downloaded("Save as…", label)))) == games
    assert "Zoë – Cy" in player.downloaded("Save as…", "A page (.html)").decode()

    page.get_by_label("Search").fill("zoe")
    player.lists("Zoë – Cy")
    page.get_by_label("Search").fill("🐈")
    player.lists()
    page.get_by_label("Search").fill("1-0")
    player.press("Delete Ana – Bo")
    player.lists()
    page.reload()
    player.touch(page.get_by_text("Deleted: 1 game"))
    player.press("Bring back")
    player.lists("Ana – Bo")


def test_a_faulty_file_is_shown_again_and_its_repaired_game_goes_back_in(player):
    page, own = player.page, (DISPUTE / "orange.boop").read_bytes()
    player.follow("Open a record")
    player.keys("Escape")
    player.paste("hello lol")
    player.sees("faults", "holds no game")
    expect(page.locator("#repair")).to_be_hidden()
    player.choose("orange.boop", own)
    player.sees("faults", "d5 is not empty")
    player.press("Close", "Show 1 error")
    expect(page.locator("#faults .bed")).to_be_visible()
    player.press("Look for the slip")
    player.sees("faults", "Orange's move 10 was Cc4, not Cb4")
    player.press("Take the true game", "Back into orange.boop")
    (repaired,) = boop.repair(DISPUTE / "orange.boop")
    assert boop.loads(player.downloaded("Download the file")) == [repaired.candidates[0].game]

    player.press("Comment and edit")
    page.locator("#comment").fill("Mine")
    player.paste("c3 *\n\nd4 *")
    player.press("Open all the same", "Add all 2 to my games")
    player.sees("asked", "Added 2 games")


def test_two_sheets_are_compared_and_the_true_game_is_offered(player):
    page, own = player.page, (DISPUTE / "orange.boop").read_bytes()
    player.follow("Compare")
    player.choose("orange.boop", own, '[aria-label="The file of A"]')
    player.press("Compare")
    player.sees("found", "Choose or paste sheet B")
    page.get_by_label("The text of B").fill(SHORT_GAME)
    player.press("Compare")
    player.sees("found", "These are two different games")
    page.get_by_label("The text of B").fill(other := (DISPUTE / "gray.boop").read_text())
    player.press("Compare")
    player.sees("found", "the sheets part at Orange's move 10")
    expect(page.locator("#found .sides b")).to_have_text(["Sheet A: Cb4", "Sheet B: Cc4"])
    expect(page.locator("#found .marked")).to_have_text(["b4", "c4"])
    player.press("Take the true game")
    player.sees("message", "Added to My games")
    page.go_back()
    player.sees("sides", "orange.boop")
    player.sees("found", "Both sheets slipped")
    expect(page.get_by_label("The text of B")).to_have_value(other)
    (settled,) = boop.repair(DISPUTE / "orange.boop", DISPUTE / "gray.boop")
    assert [game.with_tags(GameId=None) for game in player.exported()] == [
        settled.candidates[0].game
    ]


def test_the_rules_are_shown_on_a_bed(player):
    player.follow("How to play")
    for written in ("c3", "b2", "d3=b3-d3", "c3", "Ce5#"):
        player.tap("a1")
        player.sees("lesson", f"Written: {written}")
        player.page.locator("#later").dispatch_event("click")
    expect(player.page.locator("main")).to_contain_text("Take the middle")
