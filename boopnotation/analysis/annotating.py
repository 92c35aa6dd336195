"""From a game to the same game with our notes, replacing any that a program wrote before."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from ..engine.terms import Color
from ..record.game import Game, numbering_in, with_line
from ..record.line import (
    AUTO,
    AUTO_MARK,
    Notes,
    Ply,
    Variation,
    is_automatic,
    notes_of,
    state_before,
    with_notes,
)
from ..record.words import counted, player_name
from . import facts
from .judging import BLUNDER, Verdict, judge_game
from .lines import check_effort

_NAMES = {"?!": "inaccuracy", "?": "mistake", "??": "blunder"}
_SHOWN_PLIES = 4  # of a better line that is not forced: its far end is mostly guesswork
_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


def annotate(
    game: Game, *, depth: int | None = None, time: float | None = None, facts_only: bool = False
) -> Game:
    """The game with facts, evaluations, marks and better lines. `time` is for the whole game.

    People's comments, marks and variations are kept. With a depth, twice gives the same as once.
    """
    check_effort(depth, time)
    preface = tuple(comment for comment in game.preface if not is_automatic(comment))
    verdicts: Sequence[Verdict | None] = [None] * len(game.plies)
    if game.plies and not facts_only:
        verdicts = judged = judge_game(game.plies, game.rules, depth, time)
        preface += tuple(f"{line} {AUTO}" for line in _summary(game, judged))
    plies = (_annotated(ply, verdict) for ply, verdict in zip(game.plies, verdicts, strict=True))
    return with_line(game, Variation(preface, tuple(plies)))


def _peoples(notes: Notes) -> Notes:
    return replace(
        notes,
        mark=None if any(AUTO_MARK in comment for comment in notes.comments) else notes.mark,
        comments=tuple(comment for comment in notes.comments if not is_automatic(comment)),
        variations=tuple(
            line for line in notes.variations if not any(map(is_automatic, line.preface[:1]))
        ),
    )


def _annotated(ply: Ply, verdict: Verdict | None) -> Ply:
    notes = _peoples(notes_of(ply))
    tactics, signature = facts.tactics(ply), AUTO
    sentences = facts.events(ply) + tactics
    if verdict:
        evaluation = None if ply.move.ends_game else verdict.outlook.for_opponent().evaluation()
        notes = replace(notes, evaluation=evaluation)
        sentences += _criticism(verdict, ply.color)
        if verdict.mark and not notes.mark:
            notes, signature = replace(notes, mark=verdict.mark), AUTO_MARK
        if verdict.loss >= BLUNDER:
            notes = replace(notes, variations=(*notes.variations, _better_line(ply, verdict)))
    if sentences:
        notes = replace(notes, comments=(*notes.comments, " ".join([*sentences, signature])))
    return with_notes(ply, notes)


def _criticism(verdict: Verdict, color: Color) -> list[str]:
    played, best = verdict.played, verdict.best
    sentences = []
    if best.is_forced and best.value > 0 and best.plies_left > 1 and verdict.mark:
        moves = abs(best.evaluation().win_in or 0)
        sentences.append(f"Misses a win in {moves} with {verdict.better_line[0][0]}.")
    elif verdict.mark and verdict.loss < BLUNDER:
        sentences.append(f"Better was {verdict.better_line[0][0]}.")
    if verdict.loss >= BLUNDER:
        sentences.append(
            f"{color.title()}'s chances fall from {best.percent()} to {played.percent()}."
        )
    return sentences


def _better_line(ply: Ply, verdict: Verdict) -> Variation:
    turns = verdict.better_line if verdict.best.is_forced else verdict.better_line[:_SHOWN_PLIES]
    befores = [state_before(ply), *(after for _, after in turns)]
    plies = (Ply(before, *turn) for before, turn in zip(befores, turns, strict=False))
    return Variation((f"Better: {AUTO}",), tuple(plies))


def _summary(game: Game, verdicts: list[Verdict]) -> list[str]:
    lines = []
    for color in Color:
        own = [verdict for verdict in verdicts if verdict.played.color is color]
        if not own:
            continue
        accuracy = mean(100 * math.exp(-verdict.loss / _ACCURACY_SCALE) for verdict in own)
        marks = Counter(verdict.mark for verdict in own)
        counts = ", ".join(
            f"{counted(marks[mark], name)} ({mark})" for mark, name in _NAMES.items()
        )
        name = player_name(game, color)
        who = name if name == color.title() else f"{name} ({color.title()})"
        lines.append(f"{who}: accuracy {accuracy:.0f}%, {counts}.")
    return lines + _turning_point(game, verdicts)


def _turning_point(game: Game, verdicts: list[Verdict]) -> list[str]:
    """The costliest move of the side that ends up worse, since it last stood better."""
    leader = Color.ORANGE if verdicts[-1].outlook.orange_chance > 50 else Color.GRAY
    own = [(n, verdict) for n, verdict in enumerate(verdicts) if verdict.played.color is not leader]
    last_ahead = max((n for n, verdict in own if verdict.played.chance > 50), default=-1)
    marked = [(n, verdict) for n, verdict in own if n > last_ahead and verdict.mark]
    if not marked:
        return ["No single move was the turning point."]
    count, verdict = max(marked, key=lambda entry: entry[1].loss)
    return [
        f"Turning point: {numbering_in(game).label(count)} {game.plies[count].move}, where "
        f"{leader.other.title()}'s chances fell from {verdict.best.percent()} to "
        f"{verdict.played.percent()}."
    ]
