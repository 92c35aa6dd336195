import json
import re

import pytest

from tests.support import run, vectors


@pytest.mark.parametrize("case", vectors("counting"), ids=lambda case: case["name"])
def test_the_table_is_what_its_vector_says(tmp_path, case):
    for name, text in case["files"].items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    sources = dict.fromkeys(name.partition("/")[0] for name in case["files"])

    done = run("standings", *sources, *case["options"], "--to", "json", cwd=tmp_path)

    table = json.loads(done.stdout)
    assert {row["name"]: row["points"] for row in table["players"]} == case["points"]
    warned = set(re.findall(r"warning\[(.*?)\]", done.stderr))
    assert (warned, done.returncode) == (set(case["warnings"]), 0)
    assert warned <= {note["code"] for note in table["notes"]}
