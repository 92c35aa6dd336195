"""Finding names that may be two spellings of one player or of one event."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from rapidfuzz.distance import OSA, Indel

from ..record.diagnostics import Diagnostic
from .records import Record

_LONG = 10  # a name of this many letters or more may have two typos
_ALIKE = 0.7
_LONGEST = 40  # only this many letters are used to choose which names to compare
_MOST_COMPARED = 5


def warn_of_close_names(records: Sequence[Record], report: Callable[[Diagnostic], object]) -> None:
    first_seen: dict[str, tuple[str, Record]] = {}
    for record in records:
        for player, name in zip(record.players, record.names, strict=True):
            first_seen.setdefault(player, (name, record))
    have_met = {frozenset(record.players) for record in records}
    players = list(first_seen)
    keys = [_normalised(name) for name, _ in first_seen.values()]
    for later, earlier in sorted(set(_close_pairs(keys))):
        if frozenset({players[later], players[earlier]}) not in have_met:
            name, record = first_seen[players[later]]
            message = f'"{name}" and "{first_seen[players[earlier]][0]}" count as two players.'
            report(record.finding("similar-names", message, "if they are one, spell them alike"))


def may_be_one_event(one: str, other: str) -> bool:
    """Return whether two names may mean one event, such as `Winter Open` and `Winter Open 2026`.

    Names with different numbers, such as 2025 and 2026, never mean the same event.
    """
    numbers = _numbers(one), _numbers(other)
    if all(numbers) and numbers[0] != numbers[1]:
        return False
    return one in other or other in one or Indel.normalized_similarity(one, other) > _ALIKE


def _close_pairs(keys: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the indexes of each pair of nearly equal names, the later index first.

    For speed, two names are compared only if deleting up to two letters of each makes them equal.
    """
    groups = defaultdict(list)
    for index, key in enumerate(keys):
        length = min(len(key), _LONGEST)
        for deletions in range(3 if length >= _LONG - 2 else 2):
            groups[_numbers(key), length - deletions].append((index, deletions))
    for names in groups.values():
        with_stem: dict[str, list[int]] = {}
        for index, deletions in names if len(names) > 1 else ():
            others = set()
            for stem in _stems(keys[index][:_LONGEST], deletions):
                if stem in with_stem:
                    others.update(with_stem[stem][-_MOST_COMPARED:])
                    with_stem[stem].append(index)
                else:
                    with_stem[stem] = [index]
            close = (one for one in sorted(others) if _are_close(keys[index], keys[one]))
            yield from ((index, one) for one in islice(close, _MOST_COMPARED))


def _stems(text: str, deletions: int) -> set[str]:
    """Return every string that can be made by deleting this many letters from the text."""
    stems = {text}
    for _ in range(deletions):
        stems = {stem[:at] + stem[at + 1 :] for stem in stems for at in range(len(stem))}
    return stems


def _are_close(one: str, other: str) -> bool:
    longer = max(len(one), len(other))
    slack = 0 if longer < 4 else 1 if longer < _LONG else 2
    return OSA.distance(one, other, score_cutoff=slack) <= slack


def _numbers(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", name))


def _normalised(name: str) -> str:
    """Return the name's words sorted and joined, without accents, punctuation or a (remark)."""
    name = re.sub(r"(?<=\w) *\([^()0-9]*\)$", "", name)
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "".join(sorted(re.findall(r"\w+", bare.casefold()))) or name
