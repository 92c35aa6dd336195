"""A parallel map over worker processes that keeps the order and holds few batches at a time."""

import errno
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Value = TypeVar("Value")
BatchWork = Callable[[Iterable[Item]], Iterable[Value]]

_MOST_WORKERS = 61 if sys.platform == "win32" else 256


def ordered_map(
    work: BatchWork[Item, Value], items: Iterable[Item], jobs: int, batch_size: int
) -> Iterator[Value]:
    remaining = iter(items)
    batches = iter(lambda: list(islice(remaining, batch_size)), [])
    opening = list(islice(batches, min(jobs, _MOST_WORKERS)))
    if len(opening) < 2:
        yield from work(chain(*opening, remaining))
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(len(opening), initializer=_follow_parent)
    waiting: deque[Future[list[Value]]] = deque()
    try:
        for batch in chain(opening, batches):
            waiting.append(pool.submit(_map_batch, work, batch))
            if len(waiting) > 3 * jobs:
                yield from _first_result(waiting)
        while waiting:
            yield from _first_result(waiting)
    except BrokenProcessPool:
        message = "A worker process was stopped, perhaps for want of memory. Try --jobs 1"
        raise ChildProcessError(errno.ECHILD, message) from None
    finally:
        if waiting:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
        pool.shutdown()


def _first_result(waiting: "deque[Future[list[Value]]]") -> list[Value]:
    while not waiting[0].done():
        wait([waiting[0]], 0.1)  # on Windows, Ctrl-C is only heard between waits
    return waiting.popleft().result()


def _map_batch(work: BatchWork[Item, Value], batch: list[Item]) -> list[Value]:
    return list(work(batch))


def _follow_parent() -> None:
    """Make a worker process ignore Ctrl-C, and end when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
