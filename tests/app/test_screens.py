"""Every screen on a small phone: axe-core finds no serious fault, and nothing is too wide."""

import re

from playwright.sync_api import expect

from tests.app.hosting import Player
from tests.support import ROOT, SHORT_GAME, one_game

DISPUTE = ROOT / "examples/dispute"
FOR_PROGRAMMERS = re.compile(r"\bply\b|rotate-\d|error\[|GameId|instant-win|folder|, line \d")
AXE = """async () => {
    await Promise.all(document.getAnimations().map((one) => one.finish()));
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).slice(0, 3)}`);
}"""
TOO_WIDE_IN_LARGE_TEXT = """() => {
    const { style } = document.documentElement;
    style.fontSize = "150%";
    const isWide = (one) => one.scrollWidth > one.clientWidth + 1;
    const parts = document.querySelectorAll("html, dialog[open], button, .button");
    const found = [...parts].filter((one) => isWide(one) && !one.closest("#lines, .bed"));
    style.fontSize = "";
    return found.map((one) => `too wide: ${one.id || one.tagName + one.textContent.slice(0, 20)}`);
}"""


def games(player):
    page = player.page
    yield "home"
    player.follow("Record a game")
    for ply in one_game(SHORT_GAME).plies:
        player.play(ply)
    yield "recording"
    player.press("Correct", "Change")
    yield "correcting"
    player.press("Back", "Done", "Details")
    yield "details"
    player.press("Cancel", "Result")
    yield "result"
    player.press("Cancel", "Review this game")
    player.sees("heading", "Review")
    yield "review"
    player.press("Menu")
    assert page.locator("#menu .choices > :visible").count() <= 9
    yield "menu"
    player.press("Share")
    expect(page.locator("#picture img")).to_be_visible()
    yield "sharing"
    player.press("Close", "Guided review")
    player.follow("Gray:")
    yield "guide"
    player.press("Stop", "Explore openings", "Best moves", "Comment and edit")
    expect(page.locator("#lines button")).to_have_count(3)
    yield "studying"
    player.follow("Home", "Play the computer")
    player.press("Change level, color or rules")
    yield "levels"
    player.press("Cancel")
    player.tap("c3")
    player.sees("said", "1... ")
    yield "playing"
    player.follow("Home", "My games")
    copy = player.downloaded("Save as…", "Text (.boop)").replace(b"[Date", b'[Site "X"]\n[Date')
    yield "my games"
    player.choose("a.boop", copy)
    player.sees("asked", "differs")
    yield "two versions"
    player.press("Cancel")


def tools(player):
    page = player.page
    player.follow("Home", "How to play")
    yield "rules"
    player.follow("Home", "Set up a position")
    yield "setting up"
    player.press("Cancel")
    player.follow("Home", "Compare")
    for name, file in (("A", "orange.boop"), ("B", "gray.boop")):
        page.get_by_label(f"The text of {name}").fill((DISPUTE / file).read_text())
    player.press("Compare")
    player.sees("found", "slipped")
    yield "compare"
    player.follow("Home", "Open a record")
    yield "opening"
    player.choose("orange.boop", (DISPUTE / "orange.boop").read_bytes())
    player.sees("faults", "not empty")
    yield "faults"
    player.press("Close")


def friends(player):
    player.follow("Home", "Play a friend")
    player.page.get_by_label("Clock").select_option("10 min + 5 s")
    yield "a friend"
    player.press("Play on this device")
    player.tap("c3")
    yield "the table"
    player.follow("Home", "Play a friend", "Play by link")
    player.tap("c3")
    player.sees("heading", "Not sent yet")
    yield "by link"


def coach(player):
    player.follow("Home", "Lessons")
    expect(player.page.get_by_text("Find your row")).to_be_visible()
    yield "lessons"
    player.follow("4. Stop their row")
    player.tap("a1")
    player.sees("said", "can answer")
    yield "a wrong try"
    player.press("Try again", "Hint", "Show answer")
    yield "an answer"
    player.press("Next", "Skip")
    yield "a lesson's end"
    player.follow("Lessons", "Home", "Puzzles")
    expect(player.page.get_by_text("By theme")).to_be_visible()
    yield "puzzles"
    player.follow("Home", "My progress")
    expect(player.page.get_by_text("What to practise")).to_be_visible()
    yield "progress"


def events(player):
    page = player.page
    player.follow("Home", "Club events", "New event")
    page.get_by_label("Players, one to a line").fill("Ana\nBo\nCy")
    yield "new event"
    player.press("Start the event", "Pair round 1")
    player.sees("matches", "Ana")
    yield "desk"
    player.follow("Score sheets")
    expect(page.locator(".paper")).to_be_visible()
    yield "sheets"
    player.follow("Desk", "Standings")
    expect(page.locator("table").first).to_be_visible()
    yield "standings"
    player.follow("Desk", "Events")
    player.lists("Club night")
    yield "events"
    player.follow("Ratings and players")
    expect(page.get_by_label("Club's name")).to_be_visible()
    yield "season"


def test_every_screen_is_fit_for_a_player(host, phone):
    page = phone(host.url, viewport={"width": 360, "height": 600}, service_workers="block")
    page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    player, faults = Player(page), []
    for tour in (games, tools, friends, coach, events):
        for screen in tour(player):
            found = page.evaluate(TOO_WIDE_IN_LARGE_TEXT)
            found += FOR_PROGRAMMERS.findall(page.evaluate("document.body.innerText"))
            for scheme in ("dark", "light"):
                page.emulate_media(color_scheme=scheme)
                found += page.evaluate(AXE)
            faults += [f"{screen}: {fault}" for fault in dict.fromkeys(found)]
    assert not faults, "\n".join(faults)
