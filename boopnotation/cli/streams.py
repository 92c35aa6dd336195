"""Making the standard streams behave alike everywhere."""

import errno
import io
import os
import sys
from pathlib import Path


class _Closed(io.TextIOBase):
    """Only a command that has something to print fails for it."""

    def write(self, text: str) -> int:
        if text:
            raise OSError(errno.EBADF, "Standard output is closed")
        return 0


def prepare_streams() -> None:
    sys.stdout = sys.stdout or _Closed()
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115 - for good
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # the classic console has escape codes turned off
