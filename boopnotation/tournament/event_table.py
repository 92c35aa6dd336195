"""The table of an event. Unplayed rounds follow article 16 of FIDE's tie-break rules of 2026."""

from collections.abc import Iterable, Iterator, Sequence

from ..findings.standings import Encounter, EventState, Meeting, Settings, Standings, belongs_to
from ..record.diagnostics import Fault
from .meetings import Seating, round_file
from .notes import TableNotes
from .records import Record
from .standings import Merit, table_of

Card = list[Meeting | None]  # one player's rounds


def event_state(settings: Settings, records: Iterable[Record], notes: TableNotes) -> EventState:
    seating = Seating(settings, records, notes)
    rounds = tuple(seating.rounds())
    faults = list(seating.strays)
    for round, name in _unearned_places(settings, rounds):
        is_first = round == settings.rounds + 1
        cause = f"is no longer among the first {settings.playoff}" if is_first else "lost before it"
        message = f"{name} was paired for the {settings.title(round).lower()}, but {cause}."
        hint = "check the corrected result, or take back this round's results and undo it"
        notes.report(
            found := Fault("stale-pairing", message, hint=hint).diagnostic(round_file(round))
        )
        if not is_first:
            faults.append(found)
    table = Standings(ranked(settings, rounds), notes.listed)
    return belongs_to(EventState(settings, rounds, table, tuple(faults)))


def _unearned_places(
    settings: Settings, rounds: Sequence[Sequence[Meeting]]
) -> Iterator[tuple[int, str]]:
    """By round. Of players who are level, any may have the last place in the playoff."""
    for round, meetings in enumerate(rounds[settings.rounds :], settings.rounds + 1):
        seated = [name for meeting in meetings for name in meeting.players]
        if round == settings.rounds + 1:
            present = {one.name for one in settings.players if one.plays_in(round)} | {*seated}
            table = [row for row in ranked(settings, rounds[: round - 1]) if row.name in present]
            out = {row.name for row in table if row.rank > table[: settings.playoff][-1].rank}
        else:
            out = {one.opponent_of(one.winner) or "" for one in rounds[round - 2] if one.winner}
        yield from ((round, name) for name in seated if name in out)


def cards_of(settings: Settings, rounds: Sequence[Sequence[Meeting]]) -> dict[str, Card]:
    seats = [{name: one for one in round for name in one.players} for round in rounds]
    return {player.name: [own.get(player.name) for own in seats] for player in settings.players}


def points_in(meeting: Meeting | None, player: str) -> float:
    return meeting.seen_by(player, meeting.points)[0] if meeting and meeting.points else 0.0


def ranked(settings: Settings, rounds: Sequence[Sequence[Meeting]]) -> Standings:
    """A playoff decides the first places, and adds no points."""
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
    """For opponents' tie-breaks, the rounds missed after a player's last count as draws."""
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
) -> list[tuple[float, float]]:
    """For each round, the score of the opponent or of a dummy, and the points made against it."""
    own, faced = sum(points_in(meeting, name) for meeting in card), []
    for meeting in card:
        opponent = meeting and meeting.opponent_of(name)
        if meeting and not meeting.points:
            continue
        if meeting and opponent and (_is_played(meeting) or settings.system != "swiss"):
            faced.append((adjusted[opponent], points_in(meeting, name)))
        elif settings.system == "swiss":
            cap = adjusted[opponent] if opponent else len(card) / 2
            faced.append((min(own, cap), points_in(meeting, name)))
    return faced


def _stage_reached(name: str, card: Card) -> int:
    """Two steps for each round of the playoff: being in it, and not having lost it."""
    steps = [
        2 * at + (not one.points or one.winner == name) for at, one in enumerate(card, 1) if one
    ]
    return max(steps, default=0)
