"""Computing an event's state and standings from its records.

Unplayed rounds follow article 16 of FIDE's tie-break rules of 2026.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..engine.terms import listed
from ..findings.standings import (
    Encounter,
    EventState,
    Meeting,
    Past,
    Settings,
    Standings,
    with_linked_table,
)
from ..record.diagnostics import Diagnostic, Fault
from .notes import TableNotes
from .records import Record
from .round_robin import scheduled
from .seating import Seating, round_file
from .standings import Faced, Merit, table_of

_OPEN = ("waiting", "playing")
Rounds = tuple[tuple[Meeting, ...], ...]
Card = list[Meeting | None]  # one player's meeting in each round


def event_state(
    settings: Settings, records: Iterable[Record], notes: TableNotes, past: Past | None = None
) -> EventState:
    past = past or Past()
    seating = Seating(settings, records, past, notes)
    rounds = _with_void_byes(settings, tuple(seating.rounds()), past)
    faults = seating.faults
    for player in settings.players:
        if player.void:
            message = f"{player.name} has left and is struck: their matches count for nobody."
            notes.note(Fault("overruled", message).diagnostic("event.toml"))
    for meeting in (one for round in rounds[:-1] for one in round if one.status in _OPEN):
        if meeting.round + 1 in past.paired:
            message = "This board has lost its result: it had one when the "
            hint = "put its record back, or enter it again"
            lost = Fault("missing-round", f"{message}next round was paired.", hint=hint)
            notes.report(
                lost.diagnostic(round_file(meeting.round), None, " – ".join(meeting.players))
            )
    if rounds[settings.rounds :]:
        _check_cut(settings, rounds, notes)
    for round, meetings in enumerate(rounds[settings.rounds + 1 :], settings.rounds + 2):
        before = (one for one in rounds[round - 2] if one.points)
        beaten = {name for one in before for name in one.players if name != one.winner}
        for name in (name for one in meetings for name in one.players if name in beaten):
            faults.append(_stale(settings, round, name, "lost before it"))
            notes.report(faults[-1])
    table = Standings(ranked(settings, rounds), notes.listed)
    return with_linked_table(
        EventState(settings, rounds, table, (*faults,), (*seating.misfits,), past)
    )


def _with_void_byes(settings: Settings, rounds: Rounds, past: Past) -> Rounds:
    """Return the rounds, with no point for any bye that replaces a match with a struck player."""
    if not (struck := {player.name for player in settings.players if player.void}):
        return rounds
    changed = []
    for round, meetings in enumerate(rounds[: settings.rounds], 1):
        pairs = scheduled(settings, rounds, past, round)
        idle = {name for pair in pairs if struck & {*pair} for name in pair}
        changed.append(
            tuple(
                replace(one, points=None, is_void=True)
                if not one.gray and one.orange in idle
                else one
                for one in meetings
            )
        )
    return (*changed, *rounds[settings.rounds :])


def _check_cut(settings: Settings, rounds: Rounds, notes: TableNotes) -> None:
    """Report any playoff player who has not qualified, and any tie for the last playoff places."""
    round = settings.rounds + 1
    seated = [name for meeting in rounds[round - 1] for name in meeting.players]
    present = {one.name for one in settings.players if one.plays_in(round)} | {*seated}
    table = [row for row in ranked(settings, rounds[: round - 1]) if row.name in present]
    first, rest = table[: settings.playoff], table[settings.playoff :]
    for row in rest:
        if row.name in seated and row.rank > first[-1].rank:
            cause = f"is no longer among the first {settings.playoff}"
            notes.report(_stale(settings, round, row.name, cause))
    if rest and rest[0].rank == first[-1].rank and {*seated} == {row.name for row in first}:
        level = [row.name for row in table if row.rank == rest[0].rank]
        chosen = [name for name in level if name in seated]
        message = f"{listed(level, 'and')} are level at the cut for the playoff, and the order of "
        message += f"the list of players has let in {listed(chosen, 'and')}."
        hint = "to choose otherwise, swap one who is in with one who is not"
        notes.report(
            Fault("tied-cut", message, hint=hint).diagnostic(
                round_file(round), None, " – ".join(level)
            )
        )


def _stale(settings: Settings, round: int, name: str, cause: str) -> Diagnostic:
    message = f"{name} was paired for the {settings.title(round).lower()}, but {cause}."
    hint = "check the corrected result, or take back this round's results and undo it"
    return Fault("stale-pairing", message, hint=hint).diagnostic(round_file(round), None, name)


def cards_of(settings: Settings, rounds: Sequence[Sequence[Meeting]]) -> dict[str, Card]:
    """Return each player's meeting in each round, or None where the player had none."""
    seats = [
        {name: one for one in round if not one.is_void for name in one.players} for round in rounds
    ]
    names = (player.name for player in settings.players if not player.void)
    return {name: [own.get(name) for own in seats] for name in names}


def points_in(meeting: Meeting | None, player: str) -> float:
    return meeting.seen_by(player, meeting.points)[0] if meeting and meeting.points else 0.0


def ranked(settings: Settings, rounds: Sequence[Sequence[Meeting]]) -> Standings:
    """Return an event's standings. A playoff decides the first places, but adds no points."""
    cards = cards_of(settings, rounds[: settings.rounds])
    playoff = cards_of(settings, rounds[settings.rounds :])
    adjusted = {name: _adjusted_score(name, card, settings) for name, card in cards.items()}
    merits, met, waiting = {}, {}, {}
    for name, card in cards.items():
        decided = [meeting for meeting in card if meeting and meeting.points]
        met[name] = [Encounter(one.opponent_of(name), points_in(one, name)) for one in decided]
        waiting[name] = sum(bool(one and not one.points) for one in [*card, *playoff[name]])
        merit = Merit.of(met[name], _scores_faced(name, card, adjusted, settings))
        merits[name] = merit._replace(
            playoff=_stage_reached(name, playoff[name]),
            buchholz=merit.buchholz if settings.system == "swiss" else 0,
        )
    return Standings(table_of(merits, met, waiting))


def _adjusted_score(name: str, card: Card, settings: Settings) -> float:
    """Return a player's score as it counts in the opponents' tie-breaks.

    In a Swiss, each round without an opponent after the player's last appearance counts as a draw.
    """
    present = [at for at, one in enumerate(card, 1) if one and _was_available(name, one)]
    last = max(present, default=0) if settings.system == "swiss" else len(card)
    return sum(
        0.5 if at > last and not (one and one.gray) else points_in(one, name)
        for at, one in enumerate(card, 1)
    )


def _was_available(name: str, meeting: Meeting) -> bool:
    return _is_played(meeting) or meeting.winner == name


def _is_played(meeting: Meeting) -> bool:
    return bool(meeting.gray) and not meeting.is_forfeit


def _scores_faced(
    name: str, card: Card, adjusted: dict[str, float], settings: Settings
) -> list[Faced]:
    """Return the opponent's score and the player's points in each round, for the tie-breaks.

    In a Swiss, an unplayed round counts as played against a dummy opponent.
    """
    own, faced = sum(points_in(meeting, name) for meeting in card), []
    for meeting in card:
        opponent = meeting and meeting.opponent_of(name)
        if meeting and not meeting.points:
            continue
        if meeting and opponent and (_is_played(meeting) or settings.system != "swiss"):
            faced.append(Faced(adjusted[opponent], points_in(meeting, name)))
        elif settings.system == "swiss":
            cap = adjusted[opponent] if opponent else len(card) / 2
            faced.append(Faced(min(own, cap), points_in(meeting, name)))
    return faced


def _stage_reached(name: str, card: Card) -> int:
    """Return a number that ranks how far a player got in the playoff.

    It is twice the number of the player's last playoff round, plus one unless the player lost it.
    """
    steps = [
        2 * at + (not one.points or one.winner == name) for at, one in enumerate(card, 1) if one
    ]
    return max(steps, default=0)
