"""Choosing the pairings of an event's next round."""

from collections.abc import Sequence

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..findings.standings import EventState, Meeting
from .event_table import Card, cards_of, points_in, ranked
from .round_robin import scheduled
from .swiss import Contender, Lineup, swiss_pairs

_BRACKETS = {2: (1, 2), 4: (1, 4, 2, 3), 8: (1, 8, 4, 5, 2, 7, 3, 6)}
_WHAT_LACKS = {
    "waiting": "has no result",
    "playing": "is not finished",
    "disputed": "is disputed, or has a faulty record",
    "tied": "is level, and needs a winner",
}


def obstacles(state: EventState) -> list[str]:
    """Return the reasons why the next round cannot be paired yet."""
    settings = state.settings
    found = [
        f"{settings.title(one.round)}, board {one.board}: {' – '.join(one.players)} "
        f"{_WHAT_LACKS[one.status]}."
        for meetings in state.rounds
        for one in meetings
        if one.status != "decided"
    ]
    for fault in state.faults:
        advice = f" To mend it, {fault.hint}." if fault.hint else ""
        found.append(f"{fault.file}:{fault.line}: {fault.message}{advice}")
    return found


def next_seats(state: EventState) -> dict[int, Lineup]:
    """Return the next round's players by board. In a playoff's bracket, a board may stay empty."""
    settings, round = state.settings, len(state.rounds) + 1
    if waiting_for := obstacles(state):
        raise UsageError("\n  ".join(["The next round cannot be paired yet.", *waiting_for]))
    if round > settings.last_round:
        more = "" if settings.playoff else f" For more, raise its rounds from {settings.rounds}."
        raise UsageError(f"The event is over.{more}")
    present = [player.name for player in settings.players if player.plays_in(round)]
    # These players were dropped after this round was first paired, and it was then undone.
    gone = {
        one.name
        for one in settings.players
        if one.leaves == round + 1 and round in state.past.undone
    }
    if round > settings.rounds:
        boards = _playoff(state, set(present))
    elif len(present) < 2:
        raise UsageError(f"Round {round} has fewer than two players.")
    else:
        if settings.system == "round-robin":
            pairs = scheduled(settings, state.rounds, state.past, round)
            seats = sorted(
                _those_present(pairs, set(present)).values(), key=lambda one: not one.gray
            )
            _require_new_pairs(state, seats)
        else:
            cards = cards_of(settings, state.rounds)
            seats = swiss_pairs([_contender(name, cards[name], name in gone) for name in present])
        boards = dict(enumerate((one for one in seats if one.gray or one.orange not in gone), 1))
    if not boards:
        raise UsageError(
            f"Nobody is left to play the {settings.title(round).lower()}, so the event ends "
            "without a winner. To go on, correct a result or bring a player back."
        )
    return boards


def _require_new_pairs(state: EventState, seats: list[Lineup]) -> None:
    cycle = len(state.settings.players) - 1 | 1
    in_cycle = state.rounds[len(state.rounds) // cycle * cycle :]
    met = {frozenset(meeting.players) for round in in_cycle for meeting in round}
    for orange, gray in seats:
        if gray and {orange, gray} in met:
            raise UsageError(
                f"{orange} and {gray} would meet again. Put the players in event.toml back as they "
                "were when this round robin began."
            )


def reminders(state: EventState) -> list[str]:
    """Return warnings of side effects that the organiser may have missed in a swap or an undo.

    They name repeated pairings and byes, and players who join or leave only after the next round.
    """
    settings, round = state.settings, len(state.rounds)
    earlier = {frozenset(one.players): one.round for own in state.rounds[:-1] for one in own}
    said = [
        f"{listed(one.players, 'and')} {'met' if one.gray else 'had a bye'} in round {met} already."
        for one in state.current
        if one.status == "waiting" or not one.gray
        if (met := earlier.get(frozenset(one.players))) and round <= settings.rounds
    ]
    for player in settings.players:
        if player.plays_in(round + 1) != player.plays_in(round + 2) and round < settings.rounds:
            change = "is still in" if player.plays_in(round + 1) else "is not yet in"
            said.append(
                f"{player.name} {change} round {round + 1}; drop or add them to change that."
            )
    return said


def _contender(name: str, card: Card, is_leaving: bool) -> Contender:
    """Return a player's data for Swiss pairing. A leaving player counts as having had a bye."""
    meetings: list[Meeting] = list(filter(None, card))
    return Contender(
        name,
        sum(points_in(meeting, name) for meeting in meetings),
        tuple(filter(None, (meeting.opponent_of(name) for meeting in meetings))),
        sum(not meeting.gray for meeting in meetings) + is_leaving,
        tuple(
            1 if one.orange == name else -1 for one in meetings if one.gray and not one.is_forfeit
        ),
    )


def _playoff(state: EventState, present: set[str]) -> dict[int, Lineup]:
    """Return the next playoff round's pairs by board. The better placed player of a pair starts."""
    settings = state.settings
    table = ranked(settings, state.rounds[: settings.rounds])
    order = [row.name for row in table]
    if len(state.rounds) == settings.rounds:
        seeds = dict(enumerate((name for name in order if name in present), 1))
        line = [seeds.get(seed) for seed in _BRACKETS[settings.playoff]]
    else:
        winners = {meeting.board: meeting.winner for meeting in state.current}
        boards = 2 << (settings.last_round - len(state.rounds) - 1)
        line = [winners.get(board) for board in range(1, boards + 1)]
    pairs = [
        tuple(sorted(filter(None, line[at : at + 2]), key=order.index))
        for at in range(0, len(line), 2)
    ]
    return _those_present(pairs, present)


def _those_present(pairs: Sequence[tuple[str | None, ...]], present: set[str]) -> dict[int, Lineup]:
    """Number the pairs and drop absent players. A player whose opponent is absent gets a bye."""
    seated = ([name for name in pair if name and name in present] for pair in pairs)
    return {board: Lineup(*names) for board, names in enumerate(seated, 1) if names}
