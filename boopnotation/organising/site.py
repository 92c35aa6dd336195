"""The files of an event's website or a season's, and writing them into a folder."""

import re
from contextlib import suppress
from pathlib import Path

from ..engine.errors import UsageError
from ..files.folders import SITE_MARK, is_event
from ..files.formats import format_named, writer_of
from ..files.reading import ReadOptions
from ..files.replacing import Target
from ..files.writing import refuse_hiding
from ..record.game import Game
from ..views.season import season_pages
from ..views.site import site_games, site_pages
from .folder import EventFolder, read_event
from .season_site import gather

_OUR_FILE = r"(?:index|games|(?:round|player)-[0-9]+)\.html|games\.(?:boop|json)"
_OUR_NAME = re.compile(rf"(?:event-[0-9]+/)?(?:{_OUR_FILE})")


def site_files(folder: Path, options: ReadOptions) -> dict[str, str]:
    """They are named by numbers, never by anything that a person typed."""
    mark = {SITE_MARK: "boop publish wrote this folder, so its games are not counted.\n"}
    if is_event(folder):
        return mark | _event_files(read_event(folder, options))
    name, season = folder.resolve().name, gather(folder, options)
    events = {f"event-{number}": event for number, event in enumerate(season.events, 1)}
    states = {within: event.state for within, event in events.items()}
    files = mark | season_pages(name, states, season.ratings, season.careers, season.games)
    for within, event in events.items():
        files |= {f"{within}/{file}": text for file, text in _event_files(event, name).items()}
    return files | _downloads([one.game for one in season.games])


def _event_files(event: EventFolder, season: str | None = None) -> dict[str, str]:
    sound = {origin: game for origin, game in event.games.items() if isinstance(game, Game)}
    state = event.public_state()
    return site_pages(state, sound, season) | _downloads(site_games(state, sound))


def _downloads(games: list[Game]) -> dict[str, str]:
    writers = {f"games.{name}": writer_of(format_named(name)) for name in ("boop", "json")}
    return {
        name: "".join(map(str, writer.join(map(writer.render, games))))
        for name, writer in writers.items()
    }


def write_site(folder: Path, site: Path, options: ReadOptions) -> Path:
    if not folder.is_dir():
        raise UsageError(f"{folder} is no folder. Name an event's, or one of events and games.")
    if folder.resolve().is_relative_to(site.resolve()):
        raise UsageError(f"The site needs a folder of its own, such as {folder / 'site'}.")
    refuse_hiding(site)
    _refuse_hiding_from_season(folder, site)
    there = [path.relative_to(site).as_posix() for path in (*site.glob("*"), *site.glob("*/*"))]
    ours = list(filter(_OUR_NAME.fullmatch, there))
    in_the_way = [*ours, *(name for name in there if name.endswith(".boop") and "/" not in name)]
    if in_the_way and SITE_MARK not in there:
        raise UsageError(f"{site} holds {min(in_the_way)}, which is not of a site of ours.")
    files = site_files(folder, options)
    for name, text in files.items():
        for link in filter(Path.is_symlink, {site / name.partition("/")[0], site / name}):
            link.unlink()
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        with Target(site / name).replacing() as stream:
            stream.write(text.encode())
    for stale in (site / name for name in ours if name not in files):
        if stale.parent == site or not stale.parent.is_symlink():
            stale.unlink(missing_ok=True)
            with suppress(OSError):  # unless it was the last of an event that has gone
                stale.parent.rmdir()
    return site / "index.html"


def _refuse_hiding_from_season(folder: Path, site: Path) -> None:
    if site.resolve().is_relative_to(folder.resolve()) and not (site / SITE_MARK).exists():
        for path in site.rglob("*.boop"):
            raise UsageError(f"A site in {site} would hide {path}. It needs a folder of its own.")
