"""From a game to the same game with our notes, replacing any that a program wrote before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..record.game import Game, numbering_in
from ..record.line import NO_NOTES, Ply, Variation, notes_of
from ..record.node import Node, with_lines_instead
from ..record.numbering import Numbering
from ..record.review import AUTO, AUTO_MARK, OWN_EVALUATION, commands_in, is_automatic, numbers_in
from .reviewing import MARKS, Judged, Progress, judge_game, mark_for
from .sentences import lines, remarks
from .summary import summary


@dataclass(frozen=True)
class Annotator:
    depth: int | None
    time: float | None
    facts_only: bool
    replace_evaluations: bool

    def annotated(self, game: Game, progress: Progress = lambda _: None) -> Game:
        preface = _peoples_comments(game.preface)
        had_summary, numbering = preface != game.preface, numbering_in(game)
        judgements: Sequence[Judged | None] = [None] * len(game.plies)
        if game.plies and not self.facts_only:
            judgements = judged = judge_game(
                game.plies, game.rules, self.depth, self.time, progress
            )
            preface += tuple(f"{line} {AUTO}" for line in summary(game, judged))
        node = game.at(0).with_notes(comments=preface)
        for at, (ply, one) in enumerate(zip(game.plies, judgements, strict=True)):
            node = self._with_evaluation(node.children[0], ply, one, had_summary)
            earlier = judgements[at - 1] if at else None
            said = remarks(ply, one, earlier, partial(_label, numbering, at))
            node = _with_remarks(node, ply, one, said)
        return node.game

    def _with_evaluation(
        self, node: Node, ply: Ply, judged: Judged | None, had_summary: bool
    ) -> Node:
        """Below our summary, an evaluation is ours unless it says otherwise."""
        says_own = any(OWN_EVALUATION in comment for comment in ply.comments)
        comments = list(_peoples_comments(ply.comments))
        if ply.evaluation and (says_own or not had_summary) and not self.replace_evaluations:
            if judged and not says_own:
                comments.append(OWN_EVALUATION)
            return node.with_notes(comments=comments)
        evaluation = None
        if judged and not ply.move.ends_game:
            evaluation = judged.after.for_opponent().evaluation()
        comments = [comment.replace(OWN_EVALUATION, "") for comment in comments]
        return node.with_notes(comments=comments, evaluation=evaluation)


def _peoples_comments(comments: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(comment for comment in comments if not is_automatic(comment))


def _label(numbering: Numbering, at: int, later: int) -> str:
    return numbering.label(at + later)


def _with_remarks(node: Node, ply: Ply, judged: Judged | None, said: list[str]) -> Node:
    """`ply` is the move as it was before annotating."""
    mark = None if _has_our_mark(ply) else ply.mark
    signature, ours = AUTO, []
    if judged and judged.mark:
        if not mark:
            mark, signature = judged.mark, AUTO_MARK
        ours = lines(ply, judged)
    comments = list(node.ply.comments if node.ply else ())
    comments += [f"{text} {AUTO}" for text in said[:-1] if text]
    if said[-1]:
        comments.append(f"{said[-1]} {signature}")
    comments.sort(key=OWN_EVALUATION.__eq__)  # the last comment is written with the evaluation
    node = node.with_notes(comments=comments, mark=mark)
    return with_lines_instead(node, _variations(ply, ours))


def _has_our_mark(ply: Ply) -> bool:
    """Not if a person changed it in the text, as far as the fall in our comment can tell."""
    signed = [comment for comment in ply.comments if AUTO_MARK in comment]
    commands = commands_in(signed[0]) if signed else {}
    if "only" in commands:
        return ply.mark == "!"
    if not signed or ply.mark not in dict(MARKS).values():
        return False
    fall = numbers_in(commands.get("fall", []))
    if len(fall) != 2:
        return ply.mark != "??"
    loss = fall[0] - fall[1]
    return ply.mark != "?!" and ply.mark in {mark_for(loss - 2), mark_for(loss + 2)}


def _variations(ply: Ply, ours: list[Variation]) -> tuple[Variation, ...]:
    """A line of ours that a person has written in becomes theirs, or is that line of ours again."""
    kept, ours = [], list(ours)
    for line in ply.variations:
        if not any(map(is_automatic, line.preface)):
            kept.append(line)
            kinds = {name for comment in line.preface for name in commands_in(comment)}
            ours = [
                one
                for one in ours
                if kinds.isdisjoint(commands_in(one.preface[0])) or not _starts_with(line, one)
            ]
        elif _holds_peoples_notes(line):
            preface = _peoples_comments(line.preface)
            for same in [one for one in ours if _starts_with(line, one)]:
                preface = same.preface + preface
                ours.remove(same)
            kept.append(Variation(preface, line.plies))
    return (*kept, *ours)


def _holds_peoples_notes(line: Variation) -> bool:
    """Our own lines have no notes but our comments."""
    return bool(_peoples_comments(line.preface)) or any(
        replace(notes_of(ply), comments=_peoples_comments(ply.comments)) != NO_NOTES
        for ply in line.plies
    )


def _starts_with(line: Variation, start: Variation) -> bool:
    moves = [ply.move for ply in start.plies]
    return [ply.move for ply in line.plies[: len(moves)]] == moves
