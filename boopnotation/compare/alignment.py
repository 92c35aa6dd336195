"""Matching up two files' score sheets: first pairing the games, and then the moves of each pair."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ..engine.state import all_but_the_bed, bed_of, occupied, transform_state
from ..engine.symmetry import Symmetry
from ..record.same_game import ENOUGH_MOVES, MOST_DIFFERENT, TURNED_SQUARES, occasion
from .sheet import Sheet, plain_move

IndexPair = tuple[int | None, int | None]  # of a move on sheet A and on sheet B
_RUN = 4  # moves in a row that two records of one game will share
_COMMON = 20  # a run that more games share is a common opening, and is ignored
_FEW = 400  # up to this many pairs of games, every pair is compared


def likeliest_orientations(a: Sheet, b: Sheet) -> tuple[int, list[Symmetry]]:
    """Return the least edit distance between two sheets' squares, and the symmetries that give it.

    Each symmetry turns sheet B to match sheet A.
    """
    turned = {symmetry: b.squares.translate(table) for symmetry, table in TURNED_SQUARES.items()}
    options = list(Symmetry)
    if occupied(a.start):
        bed = bed_of(a.start)
        fitting = [turn for turn in options if bed_of(transform_state(b.start, turn)) == bed]
        options = fitting or options
    if equal := [symmetry for symmetry in options if turned[symmetry] == a.squares]:
        return 0, equal
    distances = {
        symmetry: Levenshtein.distance(a.squares, turned[symmetry]) for symmetry in options
    }
    least = min(distances.values())
    return least, [symmetry for symmetry in options if distances[symmetry] == least]


def aligned(a: Sheet, b: Sheet, symmetry: Symmetry) -> Iterator[IndexPair]:
    """Yield the indices of two sheets' matching moves, with None where a sheet lacks the move."""
    opcodes = Levenshtein.opcodes(a.squares, b.squares.translate(TURNED_SQUARES[symmetry]))
    for kind, a_start, a_end, b_start, b_end in opcodes.as_list():
        if kind == "delete":
            yield from ((index, None) for index in range(a_start, a_end))
        elif kind == "insert":
            yield from ((None, index) for index in range(b_start, b_end))
        else:
            yield from zip(range(a_start, a_end), range(b_start, b_end), strict=True)


def pair_up(
    first: Sequence[Sheet], second: Sequence[Sheet]
) -> list[tuple[Sheet | None, Sheet | None]]:
    """Pair the sheets of two files that record the same game, with None for a missing partner.

    The first file's sheets come in order, and then the second file's sheets that have no partner.
    """
    if len(first) == len(second) == 1:
        return [(first[0], second[0])]
    partners: dict[int, int] = {}
    left, right = dict(enumerate(first)), dict(enumerate(second))

    def join(pairs: Iterable[tuple[int, int]]) -> None:
        for one, other in pairs:
            if one in left and other in right:
                partners[one] = other
                del left[one], right[other]

    contents = {id(sheet): _content(sheet) for sheet in (*first, *second)}
    join(_equal_by(lambda sheet: (contents[id(sheet)], frozenset(sheet.tags.items())), left, right))
    join(_equal_by(lambda sheet: (contents[id(sheet)], occasion(sheet.tags)), left, right))
    join(_equal_by(lambda sheet: contents[id(sheet)], left, right))
    join(_similar(left, right))
    paired = [
        (sheet, second[partners[n]] if n in partners else None) for n, sheet in enumerate(first)
    ]
    return [*paired, *((None, sheet) for sheet in right.values())]


def _content(sheet: Sheet) -> Hashable:
    if not sheet.moves:
        return occasion(sheet.tags), sheet.result
    squares, symmetry = min((sheet.squares.translate(t), s) for s, t in TURNED_SQUARES.items())
    moves = hash(tuple(plain_move(move, symmetry) for move in sheet.moves))
    return squares, moves, sheet.result, all_but_the_bed(sheet.start)


def _equal_by(
    key: Callable[[Sheet], Hashable], left: dict[int, Sheet], right: dict[int, Sheet]
) -> list[tuple[int, int]]:
    waiting = defaultdict(list)
    for index, sheet in reversed(right.items()):
        waiting[key(sheet)].append(index)
    return [
        (index, same.pop()) for index, sheet in left.items() if (same := waiting.get(key(sheet)))
    ]


class _Similarity(NamedTuple):
    """How alike two games are, as a sort key that puts the most alike first.

    `one` and `other` are the games' indices in their files.
    """

    share_different: float
    is_other_occasion: bool
    games_apart: int
    lateness: int  # the same whichever file is first, so that swapping them mirrors the report
    one: int
    other: int


def _similar(left: dict[int, Sheet], right: dict[int, Sheet]) -> list[tuple[int, int]]:
    """Return the indices of pairs of sheets that may record the same game, the most alike first."""
    if len(left) * len(right) <= _FEW:
        candidates = set(product(left, right))
    else:
        candidates = set(_sharing_runs(left, right))
        candidates |= {(one, other) for other, one in _sharing_runs(right, left)}
        candidates |= set(_equal_by(lambda sheet: occasion(sheet.tags), left, right))
    ranked = []
    for one, other in candidates:
        a, b = left[one], right[other]
        distance, _ = likeliest_orientations(a, b)
        shorter, longer = sorted((len(a.moves), len(b.moves)))
        who = occasion(a.tags)
        same_occasion = who == occasion(b.tags) and (all(who[:3]) or (any(who) and not longer))
        stops_early = shorter >= ENOUGH_MOVES and distance == longer - shorter
        if same_occasion or stops_early or (shorter and distance <= MOST_DIFFERENT * longer):
            share = distance / max(longer, 1)
            apart = abs(one - other)
            ranked.append(_Similarity(share, not same_occasion, apart, one + other, one, other))
    return [(pair.one, pair.other) for pair in sorted(ranked)]


def _sharing_runs(indexed: dict[int, Sheet], asking: dict[int, Sheet]) -> Iterator[tuple[int, int]]:
    games_with = defaultdict(list)
    for index, sheet in indexed.items():
        for at in range(0, len(sheet.squares) - _RUN + 1):
            games_with[sheet.squares[at : at + _RUN]].append(index)
    for other, sheet in asking.items():
        votes: Counter[int] = Counter()
        for table in TURNED_SQUARES.values():
            squares = sheet.squares.translate(table)
            runs = (games_with.get(squares[at : at + _RUN]) for at in range(0, len(squares), _RUN))
            votes.update(
                [game for games in runs if games and len(games) <= _COMMON for game in games]
            )
        yield from ((index, other) for index, _ in votes.most_common(2))
