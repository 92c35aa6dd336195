"""Two people: with a clock on one device, and by link."""

import datetime
import json

from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import Player
from tests.support import SHORT_GAME, notation, one_game, run

WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    window.locks = (window.locks ?? 0) + 1;
    return { release: () => window.locks-- };
} } })"""


def begin(player, key):
    player.follow("Play a friend")
    player.page.get_by_label("You, as Orange").fill("Ana")
    player.page.get_by_label("Your friend").fill("Bo")
    player.press(key)


def shows_times(player, orange, gray):
    expect(player.page.locator(".clock")).to_have_text([gray, orange])


def engine_is_off(player, is_off=True):
    player.press("Menu")
    for name in ("Explore openings", "Play the computer", "Review this game"):
        key = player.page.locator("#menu").get_by_role("button", name=name)
        expect(key).to_have_count(0 if is_off else 1)
    player.press("Close")


def test_a_timed_game_is_played_to_a_flag_through_a_reload(host, phone, tmp_path):
    player = Player(page := phone("about:blank", script=WAKE_LOCK, service_workers="block"))
    page.goto(host.url)
    player.follow("Play a friend")
    page.get_by_label("Clock").select_option("Another time")
    page.get_by_label("Minutes each").fill("1")
    page.get_by_label("Seconds added").fill("2")
    page.get_by_label("Your friend").fill("Bo")
    player.press("Play on this device")
    shows_times(player, "1:00", "1:00")
    assert page.evaluate("locks") == 1

    now = datetime.datetime.now()
    page.clock.pause_at(now + datetime.timedelta(seconds=5))
    page.reload()
    for square, seconds in (("a1", 10), ("f6", 5), ("a3", 20)):
        page.locator(f'#bed [data-square="{square}"]').press("Enter")
        page.clock.run_for(1000 * seconds)
    shows_times(player, "0:59", "0:32")
    player.is_saved()
    page.reload()
    shows_times(player, "0:59", "0:32")
    page.get_by_role("button", name="Pause").press("Enter")
    page.clock.run_for(100_000)
    page.get_by_role("button", name="Resume").press("Enter")
    page.clock.run_for(33_000)
    player.sees("clock-notice", "Bo is out of time")
    page.clock.resume()
    engine_is_off(player)
    player.press("Lost on time")
    player.sees("heading", "Orange wins on time.")
    assert page.evaluate("locks") == 0
    engine_is_off(player, False)
    player.keys("ArrowLeft")
    player.sees("heading", "took 10 s")

    boop.convert(player.exported(), path := tmp_path / "timed.boop")
    assert run("check", path).returncode == 0
    game = json.loads(run("convert", path, "--to", "jsonl").stdout)
    assert [move["clock"] for move in game["moves"]] == [62, 52, 59]
    assert {"name": "TimeControl", "value": "60+2"} in game["tags"] and game[
        "termination"
    ] == "time"
    assert "took 5 s" in run("replay", path, "--ply", 3).stdout


def sent(player, key="Send my move"):
    player.press(key)
    message = player.page.get_by_label("The message for your friend")
    message.select_text()
    player.keys("Control+c", "Escape")
    return message.input_value().split()[-1]


def opens(player, link):
    player.page.goto("about:blank")
    player.page.goto(link)


def test_a_whole_game_is_played_by_link_with_stale_and_repeated_ones(host, phone):
    ana, bo = (Player(phone(host.url, service_workers="block")) for _ in range(2))
    begin(ana, "Play by link")
    links, game = [], one_game(SHORT_GAME)
    for at, ply in enumerate(game.plies):
        mover, friend = (bo, ana) if at % 2 else (ana, bo)
        mover.play(ply)
        links.append(sent(mover, "Send the result" if ply.move.ends_game else "Send my move"))
        mover.is_saved()
        opens(friend, links[-1])
        friend.sees("heading", "The game is over" if ply.move.ends_game else "Your turn")
        friend.sees("said", f"{('Ana', 'Bo')[at % 2]} played")
        if at == 4:
            mover.tap("f1")
            mover.sees("message", "your friend's turn")
            engine_is_off(friend)
            for link, said in (
                (4, "opened this link before"),
                (0, "old one"),
                (3, "that you sent"),
            ):
                opens(friend, links[link])
                friend.sees("message", said)
            for player, turn in ((mover, "Their turn"), (friend, "Your turn")):
                player.follow("Home")
                player.sees("rows", turn)
                player.follow("Ana – Bo")
    for player in (ana, bo):
        (own,) = player.exported()
        assert (notation(own), own.result) == (notation(game), "1-0")
    assert len({player.exported()[0].tags["GameId"] for player in (ana, bo)}) == 1


def test_two_replies_an_offer_of_a_draw_and_pasting_on_an_iphone(host, phone):
    ana = Player(phone(host.url, service_workers="block", script="navigator.standalone = false"))
    bo, bo_elsewhere = (Player(phone(host.url, service_workers="block")) for _ in range(2))
    begin(ana, "Play by link")
    ana.sees("said", "You can play here in Safari")
    ana.tap("a1")
    first = sent(ana)
    for player, square in ((bo, "f6"), (bo_elsewhere, "f5")):
        opens(player, first)
        player.tap(square)
    bo.press("Offer draw")
    ana.press("Paste their link")
    ana.page.get_by_label("Your friend's link").fill(f"Look! {sent(bo)} Bye")
    ana.press("Open it")
    ana.sees("said", "Bo offers a draw.")
    opens(ana, sent(bo_elsewhere))
    ana.sees("asked", "Bo has sent two different replies at move 1.")
    ana.press("Keep mine", "Accept the draw")
    opens(bo, sent(ana, "Send the result"))
    bo.sees("said", "Drawn by agreement.")


def test_abandoning_a_game_unlocks_the_engine_for_good(player):
    begin(player, "Play by link")
    player.tap("a1")
    player.press("Stop playing, and look at the game", "Best moves")
    player.sees("message", "The engine is off")
    player.press("Abandon the game", "Abandon", "Best moves")
    expect(player.page.locator("#lines button")).to_have_count(3)
    player.keys("Control+z")
    engine_is_off(player, False)
