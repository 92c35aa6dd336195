"""Reading results as people write them: as a game's result, in words, or as a match score.

A match score has Orange's points first.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from ..engine.terms import Color, listed
from .dates import looks_like_date
from .diagnostics import Fault, Where, shown
from .typography import keyword, name_key

_RESULTS = {
    "1-0": ("1-0", "orange"),
    "0-1": ("0-1", "gray", "grey"),
    "1/2-1/2": ("1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", "draw", "drawn", "tie"),
    "0-0": ("0-0",),
    "*": ("*",),
}
_RESULT_BY_SPELLING = {spelt: result for result, group in _RESULTS.items() for spelt in group}
WINS = {Color.ORANGE: "1-0", Color.GRAY: "0-1"}
_SENTENCE = re.compile(
    r"(?:(?P<who>.*?)[ :]+)?(?:(?P<resigns>resign(?:s|ed)?)|(?P<forfeits>forfeit(?:s|ed)|no.show)"
    r"|(?:wins|won)(?: (?:by|on) (?P<how>\w+))?|by (?P<by>\w+))[.!]?"
)
_FORFEIT = re.compile(
    r"[(\[,]? ?(?:\b(?:by|on|per) )?(?:(?<=[0-9])f|(?<![a-z])"
    r"(?:f\.?f|forf(?:[ea]it(?:ed)?)?|w[/.]?o|walk.?over|default|no.?show|kampflos))"
    r"(?![a-z])\.?[)\]]?"
)
# Not `--` or `---`, which only fill an empty cell.
_SIGNS = re.compile(r"\(?(?!-+\)?$)([+-]) ?[-:/]? ?([+-])\)?")
_SEATS = {Color.ORANGE: ("player 1", "white", "home"), Color.GRAY: ("player 2", "black", "away")}
_COLORS = {"orange": Color.ORANGE, "gray": Color.GRAY, "grey": Color.GRAY}
_NOBODY = ("", "bye", "n/a", "none", "nobody", "noshow", "no-show")
_PLACEHOLDERS = ("", "tbd", "tba", "tbc", "n.n", "unknown", "anonymous")
SAY_WHO_WON = "write 1-0 if Orange won or 0-1 if Gray did, and add ff for a forfeit"
Score = tuple[float, float]

GAME_SCORES = {"1-0": (1.0, 0.0), "0-1": (0.0, 1.0), "1/2-1/2": (0.5, 0.5), "0-0": (0.0, 0.0)}

_POINTS = r"((?:1?[0-9]|20)(?:\.5|\.0)?)"
_SCORE = re.compile(f"{_POINTS}[-:]{_POINTS}")


def is_nobody(name: str) -> bool:
    """Return whether a name is empty or a word for no opponent, such as `bye` or `n/a`."""
    return name_key(name).strip("()[]-") in _NOBODY


@lru_cache(maxsize=1 << 12)
def is_placeholder(name: str) -> bool:
    """Return whether a name is only a placeholder, such as `?`, `TBD` or `bye`, and no player's."""
    return is_nobody(name) or name_key(name).strip("?.*_-()[]<>") in _PLACEHOLDERS


def spelt_result(value: str) -> str | None:
    """Return the canonical result for a spelling such as `1:0` or `draw`, or else None."""
    return _RESULT_BY_SPELLING.get(value) or _RESULT_BY_SPELLING.get(
        keyword(value).replace(" ", "").replace(":", "-")
    )


def meaning_of(text: str, tags: Mapping[str, str], loser: Color | None = None) -> dict[str, str]:
    """Return the tags, such as Result and Termination, that a text about a result stands for.

    The text may be a result, a match score, the winner's name, `bye`, `+:-` or `Gray resigns`. Text
    that is unknown or ambiguous gives no tags. `loser` is the color that resigns if nobody is
    named.
    """
    words = keyword(text[:200])
    if namesake_in(words, tags):
        return {}
    return _plain_meaning(words, tags, loser) or _forfeit_meaning(words, tags)


def _plain_meaning(words: str, tags: Mapping[str, str], loser: Color | None) -> dict[str, str]:
    if result := spelt_result(words):
        return {"Result": result}
    if winner := _color_of(words, tags):
        return {"Result": WINS[winner]}
    if score := read_score(words):
        return {"Result": result_of_score(score), "MatchScore": write_score(score)}
    if words == "bye":
        present = list(named_players(tags))
        return {"Result": WINS[present[0]], "Termination": "bye"} if len(present) == 1 else {}
    if not (sentence := _SENTENCE.fullmatch(words)):
        return {}
    if sentence["who"]:
        color = _color_of(sentence["who"], tags)
    else:
        color = loser if sentence["resigns"] else None
    if not color:
        return {}
    if sentence["resigns"]:
        return {"Result": WINS[color.other], "Termination": "resignation"}
    if sentence["forfeits"]:
        return {"Result": WINS[color.other], "Termination": "forfeit"}
    how = sentence["how"] or sentence["by"]
    return {"Result": WINS[color]} | ({"Termination": how} if how else {})


def _forfeit_meaning(words: str, tags: Mapping[str, str]) -> dict[str, str]:
    """Return the tags for a forfeit written as `+:-`, `1-0 ff` or the like, or else no tags."""
    rest = without_forfeit(words)
    present = list(named_players(tags))
    if signs := _SIGNS.fullmatch(rest):
        meaning = _plain_meaning("-".join(str(int(one == "+")) for one in signs.groups()), {}, None)
    elif rest == words:
        return {}
    elif rest in ("double", "both"):
        meaning = {"Result": "0-0"}
    elif not rest and len(present) == 1:
        meaning = {"Result": WINS[present[0]]}
    elif _color_of(rest, tags):  # `Ana w/o` may name either the winner or the absent player
        return {}
    else:
        meaning = _plain_meaning(rest, tags, None)
    if meaning.get("Result") not in ("1-0", "0-1", "0-0") or "Termination" in meaning:
        return {}
    return meaning | {"Termination": "forfeit"}


def without_forfeit(text: str) -> str:
    """Return a result's text in lower case, without `ff`, `(forfeit)`, `w/o` and the like."""
    return keyword(_FORFEIT.sub("", keyword(text[:200])))


def namesake_in(text: str, tags: Mapping[str, str]) -> tuple[Color, str] | None:
    """Return a color and its opponent's name if a result's text could mean either, or else None.

    For example, `Gray wins` is ambiguous if Ana Gray plays Orange.
    """
    words = without_forfeit(text)
    sentence = _SENTENCE.fullmatch(keyword(text[:200])) or _SENTENCE.fullmatch(words)
    who = sentence["who"] if sentence else words
    if who not in _COLORS:
        return None
    name = tags.get(_COLORS[who].other.title(), "")
    is_namesake = _COLORS[who] in map(_COLORS.get, keyword(name).replace(",", " ").split())
    return (_COLORS[who], name) if is_namesake else None


def ambiguity_of(text: str, tags: Mapping[str, str]) -> str | None:
    """Return a clause that says why a result's text could mean either player's win, or None.

    The clause is worded to follow the quoted text in a message.
    """
    words = keyword(text[:200])
    if namesake := namesake_in(words, tags):
        color, name = namesake
        return f"may mean the color {color.title()}, or {name}, who plays {color.other.title()}"
    rest = without_forfeit(words)
    if rest != words and (not rest or _color_of(rest, tags)):
        return "tells of a forfeit, but not who won"
    return None


def why_ambiguous(text: str, tags: Mapping[str, str]) -> str | None:
    """Return a message that says why a result's text is ambiguous and what to write, or None."""
    cause = ambiguity_of(text, tags)
    return cause and f"{shown(text)} {cause}. {SAY_WHO_WON[0].upper()}{SAY_WHO_WON[1:]}."


def named_players(tags: Mapping[str, str]) -> dict[Color, str]:
    names = {color: tags.get(color.title(), "") for color in Color}
    return {color: name for color, name in names.items() if not is_nobody(name)}


def _color_of(who: str, tags: Mapping[str, str]) -> Color | None:
    """Return the color that `who` refers to, or None if that is unknown or ambiguous.

    `who` may be a color, a player's name, one word of a name, or a seat such as `player 1`.
    """
    if who in _COLORS:
        return _COLORS[who]
    names = named_players(tags)
    whole = [color for color, name in names.items() if name_key(name) == name_key(who)]
    partly = [color for color, name in names.items() if who in keyword(name).split()]
    seated = [color for color, seats in _SEATS.items() if who in seats]
    fitting = whole or (partly if who.isalpha() else []) or seated
    return fitting[0] if len(fitting) == 1 else None


def not_a_result(value: str, where: Where, tags: Mapping[str, str] | None = None) -> Fault:
    if cause := ambiguity_of(value, tags or {}):
        return Fault("bad-tag", f"The Result {shown(value)} {cause}.", where(), SAY_WHO_WON)
    if looks_like_date(value):
        return Fault(
            "bad-tag",
            f"The Result {shown(value)} looks like a result that a spreadsheet turned into a date.",
            where(),
            "format the column as text and type it again, or write the winner's name or draw",
        )
    choices = [*_RESULTS, "draw", "the winner's color or name", "a match score such as 2-1"]
    hint = "a bye has only one player" if keyword(value) == "bye" else None
    return Fault(
        "bad-tag", f"Result is {shown(value)}; it can be {listed(choices)}.", where(), hint
    )


def read_score(text: str) -> Score | None:
    spelt = keyword(text[:40]).replace(" ", "").replace(",", ".")
    spelt = re.sub(r"(?<![0-9])\.5", "0.5", re.sub("½|1/2", ".5", spelt))
    if not (match := _SCORE.fullmatch(spelt)):
        return None
    orange, gray = float(match[1]), float(match[2])
    return (orange, gray) if (orange + gray).is_integer() else None


def write_score(score: Score) -> str:
    return f"{score[0]:g}-{score[1]:g}"


def result_of_score(score: Score) -> str:
    orange, gray = score
    if orange == gray:
        return "1/2-1/2" if orange else "0-0"
    return "1-0" if orange > gray else "0-1"
