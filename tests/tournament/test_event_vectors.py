import json
import shutil
from pathlib import Path

import pytest

from tests.support import run_here as run
from tests.support import vectors


def take(step):
    if "boop" in step:
        return run(*step["boop"])
    if "write" in step:
        Path(step["write"]).parent.mkdir(parents=True, exist_ok=True)
        Path(step["write"]).write_bytes(step["text"].encode(step["encoding"]))
    elif "edit" in step:
        text = Path(step["edit"]).read_text("utf-8")
        assert step["old"] in text
        Path(step["edit"]).write_text(text.replace(step["old"], step["new"], 1), "utf-8")
    else:
        Path(step["to"]).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copy if "copy" in step else shutil.move)(
            step.get("copy") or step["move"], step["to"]
        )
    return None


@pytest.mark.parametrize("case", vectors("events"), ids=lambda case: case["name"])
def test_an_event(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = list(filter(None, map(take, case["steps"])))
    *earlier, last = commands or [run("--version")]
    assert [done.stderr for done in earlier if done.returncode] == []
    assert bool(last.returncode) == case["refused"], last.stderr
    assert [text for text in case["says"] if text not in last.stdout + last.stderr] == []
    table = json.loads(run("standings", case["source"], "--to", "json").stdout)
    assert case["points"] in (None, {row["name"]: row["points"] for row in table["players"]})
    notes = json.dumps([one for one in table["notes"] if one["code"] != "unfinished"])
    assert [text for text in case["named"] if text not in notes] == []
    for name, text in case["holds"].items():
        assert text in Path(name).read_text("utf-8")
