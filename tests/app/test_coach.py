"""Lessons, puzzles, a review's lesson and my progress, offline."""

import datetime
import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import Player
from tests.app.test_exercises import LESSONS, PUZZLES
from tests.support import one_game

LOST = one_game(
    """[Computer "Gray"] [Level "2"] [Gray "Computer, level 2"]
    [Position "6/6/6/6/6/GG4 o 3 1"] 1. f6 Cc1#"""
)


def task_shown(player):
    player.sees("heading", "You are")
    (position,) = parse_qs(urlsplit(player.page.url).fragment)["at"]
    steps = [step for lesson in LESSONS for step in lesson["steps"]]
    return next(one for one in (*PUZZLES, *steps) if one["position"] == position)


def solve(player):
    task = task_shown(player)
    player.play(boop.Game().with_tags(Position=task["position"]).play(task["answers"][-1]).plies[0])
    player.sees("heading", "Solved")
    return task


def test_a_newcomer_takes_a_lesson_and_its_puzzles_and_comes_back_the_next_day(host, phone):
    player = Player(page := phone(host.url, service_workers="block"))
    player.follow("Lessons", "3. Find your row")
    player.tap("a3")
    player.sees("said", "Gray can answer with")
    page.reload()
    solve(player)
    player.press("Next")
    solve(player)
    player.press("Finish")
    player.follow("Practise it")
    first = solve(player)
    player.press("Next")
    second = task_shown(player)
    assert (first["theme"], second["theme"]) == ("missed-graduation",) * 2
    assert second["difficulty"] > first["difficulty"]

    player.follow("Puzzles", "Home", "Today's puzzle")
    today = solve(player)
    player.press("Finish")
    player.follow("Home")
    player.sees("daily", "✓ Solved")
    page.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(days=1))
    page.reload()
    player.follow("Today's puzzle")
    assert solve(player) != today
    player.press("Finish")
    player.sees("heading", "2 days in a row")
    player.follow("Home", "My progress")
    expect(page.locator("main")).to_contain_text("3 solved")
    expect(page.locator("main")).to_contain_text("1 of 7 done")
    assert json.loads(page.evaluate("localStorage.tries"))[1]["outcome"] == "helped"
    assert not any("python" in path for path in host.requests)


def test_a_lost_game_ends_with_a_lesson_and_its_mistake_comes_back(player):
    page = player.page
    player.follow("My games")
    player.choose("lost.boop", boop.dumps(LOST).encode())
    player.follow("You – Computer", "Review this game", "Guided review")
    player.sees("heading", "Allowed win")
    player.press("Let me try", "Skip")
    player.sees("said", "One habit: Before you place, look where")
    player.press("Practise it")
    player.sees("title", "Stop the win")
    assert task_shown(player)["theme"] == "allowed-win"

    player.follow("Puzzles")
    expect(page.get_by_role("link", name="My mistakes")).to_contain_text("More in 2 days")
    page.clock.set_system_time(datetime.datetime.now() + datetime.timedelta(days=2))
    page.reload()
    expect(page.get_by_role("link", name="My mistakes")).to_contain_text("1 mistake to try again")
    player.follow("My mistakes")
    player.sees("said", "You played f6")
    player.play(LOST.at(0).play("Cb2").ply)
    player.press("Finish")
    player.follow("Puzzles")
    expect(page.get_by_role("link", name="My mistakes")).to_contain_text("More in 5 days")
    player.follow("Home", "My progress")
    expect(page.locator("main")).to_contain_text("Allowed win × 1")
    expect(page.locator(".accuracy circle")).to_have_count(1)


def test_python_starts_while_a_game_is_played(host, phone):
    player = Player(page := phone(host.url, service_workers="block"))
    player.follow("Record a game")
    player.tap("a1 f6 a3 f4")
    player.is_saved()
    assert not page.workers
    with page.expect_worker(lambda worker: "python" in worker.url):
        player.tap("a5")


def test_puzzles_that_cannot_be_fetched_say_so(host, phone):
    player = Player(page := phone(host.url, service_workers="block"))
    host.is_up = False
    player.follow("Today's puzzle")
    expect(page.get_by_role("alert")).to_contain_text(
        "This could not be shown, but nothing is erased. The puzzles could not be loaded."
    )
