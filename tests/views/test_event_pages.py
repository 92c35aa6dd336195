"""What players and the public are shown of an event."""

import re
import zipfile

import pytest

import boopnotation as boop
from boopnotation.views.standings import standings_page
from tests.support import SHORT_GAME, run

PLAYERS = ["Ana", "Bo", "Cy", "Di"]


def words_of(page):
    return re.sub(r"<[^>]*>", "", page.partition("</head>")[2])


def public_pages(folder):
    run("publish", folder, "-o", folder / "site")
    pages = (folder / "site" / "index.html").read_text(encoding="utf-8")
    return [words_of(pages), words_of(run("standings", folder, "--to", "html").stdout)]


def test_an_unplayed_board_is_no_doubt(tmp_path):
    boop.Event.new(tmp_path, PLAYERS).pair()
    for page in public_pages(tmp_path):
        assert "to play" in page and not re.search("incomplete|Not started|Not counted", page)


def test_notes_have_plain_words_for_the_public_and_details_for_the_terminal(tmp_path):
    boop.Event.new(tmp_path, PLAYERS).pair()
    board = '[Round "1"] [Game "1"] [Orange "Ana"] [Gray "Cy"]'
    records = {"one": f"{board} 1-0", "other": f"{board} 0-1", "torn": "{"}
    records["stray"] = '[Round "1"] [Orange "Ana"] [Gray "Bo"] 1-0'
    for name, text in records.items():
        (tmp_path / f"{name}.boop").write_text(text)
    for page in public_pages(tmp_path):
        assert "Ana – Cy: The score sheets disagree" in page and "may be incomplete" in page
        assert "Ana – Bo: A record was handed in that does not count." in page
        assert not re.search(r"\w\.boop|sheets-disagree|unclosed|`", page)
    assert "stray.boop" in run("standings", tmp_path).stdout


def test_a_struck_players_boards_read_as_struck_and_lead_nowhere(tmp_path):
    event = boop.Event.new(tmp_path, PLAYERS, system="round-robin")
    event.pair()
    event.result(1, "Ana")
    event.result(2, "Bo")
    event.drop("Di", void=True)
    assert re.search("Ana +Di +struck", run("event", "show", tmp_path).stdout)
    event.pair()
    assert re.search("Bye +Cy +struck", run("event", "show", tmp_path).stdout)
    assert "incomplete" not in public_pages(tmp_path)[0]
    pages = {path.name: path.read_text("utf-8") for path in (tmp_path / "site").glob("*.html")}
    links = re.findall(r'href="([\w-]+\.html)', "".join(pages.values()))
    assert {*links} <= pages.keys()
    assert "Ana – Di struck" in words_of(pages["round-1.html"])
    assert "Cy struck" in words_of(pages["round-2.html"])
    assert "struckDi" in words_of(pages["index.html"])


@pytest.mark.parametrize(("playoff", "stage"), [(2, "Final"), (4, "Semi-final")])
def test_a_playoffs_sheets_name_its_stage_which_reads_back(tmp_path, playoff, stage):
    event = boop.Event.new(tmp_path, PLAYERS, rounds=1, playoff=playoff)
    event.pair()
    event.result(1, "Ana")
    event.result(2, "Bo")
    board = event.pair().boards[0]
    assert f"Round<b>{stage}</b>" in event.score_sheets()
    (tmp_path / "typed.boop").write_text(
        f'[Round "{stage}"] [Orange "{board.orange}"] [Gray "{board.gray}"] 0-1'
    )
    assert event.pairing().boards[0].score == (0, 1)


CLUB, CLUB_AS_HTML = "<b>Cats & Co", "&lt;b&gt;Cats &amp; Co"
SMALL_PHONE = {"width": 360, "height": 600}


def night(folder):
    """Ana has Orange against Bo, and nothing is played yet."""
    boop.Event.new(folder, ["Ana", "Bo"], name="Open", date="2026-01-10", rounds=1).pair()
    return folder


def pages_of(first_page):
    site = first_page.parent
    return {
        one.relative_to(site).as_posix(): one.read_text("utf-8") for one in site.rglob("*.html")
    }


def notes_on(page):
    return re.findall("<li>(.*?)</li>", page)


def test_the_club_stands_above_the_event_on_every_page(tmp_path, phone):
    event, site = night(tmp_path / "event"), tmp_path / "site"
    (event / "game.boop").write_text(f'[Round "1"]\n{SHORT_GAME}')
    assert run("publish", event, "-o", site, "--title", f" {CLUB} ").returncode == 0
    page, files = phone("about:blank"), sorted(site.glob("*.html"))
    assert len(files) == 5
    for file in files:
        page.goto(file.as_uri())
        assert page.locator("header > div > *").first.inner_text() == CLUB
        assert page.title().endswith(f" · {CLUB}")
    page.goto((site / "index.html").as_uri())
    assert (page.title(), page.inner_text("h1")) == (f"Open · {CLUB}", "Open")


def test_a_title_replaces_the_name_of_a_seasons_folder(tmp_path):
    season = tmp_path / "scratch-folder"
    boop.Event(night(season / "1")).result(1, "Ana")
    pages = pages_of(boop.publish(season, tmp_path / "site", title=CLUB))
    assert f"<h1>{CLUB_AS_HTML}</h1>" in pages["index.html"]
    assert f"<title>Ana · {CLUB_AS_HTML}</title>" in pages["player-1.html"]
    assert f"<title>{CLUB_AS_HTML}</title>" in pages["games.html"]
    assert f"‹ {CLUB_AS_HTML}</a>" in pages["event-1/round-1.html"]
    assert not any(season.name in page or CLUB in page for page in pages.values())


@pytest.mark.parametrize("source", ["season", "season/1"])
def test_a_blank_title_is_as_none(tmp_path, source):
    night(tmp_path / "season/1")
    blank = boop.publish(tmp_path / source, tmp_path / "blank", title=" \t")
    assert pages_of(blank) == pages_of(boop.publish(tmp_path / source, tmp_path / "none"))


def test_a_title_is_text(tmp_path):
    with pytest.raises(boop.UsageError, match="title is the club's name"):
        boop.publish(night(tmp_path / "event"), tmp_path / "site", title=2026)


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_a_phone_shows_the_tie_breaks_and_every_round_without_scrolling(tmp_path, phone, system):
    names = ["Hubert Wolfeschlegelsteinhausen", "W" * 40, *PLAYERS, "Maria de los Angeles", "Ed"]
    event = boop.Event.new(tmp_path, names, system=system, rounds=7 if system == "swiss" else None)
    for _ in range(7):
        for board in event.pair().boards:
            event.result(board.board, min(board.orange, board.gray))
    page = phone(boop.publish(tmp_path, tmp_path / "site").as_uri(), viewport=SMALL_PHONE)
    assert page.locator(".places tbody td:visible").count() == 8 * (8 if system == "swiss" else 7)
    assert page.locator(".by-round [data-round]:visible").count() == 8 * 7
    widths = "all => all.map((one) => one.scrollWidth - one.clientWidth)"
    assert page.locator("html, .scroll").evaluate_all(widths) == [0, 0, 0]
    assert page.evaluate("innerWidth") == 360
    page.set_viewport_size({"width": 1200, "height": 800})
    assert page.locator(".by-round thead th:visible").count() == 2 + 7


def test_a_players_first_moves_stand_apart_from_their_replies(tmp_path, phone):
    (season := tmp_path / "season").mkdir()
    (season / "games.boop").write_text(
        '[Date "2026-01-10"] [Orange "Ana"] [Gray "Bo"] 1. c3 d4 1-0\n\n'
        '[Date "2026-02-10"] [Orange "Bo"] [Gray "Ana"] 1. a1 c3 0-1\n'
    )
    first_page = boop.publish(season, tmp_path / "site")
    page = phone(first_page.with_name("player-1.html").as_uri(), viewport=SMALL_PHONE)
    for heading, row in {"first moves": "1. c3", "replies": "c3, after 1. a1"}.items():
        cells = page.locator(f"h2:text-is('Usual {heading}') + div tbody tr > *")
        assert cells.all_inner_texts() == [row, "1", "0", "0"]
    for date in ("2026-01-10", "2026-02-10"):
        assert (
            page.locator("figcaption")
            .get_by_text(date)
            .evaluate(
                """date => {
                const range = new Range();
                range.selectNodeContents(date);
                return range.getClientRects().length === 1;
            }"""
            )
        )


def test_a_seasons_notes_name_its_events_players_and_no_strangers(tmp_path):
    event = night(tmp_path / "season/1")
    board = '[Round "1"] [Game "1"] [Orange "Ana"] [Gray "Bo"]'
    (event / "one.boop").write_text(f"{board} 1-0")
    (event / "other.boop").write_text(f"{board} 0-1")
    (event / "stray.boop").write_text('[Round "1"] [Orange "a@b.example"] [Gray "Zed"] 1-0')
    first_page = boop.publish(event.parent, tmp_path / "site", on_diagnostic=lambda _: None)
    assert sorted(notes_on(first_page.read_text("utf-8"))) == [
        "A record was handed in that does not count.",
        "Ana – Bo: The score sheets disagree, for the organiser to settle.",
    ]


@pytest.mark.parametrize("source", ["season", "season/1"])
def test_a_file_that_is_not_read_is_told_only_to_the_organiser(tmp_path, source):
    event, told = night(tmp_path / "season/1"), []
    boop.Event(event).result(1, "Ana")
    with zipfile.ZipFile(event / "sheets.zip", "w") as archive:
        archive.writestr("game.boop", SHORT_GAME)
    pages = pages_of(boop.publish(tmp_path / source, tmp_path / "site", on_diagnostic=told.append))
    assert [one.code for one in told] == ["not-read"]
    table = boop.standings(tmp_path / source, on_diagnostic=lambda _: None)
    assert [one.code for one in table.notes] == ["not-read"]
    tables = [page for name, page in pages.items() if name.endswith("index.html")]
    for page in (*tables, standings_page(table, live=True)):
        assert notes_on(page) == [] and "may be incomplete" not in page
