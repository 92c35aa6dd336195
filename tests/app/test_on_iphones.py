"""What iPhones and iPads do otherwise, as far as Chromium can be made to pretend it."""

import re

from playwright.sync_api import expect

from tests.app.hosting import Player

SAFARI = """
navigator.standalone = %s;
navigator.storage.persist = navigator.storage.persisted = async () => true;
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files = [] }) => {
  if (window.staleTaps-- > 0) throw new DOMException("", "NotAllowedError");
  shared.push([...(text ? ["text"] : []), ...files.map(({ name }) => name.split(".").pop())]);
};"""


def test_pyodide_has_its_guard_against_a_crash_on_ios(site):
    """Version 314.0.8 lacks it, and iOS 18.3 then crashes or hangs."""
    scripts = (path.read_text("utf-8") for path in site.rglob("python*.js"))
    guard = re.compile(r"iPad\|iPhone\|iPod.{0,200}maxTouchPoints.{0,400}trampoline_call", re.S)
    assert any(map(guard.search, scripts))


def test_pythons_worker_sees_the_touch_screen_by_which_an_ipad_is_known(host, phone):
    script = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    player = Player(page := phone(host.url, script=script, service_workers="block"))
    player.sees("version", "Version")
    with page.expect_worker() as started:
        player.paste("c3")
    player.sees("moves", "c3")
    assert started.value.evaluate("navigator.maxTouchPoints") == 5


def test_an_installed_app_shares_its_files_and_sends_text_and_picture_apart(host, phone):
    player = Player(page := phone(host.url, script=SAFARI % "true", service_workers="block"))
    page.on("download", lambda _: page.evaluate("shared.push('a download')"))
    player.follow("Record a game")
    player.tap("a1")
    player.press("Share", "Send text", "Share", "Send picture")
    player.follow("Home", "My games")
    expect(page.locator("#keeping")).to_be_hidden()
    page.evaluate("window.staleTaps = 1")
    player.press("Back up", "Save it")
    player.sees("said", "Saved as boop-backup")
    assert page.evaluate("shared") == [["text"], ["png"], ["txt"]]


def test_safaris_promise_is_not_believed_and_a_link_says_where_it_is_kept(host, phone):
    player = Player(page := phone(host.url, script=SAFARI % "false", service_workers="block"))
    player.follow("Record a game")
    player.tap("a1")
    player.press("Share")
    expect(page.locator("#picture img")).to_be_visible()
    page.goto(page.locator("#shared").input_value().split()[-1])
    player.sees("keeping", "The installed app keeps its own games")
    player.follow("Home")
    player.sees("keeping", "seven days")


def test_a_move_is_set_aside_when_the_page_goes_out_of_sight(host, phone):
    player = Player(page := phone(host.url, service_workers="block"))
    player.follow("Record a game")
    player.is_saved()
    page.evaluate("() => void (IDBObjectStore.prototype.get = () => new Promise(() => {}))")
    player.tap("a1")
    page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    assert '"a1"' in page.evaluate("JSON.stringify(Object.values(localStorage).map(JSON.parse))")
