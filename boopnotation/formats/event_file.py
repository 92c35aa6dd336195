"""Reading and editing an event's `event.toml`. Mistakes get line numbers; edits keep comments."""

import datetime
import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from typing import Annotated, Any, Literal

import tomlkit
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from tomlkit.exceptions import ParseError, TOMLKitError
from tomlkit.items import AoT

from ..engine.terms import Rules, listed
from ..findings.standings import Entrant, Settings, System
from ..record import clocks
from ..record.diagnostics import Fault, Passage, Place, shown
from ..record.results import is_nobody
from ..record.typography import name_key
from .decoding import encoded_like, exact_text

FORMAT = 1
MAX_SIZE = 1 << 20
MAX_PLAYERS = 1000

_Round = Annotated[int, Field(ge=1, le=2 * MAX_PLAYERS)]
_Text = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f\x7f]*$")]
_COMMENT = re.compile(r"""(?m)^(?:[^#"'\n]|"(?:\\.|[^"\\\n])*"|'[^'\n]*')*(#.*)""")
_MEANINGS = {
    "name": "a name in quotes, on one line and of at most 100 letters",
    "date": "a date such as 2026-12-24",
    "system": '"swiss" or "round-robin"',
    "rounds": "a number from 1",
    "best_of": "a number of games from 1 to 19",
    "playoff": "0, 2, 4 or 8",
    "rules": listed(f'"{rules}"' for rules in Rules),
    "time_control": 'seconds each and seconds added with each move, such as "600+5"',
    "players": f"a list of at most {MAX_PLAYERS:,} names",
    "joins": "the number of a round",
    "leaves": "the number of a round",
    "sits_out": "a list of rounds, such as [2, 3]",
    "formerly": 'a list of names, such as ["Anna"]',
    "void": "true or false",
}
_ABOUT_PLAYERS = """\
The strongest first. A name may be written with rounds, as in
{name = "Ana", joins = 2, sits_out = [3], leaves = 5}, where 5 is the first round missed."""


class _StrictToml(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_strip_whitespace=True)


class _PlayerToml(_StrictToml):
    name: _Text
    joins: _Round = 1
    sits_out: list[_Round] = []
    leaves: _Round | None = None
    formerly: list[_Text] = []
    void: bool = False


def _as_player_table(player: object) -> object:
    return {"name": player} if isinstance(player, str) else player


def _as_date(date: object) -> object:
    return datetime.date.fromisoformat(date) if isinstance(date, str) else date


class _EventToml(_StrictToml):
    format: Literal[1]
    name: _Text
    date: Annotated[datetime.date, BeforeValidator(_as_date)] | None = None
    system: System = "swiss"
    rounds: _Round | None = None
    best_of: Annotated[int, Field(ge=1, le=19)] = 1
    playoff: Literal[0, 2, 4, 8] = 0
    rules: Annotated[Rules, Field(strict=False)] = Rules.INSTANT_WIN
    time_control: Annotated[str, Field(pattern=f"^{clocks.PATTERN}$")] | None = None
    players: Annotated[
        list[Annotated[_PlayerToml, BeforeValidator(_as_player_table)]],
        Field(max_length=MAX_PLAYERS),
    ]


def usual_rounds(system: str, players: int) -> int:
    """Return the default number of rounds for an event.

    That is enough for everyone to meet in a round robin, or in a Swiss event for only one player to
    win every round.
    """
    return players - 1 + players % 2 if system == "round-robin" else (players - 1).bit_length()


def read_settings(text: str) -> Settings:
    """Return the settings in an `event.toml`'s text, or raise a `Fault` at the first mistake."""
    data = _parsed(text).unwrap()
    if type(version := data.get("format")) is int and version > FORMAT:
        message = f"This event is in format {version}, of a newer release; this one reads {FORMAT}."
        raise Fault("newer-format", message, _place_of(text, "format"), "upgrade boopnotation")
    try:
        event = _EventToml.model_validate(data)
    except ValidationError as error:
        # Report an unknown key first: a misspelt key also causes a "missing" error.
        first = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
        raise _explained(first, data, text) from None
    _check_players(event, text)
    usual = usual_rounds(event.system, len(event.players))
    rounds = event.rounds or usual
    if event.system == "round-robin" and rounds > 2 * usual:
        raise _mistake("A round robin goes round twice at most.", _place_of(text, "rounds"))
    players = tuple(
        Entrant(one.name, one.joins, tuple(one.sits_out), one.leaves, tuple(one.formerly), one.void)
        for one in event.players
    )
    date = event.date.isoformat() if event.date else ""
    return Settings(
        event.name, date, event.system, rounds, event.best_of, event.playoff, event.rules,
        players, event.time_control,
    )  # fmt: skip


def _parsed(text: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text)
    except TOMLKitError as error:
        cause = str(error).partition(" at line ")[0].rstrip(".")
        twice = re.search('Key "(.*)" already exists', cause)
        place = _place_of(text, twice[1], nth=1) if twice else Place()
        if isinstance(error, ParseError) and not twice:
            lines = text.split("\n")
            line = min(max(error.line, 1), len(lines))
            place = Passage(lines[line - 1], line).place(min(error.col, len(lines[line - 1])))
        hint = 'put text in straight quotes, as in name = "Open", and a comma after each player'
        raise _mistake(f"This cannot be read. {cause}.", place, hint) from None


def _mistake(message: str, place: Place, hint: str | None = None) -> Fault:
    return Fault("bad-event", message, place, hint)


def _explained(error: Mapping[str, Any], data: Mapping[str, Any], text: str) -> Fault:
    """Return a pydantic validation error as a `Fault` in plain words, with its line and column."""
    path = error["loc"]
    is_of_player = path[0] == "players" and len(path) > 1
    key = str(path[2] if is_of_player and len(path) > 2 else "name" if is_of_player else path[0])
    place = _place_of(text, key)
    if is_of_player:
        player = data["players"][path[1]]
        name = player.get("name") if isinstance(player, dict) else player
        place = _place_of_player(text, name, key)
    if error["type"] == "extra_forbidden":
        known = _PlayerToml.model_fields if is_of_player else _EventToml.model_fields
        return _mistake(f"{shown(key)} is not known here; there is {listed(known, 'and')}.", place)
    meaning = _MEANINGS.get(key, str(FORMAT))
    if error["type"] == "missing":
        return _mistake(f"{key} is missing. It is {meaning}.", place)
    return _mistake(f"{key} is {shown(str(error['input']))}; it has to be {meaning}.", place)


def _check_players(event: _EventToml, text: str) -> None:
    seen: dict[str, str] = {}
    for player in event.players:
        name, key = player.name, name_key(player.name)
        if key in seen:
            place = _place_of_player(text, name, "name", nth=1 if seen[key] == name else 0)
            hint = "take one out if it is the same player, or else give each an initial"
            raise _mistake(f"{shown(name)} is listed twice.", place, hint)
        if is_nobody(name):
            message = f"{shown(name)} cannot be a name. Byes are given without one."
            raise _mistake(message, _place_of_player(text, name, "name"))
        if player.leaves and player.leaves < player.joins:
            raise _mistake(f"{name} leaves before joining.", _place_of_player(text, name, "leaves"))
        if player.void and (event.system != "round-robin" or not player.leaves):
            message = f"{name} is void, as only a player who leaves a round robin can be."
            raise _mistake(message, _place_of_player(text, name, "void"))
        seen[key] = name
    if len(seen) < 2:
        raise _mistake("An event has two players or more.", _place_of(text, "players"))


def _place_of(text: str, key: str, start: int = 0, nth: int = 0) -> Place:
    return _search(text, rf"\b{re.escape(key)}\b(?= *[=\]\"])", start, nth)


def _place_of_player(text: str, name: object, key: str, nth: int = 0) -> Place:
    """Return the place of a player's name, or of one of the player's keys, in `event.toml`.

    TOML libraries keep no line numbers, so the text is searched.
    """
    players = re.search(r"^[\s\[]*players\b", text, re.MULTILINE)
    start = players.start() if players else 0
    named = _search(text, f"[\"']{re.escape(str(name))}[\"']", start, nth)
    if named.excerpt and key == "name":
        return named
    start = max(start, sum(len(line) + 1 for line in text.split("\n")[: named.line - 1]))
    keyed = _place_of(text, key, start)
    return keyed if keyed.excerpt else _place_of(text, "players")


def _search(text: str, pattern: str, start: int, nth: int) -> Place:
    without_comments = re.sub("(?m)^ *#.*", lambda comment: " " * len(comment[0]), text)
    found = list(re.compile(pattern).finditer(without_comments, start))[nth:]
    return Passage(text).place(found[0].start(), len(found[0][0])) if found else Place()


@lru_cache(maxsize=256)
def flat_settings(text: str) -> dict[str, object]:
    """Return an `event.toml` as a flat dictionary of its settings and of each player's keys.

    This serves to compare versions without validating them. Malformed text gives an empty
    dictionary.
    """
    with suppress(ValueError, TypeError, KeyError):
        data = tomllib.loads(text)
        players = [{"name": one} if isinstance(one, str) else one for one in data.pop("players")]
        keys = [field.name for field in fields(Entrant)]
        return data | {f"{one['name']} {key}": one.get(key, "") for one in players for key in keys}
    return {}


def lines_beyond(text: str, other: str) -> list[str]:
    """Return the lines that one version of an `event.toml` has and the `other` version lacks."""
    own, others = ([line.strip(" \t,") for line in one.split("\n")] for one in (text, other))
    return list(filter(None, (Counter(own) - Counter(others)).elements()))


def encoded_settings(text: str, like: bytes) -> bytes:
    """Encode the text of an `event.toml` with the encoding and line ends of the bytes `like`."""
    return encoded_like(like, text.replace("\n", "\r\n") if "\r\n" in exact_text(like) else text)


def new_text(values: Mapping[str, object], names: list[str]) -> str:
    """Return the text of a new `event.toml` with these settings and players."""
    document = tomlkit.document()
    document.update({"format": FORMAT} | {k: v for k, v in values.items() if v is not None})
    document.add(tomlkit.nl())
    for line in _ABOUT_PLAYERS.splitlines():
        document.add(tomlkit.comment(line))
    players = tomlkit.array().multiline(True)
    players.extend(names)
    document["players"] = players
    return tomlkit.dumps(document)


def with_values(text: str, values: Mapping[str, object]) -> str:
    """Return the text of an `event.toml` with these settings changed. None removes a setting."""
    document = _parsed(text.removesuffix("\n") + "\n")
    _set(document, values)
    return _with_all_comments(text, document)


def with_player(text: str, index: int, player: Entrant | None) -> str:
    """Return the text of an `event.toml` with the player at `index` replaced.

    An index just past the end appends the player. A player of None removes the entry.
    """
    document = _parsed(text.removesuffix("\n") + "\n")
    players: Any = document["players"]
    if player is None:
        del players[index]
        return _with_all_comments(text, document)
    joins = player.joins if player.joins > 1 else None
    values = {
        "joins": joins,
        "sits_out": [*player.sits_out] or None,
        "leaves": player.leaves or None,
        "formerly": [*player.formerly] or None,
        "void": player.void or None,
    }
    if index == len(players):
        players.append({"name": player.name} if isinstance(players, AoT) else player.name)
    if isinstance(players[index], str) and any(values.values()):
        players[index] = tomlkit.inline_table().append("name", player.name)
    if not isinstance(players[index], str):
        _set(players[index], values | {"name": player.name})
    elif players[index] != player.name:
        players[index] = player.name
    return _with_all_comments(text, document)


def _with_all_comments(before: str, document: tomlkit.TOMLDocument) -> str:
    """Return a TOML document's text, with any comments that an edit removed appended at the end."""
    text = tomlkit.dumps(document)
    lost = Counter(_COMMENT.findall(before)) - Counter(_COMMENT.findall(text))
    return text + "".join(f"{comment}\n" for comment in lost.elements())


def _set(table: Any, values: Mapping[str, object]) -> None:
    for key, value in values.items():
        if value is None:
            table.pop(key, None)
        elif table.get(key) != value:
            table[key] = value
