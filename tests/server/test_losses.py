"""An outdated save against each kind of change from a phone; and what the organiser changes."""

import re

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer
from tests.support import notation

TAKEN_BACK = "took back what had been entered"


def fill(scorer, key, field, text, save):
    scorer.press(key)
    scorer.page.locator(f'[name="{field}"]').fill(text)
    scorer.press(save)


KINDS = {
    "The move 2. c3 is gone.": lambda scorer: scorer.tap("c3"),
    "The move 1... f6 had been undone, and is back.": lambda scorer: scorer.press("Undo"),
    "The result is gone.": lambda scorer: scorer.press("Finish", "Bo resigned"),
    "Gray had been changed to “Bob”": lambda s: fill(s, "Details", "Gray", "Bob", "Save details"),
    "Round had been changed to “2”": lambda s: fill(s, "Details", "Round", "2", "Save details"),
    "The comment “Bold.” is gone.": lambda s: fill(s, "Comment", "text", "Bold.", "Save comment"),
}


@pytest.mark.parametrize("is_disturbed", [False, True], ids=["calm", "taken over and restarted"])
def test_an_outdated_save_against_each_kind_of_change(server, phone, tmp_path, is_disturbed):
    file = tmp_path / "a.boop"
    stale = "".join(
        f'[Round "1"]\n[Orange "{name}"]\n[Gray "Bo"]\n\n1. a1 f6\n*\n\n'
        for name in ("Ana", "Cy", "Di", "Eli", "Fay", "Gus")
    )
    file.write_text(stale)
    scorer, other, hall = (Scorer(phone(server.url)) for _ in range(3))

    def visit(who, board):
        who.page.goto(f"{server.url}board?file=a.boop&game={board}")
        expect(who.page.locator("#keys")).to_be_visible()

    for board, change in enumerate(KINDS.values(), 1):
        visit(scorer, board)
        change(scorer)
        scorer.is_saved()
    confirmed = [game.with_tags(Site="Bern") for game in boop.read(file)]
    file.write_text(stale.replace("[Round", '[Site "Bern"]\n[Round'))
    scorer.sees("message", TAKEN_BACK)
    if is_disturbed:
        for board in range(1, 7):
            visit(other, board)
            other.sees("message", TAKEN_BACK)
            if other.page.locator("#take").is_visible():
                other.press("Take over scoring")
                other.is_saved()
        other.tap("a6")
        other.is_saved()
        confirmed[5] = confirmed[5].play("a6")
        server.restart()

    for board, words in enumerate(KINDS, 1):
        hall.sees("lost", words)
        visit(scorer, board)
        scorer.sees("trouble", words)
        if (board + is_disturbed) % 2:
            scorer.press("Put it back")
        else:
            card = hall.page.locator(".loss", has_text=words)
            hall.touch(card.get_by_role("button", name="Put it back"))
        expect(scorer.page.locator("#trouble")).to_be_hidden()
        expect(scorer.page.locator("#saving")).to_have_text(re.compile("^(Saved|Watching)$"))
        expect(hall.page.locator(".loss")).to_have_count(6 - board)
    assert [one.with_tags(GameId=None) for one in boop.read(file)] == [
        one.with_tags(GameId=None) for one in confirmed
    ]


def test_scoring_goes_on_over_a_loss_and_losses_are_accepted(server, phone, tmp_path):
    (file := tmp_path / "a.boop").write_text(stale := '[Orange "Ana"] 1. a1 *')
    scorer, hall = Scorer(phone(f"{server.url}board?file=a.boop")), Scorer(phone(server.url))
    scorer.tap("f6")
    scorer.is_saved()
    file.write_text(stale)
    scorer.sees("message", TAKEN_BACK)
    scorer.tap("c3")
    scorer.press("Put it back")
    scorer.is_saved()
    assert [notation(game) for game in boop.read(file)] == [["a1", "f6", "c3"]]
    file.write_text(stale)
    scorer.press("Accept", "Leave it so")
    scorer.sees("last", "1. a1")
    for name in ("Cy", "Di"):
        (tmp_path / server.start(Orange=name).json()["file"]).unlink()
    hall.press("Accept all 2", "Leave it so")
    expect(hall.page.locator(".loss")).to_have_count(0)


@pytest.mark.parametrize(
    ("change", "arguments", "words"),
    [
        ("result", (1, "0-1"), "was given the result 0-1"),
        ("rename", ("Ana", "Zoe"), "Ana was renamed Zoe"),
        ("undo", (), "Round 1 was undone"),
    ],
)
def test_an_offline_game_is_saved_and_the_phone_says_what_the_organiser_did(
    server, phone, tmp_path, change, arguments, words
):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di"])
    event.pair()
    scorer = Scorer(phone(server.url))
    scorer.touch(scorer.page.locator("#seating a").first)
    scorer.sees("status", "to move")
    scorer.page.context.set_offline(True)
    scorer.tap("c3 e5")
    getattr(event, change)(*arguments)
    scorer.page.context.set_offline(False)
    scorer.sees("organised", words)
    scorer.tap("a1")
    scorer.is_saved()
    expect(scorer.page.locator("#message")).to_contain_text("on no board" * (change == "undo"))
    assert [notation(one) for one in boop.read(tmp_path) if one.plies] == [["c3", "e5", "a1"]]
