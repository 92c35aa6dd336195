"""Moves and what they do, in a player's words and without the notation's signs."""

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.effects import Boop
from ..engine.move import Move
from ..engine.terms import Piece, listed
from ..record.line import Ply
from . import tactics
from .tactics import graduated, helpers_of, makes_row, wins

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight")


class Said(NamedTuple):
    """Words, and the squares of the pieces that they are about."""

    words: str
    squares: tuple[str, ...] = ()

    def after(self, start: str) -> "Said":
        return Said(f"{start} {self.words}", self.squares)


def sentence(words: str) -> str:
    """Return words as a sentence. A square at its start keeps its small letter."""
    return f"{words if words[1].isdigit() else words[0].upper() + words[1:]}."


def named(move: Move) -> str:
    """Return a move as `c3` or `a cat on c3`."""
    return f"a cat on {move.square}" if move.piece is Piece.CAT else move.square


def pieces(boops: Iterable[Boop], own: str = "") -> Said:
    """Return booped pieces of one color as `Gray's cat on a1`, or as `two of Gray's pieces`."""
    first, *others = boops
    owner, squares = f"{first.color.title()}'s{own}", tuple(one.origin for one in (first, *others))
    if not others:
        return Said(f"{owner} {first.piece} on {first.origin}", squares)
    kind = first.piece if all(one.piece is first.piece for one in others) else "piece"
    return Said(f"{_NUMBERS[len(squares)]} of {owner} {kind}s", squares)


def boops_off(boops: Iterable[Boop], own: str = "") -> Said:
    words, squares = pieces(boops, own)
    return Said(f"boops {words} off the bed", squares)


def boops_outward(boops: Iterable[Boop], own: str = "") -> Said:
    words, squares = pieces(boops, own)
    return Said(f"boops {words} towards the edge", squares)


def blow(ply: Ply) -> Said:
    """Return how a move wins or graduates."""
    count = graduated(ply)
    gain = "and wins" if wins(ply) else f"for {_NUMBERS[count]} new cat{'s' * (count > 1)}"
    if not makes_row(ply):
        return Said(f"puts all eight on the bed, {gain}")
    helpers = sorted(helpers_of(ply))
    booped = [one.origin for one in ply.boops if one.origin in helpers]
    still = [square for square in helpers if square not in booped]
    if len(still) == 3:
        return Said(f"leaves the row on {listed(still, 'and')} standing, {gain}", tuple(still))
    how = f"boops {listed(booped, 'and')} into a row" if booped else "makes three in a row"
    beside = f" with {listed(still, 'and')}" if still else ""
    return Said(f"{how}{beside}, {gain}", tuple(helpers))


def threat(ply: Ply) -> Said | None:
    """Return what a move threatens, if anything."""
    if not (next_blow := tactics.threat_after(ply)):
        return None
    aim = "to win" if wins(next_blow) else "three in a row"
    where = f"on {next_blow.move.square}" if makes_row(next_blow) else "with all eight on the bed"
    return Said(f"threatens {aim} {where}")


def _defence(ply: Ply) -> Said | None:
    if not (stopped := tactics.stopped_threat(ply)):
        return None
    other, helpers = stopped.color.title(), helpers_of(stopped) if makes_row(stopped) else ()
    if helpers and ply.move.square == stopped.move.square:
        return Said(f"blocks {other}'s row", helpers)
    if booped := [one for one in ply.boops if one.origin in helpers]:
        words, _ = pieces(booped)
        return Said(f"stops the threat by booping {words} away", helpers)
    return Said(f"stops {other}'s threat", helpers)


def virtue(ply: Ply) -> Said | None:
    """Return the weightiest good that a move does, if it does any that is plain to see."""
    other = ply.color.other
    if tactics.is_blow(ply):
        return blow(ply)
    if said := _defence(ply) or threat(ply):
        return said
    if off := tactics.fallen(ply, other):
        return boops_off(off)
    if parted := tactics.parted_pairs(ply, other):
        return Said(f"breaks up {other.title()}'s pair on {listed(parted[0], 'and')}", parted[0])
    if outward := tactics.pushed_outward(ply, other):
        return boops_outward(outward)
    if made := tactics.new_pairs(ply, ply.color):
        return Said(f"makes a pair on {listed(made[0], 'and')}")
    return Said("takes the middle") if tactics.ring_of(ply.move.square) == tactics.MIDDLE else None
