"""Waiting for another thread or process in a way that Ctrl-C can end."""

import math
import time
from concurrent.futures import Future, wait
from typing import Any

_GLANCE = 0.1  # seconds; on Windows, a signal is only seen between waits on a lock


def wait_for(future: "Future[Any]", seconds: float | None = None) -> None:
    end = time.monotonic() + (math.inf if seconds is None else seconds)
    while not future.done() and (left := end - time.monotonic()) > 0:
        wait([future], min(left, _GLANCE))
