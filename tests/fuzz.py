"""Fuzz one reader, guided by coverage. It is too slow for CI; make each finding a test.

    python -m tests.fuzz boop|json|csv [SECONDS]

Whatever the bytes, reading must give games or an error, and the games must survive every format.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def main(reader, seconds="600"):
    import atheris

    with atheris.instrument_imports(include=["boopnotation"]):
        import boopnotation as boop
        from boopnotation.views.terminal import diagnostic_text
        from tests.support import EXAMPLES, read, vectors

        games = list(boop.read(EXAMPLES / "features.boop"))
        seeds = [case["text"] for case in vectors("sheets" if reader == "csv" else "reading")]
        seeds += [boop.dumps(game, reader) for game in games]
        for to in ("json", "csv"):
            read(boop.dumps(games, to))  # these readers are imported on first use

    def check(data):
        for stated in (reader, None):
            games, diagnostics = read(data, format=stated)
            assert games or any(found.severity == "error" for found in diagnostics)
            assert all(diagnostic_text(found) and found.line > 0 for found in diagnostics)
        for to in ("boop", "jsonl", "csv") if games else ():
            assert boop.loads(boop.dumps(games, to).encode()) == games, to

    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed.encode())
        atheris.Setup(["fuzz", corpus, f"-max_total_time={seconds}", "-timeout=10"], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
