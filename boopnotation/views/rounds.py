"""An event's rounds: in words, as JSON, as a crosstable, and as sheets to print."""

from dataclasses import dataclass

from ..findings.standings import Board, EventState, Meeting, Pairing, Settings
from ..record.clocks import TimeControl
from ..record.results import Score
from ..record.words import counted
from .plain_text import harmless, in_columns
from .templates import render

_STATUS = {"waiting": "", "playing": "{} so far", "disputed": "disputed", "tied": "{}, level"}


def described(settings: Settings) -> str:
    """Summarise an event's settings, as in `14 players · Swiss, 4 rounds · best of 3`."""
    system = "Swiss" if settings.system == "swiss" else "round robin"
    parts = [
        counted(len(settings.players), "player"),
        f"{system}, {counted(settings.rounds, 'round')}",
    ]
    if settings.best_of > 1:
        parts.append(f"best of {settings.best_of}")
    if settings.playoff:
        parts.append(f"playoff of {settings.playoff}")
    if control := TimeControl.read(settings.time_control):
        parts.append(str(control))
    return " · ".join(parts)


def with_halves(points: float) -> str:
    """Write points with a sign for a half, such as `1½` for 1.5."""
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


def score_words(score: Score) -> str:
    return "–".join(map(with_halves, score))


def status_words(match: Meeting | Board) -> str:
    if match.is_void:
        return "struck"
    words = _STATUS.get(match.status, "{}").format(score_words(match.score))
    return f"{words} by forfeit" if match.is_forfeit and words else words


def pairing_json(pairing: Pairing) -> dict[str, object]:
    boards = [
        {"board": one.board, "orange": one.orange, "gray": one.gray} for one in pairing.boards
    ]
    return {"round": pairing.round, "boards": boards, "byes": list(pairing.byes)}


def pairing_text(pairing: Pairing) -> str:
    rows = [("Board", "Orange", "Gray", "")]
    rows += [(str(one.board), one.orange, one.gray, status_words(one)) for one in pairing.boards]
    rows += [
        ("Bye", name, "", "struck" if name in pairing.struck_byes else "") for name in pairing.byes
    ]
    number = "" if pairing.title.startswith("Round") else f" (round {pairing.round})"
    heading = f"{pairing.title}{number}. Orange starts."
    return harmless("".join(f"{line}\n" for line in [heading, *in_columns(rows, [False] * 4)]))


@dataclass(frozen=True)
class RoundCell:
    """One player's result in one round of a crosstable.

    `kind` is won, drawn, lost, open or struck.
    """

    result: str
    opponent: str | None
    kind: str


def cells_by_round(state: EventState) -> dict[str, list[RoundCell | None]]:
    cells: dict[str, list[RoundCell | None]] = {
        row.name: [None] * len(state.rounds) for row in state.table
    }
    for meetings in state.rounds:
        for meeting in meetings:
            for name in cells.keys() & meeting.players:
                cells[name][meeting.round - 1] = cell_of(meeting, name)
    return cells


def cell_of(meeting: Meeting, name: str) -> RoundCell:
    if meeting.is_void:
        return RoundCell("struck", meeting.opponent_of(name), "struck")
    points = meeting.seen_by(name, meeting.points)[0] if meeting.points else None
    kind = {1: "won", 0.5: "drawn", 0: "lost", None: "open"}[points]
    score = score_words(meeting.seen_by(name, meeting.score))
    if not meeting.gray:
        return RoundCell(f"bye {with_halves(points or 0)}", None, kind)
    if points is not None and meeting.is_forfeit:
        return RoundCell(f"{with_halves(points)} F", meeting.opponent_of(name), kind)
    result = {"waiting": "to play", "disputed": "disputed", "decided": score}
    return RoundCell(result.get(meeting.status, f"{score} …"), meeting.opponent_of(name), kind)


def score_sheets(state: EventState | None) -> str:
    """Return a page of score sheets to print, one for each possible game of the latest round.

    Without an event or any games, the page has one blank sheet.
    """
    if not state:
        return render("sheets.html", sheets=[{}])
    settings, sheets = state.settings, []
    for meeting in state.current:
        if meeting.gray and not meeting.is_void:
            about = {"Event": settings.name, "Date": settings.date, "Rules": settings.rules}
            about |= {"Orange": meeting.orange, "Gray": meeting.gray}
            about["Time"] = str(TimeControl.read(settings.time_control) or "")
            about["Round"] = settings.stage(meeting.round) or str(meeting.round)
            for game in range(1, settings.best_of + 1):
                first = "Orange" if game % 2 else "Gray"
                sheets.append(about | {"Board": meeting.board, "Game": game, "First": first})
    return render("sheets.html", sheets=sheets or [{}])
