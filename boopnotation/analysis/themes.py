"""Classifying a mistake by its main cause, or theme, with tests that use only the rules.

A test fits only if it tells the move played from the better move, and the first test that fits
gives the theme. `record/themes.json` has each theme's title, and the habit that avoids it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ..engine.terms import Color, Piece, listed
from ..record.line import Ply, state_after, state_before
from ..record.review import OTHER_THEME
from . import phrases, tactics
from .phrases import Phrase, named
from .reviewing import Judgement
from .tactics import (
    EDGE,
    booped_off,
    graduated,
    pushed_outward,
    ring_of,
    threat_after,
    win_or_graduation,
    wins,
    wins_or_graduates,
)

_SHORT_WIN = 3  # moves of the winner, which a player can still foresee
_LONG_WIN = 99


@dataclass(frozen=True)
class Explanation:
    """Why a move was a mistake: what to play instead, and for some themes what the move allowed.

    Each line stops as soon as it has shown its point.
    """

    better: Sequence[Ply]
    name: str  # of the better move
    effect: Phrase  # what the better move does, with the squares as they are before it
    refutation: Sequence[Ply] = ()  # the moves after the one played
    harm: Phrase | None = None  # what the move played allows, with the squares after it

    @property
    def advice(self) -> Phrase:
        return self.effect.prefixed(self.name)


class _Mistake:
    def __init__(self, played: Ply, judged: Judgement) -> None:
        self.played, self.judged = played, judged
        self.mover, self.other = played.color, played.color.other
        self.better = tactics.plies_of(state_before(played), judged.better)
        self.refutation = tactics.plies_of(state_after(played), judged.refutation)
        self.best = self.better[0]
        self.reply = self.refutation[0] if self.refutation else None
        legal = {ply.move: ply for ply in tactics.replies(state_before(played))}
        self.good = [self.best, *(legal[move] for move in judged.also_good)]

    def named(self, better: Ply) -> str:
        """Return a better move's name, adding its removals if the move played has the same name."""
        if (name := named(better.move)) != named(self.played.move):
            return name
        return f"{name}, taking back {listed(sum(better.move.removals, ()), 'and')},"

    def missed(self, effect: Phrase, *line: Ply) -> Explanation:
        """Explain the mistake as missing a better `line`, or else the best move."""
        line = line or (self.best,)
        return Explanation(line, self.named(line[0]), effect)

    def allowed(self, harm: Phrase, *refutation: Ply) -> Explanation:
        effect = phrases.main_benefit(self.best) or Phrase("is safer")
        return Explanation([self.best], self.named(self.best), effect, refutation, harm)

    def by_reply(self, effect: Phrase, *refutation: Ply) -> Explanation:
        """Explain the mistake as allowing a `refutation`, whose first move has an `effect`."""
        start = f"{self.other.title()} can answer with {named(refutation[0].move)}, which"
        return self.allowed(effect.prefixed(start), *refutation)

    def most_good_moves(self, test: Callable[[Ply], object]) -> bool:
        """Return whether a test holds for the best move, and for at least half the good moves."""
        return bool(test(self.best)) and 2 * sum(map(bool, map(test, self.good))) >= len(self.good)


def _missed_win(mistake: _Mistake) -> Explanation | None:
    return mistake.missed(phrases.win_or_row(mistake.best)) if wins(mistake.best) else None


def _allowed_win(mistake: _Mistake) -> Explanation | None:
    if not (reply := mistake.reply):
        return mistake.allowed(Phrase(f"this leaves {mistake.other.title()} with a winning row"))
    if not wins(reply):
        return None
    return mistake.by_reply(phrases.win_or_row(reply), reply)


def _forcing(line: Sequence[Ply], moves: int) -> Phrase:
    wins_in = f"wins by force in {moves} moves"
    effect = phrases.threat(line[0]) or phrases.main_benefit(line[0])
    return Phrase(f"{effect.words}, and {wins_in}", effect.squares) if effect else Phrase(wins_in)


def _missed_forced_win(mistake: _Mistake, longest: int) -> Explanation | None:
    before = mistake.judged.before
    if not before.is_won or before.moves_left > longest:
        return None
    return mistake.missed(_forcing(mistake.better, before.moves_left), *mistake.better)


def _allowed_forced_win(mistake: _Mistake, longest: int) -> Explanation | None:
    after, line = mistake.judged.after, mistake.refutation
    if not after.is_lost or after.moves_left > longest:
        return None
    return mistake.by_reply(_forcing(line, after.moves_left), *line)


def _missed_graduation(mistake: _Mistake) -> Explanation | None:
    most = max(mistake.good, key=graduated)
    if graduated(most) <= graduated(mistake.played):
        return None
    return mistake.missed(phrases.win_or_row(most), most)


def _avoidable_row(mistake: _Mistake) -> Ply | None:
    """Return the opponent's move that now makes a row, if the best move left no row as good."""
    row, left = (
        win_or_graduation(state_after(mistake.played)),
        win_or_graduation(state_after(mistake.best)),
    )
    if not row or (left and graduated(left) >= graduated(row)):
        return None
    reply = mistake.reply
    return (
        reply if reply and wins_or_graduates(reply) and graduated(reply) == graduated(row) else row
    )


def _lined_up(mistake: _Mistake, row: Ply) -> bool:
    """Return whether the move played booped a piece into the row that the opponent then makes."""
    return any(one.target in tactics.row_partners(row) for one in mistake.played.boops)


def _ignored_threat(mistake: _Mistake) -> Explanation | None:
    row = _avoidable_row(mistake)
    if not row or _lined_up(mistake, row) or not tactics.threat_before(mistake.played):
        return None
    return mistake.by_reply(phrases.win_or_row(row), row)


def _unanswered_threat(mistake: _Mistake) -> Explanation | None:
    """Explain an ignored threat, where the better move leaves the opponent no time for it."""
    reply, played = mistake.reply, mistake.played
    if not reply or not wins_or_graduates(reply) or any(map(wins_or_graduates, mistake.better[:2])):
        return None
    return (
        mistake.by_reply(phrases.win_or_row(reply), reply)
        if tactics.threat_before(played)
        else None
    )


def _booped_into_line(mistake: _Mistake) -> Explanation | None:
    other = mistake.other.title()
    if graduated(mistake.played, mistake.other) > graduated(mistake.best, mistake.other):
        return mistake.allowed(Phrase(f"this boops {other}'s pieces into a row, and they graduate"))
    if not (row := _avoidable_row(mistake)) or not _lined_up(mistake, row):
        return None
    start = f"this boops {other} into line: now {named(row.move)}"
    return mistake.allowed(phrases.win_or_row(row).prefixed(start), row)


def _carried_out(line: Sequence[Ply]) -> list[Ply]:
    """Return an unstoppable threat, the best defence, and the win or graduation that follows."""
    row = win_or_graduation(state_after(line[1])) if line[1:] else None
    return [*line[:2], row] if row else [line[0]]


def _unstoppable(ply: Ply) -> Phrase | None:
    words = f"leaves {ply.color.other.title()} no way to stop three in a row"
    return Phrase(words) if tactics.is_unstoppable(ply) else None


def _missed_unstoppable_threat(mistake: _Mistake) -> Explanation | None:
    effect = _unstoppable(mistake.best)
    if not effect or graduated(mistake.played) or tactics.is_unstoppable(mistake.played):
        return None
    return mistake.missed(effect, *_carried_out(mistake.better))


def _allowed_unstoppable_threat(mistake: _Mistake) -> Explanation | None:
    reply, instead = mistake.reply, mistake.better[1:2]
    effect = reply and _unstoppable(reply)
    if (
        not reply
        or not effect
        or any(wins_or_graduates(one) or tactics.is_unstoppable(one) for one in instead)
    ):
        return None
    return mistake.by_reply(effect, *_carried_out(mistake.refutation))


def _missed_threat(mistake: _Mistake) -> Explanation | None:
    effect, played = phrases.threat(mistake.best), mistake.played
    if not effect or graduated(played) or threat_after(played):
        return None
    return mistake.missed(effect) if mistake.most_good_moves(threat_after) else None


def _allowed_threat(mistake: _Mistake) -> Explanation | None:
    reply, instead = mistake.reply, mistake.better[1:2]
    effect = reply and phrases.threat(reply)
    if (
        not reply
        or not effect
        or any(wins_or_graduates(one) or threat_after(one) for one in instead)
    ):
        return None
    return mistake.by_reply(effect, reply)


def _weight_off(plies: Sequence[Ply], color: Color) -> int:
    """Count a color's pieces that the moves boop off the bed, with each cat counted twice."""
    off = (one for ply in plies for one in ply.boops if not one.target and one.color is color)
    return sum(1 + (one.piece is Piece.CAT) for one in off)


def _lost_piece(mistake: _Mistake) -> Explanation | None:
    played, reply, mover = mistake.played, mistake.reply, mistake.mover
    if not reply or _weight_off([played, reply], mover) <= _weight_off(mistake.better[:2], mover):
        return None
    if _weight_off([played], mover) > _weight_off([mistake.best], mover):
        words, _ = phrases.boops_off(booped_off(played, mover), " own")
        return mistake.allowed(Phrase(f"this {words}"))
    if not (off := booped_off(reply, mover)):
        return None
    return mistake.by_reply(phrases.boops_off(off), reply)


def _missed_boop(mistake: _Mistake) -> Explanation | None:
    played, best, other = mistake.played, mistake.best, mistake.other

    def off(ply: Ply) -> int:
        return _weight_off([ply], other)

    def outward(ply: Ply) -> int:
        return len(pushed_outward(ply, other)) + off(ply)

    if mistake.most_good_moves(lambda ply: off(ply) > off(played)):
        return mistake.missed(phrases.boops_off(booped_off(best, other)))
    pushed = pushed_outward(best, other)
    if pushed and mistake.most_good_moves(lambda ply: outward(ply) > outward(played)):
        return mistake.missed(phrases.boops_outward(pushed))
    return None


def _edge(mistake: _Mistake) -> Explanation | None:
    square, mover = mistake.played.move.square, mistake.mover
    if ring_of(square) == EDGE and mistake.most_good_moves(
        lambda ply: ring_of(ply.move.square) != EDGE
    ):
        return mistake.allowed(Phrase(f"a piece on {square} is in few rows, and easy to boop off"))
    pushed = pushed_outward(mistake.played, mover)
    if not mistake.most_good_moves(lambda ply: len(pushed_outward(ply, mover)) < len(pushed)):
        return None
    return mistake.allowed(Phrase(f"this {phrases.boops_outward(pushed, ' own').words}"))


_TESTS: tuple[tuple[str, Callable[[_Mistake], Explanation | None]], ...] = (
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


def theme_of(played: Ply, judged: Judgement) -> tuple[str, Explanation]:
    """Return the theme of a weak move, and the explanation of what was wrong with it."""
    mistake = _Mistake(played, judged)
    for theme, test in _TESTS:
        if explanation := test(mistake):
            return theme, explanation
    effect = phrases.main_benefit(mistake.best)
    words = f"was stronger: it {effect.words}" if effect else "was stronger"
    said = Phrase(words, effect.squares if effect else ())
    return OTHER_THEME, mistake.missed(said, *mistake.better[:2])
