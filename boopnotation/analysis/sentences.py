"""Every sentence of a review: the facts of a move, the reasons for a mark, and the summary."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import mean

from ..engine.move import Move
from ..engine.state import State, may_win_at_once, mover, winner, with_turn_passed
from ..engine.terms import Color, Piece, listed
from ..engine.turn import Turn, legal_turns
from ..record.game import Game, numbering_in
from ..record.line import Ply, state_after, state_before
from ..record.review import PlayerReview, accuracy_line
from ..record.words import counted, player_name
from .reviewing import MISTAKE, STILL_OPEN, Judged
from .scores import Score

FAULTS = ("Misses", "Lets", "Leaves")  # how the facts start that count against a move
Label = Callable[[int], str]  # the number of the move so many single moves after the marked one
_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


def winning_move(state: State) -> Move | None:
    """A move with which the player to move wins at once."""
    if not may_win_at_once(state):
        return None
    turns = legal_turns(state)
    return next((m for m, after in turns if m.ends_game and winner(after) is mover(state)), None)


def graduating_move(state: State) -> Move | None:
    """A move with which the player to move graduates a line."""
    plies = (Ply(state, *turn) for turn in legal_turns(state))
    for ply in plies:
        if any(
            one.color is ply.color and one.graduated and one.squares[1:] for one in ply.removals
        ):
            return ply.move
    return None


def events(ply: Ply) -> list[str]:
    """A cat or several pieces booped off. One kitten is routine, and graduations are written."""
    fallen = booped_off(ply)
    return [f"Boops {fallen} off the bed."] if fallen and not ply.move.ends_game else []


def booped_off(ply: Ply) -> str | None:
    fallen = Counter(
        boop.piece for boop in ply.boops if not boop.target and boop.color != ply.color
    )
    pieces = (counted(n, f"{ply.color.other} {piece}") for piece, n in sorted(fallen.items()))
    return listed(pieces, "and") if fallen[Piece.CAT] or fallen.total() > 1 else None


def tactics(ply: Ply) -> list[str]:
    """A win missed or allowed, an only move, a threat."""
    before, after = state_before(ply), state_after(ply)
    if winner(after) is ply.color:
        return []
    if missed := winning_move(before):
        return [f"Misses a win with {missed}."]
    if ply.move.ends_game:
        return [f"Leaves {ply.color.other.title()} with a winning line."]
    reply = winning_move(after)
    was_threatened = winning_move(with_turn_passed(before))
    safe = _safe_moves(before, enough=2) if reply or was_threatened else []
    if reply:
        return [f"Lets {ply.color.other.title()} win with {reply}."] if safe else []
    facts = ["The only move that does not lose at once."] if safe == [ply.move] else []
    if threat := winning_move(with_turn_passed(after)):
        facts.append(f"Threatens to win with {threat}.")
    return facts


def _safe_moves(state: State, enough: int) -> list[Move]:
    safe = []
    for move, after in legal_turns(state):
        if not move.ends_game and not winning_move(after):
            safe.append(move)
            if len(safe) == enough:
                break
    return safe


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
    return any(fact.startswith("Lets") for fact in tactics(ply))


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
    if fallen := booped_off(reply):
        yield f"Lets {other} boop {fallen} off the bed with {answer}."
    for start, ply in ((allows, reply), (misses, better[0])):
        passed = with_turn_passed(state_after(ply))
        if threat := winning_move(passed):
            yield f"{start}, which threatens to win with {threat}."
        if _graduated((ply,), ply.color) and not (ply is better[0] and line[0].removals):
            yield f"{start}, which graduates."
        if threat := graduating_move(passed):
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


def summary(game: Game, judged: list[Judged]) -> list[str]:
    lines = []
    for color in Color:
        if own := [one for one in judged if one.after.color is color]:
            accuracy = mean(100 * math.exp(-max(one.loss, 0) / _ACCURACY_SCALE) for one in own)
            marks = Counter(one.mark for one in own)
            player = PlayerReview(round(accuracy), marks["?!"], marks["?"], marks["??"])
            lines.append(accuracy_line(player_name(game, color), color, player))
    return lines + _how_it_turned(game, judged)


def _how_it_turned(game: Game, judged: list[Judged]) -> list[str]:
    def named(at: int) -> str:
        return f"{numbering_in(game).label(at)} {game.plies[at].move}"

    loser = Color.GRAY if judged[-1].after.orange_chance > 50 else Color.ORANGE
    own = {at: one for at, one in enumerate(judged) if one.after.color is loser}
    lines = ["No single move was the turning point."]
    if (at := _turning_point(own)) is not None:
        fall = f"fell from {own[at].before.percent()} to {own[at].after.percent()}"
        lines = [f"Turning point: {named(at)}, where {loser.title()}'s chances {fall}."]
    last_open = max((at for at, one in own.items() if not one.before.is_lost), default=None)
    if last_open not in (None, at) and last_open is not None and own[last_open].after.is_lost:
        worse = ", already worse," * (own[last_open].before.chance < 50)
        lines.append(f"{loser.title()}{worse} is lost by force after {named(last_open)}.")
    return lines


def _turning_point(own: dict[int, Judged]) -> int | None:
    """The loser's costliest move from an open game, of those that were not half made good again."""

    def was_made_good(at: int) -> bool:
        halfway = own[at].after.chance + own[at].loss / 2
        return any(one.before.chance > max(halfway, STILL_OPEN) for n, one in own.items() if n > at)

    marked = [at for at, one in own.items() if one.was_open]
    return max(
        (at for at in marked if not was_made_good(at)), key=lambda at: own[at].loss, default=None
    )
