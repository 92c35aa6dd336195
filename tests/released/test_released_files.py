"""Each folder holds made-up games as a release stored them (1.0: commit 9a0e80d), untouched."""

import re
from pathlib import Path

import pytest

import boopnotation as boop
from tests.support import read

ADDED_KEYS = re.compile(r'"review":\{.*?"turning_point":\w+\},')
FILES = sorted(Path(__file__).parent.glob("*/games.*"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}{path.suffix}")
def test_a_stored_file_opens_whole_and_is_written_the_same(path):
    games, diagnostics = read(path.read_bytes())
    assert [found for found in diagnostics if found.severity == "error"] == []
    assert boop.dumps(games).encode() == path.with_suffix(".boop").read_bytes()
    written = ADDED_KEYS.sub("", boop.dumps(games, path.suffix[1:]))
    assert written.encode() == path.read_bytes()
