"""The schedule of a round robin, by Berger's tables."""

from collections.abc import Sequence

from ..findings.standings import Meeting, Past, Settings

ScheduledPair = tuple[str | None, ...]  # Orange and Gray; None is the empty seat of an odd field


def scheduled(
    settings: Settings, rounds: Sequence[Sequence[Meeting]], past: Past, round: int
) -> list[ScheduledPair]:
    """Return the pairs of one round of a round robin.

    In a second cycle the colors are reversed and the first round comes last, so that nobody starts
    three times running. An event that was begun without a history repeats the rounds in the same
    order, as version 1.1 paired it.
    """
    length = len(settings.players) - 1 | 1
    cycle, turn = divmod(round - 1, length)
    if not cycle:
        return _berger(settings, turn)
    is_shifted = 1 in past.paired
    if met := [{*one.players} for own in rounds[length : length + 1] for one in own if one.gray]:
        is_shifted = not any(met[0] == {*pair} for pair in _berger(settings, 0))
    return [pair[::-1] for pair in _berger(settings, (turn + is_shifted) % length)]


def _berger(settings: Settings, turn: int) -> list[ScheduledPair]:
    names: list[str | None] = [player.name for player in settings.players]
    *circle, fixed = [*names, None] if len(names) % 2 else names
    top = turn * (len(circle) + 1) // 2
    first = circle[top % len(circle)]
    pairs: list[ScheduledPair] = [(fixed, first) if turn % 2 else (first, fixed)]
    for step in range(1, (len(circle) + 1) // 2):
        pairs.append((circle[(top + step) % len(circle)], circle[(top - step) % len(circle)]))
    return pairs
