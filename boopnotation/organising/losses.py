"""The organiser's two ways out when a save from elsewhere has taken something back."""

from dataclasses import replace
from pathlib import Path

from ..engine.errors import UsageError
from .changes import changing
from .confirmed import losses_with
from .folder import read_quietly


def put_back(folder: Path, key: str) -> None:
    """What else has been changed in the game stays."""
    with changing(folder) as change:
        [loss] = losses_with([key], change.event.losses)
        change.describe(f"What {loss.title} had lost was put back.")
        if not loss.repairs[0].slot:  # its folder may have gone too
            (folder / loss.file).parent.mkdir(parents=True, exist_ok=True)
        change.rewrite(loss.file, loss.put_into)
        change.entry = replace(change.entry, settles=loss.as_put_back())


def accept(folder: Path, *keys: str) -> None:
    """The files stay as they are, and count as confirmed."""
    with changing(folder) as change:
        losses = losses_with(keys, change.event.losses)
        titles = losses[0].title if len(losses) == 1 else "several games"
        change.describe(f"What {titles} had lost was accepted.", set_aside=losses[0].key)
        versions = tuple(version for loss in losses for version in loss.as_accepted())
        change.entry = replace(change.entry, settles=versions)


def settle_all(folder: Path, is_accepted: bool) -> list[str]:
    """Says what each loss was."""
    found = read_quietly(folder).losses
    if not found:
        raise UsageError("No save from elsewhere has taken anything back.")
    if is_accepted:
        accept(folder, *(loss.key for loss in found))
    else:
        for loss in found:
            put_back(folder, loss.key)
    return [f"{loss.title} ({loss.file}): {loss.what}" for loss in found]
