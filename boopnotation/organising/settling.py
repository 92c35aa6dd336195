"""Listing and resolving an event's open problems: the table's notes, losses and requests.

Disputed games are ruled on in `rounds.py`.
"""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE, is_record
from ..files.history import History, key_of
from ..files.other_files import stray_key
from ..files.whole_changes import whole_change
from ..findings.standings import EventState, Misfit
from ..formats.text.writer import game_text
from ..record.diagnostics import Diagnostic, Fault, Origin, players_of
from ..record.game import Game
from ..record.public import with_asides_in_a_tag
from ..record.same_game import occasion
from ..record.words import game_title
from ..tournament.event_table import ranked
from ..tournament.seating import round_file
from .changes import OrganiserChange, changing, replacements
from .confirmed import Request
from .entrants import entrant_named
from .folder import EventFolder, has_lost_event_file, read_quietly
from .losses import Loss, keep_aside, settle, staged_file
from .rounds import unpair
from .versions import Version

_NO_DOUBT = ("unfinished", "overruled")
_GONE = "That is settled already, or has changed since. Look again."


class OpenNote(NamedTuple):
    """A note below the standings that the organiser has still to deal with.

    If `stops` is true, the note blocks pairing the next round. Otherwise it can be set aside.
    """

    key: str
    note: Diagnostic
    stops: bool
    misfit: Misfit | None


def open_notes(event: EventFolder) -> list[OpenNote]:
    """Return the notes below the standings that the organiser has still to deal with.

    Notes on unfinished, overruled or disputed records are left out. So are notes that were set
    aside, unless they block pairing the next round.
    """
    state = event.state
    meetings = [one for round in state.rounds for one in round]
    disputed = {
        (o.file, o.game) for one in meetings if one.status == "disputed" for o in one.records
    }
    is_playoff_on = any(
        one.gray and one.games and one.round > state.settings.rounds for one in meetings
    )
    set_aside = event.history.keys_set_aside()
    misfits = {misfit.note: misfit for misfit in state.misfits}
    games = {(origin.file, origin.game): game for origin, game in event.games.items()}
    found = []
    for note in state.table.notes:
        if note.code in _NO_DOUBT or (note.file, note.game) in disputed:
            continue
        if note.code == "tied-cut" and is_playoff_on:
            continue
        misfit = misfits.get(note)
        key = _key_of_note(event, note, misfit, games.get((note.file or "", note.game or 0)))
        if note in state.faults or key not in set_aside:
            found.append(OpenNote(key, note, note in state.faults, misfit))
    return found


def _key_of_note(event: EventFolder, note: Diagnostic, misfit: Misfit | None, game: object) -> str:
    """Return a key for a note that changes with the note's subject, but not with its wording."""
    file = event.short(note.file or "").replace("\\", "/")
    if note.code == "not-read":
        return stray_key(event.path / file, event.path)
    about = (occasion(game.tags), game.result) if isinstance(game, Game) else note.line
    # The empty bytes are part of the keys that histories already hold.
    return key_of(note.code, file, players_of(note), misfit.content_key if misfit else about, b"")


def request_note(request: Request) -> Diagnostic:
    game = Version(request.write.after or request.write.before).game or Game()
    message = "A scorer asks for a change to this game that only the organiser can make."
    fault = Fault("scorers-request", message, hint="answer it at the desk, with `boop serve`")
    return fault.diagnostic(request.write.file, None, game_title(game))


def level_at_cut(state: EventState) -> list[str]:
    """Return the players, qualified or not, who share the rank of the last playoff qualifier."""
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
    if not is_round_to_give_up(event.state, _open_note(event, key).note):
        raise UsageError("Only the latest round can be given up, and only if all of it is missing.")
    unpair(folder)


def set_aside(folder: Path, key: str) -> None:
    """Take a note off the organiser's list. That changes nothing in how the event is counted."""
    with changing(folder) as change:
        item = _open_note(change.event, key)
        if item.stops:
            raise UsageError("This has to be mended before the event can go on.")
        file = change.event.short(item.note.file or "")
        subject = "the tie at the cut" if item.note.code == "tied-cut" else file
        change.describe(f"The note on {subject} was set aside.", set_aside=key)


def use_copy(folder: Path, key: str) -> None:
    """Replace a record with the differing copy of it that the note with this key reports."""
    with changing(folder) as change:
        event = change.event
        misfit = _open_note(event, key).misfit
        if not misfit or not (place := misfit.original):
            raise UsageError("That record is no copy.")
        copy, original = event.games[misfit.origin], event.games[place]
        if not (isinstance(copy, Game) and isinstance(original, Game)):
            raise UsageError("One of the two records is faulty. Mend it first.")
        change.describe(f"A copy of {game_title(copy)} replaced its original.")
        change.replace_record(place, with_asides_in_a_tag(copy))


def accept_spelling(folder: Path, key: str) -> None:
    """Make a misspelt name count for the player who seems to be meant, as a former name."""
    with changing(folder) as change:
        misfit = _open_note(change.event, key).misfit
        if not misfit or not misfit.misspelt:
            raise UsageError("That record has no misspelt name.")
        spelt, meant = misfit.misspelt
        player = entrant_named(change.event.state.settings, meant)
        change.describe(f"{spelt} was taken for {meant}.")
        change.player(player, replace(player, formerly=(*player.formerly, spelt)))


def _open_note(event: EventFolder, key: str) -> OpenNote:
    for note in open_notes(event):
        if note.key == key:
            return note
    raise UsageError(_GONE)


def settle_loss(folder: Path, key: str, restores: bool) -> None:
    """Resolve one `Loss`: restore the history's version if `restores`, else keep the file's."""
    with changing(folder) as change:
        if not (losses := [loss for loss in change.event.losses if loss.key == key]):
            raise UsageError(_GONE)
        _settle(change, losses, restores)


def settle_all_losses(folder: Path, restores: bool) -> list[str]:
    """Settle all of an event's losses in one change, and return a description of each.

    Nobody has looked at the losses one by one, so a confirmed version is never restored over a game
    that has been played on since.
    """
    if restores and has_lost_event_file(folder):
        return [_put_event_file_back(folder)]
    with changing(folder) as change:
        if not (found := change.event.losses):
            raise UsageError("No save from elsewhere has taken anything back.")
        if not (losses := [loss for loss in found if not (restores and loss.is_played_since)]):
            raise UsageError(
                f"Nothing was put back: there has been play on {found[0].title} since. "
                "Choose a version at the desk, with `boop serve`, or keep the file's with --accept."
            )
        _settle(change, losses, restores)
        return [f"{loss.title} ({loss.file}): {loss.what}" for loss in losses]


def _put_event_file_back(folder: Path) -> str:
    with whole_change(folder) as files:
        texts = [entry.settings[1] for entry in History(folder).entries if entry.settings]
        if not texts or files.read(EVENT_FILE) is not None:
            raise UsageError(f"The history has no {EVENT_FILE}. Write one, as `event new` does.")
        files.write(EVENT_FILE, texts[-1].encode())
        files.commit("")
    return f"{EVENT_FILE}, as it was after your last change at the desk or the terminal."


def _settle(change: OrganiserChange, losses: list[Loss], restores: bool) -> None:
    names = sorted({loss.file for loss in losses} - {EVENT_FILE})
    before = [staged_file(change.files, name) for name in names]
    if restores and losses[0].file == EVENT_FILE:  # a loss in event.toml is always listed first
        change.settings(lambda _: losses[0].parts[0].confirmed[0].version.text or "")
    change.entry = replace(change.entry, settles=settle(change.files, losses, restores))
    for file in before:
        change.note(*replacements(file, staged_file(change.files, file.name)))
    title = f"{len(losses)} games or files" if losses[1:] else losses[0].title
    whose = "confirmed version" if restores else "file's version"
    change.describe(f"The {whose} of {title} was taken.")


def answer_request(folder: Path, key: str, is_granted: bool) -> None:
    """Grant or decline a change that a scorer asked for. The rejected version is kept aside."""
    with changing(folder) as change:
        if not (request := next((one for one in change.event.requests if one.key == key), None)):
            raise UsageError(_GONE)
        wanted, present = Version(request.write.after), present_version(change.event, request)
        if is_granted and (place := _place_of(change.event, request)):
            change.replace_record(place, wanted.game)
        elif is_granted and (game := wanted.game) and is_record(request.write.file):
            change.rewrite(request.write.file, lambda file: file.with_game(len(file.slots), game))
        taken, other = (wanted, present) if is_granted else (present, wanted)
        keep_aside(change.files, [other.game] if other.game and other.facts_beyond(taken) else [])
        title = game_title(wanted.game or present.game or Game())
        answer = "granted" if is_granted else "declined"
        change.describe(f"A scorer's request for {title} was {answer}.", set_aside=key)


def present_version(event: EventFolder, request: Request) -> Version:
    """Return the game that a request would replace, as the event has it now."""
    game = event.games[place] if (place := _place_of(event, request)) else None
    return Version(game_text(game) if isinstance(game, Game) else None)


def _place_of(event: EventFolder, request: Request) -> Origin | None:
    """Return the origin of the record that a scorer's request is about, or None.

    The record is found by the request's GameId, or by the text that the scorer saw.
    """
    write, on_boards = request.write, event.state.counted
    found = [
        origin
        for origin, game in event.games.items()
        if isinstance(game, Game)
        and (origin in on_boards or event.names[origin.file] == write.file)
        if game.tags.get("GameId", "?") == write.id_after or game_text(game) == write.before
    ]
    return min(found, key=lambda origin: event.names[origin.file] != write.file, default=None)
