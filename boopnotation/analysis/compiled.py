"""Compiling the kernel, and with it the engine's own rules, with numba."""

import hashlib
import inspect
import sys
import tempfile
from array import array
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
from numba.extending import intrinsic, overload_method, register_jitable
from platformdirs import user_cache_path

from ..engine import rules
from . import evaluation, kernel

Search = Callable[..., int]

_MODULES = (rules, evaluation, kernel)
# The kernel allocates nothing, so it needs no reference counts, and never divides by zero.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def _popcount(_: Any, number: Any) -> Any:
    return number(number), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


def _leading_zeros(_: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], context.get_constant(numba.types.boolean, False))

    return number(number), emit


def _teach_numba() -> None:
    popcount, leading_zeros = intrinsic(_popcount), intrinsic(_leading_zeros)
    overload_method(numba.types.Integer, "bit_length")(
        lambda number: lambda number: 64 - leading_zeros(number)
    )
    overload_method(numba.types.Integer, "bit_count")(
        lambda number: lambda number: popcount(number)
    )
    for module in _MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function is not kernel.search:
                register_jitable(forceinline=True, **_OPTIONS)(function)


_teach_numba()


def _cache_folder() -> Path | None:
    """Named after all that is compiled, since numba would miss a change to the rules."""
    digest = hashlib.sha256(f"{sys.version}{numba.__version__}".encode())
    for path in (Path(inspect.getfile(module)) for module in (*_MODULES, sys.modules[__name__])):
        digest.update(f"{path}{path.stat().st_mtime}".encode() + path.read_bytes())
    try:
        folder = user_cache_path("boopnotation") / digest.hexdigest()[:16]
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        return None
    return folder


def load(on_compile: Callable[[], object]) -> Search:
    """The compiled search. `on_compile` is called first if it is not in the cache."""
    folder = _cache_folder()
    if not folder or not any(folder.rglob("*.nbc")):
        on_compile()
    try:
        return _compile(folder)
    except Exception:  # whatever a damaged cache or a full disk raises
        if not folder:
            raise
    for damaged in folder.rglob("*.nb[ci]"):
        damaged.unlink(missing_ok=True)
    return _compile(None)


def _compile(folder: Path | None) -> Search:
    # A copy of the function calls its compiled self, and the original stays plain Python.
    namespace = dict(vars(kernel))
    copy = FunctionType(kernel.search.__code__, namespace)
    usual_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        search = numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)(copy)
    finally:
        numba.config.CACHE_DIR = usual_folder
    namespace["search"] = search
    # Without the signature, a cached recursive function crashes when it is loaded.
    search.compile(numba.int64(numba.typeof(array("q", [0])), *[numba.int64] * 9))
    search.disable_compile()
    compiled: Search = search
    return compiled
