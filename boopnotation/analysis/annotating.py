"""Adding a review to a game, in place of any earlier engine's notes that nobody has edited."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine.terms import Color
from ..formats.text.writer import game_text
from ..record import limits
from ..record.authorship import has_engines_mark, is_engines_line, persons_comments, signed
from ..record.diagnostics import Fault
from ..record.game import Game, size_of
from ..record.line import Ply, Size, Variation
from ..record.node import Node, with_lines_instead
from ..record.review import OWN_EVALUATION, commands_in, is_automatic
from .reviewing import Judgement, OnProgress, judge_game
from .sentences import Remarks, facts, remarks
from .summary import summary

# The most that a review adds for each move. A game of random moves needs about two thirds of it.
_MOVES_OF_LINES = 9
_BYTES_OF_NOTES = 800


@dataclass(frozen=True)
class Annotator:
    depth: int | None
    time: float | None
    facts_only: bool
    replace_evaluations: bool

    def annotated(self, game: Game, progress: OnProgress = lambda _: None) -> Game:
        """Return the game with the engine's evaluations, comments and lines.

        Raise a `Fault`, before any search, if the review would be too large to write.
        """
        preface, had_summary = _persons_preface(game), any(map(is_automatic, game.preface))
        judgements: Sequence[Judgement | None] = [None] * len(game.plies)
        if game.plies and not self.facts_only:
            _require_room(game)
            judgements = judged = judge_game(
                game.plies, game.rules, self.depth, self.time, progress
            )
            said = list(map(remarks, game.plies, judged))
            preface += tuple(map(signed, summary(game, judged, [one.theme for one in said])))
        else:
            said = list(map(facts, game.plies))
        node = game.at(0).with_notes(comments=preface)
        for ply, one, remarked in zip(game.plies, judgements, said, strict=True):
            node = self._with_evaluation(node.children[0], ply, one, had_summary)
            node = _with_remarks(node, ply, one, remarked)
        return node.game

    def _with_evaluation(
        self, node: Node, ply: Ply, judged: Judgement | None, had_summary: bool
    ) -> Node:
        """Give a move the engine's evaluation, unless a person's evaluation is to be kept.

        In a game that already had a review's summary, an evaluation counts as the engine's unless a
        comment marks it as a person's.
        """
        says_own = any(OWN_EVALUATION in comment for comment in ply.comments)
        comments = list(persons_comments(ply.comments))
        if ply.evaluation and (says_own or not had_summary) and not self.replace_evaluations:
            if judged and not says_own:
                comments.append(OWN_EVALUATION)
            return node.with_notes(comments=comments)
        evaluation = None
        if judged and not ply.move.ends_game:
            evaluation = judged.after.for_opponent().evaluation()
        comments = [comment.replace(OWN_EVALUATION, "") for comment in comments]
        return node.with_notes(comments=comments, evaluation=evaluation)


def _persons_preface(game: Game) -> tuple[str, ...]:
    """Return the comments before the first move, without those that the engine wrote.

    An old summary has no checksum and is recognised by its wording, so players' names are taken out
    of it first.
    """
    comments = list(game.preface)
    for color in map(str.title, Color):
        named = f"{game.tags.get(color)} ({color}): accuracy"
        for at, text in enumerate(comments):
            if is_automatic(text) and "[%sum " not in text:
                comments[at] = text.replace(named, f"{color}: accuracy")
    return persons_comments(tuple(comments))


def _require_room(game: Game) -> None:
    persons_lines = [
        one for ply in game.plies for one in ply.variations if not is_engines_line(one)
    ]
    moves = Size.of_variations(persons_lines).moves + len(game.plies) * (1 + _MOVES_OF_LINES)
    room_for_text = limits.MAX_TEXT - len(game.plies) * _BYTES_OF_NOTES
    if moves > limits.MAX_MOVES or limits.exceeds(game_text(game), room_for_text):
        raise Fault(
            "too-large",
            f"This game is too large to review: with the review's notes and lines, it could pass "
            f"{limits.MAX_MOVES:,} moves or {limits.MAX_TEXT // limits.MIB} MiB of text.",
            hint="review a part of it, or use --facts-only",
        )


def _with_remarks(node: Node, ply: Ply, judged: Judgement | None, said: Remarks) -> Node:
    """Add a review's comments, mark and lines to a node. `ply` is the move before annotating."""
    persons_mark = None if has_engines_mark(ply) else ply.mark
    engines_mark = judged.mark if judged and not persons_mark else None
    engine_lines = list(said.lines)
    if size_of(node.game).moves + Size.of_variations(engine_lines).moves > limits.MAX_MOVES:
        engine_lines = []  # in a long game of nothing but blunders
    comments = list(node.ply.comments if node.ply else ())
    comments += map(signed, said.comments[:-1])
    comments += (signed(last, engines_mark) for last in said.comments[-1:])
    comments.sort(key=OWN_EVALUATION.__eq__)  # the last comment is written with the evaluation
    node = node.with_notes(comments=comments, mark=persons_mark or engines_mark)
    return with_lines_instead(node, _variations(ply, engine_lines))


def _variations(ply: Ply, engine_lines: list[Variation]) -> tuple[Variation, ...]:
    """Merge a move's existing variations with the engine's new lines.

    People's variations stay, and unedited engine lines are dropped. An engine line that a person
    has edited becomes that person's, unless the engine proposes the same line again.
    """
    kept, engine_lines = [], list(engine_lines)
    for line in ply.variations:
        if not any(map(is_automatic, line.preface)):
            kept.append(line)
            kinds = {name for comment in line.preface for name in commands_in(comment)}
            engine_lines = [
                one
                for one in engine_lines
                if kinds.isdisjoint(commands_in(one.preface[0])) or not _starts_with(line, one)
            ]
        elif not is_engines_line(line):
            preface = persons_comments(line.preface)
            for same in [one for one in engine_lines if _starts_with(line, one)]:
                preface = same.preface + preface
                engine_lines.remove(same)
            kept.append(Variation(preface, line.plies))
    return (*kept, *engine_lines)


def _starts_with(line: Variation, start: Variation) -> bool:
    moves = [ply.move for ply in start.plies]
    return [ply.move for ply in line.plies[: len(moves)]] == moves
