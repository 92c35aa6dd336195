import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer, choices, on_disk
from tests.served import Server
from tests.support import SHORT_GAME, notation, random_game

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("blocked") } })"""
THREE_LINES = '[Position "6/6/6/6/6/oo1oo1 o 0 0"]'


@pytest.fixture
def board(server, phone, tmp_path):
    def open_board(text, **options):
        (tmp_path / "a.boop").write_text(text)
        scorer = Scorer(phone(f"{server.url}board?file=a.boop", **options))
        scorer.is_saved()
        return scorer

    return open_board


def game_with_a_choice_of_line():
    """The shortest of some random games in which a move chooses between lines."""
    games = (random_game(seed, plies=200) for seed in range(60))
    return min(
        (game for game in games if any(map(chooses_a_line, game.plies))), key=lambda g: len(g.plies)
    )


def chooses_a_line(ply):
    return len(choices(ply)) > 1 and len(ply.move.removals[0]) == 3


def test_a_whole_game_is_scored_and_downloaded_without_the_server(server, phone, tmp_path):
    game = game_with_a_choice_of_line()
    scorer = Scorer(phone(server.url, script="delete AbortSignal.timeout"))
    scorer.start("Ana <b>", Round="2", Board="7")
    scorer.is_saved()
    server.process.kill()

    scorer.tap("f6")
    scorer.press("Undo", "Turn bed")
    for ply in game.plies:
        scorer.play(ply)
    scorer.sees("saving", f"{len(game.plies)} moves not saved yet · offline")
    downloaded = scorer.download()
    scorer.touch(scorer.page.get_by_role("link", name="Hall"))
    scorer.sees("message", "needs the server")
    assert notation(on_disk(tmp_path)) == []

    server.restart()
    scorer.is_saved()
    assert (notation(downloaded), downloaded.result) == (notation(game), game.result)
    assert on_disk(tmp_path) == downloaded
    assert {"Orange": "Ana <b>", "Round": "2", "Board": "7"}.items() <= dict(
        downloaded.tags
    ).items()


def test_unsent_moves_outlive_their_tab_and_are_sent_by_the_hall(board, server, tmp_path):
    scorer = board("1. a1 f6")
    context = scorer.page.context
    context.set_offline(True)
    scorer.tap("c3 e2 b5")
    scorer.page.close()
    context.set_offline(False)
    hall = context.new_page()
    hall.goto(server.url)
    expect(hall.locator("#playing")).to_contain_text("3. b5")
    assert notation(on_disk(tmp_path)) == ["a1", "f6", "c3", "e2", "b5"]


def test_with_storage_blocked_it_warns_and_works(phone, tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        scorer = Scorer(phone(server.link, script=BLOCKED))
        scorer.start()
        scorer.tap("c3")
        scorer.sees("unstored", "Do not close")
        scorer.page.reload()
        scorer.tap("a1")
        scorer.is_saved()
    assert notation(on_disk(tmp_path)) == ["c3", "a1"]


def double_tap(scorer, name):
    box = scorer.page.get_by_role("button", name=name, exact=True).bounding_box()
    for _ in range(2):
        scorer.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    scorer.page.wait_for_timeout(670)


@pytest.mark.parametrize("choice", ["c1 d1 e1", "e1, orange kitten"])
def test_a_double_tap_is_one_tap(board, tmp_path, choice):
    scorer = board(THREE_LINES)
    double_tap(scorer, "c1, empty")
    double_tap(scorer, choice)
    for way_out in ("Cancel", "Save comment"):
        scorer.press("Comment")
        scorer.page.locator("#text").fill(way_out)
        double_tap(scorer, way_out)
    scorer.is_saved()
    (ply,) = on_disk(tmp_path).plies
    assert (str(ply.move), ply.comments) == ("c1=c1-e1", ("Save comment",))


def test_a_chosen_cat_and_a_comment_outlast_a_change_of_the_file(board, tmp_path):
    start = '[Position "6/6/6/6/6/6 o 3 3"]'
    scorer = board(f"{start} a1")
    scorer.press("Cat")
    (tmp_path / "a.boop").write_text(f'[Gray "Bo"] {start} a1')
    scorer.sees("status", "Bo to move")
    scorer.tap("f6")
    scorer.is_saved()
    scorer.press("Comment")
    scorer.page.locator("#text").fill("Bold.")
    boop.Recording(tmp_path / "a.boop").play("c3")
    scorer.sees("last", "2. c3")
    scorer.page.reload()
    scorer.press("Save comment")
    scorer.is_saved()
    plies = on_disk(tmp_path).plies
    assert [(str(p.move), p.comments) for p in plies] == [
        ("a1", ()),
        ("Cf6", ("Bold.",)),
        ("c3", ()),
    ]


def test_earlier_moves_are_put_right_together(board, tmp_path):
    scorer = board(
        SHORT_GAME.replace("2. c3 c4\n3. b3=b3-d1 c3", "a6").partition("4.")[0] + "f6 {Hm.}"
    )
    scorer.press("2. a6", "Change")
    scorer.tap("c3")
    scorer.press("Next move")
    for square in ("b3", "c4"):
        scorer.press("Insert before")
        scorer.tap(square)
    scorer.page.reload()
    assert len(on_disk(tmp_path).plies) == 4
    scorer.press("Save")
    scorer.is_saved()
    game = on_disk(tmp_path)
    assert notation(game) == ["d2", "d3", "c3", "c4", "b3=b3-d1", "f6"]
    assert game.plies[-1].comments == ("Hm.",)


def test_moves_that_no_longer_fit_are_kept_in_a_comment(board, tmp_path):
    scorer = board(SHORT_GAME)
    scorer.press("3. b3=b3-d1", "Change")
    scorer.tap("a6")
    scorer.sees("advice", "does not fit")
    scorer.press("Save", "Save, and keep 7 moves in a comment")
    scorer.is_saved()
    game = on_disk(tmp_path)
    assert (notation(game)[-1], game.result) == ("c3", "*")
    assert game.plies[-1].comments == ("No longer fits: 4. Cd4 d3 5. c3 b4 6. Cc5 c3 7. Cb6#",)


def test_undo_keeps_a_comment_and_redo_puts_all_back(board, tmp_path):
    text = '[Termination "time"] [GameId "1"] 1. c3 d4 {Ouch.} (1... a1) 0-1'
    scorer = board(text)
    scorer.press("Undo", "Undo")
    scorer.is_saved()
    assert on_disk(tmp_path).plies[0].comments == ("On 1... d4: Ouch.", "On 1... d4: 1... a1")
    scorer.press("Redo", "Redo")
    scorer.is_saved()
    assert [on_disk(tmp_path)] == boop.loads(text)


def test_a_finished_game_is_corrected_and_its_match_goes_on(server, phone, tmp_path):
    (tmp_path / "a.boop").write_text(f'[Round "3"]\n{SHORT_GAME}')
    scorer = Scorer(phone(server.url))
    scorer.press("Correct", "Details")
    scorer.page.get_by_label("Gray player").fill("Bob")
    scorer.press("Save details", "Result", "Ana ran out of time", "Next game", "Start game")
    scorer.sees("status", "Bob to move")
    scorer.is_saved()
    shown = ("Round", "Game", "Gray", "First", "Result")
    assert [tuple(map(game.tags.get, shown)) for game in boop.read(tmp_path)] == [
        ("3", "1", "Bob", None, "0-1"),
        ("3", "2", "Bob", "Gray", "*"),
    ]


def test_a_result_only_a_warning_of_twins_and_a_removal_that_is_undone(server, phone, tmp_path):
    (tmp_path / "a.boop").write_text(f'[Round "1"]\n{SHORT_GAME}')
    scorer = Scorer(phone(server.url))
    scorer.sees("finished", "Ana – Bo")  # the server has noticed the file
    scorer.start("bo", "Ana", key="Result only", Round="R1")
    scorer.sees("twin", "Ana – Bo (Round 1) has ended 1-0")
    expect(scorer.page.locator("#names option")).to_have_count(2)
    scorer.press("Add it anyway", "bo won")
    scorer.is_saved()
    games = list(boop.read(tmp_path))
    assert (games[1].result, games[1].plies) == ("1-0", ())
    scorer.press("Remove game", "Remove it")
    scorer.sees("removed", "bo – Ana")
    assert list(boop.read(tmp_path)) == games[:1]
    scorer.press("Bring back")
    scorer.sees("finished", "bo – Ana")
    assert list(boop.read(tmp_path)) == games


@pytest.mark.parametrize("size", [(360, 600), (600, 360)])
def test_the_bed_and_the_keys_are_in_view(board, size):
    name = "Anastasia Wolfeschlegelsteinhausen-Bergerdorff"
    viewport = dict(zip(("width", "height"), size, strict=True))
    scorer = board(f'[Orange "{name}"] [Gray "{name} II"] c3', viewport=viewport)

    def box(id):
        return scorer.page.locator(f"#{id}").bounding_box()

    before = box("bed")
    scorer.tap("c3")
    for one in map(box, ("bed", "keys", "message")):
        assert one["x"] + one["width"] <= size[0] and one["y"] + one["height"] <= size[1]
    assert box("bed") == before and box("orange")["y"] > box("gray")["y"]
    scorer.press("Turn bed", "Turn bed")
    assert box("orange")["y"] < box("gray")["y"]


@pytest.mark.parametrize(
    "link", ["board?file=no.boop", "board?file=a.boop", "view?file=a.boop", "x"]
)
def test_a_broken_or_missing_game_has_a_way_on(server, phone, tmp_path, link):
    (tmp_path / "a.boop").write_text("c3 c3")
    page = phone(server.url + link)
    page.get_by_role("link", name="See all games").tap()
    expect(page.locator("#problems")).to_contain_text("c3 is not empty")


def test_the_hall_follows_the_folder_and_says_when_the_server_is_gone(server, phone, tmp_path):
    page, standings = phone(server.url), phone(f"{server.url}standings")
    (tmp_path / "a.boop").write_text("Orange: Ana\nGray: Bo\nc3")
    expect(page.locator("#playing")).to_contain_text("1. c3")
    (tmp_path / "a.boop").write_text(SHORT_GAME)
    expect(standings.get_by_role("row").nth(1)).to_contain_text("1Ana1")
    page.locator("#finished").get_by_role("link").tap()
    page.get_by_role("button", name="End").tap()
    expect(page.locator("#now")).to_contain_text("Ana wins.")
    server.process.kill()
    expect(standings.get_by_role("alert")).to_contain_text("No connection")


def test_the_secret_link_outlives_a_restart_until_a_new_one_is_made(phone, tmp_path):
    (tmp_path / "a.boop").write_text("c3")
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        link, spectator = server.link, phone(f"{server.url}board?file=a.boop")
        scorer = Scorer(phone(link))
        scorer.touch(scorer.page.locator("#playing").get_by_role("link"))
        scorer.is_saved()
        server.restart()
        scorer.tap("a1")
        expect(spectator.get_by_role("button", name="a1, gray kitten")).to_be_visible()
        expect(spectator.get_by_role("button", name="Undo")).to_be_hidden()
        expect(spectator.locator("#last")).to_contain_text("scan the organiser's QR code")
        assert [path.name for path in tmp_path.glob("*.boop")] == ["a.boop"]

        server.restart("--new-secret")
        scorer.tap("f6")
        scorer.sees("message", "Only scorers")
        scorer.page.goto(server.link)
        expect(spectator.get_by_role("button", name="f6, orange kitten")).to_be_visible()
        assert server.link != link


def test_a_bye_cannot_be_resigned(board):
    scorer = board('[Orange "Ed"] [Termination "bye"] 1-0')
    scorer.press("Result")
    expect(scorer.page.locator("#answers button")).to_have_text(["Ed has a bye"])
