"""The `boop` command: options in, a call to `api`, output."""

import gc
import os
import signal
import sys
from contextlib import suppress


def main() -> None:
    """Run the command. Whatever happens, it ends in a message and a status, never a traceback."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are cleaned up
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # and bots, if a terminal closes
    # Importing and reading make many objects and few cycles: collecting often only costs time.
    gc.set_threshold(50_000, 10, 10)
    try:
        from .group import run

        status = run()
    except KeyboardInterrupt:
        # At once: a thread that is compiling or searching would delay or crash the usual way out.
        os._exit(_give_up("Interrupted."))
    except BrokenPipeError:
        status = _give_up(None)
    except MemoryError:
        status = _give_up("Error: there is not enough memory.")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        status = _give_up(f"Error: {place}{error.strerror or error}.")
    except Exception as error:
        if os.environ.get("BOOP_DEBUG"):
            raise
        status = _give_up(f"Error: boop has a fault of its own ({error!r}). Please report it.")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    sys.exit(status)


def _give_up(message: str | None) -> int:
    if message:
        with suppress(OSError):
            printable = "".join(letter if letter.isprintable() else "?" for letter in message)
            print(printable, file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Python flushes once more on its way out, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return 2
