"""The one screen for a game: going on, correcting, and looking without changing."""

from playwright.sync_api import expect

import boopnotation as boop
from tests.support import SHORT_GAME, notation, one_game

RESIGNED = '[Orange "Ana"] [Gray "Bo"] [Termination "resignation"] 1. c3 e5 1-0'


def opened(player, text, title="Ana – Bo"):
    player.follow("My games")
    player.choose("a.boop", text.encode())
    player.follow(title)
    player.sees("title", title)


def test_the_names_are_asked_for_remembered_and_the_last_move_is_put_right(player):
    page = player.page
    player.follow("Record a game")
    player.press("Names and rules")
    page.get_by_label("Orange player").fill("Ana")
    page.get_by_label("Gray player").fill("Bo")
    page.locator('[name="Rules"]').select_option(label="Kittens only")
    player.press("Save details")
    player.tap("a1 f6 c1 a6")
    expect(page.locator("#cat")).to_be_hidden()
    player.press("Undo", "Undo", "Redo", "Correct", "Change")
    player.tap("b3")
    page.reload()
    player.press("Save")
    player.sees("heading", "Bo to move")
    player.press("Finish", "Bo resigned")
    player.sees("heading", "Ana wins by resignation")

    player.follow("Home", "Record a game")
    player.press("Ana – Bo")
    player.sees("heading", "Ana to move")
    first, second = player.exported()
    assert (notation(first), first.rules, first.result) == (["a1", "f6", "b3"], "kittens", "1-0")
    assert first.tags["GameId"] != second.tags["GameId"]


def test_who_resigned_stays_with_the_player_and_the_form_shows_it(player):
    page = player.page
    opened(player, RESIGNED)
    player.press("Details", "Swap the colors")
    expect(page.locator("#ending :checked")).to_have_text("Ana wins by resignation.")
    page.get_by_label("Date").fill("2026-01-02")
    page.get_by_label("Event").fill("Cup")
    player.press("Save details")
    (game,) = player.exported()
    shown = [game.tags[name] for name in ("Gray", "Result", "Date", "Event")]
    assert shown == ["Ana", "0-1", "2026-01-02", "Cup"]

    player.follow("Bo – Ana")
    player.press("Details")
    page.locator("#ending").select_option("Not finished")
    player.press("Save details", "Continue")
    player.tap("a1")
    player.follow("Home", "Continue")
    player.sees("heading", "Ana to move")


def test_looking_stores_nothing_until_it_is_kept(player):
    page = player.page
    opened(player, '[Orange "Ana"] [Gray "Bo"] c3 e5 *\n\n[Orange "Cy"] d2 a6 *')
    player.press("Explore openings")
    player.touch(page.locator("#next-moves button").filter(has_text="b"))
    player.keys("Home", "End")
    player.tap("a1 f1")
    page.reload()
    player.sees("said", "Trying: 2. a1 f1")
    player.press("Set up a position", "Study it")
    player.sees("message", "Orange to move")
    before = player.exported()
    assert [boop.dumps(game).partition("\n\n")[2] for game in before] == [
        "1. c3 e5\n*\n",
        "1. d2 a6\n*\n",
    ]

    player.follow("Ana – Bo")
    player.tap("a1 f1")
    player.press("Keep")
    player.is_saved()
    assert player.exported()[-1] == before[0].at(0).play("a1").play("f1").game


def test_no_old_name_or_verdict_outlasts_a_correction(player):
    game = one_game(SHORT_GAME).with_tags(GameId="1")
    opened(player, boop.dumps(boop.annotate(game, depth=2)))
    player.press("Details")
    player.page.get_by_label("Orange player").fill("Zoë")
    player.press("Save details")
    player.sees("said", "accuracy")
    assert player.exported() == [boop.annotate(game.with_tags(Orange="Zoë"), depth=2)]

    player.follow("Zoë – Bo")
    player.press("End", "Correct", "Delete", "Save", "Save all the same")
    expect(player.page.locator("#graph")).to_be_hidden()
    (shorter,) = player.exported()
    assert (notation(shorter), "%" in boop.dumps(shorter)) == (notation(game)[:-1], False)


def test_back_closes_a_dialog_and_then_leaves_the_game(player):
    page = player.page
    player.follow("Record a game")
    player.tap("a1")
    for key in ("Menu", "Details"):
        player.press(key)
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
    player.press("Menu", "Close")
    player.tap("f6")
    player.sees("said", "1... f6")
    page.go_back()
    player.sees("rows", "2 moves")
    page.go_forward()
    player.sees("said", "1... f6")
