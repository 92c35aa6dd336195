"""The one place where bytes become text."""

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

# The rest is for what has always opened: joined files, and lines of Windows-1252 among UTF-8.
_UNMARKED_UTF16 = re.compile(rb"(?:[^\n]{2})*?(\n\0|\0\n)")
_END_OF_UTF8 = re.compile(rb"(?s)(?<=.)(?=\xff\xfe.[\0\x20\x30-\xff]|\xfe\xff\0)")
_END_OF_UTF16 = re.compile(
    rb"(?s)\A(?:..)+?(?=\xff\xfe|\xfe\xff|\xef\xbb\xbf[ -~]{4}"
    rb'|(?<=\n\0|\0\n)(?:\xef\xbb\xbf|\[[A-Za-z]{3,} "|1\. [a-f][1-6]|[A-Z][a-z]{3,}: ))'
)
_LOOKAHEAD = 32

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
    """For a file that is to be written again. It guesses nothing, and raises `UnicodeError`."""
    return data.decode(detect_encoding(data), errors)


def encoded_like(original: bytes, text: str) -> bytes:
    if original.startswith(codecs.BOM_UTF16_BE):
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be")
    return text.encode(detect_encoding(original), "surrogateescape")


class Decoding:
    """One file's text, with plain line ends. Once a line is not UTF-8, `guess` is the warning."""

    def __init__(self, blocks: Iterator[bytes | str], encoding: str | None = None) -> None:
        self._blocks, self._encoding, self._line = blocks, encoding, 1
        self.guess: Fault | None = None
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
        if encoding == "utf-8" and (line_end := _UNMARKED_UTF16.match(first)):
            encoding = detect_encoding(line_end[1])
        return self._joined_files(blocks, encoding)

    def _joined_files(self, blocks: Iterator[bytes], encoding: str) -> Iterator[str]:
        data, decoder = b"", _decoder(encoding)
        for block in chain(blocks, [b""]):
            data += block
            while end := _end_of_file(data, encoding):
                yield self._with_windows_lines(decoder.decode(data[:end], final=True), encoding)
                data, encoding = data[end:], detect_encoding(data[end:])
                decoder = _decoder(encoding)
            # Whole lines and whole pairs of bytes, as far as the next file cannot start in them.
            safe = max(len(data) - _LOOKAHEAD, 0)
            end = (data.rfind(b"\n", 1, safe) + 1 or safe) // 2 * 2 if block else len(data)
            yield self._with_windows_lines(decoder.decode(data[:end], final=not block), encoding)
            data = data[end:]

    def _with_windows_lines(self, text: str, encoding: str) -> str:
        if "utf-8" not in encoding or text.isascii() or not UNDECODED.search(text):
            return text
        lines = io.StringIO(text, newline="").readlines()
        for index, line in enumerate(lines):
            if found := UNDECODED.search(line):
                data = line.replace("\ufeff", "").encode(errors="surrogateescape")
                lines[index] = data.decode("cp1252", _KEEP_GOING)
                self.guess = self.guess or Fault(
                    "guessed-encoding",
                    "This line is not UTF-8, so it and any like it are read as Windows-1252.",
                    Passage(lines[index].rstrip(), self._line + index).place(found.start()),
                    "check the accents, then confirm with --encoding cp1252 or name another "
                    "encoding",
                )
        return "".join(lines)


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    errors = "surrogateescape" if "utf-8" in encoding else _KEEP_GOING
    return codecs.getincrementaldecoder(encoding)(errors)


def _end_of_file(data: bytes, encoding: str) -> int:
    if "utf-8" in encoding:
        end = _END_OF_UTF8.search(data) if b"\xfe" in data else None
    else:
        end = _END_OF_UTF16.match(data)
    return end.end() if end else 0


def refuse_other_kinds(start: bytes, wanted: str = "a record") -> None:
    """Name a file that is no text at all."""
    kind = next((kind for magic, kind in _OTHER_KINDS.items() if start.startswith(magic)), None)
    sample = "".join(Decoding(iter([start[:2048]])))
    controls = len(_CONTROL.findall(sample.rstrip("\0") or sample))
    if kind or (controls > 2 + len(sample) / 20 and not _OUR_OWN_START.match(sample)):
        hint = "save it as plain text, or from a spreadsheet as .xlsx or CSV"
        raise Fault("unreadable", f"This is {kind or 'a binary file'}, not {wanted}.", hint=hint)


def undecoded(passage: Passage) -> Fault | None:
    """The fault for a game that holds bytes which could not be decoded."""
    found = None if passage.text.isascii() else UNDECODED.search(passage.text)
    if not found:
        return None
    readable = Passage(UNDECODED.sub("\ufffd", passage.text), passage.line, passage.column)
    message = "The bytes here are not text in the file's encoding."
    return Fault("unreadable", message, readable.place(found.start()), "name it with --encoding")
