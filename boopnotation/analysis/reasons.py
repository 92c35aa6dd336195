"""What a move wins, threatens, stops and gives away. All of it is read off the rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engine.effects import Boop
from ..engine.squares import names_in
from ..engine.state import State, pieces_of, winner, winning_pieces, with_turn_passed
from ..engine.terms import Color, Piece, listed
from ..engine.turn import legal_turns
from ..record.line import Ply, state_after, state_before
from ..record.words import counted

_CENTRE = {"c3", "c4", "d3", "d4"}
# The kinds of point that go without saying after another.
IMPLIED = {
    "threatens to win": ("pairs",),
    "will graduate": ("threatens", "pairs"),
    "threatens": ("pairs",),
    "boops much off": ("boops off", "parts"),
    "boops off": ("parts",),
    "parts": ("boops outward",),
}
Pair = tuple[str, str]


class Point(NamedTuple):
    """Something that a move does, in words that can follow "which". Two moves may share a kind."""

    kind: str
    words: str


def replies(state: State) -> Iterator[Ply]:
    return (Ply(state, *turn) for turn in (() if winner(state) else legal_turns(state)))


def wins(ply: Ply) -> bool:
    return ply.move.ends_game and winner(state_after(ply)) is ply.color


def graduated(ply: Ply, color: Color | None = None) -> int:
    """How many kittens, of the mover unless a color is given."""
    return sum(one.graduated for one in ply.removals if one.color is (color or ply.color))


@lru_cache(maxsize=1024)
def strike(state: State) -> Ply | None:
    """A move with which the player to move wins, or else graduates the most kittens."""
    turns = () if winner(state) else legal_turns(state)
    telling = (Ply(state, move, after) for move, after in turns if move.ends_game or move.removals)
    found = [ply for ply in telling if wins(ply) or graduated(ply)]
    return max(found, key=lambda ply: (wins(ply), graduated(ply), -len(ply.boops)), default=None)


def winning_move(state: State) -> Ply | None:
    return found if (found := strike(state)) and wins(found) else None


def threat_after(ply: Ply) -> Ply | None:
    """What the mover would do next, if the opponent did nothing."""
    return None if ply.move.ends_game else strike(with_turn_passed(state_after(ply)))


def threat_before(ply: Ply) -> Ply | None:
    return strike(with_turn_passed(state_before(ply)))


def aim(blow: Ply) -> str:
    return "win" if wins(blow) else "graduate"


def by_all_eight(blow: Ply) -> str:
    """Words to follow a move that wins or graduates, if it does so without a line."""
    if len(_group_of(blow)) == 3:
        return ""
    return f", by having all eight {f'{blow.move.piece}s' if wins(blow) else 'pieces'} on the bed"


def _group_of(blow: Ply) -> tuple[str, ...]:
    if blow.move.ends_game:
        return names_in(winning_pieces(state_after(blow)))
    return next(one.squares for one in blow.removals if one.color is blow.color)


def threat_words(threat: Ply) -> str:
    return f"threatens to {aim(threat)} with {threat.move}{by_all_eight(threat)}"


def fallen(ply: Ply) -> Counter[Piece]:
    """The opponent's pieces that a move boops off the bed."""
    return Counter(one.piece for one in ply.boops if not one.target and one.color is not ply.color)


def fallen_words(ply: Ply) -> str:
    pieces = (counted(n, f"{ply.color.other} {piece}") for piece, n in sorted(fallen(ply).items()))
    return f"boops {listed(pieces, 'and')} off the bed"


def gains(ply: Ply) -> Iterator[Point]:
    """The weightiest first."""
    if ply.move.ends_game:
        return
    threat, off = threat_after(ply), fallen(ply)
    if count := graduated(ply):
        kittens = f"{count} kittens" if count > 1 else "a kitten"
        yield Point(f"graduates {count}", f"graduates {kittens}{by_all_eight(ply)}")
    if threat and wins(threat):
        yield Point("threatens to win", threat_words(threat))
    if off[Piece.CAT] or off.total() > 1:
        yield Point("boops much off", fallen_words(ply))
    if threat and not wins(threat):
        if all(_is_of_no_help(reply) for reply in replies(state_after(ply))):
            words = f"makes an unstoppable threat to graduate{by_all_eight(threat)}"
            yield Point("will graduate", words)
        yield Point("threatens", threat_words(threat))
    theirs = [one for one in ply.boops if one.color is not ply.color]
    for one in theirs:
        if not one.target:
            yield Point("boops off", f"boops {_named(one)} off the bed")
    if parted := _parted_pairs(ply, ply.color.other):
        pair = listed(min(parted), "and")
        yield Point("parts", f"breaks up {ply.color.other.title()}'s pair on {pair}")
    if made := _new_pairs(ply, ply.color):
        yield Point("pairs", f"makes a pair on {listed(min(made), 'and')}")
    for one in theirs:
        if one.target and _is_edge(one.target) and not _is_edge(one.origin):
            yield Point("boops outward", f"boops {_named(one)} to the edge")
        elif one.origin in _CENTRE and one.target not in _CENTRE:
            yield Point("boops outward", f"boops {_named(one)} out of the centre")
    if ply.move.square in _CENTRE and not ply.move.removals:
        yield Point("centre", f"puts a {ply.move.piece} in the centre")


def _is_of_no_help(reply: Ply) -> bool:
    return not wins(reply) and bool(reply.move.ends_game or strike(state_after(reply)))


def defence(ply: Ply) -> Point | None:
    """How a move stops what the opponent threatened."""
    threat, left = threat_before(ply), strike(state_after(ply))
    if not threat or ply.move.ends_game or (left and wins(left) >= wins(threat)):
        return None
    if not wins(threat) and graduated(ply, threat.color):  # it has carried the threat out
        return None
    stopped = f"{threat.color.title()}'s threat to {aim(threat)}"
    theirs = names_in(pieces_of(state_before(ply), threat.color))
    own = [square for square in _group_of(threat) if square in theirs]
    if by_all_eight(threat):
        words = f"keeps {threat.color.title()} from having all eight on the bed"
    elif ply.move.square == threat.move.square:
        words = f"blocks {stopped}"
    elif len(own) == 2 and any(one.origin in own for one in ply.boops):
        words = f"stops {stopped} by breaking up the pair on {listed(own, 'and')}"
    else:
        words = f"stops {stopped}"
    return Point(f"stops {aim(threat)}", words)


def prevention(ply: Ply, feared: Ply) -> Point | None:
    """How a move rules out the like of `feared`, which is the reply to another move."""
    own, other = ply.color.title(), feared.color.title()
    lost = [one.piece for one in ply.boops if not one.target and one.color is ply.color]
    safe = "safe from being booped off"
    # Each with whether the move itself does that harm.
    dangers: list[tuple[Callable[[Ply], object], object, str]] = [
        (wins, False, f"leaves {other} no winning move"),
        (graduated, graduated(ply, feared.color), f"leaves {other} no move that graduates"),
        (lambda reply: fallen(reply)[Piece.CAT], Piece.CAT in lost, f"keeps {own}'s cats {safe}"),
        (threat_after, False, f"leaves {other} no move that makes a threat"),
        (fallen, lost, f"keeps {own}'s pieces {safe}"),
    ]
    for is_danger, is_done, words in dangers:
        if is_danger(feared) and not (is_done or any(map(is_danger, replies(state_after(ply))))):
            return Point("prevents", words)
    if ply.move.square == feared.move.square and not ply.move.removals:
        return Point("takes", f"takes that square before {other} can")
    return None


def ignored(ply: Ply, blow: Ply | None) -> Iterator[Point]:
    """The threat that a move leaves standing, if the opponent can strike so after it."""
    if blow and (threat := threat_before(ply)) and wins(threat) >= wins(blow):
        words = f"does not stop {blow.color.title()}'s threat to {aim(blow)}"
        yield Point(f"ignores {aim(blow)}", words)


def slips(ply: Ply, reply: Ply) -> Iterator[Point]:
    """What a move does for the opponent, who answers it so. The weightiest first."""
    theirs = [one for one in ply.boops if one.color is not ply.color]
    if count := graduated(ply, reply.color):
        yield Point("gives", f"lets {counted(count, f'{reply.color} kitten')} graduate at once")
    if wins(reply) or graduated(reply):
        yield from ignored(ply, reply)
        for one in theirs:
            if one.target in _group_of(reply) and not by_all_eight(reply):
                yield Point("lines up", f"boops {_named(one)} into line")
    own = [one for one in ply.boops if one.color is ply.color]
    for one in own:
        if not one.target:
            yield Point("own off", f"boops {_named(one, 'own ')} off the bed")
    if made := _new_pairs(ply, reply.color):
        pair = listed(min(made), "and")
        yield Point("pairs", f"boops {reply.color.title()}'s pieces into a pair on {pair}")
    for one in theirs:
        if one.target in _CENTRE and one.origin not in _CENTRE:
            yield Point("inward", f"boops {_named(one)} into the centre")
    for one in own:
        if one.target and _is_edge(one.target) and not _is_edge(one.origin):
            yield Point("own outward", f"boops {_named(one, 'own ')} to the edge")
    if _is_edge(ply.move.square) and not ply.move.removals:
        yield Point("edge", f"puts a {ply.move.piece} on the edge")


def _named(boop: Boop, own: str = "") -> str:
    return f"{boop.color.title()}'s {own}{boop.piece} from {boop.origin}"


def _is_edge(square: str) -> bool:
    return square[0] in "af" or square[1] in "16"


def _pairs(state: State, color: Color) -> set[Pair]:
    """A player's pieces that stand side by side, or corner to corner."""
    return {
        (one, other)
        for one, other in combinations(sorted(names_in(pieces_of(state, color))), 2)
        if all(abs(ord(a) - ord(b)) <= 1 for a, b in zip(one, other, strict=True))
    }


def _followed(ply: Ply, pair: Pair) -> set[str | None]:
    """Where these pieces stand after the move's boops."""
    targets = {one.origin: one.target for one in ply.boops}
    return {targets.get(square, square) for square in pair}


def _parted_pairs(ply: Ply, color: Color) -> list[Pair]:
    after = [set(pair) for pair in _pairs(state_after(ply), color)]
    return [pair for pair in _pairs(state_before(ply), color) if _followed(ply, pair) not in after]


def _new_pairs(ply: Ply, color: Color) -> list[Pair]:
    before = [_followed(ply, pair) for pair in _pairs(state_before(ply), color)]
    return [pair for pair in _pairs(state_after(ply), color) if set(pair) not in before]
