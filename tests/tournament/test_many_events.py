"""Seeded events with latecomers, drop-outs, byes and forfeits, held to FIDE's own program."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

import boopnotation as boop
from boopnotation.findings.standings import Entrant, Settings
from boopnotation.formats.event_file import usual_rounds
from boopnotation.record.diagnostics import Origin
from boopnotation.tournament.event_table import event_state
from boopnotation.tournament.notes import TableNotes
from boopnotation.tournament.pairing import next_seats
from boopnotation.tournament.records import record_of

# The tags of a result, and its letters in a tournament report file.
RESULTS = [
    *[("1-0", None, "10")] * 8,
    *[("0-1", None, "01")] * 6,
    *[("1/2-1/2", None, "==")] * 2,
    ("1-0", "forfeit", "+-"),
    ("0-1", "forfeit", "-+"),
    ("0-0", "forfeit", "--"),
]


def entrants(chance, count, rounds, is_steady):
    players = [Entrant(f"P{number}") for number in range(1, count + 1)]
    for at in [] if is_steady else range(2, count):
        change = chance.choice(["joins", "leaves", "sits_out", *[None] * 12])
        round = chance.randint(1, rounds)
        if change:
            players[at] = replace(
                players[at], **{change: (round,) if change == "sits_out" else round}
            )
    return tuple(players)


def played(seed, system, count, rounds=None, is_steady=False, playoff=0):
    """The event's state after each round, and each player's rounds as the report has them."""
    chance, rounds = random.Random(seed), rounds or usual_rounds(system, count)
    players = entrants(chance, count, rounds, is_steady)
    settings = Settings("Made up", "", system, rounds, 1, playoff, "instant-win", players)
    records, report, states = [], {player.name: {} for player in players}, []
    state = event_state(settings, [], TableNotes(print))
    for round in range(1, settings.last_round + 1):
        for board, (orange, gray) in next_seats(state).items():
            choices = RESULTS[:14] if is_steady or round > rounds else RESULTS
            result, how, letters = chance.choice(choices) if gray else ("1-0", "bye", "U")
            tags = {"Round": round, "Board": board, "Orange": orange, "Gray": gray}
            tags["Stage"] = settings.stage(round)
            game = boop.Game().with_tags(**tags, Result=result, Termination=how)
            records.append(record_of(game, Origin(f"round-{round}.boop", 1, board)))
            report[orange][round] = f"{gray[1:]:>4} w {letters[0]}" if gray else "0000 - U"
            if gray:
                report[gray][round] = f"{orange[1:]:>4} b {letters[1]}"
        states.append(state := event_state(settings, records, TableNotes(print)))
        assert [note for note in state.table.notes if note.code != "tied-cut"] == []
    return states, report


def by_gacrux(state, report):
    points, rounds = {row.name: row.points for row in state.table}, len(state.rounds)
    lines = ["012 Made up", "042 2026/12/25", f"XXR {rounds}"]
    for name, own in report.items():
        games = "".join(f"  {own.get(round, '0000 - Z')}" for round in range(1, rounds + 1))
        lines.append(f"001 {name[1:]:>4}      {name:<66}{points[name]:>4.1f}{1:>5}{games}")
    reader = trf2json()
    reader.parse_file("\n".join(lines), 0)
    tournament, is_swiss = reader.get_tournament(1), state.settings.system == "swiss"
    options = {"swiss": is_swiss, "pre_determined": not is_swiss, "check": False}
    options["tiebreak"] = ["PTS", "BH", "SB" if is_swiss else "SB/P"]
    result = tiebreak(tournament, rounds, options).compute_tiebreaks(tournament, options)
    return {f"P{one['cid']}": [*map(float, one["tiebreakScore"])] for one in result["competitors"]}


def check_seats(states):
    for round, state in enumerate(states, 1):
        seated = sorted(name for meeting in state.current for name in meeting.players)
        assert seated == sorted(one.name for one in state.settings.players if one.plays_in(round))


@pytest.mark.parametrize("first_seed", range(0, 200, 25))
def test_swiss_events(first_seed):
    for seed in range(first_seed, first_seed + 25):
        count = 2 + seed % 63 if seed % 4 == 0 else 2 + seed % 19
        states, report = played(seed, "swiss", count, usual_rounds("swiss", count) + seed % 2)
        check_seats(states)
        for state in (states[len(states) // 2], states[-1]):
            ours = {
                row.name: [row.points, row.buchholz, row.sonneborn_berger] for row in state.table
            }
            assert ours == by_gacrux(state, report), seed


@pytest.mark.parametrize("count", [8, 9, 14, 27, 63])
def test_a_swiss_has_no_repeat_no_second_bye_and_fair_starts(count):
    states, _ = played(count, "swiss", count, usual_rounds("swiss", count) + 1, is_steady=True)
    meetings = [meeting for round in states[-1].rounds for meeting in round]
    assert max(Counter(frozenset(meeting.players) for meeting in meetings).values()) == 1
    starts = Counter(meeting.orange for meeting in meetings if meeting.gray)
    starts.subtract(meeting.gray for meeting in meetings if meeting.gray)
    assert max(map(abs, starts.values())) <= 2
    points = {row.name: row.points for row in states[0].table}
    gaps = [abs(points[one.orange] - points[one.gray]) for one in states[1].current if one.gray]
    assert sum(gaps) <= 1


@pytest.mark.parametrize("count", range(2, 14))
def test_round_robins(count):
    for seed in range(4):
        states, report = played(seed, "round-robin", count, is_steady=not seed)
        check_seats(states)
        theirs = {name: [own[0], 0, own[2]] for name, own in by_gacrux(states[-1], report).items()}
        table = states[-1].table
        assert {
            row.name: [row.points, row.buchholz, row.sonneborn_berger] for row in table
        } == theirs
    (*_, state), report = played(0, "round-robin", count, is_steady=True)
    pairs = [meeting.players for round in state.rounds for meeting in round if meeting.gray]
    assert sorted(map(sorted, pairs)) == sorted(map(sorted, combinations(report, 2)))
    starts = Counter(orange for orange, _ in pairs)
    assert max(starts[name] for name in report) - min(starts[name] for name in report) <= 1


@pytest.mark.parametrize(("count", "playoff"), [(2, 2), (6, 4), (12, 8), (5, 8), (3, 4)])
def test_a_playoff_decides_the_first_places(count, playoff):
    for seed in range(8):
        states, _ = played(seed, "swiss", count, is_steady=True, playoff=playoff)
        final, seeded = states[-1], states[states[-1].settings.rounds - 1].table
        (match,) = final.current
        assert [row.name for row in final.table[:2]] == [
            match.winner,
            match.opponent_of(match.winner),
        ]
        assert {row.name for row in final.table[:playoff]} == {row.name for row in seeded[:playoff]}
        assert {row.name: row.points for row in final.table} == {r.name: r.points for r in seeded}
        assert final.winners == [match.winner]
