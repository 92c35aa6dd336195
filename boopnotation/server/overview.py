"""The whole folder at one moment. Each part is worked out again only when it has changed."""

import heapq
import json
import secrets
import threading
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ..files.snapshot import Slot
from ..organising.folder import EventFolder
from ..record.diagnostics import Diagnostic
from ..record.game import Game
from ..record.results import is_nobody
from ..record.same_game import number_key
from ..record.typography import name_key
from ..record.words import game_details, game_title
from ..views.page_data import Scene
from ..views.standings import standings_page
from .boards import round_scene
from .hall import Hall
from .shelf import Listed
from .states import digest, summary

_MOST_FINISHED = 300


class Overview:
    """The caches go by the shelf's counts of changes."""

    def __init__(self, hall: Hall) -> None:
        self._shelf, self._confirmations = hall.shelf, hall.confirmations
        self._counting = hall.counting
        self._lock, self._table_lock = threading.Lock(), threading.Lock()
        self._summaries: dict[tuple[str, int, str], str] = {}
        self._run = secrets.token_hex(4)  # counts start again with each server
        self._live = lru_cache(1)(self._live_now)
        self._finished = lru_cache(1)(self._finished_now)
        self._standings = lru_cache(1)(self._standings_now)

    def hall(self, known: str | None, known_results: str | None) -> str | None:
        """JSON, without the finished games if they are known; None if all of it is."""
        self._shelf.is_read.wait()
        with self._lock:
            live = self._live(self._shelf.changes, self._confirmations.changes)
            finished, results = self._finished(self._shelf.results_changes)
        table = f"{self._run}-{self._shelf.table_changes}"
        revision = f"{live[1]}-{results}-{table}"
        if revision == known:
            return None
        revisions = json.dumps({"revision": revision, "results": results, "table": table})
        finished = "null" if results == known_results else finished
        return f'{{{live[0]}, "finished": {finished}, {revisions[1:]}'

    def standings(self) -> str:
        self._shelf.is_read.wait()
        with self._table_lock:
            return self._standings(self._shelf.table_changes)

    def names(self) -> list[str]:
        spelt: dict[str, str] = {}
        for _, game in self._games():
            for name in (game.tags.get("Orange", ""), game.tags.get("Gray", "")):
                spelt.setdefault(name_key(name), name)
        return sorted((name for name in spelt.values() if not is_nobody(name)), key=str.casefold)

    def twins(self, tags: dict[str, str]) -> list[Scene]:
        """The games that one with these tags would repeat."""
        wanted = _meeting(tags)
        return [summary(slot) for slot, game in self._games() if _meeting(game.tags) == wanted][:5]

    def _games(self) -> Iterable[tuple[Slot, Game]]:
        self._shelf.is_read.wait()
        slots = (slot for file in self._shelf.files() for slot in file.snapshot.slots)
        return ((slot, slot.content) for slot in slots if isinstance(slot.content, Game))

    def _live_now(self, *_: int) -> tuple[str, str]:
        lost = [
            {"title": game_title(game), "details": game_details(game), "link": address.query()}
            for address, _revision, game, _is_lost in self._confirmations.lost()
        ]
        files = sorted(self._shelf.unsettled(), key=lambda file: file.snapshot.name)
        playing = sorted(_in_order(file, slot) for file in files for slot in file.playing)
        problems = [*self._shelf.unreadable, *(one for file in files for one in file.problems)]
        event = self._counting.event()
        problems += [event] if isinstance(event, Diagnostic) else []
        round = round_scene(event, self._shelf) if isinstance(event, EventFolder) else None
        rest = json.dumps({"problems": list(map(str, problems)), "lost": lost, "event": round})
        members = f'"playing": {self._listed(playing, True)}, {rest[1:-1]}'
        return members, digest(members)

    def _finished_now(self, _: int) -> tuple[str, str]:
        slots = (_in_order(file, slot) for file in self._shelf.files() for slot in file.finished)
        finished = self._listed(heapq.nlargest(_MOST_FINISHED, slots)[::-1], False)
        return finished, digest(finished)

    def _listed(self, ordered: list[tuple[str, str, int, Slot]], with_beds: bool) -> str:
        if len(self._summaries) > 20 * _MOST_FINISHED:
            self._summaries.clear()
        parts = []
        for _, file, number, slot in ordered:
            if (key := (file, number, slot.revision)) not in self._summaries:
                without = {} if with_beds else {"scene": None}
                self._summaries[key] = json.dumps(summary(slot) | without)
            parts.append(self._summaries[key])
        return f"[{', '.join(parts)}]"

    def _standings_now(self, _: int) -> str:
        return standings_page(self._counting.table(), live=True)


def _in_order(file: Listed, slot: Slot) -> tuple[str, str, int, Slot]:
    return file.order[slot.revision], slot.origin.file, slot.origin.game, slot


def _meeting(tags: Mapping[str, str]) -> object:
    players = {name_key(tags.get(color, "")) for color in ("Orange", "Gray")}
    round = number_key(tags.get("Round", ""))
    return players, round or tags.get("Date"), number_key(tags.get("Game", "1"))
