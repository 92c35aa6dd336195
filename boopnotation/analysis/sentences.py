"""Every sentence of a review: the facts of a move, the reasons for a mark, and the summary."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple
from itertools import islice
from statistics import mean
from typing import NamedTuple

from ..engine.move import Move
from ..engine.state import State, may_win_at_once, mover, winner, with_turn_passed
from ..engine.terms import Color, Piece, listed
from ..engine.turn import Turn, legal_turns
from ..record.game import Game, numbering_in
from ..record.line import Notes, Ply, Variation, state_after, state_before, with_notes
from ..record.review import AUTO, PlayerReview, command
from ..record.words import counted, player_name
from .reviewing import MISTAKE, Judged
from .scores import Score

BETTER = f"Better: {command('better-line')} {AUTO}"
REFUTATION = f"Refutation: {command('refutation')} {AUTO}"
_STILL_OPEN = 25  # the chance with which a game can still turn
_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


class Labels(NamedTuple):
    """The numbers of a move and of the reply to it, such as `12.` and `12...`."""

    move: str
    reply: str


def winning_move(state: State) -> Move | None:
    """A move with which the player to move wins at once."""
    if not may_win_at_once(state):
        return None
    turns = legal_turns(state)
    return next((m for m, after in turns if m.ends_game and winner(after) is mover(state)), None)


def graduating_move(state: State) -> Move | None:
    """A move with which the player to move graduates a line."""
    for turn in legal_turns(state):
        ply = Ply(state, *turn)
        for removal in ply.removals:
            if removal.color is ply.color and removal.graduated and len(removal.squares) > 1:
                return ply.move
    return None


def facts(ply: Ply) -> list[str]:
    """What a move does that is no fault. One kitten booped off is routine."""
    if ply.move.ends_game:
        return []
    before, after = state_before(ply), state_after(ply)
    sentences = [f"Boops {fallen} off the bed."] if (fallen := booped_off(ply)) else []
    if winning_move(before) or winning_move(after):
        return sentences
    if winning_move(with_turn_passed(before)) and _safe_moves(before) == [ply.move]:
        sentences.append("The only move that does not lose at once.")
    if threat := winning_move(with_turn_passed(after)):
        sentences.append(f"Threatens to win with {threat}.")
    return sentences


def booped_off(ply: Ply) -> str | None:
    fallen = Counter(
        boop.piece for boop in ply.boops if not boop.target and boop.color != ply.color
    )
    pieces = (counted(n, f"{ply.color.other} {piece}") for piece, n in sorted(fallen.items()))
    return listed(pieces, "and") if fallen[Piece.CAT] or fallen.total() > 1 else None


def fault(ply: Ply) -> str | None:
    """A win in one that a move misses or allows."""
    if winner(state_after(ply)) is ply.color:
        return None
    if missed := winning_move(state_before(ply)):
        return f"Misses a win with {missed}."
    if ply.move.ends_game:
        return f"Leaves {ply.color.other.title()} with a winning line."
    reply = _win_allowed(ply)
    return f"Lets {ply.color.other.title()} win with {reply}." if reply else None


def _win_allowed(ply: Ply) -> Move | None:
    """By a move that had a safe alternative, and missed no win of its own."""
    before, reply = state_before(ply), winning_move(state_after(ply))
    return reply if reply and not winning_move(before) and _safe_moves(before) else None


def _safe_moves(state: State) -> list[Move]:
    """The first two, which tell whether there is a choice."""
    safe = (m for m, after in legal_turns(state) if not m.ends_game and not winning_move(after))
    return list(islice(safe, 2))


def remarks(ply: Ply, judged: Judged | None, labels: Labels) -> list[str]:
    """All that is said of one move, and then the commands for programs."""
    wrong = fault(ply)
    if not judged or not judged.mark:
        if judged and judged.quicker and not wrong:
            wrong = f"{judged.quicker} would win in {moves_to_win(judged.before)}."
        return [*facts(ply), wrong] if wrong else facts(ply)
    said = [wrong] if wrong else []
    said += [*_criticism(ply, judged, labels), *facts(ply), command("better", judged.better[0][0])]
    if judged.loss >= MISTAKE:
        said.append(command("fall", judged.before.percent, judged.after.percent))
    return said


def better_line(ply: Ply, judged: Judged) -> Variation:
    plies = plies_of(state_before(ply), judged.better)
    if others := judged.also_good:
        text = f"Also good: {', '.join(map(str, others))}. {command('better', *others)} {AUTO}"
        plies = (with_notes(plies[0], Notes(comments=(text,))), *plies[1:])
    return Variation((BETTER,), plies)


def refutation(ply: Ply, judged: Judged) -> Variation:
    turns = [(ply.move, state_after(ply)), *judged.refutation]
    return Variation((REFUTATION,), plies_of(state_before(ply), turns))


def plies_of(start: State, turns: list[Turn]) -> tuple[Ply, ...]:
    befores = [start, *(after for _, after in turns)]
    return tuple(Ply(before, *turn) for before, turn in zip(befores, turns, strict=False))


def moves_to_win(score: Score) -> int:
    return abs(score.evaluation().win_in or 0)


def _criticism(ply: Ply, judged: Judged, labels: Labels) -> list[str]:
    """A win in one, missed or allowed, is said by `fault` already."""
    before, after = judged.before, judged.after
    better = plies_of(state_before(ply), judged.better)
    line = (ply, *plies_of(state_after(ply), judged.refutation))
    sentences = []
    if before.is_won and not better[0].move.ends_game:
        sentences.append(
            f"Misses {labels.move} {better[0].move}, which wins in {moves_to_win(before)}."
        )
    if after.is_lost and len(line) > 1 and not (line[1].move.ends_game and _win_allowed(ply)):
        wins = f"in {moves_to_win(after)}" if len(line) > 2 else "at once"
        sentences.append(f"Allows {labels.reply} {line[1].move}, which wins {wins}.")
    elif judged.loss >= MISTAKE and not before.is_won and not after.is_lost:
        sentences.append(next(_reasons(line, better, labels)))
    is_named = any(f"{labels.move} {better[0].move}" in one for one in sentences)
    if not before.is_won and not is_named:
        sentences.append(f"Better was {better[0].move}.")
    if judged.loss >= MISTAKE:
        sentences.append(
            f"{ply.color.title()}'s chances fall from {before.percent}% to {after.percent}%."
        )
    return sentences


def _reasons(line: tuple[Ply, ...], better: tuple[Ply, ...], labels: Labels) -> Iterator[str]:
    """The most telling first."""
    color, reply = line[0].color, line[1]
    other, answer = color.other.title(), f"{labels.reply} {reply.move}"
    allows, misses = f"Allows {answer}", f"Misses {labels.move} {better[0].move}"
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
            lines.append(_accuracy_line(player_name(game, color), color, player))
    return lines + _how_it_turned(game, judged)


def _accuracy_line(name: str, color: Color, player: PlayerReview) -> str:
    who = name if name == color.title() else f"{name} ({color.title()})"
    return (
        f"{who}: accuracy {player.accuracy}%, {counted(player.inaccuracies, 'inaccuracy')} (?!), "
        f"{counted(player.mistakes, 'mistake')} (?), {counted(player.blunders, 'blunder')} (??). "
        + command("review", color.title(), *astuple(player))
    )


def _how_it_turned(game: Game, judged: list[Judged]) -> list[str]:
    def named(at: int) -> str:
        return f"{numbering_in(game).label(at)} {game.plies[at].move}"

    loser = Color.GRAY if judged[-1].after.orange_chance > 50 else Color.ORANGE
    own = {at: one for at, one in enumerate(judged) if one.after.color is loser}
    lines = ["No single move was the turning point."]
    if (at := _turning_point(own)) is not None:
        fall = f"fell from {own[at].before.percent}% to {own[at].after.percent}%"
        turning = f"Turning point: {named(at)}, where {loser.title()}'s chances {fall}."
        lines = [f"{turning} {command('turning', named(at))}"]
    last_open = max((at for at, one in own.items() if not one.before.is_lost), default=None)
    if last_open is not None and last_open != at and own[last_open].after.is_lost:
        worse = ", already worse," if own[last_open].before.chance < 50 else ""
        lines.append(f"{loser.title()}{worse} is lost by force after {named(last_open)}.")
    return lines


def _turning_point(own: dict[int, Judged]) -> int | None:
    """The loser's costliest move from an open game, of those that were not half made good again."""

    def was_made_good(at: int) -> bool:
        halfway = own[at].after.chance + own[at].loss / 2
        return any(
            one.before.chance > max(halfway, _STILL_OPEN) for n, one in own.items() if n > at
        )

    marked = [at for at, one in own.items() if one.mark and one.before.chance >= _STILL_OPEN]
    return max(
        (at for at in marked if not was_made_good(at)), key=lambda at: own[at].loss, default=None
    )
