"""Slips that the scoring page must not let through."""

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer, on_disk
from tests.served import Server
from tests.support import SHORT_GAME, notation, one_game

RESIGNED = '[Orange "Ana"] [Gray "Bo"] [GameId "ab"] [Termination "resignation"] 1. c3 e5 1-0'


@pytest.fixture
def opened(server, phone, tmp_path):
    def open_game(text=None, **options):
        if text:
            (tmp_path / "a.boop").write_text(text)
        scorer = Scorer(phone(f"{server.url}board?file=a.boop", **options))
        expect(scorer.page.locator("#keys")).to_be_visible()
        return scorer

    return open_game


def rename(scorer, orange, gray):
    scorer.press("Details")
    scorer.page.get_by_label("Orange player").fill(orange)
    scorer.page.get_by_label("Gray player").fill(gray)
    scorer.press("Save details")


def test_a_spectator_stays_one_when_a_reload_meets_a_drop(phone, tmp_path):
    (tmp_path / "a.boop").write_text("1. c3 *")
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        watcher = Scorer(phone(f"{server.url}board?file=a.boop"))
        watcher.sees("saving", "Watching")
        watcher.page.route("**/api/**", lambda route: route.abort())
        watcher.page.reload()
        watcher.sees("saving", "Watching · offline")
        watcher.tap("e5")
        expect(watcher.page.locator("#undo")).to_be_hidden()
        expect(watcher.page.locator("#score")).not_to_contain_text("e5")


def test_two_phones_start_the_same_next_game(opened, tmp_path):
    online, offline = opened(RESIGNED), opened()
    offline.page.context.set_offline(True)
    offline.sees("saving", "offline")
    for scorer in (online, offline):
        scorer.press("Next game", "Start game")
        scorer.sees("status", "Bo to move")
        scorer.tap("d4")
    online.is_saved()
    offline.page.context.set_offline(False)
    offline.sees("saving", "Watching")
    assert [notation(game) for game in boop.read(tmp_path)] == [["c3", "e5"], ["d4"]]


def test_who_resigned_stays_when_the_colors_are_swapped(opened, tmp_path):
    scorer = opened(RESIGNED)
    rename(scorer, "Bo", "Ana")
    scorer.sees("last", "Ana wins by resignation")
    scorer.is_saved()
    assert (on_disk(tmp_path).tags["Gray"], on_disk(tmp_path).result) == ("Ana", "0-1")


def test_details_need_two_players(opened, tmp_path):
    scorer = opened(RESIGNED)
    rename(scorer, "Ana", "ana ")
    expect(scorer.page.locator('[name="Gray"]:invalid')).to_be_visible()
    assert (tmp_path / "a.boop").read_text() == RESIGNED


def test_a_correction_says_that_it_takes_the_win_away(opened, tmp_path):
    scorer = opened(boop.dumps(one_game(SHORT_GAME).with_tags(Orange="Ana")))
    scorer.touch(scorer.page.locator("#score button").last)
    scorer.press("Delete", "Save")
    scorer.sees("asked", "This takes away the result “Ana wins”. The game is not over.")
    scorer.press("Save all the same")
    scorer.is_saved()
    assert on_disk(tmp_path).result == "*"


def broken_words(page):
    return page.evaluate(
        """() => {
            const [texts, broken] = [document.createTreeWalker(document.body, 4), []];
            while (texts.nextNode())
                for (const word of texts.currentNode.data.matchAll(/[A-Za-z]+/g)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    const lines = new Set([...range.getClientRects()].map((box) => box.top));
                    if (lines.size > 1) broken.push(word[0]);
                }
            return document.documentElement.scrollWidth > 360 ? ["the page is too wide"] : broken;
        }"""
    )


def test_long_names_are_not_broken(phone, server, tmp_path):
    names = ["Hubert Wolfeschlegelsteinhausen", "Bartholomew Featherstonehaugh"]
    boop.Event.new(tmp_path, names, name="Open", best_of=3).pair()
    won = boop.Game().with_tags(Orange=names[0], Gray=names[1], Round=1, Game=2).play("c3")
    boop.convert(won.with_tags(Result="1-0", Termination="time"), tmp_path / "a.boop")
    link = f"{server.url}board?file=round-1.boop"
    scorer = Scorer(phone(link, viewport={"width": 360, "height": 600}))
    scorer.sees("details", "The match stands")
    assert broken_words(scorer.page) == []
    scorer.press("Finish")
    assert broken_words(scorer.page) == []
    scorer.page.goto(server.url)
    scorer.sees("finished", "Hubert")
    assert broken_words(scorer.page) == []
