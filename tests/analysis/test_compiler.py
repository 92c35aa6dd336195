import pytest
from hypothesis import given
from hypothesis import strategies as st

from boopnotation.analysis.compiled import Compiled
from boopnotation.analysis.compiler import Memory, NotCompilableError, module_text

STEPS = (3, -1, 4)


def arithmetic(memory: Memory, a: int, b: int) -> tuple[int, int, int, int, int, int, int]:
    return a // 8, a % 8, a >> 3, ~a * -b, min(a, b) - max(a, b), (a & 255).bit_length(), a < b


def swapped(pair: tuple[int, int], by: int = 5) -> tuple[tuple[int, int], int]:
    one, other = pair
    return (other + by, one), one * other


def calls(memory: Memory, a: int, b: int) -> tuple[int, int, int]:
    pair, _ = swapped((a, b))
    pair, product = swapped(pair, a if a > 0 and not b > 9 or a == b else -b)  # noqa: RUF021
    one, other = pair
    return one, other, product


def loops(memory: Memory, a: int, b: int) -> int:
    total = 0
    for at in range(a % 16):
        memory[at] = at * b
        for step in STEPS:
            if step == at:
                continue
            if step + at > 12:
                break
            total += memory[at] + step
    while b > 0:
        b //= 2
        total ^= b
    return total


def recursion(memory: Memory, a: int, b: int) -> int:
    return b if a % 8 == 0 else a + 2 * recursion(memory, a - 1, b - a)


FUNCTIONS = (arithmetic, calls, loops, recursion)
numbers = st.integers(-(10**6), 10**6) | st.integers(-12, 12)


@pytest.mark.parametrize("function", FUNCTIONS)
@given(numbers, numbers)
def test_compiled_functions_give_pythons_values(function, a, b):
    compiled, memory = Compiled(FUNCTIONS, 16), memoryview(bytearray(128)).cast("q")
    value = compiled.call(function, a, b)
    assert (tuple(value) if isinstance(value, list) else value) == function(memory, a, b)
    assert compiled.memory == memory


def division(a: int) -> int:
    return a // 3


def either(a: int) -> int:
    return a or 7


def chain(a: int) -> bool:
    return 0 < a < 9


def text(a: int) -> int:
    return len("one")


def too_many(a: int) -> int:
    return a, a


def unknown(a: int) -> int:
    del a


@pytest.mark.parametrize("function", [division, either, chain, text, too_many, unknown])
def test_what_is_not_understood_is_refused_with_its_place(function):
    line = function.__code__.co_firstlineno + 1
    with pytest.raises(NotCompilableError, match=rf"test_compiler.py:{line}: cannot compile"):
        module_text([function], 0)
