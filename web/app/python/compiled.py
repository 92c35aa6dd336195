"""The app's replacement for analysis/compiled.py, which has the browser run the search kernel."""

from collections.abc import Callable
from typing import Any

from worker import new_kernel

_spare: list[Any] = []  # kernels kept for reuse, since the browser is slow to free them


class _Memory:
    def __init__(self, kernel: Any) -> None:
        self._read, self._write = kernel.read, kernel.write

    def __getitem__(self, at: int | slice) -> int | list[int]:
        if isinstance(at, slice):
            return [int(self._read(word)) for word in range(at.start, at.stop)]
        return int(self._read(at))

    def __setitem__(self, at: int, value: int) -> None:
        self._write(at, value)


class Compiled:
    """An instance of the WebAssembly search kernel, which the app ships already compiled."""

    def __init__(self, *_: object) -> None:
        self._kernel = _spare.pop() if _spare else new_kernel()
        self.memory = _Memory(self._kernel)
        self.clear()

    def __del__(self) -> None:
        _spare.append(self._kernel)

    def clear(self) -> None:
        self._kernel.wipe()

    def load(self, data: bytes) -> None:
        self._kernel.bytes.subarray(0, len(data)).assign(data)

    def call(self, function: Callable[..., Any], *arguments: int | tuple[int, ...]) -> int:
        flat = (n for one in arguments for n in (one if isinstance(one, tuple) else (one,)))
        return int(self._kernel.run(function.__name__, *flat) or 0)
