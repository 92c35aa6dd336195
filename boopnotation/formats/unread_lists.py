"""Telling results from a list of players by the names alone, in any language and format."""

import html
import io
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from ..record.diagnostics import Fault
from ..record.typography import name_key
from .decoding import Decoding, refuse_other_kinds

_MOST_ROWS = 5000
_MOST_MARKUP = 8 << 20  # bytes
_LONGEST_NAME = 6  # words
_WORD = re.compile(r"[^\W_]+")
_DOCUMENTS = ("content.xml", "word/document.xml")
_TAG = re.compile(r"<[^<>]*>")
_BETWEEN_TAGS = re.compile(r'(?<="\])\r?\n(?=\[)')  # as in chess, a game's names on two lines
_END_OF_ROW = re.compile(r"</(?:\w+:)?(?:tr|table-row|p|li)>|<br", re.IGNORECASE)
_END_OF_CELL = re.compile(r"</\w+:p>(?=</\w+:(?:tc|table-cell)>)")
# How what we write opens: tables, pages, pictures, reports, and a pairing with nothing typed in.
_OUR_OWN = re.compile(
    r"\W*(?:rank\W+name\W+points|game\W+event\W+round)\W"
    r'|<svg|<!doctype html>\n<html lang="en">\n(?:.*\n){0,4}<meta http-equiv="Content-Security'
    r"|A: .*\nB: "
    r'|\{\s*"(?:players": \[\s*\{\s*"rank"|same":|games": \d|round": \d+,\s*"boards":)'
    r"|.*\. Orange starts.*\nBoard +Orange +Gray *\n(?![\s\S]*[0-9][-:][0-9])"
    r"|[\s\S]*?^ +a +b +c +d +e +f\b",
    re.IGNORECASE | re.MULTILINE,
)


class _Line(NamedTuple):
    players: list[str]
    has_digits: bool


def has_meetings(data: bytes, players: Mapping[str, str]) -> bool:
    """`players` are by each of their names. Raises a fault if the file cannot be looked into."""
    return any(
        any(len(line.players) > 1 for line in lines) and not _is_roll(lines, players)
        for lines in _lines_naming(data, players)
    )


def lists_players(data: bytes, players: Mapping[str, str]) -> bool:
    tables = list(filter(None, _lines_naming(data, players)))
    return bool(tables) and all(_is_roll(lines, players) for lines in tables)


def _is_roll(lines: list[_Line], players: Mapping[str, str]) -> bool:
    """More lines than a round has, each of its own player, though some may name a parent too."""
    named = [player for line in lines for player in line.players]
    if len(set(named)) == len(named) and any(len(line.players) > 2 for line in lines):
        return not any(line.has_digits for line in lines)  # several to a line
    is_each_once = any(len({line.players[at] for line in lines}) == len(lines) for at in (0, -1))
    pairs = sum(len(line.players) > 1 for line in lines)
    return is_each_once and len(lines) > (len(set(players.values())) + 1) // 2 >= pairs


def _lines_naming(data: bytes, players: Mapping[str, str]) -> Iterator[list[_Line]]:
    known = _by_words(players)
    for table in _tables(data):
        lines = (
            _Line(_players_in(text, known), any(map(str.isdigit, text)))
            for text in islice(table, _MOST_ROWS)
        )
        yield [line for line in lines if line.players]


def _by_words(players: Mapping[str, str]) -> dict[tuple[str, ...], str]:
    """By whole names, also with the family name first, and by any part that only one has."""
    whole, parts = {}, defaultdict(set)
    for name, player in players.items():
        words = tuple(map(name_key, _WORD.findall(name)))
        whole[words] = player
        for part in (*((word,) for word in words if word[1:].isalpha()), words[-1:] + words[:-1]):
            parts[part].add(player)
    return {part: min(owners) for part, owners in parts.items() if len(owners) == 1} | whole


def _players_in(text: str, known: Mapping[tuple[str, ...], str]) -> list[str]:
    text = re.sub(r"[\w.+-]{1,64}@[\w.-]+", " ", text[:2000])
    words, found, at = tuple(map(name_key, _WORD.findall(text))), [], 0
    while at < len(words):
        lengths = (n for n in range(_LONGEST_NAME, 0, -1) if words[at : at + n] in known)
        if length := next(lengths, 0):
            found.append(known[words[at : at + length]])
        at += length or 1
    return list(dict.fromkeys(found))


def _tables(data: bytes) -> Iterator[Iterator[str]]:
    """The lines of each table in a file."""
    if not data.startswith(b"PK\x03\x04"):
        if not data.lstrip().startswith((b"<", b"{\\rtf")):
            refuse_other_kinds(data)
        text = "".join(Decoding(iter([data])))
        if not _OUR_OWN.match(text):
            yield _lines_of_text(text)
    elif markup := _document_in(data):
        yield from map(_lines_of_markup, markup.split("</table:table>"))
    else:
        from .spreadsheets.workbook import worksheets

        for sheet in worksheets(data):
            if sheet.sample and not _OUR_OWN.match(f"{sheet.sample[0].source.text} "):
                yield (row.source.text for row in sheet.rows())


def _document_in(data: bytes) -> str | None:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            for name in set(_DOCUMENTS) & set(archive.namelist()):
                with archive.open(name) as part:
                    return part.read(_MOST_MARKUP).decode(errors="replace")
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Fault("unreadable", f"This file is damaged ({error}).") from None
    return None


def _lines_of_text(text: str) -> Iterator[str]:
    with suppress(ValueError, RecursionError):
        return iter(list(_lines_of_json(json.loads(text))))
    if text.lstrip().startswith("<"):
        return _lines_of_markup(text)
    return iter(_BETWEEN_TAGS.sub(" ", text).splitlines())


def _lines_of_markup(markup: str) -> Iterator[str]:
    rows = _END_OF_ROW.split(_END_OF_CELL.sub(" ", markup))
    return (html.unescape(_TAG.sub(" ", row)) for row in rows)


def _lines_of_json(value: object) -> Iterator[str]:
    """A line for each item of a list, without the lists of further items in it."""
    own = []
    for part in value.values() if isinstance(value, dict) else [value]:
        if isinstance(part, list) and any(isinstance(item, dict | list) for item in part):
            for item in part:
                yield from _lines_of_json(item)
        elif isinstance(part, list) and len(part) > 2:
            yield json.dumps(part, ensure_ascii=False)
        else:
            own.append(part)
    yield json.dumps(own, ensure_ascii=False)
