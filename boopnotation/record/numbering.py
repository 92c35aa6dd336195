"""Move numbers: which one each move has, and whether those written are right."""

import re
from functools import lru_cache
from typing import NamedTuple

from .diagnostics import Fault, Place
from .limits import MAX_FIRST_NUMBER
from .written import Written, WrittenGame, WrittenLine


class Numbering(NamedTuple):
    """How a game's moves are numbered.

    In its methods, `count` is the number of single moves played since the start position.
    """

    first_number: int = 1
    starts_second: bool = False  # the start position has the second of a pair to move
    each_move: bool = False  # the file numbers single moves instead of pairs

    def number(self, count: int) -> int:
        return self.first_number + (count if self.each_move else (count + self.starts_second) // 2)

    def is_second(self, count: int) -> bool:
        return not self.each_move and (count + self.starts_second) % 2 == 1

    def label(self, count: int) -> str:
        """Return the next move's number as it is written: `12.`, or `12...` for a second move."""
        return f"{self.number(count)}{'...' if self.is_second(count) else '.'}"


_USUAL = Numbering()


def number_value(number: str) -> int:
    return int(re.split("[^0-9]", number, maxsplit=1)[0])


def says_second(number: str) -> bool:
    return number.count(".") > 1 or "…" in number


def numbering_of(game: WrittenGame, set_up: bool, starts_second: bool) -> Numbering:
    """Work out how a written game is numbered.

    Only a game that is `set_up` from a position may start at a number past 1.
    """
    numbers = game.line.numbers
    each_move = _numbers_each_move(numbers)
    first = 1
    if game.first_number:
        first = int(game.first_number.text)
        if first != 1 and not set_up:
            message = f"The first number is {first}, but a game with no start position starts at 1."
            raise Fault("wrong-move-number", message, game.first_number.where())
        _check_first(first, game.first_number)
    elif set_up and any(numbers):
        count = next(count for count, number in enumerate(numbers) if number)
        first = number_value(numbers[count]) - Numbering(0, starts_second, each_move).number(count)
        _check_first(first, Written(numbers[count], lambda: game.line.number_place(count)))
    return Numbering(first if game.line.moves else 1, starts_second, each_move)


def _check_first(first: int, written: Written) -> None:
    if not 1 <= first <= MAX_FIRST_NUMBER:
        message = f"The first move's number is from 1 to {MAX_FIRST_NUMBER:,}, not {first}."
        raise Fault("wrong-move-number", message, written.where())


def _numbers_each_move(numbers: list[str]) -> bool:
    opening = numbers[:4]
    if len(opening) < 2 or not all(opening) or any(map(says_second, opening)):
        return False
    return number_value(opening[1]) == number_value(opening[0]) + 1


@lru_cache(maxsize=256)
def canonical_numbers(length: int) -> list[str]:
    return ["" if count % 2 else f"{count // 2 + 1}." for count in range(length)]


def first_wrong_number(
    line: WrittenLine, numbering: Numbering, count: int, is_variation: bool
) -> tuple[int, Fault] | None:
    """Return the index and the fault of a line's first wrongly numbered move, or None.

    The line starts after `count` single moves.
    """
    usual = not is_variation and not line.spare_numbers and numbering == _USUAL
    if usual and len(line.numbers) < 1000 and line.numbers == canonical_numbers(len(line.numbers)):
        return None
    wrong = [_wrong_before_move(line, numbering, count, is_variation)]
    wrong.append(_wrong_spare(line, numbering, count))
    return min(filter(None, wrong), key=lambda found: found[0], default=None)


def _wrong_before_move(
    line: WrittenLine, numbering: Numbering, count: int, is_variation: bool
) -> tuple[int, Fault] | None:
    for index, number in enumerate(line.numbers):
        if not number:
            if numbering.each_move and not is_variation:
                message = "Every move before this one has a number of its own, and it has none."
                return index, Fault("wrong-move-number", message, line.move_place(index))
            continue
        second = numbering.is_second(count + index)
        # `2. a1 2. b2` says who moves as clearly as `2...` does, and so does a start position.
        dots_optional = second and (bool(line.numbers[index - 1]) if index else not is_variation)
        if number_value(number) != numbering.number(count + index) or (
            says_second(number) != second and not dots_optional
        ):
            expected = numbering.label(count + index)
            fault = _mismatch(number, expected, line.number_place(index))
            if is_variation and index == 0:
                fault.hint = "a variation replaces the move just before it, and takes its number"
            return index, fault
    return None


def _wrong_spare(line: WrittenLine, numbering: Numbering, count: int) -> tuple[int, Fault] | None:
    """Return the index and the fault of the first wrong number that has no move after it.

    Numbers may be repeated, and may run on after the last move, as on a printed sheet.
    """
    last_row = numbering.number(count + len(line.moves) - 1)
    for index, spare in line.spare_numbers:
        if index == len(line.moves) and number_value(spare.text) == last_row + 1:
            last_row += 1
        elif number_value(spare.text) != numbering.number(count + index):
            return index, _mismatch(spare.text, numbering.label(count + index), spare.where())
    return None


def _mismatch(number: str, expected: str, place: Place) -> Fault:
    said, due = (
        f"{'the second half of ' if says_second(label) else ''}move {number_value(label)}"
        for label in (number, expected)
    )
    message = f"The record has {said} here, but the game has come to {due}."
    hint = "look for a move left out or written twice just before this"
    return Fault("wrong-move-number", message, place, hint)
