"""From the sheets handed in to the games that were played: each once, and disputes reported."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rapidfuzz.distance import Levenshtein

from ..record.codes import Severity
from ..record.diagnostics import Diagnostic, Fault, Origin, Place
from ..record.ending import DRAW, OPEN
from ..record.game import Game
from ..record.identity import TURNED_SQUARES, fingerprint, name_key, squares_of

Report = Callable[[Diagnostic], object]

_POINTS = {"1-0": (1.0, 0.0), "0-1": (0.0, 1.0), DRAW: (0.5, 0.5), "0-0": (0.0, 0.0)}
_NOWHERE = Origin("", 1, 1)
_TELLING = 8  # moves, from which on two records can be seen to be of one game or of two
_MOST_DIFFERENT = 0.4
_MOST_COMPARED = 20  # earlier games of the same players and round; bots have thousands


@dataclass(frozen=True, slots=True)
class Result:
    """What the standings need of one record. `names` are Orange's and Gray's, or a bye's one."""

    names: tuple[str, ...]
    points: tuple[float, ...] | None  # None while the game goes on
    round: str
    game: str
    event: str
    date: str
    squares: bytes
    fingerprint: bytes
    origin: Origin

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(map(name_key, self.names))

    @property
    def points_by_player(self) -> dict[str, float]:
        return dict(zip(self.players, self.points or (), strict=False))

    def finding(
        self, code: str, message: str, hint: str, severity: Severity | None = None
    ) -> Diagnostic:
        fault = Fault(code, message, Place(self.origin.line), hint, severity=severity)
        return fault.diagnostic(
            self.origin.file, self.origin.game, " – ".join(filter(None, self.names))
        )


def result_of(game: Game, origin: Origin = _NOWHERE) -> Result:
    names: tuple[str, ...] = (game.tags.get("Orange", ""), game.tags.get("Gray", ""))
    points: tuple[float, ...] | None = _POINTS.get(game.result)
    present = [name for name in names if name_key(name) not in ("", "bye")]
    if len(present) == 1 and (game.termination == "bye" or not game.plies):
        if game.termination == "bye" and game.result == OPEN:
            points = (1.0, 1.0)
        names, points = (present[0],), points and (points[names.index(present[0])],)
    round, number, event, date = (
        name_key(game.tags.get(tag, "")) for tag in ("Round", "Game", "Event", "Date")
    )
    return Result(
        names, points, round, number, event, date, squares_of(game), fingerprint(game), origin
    )


def games_played(results: Iterable[Result], report: Report) -> list[Result]:
    """In the order handed in. A game whose sheets give different results stays open."""
    played: list[Result] = []
    seen = set()
    meetings: dict[object, list[int]] = defaultdict(list)
    disputed = set()
    for result in results:
        players = result.players
        if "" in players or len(set(players)) < len(players):
            message = "This game does not name two different players, so it is not counted."
            report(result.finding("not-counted", message, "give it an Orange and a Gray tag"))
            continue
        # In a club's list of results, only the date tells one week's game from the next.
        identity = (
            players,
            result.round,
            result.game,
            result.fingerprint,
            not result.squares and result.date,
        )
        if identity in seen:
            continue
        seen.add(identity)
        earlier = meetings[frozenset(players), result.round, result.game]
        twin = next((n for n in earlier[-_MOST_COMPARED:] if _one_game(played[n], result)), None)
        if twin is None:
            earlier.append(len(played))
            played.append(result)
        elif not _reconcile(played[twin], result, report):
            disputed.add(twin)
        elif played[twin].points is None:
            played[twin] = result
    return [replace(one, points=None) if n in disputed else one for n, one in enumerate(played)]


def _one_game(one: Result, other: Result) -> bool:
    """Whether two different records with the same players, Round and Game are of one game."""
    same_colors = one.players == other.players
    shorter, longer = sorted((one.squares, other.squares), key=len)
    if not shorter and one.date and other.date and one.date != other.date:
        return False
    if len(shorter) < _TELLING or (one.round and one.game and one.event == other.event):
        return bool(one.round) and (same_colors or bool(one.game))
    turned = (longer.translate(table) for table in TURNED_SQUARES.values())
    distance = min(Levenshtein.distance(shorter, squares[: len(shorter)]) for squares in turned)
    return distance <= (_MOST_DIFFERENT if one.round else _MOST_DIFFERENT / 4) * len(shorter)


def _reconcile(first: Result, second: Result, report: Report) -> bool:
    """Report how two sheets of one game differ. False if it is in who won."""
    outcomes = [result.points_by_player for result in (first, second) if result.points]
    agree = len(outcomes) < 2 or outcomes[0] == outcomes[1]
    if agree and not (first.squares and second.squares):
        return True  # one is only a line in a list of results, or of pairings
    message = f"This sheet and game {first.origin.game} of {first.origin.file} disagree on the "
    message += "moves, and count as one game." if agree else "result, so neither is counted."
    hint = "compare them with `boop diff`; if they are two games, give each a Game tag of its own"
    report(second.finding("sheets-disagree", message, hint, "warning" if agree else "error"))
    return agree
