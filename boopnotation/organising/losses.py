"""The organiser's two ways out when a save from elsewhere has taken something back."""

from dataclasses import replace
from pathlib import Path

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE
from ..record.words import game_title
from ..tournament.seating import round_of_file
from .changes import changing, with_change
from .confirmed import Loss, losses_with
from .folder import read_quietly, reversed_changes, settings_text
from .rounds import is_unplayed


def put_back(folder: Path, key: str) -> None:
    """What else has been changed in the game stays. The event's file is its own key."""
    if key == EVENT_FILE:
        return _settle_event_file(folder, is_accepted=False)
    with changing(folder) as change:
        [loss] = losses_with([key], change.event.losses)
        _require_nothing_played(loss)
        change.describe(f"What {loss.title} had lost was put back.")
        if not loss.repairs[0].slot:  # its folder may have gone too
            (folder / loss.file).parent.mkdir(parents=True, exist_ok=True)
        change.rewrite(loss.file, loss.put_into)
        change.entry = replace(change.entry, settles=loss.as_put_back())


def _require_nothing_played(loss: Loss) -> None:
    """On a board that had been given up, and came back."""
    for trail, _, now, restored, _ in loss.repairs if round_of_file(loss.file) else ():
        if not now or restored or is_unplayed(now):
            continue
        if now not in (one.game for one in trail.earlier):
            raise UsageError(
                f"Nothing was put back: {game_title(now)} has been played since, and that would "
                "be lost. Accept the file as it is, or take that game's moves and result away."
            )


def accept(folder: Path, *keys: str) -> None:
    """The files stay as they are, and count as confirmed."""
    if keys == (EVENT_FILE,):
        return _settle_event_file(folder, is_accepted=True)
    with changing(folder) as change:
        losses = losses_with(keys, change.event.losses)
        titles = losses[0].title if len(losses) == 1 else "several games"
        change.describe(f"What {titles} had lost was accepted.", set_aside=losses[0].key)
        versions = tuple(version for loss in losses for version in loss.as_accepted())
        change.entry = replace(change.entry, settles=versions)


def _settle_event_file(folder: Path, is_accepted: bool) -> None:
    with changing(folder) as change:
        now = confirmed = settings_text(folder)
        for entry in reversed_changes(change.event.history, folder):
            confirmed = with_change(entry.settings[0], entry.settings[1], confirmed)
        if confirmed == now:
            raise UsageError("That is settled already, or has changed since. Look again.")
        if is_accepted:
            change.describe(f"What {EVENT_FILE} had lost was accepted.", set_aside=EVENT_FILE)
            change.entry = replace(change.entry, settings=(confirmed, now))
        else:
            change.describe(f"What {EVENT_FILE} had lost was put back.")
            change.settings(lambda _: confirmed)


def settle_all(folder: Path, is_accepted: bool) -> list[str]:
    """Says what each loss was."""
    event = read_quietly(folder)
    found, changes = event.losses, reversed_changes(event.history, folder)
    if not (found or changes):
        raise UsageError("No save from elsewhere has taken anything back.")
    if changes:
        _settle_event_file(folder, is_accepted)
    if not is_accepted:
        for loss in found:
            put_back(folder, loss.key)
    elif found:
        accept(folder, *(loss.key for loss in found))
    said = [f"{EVENT_FILE}: {entry.change}" for entry in changes]
    return said + [f"{loss.title} ({loss.file}): {loss.what}" for loss in found]
