"""Making an organiser's change to an event atomically, with a history entry, and undoing it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE, is_record
from ..files.history import HistoryEntry, Replacement
from ..files.snapshot import GameKey, Slot, Snapshot
from ..files.whole_changes import WholeChange, whole_change
from ..findings.standings import Entrant, Meeting, Settings
from ..formats.event_file import encoded_settings, with_player, with_values
from ..formats.text.writer import game_text
from ..record.diagnostics import Origin
from ..record.game import Game
from ..record.typography import name_key
from ..record.words import game_title
from .folder import EventFolder, read_quietly, require_event, settings_for, settings_text
from .losses import staged_file
from .versions import Version

_SETTINGS = ("name", "date", "system", "rounds", "best_of", "playoff", "rules", "time_control")


class OrganiserChange:
    """A change by the organiser that is being prepared, and is not yet written to disk.

    `event` stays as it was read. The `entry` for the history is worked out from what the change
    does to the files.
    """

    def __init__(self, event: EventFolder, files: WholeChange) -> None:
        self.event, self.folder, self.files = event, event.path, files
        self.entry = HistoryEntry(1)
        self._settings = settings_text(self.folder)

    def describe(self, words: str, pairs: int = 0, unpairs: int = 0, set_aside: str = "") -> None:
        self.entry = replace(
            self.entry, change=words, pairs=pairs, unpairs=unpairs, set_aside=set_aside
        )

    def settings(self, edit: Callable[[str], str]) -> None:
        """Apply an edit to the text of `event.toml`, and check that the new text is valid."""
        text, first = edit(self._settings), (*self.entry.settings, self._settings)[0]
        if text != self._settings:
            settings_for(text)
            self.files.write(EVENT_FILE, encoded_settings(text, self.files.read(EVENT_FILE) or b""))
            self.entry, self._settings = replace(self.entry, settings=(first, text)), text

    def player(self, old: Entrant | None, new: Entrant | None) -> None:
        """Replace a player in `event.toml`. Add one if `old` is None, or remove one if `new` is."""
        self.settings(partial(_with_player, old, new))

    def rewrite(self, name: str, edit: Callable[[Snapshot], Snapshot]) -> None:
        """Apply an edit to a file of records, whose name is relative to the event's folder."""
        before = staged_file(self.files, name)
        after = edit(before)
        self.files.write(name, after.data)
        self.note(*replacements(before, after))

    def replace_record(self, origin: Origin, game: Game | None) -> None:
        """Replace one of the event's records with a game, or remove it if `game` is None."""
        at, seen = origin.game - 1, self.event.games[origin]

        def replaced(file: Snapshot) -> Snapshot:
            if [slot.content for slot in file.slots[at : at + 1]] != [seen]:
                raise UsageError("The record has just changed. Look, and try again.")
            return file.with_slot(at, game)

        self.rewrite(self.event.names[origin.file], replaced)

    def note(self, *writes: Replacement) -> None:
        self.entry = replace(self.entry, versions=(*self.entry.versions, *writes))


@contextmanager
def changing(folder: Path) -> Iterator[OrganiserChange]:
    """Yield a change to an event, and write the change if the block ends without an error.

    The event is locked meanwhile, so other changes and scorers' saves wait.
    """
    require_event(folder)
    with whole_change(folder) as files:
        files.read(EVENT_FILE)  # so that the change fails if an editor saves the file meanwhile
        change = OrganiserChange(read_quietly(folder), files)
        yield change
        if not change.entry.settles:  # keep a board whose moves an outside save has removed
            ids = (write.ids for write in change.entry.versions)
            _require_no_loss(change, {was for was, id in ids if was != id}, only_present=True)
        if change.entry != HistoryEntry(1, change=change.entry.change):
            files.commit(change.entry.line())


def _require_no_loss(change: OrganiserChange, ids: set[str], only_present: bool = False) -> None:
    for loss in change.event.losses:
        if any(one.trail.id in ids and (one.slot or not only_present) for one in loss.parts):
            raise UsageError(f"Nothing was changed. First settle what {loss.title} has lost.")


def _with_player(old: Entrant | None, new: Entrant | None, text: str) -> str:
    names = [player.name for player in settings_for(text).players]
    if old and old.name not in names:
        raise UsageError(f"{old.name} is no longer in event.toml.")
    return with_player(text, names.index(old.name) if old else len(names), new)


def replacements(before: Snapshot, after: Snapshot) -> Iterator[Replacement]:
    """Yield the games that differ between two versions of a file, paired in their order."""
    for old, new in zip_longest(_only_in(before, after), _only_in(after, before)):
        yield Replacement(after.name, old, new)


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
    """Undo the organiser's last change, keeping what others did since. Return its description."""
    with changing(folder) as change:
        if not (standing := change.event.history.changes()):
            raise UsageError("There is no change to take back.")
        last = standing[-1]
        touched = {id for write in last.versions for id in write.ids if not last.pairs}
        _require_no_loss(change, touched | ({EVENT_FILE} if last.settings else set()))
        if not last.settles:  # a restored game may rightly have moves already
            _require_boards_unplayed(change, last)
        change.entry = HistoryEntry(1, change=f"Taken back: {last.change}", is_undo=True)
        if last.settings and last.set_aside != EVENT_FILE:  # version 1.2's mark of an accepted loss
            _take_back_settings(change, last.settings, last.versions)
        by_file = defaultdict(list)
        for write in last.versions:
            by_file[write.file].append(write)
        for name in filter(is_record, by_file):
            change.rewrite(name, partial(_taken_back, by_file[name]))
        if last.pairs:  # record the boards' removal even if the round's file is gone
            removed = (Replacement(one.file, one.after) for one in last.versions)
            change.entry = replace(change.entry, versions=tuple(removed))
        return last.change


def _require_boards_unplayed(change: OrganiserChange, entry: HistoryEntry) -> None:
    """Raise an error if any file has moves or a result for a board that this entry created."""
    made = (one for one in entry.versions if len({*one.ids}) > 1)
    going = {one.id_after for one in made if (one.after or "").endswith("\n*\n")}
    for meeting in (one for round in change.event.state.rounds for one in round):
        game = change.event.games[meeting.origin]
        if isinstance(game, Game) and game.tags.get("GameId") in going:
            require_unplayed(meeting, "taken back")


def _taken_back(writes: list[Replacement], file: Snapshot) -> Snapshot:
    for write in writes:
        was, became = Version(write.before).slot, Version(write.after).slot
        slot = became and GameKey.of(became).among(file.slots)
        if slot and became:
            file = file.with_slot(slot.origin.game - 1, _reverted(slot, was, became))
        elif was and became and _game(was).result != _game(became).result:
            raise UsageError(
                f"Nothing was taken back: {game_title(_game(was))} is no longer in {file.name}."
            )
        elif was and not became and not replace(GameKey.of(was), like=None).among(file.slots):
            file = file.with_game(len(file.slots), _game(was))
    return file


def _game(slot: Slot) -> Game:
    if not isinstance(slot.content, Game):
        raise UsageError(f"Nothing was taken back. Mend this first: {slot.content}")
    return slot.content


def _reverted(slot: Slot, was: Slot | None, became: Slot) -> Game | None:
    """Return the game in `slot` with the change from `was` to `became` undone.

    If the game was edited again since, only the changed tags are restored. Raise an error if
    undoing the change would lose the later edit.
    """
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


def _with_change(before: str, after: str, text: str) -> str:
    """Return the `text` of `event.toml` with the changes that turned `before` into `after`."""
    if text == before:
        return after
    was, became = settings_for(before), settings_for(after)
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
    """Yield each changed player's old and new entry, with None for an added or removed player."""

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


def _take_back_settings(
    change: OrganiserChange, texts: tuple[str, ...], writes: Iterable[Replacement]
) -> None:
    before, after = texts
    change.settings(partial(_with_change, after, before))
    for old, new in _changed_players(settings_for(before), settings_for(after)):
        if old and new and old.name != new.name:
            rewritten = sum(f'"{new.name}"]' in (one.after or "") for one in writes)
            if records_naming(change, new.name) > rewritten:
                change.player(old, replace(old, formerly=(*old.formerly, new.name)))


def records_naming(change: OrganiserChange, name: str) -> int:
    games = (game for game in change.event.games.values() if isinstance(game, Game))
    seats = (game.tags.get(color, "") for game in games for color in ("Orange", "Gray"))
    return sum(name_key(seat) == name_key(name) for seat in seats)
