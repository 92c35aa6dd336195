"""The answers for the hall, the page that lists all the games of a served folder."""

import heapq
import secrets
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pydantic import BaseModel
from typing_extensions import TypedDict

from ..files.snapshot import Slot
from ..organising.folder import EventFolder
from ..record.diagnostics import Diagnostic, players_of
from ..record.ending import OPEN
from ..record.results import is_nobody
from ..record.same_game import occasion
from ..record.typography import name_key
from ..views.standings import standings_page
from .addresses import game_in
from .boards import Boards, HallRound, latest_round
from .folder import ListedFile
from .saving import SavedGames
from .summaries import ShownLoss, Summary, counted_summary, shown_loss, summary

_MOST_FINISHED = 300


class _ListedGame(NamedTuple):
    """A game's slot, after the three fields by which the hall sorts games."""

    sort_key: str
    file: str
    number: int
    slot: Slot


class KnownRevisions(BaseModel):
    """The `revision` and `results` of the last hall reply that a page got, to skip resending."""

    revision: str = ""
    results: str = ""


class BringBackRequest(BaseModel):
    revision: str


class Hall(TypedDict):
    """All that the hall page shows: the folder's games, problems and current round.

    `finished` is null if the request says that the page already has this version of the `results`.
    """

    playing: list[Summary]
    finished: list[Summary] | None
    problems: list[str]
    lost: list[ShownLoss]
    event: HallRound | None
    revision: str
    results: str
    table: str


class GameSummaries(TypedDict):
    games: list[Summary]


class Names(TypedDict):
    names: list[str]


class HallAnswers:
    """The answers to requests about the whole folder, cached until the folder changes."""

    def __init__(self, games: SavedGames) -> None:
        self._games, self._folder = games, games.folder
        self._summaries: dict[object, Summary] = {}
        self._run = secrets.token_hex(4)  # since the change counters restart with the server
        self._hall = lru_cache(1)(self._hall_now)
        self._finished = lru_cache(1)(self._finished_now)
        self._standings = lru_cache(1)(self._standings_now)

    def hall(self, known: KnownRevisions, is_public: bool = False) -> Hall | None:
        self._folder.update_losses()
        hall, plain_problems = self._hall(self._folder.changes)
        if hall["revision"] == known.revision:
            return None
        if is_public:
            lost = [shown_loss(one, True, is_public) for one in self._folder.losses]
            hall = {**hall, "problems": plain_problems, "lost": lost}
        is_known = hall["results"] == known.results
        return hall if is_known else {**hall, "finished": self._finished(hall["results"])}

    def standings(self) -> str:
        return self._standings(self._folder.table_changes)

    def names(self) -> Names:
        spelt: dict[str, str] = {}
        for _, game in self._folder.games():
            for name in (game.tags.get("Orange", ""), game.tags.get("Gray", "")):
                spelt.setdefault(name_key(name), name)
        names = (name for name in spelt.values() if not is_nobody(name))
        return Names(names=sorted(names, key=str.casefold))

    def twins(self, tags: dict[str, str]) -> GameSummaries:
        """Return up to five existing games that a new game with these tags would duplicate."""
        wanted = _duplicate_key(tags)
        found = [pair for pair in self._folder.games() if _duplicate_key(pair[1].tags) == wanted]
        return GameSummaries(games=[summary(*pair) for pair in found[:5]])

    def removed(self) -> GameSummaries:
        games = ((slot, slot.game) for slot in self._games.removed() if slot.game)
        return GameSummaries(
            games=[
                {**summary(slot, game), "is_closed": not self._games.may_bring_back(slot)}
                for slot, game in games
            ]
        )

    def bring_back(self, game: BringBackRequest) -> GameSummaries:
        with self._games.event_lock():
            self._games.bring_back(game.revision)
        return self.removed()

    def _hall_now(self, changes: int) -> tuple[Hall, list[str]]:
        """Return the hall without its finished games, and its problems worded for spectators."""
        folder, event = self._folder, self._games.count.event()
        boards = self._games.boards()
        files = sorted(folder.playing_or_faulty(), key=lambda file: file.snapshot.name)
        unfinished = ((file, slot) for file in files for slot in file.playing)
        going_on = ((file, slot) for file, slot in unfinished if not _is_cut_off(slot, boards))
        playing = sorted(_originals(going_on, boards))
        problems = [*folder.unreadable, *(one for file in files for one in file.problems)]
        if isinstance(event, Diagnostic):
            problems.append(event)
        hall = Hall(
            # Outside an event, counting would take a newly begun rematch for the game before it.
            playing=self._summarised(playing, is_counted=isinstance(event, EventFolder)),
            finished=None,
            problems=_in_plain_words(problems) if boards else list(map(str, problems)),
            lost=[shown_loss(loss, bool(boards)) for loss in folder.losses],
            event=latest_round(boards.event, boards, folder) if boards and boards.event else None,
            revision=f"{self._run}-{changes}",
            results=f"{self._run}-{folder.table_changes}",
            table=f"{self._run}-{folder.table_changes}",
        )
        return hall, _in_plain_words(problems)

    def _finished_now(self, _: str) -> list[Summary]:
        boards = self._games.boards()
        slots = (
            (file, slot)
            for file in self._folder.files()
            for slot in (*file.finished, *(one for one in file.playing if _is_cut_off(one, boards)))
        )
        latest = heapq.nlargest(_MOST_FINISHED, _originals(slots, boards))[::-1]
        return [
            {**one, "scene": None, "is_closed": bool(boards and boards.why_closed(game.slot))}
            for one, game in zip(self._summarised(latest, True), latest, strict=True)
        ]

    def _summarised(self, ordered: list[_ListedGame], is_counted: bool) -> list[Summary]:
        if len(self._summaries) > 20 * _MOST_FINISHED:
            self._summaries.clear()
        slots, summaries = [game.slot for game in ordered], []
        counts = self._games.count.counted(slots) if is_counted else [None] * len(slots)
        for slot, counted in zip(slots, counts, strict=True):
            game = game_in(slot)
            is_plain = not is_counted or (game.result == OPEN and not game.plies)
            key = slot.origin.file, slot.origin.game, slot.revision, is_plain or counted
            if key not in self._summaries:
                own = summary(slot, game) if is_plain else counted_summary(slot, game, counted)
                self._summaries[key] = own
            summaries.append(self._summaries[key])
        return summaries

    def _standings_now(self, _: int) -> str:
        return standings_page(self._games.count.table(), live=True)


def _in_plain_words(problems: list[Diagnostic]) -> list[str]:
    """Return a sentence for each unreadable record, without the details that the desk shows."""
    records = (
        f"A record of {players}" if (players := players_of(one)) else "One of the event's records"
        for one in problems
    )
    return [
        f"{one} cannot be read. The organiser will see to it." for one in dict.fromkeys(records)
    ]


def _duplicate_key(tags: Mapping[str, str]) -> object:
    """Return a key that is equal for the same players, round (or date) and game number."""
    *players, round, game = occasion(tags)
    return set(players), round or tags.get("Date"), game or "1"


def _is_cut_off(unfinished: Slot, boards: Boards | None) -> bool:
    """Return whether an unfinished game has moves, but its match was decided without it."""
    return bool(boards and unfinished.outline.squares and boards.is_decided(unfinished))


def _originals(
    slots: Iterable[tuple[ListedFile, Slot]], boards: Boards | None
) -> Iterator[_ListedGame]:
    """Yield the games with their sort keys, leaving out those that an event treats as copies."""
    for file, slot in slots:
        if not (boards and boards.is_copy(slot)):
            yield _ListedGame(file.order[slot.revision], slot.origin.file, slot.origin.game, slot)
