"""Reading dates as people type them, and finding the tag that says when a game was played."""

import datetime
import re
from collections.abc import Iterable, Mapping
from enum import Flag, auto
from functools import lru_cache

from .typography import keyword


class DateOrder(Flag):
    """The possible orders of day, month and year in a date such as `05/02/26`."""

    DAY_FIRST = auto()
    MONTH_FIRST = auto()
    YEAR_FIRST = auto()
    ANY = DAY_FIRST | MONTH_FIRST | YEAR_FIRST


_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_FILLER = re.compile(
    r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b|[年月日]"
    r"|(?:[-./]\?\?){1,2}$"
)


_TIME_OF_DAY = re.compile(
    r"(?:,? (?:at |um |@ ?|- )?|(?<=[0-9])T)"
    r"([0-9]{1,2}(?:[:.h][0-9]{2}(?:[:.][0-9]{2}(?:[.,][0-9]+)?)?|(?=\s?[ap]\.?m))"
    r"(?:\s?[a-z.]{1,5}){0,2} ?(?:[+-][0-9]{1,2}:?[0-9]{0,2})?)$",
    re.IGNORECASE,
)
_MIDNIGHT = re.compile(r"0?0:00(?::00(?:\.0+)?)?z?", re.IGNORECASE)
_LONGEST = 60  # characters
_FIRST_SHORT_YEAR = 22  # boop came out in 2022, so 15/01/26 is not a date in 2015
# The names of tags that can replace a missing Date, the more reliable first.
_STAND_INS = (
    re.compile(
        "played(?:on|at)?|(?:game|match|play)(?:date|day)|date(?:played|of(?:the)?(?:game|match|play))|day|when.*play.*|when|datum|fecha"
    ),
    re.compile(
        "timestamp|date(?:and)?time|(?:submitted|created)(?:at|on)?|(?:start|completion|submission)(?:time|date)|zeitstempel|horodateur|marcatemporal"
    ),
)


def iso_date(text: str) -> str | None:
    """Return a date in ISO form (`2026-12-24`, `2026-12` or `2026`), or None if it is unclear."""
    dates = possible_dates(text)
    return dates[0] if len(dates) == 1 else None


def possible_dates(text: str, order: DateOrder = DateOrder.ANY) -> list[str]:
    """Return each ISO date that the text may mean in the allowed orders, the earliest first."""
    return sorted({date for own, date in readings(text).items() if own & order})


@lru_cache(maxsize=1024)
def in_iso_form(text: str, order: DateOrder = DateOrder.ANY) -> str | None:
    """Return a date in ISO form, followed by its time of day if it has one other than midnight.

    Return None unless the text means exactly one date in the allowed orders of day and month.
    """
    dates, time = possible_dates(text, order), _day_and_time(text)[1]
    if len(dates) != 1:
        return None
    return f"{dates[0]} {time}" if time and not _MIDNIGHT.fullmatch(time) else dates[0]


def without_time(text: str) -> str:
    return _day_and_time(text)[0]


def _day_and_time(text: str) -> tuple[str, str]:
    time = _TIME_OF_DAY.search(text) if len(text) <= _LONGEST else None
    is_after_day = time and any(len(day) == 10 for day in _readings(text[: time.start()]).values())
    return (text[: time.start()], time[1].strip()) if time and is_after_day else (text, "")


@lru_cache(maxsize=1024)
def readings(text: str) -> Mapping[DateOrder, str]:
    """Return the ISO date that the text means for each order of day, month and year that fits."""
    return _readings(without_time(text)) if len(text) <= _LONGEST else {}


@lru_cache(maxsize=1024)
def _readings(text: str) -> Mapping[DateOrder, str]:
    spelt = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", _FILLER.sub(" ", keyword(text)))
    parts = re.findall("[0-9]+|[a-z]+", spelt)
    if not re.fullmatch(r"[0-9a-z ,./-]+", spelt) or not 0 < len(parts) <= 3:
        return {}
    is_numeric = all(map(str.isdigit, parts))
    if is_numeric and len(parts) == 3 and len(parts[0]) < 3:
        first, second, third = parts
        found = {
            DateOrder.DAY_FIRST: _reading(_year(third), second, first),
            DateOrder.MONTH_FIRST: _reading(_year(third), first, second),
            DateOrder.YEAR_FIRST: _reading(_year(first), second, third) if len(third) < 3 else None,
        }
        return {order: date for order, date in found.items() if date}
    if len(parts) == 3 and all(len(part) < 3 for part in parts if part.isdigit()):
        parts[2] = _year(parts[2])
    years = [part for part in parts if re.fullmatch("[0-9]{4}", part)]
    if len(years) != 1:
        return {}
    rest = [part for part in parts if part != years[0]]
    orders = [rest] if is_numeric and parts[0] == years[0] else [rest, rest[::-1]]
    dates = [date for order in orders if (date := _reading(years[0], *order))]
    return {DateOrder.ANY: dates[0]} if len(set(dates)) == 1 else {}


def _year(text: str) -> str:
    """Return a year in four digits, or "" if the text cannot be one."""
    if len(text) == 2 and text.isdigit() and int(text) >= _FIRST_SHORT_YEAR:
        return f"20{text}"
    return text if len(text) == 4 else ""


def date_tag(tags: Iterable[tuple[str, str]]) -> tuple[str, str] | None:
    """Return the name and value of the Date tag, or else of a substitute such as a Timestamp."""
    best, found = len(_STAND_INS) + 1, None
    for name, value in tags:
        if (rank := _rank_as_date(name)) < best and value.strip():
            if not rank:
                return name, value.strip()
            if re.search("[0-9].*[0-9]", value[:_LONGEST]) and len(value) > 3:
                best, found = rank, (name, value.strip())
    return found


@lru_cache(maxsize=1024)
def _rank_as_date(name: str) -> int:
    key = re.sub("[_-]", "", name.casefold())
    fits = [key == "date", *(pattern.fullmatch(key) for pattern in _STAND_INS), True]
    return next(rank for rank, fit in enumerate(fits) if fit)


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
    """Return whether text looks like a date that a spreadsheet made of a value such as 1-0."""
    month = "(?:" + "|".join(name[:3] for name in _MONTHS) + ")[a-z]*"
    pattern = rf"{month}[-. /]+\d+|\d+[-. /]+{month}.*|\d+[-./]\d+[-./]\d+(?:[ t].*)?|\d{{5}}"
    return bool(re.fullmatch(pattern, keyword(text[:60])))
