"""Seeded events in which all goes wrong. The table is the model's, or the record is named."""

import json
import os
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import pytest

import boopnotation as boop
from boopnotation.files.history import History
from boopnotation.organising import losses
from boopnotation.organising.folder import read_quietly
from boopnotation.organising.settling import open_items
from boopnotation.service.questions import Service


class Killed(BaseException):
    pass


@dataclass
class Board:
    """Players are numbers. `desk` and `scorer` are the seats that each gave the win to."""

    players: list
    desk: int | None = None
    scorer: int | None = None

    @property
    def winner(self):
        seat = self.desk if self.desk is not None else self.scorer
        return None if seat is None else self.players[seat]


class Hall:
    """An event, and beside it a model of what was entered."""

    def __init__(self, folder, seed):
        self.folder, self.chance = folder, random.Random(seed)
        self.names = [f"Player {letter}" for letter in "ABCDE"]
        self.event = boop.Event.new(folder, self.names, rounds=4)
        self.rounds = []
        self.inverses = []  # of the organiser's changes, as far as they are known to be undoable
        self.old_saves = []
        self.done = Counter()
        self.service = Service(folder)

    def expected(self):
        wins = Counter(board.winner for round in self.rounds for board in round)
        return {name: wins[player] for player, name in enumerate(self.names)}

    def table(self):
        return {row.name: row.points for row in boop.standings(self.folder, on_diagnostic=id)}

    def board(self):
        round = self.chance.randrange(len(self.rounds)) if self.chance.random() < 0.2 else -1
        number = self.chance.randrange(2)
        return round % len(self.rounds) + 1, number + 1, self.rounds[round][number]

    def pair(self):
        pairing = self.event.pair()
        seats = [[board.orange, board.gray] for board in pairing.boards]
        boards = [Board(list(map(self.names.index, names))) for names in seats]
        self.rounds.append([*boards, Board([self.names.index(*pairing.byes)], desk=0)])
        self.inverses.append(self.rounds.pop)

    def result(self):
        round, number, board = self.board()
        seat, before = self.chance.choice([0, 0, 1, 1, None]), board.desk
        self.event.result(number, {0: "1-0", 1: "0-1", None: "*"}[seat], round=round)
        board.desk = seat
        if seat != before:
            self.inverses.append(lambda: setattr(board, "desk", before))
        else:
            self.inverses.clear()

    def swap(self):
        one, other = self.chance.sample(range(len(self.names)), 2)
        self.event.swap(self.names[one], self.names[other])

        def exchange():
            for board in self.rounds[-1]:
                board.players = [{one: other, other: one}.get(p, p) for p in board.players]

        exchange()
        self.inverses.append(exchange)

    def rename(self):
        player = self.chance.randrange(len(self.names))
        old, new = self.names[player], f"Name {self.chance.randrange(10**9)}"
        self.event.rename(old, new)
        self.names[player] = new
        self.inverses.append(lambda: self.names.__setitem__(player, old))

    def undo(self):
        if self.inverses:
            self.event.undo_change()
            self.inverses.pop()()

    def score(self):
        round, number, board = self.board()
        self.service.games.folder.catch_up()
        file = f"round-{round}.boop"
        games = enumerate(boop.read(self.folder / file), 1)
        place = next(at for at, game in games if game.tags.get("Board") == str(number))
        link, seat = {"file": file, "game": str(place)}, self.chance.randrange(2)
        change = {"action": "finish", "text": ("1-0", "0-1")[seat], "termination": "resignation"}
        if board.scorer is not None:
            change, seat = {"action": "undo"}, None
        change["revision"] = self.service.answer("board", link)["revision"]
        change["request"] = f"{self.chance.getrandbits(64):016x}"
        self.service.answer("change", {"link": link, "change": json.dumps(change)})
        board.scorer = seat
        if self.event.pairing(round).boards[number - 1].status == "disputed":
            assert board.desk not in (None, seat)
            self.event.result(number, ("1-0", "0-1")[board.desk], round=round)
            self.inverses.clear()

    def restart(self):
        self.service = Service(self.folder)

    def copy(self):
        file = self.folder / f"round-{self.board()[0]}.boop"
        name = self.chance.choice([f"backup/{file.name}", f"{file.stem} (conflicted copy).boop"])
        (self.folder / "backup").mkdir(exist_ok=True)
        (self.folder / name).write_bytes(file.read_bytes())
        self.old_saves.append((file, file.read_bytes()))

    def outdated_save(self):
        if self.old_saves:
            file, data = self.chance.choice(self.old_saves)
            file.write_bytes(data)
            named = [Path(item.note.file).name for item in open_items(read_quietly(self.folder))]
            assert self.table() == self.expected() or file.name in named
            self.settle(losses.put_back)

    def settle(self, way_out):
        for _ in range(20):
            if not (lost := read_quietly(self.folder).losses):
                return
            way_out(self.folder, lost[0].key)
            self.inverses.clear()
            self.done[way_out.__name__] += 1
        raise AssertionError("The losses do not end.")

    def killed(self):
        """The result is entered or it is not, and nothing else changes."""
        round, number, board = self.board()
        seat, writes = self.chance.randrange(2), iter(range(self.chance.randrange(2), -1, -1))

        def dying(write):
            def call(*arguments):
                if not next(writes, 0):
                    raise Killed
                return write(*arguments)

            return call

        file = self.folder / f"round-{round}.boop"
        before = file.read_bytes()
        with (
            patch.object(Path, "replace", dying(Path.replace)),
            patch.object(History, "append", dying(History.append)),
            suppress(Killed),
        ):
            self.event.result(number, ("1-0", "0-1")[seat], round=round)
        if file.read_bytes() != before:
            board.desk = seat
        self.inverses.clear()
        self.restart()
        assert self.table() == self.expected()
        self.settle(losses.accept)
        self.event.result(number, ("0-1", "1-0")[seat], round=round)
        board.desk = 1 - seat


STEPS = {"pair": 5, "result": 5, "score": 6, "swap": 2, "rename": 1, "undo": 3}
STEPS |= {"copy": 3, "outdated_save": 2, "restart": 1, "killed": 1}


@pytest.mark.parametrize("seed", range(int(os.environ.get("BOOP_GAMES", "2"))))
def test_the_table_is_what_was_entered(tmp_path, seed):
    hall, taken = Hall(tmp_path, seed), []
    for step in hall.chance.choices(list(STEPS), list(STEPS.values()), k=80):
        taken.append(step if hall.rounds else "pair")
        with suppress(boop.UsageError):  # a refusal changes nothing
            getattr(hall, taken[-1])()
            hall.done[taken[-1]] += 1
        assert hall.table() == hall.expected(), taken
        assert read_quietly(tmp_path).losses == [], taken
    assert hall.done["score"] and hall.done["result"]
