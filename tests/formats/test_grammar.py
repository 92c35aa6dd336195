"""The grammar is the definition: stock Lark loads it, and every quicker reader is held to it."""

import random
import re
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lark import Lark, UnexpectedInput

import boopnotation as boop
from boopnotation.engine.move import spell
from boopnotation.formats.json.models import GameModel
from boopnotation.formats.text import grammar, patterns, splitter
from boopnotation.formats.text.parser import GameText, canonical_game
from boopnotation.record.diagnostics import Passage
from boopnotation.record.tags import KNOWN
from tests.strategies import annotated_games, plain_games, positions
from tests.support import SHORT_GAME, one_game, read

SOURCE = grammar.PATH.read_text("utf-8")
STOCK = Lark(SOURCE, parser="lalr", start=["game", "move", "remark", "position"])
MOVE_PARTS = [*"Ck=x- #!?1,\n", "c3", "B2", "d4", "g7", "d10", "=a1", "=b2-d4"]
SLIPS = [*MOVE_PARTS, *'.()[]{}"\\*', "", "\n\n", "2. ", "3) ", "1-0", "é", "\udcff", "{a}"]


def rules_in(text, start):
    try:
        return {str(tree.data) for tree in STOCK.parse(text, start).iter_subtrees()}
    except UnexpectedInput:
        return None


def slipped(text, chance):
    at = chance.randrange(len(text) + 1)
    return text[:at] + chance.choice(SLIPS) + text[at + chance.choice([0, 0, 1, 3]) :]


@pytest.mark.parametrize(("start", "text"), [("game", SHORT_GAME), ("move", "Cc3=b2-d4!?")])
def test_stock_lark_loads_the_file_from_one_rule(start, text):
    assert Lark(SOURCE, parser="lalr", start=start).parse(text).data == start


def test_each_idea_has_its_rule():
    game = '[Round "1"] Gray: Bo\n1) c3=a1 {So.} (1. d4) *'
    assert rules_in(game, "game") >= {"tag", "plain_tag", "line", "move", "removal", "variation"}
    assert rules_in("So [%eval #2] [%clk 0:00:09]", "remark") == {"remark", "evaluation", "clock"}


@given(annotated_games() | plain_games)
def test_stock_lark_reads_what_we_write(game):
    assert "tag" in rules_in(boop.dumps(game), "game")


@pytest.mark.parametrize("name", KNOWN)
def test_each_known_name_labels_a_plain_tag_and_ends_the_one_before(name):
    tree = STOCK.parse(f"Site: Here, {name}: 1", "game")
    assert [tag.children[0] for tag in tree.children] == ["Site", name]


@given(st.lists(st.lists(st.sampled_from(MOVE_PARTS), max_size=7).map("".join), min_size=50))
def test_the_engine_and_the_landmarks_know_the_moves_of_the_grammar(tails):
    for text in (f"c3{tail}".rstrip(" ,\n") for tail in tails):
        is_move = bool(rules_in(text, "move"))
        assert bool(re.fullmatch(patterns.MOVE, text)) == is_move, text
        try:
            spelling = spell(text)
        except boop.BoopError as error:
            assert (error.code != "syntax") == is_move, text
            spelling = None
        if is_move or spelling:
            move = grammar.PARSER.parse(text, start="move").move
            assert (move, getattr(move, "spelling", None)) == (text, spelling)


@given(positions, st.integers())
def test_the_engine_reads_the_positions_of_the_grammar(position, seed):
    chance = random.Random(seed)
    texts = [str(position)]
    for _ in range(30):
        at = chance.randrange(len(texts[0]))
        texts.append(texts[0][:at] + chance.choice([*"oG19/x", ""]) + texts[0][at + 1 :])
    for text in texts:
        try:
            is_well_formed = bool(boop.Position.parse(text, position.rules))
        except boop.NotationError as error:
            if not re.search("four parts|six ranks|holds|o or g|0 to 8", error.message):
                continue  # the counts are wrong, which is no matter of syntax
            is_well_formed = False
        assert bool(rules_in(text, "position")) == is_well_formed, text


def everything_in(written):
    line = written.line
    return (
        [(name, value, where()) for name, value, where in written.tags],
        [(move, getattr(move, "spelling", None)) for move in line.moves],
        [line.move_place(index) for index in range(len(line.moves))[-2:]],
        (line.numbers, line.spare_numbers, line.notes, line.preface),
        (written.result.text, written.result.where(), written.fault, written.warnings),
    )


@given(plain_games, st.integers())
def test_the_short_cut_reads_what_the_grammar_does(game, seed):
    chance, canonical = random.Random(seed), boop.dumps(game).rstrip()
    for text in [canonical, *(slipped(canonical, chance) for _ in range(20))]:
        whole = GameText(Passage(text, 7), text, [], None)
        quick = canonical_game(whole.source, whole.parsed)
        assert quick or text != canonical
        assert not quick or everything_in(quick) == everything_in(whole.parsed())


@given(st.lists(annotated_games() | plain_games, min_size=2, max_size=3), st.integers())
def test_tidy_games_are_found_where_the_scanner_finds_them(games, seed):
    chance = random.Random(seed)
    for text in (slipped(boop.dumps(games), chance) for _ in range(5)):
        with mock.patch.object(splitter, "_TIDY_GAME", re.compile("(?!)")):
            scanned = read(text)
        assert read(text) == scanned


@given(st.lists(st.sampled_from(["[%clk ", "[%eval ", "0:00:09", "1.5", "#2", *"[]% a"])))
def test_remembered_commands_are_those_of_the_whole_comment(parts):
    body = "".join(parts)
    quick, whole = (one_game(f"c3 {{{body}{padding}}}") for padding in ("", " " * 600))
    assert quick == whole


@given(annotated_games() | plain_games)
def test_json_is_what_the_models_would_write(game):
    line = boop.dumps(game, "jsonl").rstrip("\n")
    model = GameModel.model_validate_json(line)
    assert model.model_fields_set == set(GameModel.model_fields)
    assert model.model_dump_json() == re.sub(
        r"(?<!\\)((?:\\\\)*)\\u(0085|202[89])", lambda code: code[1] + chr(int(code[2], 16)), line
    )
