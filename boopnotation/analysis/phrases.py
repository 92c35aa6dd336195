"""Phrases for a review that say what a move does, in a player's words and not in notation."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.effects import Boop
from ..engine.move import Move
from ..engine.terms import Piece, listed
from ..record.line import Ply
from . import tactics
from .tactics import graduated, makes_row, row_partners, wins

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight")


class Phrase(NamedTuple):
    """A part of a review's sentence, with the squares of the pieces that it mentions."""

    words: str
    squares: tuple[str, ...] = ()

    def prefixed(self, start: str) -> "Phrase":
        return Phrase(f"{start} {self.words}", self.squares)


def sentence(words: str) -> str:
    """Add a capital and a full stop to words. A square's name at the start stays in lower case."""
    return f"{words if words[1].isdigit() else words[0].upper() + words[1:]}."


def named(move: Move) -> str:
    """Return a move as `c3` or `a cat on c3`."""
    return f"a cat on {move.square}" if move.piece is Piece.CAT else move.square


def pieces(boops: Iterable[Boop], own: str = "") -> Phrase:
    """Name booped pieces of one color, as in `Gray's cat on a1` or `two of Gray's pieces`."""
    first, *others = boops
    owner, squares = f"{first.color.title()}'s{own}", tuple(one.origin for one in (first, *others))
    if not others:
        return Phrase(f"{owner} {first.piece} on {first.origin}", squares)
    kind = first.piece if all(one.piece is first.piece for one in others) else "piece"
    return Phrase(f"{_NUMBERS[len(squares)]} of {owner} {kind}s", squares)


def boops_off(boops: Iterable[Boop], own: str = "") -> Phrase:
    words, squares = pieces(boops, own)
    return Phrase(f"boops {words} off the bed", squares)


def boops_outward(boops: Iterable[Boop], own: str = "") -> Phrase:
    words, squares = pieces(boops, own)
    return Phrase(f"boops {words} towards the edge", squares)


def win_or_row(ply: Ply) -> Phrase:
    """Return a phrase that says how a move wins or graduates kittens."""
    count = graduated(ply)
    gain = "and wins" if wins(ply) else f"for {_NUMBERS[count]} new cat{'s' * (count > 1)}"
    if not makes_row(ply):
        return Phrase(f"puts all eight on the bed, {gain}")
    partners = sorted(row_partners(ply))
    booped = [one.origin for one in ply.boops if one.origin in partners]
    still = [square for square in partners if square not in booped]
    if len(still) == 3:
        return Phrase(f"leaves the row on {listed(still, 'and')} standing, {gain}", tuple(still))
    how = f"boops {listed(booped, 'and')} into a row" if booped else "makes three in a row"
    beside = f" with {listed(still, 'and')}" if still else ""
    return Phrase(f"{how}{beside}, {gain}", tuple(partners))


def threat(ply: Ply) -> Phrase | None:
    """Return a phrase that says what a move threatens, or None if it threatens nothing."""
    if not (threatened := tactics.threat_after(ply)):
        return None
    aim = "to win" if wins(threatened) else "three in a row"
    where = f"on {threatened.move.square}" if makes_row(threatened) else "with all eight on the bed"
    return Phrase(f"threatens {aim} {where}")


def _defence(ply: Ply) -> Phrase | None:
    if not (stopped := tactics.stopped_threat(ply)):
        return None
    other, partners = stopped.color.title(), row_partners(stopped) if makes_row(stopped) else ()
    if partners and ply.move.square == stopped.move.square:
        return Phrase(f"blocks {other}'s row", partners)
    if booped := [one for one in ply.boops if one.origin in partners]:
        words, _ = pieces(booped)
        return Phrase(f"stops the threat by booping {words} away", partners)
    return Phrase(f"stops {other}'s threat", partners)


def main_benefit(ply: Ply) -> Phrase | None:
    """Return a phrase for the most important benefit of a move, or None if none is obvious."""
    other = ply.color.other
    if tactics.wins_or_graduates(ply):
        return win_or_row(ply)
    if said := _defence(ply) or threat(ply):
        return said
    if off := tactics.booped_off(ply, other):
        return boops_off(off)
    if parted := tactics.parted_pairs(ply, other):
        return Phrase(f"breaks up {other.title()}'s pair on {listed(parted[0], 'and')}", parted[0])
    if outward := tactics.pushed_outward(ply, other):
        return boops_outward(outward)
    if made := tactics.new_pairs(ply, ply.color):
        return Phrase(f"makes a pair on {listed(made[0], 'and')}")
    return (
        Phrase("takes the middle") if tactics.ring_of(ply.move.square) == tactics.MIDDLE else None
    )
