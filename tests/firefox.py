"""A person at Firefox, which Playwright drives only in a build of its own."""

import socket

import pytest
from marionette_driver import Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from tests.browser import installed_firefox
from tests.scorer import Clicking

needs_firefox = pytest.mark.skipif(not installed_firefox(), reason="Firefox is not installed")


class Firefox(Clicking, Marionette):
    def __init__(self, folder, settings=None):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        log = str(folder / "firefox.log")
        super().__init__(
            bin=installed_firefox(), port=port, headless=True, prefs=settings or {}, gecko_log=log
        )

    def __enter__(self):
        self.start_session()
        return self

    def __exit__(self, *_):
        self.cleanup()

    def wait_until(self, look):
        missing = (NoSuchElementException, StaleElementException)
        return Wait(self, 60, ignored_exceptions=missing).until(look)
