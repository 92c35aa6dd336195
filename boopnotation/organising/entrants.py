"""Starting an event, and changing its settings and its players."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rapidfuzz import process

from ..engine.errors import BoopError, UsageError, require
from ..files.folders import EVENT_FILE, is_record
from ..files.history import HistoryEntry
from ..files.snapshot import Snapshot
from ..files.whole_changes import HISTORY_FILE, whole_change
from ..findings.standings import Entrant, EventState, Settings
from ..formats.event_file import new_text, usual_rounds, with_values
from ..record.game import Game
from ..record.typography import name_key
from .changes import OrganiserChange, changing, records_naming
from .folder import settings_for

_FIXED_ONCE_PAIRED = ("system", "best_of", "rules")


def create(folder: Path, players: Iterable[str], values: dict[str, object]) -> Settings:
    """Create an event with these players. `values` are the other settings for `event.toml`."""
    names = [_tidy(name) for name in players]
    defaults = {"name": folder.resolve().name[:100], "date": datetime.date.today()}
    values = defaults | values | {key: values.get(key) or defaults[key] for key in defaults}
    if values["system"] == "swiss" and values.get("rounds") is None:
        values["rounds"] = max(usual_rounds("swiss", len(names)), 1)
    if isinstance(playoff := values["playoff"], int) and playoff > len(names) > 1:
        raise UsageError(
            f"A playoff of {playoff} needs as many players, and there are {len(names)}."
        )
    settings = settings_for(text := new_text(values, names))
    folder.mkdir(parents=True, exist_ok=True)
    with whole_change(folder) as files:
        if files.read(EVENT_FILE) is not None:
            raise UsageError(
                f"{folder} already holds an event. Edit its {EVENT_FILE} to change it."
            )
        files.write(EVENT_FILE, text.encode())
        line = HistoryEntry(1, settings=("", text)).line()
        if any(folder.glob("round-*.boop")):
            files.commit(line)
        else:  # any history is of an earlier event, whose files were cleared away
            files.write(HISTORY_FILE, f"{line}\n".encode())
            files.commit("")
    return settings


def change_settings(folder: Path, values: dict[str, object]) -> None:
    with changing(folder) as change:
        settings, paired = change.event.state.settings, len(change.event.state.rounds)
        changed = {key for key, value in values.items() if value != getattr(settings, key)}
        if paired and changed & {*_FIXED_ONCE_PAIRED}:
            raise UsageError(
                "The system, the length of a match and the rules are fixed once paired."
            )
        if paired > settings.rounds and changed & {"rounds", "playoff"}:
            raise UsageError("The playoff has begun. Undo its rounds first.")
        rounds = values.get("rounds")
        if isinstance(rounds, int) and "rounds" in changed and rounds < paired:
            raise UsageError(f"{paired} rounds are paired already.")
        change.describe("The settings were changed.")
        change.settings(lambda text: with_values(text, values))


def add(folder: Path, name: str) -> int:
    """Add a late player to an event, or bring a player back. Return the player's first round."""
    with changing(folder) as change:
        round = len(change.event.state.rounds) + 1
        old, new = entering(change, name, round)
        change.describe(f"{new.name} was added from round {round}.")
        change.player(old, new)
        return round


def arrival_words(settings: Settings, name: str, round: int) -> str:
    """Return a sentence that tells the organiser when a player who was just added can play."""
    if round <= settings.rounds:
        return f"{name} plays from round {round}."
    if round == settings.rounds + 1 <= settings.last_round:
        return f"{name} is back for the playoff, and can also be swapped into an unplayed board."
    return f"{name} is listed. All rounds are paired, so swap them with a player who has not come."


def entering(change: OrganiserChange, name: str, round: int) -> tuple[Entrant | None, Entrant]:
    """Return a player's current entry, or None, and a new entry that plays from `round` on."""
    name, state = _tidy(name), change.event.state
    settings = state.settings
    known = next((one for one in settings.players if name_key(one.name) == name_key(name)), None)
    # Even in the last round, a latecomer can be swapped with a player who has not come.
    has_free_board = round - 1 <= settings.rounds and any(
        one.status == "waiting" for one in state.current
    )
    if known and known.void and round > settings.last_round:
        raise UsageError(f"To count {known.name} again, take `void = true` out of {EVENT_FILE}.")
    if round > (settings.last_round if known else settings.rounds) and not has_free_board:
        raise UsageError(f"All {settings.rounds} rounds are paired, so nobody can join.")
    if known and known.plays_in(round):
        raise UsageError(f"{known.name} is playing already. Give a namesake an initial.")
    if known:
        return known, back_in(known, round)
    if settings.system == "round-robin" and state.rounds and len(settings.players) % 2 == 0:
        raise UsageError("A round robin under way has no free seat: it had no bye to fill.")
    _require_free(change, name)
    return None, Entrant(name, round)


def back_in(player: Entrant, round: int) -> Entrant:
    missed = {*player.sits_out, *range(player.leaves or round, round)} - {round}
    joins, sits_out = min(player.joins, round), tuple(sorted(missed))
    return replace(player, joins=joins, sits_out=sits_out, leaves=None, void=False)


def sitting_out(player: Entrant, round: int) -> Entrant:
    return replace(player, sits_out=tuple(sorted({*player.sits_out, round})))


def drop(folder: Path, name: str, one_round: bool = False, void: bool = False) -> int:
    """Withdraw a player from an event, and return the first round that the player misses.

    A player who leaves for good during a round in which they have a bye loses that bye.
    """
    with changing(folder) as change:
        settings, round = change.event.state.settings, len(change.event.state.rounds) + 1
        player, is_under_way = entrant_named(settings, name), round > 1
        if not (one_round or void) and player.name in running_byes(change.event.state):
            round -= _take_bye_away(change, player)
        leaves = min(max(round, player.joins), player.leaves or round + player.joins)
        if void and (one_round or settings.system != "round-robin" or round > settings.rounds + 1):
            raise UsageError(
                "Only a player who leaves a round robin, before its playoff, is struck."
            )
        if player.void or (player.leaves and player.leaves <= round and not void):
            raise UsageError(f"{player.name} has left already.")
        if one_round:
            change.describe(f"{player.name} was to sit out round {round}.")
            change.player(player, sitting_out(player, round))
        else:
            how = "struck from the table" if void else f"dropped from round {round} on"
            change.describe(f"{player.name} was {how}.")
            change.player(
                player, replace(player, leaves=leaves, void=void) if is_under_way else None
            )
        return round


def running_byes(state: EventState) -> list[str]:
    """Return the players with a bye in the latest round, unless it is over or in the playoff."""
    is_running = any(meeting.status != "decided" for meeting in state.current)
    byes = [meeting.orange for meeting in state.current if not meeting.gray]
    return byes if is_running and len(state.rounds) <= state.settings.rounds else []


def _take_bye_away(change: OrganiserChange, player: Entrant) -> bool:
    """Remove a player's bye from the latest `round-N.boop`, and return whether it was there."""
    event = change.event
    bye = next(one for one in event.state.current if one.players == (player.name,))
    if is_there := event.is_in_round_file(bye.origin):
        change.replace_record(bye.origin, None)
    return is_there


def rename(folder: Path, old: str, new: str) -> None:
    """Rename a player in `event.toml` and in every record that can be rewritten.

    Records with the former name still count for the player.
    """
    new = _tidy(new)
    with changing(folder) as change:
        event = change.event
        player = entrant_named(event.state.settings, old)
        names = event.state.settings.names
        if names.get(name_key(new)) != player.name:
            _require_free(change, new)
        keys = {key for key, owner in names.items() if owner == player.name} | {name_key(new)}
        former = _among((*player.formerly, player.name), keys - {name_key(new)})
        change.describe(f"{player.name} was renamed {new}.")
        for other in event.state.settings.players:  # another player loses this as a former name
            if other is not player and (lost := _among(other.formerly, keys)):
                kept = tuple(name for name in other.formerly if name not in lost)
                change.player(other, replace(other, formerly=kept))
        change.player(player, replace(player, name=new, formerly=former))

        def renamed(file: Snapshot) -> Snapshot:
            for at, slot in enumerate(file.slots):
                seats = zip(("Orange", "Gray"), slot.outline.names, strict=False)
                tags = {color: new for color, key in seats if key in keys}
                if tags and isinstance(slot.content, Game):
                    file = file.with_game(at, slot.content.with_tags(**tags))
            return file

        own = (one for round in event.state.rounds for one in round if player.name in one.players)
        origins = (origin for meeting in own for origin in meeting.records)
        for name in sorted(filter(is_record, {event.names[origin.file] for origin in origins})):
            with suppress(BoopError, OSError):
                change.rewrite(name, renamed)


def _among(names: Iterable[str], keys: set[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name_key(name) in keys)


def _require_free(change: OrganiserChange, name: str) -> None:
    """Raise an error if a name is a player's, or is a former name that records still use."""
    owner = change.event.state.settings.names.get(name_key(name))
    if owner and name_key(owner) == name_key(name):
        raise UsageError(f"{owner} would be listed twice. Give a namesake an initial.")
    if owner and records_naming(change, name):
        raise UsageError(f"Records still call {owner} {name}. Give a namesake an initial.")


def entrant_named(settings: Settings, name: str) -> Entrant:
    require(name, str, "A player's name is text")
    by_name = {player.name: player for player in settings.players}
    players = {key: by_name[present] for key, present in settings.names.items()}
    if name_key(name) in players:
        return players[name_key(name)]
    close = process.extractOne(name_key(name), list(players), score_cutoff=60)
    guess = f" Is it {players[close[0]].name}?" if close else ""
    raise UsageError(f"{name} is not a player of this event.{guess}")


def _tidy(name: str) -> str:
    require(name, str, "A player's name is text")
    return " ".join(name.encode(errors="replace").decode().split())
