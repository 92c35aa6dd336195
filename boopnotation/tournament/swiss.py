"""Swiss pairing, as the matching of least cost."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import networkx

Seats = tuple[str, str | None]  # Orange and Gray, or a bye

_NEAR = 6  # places in the ranking; in a large field, only players this near are tried at first
_SMALL_FIELD = 48
_BYE = -1
# Each outweighs any sum of those after it.
_REPEAT = 10**45
_SECOND_BYE = 10**36
_THIRD_START = 10**27  # more than the opponent, or fewer
_GAP = 10**18
_SAME_DUE = 10**9


@dataclass(frozen=True)
class Contender:
    """`starts` has 1 for each match that the player started, and -1 for each other one."""

    name: str
    points: float
    opponents: tuple[str, ...]
    byes: int
    starts: tuple[int, ...]

    @property
    def balance(self) -> int:
        return sum(self.starts)

    @property
    def due(self) -> tuple[int, tuple[int, ...]]:
        """The lesser of two players starts."""
        return self.balance, (*self.starts[::-1], 0)


def swiss_pairs(contenders: list[Contender]) -> list[Seats]:
    """Of players in the order of their seeding; the top board first, and any bye last."""
    ranking = sorted(contenders, key=lambda contender: -contender.points)
    field = _Field(ranking)
    pairs = field.matching(only_near=len(ranking) > _SMALL_FIELD)
    if pairs is None:
        pairs = field.matching(only_near=False) or []
    seats: list[Seats] = []
    for board, (high, low) in enumerate(sorted(pair for pair in pairs if _BYE not in pair)):
        one, other = ranking[high], ranking[low]
        starts = one.due < other.due if one.due != other.due else board % 2 == 0
        seats.append((one.name, other.name) if starts else (other.name, one.name))
    return seats + [(ranking[place].name, None) for bye, place in pairs if bye == _BYE]


class _Field:
    def __init__(self, ranking: list[Contender]) -> None:
        self._ranking = ranking
        self._level_with = Counter(contender.points for contender in ranking)

    def matching(self, only_near: bool) -> list[tuple[int, int]] | None:
        """None if the near players alone leave someone out, or force what is to be avoided."""
        places = range(len(self._ranking))
        costs = {
            pair: self._cost(*pair)
            for pair in combinations(places, 2)
            if not only_near or min(pair[1] - pair[0], self._off_the_fold(*pair)) <= _NEAR
        }
        costs |= {(_BYE, place): self._cost_of_bye(place) for place in places if len(places) % 2}
        graph: networkx.Graph[int] = networkx.Graph()
        graph.add_weighted_edges_from(
            (*pair, 1000 * _REPEAT - cost) for pair, cost in costs.items()
        )
        found = networkx.max_weight_matching(graph, maxcardinality=True)
        pairs = [(min(pair), max(pair)) for pair in found]
        is_poor = 2 * len(pairs) < len(places) or any(costs[pair] >= _THIRD_START for pair in pairs)
        return None if only_near and is_poor else pairs

    def _off_the_fold(self, high: int, low: int) -> int:
        """Among players who are level, the top half meets the bottom half."""
        one, other = self._ranking[high], self._ranking[low]
        ideal = self._level_with[one.points] // 2 if one.points == other.points else 1
        return abs(low - high - ideal)

    def _cost(self, high: int, low: int) -> int:
        one, other = self._ranking[high], self._ranking[low]
        same_way = min(abs(one.balance), abs(other.balance)) * (one.balance * other.balance > 0)
        return (
            _REPEAT * one.opponents.count(other.name)
            + _THIRD_START * (same_way > 1)
            + _GAP * int(2 * (one.points - other.points)) ** 2
            + _SAME_DUE * (4 * same_way + (one.starts[-1:] == other.starts[-1:]))
            + self._off_the_fold(high, low) ** 2
        )

    def _cost_of_bye(self, place: int) -> int:
        contender, last = self._ranking[place], self._ranking[-1]
        gap = int(2 * (contender.points - last.points))
        return (
            _SECOND_BYE * contender.byes + 4 * _GAP * gap**2 + (len(self._ranking) - place) * 1000
        )
