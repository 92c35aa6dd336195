"""How good a position is for the player to move: a small network, in integers.

Its inputs are the bits of nine integers. Each bit that is set adds a row of weights to 128 units of
16 bits. The value is a weighted sum of their squares, about 1,000 for each unit of the log-odds
that the engine wins against itself. Like the rules, these are plain functions that are compiled.
"""

from array import array
from operator import add, mul, sub

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory, compiled_as

Inputs = tuple[int, int, int, int, int, int, int, int, int]

UNITS = 128
FULL = 255  # a unit counts from 0 to this
INPUTS, BITS = 9, 48
STAGES = 4  # of a player, by the cats owned. Each pair of stages weighs the units in its own way
LOG_ODDS = 1016

# The start of the memory. A file of weights fills it as far as `SCALE`.
ROW = UNITS // 4
_OUTPUTS = INPUTS * BITS * ROW
SCALE = _OUTPUTS + STAGES * STAGES * ROW  # from a value to the score that people are shown
SCALE_UNIT = 10**9
_SCRATCH = SCALE + 8
_BASES = _SCRATCH + ROW  # for each color to move: the units of a position, then its inputs
_BASE = ROW + 16
END = _BASES + 2 * _BASE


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
    (local.set $unit (i16x8.min_s (v128.const i16x8 {f"{FULL} " * 8})
      (i16x8.max_s (v128.const i64x2 0 0) (v128.load offset={{at}} {_address(0)}))))
    (local.set $sums (i32x4.add (local.get $sums) (i32x4.dot_i16x8_s (local.get $unit)
      (i16x8.mul (local.get $unit) (v128.load offset={{at}} {_address(1)})))))
    """)
    + "".join(f"(i32x4.extract_lane {lane} (local.get $sums))" for lane in range(4))
    + "i32.add i32.add i32.add i64.extend_i32_s"
)
def _weighted_squares(memory: Memory, source: int, row: int) -> int:
    """These weights fit in 8 bits, so that nothing overflows."""
    squares = [min(max(unit, 0), FULL) ** 2 for unit in _units(memory, source)]
    total: int = sum(map(mul, squares, _units(memory, row)))
    return total


def lowest(bits: int) -> int:
    """Return the place of the lowest bit that is set."""
    return ((bits & -bits) - 1).bit_count()


def line_ends(pieces: int) -> int:
    """The squares that extend two neighbours to three. Placing there cannot boop the two."""
    ends = 0
    for step in rules.LINE_STEPS:
        pairs = pieces & pieces >> step
        ends |= pairs >> step | pairs << 2 * step
    return ends & rules.BED


def has_sure_win(state: State) -> bool:
    """Whether the player to move has one of the plain wins in one. There are subtler ones."""
    mine, theirs, cats, my_cats, _, flags = state
    contenders = rules.contenders(mine, cats, flags)
    if not contenders & contenders - 1:
        return False
    can_place = flags & rules.KITTENS_ONLY != 0 or my_cats > contenders.bit_count()
    targets = contenders | ~(mine | theirs) if can_place else contenders
    return line_ends(contenders) & targets != 0


def _tallies(pieces: int, cats: int, owned: int) -> int:
    """The pieces on the bed, the cats owned and those in the pool, each as so many of 8 bits."""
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
        _tallies(mine, cats, my_cats) | _tallies(theirs, cats, their_cats) << 24,
    )


def _stage(owned: int) -> int:
    return (owned > 0) + (owned > 2) + (owned > 5)


def stages_of(state: State) -> int:
    _, _, _, my_cats, their_cats, _ = state
    return STAGES * _stage(my_cats) + _stage(their_cats)


def _base_for(state: State) -> int:
    _, _, _, _, _, flags = state
    return _BASES + _BASE * (flags & rules.GRAY_MOVES != 0)


def _work_out_units(memory: Memory, state: State, target: int) -> int:
    """From the base, by the few inputs that differ. Gives the place where they then are."""
    source, at, inputs = _base_for(state), 0, inputs_of(state)
    known = source + ROW
    for bits in inputs:
        changed = bits ^ memory[known + at]
        while changed:
            bit = lowest(changed)
            changed &= changed - 1
            _add_row(memory, target, source, (at * BITS + bit) * ROW, 2 * (bits >> bit & 1) - 1)
            source = target
        at += 1  # noqa: SIM113 - the compiler has no enumerate
    return source


def expect_moves_in(memory: Memory, state: State) -> None:
    """This only makes it quicker to evaluate the positions after them."""
    mine, theirs, cats, my_cats, their_cats, flags = state
    passed = (theirs, mine, cats, their_cats, my_cats, flags ^ rules.GRAY_MOVES)
    base, inputs = _base_for(passed), inputs_of(passed)
    _work_out_units(memory, passed, base)
    for bits in inputs:
        memory[base + ROW] = bits
        base += 1


def evaluate(memory: Memory, state: State) -> int:
    units = _work_out_units(memory, state, _SCRATCH)
    return _weighted_squares(memory, units, _OUTPUTS + stages_of(state) * ROW) >> 12
