"""The tags of a game: their names, their order, their values, and the start that they give."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from ..engine.errors import EngineError
from ..engine.position import Position
from ..engine.position_text import read_state
from ..engine.state import State, empty_bed, winner
from ..engine.terms import Color, Rules, listed
from .dates import date_tag, in_iso_form
from .diagnostics import Fault, Where, shown
from .results import meaning_of, not_a_result, spelt_result
from .typography import keyword, plain
from .written import WrittenTag

KNOWN = (
    "Format",
    "Event",
    "Site",
    "Date",
    "Round",
    "Board",
    "Game",
    "Orange",
    "Gray",
    "First",
    "Rules",
    "Position",
    "TimeControl",
    "Annotator",
    "Result",
    "Termination",
    "FinalPosition",
)
ENDING_TAGS = ("Result", "Termination", "FinalPosition")
VERDICT_TAGS = ("Result", "Termination", "MatchScore", "Adjudicated")
TERMINATIONS = (
    "resignation",
    "time",
    "forfeit",
    "agreement",
    "repetition",
    "adjudication",
    "bye",
    "unrecorded",
)
NAME = re.compile(r"\w[\w-]{0,99}")

_KNOWN = frozenset(KNOWN)
_KNOWN_BY_KEY = {name.lower(): name for name in KNOWN} | {"grey": "Gray"}


class Tags(Mapping[str, str]):
    """A game's tags in canonical order. Read-only, and looked up without regard to case."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = {name: values[name] for name in _in_order(tuple(values))}

    def __getitem__(self, name: str) -> str:
        if name in self._values:
            return self._values[name]
        if name not in _KNOWN and isinstance(name, str):
            for own, value in self._values.items():
                if tag_key(own) == tag_key(name):
                    return value
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


@lru_cache(maxsize=64)
def _in_order(names: tuple[str, ...]) -> list[str]:
    return [name for name in KNOWN if name in names] + [n for n in names if n not in _KNOWN]


def known_name(name: str) -> str | None:
    """Return the canonical spelling of a tag that the notation defines, or None for any other."""
    return _KNOWN_BY_KEY.get(name.lower().replace(" ", "").replace("_", ""))


@lru_cache(maxsize=1024)
def tag_key(name: str) -> str:
    """Return the key under which all spellings of a tag's name are equal."""
    return _KNOWN_BY_KEY.get(name.lower()) or name.casefold()


def players_in(tags: Iterable[tuple[str, str] | WrittenTag]) -> str | None:
    """Return both players as `Ana – Bo`, or None if the tags name neither."""
    names = {tag_key(name): value.strip()[:60] for name, value, *_ in tags}
    orange, gray = names.get("Orange"), names.get("Gray")
    return f"{orange or '?'} – {gray or '?'}" if orange or gray else None


def read_tags(written: Iterable[WrittenTag], warnings: list[Fault]) -> dict[str, WrittenTag]:
    """Return the tags by key, with canonical names and values.

    Position tags are only tidied here; the validator parses them.
    """
    tags: dict[str, WrittenTag] = {}
    in_words = []
    for tag in written:
        name, value, where = tag
        key = tag_key(name)
        if not value.isprintable():
            value = _one_line(tag)
        if not (value := value.strip()):
            continue
        if key not in _KNOWN:
            _check_name(name, where)
        elif key in _VALUE_READERS:
            value = _VALUE_READERS[key](value, where)
        elif key == "Result":
            if value[0].isalpha() or not (value := spelt_result(value) or ""):
                in_words.append(tag)  # even a color may be a player's name
                continue
        elif key == "Date":
            value = _date(value, where, warnings)
        if key not in tags:
            is_canonical = name == key and value == tag.value
            tags[key] = (
                tag if is_canonical else WrittenTag(key if key in _KNOWN else name, value, where)
            )
        elif tags[key].value != value:
            raise Fault(
                "duplicate-tag",
                f"{name} is given twice: as {shown(tags[key].value)} and as {shown(value)}.",
                where(),
                "keep one; if these are two games, put an empty line between them",
            )
    for _, value, where in in_words:  # once the players are known
        values = {name: tag.value for name, tag in tags.items()}
        if not (meaning := meaning_of(value, values)):
            raise not_a_result(value.strip(), where, values)
        if "Termination" in tags:
            meaning.pop("Termination", None)
        meant = (WrittenTag(name, text, where) for name, text in meaning.items())
        tags = read_tags([*tags.values(), *meant], [])
    if "Date" not in tags and (stand_in := date_tag(tag[:2] for tag in tags.values())):
        _date(stand_in[1], tags[tag_key(stand_in[0])].where, warnings)
    return tags


def refuse_newer_format(written: Iterable[WrittenTag]) -> None:
    """Raise a fault if the Format tag is not 1.

    This is checked first, since nothing is known of a newer format's rules.
    """
    for tag in written:
        if tag.name.lower() == "format" and tag.value.strip():
            _format(tag.value, tag.where)


def _one_line(tag: WrittenTag) -> str:
    if re.search("[\ud800-\udfff]", tag.value):
        raise Fault("bad-tag", f"{tag.name} holds bytes that are not text.", tag.where())
    return re.sub("\r\n|[\r\n]", " ", tag.value)


def _check_name(name: str, where: Where) -> None:
    if not NAME.fullmatch(name):
        hint = "use one word of letters, digits, _ and -"
        raise Fault("bad-tag", f"{shown(name)} cannot be a tag's name.", where(), hint)
    if name.casefold() == "moves":
        hint = "write the moves below the tags, or give this tag another name"
        raise Fault("bad-tag", "Moves is reserved, and cannot be a tag's name.", where(), hint)


def _not_one_of(name: str, value: str, choices: Iterable[str], where: Where) -> Fault:
    return Fault("bad-tag", f"{name} is {shown(value)}; it can be {listed(choices)}.", where())


def _format(value: str, where: Where) -> str:
    number = re.fullmatch(r"0*([1-9][0-9]*)(\.[0-9]+)?", keyword(value))
    if not number:
        raise _not_one_of("Format", value, ["1"], where)
    if number[1] != "1" or (number[2] or "").strip(".0"):
        raise Fault(
            "newer-format",
            f"This game is in format {shown(value)}, written by a newer release; this one reads 1.",
            where(),
            "upgrade boopnotation",
        )
    return "1"


def _date(value: str, where: Where, warnings: list[Fault]) -> str:
    date = in_iso_form(value[:61])
    if date is None:
        message = f"{shown(value)} is not one certain date, so it is kept as written."
        hint = "write year, month and day, as in 2026-12-24"
        warnings.append(Fault("ambiguous-date", message, where(), hint))
    return date or value


def _first(value: str, where: Where) -> str:
    color = tag_key(keyword(value[:40]))
    if color not in ("Orange", "Gray"):
        raise _not_one_of("First", value, ["Orange", "Gray"], where)
    return color


def _rules(value: str, where: Where) -> str:
    name = keyword(value).replace(" ", "-").replace("_", "-")
    if name not in Rules.__members__.values():
        raise _not_one_of("Rules", value, Rules, where)
    return name


def _termination(value: str, _: Where) -> str:
    return keyword(value) if keyword(value) in TERMINATIONS else value


def _position(value: str, _: Where) -> str:
    return " ".join(plain(value).split())


_VALUE_READERS: dict[str, Callable[[str, Where], str]] = {
    "Format": _format,
    "First": _first,
    "Rules": _rules,
    "Termination": _termination,
    "Position": _position,
    "FinalPosition": _position,
}


def readable_tags(written: Iterable[WrittenTag]) -> dict[str, WrittenTag]:
    """Return those tags of a faulty record that can be read; of a repeated tag, the first."""
    tags: dict[str, WrittenTag] = {}
    for tag in written:
        with suppress(Fault):
            for key, read in read_tags([tag], []).items():
                tags.setdefault(key, read)
    return tags


def first_color(tags: Mapping[str, WrittenTag]) -> Color:
    return Color.GRAY if "First" in tags and tags["First"].value == "Gray" else Color.ORANGE


def rule_set(tags: Mapping[str, WrittenTag]) -> Rules:
    return Rules(tags["Rules"].value) if "Rules" in tags else Rules.INSTANT_WIN


def tagged_state(tag: WrittenTag, rules: Rules) -> State:
    try:
        return read_state(tag.value, rules)
    except EngineError as error:
        raise Fault.of(error, tag.where()) from None


def start_state(tags: Mapping[str, WrittenTag], rules: Rules) -> State:
    if "Position" not in tags:
        return empty_bed(first_color(tags), rules)
    state = tagged_state(tags["Position"], rules)
    if color := winner(state):
        message = f"A game cannot start from this position: {color.title()} has already won."
        raise Fault("bad-position", message, tags["Position"].where(), position=Position(state))
    return state
