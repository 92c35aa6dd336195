"""Rendering the Jinja templates in `assets`, with users' text escaped."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

ASSETS = Path(__file__).with_name("assets")

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _printable(value: Any) -> Any:
    return _NOT_IN_XML.sub("\ufffd", value) if type(value) is str else value


@cache
def _inline(name: str) -> Markup:
    """Return an asset's text to embed in a page, so that the page needs no other file."""
    return Markup((ASSETS / name).read_text(encoding="utf-8"))


def _digest(script: str) -> str:
    """Return the hash by which a content security policy allows this script and no other."""
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(ASSETS),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_printable,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.globals |= {"inline": _inline, "digest": _digest}


def render(template: str, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
