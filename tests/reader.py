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

    def arrows(self):
        return self.page.locator(".arrow").evaluate_all("all => all.map(one => one.dataset.to)")

    def keys(self, *keys):
        """A name with a capital is one key, and anything else is typed."""
        for key in keys:
            self.page.keyboard.press(key) if key[0].isupper() else self.page.keyboard.type(key)

    def tab_to(self, name):
        wanted = self.page.get_by_role("button", name=name, exact=True).element_handle()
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
        return download.value.path().read_bytes()

    def copied(self, name):
        self.enter(name)
        expect(self.page.locator("#message")).to_contain_text("Copied")
        return self.page.locator("#copied").input_value()

    def drop(self, name, content, times=1):
        self.page.evaluate(
            """([name, bytes, times]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(Array(times).fill(new Uint8Array(bytes)), name));
                bed.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
            }""",
            [name, list(content), times],
        )
