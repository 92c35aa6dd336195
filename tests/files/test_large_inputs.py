"""Large inputs replay in compiled code, and have to give just what small ones give."""

import copy
import pickle
import random

import pytest

import boopnotation as boop
from boopnotation.files import reading
from boopnotation.record import replay
from boopnotation.record.line import Ply
from tests.support import RULES, random_game


def outcome(path, **options):
    diagnostics = []
    return list(boop.read(path, on_diagnostic=diagnostics.append, **options)), diagnostics


def with_slip(text, chance):
    head, body = text.split("\n\n")
    rows = [row.split(" ") for row in body.strip().split("\n")]
    row = chance.choice(rows[:-1])
    move, other = row[-1], chance.choice(rows[:-1])[-1]
    row[-1] = chance.choice(
        [other, f"C{move}", move.lstrip("C"), move.split("=")[0], f"{move}#", move.rstrip("#"),
         f"{move}=a1", f"{move}=c3-c5", f"{move}?", move.upper(), "g7", f"{move} {{Note.}}",
         f"K{move}", move.replace("=", "x"), move.replace("C", "c"), move.replace("-", "")]
    )  # fmt: skip
    head += chance.choice(["", "", "", '\n[First "Gray"]', '\n[first "gray"]'])
    head += chance.choice(["", "", "", "", '\n[Position "6/6/6/6/6/o5 o 0 0"]'])
    return head + "\n\n" + "\n".join(map(" ".join, rows)) + "\n"


@pytest.mark.parametrize("rules", RULES)
def test_sound_and_faulty_games_read_alike(rules, tmp_path, monkeypatch):
    chance, path = random.Random(rules), tmp_path / "games.boop"
    sound = [boop.dumps(random_game(seed, rules, plies=200)) for seed in range(8)]
    after_the_end = [text.replace("#\n", "# a1\n") for text in sound]
    faulty = [with_slip(text, chance) for text in sound * 25]
    path.write_text("\n".join([*sound, *after_the_end, *faulty]))
    ordinary = outcome(path)
    monkeypatch.setattr(reading, "_LARGE", 0)
    assert outcome(path) == ordinary and len(ordinary[0]) > 10 and len(ordinary[1]) > 40


@pytest.mark.parametrize("to", ["boop", "jsonl"])
def test_canonical_games_are_not_replayed_again(to, tmp_path, monkeypatch):
    games, path = [random_game(seed, plies=200) for seed in range(5)], tmp_path / f"games.{to}"
    path.write_text(boop.dumps(games, to))
    monkeypatch.setattr(reading, "_LARGE", 0)
    monkeypatch.setattr(replay, "resolve", None)
    assert list(boop.read(path)) == games
    assert boop.check(path, jobs=2).valid == 5


def test_check_builds_no_moves(tmp_path, monkeypatch):
    path = tmp_path / "games.boop"
    path.write_text(boop.dumps([random_game(seed, plies=200) for seed in range(5)]))
    monkeypatch.setattr(reading, "_LARGE", 0)
    monkeypatch.setattr(Ply, "__init__", None)
    assert boop.check(path).valid == 5


def test_a_game_whose_moves_are_not_built_yet_acts_like_any_other(tmp_path, monkeypatch):
    game, path = random_game(1, plies=9), tmp_path / "game.boop"
    path.write_text(boop.dumps(game))
    monkeypatch.setattr(reading, "_LARGE", 0)
    move = game.position.legal_moves()[0]
    for use in (
        lambda game: (game.position, game.first_number, hash(game), repr(game)),
        lambda game: pickle.loads(pickle.dumps(game)),
        copy.deepcopy,
        lambda game: game.play(move),
        lambda game: game.transform("rotate-90"),
        lambda game: game.with_tags(Event="Club"),
    ):
        assert use(next(boop.read(path))) == use(game)
