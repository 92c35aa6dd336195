"""Settling the order of day and month from all the dates of one file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_

from ..record.dates import DateOrder, date_tag, in_iso_form, iso_date, readings
from ..record.diagnostics import Fault
from ..record.tags import tag_key
from ..record.written import WrittenGame
from .window import Entry
from .writer import Spool

# By the key of a tag, since a form may write its Timestamp in one order and people type another.
DateOrders = Mapping[str, DateOrder]

_NUMERIC_DATE = re.compile(r"[./-](?<=[0-9].)(?<![0-9]{3}.) ?[0-9]{1,2}[./-] ?[0-9]{2}")
_UNSETTLED: DateOrders = {}


def with_date_orders(
    items: Iterable[tuple[Entry | Fault, int]],
) -> Iterator[tuple[Entry | Fault, int, DateOrders]]:
    """Yield each of a file's items, and the number beside it, with the orders that its dates have.

    From the first date with two readings on, the items wait for the end of the file.
    """
    orders: dict[str, DateOrder] = {}
    is_waiting = False
    with Spool() as waiting:
        for item, number in items:
            if not isinstance(item, Fault) and _NUMERIC_DATE.search(item.source.text):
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


def with_settled_date(game: WrittenGame, orders: DateOrders) -> WrittenGame:
    """Return the game, with a date of two readings written as the one that its file has."""
    for at, tag in enumerate(game.tags if orders else ()):
        order, date = orders.get(tag_key(tag.name)), tag.value.strip()
        if order and not iso_date(date) and (settled := in_iso_form(date, order)):
            game.tags[at] = tag._replace(value=settled)
    return game
