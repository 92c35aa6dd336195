"""The one main cause of a mistake, found by tests on the rules.

A test fits only if it tells the move played from the better one, and the first that fits is the
theme. `record/themes.json` has what each is called, and the habit that avoids it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ..engine.terms import Color, Piece, listed
from ..record.line import Ply, state_after, state_before
from ..record.review import OTHER_THEME
from . import phrases, tactics
from .phrases import Said, named
from .reviewing import Judged
from .tactics import (
    EDGE,
    blow_in,
    fallen,
    graduated,
    is_blow,
    pushed_outward,
    ring_of,
    threat_after,
    wins,
)

_SHORT_WIN = 3  # moves of the winner, which a player can still foresee
_LONG_WIN = 99


@dataclass(frozen=True)
class Lesson:
    """What to play instead, and for some themes what the move allowed. Lines end at their point."""

    better: Sequence[Ply]
    name: str  # of the better move
    deed: Said  # what that does. Its squares are those before the move
    refutation: Sequence[Ply] = ()  # the moves after the one played
    harm: Said | None = None  # its squares are those after the move

    @property
    def advice(self) -> Said:
        return self.deed.after(self.name)


class _Mistake:
    def __init__(self, played: Ply, judged: Judged) -> None:
        self.played, self.judged = played, judged
        self.mover, self.other = played.color, played.color.other
        self.better = tactics.plies_of(state_before(played), judged.better)
        self.refutation = tactics.plies_of(state_after(played), judged.refutation)
        self.best = self.better[0]
        self.reply = self.refutation[0] if self.refutation else None
        legal = {ply.move: ply for ply in tactics.replies(state_before(played))}
        self.good = [self.best, *(legal[move] for move in judged.also_good)]

    def named(self, better: Ply) -> str:
        """Return a better move's name, with what it takes back if only that is different."""
        if (name := named(better.move)) != named(self.played.move):
            return name
        return f"{name}, taking back {listed(sum(better.move.removals, ()), 'and')},"

    def missed(self, deed: Said, *line: Ply) -> Lesson:
        """Return the lesson that the first move of a line, or else the best move, does a deed."""
        line = line or (self.best,)
        return Lesson(line, self.named(line[0]), deed)

    def allowed(self, harm: Said, *refutation: Ply) -> Lesson:
        deed = phrases.virtue(self.best) or Said("is safer")
        return Lesson([self.best], self.named(self.best), deed, refutation, harm)

    def by_reply(self, deed: Said, *refutation: Ply) -> Lesson:
        """Return the lesson that the first move of a refutation does a deed."""
        start = f"{self.other.title()} can answer with {named(refutation[0].move)}, which"
        return self.allowed(deed.after(start), *refutation)

    def most_good_moves(self, test: Callable[[Ply], object]) -> bool:
        """Say whether a test holds for the best move, and for half of all that would have done."""
        return bool(test(self.best)) and 2 * sum(map(bool, map(test, self.good))) >= len(self.good)


def _missed_win(mistake: _Mistake) -> Lesson | None:
    return mistake.missed(phrases.blow(mistake.best)) if wins(mistake.best) else None


def _allowed_win(mistake: _Mistake) -> Lesson | None:
    if not (reply := mistake.reply):
        return mistake.allowed(Said(f"this leaves {mistake.other.title()} with a winning row"))
    if not wins(reply):
        return None
    return mistake.by_reply(phrases.blow(reply), reply)


def _forcing(line: Sequence[Ply], moves: int) -> Said:
    wins_in = f"wins by force in {moves} moves"
    deed = phrases.threat(line[0]) or phrases.virtue(line[0])
    return Said(f"{deed.words}, and {wins_in}", deed.squares) if deed else Said(wins_in)


def _missed_forced_win(mistake: _Mistake, longest: int) -> Lesson | None:
    before = mistake.judged.before
    if not before.is_won or before.moves_left > longest:
        return None
    return mistake.missed(_forcing(mistake.better, before.moves_left), *mistake.better)


def _allowed_forced_win(mistake: _Mistake, longest: int) -> Lesson | None:
    after, line = mistake.judged.after, mistake.refutation
    if not after.is_lost or after.moves_left > longest:
        return None
    return mistake.by_reply(_forcing(line, after.moves_left), *line)


def _missed_graduation(mistake: _Mistake) -> Lesson | None:
    most = max(mistake.good, key=graduated)
    if graduated(most) <= graduated(mistake.played):
        return None
    return mistake.missed(phrases.blow(most), most)


def _avoidable_blow(mistake: _Mistake) -> Ply | None:
    """Return a row that the opponent can make now, and could not make so after the best move."""
    blow, left = blow_in(state_after(mistake.played)), blow_in(state_after(mistake.best))
    if not blow or (left and graduated(left) >= graduated(blow)):
        return None
    reply = mistake.reply
    return reply if reply and is_blow(reply) and graduated(reply) == graduated(blow) else blow


def _lined_up(mistake: _Mistake, blow: Ply) -> bool:
    """Say whether the move played booped a piece to where it takes part in the opponent's blow."""
    return any(one.target in tactics.helpers_of(blow) for one in mistake.played.boops)


def _ignored_threat(mistake: _Mistake) -> Lesson | None:
    blow = _avoidable_blow(mistake)
    if not blow or _lined_up(mistake, blow) or not tactics.threat_before(mistake.played):
        return None
    return mistake.by_reply(phrases.blow(blow), blow)


def _unanswered_threat(mistake: _Mistake) -> Lesson | None:
    """Fit where the better move leaves a row too, but one that the opponent has no time for."""
    reply, played = mistake.reply, mistake.played
    if not reply or not is_blow(reply) or any(map(is_blow, mistake.better[:2])):
        return None
    return mistake.by_reply(phrases.blow(reply), reply) if tactics.threat_before(played) else None


def _booped_into_line(mistake: _Mistake) -> Lesson | None:
    other = mistake.other.title()
    if graduated(mistake.played, mistake.other) > graduated(mistake.best, mistake.other):
        return mistake.allowed(Said(f"this boops {other}'s pieces into a row, and they graduate"))
    if not (blow := _avoidable_blow(mistake)) or not _lined_up(mistake, blow):
        return None
    start = f"this boops {other} into line: now {named(blow.move)}"
    return mistake.allowed(phrases.blow(blow).after(start), blow)


def _carried_out(line: Sequence[Ply]) -> list[Ply]:
    """Return an unstoppable threat, the best defence and the blow that comes all the same."""
    blow = blow_in(state_after(line[1])) if line[1:] else None
    return [*line[:2], blow] if blow else [line[0]]


def _unstoppable(ply: Ply) -> Said | None:
    words = f"leaves {ply.color.other.title()} no way to stop three in a row"
    return Said(words) if tactics.is_unstoppable(ply) else None


def _missed_unstoppable_threat(mistake: _Mistake) -> Lesson | None:
    deed = _unstoppable(mistake.best)
    if not deed or graduated(mistake.played) or tactics.is_unstoppable(mistake.played):
        return None
    return mistake.missed(deed, *_carried_out(mistake.better))


def _allowed_unstoppable_threat(mistake: _Mistake) -> Lesson | None:
    reply, instead = mistake.reply, mistake.better[1:2]
    deed = reply and _unstoppable(reply)
    if not reply or not deed or any(is_blow(one) or tactics.is_unstoppable(one) for one in instead):
        return None
    return mistake.by_reply(deed, *_carried_out(mistake.refutation))


def _missed_threat(mistake: _Mistake) -> Lesson | None:
    deed, played = phrases.threat(mistake.best), mistake.played
    if not deed or graduated(played) or threat_after(played):
        return None
    return mistake.missed(deed) if mistake.most_good_moves(threat_after) else None


def _allowed_threat(mistake: _Mistake) -> Lesson | None:
    reply, instead = mistake.reply, mistake.better[1:2]
    deed = reply and phrases.threat(reply)
    if not reply or not deed or any(is_blow(one) or threat_after(one) for one in instead):
        return None
    return mistake.by_reply(deed, reply)


def _weight_off(plies: Sequence[Ply], color: Color) -> int:
    """Return how much of a color's the moves boop off the bed, with a cat counted twice."""
    off = (one for ply in plies for one in ply.boops if not one.target and one.color is color)
    return sum(1 + (one.piece is Piece.CAT) for one in off)


def _lost_piece(mistake: _Mistake) -> Lesson | None:
    played, reply, mover = mistake.played, mistake.reply, mistake.mover
    if not reply or _weight_off([played, reply], mover) <= _weight_off(mistake.better[:2], mover):
        return None
    if _weight_off([played], mover) > _weight_off([mistake.best], mover):
        words, _ = phrases.boops_off(fallen(played, mover), " own")
        return mistake.allowed(Said(f"this {words}"))
    if not (off := fallen(reply, mover)):
        return None
    return mistake.by_reply(phrases.boops_off(off), reply)


def _missed_boop(mistake: _Mistake) -> Lesson | None:
    played, best, other = mistake.played, mistake.best, mistake.other

    def off(ply: Ply) -> int:
        return _weight_off([ply], other)

    def outward(ply: Ply) -> int:
        return len(pushed_outward(ply, other)) + off(ply)

    if mistake.most_good_moves(lambda ply: off(ply) > off(played)):
        return mistake.missed(phrases.boops_off(fallen(best, other)))
    pushed = pushed_outward(best, other)
    if pushed and mistake.most_good_moves(lambda ply: outward(ply) > outward(played)):
        return mistake.missed(phrases.boops_outward(pushed))
    return None


def _edge(mistake: _Mistake) -> Lesson | None:
    square, mover = mistake.played.move.square, mistake.mover
    if ring_of(square) == EDGE and mistake.most_good_moves(
        lambda ply: ring_of(ply.move.square) != EDGE
    ):
        return mistake.allowed(Said(f"a piece on {square} is in few rows, and easy to boop off"))
    pushed = pushed_outward(mistake.played, mover)
    if not mistake.most_good_moves(lambda ply: len(pushed_outward(ply, mover)) < len(pushed)):
        return None
    return mistake.allowed(Said(f"this {phrases.boops_outward(pushed, ' own').words}"))


_TESTS: tuple[tuple[str, Callable[[_Mistake], Lesson | None]], ...] = (
    ("missed-win", _missed_win),
    ("allowed-win", _allowed_win),
    ("missed-forced-win", partial(_missed_forced_win, longest=_SHORT_WIN)),
    ("missed-graduation", _missed_graduation),
    ("ignored-threat", _ignored_threat),
    ("booped-into-line", _booped_into_line),
    ("allowed-forced-win", partial(_allowed_forced_win, longest=_SHORT_WIN)),
    ("missed-unstoppable-threat", _missed_unstoppable_threat),
    ("allowed-unstoppable-threat", _allowed_unstoppable_threat),
    ("missed-forced-win", partial(_missed_forced_win, longest=_LONG_WIN)),
    ("allowed-forced-win", partial(_allowed_forced_win, longest=_LONG_WIN)),
    ("ignored-threat", _unanswered_threat),
    ("missed-threat", _missed_threat),
    ("allowed-threat", _allowed_threat),
    ("lost-piece", _lost_piece),
    ("missed-boop", _missed_boop),
    ("edge", _edge),
)


def theme_of(played: Ply, judged: Judged) -> tuple[str, Lesson]:
    """Return the theme of a weak move, and its lesson."""
    mistake = _Mistake(played, judged)
    for theme, test in _TESTS:
        if lesson := test(mistake):
            return theme, lesson
    deed = phrases.virtue(mistake.best)
    words = f"was stronger: it {deed.words}" if deed else "was stronger"
    said = Said(words, deed.squares if deed else ())
    return OTHER_THEME, mistake.missed(said, *mistake.better[:2])
