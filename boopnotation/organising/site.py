"""Writing an event's website into a folder."""

import re
from pathlib import Path

from ..engine.errors import UsageError
from ..files.folders import SITE_MARK
from ..files.formats import format_named, writer_of
from ..files.replacing import Target
from ..files.writing import refuse_hiding
from ..record.game import Game
from ..views.site import site_games, site_pages
from .folder import EventFolder

_OUR_NAME = re.compile(r"(?:index|games|(?:round|player)-[0-9]+)\.html|games\.(?:boop|json)")


def write_site(event: EventFolder, site: Path) -> Path:
    """Files are named by numbers, never by anything that a person typed."""
    if event.path.resolve().is_relative_to(site.resolve()):
        raise UsageError(f"The site needs a folder of its own, such as {event.path / 'site'}.")
    refuse_hiding(site)
    there = [path.name for path in site.iterdir()] if site.exists() else []
    in_the_way = [name for name in there if _OUR_NAME.fullmatch(name) or name.endswith(".boop")]
    if in_the_way and SITE_MARK not in there:
        raise UsageError(f"{site} holds {min(in_the_way)}, which is not of a site of ours.")
    sound = {origin: game for origin, game in event.games.items() if isinstance(game, Game)}
    state = event.public_state()
    files = {SITE_MARK: "boop publish wrote this folder, so its games are not counted.\n"}
    files |= site_pages(state, sound)
    games = site_games(state, sound)
    for name in ("boop", "json"):
        writer = writer_of(format_named(name))
        files[f"games.{name}"] = "".join(map(str, writer.join(map(writer.render, games))))
    site.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        if (site / name).is_symlink():
            (site / name).unlink()
        with Target(site / name).replacing() as stream:
            stream.write(text.encode())
    for name in there:
        if _OUR_NAME.fullmatch(name) and name not in files:
            (site / name).unlink()
    return site / "index.html"
