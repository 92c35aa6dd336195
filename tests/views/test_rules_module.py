"""The pages' rules and their writer, held to Python's. `BOOP_GAMES=2000` makes this thorough."""

import json
import os
import random
from pathlib import Path

import pytest
from hypothesis import given

import boopnotation as boop
from boopnotation.service.questions import Service
from boopnotation.views.page_data import ply_scene, position_scene, record_data
from tests.strategies import annotated_games
from tests.support import EXAMPLES, ROOT, RULES, SHORT_GAME, one_game, random_game, vectors

GAMES = int(os.environ.get("BOOP_GAMES", "10"))
CORE = Path(__file__).with_name("built") / "core.js"  # all that web/core exports
HELPERS = """
Object.assign(window, core);
const perft = (position, rules, depth) => !depth ? 1 :
  legalTurns(position, rules).reduce((sum, turn) => sum + perft(turn, rules, depth - 1), 0);
const listed = (position, rules) =>
  legalTurns(position, rules).map((turn) => turn.notation).sort().join(" ");
"""
COMPARED = ("pieces", "pools", "turn", "notation", "placed", "boops", "removed")


@pytest.fixture(scope="module")
def call(browser):
    """Values pass as JSON, which is many times quicker."""
    page = browser.new_page()
    page.add_script_tag(content=CORE.read_text("utf-8") + HELPERS)
    yield lambda function, *values: json.loads(
        page.evaluate(
            f"text => JSON.stringify(({function})(...JSON.parse(text)))", json.dumps(values)
        )
    )
    page.close()


@pytest.mark.parametrize("case", vectors("perft"))
def test_perft(call, case):
    start = position_scene(boop.Position.parse(case["position"], rules=case["rules"]))
    counts = [count for count in case["counts"] if count < 2000 * GAMES]
    depths = range(1, len(counts) + 1)
    assert counts and [call("perft", start, case["rules"], depth) for depth in depths] == counts


@pytest.mark.parametrize("rules", RULES)
def test_random_games(call, rules):
    for seed in range(GAMES):
        chance, game, legal = random.Random(seed), boop.Game().with_tags(Rules=rules), []
        while moves := game.position.legal_moves():
            legal.append(" ".join(sorted(map(str, moves))))
            game = game.play(chance.choice(moves))
        turns, listed = call(
            """(record) => [turnsOf(record),
                [startOf(record), ...turnsOf(record)].map((at) => listed(at, rulesOf(record)))]""",
            record_data(game),
        )
        scenes = json.loads(json.dumps(list(map(ply_scene, game.plies))))
        assert [[one[key] for key in COMPARED] for one in turns] == [
            [one[key] for key in COMPARED] for one in scenes
        ]
        assert (listed, turns[-1]["winner"]) == ([*legal, ""], game.winner)


def test_what_a_page_downloads_reads_as_the_same_game(call):
    awkward = boop.Game().with_tags(Event='a "b" \\', First="Gray")
    awkward = awkward.play("c3", comment="{\\} [%clk 0:01:00]", clock=3661.25, evaluation=1e-7)
    for game in [awkward, *boop.read([EXAMPLES / "features.boop", EXAMPLES / "short.boop"])]:
        assert boop.loads(call("recordText", record_data(game))) == [game]


@given(annotated_games())
def test_a_page_writes_canonical_text(call, game):
    text = call("recordText", record_data(game))
    assert boop.loads(text) == [game]
    # It escapes all that looks like a command, and Python only what is one.
    assert text.replace("\\[%", "[%") == boop.dumps(game).replace("\\[%", "[%")


EDIT = """(record, path, action, notation) => {
  const step = path.reduce((at, order) => at.children[order], stepsOf(record)[0]);
  keepingTagsTrue(record, {
    play: () => addMove(record, step, notation),
    promote: () => step.replaces && promoteLine(step.replaces, step.line),
    delete: () => deleteMove(step),
    mark: () => setMark(step.move, "!?"),
  }[action]);
  return recordText(record);
}"""


@pytest.mark.parametrize("seed", range(4))
def test_the_tree_is_edited_as_nodes_are(call, seed):
    chance, game = random.Random(seed), next(boop.read(EXAMPLES / "features.boop"))
    for _ in range(3 * GAMES):
        node, path = game.at(0), []
        while node.children and (not path or chance.random() < 0.8):
            path.append(chance.randrange(len(node.children)))
            node = node.children[path[-1]]
        known = [child.ply.move for child in node.children]
        moves = [move for move in node.position.legal_moves() if move not in known]
        action = chance.choice(["play"] * 4 + ["promote", "promote", "delete", "mark"])
        if not (moves if action == "play" else path):
            continue
        move = str(chance.choice(moves)) if action == "play" else None
        text = call(EDIT, record_data(game), path, action, move)
        edited = node.with_notes(mark="!?") if action == "mark" else None
        game = (edited or getattr(node, action)(*filter(None, [move]))).game
        assert text == boop.dumps(game)


def test_the_final_position_follows_the_moves(call):
    game = boop.loads('[FinalPosition "6/6/6/2o3/6/6 g 0 0"] c3')[0]
    text = call("(record) => recordText(withMove(record, 'd4'))", record_data(game))
    assert boop.loads(text) == [game.play("d4")]


def test_the_pages_offer_every_rule_set(call):
    assert sorted(call("() => RULE_SETS")) == sorted(RULES)


def random_position_text(chance):
    """Many are impossible, and some are mistyped."""
    squares = [
        *chance.choices("oOgG", [chance.random() for _ in range(4)], k=chance.randint(3, 16))
    ]
    squares += "1" * (36 - len(squares))
    chance.shuffle(squares)
    bed = "/".join("".join(squares[start : start + 6]) for start in range(0, 36, 6))
    text = " ".join([bed, chance.choice("ogOG"), *chance.choices("00000123", k=2)])
    if chance.random() < 0.2:
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", "7", "/", " ", "x", "9"]) + text[at + 1 :]
    return text


@pytest.mark.parametrize("rules", RULES)
def test_a_position_is_refused_where_python_refuses_it(call, rules):
    chance = random.Random(1)
    texts = [random_position_text(chance) for _ in range(60 * GAMES)]
    texts += [text.lower()[:-3] + "0 0" for text in texts[::4]]
    records = call(
        """(texts, rules) => texts.map(readSetup).map((setup) =>
            typeof setup === "string" || whyImpossible(setup, rules)
                ? null : recordText(recordFrom(setup, rules)))""",
        texts,
        rules,
    )
    for text, record in zip(texts, records, strict=True):
        try:
            games = boop.loads(f'[Rules "{rules}"] [Position "{text}"] *')
        except boop.RecordError:
            assert record is None, text
        else:
            assert boop.loads(record)[0].start == games[0].start, text
    assert 0 < records.count(None) < len(records)


@pytest.mark.parametrize("player", [None, "Ana"])
@pytest.mark.parametrize("rules", ["instant-win", "kittens"])
def test_the_explorer_finds_what_openings_finds(call, rules, player):
    games = []
    for seed in range(24):
        game = random_game(seed % 5, ("instant-win", "kittens")[seed % 3 == 1], plies=20 + seed)
        names = ("Ana", "Bo", "Cy")[seed % 2 :][:2][:: 1 if seed % 4 else -1]
        game = game.with_tags(Orange=names[0], Gray=names[1], Round=seed)
        game = game.with_tags(Result="0-1") if game.result == "*" else game
        games.append(game.transform(list(boop.Symmetry)[seed % 8]))
    ruling = (
        boop.Game().with_tags(**games[2].tags).with_tags(Result="1-0", Termination="adjudication")
    )
    games += [games[0].transform("rotate-90"), ruling]
    followed = games[rules == "kittens"]
    positions = [followed.position_at(ply) for ply in range(len(followed.plies))]
    explore = """(records, count, positions, rules, player) => {
      const explorer = new Explorer();
      records.forEach((record, at) => explorer.add({ record, explored: count[at] }));
      const colorIn = ({ explored }) => COLORS.find((color) => explored[color] === player);
      const isWanted = (game) => !player || colorIn(game);
      return positions.map((one) => nextMoves(explorer.visitsTo(one, rules, isWanted), colorIn));
    }"""
    count = Service().answer("count", {"text": boop.dumps(games)})["games"]
    scenes = list(map(position_scene, positions))
    found = call(explore, list(map(record_data, games)), count, scenes, rules, player)
    asked = {"player": player, "kittens": rules == "kittens"}
    expected = [boop.openings(games, position=position, **asked) for position in positions]
    keys = ("games", "wins", "draws", "losses", "own")
    assert found == [
        [{"move": str(row.move)} | {key: getattr(row, key) for key in keys} for row in rows]
        for rows in expected
    ]
    assert all(found[:3])


def test_a_review_is_taken_out_and_put_back_whole_under_a_new_name(call):
    played = boop.loads(
        '[Orange "Ana"] d2 {Mine [%eval 0.3]} d3! (a1 {Or.}) c3 c4 b3 {[%clk 0:00:05]}'
    )[0]
    reviewed = boop.annotate(played, depth=3)
    parts = call("apart", record_data(reviewed))
    assert "Ana" not in json.dumps(parts["review"]) and "[%auto" not in json.dumps(parts["record"])
    assert call("(parts) => recordText(withReview(parts))", parts) == boop.dumps(reviewed)
    parts["record"]["tags"]["Orange"] = "$& Zoë"
    (renamed,) = boop.loads(call("(parts) => recordText(withReview(parts))", parts))
    assert renamed == boop.annotate(played.with_tags(Orange="$& Zoë"), depth=3)


ODD_TAGS = {
    "First": ["Gray", "Blue", ""], "first": ["Blue"], "Rules": ["kittens", "chess"],
    "RULES": ["x"], "Format": ["1", "2"], "Grey": ["Bo"], "Gray": ["Cy", "a\nb", "\ud800"],
    "Moves": ["1"], "x" * 101: ["1"], "Note": ["a"], "note": ["b"], "MatchScore": ["2-1"],
    "Result": ["1-0", "0-1", "1/2-1/2", "2-1"], "Termination": ["time", "bye", "resignation"],
    "Position": ["6/6/6/6/6/6 g 1 0", "6/6/6/6/6/OOO3 g 0 0", "x"], "FinalPosition": ["x"],
}  # fmt: skip
ODD_NOTES = {
    "notation": ["z9", "c3=a1-a1", "Cc3", "d2"], "mark": ["!", "!!!"], "clock": [5, -1, 1e99, "x"],
    "eval": [{"score": 1e99, "win_in": None}, {"score": None, "win_in": 2}, {"win_in": 0.5}],
    "comments": [["}"], [1]], "variations": [[{"preface": [], "moves": []}]],
}  # fmt: skip


def test_the_reader_accepts_every_game_that_a_link_or_a_backup_may_hold(call):
    chance, records = random.Random(1), []
    for _ in range(600):
        record = json.loads(json.dumps(record_data(one_game(SHORT_GAME))))
        del record["moves"][chance.choice([0, 4, 13]) :]
        record["tags"] = {"Result": "*"}
        for name in chance.sample(sorted(ODD_TAGS), chance.randint(0, 2)):
            record["tags"][name] = chance.choice(ODD_TAGS[name])
        if record["moves"] and chance.random() < 0.4:
            name = chance.choice(sorted(ODD_NOTES))
            chance.choice(record["moves"])[name] = chance.choice(ODD_NOTES[name])
        records.append(record | {"first_number": chance.choice([1] * 8 + [0, 7])})
    checking = "(one) => { try { return recordText(checkedRecord(one)) } catch { return null } }"
    accepted = list(filter(None, call(f"(all) => all.map({checking})", records)))
    assert 100 < len(accepted) < 400
    assert len([one_game(text) for text in accepted]) == len(accepted)


def test_a_backup_may_hold_every_game_that_the_reader_accepts(call):
    odd = ["1. c3 () d4 ({Hm.}) {[%eval #99999]}", f'[Termination "resignation"]\n{SHORT_GAME}']
    files = [*EXAMPLES.rglob("*.boop"), *(ROOT / "tests").rglob("*.boop")]
    games = [game for file in files for game in boop.read(file, on_diagnostic=lambda _: None)]
    records = [record_data(game) for game in [*map(one_game, odd), *games]]
    records = json.loads(json.dumps(records))
    assert len(records) > 50
    assert call("(all) => all.map((one) => recordText(checkedRecord(one)))", records) == call(
        "(all) => all.map((one) => recordText(one))", records
    )
