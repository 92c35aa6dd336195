"""The differences between two records of a game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.errors import EngineError
from ..engine.position import Position
from ..engine.state import all_but_the_bed, transform_state
from ..engine.symmetry import Symmetry, inverse
from ..engine.turn import Turn, resolve
from ..findings.comparisons import Diff, GameDiff, Kind, MoveDifference, TagDifference
from ..formats.text.writer import write_notes
from ..record.drawings import with_drawings_turned
from ..record.same_game import occasion
from ..record.tags import tag_key
from ..record.written import WrittenNotes
from .alignment import IndexPair, aligned, likeliest_orientations, pair_up
from .sheet import Sheet, mark_of, plain_move, spelling_of


class _Alignment(NamedTuple):
    """Two sheets' moves paired up, with the symmetry that turns sheet B to match sheet A."""

    symmetry: Symmetry
    pairs: list[IndexPair]
    differing: list[IndexPair]


def diff_sheets(first: Sequence[Sheet], second: Sequence[Sheet], exact: bool) -> Diff:
    games = []
    for a, b in pair_up(first, second):
        if a and b:
            games.append(_compare(a, b, exact))
        elif a:
            games.append(GameDiff(a=a.number, b=None, error_a=a.error))
        elif b:
            games.append(GameDiff(a=None, b=b.number, error_b=b.error))
    return Diff(all(game.same for game in games), tuple(games))


def _compare(a: Sheet, b: Sheet, exact: bool) -> GameDiff:
    symmetry, pairs, differing = _best_alignment(a, b)
    moves = tuple(_move_difference(a, b, pair, symmetry) for pair in differing)
    tags = _tag_differences(a, b, symmetry)
    notes = _note_differences(a, b, pairs, symmetry) if exact else ()
    same = (
        (a.is_whole and b.is_whole and not moves and a.result == b.result)
        and a.start == transform_state(b.start, symmetry)
        and (bool(a.moves) or occasion(a.tags) == occasion(b.tags))
        and not (exact and (tags or notes or symmetry is not Symmetry.IDENTITY))
    )
    report = GameDiff(
        a=a.number,
        b=b.number,
        same=same,
        error_a=a.error,
        error_b=b.error,
        transform=symmetry,
        moves=moves,
        tags=tags,
        notes=notes,
    )
    return _with_positions(report, a, b, pairs[pairs.index(differing[0]) :]) if moves else report


def _best_alignment(a: Sheet, b: Sheet) -> _Alignment:
    """Align two sheets' moves in the orientation that leaves the fewest differences."""
    # Ties are always broken from the same side, so that swapping A and B mirrors the report.
    if (a.squares, a.moves, a.start) > (b.squares, b.moves, b.start):
        swapped = _best_alignment(b, a)
        pairs = [(one, other) for other, one in swapped.pairs]
        differing = [(one, other) for other, one in swapped.differing]
        return _Alignment(inverse(swapped.symmetry), pairs, differing)
    options = []
    _, symmetries = likeliest_orientations(a, b)
    for symmetry in symmetries:
        pairs = list(aligned(a, b, symmetry))
        differing = [pair for pair in pairs if not _spelt_alike(a, b, pair, symmetry)]
        if differing and (a.error or b.error):
            turns = a.turns(), b.turns()
            differing = [pair for pair in differing if not _mean_alike(a, b, turns, pair, symmetry)]
        options.append(_Alignment(symmetry, pairs, differing))
        if not differing:
            break
    return min(options, key=lambda option: len(option.differing))


def _spelt_alike(a: Sheet, b: Sheet, pair: IndexPair, symmetry: Symmetry) -> bool:
    one, other = pair
    if one is None or other is None:
        return False
    # After a skipped move, the same written move may get a different piece or removal on each side.
    return any(
        plain_move(own[one]) == plain_move(theirs[other], symmetry)
        for own, theirs in ((a.moves, b.moves), (a.as_written, b.as_written))
    )


def _mean_alike(
    a: Sheet, b: Sheet, turns: tuple[list[Turn], list[Turn]], pair: IndexPair, symmetry: Symmetry
) -> bool:
    """Return whether a faulty sheet's move means the other sheet's move, in the other's position.

    The faulty sheet may have left out what that position makes certain, such as a removal.
    """
    one, other = pair
    if one is None or other is None:
        return False
    sides = (
        (a, turns[0], one, b, other, symmetry),
        (b, turns[1], other, a, one, inverse(symmetry)),
    )
    for sheet, played, index, faulty, faulty_index, turn in sides:
        spelling = spelling_of(faulty.moves[faulty_index], turn)
        if faulty.error and spelling and index < len(played):
            before = played[index - 1][1] if index else sheet.start
            if resolve(before, spelling) == played[index]:
                return True
    return False


def _difference(
    sheets: tuple[Sheet, Sheet], pair: IndexPair, a: str | None, b: str | None
) -> MoveDifference:
    ply_a, ply_b = (None if index is None else index + 1 for index in pair)
    move_a, move_b = (
        sheet.numbering.label(ply - 1) if ply else None
        for sheet, ply in zip(sheets, (ply_a, ply_b), strict=True)
    )
    kind: Kind = "only-b" if ply_a is None else "only-a" if ply_b is None else "changed"
    return MoveDifference(kind, ply_a, ply_b, a, b, move_a, move_b)


def _move_difference(a: Sheet, b: Sheet, pair: IndexPair, symmetry: Symmetry) -> MoveDifference:
    one, other = pair
    move_a = None if one is None else plain_move(a.moves[one])
    move_b = None if other is None else plain_move(b.moves[other], symmetry)
    return _difference((a, b), pair, move_a, move_b)


def _with_positions(report: GameDiff, a: Sheet, b: Sheet, pairs: list[IndexPair]) -> GameDiff:
    """Add both positions at the first difference to a report, and where the games meet again.

    `pairs` start at the first difference.
    """
    symmetry = report.transform or Symmetry.IDENTITY
    states_a, states_b = ([sheet.start, *(after for _, after in sheet.turns())] for sheet in (a, b))
    first = next(index for index in pairs[0] if index is not None) + 1
    rejoins = None
    for one, other in pairs:
        if one is None or other is None:
            continue
        if one + 1 >= len(states_a) or other + 1 >= len(states_b):
            break
        here, there = states_a[one + 1], states_b[other + 1]
        may_be_equal = all_but_the_bed(here) == all_but_the_bed(there)
        if may_be_equal and here == transform_state(there, symmetry):
            rejoins = one + 1
            break
    return replace(
        report,
        first_difference=first,
        position_a=Position(states_a[min(first, len(states_a) - 1)]),
        position_b=Position(states_b[min(first, len(states_b) - 1)]).transform(symmetry),
        rejoins=rejoins,
        rejoins_at=a.numbering.label(rejoins - 1) if rejoins else None,
    )


def _tag_differences(a: Sheet, b: Sheet, symmetry: Symmetry) -> tuple[TagDifference, ...]:
    turned = dict(b.tags)
    for name in turned.keys() & {"Position", "FinalPosition"}:
        try:
            turned[name] = str(Position.parse(turned[name], b.rules).transform(symmetry))
        except EngineError:
            continue
    if turned == a.tags:
        return ()
    one, other = ({tag_key(name): value for name, value in t.items()} for t in (a.tags, turned))
    names = {tag_key(name): name for name in (*turned, *a.tags)}
    return tuple(
        TagDifference(names[key], one.get(key), other.get(key))
        for key in sorted(names)
        if one.get(key) != other.get(key)
    )


def _note_differences(
    a: Sheet, b: Sheet, pairs: list[IndexPair], symmetry: Symmetry
) -> tuple[MoveDifference, ...]:
    texts = (
        (pair, _notes_text(a, pair[0], Symmetry.IDENTITY), _notes_text(b, pair[1], symmetry))
        for pair in [(-1, -1), *pairs]
    )
    return tuple(
        _difference((a, b), pair, one, other) for pair, one, other in texts if one != other
    )


def _notes_text(sheet: Sheet, index: int | None, symmetry: Symmetry) -> str | None:
    """Return a move's mark and notes as text, or for index -1 the game's opening comments."""
    if index is None:
        return None
    notes = WrittenNotes(comments=sheet.line.preface) if index < 0 else sheet.line.notes.get(index)
    mark = mark_of(sheet.moves[index]) if index >= 0 else ""
    if not notes:
        return mark or None
    text = write_notes(notes, lambda move: plain_move(move, symmetry) + mark_of(move))
    return f"{mark or notes.mark or ''} {with_drawings_turned(text, symmetry)}".strip() or None
