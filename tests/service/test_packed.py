"""Events as zips, and games that players hand in."""

import base64
import io
import zipfile

import pytest

import boopnotation as boop
from boopnotation.files.zips import MOST_UNPACKED, unzip_event, zipped
from boopnotation.record.results import GAME_SCORES
from boopnotation.service.questions import Service
from tests.service.phone import Phone, Served
from tests.support import SHORT_GAME, notation, one_game

GAME = one_game(SHORT_GAME)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        *(({name: b""}, "leads outside") for name in ("../x", "a/../../x", "/x", "C:x", "..\\x")),
        ({"large": bytes(MOST_UNPACKED)}, "too large"),
        ({f"{number}": b"" for number in range(5000)}, "too large"),
        ({"other/event.toml": b""}, "lies outside"),
        ({"e/event.toml/x": b""}, "damaged"),
    ],
)
def test_a_zip_that_is_not_one_event_is_refused(files, cause, tmp_path):
    with pytest.raises(boop.UsageError, match=cause):
        unzip_event(zipped({"e/event.toml": b"#", **files}), tmp_path / "within/e")
    assert list(tmp_path.rglob("x")) == []


def test_a_zip_as_a_mac_makes_it(tmp_path):
    names = ("May/event.toml", "May/in/a.boop", "__MACOSX/May/._event.toml", ".DS_Store")
    unzip_event(data := zipped(dict.fromkeys(names, b"text")), tmp_path)
    assert sorted(path.name for path in tmp_path.rglob("*.*")) == ["a.boop", "event.toml"]
    with pytest.raises(boop.UsageError, match="damaged"):
        unzip_event(data[:-30], tmp_path)


def test_a_game_goes_to_its_board_once_or_becomes_a_dispute(tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo"], rounds=1)
    event.pair()

    def hand_in(text, **more):
        content = base64.b64encode(text.encode()).decode()
        order = {"action": "hand-in", "file": "a.boop", "content": content, **more}
        return Service(tmp_path).answer("order", order)

    nameless = " ".join(notation(GAME))
    for text, is_seated in ((nameless, False), (f'[Event "At the pub"]\n{SHORT_GAME}', True)):
        whose = hand_in(text)["whose"]
        assert (whose["boards"], whose["is_seated"]) == ([(1, "Ana", "Bo")], is_seated)
        assert (whose["winner"], whose["game"]["moves"][-1]) == ("orange", "7. Cb6#")
    assert hand_in(SHORT_GAME) == {"said": "Round 1, board 1: Ana – Bo stands 1–0."}
    assert "handed in before" in hand_in(SHORT_GAME)["said"]
    assert "disagree" in hand_in(nameless, seats=[1, "Bo", "Ana"])["said"]
    assert "came in from a player" in event.undo_change()
    assert [(row.name, row.points) for row in boop.standings(tmp_path)] == [("Ana", 1), ("Bo", 0)]
    event.result(1, "Bo")
    sheet = f'[Orange "Ana"] [Gray "Bo"] {" ".join(notation(GAME)[:-1])} 1-0'
    assert "This record has another result" in hand_in(sheet)["said"]
    with pytest.raises(boop.RecordError, match="c3 is not empty"):
        hand_in("c3 c3")


def test_an_earlier_rounds_game_is_taken_and_not_again_for_other_players(tmp_path):
    event = boop.Event.new(tmp_path, ["Ana", "Bo", "Cy", "Di"], rounds=2)
    event.pair()
    for board in (1, 2):
        event.result(board, "1-0")
    event.pair()
    content = base64.b64encode(" ".join(notation(GAME)).encode()).decode()
    order = {"action": "hand-in", "file": "a.boop", "content": content, "round": 1}
    first, other = Service(tmp_path).answer("order", order)["whose"]["boards"]
    assert "Round 1, board 1" in Service(tmp_path).answer("order", order | {"seats": first})["said"]
    with pytest.raises(boop.UsageError, match="these very moves already, as Ana – Cy"):
        Service(tmp_path).answer("order", order | {"seats": other})


def test_a_zip_as_windows_makes_it(tmp_path):
    unzip_event(zipped({"May\\": b"", "May\\event.toml": b"#", "desktop.ini": b""}), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["event.toml"]


class Desk:
    def __init__(self, folder):
        self.folder = folder
        self.event = boop.Event.new(folder, ["Ana", "Cy", "Bo", "Di"], rounds=2, date="2026-12-01")
        self.event.pair()

    def order(self, **order):
        return Service(self.folder).answer("order", order)

    def hand_in(self, game, **more):
        content = base64.b64encode(boop.dumps(game).encode()).decode()
        return self.order(action="hand-in", file="a.boop", content=content, **more)

    def shown(self):
        return Served(self.folder).ask("desk")["event"]

    def handed_in(self):
        return [game.with_tags(GameId=None) for game in boop.read(self.folder / "handed-in.boop")]

    def statuses(self):
        return [board.status for board in self.event.pairing().boards]


def test_one_game_may_be_handed_in_early_and_by_both_players(tmp_path):
    desk, start = Desk(tmp_path), one_game('[Orange "Ana"] [Gray "Bo"] ' + notation(GAME)[0])
    desk.hand_in(start)
    desk.hand_in(GAME)
    for game in (start, GAME.transform("rotate-180")):
        assert "handed in before" in desk.hand_in(game)["said"]
    assert (desk.handed_in(), desk.shown()["doubts"]) == ([GAME], [])
    desk.event.undo_change()
    assert desk.handed_in() == [start]


def test_a_game_is_moved_to_its_board(tmp_path):
    desk = Desk(tmp_path)
    assert desk.hand_in(GAME.with_tags(Round="2"))["whose"]["boards"] == [(1, "Ana", "Bo")]
    desk.hand_in(GAME, seats=[1, "Di", "Cy"])
    (way,) = desk.shown()["rounds"][0]["matches"][1]["ways"]
    desk.order(action="settle", key=way["key"], way=way["way"])
    assert desk.statuses() == ["waiting", "waiting"]
    desk.event.undo_change()
    assert desk.statuses() == ["waiting", "decided"]
    desk.order(action="settle", key=way["key"], way=way["way"])
    desk.hand_in(GAME)
    assert (desk.statuses(), desk.shown()["doubts"]) == (["decided", "waiting"], [])


def test_each_old_game_is_named_and_can_be_taken_out(tmp_path):
    desk = Desk(tmp_path)
    desk.hand_in(GAME.with_tags(Date="2026-10-05"))
    desk.hand_in(one_game('[Orange "Di"] [Gray "Cy"] [Date "2026-08-05"] c3 d4 1-0'))
    ways = [doubt["ways"][0] for doubt in desk.shown()["doubts"]]
    for way in ways:
        desk.order(action="settle", key=way["key"], way=way["way"])
    assert (len(ways), desk.statuses()) == (2, ["waiting", "waiting"])


def test_the_desk_puts_back_what_the_events_file_lost(tmp_path):
    desk, outdated = Desk(tmp_path), (tmp_path / "event.toml").read_text()
    desk.event.drop("Di")
    (tmp_path / "event.toml").write_text(outdated)
    (doubt,) = desk.shown()["doubts"]
    desk.order(action="settle", key=doubt["ways"][0]["key"], way="put-back")
    assert (desk.shown()["players"][3]["has_left"], desk.shown()["doubts"]) == (True, [])


@pytest.mark.parametrize("which", [0, 1])
def test_one_of_two_like_sheets_is_taken_out_and_comes_back(tmp_path, which):
    desk = Desk(tmp_path)
    for result in ("1-0", "0-1"):
        desk.hand_in(one_game(f'[Orange "Ana"] [Gray "Bo"] c3 d4 a1 f6 {result}'))
    ways = desk.shown()["rounds"][0]["matches"][0]["ways"]
    assert ways[0]["label"] != ways[1]["label"]
    desk.order(action="settle", key=ways[which]["key"], way="take-out")
    assert (desk.statuses()[0], desk.shown()["doubts"]) == ("decided", [])
    desk.event.undo_change()
    assert (desk.statuses()[0], desk.shown()["doubts"]) == ("disputed", [])


def test_a_game_that_does_not_count_or_has_notes_stands_in_nobodys_way(tmp_path):
    desk, start = Desk(tmp_path), one_game('[Orange "Ana"] [Gray "Bo"] b3 {Late.}')
    sheets = [start, GAME.with_tags(Event="Pub", Date="2025-01-01", Round="1"), GAME]
    for sheet in sheets:
        desk.hand_in(sheet)
    assert desk.handed_in() == sheets
    assert desk.statuses()[0] == "decided"


def test_putting_back_a_swapped_board_with_its_moves_is_undone(tmp_path):
    desk, file = Desk(tmp_path), tmp_path / "round-1.boop"
    outdated = file.read_text()
    desk.event.swap("Bo", "Cy")
    Phone(Served(tmp_path), "round-1.boop").play("c3 d4")
    file.write_text(outdated)
    assert "the game Ana – Cy (2 moves)" in desk.event.restore()[0]
    assert desk.statuses() == ["playing", "waiting"]
    desk.event.undo_change()
    assert list(boop.read(file)) == boop.loads(outdated)


def test_a_phones_game_waits_for_the_loss_of_its_board_and_then_goes_to_the_desk(tmp_path):
    desk, file = Desk(tmp_path), tmp_path / "round-1.boop"
    outdated = file.read_text()
    desk.event.swap("Bo", "Cy")
    phone = Phone(Served(tmp_path), "round-1.boop").play("c3 d4")
    file.write_text(outdated)
    assert (phone.send(game := phone.game.play("a1")), phone.view["for_desk"]) == ("refused", None)
    desk.event.restore(accept=True)
    assert "no board" in phone.refused(game)
    assert [doubt["title"] for doubt in desk.shown()["doubts"]] == ["Ana – Cy"]


@pytest.mark.parametrize(
    ("rows", "rulings"),
    [
        ("1,1,Ana,Bo,1-0\n1,2,Ana,Bo,0-1", ["1-0", "0-1"]),
        ("1,1,Ana,Bo,1/2-1/2\n1,2,Ana,Bo,0-1", ["1/2-1/2", "0-1"]),
    ],
)
def test_each_side_of_a_disputed_match_has_its_ruling(tmp_path, rows, rulings):
    desk = Desk(tmp_path)
    (tmp_path / "a.csv").write_text(f"Round,Game,Orange,Gray,Result\n{rows}")
    (dispute,) = desk.shown()["disputes"]
    scores = []
    for sheet in dispute["sheets"]:
        text = sheet["ruling"]["text"]
        desk.order(action="result", round=1, board=1, players=["Ana", "Bo"], text=text)
        scores.append((desk.statuses()[0], desk.event.pairing().boards[0].score))
    assert scores == [("decided", GAME_SCORES[one]) for one in rulings]


def test_the_files_of_a_zip_can_be_read_by_all():
    (member,) = zipfile.ZipFile(io.BytesIO(zipped({"index.html": b""}))).infolist()
    assert member.external_attr >> 16 == 0o100644


def test_a_name_that_a_mac_does_not_mark_as_utf8_keeps_its_accents(tmp_path):
    data = zipped({"event.toml": b"#", "Zoe__.boop": b""}).replace(b"Zoe__", "Zoe\u0308".encode())
    unzip_event(data, tmp_path)
    assert [path.name for path in tmp_path.glob("*.boop")] == ["Zoë.boop"]


def test_the_desk_publishes_under_the_name_that_the_site_has(tmp_path):
    desk = Desk(tmp_path)
    page = boop.publish(tmp_path, tmp_path / "site", title="Leeds Club")
    desk.order(action="publish")
    assert "Leeds Club" in page.read_text("utf-8")
