import pytest

from tests.support import SHORT_GAME, codes, notation, read

PLAYERS = '[Orange "Ana Lee"] [Gray "Bo"] '


def ending(text):
    (game,), found = read(text)
    assert found == []
    return tuple(game.tags.get(name) for name in ("Result", "Termination", "MatchScore"))


@pytest.mark.parametrize(
    ("cell", "meaning"),
    [
        ("2-1", ("1-0", None, "2-1")),
        ("½:1½", ("0-1", None, "0.5-1.5")),
        ("1-1", ("1/2-1/2", None, "1-1")),
        ("0,5-0,5", ("1/2-1/2", None, None)),
        ("ana lee", ("1-0", None, None)),
        ("Ana", ("1-0", None, None)),
        ("Bo wins", ("0-1", None, None)),
        ("Bo resigned", ("1-0", "resignation", None)),
    ],
)
@pytest.mark.parametrize("column", ["Result", "Winner", "Score"])
def test_a_result_in_a_list(column, cell, meaning):
    assert ending(f"Orange;Gray;{column}\nAna Lee;Bo;{cell}") == meaning


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("resigns", ("0-1", "resignation", None)),
        ("Gray resigns", ("1-0", "resignation", None)),
        ("\nGray: resigns", ("1-0", "resignation", None)),
        ("Ana resigned. 0-1", ("0-1", "resignation", None)),
        ("0-1 Bo won on time", ("0-1", "time", None)),
    ],
)
def test_words_after_the_moves(words, meaning):
    assert ending(f"{PLAYERS}1. c3 d4 {words}") == meaning


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"{PLAYERS}1. c3 d4 Cy wins", "syntax"),
        (f"{PLAYERS}1. c3 d4 Gray resigns 0-1", "result-mismatch"),
        (SHORT_GAME.replace("\n1-0", " Bo wins"), "result-mismatch"),
        ('[Result "2-1"] 1. c3 d4', "bad-tag"),
        ("Orange,Gray,Result\nAna Lee,Ana Roe,Ana", "bad-tag"),
        ("Orange,Gray,Result\nAna,Bo,bye", "bad-tag"),
        ("Orange,Gray,Winner\nAna,Bo,Cy", "unread-result"),
        ("Orange,Gray,Pts\nAna,Bo,3", "unread-result"),
        ("Round,Players,Result\n1,Ana v Bo,1-0", "unread-result"),
    ],
)
def test_what_is_not_understood_is_named(text, code):
    assert codes(text) == [code]


@pytest.mark.parametrize("row", ["Ana,,bye", "Ana,BYE,bye"])
def test_a_bye(row):
    assert ending(f"Orange,Gray,Result\n{row}") == ("1-0", "bye", None)


@pytest.mark.parametrize(
    "text",
    [
        "Player 1,Player 2,Winner\nAna,Bo,Bo",
        "White,Black,Result\nAna,Bo,0-1",
        "Player A,Score A,Player B,Score B\nAna,0,Bo,1",
    ],
)
def test_columns_in_other_words(text):
    (game,), found = read(text)
    assert (game.tags["Orange"], game.tags["Gray"], game.result, found) == ("Ana", "Bo", "0-1", [])


def test_beside_our_own_columns_they_stay_tags():
    games, found = read("Orange,Gray,Result,Winner,Player 1\nAna,Bo,1-0,Ana,x\nAna,Bo,1-0,Bo,y")
    assert [(game.result, game.tags["Winner"]) for game in games] == [("1-0", "Ana"), ("1-0", "Bo")]
    assert [(one.severity, one.line) for one in found] == [("warning", 3)]


@pytest.mark.parametrize(
    "text",
    [
        "Orange,Gray,Result\nRound: 1\nA,B,1-0\nC,D,1-0\nRound: 2\nA,C,0-1",
        "Round: 1\n\nOrange: A\nGray: B\nResult: 1-0\n\nOrange: C\nGray: D\nResult: 1-0\n\n"
        "Round: 2\n\nOrange: A\nGray: C\nResult: 0-1",
    ],
)
def test_a_round_heads_the_results_below_it(text):
    games, found = read(text)
    assert ([game.tags["Round"] for game in games], found) == (["1", "1", "2"], [])


def test_a_cat_in_words():
    assert read(SHORT_GAME.replace("Cd4", "cat d4").replace("Cc5", "C c5")) == read(SHORT_GAME)


def test_a_score_sheet_in_two_blocks_that_ends_in_words():
    (game,), found = read("No,Orange,Gray,No,Orange,Gray\n1,c3,d4,3,f1,resigns\n2,a1,f6\nRound,4")
    assert (notation(game), found) == (["c3", "d4", "a1", "f6", "f1"], [])
    assert (game.result, game.termination, game.tags["Round"]) == ("1-0", "resignation", "4")


@pytest.mark.parametrize(
    ("cell", "result"),
    [
        *((cell, "1-0") for cell in ("+:-", "+/-", "+ - -", "+:−", "1F-0F", "1-0 (forfeit)")),
        *((cell, "1-0") for cell in ("1-0 ff", "1:0 w.o.", "1-0 by default", "Ana wins (w/o)")),
        *((cell, "0-1") for cell in ("-:+", "-/+", "(-:+)", "0F-1F", "0-1FF", "walkover 0-1")),
        *((cell, "0-0") for cell in ("-:-", "-/-", "- - -", "0F-0F", "double forfeit")),
    ],
)
def test_a_forfeit(cell, result):
    for text in (
        f'{PLAYERS}[Result "{cell}"]',
        f"Orange: Ana Lee\nGray: Bo\nResult: {cell}",
        f"Orange,Gray,Result\nAna Lee,Bo,{cell}",
        f"Home,Away,Score\nAna Lee,Bo,{cell}",
    ):
        assert ending(text) == (result, "forfeit", None)


@pytest.mark.parametrize(
    ("columns", "cells", "meaning"),
    [
        ("Score 1,Score 2", "+,-", ("1-0", "forfeit", None)),
        ("Score 1,Score 2", "-,+", ("0-1", "forfeit", None)),
        ("Score 1,Score 2", "0F,1F", ("0-1", "forfeit", None)),
        ("Result", "2-0 ff", ("1-0", "forfeit", "2-0")),
        ("Winner", "Bo (w/o)", ("0-1", "forfeit", None)),
        ("Winner,Score", "Bo,w/o", ("0-1", "forfeit", None)),
        ("Result,Winner", "w/o,Bo", ("0-1", "forfeit", None)),
    ],
)
def test_a_forfeit_across_columns(columns, cells, meaning):
    assert ending(f"Orange,Gray,{columns}\nAna,Bo,{cells}") == meaning


@pytest.mark.parametrize("cell", ["w/o", "Bo ff", "---", "+:+", "½-½ ff", "Bo resigns ff"])
def test_a_forfeit_without_a_winner_is_refused(cell):
    assert codes(f"Orange,Gray,Result\nAna,Bo,{cell}") == ["bad-tag"]


@pytest.mark.parametrize(
    "words", ["Gray", "Gray wins", "gray forfeits", "Gray resigns", "Gray wins (ff)"]
)
@pytest.mark.parametrize("column", ["Result", "Winner"])
def test_a_color_that_is_the_other_players_name(column, words):
    games, (found,) = read(f"Orange,Gray,{column}\nAna Gray,Bo,{words}")
    assert [game.result for game in games] in ([], ["*"])
    assert "the color Gray, or Ana Gray, who plays Orange" in found.message


def test_a_namesake_of_a_color_can_still_be_told():
    (found,) = read('[Orange "Ana"] [Gray "Bo Orange"] 1. c3 d4 Orange resigns')[1]
    assert "Bo Orange, who plays Gray" in found.message
    assert ending("Orange,Gray,Result\nAna Gray,Bo,Ana Gray wins")[0] == "1-0"
    assert ending("Orange,Gray,Result\nAna,Bo Gray,Gray wins")[0] == "0-1"
    assert ending("Orange,Ana Gray\nNo,Orange,Gray\n1,c3,resigns")[:2] == ("1-0", "resignation")


@pytest.mark.parametrize("result", ["Gray", "Gray wins"])
def test_the_bed_tells_a_color_from_its_namesake(result):
    assert ending(SHORT_GAME.replace("Ana", "Ana Gray").replace('"1-0"', f'"{result}"'))[0] == "1-0"
    assert ending('[Orange "Gray"] 1. c3 d4 Gray resigns 1-0')[:2] == ("1-0", "resignation")
