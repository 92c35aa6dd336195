import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.app.hosting import Host, Player
from tests.support import ROOT


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once for all the processes that run tests."""
    if not shutil.which("npm"):
        pytest.skip("Building the app needs Node.js.")
    own = tmp_path_factory.getbasetemp()
    out = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            subprocess.run([sys.executable, ROOT / "run.py", "app", "--out", out], check=True)
    return out


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def player(host, phone):
    """After one visit, with the network off. Nothing may be asked of another host."""
    page, asked = phone("about:blank"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(host.url)
    Player(page).is_ready()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.is_up = False
    page.context.set_offline(True)
    page.reload()
    yield Player(page)
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []
