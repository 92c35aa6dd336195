"""Making the website of an event or a season from the zipped events that the app stores."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel
from typing_extensions import TypedDict

from ..files.zips import unzip_event, zipped
from .study import SentFile


class PackedEvents(BaseModel):
    """A request for the website of one zipped event or, with `as_season`, of several.

    `title` is the club's name.
    """

    events: list[SentFile]
    as_season: bool
    title: str = ""


class Website(TypedDict):
    files: dict[str, str]


def website(asked: PackedEvents) -> Website:
    from ..organising.site import site_files  # here, since it loads the slow pairing code

    with TemporaryDirectory() as name:
        season = folder = Path(name, "My events")
        for number, event in enumerate(asked.events, 1):
            folder = season / f"{number} {re.sub(r'[^ 0-9A-Za-z]', '', event.name)[:40]}".strip()
            unzip_event(event.data, folder)
        source = season if asked.as_season else folder
        files = site_files([source], {"on_diagnostic": lambda _: None}, title=asked.title)
    return Website(files=files)


def zipped_website(asked: PackedEvents) -> bytes:
    return zipped({name: text.encode() for name, text in website(asked)["files"].items()})
