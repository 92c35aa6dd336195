"""Names that may be one player's, spelt in two ways."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .results import Report, Result


def warn_of_close_names(results: Sequence[Result], report: Report) -> None:
    first_seen: dict[str, tuple[str, Result]] = {}
    for result in results:
        for player, name in zip(result.players, result.names, strict=True):
            first_seen.setdefault(player, (name, result))
    have_met = {frozenset(result.players) for result in results}
    players = list(first_seen)
    outlines = [_outline(name) for name, _ in first_seen.values()]
    for index, outline in enumerate(outlines):
        name, result = first_seen[players[index]]
        slack = 0 if len(outline) < 3 else 1 if len(outline) < 10 else 2
        close = process.extract(outline, outlines[:index], scorer=OSA.distance, score_cutoff=slack)
        for other_outline, distance, other in close:
            is_short = distance and max(len(outline), len(other_outline)) < 4
            are_numbered = re.findall(r"\d+", outline) != re.findall(r"\d+", other_outline)
            if not (
                is_short or are_numbered or frozenset({players[index], players[other]}) in have_met
            ):
                message = f'"{name}" and "{first_seen[players[other]][0]}" count as two players.'
                report(
                    result.finding("similar-names", message, "if they are one, spell them alike")
                )


def _outline(name: str) -> str:
    """Without accents, punctuation and the order of its words."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "".join(sorted(re.findall(r"\w+", bare.casefold()))) or name
