"""Proving who wins in each position of a game, from its end, so that proofs help each other.

Position `at` is the one before the game's move of that index.
"""

from collections.abc import Sequence

from ..engine.state import mover, rules_of, winner
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .judging import Verdict, steadied_score
from .kernel import WIN
from .scores import Score
from .searcher import Searcher


class ForcedWins:
    """`fates` has the proven score of each position for its mover, and a move that makes it good.

    `escapes` has the best move that is not known to lose, where the one played is.
    """

    def __init__(
        self, searcher: Searcher, plies: Sequence[Ply], verdicts: list[Verdict], depth: int
    ) -> None:
        self._searcher, self._plies = searcher, plies
        self._states = [*map(state_before, plies), state_after(plies[-1])]
        self._depth = depth
        self.fates: dict[int, tuple[Score, Turn | None]] = {}
        self.escapes: dict[int, tuple[Score, Turn]] = {}
        self._tried: dict[int, int] = {}  # the depth to which a position's fate was looked for
        self._alive: dict[int, list[Turn]] = {}  # the moves that are not refuted yet
        self._refuted_by: dict[int, int] = {}  # the greatest depth that the others needed
        if color := winner(end := self._states[-1]):
            value = WIN + 1 if color is mover(end) else -WIN - 1
            self._learn(len(plies), Score(value, 0, mover(end), rules_of(end)), None)
        for at, verdict in enumerate(verdicts):
            self.take_in(at, verdict)

    def take_in(self, at: int, verdict: Verdict) -> None:
        if verdict.played.is_forced:
            self._learn(at + 1, verdict.played.for_opponent(), None)
        if verdict.best.is_forced:
            self._learn(at, verdict.best, verdict.best_turn)

    def find_escape(self, at: int) -> None:
        """Or else the position's fate. It looks no deeper than the first search, so it is quick."""
        self._look_for_escape(at, max(self._depth - 1, 1))

    def played(self, at: int) -> Score | None:
        """What the game's move is proven to be worth."""
        return self.fates[at + 1][0].one_move_earlier() if at + 1 in self.fates else None

    def follow_back(self, depth: int, nodes: float) -> None:
        """Wherever a proof borders on a position without one. `nodes` are for each position."""
        for at in reversed(range(len(self._states))):
            follows_proof = at - 1 in self.fates and self.fates[at - 1][0].is_won
            if at not in self.fates and (at + 1 in self.fates or follows_proof):
                with self._searcher.within(nodes):
                    self._examine(at, depth, as_loser=follows_proof or self._is_lost_by_move(at))

    def probe(self, at: int, depth: int, nodes: float) -> bool:
        """Look for a win that nobody found."""
        if at not in self.fates and not self._is_lost_by_move(at):
            with self._searcher.within(nodes):
                self._examine(at, depth, as_loser=False)
        return at in self.fates

    def line_from(self, at: int) -> list[Turn]:
        """How a proven game ends: as it was played, for as long as that is the quickest known."""
        line: list[Turn] = []
        while (
            at < len(self._plies) and self.fates[at][1] == self._turn(at) and at + 1 in self.fates
        ):
            line.append(self._turn(at))
            at += 1
        score, turn = self.fates[at]
        if winner(self._states[at]):
            return line
        turn = turn or self._searcher.reply(self._states[at], score)
        return line + self._searcher.line(turn, score)

    def _turn(self, at: int) -> Turn:
        return self._plies[at].move, self._states[at + 1]

    def _is_lost_by_move(self, at: int) -> bool:
        played = self.played(at)
        return bool(played and played.is_lost)

    def _learn(self, at: int, score: Score, turn: Turn | None) -> None:
        """A quicker win is better known. Of equals, one with its move is."""
        if at in self.fates:
            known, known_turn = self.fates[at]
            adds_move = score.plies_left == known.plies_left and turn and not known_turn
            if score.plies_left >= known.plies_left and not adds_move:
                return
        self.fates[at] = score, turn
        if at and score.is_lost:
            self._learn(at - 1, score.one_move_earlier(), self._turn(at - 1))

    def _examine(self, at: int, depth: int, as_loser: bool) -> None:
        # A search sees a win one move past its depth, so the loser's is odd and the winner's even.
        depth += (depth + as_loser) % 2
        if self._tried.get(at, 0) >= depth:
            return
        if as_loser:
            self._look_for_escape(at, depth)
        else:
            self._look_for_win(at, depth)
        self._tried[at] = depth

    def _look_for_win(self, at: int, depth: int) -> None:
        searcher, state = self._searcher, self._states[at]
        turn = next((turn for turn in searcher.turns(state) if searcher.wins(turn, depth)), None)
        if turn:
            self._learn(at, searcher.quickest(turn, depth), turn)
            if at < len(self._plies) and turn == self._turn(at):
                self._learn(at + 1, self.fates[at][0].for_opponent(), None)

    def _look_for_escape(self, at: int, depth: int) -> None:
        searcher, played = self._searcher, self.played(at)
        if at not in self._alive:
            turns = searcher.turns(self._states[at])
            self._alive[at] = [turn for turn in turns if not played or turn != self._turn(at)]
        alive = self._alive[at]
        while alive and searcher.loses(alive[0], depth):
            del alive[0]
            self._refuted_by[at] = max(self._refuted_by.get(at, 0), depth)
        if not alive:
            self._learn_loss(at, self._refuted_by.get(at, depth))
        if not alive or not played:
            return
        survivor = alive[0]
        while (best := searcher.rank(alive, self._depth).best[0])[0] != survivor:
            if not searcher.loses(best[0], depth):
                break
            alive.remove(best[0])
            self._refuted_by[at] = max(self._refuted_by.get(at, 0), depth)
        self.escapes[at] = steadied_score(searcher, *best), best[0]

    def _learn_loss(self, at: int, depth: int) -> None:
        """It lasts as long as the toughest defence, which may be the one played."""
        searcher, played = self._searcher, self.played(at)
        longest = (played, self._turn(at)) if played else None
        for turn in searcher.turns(self._states[at]):
            if played and turn == self._turn(at):
                continue
            if not longest or not searcher.loses(
                turn, max(min(longest[0].plies_left - 1, depth), 1)
            ):
                score = searcher.quickest(turn, depth)
                if not longest or score.plies_left > longest[0].plies_left:
                    longest = score, turn
        if longest:
            self._learn(at, *longest)
            self.escapes.pop(at, None)
        if at < len(self._plies) and not played:
            self._learn(at + 1, searcher.quickest(self._turn(at), depth).for_opponent(), None)
