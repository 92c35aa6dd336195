"""Seeded events in which all goes wrong. The table is the model's, or the record is named."""

import os
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

import boopnotation as boop
from boopnotation.organising.folder import read_quietly
from boopnotation.organising.settling import open_notes
from tests.service.phone import Phone, Served
from tests.support import notation

RESULTS = {0: "1-0", 1: "0-1", None: "*"}


@dataclass
class Board:
    """Players are numbers. `desk`, `scorer` and `sheet` are the seats that each gave the win to."""

    players: list
    desk: int | None = None
    scorer: int | None = None
    sheet: int | None = None
    phone: Phone | None = None  # it keeps the address at which it last saved

    @property
    def is_disputed(self):
        return self.desk is None and {self.scorer, self.sheet} == {0, 1}

    @property
    def winner(self):
        seats = [seat for seat in (self.desk, self.scorer, self.sheet) if seat is not None]
        return self.players[seats[0]] if seats and not self.is_disputed else None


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
        self.served = Served(folder)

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
        self.event.result(number, RESULTS[seat], round=round)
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
                board.phone = None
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

    def is_scorers(self, round, board):
        """The rule, as the manual gives it."""
        is_over = round == 4 and all(one.winner is not None for own in self.rounds for one in own)
        is_closed = board.desk is not None or board.is_disputed or is_over
        return round == len(self.rounds) and not is_closed

    def score(self):
        """A phone that may not have seen the desk's changes plays, finishes, or takes that back."""
        round, number, board = self.board()
        games = enumerate(boop.read(self.folder / f"round-{round}.boop"), 1)
        place = next(at for at, game in games if game.tags.get("Board") == str(number))
        phone = board.phone = board.phone or Phone(self.served, f"round-{round}.boop", place)
        if self.is_scorers(round, board) and not phone.look()["saved"]:
            phone = board.phone = Phone(self.served, f"round-{round}.boop", place)
        seat = self.chance.choice([0, 1, None])
        game = phone.game.with_tags(
            Result=None, Termination=None, MatchScore=None, Adjudicated=None
        )
        game = game.play(self.chance.choice(game.position.legal_moves()))
        if seat is not None:
            game = game.with_tags(Result=RESULTS[seat], Termination="resignation")
        if self.is_scorers(round, board):
            assert phone.send(game) == "saved"
            board.scorer = seat
            self.inverses.clear()
        else:
            assert phone.refused(game)
            assert any(
                notation(game)[-1] in str(one["versions"][:1]) for one in self.served.doubts()
            )
            self.done["refused"] += 1

    def decline(self):
        if read_quietly(self.folder).requests:
            self.served.choose("decline")
            self.inverses.append(lambda: None)

    def sheet(self):
        """A typed-up sheet for a game that was finished on a phone, which it may contradict."""
        round, number, board = self.board()
        if board.scorer is not None and board.sheet is None and board.desk is None:
            board.sheet = self.chance.randrange(2)
            orange, gray = (self.names[player] for player in board.players)
            row = f"{round},{orange},{gray},{RESULTS[board.sheet]}"
            (self.folder / f"{round}-{number}.csv").write_text(f"Round,Orange,Gray,Result\n{row}")

    def restart(self):
        self.served.restart()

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
            named = [Path(item.note.file).name for item in open_notes(read_quietly(self.folder))]
            assert self.table() == self.expected() or file.name in named
            with pytest.raises(boop.UsageError, match="organiser's desk"):
                self.served.settle("accept")
            while read_quietly(self.folder).losses:
                self.served.choose("put-back")
                self.inverses.clear()
                self.done["put back"] += 1


STEPS = {"pair": 4, "result": 4, "score": 10, "swap": 2, "rename": 1, "undo": 3, "decline": 1}
STEPS |= {"sheet": 2, "copy": 3, "outdated_save": 2, "restart": 1}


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
    assert hall.done["score"] > hall.done["refused"] > 0 and hall.done["result"]
