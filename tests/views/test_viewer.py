from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.support import EXAMPLES, SHORT_GAME, one_game

HOSTILE = '</script><img src=x onerror="window.hacked=1"> & <!--'


@pytest.fixture
def viewer(phone, tmp_path):
    def open_games(games, link=""):
        path = tmp_path / "games.html"
        path.write_text(boop.dumps(games, "html"), encoding="utf-8")
        return phone(path.as_uri() + link, offline=True)

    return open_games


def shown(page):
    pieces = page.locator("#bed .piece[data-on]")
    pairs = pieces.evaluate_all(
        "all => all.map(p => [p.dataset.on, p.firstChild.getAttribute('href')])"
    )
    return {square: tuple(piece[1:].split("-")) for square, piece in pairs}


def pieces(position):
    squares = (file + rank for file in "abcdef" for rank in "123456")
    return {square: position.piece_at(square) for square in squares if position.piece_at(square)}


def test_keys_and_taps_step_through_what_the_engine_computed(viewer):
    game = one_game(SHORT_GAME)
    page = viewer(game)
    for count, ply in enumerate(game.plies):
        if count % 2:
            page.keyboard.press("ArrowRight")
        else:
            page.get_by_role("button", name="Next move").tap()
        assert shown(page) == pieces(ply.position)
    page.keyboard.press("ArrowLeft")
    assert page.url.endswith("#game=1&ply=12")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    expect(page.locator("#graph")).to_be_hidden()


def test_a_boop_is_shown_as_motion_and_said_in_words(viewer):
    page = viewer(one_game("c3 d4"), "#ply=1")
    moving = page.evaluate(
        """() => { forward.click();
            const [slide] = document.querySelector('[data-on=b2]').getAnimations();
            return slide.effect.getKeyframes() }"""
    )
    assert [frame["translate"] for frame in moving] == ["200% 300%", "100% 400%"]
    expect(page.locator("[aria-live]")).to_contain_text("booped from c3 to b2")
    expect(page.get_by_role("img", name="orange kitten on b2")).to_be_visible()


def test_links_variations_games_and_turning(viewer):
    games = list(boop.read(EXAMPLES / "features.boop"))
    page = viewer(games, "#game=1&ply=5&line=2")
    expect(page.locator("#now")).to_contain_text("Variations nest.")
    assert shown(page) == pieces(
        games[0].plies[3].variations[0].plies[1].variations[0].plies[0].position
    )
    page.get_by_role("link", name="2. c3!").tap()
    expect(page.locator("#now")).to_contain_text("+0.35")
    expect(page.locator("#graph")).to_be_visible()

    page.get_by_label("Game", exact=True).select_option(index=2)
    assert shown(page) == pieces(games[2].start)
    corner = page.locator('[data-square="a6"]').bounding_box()
    page.get_by_role("button", name="Turn the bed").tap()
    assert page.locator('[data-square="a1"]').bounding_box() == corner


def test_users_text_stays_text(viewer):
    page = viewer(one_game(f"{{{HOSTILE} [%auto]}} c3").with_tags(Orange=HOSTILE))
    expect(page.get_by_role("heading")).to_have_text(f"{HOSTILE} – Gray")
    expect(page.locator("#now em")).to_have_text(HOSTILE)
    assert page.locator("img").count() == 0


def test_a_picture_is_well_formed_and_shows_the_ply_asked_for():
    game = one_game(SHORT_GAME).with_tags(Orange=f"{HOSTILE}\x1b")
    root = ElementTree.fromstring(boop.dumps(game, "svg", ply=7))
    assert root.find("{*}title").text.startswith(HOSTILE)
    drawn = [use.get("href") for use in root.findall("{*}use") if use.get("x")]
    assert sorted(drawn) == sorted(f"#{c}-{p}" for c, p in pieces(game.position_at(7)).values())


def test_a_picture_is_of_one_game():
    with pytest.raises(boop.UsageError, match="--game"):
        boop.dumps([boop.Game()] * 2, "svg")
