"""A review's summary: how well each side played, and where the game turned."""

import math
from collections import Counter
from dataclasses import astuple
from statistics import mean

from ..engine.terms import Color
from ..record.game import Game, numbering_in
from ..record.review import PlayerReview, command
from ..record.words import counted, player_name
from .reviewing import Judged

_STILL_OPEN = 25  # the chance with which a game can still turn
_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


def summary(game: Game, judged: list[Judged]) -> list[str]:
    lines = []
    for color in Color:
        if own := [one for one in judged if one.after.color is color]:
            accuracy = mean(100 * math.exp(-max(one.loss, 0) / _ACCURACY_SCALE) for one in own)
            marks = Counter(one.mark for one in own)
            player = PlayerReview(round(accuracy), marks["?!"], marks["?"], marks["??"])
            lines.append(_accuracy_line(player_name(game, color), color, player))
    return lines + _how_it_turned(game, judged)


def _accuracy_line(name: str, color: Color, player: PlayerReview) -> str:
    who = name if name == color.title() else f"{name} ({color.title()})"
    return (
        f"{who}: accuracy {player.accuracy}%, {counted(player.inaccuracies, 'inaccuracy')} (?!), "
        f"{counted(player.mistakes, 'mistake')} (?), {counted(player.blunders, 'blunder')} (??). "
        + command("review", color.title(), *astuple(player))
    )


def _how_it_turned(game: Game, judged: list[Judged]) -> list[str]:
    def named(at: int) -> str:
        return f"{numbering_in(game).label(at)} {game.plies[at].move}"

    loser = Color.GRAY if judged[-1].after.orange_chance > 50 else Color.ORANGE
    own = {at: one for at, one in enumerate(judged) if one.after.color is loser}
    lines = ["No single move was the turning point."]
    if (at := _turning_point(own)) is not None:
        fall = f"fell from {own[at].before.percent}% to {own[at].after.percent}%"
        turning = f"Turning point: {named(at)}, where {loser.title()}'s chances {fall}."
        lines = [f"{turning} {command('turning', named(at))}"]
    last_open = max((at for at, one in own.items() if not one.before.is_lost), default=None)
    if last_open is not None and last_open != at and own[last_open].after.is_lost:
        worse = ", already worse," if own[last_open].before.chance < 50 else ""
        lines.append(f"{loser.title()}{worse} is lost by force after {named(last_open)}.")
    return lines


def _turning_point(own: dict[int, Judged]) -> int | None:
    """The loser's costliest move from an open game, of those that were not half made good again."""

    def was_made_good(at: int) -> bool:
        halfway = own[at].after.chance + own[at].loss / 2
        return any(
            one.before.chance > max(halfway, _STILL_OPEN) for n, one in own.items() if n > at
        )

    marked = [at for at, one in own.items() if one.is_weak and one.before.chance >= _STILL_OPEN]
    return max(
        (at for at in marked if not was_made_good(at)), key=lambda at: own[at].loss, default=None
    )
