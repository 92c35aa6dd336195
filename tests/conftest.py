import os
import signal

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tests.browser import installed_browser
from tests.support import SHORT_GAME

os.environ["BOOP_DEBUG"] = "1"  # so that a fault of ours is a traceback, which tests look for
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command under test compiles the package
# A run started in the background ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("BOOP_EXAMPLES", "60")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_settings(tmp_path_factory):
    os.environ["XDG_CONFIG_HOME"] = str(tmp_path_factory.mktemp("settings"))


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.boop"
    path.write_text(SHORT_GAME)
    return path


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
        chromium = playwright.chromium.launch(executable_path=installed_browser(), args=quiet)
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser):
    """Opens pages, each on a phone of its own. A script error fails the test."""
    contexts, errors = [], []

    def open_page(url, script=None, **options):
        options = {"viewport": {"width": 375, "height": 667}} | options
        contexts.append(browser.new_context(has_touch=True, is_mobile=True, **options))
        if script:
            contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    expect.set_options(timeout=20_000)
    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
