"""`1.1/phone.json` is what the pages of commit 6fa2793 left in a browser that went offline."""

import hashlib
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.scorer import Scorer, on_disk
from tests.served import Server
from tests.support import notation

RELEASED = json.loads((Path(__file__).parent / "1.1/phone.json").read_text("utf-8"))
# Each runs before every page, and stores only before the first.
STORING = {
    "localStorage": "if (!localStorage.length) Object.assign(localStorage, %s)",
    "window.name": """window.name ||= %s;
        Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })""",
}


def as_released(where, folder, server):
    """The stored values, with this folder's id, made as the release made it, and its key."""
    released = RELEASED[where]
    folder_id = hashlib.sha256(json.dumps(str(folder.resolve())).encode()).hexdigest()[:16]
    stored = json.dumps(released["stored"])
    stored = stored.replace(released["folder"], folder_id).replace(released["key"], server.key)
    return f'if (location.protocol === "http:") {{ {STORING[where] % stored} }}'


@pytest.mark.parametrize("where", STORING)
def test_unsent_moves_and_a_scorers_key_come_back(phone, tmp_path, where):
    for name, text in RELEASED[where]["files"].items():
        (tmp_path / name).write_text(text)
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        link = server.url + RELEASED[where]["link"]
        scorer = Scorer(phone(link, script=as_released(where, tmp_path, server)))
        scorer.is_saved()
        assert notation(on_disk(tmp_path)) == ["a1", "f6", "c3", "e2", "b5"]

        expect(scorer.page.locator("#text")).to_have_value("Half a thought")
        scorer.press("Save comment")
        scorer.is_saved()
        assert on_disk(tmp_path).plies[-1].comments == ("Half a thought",)

        scorer.page.goto(f"{server.url}board?new")
        expect(scorer.page.locator('[name="Board"]')).to_have_value("7")
        expect(scorer.page.locator('[name="Rules"]')).to_have_value("own-turn")
