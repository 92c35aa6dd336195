#!/usr/bin/env python3
"""Run boop from a checkout, installing what it needs into .venv the first time.

python3 run.py replay examples/short.boop    any boop command
python3 run.py app [--out DIR]               build the app, and serve it or just keep it
python3 run.py test [PYTEST ARGUMENTS]       the tests
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYODIDE = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --only-binary :all:"


def run_or_exit(*command, folder=ROOT):
    # What set-up prints goes to standard error, so that a command's own output can be piped.
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=folder).returncode:
        sys.exit(f"Set-up failed at: {' '.join(map(str, command))}")


def make_environment():
    """Create the virtual environment, and return the command that runs pip for it."""
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    if subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], **quietly).returncode == 0:
        return [PYTHON, "-m", "pip"]
    # Debian's Python comes without the part that puts pip into an environment.
    run_or_exit(sys.executable, "-m", "venv", "--without-pip", ENVIRONMENT)
    if subprocess.run([sys.executable, "-m", "pip", "--version"], **quietly).returncode:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    return [sys.executable, "-m", "pip", "--python", PYTHON]


def once(name, source, set_up):
    """Call `set_up`, unless it has already run for this content of the file `source`."""
    wanted = hashlib.sha256(source.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / name
    if not stamp.is_file() or stamp.read_text() != wanted:
        set_up()
        stamp.write_text(wanted)


def pip_install(*arguments):
    run_or_exit(
        *make_environment(), "install", "--quiet", "--disable-pip-version-check", *arguments
    )


def install(extras):
    def set_up():
        print(f"Installing into {ENVIRONMENT}. This happens once.", file=sys.stderr)
        pip_install("--editable", f".{extras}")

    once(f"installed{extras}", ROOT / "pyproject.toml", set_up)


def install_for_app():
    """Install what the app is built from. Return False, doing nothing, if npm is missing."""
    npm = shutil.which("npm")

    def set_up():
        print("Installing what the app is built from. This happens once.", file=sys.stderr)
        quietly = ("--ignore-scripts", "--no-audit", "--no-fund")
        run_or_exit(npm, "install", "--include=dev", *quietly, folder=ROOT / "web")
        shutil.rmtree(wheels := ENVIRONMENT / "for-pyodide", ignore_errors=True)
        pip_install("--no-compile", "--target", wheels, *PYODIDE.split(), "pydantic>=2.11,<3")

    if npm:
        if not (ROOT / "web/node_modules").is_dir():
            (ENVIRONMENT / "installed-for-app").unlink(missing_ok=True)
        once("installed-for-app", ROOT / "web/package.json", set_up)
    return bool(npm)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that older Pythons run
        sys.exit("boopnotation needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        run_or_exit(PYTHON, "-m", "tests.browser")
        install_for_app()
        os.chdir(ROOT)
        workers = min((os.cpu_count() or 1) + 1, 4)  # one more, since tests of pages often wait
        command = [PYTHON, "-m", "pytest", f"-n{workers}", "--dist=worksteal", *arguments[1:]]
    elif arguments[:1] == ["app"]:
        install("")
        if not install_for_app():
            sys.exit("Building the app needs Node.js 18 or newer, with npm. Install that first.")
        command = [PYTHON, ROOT / "web/app/build.py", *arguments[1:]]
    else:
        install("")
        command = [PYTHON, "-m", "boopnotation", *arguments]
    if os.name == "nt":
        wait_for(command)
    os.execv(PYTHON, command)


def wait_for(command):
    """Run a command and exit with its status, since Windows cannot replace a process.

    Ctrl-C is ignored here, because the command receives it too and handles it.
    """
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(2)
