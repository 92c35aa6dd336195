"""Stepping through games with the keys, on a terminal."""

from collections.abc import Callable, Sequence
from textwrap import fill

from click import style, unstyle
from prompt_toolkit import ANSI, Application
from prompt_toolkit.application import get_app
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from ..record.cursor import Cursor
from ..record.game import Game, line_of
from .terminal import LEGEND, game_heading, step_at


class Stepper:
    def __init__(self, games: Sequence[Game], color: bool) -> None:
        self._games = games
        self._color = color
        self._index = 0
        self._cursor = Cursor.at(line_of(games[0]), 0)

    def run(self) -> None:
        keys = KeyBindings()
        actions: dict[tuple[str, ...], Callable[[], None]] = {
            ("right", " ", "enter", "l"): self._forward,
            ("left", "backspace", "h"): self._back,
            ("home", "up", "g"): lambda: self._go(0),
            ("end", "down", "G"): lambda: self._go(len(self._games[self._index].plies)),
            ("v", "tab"): self._next_alternative,
            ("m",): lambda: self._go(self._cursor.path[0]),
            ("n", "pagedown"): lambda: self._open(self._index + 1),
            ("p", "pageup"): lambda: self._open(self._index - 1),
            ("q", "escape", "c-c", "c-d"): lambda: application.exit(),
        }
        for names, action in actions.items():
            for name in names:
                keys.add(name)(lambda _, action=action: action())
        panes = [
            Window(FormattedTextControl(self._screen, show_cursor=False), wrap_lines=True),
            Window(FormattedTextControl(self._footer), wrap_lines=True, dont_extend_height=True),
        ]
        application: Application[None] = Application(
            Layout(HSplit(panes)),
            key_bindings=keys,
            full_screen=True,
        )
        application.run()

    def _go(self, count: int) -> None:
        self._cursor = Cursor.at(line_of(self._games[self._index]), count)

    def _forward(self) -> None:
        if not self._cursor.is_at_end:
            self._cursor = self._cursor.forward()

    def _back(self) -> None:
        if self._cursor.length:
            self._cursor = self._cursor.back()

    def _alternatives(self) -> list[Cursor]:
        """Return the move that is shown, and the other recorded moves from the same position."""
        return list(self._cursor.back().forward().alternatives()) if self._cursor.length else []

    def _next_alternative(self) -> None:
        if moves := self._alternatives():
            shown = [move.path for move in moves].index(self._cursor.path)
            self._cursor = moves[(shown + 1) % len(moves)]

    def _open(self, index: int) -> None:
        if 0 <= index < len(self._games):
            self._index = index
            self._go(0)

    def _screen(self) -> ANSI:
        game = self._games[self._index]
        lines = f"{game_heading(game)}\n\n{step_at(game, self._cursor)}".expandtabs().split("\n")
        width = get_app().output.get_size().columns
        wrapped = (fill(one, width) if len(unstyle(one)) > width else one for one in lines)
        return self._painted("\n".join(wrapped))

    def _footer(self) -> ANSI:
        cursor = self._cursor
        last = cursor.moves_played - cursor.length + len(cursor.line.plies)
        status = f"ply {cursor.moves_played}/{last}  ← → step  Home End"
        if len(self._alternatives()) > 1:
            status += "  v variation"
        if cursor.outer:
            status += "  m main line"
        games = f"game {self._index + 1}/{len(self._games)}  n next  p previous  |  "
        bars = [status, f"{games}q quit" if len(self._games) > 1 else "q quit"]
        return self._painted(
            "\n".join([LEGEND, *(style(f" {bar} ", reverse=True) for bar in bars)])
        )

    def _painted(self, text: str) -> ANSI:
        return ANSI(text if self._color else unstyle(text))
