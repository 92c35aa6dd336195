"""Starting an event, and changing its settings and its players."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rapidfuzz import process

from ..engine.errors import UsageError, require
from ..files.folders import EVENT_FILE, is_record
from ..files.formats import format_named, refuse_other_kinds
from ..files.replacing import Target
from ..files.snapshot import Snapshot
from ..findings.standings import Entrant, Settings
from ..formats.event_file import new_text, usual_rounds, with_player, with_values
from ..formats.player_lists import read_names
from ..record.diagnostics import Fault, RecordError
from ..record.game import Game
from ..record.typography import name_key
from .folder import change_settings, held, read_quietly, write_settings

_FIXED_ONCE_PAIRED = ("system", "best_of", "rules")


def names_in(data: bytes, file: str) -> list[str]:
    try:
        if not data.startswith(b"PK"):
            refuse_other_kinds(data)
        return read_names(data, is_spreadsheet=format_named("csv").is_in_name(file))
    except Fault as fault:
        raise RecordError(fault.diagnostic(file)) from None


def create(folder: Path, players: Iterable[str], values: dict[str, object]) -> Settings:
    """`values` are by the keys of the file."""
    names = [_tidy(name) for name in players]
    if (folder / EVENT_FILE).exists():
        raise UsageError(f"{folder} already holds an event. Edit its {EVENT_FILE} to change it.")
    defaults = {"name": folder.resolve().name[:100], "date": datetime.date.today()}
    values = defaults | values | {key: values.get(key) or defaults[key] for key in defaults}
    if values["system"] == "swiss" and values.get("rounds") is None:
        values["rounds"] = max(usual_rounds("swiss", len(names)), 1)
    if isinstance(playoff := values["playoff"], int) and playoff > len(names) > 1:
        raise UsageError(
            f"A playoff of {playoff} needs as many players, and there are {len(names)}."
        )
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return write_settings(Target(folder / EVENT_FILE), new_text(values, names))
    except UsageError:
        if is_new:
            folder.rmdir()
        raise


def change(folder: Path, values: dict[str, object]) -> None:
    with held(folder) as target:
        state = read_quietly(folder).state
        settings, paired = state.settings, len(state.rounds)
        changed = {key for key, value in values.items() if value != getattr(settings, key)}
        if paired and changed & {*_FIXED_ONCE_PAIRED}:
            raise UsageError(
                "The system, the length of a match and the rules are fixed once paired."
            )
        if paired > settings.rounds and changed & {"rounds", "playoff"}:
            raise UsageError("The playoff has begun. Undo its rounds first.")
        if (
            isinstance(rounds := values.get("rounds"), int)
            and "rounds" in changed
            and rounds < paired
        ):
            raise UsageError(f"{paired} rounds are paired already.")
        change_settings(target, lambda text: with_values(text, values))


def add(folder: Path, name: str) -> int:
    """A latecomer, or a player who comes back. Gives their first round."""
    name = _tidy(name)
    with held(folder) as target:
        state = read_quietly(folder).state
        players, round = state.settings.players, len(state.rounds) + 1
        if round > state.settings.rounds:
            raise UsageError(f"All {state.settings.rounds} rounds are paired, so nobody can join.")
        keys = [name_key(player.name) for player in players]
        index, entrant = len(players), Entrant(name, round)
        if name_key(name) in keys:
            index = keys.index(name_key(name))
            entrant = _back_in(players[index], round)
        elif state.settings.system == "round-robin" and round > 1 and len(players) % 2 == 0:
            raise UsageError("A round robin under way has no free seat: it had no bye to fill.")
        change_settings(target, lambda text: with_player(text, index, entrant))
        return round


def _back_in(player: Entrant, round: int) -> Entrant:
    if player.plays_in(round):
        raise UsageError(f"{player.name} is playing already. Give a namesake an initial.")
    missed = {*player.sits_out, *range(player.leaves or round, round)} - {round}
    return Entrant(player.name, min(player.joins, round), tuple(sorted(missed)))


def drop(folder: Path, name: str, one_round: bool) -> int:
    """Gives the first round that they miss."""
    with held(folder) as target:
        state = read_quietly(folder).state
        player, round = entrant_named(state.settings, name), len(state.rounds) + 1
        if player.leaves and player.leaves <= round:
            raise UsageError(f"{player.name} has left already.")
        left: Entrant | None = replace(player, leaves=max(round, player.joins))
        if one_round:
            left = replace(player, sits_out=tuple(sorted({*player.sits_out, round})))
        elif round == 1:
            left = None
        index = state.settings.players.index(player)
        change_settings(target, lambda text: with_player(text, index, left))
        return round


def rename(folder: Path, old: str, new: str) -> None:
    """In the event's file and its .boop records. A list of results is the organiser's to edit."""
    new = _tidy(new)
    with held(folder) as target:
        event = read_quietly(folder)
        player = entrant_named(event.state.settings, old)
        index, key = event.state.settings.players.index(player), name_key(player.name)
        change_settings(target, lambda text: with_player(text, index, replace(player, name=new)))

        def renamed(file: Snapshot) -> Snapshot:
            for at, slot in enumerate(file.slots):
                colors = [
                    c
                    for c, name in zip(("Orange", "Gray"), slot.outline.names, strict=False)
                    if name == key
                ]
                if colors and isinstance(slot.content, Game):
                    file = file.with_game(at, slot.content.with_tags(**dict.fromkeys(colors, new)))
            return file

        for name in sorted({origin.file for origin in event.games if is_record(origin.file)}):
            Snapshot(Path(name), name, None).rewrite(renamed)


def entrant_named(settings: Settings, name: str) -> Entrant:
    require(name, str, "A player's name is text")
    players = {name_key(player.name): player for player in settings.players}
    if name_key(name) in players:
        return players[name_key(name)]
    close = process.extractOne(name_key(name), list(players), score_cutoff=60)
    guess = f" Is it {players[close[0]].name}?" if close else ""
    raise UsageError(f"{name} is not a player of this event.{guess}")


def _tidy(name: str) -> str:
    require(name, str, "A player's name is text")
    return " ".join(name.encode(errors="replace").decode().split())
