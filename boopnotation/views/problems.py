"""Diagnostics as a page shows them."""

from collections import Counter

from ..record.diagnostics import Diagnostic, place_of, within_game
from .scenes import Scene, position_scene

_MOST_SHOWN = 50  # of each severity


class Problems:
    def __init__(self) -> None:
        self._shown: list[Diagnostic] = []
        self._counts = Counter[str]()

    def add(self, diagnostic: Diagnostic) -> None:
        self._counts[diagnostic.severity] += 1
        if self._counts[diagnostic.severity] <= _MOST_SHOWN:
            self._shown.append(diagnostic)

    def data(self) -> Scene:
        shown = map(_card, sorted(self._shown, key=lambda one: one.severity != "error"))
        errors, warnings = self._counts["error"], self._counts["warning"]
        return {"shown": list(shown), "errors": errors, "warnings": warnings}


def _card(diagnostic: Diagnostic) -> Scene:
    place, position = place_of(diagnostic), diagnostic.position
    where = f"{diagnostic.file}, line {diagnostic.line}"
    return {
        "severity": diagnostic.severity,
        "headline": f"{where}: {diagnostic.severity}{within_game(diagnostic)}",
        "excerpt": place.excerpt,
        "offset": place.offset,
        "width": place.width,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "scene": position and position_scene(position),
    }
