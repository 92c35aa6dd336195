"""Telling the engine's notes from a person's, so that a new review replaces only the engine's.

Each comment of a review ends in `[%sum 3fa9c1] [%auto]`, with a checksum of the text before it. The
`sum` command may have a second argument: the mark that the review gave, or a checksum of the moves
of the variation that the comment opens. `web/core/authorship.ts` reads the same commands.
"""

import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from .line import NO_NOTES, Ply, Variation, notes_of
from .review import AUTO, AUTO_MARK, OUR_COMMAND, OWN_EVALUATION, command, is_automatic
from .unsigned_reviews import has_unsigned_mark, without_released_sentences

_SIGNED = re.compile(
    r"(.*)\[%sum ([0-9a-f]{6})(?: ([^\s\[\]]+))?\]\s*(\[%auto(?: mark)?\])", re.DOTALL
)


class _Signed(NamedTuple):
    words: str
    vouched: str  # the mark, or the checksum of the line's moves
    ending: str
    is_untouched: bool


def _checksum(text: str) -> str:
    """Return a six-digit checksum of text, ignoring white space since editors may rewrap lines."""
    return f"{zlib.crc32(''.join(text.split()).encode(errors='replace')) & 0xFFFFFF:06x}"


def _checksum_of_moves(plies: tuple[Ply, ...]) -> str:
    return _checksum("".join(str(ply.move) for ply in plies))


def _sign(words: str, vouched: str, ending: str) -> str:
    return f"{words} {command('sum', *filter(None, (_checksum(words), vouched)))} {ending}"


def signed(words: str, mark: str | None = None) -> str:
    """Return the words as an engine's comment, with a checksum and any mark given to the move."""
    return _sign(words, mark or "", AUTO_MARK if mark else AUTO)


def signed_line(words: str, plies: tuple[Ply, ...]) -> Variation:
    """Return the moves as an engine's variation, opening with a checksummed comment of `words`."""
    return Variation((_sign(words, _checksum_of_moves(plies), AUTO),), plies)


def _read(comment: str) -> _Signed | None:
    if not (found := _SIGNED.match(comment)):
        return None
    words, checksum, vouched, ending = found.groups("")
    is_untouched = found.end() == len(comment) and checksum == _checksum(words)
    return _Signed(words.rstrip(), vouched, ending, is_untouched)


def persons_words(comment: str) -> str:
    """Return the part of a comment that counts as a person's, or "" if the engine wrote it all.

    An engine's comment that a person has edited counts as the person's, without the review's
    commands.
    """
    if not is_automatic(comment):
        return comment
    if (signature := _read(comment)) and signature.is_untouched:
        return ""
    words = re.sub(f" ?(?!{re.escape(OWN_EVALUATION)}){OUR_COMMAND}", "", comment)
    return (words if "[%sum " in comment else without_released_sentences(words)).strip()


def persons_comments(comments: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, map(persons_words, comments)))


def has_engines_mark(ply: Ply) -> bool:
    comment = next((comment for comment in ply.comments if AUTO_MARK in comment), None)
    if comment is None:
        return False
    signature = _read(comment)
    return signature.vouched == ply.mark if signature else has_unsigned_mark(comment, ply.mark)


def is_engines_line(line: Variation) -> bool:
    """Return whether the engine wrote a variation, and nobody has changed its moves or notes."""
    if not any(map(is_automatic, line.preface)) or persons_comments(line.preface):
        return False
    signatures = filter(None, map(_read, line.preface))
    return all(one.vouched == _checksum_of_moves(line.plies) for one in signatures) and all(
        replace(notes_of(ply), comments=persons_comments(ply.comments)) == NO_NOTES
        for ply in line.plies
    )


def reworded(
    comment: str, change: Callable[[str], str], was: tuple[Ply, ...], now: tuple[Ply, ...]
) -> str:
    """Return a comment with `change` applied to the engine's text and the checksums updated.

    If a person has edited the comment, only its commands are changed. `was` and `now` are the old
    and new moves of the variation that the comment opens, if it opens one.
    """
    if not is_automatic(comment):
        return comment
    if persons_words(comment):
        return re.sub(OUR_COMMAND, lambda found: change(found[0]), comment)
    if not (signature := _read(comment)):
        return change(comment)
    has_same_moves = was and signature.vouched == _checksum_of_moves(was)
    vouched = _checksum_of_moves(now) if has_same_moves else signature.vouched
    return _sign(change(signature.words), vouched, signature.ending)
