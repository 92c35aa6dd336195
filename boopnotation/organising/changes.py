"""Making one change to an event, so that it is in the history, and taking it back."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from ..engine.errors import UsageError
from ..files.history import Entry, Version, id_in
from ..files.replacing import Target
from ..files.snapshot import LastSeen, Slot, Snapshot
from ..findings.standings import Entrant, Meeting, Settings
from ..formats.event_file import read_settings, with_player, with_values
from ..formats.text.writer import game_text
from ..record.game import Game
from ..record.typography import name_key
from ..record.words import game_title
from .folder import EventFolder, held, read_quietly, settings_for, settings_text, write_settings

_SETTINGS = ("name", "date", "system", "rounds", "best_of", "playoff", "rules")


class Change:
    """`event` is as it was before. `entry` gathers what is done: call `describe` first."""

    def __init__(self, event: EventFolder, target: Target) -> None:
        self.event, self.folder, self._target = event, event.path, target
        self.entry = Entry()

    def describe(self, words: str, pairs: int = 0, unpairs: int = 0, set_aside: str = "") -> None:
        self.entry = Entry(change=words, pairs=pairs, unpairs=unpairs, set_aside=set_aside)

    def settings(self, edit: Callable[[str], str]) -> None:
        before = settings_text(self.folder)
        if (after := edit(before)) != before:
            write_settings(self._target, after)
            first = self.entry.settings[0] if self.entry.settings else before
            self.entry = replace(self.entry, settings=(first, after))

    def player(self, old: Entrant | None, new: Entrant | None) -> None:
        """None adds one, or takes one out."""
        self.settings(partial(_with_player, old, new))

    def rewrite(self, name: str, edit: Callable[[Snapshot], Snapshot]) -> None:
        """Of a file of records, named from the event's folder on."""
        seen: list[Snapshot] = []

        def watched(file: Snapshot) -> Snapshot:
            seen.append(file)
            return edit(file)

        after = Snapshot(self.folder / name, name, None).rewrite(watched)
        self.note(*_versions(seen[-1], after))

    def note(self, *versions: Version) -> None:
        self.entry = replace(self.entry, versions=(*self.entry.versions, *versions))


@contextmanager
def changing(folder: Path, read: Callable[[Path], EventFolder] = read_quietly) -> Iterator[Change]:
    """What was written is in the history, even if the rest then failed."""
    with held(folder) as target:
        change, is_done = Change(read(folder), target), False
        try:
            yield change
            is_done = True
        finally:
            entry = change.entry
            says_more = entry.unpairs or entry.set_aside or entry.is_undo
            if entry.versions or entry.settings or (is_done and says_more):
                change.event.history.append(entry)


def _with_player(old: Entrant | None, new: Entrant | None, text: str) -> str:
    names = [player.name for player in settings_for(text).players]
    if old and old.name not in names:
        raise UsageError(f"{old.name} is no longer in event.toml.")
    return with_player(text, names.index(old.name) if old else len(names), new)


def _versions(before: Snapshot, after: Snapshot) -> Iterator[Version]:
    for old, new in zip_longest(_only_in(before, after), _only_in(after, before)):
        gone = None if new else _slot_of(old)
        others = LastSeen.of(gone, after.slots).others if gone else ()
        yield Version(after.name, old, new, others=others)


def _only_in(file: Snapshot, other: Snapshot) -> Iterator[str]:
    left = Counter(slot.revision for slot in other.slots)
    for slot in file.slots:
        left[slot.revision] -= 1
        if left[slot.revision] < 0 and isinstance(slot.content, Game):
            yield game_text(slot.content)


def require_unplayed(meeting: Meeting, action: str) -> None:
    if meeting.gray and meeting.games:
        raise UsageError(
            f"Board {meeting.board}, {meeting.orange} – {meeting.gray}, has moves or a result, so "
            f"it cannot be {action}. A result entered by mistake is taken away by entering *."
        )


def undo(folder: Path) -> str:
    """The organiser's last change, and nothing that others have done since. Says what it was."""
    with changing(folder) as change:
        if not (standing := change.event.history.changes()):
            raise UsageError("There is no change to take back.")
        last = standing[-1]
        if not last.settles:  # what was put back had its moves before
            _require_boards_unplayed(change, last)
        by_file = defaultdict(list)
        for version in last.versions:
            by_file[version.file].append(version)
        for name, versions in by_file.items():  # so that a refusal comes before any write
            _taken_back(versions, Snapshot.read(folder / name, name))
        change.entry = Entry(change=f"Taken back: {last.change}", is_undo=True)
        if last.settings and not last.set_aside:  # accepting a loss wrote nothing
            _take_back_settings(change, last)
        for name, versions in by_file.items():
            change.rewrite(name, partial(_taken_back, versions))
        if last.pairs:  # also if its file has gone meanwhile
            change.entry = replace(change.entry, versions=_removed(last.versions))
        return last.change


def _removed(versions: Iterable[Version]) -> tuple[Version, ...]:
    return tuple(Version(one.file, one.after, None) for one in versions)


def _require_boards_unplayed(change: Change, entry: Entry) -> None:
    """A board that would go may have its games in other files."""
    made = (one for one in entry.versions if id_in(one.before) != id_in(one.after))
    going = {id_in(one.after) for one in made if (one.after or "").endswith("\n*\n")}
    for meeting in (one for round in change.event.state.rounds for one in round):
        game = change.event.games[meeting.origin]
        if isinstance(game, Game) and game.tags.get("GameId") in going:
            require_unplayed(meeting, "taken back")


def _taken_back(versions: list[Version], file: Snapshot) -> Snapshot:
    for version in versions:
        was, became = (_slot_of(text) for text in (version.before, version.after))
        slot = became and LastSeen.of(became).among(file.slots)
        if slot and became:
            game = _reverted(slot, was, became)
            at = slot.origin.game - 1
            file = file.with_game(at, game) if game else file.without_game(at)
        elif was and became and _game(was).result != _game(became).result:
            raise UsageError(
                f"Nothing was taken back: {game_title(_game(was))} is no longer in {file.name}."
            )
        elif was and not became:
            seen = replace(LastSeen.of(was), others=version.others)
            if not seen.among(file.slots):
                file = file.with_game(len(file.slots), _game(was))
    return file


def _slot_of(text: str | None) -> Slot | None:
    return Snapshot(Path(), "the history", text.encode()).slots[0] if text else None


def _game(slot: Slot) -> Game:
    if not isinstance(slot.content, Game):
        raise UsageError(f"Nothing was taken back. Mend this first: {slot.content}")
    return slot.content


def _reverted(slot: Slot, was: Slot | None, became: Slot) -> Game | None:
    """Only the tags that the change set go back, if more has been written there since."""
    now, after, before = _game(slot), _game(became), _game(was) if was else None
    if now in (after, before):
        return before
    if before and before.plies == after.plies:
        names = {*before.tags, *after.tags}
        changed = {name for name in names if before.tags.get(name) != after.tags.get(name)}
        standing = {name for name in changed if now.tags.get(name) == after.tags.get(name)}
        is_as_left = now.plies == after.plies and standing == changed
        if is_as_left or changed.isdisjoint({"Result", "MatchScore", "GameId"}):
            return now.with_tags(**{name: before.tags.get(name) for name in standing})
    raise UsageError(
        f"Nothing was taken back: {game_title(now)} in {slot.origin.file} has been played or "
        "edited since, and that would be lost."
    )


def with_change(before: str, after: str, text: str) -> str:
    """A text of the event's file, changed as one of its versions was to give another."""
    if text == before:
        return after
    was, became = read_settings(before), read_settings(after)
    changed = (key for key in _SETTINGS if getattr(was, key) != getattr(became, key))
    text = with_values(text, {key: getattr(became, key) or None for key in changed})
    listed = {player.name: player for player in settings_for(text).players}
    for old, new in _changed_players(was, became):
        if not old:
            if new and new.name not in listed:
                text = _with_player(None, new, text)
        elif now := listed.get(old.name):
            text = _with_player(old, new and _with_keys_changed(old, new, now), text)
    return text


def _with_keys_changed(old: Entrant, new: Entrant, now: Entrant) -> Entrant:
    changed = {key: value for key, value in vars(new).items() if value != getattr(old, key)}
    return replace(now, **changed)


def _changed_players(
    was: Settings, became: Settings
) -> Iterator[tuple[Entrant | None, Entrant | None]]:
    """Each before and after. None is one who is not listed then."""

    def keys(player: Entrant) -> set[str]:
        return set(map(name_key, (player.name, *player.formerly)))

    new = [player for player in became.players if player not in was.players]
    for old in (player for player in was.players if player not in became.players):
        namesakes = (one for one in new if one.name == old.name)
        renamed = (one for one in new if keys(one) & keys(old))
        if same := next(namesakes, None) or next(renamed, None):
            new.remove(same)
        yield old, same
    yield from ((None, one) for one in new)


def _take_back_settings(change: Change, entry: Entry) -> None:
    before, after = entry.settings
    change.settings(partial(with_change, after, before))
    for old, new in _changed_players(read_settings(before), read_settings(after)):
        if old and new and old.name != new.name:
            rewritten = sum(f'"{new.name}"]' in (one.after or "") for one in entry.versions)
            if records_naming(change, new.name) > rewritten:
                change.player(old, replace(old, formerly=(*old.formerly, new.name)))


def records_naming(change: Change, name: str) -> int:
    games = (game for game in change.event.games.values() if isinstance(game, Game))
    seats = (game.tags.get(color, "") for game in games for color in ("Orange", "Gray"))
    return sum(name_key(seat) == name_key(name) for seat in seats)
