"""Each theme and sentence of a review, held to the rules as the library's users see them."""

import random
import re
import statistics
from collections import Counter
from functools import cache

import pytest

import boopnotation as boop
from boopnotation.analysis.searcher import ALL, Searcher
from boopnotation.engine.position import state_of
from boopnotation.record.review import commands_in, themes, visible
from tests.reader import pieces
from tests.support import RULES, one_game

GAMES = 24
# For what few games show.
RARE = {
    "6/6/6/6/2G3/GG4 o 1 0": "Cc3",
    "6/6/6/6/2G3/GG3O o 4 0": "Cc3",
    "6/6/4g1/o3o1/6/2g3 o 0 0": "e2",
    "O4O/6/O4O/6/6/O1O2O o 1 0": "Cb2",
    "6/6/6/6/6/GG4 o 3 1": "f6",
    "ooO3/3o2/Gog2O/4g1/5o/6 o 0 2": "d4=c6",
}
SQUARE = "[a-f][1-6]"
SQUARES = rf"({SQUARE}(?:(?:,| and) {SQUARE})*)"
MOVE = rf"((?:[aA] cat on )?{SQUARE}(?:, taking back [a-f1-6, nd]+,)?)"
PIECES = rf"(?:(\w+) of )?(Orange|Gray)'s (own )?(kitten|cat|piece)s?(?: on ({SQUARE}))?"
GAIN = r"(?:and wins|for (\w+) new cats?)"
COUNTS = {None: 1, "a": 1, "two": 2, "three": 3, "four": 4}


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


def graduates(ply, color=None):
    return sum(one.graduated for one in ply.removals if one.color == (color or ply.color))


def wins(ply):
    return ply.position.winner == ply.color


def makes_row(ply):
    own = (one for one in ply.removals if one.color == ply.color)
    return any(len(one.squares) == 3 and one.graduated for one in own)


@cache
def blows(position):
    telling = (move for move in position.legal_moves() if move.ends_game or move.removals)
    plies = (played(position, move) for move in telling)
    return [ply for ply in plies if wins(ply) or makes_row(ply)]


def threats(position):
    return [] if position.winner else blows(passed(position))


def has_all_eight(ply):
    own_off = [one for one in ply.boops if one.color == ply.color and not one.target]
    pool = ply.before.pool(ply.color)
    return pool.kittens + pool.cats == 1 and not own_off


def ring(square):
    return max(abs(ord(square[0]) - ord("a") - 2.5), abs(int(square[1]) - 3.5))


def off(ply, color):
    return [one for one in ply.boops if one.color == color and not one.target]


def outward(ply, color):
    own = (one for one in ply.boops if one.color == color and one.target)
    return [one for one in own if ring(one.target) > ring(one.origin)]


def gains(ply, count):
    return graduates(ply) == COUNTS[count] if count else wins(ply)


def lines_up(ply, booped, still, count):
    """The pieces that are named, and the new one if they are two, end in a line."""
    booped, still = (re.findall(SQUARE, words or "") for words in (booped, still))
    targets = {one.origin: one.target for one in ply.boops}
    squares = [*(targets[one] for one in booped), *still]
    squares += [ply.move.square] * (len(squares) == 2)
    low, middle, high = sorted((ord(file), int(rank)) for file, rank in squares)
    is_line = all(
        2 * b == a + c and abs(c - a) in (0, 2) for a, b, c in zip(low, middle, high, strict=True)
    )
    is_own = all(pieces(ply.before)[one][0] == ply.color for one in booped + still)
    return is_line and is_own and targets.keys().isdisjoint(still) and gains(ply, count)


def are(boops, ply, count, side, own, kind, square):
    """The words for some booped pieces fit these."""
    boops = [one for one in boops if one.color == side.lower()]
    fits = all(kind in ("piece", one.piece) and square in (None, one.origin) for one in boops)
    return fits and len(boops) == COUNTS[count] and bool(own) == (side.lower() == ply.color)


def stops(ply):
    feared, left = threats(ply.before), blows(ply.position)
    return feared and (not left or (any(map(wins, feared)) and not any(map(wins, left))))


def is_pair(position, color, pair):
    is_close = all(pair) and max(abs(ord(a) - ord(b)) for a, b in zip(*pair, strict=True)) == 1
    return is_close and all(pieces(position).get(at, "-")[0] == color for at in pair)


def breaks_pair(ply, side, *pair):
    targets = {one.origin: one.target for one in ply.boops}
    after = [targets.get(at, at) for at in pair]
    return is_pair(ply.before, side.lower(), pair) > is_pair(ply.position, side.lower(), after)


def makes_pair(ply, *pair):
    origins = {one.target: one.origin for one in ply.boops}
    before = [origins.get(at, at) for at in pair]
    return is_pair(ply.position, ply.color, pair) > is_pair(ply.before, ply.color, before)


def threatens(ply, aim, square):
    fitting = (one for one in threats(ply.position) if wins(one) == (aim == "to win"))
    return any(one.move.square == square if square else has_all_eight(one) for one in fitting)


def is_unstoppable(ply):
    after = (reply.position for reply in replies(ply.position))
    return threats(ply.position) and all(one.winner == ply.color or blows(one) for one in after)


def wins_in(ply, moves):
    """Longer wins are held to their lines."""
    if int(moves) > 3:
        return not ply.move.ends_game
    best = boop.analyze(ply.position, depth=max(2 * int(moves) - 2, 2), lines=1).lines[0].evaluation
    return 0 < (best.win_in or 0) * (1 if ply.color == "orange" else -1) < int(moves)


# What can be said that a move does, and whether it does.
DEEDS = {
    rf"makes three in a row with ({SQUARE} and {SQUARE}), {GAIN}": lambda ply, *row: lines_up(
        ply, "", *row
    ),
    rf"leaves the row on ({SQUARE}, {SQUARE} and {SQUARE}) standing, {GAIN}": lambda ply, *row: (
        lines_up(ply, "", *row)
    ),
    rf"boops {SQUARES} into a row(?: with {SQUARES})?, {GAIN}": lines_up,
    rf"puts all eight on the bed, {GAIN}": lambda ply, count: (
        has_all_eight(ply) and gains(ply, count)
    ),
    rf"threatens (to win|three in a row) (?:on ({SQUARE})|with all eight on the bed)": threatens,
    r"leaves \w+ no way to stop three in a row": is_unstoppable,
    r"(?:(.*), and )?wins by force in (\d+) moves": lambda ply, deed, moves: (
        wins_in(ply, moves) and (not deed or does(ply, deed))
    ),
    r"would win in (\d)": wins_in,
    rf"boops {PIECES} off the bed": lambda ply, *named: are(
        off(ply, named[1].lower()), ply, *named
    ),
    rf"boops {PIECES} towards the edge": lambda ply, *named: are(
        outward(ply, named[1].lower()), ply, *named
    ),
    r"blocks \w+'s row": lambda ply: (
        stops(ply) and ply.move.square in (one.move.square for one in threats(ply.before))
    ),
    rf"stops the threat by booping {PIECES} away": lambda ply, count, *_: (
        stops(ply) and sum(one.color != ply.color for one in ply.boops) >= COUNTS[count]
    ),
    r"stops \w+'s threat": stops,
    rf"breaks up (\w+)'s pair on ({SQUARE}) and ({SQUARE})": breaks_pair,
    rf"makes a pair on ({SQUARE}) and ({SQUARE})": makes_pair,
    r"takes the middle": lambda ply: ring(ply.move.square) < 1,
    r"(?:was stronger|is better|is safer)(?:: it (.*))?": lambda ply, deed: (
        not deed or does(ply, deed)
    ),
}
SEEN = Counter()


def first_fit(table, words, subject):
    pattern = next((one for one in table if re.fullmatch(one, words)), None)
    assert pattern, f"No test knows {words!r}."
    SEEN[pattern] += 1
    return table[pattern](subject, *re.fullmatch(pattern, words).groups())


def does(ply, deed):
    return first_fit(DEEDS, deed, ply)


def line_of(ply, kind):
    found = (line for line in ply.variations if kind in commands_in(line.preface[0]))
    return next((line.plies for line in found), ())


def moves_named(position, name, line):
    """Only the first move of a line, if there is one."""
    square, *taken = re.findall(SQUARE, name)
    fitting = [
        one
        for one in line[:1] or replies(position)
        if (one.move.square, one.move.piece == "cat") == (square, "cat on" in name)
    ]
    return [one for one in fitting if not taken or list(sum(one.move.removals, ())) == taken]


def by_reply(ply, name, deed):
    named = moves_named(ply.position, name, line_of(ply, "refutation")[1:])
    return any(does(one, deed) for one in named)


def instead(ply, name, deed):
    return any(
        does(one, deed) for one in moves_named(ply.before, name, line_of(ply, "better-line"))
    )


SENTENCES = {
    rf"\w+ can answer with {MOVE}, which (.*)": by_reply,
    rf"This boops \w+ into line: now {MOVE} (.*)": lambda ply, *reply: (
        ply.boops and by_reply(ply, *reply)
    ),
    r"This boops (\w+)'s pieces into a row, and they graduate": lambda ply, side: graduates(
        ply, side.lower()
    ),
    r"This (boops .*)": does,
    r"(?:This l|L)eaves (\w+) with a winning (?:row|line)": lambda ply, side: (
        ply.position.winner == side.lower()
    ),
    rf"A piece on ({SQUARE}) is in few rows, and easy to boop off": lambda ply, square: (
        square == ply.move.square and ring(square) > 2
    ),
    rf"Lets \w+ win with {MOVE}": lambda ply, name: any(
        map(wins, moves_named(ply.position, name, ()))
    ),
    rf"{MOVE} (.*)": instead,
    r"The only good move, and not an obvious one": lambda ply: ply.mark == "!",
    r"It wins in (\d+)": wins_in,
}


def words_of(ply):
    return " ".join(map(visible, ply.comments))


def theme_of(ply):
    (theme,) = re.findall(r"\[%theme (\S+)\]", " ".join(ply.comments))
    return theme


def test_every_sentence_is_true_and_every_kind_is_tried(reviews):
    for ply in (ply for game in reviews for ply in game.plies):
        sentences = re.findall(r"(\S[^.]*)\.", words_of(ply))
        if ply.mark in ("?!", "?", "??") and theme_of(ply) != "other":
            assert sentences.pop(0) == themes()[theme_of(ply)]["title"]
        for sentence in sentences:
            assert first_fit(SENTENCES, sentence, ply), (sentence, ply.before, ply.move)
    assert {*DEEDS, *SENTENCES} - SEEN.keys() == set()


def most_graduated(position):
    return max(map(graduates, blows(position)), default=0)


def is_lost(ply):
    return (ply.evaluation.win_in or 0) * (1 if ply.color == "orange" else -1) < 0


def can_boop_off(ply):
    return off(ply, ply.color) or any(off(one, ply.color) for one in replies(ply.position))


# Whether a theme fits the move played, beside the better one.
THEMES = {
    "missed-win": lambda ply, better: wins(better) > wins(ply),
    "allowed-win": lambda ply, better: (
        (ply.position.winner or any(map(wins, blows(ply.position))))
        and not any(map(wins, blows(better.position)))
    ),
    "missed-forced-win": lambda ply, _: line_of(ply, "better-line")[-1].color == ply.color,
    "allowed-forced-win": lambda ply, _: is_lost(ply),
    "missed-graduation": lambda ply, better: graduates(better) > graduates(ply),
    "ignored-threat": lambda ply, better: threats(ply.before) and blows(ply.position),
    "booped-into-line": lambda ply, better: (
        ply.boops
        and (
            graduates(ply, ply.color.other) > graduates(better, ply.color.other)
            or most_graduated(ply.position) > most_graduated(better.position)
        )
    ),
    "missed-unstoppable-threat": lambda ply, better: (
        is_unstoppable(better) and not is_unstoppable(ply)
    ),
    "allowed-unstoppable-threat": lambda ply, _: any(map(is_unstoppable, replies(ply.position))),
    "missed-threat": lambda ply, better: threats(better.position) and not threats(ply.position),
    "allowed-threat": lambda ply, _: any(threats(one.position) for one in replies(ply.position)),
    "lost-piece": lambda ply, _: can_boop_off(ply),
    "missed-boop": lambda ply, better: (
        off(better, ply.color.other) or outward(better, ply.color.other)
    ),
    "edge": lambda ply, better: (
        ring(ply.move.square) > max(2, ring(better.move.square))
        or len(outward(ply, ply.color)) > len(outward(better, ply.color))
    ),
}


def marked(reviews, marks=("?", "??")):
    return [ply for game in reviews for ply in game.plies if ply.mark in marks]


@pytest.mark.parametrize("rules", RULES)
def test_every_weak_move_has_one_theme_that_fits_it(reviews, rules):
    for ply in marked([game for game in reviews if game.rules == rules], ("?!", "?", "??")):
        theme, better = theme_of(ply), line_of(ply, "better-line")[0]
        assert theme == "other" or THEMES[theme](ply, better), (theme, ply.before, ply.move)


def test_every_theme_comes_up_and_few_mistakes_have_none_or_many_words(reviews):
    counts = Counter(map(theme_of, marked(reviews)))
    assert counts.keys() - {"other"} == THEMES.keys() == themes().keys()
    assert counts["other"] <= 0.15 * counts.total()
    assert statistics.median(len(words_of(ply).split()) for ply in marked(reviews)) <= 25


def test_a_win_in_one_that_is_missed_is_always_marked_so(reviews):
    plies = (ply for game in reviews for ply in game.plies)
    missed = [ply for ply in plies if any(map(wins, blows(ply.before))) and not wins(ply)]
    assert len(missed) > 10
    assert {(ply.mark in ("?", "??"), theme_of(ply)) for ply in missed} == {(True, "missed-win")}


def test_only_the_last_comment_gives_the_answer_away_and_causes_are_pieces(reviews):
    for ply in marked(reviews):
        *harms, advice = map(commands_in, ply.comments)
        better = line_of(ply, "better-line")[0]
        assert advice["better"] == [str(better.move)] and not any("better" in one for one in harms)
        assert set(advice.get("cause", ())) <= pieces(ply.before).keys()
        assert all(set(one.get("cause", ())) <= pieces(ply.position).keys() for one in harms)
        for comment in better.comments:
            assert commands_in(comment)["better"][0] in visible(comment)


def test_a_line_ends_at_its_point(reviews):
    for ply in marked(reviews):
        theme = theme_of(ply)
        line = line_of(ply, "refutation")[1:] or line_of(ply, "better-line")
        if "forced" in theme:
            assert line[-1].position.winner == line[0].color
        elif "unstoppable" in theme and len(line) > 1:
            assert len(line) == 3 and (wins(line[-1]) or makes_row(line[-1]))
        else:
            assert len(line) <= 1 + (theme == "other")


def test_good_moves_are_marked_sparingly_and_most_quiet_ones_get_no_note(reviews):
    plies = [ply for game in reviews for ply in game.plies]
    assert 0 < sum(ply.mark == "!" for ply in plies) < len(plies) / 40
    quiet = [ply for ply in plies if not ply.mark]
    assert sum(bool(ply.comments) for ply in quiet) < len(quiet) / 10


def test_the_lesson_is_the_theme_that_cost_a_player_most(reviews):
    checked = 0
    for game in reviews:
        for color, theme in (
            one["lesson"] for one in map(commands_in, game.preface) if "lesson" in one
        ):
            lost = Counter()
            for ply in marked([game]):
                before, after = map(int, commands_in(ply.comments[-1])["fall"])
                lost[theme_of(ply)] += max(before - after, 10) * (ply.color == color.lower())
            del lost["other"]
            assert lost[theme] >= max(lost.values()) - 4  # which rounding may cost
            checked += 1
    assert checked > GAMES
