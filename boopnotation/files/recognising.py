"""Finding a game again in a file that someone else has changed."""

from collections import Counter

from ..record.game import Game
from .likeness import is_kin
from .snapshot import Slot, Snapshot


def place_now(before: Snapshot, index: int, now: Snapshot) -> int | None:
    """Where the game that stood at `index` is, changed or not. Its place alone proves nothing."""
    own = before.slots[index]
    keeps_places = len(now.slots) == len(before.slots)
    twins = [sum(slot.revision == own.revision for slot in file.slots) for file in (before, now)]
    stands_there = index < len(now.slots) and now.slots[index].revision == own.revision
    if stands_there and (keeps_places or twins[1] >= twins[0]):
        return index
    others = [slot for slot in before.slots if slot is not own]
    unclaimed = _without(now.slots, others)
    rivals = _without(others, now.slots)
    for is_alike in (_is_equal, _is_kin):
        places = [slot.origin.game - 1 for slot in unclaimed if is_alike(own, slot)]
        contested = [at for at in places if any(is_alike(rival, now.slots[at]) for rival in rivals)]
        if len(places) == 1 and not contested:
            return places[0]
        if keeps_places and index in places and len(places) > len(_alike(own, rivals)):
            return index
    return None


def _alike(own: Slot, rivals: list[Slot]) -> list[Slot]:
    return [rival for rival in rivals if _is_kin(own, rival)]


def _without(slots: list[Slot], taken: list[Slot]) -> list[Slot]:
    left = Counter(slot.revision for slot in taken)
    kept = []
    for slot in slots:
        left[slot.revision] -= 1
        if left[slot.revision] < 0:
            kept.append(slot)
    return kept


def _is_equal(one: Slot, other: Slot) -> bool:
    return isinstance(one.content, Game) and one.content == other.content


def _is_kin(one: Slot, other: Slot) -> bool:
    are_games = isinstance(one.content, Game) and isinstance(other.content, Game)
    return are_games and is_kin(one.likeness, other.likeness)
