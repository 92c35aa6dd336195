"""Measure the app's size, start-up, reviews and list of games, in Chromium on Linux."""

import gzip
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright
from selfplay import sensible_game
from support import Stopwatch, random_game_text

import boopnotation as boop

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
SLOWED = 4
LONG_TASKS = """window.longest = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
}).observe({ type: "longtask" });"""
# Times a page from navigation until a bed is drawn, tapping "Record a game" if that comes first.
UNTIL_A_BED = """window.ready = new Promise((resume) => {
  const look = () => {
    if (document.querySelector("#bed .square"))
      return requestAnimationFrame(() => setTimeout(() => resume(performance.now() / 1000)));
    document.querySelector("#record")?.click();
    requestAnimationFrame(look);
  };
  look();
});"""
# Times a click until an element shows some words, by the page's own clock.
TIMED = """([key, selector, words]) => new Promise((resume) => {
  const start = performance.now();
  document.querySelector(key).click();
  const look = () => document.querySelector(selector)?.textContent.includes(words)
    ? resume((performance.now() - start) / 1000) : setTimeout(look, 5);
  look();
})"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def compressed(paths) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in paths if path.is_file())


def sizes(browser, site: Path, url: str) -> None:
    page, asked = browser.new_page(service_workers="block", **PHONE), set()
    page.on("request", lambda request: asked.add(request.url.removeprefix(url) or "index.html"))
    page.goto(url, wait_until="networkidle")
    first, whole = compressed(site / name for name in asked), compressed(site.rglob("*"))
    print(f"Compressed: the first screen {first / 1e3:.0f} KB, the whole app {whole / 1e6:.1f} MB")
    page.close()


def first_visit(browser, url: str) -> float:
    """Return the seconds until the app shows a bed, with nothing cached and a slowed processor."""
    page = browser.new_page(**PHONE)
    page.add_init_script(UNTIL_A_BED)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.goto(url, wait_until="commit")
    seconds = page.evaluate("ready")
    page.close()
    return seconds


def megabytes(browser) -> float:
    """Return the memory of the largest browser process that holds a page and its workers."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [Path(f"/proc/{one['id']}/statm") for one in found if one["type"] == "renderer"]
    return max(int(path.read_text().split()[1]) for path in pages) * 4096 / 1e6


def import_games(page, url: str, text: str) -> float:
    page.goto(f"{url}?page=games")
    with Stopwatch() as watch:
        file = {"name": "games.boop", "mimeType": "text/plain", "buffer": text.encode()}
        page.set_input_files("#file", file)
        page.get_by_text("Added").wait_for(timeout=600_000)
    return watch.seconds


def reviews(browser, url: str) -> str:
    """Print the time and memory that the app's reviews take, and return a link to a game."""
    games = [sensible_game(seed, "instant-win") for seed in range(11)]
    page = browser.new_page(**PHONE)
    page.add_init_script(LONG_TASKS)
    page.goto(url)
    page.get_by_text("Ready to work offline").wait_for()
    loading = import_games(page, url, boop.dumps(games))
    boop.annotate(games[0])
    ratios, memory = [], []
    for game in games:  # a review makes its game the latest, so the oldest is always the next
        page.locator("#rows a").last.click()
        page.locator("#next").first.wait_for()
        seconds = page.evaluate(TIMED, ["#next", "#said", "accuracy"])
        start = perf_counter()
        boop.annotate(game)
        ratios.append(seconds / (perf_counter() - start))
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        memory.append(megabytes(browser))
        page.evaluate("share.click()")
        page.locator("#picture img").first.wait_for()
        link = page.input_value("#shared").split()[-1]
        page.go_back()  # closes the dialog
        page.go_back()
    print(f"Loading Python and reading {len(games)} games: {loading:.1f} s")
    print(
        f"A review takes {median(ratios):.2f}× the package's time, and at most {max(ratios):.2f}×. "
        f"The page's longest task: {page.evaluate('longest'):.0f} ms"
    )
    print("Megabytes after each review:", *(f"{one:.0f}" for one in memory))
    print(f"A link to a game of {len(game.plies)} single moves: {len(link)} characters")
    page.close()
    return link


def library(browser, url: str) -> None:
    for count in (50, 5_000):
        page = browser.new_page(**PHONE)
        adding = import_games(
            page, url, "\n".join(random_game_text(seed)[0] for seed in range(count))
        )
        page.goto(url)
        page.get_by_text("Ready to work offline").wait_for()
        opening = page.evaluate(TIMED, ['[href$="games"]', "#search ~ #count", f"{count:,} games"])
        search = """() => {
          const start = performance.now();
          search.value = "bot 7";
          search.dispatchEvent(new Event("input"));
          return document.body.offsetHeight && performance.now() - start;
        }"""
        print(
            f"{count:,} games: imported in {adding:.1f} s, listed in {opening * 1000:.0f} ms, "
            f"searched in {page.evaluate(search):.0f} ms"
        )
        page.close()


if __name__ == "__main__":
    with TemporaryDirectory() as site, sync_playwright() as playwright:
        run = Path(__file__).parents[1] / "run.py"
        subprocess.run([sys.executable, run, "app", "--out", site], check=True)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site))
        server.handle_error = lambda *_: None  # of a page that is closed while it fetches
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        sizes(browser, Path(site), url)
        link = reviews(browser, url)
        recording = first_visit(browser, url)
        print(
            f"Slowed {SLOWED} times, on a first visit: recording is ready in {recording:.1f} s, "
            f"and a link in {first_visit(browser, link):.1f} s"
        )
        library(browser, url)
