"""A person at the board page."""

import time

from playwright.sync_api import expect

import boopnotation as boop

DOUBLE_TAP = 0.67  # seconds


def on_disk(source):
    (game,) = boop.read(source)
    return game


def choices(ply):
    moves = ply.before.legal_moves()
    return [m for m in moves if (m.square, m.piece) == (ply.move.square, ply.move.piece)]


class Scorer:
    """Taps at once, but waits where a tap would be the second half of a double tap."""

    def __init__(self, page):
        self.page = page
        self._last = (None, 0, 0, 0)

    def touch(self, locator, repeats=False):
        x, y = locator.filter(visible=True).evaluate(
            """async key => {
                const {y} = key.getBoundingClientRect();
                key.scrollIntoView({block: "nearest"});
                // A touch goes by what is painted, which follows a scroll two frames later.
                if (key.getBoundingClientRect().y !== y)
                    for (const _ of "12") await new Promise(requestAnimationFrame);
                const box = key.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }"""
        )
        name, last_x, last_y, then = self._last
        if max(abs(x - last_x), abs(y - last_y)) < 33 and not (repeats and name == repeats):
            time.sleep(max(0, then + DOUBLE_TAP - time.time()))
        self.page.touchscreen.tap(x, y)
        self._last = (repeats, x, y, time.time())

    def press(self, *names):
        for name in names:
            key = self.page.get_by_role("button", name=name, exact=True, disabled=False)
            self.touch(key, name if name in ("Undo", "Redo", "Turn bed") else False)

    def tap(self, squares):
        for square in squares.split():
            self.touch(self.page.locator(f'button[data-square="{square}"]'))

    def play(self, ply):
        if ply.move.piece == "cat":
            self.touch(self.page.locator("#cat"))
        self.tap(ply.move.square)
        if len(choices(ply)) > 1:
            self.press(" and ".join(map(" ".join, ply.move.removals)))

    def start(self, orange="Ana", gray="Bo", key="Start game", **fields):
        self.press("New game")
        self.page.get_by_label("Orange player").fill(orange)
        self.page.get_by_label("Gray player").fill(gray)
        for name, value in fields.items():
            field = self.page.locator(f'[name="{name}"]')
            field.select_option(value) if name in ("Rules", "First") else field.fill(value)
        self.press(key)

    def sees(self, id, text):
        expect(self.page.locator(f"#{id}")).to_contain_text(text)

    def is_saved(self):
        expect(self.page.locator("#saving")).to_have_text("Saved")

    def download(self):
        with self.page.expect_download() as download:
            self.touch(self.page.get_by_role("link", name="Download"))
        return on_disk(download.value.path())


class Clicking:
    """A person at a browser that is driven as WebDriver does, and that has `wait_until`."""

    def shown(self, selector, text=""):
        def look(_):
            found = self.find_element("css selector", selector)
            return found.is_displayed() and text in found.text and found

        return self.wait_until(look)

    def play(self, moves):
        for move in moves:
            if move.piece == "cat":
                self.shown("#cat").click()
            self.shown(f'#bed [data-square="{move.square}"]').click()
