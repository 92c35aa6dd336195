"""Puzzles, held to plain minimax on the public rules."""

import io
import itertools

import pytest

import boopnotation as boop
from tests.support import EXAMPLES, RULES, SHORT_GAME, random_game, run


def winning_moves(position, moves):
    """Those that win within so many of the mover's own."""
    color = position.turn

    def is_lost(after, left):
        if after.winner or not left:
            return after.winner == color
        return all(is_won(after.play(reply), left) for reply in after.legal_moves())

    def is_won(after, left):
        if after.winner:
            return after.winner == color
        return any(is_lost(after.play(move), left - 1) for move in after.legal_moves())

    return (move for move in position.legal_moves() if is_lost(position.play(move), moves - 1))


@pytest.mark.parametrize("rules", RULES)
def test_wins_in_two_are_exactly_those_of_minimax(rules):
    expected, found = {}, {}
    for seed in itertools.takewhile(lambda seed: seed < 1 or not expected, range(20)):
        game = random_game(seed, rules, plies=8)
        while game.result == "*" and len(game.plies) < 150:
            game = game.play(boop.analyze(game, depth=2, lines=1).lines[0].moves[0])
        late = [ply.before for ply in game.plies[-4:]]
        for position in late:
            if (
                not any(winning_moves(position, 1))
                and len(only := [*winning_moves(position, 2)]) == 1
            ):
                expected[position] = only[0]
        for puzzle in boop.puzzles(game, longest=2):
            assert puzzle.winner == puzzle.start.turn and len(puzzle.plies) == 3
            found |= {puzzle.start: puzzle.plies[0].move} if puzzle.start in late else {}
    assert found == expected != {}


def test_each_move_of_a_longer_puzzle_but_the_last_is_the_only_one():
    puzzles = boop.puzzles(EXAMPLES / "tournament" / "final.boop", game=1, longest=3)
    puzzle = next(one for one in puzzles if one.tags["WinIn"] == "3")
    first, _, second, _, _ = puzzle.plies
    assert not any(winning_moves(first.before, 2)) and not any(winning_moves(second.before, 1))
    assert list(winning_moves(second.before, 2)) == [second.move]
    best, runner_up = boop.analyze(first.before, depth=5, lines=2).lines
    assert (best.moves[0], best.evaluation.win_in) == (first.move, -3)
    assert (runner_up.evaluation.win_in or 0) not in (-1, -2, -3)


def test_they_name_their_game_come_once_and_are_ordinary_records():
    game = next(boop.read(EXAMPLES / "tournament" / "final.boop"))
    text = boop.dumps([game, game.transform("rotate-90")])
    done = run("puzzles", "-", "--longest", 3, "--player", "pixelbot", input=text)
    puzzles = boop.loads(done.stdout)
    assert [puzzle.tags["Missed"] for puzzle in puzzles][:2] == ["no", "yes"]
    assert all(
        "Sockbot – Pixelbot" in one.tags["Source"] and "game 1 of" in one.tags["Source"]
        for one in puzzles
    )
    assert puzzles[1].tags["Source"].endswith("move 18...") and puzzles[1].first_number == 18
    assert str(boop.annotate(puzzles[1], depth=2).plies[0].variations[0].plies[0].move) == "b3"
    assert list(boop.puzzles(game, player="Sockbot", longest=3)) == []
    assert boop.standings(io.StringIO(done.stdout)) == []


def test_puzzles_do_not_replace_their_games(record):
    assert run("puzzles", record, "--longest", 2, "-o", record).returncode == 1
    assert record.read_text() == SHORT_GAME
