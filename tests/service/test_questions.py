"""The service, with no server around it."""

import json
import subprocess
import sys

import pytest
from pydantic import TypeAdapter, ValidationError

import boopnotation as boop
from boopnotation.service.questions import Service, types_of
from tests.support import SHORT_GAME


def test_the_service_needs_no_terminal_and_no_server():
    script = "import sys; from boopnotation.service import folder_questions, questions"
    script += "; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert b"boopnotation.service.scoring" in loaded.split()
    assert not {b"click", b"rich", b"starlette", b"uvicorn"} & set(loaded.split())


def test_each_reply_is_of_its_declared_type(tmp_path):
    boop.Event.new(tmp_path, ["Ana", "Bo", "Cy"]).pair()
    (tmp_path / "old.boop").write_text(f"{SHORT_GAME}\n1. c3 c3 *")
    service = Service(tmp_path, {"scorers": "http://localhost/"})
    service.games.folder.catch_up()
    link = {"file": "round-1.boop", "game": "1"}
    record = {"tags": {"Orange": "Ana", "Gray": "Bo"}, "moves": ["c3"]}
    faulty = {"name": "a.boop", "data": "YzMgYzMgKgoKMS4gZDQge0htLn0gKGQzKSAq"}
    requests = {
        "game": link,
        "board": link,
        "choice": link | {"move": "c3"},
        "download": link,
        "submit": {"phone": "ab" * 8, "id": "1", "record": record},
        "order": {"action": "add", "name": "Di"},
        "read": {"files": [faulty]},
        "lines": {"text": "a1 f6"},
        "compare": {"a": faulty, "b": {"name": "b.boop", "data": "YzMgZDQgKg=="}},
        "repairs": {"files": [faulty]},
        **{name: {} for name in ("access", "hall", "names", "twins", "removed", "desk")},
    }
    for name, request in requests.items():
        reply = json.dumps(service.answer(name, request), default=vars)
        adapter = TypeAdapter(types_of(service.questions[name])[1])
        assert json.loads(adapter.dump_json(adapter.validate_json(reply))) == json.loads(reply)


def test_a_request_of_the_wrong_shape_is_refused():
    with pytest.raises(ValidationError):
        Service().answer("write", {"text": "c3", "to": "pdf"})
