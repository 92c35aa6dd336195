"""Taking a player's own record of a game into an event."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..engine.symmetry import Symmetry
from ..files.reading import Reading
from ..files.snapshot import Snapshot
from ..files.sources import NamedBytes
from ..findings.standings import EventState, Meeting
from ..formats.text.writer import game_text
from ..record.diagnostics import Origin
from ..record.ending import OPEN
from ..record.game import Game
from ..record.public import with_asides_in_a_tag
from ..record.same_game import TELLING, fingerprint, number_key
from ..record.typography import name_key
from ..record.words import counted, game_title
from ..tournament.seating import round_named
from .changes import changing
from .confirmed import mark_of
from .folder import EventFolder, read_quietly

_FILE = "handed-in.boop"


class Seats(NamedTuple):
    round: int
    orange: str
    gray: str


def hand_in(
    folder: Path, file: NamedBytes, seats: Seats | None, round: int | None
) -> str | list[Seats]:
    """Says what became of it. If a game does not tell its board, gives those to choose among.

    For one that names no board's players they are those of `round`, or else of the latest.
    """
    games = list(Reading(file, {}).map(with_asides_in_a_tag))
    with changing(folder) as change:
        state = change.event.state
        if not state.rounds:
            raise UsageError("No round is paired yet, so a game has no board to go to.")
        if seats:
            tags = {"Orange": seats.orange, "Gray": seats.gray, "Round": str(seats.round)}
            games = [game.with_tags(Event=None, **tags) for game in games]
        elif len(games) == 1 and (choices := _choices(games[0], state, round)):
            return choices
        _refuse_others_moves(games, change.event)
        what = game_title(games[0]) if len(games) == 1 else counted(len(games), "game")
        change.describe(f"{what} came in from a player.")
        change.rewrite(_FILE, lambda now: _with_new(games, now))
        if not change.entry.versions:
            return "That was handed in before, and counts no more for it."
    return _outcome(folder, games)


def _refuse_others_moves(games: list[Game], event: EventFolder) -> None:
    """As when the same link is pasted again for the next board."""

    def players(game: Game) -> set[str]:
        keys = (name_key(game.tags.get(color, "")) for color in ("Orange", "Gray"))
        return {event.state.settings.names.get(key, key) for key in keys}

    there = {fingerprint(one): one for one in event.games.values() if isinstance(one, Game)}
    for game in (game for game in games if len(game.plies) >= TELLING):
        if (twin := there.get(fingerprint(game))) and players(twin) != players(game):
            raise UsageError(
                f"The event has these very moves already, as {game_title(twin)}. If that is the "
                "wrong board, take the game out under its Result."
            )


def _with_new(games: list[Game], file: Snapshot) -> Snapshot:
    """Both players may hand in one game, and one of them before its end."""
    there = [slot.content for slot in file.slots]
    placed: dict[int, Game] = {}
    for game in games:
        if any(isinstance(one, Game) and _is_within(game, one) for one in there):
            continue
        starts = (
            at
            for at, one in enumerate(there)
            if isinstance(one, Game) and _is_within(one, game) and not _has_more(one, game)
        )
        at = next(starts, len(there))
        there[at : at + 1], placed[at] = [game], game
    return file.with_games(placed)


def _is_within(game: Game, other: Game) -> bool:
    """Whether the other, turned in some way, has all its moves and its result."""
    if game == other:
        return True
    if any(game.tags.get(tag) != other.tags.get(tag) for tag in ("Event", "Date")):
        return False  # one of them may not count
    for tag in ("Orange", "Gray", "Round", "Game"):
        if len({name_key(one.tags.get(tag, "")) for one in (game, other)} - {""}) > 1:
            return False
    own = [ply.move for ply in game.plies]
    start = [ply.move for ply in other.plies[: len(own)]]
    is_start = any([move.transform(turn) for move in own] == start for turn in Symmetry)
    is_whole = game.result == other.result and len(own) == len(other.plies)
    return bool(own) and is_start and (is_whole or game.result == OPEN)


def _has_more(start: Game, game: Game) -> bool:
    has_notes = start.preface or any(ply.comments or ply.variations for ply in start.plies)
    return bool(has_notes or start.tags.keys() - game.tags.keys())


def handed_in(event: EventFolder, origins: Iterable[Origin]) -> Iterator[tuple[str, Game]]:
    """Those of these records that were handed in, each with its key for `take_out`."""
    for origin in origins:
        if event.names[origin.file] == _FILE and isinstance(game := event.games[origin], Game):
            yield mark_of(game_text(game)), game


def take_out(folder: Path, key: str) -> None:
    """The history keeps it, so that this can be undone."""
    with changing(folder) as change:

        def without(file: Snapshot) -> Snapshot:
            for at, slot in enumerate(file.slots):
                if isinstance(slot.content, Game) and mark_of(game_text(slot.content)) == key:
                    change.describe(f"{game_title(slot.content)}, as handed in, was taken out.")
                    return file.without_game(at)
            raise UsageError("That is settled already.")

        change.rewrite(_FILE, without)


def _choices(game: Game, state: EventState, round: int | None) -> list[Seats]:
    """None if its names, and its round if they need one, leave no doubt."""
    known = state.settings.names
    orange, gray = (known.get(name_key(game.tags.get(color, ""))) for color in ("Orange", "Gray"))
    met = [one for held in state.rounds for one in held if {*one.players} == {orange, gray}]
    if orange and gray and met:
        if stated := number_key(game.tags.get("Round", "")):
            is_plain = round_named(stated, state.settings) in {one.round for one in met}
        else:
            is_plain = not (met[1:] or "Event" in game.tags)
        return [] if is_plain else [Seats(one.round, orange, gray) for one in met]
    wanted = round or len(state.rounds)
    boards = [one for held in state.rounds for one in held if one.gray and one.round == wanted]
    return [Seats(one.round, *one.players[::way]) for one in boards for way in (1, -1)]


def _outcome(folder: Path, games: list[Game]) -> str:
    event, said = read_quietly(folder), []
    own = {at: one for at, one in event.games.items() if isinstance(one, Game) and one in games}
    for meeting in (one for round in event.state.rounds for one in round):
        if here := [own.pop(origin) for origin in meeting.records if origin in own]:
            place = f"{event.state.settings.title(meeting.round)}, board {meeting.board}"
            said.append(f"{place}: {_standing(meeting, here)}")
    if own:
        said.append(f"On no board: {counted(len(own), 'game')}. See what is to settle.")
    return "\n".join(said)


def _standing(meeting: Meeting, games: list[Game]) -> str:
    if meeting.status == "disputed":
        return "the records disagree. See what is to settle."
    words = f"{' – '.join(meeting.players)} stands {meeting.score[0]:g}–{meeting.score[1]:g}."
    wins = dict(zip(map(name_key, meeting.players), meeting.score, strict=False))
    winners = (name_key(game.tags.get(game.winner.title(), "")) for game in games if game.winner)
    if any(wins.get(winner, 1) < 1 for winner in winners):
        words += " This record has another result. If it is right, take back the desk's."
    return words
