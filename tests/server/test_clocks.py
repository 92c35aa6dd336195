"""An event's time control, from its file to the scorer's phone and the hall."""

import datetime

import pytest
from playwright.sync_api import expect

import boopnotation as boop
from tests.scorer import Scorer
from tests.served import Server
from tests.support import one_game, run

PLAYERS = ("--player", "Ana", "--player", "Bo")


def test_the_pairings_and_the_sheets_have_the_time_control(tmp_path):
    made = run("event", "new", tmp_path, *PLAYERS, "--time-control", "630+5")
    assert "10 min 30 s + 5 s" in made.stdout
    assert 'time_control = "630+5"' in (tmp_path / "event.toml").read_text()
    event = boop.Event(tmp_path)
    event.pair()
    paired = (tmp_path / "round-1.boop").read_text()
    assert one_game(paired).tags["TimeControl"] == "630+5"
    assert "<b>10 min 30 s + 5 s</b>" in run("event", "sheets", tmp_path).stdout


@pytest.mark.parametrize("text", ["10", "0+5", "10 min", "600+-1"])
def test_a_time_control_in_another_form_is_refused(tmp_path, text):
    refused = run("event", "new", tmp_path / "open", *PLAYERS, "--time-control", text)
    assert refused.returncode and 'such as "600+5"' in refused.stderr
    assert not (tmp_path / "open/event.toml").exists()


def test_the_desk_sets_it_a_scorer_runs_it_offline_and_spectators_see_the_times(phone, tmp_path):
    boop.Event.new(tmp_path, ["Ana", "Bo"], best_of=3)
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        desk = Scorer(phone(server.desk))
        desk.press("Settings")
        desk.page.get_by_label("Minutes each").fill("2")
        desk.page.get_by_label("Seconds added").fill("3")
        desk.press("Save settings", "Pair round 1")
        desk.sees("about", "2 min + 3 s")

        scorer = Scorer(page := phone(server.link))
        scorer.touch(page.get_by_role("link", name="Ana – Bo").first)
        expect(page.locator(".clock")).to_have_text(["2:00", "2:00"])
        page.clock.pause_at(datetime.datetime.now() + datetime.timedelta(seconds=5))
        page.reload()
        expect(page.get_by_role("button", name="Start")).to_be_visible()
        page.context.set_offline(True)
        for square, seconds in (("a1", 20), ("f6", 130)):
            page.locator(f'button[data-square="{square}"]').press("Enter")
            page.clock.run_for(1000 * seconds)
        scorer.sees("clock-notice", "Ana is out of time")
        page.context.set_offline(False)
        page.clock.resume()

        watcher = phone(server.url)
        expect(watcher.locator("#playing")).to_contain_text("2:03 – 1:43")
        scorer.press("Lost on time", "Start game 2")
        expect(page.locator(".clock")).to_have_text(["2:00", "2:00"])
        desk.sees("matches", "0–1 so far")
    first = next(boop.read(tmp_path / "round-1.boop"))
    assert ([ply.clock for ply in first.plies], first.termination) == ([123, 103], "time")
