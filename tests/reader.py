"""A person at the study board."""

from playwright.sync_api import expect

from tests.scorer import Scorer

HOSTILE = '</script><img src=x onerror="window.hacked=1"> & <!--'
DESKTOP = {"width": 1280, "height": 800}


def pieces(position):
    squares = (file + rank for file in "abcdef" for rank in "123456")
    return {square: position.piece_at(square) for square in squares if position.piece_at(square)}


class Reader(Scorer):
    def shown(self):
        pairs = self.page.locator("#bed .piece[data-on]").evaluate_all(
            "all => all.map(p => [p.dataset.on, p.firstChild.getAttribute('href')])"
        )
        return {square: tuple(piece[1:].split("-")) for square, piece in pairs}

    def hints(self, kind="better"):
        """The squares on which a piece is shown, to be placed."""
        hints = self.page.locator(f"#bed .hint.{kind}:has(use)")
        return hints.evaluate_all("all => all.map(one => one.dataset.to)")

    def keys(self, *keys):
        """A name with a capital is one key, and anything else is typed."""
        for key in keys:
            self.page.keyboard.press(key) if key[0].isupper() else self.page.keyboard.type(key)

    def _way_to(self, name):
        """The keys to press first, if it is in the menu or among the editing keys."""
        if self.page.get_by_role("button", name=name, exact=True).count():
            return []
        hidden = self.page.get_by_role("button", name=name, exact=True, include_hidden=True)
        ways = {"menu": ["Menu"], "editor": ["Menu", "Comment and edit"]}
        found = (
            way for id, way in ways.items() if self.page.locator(f"#{id}").locator(hidden).count()
        )
        return next(found, [])

    def press(self, *names):
        for name in names:
            super().press(*self._way_to(name), name)

    def tab_to(self, name):
        self.enter(*self._way_to(name))
        wanted = self.page.get_by_role("button", name=name, exact=True).last.element_handle()
        for _ in range(60):
            if wanted.evaluate("key => key === document.activeElement"):
                return
            self.keys("Tab")
        raise AssertionError(f"Tab does not reach {name}")

    def enter(self, *names):
        for name in names:
            self.tab_to(name)
            self.keys("Enter")

    def downloaded(self, *names):
        with self.page.expect_download() as download:
            self.enter(*names or ["Download"])
        self.file_name = download.value.suggested_filename
        return download.value.path().read_bytes()

    def shared(self):
        self.enter("Share", "Copy text")
        self.sees("message", "Copied")
        return self.page.locator("#shared").input_value()

    def paste(self, text):
        self.page.evaluate(
            """(text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
            }""",
            text,
        )

    def has_nothing_to_save(self):
        expect(self.page.locator("#save")).to_be_hidden()

    def drop(self, name, content, times=1):
        self.page.evaluate(
            """([name, bytes, times]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(Array(times).fill(new Uint8Array(bytes)), name));
                bed.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
            }""",
            [name, list(content), times],
        )
