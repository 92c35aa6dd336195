"""A game in a blog's frame, and the book for someone who has no games."""

from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import Player


def test_a_shared_board_fits_a_frame_and_stores_nothing(host, phone):
    player = Player(page := phone(host.url, service_workers="block"))
    player.follow("My games")
    player.choose("a.boop", b'[Orange "<b>Ana"] 1. c3 {Secret. [%cal Gc3e5]} d4 *')
    player.follow("<b>Ana – Gray")
    expect(page.locator('#bed [data-square="c3"]')).to_be_visible()
    player.keys("Home", "ArrowRight")
    expect(page.locator('#bed [data-drawn="Gc3e5"]')).to_have_count(1)
    player.press("Share", "Embed")
    html = (shared := page.locator("#shared")).input_value()
    page.get_by_label("Send my comments too").check()
    expect(shared).not_to_have_value(html)
    assert shared.input_value().startswith("<iframe")

    blog = phone(f"{host.url}licences.txt")
    blog.set_content(html.replace(' loading="lazy"', ""))
    frame = blog.frame_locator("iframe")
    expect(frame.locator("#said")).to_have_text("1. c3")
    expect(frame.locator('[data-drawn="Gc3e5"]')).to_have_count(1)
    expect(frame.locator("#orange")).to_contain_text("<b>Ana")
    frame.get_by_role("button", name="Next move").click()
    expect(frame.locator("#said")).to_have_text("1... d4")
    kept = """async () => [localStorage.length, sessionStorage.length, await indexedDB.databases(),
        await navigator.serviceWorker.getRegistrations(), document.documentElement.scrollHeight]"""
    assert blog.frames[1].evaluate(kept) == [0, 0, [], [], 480]


def test_the_explorer_shows_the_book_as_the_command_does(player):
    player.follow("Lessons", "Openings")
    moves = []
    for _ in range(3):
        rows = boop.opening_book(moves=" ".join(moves))
        expected = [f"{row.move} {row.games:,} games" for row in rows]
        expect(player.page.locator("#next-moves button")).to_contain_text(expected)
        player.sees("next-moves", "The book's games are the engine's")
        moves.append(str(rows[0].move.transform("rotate-90")))
        player.keys(moves[-1])


def test_the_book_can_be_chosen_where_my_games_go_on(player):
    player.follow("My games")
    player.choose("a.boop", b'[Orange "Ana"] [Gray "Bo"] [Result "1-0"] [Termination "time"] a1 f6')
    player.lists("Ana – Bo")
    player.follow("Home", "Lessons", "Openings")
    rows = player.page.locator("#next-moves button")
    for label, first in (("The engine's book", "c3"), ("All my games", "a1 1 game")):
        player.page.locator("#explored").select_option(label=label)
        expect(rows.first).to_contain_text(first)
