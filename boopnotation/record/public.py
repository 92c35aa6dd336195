"""Removing a record's private tags and stray text before the record is published or shared."""

from collections.abc import Collection
from dataclasses import replace

from .game import Game, line_of, with_parts
from .line import Variation, notes_of, with_notes
from .tags import KNOWN, Tags, tag_key
from .written import Aside

# Every tag that the manual defines. `web/app/link.ts` has a list of its own for links.
PUBLIC_TAGS = (
    *KNOWN,
    *("Computer", "Level", "GameId", "Stage", "MatchScore", "Adjudicated", "Colors"),
    *("Played", "DrawOffer"),
    *("Source", "Solver", "WinIn", "Missed"),
)
_PUBLIC_KEYS = frozenset(map(tag_key, PUBLIC_TAGS))
_TAG_OF_ASIDES = "Asides"


def private_tags(game: Game, kept: Collection[str] = ()) -> list[str]:
    """Return the names of the game's tags that the manual does not define, except those `kept`."""
    public = _PUBLIC_KEYS.union(map(tag_key, kept)) if kept else _PUBLIC_KEYS
    return [name for name in game.tags if tag_key(name) not in public]


def asides_in(game: Game) -> list[str]:
    comments = (*game.preface, *(comment for ply in game.plies for comment in ply.comments))
    return [comment for comment in comments if isinstance(comment, Aside)]


def for_public(game: Game, kept: Collection[str] = ()) -> Game:
    """Return the game without its private tags and its `Aside` comments, for publishing.

    A game that has neither is returned as the same object.
    """
    private = private_tags(game, kept)
    if not private and not asides_in(game):
        return game
    tags = {name: value for name, value in game.tags.items() if name not in private}
    return with_parts(game, Tags(tags), _without_asides(line_of(game)))


def with_asides_in_a_tag(game: Game) -> Game:
    """Return the game with its `Aside` comments moved into the private tag `Asides`.

    Written to a file as a comment, an aside would read back as an ordinary, public comment.
    """
    if not (asides := asides_in(game)):
        return game
    text = " · ".join(filter(None, (game.tags.get(_TAG_OF_ASIDES), *asides)))
    bare = with_parts(game, game.tags, _without_asides(line_of(game)))
    return bare.with_tags(**{_TAG_OF_ASIDES: text})


def _without_asides(line: Variation) -> Variation:
    def meant(comments: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(comment for comment in comments if not isinstance(comment, Aside))

    plies = (
        with_notes(ply, replace(notes_of(ply), comments=meant(ply.comments)))
        if ply.comments
        else ply
        for ply in line.plies
    )
    return Variation(meant(line.preface), tuple(plies))
