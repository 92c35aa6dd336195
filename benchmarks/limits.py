"""Time and memory of `boop check` on ordinary and hostile shapes, under a 1 GiB cap.

    python benchmarks/limits.py [PART OF A SHAPE'S NAME]

Each shape is tried at a tenth of its limit, just under the limit, and at three times the limit.
The growth is that from the first size to the second, with the time to start taken off.
"""

import json
import random
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from support import BOOP, run

TEXT, JSON, MOVES, DEPTH = 4 << 20, 32 << 20, 20_000, 200


def moves(count: int) -> list[str]:
    return (["a1", "b1", "a1", "a2"] * count)[:count]


def filled(start: str, unit: str, end: str = ""):
    return lambda size: start + unit * (size // len(unit.encode())) + end


def nested_json(depth: int) -> str:
    return '{"moves":[{"notation":"c3","variations":[' * depth + '{"moves":[]}' + "]}]}" * depth


SHAPES = {
    "text: moves": (MOVES, lambda count: " ".join(moves(count))),
    "text: variations": (MOVES, lambda count: "c3 " + "(a1)" * count),
    "text: nesting": (DEPTH, lambda depth: "c3 " + "(c3 " * depth + ")" * depth),
    "text: one comment": (TEXT, filled("c3 {", "word ", "}")),
    "text: escapes": (TEXT, filled("c3 {", "\\\\", "}")),
    "text: many comments": (TEXT, filled("c3 ", "{a}")),
    "text: unclosed comment": (TEXT, filled("c3 {", "word\n")),
    "text: open braces": (TEXT, filled("c3 ", "{")),
    "text: open brackets": (TEXT, filled("", "[ ")),
    "text: empty variations": (TEXT, filled("c3 ", "()")),
    "text: numbers": (TEXT, filled("c3 ", "1 ")),
    "text: one tag": (TEXT, filled('[Event "', 'a"', '"]')),
    "text: many tags": (TEXT, filled("", '[A "b"]\n')),
    "text: one line of prose": (TEXT, filled("", "word ", "\nc3")),
    "text: many headings": (TEXT, filled("", "a\n", "c3")),
    "text: empty lines": (TEXT, filled("c3", "\n", "d4")),
    "text: typography": (TEXT, filled("c3 {", "“a\u200b” ", "}")),
    "binary": (TEXT, lambda size: random.Random(0).randbytes(size)),
    "json: moves": (MOVES, lambda count: json.dumps({"moves": moves(count)})),
    "json: nesting": (DEPTH, nested_json),
    "json: one comment": (JSON, filled('{"moves":[],"preface":["', "word ", '"]}')),
    "json: many comments": (JSON, filled('{"moves":[],"preface":[', '"ab",', '""]}')),
    "json: empty lists": (JSON, filled('{"moves":[],"x":[', "[],", "0]}")),
    "json: many tags": (JSON, filled('{"moves":[],"tags":[', '{"name":"a"},', '{"name":"a"}]}')),
    "json: unclosed string": (JSON, filled('{"moves":["', "word ")),
    "csv: score sheet": (MOVES, lambda count: "Orange,Gray\n" + "a1,b1\na1,a2\n" * (count // 4)),
    "csv: one cell": (TEXT, filled('Orange,Result\n"', "word ", '",*')),
    "csv: many cells": (TEXT, filled("Orange,Result\n", "a,")),
    "csv: unclosed quote": (TEXT, filled('Orange,Result\n"', "word ")),
    "csv: empty rows": (TEXT, filled("Orange,Result\nAna,*\n", ",,\n")),
}


def main(path: Path, wanted: str) -> None:
    path.write_text("c3")
    idle = run([*BOOP, "check", path], repeat=5).seconds
    print(f"{'':24}{'a tenth':>16}{'at the limit':>16}  growth{'three times':>16}")
    for name, (limit, make) in SHAPES.items():
        if wanted not in name:
            continue
        runs = []
        for size in (limit // 10, limit - limit // 200, 3 * limit):
            content = make(size)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            runs.append(run([*BOOP, "check", path], memory_cap=1 << 30))
            assert runs[-1].status in (0, 1), (name, size, runs[-1].errors[-500:])
        small, full, past = (f"{one.seconds:6.1f} s{one.megabytes:5.0f} MB" for one in runs)
        growth = (runs[1].seconds - idle) / max(runs[0].seconds - idle, 0.05)
        verdict = re.search(r"error\[(.*?)\]", runs[2].errors)
        print(f"{name:24}{small}{full}{growth:7.1f}×{past}  {verdict[1] if verdict else 'read'}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "input"), "".join(sys.argv[1:]))
