"""Estimating each player's strength on each day of play, from all the games at once.

This is Rémi Coulom's Whole-History Rating. A strength is in log-odds, starts from a normal prior,
and drifts from day to day as a random walk. Newton's method finds the likeliest values, with each
of its steps solved by conjugate gradients.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from operator import mul
from typing import NamedTuple

ELO = 400 / math.log(10)  # Elo points per unit of log-odds
NEWCOMER = (350 / ELO) ** 2  # the variance of a strength before any game
DRIFT = 10 / ELO**2  # the variance that a day adds: a deviation of 60 Elo points in a year

_PRECISION = 0.2 / ELO  # the fit ends once a step is smaller than this
_LONGEST_STEP = 2.0
_MOST_STEPS = 200

Vector = list[float]


class DatedResult(NamedTuple):
    """One game, with the `points` that `player` scored. `day` may count from any fixed day."""

    day: int
    player: str
    opponent: str
    points: float


class Strength(NamedTuple):
    day: int
    mean: float
    variance: float


def fit_strengths(results: Iterable[DatedResult]) -> dict[str, list[Strength]]:
    """Return each player's estimated strength on each day of play, earliest day first.

    The order of the results does not affect the answer.
    """
    model = _Model(results)
    if not model.unknowns:
        return {}
    means = [0.0] * len(model.unknowns)
    for _ in range(_MOST_STEPS):
        step = model.newton_step(means)
        longest = max(map(abs, step))
        means = _plus(means, _LONGEST_STEP / max(longest, _LONGEST_STEP), step)
        if longest < _PRECISION:
            break
    strengths = defaultdict(list)
    fitted = zip(model.unknowns, means, model.variances(means), strict=True)
    for (player, day), mean, variance in fitted:
        strengths[player].append(Strength(day, mean, variance))
    return strengths


class _Model:
    """The likelihood of the games, with one unknown per player and day, grouped by player."""

    def __init__(self, results: Iterable[DatedResult]) -> None:
        meetings: dict[tuple[int, str, str], list[float]] = defaultdict(list)
        for day, player, opponent, points in results:
            if player < opponent:
                meetings[day, player, opponent].append(points)
            else:
                meetings[day, opponent, player].append(1 - points)
        self.unknowns = sorted({(player, day) for day, *players in meetings for player in players})
        index = {unknown: at for at, unknown in enumerate(self.unknowns)}
        scores = {
            (index[one, day], index[other, day]): own for (day, one, other), own in meetings.items()
        }
        self._pairs = sorted(scores)
        self._scores = [(len(scores[pair]), sum(scores[pair])) for pair in self._pairs]
        # How tightly each unknown is tied to the one before. A player's first has a prior instead.
        self._ties = [0.0] + [
            1 / (DRIFT * (day - earlier)) if player == before else 0.0
            for (before, earlier), (player, day) in pairwise(self.unknowns)
        ]
        self._next_ties = [*self._ties[1:], 0.0]
        both = zip(self._ties, self._next_ties, strict=True)
        self._stiffness = [(tie or 1 / NEWCOMER) + next_tie for tie, next_tie in both]

    def newton_step(self, means: Vector) -> Vector:
        gradient = [-pull for pull in self._times_prior(means)]
        curvatures = []
        for (one, other), (games, points) in zip(self._pairs, self._scores, strict=True):
            expected = _chance(means[one] - means[other])
            gradient[one] += points - games * expected
            gradient[other] -= points - games * expected
            curvatures.append(games * expected * (1 - expected))
        return self._solve(curvatures, gradient)

    def _solve(self, curvatures: Vector, gradient: Vector) -> Vector:
        """Solve the linear system of one Newton step by conjugate gradients.

        The preconditioner solves for each player separately, ignoring the links to opponents.
        """
        pivots = self._pivots(self._diagonal(curvatures))
        solution, residual = [0.0] * len(gradient), gradient
        direction = self._solve_each_player(pivots, residual)
        size = first_size = _dot(residual, direction)
        for _ in range(_MOST_STEPS):
            if size <= max(first_size / 300, 1e-14):  # the next Newton step corrects the rest
                break
            change = self._times_hessian(curvatures, direction)
            length = size / _dot(direction, change)
            solution, residual = (
                _plus(solution, length, direction),
                _plus(residual, -length, change),
            )
            smoothed = self._solve_each_player(pivots, residual)
            size, earlier_size = _dot(residual, smoothed), size
            direction = _plus(smoothed, size / earlier_size, direction)
        return solution

    def _times_prior(self, vector: Vector) -> Vector:
        neighbours = [0.0, *vector], vector, [*vector[1:], 0.0]
        return [
            stiffness * own - tie * before - next_tie * after
            for stiffness, tie, next_tie, before, own, after in zip(
                self._stiffness, self._ties, self._next_ties, *neighbours, strict=False
            )
        ]

    def _times_hessian(self, curvatures: Vector, vector: Vector) -> Vector:
        product = self._times_prior(vector)
        for (one, other), curvature in zip(self._pairs, curvatures, strict=True):
            pull = curvature * (vector[one] - vector[other])
            product[one] += pull
            product[other] -= pull
        return product

    def _diagonal(self, curvatures: Vector) -> Vector:
        diagonal = list(self._stiffness)
        for (one, other), curvature in zip(self._pairs, curvatures, strict=True):
            diagonal[one] += curvature
            diagonal[other] += curvature
        return diagonal

    def _pivots(self, diagonal: Vector) -> Vector:
        """Return the pivots of the tridiagonal system with this diagonal, by Thomas's algorithm."""
        pivot = 1.0
        return [
            pivot := own - tie * tie / pivot for own, tie in zip(diagonal, self._ties, strict=False)
        ]

    def _solve_each_player(self, pivots: Vector, vector: Vector) -> Vector:
        value = 0.0
        rows = zip(vector, self._ties, pivots, strict=False)
        forward = [value := (own + tie * value) / pivot for own, tie, pivot in rows]
        rows = zip(forward[::-1], self._next_ties[::-1], pivots[::-1], strict=False)
        return [value := own + tie * value / pivot for own, tie, pivot in rows][::-1]

    def variances(self, means: Vector) -> Vector:
        """Return the variance of each estimated strength.

        A game counts for less if the opponent's own strength is uncertain.
        """
        chances = (_chance(means[one] - means[other]) for one, other in self._pairs)
        curvatures = [
            games * p * (1 - p) for (games, _), p in zip(self._scores, chances, strict=True)
        ]
        alone = self._inverse_diagonal(self._diagonal(curvatures))
        diagonal = list(self._stiffness)
        for (one, other), curvature in zip(self._pairs, curvatures, strict=True):
            diagonal[one] += curvature / (1 + curvature * alone[other])
            diagonal[other] += curvature / (1 + curvature * alone[one])
        return self._inverse_diagonal(diagonal)

    def _inverse_diagonal(self, diagonal: Vector) -> Vector:
        variance, rows = 0.0, zip(self._pivots(diagonal)[::-1], self._next_ties[::-1], strict=False)
        return [variance := 1 / pivot + (tie / pivot) ** 2 * variance for pivot, tie in rows][::-1]


def _chance(lead: float) -> float:
    return (1 + math.tanh(lead / 2)) / 2


def _dot(one: Vector, other: Vector) -> float:
    return float(sum(map(mul, one, other)))


def _plus(vector: Vector, factor: float, other: Vector) -> Vector:
    return [own + factor * added for own, added in zip(vector, other, strict=True)]
