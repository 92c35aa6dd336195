import io
import itertools

import pytest

import boopnotation as boop
from boopnotation.formats.decoding import BLOCK
from tests.support import SHORT_GAME, codes, read

GAME = SHORT_GAME.replace("Ana", "Zoë 🐈")


def marked(text, encoding):
    return f"\ufeff{text}".encode(encoding)


@pytest.mark.parametrize("to", ["boop", "json", "jsonl", "csv"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_of_one_encoding_can_be_joined(to, encoding):
    data = marked(boop.dumps(boop.loads(GAME), to), encoding)
    assert read(data * 2) == (boop.loads(GAME) * 2, [])


@pytest.mark.parametrize("to", ["boop", "jsonl", "csv"])
@pytest.mark.parametrize("encode", [marked, str.encode])
@pytest.mark.parametrize(
    ("first", "second"), [("utf-8", "utf-16-le"), ("utf-8", "utf-16-be"), ("utf-16-le", "utf-8")]
)
def test_a_file_that_changes_its_encoding_is_refused_at_that_line(to, encode, first, second):
    text = boop.dumps(boop.loads(GAME), to)
    games, (found,) = read(marked(text, first) + encode(text, second))
    assert (games, found.code, found.line) == (boop.loads(GAME), "unreadable", text.count("\n") + 1)
    assert "mixes UTF-16" in found.message and "boop convert A B" in found.hint


def test_both_byte_orders_in_one_file_are_refused():
    for first, second in itertools.permutations(["utf-16-le", "utf-16-be"]):
        assert codes(marked(GAME, first) + marked(GAME, second)) == ["unreadable"]


def test_a_mixed_file_is_not_rewritten(tmp_path):
    (path := tmp_path / "a.boop").write_bytes(data := GAME.encode() + GAME.encode("utf-16"))
    boop.reformat(path, on_diagnostic=bool)
    assert path.read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("filler", ["🐈", "a\r\n"])
def test_nothing_breaks_at_the_edge_of_a_block(encoding, filler):
    for shift in range(4):
        comment = "x" * shift + filler * BLOCK + "x"
        (game,), diagnostics = read(f"{{{comment}}} c3".encode(encoding))
        assert (game.preface, diagnostics) == ((comment.replace("\r", ""),), [])


def test_only_the_lines_that_need_it_are_read_as_windows_1252():
    data = '[Event "é"]\n'.encode() + '[Orange "ë"]\n[Gray "€"]'.encode("cp1252")
    (game,), (found,) = read(data)
    assert [game.tags[name] for name in ("Event", "Orange", "Gray")] == ["é", "ë", "€"]
    assert (found.code, found.line, found.column) == ("guessed-encoding", 2, 10)


def test_a_named_encoding_is_used_and_its_failures_cost_one_game():
    assert (
        boop.loads('[Orange "Аня"]'.encode("koi8-r"), encoding="koi8-r")[0].tags["Orange"] == "Аня"
    )
    games, (found,) = read(b'[Orange "\xe9"] c3 *\n\n1. d4 *', encoding="utf-8")
    assert (len(games), found.code, found.column) == (1, "unreadable", 10)


@pytest.mark.parametrize("name", ["klingon", "rot13", "base64"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(boop.UsageError):
        boop.loads(b"c3", encoding=name)


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04abc", bytes(range(256)) * 9, bytes(5000), b"{\\rtf1 c3}"]
)
def test_other_kinds_of_file_are_named(data):
    assert codes(data) == ["unreadable"]


@pytest.mark.parametrize("to", ["boop", "json", "jsonl", "csv"])
def test_reading_is_lazy(to):
    stream = io.BytesIO(boop.dumps(boop.loads(SHORT_GAME) * 5000, to).encode())
    assert next(boop.read(stream)).result == "1-0"
    assert stream.tell() <= 4 * BLOCK < len(stream.getvalue())


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_wide_encodings_need_no_mark(encoding):
    assert boop.loads(GAME.encode(encoding)) == boop.loads(GAME)


@pytest.mark.parametrize("heading", ["Турнир\n", "とても上手な大会です\n"])
def test_utf16_in_other_scripts_is_not_taken_for_a_mix(heading):
    assert boop.loads((heading + GAME).encode("utf-16")) == boop.loads(heading + GAME)


def test_windows_1252_is_read_among_utf8_on_one_line():
    (game,), (found,) = read('[Event "é"] '.encode() + '[Orange "Zoë"]'.encode("cp1252"))
    assert (game.tags["Event"], game.tags["Orange"], found.code) == ("é", "Zoë", "guessed-encoding")


@pytest.mark.parametrize("to", ["boop", "json", "csv"])
def test_a_mark_inside_a_comment_is_kept(to):
    game = boop.Game().play("c3", comment="a\n\ufeff[b")
    assert boop.loads(boop.dumps(game, to)) == [game]
