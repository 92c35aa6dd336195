"""One document that moves between the pages, as an app does."""

import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from boopnotation.views import study
from boopnotation.views.templates import ASSETS
from tests.scorer import Scorer, on_disk
from tests.served import Server
from tests.support import RULES, notation

WEB = Path(__file__).parents[2] / "web"
ESBUILD = shutil.which("esbuild", path=WEB / "node_modules" / ".bin")
MODULES = ("browser/context", "score/score", "study/study")
LISTENERS = """[window, document].flatMap((target) => Object.values(getEventListeners(target)))
    .flat().map((listener) => listener.type).sort()"""


@pytest.fixture
def pages():
    if not ESBUILD:
        pytest.skip("It needs esbuild: run `npm install` in web/.")
    command = [ESBUILD, "--bundle", "--global-name=pages", "--loader:.html=text"]
    entry = "".join(f'export * from "./{module}";' for module in MODULES)
    return subprocess.check_output(command, input=entry, cwd=WEB, encoding="utf-8")


def test_one_page_scores_studies_and_scores_again(pages, phone, tmp_path):
    (tmp_path / "a.boop").write_text("1. a1 f6")
    with Server(tmp_path) as server:
        page = phone(f"{server.url}api/access")  # for its origin
        page.set_content('<meta name="viewport" content="width=device-width"><div id="app"></div>')
        for name in ("score", "study"):
            page.add_style_tag(path=ASSETS / "built" / f"{name}.css")
        page.add_script_tag(content=pages)
        page.evaluate("window.context = pages.folderContext()")
        scorer, inspector = Scorer(page), page.context.new_cdp_session(page)
        requests = []
        page.on("request", lambda request: requests.append(request.url))

        def listeners():
            asked = {"expression": LISTENERS, "includeCommandLineAPI": True, "returnByValue": True}
            return inspector.send("Runtime.evaluate", asked)["result"]["value"]

        def mount(name, link, **given):
            page.evaluate(
                """([name, link, given]) => {
                    history.replaceState(null, "", link);
                    window.unmount = pages[name](app, { ...context, ...given });
                }""",
                [name, link, given],
            )

        def unmount():
            page.evaluate("unmount()")
            expect(page.locator("#app > *")).to_have_count(0)
            assert listeners() == at_first

        expect(page.locator("#app")).to_be_empty()
        at_first = listeners()
        mount("mountScore", "/board?file=a.boop")
        scorer.tap("c3")
        scorer.is_saved()
        assert listeners() != at_first
        unmount()

        setting = asdict(study.StudySetting("here")) | {"log_odds": dict.fromkeys(RULES, 1)}
        mount("mountStudy", "/study", setting=setting, games=[study.game_data(on_disk(tmp_path))])
        page.keyboard.press("End")
        scorer.sees("heading", "c3")
        requests.clear()
        page.wait_for_timeout(2500)  # scoring polls every second
        assert requests == []
        unmount()

        mount("mountScore", "/board?file=a.boop")
        scorer.is_saved()
        link = page.url
        page.keyboard.press("Home")
        assert page.url == link
        scorer.tap("e2")
        scorer.is_saved()
    assert notation(on_disk(tmp_path)) == ["a1", "f6", "c3", "e2"]
