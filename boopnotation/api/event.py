"""Running an event, and publishing it."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, Self, Unpack

from ..engine.errors import require
from ..engine.terms import Rules
from ..files.reading import ReadOptions
from ..findings.standings import Pairing
from ..organising import entrants, rounds
from ..organising.folder import read_event, read_quietly, settings_in
from ..organising.site import write_site
from ..tournament.pairing import reminders
from ..views.rounds import described, score_sheets
from ..views.rounds import pairing_json as pairing_json
from ..views.rounds import pairing_text as pairing_text


class Event:
    """An event in its folder. Each call reads the folder afresh, and is on disk when it returns."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        require(folder, str | os.PathLike, "An Event takes the path of its folder")
        self._folder = Path(folder)
        settings_in(self._folder)

    @classmethod
    def new(
        cls,
        folder: str | os.PathLike[str],
        players: Iterable[str] | os.PathLike[str],
        *,
        name: str | None = None,
        system: Literal["swiss", "round-robin"] = "swiss",
        rounds: int | None = None,
        best_of: int = 1,
        playoff: int = 0,
        rules: Rules | str = Rules.INSTANT_WIN,
    ) -> Self:
        """`players` are names, the strongest first, or the path of a list of them."""
        require(folder, str | os.PathLike, "An Event takes the path of its folder")
        require(players, Iterable | os.PathLike, "The players are a list of names, or a path")
        if isinstance(players, str | os.PathLike):
            players = entrants.names_in(Path(players).read_bytes(), str(players))
        values = {"name": name, "system": system, "rounds": rounds, "best_of": best_of}
        more = {"playoff": playoff, "rules": str(Rules(rules))}
        entrants.create(Path(folder), players, {**values, **more})
        return cls(folder)

    def add(self, name: str) -> int:
        """A latecomer, or a player who comes back. Gives their first round."""
        return entrants.add(self._folder, name)

    def drop(self, name: str, *, one_round: bool = False) -> int:
        """For good, or for the next round only. Gives the first round that they miss."""
        return entrants.drop(self._folder, name, one_round)

    def rename(self, old: str, new: str) -> None:
        """Correct a name, in the event's file and in its .boop records."""
        entrants.rename(self._folder, old, new)

    def pairing(self, round: int | None = None) -> Pairing:
        """The latest round, or an earlier one, as it stands."""
        state = read_quietly(self._folder).state
        return rounds.pairing_of(state, len(state.rounds) if round is None else round)

    def pair(self) -> Pairing:
        """Pair the next round. The error names any results that it has to wait for."""
        rounds.pair(self._folder)
        return self.pairing()

    def undo(self) -> int:
        """Take back the latest round, if nothing was played in it. Gives its number."""
        return rounds.undo(self._folder)

    def swap(self, one: str, other: str) -> Pairing:
        """Let two players of the latest round change seats."""
        rounds.swap(self._folder, one, other)
        return self.pairing()

    def result(self, board: int, result: str, *, round: int | None = None) -> Pairing:
        """Settle a whole match: `1-0`, `2-1`, a name, or `Bo forfeits`. `*` takes that back."""
        return self.pairing(rounds.set_result(self._folder, round, board, result))

    def score_sheets(self) -> str:
        """A page to print, with a sheet for each game of the latest round."""
        return score_sheets(read_quietly(self._folder).state)


def blank_score_sheet() -> str:
    return score_sheets(None)


def reminders_for(event: Event) -> list[str]:
    return reminders(read_quietly(event._folder).state)


def describe_event(event: Event) -> str:
    return described(settings_in(event._folder))


def publish(
    folder: str | os.PathLike[str], site: str | os.PathLike[str], **options: Unpack[ReadOptions]
) -> Path:
    """Write an event's pages and games into the folder `site`, and return its first page."""
    for path in (folder, site):
        require(path, str | os.PathLike, "publish takes the paths of two folders")
    return write_site(read_event(Path(folder), options), Path(site))
