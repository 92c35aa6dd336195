"""Writing the notation: legal games in canonical form, and faulty games as they were written."""

from collections.abc import Callable, Iterable, Iterator

from ...record import limits
from ...record.diagnostics import Place
from ...record.game import Game, numbering_in
from ...record.line import NO_NOTES, Ply, Variation, notes_of
from ...record.numbering import Numbering
from ...record.written import WrittenGame, WrittenLine, WrittenNotes
from ..writer import Writer
from .comments import write_comment, write_move_comments

Spell = Callable[[str], str]


def write_game(game: Game) -> str:
    """Return the game's canonical text, or raise a fault if it is too large to be read back."""
    text = game_text(game)
    if limits.exceeds(text[:-1], limits.MAX_TEXT):
        raise limits.too_long(limits.MAX_TEXT, Place())
    return text


def game_text(game: Game) -> str:
    """Return the game's canonical text, without checking the size limit."""
    return f"{write_tags(game.tags.items())}\n{write_moves(game)}\n"


def write_moves(game: Game) -> str:
    """Return the canonical text below the tags: opening comments, moves and result."""
    pairs = _pairs(game.plies, numbering_in(game), 0)
    return "\n".join([*map(write_comment, game.preface), *pairs, game.result])


def write_tags(tags: Iterable[tuple[str, str]]) -> str:
    return "".join(f'[{name} "{_escape(value)}"]\n' for name, value in tags)


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _pairs(plies: tuple[Ply, ...], numbering: Numbering, first_count: int) -> list[str]:
    pairs: list[list[str]] = []
    interrupted = True
    for count, ply in enumerate(plies, first_count):
        if not pairs or not numbering.is_second(count):
            pairs.append([numbering.label(count)])
        elif interrupted:
            pairs[-1].append(numbering.label(count))
        notes = notes_of(ply)
        pairs[-1].append(f"{ply.move}{notes.mark or ''}")
        extras = [] if notes is NO_NOTES else write_move_comments(notes)
        for variation in notes.variations:
            extras.append(write_variation(variation, numbering, count))
        pairs[-1] += extras
        interrupted = bool(extras)
    return [" ".join(pair) for pair in pairs]


def write_variation(variation: Variation, numbering: Numbering, count: int) -> str:
    parts = [*map(write_comment, variation.preface), *_pairs(variation.plies, numbering, count)]
    return f"({' '.join(parts)})"


def _separated(games: Iterable[str]) -> Iterator[str]:
    return (f"\n{game}" if index else game for index, game in enumerate(games))


TEXT = Writer(write_game, _separated)


def write_as_written(game: WrittenGame) -> str:
    tags = write_tags((name, " ".join(value.splitlines())) for name, value, _ in game.tags)
    result = game.result.text if game.result else "*"
    said = "".join(f" {one.text}" for one in game.said if not one.column)
    return f"{tags}\n{write_line(game.line)}{said}\n{result}\n".lstrip()


def write_line(line: WrittenLine, spell: Spell = str) -> str:
    words = list(map(write_comment, line.preface))
    for index, move in enumerate(line.moves):
        notes = line.notes.get(index) or WrittenNotes()
        mark = notes.mark if notes.mark and notes.mark not in move else ""
        words += [*line.numbers[index : index + 1], spell(move) + mark, write_notes(notes, spell)]
    return " ".join(filter(None, words))


def write_notes(notes: WrittenNotes, spell: Spell = str) -> str:
    """Return the text of a move's comments and variations."""
    variations = [f"({write_line(variation, spell)})" for variation in notes.variations]
    return " ".join([*write_move_comments(notes), *variations])
