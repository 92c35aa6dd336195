"""Static evaluation: a small integer neural network that values a position for the player to move.

The inputs are the bits of nine integers. Each bit that is set adds a row of weights to 128 hidden
units of 16 bits. The value is a weighted sum of the units' squares, about 1,000 for each unit of
the log-odds that the engine wins against itself. As in NNUE, an accumulator holds the units of a
recent position, so that only the inputs that differ are added or subtracted.
"""

from array import array
from operator import add, mul, sub

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory, compiled_as

Inputs = tuple[int, int, int, int, int, int, int, int, int]

UNITS = 128
MAX_ACTIVATION = 255  # a unit is clipped to between 0 and this
INPUTS, BITS = 9, 48
STAGES = 4  # a player's stage depends on the cats owned. Each pair of stages has output weights
LOG_ODDS = 1016

# The start of the memory. A file of weights fills it up to and including `SCALE`.
ROW = UNITS // 4
_OUTPUTS = INPUTS * BITS * ROW
SCALE = _OUTPUTS + STAGES * STAGES * ROW  # holds the factor that turns a value into a score
SCALE_UNIT = 10**9
_SCRATCH = SCALE + 8
_ACCUMULATORS = _SCRATCH + ROW  # for each color to move: a position's units, then its inputs
_ACCUMULATOR = ROW + 16
END = _ACCUMULATORS + 2 * _ACCUMULATOR


def _each_vector(instructions: str) -> str:
    return "\n".join(instructions.format(at=16 * vector) for vector in range(UNITS // 8))


def _address(argument: int) -> str:
    return f"(i32.shl (i32.wrap_i64 (local.get {argument})) (i32.const 3))"


def _units(memory: Memory, start: int) -> Memory:
    return memory[start : start + ROW].cast("B").cast("h")


@compiled_as(
    _each_vector(f"""
    (v128.store offset={{at}} {_address(0)} (i16x8.add
      (v128.load offset={{at}} {_address(1)})
      (i16x8.mul (v128.load offset={{at}} {_address(2)})
        (i16x8.splat (i32.wrap_i64 (local.get 3))))))
    """)
)
def _add_row(memory: Memory, target: int, source: int, row: int, sign: int) -> None:
    weights = _units(memory, row)
    sums = map(add if sign > 0 else sub, _units(memory, source), weights)
    _units(memory, target)[:] = array("h", sums)


@compiled_as(
    "(local $unit v128) (local $sums v128)"
    + _each_vector(f"""
    (local.set $unit (i16x8.min_s (v128.const i16x8 {f"{MAX_ACTIVATION} " * 8})
      (i16x8.max_s (v128.const i64x2 0 0) (v128.load offset={{at}} {_address(0)}))))
    (local.set $sums (i32x4.add (local.get $sums) (i32x4.dot_i16x8_s (local.get $unit)
      (i16x8.mul (local.get $unit) (v128.load offset={{at}} {_address(1)})))))
    """)
    + "".join(f"(i32x4.extract_lane {lane} (local.get $sums))" for lane in range(4))
    + "i32.add i32.add i32.add i64.extend_i32_s"
)
def _weighted_squares(memory: Memory, source: int, row: int) -> int:
    """Return the weighted sum of the squares of the clipped hidden units.

    The output weights fit in 8 bits, so that nothing overflows.
    """
    squares = [min(max(unit, 0), MAX_ACTIVATION) ** 2 for unit in _units(memory, source)]
    total: int = sum(map(mul, squares, _units(memory, row)))
    return total


def lowest_bit(bits: int) -> int:
    """Return the index of the lowest bit that is set."""
    return ((bits & -bits) - 1).bit_count()


def line_ends(pieces: int) -> int:
    """Return the squares that would extend two adjacent pieces to a row of three.

    A piece that is placed there cannot boop the two.
    """
    ends = 0
    for step in rules.LINE_STEPS:
        pairs = pieces & pieces >> step
        ends |= pairs >> step | pairs << 2 * step
    return ends & rules.BED


def has_obvious_win(state: State) -> bool:
    """Return whether the player to move can win at once by extending two pieces to a row.

    This quick test misses other wins in one move, which the prover finds.
    """
    mine, theirs, cats, my_cats, _, flags = state
    contenders = rules.contenders(mine, cats, flags)
    if not contenders & contenders - 1:
        return False
    can_place = flags & rules.KITTENS_ONLY != 0 or my_cats > contenders.bit_count()
    targets = contenders | ~(mine | theirs) if can_place else contenders
    return line_ends(contenders) & targets != 0


def _piece_counts(pieces: int, cats: int, owned: int) -> int:
    """Encode a player's pieces on the bed, cats owned and cats in the pool as three unary bytes."""
    waiting = owned - (pieces & cats).bit_count()
    return (1 << pieces.bit_count()) - 1 | (1 << owned) - 1 << 8 | (1 << waiting) - 1 << 16


def inputs_of(state: State) -> Inputs:
    mine, theirs, cats, my_cats, their_cats, _ = state
    empty = ~(mine | theirs)
    return (
        mine & ~cats | 1 << 6,  # a bit beside the bed that is always set
        mine & cats,
        theirs & ~cats,
        theirs & cats,
        line_ends(mine) & empty,
        line_ends(mine & cats) & empty,
        line_ends(theirs) & empty,
        line_ends(theirs & cats) & empty,
        _piece_counts(mine, cats, my_cats) | _piece_counts(theirs, cats, their_cats) << 24,
    )


def _stage(owned: int) -> int:
    return (owned > 0) + (owned > 2) + (owned > 5)


def stages_of(state: State) -> int:
    _, _, _, my_cats, their_cats, _ = state
    return STAGES * _stage(my_cats) + _stage(their_cats)


def _accumulator_for(state: State) -> int:
    _, _, _, _, _, flags = state
    return _ACCUMULATORS + _ACCUMULATOR * (flags & rules.GRAY_MOVES != 0)


def _accumulate(memory: Memory, state: State, target: int) -> int:
    """Compute a position's hidden units from the accumulator, and return their address.

    Only the inputs that differ from the accumulator's are added or subtracted.
    """
    source, at, inputs = _accumulator_for(state), 0, inputs_of(state)
    known = source + ROW
    for bits in inputs:
        changed = bits ^ memory[known + at]
        while changed:
            bit = lowest_bit(changed)
            changed &= changed - 1
            _add_row(memory, target, source, (at * BITS + bit) * ROW, 2 * (bits >> bit & 1) - 1)
            source = target
        at += 1  # noqa: SIM113 - the compiler has no enumerate
    return source


def update_accumulator(memory: Memory, state: State) -> None:
    """Prepare the accumulator so that the positions one move after `state` evaluate quickly."""
    mine, theirs, cats, my_cats, their_cats, flags = state
    passed = (theirs, mine, cats, their_cats, my_cats, flags ^ rules.GRAY_MOVES)
    accumulator, inputs = _accumulator_for(passed), inputs_of(passed)
    _accumulate(memory, passed, accumulator)
    for bits in inputs:
        memory[accumulator + ROW] = bits
        accumulator += 1


def evaluate(memory: Memory, state: State) -> int:
    units = _accumulate(memory, state, _SCRATCH)
    return _weighted_squares(memory, units, _OUTPUTS + stages_of(state) * ROW) >> 12
