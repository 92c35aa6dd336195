"""The comments that a review writes on one move, and the variations that it adds to a weak move."""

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
from .phrases import Phrase, named, sentence
from .reviewing import MISTAKE, Judgement
from .tactics import winning_move, wins
from .themes import Explanation, theme_of

_MOST_NAMED = 3  # how many of the other good moves a comment names
_WORTH_TELLING = 3  # a quicker win is mentioned if it takes at most this many moves


class Remarks(NamedTuple):
    """The comments, variations and theme that a review gives one move.

    If a weak move has two comments, only the second reveals the better move.
    """

    comments: Sequence[str]
    lines: Sequence[Variation] = ()
    theme: str | None = None


def facts(ply: Ply) -> Remarks:
    """Return a comment on a move's boops, threats and wins, using the rules and no search.

    Booping a single kitten off the bed is too routine to mention.
    """
    said, off = [], [one.piece for one in tactics.booped_off(ply, ply.color.other)]
    if not ply.move.ends_game and (Piece.CAT in off or off[1:]):
        kinds = (counted(off.count(one), f"{ply.color.other} {one}") for one in sorted(set(off)))
        said.append(f"Boops {listed(kinds, 'and')} off the bed.")
    if fault := _blunder_words(ply):
        said.append(fault)
    elif not ply.move.ends_game and not winning_move(state_after(ply)):
        danger, threat = tactics.threat_before(ply), tactics.threat_after(ply)
        if danger and wins(danger) and _safe_moves(state_before(ply)) == [ply.move]:
            said.append("The only move that does not lose at once.")
        if threat:
            said.append(f"Threatens to {'win' if wins(threat) else 'graduate'} {_with(threat)}.")
    return Remarks([" ".join(said)] if said else [])


def _with(ply: Ply) -> str:
    all_eight = f", by having all eight {ply.move.piece}s on the bed"
    return f"with {ply.move}{'' if tactics.makes_row(ply) else all_eight}"


def _blunder_words(ply: Ply) -> str | None:
    """Return a sentence if a move misses a win in one, or needlessly lets the opponent win."""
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
    """Return up to two moves that do not lose at once: enough to tell whether there is a choice."""
    plies = (ply for ply in tactics.replies(state) if not ply.move.ends_game)
    return list(islice((ply.move for ply in plies if not winning_move(state_after(ply))), 2))


def remarks(ply: Ply, judged: Judgement) -> Remarks:
    """Return a review's comments and variations for a move. Most moves get none."""
    before = judged.before
    if judged.is_weak:
        return _criticism(ply, judged)
    if judged.is_only_good_move:
        how_soon = f" It wins in {before.moves_left}." * before.is_won
        return Remarks([f"The only good move, and not an obvious one.{how_soon} {command('only')}"])
    if judged.quicker and before.moves_left <= _WORTH_TELLING:
        return Remarks([sentence(f"{named(judged.quicker)} would win in {before.moves_left}")])
    # In a lost game, allowing a win at once costs nothing, but a player still wants to know.
    if judged.after.is_lost and (win := winning_move(state_after(ply))) and _blunder_words(ply):
        return Remarks([f"Lets {win.color.title()} win with {named(win.move)}."])
    fault = ply.move.ends_game and _blunder_words(ply)
    return Remarks([fault] if fault else [])


def _criticism(ply: Ply, judged: Judgement) -> Remarks:
    theme, explanation = theme_of(ply, judged)
    title = f"{themes()[theme]['title']}. " if theme in themes() else ""
    commands = [command("theme", theme), command("better", explanation.better[0].move)]
    if judged.loss < MISTAKE:
        said = (
            [explanation.harm.words, f"{explanation.name} is better"]
            if explanation.harm
            else [explanation.advice.words]
        )
        note = title + " ".join([*map(sentence, said), *commands])
        return Remarks([note], [_better_line(explanation.better[:1])], theme)
    commands.append(command("fall", judged.before.percent, judged.after.percent))
    if explanation.harm:
        advice = explanation.effect.prefixed(f"{explanation.name} is better: it")
        comments = [title + _told(explanation.harm), _told(advice, *commands)]
    else:
        comments = [title + _told(explanation.advice, *commands)]
    return Remarks(comments, _lines(ply, judged, explanation), theme)


def _told(said: Phrase, *commands: str) -> str:
    cause = [command("cause", *sorted(said.squares))] if said.squares else []
    return " ".join([sentence(said.words), *cause, *commands])


def _better_line(plies: Sequence[Ply]) -> Variation:
    return signed_line(f"Better: {command('better-line')}", tuple(plies))


def _lines(ply: Ply, judged: Judgement, explanation: Explanation) -> list[Variation]:
    first, *rest = explanation.better
    if others := [
        move for move in (judged.better[0].move, *judged.also_good) if move != first.move
    ]:
        more = f", and {len(others) - _MOST_NAMED} more" if others[_MOST_NAMED:] else ""
        words = f"Also good: {', '.join(map(str, others[:_MOST_NAMED]))}{more}."
        comment = signed(f"{words} {command('better', *others)}")
        first = with_notes(first, Notes(comments=(comment,)))
    lines = [_better_line([first, *rest])]
    if explanation.refutation:
        plies = (with_notes(ply, Notes()), *explanation.refutation)
        lines.append(signed_line(f"Refutation: {command('refutation')}", plies))
    return lines
