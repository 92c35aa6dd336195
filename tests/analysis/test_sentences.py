"""Each sentence of a review, held to the rules as the library's users see them."""

import itertools
import random
import re
from collections import Counter
from functools import cache

import pytest

import boopnotation as boop
from boopnotation.analysis.searcher import ALL, Searcher
from boopnotation.engine.position import state_of
from boopnotation.record.review import commands_in, visible
from tests.reader import pieces
from tests.support import RULES, one_game

GAMES = 20
# For what few games show.
RARE = {
    "6/6/6/6/2G3/GG4 o 1 0": "Cc3",
    "1G1o2/G5/5o/2O1gG/O4o/g2O2 g 2 3": "Cc4",
    "o1g3/1g2G1/O1O3/G5/G2G2/o4g o 3 1": "Cd1",
    "1O3G/6/2oO1O/OG2G1/5O/G2G1o g 1 3": "Cc5",
}
MOVE = r"(?:\d+\.+ )?(C?[a-f][1-6][-=#a-f1-6]*)"
SIDE = "(Orange|Gray)"
ALL_EIGHT = r"(,? by having all eight \w+ on the bed)?"
PAIR = "pair on (..) and (..)"
CENTRE = {"c3", "c4", "d3", "d4"}


def weak_game(seed):
    """Its players take one of the likeliest few moves at a glance."""
    chance, game = random.Random(seed), boop.Game().with_tags(Rules=RULES[seed % 4])
    searcher = Searcher(game.rules)
    while game.result == "*" and len(game.plies) < 90:
        ranking = searcher.rank(state_of(game.position), 1, ALL, sure=0).best
        game = game.play(chance.choice(ranking[: 2 + seed % 7])[0][0])
    return game


@pytest.fixture(scope="module")
def reviews():
    rare = [one_game(f'[Position "{position}"] {move}') for position, move in RARE.items()]
    return [boop.annotate(game, depth=4) for game in (*map(weak_game, range(GAMES)), *rare)]


@cache
def start(position):
    return boop.Game().with_tags(Position=str(position), Rules=position.rules)


def played(position, move):
    return start(position).play(move).plies[0]


def replies(position):
    return (played(position, move) for move in position.legal_moves())


def passed(position):
    bed, turn, pools = str(position).split(" ", 2)
    return boop.Position.parse(f"{bed} {'g' if turn == 'o' else 'o'} {pools}", position.rules)


def graduates(ply):
    return sum(one.graduated for one in ply.removals if one.color == ply.color)


def does(aim, ply):
    return ply.position.winner == ply.color if aim == "win" else graduates(ply)


def can(aim, position):
    telling = (move for move in position.legal_moves() if move.ends_game or move.removals)
    return any(does(aim, played(position, move)) for move in telling)


def can_strike(position):
    return can("win", position) or can("graduate", position)


def has_all_eight(ply):
    fallen = [one for one in ply.boops if one.color == ply.color and not one.target]
    pool = ply.before.pool(ply.color)
    return pool.kittens + pool.cats == 1 and not fallen


def strikes(ply, aim, all_eight):
    by_line = any(len(one.squares) == 3 for one in ply.removals if one.color == ply.color)
    if aim == "graduate" and bool(all_eight) == by_line:
        return False
    return does(aim, ply) and (not all_eight or has_all_eight(ply))


def fallen(ply, piece=None):
    theirs = (one for one in ply.boops if one.color != ply.color and not one.target)
    return [one for one in theirs if piece in (None, one.piece)]


def has_pair(position, color, one, other):
    is_close = max(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True)) == 1
    return is_close and all(pieces(position).get(at, "-")[0] == color for at in (one, other))


def was_pair(ply, color, *pair):
    """Of the pieces that stand there after it."""
    origins = {one.target: one.origin for one in ply.boops}
    return has_pair(ply.before, color, *(origins.get(at, at) for at in pair))


def stays_pair(ply, color, *pair):
    targets = {one.origin: one.target for one in ply.boops}
    after = [targets.get(at, at) for at in pair]
    return all(after) and has_pair(ply.position, color, *after)


def gives(ply):
    return sum(one.graduated for one in ply.removals if one.color != ply.color)


def is_edge(square):
    return bool(set(square) & set("af16"))


def boops_one(ply, side, own, piece, origin, where):
    (one,) = (one for one in ply.boops if one.origin == origin)
    is_so = {
        "off the bed": not one.target,
        "to the edge": one.target and is_edge(one.target) > is_edge(origin),
        "out of the centre": origin in CENTRE and one.target not in CENTRE,
        "into the centre": origin not in CENTRE and one.target in CENTRE,
        "into line": one.target and can_strike(ply.position),
    }[where]
    return is_so and (one.color, one.piece, one.color == ply.color) == (
        side.lower(),
        piece,
        bool(own),
    )


def stops(ply, aim):
    is_done = aim == "graduate" and gives(ply)
    return can(aim, passed(ply.before)) and not can(aim, ply.position) and not is_done


def wins_in(ply, moves):
    depth = 2 * int(moves) - 2
    best = boop.analyze(ply.position, depth=max(depth, 2), lines=1).lines[0].evaluation
    return 0 < best.win_in * (1 if ply.color == "orange" else -1) < int(moves)


# What can be said that a move does, and whether it does.
CLAIMS = {
    rf"threatens to (win|graduate) with {MOVE}{ALL_EIGHT}": lambda ply, aim, move, eight: strikes(
        played(passed(ply.position), move), aim, eight
    ),
    rf"makes an unstoppable threat to graduate{ALL_EIGHT}": lambda ply, _: all(
        reply.position.winner == ply.color or can_strike(reply.position)
        for reply in replies(ply.position)
    ),
    rf"graduates (a|\d) kittens?{ALL_EIGHT}": lambda ply, count, eight: (
        strikes(ply, "graduate", eight) and graduates(ply) == int(count.replace("a", "1"))
    ),
    r"boops (\d.*) off the bed": lambda ply, words: (
        {piece: int(count) for count, piece in re.findall(r"(\d) \w+ (cat|kitten)", words)}
        == Counter(one.piece for one in fallen(ply))
    ),
    rf"boops {SIDE}'s (own )?(\w+) from (..) (.*)": boops_one,
    rf"boops {SIDE}'s pieces into a {PAIR}": lambda ply, side, *pair: (
        has_pair(ply.position, side.lower(), *pair) > was_pair(ply, side.lower(), *pair)
    ),
    rf"breaks up {SIDE}'s {PAIR}": lambda ply, side, *pair: (
        stays_pair(ply, side.lower(), *pair) < has_pair(ply.before, side.lower(), *pair)
    ),
    rf"makes a {PAIR}": lambda ply, *pair: (
        has_pair(ply.position, ply.color, *pair) > was_pair(ply, ply.color, *pair)
    ),
    r"puts a (\w+) (in the centre|on the edge)": lambda ply, piece, where: (
        pieces(ply.position)[ply.move.square] == (ply.color, piece)
        and (is_edge(ply.move.square) if "edge" in where else ply.move.square in CENTRE)
    ),
    r"places a cat, and no kitten can boop that": lambda ply: ply.move.piece == "cat",
    r"blocks \w+'s threat to (\w+)": lambda ply, aim: (
        stops(ply, aim)
        and any(
            does(aim, one)
            for one in replies(passed(ply.before))
            if one.move.square == ply.move.square
        )
    ),
    r"stops \w+'s threat to (\w+)": stops,
    rf"stops \w+'s threat to (\w+) by breaking up the {PAIR}": lambda ply, aim, *pair: (
        stops(ply, aim)
        and all(pieces(ply.before)[at][0] != ply.color for at in pair)
        and any(one.origin in pair for one in ply.boops)
    ),
    r"lets (\d) \w+ kittens? graduate at once": lambda ply, count: gives(ply) == int(count),
    r"does not stop \w+'s threat to (\w+)": lambda ply, aim: (
        can_strike(passed(ply.before)) and can(aim, ply.position)
    ),
    r"keeps \w+ from having all eight on the bed": lambda ply: (
        any(map(has_all_eight, replies(passed(ply.before))))
        and not any(has_all_eight(one) and does("win", one) for one in replies(ply.position))
    ),
    r"leaves \w+ no winning move": lambda ply: not can("win", ply.position),
    r"leaves \w+ no move that graduates": lambda ply: not can("graduate", ply.position),
    r"leaves \w+ no move that makes a threat": lambda ply: (
        not any(can_strike(passed(one.position)) for one in replies(ply.position))
    ),
    r"keeps \w+'s (cat|piece)s safe from being booped off": lambda ply, kind: (
        not any(fallen(one, (kind == "cat" and kind) or None) for one in replies(ply.position))
    ),
    r"takes that square before \w+ can": lambda ply: ply.move.square in pieces(ply.position),
    r"wins in ([1-4])": wins_in,
    r"wins in ([5-9]|\d\d)": lambda ply, _: not ply.move.ends_game,  # its line is checked
}


def lines_of(ply):
    return {visible(line.preface[0]): line.plies for line in ply.variations}


class Note:
    """Reads the comments on a move, a sentence at a time."""

    def __init__(self, ply, earlier, seen):
        self.ply, self.earlier, self.seen, self.subject = ply, earlier, seen, ply
        text = " ".join(map(visible, ply.comments))
        self.sentences = re.findall(r"(?:\b\d+\.+ (?=C?[a-f][1-6](?! would))|[^.])+", text)

    def check(self):
        for sentence in map(str.strip, self.sentences):
            for pattern, is_true in SENTENCES.items():
                if found := re.fullmatch(pattern, sentence):
                    self.seen[pattern] += 1
                    assert is_true(self, *found.groups()), (sentence, self.ply.before)
                    break
            else:
                assert self.claims(self.ply, sentence[0].lower() + sentence[1:])

    def claims(self, ply, words):
        self.subject = ply
        for claim in re.split(", and (?!no kitten)", words) if words else ():
            pattern = next((one for one in CLAIMS if re.fullmatch(one, claim)), None)
            assert pattern, f"No test knows {claim!r}."
            self.seen[pattern] += 1
            assert CLAIMS[pattern](ply, *re.fullmatch(pattern, claim).groups()), (claim, ply.before)
        return True

    def reply(self, move):
        """The one that is named is the one that the line has."""
        assert all(str(line[1].move) == move for line in self.line("Refutation:"))
        return played(self.ply.position, move)

    def instead(self, move):
        assert all(str(line[0].move) == move for line in self.line("Better:"))
        return played(self.ply.before, move)

    def line(self, name):
        return [lines_of(self.ply)[name]] if name in lines_of(self.ply) else []

    def named_before(self):
        return str(lines_of(self.earlier)["Refutation:"][1].move)

    def expects(self, side, move, _):
        (line,) = self.line("Better:" if side.lower() == self.ply.color else "Refutation:")
        return any(
            str(one.move) == move and any(it.graduated for it in one.removals) for one in line
        )

    def next_best(self, move, reply, words):
        other = played(self.ply.before, move)
        return self.claims(played(other.position, reply), words)


WHICH = "(?:, which (.*))?"
SENTENCES = {
    rf"(?:Allows|\w+'s best answer is) {MOVE}{WHICH}": lambda note, move, words: note.claims(
        note.reply(move), words
    ),
    rf"(?:Misses|Better was) {MOVE}{WHICH}": lambda note, move, words: note.claims(
        note.instead(move), words
    ),
    r"It (.*)": lambda note, words: note.claims(note.subject, words),
    rf"Lets \w+ (win|graduate) with {MOVE}{ALL_EIGHT}": lambda note, aim, move, eight: strikes(
        note.reply(move), aim, eight
    ),
    rf"Misses a win with {MOVE}{ALL_EIGHT}": lambda note, move, eight: strikes(
        note.instead(move), "win", eight
    ),
    r"Leaves \w+ with a winning line": lambda note: note.ply.position.winner != note.ply.color,
    r"The only move that does not lose at once": lambda note: all(
        can("win", one.position) or one.move.ends_game
        for one in replies(note.ply.before)
        if one.move != note.ply.move
    ),
    rf"{MOVE} would win in (\d+)": lambda note, move, moves: (
        int(moves) > 4 or wins_in(played(note.ply.before, move), moves)
    ),
    r"Lets a forced win slip": lambda note: (
        note.line("Better:")[0][-1].position.winner == note.ply.color
    ),
    r"Misses the chance to punish \w+'s last move": lambda note: (
        note.named_before() != str(note.ply.move) and note.instead(note.named_before())
    ),
    rf"Does not answer with {MOVE}, but is about as good": lambda note, move: (
        move == note.named_before() and not note.ply.mark
    ),
    rf"The engine expects {SIDE} to graduate with {MOVE}{ALL_EIGHT}": Note.expects,
    r"The line ends in a win by having all eight \w+ on the bed": lambda note: any(
        line[-1].move.ends_game and has_all_eight(line[-1]) for line in lines_of(note.ply).values()
    ),
    r"After it, the engine finds no forced loss": lambda note: (
        note.ply.evaluation.win_in and not note.line("Better:")[0][-1].move.ends_game
    ),
    r"The move played does the like": lambda note: "No simple" in note.sentences[-1],
    r"No simple reason shows why, so compare the two lines": lambda note: (
        len(note.ply.variations) == 2
    ),
    r"\w+'s chances fall from (\d+)% to (\d+)%": lambda note, *fall: (
        commands_in(note.ply.comments[-1])["fall"] == list(fall)
    ),
    r"The only good move, and not an obvious one": lambda note: note.ply.mark == "!",
    rf"The next best, {MOVE}, allows {MOVE}{WHICH}": Note.next_best,
}


def test_every_sentence_is_true_and_every_kind_is_tried(reviews):
    seen = Counter()
    for game in reviews:
        for earlier, ply in itertools.pairwise([None, *game.plies]):
            Note(ply, earlier, seen).check()
    assert {*CLAIMS, *SENTENCES} - seen.keys() == set()


def weak_moves(reviews):
    return [ply for game in reviews for ply in game.plies if ply.mark in ("?!", "?", "??")]


def test_each_weak_move_has_its_lines_and_only_its_last_comment_gives_the_answer_away(reviews):
    for ply in weak_moves(reviews):
        allowed, advice = ply.comments
        better = lines_of(ply)["Better:"][0]
        assert ("Refutation:" in lines_of(ply)) != ply.move.ends_game
        assert str(better.move) in visible(advice) and "better" not in commands_in(allowed)
        assert not re.search("Better|Misses (?!the chance)", allowed)
        for comment in better.comments:
            named, accepted = re.findall(MOVE, visible(comment)), commands_in(comment)["better"]
            assert named == accepted[:3]


def test_a_missed_refutation_is_told_by_the_next_note(reviews):
    missed = 0
    for game in reviews:
        for ply, following in itertools.pairwise(game.plies):
            line = lines_of(ply).get("Refutation:")
            if line and line[1].move != following.move and not does("win", following):
                missed += 1
                assert str(line[1].move) in " ".join(map(visible, following.comments))
    assert missed > 20


def test_no_line_stops_in_the_middle_of_an_exchange(reviews):
    lines = [line.plies for ply in weak_moves(reviews) for line in ply.variations]
    open_ended = [line for line in lines if not line[-1].move.ends_game]
    cut_short = [line for line in open_ended if can_strike(line[-1].position)]
    for *_, last in cut_short:  # a blow that the engine puts off, and that answers none
        assert not graduates(last)
    assert len(cut_short) < len(open_ended) / 15
    assert len(open_ended) > 200 and any(len(line) > 6 for line in open_ended)


def test_good_moves_are_marked_sparingly(reviews):
    marks = Counter(ply.mark for game in reviews for ply in game.plies)
    assert 0 < marks["!"] < marks.total() / 40


@pytest.mark.parametrize(
    ("rules", "position", "move", "untrue"),
    [
        ("instant-win", "5g/1g2o1/4g1/2o1o1/o3g1/g1g3 o 0 0", "d4", "pieces safe"),
        ("instant-graduation", "6/3G1O/3o2/3Oo1/1g3g/1o1go1 g 1 2", "Cb4", "stops Orange's threat"),
        ("instant-win", "2o3/3o2/3gg1/6/1g4/6 o 0 0", "d3", "pair on d4 and e4"),
        ("instant-win", "4o1/1o4/2o3/1g1g2/3o2/6 g 0 0", "d4", "into a pair on b4 and b5"),
        ("instant-win", "2g3/3og1/3o2/1g3o/3o2/g5 g 0 0", "e3", "Does not stop"),
    ],
)
def test_what_only_seems_so_is_not_said(rules, position, move, untrue):
    (ply,) = boop.annotate(one_game(f'[Rules "{rules}"] [Position "{position}"] {move}')).plies
    assert ply.mark and untrue not in " ".join(ply.comments)
