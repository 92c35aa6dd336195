"""A person at WebKitGTK, which needs a screen and is driven by its own WebDriver."""

import os
import shutil
import subprocess

import pytest
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import installed_webkit
from tests.scorer import Clicking

needs_webkit = pytest.mark.skipif(not installed_webkit(), reason="WebKit is not installed")


class WebKit(Clicking, WebKitGTK):
    def __init__(self, folder):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
        self._screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        environment = os.environ | {
            "DISPLAY": f":{int(self._screen.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("DATA", "CACHE", "CONFIG")},
        }
        options = WebKitGTKOptions()
        options.binary_location = installed_webkit()
        options.add_argument("--automation")
        log = str(folder / "webkit.log")
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment, log_output=log)
        try:
            super().__init__(options, service)
        except BaseException:
            self._close_screen()
            raise

    def __exit__(self, *_):
        try:
            self.quit()
        finally:
            self._close_screen()

    def _close_screen(self):
        self._screen.terminate()
        self._screen.communicate()

    def navigate(self, link):
        self.get(link)

    def wait_until(self, look):
        missing = (NoSuchElementException, StaleElementReferenceException)
        return WebDriverWait(self, 60, 0.1, missing).until(look)
