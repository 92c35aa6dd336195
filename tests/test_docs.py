"""The manual's examples run. A console block shows some of a command's lines, in order."""

import doctest
import re
import shlex
import shutil
import subprocess

import duckdb
import pytest

import boopnotation as boop
from boopnotation.formats.event_file import read_settings
from boopnotation.record.diagnostics import CODES
from tests.support import COMMAND, EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def check_console(block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        script = f'boop() {{ {shlex.join(COMMAND)} "$@"; }}; {command} 2>&1'
        done = subprocess.run(["bash", "-c", script], capture_output=True, encoding="utf-8")
        assert done.returncode in ((0, 1) if shown else (0,)), done.stdout
        remaining = iter(done.stdout.splitlines())
        assert all(line in remaining for line in shown.splitlines()), f"{command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_and_links_of_a_page(page, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    shutil.copytree(ROOT / "tests" / "conformance", tmp_path / "tests" / "conformance")
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if kind == "console":
            check_console(block)
        elif kind == "boop":
            assert boop.dumps(boop.loads(block)) == block
        elif kind == "toml":
            assert read_settings(block).players[-1].leaves == 4
        elif kind == "sql":
            assert duckdb.sql(block).fetchall()[0][0] == "three-in-a-row"
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
    for target in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / target).exists(), target


def test_the_manual_lists_every_public_name():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in boop.__all__ if f"`{name}" not in page] == []


def test_the_manual_lists_every_diagnostic_code():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "boopnotation").rglob("*.py"))
    raised = set(re.findall(r'(?:Fault|Error|finding)\(\s*"([a-z-]+)",', source))
    page = (ROOT / "docs" / "reading.md").read_text(encoding="utf-8")
    halves = dict(zip(("error", "warning"), page.split("| Warning |"), strict=True))
    listed = {
        code: severity
        for severity, half in halves.items()
        for code in re.findall(r"^\| `([a-z-]+)` \|", half, re.MULTILINE)
    }
    assert listed == {code: row.severity for code, row in CODES.items()}
    assert raised == set(CODES)


def test_the_examples_are_canonical():
    assert boop.reformat([EXAMPLES / "tournament", *EXAMPLES.glob("*.boop")], check=True) == []


def test_the_manual_shows_the_guide_as_it_converts(tmp_path):
    boop.convert(EXAMPLES / "opening.boop", tmp_path / "opening.md")
    made = {file.relative_to(tmp_path): file.read_text() for file in tmp_path.rglob("*.*")}
    assert len(made) > 1
    assert made == {name: (ROOT / "docs" / name).read_text() for name in made}
