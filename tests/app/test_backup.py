"""The backup, copies of my games, and a storage that cannot be read."""

import json

from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import Player
from tests.support import SHORT_GAME, notation, one_game

UNREADABLE = """
for (const name of ["get", "getAll"]) {
  const sound = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...given) {
    if (window.isBroken) throw new DOMException("", "UnknownError");
    return sound.apply(this, given);
  };
}"""


def test_one_file_restores_games_events_and_progress_on_a_new_device(player, host, phone):
    page = player.page
    player.follow("My games")
    player.choose("a.boop", boop.dumps(boop.annotate(one_game(SHORT_GAME), depth=2)).encode())
    player.lists("Ana – Bo")
    player.follow("Home", "Club events", "New event")
    expect(page.locator("#setup")).to_be_visible(timeout=60_000)
    page.get_by_label("Players, one to a line").fill("Cy\nDi")
    page.reload()
    expect(page.locator("#setup")).to_be_visible(timeout=60_000)
    player.press("Start the event", "Pair round 1")
    player.sees("matches", "Cy")
    player.follow("Events", "Home", "Record a game")
    player.tap("a1 f6")
    player.follow("Home", "Lessons", "1. Take the middle")
    player.tap("c3")
    player.sees("heading", "Solved")
    tries = page.evaluate("localStorage.tries")
    games, rows = player.exported(), page.locator("#rows").inner_text()
    backup = player.downloaded("Back up")

    host.is_up = True
    other = Player(phone(f"{host.url}?page=open#do=open", service_workers="block"))
    other.choose(player.file_name, backup)
    other.sees("asked", "restored. Added 2 games. Added 1 event.")
    other.keys("Escape")
    assert other.page.locator("#rows").inner_text() == rows
    assert other.page.evaluate("localStorage.tries") == tries
    assert other.exported() == games
    other.choose("again.txt", b"\xef\xbb\xbf" + json.dumps(json.loads(backup), indent=2).encode())
    other.sees("asked", "2 games were there already.")
    other.keys("Escape")
    other.choose("cut.txt", backup[:-9])
    other.sees("asked", "cut short or damaged")
    other.keys("Escape")
    other.follow("Continue")
    other.sees("heading", "Orange to move")
    other.follow("Home", "Club events", "Club night")
    other.sees("matches", "Cy")


def test_a_link_extends_my_game_and_a_corrected_name_is_asked_about(player):
    page = player.page
    player.follow("Record a game")
    player.tap("a1 f6 c3")
    player.press("Share")
    expect(page.locator("#picture img")).to_be_visible()
    link = page.locator("#shared").input_value().split()[-1]
    player.keys("Escape")
    player.press("Undo")
    page.goto(link)
    player.press("Add to my games")
    player.sees("asked", "1 game of yours got later moves")
    player.keys("Escape")

    (own,) = player.exported()
    assert notation(own) == ["a1", "f6", "c3"]
    player.choose("a.boop", boop.dumps(own.with_tags(Gray="Bob")).encode())
    expect(page.locator("#asked-about mark")).to_have_text(["Gray: none", "Gray: Bob"])
    player.press("Take the copy")
    player.lists("Orange – Bob")
    player.press("Undo")
    player.lists("Orange – Gray")


def test_a_read_that_fails_is_an_error_with_a_way_out(host, phone):
    player = Player(page := phone(host.url, script=UNREADABLE, service_workers="block"))
    player.follow("Record a game")
    player.tap("a1")
    player.is_saved()
    page.evaluate("window.isBroken = true")
    player.follow("Home")
    player.sees("fault", "could not be shown")
    expect(page.locator("#count")).to_be_empty()
    player.follow("My games")
    player.press("Back up")
    player.sees("asked", "No backup was made")
    player.touch(page.locator("#answers button"))
    player.lists("Orange – Gray")
    page.evaluate("window.isBroken = true")
    player.follow("Continue")
    expect(page.get_by_role("alert")).to_contain_text("could not be shown")
    player.press("Reload")
    player.sees("said", "1. a1")
