"""Every question that a page or a program can ask, and who answers it."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints
from urllib.parse import urlencode

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from ..formats.text.writer import write_game
from ..organising.folder import EventFolder
from ..record.ending import OPEN
from ..record.game import Game
from ..views.rounds import score_sheets
from ..views.study import StudySetting, article, page
from ..views.templates import render
from . import study
from .addresses import Address, Link, game_in, slot_at
from .desk import Organiser
from .hall import Overview
from .saving import SavedGames
from .scoring import Scorers, SingleChanges
from .studied_files import StudiedFiles
from .summaries import digest

# It takes a request, or nothing. Its annotations give the types of both that and its reply.
Question = Callable[..., object]
_HOME = ("/", "Hall")


class Access(TypedDict):
    may_write: bool


class Refusal(TypedDict):
    error: str


class Download(TypedDict):
    name: str
    text: str


class Service:
    """Of a folder of games, of files being studied, or of neither.

    Whoever runs it asks one question about the folder at a time, and lets `games.folder` catch up
    with changes from elsewhere, the desk's orders among them.
    """

    def __init__(
        self,
        folder: Path | None = None,
        links: dict[str, str] | None = None,
        studied: StudiedFiles | None = None,
    ) -> None:
        self.games = SavedGames(folder) if folder else None
        engine = study.Engine(self._being_played)
        self.questions: dict[str, Question] = {
            "access": _access,
            "read": study.read,
            "write": study.write,
            "rewrite": (studied or StudiedFiles([], {})).with_changes,
            "lines": engine.lines,
            "review": engine.review,
        }
        if studied:
            self.questions |= {"studyPage": studied.page, "save": studied.save_texts}
        if self.games:
            self.questions |= _about_folder(self.games, links or {})

    def answer(self, name: str, request: bytes | Mapping[str, object]) -> object:
        """The request is JSON, or already read. One of the wrong shape is a `ValidationError`."""
        question = self.questions[name]
        if not (kind := types_of(question)[0]):
            return question()
        if isinstance(request, bytes):
            return question(_adapter(kind).validate_json(request))
        return question(_adapter(kind).validate_python(request))

    def _being_played(self) -> list[Game]:
        files = self.games.folder.unsettled() if self.games else []
        return [game_in(slot) for file in files for slot in file.playing]


@cache
def types_of(question: Question) -> tuple[Any, Any]:
    """Of its request, if it takes one, and of its reply."""
    hints = get_type_hints(question, include_extras=True)
    reply = hints.pop("return")
    return next(iter(hints.values()), None), reply


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _access() -> Access:
    return Access(may_write=True)


def _about_folder(games: SavedGames, links: dict[str, str]) -> dict[str, Question]:
    overview, scorers, single = Overview(games), Scorers(games), SingleChanges(games)
    organiser, pages = Organiser(games.folder.path, games.counting, links), _Pages(games)
    return {
        "hall": overview.hall,
        "standings": overview.standings,
        "names": overview.names,
        "twins": overview.twins,
        "removed": overview.removed,
        "bringBack": overview.bring_back,
        "settle": games.settle,
        "game": scorers.view,
        "submit": scorers.submit,
        "board": single.board,
        "choice": single.choice,
        "start": single.start,
        "change": single.change,
        "desk": organiser.desk,
        "order": organiser.carry_out,
        "download": pages.download,
        "hallPage": pages.hall,
        "scorePage": pages.score,
        "deskPage": pages.desk,
        "gamePage": pages.game,
        "studyPage": pages.study,
        "sheetsPage": pages.sheets,
    }


class _Pages:
    def __init__(self, games: SavedGames) -> None:
        self._games, path = games, games.folder.path
        self._about = {"name": path.name, "id": digest(str(path))}

    def hall(self) -> str:
        return render("hall.html", folder=self._about)

    def score(self) -> str:
        return render("board.html", folder=self._about)

    def desk(self) -> str:
        return render("desk.html", folder=self._about)

    def sheets(self, asked: Link) -> str:
        event = None if "blank" in asked else self._games.counting.event()
        return score_sheets(event.state if isinstance(event, EventFolder) else None)

    def game(self, link: Link) -> str:
        slot = slot_at(link, self._games.folder)
        game = game_in(slot)
        place = digest([self._about["id"], slot.outline.id or slot.origin.file, slot.label])
        setting = StudySetting(place, has_engine=game.result != OPEN)
        board = f"/board?{urlencode(Address.of(slot).link())}"
        return "".join(page([article(game)], setting, home=_HOME, board=board))

    def study(self) -> str:
        setting = StudySetting(
            self._about["id"], opens=study.MOST_BYTES, has_engine=True, is_linkable=False
        )
        return "".join(page([], setting, home=_HOME))

    def download(self, link: Link) -> Download:
        slot = slot_at(link, self._games.folder)
        return Download(name=slot.origin.file.rpartition("/")[2], text=write_game(game_in(slot)))
