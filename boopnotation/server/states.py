"""What the pages are told about the hall and about one board."""

import hashlib
import json
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ..files.exports import Exports
from ..files.folders import files_in, natural_order
from ..files.snapshot import Slot
from ..record.diagnostics import Diagnostic
from ..record.ending import OPEN
from ..record.game import Game, numbering_in
from ..record.line import visible
from ..tournament.doubts import Doubts
from ..tournament.records import faulty_record, record_of
from ..tournament.standings import rank_players
from ..views.scenes import Scene, game_scene, ply_scene, position_scene
from ..views.standings import standings_page
from .hall import Hall

_FRESH_FOR = 0.4  # seconds, however many are watching
_MOST_FINISHED = 300


def summary(slot: Slot) -> Scene:
    state: Scene = {"file": slot.origin.file, "game": slot.origin.game, "revision": slot.revision}
    game = slot.content
    if isinstance(game, Diagnostic):
        return state | {"error": str(game)}
    scene = ply_scene(game.plies[-1]) if game.plies else position_scene(game.start)
    label = numbering_in(game).label(len(game.plies) - 1) if game.plies else None
    return state | game_scene(game) | {"plies": len(game.plies), "label": label, "scene": scene}


def board_state(slot: Slot) -> Scene:
    """With every legal move by piece and square, so that the page needs no rules."""
    game = slot.content
    if isinstance(game, Diagnostic):
        return summary(slot)
    moves: dict[str, dict[str, list[Scene]]] = defaultdict(lambda: defaultdict(list))
    for move in game.position.legal_moves() if game.result == OPEN else ():
        moves[move.piece][move.square].append({"notation": str(move), "removals": move.removals})
    numbering, last = numbering_in(game), game.plies[-1] if game.plies else None
    score = [
        f"{'' if count and numbering.is_second(count) else numbering.label(count)} {ply.move}"
        for count, ply in enumerate(game.plies)
    ]
    comments = list(map(visible, last.comments if last else game.preface))
    return summary(slot) | {"moves": moves, "score": " ".join(score), "comments": comments}


def choice_scene(game: Game, notation: str) -> Scene:
    """The bed as the scorer sees it while choosing: after the boops, before any removal."""
    scene = ply_scene(game.play(notation).plies[-1])
    pieces = position_scene(game.position)["pieces"]
    for origin, _, _ in scene["boops"]:
        del pieces[origin]
    pieces |= {target: piece for _, target, piece in scene["boops"] if target}
    return scene | {"pieces": pieces | dict([scene["placed"]]), "removed": []}


class Overview:
    """The whole folder at one moment."""

    def __init__(
        self, folder: Path, slots: list[Slot], problems: list[Diagnostic], summaries: list[Scene]
    ) -> None:
        self._folder, self._slots, self._problems = folder, slots, problems
        errors = [one["error"] for one in summaries if "error" in one]
        games = sorted((one for one in summaries if "error" not in one), key=_natural_order)
        finished = [one | {"scene": None} for one in games if one["result"] != OPEN]
        self.content: Scene = {
            "playing": [one for one in games if one["result"] == OPEN],
            "finished": finished[-_MOST_FINISHED:],
            "problems": [*map(str, problems), *errors],
        }
        self.revision = hashlib.sha256(json.dumps(self.content).encode()).hexdigest()[:16]
        self.json = json.dumps(self.content | {"revision": self.revision})

    @cached_property
    def standings(self) -> str:
        doubts, exported = Doubts(lambda _: None), set[str]()
        exports, records = Exports(files_in(self._folder)[1]), []
        for slot in self._slots:
            if isinstance(game := slot.content, Game):
                records.append(record_of(game, slot.origin))
                exported.update(exports.starting_with(game))
            else:
                records.append(faulty_record(slot.entry.written(), game, slot.origin))
        for warning in exports.not_read(exported):
            name = Path(warning.file or "").relative_to(self._folder).as_posix()
            doubts.note(replace(warning, file=name))
        for problem in self._problems:
            doubts.note(problem)
        return standings_page(rank_players(records, "match", None, doubts), live=True)


def _natural_order(summary: Scene) -> tuple[str, str]:
    return natural_order(f"{summary['details']} {summary['file']} {summary['game']}")


def overviews(hall: Hall) -> Callable[[], Overview]:
    """A source of overviews that looks at the folder only now and then."""
    lock = threading.Lock()
    latest: tuple[float, Overview] | None = None
    known: dict[object, Scene] = {}

    def current() -> Overview:
        nonlocal latest, known
        with lock:
            if not latest or time.monotonic() > latest[0]:
                files = hall.files()
                slots = [slot for file in files for slot in file.slots]
                keys = [(slot.origin, slot.revision) for slot in slots]
                known = {
                    k: known.get(k) or summary(slot) for k, slot in zip(keys, slots, strict=True)
                }
                problems = [problem for file in files for problem in file.problems]
                latest = (
                    time.monotonic() + _FRESH_FOR,
                    Overview(hall.folder, slots, problems, list(known.values())),
                )
            return latest[1]

    return current
