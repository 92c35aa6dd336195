"""The score of a whole match, such as `2-1`: Orange's games first."""

import re

from .typography import keyword

Score = tuple[float, float]

GAME_SCORES = {"1-0": (1.0, 0.0), "0-1": (0.0, 1.0), "1/2-1/2": (0.5, 0.5), "0-0": (0.0, 0.0)}

_POINTS = r"((?:1?[0-9]|20)(?:\.5|\.0)?)"
_SCORE = re.compile(f"{_POINTS}[-:]{_POINTS}")


def read_score(text: str) -> Score | None:
    spelt = keyword(text[:40]).replace(" ", "").replace(",", ".")
    spelt = re.sub(r"(?<![0-9])\.5", "0.5", re.sub("½|1/2", ".5", spelt))
    if not (match := _SCORE.fullmatch(spelt)):
        return None
    orange, gray = float(match[1]), float(match[2])
    return (orange, gray) if (orange + gray).is_integer() else None


def write_score(score: Score) -> str:
    return f"{score[0]:g}-{score[1]:g}"


def reversed_score(text: str) -> str:
    return "-".join(reversed(text.split("-")))


def result_of_score(score: Score) -> str:
    orange, gray = score
    if orange == gray:
        return "1/2-1/2" if orange else "0-0"
    return "1-0" if orange > gray else "0-1"
