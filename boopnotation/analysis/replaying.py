"""Replaying many games in one compiled call, which spares the validator most of its work.

The compiled code accepts only legal moves from an empty bed, fully written out and without notes.
It leaves any other game alone, so the validator replays that game as usual and says what is wrong.
"""

import threading
from array import array
from collections.abc import Iterable
from functools import cache, partial
from struct import Struct

from ..engine import rules
from ..engine.errors import EngineError
from ..engine.move import Move, make_move, spell
from ..engine.state import flags_for
from ..engine.terms import Color, Rules
from ..record.line import Ply, UnbuiltLine, Variation
from ..record.written import ParsedMove, WrittenGame, WrittenLine
from .compiled import Compiled
from .compiler import Memory
from .kernel.moves import AS_CAT, open_squares

_MOST_KNOWN = 1 << 16

# Memory starts with `_PLACES` words of input: for each game its flags, its number of moves and a
# code for each move. The states follow, six words each, with room for one for each word of input.
_PLACES = 1 << 15
_STATE = Struct("6q")
_ENDS_GAME, _GROUP = 2 * AS_CAT, 4 * AS_CAT
_OFF_THE_BED = AS_CAT - 1  # a square that is never open, so that the game is refused
_REFUSED = -1
_FLAGS = {(one.title(), two.value): flags_for(one, two) for one in Color for two in Rules}


def _replay_game(memory: Memory, start: int) -> bool:
    state, count, is_over = (0, 0, 0, 0, 0, memory[start]), memory[start + 1], False
    for at in range(count + 1):
        place = _PLACES + 6 * (start + at)
        for part in state:
            memory[place] = part
            place += 1
        if at == count:
            break
        move = memory[start + 2 + at]
        square, kind, named = move % AS_CAT, move & AS_CAT, move // _GROUP
        if is_over or not open_squares(state, kind) >> square & 1:
            return False
        state, outcome, own, other, _ = rules.play(*state, square, kind != 0, 0, named)
        is_over = outcome != rules.GOES_ON
        if own != named or other or is_over != (move & _ENDS_GAME != 0):
            return False
    return True


def _replay_games(memory: Memory, end: int) -> None:
    start = 0
    while start < end:
        if not _replay_game(memory, start):
            memory[start] = _REFUSED
        start += memory[start + 1] + 2


class _MoveCodes(dict[str, int]):
    """The integer that stands for each move's text in compiled code, worked out on first use."""

    def __missing__(self, text: str) -> int:
        self[text] = code = _code_of(text)
        return code


def _code_of(text: str) -> int:
    """Return a move's code, or `_OFF_THE_BED` if only the validator can deal with the move."""
    try:
        spelt = text.spelling if type(text) is ParsedMove else spell(text)
    except EngineError:
        return _OFF_THE_BED
    if spelt.mark or spelt.capital or len(spelt.groups) > 1:
        return _OFF_THE_BED
    signs = AS_CAT * bool(spelt.as_cat) + _ENDS_GAME * spelt.ends_game
    return spelt.square + signs + _GROUP * sum(spelt.groups)


@cache
def _move_of(code: int) -> Move:
    groups = (code // _GROUP,) if code >= _GROUP else ()
    return make_move(code % AS_CAT, bool(code & AS_CAT), groups, bool(code & _ENDS_GAME))


class _Replayer(threading.local):
    def __init__(self) -> None:
        self.compiled = Compiled((_replay_games,), 7 * _PLACES)
        self.codes = _MoveCodes()


_replayer = _Replayer()


def replay_ahead(games: Iterable[WrittenGame]) -> None:
    """Replay as many of the games as fit into one call, and set `replayed` on the legal lines."""
    if len(_replayer.codes) > _MOST_KNOWN:
        _replayer.codes = _MoveCodes()
    memory, codes = _replayer.compiled.memory, _replayer.codes
    given, starts = array("q"), list[tuple[int, WrittenLine]]()
    for game in games:
        line, tags = game.line, {tag.name: tag.value for tag in game.tags}
        flags = _FLAGS.get((tags.get("First", "Orange"), tags.get("Rules", "instant-win")))
        if flags is not None and not line.notes and len(given) + len(line.moves) + 2 < _PLACES:
            starts.append((len(given), line))
            given.fromlist([flags, len(line.moves), *map(codes.__getitem__, line.moves)])
    memory[: len(given)] = given
    _replayer.compiled.call(_replay_games, len(given))
    for start, line in starts:
        if memory[start] != _REFUSED:
            first, count = _PLACES + 6 * start, len(line.moves)
            states = memory[first : first + 6 * (count + 1)].tobytes()
            build = partial(_build_line, line.preface, given[start + 2 : start + 2 + count], states)
            line.replayed = UnbuiltLine(
                _STATE.unpack_from(states), _STATE.unpack_from(states, -_STATE.size), build
            )


def _build_line(preface: list[str], codes: Iterable[int], packed_states: bytes) -> Variation:
    states = list(_STATE.iter_unpack(packed_states))
    return Variation(tuple(preface), tuple(map(Ply, states, map(_move_of, codes), states[1:])))
