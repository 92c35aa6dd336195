"""The `boop` command line, which parses options, calls `api`, and prints the results."""

import gc
import os
import signal
import sys
from contextlib import suppress


def main() -> None:
    """Run `boop` and exit with its status. Any error is shown as a message, not a traceback."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are removed
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # a closed terminal stops bots too
    # Importing and reading make many objects and few cycles: frequent collection wastes time.
    gc.set_threshold(50_000, 10, 10)
    try:
        from .group import run

        status = run()
    except KeyboardInterrupt:
        # Exit at once: a thread that is compiling or searching would delay or crash a normal exit.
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
