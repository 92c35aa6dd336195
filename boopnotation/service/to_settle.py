"""The desk's list of things to settle, each with its ways out."""

from collections.abc import Iterable, Iterator
from typing import Literal

from typing_extensions import TypedDict

from ..files.folders import EVENT_FILE
from ..findings.standings import MatchGame, Meeting
from ..organising.confirmed import Loss
from ..organising.folder import EventFolder, read_entries
from ..organising.handing_in import handed_in
from ..organising.settling import Item, is_round_to_give_up, level_at_cut, open_items
from ..record.diagnostics import Diagnostic, Origin, players_of
from ..record.game import Game, numbering_in
from ..record.results import Score, result_of_score, write_score
from ..record.words import counted, describe_result, game_title
from ..tournament.notes import TableNotes
from ..tournament.records import Record, record_of
from ..views.page_data import PlyScene, ply_scene
from ..views.rounds import score_words

Way = Literal[
    "use-copy", "accept-spelling", "give-up", "set-aside", "put-back", "accept-loss", "take-out"
]


class Ruling(TypedDict):
    """`words` are as `Ana won`, and `text` is the result to send."""

    words: str
    text: str


class ShownRecord(TypedDict):
    """Its `ruling` would agree with it."""

    place: str
    verdict: str
    fault: str | None
    moves: list[str]
    scene: PlyScene | None
    ruling: Ruling | None


class Dispute(TypedDict):
    """Of the `game` with that index, or of the whole match. No sheet gives the `other_rulings`."""

    title: str
    why: str
    round: int
    board: int
    game: int | None
    sheets: list[ShownRecord]
    other_rulings: list[Ruling]


class WayOut(TypedDict):
    key: str
    way: Way
    label: str
    question: str


class Doubt(TypedDict):
    """`versions` are an original and its copy. `level` are the players level at the cut."""

    title: str
    place: str
    details: list[str]
    stops: bool
    versions: list[ShownRecord]
    level: list[str]
    ways: list[WayOut]


def disputes(event: EventFolder) -> Iterator[Dispute]:
    for meeting in (one for round in event.state.rounds for one in round):
        if meeting.status == "disputed":
            disputed = [at for at, game in enumerate(meeting.games) if game.is_disputed]
            yield from [_of_game(event, meeting, at) for at in disputed] or [
                _of_match(event, meeting)
            ]


def _of_game(event: EventFolder, meeting: Meeting, index: int) -> Dispute:
    game = meeting.games[index]
    sheets = [_sheet(event, meeting, game, origin) for origin in game.records]
    given = [sheet["ruling"] for sheet in sheets]
    rulings = [_ruling(meeting, game, score) for score in ((1, 0), (0.5, 0.5), (0, 1))]
    part = "the whole match" if game.is_whole_match else f"game {game.number or index + 1}"
    do_differ = len({ruling["text"] for ruling in given if ruling}) > 1
    return Dispute(
        title=_title(event, meeting, part),
        why="The sheets disagree." if do_differ else "It has no sound record of its result.",
        round=meeting.round,
        board=meeting.board or 0,
        game=None if game.is_whole_match else index,
        sheets=sheets,
        other_rulings=[] if game.is_whole_match else [r for r in rulings if r not in given],
    )


def _of_match(event: EventFolder, meeting: Meeting) -> Dispute:
    return Dispute(
        title=_title(event, meeting, "the whole match"),
        why="Each record is sound, but together they are not one match.",
        round=meeting.round,
        board=meeting.board or 0,
        game=None,
        sheets=[_shown(event, game.records[0]) for game in meeting.games],
        other_rulings=[],
    )


def _title(event: EventFolder, meeting: Meeting, part: str) -> str:
    round = event.state.settings.title(meeting.round)
    return f"{round}, board {meeting.board}, {part}: {' – '.join(meeting.players)}"


def _sheet(event: EventFolder, meeting: Meeting, game: MatchGame, origin: Origin) -> ShownRecord:
    sheet, record = _shown(event, origin), _record_at(event, origin)
    stated = (record.points or record.stated or {}) if record else {}
    names = event.state.settings.names
    points = {names.get(player): value for player, value in stated.items()}
    if meeting.gray and points.keys() == {*meeting.players}:
        ruling = _ruling(meeting, game, (points[meeting.orange], points[meeting.gray]))
        sheet["ruling"] = ruling
        if sheet["fault"]:
            sheet["verdict"] = f"Faulty, and says: {ruling['words']}."
    return sheet


def _record_at(event: EventFolder, origin: Origin) -> Record | None:
    """Of a faulty record the event keeps only the fault, so its file is read again."""
    if isinstance(game := event.games[origin], Game):
        return record_of(game, origin)
    path = event.path / event.names[origin.file]
    entries = read_entries(path, {}, TableNotes()) if path.is_file() else []
    return next((one for one, _ in entries if one.origin[1:3] == origin[1:3]), None)


def _ruling(meeting: Meeting, game: MatchGame, score: Score) -> Ruling:
    if score[0] == score[1]:
        words = "It was drawn" if score[0] else "Both lost"
    else:
        words = f"{meeting.players[score[1] > score[0]]} won"
    if game.is_whole_match:
        return Ruling(
            words=f"{words} {score_words((max(score), min(score)))}", text=write_score(score)
        )
    return Ruling(words=words, text=result_of_score(score))


def _shown(event: EventFolder, origin: Origin) -> ShownRecord:
    game, place = event.games[origin], f"{event.names[origin.file]}, line {origin.line}"
    if isinstance(game, Diagnostic):
        fault = f"{event.short(game.message)} (Line {game.line})"
        return ShownRecord(
            place=place, verdict="Faulty.", fault=fault, moves=[], scene=None, ruling=None
        )
    label = numbering_in(game).label
    return ShownRecord(
        place=place,
        verdict=f"{describe_result(game)} {game.tags.get('MatchScore', '')}".strip(),
        fault=None,
        moves=[f"{label(at)} {ply.move}" for at, ply in enumerate(game.plies)],
        scene=ply_scene(game.plies[-1]) if game.plies else None,
        ruling=None,
    )


def doubts(event: EventFolder) -> list[Doubt]:
    """Losses come first, since they may be the cause of others; then those that stop pairing."""
    items = [item for item in open_items(event) if item.note.code != "taken-back"]
    found = [_doubt(event, item) for item in items]
    pairs = zip((item.note for item in items), found, strict=True)
    missing = {note.file: doubt for note, doubt in pairs if note.code == "missing-round"}
    losses = list(_of_event_file(event))
    for loss in event.losses:
        if round := missing.pop(loss.file, None):  # one cause, and so one thing to settle
            round["ways"].insert(0, _putting_back(loss))
        else:
            losses.append(_of_loss(loss))
    return losses + sorted(found, key=lambda doubt: not doubt["stops"])


def _of_event_file(event: EventFolder) -> Iterator[Doubt]:
    notes = (one for one in event.state.table.notes if one.code == "taken-back")
    if details := [note.message for note in notes if note.file == EVENT_FILE]:
        back = f"Make these changes again? Other changes in {EVENT_FILE} stay."
        leave = f"Leave {EVENT_FILE} as it is now?"
        ways = [
            WayOut(key=EVENT_FILE, way="put-back", label="Put it back", question=back),
            WayOut(key=EVENT_FILE, way="accept-loss", label="Accept it", question=leave),
        ]
        yield Doubt(
            title=EVENT_FILE,
            place="",
            details=details,
            stops=False,
            versions=[],
            level=[],
            ways=ways,
        )


def _putting_back(loss: Loss) -> WayOut:
    if not any(one.restored for one in loss.repairs):
        question = f"Take {loss.title} out of {loss.file} again?"
        return WayOut(key=loss.key, way="put-back", label="Remove it again", question=question)
    question = f"Put back what was lost of {loss.title}? Other changes in {loss.file} stay."
    return WayOut(key=loss.key, way="put-back", label="Put it back", question=question)


def taking_out(event: EventFolder, origins: Iterable[Origin]) -> list[WayOut]:
    """For each of these records that was handed in."""
    ways = []
    for key, game in handed_in(event, origins):
        moves = counted(len(game.plies), "move")
        label = f"Take out {game_title(game)} as handed in: {game.result}, {moves}"
        question = f"Take {game_title(game)} out of the event? {describe_result(game)}"
        ways.append(WayOut(key=key, way="take-out", label=label, question=question))
    return ways


def _of_loss(loss: Loss) -> Doubt:
    question = f"Leave {loss.title} as {loss.file} has it now? {loss.what}"
    accepting = WayOut(key=loss.key, way="accept-loss", label="Accept it", question=question)
    return Doubt(
        title=loss.title,
        place=loss.details,
        details=[f"A save of {loss.file} from elsewhere took back what was entered.", loss.what],
        stops=False,
        versions=[],
        level=[],
        ways=[_putting_back(loss), accepting],
    )


def _doubt(event: EventFolder, item: Item) -> Doubt:
    note, misfit = item.note, item.misfit
    file, hint = event.short(note.file or ""), note.hint
    title = players_of(note) or file
    place = f"{file}, line {note.line}" if note.game or note.line > 1 else ""
    versions, level, ways, leave = [], [], [], "Set aside"

    def offer(way: Way, label: str, question: str) -> None:
        ways.append(WayOut(key=item.key, way=way, label=label, question=question))

    if misfit and misfit.original:
        versions = [_shown(event, misfit.original), _shown(event, misfit.origin)]
        leave = "Keep the original"
        if not any(version["fault"] for version in versions):
            question = f"Put the copy of {players_of(note)} in its original's place?"
            offer("use-copy", "Use the copy", question)
            hint = None
    if misfit and misfit.misspelt:
        spelt, meant = misfit.misspelt
        question = f"Count every record of {spelt} for {meant}?"
        offer("accept-spelling", f"It is {meant}", question)
    if is_round_to_give_up(event.state, note):
        question = "Give the round up? It can then be paired afresh, and its results are gone."
        offer("give-up", "Give up the round", question)
        hint = "put the file back, or give the round up"
    if note.code == "tied-cut":
        title, hint, leave = "Level at the cut", None, "Keep it so"
        level = level_at_cut(event.state)
    named = (one for one in event.games if (one.file, one.game) == (note.file, note.game))
    if out := taking_out(event, named):
        ways += out
        hint = None if note.code == "other-date" else hint
    if not item.stops:
        question = "Leave it as it is, and take it off this list? The table does not change."
        offer("set-aside", leave, question)
    details = [event.short(note.message), *([f"To mend it, {hint}."] if hint else [])]
    return Doubt(
        title=title,
        place=place,
        details=details,
        stops=item.stops,
        versions=versions,
        level=level,
        ways=ways,
    )
