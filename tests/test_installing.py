import os
import signal
import subprocess
import sys
import zipfile

from tests.support import EXAMPLES, ROOT, SHORT_GAME


def test_the_wheel_holds_all_that_the_command_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    (season := tmp_path / "season").mkdir()
    (season / "a.boop").write_text(SHORT_GAME)
    script = (
        "import boopnotation as boop, sys\n"
        "assert boop.__file__.startswith(sys.argv[1])\n"
        "game = boop.repair(sys.argv[2])[0].candidates[0].game\n"
        "print(boop.dumps(game, 'html'))\n"
        "print(boop.publish(sys.argv[3], 'site').read_text())"
    )
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        script,
        tmp_path,
        EXAMPLES / "dispute/orange.boop",
        season,
    ]
    page = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout
    assert b"Tabbybot" in page and b"one fit" in page


def test_ctrl_c_is_left_to_the_command_that_run_py_waits_for():
    command = "import time\ntry: print(flush=True); time.sleep(60)\nexcept: exit(2)"
    script = f"import run, sys; run.wait_for([sys.executable, '-c', {command!r}])"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-B", "-c", script], cwd=ROOT, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (2, b"")
