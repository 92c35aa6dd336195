"""A phone at the service itself, with no browser or network."""

import secrets

import boopnotation as boop
from boopnotation.service.questions import Service
from boopnotation.views.page_data import record_data


class Served:
    def __init__(self, folder):
        self.folder, self.is_looking = folder, True
        self.restart()

    def restart(self):
        self._service = Service(self.folder)

    def ask(self, question, is_public=False, **request):
        if self.is_looking:
            self._service.games.folder.catch_up()
        return self._service.answer(question, request, is_public)

    def lost(self):
        return self.ask("hall")["lost"]

    def doubts(self):
        return self.ask("desk")["event"]["doubts"]

    def choose(self, way):
        """Take this way out of the first thing at the desk that has it."""
        key = next(one["key"] for it in self.doubts() for one in it["ways"] if one["way"] == way)
        self.ask("order", action="settle", key=key, way=way)

    def losses(self):
        return [one["what"] for one in self.lost()]

    def settle(self, action):
        self.ask("settle", action=action, keys=[one["key"] for one in self.lost()])


class Phone:
    def __init__(self, served, file=None, game=1, id=None):
        self._served, self._phone = served, secrets.token_hex(8)
        self.id, self._address = id or secrets.token_hex(8), None
        if file:
            self._take(served.ask("game", file=file, game=str(game)))

    def _take(self, view):
        self.view = view
        if saved := view["saved"]:
            self._address, self.id = saved["address"], saved["link"].get("id", self.id)
            place = saved["link"]
            games = list(boop.read(self._served.folder / place["file"]))
            self.game = games[int(place["game"]) - 1]
        return view

    def look(self):
        return self._take(
            self._served.ask("game", at=self._address or "", id=self.id, phone=self._phone)
        )

    def send(self, game, **more):
        asked = {"phone": self._phone, "id": self.id, "address": self._address, "claim": "take"}
        asked |= {"record": record_data(game), **more}
        ticket = self._served.ask("submit", **asked)["ticket"]
        return self._take(self._served.ask("submit", **asked, ticket=ticket))["outcome"]

    def refused(self, game, **more):
        """Return why the game is refused for good. The phone keeps what it had."""
        kept = self.game, self._address
        assert self.send(game, **more) == "refused"
        self.game, self._address = kept
        return self.view["for_desk"]

    def play(self, moves):
        for move in moves.split():
            assert self.send(self.game.play(move)) == "saved"
        return self

    def tag(self, **tags):
        return self.send(self.game.with_tags(**tags))
