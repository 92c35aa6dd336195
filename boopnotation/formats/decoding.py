"""From a file's bytes to text with plain line ends, a block at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ..engine.errors import UsageError
from ..record.diagnostics import Fault, Passage, Place

BLOCK = 1 << 16

# Bytes that cannot be decoded become a lone surrogate, so that only their own game is refused.
_MARK = "boopnotation.mark"
codecs.register_error(_MARK, lambda error: ("\udcff", getattr(error, "end", 0)))
UNDECODED = re.compile("[\ud800-\udfff]")

_FOREIGN = {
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
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_OUR_OWN_START = re.compile(rb'\[\w+ "|Event,Site,|\{"')
_UTF16_MARK = re.compile(rb"\xff\xfe[\0-\xff][\0\x20\x30-\xff]|\xfe\xff\0")
_UTF8_AGAIN = rb'\xef\xbb\xbf|\[[A-Za-z]{3,} "|1\. [a-f][1-6]|[A-Z][a-z]{3,}: '
_LEAVING = {
    "utf-16-le": re.compile(
        rb"(?:(?<=\n\0)(?:%b)|\xef\xbb\xbf[\x20-\x7e]{4}|\xfe\xff)" % _UTF8_AGAIN
    ),
    "utf-16-be": re.compile(
        rb"(?:(?<=\0\n)(?:%b)|\xef\xbb\xbf[\x20-\x7e]{4}|\xff\xfe)" % _UTF8_AGAIN
    ),
}
_LOOKAHEAD = 32


class Decoding:
    """The text of one file. Once a line was read as Windows-1252, `guess` is the warning."""

    def __init__(self, blocks: Iterator[bytes | str], encoding: str | None = None) -> None:
        self._blocks = blocks
        self._encoding = encoding
        self._line = 1
        self.guess: Fault | None = None
        if encoding is not None:
            try:
                b"  ".decode(encoding, "ignore")
            except (LookupError, ValueError):
                raise UsageError(f"{encoding!r} is not a known encoding.") from None

    def __iter__(self) -> Iterator[str]:
        held = ""
        try:
            for text in self._texts():
                # A block may end between the two halves of CRLF.
                text = held + text
                held = "\r" if text.endswith("\r") else ""
                text = _plain_line_ends(text.removesuffix(held))
                self._line += text.count("\n")
                yield text
        except UnicodeError as error:
            message = f"The file cannot be decoded from here on: {error}."
            raise Fault("unreadable", message, Place(self._line), "try another encoding") from None
        yield _plain_line_ends(held)

    def _texts(self) -> Iterator[str]:
        first = next(self._blocks)
        blocks = chain([first], self._blocks)
        if isinstance(first, str):
            return map(str, blocks)
        data = (block for block in blocks if isinstance(block, bytes))
        encoding = self._encoding
        if first.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
            encoding = encoding or "utf-32"
        if encoding:
            return codecs.iterdecode(data, encoding, _MARK)
        return self._detected(data, _first_encoding(first))

    def _detected(self, blocks: Iterable[bytes], encoding: str) -> Iterator[str]:
        """Files get concatenated, so the encoding may change on the way."""
        data = b""
        for block in chain(blocks, [b""]):
            data += block
            while switch := _next_switch(data, encoding):
                yield self._decode(data[: switch[0]], encoding)
                data, encoding = data[switch[0] :], switch[1]
            end = _safe_end(data, encoding) if block else len(data)
            yield self._decode(data[:end], encoding)
            data = data[end:]

    def _decode(self, data: bytes, encoding: str) -> str:
        if encoding != "utf-8":
            return data.decode(encoding, _MARK)
        try:
            return data.decode()
        except UnicodeDecodeError:
            lines = enumerate(data.splitlines(keepends=True))
            return "".join(self._decode_line(index, line) for index, line in lines)

    def _decode_line(self, index: int, data: bytes) -> str:
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            text = data.replace(codecs.BOM_UTF8, b"").decode("cp1252", _MARK)
            self.guess = self.guess or Fault(
                "guessed-encoding",
                "This line is not UTF-8, so it and any like it are read as Windows-1252.",
                Passage(text.rstrip(), self._line + index).place(error.start),
                "check the accents, then confirm with --encoding cp1252 or name another encoding",
            )
            return text


def _plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _first_encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16-le" if start[0] == 0xFF else "utf-16-be"
    if _OUR_OWN_START.match(start):
        return "utf-8"
    kind = next((kind for magic, kind in _FOREIGN.items() if start.startswith(magic)), None)
    sample = start[:2048]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if not kind and abs(even - odd) > len(sample) / 16 and min(even, odd) <= max(even, odd) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    controls = len(_CONTROL_BYTES.findall(sample.rstrip(b"\0") or sample))
    if kind or controls > 2 + len(sample) / 20:
        hint = "save it as plain text, or from a spreadsheet as .xlsx or CSV"
        raise Fault("unreadable", f"This is {kind or 'a binary file'}, not a record.", hint=hint)
    return "utf-8"


def _next_switch(data: bytes, encoding: str) -> tuple[int, str] | None:
    if encoding == "utf-8":
        mark = _UTF16_MARK.search(data) if b"\xfe" in data and b"\0" in data else None
    else:
        mark = next((m for m in _LEAVING[encoding].finditer(data) if m.start() % 2 == 0), None)
    if not mark:
        return None
    return mark.start(), marked_encoding(mark[0])


def marked_encoding(data: bytes) -> str:
    """That of its byte-order mark, or else UTF-8."""
    marks = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    return marks.get(data[:2], "utf-8")


def _safe_end(data: bytes, encoding: str) -> int:
    """How much can be decoded now: never part of a character, and whole lines where possible."""
    end = max(len(data) - _LOOKAHEAD, 0)
    if encoding != "utf-8":
        end -= end % 2
        high_byte = data[end - 1 if encoding == "utf-16-le" else end - 2] if end else 0
        return end - 2 if 0xD8 <= high_byte <= 0xDB else end
    line_end = max(data.rfind(b"\n", 0, end), data.rfind(b"\r", 0, end)) + 1
    if line_end or end < BLOCK:
        return line_end
    return next((cut for cut in range(end, end - 4, -1) if data[cut] & 0xC0 != 0x80), end)


def undecoded(passage: Passage) -> Fault | None:
    """The fault for a game that holds bytes which could not be decoded."""
    found = None if passage.text.isascii() else UNDECODED.search(passage.text)
    if not found:
        return None
    readable = Passage(UNDECODED.sub("\ufffd", passage.text), passage.line, passage.column)
    message = "The bytes here are not text in the file's encoding."
    return Fault("unreadable", message, readable.place(found.start()), "name it with --encoding")
