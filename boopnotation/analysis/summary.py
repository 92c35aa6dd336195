"""A review's summary: how well each side played, where the game turned, and what to learn."""

import math
from collections import Counter, defaultdict
from dataclasses import astuple
from statistics import mean

from ..engine.terms import Color
from ..record.game import Game, numbering_in
from ..record.review import PlayerReview, command, themes
from ..record.words import counted, player_name
from .reviewing import MISTAKE, Judgement

_STILL_OPEN = 25  # the least winning chance with which a player is back in the game
_ACCURACY_SCALE = 20  # points lost that leave a move 1/e of full accuracy


def summary(game: Game, judged: list[Judgement], move_themes: list[str | None]) -> list[str]:
    lines = []
    for color in Color:
        if own := [one for one in judged if one.after.color is color]:
            accuracy = mean(100 * math.exp(-max(one.loss, 0) / _ACCURACY_SCALE) for one in own)
            marks = Counter(one.mark for one in own)
            player = PlayerReview(round(accuracy), marks["?!"], marks["?"], marks["??"])
            lines.append(_accuracy_line(player_name(game, color), color, player))
    lessons = (_lesson_line(color, judged, move_themes) for color in Color)
    return [*lines, *_how_it_turned(game, judged), *filter(None, lessons)]


def _lesson_line(
    color: Color, judged: list[Judgement], move_themes: list[str | None]
) -> str | None:
    """Return a line of advice on the theme of mistakes that cost a player the most, if any."""
    lost: defaultdict[str, float] = defaultdict(float)
    for one, theme in zip(judged, move_themes, strict=True):
        if theme in themes() and one.after.color is color and one.loss >= MISTAKE:
            lost[theme] += one.loss
    if not lost:
        return None
    theme = max(lost, key=lost.__getitem__)
    name = color.title()
    return f"Lesson for {name}: {themes()[theme]['habit']} {command('lesson', name, theme)}"


def _accuracy_line(name: str, color: Color, player: PlayerReview) -> str:
    who = name if name == color.title() else f"{name} ({color.title()})"
    return (
        f"{who}: accuracy {player.accuracy}%, {counted(player.inaccuracies, 'inaccuracy')} (?!), "
        f"{counted(player.mistakes, 'mistake')} (?), {counted(player.blunders, 'blunder')} (??). "
        + command("review", color.title(), *astuple(player))
    )


def _how_it_turned(game: Game, judged: list[Judgement]) -> list[str]:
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


def _turning_point(own: dict[int, Judgement]) -> int | None:
    """Return the index of the move where the loser let the game go, or None.

    That is the last missed win in one that left them no forced win, or else their costliest
    mistake. A mistake counts half if the opponent later gave back half of what it lost.
    """

    def cost(at: int) -> float:
        halfway = max(own[at].after.chance + own[at].loss / 2, _STILL_OPEN)
        was_made_good = any(one.before.chance > halfway for n, one in own.items() if n > at)
        return own[at].loss / (1 + was_made_good)

    thrown_away = [at for at, one in own.items() if one.misses_win and not one.after.is_won]
    mistakes = [at for at, one in own.items() if one.before.chance - one.after.chance >= MISTAKE]
    return max(thrown_away) if thrown_away else max(mistakes, key=cost, default=None)
