import io
import zipfile

from playwright.sync_api import expect

import boopnotation as boop
from tests.support import SHORT_GAME, one_game


def test_an_event_is_run_with_a_game_handed_in_by_link(player, tmp_path):
    page = player.page
    player.follow("Record a game")
    for ply in one_game(SHORT_GAME).plies:
        player.play(ply)
    player.is_saved()
    player.press("Share")
    expect(page.locator("#picture img")).to_be_visible()
    link = page.locator("#shared").input_value().split()[-1]
    player.keys("Escape", "Home")
    player.press("Explore openings")
    player.sees("next-moves", "b3 1 game 1 won, 0 lost")

    player.follow("Home", "Club events", "New event")
    expect(page.locator("#setup")).to_be_visible(timeout=60_000)
    page.get_by_label("Players, one to a line").fill("Ana\nBo\nCy\n<b>Di")
    page.locator('[name="rounds"]').fill("1")
    player.press("Start the event", "Pair round 1", "Result of board 2", "Bo won", "Hand in a game")
    page.get_by_label("paste its link").fill(link)
    player.press("Hand it in")
    expect(page.get_by_role("dialog")).to_contain_text("wins with three cats")
    expect(page.locator("#answers button")).to_have_count(2)
    player.press("Round 1: Ana – Cy")
    expect(page.get_by_role("dialog")).to_contain_text("Who won this game?")
    player.press("Cy")
    player.sees("winners", "won by")
    player.press("Result of board 1", "Take out Cy – Ana as handed in: 1-0, 13 moves")
    expect(page.locator("#winners")).to_be_hidden()
    player.follow("Undo", "Take it back")
    player.sees("winners", "won by")
    player.follow("Score sheets")
    expect(page.locator(".paper body")).to_contain_text("<b>Di")
    player.follow("Desk", "Standings")
    page.locator("table").first.wait_for()
    rows = page.locator("table").first.locator("tbody tr").all_inner_texts()
    shown = [tuple(row.split()[1:3]) for row in rows]
    site = zipfile.ZipFile(io.BytesIO(player.downloaded("Download website")))
    assert {"index.html", "round-1.html", "games.boop"} < set(site.namelist())

    player.follow("Desk")
    expect(page.locator("#download")).to_be_visible()
    data = player.downloaded("Download event")
    zipfile.ZipFile(io.BytesIO(data)).extractall(tmp_path)
    assert [(row.name, f"{row.points:g}") for row in boop.standings(tmp_path)] == shown
    assert {name for name, points in shown if points == "1"} == {"Bo", "Cy"}

    player.follow("Events")
    player.press("Erase Club night", "Erase")
    player.lists()
    player.choose("bad.zip", data[:-30])
    player.sees("asked", "damaged")
    player.keys("Escape")
    player.choose("night.zip", data)
    player.sees("winners", "won by")
    player.press("Result of board 2", "Take back the desk's result")
    player.sees("undo", "had its result taken away")
    player.press("Settings")
    page.get_by_label("Name of the event").fill("Cup")
    player.touch(page.locator("#create"))
    player.sees("undo", "settings were changed")
    player.follow("Undo", "Take it back")
    player.sees("said", "Taken back")
    player.follow("Events")
    player.lists("Club night")
    player.choose("other.zip", data)
    player.sees("asked", "The copy is further on: 1 round and 2 results, against 1 round and 1")
    player.press("Take the copy")
    player.sees("winners", "won by")
    player.follow("Events")
    player.lists("Club night")
    player.follow("Ratings and players")
    expect(page.locator("h1")).to_have_text("My events")
    page.get_by_label("Club's name").fill("<b>Cats & Co")
    player.press("Save")
    expect(page.locator("h1")).to_have_text("<b>Cats & Co")
    page.reload()
    expect(page.locator("h1")).to_have_text("<b>Cats & Co", timeout=60_000)
    site = zipfile.ZipFile(io.BytesIO(player.downloaded("Download website")))
    assert b"<title>&lt;b&gt;Cats &amp; Co</title>" in site.read("index.html")
    player.follow("Cy")
    expect(page.locator(".rating polyline")).to_be_attached()
    player.follow("13 moves")
    player.sees("orange", "Cy")
