"""The organiser's actions on rounds: pairing, unpairing, swapping players and entering results."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..engine.errors import UsageError, require
from ..files.history import History, Replacement, id_in
from ..files.snapshot import Slot, Snapshot
from ..findings.standings import Board, EventState, Meeting, Pairing, Settings
from ..record.ending import OPEN, WINNERS
from ..record.game import Game
from ..record.public import with_asides_in_a_tag
from ..record.results import (
    GAME_SCORES,
    meaning_of,
    read_score,
    spelt_result,
    why_ambiguous,
    write_score,
)
from ..record.tags import KNOWN, VERDICT_TAGS
from ..record.typography import name_key
from ..tournament.pairing import next_seats
from ..tournament.round_robin import scheduled
from ..tournament.seating import round_file
from .changes import changing, require_unplayed
from .entrants import back_in, entering, entrant_named, sitting_out
from .folder import EventFolder

_COLORS = ("Orange", "Gray")
_GENERATED_TAGS = {*KNOWN, "Stage", "GameId", *VERDICT_TAGS} - {"Site", "TimeControl", "Annotator"}


def pairing_of(state: EventState, round: int) -> Pairing:
    meetings = _meetings_in(state, round)
    boards = [
        Board(
            one.board or 0, one.orange, one.gray, one.status, one.score, one.is_forfeit, one.is_void
        )
        for one in meetings
        if one.gray
    ]
    byes = [one.orange for one in meetings if not one.gray]
    struck = [one.orange for one in meetings if not one.gray and one.is_void]
    return Pairing(round, state.settings.title(round), (*boards,), (*byes,), (*struck,))


def pair(folder: Path) -> None:
    with changing(folder) as change:
        state = change.event.state
        settings, round = state.settings, len(state.rounds) + 1
        games = [
            _pairing_record(settings, round, at, *seats) for at, seats in next_seats(state).items()
        ]

        def filled(file: Snapshot) -> Snapshot:
            if (file.data or b"").strip():
                raise UsageError(f"{file.name} is in the way. Give that file another name.")
            return file.with_only(games)

        change.describe(f"{_title(settings, round)} was paired.", pairs=round)
        change.rewrite(round_file(round), filled)


def unpair(folder: Path) -> int:
    """Undo the latest round's pairing, even if its file is missing. Return the round's number."""
    with changing(folder) as change:
        state = change.event.state
        round = len(state.rounds)
        for meeting in _meetings_in(state, round):
            require_unplayed(meeting, "undone")

        def emptied(file: Snapshot) -> Snapshot:
            is_made_elsewhere = not file.slots and state.current
            if is_made_elsewhere or not all(_is_only_pairing(one.content) for one in file.slots):
                raise UsageError(
                    f"{file.name} is missing, or holds more than a pairing, such as a comment."
                )
            return file.with_only([]) if file.slots else file

        change.describe(f"{_title(state.settings, round)} was undone.", unpairs=round)
        change.rewrite(round_file(round), emptied)
        if not state.current:
            change.note(*_removals_from(change.event.history, round_file(round)))
        return round


def _removals_from(history: History, name: str) -> Iterator[Replacement]:
    """Return history records that remove each game which a missing file last held."""
    texts: dict[str, str | None] = {}
    for version in (one for entry in history.entries for one in entry.versions if one.file == name):
        texts |= {id_in(version.before): None, id_in(version.after): version.after}
    return (Replacement(name, text) for text in texts.values() if text)


def add_now(folder: Path, name: str) -> int:
    """Pair a late player in the current round with the player who has the bye. Return the round."""
    with changing(folder) as change:
        state = change.event.state
        settings, round = state.settings, len(state.rounds)
        staying = {one.name for one in settings.players if one.leaves != round + 1}
        byes = [one for one in _meetings_in(state, round) if not one.gray and one.orange in staying]
        if round > settings.rounds:
            raise UsageError("The playoff has begun. Swap a player into it instead.")
        old, new = entering(change, name, round)
        if settings.system == "round-robin":
            field = replace(settings, players=settings.players if old else (*settings.players, new))
            pairs = scheduled(field, state.rounds, state.past, round)
            byes = [
                one for one in byes if {(one.orange, new.name), (new.name, one.orange)} & {*pairs}
            ]
        if not byes:
            raise UsageError(
                f"Nobody has a bye in round {round} whom {new.name} could play. Add them from the "
                "next round, and then swap them with a player who has not come."
            )
        board = max(one.board or 0 for one in state.current) + 1
        game = _pairing_record(settings, round, board, byes[0].orange, new.name)
        change.describe(f"{new.name} was added to round {round}, against {byes[0].orange}.")
        change.player(old, new)
        change.rewrite(round_file(round), partial(_reseated, settings, {byes[0]: game}))
        return round


def swap(folder: Path, one: str, other: str, is_latecomer: bool = False) -> None:
    """Swap two players' seats in the latest round. A player left without a seat sits it out.

    With `is_latecomer`, the player `one` must have no seat yet, and is added to the event if not
    listed.
    """
    with changing(folder) as change:
        state = change.event.state
        settings, round = state.settings, len(state.rounds)
        known = settings.names.get(name_key(one))
        if is_latecomer and not known:
            _, added = entering(change, one, round + 1)
            change.player(None, added)
            settings = replace(settings, players=(*settings.players, added))
        elif is_latecomer and any(known in meeting.players for meeting in state.current):
            raise UsageError(f"{known} is playing already. Give a namesake an initial.")
        players = [entrant_named(settings, name) for name in (one, other)]
        one, other = (player.name for player in players)
        meetings = [own for own in _meetings_in(state, round) if {one, other} & {*own.players}]
        if one == other or not meetings:
            raise UsageError(f"Name two players, of whom one at least has a seat in round {round}.")
        is_one_board = {one, other} == {*meetings[0].players}
        if not is_one_board and settings.system == "round-robin" and round <= settings.rounds:
            raise UsageError("In a round robin, only the two players of a board can change seats.")
        if not (is_one_board or meetings[1:]) and round > settings.rounds + 1:
            raise UsageError("Only those who won their way into this round can play in it.")
        if not (meetings[0].gray or meetings[1:]):
            raise UsageError(
                "A bye is no seat to give away. `add --now` seats a player against it."
            )
        games: dict[Meeting, Game | None] = {}
        for meeting in meetings:
            require_unplayed(meeting, "changed")
            names = [{one: other, other: one}.get(name, name) for name in meeting.players]
            has_left = not names[1:] and entrant_named(settings, names[0]).leaves == round + 1
            # The board gets a new GameId, or a phone's unsent moves would go to the new pair.
            games[meeting] = (
                None if has_left else _pairing_record(settings, round, meeting.board, *names)
            )
        change.describe(f"{one} and {other} changed seats in {_title(settings, round).lower()}.")
        change.rewrite(round_file(round), partial(_reseated, settings, games))
        seated = {game.tags.get(color) for game in games.values() if game for color in _COLORS}
        for player in players:
            if player.name in seated and not player.plays_in(round):
                change.player(player, back_in(player, round))
            elif player.name not in seated and round <= settings.rounds:
                change.player(player, sitting_out(player, round))


def _reseated(settings: Settings, games: Mapping[Meeting, Game | None], file: Snapshot) -> Snapshot:
    for meeting, game in games.items():
        slots = _slots_of(meeting, settings, file)
        old = slots[0].content if len(slots) == 1 else None
        if not (isinstance(old, Game) and is_unplayed(old)):
            raise UsageError(f"{file.name} has more or less than a pairing for them.")
        if game:
            own_tags = {
                name: value for name, value in old.tags.items() if name not in _GENERATED_TAGS
            }
            game = game.with_tags(**own_tags).at(0).with_notes(comments=old.preface).game
        elif old.preface:
            raise UsageError(f"The bye has a comment in {file.name}. Take that out first.")
        file = file.with_slot(slots[0].origin.game - 1, game)
    return file


def set_result(folder: Path, round: int | None, board: int, text: str) -> int:
    """Enter the result of a board's whole match, and return the round's number.

    The result replaces any that was entered before, and `*` only removes the earlier result.
    """
    require(text, str, "A result is text, such as 2-1")
    with changing(folder) as change:
        event, settings = change.event, change.event.state.settings
        meeting = _meeting_at(event, round, board)
        tags = _result_tags(text, meeting, settings)
        origins = [origin for game in meeting.games for origin in game.records]
        if tags and not all(
            event.is_in_round_file(o) and _is_score(event.games[o]) for o in origins
        ):
            tags |= _overruling(tags, meeting, settings)

        def settled(file: Snapshot) -> Snapshot:
            slots = _slots_of(meeting, settings, file)
            own = [slot for slot in slots if _is_score(slot.content)]
            if not tags and not own:
                raise UsageError("No result was entered for this board. Its games are what counts.")
            own += [slot for slot in slots if is_unplayed(slot.content)]
            seat = _pairing_record(settings, meeting.round, board, *meeting.players)
            if not own or not isinstance(game := own[0].content, Game):
                return file.with_game(len(file.slots), seat.with_tags(**tags, Game=None))
            at, has_notes = (
                own[0].origin.game - 1,
                game.preface or {*game.tags} - {*_GENERATED_TAGS, *seat.tags},
            )
            if not tags and own[0] is not slots[0] and not has_notes:
                return file.without_game(at)
            cleared = {"Game": None if tags else seat.tags.get("Game")} | dict.fromkeys(
                VERDICT_TAGS
            )
            seats = dict(zip(_COLORS, meeting.players, strict=True))
            return file.with_game(at, game.with_tags(**cleared | seats | tags))

        place = _place(settings, meeting)
        words = (
            f"was given the result {tags['MatchScore']}" if tags else "had its result taken away"
        )
        how = " by forfeit" if tags.get("Termination") == "forfeit" else ""
        change.describe(f"{place} {words}{how}.")
        change.rewrite(round_file(meeting.round), settled)
        return meeting.round


def _overruling(tags: dict[str, str], meeting: Meeting, settings: Settings) -> dict[str, str]:
    """Return the tags that make an entered result overrule its board's other records.

    A forfeit stays a forfeit, and its score includes the games that were finished before it.
    """
    if tags.get("Termination") != "forfeit":
        return {"Termination": "adjudication"}
    if tags["Result"] not in WINNERS or read_score(tags["MatchScore"]) not in ((1, 0), (0, 1)):
        return {"Adjudicated": "yes"}
    way = 1 if tags["Result"] == "1-0" else -1
    games = [
        game.points[::way] for game in meeting.games if game.points and not game.is_whole_match
    ]
    won, lost = (sum(game[seat] for game in games) for seat in (0, 1))
    forfeited = max(int(lost - won) + 1, 1)
    if len(games) + forfeited > settings.best_of and (
        won != lost or meeting.round <= settings.rounds
    ):
        if won <= lost:  # the match was over, and the forfeit takes the place of all of it
            return {"Adjudicated": "yes"}
        forfeited = 0
    orange, gray = (won + forfeited, lost)[::way]
    return {"Adjudicated": "yes", "MatchScore": write_score((orange, gray))}


def rule_on_game(folder: Path, round: int, board: int, index: int, result: str) -> None:
    """Record the organiser's ruling on one disputed game.

    If a score sheet agrees with the ruling, the ruling's record gets that sheet's moves.
    """
    with changing(folder) as change:
        event, settings = change.event, change.event.state.settings
        meeting = _meeting_at(event, round, board)
        if not (0 <= index < len(meeting.games) and meeting.games[index].is_disputed):
            raise UsageError("That game is no longer disputed.")
        disputed = meeting.games[index]
        seat = _pairing_record(settings, round, board, *meeting.players)
        ruling = seat.with_tags(Game=disputed.number or None, Result=result)
        winner = _winner(ruling, settings)
        for sheet in map(event.games.__getitem__, disputed.records):
            if isinstance(sheet, Game) and sheet.plies and _winner(sheet, settings) == winner:
                place = tags_of_board(settings, round, board)
                ruling = with_asides_in_a_tag(sheet).with_tags(**place, GameId=seat.tags["GameId"])
        ruling = ruling.with_tags(Termination="adjudication")
        verdict = f"a win for {winner}" if ruling.winner else "without a winner"
        change.describe(
            f"{_place(settings, meeting)} had game {disputed.number or index + 1} ruled {verdict}."
        )
        change.rewrite(round_file(round), lambda file: file.with_game(len(file.slots), ruling))


def _title(settings: Settings, round: int) -> str:
    return f"The {stage.lower()}" if (stage := settings.stage(round)) else f"Round {round}"


def _place(settings: Settings, meeting: Meeting) -> str:
    return f"{settings.title(meeting.round)}, board {meeting.board} ({' – '.join(meeting.players)})"


def _winner(game: Game, settings: Settings) -> str:
    name = game.tags.get(game.winner.title(), "") if game.winner else game.result
    return settings.names.get(name_key(name), name)


def _result_tags(text: str, meeting: Meeting, settings: Settings) -> dict[str, str]:
    if settings.names.get(name_key(text)) in meeting.players and not spelt_result(text):
        text = settings.names[name_key(text)]  # it may be a former name
    players = {"Orange": meeting.orange, "Gray": meeting.gray or ""}
    if not (tags := meaning_of(text, players)):
        raise UsageError(
            why_ambiguous(text, players)
            or f"{text!r} is no result of {meeting.orange} – {meeting.gray}. Give 1-0, 1/2-1/2, a "
            f'score such as 2-1, the name of the winner, or "{meeting.gray} forfeits".'
        )
    if tags["Result"] == OPEN:
        return {}
    score = read_score(tags.get("MatchScore", "")) or GAME_SCORES[tags["Result"]]
    is_playoff = meeting.round > settings.rounds
    if is_playoff and score[0] == score[1] != 0:
        raise UsageError("A match of the playoff needs a winner, or 0-0 if neither came.")
    if sum(score) > settings.best_of and not is_playoff:
        raise UsageError(f"{text} has too many games: a match is the best of {settings.best_of}.")
    nobody_came = {} if any(score) else {"Termination": "forfeit"}
    return tags | nobody_came | {"MatchScore": write_score(score)}


def tags_of_board(settings: Settings, round: int, board: int | None) -> dict[str, str]:
    tags = {"Event": settings.name, "Date": settings.date, "Round": str(round)}
    return tags | {"Board": str(board or ""), "Stage": settings.stage(round) or ""}


def _pairing_record(
    settings: Settings, round: int, board: int | None, orange: str, gray: str | None = None
) -> Game:
    """Return a new record, without moves, for one board's pairing or for a bye.

    A bye has a Board tag only in a playoff, where the number is its place in the bracket.
    """
    tags = tags_of_board(settings, round, board if gray or settings.stage(round) else None)
    if gray:
        tags |= {"Game": "1" if settings.best_of > 1 else "", "Gray": gray, "First": "Orange"}
        tags |= {"Rules": settings.rules, "TimeControl": settings.time_control or ""}
    else:
        tags |= {"Result": "1-0", "Termination": "bye"}
    return Game().with_tags(**tags, Orange=orange, GameId=secrets.token_hex(8))


def _meetings_in(state: EventState, round: int) -> tuple[Meeting, ...]:
    if not state.rounds:
        raise UsageError("No round is paired yet.")
    if not 1 <= round <= len(state.rounds):
        raise UsageError(f"There is no round {round}: the latest is {len(state.rounds)}.")
    return state.rounds[round - 1]


def _meeting_at(event: EventFolder, round: int | None, board: int) -> Meeting:
    state = event.state
    round = len(state.rounds) if round is None else round
    if round in state.past.paired and not (event.path / round_file(round)).exists():
        raise UsageError(f"{round_file(round)} is gone. Move it back, or run `boop event restore`.")
    boards = {one.board: one for one in _meetings_in(state, round) if one.gray}
    if board not in boards:
        raise UsageError(f"Round {round} has no board {board}.")
    return boards[board]


def _slots_of(meeting: Meeting, settings: Settings, file: Snapshot) -> list[Slot]:
    names, players = settings.names, set(meeting.players)
    return [
        slot
        for slot in file.slots
        if {names.get(key) for key in slot.outline.players if key} == players
    ]


def is_unplayed(game: object) -> bool:
    if not isinstance(game, Game) or game.plies:
        return False
    return game.result == OPEN or game.termination == "bye"


def _is_only_pairing(game: object) -> bool:
    return isinstance(game, Game) and is_unplayed(game) and not game.preface


def _is_score(game: object) -> bool:
    return isinstance(game, Game) and not game.plies and "MatchScore" in game.tags
