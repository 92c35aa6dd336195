"""Running an event, and publishing it."""

import datetime
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, Self, Unpack

from ..engine.errors import UsageError, require
from ..engine.terms import Rules, listed
from ..files.reading import ReadOptions
from ..findings.standings import Pairing
from ..formats.player_lists import PlayerList, read_players
from ..formats.spreadsheets.headers import tag_name
from ..organising import changes, entrants, rounds, settling
from ..organising.folder import has_lost_event_file, read_quietly, settings_in
from ..organising.site import write_site
from ..record.dates import iso_date
from ..record.diagnostics import Diagnostic, shown
from ..tournament.pairing import reminders
from ..views.rounds import described, score_sheets
from ..views.rounds import pairing_json as pairing_json
from ..views.rounds import pairing_text as pairing_text


class Event:
    """A tournament that is kept in a folder.

    Each method reads the folder afresh, and its changes are on disk when it returns.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        require(folder, str | os.PathLike, "An Event takes the path of its folder")
        self._folder = Path(folder)
        if not has_lost_event_file(self._folder):  # `restore` can put a lost event.toml back
            settings_in(self._folder)

    @classmethod
    def new(
        cls,
        folder: str | os.PathLike[str],
        players: Iterable[str] | os.PathLike[str],
        *,
        name: str | None = None,
        date: datetime.date | str | None = None,
        system: Literal["swiss", "round-robin"] = "swiss",
        rounds: int | None = None,
        best_of: int = 1,
        playoff: int = 0,
        rules: Rules | str = Rules.INSTANT_WIN,
        time_control: str | None = None,
    ) -> Self:
        """Start an event. `players` are names, the strongest first, or the path of a list."""
        require(folder, str | os.PathLike, "An Event takes the path of its folder")
        require(players, Iterable | os.PathLike, "The players are a list of names, or a path")
        if isinstance(players, str | os.PathLike):
            players = players_in_file(Path(players)).names
        values = {"name": name, "system": system, "rounds": rounds, "best_of": best_of}
        more = {"date": _day(date), "playoff": playoff, "rules": str(Rules(rules))}
        entrants.create(Path(folder), players, {**values, **more, "time_control": time_control})
        return cls(folder)

    def add(self, name: str, *, now: bool = False) -> int:
        """Add a latecomer, or let a withdrawn player come back. Return the player's first round.

        `now` seats the player in the running round, against whoever has the bye.
        """
        return rounds.add_now(self._folder, name) if now else entrants.add(self._folder, name)

    def drop(self, name: str, *, one_round: bool = False, void: bool = False) -> int:
        """Withdraw a player, for good or for one round. Return the first round that they miss.

        A player who leaves during the round of their bye loses that bye. In a round robin, `void`
        also removes the player's results from the table.
        """
        return entrants.drop(self._folder, name, one_round, void)

    def rename(self, old: str, new: str) -> None:
        """Correct a player's name. Records with the old name still count for the player."""
        entrants.rename(self._folder, old, new)

    def undo_change(self) -> str:
        """Take back the organiser's last change, and return a description of that change."""
        return changes.undo(self._folder)

    def restore(self, *, accept: bool = False) -> list[str]:
        """Restore what was lost when a file was deleted, or overwritten by another program.

        Return a line about each loss. With `accept`, keep the files as they are now instead.
        """
        return settling.settle_all_losses(self._folder, restores=not accept)

    def pairing(self, round: int | None = None) -> Pairing:
        """Return the boards and results of the latest round, or of the given `round`."""
        state = read_quietly(self._folder).state
        return rounds.pairing_of(state, len(state.rounds) if round is None else round)

    def pair(self) -> Pairing:
        """Pair the next round and return it. If results are missing, raise an error naming them."""
        rounds.pair(self._folder)
        return self.pairing()

    def undo(self) -> int:
        """Take back the latest round, if nothing was played in it. Return its number."""
        return rounds.unpair(self._folder)

    def swap(self, one: str, other: str) -> Pairing:
        """Swap the seats of two players in the latest round. One of the two may be unseated."""
        rounds.swap(self._folder, one, other)
        return self.pairing()

    def result(self, board: int, result: str, *, round: int | None = None) -> Pairing:
        """Set a board's match result: `1-0`, `2-1`, the winner's name, or `Bo forfeits`.

        A result of `*` takes back the one that was set.
        """
        return self.pairing(rounds.set_result(self._folder, round, board, result))

    def score_sheets(self) -> str:
        """Return a page to print, with a sheet for each game of the latest round."""
        return score_sheets(read_quietly(self._folder).state)


def _day(date: datetime.date | str | None) -> datetime.date | None:
    require(date, datetime.date | str | None, "A date is a date, or text such as 2026-12-24")
    try:
        return datetime.date.fromisoformat(iso_date(str(date)) or "") if date else None
    except ValueError:
        raise UsageError(f"{date} is not one certain day. Write it as in 2026-12-24.") from None


def players_in_file(path: Path) -> PlayerList:
    players = read_players(path.read_bytes(), str(path))
    if players.columns:
        raise UsageError(
            f"{path}: the names may be in {listed(map(shown, players.columns))}. "
            "Head the right column with Player, and no other."
        )
    return players


def arrival_words(event: Event, name: str, round: int) -> str:
    return entrants.arrival_words(settings_in(event._folder), name, round)


def rounds_paired(event: Event) -> int:
    return len(read_quietly(event._folder).state.rounds)


def things_to_settle(event: Event) -> list[Diagnostic]:
    read = read_quietly(event._folder)
    notes = [one.note for one in settling.open_notes(read)]
    return [*map(settling.request_note, read.requests), *notes]


def blank_score_sheet() -> str:
    return score_sheets(None)


def reminders_for(event: Event) -> list[str]:
    return reminders(read_quietly(event._folder).state)


def describe_event(event: Event) -> str:
    settings = settings_in(event._folder)
    return f"{described(settings)}\n{'; '.join(player.name for player in settings.players)}"


def publish(
    folder: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    site: str | os.PathLike[str],
    *,
    keep_tags: str | Iterable[str] = (),
    title: str | None = None,
    **options: Unpack[ReadOptions],
) -> Path:
    """Write the website of an event, or of a folder of events and games. Return its first page.

    Files, such as lists of results, can be named too. Only the tags that the manual defines are
    published, and those in `keep_tags`. A warning names the others. `title` is the club's name.
    """
    require(folder, Iterable | os.PathLike, "publish takes the path of a folder, or several paths")
    sources = [folder] if isinstance(folder, str | os.PathLike) else list(folder)
    for path in (*sources, site):
        require(path, str | os.PathLike, "publish takes paths")
    require(keep_tags, Iterable, "keep_tags is the name of a tag, or several")
    require(title, str | None, "title is the club's name, as text")
    kept = [keep_tags] if isinstance(keep_tags, str) else list(keep_tags)
    tags = list(map(tag_name, kept))
    return write_site(list(map(Path, sources)), Path(site), options, tags, title)
