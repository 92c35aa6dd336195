"""Saying no: in JSON to a script, and in a page with a way on to a person."""

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from ..engine.errors import BoopError
from ..files.replacing import FileChangedError
from ..record.diagnostics import Fault, RecordError
from ..views.templates import render
from .shelf import NoSuchGameError


def refusal(request: HTTPConnection, status: int, message: str) -> Response:
    path = request.scope["path"]
    is_for_script = path == "/download" and "text/html" not in request.headers.get("accept", "")
    if is_for_script or path.startswith("/api/"):
        return JSONResponse({"error": message}, status)
    return HTMLResponse(render("refusal.html", message=message), status)


def refusal_for(error: Exception) -> tuple[int, str]:
    status, message = 422, str(error)
    if isinstance(error, NoSuchGameError | FileChangedError):
        status = 404 if isinstance(error, NoSuchGameError) else 409
    elif isinstance(error, RecordError):
        message = error.diagnostic.message
    elif isinstance(error, Fault):
        message = error.message
    elif isinstance(error, OSError):
        status, message = 507, f"The server cannot use its files: {error.strerror}."
    elif isinstance(error, HTTPException):
        status, message = error.status_code, "There is no such page."
    elif not isinstance(error, BoopError):
        status, message = 400, "The request is not understood."
    return status, message


def _refuse(request: HTTPConnection, error: Exception) -> Response:
    return refusal(request, *refusal_for(error))


def app_of(routes: list[Route]) -> Starlette:
    refused = (BoopError, Fault, OSError, ValidationError, ClientDisconnect, HTTPException)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(refused, _refuse))
