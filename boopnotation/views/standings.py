"""The tournament table as text, a spreadsheet, JSON or a page with a crosstable."""

from collections import defaultdict
from collections.abc import Iterable

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..findings.standings import Standings, event_of
from ..record.diagnostics import Diagnostic, players_of
from ..record.typography import name_key
from .rounds import cells_by_round, described, with_halves
from .tables import Table, notes_in_words, write_table
from .templates import render

FORMATS = ("table", "csv", "json", "html", "xlsx", "markdown")
_COLUMNS = {
    "rank": "Rank",
    "name": "Name",
    "points": "Points",
    "games": "Played",
    "wins": "Won",
    "draws": "Drawn",
    "losses": "Lost",
    "buchholz": "Buchholz",
    "sonneborn_berger": "S-B",
}
_NOT_FOR_THE_PUBLIC = ("unfinished", "not-read")
_RAISE_NO_DOUBT = (*_NOT_FOR_THE_PUBLIC, "overruled", "tied-cut")
_BEFORE_NOTES = "Not counted, or counted on a guess:"
_ON_A_GUESS = "A result is counted on a guess, for the organiser to check."
_IN_PLAIN_WORDS = {
    "overruled": "The organiser has ruled on the result.",
    "sheets-disagree": "The score sheets disagree, for the organiser to settle.",
    "not-counted": "A record was handed in that does not count.",
    "differing-copy": "A game has a second version, which does not count.",
    "missing-round": "A round, or a result of it, is missing.",
    "other-date": "A result counts, although it has another day's date.",
    "taken-back": "Something that was saved has been lost, for the organiser to check.",
    "bad-event": "The event's settings have a mistake, for the organiser to mend.",
    "similar-names": "Two names are alike, and count as two players.",
    **dict.fromkeys(("counted-once", "double-booked", "repeated-result"), _ON_A_GUESS),
    **dict.fromkeys(
        ("dated-round", "guessed-boundary", "guessed-match", "doubtful-row"), _ON_A_GUESS
    ),
}
_MOST_CROSSED = 100  # players; a wider crosstable helps nobody


def write_standings(table: Standings, to: str) -> str | bytes:
    if to not in FORMATS:
        raise UsageError(f"{to!r} is not one of {listed(FORMATS)}.")
    if to == "html":
        return standings_page(table)
    rows = [[getattr(player, key) for key in _COLUMNS] for player in table]
    return write_table(
        Table(
            "Standings", "players", [*_COLUMNS], rows, _rows(table), _summaries(table), table.notes
        ),
        to,
    )


def _columns(table: Standings) -> dict[str, str]:
    """Return the keys and titles of the columns to show. A round robin has no Buchholz column."""
    event = event_of(table)
    has_buchholz = not event or event.settings.system == "swiss"
    return {key: title for key, title in _COLUMNS.items() if has_buchholz or key != "buchholz"}


def _rows(table: Standings) -> list[list[str]]:
    def shown(value: object) -> str:
        return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)

    columns = _columns(table)
    return [[*columns.values()], *([shown(getattr(row, key)) for key in columns] for row in table)]


def _summaries(table: Standings) -> list[str]:
    lines = _caveats(table)
    if (event := event_of(table)) and event.winners:
        lines.insert(0, f"{event.settings.name} is won by {listed(event.winners, 'and')}.")
    return [*lines, _BEFORE_NOTES] if table.notes else lines


def _caveats(table: Standings) -> list[str]:
    event, lines = event_of(table), []
    if event and len(event.rounds) > event.settings.rounds:
        lines.append("The playoff decides the first places, and adds no points.")
    if not event and (waiting := [player.name for player in table if player.unfinished]):
        lines.append(f"Not counted yet: unfinished games of {listed(waiting, 'and')}.")
    return lines


def in_plain_words(notes: Iterable[Diagnostic], known: Iterable[str]) -> list[str]:
    """Reword the notes on the standings for the public, without repeats.

    Only `known` players are named, since a cell of a form may hold anything, such as an email
    address.
    """
    keys = set(map(name_key, known))
    told = (_plain_words(note, keys) for note in notes if note.code not in _NOT_FOR_THE_PUBLIC)
    return list(dict.fromkeys(told))


def _plain_words(note: Diagnostic, known: set[str]) -> str:
    """Reword one note on the standings for the public, without file names or technical details."""
    names = filter(None, (players_of(note) or "").split(" – "))
    players = [name if name_key(name) in known else "?" for name in names]
    if note.code in ("tied-cut", "stale-pairing") or (note.code == "overruled" and not note.game):
        return note.message  # the message is about players, and names no record
    if note.code == "sheets-disagree" and note.severity == "warning":
        words = "The score sheets differ in their moves, and count as one game."
    elif players:
        words = _IN_PLAIN_WORDS.get(note.code, "A record has a mistake, and does not count.")
    else:
        words = _IN_PLAIN_WORDS.get(note.code, "Something that was handed in is not counted.")
    return f"{' – '.join(players)}: {words}" if any(name != "?" for name in players) else words


def standings_page(
    table: Standings, live: bool = False, site: dict[str, object] | None = None
) -> str:
    """Return the standings as an HTML page. `site` has the links if it is a site's front page."""
    event = event_of(table)
    titles, *rows = _rows(table)
    crossed = [] if event or len(table) > _MOST_CROSSED else _crosstable(table)
    about = described(event.settings) if event else None
    if event and event.settings.date:
        about = f"{event.settings.date} · {about}"
    summary, notes = _caveats(table), notes_in_words(table.notes)
    if event or live:
        notes = in_plain_words(
            table.notes, event.settings.names if event else (r.name for r in table)
        )
    elif notes:
        summary.append(_BEFORE_NOTES)
    return render(
        "standings.html",
        titles=titles,
        rows=rows,
        event=event,
        about=about,
        by_round=event and cells_by_round(event),
        crossed=crossed,
        has_byes=any(cells[-1] for _, cells in crossed),
        summary=summary,
        notes=notes,
        is_in_doubt=any(note.code not in _RAISE_NO_DOUBT for note in table.notes),
        live=live,
        site=site,
    )


def _crosstable(table: Standings) -> list[tuple[str, list[str]]]:
    crossed = []
    for player in table:
        against = defaultdict(list)
        for encounter in player.encounters:
            against[encounter.opponent].append(encounter.points)
        opponents = [*(other.name for other in table), None]
        crossed.append((player.name, [_scores(against[name]) for name in opponents]))
    return crossed


def _scores(points: list[float]) -> str:
    if len(points) > 5:
        return f"{sum(points):g} of {len(points)}"
    return " ".join(map(with_halves, points))
