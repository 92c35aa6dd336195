"""What a review says of one move: its facts, and for a mark, why.

A reason is given only if the move that it is compared with does not share it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from ..engine.move import Move
from ..engine.state import State
from ..engine.terms import Color, Piece
from ..engine.turn import Turn
from ..record.authorship import signed, signed_line
from ..record.line import Notes, Ply, Variation, state_after, state_before, with_notes
from ..record.review import command
from . import reasons
from .reasons import Point, by_all_eight, gains, graduated, winning_move, wins
from .reviewing import MISTAKE, Judged
from .scores import Score

_MOST_NAMED = 3  # of the moves that are also good

# The number, such as `12...`, of the move that comes so many single moves after the one in hand.
Label = Callable[[int], str]


def facts(ply: Ply) -> list[str]:
    """What a move does that is no fault. One kitten booped off is routine."""
    if ply.move.ends_game:
        return []
    off, threat = reasons.fallen(ply), reasons.threat_after(ply)
    said = [_sentence(reasons.fallen_words(ply))] if off[Piece.CAT] or off.total() > 1 else []
    if winning_move(state_before(ply)) or winning_move(state_after(ply)):
        return said
    danger = reasons.threat_before(ply)
    if danger and wins(danger) and _safe_moves(state_before(ply)) == [ply.move]:
        said.append("The only move that does not lose at once.")
    if threat:
        said.append(_sentence(reasons.threat_words(threat)))
    return said


def _fault(ply: Ply) -> str | None:
    """A win in one that a move misses, or allows though it had a safe alternative."""
    if wins(ply):
        return None
    if missed := winning_move(state_before(ply)):
        return _misses_win(missed)
    reply = winning_move(state_after(ply))
    if ply.move.ends_game or (reply and _safe_moves(state_before(ply))):
        return _lets_win(ply, reply)
    return None


def _misses_win(missed: Ply) -> str:
    return f"Misses a win with {missed.move}{by_all_eight(missed)}."


def _lets_win(ply: Ply, reply: Ply | None = None) -> str:
    other = ply.color.other.title()
    if not reply:
        return f"Leaves {other} with a winning line."
    return f"Lets {other} win with {reply.move}{by_all_eight(reply)}."


def _safe_moves(state: State) -> list[Move]:
    """The first two, which tell whether there is a choice."""
    plies = (ply for ply in reasons.replies(state) if not ply.move.ends_game)
    return list(islice((ply.move for ply in plies if not winning_move(state_after(ply))), 2))


def remarks(ply: Ply, judged: Judged | None, earlier: Judged | None, label: Label) -> list[str]:
    """The comments on a move. Of a weak move's two, only the second gives away the better one."""
    named = earlier.refutation[0][0] if earlier and earlier.refutation else ply.move
    if judged and judged.is_weak:
        return _Criticism(ply, judged, label).comments(is_missed_answer=named != ply.move)
    if judged and judged.next_best:
        return [_praise(ply, judged)]
    wrong = _fault(ply)
    if judged and judged.quicker and not wrong:
        wrong = f"{judged.quicker} would win in {_moves_to_win(judged.before)}."
    if named != ply.move and not wrong and not wins(ply):
        wrong = f"Does not answer with {named}, but is about as good."
    return [_joined(*facts(ply), wrong)]


def lines(ply: Ply, judged: Judged) -> list[Variation]:
    """What a marked move is compared with."""
    start = state_before(ply)
    if judged.next_best:
        return [signed_line("Next best:", plies_of(start, judged.next_best))]
    first, *rest = plies_of(start, judged.better)
    if others := judged.also_good:
        more = f", and {len(others) - _MOST_NAMED} more" if others[_MOST_NAMED:] else ""
        words = f"Also good: {', '.join(map(str, others[:_MOST_NAMED]))}{more}."
        first = with_notes(
            first, Notes(comments=(signed(f"{words} {command('better', *others)}"),))
        )
    found = [signed_line(f"Better: {command('better-line')}", (first, *rest))]
    if judged.refutation:
        plies = plies_of(start, [(ply.move, state_after(ply)), *judged.refutation])
        found.append(signed_line(f"Refutation: {command('refutation')}", plies))
    return found


def plies_of(start: State, turns: Sequence[Turn]) -> tuple[Ply, ...]:
    befores = [start, *(after for _, after in turns)]
    return tuple(Ply(before, *turn) for before, turn in zip(befores, turns, strict=False))


def _praise(ply: Ply, judged: Judged) -> str:
    other, *rest = plies_of(state_before(ply), judged.next_best[:2])
    points = _only_of(_virtues(ply), _virtues(other))
    how_soon = f"It wins in {_moves_to_win(judged.before)}." if judged.before.is_won else None
    return _joined(
        "The only good move, and not an obvious one.",
        how_soon or (f"It {_both(points)}." if points else None),
        f"The next best, {other.move}, allows {rest[0].move}{_which(_virtues(rest[0])[:1])}."
        if rest
        else None,
        command("only"),
    )


class _Criticism:
    def __init__(self, ply: Ply, judged: Judged, label: Label) -> None:
        self._ply, self._judged, self._label = ply, judged, label
        self._played = (ply, *plies_of(state_after(ply), judged.refutation))
        self._better = plies_of(state_before(ply), judged.better)

    def comments(self, is_missed_answer: bool) -> list[str]:
        before, after, color = self._judged.before, self._judged.after, self._ply.color.title()
        allowed = list(self._what_it_allows())
        if is_missed_answer:
            allowed.insert(
                0, f"Misses the chance to punish {before.color.other.title()}'s last move."
            )
        elif before.is_won:
            allowed.insert(0, "Lets a forced win slip.")
        advice = [*self._what_was_better(), command("better", self._better[0].move)]
        if self._judged.loss >= MISTAKE:
            allowed.append(f"{color}'s chances fall from {before.percent}% to {after.percent}%.")
            advice.append(command("fall", before.percent, after.percent))
        return [_joined(*allowed), _joined(*advice)]

    def _what_it_allows(self) -> Iterator[str | None]:
        ply, played, better, judged = self._ply, self._played, self._better, self._judged
        if not played[1:]:
            yield _lets_win(ply)
            return
        shared = [*reasons.ignored(better[0], reasons.strike(state_after(better[0])))]
        shared += reasons.slips(*better[:2]) if better[1:] else ()
        slips = _only_of(reasons.slips(ply, played[1]), shared)
        # Beside a forced win, a piece's place on the bed is no cause worth naming.
        is_forced = judged.before.is_won or judged.after.is_lost
        if slips and (not is_forced or slips[0].kind.startswith(("ignores", "lines up"))):
            yield _sentence(slips[0].words)
        if wins(played[1]):
            yield _lets_win(ply, played[1])
        elif judged.after.is_lost:
            yield from self._forced_win("Allows", played, 1, judged.after)
        else:
            yield from self._harm()

    def _harm(self) -> Iterator[str | None]:
        played, better = self._played, self._better
        reply, answer = played[1], self._numbered(played, 1)
        points = _only_of(gains(reply), gains(better[1]) if better[1:] else ())
        if points and points[0].kind.startswith("graduates"):
            yield f"Lets {reply.color.title()} graduate with {answer}{by_all_eight(reply)}."
        elif points and not graduated(reply):
            yield f"Allows {answer}{_which(points)}."
        else:
            yield f"{reply.color.title()}'s best answer is {answer}{_which(_virtues(reply)[:1])}."
        yield self._outlook(played, better, reply.color)

    def _what_was_better(self) -> Iterator[str | None]:
        ply, played, best = self._ply, self._played, self._better[0]
        if wins(best):
            yield _misses_win(best)
            return
        if self._judged.before.is_won:
            yield from self._forced_win("Misses", self._better, 0, self._judged.before)
            return
        virtues = _virtues(best, *played[1:2])
        points = _only_of(virtues, _virtues(ply))
        if not points and best.move.piece is Piece.CAT and ply.move.piece is Piece.KITTEN:
            points = [Point("cat", "places a cat, and no kitten can boop that")]
        yield f"Better was {best.move}{_which(points or virtues[:1])}."
        if outlook := self._outlook(self._better, played, ply.color):
            yield outlook
        elif self._judged.after.is_lost and not points:
            yield "After it, the engine finds no forced loss."
        elif not points:
            yield "The move played does the like." if virtues else None
            yield "No simple reason shows why, so compare the two lines."

    def _forced_win(self, verb: str, line: Sequence[Ply], at: int, score: Score) -> Iterator[str]:
        yield f"{verb} {self._numbered(line, at)}, which wins in {_moves_to_win(score)}."
        said = "".join(f"It {point.words}." for point in islice(gains(line[at]), 1))
        yield said
        if by_all_eight(line[-1]) and "all eight" not in said:
            yield f"The line ends in a win{by_all_eight(line[-1]).removeprefix(',')}."

    def _outlook(self, line: Sequence[Ply], other: Sequence[Ply], color: Color) -> str | None:
        """Where one line, further on, graduates more of a player's kittens than the other."""
        counts = [graduated(ply, color) for ply in line]
        if any(counts[:2]) or sum(counts) <= sum(graduated(ply, color) for ply in other):
            return None
        at = next(at for at, count in enumerate(counts) if count)
        how = self._numbered(line, at) + (by_all_eight(line[at]) if graduated(line[at]) else "")
        return f"The engine expects {color.title()} to graduate with {how}."

    def _numbered(self, line: Sequence[Ply], at: int) -> str:
        return f"{self._label(at)} {line[at].move}"


def _virtues(ply: Ply, feared: Ply | None = None) -> list[Point]:
    """What it wards off, and then what it gains."""
    warding = reasons.defence(ply) or (feared and reasons.prevention(ply, feared))
    if not warding:
        return list(gains(ply))
    return [warding, *(point for point in gains(ply) if point.kind != "parts")]


def _only_of(points: Iterable[Point], others: Iterable[Point]) -> list[Point]:
    """The weightiest two that the other move lacks, and that do not say the same twice."""
    shared, found = {point.kind for point in others}, list[Point]()
    for point in points:
        if point.kind not in shared:
            found.append(point)
        shared |= {point.kind, *reasons.IMPLIED.get(point.kind, ())}
    return found[:2]


def _both(points: Sequence[Point]) -> str:
    return ", and ".join(point.words for point in points)


def _which(points: Sequence[Point]) -> str:
    return f", which {_both(points)}" if points else ""


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def _moves_to_win(score: Score) -> int:
    return abs(score.evaluation().win_in or 0)
