"""Deciding from all the dates in a file whether they put the day or the month first."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_

from ..record.dates import DateOrder, date_tag, in_iso_form, iso_date, readings
from ..record.diagnostics import Fault
from ..record.tags import tag_key
from ..record.written import WrittenGame
from .text.parser import GameText
from .window import Entry
from .writer import Spool

# An order for each tag, since a form's Timestamp may have one order and typed dates another.
DateOrders = Mapping[str, DateOrder]

_NUMERIC_DATE = re.compile(r"[./-](?<=[0-9].)(?<![0-9]{3}.) ?[0-9]{1,2}[./-] ?[0-9]{2}")
_UNSETTLED: DateOrders = {}


def with_date_orders(
    items: Iterable[tuple[Entry | Fault, int]],
) -> Iterator[tuple[Entry | Fault, int, DateOrders]]:
    """Yield each of a file's `(item, number)` pairs with the day and month order of its dates.

    An item is an unparsed game or a `Fault`, and its number is only passed on. From the first
    ambiguous date on, items are held back until the whole file has been seen.
    """
    orders: dict[str, DateOrder] = {}
    is_waiting = False
    with Spool() as waiting:
        for item, number in items:
            if not isinstance(item, Fault) and _may_have_numeric_date(item):
                name, date = date_tag(tag[:2] for tag in item.written().tags) or ("", "")
                if fitting := readings(date):
                    key = tag_key(name)
                    orders[key] = orders.get(key, DateOrder.ANY) & reduce(or_, fitting)
                    is_waiting = is_waiting or not iso_date(date)
            if is_waiting:
                waiting.add((item, number))
            else:
                yield item, number, _UNSETTLED
        yield from ((item, number, orders) for item, number in waiting)


def _may_have_numeric_date(entry: Entry) -> bool:
    end = entry.tags_end if isinstance(entry, GameText) else None
    return bool(_NUMERIC_DATE.search(entry.source.text[:end]))


def with_settled_date(game: WrittenGame, orders: DateOrders) -> WrittenGame:
    """Rewrite a game's ambiguous date in ISO form, using its file's order, and return the game."""
    for at, tag in enumerate(game.tags if orders else ()):
        order, date = orders.get(tag_key(tag.name)), tag.value.strip()
        if order and not iso_date(date) and (settled := in_iso_form(date, order)):
            game.tags[at] = tag._replace(value=settled)
    return game
