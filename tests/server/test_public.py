"""The public gets only what was meant for it: on a site, and as a spectator."""

import re
import shutil

import pytest

import boopnotation as boop
from boopnotation.files.sources import NamedBytes
from boopnotation.organising.handing_in import hand_in
from boopnotation.record.public import PUBLIC_TAGS
from tests.served import Server
from tests.service.phone import Served
from tests.support import CASES, ROOT, one_game
from tests.support import run_here as run

SHEET = b"""Call Ana on SECRET-1 if late
Round,1,SECRET-2
Email,SECRET-3
No.,Orange (Ana),Gray (Bo),Notes,Comment
1,c3 {In the cell.},d4,SECRET-4,In its column.
2,resigns
"""


def published(site):
    return "".join(path.read_text() for path in site.rglob("*.*"))


@pytest.fixture
def event(tmp_path):
    boop.Event.new(folder := tmp_path / "season/event", ["Ana", "Bo"], rounds=1).pair()
    return folder


@pytest.mark.parametrize("is_season", [False, True])
def test_a_forms_other_columns_are_named_and_not_published(event, is_season, tmp_path):
    shutil.copy(CASES / "results-form.csv", event)
    folder, site = event.parent if is_season else event, tmp_path / "site"
    done = run("publish", folder, "-o", site)
    assert done.returncode == 0 and "Not published: the tags Email, Notes and Phone." in done.stderr
    assert not re.search("ana@example|555 0100|lift home", published(site))
    assert (
        "the tags Email and Phone."
        in run("publish", folder, "-o", site, "--keep-tag", "notes").stderr
    )
    assert "lift home" in published(site)


@pytest.mark.parametrize("way", ["file", "handed in"])
def test_title_rows_and_stray_cells_are_not_published(event, way, tmp_path):
    if way == "file":
        (event / "sheet.csv").write_bytes(SHEET)
    else:
        hand_in(event, NamedBytes(SHEET, "sheet.csv"), None, None)
        assert (event / "handed-in.boop").read_text().count("SECRET") == 4
    boop.publish(event.parent, site := tmp_path / "site")
    assert "SECRET" not in published(site)
    assert "In the cell." in published(site) and "In its column." in published(site)


def test_a_puzzle_keeps_its_tags(tmp_path):
    puzzle = next(boop.puzzles(ROOT / "examples/tournament/final.boop", longest=2))
    (folder := tmp_path / "puzzles").mkdir()
    boop.convert(puzzle, folder / "a.boop")
    boop.publish(folder, tmp_path / "site")
    assert list(boop.read(tmp_path / "site/games.boop")) == [puzzle]


def test_the_public_tags_are_those_of_the_manual_and_of_links():
    table = (ROOT / "docs/notation.md").read_text().partition("| Tag | Value |")[2].split("\n\n")[0]
    defined = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", table, re.MULTILINE)))
    assert sorted(defined) == sorted(PUBLIC_TAGS)
    in_links = re.search(
        "TAGS_IN_A_LINK = `(.*?)`", (ROOT / "web/app/link.ts").read_text(), re.DOTALL
    )
    assert {*in_links[1].split(), "GameId", "FinalPosition", "Annotator"} == {*PUBLIC_TAGS}


def test_a_spectator_gets_no_private_tag_by_any_route(tmp_path):
    (tmp_path / "a.boop").write_text('Call SECRET\n[Orange "Ana"] [Email "SECRET"]\n1. c3 *')
    (tmp_path / "b.boop").write_text('[Email "SECRET"] [Email "SECRET too"]\n1. c3 *')
    routes = [
        "/view",
        "/download",
        "/api/game",
        "/api/board",
        "/api/choice",
        "/api/hall",
        "/standings",
    ]
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        scorer = {"Authorization": f"Bearer {server.key}"}
        server.client.headers.update(scorer)
        state = server.start(Orange="Bo", Phone="SECRET").json()
        for route in ("/download", "/api/game"):
            assert "SECRET" in server.client.get(route, params={"file": "a.boop"}).text
        (tmp_path / state["file"]).write_text(
            (tmp_path / state["file"]).read_text().replace('[Phone "SECRET"]', "")
        )
        server.restart()
        assert server.client.get("/api/hall").json()["lost"]
        for route in routes:
            for file in ("a.boop", "b.boop", state["file"]):
                assert (
                    "SECRET"
                    not in server.client.get(route, params={"file": file, "move": "a1"}).text
                )
        assert "1. c3" in server.client.get("/download", params={"file": "a.boop"}).text


def test_a_phone_that_only_watched_cannot_save_over_what_it_was_not_given(tmp_path):
    (path := tmp_path / "a.boop").write_text('[Email "SECRET"] [GameId "abcdef12"]\n1. c3 *')
    served = Served(tmp_path)
    watched = served.ask("game", is_public=True, file="a.boop")["saved"]
    asked = {"phone": "a" * 8, "id": "abcdef12", "address": watched["address"]}
    asked["record"] = watched["record"] | {"moves": ["c3", "d4"]}
    receipt = served.ask("submit", **asked, ticket=served.ask("submit", **asked)["ticket"])
    assert (receipt["outcome"], receipt["saved"]["record"]["tags"]["Email"]) == (
        "refused",
        "SECRET",
    )
    assert one_game(path.read_text()).tags["Email"] == "SECRET"
