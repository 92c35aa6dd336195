"""Saying what a mistake allows or misses. Each sentence is read off the lines that go with it."""

from collections.abc import Callable, Iterator

from ..engine.state import State, with_turn_passed
from ..engine.terms import Color
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from . import facts
from .reviewing import MISTAKE, Judged
from .scores import Score

Label = Callable[[int], str]  # the number of the move so many single moves after the marked one


def plies_of(start: State, turns: list[Turn]) -> tuple[Ply, ...]:
    befores = [start, *(after for _, after in turns)]
    return tuple(Ply(before, *turn) for before, turn in zip(befores, turns, strict=False))


def moves_to_win(score: Score) -> int:
    return abs(score.evaluation().win_in or 0)


def criticism(ply: Ply, judged: Judged, label: Label) -> list[str]:
    """A win in one, missed or allowed, is among the facts already."""
    if not judged.mark:
        return []
    before, after = judged.before, judged.after
    better = plies_of(state_before(ply), judged.better)
    line = (ply, *plies_of(state_after(ply), judged.refutation))
    sentences = []
    if before.is_won and not better[0].move.ends_game:
        sentences.append(
            f"Misses {label(0)} {better[0].move}, which wins in {moves_to_win(before)}."
        )
    if after.is_lost and line[1:] and not (line[1].move.ends_game and _is_told(ply)):
        wins = f"in {moves_to_win(after)}" if line[2:] else "at once"
        sentences.append(f"Allows {label(1)} {line[1].move}, which wins {wins}.")
    elif judged.loss >= MISTAKE and not before.is_won and not after.is_lost:
        sentences.append(next(_reasons(line, better, label)))
    if not before.is_won and not any(
        f" {label(0)} {better[0].move}," in f" {one}" for one in sentences
    ):
        sentences.append(f"Better was {better[0].move}.")
    if judged.loss >= MISTAKE:
        sentences.append(
            f"{ply.color.title()}'s chances fall from {before.percent()} to {after.percent()}."
        )
    return sentences


def _is_told(ply: Ply) -> bool:
    return any(fact.startswith("Lets") for fact in facts.tactics(ply))


def _reasons(line: tuple[Ply, ...], better: tuple[Ply, ...], label: Label) -> Iterator[str]:
    """The most telling first."""
    color, reply = line[0].color, line[1]
    other, answer = color.other.title(), f"{label(1)} {reply.move}"
    allows, misses = f"Allows {answer}", f"Misses {label(0)} {better[0].move}"
    if _graduated(line, color.other) > _graduated(better, color.other):
        at = _first_graduation(line, color.other)
        if at == 1:
            yield f"Lets {other} graduate with {answer}."
        if at > 1:
            yield f"{allows}, which prepares to graduate with {line[at].move}."
    if _graduated(better, color) > _graduated(line, color):
        at = _first_graduation(better, color)
        if at % 2 == 0:
            gain = f"prepares to graduate with {better[at].move}" if at else "graduates"
            yield f"{misses}, which {gain}."
    if fallen := facts.booped_off(reply):
        yield f"Lets {other} boop {fallen} off the bed with {answer}."
    for start, ply in ((allows, reply), (misses, better[0])):
        passed = with_turn_passed(state_after(ply))
        if threat := facts.winning_move(passed):
            yield f"{start}, which threatens to win with {threat}."
        if _graduated((ply,), ply.color) and not (ply is better[0] and line[0].removals):
            yield f"{start}, which graduates."
        if threat := facts.graduating_move(passed):
            yield f"{start}, which threatens to graduate with {threat}."
    for start, ply in ((allows, reply), (misses, better[0])):
        for boop in sorted(ply.boops, key=lambda boop: bool(boop.target)):
            if boop.color is not ply.color and not (boop.target and _is_inside(boop.target)):
                piece = f"{boop.color.title()}'s {boop.piece} from {boop.origin}"
                where = "to the edge" if boop.target else "off the bed"
                yield f"{start}, which boops {piece} {where}."
    place = "away from the edge" if _is_inside(reply.move.square) else "on the bed"
    yield f"{allows}, which gives {other} a {reply.move.piece} {place}."


def _is_inside(square: str) -> bool:
    return square[0] not in "af" and square[1] not in "16"


def _graduated(line: tuple[Ply, ...], color: Color) -> int:
    return sum(one.graduated for ply in line for one in ply.removals if one.color is color)


def _first_graduation(line: tuple[Ply, ...], color: Color) -> int:
    return next(at for at, ply in enumerate(line) if _graduated((ply,), color))
