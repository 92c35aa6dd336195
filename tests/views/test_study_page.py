"""The study board as one file, with no network."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import boopnotation as boop
from tests.reader import DESKTOP, HOSTILE, Reader, pieces
from tests.support import EXAMPLES, SHORT_GAME, one_game

FEATURES = list(boop.read(EXAMPLES / "features.boop"))
REVIEWED = one_game(
    """[Orange "Ana"] [Gray "Bo"]
    {Turning point: 2. a1, where Orange's chances fell from 50% to 22%. [%auto]}
    1. c3 {[%eval 0.00]} d4 {[%eval 0.00]}
    2. a1?? {[%auto mark] [%eval -1.15]} ({Better: [%auto]} 2. e5 {Also good: c4. [%auto]} f6)
    2... f1? (2... f2) 3. a6 {[%eval 1.00]} *"""
)
REWORDED = one_game(
    """[Orange "Ana"] [Gray "Bo"]
    {Ana spielte genau. [%review Orange 91 0 0 1] [%auto]}
    {Hier kippte die Partie. [%turning 2. a1] [%auto]}
    1. c3 {[%eval 0.00]} d4 {[%eval 0.00]}
    2. a1?? {Schade. [%better e5] [%fall 50 22] [%auto mark] [%eval -1.15]}
    ({Besser: [%better-line] [%auto]} 2. e5 {Es geht auch anders. [%better c4 b4] [%auto]} f6)
    ({Widerlegung: [%refutation] [%auto]} 2. a1 f2) 2... f1 *"""
)
PUZZLE = one_game('[Position "6/6/6/6/6/O1O3 o 3 0"] [WinIn "2"] 1. Cd1 f6 2. Cc1#')  # made up
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"


@pytest.fixture
def board(phone, tmp_path):
    def open_games(games, link="", **options):
        path = tmp_path / "games.html"
        path.write_text(boop.dumps(games, "html"), encoding="utf-8")
        return Reader(phone(path.as_uri() + link, offline=True, **options))

    return open_games


def test_keys_and_taps_step_through_what_the_engine_computed(board):
    game = one_game(SHORT_GAME)
    reader = board(game)
    for count, ply in enumerate(game.plies):
        if count % 2:
            reader.keys("ArrowRight")
        else:
            reader.page.get_by_role("button", name="Next move").tap()
        assert reader.shown() == pieces(ply.position)
    reader.keys("ArrowLeft")
    expect(reader.page).to_have_url(re.compile("#game=1&ply=12$"))
    expect(reader.page.locator("#graph")).to_be_hidden()


def test_a_boop_is_shown_as_motion_and_said_in_words(board):
    page = board(one_game("c3 d4"), "#ply=1").page
    moving = page.evaluate(
        """() => { forward.click();
            const [slide] = document.querySelector('[data-on=b2]').getAnimations();
            return slide.effect.getKeyframes() }"""
    )
    assert [frame["translate"] for frame in moving] == ["200% 300%", "100% 400%"]
    expect(page.locator("#now [aria-live]")).to_contain_text("boops c3 to b2")
    expect(page.get_by_role("button", name="b2, orange kitten")).to_be_visible()


def test_boops_and_graduations_stay_visible_without_motion(board):
    page = board(one_game(SHORT_GAME), "#ply=5", reduced_motion="reduce").page
    traces = "all => all.map(one => [one.getAttribute('href'), one.getAttribute('transform')])"
    assert page.locator(".traces use").evaluate_all(traces) == [
        ["#booped", "translate(250,250) rotate(-45)"],
        *(["#graduated", f"translate({x},{x + 200}) rotate(0)"] for x in (150, 250, 350)),
    ]


def test_links_variations_games_and_turning(board):
    reader = board(FEATURES, "#game=1&ply=5&line=2")
    page = reader.page
    reader.sees("now", "Variations nest.")
    nested = FEATURES[0].plies[3].variations[0].plies[1].variations[0]
    assert reader.shown() == pieces(nested.plies[0].position)
    reader.press("Back to the game")
    reader.sees("heading", "2... c4??")
    reader.keys("ArrowDown")
    reader.sees("heading", "2... b3")
    reader.touch(page.locator("#moves").get_by_role("link", name="2. c3!"))
    reader.sees("now", "+0.35")

    reader.keys("]]")
    assert reader.shown() == pieces(FEATURES[2].start)
    reader.keys("t")
    expect(page.locator('#bed [data-square="a1"]')).to_have_css("grid-area", "1 / 1")


def test_nobody_moves_in_a_finished_game_and_a_bye_has_no_opponent(board):
    reader = board(FEATURES, "#game=2")
    expect(reader.page.locator(".to-move")).to_have_count(1)
    reader.keys("End")
    expect(reader.page.locator(".to-move")).to_have_count(0)
    reader.keys("]" * 6, "c3")
    expect(reader.page.locator(".player")).to_have_text(["", "Cy Orange"])
    reader.sees("message", "only a result")
    reader.enter("Details")
    expect(reader.page.locator("#ending option")).to_have_text(["Cy has a bye.", "Cy has a bye"])


def test_an_untouched_download_is_the_canonical_text(board):
    odd = one_game('[B "x"] [2026 "y"] c3 {[%clk 5]} d4')
    reader = board([*FEATURES, odd])
    reader.keys("End", "ArrowLeft", "f5", "Delete")
    assert reader.downloaded().decode() == boop.dumps([*FEATURES, odd])


def edited():
    node = FEATURES[0].at(1).play("f6").with_notes(comments=["Why {not}?"], mark="!?")
    node = node.play("a6").promote()
    return [node.game.at(2).children[0].delete().game, *FEATURES[1:]]


@pytest.mark.parametrize("script", [None, BLOCKED], ids=["stored", "blocked"])
def test_a_game_is_edited_by_touch_through_a_reload(board, script):
    reader = board(FEATURES, "#ply=1", script=script, viewport={"width": 360, "height": 600})
    reader.tap("f6")
    reader.press("Comment and edit")
    reader.page.get_by_label("Comment", exact=True).fill("Why {not}?")
    reader.page.on("dialog", lambda warning: warning.accept())
    reader.page.reload()
    reader.press("Interesting (!?)")
    reader.tap("a6")
    reader.press("Promote")
    reader.sees("message", "was 1-0, and is now *")
    reader.press("Delete")
    reader.page.reload()
    reader.sees("keeping", "while this tab is open" if script else "in this browser")
    assert boop.loads(reader.downloaded()) == edited()


def test_a_game_is_edited_by_keyboard_alone(board):
    reader = board(FEATURES, viewport=DESKTOP)
    reader.keys("ArrowRight", "f6", "{", "why", "Control+a", "Shift+W", "hy {not}?", "Escape")
    reader.enter("Interesting (!?)")
    reader.tab_to("c3, empty")
    reader.keys(*["ArrowUp"] * 3, "ArrowLeft", "ArrowLeft", "Enter", "Shift+ArrowUp", "Delete")
    reader.keys("Delete", "Control+z", "Control+z", "Control+y")
    reader.enter("New game")
    reader.keys("zo", "Enter", "c3", "d4")
    reader.enter("Details")
    reader.page.locator("#ending").press_sequentially("gray")
    reader.enter("Save details")
    new = one_game('[Orange "zo"] [Termination "resignation"] c3 d4 1-0')
    assert reader.downloaded().decode() == boop.dumps([*edited(), new])


@pytest.mark.parametrize(
    "words", ["bad move, a1 was the plan", "probably", "no idea", "a1 or f6 a1", "3 cats"]
)
def test_words_typed_outside_the_comment_box_change_nothing(board, words):
    game = one_game(SHORT_GAME).at(5).play("f6").game
    reader = board(game, "#ply=6&line=1")
    reader.tab_to("Promote")
    reader.keys(words, "Enter", "Delete")
    reader.sees("message", "That is not a move")
    reader.keys("Escape")
    assert one_game(reader.downloaded()) == game


def test_typed_moves_may_be_numbered(board):
    reader = board(game := one_game(SHORT_GAME), "#ply=6")
    reader.keys("4. a1 f6")
    assert one_game(reader.downloaded()) == game.at(6).play("a1").play("f6").game


def test_editing_and_exporting_are_behind_the_menu(board):
    page = board([REVIEWED] * 2).page
    names = page.locator("button:not(.square):visible").evaluate_all(
        "all => all.map(key => key.ariaLabel ?? key.textContent.trim())"
    )
    stepping = ["Start", "Previous move", "Next move", "End"]
    assert names == ["Games", "Details", "Menu", "Correct", "Guided review", "Cat", *stepping]


def test_back_returns_to_the_list_and_to_the_game_before(board):
    reader = board([one_game(SHORT_GAME), one_game('[Orange "Cy"] f6')], "#ply=3")
    page = reader.page
    reader.keys("/", "Escape")
    page.wait_for_function("() => !history.state")
    reader.keys("/", "cy", "Enter", "End")
    reader.sees("heading", "f6")
    page.go_back()
    expect(page.locator("#found a:visible")).to_have_count(1)
    page.go_back()
    expect(page.locator("#finder")).to_be_hidden()
    assert reader.shown() == pieces(one_game(SHORT_GAME).position_at(3))


def test_a_deleted_game_is_named_and_can_be_undone_after_a_reload(board):
    reader = board(game := one_game(SHORT_GAME), "#ply=3")
    reader.keys("{", "mine", "Escape", "Home", "ArrowRight", "Delete")
    reader.page.reload()
    reader.sees("keeping", "moves that were played in Ana – Bo are changed")
    reader.keys("Control+z")
    assert one_game(reader.downloaded()) == game.at(3).with_notes(comments=["mine"]).game


def test_a_summary_says_that_the_moves_have_changed_until_the_next_review(board):
    reader = board(REVIEWED, "#ply=1")
    reader.keys("f6", "Home")
    expect(reader.page.locator("#said")).not_to_contain_text("out of date")
    reader.keys("ArrowRight", "f6", "Shift+ArrowUp", "a1", "Home")
    expect(reader.page.locator("#said p").first).to_contain_text("out of date")
    changed = reader.downloaded()
    assert changed.count(b"out of date") == 1
    assert "out of date" not in boop.dumps(boop.annotate(one_game(changed), depth=1))


def test_a_game_without_an_event_is_not_headed_by_anothers(board):
    reader = board([one_game('[Event "Open"] c3'), one_game(SHORT_GAME)], "#game=2")
    expect(reader.page.get_by_role("heading")).to_have_text("Ana – Bo")


def test_a_choice_a_cat_and_a_move_after_a_resignation(board):
    game = one_game('[Position "6/6/6/oo1oo1/6/6 g 1 0"] [Termination "resignation"] 1... a6 1-0')
    reader = board(game, "#ply=1")
    reader.keys("Shift+C", "c3")
    reader.press("b3 c3 d3")
    (after,) = boop.loads(reader.downloaded())
    assert boop.dumps(after).endswith("1... a6 (1... a6 2. Cc3=b3-d3)\n1-0\n")


def test_work_on_a_game_that_has_changed_since_is_kept(board, tmp_path):
    reader = board(one_game("c3"), "#ply=1")
    reader.keys("d4")
    boop.convert(one_game("c3 f6"), tmp_path / "games.html")
    reader.page.reload()
    reader.sees("message", "Your version is under Games")
    assert boop.loads(reader.downloaded()) == [one_game("c3 f6"), one_game("c3 d4")]


def test_moves_added_to_a_reviews_line_outlive_the_next_review(board):
    reader = board(REVIEWED, "#ply=4&line=1")
    reader.keys("a6")
    again = boop.annotate(one_game(reader.downloaded()), facts_only=True)
    assert [str(ply.move) for ply in again.plies[2].variations[0].plies] == ["e5", "f6", "a6"]


def test_a_reviews_line_never_becomes_the_game_by_a_delete_nor_swallows_a_readers(board):
    reader = board(REVIEWED, "#ply=3&line=1")
    reader.keys("a6", "ArrowUp", "Delete")
    again = boop.annotate(one_game(reader.downloaded()), facts_only=True)
    assert [str(ply.move) for ply in again.plies[2].variations[0].plies] == ["e5", "a6"]
    reader.keys("Control+z", "Control+z", "m", "Delete")
    assert len(one_game(reader.downloaded()).plies) == 2


def test_the_review_has_a_graph_of_chances_a_link_and_a_piece_to_place(board):
    reader = board(REVIEWED, viewport=DESKTOP)
    page = reader.page
    plot = page.locator(".plot").bounding_box()
    reader.touch(page.locator("#now").get_by_role("link", name="2. a1"))
    expect(page.locator("figcaption")).to_have_text(re.compile(r"Ana22%.*Bo78%", re.DOTALL))
    assert (reader.hints(), page.locator(".plot").bounding_box()) == (["e5"], plot)
    mark = page.locator("#graph-marks a").bounding_box()
    assert (mark["y"] + mark["height"] / 2 - plot["y"]) / plot["height"] == pytest.approx(
        0.78, 0.02
    )
    expect(page.locator("#curve .orange")).to_have_count(2)  # one move has no evaluation


def test_mistakes_are_retried(board):
    reader = board(REVIEWED)
    reader.enter("Retry my mistakes", "Ana: 1 mistake")
    expect(reader.page.locator("#moves")).to_be_hidden()
    assert (reader.shown(), reader.hints()) == (pieces(REVIEWED.position_at(2)), [])
    for move, said in (
        ("a1", "That was the mistake"),
        ("f3", "Not quite"),
    ):
        reader.keys(move)
        reader.sees("said", said)
        reader.enter("Try again")
    reader.keys("c4")
    reader.sees("said", "about as good as e5")
    reader.enter("Finish", "Done", "Retry my mistakes", "Bo: 1 mistake", "Hint", "Show answer")
    assert reader.hints() == ["f2"]
    reader.keys("f2", "Enter")
    reader.sees("said", "0 of 1 at the first try")
    assert one_game(reader.downloaded()) == REVIEWED


def test_a_review_is_read_from_its_commands_whatever_its_words(board):
    reader = board(REWORDED)
    page = reader.page
    summary = ["Ana91% accuracy 0 ?! 0 ? 1 ??", "Hier kippte die Partie. 2. a1"]
    expect(page.locator("#said p:not(.soft)")).to_have_text(summary)
    reader.touch(page.locator("#now").get_by_role("link", name="2. a1"))
    assert (reader.hints(), reader.hints("threat")) == (["e5"], ["f2"])
    expect(page.locator(".refutation a")).to_have_text(["f2"])
    assert "[%" not in page.locator("body").inner_text()

    reader.enter("Retry my mistakes", "Ana: 1 mistake")
    reader.keys("b4")
    reader.sees("said", "That is about as good as e5")
    reader.enter("Finish", "Done")

    reader.keys("ArrowDown", "End", "a6", "ArrowLeft", "ArrowLeft")
    reader.enter("Comment and edit")
    opening = page.get_by_label("Comment on the variation")
    expect(opening).to_have_value("Besser:")
    opening.fill("Mine:")
    reader.keys("Escape", "Home", "End", "b1", "Home")
    expect(page.locator("#said p").first).to_contain_text("out of date")
    assert "[%" not in page.locator("body").inner_text()
    changed = reader.downloaded().decode()
    assert "{Mine: [%better-line]}" in changed and "[%outdated] [%auto]}" in changed


GUIDED = boop.annotate(
    one_game('[Orange "Ana"] [Gray "Bo"] [Position "6/6/6/6/6/GG4 o 3 1"] 1. f6 a6 2. f4 Cc1#'),
    depth=3,
)


def test_the_guide_plays_what_a_move_allowed_lets_one_try_and_ends_with_a_lesson(board):
    reader = board(GUIDED)
    page, said = reader.page, reader.page.locator("#said")
    reader.press("Guided review", "Ana: 1 moment")
    reader.sees("heading", "Allowed win Turning point Move 2 · 1 of 1")
    expect(said).to_contain_text("Gray can answer with a cat on c1, which makes three in a row")
    expect(said).not_to_contain_text("is better")
    expect(page.locator(".hint.threat")).to_have_count(3)  # the pair and the square
    expect(page.get_by_role("button", name="c1, gray cat")).to_be_visible()

    reader.press("Let me try")
    reader.tap("e5")
    expect(said).to_contain_text("Gray can answer with a cat on c1, which wins.")
    reader.press("Hint")
    expect(said).to_contain_text("Gray threatens to win. Stop that.")
    assert (reader.shown(), reader.hints()) == (pieces(GUIDED.position_at(2)), [])
    reader.press("Show answer")
    assert reader.hints() == [GUIDED.plies[2].variations[0].plies[0].move.square]
    expect(said).to_contain_text("Next time: Before you place, look where")

    reader.press("Finish")
    page.reload()
    reader.sees("heading", "The lesson")
    expect(said).to_contain_text("“Allowed win” cost you most, 2 times. You found 0 of 1")
    reader.press("Retry all")
    reader.sees("heading", "1 of 2")
    assert one_game(reader.downloaded()) == GUIDED


def test_a_reviews_line_is_played_on_the_bed(board):
    reader = board(GUIDED, "#ply=1")
    reader.press("It allows")
    reader.sees("said", "Gray wins.")


def test_a_puzzle_whose_answer_was_shown_is_not_solved_and_its_card_is_whole(board):
    source = "A made-up event with a long name, round 12: " + "Wolfeschlegelstein " * 9
    reader = board(PUZZLE.with_tags(Source=source.strip()), viewport={"width": 360, "height": 600})
    reader.press("Hint", "Show answer")
    assert reader.page.evaluate("now.scrollHeight <= now.clientHeight")
    reader.page.reload()
    reader.keys("cd1", "cc1")
    reader.sees("heading", "That was the answer")
    reader.keys("Enter")
    reader.sees("message", "solved 0 of 1")


def test_a_position_is_set_up_and_says_why_it_is_impossible(board):
    reader = board(game := one_game("a1"))
    page = reader.page
    reader.press("Set up a position", "Gray cat")
    for square in ("b2", "c3", "d4"):
        reader.touch(page.locator(f'#setup [data-square="{square}"]'))
    reader.sees("impossible", "Gray has already won, with b2 c3 d4.")
    expect(page.get_by_role("button", name="Study it")).to_be_disabled()
    reader.touch(page.locator('#setup [data-square="c3"]'))
    page.get_by_label("Orange's pool").select_option(label="6 kittens, 2 cats")
    page.locator("#mover").select_option("gray")
    reader.press("Study it")
    reader.keys("f6")
    made = one_game('[Position "6/6/3G2/6/1G4/6 g 2 0"] 1... f6')
    assert boop.loads(reader.downloaded()) == [game, made]

    reader.paste("6/6/6/6/6/ooo4 o 0 0")
    reader.sees("impossible", "Rank 1 has 7 squares")


def test_puzzles_are_solved_on_the_bed(board):
    reader = board([PUZZLE, PUZZLE.transform("rotate-180")])
    reader.sees("heading", "Orange to win in 2")
    expect(reader.page.locator("#moves")).to_be_hidden()
    reader.tap("e5")
    reader.sees("said", "That does not win in 2")
    reader.press("Try again")
    reader.tap(PUZZLE.plies[0].move.square)
    reader.sees("said", "The right square, but it takes a cat")
    reader.press("Try again")
    reader.play(PUZZLE.plies[0])
    expect(reader.page.get_by_role("button", name="f6, gray kitten")).to_be_visible()
    reader.play(PUZZLE.plies[2])
    reader.sees("heading", "Solved")
    reader.page.goto(reader.page.url.partition("#")[0])
    reader.sees("details", "Puzzle 2 of 2")
    reader.keys("cc6", "cd6", "Enter")
    reader.sees("message", "solved 2 of 2")


def test_a_game_is_found_among_many_in_playing_order(board):
    def game(round, orange, gray, moves):
        return one_game(moves).with_tags(Event="Open", Round=round, Orange=orange, Gray=gray)

    resigned = '[Termination "resignation"] c3 '
    games = [game(10, f"Bot {n}", "Zoë", f"{resigned} 1-0") for n in range(1, 13)]
    games += [game("Final", "Zoë", "Al", "a1"), game("R2", "Zoë", "Al", f"{resigned} 1-0")]
    reader = board([*games, game(1, "Al", "bye", "1-0")])
    page = reader.page
    expect(page).to_have_url(re.compile("#game=14&ply=0$"))
    assert page.title() == "Open"
    reader.keys("/", "al")
    rows = page.locator("#found a")
    expect(rows).to_contain_text(["Al (bye)", "R2", "Final"])
    page.get_by_label("Player", exact=True).fill("zoe")
    page.locator("#result").select_option("won")
    expect(rows).to_have_count(1)
    page.locator("#result").select_option("")
    page.locator("#round").select_option("Round 10")
    reader.sees("count", "12 of 15")
    page.get_by_label("Player", exact=True).fill("bot 1")
    reader.keys("Enter")
    reader.sees("count", "1 of 15")
    expect(page).to_have_url(re.compile("#game=1&ply=0$"))


def test_a_shared_position_has_a_picture_and_opens_when_it_is_pasted(board):
    game = one_game('[Orange "Ana"] [Rules "own-turn"] c3 {Hm.} d4 (f6 a1)')
    reader = board(game, "#ply=2&line=1")
    position = game.position_at(1).play("f6")
    picture = Image.open(io.BytesIO(reader.downloaded("Share", "Save picture")))
    colors = [picture.getpixel(place)[:3] for place in ((290, 422), (590, 122), (90, 622))]
    assert colors == [(255, 179, 71), (75, 85, 99), (214, 230, 242)]  # c3, f6 and an empty a1
    reader.keys("Escape")
    shared = reader.shared()
    assert shared == f"Ana – Gray. Rules: own-turn. After 1... f6, Orange to move.\n{position}"
    reader.enter("Share", "Copy the game")
    expect(reader.page.locator("#shared")).to_have_value(boop.dumps(game))
    reader.paste(shared)
    assert boop.loads(reader.downloaded())[1].start == position


def test_without_javascript_there_are_players_moves_and_the_final_bed(board):
    page = board([one_game(SHORT_GAME), PUZZLE], java_script_enabled=False).page
    expect(page.get_by_role("heading", name="Ana – Bo")).to_be_visible()
    expect(page.get_by_text("6. Cc5 c3 7. Cb6#")).to_be_visible()
    expect(page.get_by_role("img", name="orange cat on b6")).to_be_visible()
    expect(page.get_by_text("Cc1#")).to_be_hidden()
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 600), (600, 360), (1280, 720)])
def test_the_bed_and_the_keys_are_in_view(board, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    long = "Wolfeschlegelsteinhausenbergerdorff" * 2
    page = board([REVIEWED.with_tags(Orange=long, Event=long)] * 2, viewport=viewport).page
    for id in ("bed", "forward", "more", "find", "heading"):
        expect(page.locator(f"#{id}")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_page_is_known_not_to_be_a_record():
    with pytest.raises(boop.RecordError, match="web page"):
        boop.loads(boop.dumps(REVIEWED, "html").encode())


def test_users_text_stays_text(board):
    game = one_game(f"{{{HOSTILE} [%auto]}} c3?? (d4 {{{HOSTILE}}})").with_tags(Orange=HOSTILE)
    reader = board([game, game.with_tags(Event=HOSTILE, Round=HOSTILE)], "#game=2")
    expect(reader.page.get_by_role("heading")).to_have_text(HOSTILE)
    reader.press("Details")
    for id in ("said", "orange", "moves"):
        reader.sees(id, HOSTILE)
    reader.sees("ending", f"{HOSTILE[:8]}… {HOSTILE[-8:]} resigned")
    reader.keys("Escape")
    assert HOSTILE in reader.shared()
    reader.keys("/")
    reader.sees("found", HOSTILE)
    assert reader.page.locator("img").count() == 0
