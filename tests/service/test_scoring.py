"""What the server does with a phone's entries, and how it finds their games."""

from types import SimpleNamespace

import pytest

import boopnotation as boop
from boopnotation.api.serving import on_each_network
from boopnotation.service.addresses import Address
from boopnotation.service.folder import ServedFolder
from boopnotation.service.saving import SavedGames
from boopnotation.service.scoring import Scorers, Submission
from tests.scorer import on_disk
from tests.support import notation


def scorers_of(folder):
    return Scorers(SavedGames(folder))


def entry(answer, *moves):
    address = answer["saved"]["address"] if answer.get("saved") else None
    record = {"tags": {"Orange": "Ana"}, "moves": moves}
    return Submission(
        phone="ab" * 8, id="1", ticket=answer["ticket"], address=address, record=record
    )


@pytest.mark.parametrize("restarts", [False, True])
def test_an_entry_that_arrives_again_after_its_undo_does_nothing(tmp_path, restarts):
    scorers = scorers_of(tmp_path)
    started = scorers.submit(entry(scorers.submit(entry({"ticket": ""}))))
    move = entry(started, "c3")
    undone = scorers.submit(entry(scorers.submit(move)))
    assert undone["saved"]["revision"] == started["saved"]["revision"]
    scorers = scorers_of(tmp_path) if restarts else scorers
    assert (scorers.submit(move)["outcome"], notation(on_disk(tmp_path))) == ("again", [])


def test_an_illegal_game_is_refused(tmp_path):
    scorers = scorers_of(tmp_path)
    with pytest.raises(boop.RecordError, match="c3 is not empty"):
        scorers.submit(entry(scorers.submit(entry({"ticket": ""})), "c3", "c3"))
    assert list(tmp_path.iterdir()) == []


def game(orange, moves, id="", round=1):
    return f'[Round "{round}"] [Orange "{orange}"] [GameId "{id}"] {moves} *\n\n'


ANA, COPY = game("Ana", "a1 f6", "1"), game("Ana", "a1 f6", "1", round=2)


@pytest.mark.parametrize(
    ("before", "after", "place"),
    [
        ([ANA], [game("Cy", "a1 f6"), game("Anna", "a1 f6 c3", "1", round=9)], 2),
        ([ANA], [game("Cy", "a1"), game("Ana", "a1")], 2),
        ([ANA], [game("Ana Li", "a1 e6", "1")], 1),
        ([ANA, COPY], [COPY, game("Ana", "a1", "1")], 2),
        ([ANA, COPY], [COPY.replace("f6", "f6 c3"), ANA.replace("f6", "e6")], 2),
        ([ANA], [game("Ana", "a1 f6", "2")], None),
        ([game("Ana", "a1"), game("Ana", "a1 c3")], [game("Ana", "a1 c3")], None),
        ([game("Ana", "a1"), game("Cy", "a1")], [game("Cy", "a1")], None),
    ],
)
def test_the_first_game_is_found_again_or_not_at_all(tmp_path, before, after, place):
    (tmp_path / "a.boop").write_text("".join(before))
    folder = ServedFolder(tmp_path)
    address = Address.from_token(
        Address.within(folder.file("a.boop").snapshot.slots[0], folder).token()
    )
    (tmp_path / "a.boop").write_text("".join(after))
    slot = address.find(ServedFolder(tmp_path))
    assert (slot and slot.origin.game) == place


@pytest.mark.parametrize("id", ["", "1"])
def test_a_game_is_found_in_a_renamed_file(tmp_path, id):
    (tmp_path / "a.boop").write_text(game("Ana", "a1", id))
    folder = ServedFolder(tmp_path)
    address = Address.within(folder.file("a.boop").snapshot.slots[0], folder)
    (tmp_path / "a.boop").rename(tmp_path / "b.boop")
    folder.catch_up()
    assert address.find(folder).origin.file == "b.boop"


def test_there_is_a_link_for_each_private_address(monkeypatch):
    networks = {"lo": "127.0.0.1", "tun0": "10.8.0.2", "eth0": "10.0.0.5", "wlan0": "192.168.1.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in (networks | {"ppp0": "8.8.8.8", "usb0": "169.254.1.1"}).items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert list(on_each_network("http://x:8000/#key=k", "0.0.0.0").items()) == [
        (f"http://{networks[name]}:8000/#key=k", name) for name in ("wlan0", "eth0", "tun0")
    ]
