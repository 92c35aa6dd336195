"""The service, as the app's worker calls it."""

import traceback

from pyodide.ffi import to_js
from worker import progress

from boopnotation.engine.errors import BoopError
from boopnotation.record.diagnostics import Fault
from boopnotation.service.questions import Service, reply_json
from boopnotation.service.study import ON_DEVICE, reason_for

_SERVICE = Service(limits=ON_DEVICE, progress=progress)


def answer(name: str, request: str) -> object:
    """The bytes of a file, or else an `Answer` of web/service.ts as JSON."""
    try:
        reply = _SERVICE.answer(name, request.encode(errors="replace"))
    except (BoopError, Fault) as error:
        return _refusal(reason_for(error))
    except Exception as error:
        traceback.print_exc()
        return _refusal(f"This is a fault of the app, and your games are as they were: {error!r}")
    return to_js(reply) if isinstance(reply, bytes) else reply_json({"ok": True, "reply": reply})


def _refusal(why: str) -> str:
    return reply_json({"ok": False, "error": why, "isInvalid": True})
