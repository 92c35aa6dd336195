"""Values that wait on disk until the last has come."""

import pickle
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any, Self

_IN_MEMORY = 4 << 20


class Spool:
    def __enter__(self) -> Self:
        self._file = SpooledTemporaryFile(_IN_MEMORY)
        self._count = 0
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def add(self, value: object) -> None:
        pickle.dump(value, self._file)
        self._count += 1

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))
