"""The table of requests about a served folder of games, and the HTML pages that show it."""

import hashlib
from collections.abc import Callable
from urllib.parse import urlencode

from typing_extensions import TypedDict

from ..files.snapshot import Slot
from ..formats.text.writer import write_game
from ..organising.folder import EventFolder
from ..record.ending import OPEN
from ..record.game import Game
from ..views.counted import for_replay
from ..views.rounds import score_sheets
from ..views.study import StudySetting, page, page_game
from ..views.templates import render
from .addresses import Address, Link, game_in, slot_at
from .desk import DeskAnswers
from .hall import HallAnswers
from .saving import SavedGames
from .scoring import Scorers, SingleChanges
from .study import SERVED
from .summaries import digest

_HOME = ("/", "Hall")


class Download(TypedDict):
    name: str
    text: str


def being_played(games: SavedGames) -> list[Game]:
    return [game_in(slot) for file in games.folder.playing_or_faulty() for slot in file.playing]


def about_folder(games: SavedGames, links: dict[str, str]) -> dict[str, Callable[..., object]]:
    """Return the function that answers each request about the folder, by the request's name."""
    overview, scorers, single = HallAnswers(games), Scorers(games), SingleChanges(games)
    organiser, pages = DeskAnswers(games.folder.path, games.count, links), _Pages(games)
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


def _label(slot: Slot) -> str:
    """Return a digest of a game's `Outline.names`, for the key of its notes in a browser."""
    return hashlib.sha256(ascii(slot.outline.names).encode()).hexdigest()[:8]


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
        event = None if "blank" in asked else self._games.count.event()
        return score_sheets(event.state if isinstance(event, EventFolder) else None)

    def game(self, link: Link) -> str:
        """Return the page that replays a game.

        Private tags are always left out, since a browser asks for a page without sending a secret.
        """
        slot = slot_at(link, self._games.folder, is_public=True)
        game = game_in(slot)
        if game.result != OPEN:
            game = for_replay(game, *self._games.count.counted([slot]))
        place = digest([self._about["id"], slot.outline.id or slot.origin.file, _label(slot)])
        setting = StudySetting(place, has_engine=game.result != OPEN)
        board = f"/board?{urlencode(Address.of(slot).link())}"
        return "".join(page([page_game(game)], setting, home=_HOME, board=board))

    def study(self) -> str:
        setting = StudySetting(
            self._about["id"], opens=SERVED.bytes, has_engine=True, is_linkable=False
        )
        return "".join(page([], setting, home=_HOME))

    def download(self, link: Link, is_public: bool = False) -> Download:
        slot = slot_at(link, self._games.folder, is_public)
        return Download(name=slot.origin.file.rpartition("/")[2], text=write_game(game_in(slot)))
