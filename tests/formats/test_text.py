import re

import pytest

import boopnotation as boop
from tests.support import ROOT, SHORT_GAME, codes, notation, one_game, read

CANONICAL = r"""[Event "The \"Big\" Bed \\ 2"]
[Date "2026-12-24"]
[Orange "Ana"]
[Result "0-1"]
[Termination "resignation"]
[Zebra "1"]
[Apple "2"]

{On the game.}
1. c3 {[%eval 0.355] [%clk 1:00:00.25]} 1... d4
2. c4!? {One.} {Two \{2\}. [%eval #-3] [%clk 0:09:41]} ({Or:} 2. a1 f6 (2... f5) 3. a6) 2... e2
0-1
"""


def test_canonical_text_is_written_as_it_is_read():
    assert boop.dumps(boop.loads(CANONICAL)) == CANONICAL


def test_the_canonical_order_is_restored():
    text = '[zebra "1"][RESULT "*"][Grey "Bo"] c3 (d4) {[%clk 0:00:09] so [%eval 1] it goes}'
    assert boop.dumps(one_game(text)) == (
        '[Gray "Bo"]\n[Result "*"]\n[zebra "1"]\n\n'
        "1. c3 {so it goes [%eval 1.00] [%clk 0:00:09]} (1. d4)\n*\n"
    )


def test_repeated_and_malformed_data_stay_text():
    (ply,) = one_game("1. c3 {[%eval 0.1] [%eval 0.2] [%clk 9:41] [%eval #0] [%csl Ra1]}").plies
    assert ply.evaluation == boop.Evaluation(score=0.1)
    assert ply.comments == ("[%eval 0.2] [%clk 9:41] [%eval #0] [%csl Ra1]",)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1. c3 {x} 1. d4 2. a1", "c3 d4 a1"),
        ("1. c3 1… d4 2 a1", "c3 d4 a1"),
        ("1. c3 {x} 1. ... d4", "c3 d4"),
        ("1.\nc3\nd4\n2.\n3.", "c3 d4"),
        ("1. c3 d4 2. a1 (2. f6 3) f6", "c3 d4 a1 f6"),
        ("1) c3 d4 (1)... a1 2) f6) 2) a1", "c3 d4 a1"),
        ("1. c3 2. d4 (2. a1 3. f6) 3. a1", "c3 d4 a1"),
        ("c3\u200bd4", "c3 d4"),
        ("`1. c3 d4`", "c3 d4"),
        ("1. c3 (\n\n1. a1) d4", "c3 d4"),
        ("1. c3\n\n1... d4", "c3 d4"),
        ("1. D2 d3 2. c3 c4 3. b3 c3 4. D4", "d2 d3 c3 c4 b3=b3-d1 c3 d4"),
        ("1. d2 d3 2. c3 c4 3. b3 c3 4. Cd4 d3 5. C3", "d2 d3 c3 c4 b3=b3-d1 c3 Cd4 d3 c3"),
    ],
)
def test_other_spellings(text, moves):
    assert notation(one_game(text)) == moves.split()


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("\ufeffOrange: Ana\n\ufeffGray: Bo", {"Orange": "Ana", "Gray": "Bo"}),
        ("Orange: Ana, Gray: Bo\nc3", {"Orange": "Ana", "Gray": "Bo"}),
        (
            "Event: The game: finals\nTime control: 5+3",
            {"Event": "The game: finals", "TimeControl": "5+3"},
        ),
        ('[Orange "Ana”] [Gray "Bo"]', {"Orange": "Ana", "Gray": "Bo"}),
        ("[Event “A – “B”…”]", {"Event": "A – “B”…"}),
        ('[Rules "Own Turn"][First "GREY"]', {"Rules": "own-turn", "First": "Gray"}),
        ('[Orange "Ana"][orange "Ana"][Site ""]', {"Orange": "Ana"}),
        ('[Date "December 24th, 2026"]', {"Date": "2026-12-24"}),
        ('[Date "12/24/2026"]', {"Date": "2026-12-24"}),
        ('[Date "Thu 3.3.2026"]', {"Date": "2026-03-03"}),
        ('[Date "20261224"]', {"Date": "2026-12-24"}),
        ('[Date "Dec 2026"]', {"Date": "2026-12"}),
        ('[Date "2026.??.??"]', {"Date": "2026"}),
        ('[Date "2026-12-24T00:00:00.000"]', {"Date": "2026-12-24"}),
    ],
)
def test_other_spellings_of_tags(text, tags):
    games, diagnostics = read(text)
    assert ([game.tags for game in games], diagnostics) == ([tags | {"Result": "*"}], [])


@pytest.mark.parametrize("date", ["24/12/26", "2026-02-30", "Christmas"])
def test_an_uncertain_date_is_kept_with_a_warning(date):
    (game,), (found,) = read(f'[Date "{date}"]')
    assert (game.tags["Date"], found.code) == (date, "ambiguous-date")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. c3 * {end}\n\n{next}\n1. d4", [((), ("end",)), (("next",), ())]),
        ("1. c3 *\n\n{end}", [((), ("end",))]),
        ('1. c3 *\n{end}\n[Round "2"] d4', [((), ("end",)), ((), ())]),
        ("One\n1. c3\n\nTwo\n\n1. d4", [(("One",), ()), (("Two",), ())]),
        ("1. c3 *\nTable B2\n1. d4", [((), ()), (("Table B2",), ())]),
        ("1. c3 * 1. d4 *\n\na1", [((), ())] * 3),
    ],
)
def test_notes_between_games_go_to_the_right_one(text, expected):
    assert [(game.preface, game.plies[-1].comments) for game in boop.loads(text)] == expected


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("1. c3\nResult: draw\n\n1. d4", ["1/2-1/2", "*"]),
        ("1. c3\n\nResult: draw\n1. d4", ["*", "1/2-1/2"]),
        ("1. c3\n\nResult: draw\n", ["1/2-1/2"]),
        ('1. c3\n\n[Result "0-0"]\n\n1. d4', ["*", "0-0"]),
        ('1. c3\n[Result "0-0"]\n[Round "2"]\n[Result "draw"]\n1. d4', ["0-0", "1/2-1/2"]),
    ],
)
def test_a_result_below_the_moves(text, results):
    assert [game.result for game in boop.loads(text)] == results


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ("1. c3\nResult: draw\nOrange: Cy\n1. d4", "bad-tag", 2, 1),
        ("1. c3 d4 a1 2. f6", "wrong-move-number", 1, 13),
        ("1. c3 d4 (1. a1)", "wrong-move-number", 1, 11),
        ("1. c3 d4 7 2. a1", "wrong-move-number", 1, 10),
        ("2. c3", "wrong-move-number", 1, 1),
        ("1. c3 2. d4 3. a1 4. f6 a6", "wrong-move-number", 1, 25),
        ("1. c3 d10", "off-board", 1, 7),
        ("1. c3 c3 2. a1 f6 zzz", "occupied-square", 1, 7),
        ("1. c3 d4=b2-", "syntax", 1, 7),
        ("1. c3 d4 }", "syntax", 1, 10),
        ("(1. c3) 1. d4", "syntax", 1, 1),
        ("1. c3 d4 * *", "syntax", 1, 12),
        ("1. c3 d4\nresigns\n2. a1", "move-after-end", 3, 1),
        ("1. c3 d4\n\ngives up", "syntax", 3, 1),
        ("Orange c3\nGray d4", "syntax", 1, 1),
        ("Round 1: c3 d4\na1", "syntax", 1, 1),
        ("Game: c3 d4 a1", "syntax", 1, 1),
        ("1. c3 с4", "syntax", 1, 7),
        ('[Orange Ana]\n[Gray "Bo"]\n1. c3', "syntax", 1, 1),
        ('[Orange "Ana" [Gray "Bo"]\n1. c3', "syntax", 1, 1),
        ('[Moves "c3"]', "bad-tag", 1, 1),
        ('[Format "2"]\n1. c3 <new>', "newer-format", 1, 1),
        ('[Result "1-0"]\n1. c3 0-1', "result-mismatch", 2, 7),
        ('[Position "6/6/6/6/6/GGG3 o 0 0"]', "bad-position", 1, 1),
        ('[Rules "kittens"] [Position "6/6/6/6/6/6 o 1 0"]', "bad-position", 1, 19),
        ("Just a few words.", "no-game", 1, 1),
        ("{only a comment}", "no-game", 1, 1),
    ],
)
def test_one_slip_gives_one_error_at_its_place(text, code, line, column):
    errors = [found for found in read(text)[1] if found.severity == "error"]
    assert [(found.code, found.line, found.column) for found in errors] == [(code, line, column)]


@pytest.mark.parametrize(
    "bad",
    [
        '[Round "2"]\n{oops\n[Orange "X"]\n\n1. c3 d4\n*\n',
        '[Round "2"]\n\n1. c3 {oops\nResult: 1-0\n',
        '[Orange "X"]\n{oops\n',
        '[Round "2"\n\n1. c3 *\n',
        "1. c3 (1. a1\n",
        "l. c3 d4\n",
        "1. c3 zzz 2. a1 yyy *\n",
        "1. c3 " + "(a1 " * 201 + ")" * 201 + "\n",
    ],
)
def test_a_bad_game_leaves_its_neighbours_and_invents_none(bad):
    games, diagnostics = read(f"{SHORT_GAME}\n{bad}\n{SHORT_GAME}")
    assert games == boop.loads(SHORT_GAME) * 2
    assert [(found.severity, found.game) for found in diagnostics] == [("error", 2)]


def test_an_unclosed_comment_names_the_lines_passed_over():
    (found,) = read("1. c3\n{oops\n2. a1\n3. a2\n\n1. d4")[1]
    assert "Lines 2 to 4 were passed over" in found.message


def test_words_after_the_last_game_are_reported_and_the_game_is_kept():
    games, (found,) = read(SHORT_GAME + "\nSent from my phone\n")
    assert (len(games), found.code, found.line, found.game) == (1, "syntax", 14, None)


def test_a_remark_that_reads_as_a_tag_is_reported():
    assert codes("1. c3 d4\nGray: gives up") == ["not-a-game"]


def test_a_missing_removal_names_the_choices():
    (found,) = read('[Position "6/6/6/oo1oo1/6/6 o 0 0"] c3')[1]
    assert all(line in found.message for line in ("a3-c3", "b3-d3", "c3-e3"))
    assert str(found.position) == "6/6/6/oo1oo1/6/6 o 0 0"


def test_the_rule_set_under_which_a_game_is_legal_is_named():
    text = '[Position "6/6/6/6/2G3/GG4 o 1 0"] Cc3 f6'
    assert "legal under the own-turn rules" in read(text)[1][0].message
    assert codes(text, rules="own-turn") == []
    assert codes(f'[Rules "instant-win"] {text}', rules="own-turn") == ["move-after-end"]


def test_no_pattern_meets_the_fault_of_pythons_before_3_11_5():
    """Debian 12 has 3.11.2, where an unguarded possessive group made every tag unreadable."""
    sources = [ROOT / "grammar" / "boop.lark", *(ROOT / "boopnotation").rglob("*.py")]
    unguarded = re.compile(r"(?<!\|\(\?!\))\)[*+?]\+")
    assert [path.name for path in sources if unguarded.search(path.read_text("utf-8"))] == []


def test_an_error_names_a_move_as_it_was_written_when_the_pool_holds_only_cats():
    _, (found,) = read('[Position "6/6/6/6/6/6 o 8 0"] a1=a1-a3')
    assert found.message.startswith("a1 cannot remove a1-a3")
