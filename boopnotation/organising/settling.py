"""What the organiser has to look at besides disputes, and the ways out."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE
from ..files.snapshot import Snapshot
from ..findings.standings import EventState, MatchGame, Meeting, Misfit
from ..record.diagnostics import Diagnostic, Fault, players_of
from ..record.game import Game
from ..record.public import with_asides_in_a_tag
from ..record.results import write_score
from ..record.words import game_title
from ..tournament.event_table import ranked
from ..tournament.seating import round_file
from .changes import changing
from .confirmed import mark_of
from .entrants import entrant_named
from .folder import EventFolder, read_quietly
from .rounds import unpair

_NO_DOUBT = ("unfinished", "overruled")


class Item(NamedTuple):
    """One that `stops` the pairing has to be mended. Any other can also be set aside."""

    key: str
    note: Diagnostic
    stops: bool
    misfit: Misfit | None


def open_items(event: EventFolder) -> list[Item]:
    """The table's notes that are no part of a dispute, and have not been set aside."""
    state = event.state
    meetings = [one for round in state.rounds for one in round]
    disputed = {
        (o.file, o.game) for one in meetings if one.status == "disputed" for o in one.records
    }
    is_playoff_on = any(
        one.gray and one.games and one.round > state.settings.rounds for one in meetings
    )
    set_aside = {entry.set_aside for entry in event.history.changes()}
    misfits = {misfit.note: misfit for misfit in state.misfits}
    items = {}
    for note in (*state.table.notes, *_scored_against_desk(event, meetings)):
        if note.code in _NO_DOUBT or (note.file, note.game) in disputed:
            continue
        if note.code == "tied-cut" and is_playoff_on:
            continue
        misfit, file = misfits.get(note), event.short(note.file or "").replace("\\", "/")
        essence = (
            note.code,
            file,
            players_of(note),
            misfit.mark if misfit else event.short(note.message),
            _mark_of_unread(event, file),
        )
        key = mark_of(*essence)
        if note in state.faults or key not in set_aside:
            items[key] = Item(key, note, note in state.faults, misfit)
    return list(items.values())


def _mark_of_unread(event: EventFolder, name: str) -> bytes:
    """What was set aside is listed again once the file has changed, since it may hold more."""
    if name != EVENT_FILE and name not in event.names.values():
        with suppress(OSError), (event.path / name).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").digest()
    return b""


def _scored_against_desk(event: EventFolder, meetings: list[Meeting]) -> Iterator[Diagnostic]:
    """Games that came in after the organiser's result, which overrules them unseen."""
    written: dict[str, int] = {}
    for at, entry in enumerate(event.history.entries):
        written |= {version.ids[1]: at for version in entry.versions}

    def when(game: MatchGame) -> int:
        record = event.games[game.records[0]]
        return written.get(record.tags.get("GameId", "?"), -1) if isinstance(record, Game) else -1

    for meeting in (one for one in meetings if one.points):
        whole = next((game for game in meeting.games if game.is_whole_match), None)
        games = [game for game in meeting.games if game.points and game is not whole]
        orange, gray = (sum(game.points[seat] for game in games if game.points) for seat in (0, 1))
        fits = orange <= meeting.score[0] and gray <= meeting.score[1]
        if whole and not fits and max(map(when, games)) > when(whole):
            message = (
                f"The result {write_score(meeting.score)} counts, but games scored since stand at "
                f"{write_score((orange, gray))}."
            )
            hint = "if they are right, take the result away"
            fault = Fault("sheets-disagree", message, hint=hint, severity="warning")
            yield fault.diagnostic(round_file(meeting.round), None, " – ".join(meeting.players))


def level_at_cut(state: EventState) -> list[str]:
    """Those in the playoff and out of it who have the rank of its last place."""
    settings = state.settings
    seated = {name for meeting in state.rounds[settings.rounds] for name in meeting.players}
    present = seated | {one.name for one in settings.players if one.plays_in(settings.rounds + 1)}
    table = ranked(settings, state.rounds[: settings.rounds])
    last = max(row.rank for row in table if row.name in seated)
    return [row.name for row in table if row.rank == last and row.name in present]


def is_round_to_give_up(state: EventState, note: Diagnostic) -> bool:
    is_of_latest = note.file == round_file(len(state.rounds))
    return note.code == "missing-round" and is_of_latest and not state.current


def give_up_round(folder: Path, key: str) -> None:
    event = read_quietly(folder)
    if not is_round_to_give_up(event.state, _item(event, key).note):
        raise UsageError("Only the latest round can be given up, and only if all of it is missing.")
    unpair(folder)


def set_aside(folder: Path, key: str) -> None:
    """It stays below the table, and nothing about it is counted otherwise."""
    with changing(folder) as change:
        item = _item(change.event, key)
        if item.stops:
            raise UsageError("This has to be mended before the event can go on.")
        file = change.event.short(item.note.file or "")
        subject = "the tie at the cut" if item.note.code == "tied-cut" else file
        change.describe(f"The note on {subject} was set aside.", set_aside=key)


def use_copy(folder: Path, key: str) -> None:
    """Put a differing copy in its original's place."""
    with changing(folder) as change:
        event = change.event
        misfit = _item(event, key).misfit
        if not misfit or not (place := misfit.original):
            raise UsageError("That record is no copy.")
        copy, original = event.games[misfit.origin], event.games[place]
        if not (isinstance(copy, Game) and isinstance(original, Game)):
            raise UsageError("One of the two records is faulty. Mend it first.")

        def replaced(file: Snapshot) -> Snapshot:
            if [slot.content for slot in file.slots[place.game - 1 : place.game]] != [original]:
                raise UsageError("The original has just changed. Look, and try again.")
            return file.with_game(place.game - 1, with_asides_in_a_tag(copy))

        change.describe(f"A copy of {game_title(copy)} replaced its original.")
        change.rewrite(event.names[place.file], replaced)


def accept_spelling(folder: Path, key: str) -> None:
    """Let a name that is no player's count for the one who seems to be meant."""
    with changing(folder) as change:
        misfit = _item(change.event, key).misfit
        if not misfit or not misfit.misspelt:
            raise UsageError("That record has no misspelt name.")
        spelt, meant = misfit.misspelt
        player = entrant_named(change.event.state.settings, meant)
        change.describe(f"{spelt} was taken for {meant}.")
        change.player(player, replace(player, formerly=(*player.formerly, spelt)))


def _item(event: EventFolder, key: str) -> Item:
    for item in open_items(event):
        if item.key == key:
            return item
    raise UsageError("That is settled already.")
