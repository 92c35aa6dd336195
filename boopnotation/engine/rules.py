"""The rules of boop, written once: integers in, integers out.

A set of squares is a bitboard with square `8 * rank + file`. The two spare files keep lines and
boops from wrapping round the edge. `mine` and `theirs` are the pieces of the mover and of the
opponent, `cats` those of either that are cats. A player's `owned` cats are those on the bed and in
the pool together, so a piece that falls off needs no bookkeeping. A group is what a player can
remove: a line of three, or any one piece when all eight are on the bed.

The search compiles these same functions, so they use only what its compiler understands, and give
the same answers with 64-bit integers.
"""

BED = 0x3F3F3F3F3F3F
RING = 0x070507  # the neighbours of square 9
PIECES = 8
LINE_STEPS = (1, 7, 8, 9)

# A rule set is a sum of the first three flags.
OPPONENT_WINS_AT_ONCE = 1
OPPONENT_GRADUATES_AT_ONCE = 2
KITTENS_ONLY = 4
RULE_SET = 7
_KITTENS_MATTER = OPPONENT_GRADUATES_AT_ONCE | KITTENS_ONLY  # among the opponent's pieces
GRAY_MOVES = 8

GOES_ON = 0
MOVER_WINS = 1
OPPONENT_WINS = -1

# A move may leave a choice of what to remove: an index into the mover's groups, and one into the
# opponent's. Nobody has as many groups as this.
_GROUPS = 64
FIRST_CHOICE = 0
NO_MORE_CHOICES = -1

# mine, theirs, cats, my owned cats, their owned cats, flags: in the order in which functions here
# take them. A bare tuple, because replaying makes one for every move.
State = tuple[int, int, int, int, int, int]


def pool(pieces: int, cats: int, owned: int) -> tuple[int, int]:
    """Return how many kittens and how many cats a player has off the bed."""
    waiting_cats = owned - (pieces & cats).bit_count()
    return PIECES - pieces.bit_count() - waiting_cats, waiting_cats


def place(mine: int, theirs: int, cats: int, square: int, as_cat: bool) -> tuple[int, int, int]:
    """Put a piece on an empty square and boop its neighbours."""
    occupied = mine | theirs
    placed = 1 << square
    neighbours = RING << square >> 9 & occupied
    if as_cat:
        cats |= placed
    elif cats:
        neighbours ^= neighbours & cats
    while neighbours:
        origin = neighbours.bit_length() - 1
        piece = 1 << origin
        neighbours ^= piece
        beyond = 2 * origin - square
        target = 1 << beyond & BED if beyond >= 0 else 0
        if not target & occupied:
            path = piece | target
            if piece & mine:
                mine ^= path
            else:
                theirs ^= path
            if piece & cats:
                cats ^= path
    return mine | placed, theirs, cats


def has_line(pieces: int) -> bool:
    starts = (
        pieces >> 1 & pieces >> 2
        | pieces >> 7 & pieces >> 14
        | pieces >> 8 & pieces >> 16
        | pieces >> 9 & pieces >> 18
    )
    return starts & pieces != 0


def has_group(pieces: int) -> bool:
    """Return whether the pieces include three in a line, or are all eight."""
    count = pieces.bit_count()
    return count > 2 and (count == PIECES or has_line(pieces))


def contenders(pieces: int, cats: int, flags: int) -> int:
    """Return the pieces that count for a win: the cats, or all of them under the kittens rules."""
    return pieces if flags & KITTENS_ONLY else pieces & cats


def judge(mine: int, theirs: int, cats: int, flags: int) -> int:
    """Return `MOVER_WINS`, `OPPONENT_WINS` or `GOES_ON` for the bed after the mover's boops."""
    contending = contenders(mine | theirs, cats, flags)
    if contending.bit_count() < 3:
        return GOES_ON
    if has_group(mine & contending):
        return MOVER_WINS
    if flags & OPPONENT_WINS_AT_ONCE and has_group(theirs & contending):
        return OPPONENT_WINS
    return GOES_ON


def group(pieces: int, index: int) -> int:
    """Return the removable group at `index`, or 0 past the last. Lines come first."""
    for step in LINE_STEPS:
        starts = pieces & pieces >> step & pieces >> 2 * step
        while starts:
            start = starts & -starts
            if index == 0:
                return start | start << step | start << 2 * step
            starts ^= start
            index -= 1
    if pieces.bit_count() < PIECES:
        return 0
    for _ in range(index):
        pieces &= pieces - 1
    return pieces & -pieces


def can_remove(pieces: int, chosen: int) -> bool:
    """Return whether a player may remove `chosen`, which is a line of three or one square."""
    return pieces & chosen == chosen and (chosen.bit_count() > 1 or pieces.bit_count() == PIECES)


def remove(pieces: int, cats: int, owned: int, chosen: int) -> tuple[int, int, int]:
    """Move a group from the bed to its owner's pool, where all its pieces become cats."""
    its_cats = chosen & cats
    return pieces ^ chosen, cats ^ its_cats, owned + (chosen ^ its_cats).bit_count()


def play(
    mine: int, theirs: int, cats: int, my_cats: int, their_cats: int, flags: int,
    square: int, as_cat: bool, choice: int, named: int = 0,
) -> tuple[State, int, int, int, int]:  # fmt: skip
    """Play a whole turn: place and boop, check for a win, and if there is none, remove.

    The mover removes the `named` group if that is possible, and otherwise `choice` decides. Return
    the next player's state, the outcome as `judge` gives it, the mover's and the opponent's removed
    group or 0, and the next `choice` to try, or `NO_MORE_CHOICES`.
    """
    mine, theirs, cats = place(mine, theirs, cats, square, as_cat)
    outcome, own, other, following = GOES_ON, 0, 0, NO_MORE_CHOICES
    # After most moves, these quick tests show that nobody wins and nothing is removed.
    count = mine.bit_count()
    rivals = theirs if flags & _KITTENS_MATTER else theirs & cats
    if (
        count == PIECES
        or (count > 2 and has_line(mine))
        or (rivals.bit_count() > 2 and has_group(rivals))
    ):
        outcome = judge(mine, theirs, cats, flags)
        if outcome == GOES_ON:
            own_index, other_index = choice // _GROUPS, choice % _GROUPS
            if named and can_remove(mine, named):
                own = named
            else:
                own = group(mine, own_index)
                if group(mine, own_index + 1):
                    following = (own_index + 1) * _GROUPS
            mine, cats, my_cats = remove(mine, cats, my_cats, own)
            if flags & OPPONENT_GRADUATES_AT_ONCE:
                other = group(theirs, other_index)
                if group(theirs, other_index + 1):
                    following = choice + 1
                theirs, cats, their_cats = remove(theirs, cats, their_cats, other)
    after = (theirs, mine, cats, their_cats, my_cats, flags ^ GRAY_MOVES)
    return after, outcome, own, other, following
