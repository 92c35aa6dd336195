"""Measure how standings scale with their input, and the time and memory that workbooks take.

python benchmarks/tables.py
"""

import io
import random
import string
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
from support import BOOP, random_game_text, run

SHEET = "xl/worksheets/sheet1.xml"


def results_of(players: int) -> str:
    chance = random.Random(players)

    def word() -> str:
        return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 8))).title()

    rows = (f"1,{word()} {word()},{word()} {word()},1-0\n" for _ in range(players // 2))
    return "Round,Orange,Gray,Result\n" + "".join(rows)


def book_with(name: str, content: str) -> bytes:
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as old:
        parts = {part: old.read(part) for part in old.namelist()} | {name: content.encode()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for part, data in parts.items():
            new.writestr(part, data)
    return packed.getvalue()


def sheet_of(rows: str) -> bytes:
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return book_with(SHEET, f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>')


HOSTILE = {
    "40 MiB packed": lambda: book_with("x.bin", random.Random(0).randbytes(36 << 20).hex()),
    "600 MiB unpacked": lambda: sheet_of(" " * (600 << 20)),
    "10 million cells": lambda: sheet_of(f"<row>{'<c/>' * 100}</row>" * 100_000),
    "a cell far right in each row": lambda: sheet_of('<row><c r="XFD1"/></row>' * 100_000),
    "row 2,000,000,000": lambda: sheet_of('<row r="2000000000"/>'),
    "a million styles": lambda: book_with("xl/styles.xml", f"<a>{'<xf/>' * 1_000_000}</a>"),
}


def main(folder: Path) -> None:
    path = folder / "input"
    path.write_text(results_of(2))
    idle = run([*BOOP, "standings", path], repeat=3).seconds
    seconds = []
    for players in (2_000, 20_000):
        path.write_text(results_of(players))
        done = run([*BOOP, "standings", path, "--jobs", "1"], repeat=3)
        seconds.append(done.seconds - idle)
        print(f"standings, {players:,} names: {done.seconds:.2f} s, {done.megabytes:.0f} MB")
    print(f"  {seconds[1] / seconds[0]:.1f}× the time, with that to start taken off")

    for games in (150, 1_500):
        path.write_text("\n".join(random_game_text(seed)[0] for seed in range(games)))
        done = run([*BOOP, "convert", path, "--jobs", "1", "-o", folder / "out.xlsx"])
        print(f"--to xlsx, {games:,} games: {done.seconds:.2f} s, {done.megabytes:.0f} MB")

    for name, make in HOSTILE.items():
        path.write_bytes(make())
        done = run([*BOOP, "check", path], memory_cap=1 << 30)
        assert "error[too-large]" in done.errors, done.errors
        print(f"a workbook with {name}: refused in {done.seconds:.1f} s, {done.megabytes:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
