"""Laying out a game as in a book: runs of moves, paragraphs, variations and diagrams.

`web/core/article.ts` makes the same layout for printing from a page, and a test checks that the two
agree.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..record.drawings import asks_for_diagram
from ..record.ending import OPEN
from ..record.game import Game, line_of, numbering_in
from ..record.line import Ply, Variation
from ..record.review import commands_in, is_automatic, numbers_in, visible
from ..record.words import describe_result, game_details, game_title
from .pictures import picture_after

_KEY_MOMENTS = 4

BlockKind = Literal["heading", "about", "moves", "words", "variation", "diagram", "result"]


class Block(NamedTuple):
    """One paragraph or diagram of an article. A diagram's `text` is its caption."""

    kind: BlockKind
    text: str
    svg: str = ""


class Article(NamedTuple):
    """A game laid out for print. A puzzle also has an `answer`, which is printed at the end."""

    blocks: list[Block]
    answer: str | None = None


def is_puzzle_record(game: Game) -> bool:
    return "WinIn" in game.tags and "Position" in game.tags


def article_of(game: Game) -> Article:
    typesetter = _Typesetter(game)
    if is_puzzle_record(game):
        task = f"{str(game.start.turn).title()} to move, and win in {game.tags['WinIn']}."
        moves = (typesetter.named(ply, at, is_first=not at) for at, ply in enumerate(game.plies))
        return Article([typesetter.diagram(None, 0), Block("words", task)], " ".join(moves))
    is_study = "Event" in game.tags and not {"Orange", "Gray"} & game.tags.keys()
    heading = game.tags["Event"] if is_study else game_title(game)
    about = game_details(game.with_tags(Event=None) if is_study else game)
    blocks = [Block("heading", heading), Block("about", about), *typesetter.main_line()]
    if game.result != OPEN:
        blocks.append(Block("result", describe_result(game)))
    return Article([block for block in blocks if block.text])


def _paragraphs(comments: Sequence[str]) -> list[str]:
    texts = (text for comment in comments for text in re.split(r"\n\s*\n", visible(comment)))
    return [" ".join(text.split()) for text in texts if text.strip()]


def _has_diagram(line: Variation) -> bool:
    return asks_for_diagram(line.preface) or any(
        asks_for_diagram(ply.comments) or any(map(_has_diagram, ply.variations))
        for ply in line.plies
    )


def _key_moments(game: Game) -> list[int]:
    """Return the ply numbers of a review's turning point and costliest mistakes, for diagrams."""
    turning_point = game.review.turning_point if game.review else None
    costs: dict[int, int] = {}
    for count, ply in enumerate(game.plies, 1):
        for commands in map(commands_in, filter(is_automatic, ply.comments)):
            if len(fall := numbers_in(commands.get("fall", []))) == 2:
                costs[count] = fall[0] - fall[1]
    ranked = [turning_point, *sorted(costs, key=lambda count: -costs[count])]
    return list(dict.fromkeys(filter(None, ranked)))[:_KEY_MOMENTS]


class _Typesetter:
    def __init__(self, game: Game) -> None:
        self._game, self._numbering = game, numbering_in(game)

    def named(self, ply: Ply, at: int, is_first: bool) -> str:
        has_number = is_first or not self._numbering.is_second(at)
        number = f"{self._numbering.label(at)}\xa0" if has_number else ""
        return f"{number}{ply.move}{ply.mark or ''}"

    def diagram(self, ply: Ply | None, count: int) -> Block:
        caption = f"After {self.named(ply, count - 1, is_first=True)}" if ply else "Start"
        return Block("diagram", caption, picture_after(self._game, ply, count).svg())

    def main_line(self) -> Iterator[Block]:
        game = self._game
        unasked = [] if _has_diagram(line_of(game)) else [*_key_moments(game), len(game.plies)]
        yield from (Block("words", text) for text in _paragraphs(game.preface))
        if asks_for_diagram(game.preface) or (0 in unasked and "Position" in game.tags):
            yield self.diagram(None, 0)
        run: list[str] = []
        for at, ply in enumerate(game.plies):
            run.append(self.named(ply, at, is_first=not run))
            is_shown = asks_for_diagram(ply.comments) or at + 1 in unasked
            notes = [self.diagram(ply, at + 1)] if is_shown else []
            notes += (Block("words", text) for text in _paragraphs(ply.comments))
            for line in ply.variations:
                notes += _joined(self._variation(line, at))
            if notes:
                yield from (Block("moves", " ".join(run)), *notes)
                run = []
        yield Block("moves", " ".join(run))

    def _variation(self, line: Variation, first: int) -> list[str | Block]:
        """Return a variation's text and diagrams, with nested variations in brackets."""
        parts: list[str | Block] = [*_paragraphs(line.preface)]
        is_interrupted = True
        for at, ply in enumerate(line.plies, first):
            parts.append(self.named(ply, at, is_interrupted))
            length = len(parts)
            words = _paragraphs(ply.comments)
            if asks_for_diagram(ply.comments):
                parts.append(self.diagram(ply, at + 1))
            elif words:
                parts.append("—")
            parts += words
            for inner in ply.variations:
                parts += ("(", *self._variation(inner, at), ")")
            is_interrupted = len(parts) > length
        return parts


def _joined(parts: list[str | Block]) -> Iterator[Block]:
    text = ""
    for part in parts:
        if isinstance(part, Block):
            yield from (Block("variation", text), part)
            text = ""
        else:
            text += part if not text or text.endswith("(") or part == ")" else f" {part}"
    yield Block("variation", text)
