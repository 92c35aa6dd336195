"""From a game to the same game with our notes, replacing any that a program wrote before."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from ..engine.move import Move
from ..engine.terms import Color
from ..record.game import Game, numbering_in
from ..record.line import (
    AUTO,
    AUTO_MARK,
    NO_NOTES,
    Ply,
    Variation,
    is_automatic,
    notes_of,
    state_before,
)
from ..record.node import Node, with_lines_instead
from ..record.words import counted, player_name
from . import facts
from .judging import BLUNDER, Verdict, judge_game

_NAMES = {"?!": "inaccuracy", "?": "mistake", "??": "blunder"}
_SHOWN_PLIES = 4  # of a better line that is not forced: its far end is mostly guesswork
_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


def annotated(game: Game, depth: int | None, time: float | None, facts_only: bool) -> Game:
    preface = _peoples_comments(game.preface)
    verdicts: Sequence[Verdict | None] = [None] * len(game.plies)
    if game.plies and not facts_only:
        verdicts = judged = judge_game(game.plies, game.rules, depth, time)
        preface += tuple(f"{line} {AUTO}" for line in _summary(game, judged))
    node = game.at(0).with_notes(comments=preface)
    for ply, verdict in zip(game.plies, verdicts, strict=True):
        node = _annotated(node.children[0], ply, verdict)
    return node.game


def _peoples_comments(comments: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(comment for comment in comments if not is_automatic(comment))


def _annotated(node: Node, ply: Ply, verdict: Verdict | None) -> Node:
    is_ours = ply.mark in _NAMES and any(AUTO_MARK in comment for comment in ply.comments)
    mark = None if is_ours else ply.mark
    comments, evaluation = _peoples_comments(ply.comments), ply.evaluation
    sentences, signature, better = facts.events(ply) + facts.tactics(ply), AUTO, None
    if verdict:
        evaluation = None if ply.move.ends_game else verdict.outlook.for_opponent().evaluation()
        sentences += _criticism(verdict, ply.color)
        if verdict.mark and not mark:
            mark, signature = verdict.mark, AUTO_MARK
        if verdict.loss >= BLUNDER:
            better = _better_line(ply, verdict)
    if sentences:
        comments += (" ".join([*sentences, signature]),)
    node = node.with_notes(comments=comments, mark=mark, evaluation=evaluation)
    return with_lines_instead(node, _variations(ply, better))


def _variations(ply: Ply, better: Variation | None) -> tuple[Variation, ...]:
    """A line of ours that a person has written in becomes theirs, or is the better line again."""
    kept = []
    for line in ply.variations:
        if not any(map(is_automatic, line.preface)):
            kept.append(line)
        elif _holds_peoples_notes(line):
            preface = _peoples_comments(line.preface)
            if better and _moves(line)[: len(better.plies)] == _moves(better):
                preface, better = better.preface + preface, None
            kept.append(Variation(preface, line.plies))
    return (*kept, better) if better else tuple(kept)


def _holds_peoples_notes(line: Variation) -> bool:
    """Our own lines are bare moves after one comment."""
    return bool(_peoples_comments(line.preface)) or any(
        replace(notes_of(ply), comments=_peoples_comments(ply.comments)) != NO_NOTES
        for ply in line.plies
    )


def _moves(line: Variation) -> list[Move]:
    return [ply.move for ply in line.plies]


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
