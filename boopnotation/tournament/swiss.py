"""Pairing a round of a Swiss tournament, as a minimum-cost matching of the players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, product, starmap
from typing import NamedTuple

import networkx

Places = tuple[int, int]  # places in the ranking, the higher first

_NEAR = 6  # in a large field, only pairs within this many places of the ideal are tried at first
_SMALL_FIELD = 48
_SLACK = 3  # how many players on each side of a planned opponent are also tried
_BYE = -1
# Each of these costs outweighs any sum of those after it.
_REPEAT = 10**45
_SECOND_BYE = 10**36
_START_IMBALANCE = 10**27  # a player's matches started and not started would differ by three
_GAP = 10**18
_SAME_DUE = 10**9


class Lineup(NamedTuple):
    """The two players of a board, or the player with a bye, for whom `gray` is None."""

    orange: str
    gray: str | None = None


@dataclass(frozen=True)
class Contender:
    """A player to be paired in a Swiss round, with the player's results so far.

    `starts` has a value for each match played: 1 if this player started it, and -1 if the opponent
    did.
    """

    name: str
    points: float
    opponents: tuple[str, ...]
    byes: int
    starts: tuple[int, ...]

    @cached_property
    def balance(self) -> int:
        return sum(self.starts)

    @property
    def due(self) -> tuple[int, tuple[int, ...]]:
        """A sort key for choosing who starts: of two players, the lower key starts the game."""
        return self.balance, (*self.starts[::-1], 0)


def swiss_pairs(contenders: list[Contender]) -> list[Lineup]:
    """Return the pairings of a Swiss round, with the top board first and any bye last.

    The players must be given in seeding order.
    """
    ranking = sorted(contenders, key=lambda contender: -contender.points)
    pairs = _Field(ranking).pairs()
    seats: list[Lineup] = []
    for board, (high, low) in enumerate(sorted(pair for pair in pairs if _BYE not in pair)):
        one, other = ranking[high], ranking[low]
        starts = one.due < other.due if one.due != other.due else board % 2 == 0
        seats.append(Lineup(one.name, other.name) if starts else Lineup(other.name, one.name))
    return seats + [Lineup(ranking[place].name) for bye, place in pairs if bye == _BYE]


class _Field:
    def __init__(self, ranking: list[Contender]) -> None:
        self._ranking = ranking
        self._level_with = Counter(contender.points for contender in ranking)

    def pairs(self) -> list[Places]:
        """Return the pairing of least cost or, with many players, of nearly the least cost.

        With many players only a few possible pairs are tried at first. More are tried only if those
        would force a rematch, a second bye, or an imbalance of three starts.
        """
        every = list(combinations(range(len(self._ranking)), 2))
        if len(self._ranking) > _SMALL_FIELD:
            near = [
                pair
                for pair in every
                if min(pair[1] - pair[0], self._distance_from_ideal(*pair)) <= _NEAR
            ]
            if self._seats_all(self._matching(dict.fromkeys(self._acceptable_costs(near), 0))):
                return self._matching(self._costs(near))
            pairs = self._matching(self._acceptable_costs(sorted({*near, *self._planned()})))
            if self._seats_all(pairs):
                return self._improved_by_exchanges(pairs)
        return self._matching(self._costs(every))

    def _costs(self, pairs: Iterable[Places]) -> dict[Places, int]:
        places = range(len(self._ranking))
        byes = ((_BYE, place) for place in places if len(places) % 2)
        return {pair: self._cost(*pair) for pair in (*pairs, *byes)}

    def _acceptable_costs(self, pairs: Iterable[Places]) -> dict[Places, int]:
        """Return the costs of pairs with no rematch, second bye or imbalance of three starts."""
        return {pair: cost for pair, cost in self._costs(pairs).items() if cost < _START_IMBALANCE}

    def _seats_all(self, pairs: list[Places]) -> bool:
        return 2 * len(pairs) >= len(self._ranking)

    @staticmethod
    def _matching(costs: dict[Places, int]) -> list[Places]:
        graph: networkx.Graph[int] = networkx.Graph()
        graph.add_weighted_edges_from(
            (*pair, 1000 * _REPEAT - cost) for pair, cost in costs.items()
        )
        found = networkx.max_weight_matching(graph, maxcardinality=True)
        return [(min(pair), max(pair)) for pair in found]

    def _improved_by_exchanges(self, pairs: list[Places]) -> list[Places]:
        """Improve a pairing by exchanging opponents between boards while that lowers the cost."""
        cost, changed = cache(self._cost), set(range(len(pairs)))
        while changed:
            first = min(changed)
            changed.remove(first)
            for second in sorted(set(range(len(pairs))) - changed - {first}):
                old = (one, two), (three, four) = pairs[first], pairs[second]
                for other in ((one, three), (two, four)), ((one, four), (two, three)):
                    new = [(min(pair), max(pair)) for pair in other]
                    if sum(starmap(cost, new)) < sum(starmap(cost, old)):
                        pairs[first], pairs[second] = old = new[0], new[1]
                        changed |= {first, second}
        return pairs

    def _planned(self) -> Iterator[Places]:
        """Yield pairs that are worth trying when there are too many players to try all pairs.

        Players with the same points, balance of starts and last start are of one kind. Kinds are
        few, so it is quick to plan how many players of each kind should meet each other kind. The
        plan ignores rematches and may give one player two opponents, so pairs near the planned ones
        are yielded too.
        """
        of_kind = defaultdict(list)
        for place, player in enumerate(self._ranking):
            of_kind[player.points, player.balance, player.starts[-1:]].append(place)
        kinds = list(of_kind.values())
        plan = self._plan(kinds)
        sent, received = Counter[int](), Counter[int]()
        for (one, other), count in plan.items():
            for step in range(count):
                place, at = kinds[one][sent[one] + step], received[other] + step
                for opponent in kinds[other][max(at - _SLACK, 0) : at + _SLACK + 1]:
                    if opponent != place:
                        yield min(place, opponent), max(place, opponent)
            sent[one] += count
            received[other] += count
        widest = max(self._gap(kinds[one][0], kinds[other][0]) for one, other in plan)
        for higher, lower in combinations(kinds, 2):
            if self._gap(higher[0], lower[0]) <= widest + 1:
                yield from ((min(pair), max(pair)) for pair in product(higher[-2:], lower[:2]))

    def _plan(self, kinds: list[list[int]]) -> dict[tuple[int, int], int]:
        """Return how many players of each kind should meet each other kind, by minimum-cost flow.

        A kind is a list of interchangeable players. The keys are pairs of indexes into `kinds`.
        """
        network: networkx.DiGraph[tuple[str, int]] = networkx.DiGraph()
        for number, places in enumerate(kinds):
            network.add_node(("from", number), demand=-len(places))
            network.add_node(("to", number), demand=len(places))
        numbers = list(product(range(len(kinds)), repeat=2))
        for one, other in numbers:
            cost = self._cost_of_kinds(kinds[one][0], kinds[other][0])
            is_alone = one == other and len(kinds[one]) == 1
            network.add_edge(
                ("from", one), ("to", other), weight=cost + _START_IMBALANCE * is_alone
            )
        flow = networkx.min_cost_flow(network)
        counts = {(one, other): flow["from", one]["to", other] for one, other in numbers}
        return {pair: count for pair, count in counts.items() if count}

    def _gap(self, one: int, other: int) -> float:
        return abs(self._ranking[one].points - self._ranking[other].points)

    def _distance_from_ideal(self, high: int, low: int) -> int:
        """Return by how many places in the ranking a pair misses the ideal Swiss pairing.

        Ideally, among players with equal points the top half meets the bottom half, and players
        with unequal points are neighbours in the ranking.
        """
        one, other = self._ranking[high], self._ranking[low]
        ideal = self._level_with[one.points] // 2 if one.points == other.points else 1
        return abs(low - high - ideal)

    def _cost(self, high: int, low: int) -> int:
        if high == _BYE:
            return self._cost_of_bye(low)
        repeats = self._ranking[high].opponents.count(self._ranking[low].name)
        fold = self._distance_from_ideal(high, low) ** 2
        return _REPEAT * repeats + self._cost_of_kinds(high, low) + fold

    def _cost_of_kinds(self, high: int, low: int) -> int:
        one, other = self._ranking[high], self._ranking[low]
        same_way = min(abs(one.balance), abs(other.balance)) * (one.balance * other.balance > 0)
        return (
            _START_IMBALANCE * (same_way > 1)
            + _GAP * int(2 * (one.points - other.points)) ** 2
            + _SAME_DUE * (4 * same_way + (one.starts[-1:] == other.starts[-1:]))
        )

    def _cost_of_bye(self, place: int) -> int:
        contender, last = self._ranking[place], self._ranking[-1]
        gap = int(2 * (contender.points - last.points))
        return (
            _SECOND_BYE * contender.byes + 4 * _GAP * gap**2 + (len(self._ranking) - place) * 1000
        )
