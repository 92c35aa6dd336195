"""Drawings in every format, and games as articles: in Markdown, and printed from a page."""

import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lark import Lark, UnexpectedInput
from markdown_it import MarkdownIt

import boopnotation as boop
from boopnotation.engine.squares import SQUARES
from boopnotation.record.review import visible
from boopnotation.views.article import article_of
from tests.reader import Reader
from tests.support import EXAMPLES, ROOT, SHORT_GAME, one_game, run

DRAWN = one_game(
    """{Start here. [%csl Gc3, Rd4]} 1. c3 {Good. [%cal Gc3e5,Ba1a6] [%csl Ya1] [#]}
    (1. a1 {[%diagram] [%cal Ra1b2]} b2 (1... f6 {Far.}) 2. c3) 1... f6 *"""
)
PUZZLE = one_game('[Position "6/6/6/6/6/O1O3 o 3 0"] [WinIn "2"] 1. Cd1 f6 2. Cc1#')  # made up
pens, squares = st.sampled_from("GRYB"), st.sampled_from(sorted(SQUARES))
circles = st.lists(st.builds(boop.Circle, pens, squares), min_size=1, max_size=4, unique=True)
arrows = st.lists(
    st.builds(boop.Arrow, pens, squares, squares), min_size=1, max_size=4, unique=True
)


def comment_for(circles, arrows):
    return f"[%csl {','.join(map(str, circles))}] See a1. [%cal {','.join(map(str, arrows))}]"


@settings(max_examples=25)
@given(
    circles,
    arrows,
    st.sampled_from(["boop", "json", "jsonl", "csv", "xlsx"]),
    st.sampled_from(boop.Symmetry),
)
def test_drawings_outlast_every_format_every_symmetry_and_a_review(circles, arrows, to, symmetry):
    def turned(square):
        return boop.Game().play(square).transform(symmetry).plies[0].move.square

    comment = comment_for(circles, arrows)
    game = boop.Game().at(0).with_notes(comments=[comment]).play("c3", comment=comment).game
    boop.convert(boop.annotate(game, depth=1), file := io.BytesIO(), to, transform=symmetry)
    (back,) = boop.read(io.BytesIO(file.getvalue()))
    for drawn, words in ((back, back.preface), (back.plies[0], back.plies[0].comments)):
        assert drawn.circles == tuple(boop.Circle(one.color, turned(one.square)) for one in circles)
        assert drawn.arrows == tuple(
            boop.Arrow(one.color, turned(one.origin), turned(one.target)) for one in arrows
        )
        assert visible(words[0]) == "See a1."


@pytest.mark.parametrize(
    "text",
    [
        *("[%csl Gc3]", "[%cal Gc3e5 , Ra1a2 ]", "[%csl\nGc3,\nBd4]", "[%diagram]", "[#]"),
        *("[%csl Gc7]", "[%csl Xc3]", "[%cal Gc3]", "[%csl Gc3d4]", "[%csl]", "[%cal Gc3e5,]"),
    ],
)
def test_what_the_grammar_does_not_call_a_drawing_stays_text(text):
    grammar = Lark.open(ROOT / "grammar/boop.lark", start="drawing", parser="lalr")
    try:
        is_drawing = bool(grammar.parse(text))
    except UnexpectedInput:
        is_drawing = False
    (ply,) = one_game(f"1. c3 {{{text}}}").plies
    assert (visible(ply.comments[0]), ply.comments) == ("" if is_drawing else text, (text,))
    assert bool(ply.circles or ply.arrows) == (is_drawing and text.startswith("[%c"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1. c3 {[%csl Gc3] [%cal c3e5]} *", '"[%cal c3e5]" is kept as text'),
        ("1. c3 {[%Diagram]} *", "the colors are G R Y B"),
        ("1. c3 [%csl Gc3] d4 *", "This command is outside a comment."),
    ],
)
def test_a_mistyped_drawing_is_pointed_out(text, said, tmp_path):
    (path := tmp_path / "game.boop").write_text(text)
    done = run("check", path)
    assert said in done.stdout + done.stderr


def test_json_gives_drawings_takes_them_without_comments_and_refuses_a_contradiction():
    written = json.loads(boop.dumps(DRAWN, "jsonl"))
    assert written["circles"][1] == {"color": "R", "square": "d4"}
    assert written["moves"][0]["arrows"][0] == {"color": "G", "from": "c3", "to": "e5"}
    bare = {"moves": [{"notation": "c3", "arrows": [{"from": "c3", "to": "e5"}]}]}
    assert one_game(json.dumps(bare)).plies[0].arrows == (boop.Arrow("G", "c3", "e5"),)
    written["circles"].pop()
    with pytest.raises(boop.RecordError, match="not those that the comments draw"):
        one_game(json.dumps(written))


def test_drawings_count_in_an_exact_diff_and_show_in_pictures(tmp_path):
    other = one_game(boop.dumps(DRAWN).replace("Ya1", "Ya2"))
    for name, game in (("a", DRAWN), ("b", other)):
        boop.convert(game, tmp_path / f"{name}.boop")
    files = tmp_path / "a.boop", tmp_path / "b.boop"
    assert [run("diff", *files, *more).returncode for more in ((), ["--exact"])] == [0, 1]
    assert [boop.dumps(DRAWN, "svg", ply=ply).count('fill="#15781b"') for ply in (0, 1)] == [0, 1]
    assert "[%" not in boop.replay(DRAWN)


def test_an_article_has_its_diagrams_in_a_folder_beside_it(tmp_path):
    boop.convert([DRAWN, PUZZLE], out := tmp_path / "my (new) guide.md")
    folder = "my%20%28new%29%20guide-diagrams"
    assert out.read_text().replace("\xa0", " ").split("\n\n") == [
        "# Orange – Gray",
        "Start here.",
        "**1. c3**",
        f"![After 1. c3]({folder}/diagram-1.svg)",
        "Good.",
        "> 1. a1",
        f"![After 1. a1]({folder}/diagram-2.svg)",
        "> 1... b2 (1... f6 — Far.) 2. c3",
        "**1... f6**",
        "# Puzzle 1",
        f"![Start]({folder}/diagram-3.svg)",
        "Orange to move, and win in 2.",
        "# Answers",
        "Puzzle 1: 1. Cd1 f6 2. Cc1\\#\n",
    ]
    first = (tmp_path / "my (new) guide-diagrams/diagram-1.svg").read_text()
    assert first == boop.dumps(DRAWN, "svg", ply=1)
    assert "](data:image/svg+xml;base64," in boop.dumps(DRAWN, "markdown")


@pytest.mark.parametrize(
    "text",
    [
        *("<script>alert(1)</script>", "![a](b) [c](javascript:d)", "# Big *and* _bold_ `code`"),
        *("1. e4", "2) d4", "- one", "+ two", "---", "===", "> so", "a | b", "&amp; \\", "~~no~~"),
    ],
)
def test_what_people_wrote_stays_text(text):
    game = boop.Game().with_tags(Orange=text).play("c3", comment=text).play("d4", comment="[#]")
    tokens = (
        MarkdownIt("commonmark")
        .enable(["table", "strikethrough"])
        .parse(boop.dumps(game, "markdown"))
    )
    assert {token.tag for token in tokens} == {"h1", "p", ""}
    heading, _, comment, *_ = (token.children for token in tokens if token.children)
    assert [[(one.type, one.content) for one in own] for own in (heading, comment)] == [
        [("text", f"{text} – Gray")],
        [("text", text)],
    ]


def test_a_review_is_shown_at_its_key_moments_and_its_end():
    game = boop.annotate(one_game(SHORT_GAME), depth=4)
    captions = [block.text for block in article_of(game).blocks if block.svg]
    assert 2 <= len(captions) <= 5 and captions[-1] == "After 7.\xa0Cb6#"
    assert all(re.search(r"\?$", caption) for caption in captions[:-1])


def test_printing_a_page_gives_the_same_article(phone, tmp_path):
    reviewed = boop.annotate(one_game(SHORT_GAME), depth=4)
    games = [
        DRAWN,
        reviewed,
        *boop.read(EXAMPLES / "features.boop"),
        *boop.read(EXAMPLES / "opening.boop"),
    ]
    boop.convert(games, path := tmp_path / "games.html")
    page = phone(path.as_uri())
    assert page.pdf().startswith(b"%PDF")
    printed = page.locator("#article > * > *").evaluate_all(
        "all => all.map(one => [one.className.slice(3), one.ariaLabel ?? one.textContent])"
    )
    expected = [[block.kind, block.text] for game in games for block in article_of(game).blocks]
    # A page words a result more briefly.
    assert [one for one in printed if one[0] != "result"] == [
        one for one in expected if one[0] != "result"
    ]
    assert [kind for kind, _ in printed] == [kind for kind, _ in expected]


def test_one_draws_with_the_mouse_and_with_a_finger(phone, tmp_path):
    boop.convert(one_game("1. c3 {Mine.} d4"), path := tmp_path / "game.html")
    reader = Reader(page := phone(f"{path.as_uri()}#ply=1"))

    def drag(start, end, **how):
        for square, act in ((start, page.mouse.down), (end, page.mouse.up)):
            page.locator(f'#bed [data-square="{square}"]').hover()
            act(**how)

    drag("c3", "e5", button="right")
    reader.press("Comment and edit", "Draw in red")
    reader.tap("a1 b1 a1")
    drag("f6", "f4")
    reader.press("Diagram")
    page.get_by_label("Comment", exact=True).fill("Still mine.")
    drawn = page.locator("#bed [data-drawn]").evaluate_all(
        "all => all.map(one => one.dataset.drawn)"
    )
    assert drawn == ["Rb1", "Gc3e5", "Rf6f4"]
    first, _ = one_game(reader.downloaded()).plies
    assert first.comments == ("Still mine.", "[%csl Rb1][%cal Gc3e5,Rf6f4]", "[%diagram]")
    assert not first.variations


def test_a_match_written_as_an_article_has_its_diagrams_beside_it(tmp_path):
    boop.match("level:1", "level:1", games=2, seed=1, out=(out := tmp_path / "match.md"))
    linked = re.findall(r"\]\((.*)\)", out.read_text())
    assert linked == ["match-diagrams/diagram-1.svg", "match-diagrams/diagram-2.svg"]
    assert all((tmp_path / name).read_text().startswith("<svg") for name in linked)
