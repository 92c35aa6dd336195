"""Measure the size of pictures, and how the study page grows with its games. Needs Chromium.

python benchmarks/sharing.py
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright
from support import BOOP, random_game_text, run


def pictures(folder: Path) -> None:
    path = folder / "game.boop"
    games = (random_game_text(seed) for seed in range(1000))
    path.write_text(next(text for text, moves in games if moves >= 60))
    for to in ("png", "gif"):
        done = run([*BOOP, "convert", path, "--ply", "60", "-o", out := folder / f"out.{to}"])
        print(f"{to} of 60 moves: {out.stat().st_size / 1e6:.2f} MB in {done.seconds:.1f} s")


def pages(folder: Path, browser) -> None:
    for games in (150, 1_500):
        path, out = folder / "games.boop", folder / f"{games}.html"
        path.write_text("\n".join(random_game_text(seed)[0] for seed in range(games)))
        done = run([*BOOP, "convert", path, "--jobs", "1", "-o", out])
        page, times = browser.new_page(), [perf_counter()]
        page.goto(out.as_uri())
        page.locator("#find").wait_for()
        times.append(perf_counter())
        page.keyboard.press("/")
        page.locator("#found a").first.wait_for()
        times.append(perf_counter())
        print(
            f"{games:,} games: {out.stat().st_size / 1e6:.1f} MB, written in {done.seconds:.1f} s "
            f"and {done.megabytes:.0f} MB; opens in {times[1] - times[0]:.2f} s, "
            f"lists them in {times[2] - times[1]:.2f} s"
        )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        pictures(Path(scratch))
        pages(Path(scratch), playwright.chromium.launch(executable_path=shutil.which("chromium")))
