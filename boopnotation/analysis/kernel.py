"""Alpha-beta to a fixed depth. Plain Python as it stands; `compiled` makes it fast.

Nothing is pruned on a guess, and the table is trusted only at the same depth, so the value is
exactly that of minimax and a win that it finds is proven. A win is worth `WIN` plus the depth
left when its last move is played.

All that a search reads and writes is one array of integers, `memory`, laid out below.
"""

from collections.abc import MutableSequence

from ..engine import rules
from .evaluation import CENTRE, INNER, WEIGHT_COUNT, evaluate, has_sure_win

Memory = MutableSequence[int]

WIN = 1_000_000
INFINITY = 2 * WIN
MAX_DEPTH = 63

# A placement is a square, plus AS_CAT for a cat.
AS_CAT = 64
PLACEMENTS = 2 * AS_CAT
NO_PLACEMENT = 63

NODES = WEIGHT_COUNT  # the weights come first
STOP = NODES + 1
LAST_NODE = STOP + 1
TABLE_MASK = LAST_NODE + 1
KILLERS = TABLE_MASK + 1  # two for each depth: placements that refuted a sibling
ORDERS = KILLERS + 2 * (MAX_DEPTH + 1)  # a list of placements for each depth
TABLE = ORDERS + PLACEMENTS * (MAX_DEPTH + 1)
ENTRY = 4  # the whole position is kept, so that no two are ever confused

_EXACT, _AT_LEAST, _AT_MOST = 0, 1, 2


def leaf_value(
    memory: Memory, mine: int, theirs: int, cats: int, my_cats: int, their_cats: int, flags: int
) -> int:
    if has_sure_win(mine, theirs, cats, my_cats, flags):
        return WIN
    return evaluate(memory, mine, theirs, cats, my_cats, their_cats)


def _open_squares(mine: int, theirs: int, cats: int, my_cats: int) -> tuple[int, int]:
    """Where a kitten, and where a cat, can be placed."""
    kittens, waiting_cats = rules.pool(mine, cats, my_cats)
    empty = rules.BED & ~(mine | theirs)
    return empty if kittens else 0, empty if waiting_cats else 0


def _lowest(squares: int) -> int:
    return ((squares & -squares) - 1).bit_count()


def _glance(
    memory: Memory, mine: int, theirs: int, cats: int, my_cats: int, their_cats: int, flags: int,
    placement: int, enough: int,
) -> int:  # fmt: skip
    """The value of a placement as the last move of the search."""
    square, as_cat = placement % AS_CAT, placement >= AS_CAT
    best, choice = -INFINITY, rules.FIRST_CHOICE
    while True:
        memory[NODES] += 1
        after, outcome, _, _, choice = rules.play(
            mine, theirs, cats, my_cats, their_cats, flags, square, as_cat, choice
        )
        if outcome != rules.GOES_ON:
            return outcome * (WIN + 1)
        best = max(best, -leaf_value(memory, *after))
        if choice == rules.NO_MORE_CHOICES or best >= enough:
            return best


def _remember_killer(memory: Memory, depth: int, placement: int) -> None:
    slot = KILLERS + 2 * depth
    if memory[slot] != placement:
        memory[slot + 1] = memory[slot]
        memory[slot] = placement


def _last_move(
    memory: Memory, mine: int, theirs: int, cats: int, my_cats: int, their_cats: int, flags: int,
    beta: int,
) -> int:  # fmt: skip
    """Depth 1, where nearly all the work is: killers, then from the centre out, and no lists."""
    for_kittens, for_cats = _open_squares(mine, theirs, cats, my_cats)
    best = -INFINITY
    for stage in range(8):
        if stage < 2:
            killer = memory[KILLERS + 2 + stage]
            kind, region = killer & AS_CAT, 1 << killer % AS_CAT
        else:
            kind = 0 if stage & 1 else AS_CAT
            region = CENTRE if stage < 4 else INNER if stage < 6 else rules.BED
        if kind:
            squares = for_cats & region
            for_cats ^= squares
        else:
            squares = for_kittens & region
            for_kittens ^= squares
        while squares:
            placement = _lowest(squares) + kind
            squares &= squares - 1
            value = _glance(memory, mine, theirs, cats, my_cats, their_cats, flags, placement, beta)
            best = max(best, value)
            if best >= beta:
                _remember_killer(memory, 1, placement)
                return best
    return best


def _list_placements(
    memory: Memory, mine: int, theirs: int, cats: int, my_cats: int, their_cats: int, flags: int,
    depth: int, for_kittens: int, for_cats: int,
) -> int:  # fmt: skip
    """Put placements in this depth's list, each behind its promise; return how many."""
    count = 0
    for kind in (AS_CAT, 0):
        squares = for_cats if kind else for_kittens
        while squares:
            placement = _lowest(squares) + kind
            squares &= squares - 1
            promise = _glance(
                memory, mine, theirs, cats, my_cats, their_cats, flags, placement, INFINITY
            )
            memory[ORDERS + PLACEMENTS * depth + count] = promise * PLACEMENTS + placement
            count += 1
    return count


def _take_best(memory: Memory, depth: int, count: int) -> int:
    start = ORDERS + PLACEMENTS * depth
    best, promise = start, memory[start]
    for index in range(start + 1, start + count):
        if memory[index] > promise:
            best, promise = index, memory[index]
    memory[best] = memory[start + count - 1]
    return promise % PLACEMENTS


def _slot(memory: Memory, key: int, theirs: int, cats: int) -> int:
    mixed = key * 0x2545F4914F6CDD1D + theirs * 0x5851F42D4C957F2D + cats * 0x14057B7EF767814F
    return TABLE + ENTRY * (mixed >> 40 & memory[TABLE_MASK])


def search(
    memory: Memory, mine: int, theirs: int, cats: int, my_cats: int, their_cats: int, flags: int,
    depth: int, alpha: int, beta: int,
) -> int:  # fmt: skip
    """The value for the player to move in a game that goes on; only a bound outside the window.

    Once `memory[STOP]` is set, or `memory[LAST_NODE]` is passed, the result means nothing.
    """
    memory[NODES] += 1
    if has_sure_win(mine, theirs, cats, my_cats, flags):
        return WIN + depth
    if depth == 0:
        return evaluate(memory, mine, theirs, cats, my_cats, their_cats)
    beta = min(beta, WIN + depth)
    if alpha >= beta:
        return beta
    if depth == 1:
        return _last_move(memory, mine, theirs, cats, my_cats, their_cats, flags, beta)

    key = mine | my_cats << 48 | their_cats << 52 | (flags & rules.RULE_SET) << 56
    slot = _slot(memory, key, theirs, cats)
    favourite = NO_PLACEMENT
    if memory[slot] == key and memory[slot + 1] == theirs and memory[slot + 2] == cats:
        known = memory[slot + 3]
        favourite, bound, value = known & 127, known >> 7 & 3, known >> 15
        is_decisive = bound == _EXACT or (value >= beta if bound == _AT_LEAST else value <= alpha)
        if known >> 9 & MAX_DEPTH == depth and is_decisive:
            return value

    for_kittens, for_cats = _open_squares(mine, theirs, cats, my_cats)
    best, best_placement, stage, listed = -INFINITY, favourite, 0, 0
    while best < beta:
        # The table's move and the killers often spare listing the rest.
        stage += 1
        if stage <= 3:
            placement = favourite if stage == 1 else memory[KILLERS + 2 * depth + stage - 2]
            square = 1 << placement % AS_CAT
            if placement >= AS_CAT and for_cats & square:
                for_cats ^= square
            elif placement < AS_CAT and for_kittens & square:
                for_kittens ^= square
            else:
                continue
        else:
            if stage == 4:
                listed = _list_placements(
                    memory, mine, theirs, cats, my_cats, their_cats, flags,
                    depth, for_kittens, for_cats,
                )  # fmt: skip
            if not listed:
                break
            placement = _take_best(memory, depth, listed)
            listed -= 1

        choice = rules.FIRST_CHOICE
        while choice != rules.NO_MORE_CHOICES and best < beta:
            after, outcome, _, _, choice = rules.play(
                mine, theirs, cats, my_cats, their_cats, flags,
                placement % AS_CAT, placement >= AS_CAT, choice,
            )  # fmt: skip
            if outcome != rules.GOES_ON:
                memory[NODES] += 1
                value = outcome * (WIN + depth)
            else:
                floor = max(alpha, best)
                # After the first move, ask only whether each is better, and how much if it is.
                ceiling = beta if best == -INFINITY or depth == 2 else floor + 1
                value = -search(memory, *after, depth - 1, -ceiling, -floor)
                if ceiling <= value < beta:
                    value = -search(memory, *after, depth - 1, -beta, -value + 1)
                if memory[STOP] or memory[NODES] > memory[LAST_NODE]:
                    return 0
            if value > best:
                best, best_placement = value, placement

    bound = _AT_LEAST if best >= beta else _AT_MOST if best <= alpha else _EXACT
    if bound == _AT_LEAST:
        _remember_killer(memory, depth, best_placement)
    memory[slot], memory[slot + 1], memory[slot + 2] = key, theirs, cats
    memory[slot + 3] = best << 15 | depth << 9 | bound << 7 | best_placement
    return best
