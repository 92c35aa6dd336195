"""Finding the browsers for the tests, and installing those that a machine lacks, and Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_SHELL = "chromium-headless-shell"  # opens a page with half the work of the whole browser
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome")
_FOR_WEBKIT = ("WebKitWebDriver", "Xvfb")


def installed_browser():
    """The system's Chromium; None stands for Playwright's own."""
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _succeeds(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, stdout=subprocess.DEVNULL).returncode == 0


def installed_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def installed_webkit():
    """The small browser that WebKit's driver starts, if it has its driver and a screen."""
    browsers = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    return max(browsers, default=None) if all(map(shutil.which, _FOR_WEBKIT)) else None


def _apt_installs(*packages):
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print(f"Installing {packages[0]} for the tests.", flush=True)
    _succeeds("apt-get", "update", "-qq")
    return _succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def install():
    if not shutil.which(_SHELL):
        _apt_installs(_SHELL, "chromium", "fonts-dejavu-core")
    own = (sys.executable, "-m", "playwright", "install", "chromium")
    if not installed_browser() and not _succeeds(*own):
        print("No browser could be installed, so the tests of pages will fail: install Chromium.")
    if not installed_firefox() and not _apt_installs("firefox-esr"):
        print("There is no Firefox, so its tests are skipped.")
    if not installed_webkit() and not _apt_installs("webkit2gtk-driver", "xvfb"):
        print("There is no WebKit, so its test is skipped.")
    if not shutil.which("npm") and not _apt_installs("nodejs", "npm"):
        print("There is no Node.js to build the app with, so its tests are skipped.")


if __name__ == "__main__":
    install()
