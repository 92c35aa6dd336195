"""The opening book, and best lines without mirror images."""

import json

import pytest

import boopnotation as boop
from boopnotation.analysis.book import file_for
from tests.support import run


def test_the_first_moves_are_the_six_that_differ_best_first():
    rows = json.loads(run("openings", "--book", "--to", "json").stdout)["moves"]
    assert sorted(row["move"] for row in rows) == ["a1", "a2", "a3", "b2", "b3", "c3"]
    assert [row["chance"] for row in rows] == sorted((row["chance"] for row in rows), reverse=True)
    assert all(row["games"] == row["wins"] + row["draws"] + row["losses"] > 1000 for row in rows)
    assert "the engine's" in run("openings", "--book", "--moves", "c3").stdout
    assert boop.opening_book(kittens=True) != boop.opening_book()


@pytest.mark.parametrize("kittens", [False, True])
@pytest.mark.parametrize("symmetry", boop.Symmetry)
def test_the_best_line_is_six_moves_deep_however_the_bed_is_turned(kittens, symmetry):
    game = boop.Game().with_tags(Rules="kittens" if kittens else None)
    for _ in range(6):
        rows = boop.opening_book(position=game.position, kittens=kittens)
        turned = boop.opening_book(position=game.transform(symmetry).position, kittens=kittens)
        assert [(row.games, row.chance) for row in turned] == [
            (row.games, row.chance) for row in rows
        ]
        images = {game.play(rows[0].move).position.transform(one) for one in boop.Symmetry}
        assert game.transform(symmetry).play(turned[0].move).position in images
        game = game.play(rows[0].move)


def test_a_position_as_text_is_looked_up_in_the_book_with_cats():
    assert boop.opening_book(position="6/6/6/2o3/6/6 g 0 0") == boop.opening_book(moves="c3")
    kittens = boop.Position.parse("6/6/6/2o3/6/6 g 0 0", "kittens")
    assert boop.opening_book(position=kittens) == boop.opening_book(moves="c3", kittens=True)


def test_a_move_that_wins_far_more_games_comes_first():
    best, *others = boop.opening_book(kittens=True)
    assert str(best.move) == "c3"
    assert all(best.wins / best.games > row.wins / row.games for row in others)


def test_gray_may_start_and_other_positions_are_not_in_it():
    assert boop.opening_book(position="6/6/6/6/6/6 g 0 0") == boop.opening_book()
    assert boop.opening_book(position="6/6/6/6/6/6 o 3 0") == []
    assert "does not have" in run("openings", "--book", "--moves", "a1 a6 f1 f6").stdout
    assert (
        sum(file_for(boop.Rules(one)).stat().st_size for one in ("kittens", "own-turn")) < 130_000
    )


@pytest.mark.parametrize(
    "arguments", [[], ["--book", "examples/short.boop"], ["--book", "--player", "Ana"]]
)
def test_the_book_is_asked_for_alone(arguments):
    assert "only --book" in run("openings", *arguments).stderr


@pytest.mark.parametrize(("moves", "count"), [("", 6), ("c3", 5)])
def test_no_best_line_mirrors_another(moves, count):
    start = boop.Game().play(moves).position if moves else boop.Position()
    lines = boop.analyze(start, depth=4, lines=count).lines
    afters = [start.play(line.moves[0]) for line in lines]
    assert (
        len({min(str(after.transform(one)) for one in boop.Symmetry) for after in afters}) == count
    )
