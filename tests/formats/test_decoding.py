import io
import itertools

import pytest

import boopnotation as boop
from boopnotation.formats.decoding import BLOCK
from tests.support import SHORT_GAME, codes, read

GAME = SHORT_GAME.replace("Ana", "Zoë 🐈")
MARKED = [GAME.encode(), *(f"\ufeff{GAME}".encode(e) for e in ("utf-8", "utf-16-le", "utf-16-be"))]


@pytest.mark.parametrize("parts", list(itertools.product(MARKED, repeat=2)), ids=lambda _: "")
def test_files_of_different_encodings_can_be_concatenated(parts):
    assert read(b"".join(parts)) == (boop.loads(GAME) * 2, [])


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
@pytest.mark.parametrize("heading", ["", "Турнир\n", "大会\n"])
def test_wide_encodings_need_no_mark(encoding, heading):
    assert boop.loads((heading + GAME).encode(encoding)) == boop.loads(heading + GAME)


@pytest.mark.parametrize("to", ["boop", "json", "jsonl", "csv"])
@pytest.mark.parametrize("encodings", [("utf-8-sig", "utf-8-sig"), ("utf-16", "utf-8-sig")])
def test_marked_files_of_each_format_can_be_joined(to, encodings):
    text = boop.dumps(boop.loads(GAME), to)
    assert read(b"".join(map(text.encode, encodings))) == (boop.loads(GAME) * 2, [])


@pytest.mark.parametrize(("first", "second"), [("utf-8", "utf-16"), ("utf-16", "utf-8")])
def test_files_can_be_joined_at_the_edge_of_a_block(first, second):
    width = len("x".encode(first.replace("16", "16-le")))
    for length in range(BLOCK // width - 45, BLOCK // width):
        long = f"{{{'x' * length}}} c3 *\n"
        assert read(long.encode(first) + GAME.encode(second)) == (boop.loads(long + GAME), [])


@pytest.mark.parametrize("to", ["boop", "json", "csv"])
def test_a_mark_inside_a_comment_is_kept(to):
    game = boop.Game().play("c3", comment="a\n\ufeff[b")
    assert boop.loads(boop.dumps(game, to)) == [game]
