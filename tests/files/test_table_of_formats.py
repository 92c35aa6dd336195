import io
import zlib

import pytest

import boopnotation as boop
from boopnotation.files import formats
from boopnotation.formats.text.splitter import split_games
from boopnotation.formats.text.writer import TEXT
from boopnotation.formats.window import Window
from boopnotation.formats.writer import Writer
from tests.support import SHORT_GAME


def packed(parts):
    yield b"\0PACK" + zlib.compress("".join(TEXT.join(parts)).encode())


def unpacked(blocks):
    return split_games(Window([zlib.decompress(b"".join(blocks)[5:]).decode()]), True)


def test_a_binary_format_is_a_module_and_a_row(tmp_path, monkeypatch):
    module = {"packed:WRITER": Writer(TEXT.render, packed), "packed:read": unpacked}
    imported = formats._imported
    monkeypatch.setattr(formats, "_imported", lambda name: module.get(name) or imported(name))
    row = formats.Format("packed", (".pack",), "packed:WRITER", "packed:read", signature=b"\0PACK")
    formats.FORMATS.append(row)
    try:
        boop.convert(io.StringIO(SHORT_GAME), tmp_path / "game.pack")
        assert boop.dumps(boop.loads((tmp_path / "game.pack").read_bytes())) == SHORT_GAME
        with pytest.raises(boop.UsageError, match="not text"):
            boop.dumps(boop.Game(), "packed")
    finally:
        formats.FORMATS.remove(row)
