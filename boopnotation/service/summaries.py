"""The descriptions of a single game that replies to pages and programs contain."""

import hashlib
import json
from collections import defaultdict

from typing_extensions import TypedDict

from ..engine.terms import Color, Rules
from ..files.folders import EVENT_FILE
from ..files.snapshot import Slot
from ..findings.counted import CountedRecord
from ..organising.losses import Loss
from ..record.clocks import TimeControl, time_left
from ..record.ending import OPEN
from ..record.game import Game, numbering_in
from ..record.review import visible
from ..record.words import describe_result, game_details, game_title, player_name
from ..views.counted import as_counted, verdict_on
from ..views.page_data import PlyScene, PositionScene, ply_scene, position_scene
from .addresses import Address, Link


class _InFile(TypedDict):
    file: str
    game: int
    revision: str


class FaultyGame(_InFile):
    error: str


class Players(TypedDict):
    orange: str
    gray: str


class Summary(_InFile):
    """A game as the hall page lists it. If `is_closed`, only the organiser's desk may change it."""

    is_closed: bool
    link: Link
    plies: int
    label: str | None
    title: str
    players: Players
    details: str
    rules: Rules
    result: str
    verdict: str
    scene: PlyScene | PositionScene | None
    clocks: list[float] | None  # Orange's and Gray's seconds at their last moves


class LegalMove(TypedDict):
    notation: str
    removals: tuple[tuple[str, ...], ...]


class BoardState(Summary):
    """A game with every legal move by piece and square, so that a program needs no rules."""

    moves: dict[str, dict[str, list[LegalMove]]]
    score: str
    comments: list[str]


class ShownRecord(TypedDict):
    """One version of a game, for display beside another. `fault` is its error, if it has one."""

    heading: str
    place: str
    verdict: str
    fault: str | None
    moves: list[str]
    scene: PlyScene | None


class ShownLoss(TypedDict):
    """A report that an outside save or deletion undid confirmed work, for display on a page.

    If it concerns one game, `versions` has the confirmed version and the file's. If `is_desks`,
    only the organiser's desk may settle it.
    """

    key: str
    title: str
    details: str
    what: str
    versions: list[ShownRecord]
    is_desks: bool


def shown_record(game: Game | None, heading: str = "", place: str = "") -> ShownRecord:
    shown = ShownRecord(
        heading=heading, place=place, verdict="No game.", fault=None, moves=[], scene=None
    )
    if game:
        label = numbering_in(game).label
        shown["verdict"] = f"{describe_result(game)} {game.tags.get('MatchScore', '')}".strip()
        shown["moves"] = [f"{label(at)} {ply.move}" for at, ply in enumerate(game.plies)]
        shown["scene"] = ply_scene(game.plies[-1]) if game.plies else None
    return shown


def versions_of(loss: Loss) -> list[ShownRecord]:
    """Return an overwritten game as confirmed and as in its file, if just one game is affected."""
    if loss.parts[1:] or loss.file == EVENT_FILE:
        return []
    confirmed, present = loss.parts[0].confirmed[0].version, loss.parts[0].present
    return [shown_record(confirmed.game, "As confirmed"), shown_record(present.game, "In the file")]


def shown_loss(loss: Loss, is_desks: bool, is_public: bool = False) -> ShownLoss:
    """Describe for a page the saved moves or results that an outside edit of a file removed.

    Spectators are told which game it is, but not what was removed, which may be private.
    """
    return ShownLoss(
        key=loss.key,
        title=loss.title,
        details=loss.details,
        what="" if is_public else loss.what,
        versions=[] if is_public or is_desks else versions_of(loss),
        is_desks=is_desks,
    )


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def _place(slot: Slot) -> _InFile:
    return _InFile(file=slot.origin.file, game=slot.origin.game, revision=slot.revision)


def summary(slot: Slot, game: Game) -> Summary:
    orange, gray = (player_name(game, color) for color in Color)
    has_times = not game.plies or any(ply.clock is not None for ply in game.plies)
    control = TimeControl.read(game.tags.get("TimeControl")) if has_times else None
    return {
        **_place(slot),
        "clocks": [time_left(control, game.plies, color) for color in Color] if control else None,
        "is_closed": False,
        "link": Address.of(slot).link(),
        "plies": len(game.plies),
        "label": numbering_in(game).label(len(game.plies) - 1) if game.plies else None,
        "title": game_title(game),
        "players": Players(orange=orange, gray=gray),
        "details": game_details(game),
        "rules": game.rules,
        "result": game.result,
        "verdict": describe_result(game),
        "scene": ply_scene(game.plies[-1]) if game.plies else position_scene(game.start),
    }


def counted_summary(slot: Slot, game: Game, counted: CountedRecord | None) -> Summary:
    """Return a game's summary, with the players and the result that the standings use for it."""
    result, verdict = counted.result if counted else game.result, verdict_on(game, counted)
    if counted and counted.basis == "elsewhere" and game.plies:
        own = "is unfinished" if game.result == OPEN else f"has {game.result}"
        verdict = f"Overruled: {verdict} This record {own}."
    return {**summary(slot, as_counted(game, counted)), "result": result, "verdict": verdict}


def board_state(slot: Slot) -> BoardState | FaultyGame:
    game = slot.content
    if not isinstance(game, Game):
        return {**_place(slot), "error": str(game)}
    moves: dict[str, dict[str, list[LegalMove]]] = defaultdict(lambda: defaultdict(list))
    for move in game.position.legal_moves() if game.result == OPEN else ():
        moves[move.piece][move.square].append(LegalMove(notation=str(move), removals=move.removals))
    numbering, last = numbering_in(game), game.plies[-1] if game.plies else None
    score = [
        f"{'' if count and numbering.is_second(count) else numbering.label(count)} {ply.move}"
        for count, ply in enumerate(game.plies)
    ]
    comments = list(map(visible, last.comments if last else game.preface))
    return {**summary(slot, game), "moves": moves, "score": " ".join(score), "comments": comments}


def choice_scene(game: Game, notation: str) -> PlyScene:
    """Return the bed after a move's boops, while the scorer chooses which pieces to take off."""
    scene = ply_scene(game.play(notation).plies[-1])
    pieces = position_scene(game.position)["pieces"]
    for origin, _, _ in scene["boops"]:
        del pieces[origin]
    pieces |= {target: piece for _, target, piece in scene["boops"] if target}
    return {**scene, "pieces": pieces | dict([scene["placed"]]), "removed": []}
