"""The usual spellings of a date."""

import datetime
import re
from functools import lru_cache

from .typography import keyword

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_FILLER = re.compile(
    r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b|[年月日]"
    r"|[ t]0?0:00(?::00(?:\.0+)?)?z?$|(?:[-./]\?\?){1,2}$"
)


@lru_cache(maxsize=1024)
def iso_date(text: str) -> str | None:
    """`2026-12-24`, `2026-12` or `2026`; None unless the text has exactly one reading."""
    if len(text) > 60:
        return None
    spelt = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", _FILLER.sub(" ", keyword(text)))
    if not re.fullmatch(r"[0-9a-z ,./-]+", spelt):
        return None
    parts = re.findall("[0-9]+|[a-z]+", spelt)
    years = [part for part in parts if re.fullmatch("[0-9]{4}", part)]
    if len(years) != 1 or len(parts) > 3:
        return None
    rest = [part for part in parts if part != years[0]]
    year_first = parts[0] == years[0]
    orders = [rest] if year_first and all(map(str.isdigit, rest)) else [rest, rest[::-1]]
    readings = {_reading(years[0], *order) for order in orders} - {None}
    return readings.pop() if len(readings) == 1 else None


def _reading(year: str, month: str | None = None, day: str | None = None) -> str | None:
    try:
        date = datetime.date(int(year), _month(month or "1"), int(day or "1"))
    except (ValueError, OverflowError):
        return None
    return date.isoformat()[: 10 if day else 7 if month else 4]


def _month(text: str) -> int:
    for number, name in enumerate(_MONTHS, 1):
        if len(text) >= 3 and name.startswith(text):
            return number
    return int(text)


def looks_like_date(text: str) -> bool:
    """Whether a spreadsheet may have made this of a result such as 1-0."""
    month = "(?:" + "|".join(name[:3] for name in _MONTHS) + ")[a-z]*"
    pattern = rf"{month}[-. /]+\d+|\d+[-. /]+{month}.*|\d+[-./]\d+[-./]\d+(?:[ t].*)?|\d{{5}}"
    return bool(re.fullmatch(pattern, keyword(text[:60])))
