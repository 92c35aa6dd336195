"""Decoding a file's bytes as text: detecting the encoding, and refusing binary files."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain
from json import detect_encoding

from ..engine.errors import UsageError
from ..record.diagnostics import Fault, Passage, Place

BLOCK = 1 << 16
# Bytes that cannot be decoded become a lone surrogate, so that only their own game is refused.
_KEEP_GOING = "boopnotation.undecoded"
codecs.register_error(_KEEP_GOING, lambda error: ("\udcff", getattr(error, "end", 0)))
UNDECODED = re.compile("[\ud800-\udfff]")

# Maps the surrogates that `surrogateescape` makes of invalid UTF-8 to Windows-1252 characters.
_AS_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", _KEEP_GOING) for byte in range(0x80, 0x100)
}
# Text in another encoding would pass for a heading, and its games would be lost in silence.
_FOREIGN_TO_UTF8 = re.compile(rb"\xff\xfe|\xfe\xff|[ -~]\0(?:[\n\r -~]\0){5}")
_FOREIGN_TO_UTF16 = re.compile(
    rb'\xef\xbb\xbf[ -~]{4}|\[[A-Za-z]{3,} "|[A-Z][a-z]{3,}[:,;] ?[A-Z]|[0-9]\. C?[a-f][1-6]'
    rb'|[,;][0-9]-[0-9]|\{\s*"[a-z]+":|(?<=\n\0)\xfe\xff\0|(?<=\0\n)\xff\xfe'
)

_OTHER_KINDS = {
    b"PK\x03\x04": "a workbook or another zip archive",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file (.xls, .doc), or one with a password",
    b"%PDF-": "a PDF file",
    b"{\\rtf": "a rich text file",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF89a": "a picture",
    b'<!doctype html>\n<html lang="en">\n<head>': "a web page",
}
_OUR_OWN_START = re.compile(r'\[\w+ "|Event,Site,|\{"')
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff]")


def exact_text(data: bytes, errors: str = "strict") -> str:
    """Decode a file that will be written back, as UTF-8, UTF-16 or UTF-32.

    No older encoding is guessed: by default, other bytes raise `UnicodeError`.
    """
    return data.decode(detect_encoding(data), errors)


def encoded_like(original: bytes, text: str) -> bytes:
    """Encode text in the encoding of the bytes `original`."""
    if original.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    return text.encode(detect_encoding(original), "surrogateescape")


class Decoding:
    """An iterable that decodes one file into blocks of text, with line ends normalised.

    `guess` is set to a warning once a byte is read as Windows-1252. `refusal` is set to an error if
    the text ends early because the file continues in another encoding.
    """

    def __init__(self, blocks: Iterator[bytes | str], encoding: str | None = None) -> None:
        self._blocks, self._encoding, self._line = blocks, encoding, 1
        self.guess: Fault | None = None
        self.refusal: Fault | None = None
        try:
            b"  ".decode(encoding or "ascii", "ignore")
        except (LookupError, ValueError):
            raise UsageError(f"{encoding!r} is not a known encoding.") from None

    def __iter__(self) -> Iterator[str]:
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        try:
            for index, text in enumerate(map(line_ends.decode, self._texts())):
                text = text if index else text.removeprefix("\ufeff")
                self._line += text.count("\n")
                yield text
        except UnicodeError as error:
            message = f"The file cannot be decoded from here on: {error}."
            raise Fault("unreadable", message, Place(self._line), "try another encoding") from None
        yield line_ends.decode("", final=True)

    def _texts(self) -> Iterator[str]:
        first = next(self._blocks)
        if isinstance(first, str):
            return map(str, chain([first], self._blocks))
        blocks = (block for block in chain([first], self._blocks) if isinstance(block, bytes))
        encoding = self._encoding or detect_encoding(first)
        if self._encoding or encoding.startswith("utf-32"):
            return codecs.iterdecode(blocks, encoding, _KEEP_GOING)
        if encoding.startswith("utf-16"):
            return self._decoded_up_to(_FOREIGN_TO_UTF16, blocks, encoding, _KEEP_GOING)
        texts = self._decoded_up_to(_FOREIGN_TO_UTF8, blocks, encoding, "surrogateescape")
        return map(self._with_windows_letters, texts)

    def _decoded_up_to(
        self, foreign: re.Pattern[bytes], blocks: Iterator[bytes], encoding: str, errors: str
    ) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(encoding)(errors)
        for block in blocks:
            is_plain = b"\0" not in block and foreign is _FOREIGN_TO_UTF8
            if not is_plain and (found := foreign.search(block)):
                yield "".join(decoder.decode(block[: found.start()]).rpartition("\n")[:2])
                self.refusal = Fault(
                    "unreadable",
                    "The file mixes UTF-16 with another encoding, and is not read from here on.",
                    Place(self._line),
                    "join its parts again with `boop convert A B -o ALL`, or save all as UTF-8",
                )
                return
            yield decoder.decode(block)
        yield decoder.decode(b"", final=True)

    def _with_windows_letters(self, text: str) -> str:
        if text.isascii() or not (found := UNDECODED.search(text)):
            return text
        text = text.translate(_AS_WINDOWS_1252)
        self.guess = self.guess or Fault(
            "guessed-encoding",
            "This line is not UTF-8, so it and any like it are read as Windows-1252.",
            Passage(text, self._line).place(found.start()),
            "check the accents, then confirm with --encoding cp1252 or name another encoding",
        )
        return text


def refuse_other_kinds(start: bytes, wanted: str = "a record") -> None:
    """Raise a `Fault` if a file's first bytes show that it is a PDF, a picture or the like."""
    kind = next((kind for magic, kind in _OTHER_KINDS.items() if start.startswith(magic)), None)
    sample = "".join(Decoding(iter([start[:2048]])))
    controls = len(_CONTROL.findall(sample.rstrip("\0") or sample))
    if kind or (controls > 2 + len(sample) / 20 and not _OUR_OWN_START.match(sample)):
        hint = "save it as plain text in UTF-8, or from a spreadsheet as .xlsx or CSV"
        raise Fault("unreadable", f"This is {kind or 'a binary file'}, not {wanted}.", hint=hint)


def undecoded(passage: Passage) -> Fault | None:
    """Return a `Fault` if the passage holds bytes that could not be decoded, or else None."""
    found = None if passage.text.isascii() else UNDECODED.search(passage.text)
    if not found:
        return None
    readable = Passage(UNDECODED.sub("\ufffd", passage.text), passage.line, passage.column)
    message = "The bytes here are not text in the file's encoding."
    return Fault("unreadable", message, readable.place(found.start()), "name it with --encoding")
