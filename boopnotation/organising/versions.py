"""Comparing two versions of a game, or of `event.toml`, to see whether one has lost something."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..files.snapshot import Slot, Snapshot
from ..formats.event_file import flat_settings
from ..record.authorship import has_engines_mark, is_engines_line, persons_comments
from ..record.ending import OPEN
from ..record.game import Game, numbering_in
from ..record.line import Variation
from ..record.review import without_review_commands
from ..record.tags import VERDICT_TAGS
from ..record.words import describe_result

_QUOTED = 60  # the most characters that are quoted of a comment or a tag


class Fact(NamedTuple):
    """One item of a game's record, such as a move, a mark, a comment or a tag.

    `place` is the number of the ply, or for a tag or a result the tag's name.
    """

    kind: str
    place: int | str
    value: str


class Version:
    """One version of a game or of `event.toml`, as text. A `text` of None means it is absent."""

    def __init__(self, text: str | None) -> None:
        self.text = text

    @cached_property
    def slot(self) -> Slot | None:
        data = (self.text or "").encode(errors="replace")
        return next(iter(Snapshot(Path(), "the history", data).slots), None)

    @property
    def game(self) -> Game | None:
        return self.slot.game if self.slot else None

    @cached_property
    def facts(self) -> dict[Fact, str]:
        """Everything that people entered in the game, each item with a phrase that names it."""
        return dict(_facts_of(self.game)) if self.game else {}

    def is_start_of(self, later: "Version") -> bool:
        words = (self.text or "").split()[:-1]
        return (later.text or "").split()[: len(words)] == words

    def facts_beyond(self, other: "Version") -> list[Fact]:
        """Return the facts that this version has and the other version lacks.

        A comment does not count as lacking if the other version has only added to it.
        """
        comments = [fact for fact in other.facts if fact.kind == "comment"]
        return [
            fact
            for fact in self.facts
            if fact not in other.facts
            if fact.kind != "comment"
            or not any(one.place == fact.place and fact.value in one.value for one in comments)
        ]

    def words_for(self, facts: list[Fact]) -> list[str]:
        """Return a phrase for each of these facts, with a single phrase for all the moves."""
        moves = [self.facts[fact] for fact in facts if fact.kind == "move"]
        played = [f"{len(moves)} moves from {moves[0]} on"] if moves[1:] else moves
        return [*played, *dict.fromkeys(self.facts[one] for one in facts if one.kind != "move")]


def _facts_of(game: Game) -> Iterator[tuple[Fact, str]]:
    label = numbering_in(game).label
    for name in game.tags.keys() & VERDICT_TAGS if game.result != OPEN else ():
        verdict = f"{describe_result(game)[:-1]} {game.tags.get('MatchScore', '')}".strip()
        yield Fact("result", name, game.tags[name]), f"the result “{verdict}”"
    for name, value in game.tags.items():
        if name not in (*VERDICT_TAGS, "GameId", "FinalPosition"):
            yield Fact("tag", name, value), f"{name} {_quoted(value)}"
    for text in persons_comments(game.preface):
        yield Fact("comment", 0, text), f"the comment {_quoted(without_review_commands(text))}"
    for count, ply in enumerate(game.plies, 1):
        move = f"{label(count - 1)} {ply.move}"
        yield Fact("move", count, str(ply.move)), move
        if ply.mark and not has_engines_mark(ply):
            yield Fact("mark", count, ply.mark), f"the mark {ply.mark} on {move}"
        if ply.clock is not None:
            yield Fact("clock", count, str(ply.clock)), f"the clock at {move}"
        for text in persons_comments(ply.comments):
            yield (
                Fact("comment", count, text),
                f"the comment {_quoted(without_review_commands(text))}",
            )
        for piece in _pieces_of(line for line in ply.variations if not is_engines_line(line)):
            yield Fact("variation", count, piece), f"a variation at {move}"


def _pieces_of(lines: Iterable[Variation]) -> Iterator[str]:
    """Yield a string for each move and note in the variations, prefixed by the moves up to it."""
    waiting = [("", line) for line in lines]
    for way, line in waiting:
        yield from (f"{way} {text}" for text in line.preface)
        for ply in line.plies:
            waiting += ((way, other) for other in ply.variations)
            way += f" {ply.move}"
            yield from (f"{way} {note}" for note in ("", ply.mark or "", *ply.comments))


def _quoted(text: str) -> str:
    return f"“{text[:_QUOTED]}{'…' if text[_QUOTED:] else ''}”"


def game_falls_behind(present: Version, confirmed: Version, earlier: Iterable[Version]) -> bool:
    """Return whether a game lacks something that was confirmed, or has outdated content back.

    Anything new, such as a further move or another spelling of a name, is a deliberate edit and not
    a loss.
    """
    if not (present.game and confirmed.game):
        return bool(confirmed.game or (present.game and not confirmed.text))
    tags = {fact.place for fact in present.facts if fact.kind == "tag"}
    if any(one.kind != "tag" or one.place not in tags for one in confirmed.facts_beyond(present)):
        return True
    return any(fact in one.facts for fact in present.facts_beyond(confirmed) for one in earlier)


def settings_fall_behind(present: Version, confirmed: Version, earlier: Iterable[Version]) -> bool:
    """Return whether a setting or player in `event.toml` is as it was before a confirmed change."""
    now, then = flat_settings(present.text or ""), flat_settings(confirmed.text or "")
    changed = [part for part in now | then if now.get(part) != then.get(part)]
    before = (flat_settings(one.text or "") for one in (earlier if changed else ()))
    return any(parts.get(part) == now.get(part) for parts in before for part in changed)
