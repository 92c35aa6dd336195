"""Events that come as zips, as the app keeps them: their websites, and the season's."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel
from typing_extensions import TypedDict

from ..files.zips import unzip_event, zipped
from .study import File


class Events(BaseModel):
    """Without `as_season`, there is just one."""

    events: list[File]
    as_season: bool


class Website(TypedDict):
    files: dict[str, str]


def website(asked: Events) -> Website:
    from ..organising.site import site_files  # it loads pairing

    with TemporaryDirectory() as name:
        season = folder = Path(name, "My events")
        for number, event in enumerate(asked.events, 1):
            folder = season / f"{number} {re.sub(r'[^ 0-9A-Za-z]', '', event.name)[:40]}".strip()
            unzip_event(event.data, folder)
        source = season if asked.as_season else folder
        files = site_files([source], {"on_diagnostic": lambda _: None})
    return Website(files=files)


def zipped_website(asked: Events) -> bytes:
    return zipped({name: text.encode() for name, text in website(asked)["files"].items()})
