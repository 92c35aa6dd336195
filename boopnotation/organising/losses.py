"""Describing and settling losses: confirmed content that an outside save removed from a file.

A person settles a loss by choosing one whole version: the confirmed one, or the file's.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ..engine.terms import listed
from ..files.folders import EVENT_FILE
from ..files.history import Replacement, key_of
from ..files.replacing import FileChangedError
from ..files.snapshot import GameKey, Snapshot
from ..files.whole_changes import WholeChange
from ..formats.event_file import lines_beyond
from ..record.diagnostics import Diagnostic, Fault
from ..record.ending import OPEN
from ..record.game import Game
from ..record.words import counted, game_details, game_title
from .confirmed import Behind
from .versions import Version

REMOVED = ".removed"  # hidden, so that nothing counts what is in it
NOT_TAKEN = f"{REMOVED}/not-taken.boop"
_MOST_NAMED = 6  # the most differences that a message lists for each version


@dataclass(frozen=True)
class Loss:
    """Confirmed content that an outside save, such as an editor's, removed from a file.

    One loss covers one game, or all the games that vanished from a file or reappeared in it, or
    `event.toml`. A person settles it with one choice. `what` says how the versions differ.
    """

    parts: tuple[Behind, ...]
    title: str
    details: str
    what: str
    is_played_since: bool

    @property
    def file(self) -> str:
        return self.parts[0].file

    @property
    def key(self) -> str:
        confirmed = [one.confirmed[0].version.text for one in self.parts]
        return key_of(self.file, confirmed, self.is_played_since)

    def note(self, file: str) -> Diagnostic:
        message = f"A save from elsewhere took back what had been entered. {self.what}"
        hint = "`boop event restore` takes the confirmed version, and with --accept the file's"
        players = None if self.file == EVENT_FILE else self.title
        return Fault("taken-back", message, hint=hint).diagnostic(file, None, players)


def losses_of(behind: Iterable[Behind]) -> list[Loss]:
    """Group outdated games into losses, each of which is settled with one choice.

    All the games that vanished from one file or reappeared in it form one loss, since they may
    share players.
    """
    groups = defaultdict[object, list[Behind]](list)
    for one in behind:
        has_both = one.present.text and one.confirmed[0].version.text
        groups[one.trail.id if has_both else (one.file,)].append(one)
    return list(map(_loss, groups.values()))


def _loss(parts: list[Behind]) -> Loss:
    confirmed, present = parts[0].confirmed[0].version, parts[0].present
    is_played_since = False
    if parts[0].file == EVENT_FILE:
        title, details, texts = EVENT_FILE, "", (confirmed.text or "", present.text or "")
        lacks, has = (
            [f"“{line}”" for line in lines_beyond(*pair)] for pair in (texts, texts[::-1])
        )
    else:
        game = confirmed.game or present.game or Game()
        title, details = game_title(game), game_details(game)
        is_played_since = any(map(_is_played_since, parts))
        if confirmed.text and present.text:
            lacks = confirmed.words_for(confirmed.facts_beyond(present))
            has = present.words_for(present.facts_beyond(confirmed))
        else:
            lacks = _in_brief(one.confirmed[0].version.game for one in parts)
            has = _in_brief(one.present.game for one in parts)
        if parts[1:]:
            title, details = f"{len(parts)} games of {parts[0].file}", ""
    sentences = [
        lacks and f"The file lacks {some_of(lacks)}.",
        has and f"Only the file has {some_of(has)}.",
        is_played_since and "The file's version has been played on since.",
    ]
    what = " ".join(one for one in sentences if isinstance(one, str))
    return Loss(tuple(parts), title, details, what, is_played_since)


def _is_played_since(part: Behind) -> bool:
    """Return whether the file's game has a move or result that no confirmed version ever had."""
    confirmed, earlier = part.confirmed[0]
    played = (one for one in part.present.facts_beyond(confirmed) if one.kind in ("move", "result"))
    return any(all(fact not in one.facts for one in earlier) for fact in played)


def _in_brief(games: Iterable[Game | None]) -> list[str]:
    def progress(game: Game) -> str:
        moves = counted(len(game.plies), "move") if game.plies else "no moves"
        return moves if game.result == OPEN else f"{moves}, {game.result}"

    return [f"the game {game_title(game)} ({progress(game)})" for game in games if game]


def some_of(phrases: list[str]) -> str:
    more = [f"{len(phrases) - _MOST_NAMED} more"] if phrases[_MOST_NAMED:] else []
    return listed([*phrases[:_MOST_NAMED], *more], "and")


def settle(change: WholeChange, losses: list[Loss], restores: bool) -> tuple[Replacement, ...]:
    """Settle losses by restoring the confirmed versions, or else by accepting the files' versions.

    Return the replacements for the history to record. The versions that are not chosen are kept in
    `.removed`. Restoring `event.toml` is left to the caller.
    """
    settled, others = [], list[Game]()
    for part in (part for loss in losses for part in loss.parts):
        confirmed = part.confirmed[0].version
        taken = confirmed if restores else part.present
        for other in (part.present, *(one.version for one in part.confirmed)):
            if part.file == EVENT_FILE and other.text != taken.text:
                name = f"{REMOVED}/event-{key_of(other.text)[:8]}.toml"
                change.write(name, (other.text or "").encode())
            elif other.game and other.facts_beyond(taken):
                others.append(other.game)
        if restores and part.file != EVENT_FILE:
            _put_back(change, part, confirmed)
        before = confirmed.text or part.present.text
        settled.append(Replacement(part.file, before, taken.text, follows=part.trail.id))
    keep_aside(change, others)
    return tuple(settled)


def _put_back(change: WholeChange, part: Behind, confirmed: Version) -> None:
    file = staged_file(change, part.file)
    slot = (GameKey.of(part.slot) if part.slot else GameKey(id=part.trail.id)).among(file.slots)
    if (slot and slot.revision) != (part.slot and part.slot.revision):
        raise FileChangedError("The game has just changed. Look, and try again.")
    at = slot.origin.game - 1 if slot else len(file.slots)
    change.write(part.file, file.with_slot(at, confirmed.game).data)


def keep_aside(change: WholeChange, games: list[Game]) -> None:
    """Save rejected versions of games in `.removed`, where they are listed but never counted."""
    if games:
        file = staged_file(change, NOT_TAKEN)
        there = {slot.game for slot in file.slots}
        new = (game for game in dict.fromkeys(games) if game not in there)
        change.write(NOT_TAKEN, file.with_games(dict(enumerate(new, len(file.slots)))).data)


def staged_file(change: WholeChange, name: str) -> Snapshot:
    """Return a file of records as it will be once the pending change is written."""
    return Snapshot(change.folder / name, name, change.read(name))
