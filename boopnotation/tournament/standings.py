"""The tournament table: points, then Buchholz, Sonneborn-Berger and wins."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..engine.errors import UsageError
from ..findings.standings import Encounter, Standing, Standings
from .doubts import Doubts, explain_game
from .games import games_played
from .matches import Match, games_counted, match_points, matches_of, warn_of_double_bookings
from .names import warn_of_close_names
from .records import Points, Record


def rank_players(
    records: Iterable[Record], by: str, best_of: int | None, doubts: Doubts
) -> Standings:
    if by not in ("match", "game"):
        raise UsageError(f"Standings go by match or by game, not by {by!r}.")
    if best_of is not None and (type(best_of) is not int or best_of < 1):
        raise UsageError(f"A match is the best of one game or more, not of {best_of!r}.")
    named = list(_with_players(records, doubts))
    games = games_played(named)
    names: dict[str, str] = {}
    for record in named:
        for player, name in zip(record.players, record.names, strict=True):
            if not record.flaw:
                names.setdefault(player, name)
    matches = matches_of(games, best_of, doubts)
    met: dict[str, list[tuple[str | None, float]]] = {player: [] for player in names}
    for match in matches:
        for points in _counted(match, by, best_of, doubts):
            for player, scored in points.items():
                met[player].append((next((one for one in points if one != player), None), scored))
    warn_of_double_bookings(matches, doubts)
    warn_of_close_names(named, doubts.report)
    unfinished = Counter(one for game in games if game.is_unfinished for one in game.first.players)
    return Standings(_ranked(names, met, unfinished), doubts.notes)


def _with_players(records: Iterable[Record], doubts: Doubts) -> Iterator[Record]:
    for record in records:
        if record.has_players:
            yield record
        elif record.flaw:
            doubts.report_flaw(record.flaw, "Not counted:")
        else:
            message = "This game does not name two different players, so it is not counted."
            doubts.report(
                record.finding("not-counted", message, "give it an Orange and a Gray tag")
            )


def _counted(match: Match, by: str, best_of: int | None, doubts: Doubts) -> list[Points]:
    for game in match:
        explain_game(game, len(match) > 1 or (best_of or 1) > 1, doubts)
        if game.is_unfinished:
            doubts.note(game.first.finding("unfinished", "Not counted: this game has no result."))
    games = games_counted(match, doubts)
    if by == "game" or len(match[0].first.players) == 1:
        return list(filter(None, games))
    if points := match_points(match, games, best_of):
        return [points]
    for game in match if any(games) else ():
        if game.points:
            message = "Not counted yet: its match is not decided."
            if len(match) == 1 and game.first.is_bare and not game.is_match:
                message += " If this is the whole match, give its score, such as 2-0."
            doubts.note(game.first.finding("unfinished", message))
    return []


def _ranked(
    names: dict[str, str], met: dict[str, list[tuple[str | None, float]]], unfinished: Counter[str]
) -> list[Standing]:
    points = {player: float(sum(scored for _, scored in own)) for player, own in met.items()}
    merits = {
        player: (
            points[player],
            float(sum(points[opponent] for opponent, _ in own if opponent)),
            float(sum(scored * points[opponent] for opponent, scored in own if opponent)),
            sum(scored == 1 for _, scored in own),
        )
        for player, own in met.items()
    }
    order = sorted(sorted(names), key=merits.__getitem__, reverse=True)
    ranks: dict[object, int] = {}
    table = []
    for place, player in enumerate(order, 1):
        scores = Counter(scored for _, scored in met[player])
        table.append(
            Standing(
                rank=ranks.setdefault(merits[player], place),
                name=names[player],
                points=points[player],
                games=len(met[player]),
                wins=scores[1],
                draws=scores[0.5],
                losses=scores[0],
                buchholz=merits[player][1],
                sonneborn_berger=merits[player][2],
                unfinished=unfinished[player],
                encounters=tuple(
                    Encounter(other and names[other], scored) for other, scored in met[player]
                ),
            )
        )
    return table
