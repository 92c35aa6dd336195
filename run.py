#!/usr/bin/env python3
"""Run boop from a checkout, installing what it needs into .venv the first time.

python3 run.py replay examples/short.boop    any boop command
python3 run.py test [PYTEST ARGUMENTS]       the tests
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def must(*command):
    # What set-up prints goes to standard error, so that a command's own output can be piped.
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT).returncode:
        sys.exit(f"Set-up failed at: {' '.join(map(str, command))}")


def make_environment():
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    if subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], **quietly).returncode == 0:
        return [PYTHON, "-m", "pip"]
    # Debian's Python comes without the part that puts pip into an environment.
    must(sys.executable, "-m", "venv", "--without-pip", ENVIRONMENT)
    if subprocess.run([sys.executable, "-m", "pip", "--version"], **quietly).returncode:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    return [sys.executable, "-m", "pip", "--python", PYTHON]


def install(extras):
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if not stamp.is_file() or stamp.read_text() != wanted:
        print(f"Installing into {ENVIRONMENT}. This happens once.", file=sys.stderr)
        pip = make_environment()
        must(*pip, "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}")
        stamp.write_text(wanted)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that older Pythons run
        sys.exit("boopnotation needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        must(PYTHON, "-m", "tests.browser")
        os.chdir(ROOT)
        command = [
            PYTHON,
            "-m",
            "pytest",
            "-n",
            "auto",
            "--maxprocesses",
            "4",
            "--dist",
            "worksteal",
            *arguments[1:],
        ]
    else:
        install("")
        command = [PYTHON, "-m", "boopnotation", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
