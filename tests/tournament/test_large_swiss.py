"""A large field is paired from few candidates, as well as it would be from all."""

import random
from dataclasses import replace

import pytest

from boopnotation.tournament import swiss


def merits(players, seats):
    """What the pairing is to keep low, down to starts that do not alternate."""
    boards = [(players[orange], players[gray]) for orange, gray in seats if gray]
    idle = [players[orange] for orange, gray in seats if not gray]
    lowest = min(one.points for one in players.values())
    alike = [min(abs(a.balance), abs(b.balance)) * (a.balance * b.balance > 0) for a, b in boards]
    return {
        "seated": sorted(filter(None, (name for pair in seats for name in pair))),
        "repeats": sum(b.name in a.opponents for a, b in boards) + sum(one.byes for one in idle),
        "third starts": sum(one > 1 for one in alike),
        "gaps": sum((a.points - b.points) ** 2 for a, b in boards)
        + sum(4 * (one.points - lowest) ** 2 for one in idle),
        "starts": 4 * sum(alike) + sum(a.starts[-1:] == b.starts[-1:] for a, b in boards),
    }


def after(one, points, opponent, start):
    opponents, starts = (*one.opponents, opponent), (*one.starts, start)
    return replace(one, points=one.points + points, opponents=opponents, starts=starts)


@pytest.mark.parametrize(("size", "orange_wins"), [(60, 1), (75, 0), (81, 0.9)])
def test_a_field_whose_near_players_are_all_due_the_same_color(size, orange_wins, monkeypatch):
    chance, tried = random.Random(size), []
    players = {str(number): swiss.Contender(str(number), 0, (), 0, ()) for number in range(size)}
    matching = swiss._Field._matching
    spy = staticmethod(lambda costs: tried.append(len(costs)) or matching(costs))
    for _ in range(6):
        with monkeypatch.context() as patch:
            patch.setattr(swiss._Field, "_matching", spy)
            seats = swiss.swiss_pairs(list(players.values()))
        with monkeypatch.context() as patch:
            patch.setattr(swiss, "_SMALL_FIELD", size)
            assert merits(players, seats) == merits(players, swiss.swiss_pairs([*players.values()]))
        for orange, gray in seats:
            one, won = players[orange], chance.random() < orange_wins
            if gray:
                players[orange] = after(one, won, gray, 1)
                players[gray] = after(players[gray], not won, orange, -1)
            else:
                players[orange] = replace(one, points=one.points + 1, byes=one.byes + 1)
    assert max(tried) < 20 * size
