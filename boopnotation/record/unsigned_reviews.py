"""Recognising the engine's comments in reviews from versions 1.0 to 1.2, which have no checksum."""

import re
from functools import cache

from .review import commands_in, numbers_in

_MOVE = r"(?:[0-9]+\.+ )?C?[a-f][1-6](?:=[a-f][1-6](?:-[a-f][1-6])?){0,2}#?"
_COLOR, _PIECE, _SQUARE = "(?:orange|gray)", "(?:kitten|cat|piece)s?", "[a-f][1-6]"
_PAIR = f"pair on {_SQUARE} and {_SQUARE}"
_EIGHT = f"(?:,? by having all eight {_PIECE} on the bed)?"
_PIECES = f"[0-9] {_COLOR} {_PIECE}(?: and [0-9] {_COLOR} {_PIECE})?"
_CHANCES = f"{_COLOR}'s chances f[ae]ll from [0-9]+% to [0-9]+%"
_EFFECT = "|".join(
    (
        f"graduates(?: (?:a|[0-9]) {_PIECE})?{_EIGHT}",
        f"(?:threatens|prepares) to (?:win|graduate) with {_MOVE}{_EIGHT}",
        f"makes an unstoppable threat to graduate{_EIGHT}",
        "wins (?:in [0-9]+|at once)",
        f"boops {_PIECES} off the bed",
        f"boops {_COLOR}'s (?:own )?{_PIECE} from {_SQUARE} "
        "(?:off the bed|to the edge|out of the centre|into line|into the centre)",
        f"(?:breaks up {_COLOR}'s|makes a|boops {_COLOR}'s pieces into a) {_PAIR}",
        f"puts a {_PIECE} (?:in the centre|on the edge)",
        f"gives {_COLOR} a {_PIECE} (?:away from the edge|on the bed)",
        f"keeps {_COLOR} from having all eight on the bed",
        f"keeps {_COLOR}'s {_PIECE} safe from being booped off",
        f"(?:blocks|stops|does not stop) {_COLOR}'s threat to (?:win|graduate)"
        f"(?: by breaking up the {_PAIR})?",
        f"leaves {_COLOR} no (?:winning move|move that graduates|move that makes a threat)",
        f"takes that square before {_COLOR} can",
        f"lets {_PIECES} graduate at once",
        "places a cat, and no kitten can boop that",
    )
)
_EFFECTS = f"(?:{_EFFECT})(?:, and (?:{_EFFECT}))?"
_SENTENCES = (
    f"(?:it |{_COLOR} (?=graduates))?{_EFFECTS}",
    f"(?:allows|misses|better was|{_COLOR}'s best answer is|the next best, {_MOVE}, allows) "
    f"{_MOVE}(?:, which {_EFFECTS})?",
    f"(?:misses a win(?: in [0-9]+)?|lets {_COLOR} (?:win|graduate|boop {_PIECES} off the bed)"
    f"|the engine expects {_COLOR} to graduate) with {_MOVE}{_EIGHT}",
    f"leaves {_COLOR} with a winning line",
    f"{_MOVE} would win in [0-9]+",
    f"does not answer with {_MOVE}, but is about as good",
    f"misses the chance to punish {_COLOR}'s last move",
    f"the line ends in a win{_EIGHT}",
    f"also good: {_MOVE}(?:, {_MOVE})*(?:, and [0-9]+ more)?",
    f"(?:turning point: {_MOVE}, where )?{_CHANCES}",
    f"{_COLOR}(?:, already worse,)? is lost by force after {_MOVE}",
    rf"(?:{_COLOR}|\S{{1,60}} \({_COLOR}\)): accuracy [0-9]+%, [0-9,]+ inaccurac(?:y|ies) \(\?!\), "
    r"[0-9,]+ mistakes? \(\?\), [0-9,]+ blunders? \(\?\?\)",
    "the only move that does not lose at once",
    "the only good move, and not an obvious one",
    "lets a forced win slip",
    "after it, the engine finds no forced loss",
    "the move played does the like",
    "no simple reason shows why, so compare the two lines",
    "no single move was the turning point",
    "the moves have changed since this review, so its summary is out of date",
)


@cache
def _released_sentence() -> re.Pattern[str]:
    wording = rf"(?:{'|'.join(_SENTENCES)})\.|(?:better|refutation|next best):$"
    spaced = wording.replace(" ", r"\s")  # an editor may have wrapped the lines
    return re.compile(rf"(?:^|(?<=[.!?]\s)|(?<=\n))(?:{spaced})(?:\s|$)", re.IGNORECASE)


def without_released_sentences(words: str) -> str:
    """Return a comment without the sentences that the reviews of versions 1.0 to 1.2 wrote."""
    return _released_sentence().sub("", words)


def has_unsigned_mark(comment: str, mark: str | None) -> bool:
    """Return whether a move's mark is the mark that an old review would have given it.

    This is judged mainly from the fall in winning chances that the review's comment states.
    """
    commands = commands_in(comment)
    if "only" in commands:
        return mark == "!"
    if len(fall := numbers_in(commands.get("fall", []))) != 2:
        return mark in ("?!", "?")
    loss = fall[0] - fall[1]  # the chances are rounded, so allow 2 around the limits of 10 and 15
    return (mark == "?" and 8 <= loss < 17) or (mark == "??" and loss >= 13)
