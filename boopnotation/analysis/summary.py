"""What a review says of the whole game."""

import math
from collections import Counter
from statistics import mean

from ..engine.terms import Color
from ..record.game import Game, numbering_in
from ..record.review import PlayerReview, accuracy_line
from ..record.words import player_name
from .reviewing import STILL_OPEN, Judged

_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


def summary(game: Game, judged: list[Judged]) -> list[str]:
    lines = []
    for color in Color:
        if own := [one for one in judged if one.after.color is color]:
            accuracy = mean(100 * math.exp(-max(one.loss, 0) / _ACCURACY_SCALE) for one in own)
            marks = Counter(one.mark for one in own)
            player = PlayerReview(round(accuracy), marks["?!"], marks["?"], marks["??"])
            lines.append(accuracy_line(player_name(game, color), color, player))
    return lines + _how_it_turned(game, judged)


def _how_it_turned(game: Game, judged: list[Judged]) -> list[str]:
    def named(at: int) -> str:
        return f"{numbering_in(game).label(at)} {game.plies[at].move}"

    loser = Color.GRAY if judged[-1].after.orange_chance > 50 else Color.ORANGE
    own = {at: one for at, one in enumerate(judged) if one.after.color is loser}
    lines = ["No single move was the turning point."]
    if (at := _turning_point(own)) is not None:
        fall = f"fell from {own[at].before.percent()} to {own[at].after.percent()}"
        lines = [f"Turning point: {named(at)}, where {loser.title()}'s chances {fall}."]
    last_open = max((at for at, one in own.items() if not one.before.is_lost), default=None)
    if last_open not in (None, at) and last_open is not None and own[last_open].after.is_lost:
        worse = ", already worse," * (own[last_open].before.chance < 50)
        lines.append(f"{loser.title()}{worse} is lost by force after {named(last_open)}.")
    return lines


def _turning_point(own: dict[int, Judged]) -> int | None:
    """The loser's costliest move from an open game, of those that were not half made good again."""

    def was_made_good(at: int) -> bool:
        halfway = own[at].after.chance + own[at].loss / 2
        return any(one.before.chance > max(halfway, STILL_OPEN) for n, one in own.items() if n > at)

    marked = [at for at, one in own.items() if one.was_open]
    return max(
        (at for at in marked if not was_made_good(at)), key=lambda at: own[at].loss, default=None
    )
