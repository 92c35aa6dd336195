"""Ratings, find, openings, the explorer and the hall all agree with the standings."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import boopnotation as boop
from tests.service.phone import Served
from tests.support import SHORT_GAME, notation, one_game, random_game

QUIET = {"on_diagnostic": lambda _: None}
GAME = one_game(SHORT_GAME).with_tags(Round="1")
FATES = ["played", "twice", "listed", "ruled", "disputed", "unfinished", "forfeit", "interrupted"]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class RandomEvent:
    """Three rounds in which each board meets some fate. `forfeits` counts them by player."""

    def __init__(self, folder, chance):
        self._folder, self._chance, self.forfeits = Path(folder), chance, Counter()
        names = [f"{name} of {self._folder.name}" for name in ("Ana", "Bo", "Cy", "Di")]
        self.best_of = chance.choice([1, 3])
        event = boop.Event.new(folder, names, date="2026-01-10", rounds=3, best_of=self.best_of)
        self._written = {name: name for name in names}
        for round in (1, 2, 3):
            for board in event.pair().boards:
                self._play(event, round, board)
            if round == 2:
                event.rename(names[0], new := f"Zoë of {self._folder.name}")
                self._written[new], self.forfeits[new] = names[0], self.forfeits.pop(names[0], 0)

    def _play(self, event, round, board):
        chance, players = self._chance, (board.orange, board.gray)
        fate = chance.choice([one for one in FATES if round == 3 or one not in FATES[4:6]])
        needed, winner = self.best_of // 2 + 1, chance.choice(players)
        for number in range(1, 1 + {"forfeit": 0, "interrupted": needed - 1}.get(fate, needed)):
            game = self._game(round, number, players, None if fate == "unfinished" else winner)
            self._save(game, ".csv" if fate == "listed" else ".boop")
            if fate in ("twice", "disputed"):
                other = game.result[::-1] if fate == "disputed" else game.result
                self._save(game.transform("rotate-180").with_tags(Result=other), ".boop")
        if fate == "interrupted":
            self._save(self._game(round, needed, players, None), ".boop")
        if fate in ("forfeit", "interrupted"):
            event.result(board.board, f"{players[players[0] == winner]} forfeits")
            self.forfeits.update(players)
        if fate == "ruled":
            event.result(board.board, f"0-{needed}" if winner == players[0] else f"{needed}-0")

    def _game(self, round, number, players, winner):
        orange, gray = self._chance.sample(players, 2)
        game = random_game(self._chance.random(), plies=10)
        names = {"Orange": self._written[orange], "Gray": self._written[gray]}
        game = game.with_tags(Round=round, Game=number, **names)
        result = "1-0" if winner == orange else "0-1"
        return game.with_tags(Result=result, Termination="resignation") if winner else game

    def _save(self, game, suffix):
        path = self._folder / f"sheet-{self._chance.getrandbits(48)}{suffix}"
        if suffix == ".boop":
            return boop.convert(game, path)
        cells = {**game.tags, "Moves": " ".join(notation(game))}
        return path.write_text(f"{','.join(cells)}\n{','.join(cells.values())}")


def explored_in(page):
    games = map(json.loads, re.findall(r'<script type="application/json">(.*?)</script>', page))
    return [game["explored"] for game in games if game["explored"]["counts"]]


@pytest.mark.parametrize("seed", range(12))
def test_every_command_counts_what_the_standings_count(seed):
    chance, source = random.Random(seed), "s/a" if seed % 2 else "s"
    events = [RandomEvent(f"s/{name}", chance) for name in "ab"[: 2 - seed % 2]]
    forfeits = sum((event.forfeits for event in events), Counter())
    rated = {row.name: row.games for row in boop.ratings(source, **QUIET)}
    boop.convert(source, "page.html", **QUIET)
    explored = explored_in(Path("page.html").read_text())
    site = boop.publish(source, "site", **QUIET).with_name("games.html")
    assert sorted(map(str, explored_in(site.read_text()))) == sorted(map(str, explored))
    for row in boop.standings(source, by="game", **QUIET):
        assert rated.get(row.name, 0) == row.games - forfeits[row.name]
        won = list(boop.find(source, winner=row.name, unique=True, **QUIET))
        played = list(boop.find(source, player=row.name, unique=True, **QUIET))
        without_moves = [game for game in played if game.tags.get("Termination") == "forfeit"]
        no_shows = [game for game in without_moves if "Adjudicated" not in game.tags]
        no_shows_won = len([game for game in no_shows if game in won])
        assert len([game for game in won if game.plies]) + no_shows_won == row.wins
        moves = boop.openings(source, player=row.name, **QUIET)
        assert sum(move.wins for move in moves) + no_shows_won == row.wins
        assert sum(move.losses for move in moves) + len(no_shows) - no_shows_won == row.losses
        own = [game for game in explored if row.name in (game["orange"], game["gray"])]
        wins = [game for game in own if game["result"] == ("1-0", "0-1")[game["gray"] == row.name]]
        assert (len(own), len(wins) + no_shows_won) == (sum(move.games for move in moves), row.wins)


def event_with(*games, best_of=1):
    event = boop.Event.new("e", ["Ana", "Bo"], rounds=1, best_of=best_of)
    event.pair()
    boop.convert(games, "e/sheets.boop")
    return event


def test_find_selects_by_a_ruling_and_writes_the_record_unchanged():
    event_with(GAME).result(1, "Bo")
    assert list(boop.find("e", winner="Ana")) == []
    assert GAME in list(boop.find("e", winner="Bo"))


def test_find_knows_former_names_and_the_lists_of_a_seasons_events():
    event = boop.Event.new("s/e", ["Ana", "Bo"], rounds=1)
    event.pair()
    Path("s/e/list.csv").write_text("Round,Orange,Gray,Result\n1,Ana,Bo,1-0")
    event.rename("Ana", "Annabel")
    for name in ("Ana", "Annabel"):
        assert [game.tags["Orange"] for game in boop.find("s", winner=name)] == ["Ana"]
        assert len(list(boop.find("s", player=name))) == 2  # with the pairing


def test_a_disputed_game_is_found_and_is_nobodys_win():
    event_with(GAME, GAME.with_tags(Result="0-1", Termination="time"))
    assert [list(boop.find("e", winner=name)) for name in ("Ana", "Bo")] == [[], []]
    assert len(list(boop.find("e", player="Ana", unique=True))) == 2
    assert [(row.games, row.wins, row.losses) for row in boop.openings("e")] == [(1, 0, 0)]
    assert {one["verdict"][:8] for one in Served(Path("e")).ask("hall")["finished"]} == {"Disputed"}


def test_a_forfeit_is_not_rated_and_the_games_before_it_are():
    begun = one_game("c3 d4").with_tags(Orange="Bo", Gray="Ana", Round=1, Game=2)
    event = event_with(GAME.with_tags(Game=1), begun, best_of=3)
    (board,) = event.result(1, "Ana forfeits").boards
    assert (board.status, board.is_forfeit, board.score) == ("decided", True, (1, 2))
    assert [(row.name, row.points) for row in boop.standings("e")] == [("Bo", 1), ("Ana", 0)]
    assert [(row.name, row.games) for row in boop.ratings("e")] == [("Ana", 1), ("Bo", 1)]
    (board,) = event.result(1, "*").boards
    assert (board.status, board.is_forfeit, board.score) == ("playing", False, (1, 0))


@pytest.mark.parametrize("words", ["Ana forfeits", "0-0"])
def test_a_forfeit_after_the_match_was_over_takes_its_place(words):
    assert event_with(GAME).result(1, words).boards[0].is_forfeit
    assert (boop.ratings("e"), list(boop.find("e", winner="Ana"))) == ([], [])


def test_the_hall_shows_the_result_that_counts():
    event, served = event_with(GAME), Served(Path("e"))
    before = served.ask("hall")
    event.result(1, "Bo")
    shown = served.ask("hall", results=before["results"])["finished"]
    (sheet,) = (one for one in shown if one["plies"])
    assert sheet["result"] == "0-1"
    assert sheet["verdict"] == "Overruled: Bo (Gray) wins by adjudication. This record has 1-0."
    assert "wins by adjudication" in served.ask("gamePage", **sheet["link"])


def test_the_hall_of_a_plain_folder_shows_a_ruling():
    Path("f").mkdir()
    ruling = boop.Game().with_tags(**GAME.tags).with_tags(Result="0-1", Termination="adjudication")
    boop.convert([GAME, ruling], "f/a.boop")
    assert [one["result"] for one in Served(Path("f")).ask("hall")["finished"]] == ["0-1"] * 2


def test_a_game_that_a_forfeit_ends_is_published_as_a_forfeit():
    event = event_with(GAME.at(4).delete().game.with_tags(Result=None))
    event.result(1, "Ana forfeits")
    boop.publish(".", "site", **QUIET)
    game = one_game(Path("site/games.boop").read_text("utf-8"))
    assert (game.result, game.termination) == ("0-1", "forfeit")


def test_a_name_that_is_no_players_stays_off_the_site():
    event_with()
    Path("e/form.csv").write_text("Round,Winner,Loser\n1,Ana,bo@private.example\n")
    for source in (".", "e"):
        page = boop.publish(source, "site", **QUIET).read_text("utf-8")
        assert " – ?: A record was handed in" in page
        assert not any("private" in one.read_text("utf-8") for one in Path("site").rglob("*.*"))


def test_a_list_of_results_is_published_by_itself_or_beside_a_folder():
    event_with(GAME)
    Path("ladder.csv").write_text("Date,Winner,Loser\n2026-01-05,Cy,Di\n")
    assert "Cy" in boop.publish("ladder.csv", "site", **QUIET).read_text("utf-8")
    page = boop.publish([".", "ladder.csv"], "site", **QUIET).read_text("utf-8")
    assert "Cy" in page and "Ana" in page
