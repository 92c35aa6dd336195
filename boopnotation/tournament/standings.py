"""The tournament table: points, then Buchholz, Sonneborn-Berger and wins."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..engine.errors import UsageError
from ..findings.standings import Encounter, Standing
from .names import warn_of_close_names
from .results import Report, Result, games_played

Points = dict[str, float]  # by player


def rank_players(results: Iterable[Result], by: str, report: Report) -> list[Standing]:
    if by not in ("match", "game"):
        raise UsageError(f"Standings go by match or by game, not by {by!r}.")
    games = games_played(results, report)
    warn_of_close_names(games, report)
    names: dict[str, str] = {}
    for game in games:
        for player, name in zip(game.players, game.names, strict=True):
            names.setdefault(player, name)
    counted = _matches(games) if by == "match" else (game.points_by_player for game in games)
    met: dict[str, list[tuple[str | None, float]]] = {player: [] for player in names}
    for points in counted:
        for player, scored in points.items():
            met[player].append((next((other for other in points if other != player), None), scored))
    unfinished = Counter(player for game in games if not game.points for player in game.players)
    return _ranked(names, met, unfinished)


def _matches(games: Sequence[Result]) -> Iterator[Points]:
    """The games of two players in one round count once, when the rest cannot change who leads."""
    matches = defaultdict(list)
    for index, game in enumerate(games):
        alone = None if game.round or game.game else index
        matches[frozenset(game.players), game.round, alone].append(game)
    for match in matches.values():
        totals = {
            player: sum(g.points_by_player.get(player, 0) for g in match)
            for player in match[0].players
        }
        still_open = sum(game.points is None for game in match)
        low, high = min(totals.values()), max(totals.values())
        if len(totals) == 1:
            yield from (game.points_by_player for game in match)
        elif high - low > still_open:
            yield {player: float(total == high) for player, total in totals.items()}
        elif not still_open:
            yield dict.fromkeys(totals, 0.5 if high else 0.0)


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
