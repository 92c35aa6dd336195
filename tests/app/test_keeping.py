"""No game is lost to a crash, a second tab, a full disk, blocked storage or an update."""

import os
import random
import runpy
import signal
import subprocess
import time
from contextlib import contextmanager
from importlib import metadata

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.app.hosting import FULL_DISK, Player
from tests.browser import installed_browser
from tests.support import ROOT, notation, random_game

BLOCKED = """
for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""
# As the first release of the app stores a game.
STORED = """async () => {
  const opening = indexedDB.open("boopnotation", 1);
  opening.onupgradeneeded = () => {
    const tags = { Orange: "Ana", Result: "*" };
    const entry = { key: "k", revision: "r", touched: 1, tags, moves: 1 };
    const move = { notation: "c3", mark: null, comments: ["Hm"], clock: null, eval: null };
    const record = { tags, setup: null, first_number: 1, preface: [] };
    opening.result.createObjectStore("entries", { keyPath: "key" })
      .put({ ...entry, isBlank: false, isRecorded: true, isDeleted: false });
    opening.result.createObjectStore("records")
      .put({ ...record, moves: [{ ...move, variations: [] }] }, "k");
  };
  await new Promise((resume) => (opening.onsuccess = resume));
}"""


@contextmanager
def browser_to_kill(browser, profile):
    (port := profile / "DevToolsActivePort").unlink(missing_ok=True)
    command = [installed_browser() or browser.browser_type.executable_path, "--headless"]
    command += ["--remote-debugging-port=0", f"--user-data-dir={profile}", "--no-first-run"]
    command += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)
    try:
        while not (port.exists() and port.read_text()):
            assert process.poll() is None
            time.sleep(0.05)
        address = f"http://127.0.0.1:{port.read_text().split()[0]}"
        yield browser.browser_type.connect_over_cdp(address).contexts[0].new_page()
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.mark.skipif(os.name == "nt", reason="It kills a group of processes")
def test_killing_the_browser_loses_no_tap(browser, host, tmp_path):
    moves = [ply.move for ply in random_game(3, "kittens", plies=60).plies]
    chance, count, kills = random.Random(1), 0, int(os.environ.get("BOOP_GAMES", "3"))
    for _ in range(kills + 1):
        with browser_to_kill(browser, tmp_path) as page:
            page.goto(host.url)
            page.get_by_text("Continue" if count else "Record a game").click()
            expect(page.locator("#saving")).to_have_text("Saved")
            expect(page.locator("#moves .move")).to_have_text(list(map(str, moves[:count])))
            for move in moves[count:-1][: chance.randint(1, 3)]:
                page.locator(f'#bed [data-square="{move.square}"]').press("Enter")
                count += 1
            expect(page.locator("#saving")).to_have_text("Saved")
            time.sleep(chance.random() / 10)


def test_a_move_that_is_on_its_way_outlives_the_page(host, phone):
    player = Player(page := phone(host.url, service_workers="block"))
    player.follow("Record a game")
    player.tap("a1")
    player.is_saved()
    page.evaluate("() => void (IDBObjectStore.prototype.get = () => new Promise(() => {}))")
    player.keys("f6", "c3")
    assert list(map(notation, player.exported())) == [["a1", "f6", "c3"]]


def test_two_tabs_lose_nothing(player):
    player.follow("Record a game")
    player.tap("a1")
    player.is_saved()
    other = Player(player.page.context.new_page())
    other.page.goto(player.page.url.replace("page=game", "page=study").partition("#")[0])
    other.sees("moves", "a1")
    player.tap("f6")
    other.sees("moves", "f6")
    other.keys("End", "{", "from the other tab")
    player.sees("moves", "from the other tab")
    player.tap("c3")
    other.sees("moves", "c3")
    [game] = player.exported()
    assert notation(game) == ["a1", "f6", "c3"]
    assert game.plies[1].comments == ("from the other tab",)


def test_a_full_disk_is_told_and_the_game_is_stored_once_there_is_room(host, phone):
    player = Player(page := phone(host.url, script=FULL_DISK, service_workers="block"))
    player.follow("Record a game")
    player.tap("a1")
    player.is_saved()
    page.evaluate("localStorage.isFull = 1")
    player.tap("f6")
    player.sees("saving", "Not stored")
    player.tap("c3")
    expect(page.locator(".unstored")).to_contain_text("storage is full. 1 game may be lost")
    page.evaluate("delete localStorage.isFull")
    page.reload()
    player.is_saved()
    expect(page.locator(".unstored")).to_be_hidden()
    page.evaluate("localStorage.clear()")
    assert list(map(notation, player.exported())) == [["a1", "f6", "c3"]]


def test_blocked_storage_is_told_and_a_copy_can_be_saved(host, phone):
    player = Player(page := phone(host.url, script=BLOCKED, service_workers="block"))
    player.sees("fault", "lets the app store nothing")
    player.follow("Record a game")
    player.tap("a1 f6")
    expect(page.locator(".unstored")).to_contain_text("will be lost when this tab is closed")
    assert notation(*boop.loads(player.downloaded("Save a copy"))) == ["a1", "f6"]


def test_the_first_version_of_the_store_opens(host, phone):
    page = phone(f"{host.url}licences.txt", service_workers="block")
    for library in ("Pyodide", "pydantic", "lark", "Mozilla Public License"):
        expect(page.locator("body")).to_contain_text(library)
    page.evaluate(STORED)
    page.goto(host.url)
    Player(page).lists("Ana – Gray")
    assert Player(page).exported() == boop.loads('[Orange "Ana"] [GameId "k"] c3 {Hm}')


def test_an_update_comes_whole_waits_for_games_and_keeps_them(player, host, tmp_path, monkeypatch):
    monkeypatch.setattr(metadata, "version", lambda _: "99")
    runpy.run_path(ROOT / "web/app/build.py")["build"](tmp_path)
    page, other = player.page, Player(player.page.context.new_page())
    other.page.goto(host.url)
    other.follow("Record a game")
    other.tap("a1")
    page.context.set_offline(False)

    host.site, host.is_up, host.damaged = tmp_path, True, ("app.js",)
    page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing && installing.state !== "redundant")
              await new Promise((resume) => setTimeout(resume, 50));
        }"""
    )
    expect(page.locator("#update")).to_be_hidden()

    host.requests, host.damaged = [], ()
    page.reload()
    player.press("Update")
    player.sees("update", "other tabs")
    assert not any(path.endswith((".wasm", "stdlib.zip")) for path in host.requests)
    other.tap("f6")
    other.is_saved()
    other.page.close()
    host.is_up = False
    player.press("Update")
    player.sees("version", "Version 99")
    assert list(map(notation, player.exported())) == [["a1", "f6"]]


def test_an_emptied_cache_is_filled_again(player, host):
    page = player.page
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.evaluate("dispatchEvent(new Event('online'))")
    player.sees("offline", "Not ready")
    host.is_up = True
    page.context.set_offline(False)
    page.reload()
    player.is_ready()
    host.is_up = False
    page.reload()
    player.paste("c3 d4")
    player.sees("moves", "d4")


def test_a_double_tap_that_opens_a_game_takes_no_move_back(player):
    player.follow("Record a game")
    player.tap("c3 e5")
    player.is_saved()
    undo = player.page.get_by_role("button", name="Undo").bounding_box()
    tap = {"x": undo["x"] - 1, "y": undo["y"] + 9}  # between the keys
    player.page.add_init_script(
        f"""const get = Storage.prototype.getItem;
        Storage.prototype.getItem = function (name) {{
          if (!name.endsWith("tap")) return get.call(this, name);
          return JSON.stringify({{ ...{tap}, time: window.tapped = Date.now() }});
        }}"""
    )
    player.page.reload()
    player.is_saved()
    player.page.get_by_role("button", name="Undo").evaluate(
        """(key, { x, y }) => {
            const second = { detail: 1, clientX: x + 5, clientY: y, bubbles: true };
            const click = new MouseEvent("click", second);
            const timeStamp = { value: tapped + 200 - performance.timeOrigin };
            key.dispatchEvent(Object.defineProperty(click, "timeStamp", timeStamp));
        }""",
        tap,
    )
    assert list(map(notation, player.exported())) == [["c3", "e5"]]


def test_a_browser_that_is_too_old_is_told_so(host, phone):
    page = phone(host.url, script="WebAssembly.validate = () => false")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for the app.")
