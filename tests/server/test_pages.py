import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.served import Server
from tests.support import SHORT_GAME, notation, random_game


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def on_disk(folder):
    (game,) = boop.read(folder)
    return game


def tap(page, square):
    page.locator(f'button[data-square="{square}"]').tap()


def game_with_a_choice_of_line():
    """The shortest of some random games in which a move chooses between lines."""
    games = (random_game(seed, plies=200) for seed in range(60))
    return min(
        (game for game in games if any(map(chooses_a_line, game.plies))), key=lambda g: len(g.plies)
    )


def choices(ply):
    moves = ply.before.legal_moves()
    return [m for m in moves if (m.square, m.piece) == (ply.move.square, ply.move.piece)]


def chooses_a_line(ply):
    return len(choices(ply)) > 1 and len(ply.move.removals[0]) == 3


def test_a_whole_game_is_recorded_by_taps(server, phone, tmp_path):
    game = game_with_a_choice_of_line()
    page = phone(server.url)
    page.get_by_role("button", name="New game").tap()
    page.get_by_label("Orange player").fill("Ana <b>")
    page.get_by_label("Gray player").fill("Bo")
    page.get_by_label("Round").fill("2")
    page.get_by_role("button", name="Start game").tap()
    expect(page.locator("#status")).to_have_text("Ana <b> to move")

    tap(page, "f6")
    expect(page.get_by_role("button", name="f6, orange kitten")).to_be_visible()
    page.get_by_role("button", name="Undo").tap()
    page.get_by_role("button", name="Turn bed").tap()
    expect(page.get_by_role("button", name="f6, empty")).to_be_visible()

    for count, ply in enumerate(game.plies, 1):
        page.locator(f"#{ply.move.piece}").tap()
        if count > 1 and ply.move.square == game.plies[count - 2].move.square:
            page.wait_for_timeout(700)  # or it would be a double tap
        tap(page, ply.move.square)
        if len(choices(ply)) > 1:
            page.get_by_role("button", name=" ".join(ply.move.removals[0]), exact=True).tap()
        expect(page.locator("#last")).to_contain_text(
            f"{'...' if count % 2 == 0 else '.'} {ply.move}:"
        )
        assert len(on_disk(tmp_path).plies) == count

    expect(page.get_by_role("heading")).to_have_text(f"Game over: {game.result}")
    recorded = on_disk(tmp_path)
    assert (notation(recorded), recorded.result) == (notation(game), game.result)
    assert {"Orange": "Ana <b>", "Round": "2", "First": "Orange"}.items() <= dict(
        recorded.tags
    ).items()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    assert list(boop.read(download.value.path())) == [recorded]
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_choice_can_be_tapped_on_the_bed_and_a_double_tap_is_one_move(server, phone, tmp_path):
    (tmp_path / "a.boop").write_text('[Position "6/6/6/6/6/oo1oo1 o 0 0"]')
    page = phone(f"{server.url}board?file=a.boop")
    tap(page, "c1")
    expect(page.get_by_text("What is taken off the bed?")).to_be_visible()
    page.locator('button[data-square="e1"]').dblclick(delay=100)
    expect(page.locator("#last")).to_contain_text("c1=c1-e1")
    page.get_by_role("button", name="Finish").tap()
    page.get_by_role("button", name="Gray resigned").tap()
    expect(page.get_by_role("heading")).to_have_text("Game over: 1-0")
    assert notation(on_disk(tmp_path)) == ["c1=c1-e1"]


def test_a_move_whose_answer_is_lost_is_recorded_once(server, phone, tmp_path):
    (tmp_path / "a.boop").write_text('[Position "6/6/6/6/6/oo4 o 0 0"]')
    page = phone(f"{server.url}board?file=a.boop")
    expect(page.get_by_role("heading")).to_have_text("Orange to move")
    page.route("**/api/board*", lambda route: (route.fetch(), route.abort()))
    tap(page, "c1")
    expect(page.get_by_role("alert").first).to_contain_text("not saved yet")
    page.unroute_all(behavior="wait")
    expect(page.get_by_role("heading")).to_have_text("Gray to move")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert notation(on_disk(tmp_path)) == ["c1=a1-c1"]


def test_the_hall_follows_the_folder_and_says_when_the_server_is_gone(server, phone, tmp_path):
    page, standings = phone(server.url), phone(f"{server.url}standings")
    (tmp_path / "a.boop").write_text("Orange: Ana\nGray: Bo\nc3")
    expect(page.locator("#playing")).to_contain_text("1. c3")
    (tmp_path / "a.boop").write_text(SHORT_GAME)
    expect(standings.get_by_role("row").nth(1)).to_contain_text("1Ana1")
    page.locator("#finished").get_by_role("link").tap()
    page.get_by_role("button", name="End").tap()
    expect(page.locator("#now")).to_contain_text("Ana (Orange) wins")
    server.process.kill()
    expect(standings.get_by_role("alert")).to_contain_text("No connection")


def test_only_the_secret_link_gives_the_scorers_buttons(phone, tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        (tmp_path / "a.boop").write_text("c3")
        scorer, spectator = phone(server.link), phone(f"{server.url}board?file=a.boop")
        scorer.locator("#playing").get_by_role("link").tap()
        tap(scorer, "a1")
        expect(spectator.get_by_role("button", name="a1, gray kitten")).to_be_visible()
        expect(spectator.get_by_role("button", name="Undo")).to_be_hidden()
