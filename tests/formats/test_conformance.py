import pytest

import boopnotation as boop
from tests.support import notation, vectors

CASES = [(".boop", case) for case in vectors("reading") + vectors("more-reading")]
CASES += [(".csv", case) for case in vectors("sheets") + vectors("more-sheets")]


def all_comments(line):
    yield from line.preface
    for ply in line.plies:
        yield from ply.comments
        for variation in ply.variations:
            yield from all_comments(variation)


@pytest.mark.parametrize(("suffix", "case"), CASES, ids=[case["name"] for _, case in CASES])
def test_a_file_means_what_its_vector_says(tmp_path, suffix, case):
    path = tmp_path / f"record{suffix}"
    path.write_bytes(case["text"].encode(case["encoding"]))
    found = []

    games = list(boop.read(path, on_diagnostic=found.append))

    errors = [{"code": d.code, "line": d.line} for d in found if d.severity == "error"]
    assert errors == case["errors"]
    assert [d.code for d in found if d.severity == "warning"] == case["warnings"]
    for game, expected in zip(games, case["games"], strict=True):
        assert notation(game) == expected["moves"]
        assert game.result == expected["result"]
        assert expected["tags"].items() <= dict(game.tags).items()
        assert set(expected["comments"]) <= set(all_comments(game))
        for to in ("boop", "json", "jsonl", "csv"):
            assert boop.loads(boop.dumps(game, to)) == [game]
