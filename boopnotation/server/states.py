"""What is told about one game."""

import hashlib
import json
from collections import defaultdict

from ..files.snapshot import Slot
from ..record.diagnostics import Diagnostic
from ..record.ending import OPEN
from ..record.game import Game, numbering_in
from ..record.line import visible
from ..views.page_data import Scene, game_scene, ply_scene, position_scene
from .addresses import Address


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def summary(slot: Slot) -> Scene:
    state: Scene = {"file": slot.origin.file, "game": slot.origin.game, "revision": slot.revision}
    game = slot.content
    if isinstance(game, Diagnostic):
        return state | {"error": str(game)}
    scene = ply_scene(game.plies[-1]) if game.plies else position_scene(game.start)
    label = numbering_in(game).label(len(game.plies) - 1) if game.plies else None
    state |= {"link": Address.of(slot).query(), "plies": len(game.plies), "label": label}
    return state | game_scene(game) | {"scene": scene}


def board_state(slot: Slot) -> Scene:
    """With every legal move by piece and square, so that a program needs no rules."""
    game = slot.content
    if isinstance(game, Diagnostic):
        return summary(slot)
    moves: dict[str, dict[str, list[Scene]]] = defaultdict(lambda: defaultdict(list))
    for move in game.position.legal_moves() if game.result == OPEN else ():
        moves[move.piece][move.square].append({"notation": str(move), "removals": move.removals})
    numbering, last = numbering_in(game), game.plies[-1] if game.plies else None
    score = [
        f"{'' if count and numbering.is_second(count) else numbering.label(count)} {ply.move}"
        for count, ply in enumerate(game.plies)
    ]
    comments = list(map(visible, last.comments if last else game.preface))
    return summary(slot) | {"moves": moves, "score": " ".join(score), "comments": comments}


def choice_scene(game: Game, notation: str) -> Scene:
    """The bed as the scorer sees it while choosing: after the boops, before any removal."""
    scene = ply_scene(game.play(notation).plies[-1])
    pieces = position_scene(game.position)["pieces"]
    for origin, _, _ in scene["boops"]:
        del pieces[origin]
    pieces |= {target: piece for _, target, piece in scene["boops"] if target}
    return scene | {"pieces": pieces | dict([scene["placed"]]), "removed": []}
