"""Adding a game record that a player hands in to an event."""

import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..files.history import key_of
from ..files.reading import Reading
from ..files.snapshot import Snapshot
from ..files.sources import NamedBytes
from ..findings.standings import EventState, Meeting
from ..formats.text.writer import game_text
from ..record.diagnostics import Origin
from ..record.game import Game
from ..record.public import with_asides_in_a_tag
from ..record.same_game import ENOUGH_MOVES, fingerprint, is_within, number_key, occasion
from ..record.typography import name_key
from ..record.words import counted, game_title
from ..tournament.seating import round_named
from .changes import changing
from .folder import EventFolder, read_quietly

_FILE = "handed-in.boop"


class BoardSeats(NamedTuple):
    round: int
    orange: str
    gray: str


class WhoseGame(NamedTuple):
    """A question for the organiser: which of these boards a handed-in game belongs to.

    `is_seated` says that the game names its players, so that each of the `boards` already has the
    right player as Orange.
    """

    game: Game
    boards: list[BoardSeats]
    is_seated: bool


def hand_in(
    folder: Path, file: NamedBytes, seats: BoardSeats | None, round: int | None
) -> str | WhoseGame:
    """Add a file's games to an event, and return a message that says how they count.

    If the file has one game whose board is unclear, and `seats` is not given, return a question and
    add nothing. A game that names no board's players may belong to any board of `round`, which
    defaults to the latest round.
    """
    games = list(Reading(file, {}).map(with_asides_in_a_tag))
    with changing(folder) as change:
        state = change.event.state
        if not state.rounds:
            raise UsageError("No round is paired yet, so a game has no board to go to.")
        if seats:
            tags = {"Orange": seats.orange, "Gray": seats.gray, "Round": str(seats.round)}
            games = [game.with_tags(Event=None, **tags) for game in games]
        elif len(games) == 1 and (question := _whose(games[0], state, round)):
            return question
        _refuse_others_moves(games, change.event)
        what = game_title(games[0]) if len(games) == 1 else counted(len(games), "game")
        change.describe(f"{what} came in from a player.")
        records = (one for one in change.event.games.values() if isinstance(one, Game))
        ids = {*state.past.homes, *(one.tags.get("GameId", "") for one in records)}
        change.rewrite(_FILE, lambda now: _with_new(games, now, ids))
        if not change.entry.versions:
            return "That was handed in before, and counts no more for it."
    return _outcome_message(folder, {write.id_after for write in change.entry.versions})


def _refuse_others_moves(games: list[Game], event: EventFolder) -> None:
    """Raise an error if the event already has a game's moves under other players' names.

    That happens when the same link is pasted again for the next board.
    """

    def players(game: Game) -> set[str]:
        keys = (name_key(game.tags.get(color, "")) for color in ("Orange", "Gray"))
        return {event.state.settings.names.get(key, key) for key in keys}

    there = {fingerprint(one): one for one in event.games.values() if isinstance(one, Game)}
    for game in (game for game in games if len(game.plies) >= ENOUGH_MOVES):
        if (twin := there.get(fingerprint(game))) and players(twin) != players(game):
            raise UsageError(
                f"The event has these very moves already, as {game_title(twin)}. If that is the "
                "wrong board, take the game out under its Result."
            )


def _with_new(games: list[Game], file: Snapshot, ids_in_use: set[str]) -> Snapshot:
    """Return the file with the games added that it does not hold yet.

    Both players may hand in the same game, and one of them before its end. So a longer record
    replaces its own beginning, unless that has notes or tags that would be lost.
    """
    there = {at: slot.game for at, slot in enumerate(file.slots) if slot.game}
    placed: dict[int, Game] = {}
    for game in games:
        alike = {at: one for at, one in there.items() if _may_be_one_game(game, one)}
        if any(is_within(game, one) for one in alike.values()):
            continue
        starts = (at for at, one in alike.items() if is_within(one, game))
        at = next((at for at in starts if not _has_more(there[at], game)), None)
        at = max(len(file.slots), max(there, default=-1) + 1) if at is None else at
        # A GameId in use is replaced, or the history would take this sheet for the game it copies.
        id = game.tags.get("GameId")
        ids_in_use.add(own_id := id if id and id not in ids_in_use else secrets.token_hex(8))
        there[at] = placed[at] = game.with_tags(GameId=own_id)
    return file.with_games(placed)


def _may_be_one_game(game: Game, other: Game) -> bool:
    if any(game.tags.get(tag) != other.tags.get(tag) for tag in ("Event", "Date")):
        return False  # one of them may not count
    pairs = zip(occasion(game.tags), occasion(other.tags), strict=True)
    has_moves = game.plies and other.plies
    return all(own == theirs or (has_moves and not (own and theirs)) for own, theirs in pairs)


def _has_more(start: Game, game: Game) -> bool:
    has_notes = start.preface or any(ply.comments or ply.variations for ply in start.plies)
    return bool(has_notes or start.tags.keys() - game.tags.keys() - {"GameId"})


def handed_in(event: EventFolder, origins: Iterable[Origin]) -> Iterator[tuple[str, Game]]:
    """Yield the key for `take_out` and the game of each of these records that was handed in."""
    for origin in origins:
        if event.names[origin.file] == _FILE and isinstance(game := event.games[origin], Game):
            yield key_of(game_text(game)), game


def take_out(folder: Path, key: str) -> None:
    """Remove a game that a player handed in. The history keeps the game, so this can be undone."""
    with changing(folder) as change:
        for origin in change.event.games:
            for own_key, game in handed_in(change.event, [origin]):
                if own_key == key:
                    change.describe(f"{game_title(game)}, as handed in, was taken out.")
                    return change.replace_record(origin, None)
        raise UsageError("That is settled already.")


def _whose(game: Game, state: EventState, round: int | None) -> WhoseGame | None:
    """Return a question about which board a game belongs to, or None if there is nothing to ask."""
    known = state.settings.names
    orange, gray = (known.get(name_key(game.tags.get(color, ""))) for color in ("Orange", "Gray"))
    met = [one for held in state.rounds for one in held if {*one.players} == {orange, gray}]
    if orange and gray and met:
        if stated := number_key(game.tags.get("Round", "")):
            is_plain = round_named(stated, state.settings) in {one.round for one in met}
        else:
            is_plain = not (met[1:] or "Event" in game.tags)
        seats = [BoardSeats(one.round, orange, gray) for one in met]
        return None if is_plain else WhoseGame(game, seats, is_seated=True)
    wanted = round or len(state.rounds)
    meetings = (one for held in state.rounds for one in held if one.round == wanted)
    seats = [BoardSeats(wanted, one.orange, one.gray) for one in meetings if one.gray]
    return WhoseGame(game, seats, is_seated=False) if seats else None


def _outcome_message(folder: Path, ids: set[str]) -> str:
    event, said = read_quietly(folder), []
    sound = ((at, one) for at, one in event.games.items() if isinstance(one, Game))
    own = {
        at: one
        for at, one in sound
        if event.names[at.file] == _FILE and one.tags.get("GameId") in ids
    }
    for meeting in (one for round in event.state.rounds for one in round):
        if here := [own.pop(origin) for origin in meeting.records if origin in own]:
            place = f"{event.state.settings.title(meeting.round)}, board {meeting.board}"
            said.append(f"{place}: {_score_message(meeting, here)}")
    if own:
        said.append(f"On no board: {counted(len(own), 'game')}. See what is to settle.")
    return "\n".join(said)


def _score_message(meeting: Meeting, games: list[Game]) -> str:
    if meeting.status == "disputed":
        return "the records disagree. See what is to settle."
    words = f"{' – '.join(meeting.players)} stands {meeting.score[0]:g}–{meeting.score[1]:g}."
    wins = dict(zip(map(name_key, meeting.players), meeting.score, strict=False))
    winners = (name_key(game.tags.get(game.winner.title(), "")) for game in games if game.winner)
    if any(wins.get(winner, 1) < 1 for winner in winners):
        words += " This record has another result. If it is right, take back the desk's."
    return words
