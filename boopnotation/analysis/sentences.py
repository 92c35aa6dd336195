"""What a review writes at one move: its comments, and for a weak move its lines."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..engine.move import Move
from ..engine.state import State
from ..engine.terms import Piece, listed
from ..record.authorship import signed, signed_line
from ..record.line import Notes, Ply, Variation, state_after, state_before, with_notes
from ..record.review import command, themes
from ..record.words import counted
from . import tactics
from .phrases import Said, named, sentence
from .reviewing import MISTAKE, Judged
from .tactics import winning_move, wins
from .themes import Lesson, theme_of

_MOST_NAMED = 3  # of the moves that are also good
_WORTH_TELLING = 3  # moves, of a quicker win


class Remarks(NamedTuple):
    """Of a weak move's two comments, only the second gives away the better move."""

    comments: Sequence[str]
    lines: Sequence[Variation] = ()
    theme: str | None = None


def facts(ply: Ply) -> Remarks:
    """Return what the rules alone say of a move. One kitten booped off is routine."""
    said, off = [], [one.piece for one in tactics.fallen(ply, ply.color.other)]
    if not ply.move.ends_game and (Piece.CAT in off or off[1:]):
        kinds = (counted(off.count(one), f"{ply.color.other} {one}") for one in sorted(set(off)))
        said.append(f"Boops {listed(kinds, 'and')} off the bed.")
    if fault := _fault(ply):
        said.append(fault)
    elif not ply.move.ends_game and not winning_move(state_after(ply)):
        danger, threat = tactics.threat_before(ply), tactics.threat_after(ply)
        if danger and wins(danger) and _safe_moves(state_before(ply)) == [ply.move]:
            said.append("The only move that does not lose at once.")
        if threat:
            said.append(f"Threatens to {'win' if wins(threat) else 'graduate'} {_with(threat)}.")
    return Remarks([" ".join(said)] if said else [])


def _with(blow: Ply) -> str:
    all_eight = f", by having all eight {blow.move.piece}s on the bed"
    return f"with {blow.move}{'' if tactics.makes_row(blow) else all_eight}"


def _fault(ply: Ply) -> str | None:
    """Name a win in one that a move misses, or allows though it had a safe alternative."""
    other = ply.color.other.title()
    if wins(ply):
        return None
    if missed := winning_move(state_before(ply)):
        return f"Misses a win {_with(missed)}."
    if ply.move.ends_game:
        return f"Leaves {other} with a winning line."
    reply = winning_move(state_after(ply))
    return f"Lets {other} win {_with(reply)}." if reply and _safe_moves(state_before(ply)) else None


def _safe_moves(state: State) -> list[Move]:
    """Return the first two moves that do not lose at once, which tell whether there is a choice."""
    plies = (ply for ply in tactics.replies(state) if not ply.move.ends_game)
    return list(islice((ply.move for ply in plies if not winning_move(state_after(ply))), 2))


def remarks(ply: Ply, judged: Judged) -> Remarks:
    """Return what a review says of a move, which for most moves is nothing."""
    before = judged.before
    if judged.is_weak:
        return _criticism(ply, judged)
    if judged.is_only_good_move:
        how_soon = f" It wins in {before.moves_left}." * before.is_won
        return Remarks([f"The only good move, and not an obvious one.{how_soon} {command('only')}"])
    if judged.quicker and before.moves_left <= _WORTH_TELLING:
        return Remarks([sentence(f"{named(judged.quicker)} would win in {before.moves_left}")])
    # In a lost game this costs nothing, but a player still wants to know.
    if judged.after.is_lost and (win := winning_move(state_after(ply))) and _fault(ply):
        return Remarks([f"Lets {win.color.title()} win with {named(win.move)}."])
    fault = ply.move.ends_game and _fault(ply)
    return Remarks([fault] if fault else [])


def _criticism(ply: Ply, judged: Judged) -> Remarks:
    theme, lesson = theme_of(ply, judged)
    title = f"{themes()[theme]['title']}. " if theme in themes() else ""
    commands = [command("theme", theme), command("better", lesson.better[0].move)]
    if judged.loss < MISTAKE:
        said = (
            [lesson.harm.words, f"{lesson.name} is better"]
            if lesson.harm
            else [lesson.advice.words]
        )
        note = title + " ".join([*map(sentence, said), *commands])
        return Remarks([note], [_better_line(lesson.better[:1])], theme)
    commands.append(command("fall", judged.before.percent, judged.after.percent))
    if lesson.harm:
        advice = lesson.deed.after(f"{lesson.name} is better: it")
        comments = [title + _told(lesson.harm), _told(advice, *commands)]
    else:
        comments = [title + _told(lesson.advice, *commands)]
    return Remarks(comments, _lines(ply, judged, lesson), theme)


def _told(said: Said, *commands: str) -> str:
    cause = [command("cause", *sorted(said.squares))] if said.squares else []
    return " ".join([sentence(said.words), *cause, *commands])


def _better_line(plies: Sequence[Ply]) -> Variation:
    return signed_line(f"Better: {command('better-line')}", tuple(plies))


def _lines(ply: Ply, judged: Judged, lesson: Lesson) -> list[Variation]:
    first, *rest = lesson.better
    if others := [move for move in (judged.better[0][0], *judged.also_good) if move != first.move]:
        more = f", and {len(others) - _MOST_NAMED} more" if others[_MOST_NAMED:] else ""
        words = f"Also good: {', '.join(map(str, others[:_MOST_NAMED]))}{more}."
        comment = signed(f"{words} {command('better', *others)}")
        first = with_notes(first, Notes(comments=(comment,)))
    lines = [_better_line([first, *rest])]
    if lesson.refutation:
        plies = (with_notes(ply, Notes()), *lesson.refutation)
        lines.append(signed_line(f"Refutation: {command('refutation')}", plies))
    return lines
