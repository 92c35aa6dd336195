"""The script behind `python3 run.py app`, which builds the app and serves it on this computer."""

import argparse
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from pathlib import Path

from jinja2 import Template
from markupsafe import Markup
from resvg_py import svg_to_bytes

from boopnotation.analysis.searcher import kernel_module
from boopnotation.analysis.weights import file_for
from boopnotation.engine.terms import Rules
from boopnotation.findings.analysis import log_odds_per_cat
from boopnotation.service.study import ON_DEVICE
from boopnotation.views.templates import ASSETS

APP = Path(__file__).resolve().parent
ROOT = APP.parents[1]
WHEELS = Path(sysconfig.get_path("data")) / "for-pyodide"  # where run.py has put pydantic
# These are taken from this environment, and work without their compiled parts.
PLAIN_LIBRARIES = (
    "et_xmlfile", "jinja2", "lark", "lazy_loader", "markupsafe", "networkx", "openpyxl",
    "rapidfuzz", "segno", "tomlkit",
)  # fmt: skip
UNUSED = ("pydantic/v1/", "pydantic/mypy", "lark/tools/", "rapidfuzz/__pyinstaller/")
ICON_SIZES = (180, 192, 512)
PORT = 8604  # fixed, since a browser stores the games under the page's address


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def gather_libraries(folder: Path) -> str:
    """Copy the Python libraries that the app needs into a folder, and return their licences."""
    licences = []
    plain = map(metadata.distribution, PLAIN_LIBRARIES)
    found = sorted([*plain, *metadata.distributions(path=[str(WHEELS)])], key=lambda one: one.name)
    for library in found:
        texts = []
        for file in library.files or ():
            if file.parts[0].endswith(".dist-info"):
                if file.name.upper().startswith(("LICEN", "COPYING")):
                    texts.append(file.read_text("utf-8"))
            elif is_needed(file.as_posix()):
                copy(Path(file.locate()), folder / file)
        if not texts:
            sys.exit(f"{library.name} has no licence file for the app to carry.")
        licences.append("\n\n".join([f"===== {library.name} {library.version} =====", *texts]))
    return "\n\n".join(licences)


def is_needed(name: str) -> bool:
    is_code = name.endswith((".py", ".lark", "-emscripten.so"))
    return is_code and "/tests/" not in name and not name.startswith((*UNUSED, ".."))


def gather_package(folder: Path) -> None:
    package, unneeded = (
        folder / "boopnotation",
        shutil.ignore_patterns("__pycache__", "cli", "server"),
    )
    shutil.copytree(ROOT / "boopnotation", package, ignore=unneeded)
    shutil.copytree(ROOT / "grammar", package / "grammar")
    copy(APP / "python/compiled.py", package / "analysis/compiled.py")
    copy(APP / "python/answering.py", folder / "answering.py")


def write_engine_and_shell(site: Path) -> None:
    (site / "kernel.wasm").write_bytes(kernel_module())
    for weights in set(map(file_for, Rules)):
        copy(weights, site / weights.name)
    for name in ("manifest.json", "puzzles.json"):
        copy(APP / name, site / name)
    copy(ASSETS / "logo.svg", site / "logo.svg")
    for size in ICON_SIZES:
        icon = svg_to_bytes(svg_path=str(ASSETS / "logo.svg"), width=size, background="#25618f")
        (site / f"icon-{size}.png").write_bytes(bytes(icon))
    pieces = Markup((ASSETS / "pieces.svg").read_text("utf-8"))
    for name in ("index.html", "embed.html"):
        page = Template((APP / name).read_text("utf-8")).render(pieces=pieces)
        (site / name).write_text(page, "utf-8")


def build(out: Path) -> None:
    if (out / "index.html").exists() and not (out / "kernel.wasm").exists():
        sys.exit(f"{out} has an index.html of something else, which would be lost.")
    built = {
        "version": metadata.version("boopnotation"),
        "logOdds": {rules: log_odds_per_cat(rules) for rules in Rules},
        "weights": {rules: file_for(rules).name for rules in Rules},
        "mostBytes": ON_DEVICE.bytes,
    }
    with tempfile.TemporaryDirectory() as name:
        stage, site = Path(name), Path(name, "site")
        (site / "python").mkdir(parents=True)
        (site / "licences.txt").write_text(gather_libraries(stage / "libraries"), "utf-8")
        gather_package(stage / "boopnotation")
        write_engine_and_shell(site)
        if subprocess.run(["node", APP / "bundle.mjs", stage, json.dumps(built)]).returncode:
            sys.exit("The app could not be built.")
        shutil.copytree(site, out, dirs_exist_ok=True)


class Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, which is often wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, *_: object) -> None:
        pass


def serve(port: int) -> None:
    with tempfile.TemporaryDirectory() as site:
        try:
            server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=site))
        except OSError as error:
            sys.exit(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.")
        with server, suppress(KeyboardInterrupt):
            build(Path(site))
            print(f"The app is at http://127.0.0.1:{server.server_port}/ until Ctrl-C.", flush=True)
            server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser("run.py app", description="Build the app, and serve it here.")
    parser.add_argument("--out", type=Path, metavar="DIR", help="only build it, into this folder")
    parser.add_argument("--port", type=int, default=PORT)
    asked = parser.parse_args()
    print("Building the app…", file=sys.stderr)
    if asked.out:
        build(asked.out)
    else:
        serve(asked.port)


if __name__ == "__main__":
    main()
