"""Events as zips, and games that players hand in."""

import base64

import pytest

import boopnotation as boop
from boopnotation.files.zips import MOST_UNPACKED, unzip_event, zipped
from boopnotation.service.questions import Service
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
    assert hand_in(nameless) == {"seats": [(1, "Ana", "Bo"), (1, "Bo", "Ana")]}
    assert hand_in(f'[Event "At the pub"]\n{SHORT_GAME}') == {"seats": [(1, "Ana", "Bo")]}
    assert hand_in(SHORT_GAME) == {"said": "Round 1, board 1: Ana – Bo stands 1–0."}
    assert "handed in before" in hand_in(SHORT_GAME)["said"]
    assert "disagree" in hand_in(nameless, seats=[1, "Bo", "Ana"])["said"]
    assert "came in from a player" in event.undo_change()
    assert [(row.name, row.points) for row in boop.standings(tmp_path)] == [("Ana", 1), ("Bo", 0)]
    event.result(1, "Bo")
    assert "This record has another result" in hand_in(f'[Site "Here"]\n{SHORT_GAME}')["said"]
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
    first, _, other, _ = Service(tmp_path).answer("order", order)["seats"]
    assert "Round 1, board 1" in Service(tmp_path).answer("order", order | {"seats": first})["said"]
    with pytest.raises(boop.UsageError, match="these very moves already, as Ana – Cy"):
        Service(tmp_path).answer("order", order | {"seats": other})
