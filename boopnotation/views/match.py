"""The result of a match, in words and as JSON."""

import math

from ..findings.match import MatchResult
from ..record.words import counted
from .plain_text import harmless


def _rating_words(result: MatchResult) -> str:
    low, high = result.rating_range
    if math.isinf(result.rating_difference):
        bound = f"at least {low:+.0f}" if result.wins else f"at most {high:+.0f}"
        return f"{bound} Elo, with 95% confidence"
    return (
        f"{result.rating_difference:+.0f} Elo, "
        f"and with 95% confidence between {low:+.0f} and {high:+.0f}"
    )


def match_text(result: MatchResult) -> list[str]:
    one, other = result.players
    points, games = result.wins + result.draws / 2, counted(len(result.games), "game")
    lines = [
        f"{one} scored {points:g} in {games} against {other}: {result.score:.0%}, "
        f"with {result.wins} won, {result.draws} drawn and {result.losses} lost.",
    ]
    if sum(result.faults) < len(result.games):
        lines += [
            f"The difference in rating, in its favour, is {_rating_words(result)}.",
            f"Its moves took {result.seconds[0]:.3f} s on average, and its opponent's "
            f"{result.seconds[1]:.3f} s. The seed was {result.seed}.",
        ]
    lines += [
        f"{name} lost {counted(faults, 'game')} by a fault, so this does not show its strength."
        for name, faults in zip(result.players, result.faults, strict=True)
        if faults
    ]
    return list(map(harmless, lines))


def match_json(result: MatchResult) -> dict[str, object]:
    def rounded(rating: float) -> int | None:
        return round(rating) if math.isfinite(rating) else None

    return {
        "players": result.players,
        "games": len(result.games),
        "wins": result.wins,
        "draws": result.draws,
        "losses": result.losses,
        "score": result.score,
        "rating_difference": rounded(result.rating_difference),
        "rating_range": list(map(rounded, result.rating_range)),
        "faults": result.faults,
        "seconds": [round(seconds, 6) for seconds in result.seconds],
        "seed": result.seed,
    }
