import io

import pytest

import boopnotation as boop
from tests.support import run

GAMES = """
[Board "1"] [Orange "Ana"] [Gray "Bo"] 1. c3 d4 1/2-1/2
[Board "2"] [Orange "Cy"] [Gray "ana"] 1. d4 c3 1/2-1/2
[Board "3"] [Orange "Anabel"] [Rules "own-turn"] 1. a1 *
[Board "4"] [Orange "Bo"] 1-0
[Board "5"] [Orange "Cy"] 1-0
"""


@pytest.mark.parametrize(
    ("query", "boards"),
    [
        ({"player": "ANA"}, "12"),
        ({"player": ["Ana", "Bo"]}, "1"),
        ({"tags": {"result": "draw", "Orange": "cy"}}, "2"),
        ({"tags": {"Rules": "instant-win"}}, "1245"),
        ({"position": "5o/6/6/6/6/6 g 0 0"}, "3"),
        ({"position": "5o/6/6/6/6/6 o 0 0"}, ""),
        ({"unique": True}, "12345"),
    ],
)
def test_finding(query, boards):
    assert "".join(game.tags["Board"] for game in boop.find(io.StringIO(GAMES), **query)) == boards


def test_other_commands_read_what_it_writes():
    found = run("find", "-", "--player", "Bo", input=GAMES).stdout
    assert run("check", "-", input=found).stdout == "2 games, 2 valid.\n"


def test_it_does_not_replace_its_input_with_a_selection(record):
    record.write_text(GAMES * 2)
    assert run("find", record, "--unique", "-o", record).returncode == 1
    assert record.read_text() == GAMES * 2


@pytest.mark.parametrize("command", ["find", "openings", "puzzles"])
def test_a_name_that_finds_nothing_gets_advice(command):
    assert "by the whole name" in run(command, "-", "--player", "Anna", input=GAMES).stderr
