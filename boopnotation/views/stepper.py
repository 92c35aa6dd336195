"""Stepping through games with the keys, on a terminal."""

from collections.abc import Callable, Sequence

from click import style, unstyle
from prompt_toolkit import ANSI, Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window

from ..record.game import Game
from .terminal import LEGEND, game_heading, step


class Stepper:
    def __init__(self, games: Sequence[Game], color: bool) -> None:
        self._games = games
        self._color = color
        self._index = 0
        self._count = 0

    def run(self) -> None:
        keys = KeyBindings()
        actions: dict[tuple[str, ...], Callable[[], None]] = {
            ("right", " ", "enter", "l"): lambda: self._go(self._count + 1),
            ("left", "backspace", "h"): lambda: self._go(self._count - 1),
            ("home", "up", "g"): lambda: self._go(0),
            ("end", "down", "G"): lambda: self._go(len(self._games[self._index].plies)),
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
        self._count = min(max(count, 0), len(self._games[self._index].plies))

    def _open(self, index: int) -> None:
        if 0 <= index < len(self._games):
            self._index, self._count = index, 0

    def _screen(self) -> ANSI:
        game = self._games[self._index]
        return self._painted(f"{game_heading(game)}\n\n{step(game, self._count)}".expandtabs())

    def _footer(self) -> ANSI:
        status = f"ply {self._count}/{len(self._games[self._index].plies)}  ← → step  Home End"
        if len(self._games) > 1:
            status += f"  |  game {self._index + 1}/{len(self._games)}  n next  p previous"
        return self._painted(f"{LEGEND}\n" + style(f" {status}  |  q quit ", reverse=True))

    def _painted(self, text: str) -> ANSI:
        return ANSI(text if self._color else unstyle(text))
