"""Finding a browser for the tests, and installing one on a machine that has none."""

import os
import shutil
import subprocess
import sys

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def installed_browser():
    """The system's Chromium; None stands for Playwright's own."""
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _succeeds(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, stdout=subprocess.DEVNULL).returncode == 0


def install():
    if installed_browser():
        return
    print("Installing a browser for the tests.", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        _succeeds("apt-get", "update", "-qq")
        packages = ("--no-install-recommends", "chromium", "fonts-dejavu-core")
        if _succeeds("apt-get", "install", "-y", "-qq", *packages):
            return
    if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        print("No browser could be installed, so the tests of pages will fail: install Chromium.")


if __name__ == "__main__":
    install()
