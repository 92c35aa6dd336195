"""Packing Python files into zips of bytecode. It runs in Pyodide, so that the bytecode fits."""

import importlib.util
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # .pyc header: never check against a source
_UNUSED = (
    "_pyrepl/", "doctest", "http/server", "imaplib", "mailbox", "pdb", "pickletools", "pydoc",
    "smtplib", "unittest/", "wsgiref/", "xmlrpc/",
)  # fmt: skip


def _files_in(source: Path) -> Iterator[tuple[str, bytes]]:
    if source.is_dir():
        for path in sorted(source.rglob("*")):
            if path.is_file():
                yield path.relative_to(source).as_posix(), path.read_bytes()
        return
    with zipfile.ZipFile(source) as archive:
        for name in archive.namelist():
            if not name.startswith(_UNUSED):
                yield name, archive.read(name)


def _as_bytecode(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    for name, data in files:
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)  # without docstrings
            yield f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
        else:
            yield name, data


def pack(source: str, target: str) -> None:
    """Write a folder or zip as a zip of bytecode.

    Entries have no dates, so that an update of the app fetches only archives that have changed.
    """
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in _as_bytecode(_files_in(Path(source))):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
