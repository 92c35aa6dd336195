"""The disputes and other problems that the desk lists, each with the buttons that resolve it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from typing_extensions import TypedDict

from ..files.folders import EVENT_FILE
from ..findings.standings import MatchGame, Meeting
from ..organising.confirmed import Request
from ..organising.folder import EventFolder, read_entries
from ..organising.handing_in import handed_in
from ..organising.losses import Loss, some_of
from ..organising.settling import (
    OpenNote,
    is_round_to_give_up,
    level_at_cut,
    open_notes,
    present_version,
)
from ..organising.versions import Version
from ..record.diagnostics import Diagnostic, Origin, players_of
from ..record.game import Game
from ..record.results import Score, result_of_score, write_score
from ..record.same_game import occasion
from ..record.words import counted, describe_result, game_details, game_title
from ..tournament.notes import TableNotes
from ..tournament.records import Record, record_of
from ..tournament.seating import round_named
from ..views.rounds import score_words, status_words
from .boards import is_desk_record
from .summaries import ShownRecord, shown_record, versions_of

SettlingAction = Literal[
    "use-copy",
    "accept-spelling",
    "give-up",
    "set-aside",
    "put-back",
    "accept-loss",
    "grant",
    "decline",
    "take-out",
]


class Ruling(TypedDict):
    """A result that would end a dispute: `words` such as `Ana won`, and the `text` to send."""

    words: str
    text: str


class DisputedRecord(ShownRecord):
    """One of the records in a dispute, with the `ruling` that would uphold it."""

    ruling: Ruling | None


class Dispute(TypedDict):
    """Records that disagree on one `game` of a match, given by its index, or on the whole match.

    `other_rulings` are the results that none of the sheets gives.
    """

    title: str
    why: str
    round: int
    board: int
    game: int | None
    sheets: list[DisputedRecord]
    other_rulings: list[Ruling]


class WayOut(TypedDict):
    """A button on the desk that resolves a problem, once the organiser confirms its `question`."""

    key: str
    way: SettlingAction
    label: str
    question: str


class DeskProblem(TypedDict):
    """A problem for the organiser to resolve, other than records that dispute a result.

    If its `versions` of a game are valid, each of the first `ways` chooses one of them. `level`
    names the players who are tied at the cut for the playoff.
    """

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
            yield from [_game_dispute(event, meeting, at) for at in disputed] or [
                _match_dispute(event, meeting)
            ]


def _game_dispute(event: EventFolder, meeting: Meeting, index: int) -> Dispute:
    game = meeting.games[index]
    sheets = [_sheet(event, meeting, game, origin) for origin in game.records]
    given = [sheet["ruling"] for sheet in sheets]
    rulings = [_ruling(meeting, score, is_of_match=False) for score in ((1, 0), (0.5, 0.5), (0, 1))]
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


def _match_dispute(event: EventFolder, meeting: Meeting) -> Dispute:
    return Dispute(
        title=_title(event, meeting, "the whole match"),
        why="Each record is sound, but together they are not one match.",
        round=meeting.round,
        board=meeting.board or 0,
        game=None,
        sheets=[_side_of_match(event, meeting, game) for game in meeting.games],
        other_rulings=[],
    )


def _side_of_match(event: EventFolder, meeting: Meeting, game: MatchGame) -> DisputedRecord:
    """Return one game's record, with the ruling that would award the match to its winner."""
    score, best_of = game.points, event.state.settings.best_of
    if score and not game.is_whole_match:
        needed = best_of // 2 + 1
        lost = sum(one.points == score[::-1] for one in meeting.games if not one.is_whole_match)
        wins = {1: needed, 0.5: best_of / 2, 0: min(lost, best_of - needed)}
        score = wins[score[0]], wins[score[1]]
    ruling = _ruling(meeting, score, is_of_match=True) if score else None
    return {**_shown(event, game.records[0]), "ruling": ruling}


def _title(event: EventFolder, meeting: Meeting, part: str) -> str:
    round = event.state.settings.title(meeting.round)
    return f"{round}, board {meeting.board}, {part}: {' – '.join(meeting.players)}"


def _sheet(event: EventFolder, meeting: Meeting, game: MatchGame, origin: Origin) -> DisputedRecord:
    sheet: DisputedRecord = {**_shown(event, origin), "ruling": None}
    record = _record_at(event, origin)
    stated = (record.points or record.stated or {}) if record else {}
    names = event.state.settings.names
    points = {names.get(player): value for player, value in stated.items()}
    if meeting.gray and points.keys() == {*meeting.players}:
        ruling = _ruling(
            meeting, (points[meeting.orange], points[meeting.gray]), game.is_whole_match
        )
        sheet["ruling"] = ruling
        if sheet["fault"]:
            sheet["verdict"] = f"Faulty, and says: {ruling['words']}."
    return sheet


def _record_at(event: EventFolder, origin: Origin) -> Record | None:
    """Return the record at `origin`. A faulty one is reread, as the event keeps only its error."""
    if isinstance(game := event.games[origin], Game):
        return record_of(game, origin)
    path = event.path / event.names[origin.file]
    entries = read_entries(path, {}, TableNotes()) if path.is_file() else []
    place = origin.line, origin.game
    return next((one for one, _ in entries if (one.origin.line, one.origin.game) == place), None)


def _ruling(meeting: Meeting, score: Score, is_of_match: bool) -> Ruling:
    if score[0] == score[1]:
        words = "It was drawn" if score[0] else "Both lost"
    else:
        words = f"{meeting.players[score[1] > score[0]]} won"
    if is_of_match:
        return Ruling(
            words=f"{words} {score_words((max(score), min(score)))}", text=write_score(score)
        )
    return Ruling(words=words, text=result_of_score(score))


def _shown(event: EventFolder, origin: Origin, heading: str = "") -> ShownRecord:
    game, place = event.games[origin], f"{event.names[origin.file]}, line {origin.line}"
    if isinstance(game, Diagnostic):
        fault = f"{event.short(game.message)} (Line {game.line})"
        return {**shown_record(None, heading, place), "verdict": "Faulty.", "fault": fault}
    return shown_record(game, heading, place)


def doubts(event: EventFolder) -> list[DeskProblem]:
    """Return the event's problems: losses, then scorers' requests, then the table's notes.

    Losses come first because they may be the cause of the others.
    """
    notes = [one for one in open_notes(event) if one.note.code != "taken-back"]
    found = [_note_doubt(event, one) for one in notes]
    pairs = zip((one.note for one in notes), found, strict=True)
    missing = {note.file: doubt for note, doubt in pairs if note.code == "missing-round"}
    losses = []
    for loss in event.losses:
        shown = _loss_doubt(loss)
        if round := missing.pop(loss.file, None):  # the same cause, so list it once
            round["details"][1:] = shown["details"]
            round["ways"].insert(0, shown["ways"][0])
        else:
            losses.append(shown)
    requests = [_request_doubt(event, request) for request in event.requests]
    return losses + requests + sorted(found, key=lambda doubt: not doubt["stops"])


def _loss_doubt(loss: Loss) -> DeskProblem:
    where = "the folder's .removed" if loss.file == EVENT_FILE else "the hall's Removed games"
    kept = f"The other version is kept in {where}."
    since = " What has been played since then no longer counts." if loss.is_played_since else ""
    back = f"Take the confirmed version of {loss.title}?{since} {kept}"
    leave = f"Leave {loss.title} as {loss.file} has it now? {kept}"
    return DeskProblem(
        title=loss.title,
        place=loss.details,
        details=[f"{loss.file} was saved over or deleted elsewhere.", loss.what],
        stops=False,
        versions=versions_of(loss),
        level=[],
        ways=[
            WayOut(key=loss.key, way="put-back", label="Put it back", question=back),
            WayOut(key=loss.key, way="accept-loss", label="Accept it", question=leave),
        ],
    )


def _request_doubt(event: EventFolder, request: Request) -> DeskProblem:
    wanted, present = Version(request.write.after), present_version(event, request)
    game = wanted.game or present.game or Game()
    title, key = game_title(game), request.key
    details = ["A scorer asks for a change that only the desk can make."]
    if wanted.game and present.game:
        for verb, one, other in (("adds", wanted, present), ("takes away", present, wanted)):
            if differences := one.words_for(one.facts_beyond(other)):
                details.append(f"It {verb} {some_of(differences)}.")
    details += _effect_on_board(event, game, present.game)
    grant, decline = f"Make this change to {title}?", f"Leave {title} as it is?"
    return DeskProblem(
        title=title,
        place=game_details(game),
        details=details,
        stops=False,
        versions=[
            shown_record(wanted.game, "The scorer's"),
            shown_record(present.game, "As it is"),
        ],
        level=[],
        ways=[
            WayOut(key=key, way="grant", label="Take the scorer's", question=grant),
            WayOut(key=key, way="decline", label="Keep it so", question=decline),
        ],
    )


def _effect_on_board(event: EventFolder, game: Game, present: Game | None) -> Iterator[str]:
    """Yield a warning, if one is due, of how a requested change to a game bears on its match."""
    *players, stated_round, _ = occasion(game.tags)
    names, round = event.state.settings.names, round_named(stated_round, event.state.settings)
    boards = (one for held in event.state.rounds for one in held if one.round == round)
    board = next((one for one in boards if {*one.players} == {*map(names.get, players)}), None)
    records = [event.games[origin] for origin in board.records] if board else []
    if not board:
        yield "Its players have no board in that round, so it would not count."
    elif any(is_desk_record(one) and one != present for one in records):
        yield f"The desk's own result stays until you change it: {status_words(board)}."
    elif board.status == "decided" and (not present or present.result != game.result):
        yield f"The match is decided at {status_words(board)}, which this may change or reopen."


def take_out_buttons(event: EventFolder, origins: Iterable[Origin]) -> list[WayOut]:
    """Return a button to remove each of these records that a player handed in."""
    ways = []
    for key, game in handed_in(event, origins):
        moves = counted(len(game.plies), "move")
        label = f"Take out {game_title(game)} as handed in: {game.result}, {moves}"
        question = f"Take {game_title(game)} out of the event? {describe_result(game)}"
        ways.append(WayOut(key=key, way="take-out", label=label, question=question))
    return ways


def _note_doubt(event: EventFolder, item: OpenNote) -> DeskProblem:
    note, misfit = item.note, item.misfit
    file, hint = event.short(note.file or ""), note.hint
    title = players_of(note) or file
    place = f"{file}, line {note.line}" if note.game or note.line > 1 else ""
    versions, level, ways, leave = [], [], list[WayOut](), "Set aside"
    aside = "Leave it as it is, and take it off this list? The table does not change."

    def offer(way: SettlingAction, label: str, question: str) -> None:
        ways.append(WayOut(key=item.key, way=way, label=label, question=question))

    if misfit and misfit.original:
        versions = [
            _shown(event, misfit.original, "The original"),
            _shown(event, misfit.origin, "The copy"),
        ]
        if not any(version["fault"] for version in versions):
            offer("set-aside", "Keep the original", aside)
            question = f"Put the copy of {players_of(note)} in its original's place?"
            offer("use-copy", "Use the copy", question)
            hint, leave = None, ""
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
    if out := take_out_buttons(event, named):
        ways += out
        hint = None if note.code == "other-date" else hint
    if leave and not item.stops:
        offer("set-aside", leave, aside)
    details = [event.short(note.message), *([f"To mend it, {hint}."] if hint else [])]
    return DeskProblem(
        title=title,
        place=place,
        details=details,
        stops=item.stops,
        versions=versions,
        level=level,
        ways=ways,
    )
