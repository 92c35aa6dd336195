"""Text for what may be illegal: a written game or line, with nothing checked or filled in."""

from collections.abc import Callable

from ...record.written import WrittenGame, WrittenLine, WrittenNotes
from .comments import write_comment, write_move_comments
from .writer import write_tags

Spell = Callable[[str], str]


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
    """A move's comments and variations."""
    variations = [f"({write_line(variation, spell)})" for variation in notes.variations]
    return " ".join([*write_move_comments(notes), *variations])
