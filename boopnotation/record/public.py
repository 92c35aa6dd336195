"""What of a record is meant for the public: on a site, for spectators and in a link."""

from collections.abc import Collection
from dataclasses import replace

from .game import Game, line_of, with_parts
from .line import Variation, notes_of, with_notes
from .tags import KNOWN, Tags, tag_key
from .written import Aside

# All that the manual defines. `web/app/link.ts` has the same.
PUBLIC_TAGS = (
    *KNOWN,
    *("Computer", "Level", "GameId", "Stage", "MatchScore", "Adjudicated", "Colors"),
    *("Played", "DrawOffer"),
    *("Source", "Solver", "WinIn", "Missed"),
)
_PUBLIC_KEYS = frozenset(map(tag_key, PUBLIC_TAGS))
_TAG_OF_ASIDES = "Asides"


def private_tags(game: Game, kept: Collection[str] = ()) -> list[str]:
    """Return the names of the game's tags that the manual does not define, but for those `kept`."""
    public = _PUBLIC_KEYS.union(map(tag_key, kept)) if kept else _PUBLIC_KEYS
    return [name for name in game.tags if tag_key(name) not in public]


def asides_in(game: Game) -> list[str]:
    comments = (*game.preface, *(comment for ply in game.plies for comment in ply.comments))
    return [comment for comment in comments if isinstance(comment, Aside)]


def for_public(game: Game, kept: Collection[str] = ()) -> Game:
    """Return the game without its private tags and its asides; the very same if it has none."""
    private = private_tags(game, kept)
    if not private and not asides_in(game):
        return game
    tags = {name: value for name, value in game.tags.items() if name not in private}
    return with_parts(game, Tags(tags), _without_asides(line_of(game)))


def with_asides_in_a_tag(game: Game) -> Game:
    """Return a game whose asides stay private once it is written, as a comment would not."""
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
