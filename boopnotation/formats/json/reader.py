"""Reading one game's JSON into a written game, and checking its other keys against its moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from ...engine.position import Position
from ...engine.state import empty_bed
from ...engine.terms import Color, Rules
from ...record import limits
from ...record.dates import iso_date
from ...record.diagnostics import Fault, Passage, shown
from ...record.drawings import Arrow, Circle, arrows_in, circles_in, command_for
from ...record.ending import ALL_EIGHT, THREE_IN_A_ROW, WINNERS, bed_termination
from ...record.line import Evaluation, Notes, Ply, Variation, state_after, tidy_comment, with_notes
from ...record.tags import tag_key
from ...record.typography import keyword, plain
from ...record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from ..decoding import UNDECODED, undecoded
from ..text import patterns
from ..text.parser import MISTYPED
from .models import VERSION, GameModel, MoveModel, VariationModel
from .places import JsonText, Path
from .writer import move_json

_MOVE = re.compile(patterns.MOVE)
_MAX_UNKNOWN_KEYS = 20
_NO_NOTES = WrittenNotes()
_DERIVED = ("ply", "color", "piece", "square", "boops", "removals", "position", "pools", "mark")


@dataclass(slots=True)
class GameJson:
    source: Passage
    fault: Fault | None = None
    cut_off: bool = False

    def written(self) -> WrittenGame:
        game = WrittenGame(where=self.source.place)
        try:
            if limits.exceeds(self.source.text, limits.MAX_JSON):
                raise limits.too_long(limits.MAX_JSON, self.source.place())
            if fault := self.fault or undecoded(self.source):
                raise fault
            _JsonReader(JsonText(self.source)).read_into(game)
        except Fault as fault:
            game.fault = fault
        return game


def check_version(members: dict[str, Any], text: JsonText) -> None:
    version = str(members.get("version") if members.get("version") is not None else VERSION)
    if version in (str(VERSION), f"{VERSION}.0"):
        return
    place = text.place(("version",))
    if not re.fullmatch(r"[1-9][0-9]*(\.[0-9]+)?", version):
        raise Fault("syntax", f"The version is {shown(version)}; it can be {VERSION}.", place)
    message = f"This JSON is version {version[:20]}, written by a newer release; this one reads 1."
    raise Fault("newer-format", message, place, "upgrade boopnotation")


def unknown_key(text: JsonText, path: Path) -> Fault:
    message = f"The key {shown(str(path[-1]))} is not known, and is not kept."
    is_of_move = path[-3:-2] == ("moves",)
    hint = "a move's notes are mark, comments, clock and eval" if is_of_move else None
    return Fault("unknown-key", message, text.place(path), hint or "to keep it, put it in tags")


class _JsonReader:
    def __init__(self, text: JsonText) -> None:
        self._text = text
        self._moves = 0
        self._variations = 0

    def read_into(self, game: WrittenGame) -> None:
        members = self._text.load()
        if not isinstance(members, dict):
            hint = 'the smallest game is {"moves": ["c3", "d4"]}'
            raise Fault("syntax", "A game in JSON is an object.", self._text.place(()), hint)
        check_version(members, self._text)
        members = self._full_line(members, (), 0)
        tags = members.get("tags")
        if isinstance(tags, dict | list) and len(tags) > limits.MAX_TAGS:
            raise limits.too_many_parts(self._text.place(("tags",)))
        if isinstance(tags, dict):
            members["tags"] = [{"name": name, "value": value} for name, value in tags.items()]
        if isinstance(members.get("tags"), list):
            members["tags"] = [_without_nulls(tag) for tag in members["tags"]]
        model = self._validate(members)
        for index, tag in enumerate(model.tags):
            where = self._text.where("tags", tag.name if isinstance(tags, dict) else index)
            game.tags.append(WrittenTag(tag.name, tag.value, where))
        game.tags += list(self._tags_from_keys(model, game.tags))
        game.result = Written(model.result, self._text.where("result"))
        if "first_number" in model.model_fields_set:
            game.first_number = Written(str(model.first_number), self._text.where("first_number"))
        game.warnings = [unknown_key(self._text, path) for path in _first_unknown_keys(model)]
        game.line = self._line(model, ())
        game.verify = partial(_verify_claims, model, self._text)

    def _full_line(self, line: dict[str, Any], path: Path, depth: int) -> dict[str, Any]:
        """Apply `_full_move` throughout a game or a variation, drop nulls, and check the limits."""
        if depth > limits.MAX_DEPTH:
            raise limits.too_deep(self._text.place(path))
        if depth:
            self._variations += 1
        if self._variations > limits.MAX_VARIATIONS:
            raise limits.too_many_variations(self._text.place(path))
        line = dict(_without_nulls(line))
        moves = line.get("moves")
        if not isinstance(moves, list):
            return line
        self._moves += len(moves)
        if self._moves > limits.MAX_MOVES:
            raise limits.too_many_moves(self._text.place(path))
        for index, move in enumerate(moves):
            moves[index] = _full_move(move)
            if not isinstance(move, dict) or not isinstance(move.get("variations"), list):
                continue
            for order, inner in enumerate(move["variations"]):
                if isinstance(inner, dict):
                    inner_path = (*path, "moves", index, "variations", order)
                    move["variations"][order] = self._full_line(inner, inner_path, depth + 1)
        return line

    def _validate(self, members: dict[str, Any]) -> GameModel:
        try:
            return GameModel.model_validate(members)
        except ValidationError as error:
            first = error.errors(include_url=False, include_input=False)[0]
        path = first["loc"]
        key = next((step for step in reversed(path) if isinstance(step, str)), "game")
        cause = first["msg"].replace("Input should be", "it should be").split(" or instance")[0]
        message = f"The value of {shown(key)} cannot be read: {cause}."
        if "eval" in path:
            message = 'An eval is a number below a billion, such as 0.3, or else {"win_in": 3}.'
        if first["type"] == "missing":
            message = f"The key {shown(key)} is missing."
        raise Fault("syntax", message, self._text.place(path))

    def _tags_from_keys(self, model: GameModel, tags: list[WrittenTag]) -> Iterator[WrittenTag]:
        """Yield a tag for each key such as `orange`, so that a contradiction is a duplicate tag."""
        tagged = {tag_key(name): value for name, value, _ in tags if value.strip()}
        gray_first = keyword(tagged.get("First", model.first)) in ("gray", "grey")
        usual_start = empty_bed(Color.GRAY if gray_first else Color.ORANGE, Rules.INSTANT_WIN)
        defaults: dict[str, list[str]] = {
            "first": [Color.ORANGE],
            "rules": [Rules.INSTANT_WIN],
            "start": [str(Position(usual_start))],
            "termination": [THREE_IN_A_ROW, ALL_EIGHT],
        }
        for key in ("event", "site", "date", "round", "orange", "gray", *defaults):
            name = "Position" if key == "start" else key.title()
            value = getattr(model, key)
            is_default = value is not None and keyword(value) in defaults.get(key, [])
            if key == "date" and value == iso_date(tagged.get(name, "")):
                continue  # the tag may have a time of day too
            if key in model.model_fields_set and (name in tagged or not is_default):
                yield WrittenTag(name, value, self._text.where(key))

    def _line(self, model: GameModel | VariationModel, path: Path) -> WrittenLine:
        line = WrittenLine(
            preface=self._comments(model.preface, (*path, "preface")),
            move_place=lambda index: self._text.place((*path, "moves", index, "notation")),
        )
        if isinstance(model, GameModel):
            line.preface = self._with_drawings(line.preface, model, path)
        for index, move in enumerate(model.moves):
            move_path = (*path, "moves", index)
            line.moves.append(self._notation(move, move_path))
            notes = WrittenNotes(
                move.mark,
                self._with_drawings(
                    self._comments(move.comments, (*move_path, "comments")), move, move_path
                ),
                None if move.clock is None else move.clock + 0.0,
                self._evaluation(move, move_path),
            )
            for order, variation in enumerate(move.variations):
                notes.variations.append(self._line(variation, (*move_path, "variations", order)))
            if notes != _NO_NOTES:
                line.notes[index] = notes
        return line

    def _notation(self, move: MoveModel, path: Path) -> str:
        notation = move.notation
        if "notation" not in move.model_fields_set and move.square:
            letter = move.piece[0].upper() if "piece" in move.model_fields_set else ""
            removals = "".join(f"={'-'.join(removal.squares)}" for removal in move.removals)
            notation = letter + move.square + removals
        elif "notation" not in move.model_fields_set:
            hint = 'write a move as {"notation": "c3"}, or just "c3"'
            raise Fault("syntax", 'The key "notation" is missing.', self._text.place(path), hint)
        notation = (notation if notation.isascii() else plain(notation)).strip()
        # A mere typo is left for the replay to report, so that diff and repair see the rest.
        if not (_MOVE.fullmatch(notation) or MISTYPED.fullmatch(notation)):
            place = self._text.place((*path, "notation"))
            hint = 'give each move as its notation, such as "c3", "Cc3" or "c3=b2-d4"'
            raise Fault("syntax", f"{shown(notation)} is not a move.", place, hint)
        return notation

    def _evaluation(self, move: MoveModel, path: Path) -> Evaluation | None:
        score, win_in = (move.eval.score, move.eval.win_in) if move.eval else (None, None)
        if win_in == 0 or (score is not None and win_in is not None):
            message = "An eval has either a score or a win_in, which is not 0."
            raise Fault("syntax", message, self._text.place((*path, "eval")))
        if score is not None:
            return Evaluation(score=score + 0.0)  # no negative zero
        return Evaluation(win_in=win_in) if win_in else None

    def _with_drawings(
        self, comments: list[str], model: GameModel | MoveModel, path: Path
    ) -> list[str]:
        """Return the comments, with a command added for the `circles` and `arrows` keys.

        Raise a fault if the comments already draw different ones.
        """
        if not (model.circles or model.arrows):
            return comments
        circles = [Circle(one.color, one.square) for one in model.circles]
        arrows = [Arrow(one.color, one.origin, one.target) for one in model.arrows]
        commands = ""
        for key, given, written in (
            ("circles", circles, circles_in(comments)),
            ("arrows", arrows, arrows_in(comments)),
        ):
            if given and written and set(given) != set(written):
                message = f"These {key} are not those that the comments draw."
                raise Fault(
                    "position-mismatch",
                    message,
                    self._text.place((*path, key)),
                    "give them in one of the two",
                )
            commands += command_for(given) if given and not written else ""
        return [*comments, commands] if commands else comments

    def _comments(self, comments: list[str], path: Path) -> list[str]:
        if any(map(UNDECODED.search, comments)):
            message = "A comment holds half of a surrogate pair, which is not text."
            raise Fault("unreadable", message, self._text.place(path))
        return list(filter(None, map(tidy_comment, comments)))


def _full_move(move: Any) -> Any:
    """Expand a move that is only its notation, or whose `eval` is only a score."""
    if isinstance(move, str):
        return {"notation": move}
    if isinstance(move, dict) and type(move.get("eval")) in (int, float, str):
        move = move | {"eval": {"score": move["eval"]}}
    return _without_nulls(move)


def _without_nulls(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: member for key, member in value.items() if member is not None}


def _first_unknown_keys(game: GameModel) -> list[Path]:
    """Return the path at which each unknown key first appears."""
    found: dict[str, Path] = {}
    models: list[tuple[BaseModel, Path]] = [(game, ())]
    for model, path in models:
        for key in islice(model.model_extra or (), _MAX_UNKNOWN_KEYS - len(found)):
            found.setdefault(key, (*path, key))
        for key, value in model.__dict__.items():
            if isinstance(value, BaseModel):
                models.append((value, (*path, key)))
            elif isinstance(value, list) and value and isinstance(value[0], BaseModel):
                models += [(item, (*path, key, index)) for index, item in enumerate(value)]
    return list(found.values())


def _verify_claims(model: GameModel, text: JsonText, tags: dict[str, str], line: Variation) -> None:
    _verify_moves(model.moves, line, 1, text, ())
    winner = WINNERS.get(tags["Result"])
    if model.winner not in (None, winner):
        message = f"The winner is given as {model.winner}, but the result is {tags['Result']}."
        raise Fault("result-mismatch", message, text.place(("winner",)))
    ending = bed_termination(state_after(line.plies[-1])) if line.plies else None
    if (
        model.termination
        and "Termination" not in tags
        and keyword(model.termination) not in ("", ending)
    ):
        message = f"The termination is given as {model.termination}, but the bed does not show it."
        raise Fault("result-mismatch", message, text.place(("termination",)))


def _verify_moves(
    moves: list[MoveModel], line: Variation, first_ply: int, text: JsonText, path: Path
) -> None:
    for index, (given, ply) in enumerate(zip(moves, line.plies, strict=True)):
        claimed = [key for key in _DERIVED if key in given.model_fields_set]
        actual = _as_written(ply, first_ply + index) if claimed else None
        for key in claimed:
            stated, true = getattr(given, key), getattr(actual, key)
            if stated == true or _normalised(key, stated) == _normalised(key, true):
                continue
            place = text.place((*path, "moves", index, key))
            if key == "ply" and stated == 0:
                message = 'This "ply" counts from 0, but the first move of a game is ply 1.'
                raise Fault("position-mismatch", message, place, "add 1 to each, or leave them out")
            message = f'The "{key}" of {ply.move} at ply {first_ply + index} is not what replaying '
            message += f"gives, which is {to_json(true, by_alias=True).decode()}."
            hint = "correct it, or leave the key out"
            raise Fault("position-mismatch", message, place, hint, ply.position)
        for order, (inner, variation) in enumerate(
            zip(given.variations, ply.variations, strict=True)
        ):
            inner_path = (*path, "moves", index, "variations", order)
            _verify_moves(inner.moves, variation, first_ply + index, text, inner_path)


def _as_written(ply: Ply, number: int) -> MoveModel:
    return MoveModel.model_validate_json(move_json(with_notes(ply, Notes(ply.mark)), number))


def _normalised(key: str, value: Any) -> Any:
    """Return a key's value in a form that ignores order, spelling and unknown keys."""
    if key == "boops":
        return sorted((boop.origin, boop.to or "", boop.color, boop.piece) for boop in value)
    if key == "removals":
        return sorted((sorted(gone.squares), gone.color, gone.graduated) for gone in value)
    if key == "pools":
        return [(pool.kittens, pool.cats) for pool in (value.orange, value.gray)]
    if key == "position":
        return value.split()
    return value.lower() if key == "square" else value
