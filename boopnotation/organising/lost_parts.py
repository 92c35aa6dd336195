"""What a game has lost of its confirmed version, and putting that back.

It has lost something if it lacks a part of that version, or has a part back that an earlier version
had. Whatever is new is a deliberate edit.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from ..formats.text.writer import write_variation
from ..record.ending import OPEN
from ..record.game import Game, numbering_in
from ..record.line import Variation
from ..record.node import with_lines_instead
from ..record.review import is_automatic, visible
from ..record.words import describe_result

_ENDING = ("Result", "Termination", "MatchScore")
_OF_THE_LINE = {*_ENDING, "Rules", "First", "Position", "FinalPosition"}
_QUOTED = 60  # characters of a comment


class Note(NamedTuple):
    """A person's comment or variation, after so many moves."""

    after: int
    content: str | Variation


class Course(NamedTuple):
    """The moves or the ending, or whether the game is there at all."""

    part: str


Part = Course | Note | str  # a tag goes by its name
_MOVES, _RESULT, _GAME = Course("moves"), Course("ending"), Course("game")


def lost_parts(confirmed: Game | None, earlier: list[Game], now: Game | None) -> dict[Part, str]:
    """Each with what has become of it, in plain words."""
    if not (confirmed and now):
        words = "The game is gone." if confirmed else "The game had been removed, and is back."
        return {_GAME: words} if confirmed or now else {}
    return {
        **dict(_lost_course(confirmed, earlier, now)),
        **dict(_lost_tags(confirmed, earlier, now)),
        **dict(_lost_notes(confirmed, earlier, now)),
    }


def _lost_course(confirmed: Game, earlier: list[Game], now: Game) -> Iterator[tuple[Part, str]]:
    shared, count = _shared(confirmed, now), len(confirmed.plies)
    label = numbering_in(confirmed).label(shared)
    if _setup(now) != _setup(confirmed):
        if count or _setup(now) in map(_setup, earlier):
            yield _MOVES, "The rules, or who starts, are not as they were entered."
    elif shared < count:
        move = f"{label} {confirmed.plies[shared].move}"
        which = f"{count - shared} moves, from {move}, are" if count - shared > 1 else f"{move} is"
        verb = "gone" if shared == len(now.plies) else "no longer as entered"
        yield _MOVES, f"{'' if count - shared > 1 else 'The move '}{which} {verb}."
    elif any(_shared(one, now) > count for one in earlier):
        yield _MOVES, f"The move {label} {now.plies[count].move} had been undone, and is back."
    if _ending(now) == _ending(confirmed):
        return
    if confirmed.result != OPEN and not _ending(confirmed).items() <= _ending(now).items():
        how = "is gone" if now.result == OPEN else "has been changed"
        yield _RESULT, f"The result {how}. It was: {_verdict(confirmed)}"
    elif any(_ending(one) == _ending(now) and _is_level(one, now) for one in earlier):
        yield _RESULT, f"A result that had been taken away is back: {_verdict(now)}"


def _setup(game: Game) -> object:
    return game.start, game.rules, game.first


def _shared(one: Game, other: Game) -> int:
    pairs = zip(one.plies, other.plies, strict=False) if _setup(one) == _setup(other) else ()
    return len(list(takewhile(lambda pair: pair[0].move == pair[1].move, pairs)))


def _is_level(one: Game, other: Game) -> bool:
    return _shared(one, other) == len(one.plies) == len(other.plies)


def _ending(game: Game) -> dict[str, str]:
    return {name: game.tags[name] for name in _ENDING if name in game.tags}


def _verdict(game: Game) -> str:
    score = game.tags.get("MatchScore")
    return f"{describe_result(game)[:-1]}, {score}." if score else describe_result(game)


def _lost_tags(confirmed: Game, earlier: list[Game], now: Game) -> Iterator[tuple[Part, str]]:
    for name in {**confirmed.tags, **now.tags}:
        entered, value = confirmed.tags.get(name), now.tags.get(name)
        if name in _OF_THE_LINE or name == "GameId" or value == entered:
            continue
        if value is None:
            yield name, f"{name} was “{entered}”, and is gone."
        elif any(one.tags.get(name) == value for one in earlier):
            instead = f"had been changed to “{entered}”" if entered else "had been taken away"
            yield name, f"{name} {instead}, and is “{value}” again."


def _lost_notes(confirmed: Game, earlier: list[Game], now: Game) -> Iterator[tuple[Part, str]]:
    shared, entered, present = _shared(confirmed, now), _notes(confirmed), _notes(now)
    for note in entered:
        if note.after <= shared and not _is_among(note, present):
            yield note, f"{_named(note, confirmed)} is gone."
    once = {note for one in earlier for note in _notes(one)}
    for note in present:
        if note.after <= shared and note in once and note not in entered:
            yield note, f"{_named(note, now)} had been removed, and is back."


def _notes(game: Game) -> list[Note]:
    notes = [Note(0, text) for text in game.preface if not is_automatic(text)]
    for after, ply in enumerate(game.plies, 1):
        notes += [Note(after, text) for text in ply.comments if not is_automatic(text)]
        lines = (line for line in ply.variations if not any(map(is_automatic, line.preface)))
        notes += [Note(after, line) for line in lines]
    return notes


def _is_among(note: Note, notes: list[Note]) -> bool:
    """Also if more has been added to it, or a comment has been moved."""
    here = [other.content for other in notes if other.after == note.after]
    if isinstance(own := note.content, str):
        is_within = any(isinstance(text, str) and own in text for text in here)
        return is_within or any(other.content == own for other in notes)
    found = {piece for line in here if isinstance(line, Variation) for piece in _pieces(line)}
    return found.issuperset(_pieces(own))


def _pieces(line: Variation, before: str = "") -> Iterator[tuple[str, str]]:
    """Its moves and comments, each with the way to it."""
    yield from ((before, text) for text in line.preface)
    for ply in line.plies:
        for other in ply.variations:
            yield from _pieces(other, before)
        before += f" {ply.move}"
        yield from ((before, text) for text in ("", *ply.comments))


def _named(note: Note, game: Game) -> str:
    if isinstance(note.content, Variation):
        return f"A variation at move {numbering_in(game).label(note.after - 1).rstrip('.')}"
    text = visible(note.content)
    return f"The comment “{text[:_QUOTED]}{'…' if text[_QUOTED:] else ''}”"


def with_parts(
    confirmed: Game | None, earlier: list[Game], now: Game | None, parts: Iterable[Part]
) -> Game | None:
    """`now`, with these parts as they were confirmed."""
    if not (confirmed and now):
        return confirmed
    game, parts = now, list(parts)
    if _MOVES in parts or _RESULT in parts:
        game = _with_course(confirmed, earlier, now)
    entered = _notes(confirmed)
    for part in parts:
        if isinstance(part, Note):
            game = _with_note(game, part, part in entered)
    tags = {name: confirmed.tags.get(name) for name in parts if isinstance(name, str)}
    return game.with_tags(**tags, GameId=now.tags.get("GameId", confirmed.tags.get("GameId")))


def _with_course(confirmed: Game, earlier: list[Game], now: Game) -> Game:
    """What has to give way stays as a comment, unless it only came back from an earlier version."""
    shared = _shared(confirmed, now)
    game = confirmed.at(0).with_notes(comments=now.preface).game
    for after, ply in enumerate(now.plies[:shared], 1):
        node = game.at(after).with_notes(
            comments=ply.comments, mark=ply.mark, clock=ply.clock, evaluation=ply.evaluation
        )
        game = with_lines_instead(node, ply.variations).game
    rest = Variation((), now.plies[shared:])
    moves = write_variation(rest, numbering_in(now), shared)[1:-1]
    ending = "" if now.result in (OPEN, confirmed.result) else _verdict(now)
    is_old = any(one.plies[shared:] == rest.plies and one.result == now.result for one in earlier)
    if (moves or ending) and not is_old:
        game = _with_note(game, Note(shared, f"Not kept: {moves} {ending}".strip()), True)
    names = {*confirmed.tags, *now.tags} - _OF_THE_LINE
    return game.with_tags(**{name: now.tags.get(name) for name in sorted(names)})


def _with_note(game: Game, note: Note, is_wanted: bool) -> Game:
    node, own = game.at(note.after), note.content
    if isinstance(own, str):
        texts = [one for one in (node.ply.comments if node.ply else game.preface) if one != own]
        return node.with_notes(comments=[*texts, own] if is_wanted else texts).game
    lines = tuple(one for one in (node.ply.variations if node.ply else ()) if one != own)
    return with_lines_instead(node, (*lines, own) if is_wanted else lines).game
