"""All that the app of the first release stored is there after an update to today's."""

import io
import os
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import FULL_DISK, Host, Player
from tests.support import ROOT, SHORT_GAME, notation, one_game

RELEASE = "94fef17"
GAME = one_game(SHORT_GAME)


@pytest.fixture
def released_site(site, tmp_path):
    """Built from the release's own code, with today's libraries."""
    try:
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("This needs the project's git history.")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(tmp_path, filter="data")
    (tmp_path / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    command = [sys.executable, tmp_path / "web/app/build.py", "--out", tmp_path / "site"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    return tmp_path / "site"


def fill(player):
    """Returns the text of the reviewed game, and a link to it."""
    page = player.page
    player.follow("My games")
    player.choose("a.boop", f'{SHORT_GAME}\n[Orange "Gone"] f6 *'.encode())
    player.press("Delete Gone – Gray")
    player.lists("Ana – Bo")
    player.follow("Ana – Bo", "Review this game")
    player.sees("heading", "Review")
    player.keys("End")
    player.press("Share position")
    expect(page.locator("#picture img")).to_be_visible()
    link = page.locator("#shared").input_value().split()[-1]
    player.keys("Escape")
    reviewed = player.downloaded()

    player.follow("Home", "Club events", "New event")
    expect(page.locator("#setup")).to_be_visible(timeout=60_000)
    page.get_by_label("Players, one to a line").fill("Cy\nDi")
    player.press("Start the event", "Pair round 1", "Result of board 1", "Cy won")
    player.sees("winners", "won by Cy")

    player.follow("Events", "Home", "Record a game")
    player.tap("a1")
    player.is_saved()
    page.evaluate("localStorage.isFull = 1")
    player.tap("f6")
    player.sees("saving", "Not stored")
    player.tap("c3")
    player.sees("score", "c3")
    player.follow("Home")
    return reviewed, link


def test_games_a_review_an_event_and_links_outlast_the_update(released_site, site, phone):
    with Host(released_site) as host:
        player = Player(page := phone(host.url, script=FULL_DISK))
        player.is_ready()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        reviewed, link = fill(player)
        host.site = site
        page.reload()
        expect(page.locator(".unstored")).to_be_visible()
        player.press("Update")
        expect(page.get_by_role("link", name="Set up a position")).to_be_visible()
        page.evaluate("delete localStorage.isFull")
        expect(page.locator(".unstored")).to_be_hidden()

        player.follow("Continue")
        player.sees("said", "2. c3")
        player.follow("Home", "Ana – Bo")
        expect(page.locator(".figures")).to_have_count(2)
        expect(page.locator("#graph-marks a")).not_to_have_count(0)
        player.follow("Home", "Club events", "Club night")
        player.sees("winners", "won by Cy")

        page.goto(link)
        player.sees("heading", "7. Cb6#")
        player.press("Add to my games")
        player.sees("message", "in My games already")
        first, second = player.exported()
        assert first.with_tags(GameId=None) == boop.loads(reviewed)[0]
        assert first.review and first.tags["GameId"]
        assert notation(second) == ["a1", "f6", "c3"]
        player.touch(page.get_by_text("Deleted: 1 game"))
        player.press("Bring back")
        player.lists("Orange – Gray", "Ana – Bo", "Gone – Gray")
