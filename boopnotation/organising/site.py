"""Making the files of an event's or a season's website, and writing them to a folder."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..files.folders import SITE_MARK
from ..files.formats import format_named, writer_of
from ..files.reading import ReadOptions, handler_in
from ..files.replacing import Target
from ..files.writing import refuse_hiding
from ..record.diagnostics import Fault
from ..record.game import Game
from ..record.public import asides_in, for_public, private_tags
from ..record.tags import tag_key
from ..views.counted import as_counted
from ..views.season import season_pages
from ..views.site import site_games, site_pages
from .folder import EventFolder, read_event
from .season import Season
from .season_site import SeasonContent, gather

_OUR_FILE = r"(?:index|games|(?:round|player)-[0-9]+)\.html|games\.(?:boop|json)"
_OUR_NAME = re.compile(rf"(?:event-[0-9]+/)?(?:{_OUR_FILE})")


class _PrivacyFilter:
    """A filter that removes the private parts of games, and remembers them for a warning."""

    def __init__(self, kept_tags: Collection[str]) -> None:
        self._kept_tags = kept_tags
        self._tags: dict[str, str] = {}
        self._has_asides = False

    def public(self, game: Game) -> Game:
        self._tags |= {tag_key(name): name for name in private_tags(game, self._kept_tags)}
        self._has_asides |= bool(asides_in(game))
        return for_public(game, self._kept_tags)

    def warning(self) -> Fault | None:
        names, parts = sorted(self._tags.values()), []
        if names:
            parts.append(f"the {'tags' if names[1:] else 'tag'} {listed(names, 'and')}")
        if self._has_asides:
            parts.append("title rows, headings and stray cells")
        hint = "to publish a tag, add --keep-tag NAME" if names else None
        return (
            Fault("not-published", f"Not published: {'; '.join(parts)}.", hint=hint)
            if parts
            else None
        )


def site_files(
    sources: list[Path],
    options: ReadOptions,
    kept_tags: Collection[str] = (),
    title: str | None = None,
) -> dict[str, str]:
    """Return the text of each file of the website, by its path within the site.

    Paths are made of numbers, and never of what a person typed. `title` is the club's name.
    """
    club = (title or "").strip()
    files = {SITE_MARK: f"boop publish wrote this folder, so its games are not counted.\n{club}"}
    privacy = _PrivacyFilter(kept_tags)
    if event := Season.in_source(sources).only:
        files |= _event_files(read_event(event, options, sources), privacy, club=club)
    else:
        first = sources[0].resolve()
        name = club or (first.name if first.is_dir() else first.stem)
        files |= _season_files(name, gather(sources, options), privacy)
    if warning := privacy.warning():
        handler_in(options)(warning.diagnostic())
    return files


def title_of(site: Path) -> str | None:
    """Return the club's name that a site was last published with, if any."""
    with suppress(OSError, UnicodeError):
        return (site / SITE_MARK).read_text("utf-8").partition("\n")[2]
    return None


def _season_files(name: str, season: SeasonContent, privacy: _PrivacyFilter) -> dict[str, str]:
    events = {f"event-{number}": event for number, event in enumerate(season.events, 1)}
    states = {within: event.state for within, event in events.items()}
    games = [one._replace(game=privacy.public(one.game)) for one in season.games]
    files = season_pages(name, states, season.ratings, season.careers, games, season.first_player)
    for within, event in events.items():
        files |= {
            f"{within}/{file}": text for file, text in _event_files(event, privacy, name).items()
        }
    # A game whose own result does not count would pass for a win in a file by itself.
    settled = (one for one in games if one.counted.basis in ("record", "elsewhere"))
    return files | _downloads([as_counted(*one) for one in settled])


def _event_files(
    event: EventFolder, privacy: _PrivacyFilter, season: str = "", club: str = ""
) -> dict[str, str]:
    state = event.public_state()
    on_boards = (origin for round in state.rounds for one in round for origin in one.records)
    sound = {
        at: privacy.public(game) for at in on_boards if isinstance(game := event.games[at], Game)
    }
    return site_pages(state, sound, season, club) | _downloads(site_games(state, sound))


def _downloads(games: list[Game]) -> dict[str, str]:
    writers = {f"games.{name}": writer_of(format_named(name)) for name in ("boop", "json")}
    return {
        name: "".join(map(str, writer.join(map(writer.render, games))))
        for name, writer in writers.items()
    }


def write_site(
    sources: list[Path],
    site: Path,
    options: ReadOptions,
    kept_tags: Collection[str] = (),
    title: str | None = None,
) -> Path:
    """Write the website into the folder `site`, and return the path of its first page."""
    if not sources:
        raise UsageError("Name an event's folder, one of events and games, or a list of results.")
    for source in sources:
        if source.resolve().is_relative_to(site.resolve()):
            raise UsageError(f"The site needs a folder of its own, such as {site / 'site'}.")
    refuse_hiding(site)
    for source in sources:
        _refuse_hiding_from_season(source, site)
    there = [path.relative_to(site).as_posix() for path in (*site.glob("*"), *site.glob("*/*"))]
    ours = list(filter(_OUR_NAME.fullmatch, there))
    in_the_way = [*ours, *(name for name in there if name.endswith(".boop") and "/" not in name)]
    if in_the_way and SITE_MARK not in there:
        raise UsageError(f"{site} holds {min(in_the_way)}, which is not of a site of ours.")
    files = site_files(sources, options, kept_tags, title)
    for name, text in files.items():
        for link in filter(Path.is_symlink, {site / name.partition("/")[0], site / name}):
            link.unlink()
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        with Target(site / name).replacing() as stream:
            stream.write(text.encode())
    for stale in (site / name for name in ours if name not in files):
        if stale.parent == site or not stale.parent.is_symlink():
            stale.unlink(missing_ok=True)
            with suppress(OSError):  # an event's folder is removed only once it is empty
                stale.parent.rmdir()
    return site / "index.html"


def _refuse_hiding_from_season(folder: Path, site: Path) -> None:
    if site.resolve().is_relative_to(folder.resolve()) and not (site / SITE_MARK).exists():
        for path in site.rglob("*.boop"):
            raise UsageError(f"A site in {site} would hide {path}. It needs a folder of its own.")
