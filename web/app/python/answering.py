"""The entry point by which the app's Pyodide worker puts requests to the Python service."""

import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pyodide.ffi import to_js
from worker import progress

from boopnotation.engine.errors import BoopError
from boopnotation.files.zips import unzip_event, zipped_folder
from boopnotation.record.diagnostics import Fault
from boopnotation.service.questions import Service, reply_json
from boopnotation.service.study import ON_DEVICE, reason_for

_SERVICE = Service(limits=ON_DEVICE, progress=progress)


class _UnzippedEvent:
    """An event's zip, unpacked into a temporary folder with a service that answers about it.

    The app stores an event as a zip, and sends it with each request. For a new event it is empty.
    """

    def __init__(self, data: bytes) -> None:
        self.data, self._scratch = data, TemporaryDirectory()
        self._folder = Path(self._scratch.name)
        if data:
            unzip_event(data, self._folder)
        self._service = Service(self._folder)

    def answer(self, name: str, request: bytes) -> object:
        if self._service.games:
            self._service.games.folder.catch_up()
        reply = self._service.answer(name, request)
        if name == "order" and any(self._folder.iterdir()):
            self.data = zipped_folder(self._folder)
        return reply


_unpacked: list[_UnzippedEvent] = []  # the last event used, unless its request failed


def _ask_event(name: str, request: bytes, data: bytes) -> tuple[object, bytes | None]:
    """Answer a request about a zipped event. Return the reply, and the new zip if it changed."""
    last = _unpacked.pop() if _unpacked else None
    event = last if last and last.data == data else _UnzippedEvent(data)
    reply = event.answer(name, request)
    _unpacked.append(event)
    return reply, None if event.data == data else event.data


def answer(name: str, request: str, event: Any = None) -> object:
    """Answer a request from the app, and return a JavaScript array of the reply and an event.

    The reply is a file's bytes, or else an `Answer` of web/service.ts as JSON. The event is the new
    zip if the request changed `event`, and otherwise None.
    """
    asked, changed = request.encode(errors="replace"), None
    try:
        if event is None:
            reply = _SERVICE.answer(name, asked)
        else:
            reply, changed = _ask_event(name, asked, event.to_bytes())
    except (BoopError, Fault) as error:
        return _refusal(reason_for(error))
    except Exception as error:
        traceback.print_exc()
        return _refusal(f"This is a fault of the app, and your games are as they were: {error!r}")
    given = reply if isinstance(reply, bytes) else reply_json({"ok": True, "reply": reply})
    return to_js([given, changed])


def _refusal(why: str) -> object:
    return to_js([reply_json({"ok": False, "error": why, "isInvalid": True}), None])
