"""Pairing a round, changing its seats, undoing it, and settling its matches."""

import secrets
from pathlib import Path

from ..engine.errors import UsageError, require
from ..files.snapshot import Snapshot
from ..findings.standings import Board, EventState, Meeting, Pairing, Settings
from ..record.diagnostics import Origin
from ..record.ending import OPEN
from ..record.game import Game
from ..record.results import GAME_SCORES, meaning_of, read_score, write_score
from ..record.typography import name_key
from ..tournament.meetings import is_in_round_file, round_file
from ..tournament.pairing import next_seats
from .entrants import entrant_named
from .folder import held, read_quietly


def pairing_of(state: EventState, round: int) -> Pairing:
    meetings = _meetings_in(state, round)
    boards = [
        Board(one.board or 0, one.orange, one.gray, one.status, one.score, one.is_forfeit)
        for one in meetings
        if one.gray
    ]
    byes = [one.orange for one in meetings if not one.gray]
    return Pairing(round, state.settings.title(round), tuple(boards), tuple(byes))


def pair(folder: Path) -> None:
    with held(folder):
        state = read_quietly(folder).state
        round = len(state.rounds) + 1
        games = [
            _seat(state.settings, round, board, *seats)
            for board, seats in enumerate(next_seats(state), 1)
        ]

        def filled(file: Snapshot) -> Snapshot:
            if (file.data or b"").strip():
                raise UsageError(f"{file.name} is in the way. Give that file another name.")
            return file.with_only(games)

        _file(folder, round).rewrite(filled)


def undo(folder: Path) -> int:
    """Gives the round that is gone."""
    with held(folder):
        event = read_quietly(folder)
        round = len(event.state.rounds)
        for meeting in _meetings_in(event.state, round):
            _require_unplayed(meeting, "undone")

        def emptied(file: Snapshot) -> Snapshot:
            if not file.slots or not all(_is_unplayed(slot.content) for slot in file.slots):
                raise UsageError(f"{file.name} is missing, or holds more than a pairing.")
            return file.with_only([])

        _file(folder, round).rewrite(emptied)
        return round


def swap(folder: Path, one: str, other: str) -> None:
    """In the latest round. Two players of one board change colors."""
    with held(folder):
        state = read_quietly(folder).state
        settings, round = state.settings, len(state.rounds)
        one, other = (entrant_named(settings, name).name for name in (one, other))
        seated = {
            name: meeting for meeting in _meetings_in(state, round) for name in meeting.players
        }
        if one == other or not {one, other} <= seated.keys():
            raise UsageError(f"Name two players who both have a seat in round {round}.")
        meetings = {seated[one], seated[other]}
        if len(meetings) > 1 and settings.system == "round-robin" and round <= settings.rounds:
            raise UsageError("In a round robin, only the two players of a board can change seats.")
        for meeting in meetings:
            _require_unplayed(meeting, "changed")

        def swapped(file: Snapshot) -> Snapshot:
            for meeting in meetings:
                places = _places_of(meeting, file)
                if len(places) != 1 or not _is_unplayed(file.slots[places[0]].content):
                    raise UsageError(f"{file.name} has more or less than a pairing for them.")
                orange, gray, *_ = (
                    *({one: other, other: one}.get(n, n) for n in meeting.players),
                    None,
                )
                # Under a new GameId, or moves that a phone still holds would go to the new pair.
                game = _seat(settings, round, meeting.board, orange or "", gray)
                file = file.with_game(places[0], game)
            return file

        _file(folder, round).rewrite(swapped)


def set_result(folder: Path, round: int | None, board: int, text: str) -> int:
    """In place of the organiser's earlier result, which `*` only takes away. Gives the round."""
    require(text, str, "A result is text, such as 2-1")
    with held(folder):
        event = read_quietly(folder)
        meeting = _meeting_at(event.state, round, board)
        seat = _seat(event.state.settings, meeting.round, board, *meeting.players)
        tags = _result_tags(text, meeting, event.state.settings)
        origins = [origin for game in meeting.games for origin in game.records]
        if tags and not all(_is_settlement(event.games[origin], origin) for origin in origins):
            tags["Termination"] = "adjudication"

        def settled(file: Snapshot) -> Snapshot:
            places = _places_of(meeting, file)
            slots = [file.slots[at] for at in places]
            own = [
                s for s in slots if _is_settlement(s.content, s.origin) or _is_unplayed(s.content)
            ]
            if not tags and not any(_is_settlement(slot.content, slot.origin) for slot in own):
                raise UsageError("No result was entered for this board. Its games are what counts.")
            at = own[0].origin.game - 1 if own else len(file.slots)
            if not tags and len(places) > 1:
                return file.without_game(at)
            id = (own[0].outline.id if own else "") or seat.tags["GameId"]
            return file.with_game(
                at, seat.with_tags(GameId=id, **tags, **({"Game": ""} if tags else {}))
            )

        _file(folder, meeting.round).rewrite(settled)
        return meeting.round


def rule_on_game(folder: Path, round: int, board: int, index: int, result: str) -> None:
    """Of one disputed game. The ruling has the moves of a sheet that agrees with it, if any."""
    with held(folder):
        event = read_quietly(folder)
        meeting = _meeting_at(event.state, round, board)
        if not (0 <= index < len(meeting.games) and meeting.games[index].is_disputed):
            raise UsageError("That game is no longer disputed.")
        disputed = meeting.games[index]
        seat = _seat(event.state.settings, round, board, *meeting.players)
        ruling = seat.with_tags(Game=disputed.number or None, Result=result)
        for sheet in map(event.games.__getitem__, disputed.records):
            if isinstance(sheet, Game) and sheet.plies and _winner(sheet) == _winner(ruling):
                ruling = sheet.with_tags(
                    **tags_of_board(event.state.settings, round, board), GameId=seat.tags["GameId"]
                )
        ruling = ruling.with_tags(Termination="adjudication")
        _file(folder, round).rewrite(lambda file: file.with_game(len(file.slots), ruling))


def _winner(game: Game) -> str:
    return name_key(game.tags.get(game.winner.title(), "")) if game.winner else game.result


def _result_tags(text: str, meeting: Meeting, settings: Settings) -> dict[str, str]:
    tags = meaning_of(text, {"Orange": meeting.orange, "Gray": meeting.gray or ""})
    if not tags:
        raise UsageError(
            f"{text!r} is no result of {meeting.orange} – {meeting.gray}. Give 1-0, 1/2-1/2, a "
            f'score such as 2-1, the name of the winner, or "{meeting.gray} forfeits".'
        )
    if tags["Result"] == OPEN:
        return {}
    score = read_score(tags.get("MatchScore", "")) or GAME_SCORES[tags["Result"]]
    is_playoff = meeting.round > settings.rounds
    if is_playoff and score[0] == score[1]:
        raise UsageError("A match of the playoff needs a winner.")
    if sum(score) > settings.best_of and not is_playoff:
        raise UsageError(f"{text} has too many games: a match is the best of {settings.best_of}.")
    nobody_came = {} if any(score) else {"Termination": "forfeit"}
    return tags | nobody_came | {"MatchScore": write_score(score)}


def tags_of_board(settings: Settings, round: int, board: int | None) -> dict[str, str]:
    tags = {"Event": settings.name, "Date": settings.date, "Round": str(round)}
    return tags | {"Board": str(board or ""), "Stage": settings.stage(round) or ""}


def _seat(
    settings: Settings, round: int, board: int | None, orange: str, gray: str | None = None
) -> Game:
    """A bye has a board only in a playoff, where that is its place in the bracket."""
    tags = tags_of_board(settings, round, board if gray or settings.stage(round) else None)
    if gray:
        tags |= {"Game": "1" if settings.best_of > 1 else "", "Gray": gray, "First": "Orange"}
        tags |= {"Rules": settings.rules}
    else:
        tags |= {"Result": "1-0", "Termination": "bye"}
    return Game().with_tags(**tags, Orange=orange, GameId=secrets.token_hex(8))


def _meetings_in(state: EventState, round: int) -> tuple[Meeting, ...]:
    if not state.rounds:
        raise UsageError("No round is paired yet.")
    if not 1 <= round <= len(state.rounds):
        raise UsageError(f"There is no round {round}: the latest is {len(state.rounds)}.")
    return state.rounds[round - 1]


def _meeting_at(state: EventState, round: int | None, board: int) -> Meeting:
    round = len(state.rounds) if round is None else round
    boards = {one.board: one for one in _meetings_in(state, round) if one.gray}
    if board not in boards:
        raise UsageError(f"Round {round} has no board {board}.")
    return boards[board]


def _file(folder: Path, round: int) -> Snapshot:
    return Snapshot(folder / round_file(round), round_file(round), None)


def _places_of(meeting: Meeting, file: Snapshot) -> list[int]:
    players = set(map(name_key, meeting.players))
    return [at for at, slot in enumerate(file.slots) if {*slot.outline.names[:2]} - {""} == players]


def _is_unplayed(game: object) -> bool:
    is_empty = isinstance(game, Game) and not (game.plies or game.preface)
    return (
        isinstance(game, Game) and is_empty and (game.result == OPEN or game.termination == "bye")
    )


def _is_settlement(game: object, origin: Origin) -> bool:
    is_score = isinstance(game, Game) and not game.plies and "MatchScore" in game.tags
    return is_score and is_in_round_file(origin)


def _require_unplayed(meeting: Meeting, action: str) -> None:
    if meeting.gray and meeting.games:
        raise UsageError(
            f"Board {meeting.board}, {meeting.orange} – {meeting.gray}, has moves or a result, so "
            f"it cannot be {action}. A result entered by mistake is taken away by entering *."
        )
