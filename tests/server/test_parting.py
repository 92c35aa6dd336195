"""Two phones on one board, and an editor on its file."""

import re

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer, on_disk
from tests.support import notation

PAIRS = [f'[Orange "{name}"]\n[Gray "Bo"]\n\n1. a1\n*\n\n' for name in ("Ana", "Cy", "Di")]


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "a.boop"
    path.write_text(PAIRS[0])
    return path


@pytest.fixture
def join(server, phone, file):
    def open_board(game=1):
        scorer = Scorer(phone(f"{server.url}board?file=a.boop&game={game}"))
        scorer.sees("status", "to move")
        return scorer

    return open_board


def scored(scorer, squares):
    scorer.tap(squares)
    scorer.is_saved()
    return scorer


def offline(*scorers, is_off=True):
    for scorer in scorers:
        scorer.page.context.set_offline(is_off)


def test_a_second_phone_watches_and_can_take_over(join, file, server):
    first, second = scored(join(), "f6"), join()
    second.tap("c3")
    second.sees("message", "Another phone is scoring")
    second.press("Take over scoring")
    scored(second, "d4")
    first.sees("last", "2. d4")
    server.restart()
    first.sees("last", "Another phone is scoring")
    assert notation(on_disk(file)) == ["a1", "f6", "d4"]


def test_the_same_graduation_on_two_phones_is_recorded_once(join, file):
    file.write_text('[Position "6/6/6/6/6/oo4 o 0 0"]')
    phones = join(), join()
    offline(*phones)
    for scorer in phones:
        scorer.tap("c1")
    offline(phones[0], is_off=False)
    phones[0].is_saved()
    offline(phones[1], is_off=False)
    phones[1].sees("saving", "Watching")
    assert notation(on_disk(file)) == ["c1=a1-c1"]


@pytest.mark.parametrize(
    ("choice", "main", "other"),
    [("Use this phone's", ["c3", "e2"], ["d4"]), ("Use the file's", ["d4"], ["c3", "e2"])],
)
def test_where_two_phones_have_parted_the_other_line_is_kept(join, file, choice, main, other):
    first, second = scored(join(), "f6"), join()
    offline(first)
    first.tap("c3 e2")
    second.press("Take over scoring")
    scored(second, "d4")
    offline(first, is_off=False)
    first.sees("trouble", "2. c3 e2")
    first.press(choice)
    second.sees("score", "Not chosen")
    game = on_disk(file)
    assert (notation(game)[2:], notation(game.plies[2].variations[0])) == (main, other)


@pytest.mark.parametrize("has_id", [False, True])
def test_a_move_follows_its_game_when_one_above_is_deleted(join, file, server, has_id):
    file.write_text("".join(PAIRS))
    scorer = scored(join(2), "f6" * has_id)
    offline(scorer)
    scorer.tap("c3")
    file.write_text(file.read_text().removeprefix(PAIRS[0]).replace("1. a1", "1.  a1"))
    server.restart()
    offline(scorer, is_off=False)
    scorer.is_saved()
    assert [(game.tags["Orange"], notation(game)[-1]) for game in boop.read(file)] == [
        ("Cy", "c3"),
        ("Di", "a1"),
    ]


def test_an_editors_names_and_comments_merge_with_unsent_moves(join, file):
    scorer = scored(join(), "f6")
    offline(scorer)
    scorer.tap("c3")
    file.write_text(file.read_text().replace('"Bo"', '"Bob"').replace("a1 f6", "a1 {Odd.} f6"))
    offline(scorer, is_off=False)
    scorer.is_saved()
    game = on_disk(file)
    assert (game.tags["Gray"], game.plies[0].comments, len(game.plies)) == ("Bob", ("Odd.",), 3)


@pytest.mark.parametrize("saved", [PAIRS[0].replace("a1", "a1 {Odd.}"), PAIRS[1]])
@pytest.mark.parametrize("where", ["phone", "hall"])
def test_confirmed_moves_that_an_editor_took_are_offered_back(
    join, file, server, phone, saved, where
):
    scorer, hall = scored(join(), "f6 c3"), Scorer(phone(server.url))
    file.write_text(saved)
    is_gone = "Ana" not in saved
    scorer.sees("message", "took back what had been entered")
    hall.sees("lost", "lacks the game Ana" if is_gone else "lacks 2 moves from 1... f6 on.")
    (hall if where == "hall" else scorer).press("Put it back")
    scorer.page.locator("#trouble").wait_for(state="hidden")
    expect(scorer.page.locator("#saving")).to_have_text(re.compile("^(Saved|Watching)$"))
    (game,) = boop.find(file.parent, player="Ana")
    assert notation(game) == ["a1", "f6", "c3"]
    assert server.client.get("/api/hall").json()["lost"] == []


def test_scoring_goes_on_while_the_file_is_broken(join, file):
    scorer = scored(join(), "f6")
    sound = file.read_text()
    file.write_text(sound.replace("a1 f6", "a1 a1"))
    scorer.sees("trouble", "a1 is not empty")
    scorer.tap("c3")
    file.write_text(sound)
    scorer.is_saved()
    assert notation(on_disk(file)) == ["a1", "f6", "c3"]


def test_moves_that_come_in_during_a_correction_are_not_dropped_unasked(join, file):
    scorer = scored(join(), "f6")
    scorer.press("1... f6", "Change")
    scorer.tap("e6")
    scorer.page.reload()
    scorer.sees("status", "1... e6")
    boop.Recording(file).play("c3")
    scorer.page.wait_for_timeout(1500)
    scorer.press("Save")
    scorer.sees("trouble", "1... f6 2. c3")
    assert notation(on_disk(file)) == ["a1", "f6", "c3"]


def comment(scorer, text):
    scorer.press("Comment")
    scorer.page.locator("#text").fill(text)
    scorer.press("Save comment")


def rename(scorer, name):
    scorer.press("Details")
    scorer.page.get_by_label("Gray player").fill(name)
    scorer.press("Save details")


def test_a_comment_and_a_name_that_an_editor_took_are_offered_back(join, file):
    scorer = scored(join(), "f6")
    stale = file.read_text()
    comment(scorer, "Bold.")
    rename(scorer, "Bob")
    scorer.is_saved()
    file.write_text(f'[Round "2"]\n{stale}')
    scorer.sees("trouble", "Bold.")
    scorer.press("Put it back")
    scorer.sees("score", "Bold.")
    scorer.is_saved()
    game = on_disk(file)
    assert (game.tags["Gray"], game.plies[1].comments) == ("Bob", ("Bold.",))
    assert on_disk(file.parent / ".removed").tags["Round"] == "2"


def test_a_clash_of_names_does_not_hold_up_the_moves(join, file):
    scorer = scored(join(), "f6")
    offline(scorer)
    rename(scorer, "Bob")
    scorer.tap("c3")
    file.write_text(file.read_text().replace('"Bo"', '"Boris"'))
    offline(scorer, is_off=False)
    scorer.is_saved()
    game = on_disk(file)
    assert (game.tags["Gray"], len(game.plies)) == ("Bob", 3)
    assert game.preface == ("Gray was also given as Boris.",)


def test_a_comment_from_a_phone_that_lost_the_board_is_merged(join, file):
    first, second = scored(join(), "f6"), join()
    offline(first)
    comment(first, "Bold.")
    second.press("Take over scoring")
    scored(second, "c3")
    offline(first, is_off=False)
    second.sees("score", "Bold.")
    first.sees("saving", "Watching")
    assert notation(on_disk(file)) == ["a1", "f6", "c3"]


def test_a_game_is_put_back_and_the_one_typed_over_it_is_kept(server, phone, tmp_path):
    scorer = Scorer(phone(server.url))
    scorer.start()
    scored(scorer, "a1 f6")
    (path,) = tmp_path.glob("*.boop")
    path.write_text(
        path.read_text().replace("Ana", "Cy").replace('"Bo"', '"Di"').replace("a1 f6", "c3")
    )
    scorer.press("Put it back")
    scorer.page.locator("#trouble").wait_for(state="hidden")
    games = [(g.tags["Orange"], notation(g)) for g in boop.read([tmp_path / ".removed", tmp_path])]
    assert games == [("Cy", ["c3"]), ("Ana", ["a1", "f6"])]
