"""The table of every request that a page or a program can make, and the function for each."""

import json
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from ..record.game import Game
from .checking import Checker
from .packed import website, zipped_website
from .spectators import SCREENED
from .studied_files import StudiedFiles
from .study import SERVED, EngineAnswers, Limits, OnProgress, RecordAnswers

if TYPE_CHECKING:
    from .saving import SavedGames

# A question takes a request or nothing. Its annotations give the types of request and reply.
Question = Callable[..., object]


class Access(TypedDict):
    may_write: bool


class Refusal(TypedDict):
    error: str


class Service:
    """The entry point for all requests: about a served folder, studied files, or sent data.

    The caller must ask only one question about the folder at a time. It must also call
    `games.folder.catch_up` to take in outside changes, which include the desk's orders.
    """

    def __init__(
        self,
        folder: Path | None = None,
        links: dict[str, str] | None = None,
        studied: StudiedFiles | None = None,
        limits: Limits = SERVED,
        progress: OnProgress = lambda _: None,
    ) -> None:
        self.games: SavedGames | None = None
        self.questions: dict[str, Question] = {}
        live: Callable[[], list[Game]] = list
        if folder:
            from . import folder_questions, saving  # here, since they load the slow pairing code

            self.games = saving.SavedGames(folder)
            live = partial(folder_questions.being_played, self.games)
            self.questions |= folder_questions.about_folder(self.games, links or {})
        records, engine = RecordAnswers(limits, progress), EngineAnswers(live, progress)
        checker = Checker(progress)
        self.questions |= {
            "access": _access,
            "read": records.read,
            "count": records.count,
            "write": records.write,
            "rewrite": (studied or StudiedFiles([], {})).with_changes,
            "lines": engine.lines,
            "move": engine.move,
            "review": engine.review,
            "compare": checker.compare,
            "repairs": checker.repairs,
            "website": website,
            "zippedWebsite": zipped_website,
        }
        if studied:
            self.questions |= {"studyPage": studied.page, "save": studied.save_texts}

    def answer(
        self, name: str, request: bytes | Mapping[str, object], is_public: bool = False
    ) -> object:
        """Answer a request, given as JSON or already parsed. `is_public` means a spectator asks.

        A request of the wrong shape raises a `ValidationError`.
        """
        question = self.questions[name]
        if not (kind := types_of(question)[0]):
            return question()
        if is_public and name in SCREENED:
            question = partial(question, is_public=True)
        if isinstance(request, bytes):
            return question(_adapter(kind).validate_json(request))
        return question(_adapter(kind).validate_python(request))


@cache
def types_of(question: Question) -> tuple[Any, Any]:
    """Return the types of a question's request (None if it takes none) and of its reply."""
    hints = get_type_hints(question, include_extras=True)
    reply = hints.pop("return")
    return next(iter(hints.values()), None), reply


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _access() -> Access:
    return Access(may_write=True)


def reply_json(reply: object) -> str:
    """Return a reply as ASCII JSON, since a faulty record may hold what UTF-8 cannot encode."""
    return json.dumps(reply, separators=(",", ":"), default=vars)
