"""Running Python functions that were compiled to WebAssembly, with wasmtime."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import wasmtime

from .compiler import Memory, module_text

Exports = tuple[Callable[..., Any], ...]


def _finalize(self: Any, is_ending: Callable[[], bool] = sys.is_finalizing) -> None:
    """Close a wasmtime object, unless Python is shutting down.

    wasmtime's own finalizer prints a traceback once Python has cleared its modules.
    """
    if not is_ending():
        self.close()


class _WasmEngine(wasmtime.Engine):
    __del__ = _finalize


class _WasmModule(wasmtime.Module):
    __del__ = _finalize


class _WasmStore(wasmtime.Store):
    __del__ = _finalize


@cache
def _module(
    exports: Exports, words: int, is_confined: bool
) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False  # its threads would be missing in a forked process
    if is_confined:
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = 1 << 16
    engine = _WasmEngine(config)
    return engine, _WasmModule(engine, module_text(exports, words))


def _instance(exports: Exports, words: int, is_confined: bool) -> tuple[wasmtime.Store, Any]:
    engine, module = _module(exports, words, is_confined)
    store = _WasmStore(engine)
    return store, wasmtime.Instance(store, module, []).exports(store)


class Compiled:
    """Functions compiled to WebAssembly, with their own memory. For one thread at a time."""

    def __init__(self, exports: Exports, words: int) -> None:
        try:
            self._store, self._exports = _instance(exports, words, is_confined=False)
        except wasmtime.WasmtimeError:
            # The fastest code reserves gigabytes of address space, which `ulimit -v` may forbid.
            self._store, self._exports = _instance(exports, words, is_confined=True)
        self._start = start = self._exports["memory"].data_ptr(self._store)
        array: Any = ctypes.cast(start, ctypes.POINTER(ctypes.c_int64 * words)).contents
        array.owner = self._store  # so that the memory lasts as long as any view of it
        self.memory: Memory = memoryview(array).cast("B").cast("q")

    def clear(self) -> None:
        ctypes.memset(self._start, 0, self.memory.nbytes)

    def load(self, data: bytes) -> None:
        """Copy bytes to the start of the WebAssembly memory."""
        self.memory.cast("B")[: len(data)] = data

    def call(self, function: Callable[..., Any], *arguments: int | tuple[int, ...]) -> Any:
        """Call the compiled version of `function(memory, *arguments)`, and return its result."""
        flat = (n for one in arguments for n in (one if isinstance(one, tuple) else (one,)))
        return self._exports[function.__name__](self._store, *flat)
