"""Grouping games into matches, and deciding who has won each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from ..record.same_game import whole_round
from .games import MergedGame, same_day
from .names import may_be_one_event
from .notes import TableNotes, explain_game
from .records import Points

GameList = list[MergedGame]

_MOST_COMPARED = 20  # limits how many matches of one round are compared, to keep counting fast


def matches_of(
    games: Sequence[MergedGame], best_of: int | None, notes: TableNotes
) -> list[GameList]:
    """Group games into matches, in the order of each match's first game."""
    rounds: dict[tuple[frozenset[str], str], GameList] = defaultdict(list)
    for game in games:
        rounds[frozenset(game.first.players), game.round].append(game)
    rounds_of: dict[frozenset[str], list[GameList]] = defaultdict(list)
    for players, round in rounds:
        if round:
            rounds_of[players].append(rounds[players, round])
    for players, met in rounds_of.items():
        if met and len(players) > 1 and (strays := rounds.get((players, ""))):
            strays[:] = _add_to_only_round(strays, met, best_of, notes)
    matches: list[GameList] = []
    for (_, round), own in rounds.items():
        warn_of_repeats(own, notes)
        if round:
            events = _by_event(own, notes)
            _warn_of_close_events(events, notes)
            matches += (match for event in events for match in _by_date(event, notes))
        else:
            matches += _without_round(own, best_of, notes)
    _warn_of_split_rounds(matches, notes)
    order = {game: index for index, game in enumerate(games)}
    return sorted(matches, key=lambda match: order[match[0]])


def _add_to_only_round(
    strays: GameList, met: list[GameList], best_of: int | None, notes: TableNotes
) -> GameList:
    """Add games that lack a Round tag to their players' only round, and return those left over.

    A game is added only if its date agrees and that round's match has room for it.
    """
    own, apart = met[0], list[MergedGame]()
    has_score, numbers = any(game.is_match for game in own), {game.game for game in own}
    for game in strays:
        has_room = has_score or (
            game.game not in numbers if game.game else len(own) < (best_of or 0)
        )
        joins = (
            len(met) == 1 and has_room and not game.is_match and same_day(game.date, own[0].date)
        )
        (own if joins else apart).append(game)
        how = f"in the match of {own[0].first}" if joins else "apart from its players' rounds"
        message = f"This game names no Round, and counts {how}."
        notes.report(game.first.finding("guessed-match", message, "give it a Round"))
    return apart


def _without_round(games: GameList, best_of: int | None, notes: TableNotes) -> Iterator[GameList]:
    """Yield the matches among games that have no Round.

    A day's games form one match if they are numbered, or if `best_of` or a single match score shows
    that matches are played.
    """
    joined, has_one_score = [], sum(game.is_match for game in games) == 1
    for game in games:
        may_join = has_one_score or ((game.game or best_of) and not game.is_match)
        if may_join and len(game.first.players) > 1:
            joined.append(game)
        else:
            yield [game]
    for event in _by_event(joined, notes):
        for match in _split(event, lambda game: {game.date} - {""}, "Date", notes):
            if len(match) > 1 and (whole := next((one for one in match if one.is_match), None)):
                message = "This score stands for its players' other games of the day as well."
                notes.report(whole.first.finding("guessed-match", message, "give each a Round"))
            yield match


def _by_event(games: GameList, notes: TableNotes) -> list[GameList]:
    """Split games by their Event tag.

    A game without the tag joins the event held on its day, if there is exactly one.
    """
    held_on: dict[str, set[str]] = defaultdict(set)
    for game in games:
        held_on[game.date] |= game.events
    only = {date: events for date, events in held_on.items() if date and len(events) == 1}
    return _split(games, lambda game: game.events or only.get(game.date, set()), "Event", notes)


def _by_date(games: GameList, notes: TableNotes) -> list[GameList]:
    """Split two players' games of one round into a separate match for each day.

    A later day continues the earlier match if it only adds new Game numbers.
    """
    dates = sorted({date for game in games for date in game.dates})
    if len(dates) < 2:
        return [games]
    vague = {date for date, later in pairwise(dates) if same_day(date, later)}
    dated = sorted((game for game in games if game.dates - vague), key=lambda one: min(one.dates))
    began: dict[MergedGame, set[str]] = {}
    before: GameList = []
    taken: set[str] = set()
    for day in _split(dated, lambda game: game.dates - vague, "Date", notes):
        numbers = {game.game for game in day}
        if not before or "" in numbers or "" in taken or numbers & taken:
            _warn_of_late_result(day, before, notes)
            before, taken = [], set()
        before += day
        taken |= numbers
        began |= dict.fromkeys(day, before[0].dates - vague)
    return _split(games, lambda game: began.get(game, set()), "Date", notes)


def _warn_of_late_result(day: GameList, before: GameList, notes: TableNotes) -> None:
    """Warn if a ruling or match score counts as a separate match only because of its later date.

    Such a record may be dated when it was written, and not when the match was played.
    """
    record = day[0].first
    if before and len(day) == 1 and not record.squares:
        is_sum = record.is_match and not any(game.first.is_bare for game in before)
        if record.is_ruling or is_sum:
            _warn_of_two_matches(day[0], before[0], "Date", notes)


def _split(
    games: GameList, values_of: Callable[[MergedGame], set[str]], tag: str, notes: TableNotes
) -> list[GameList]:
    """Group games by the value of a tag. A game without the tag joins the first group."""
    groups: list[GameList] = []
    by_value: dict[str, GameList] = {}
    for game in sorted(games, key=lambda game: -len(values_of(game))):
        values = values_of(game)
        group = next((by_value[value] for value in sorted(values) if value in by_value), None)
        if not values and groups:
            group = groups[0]
            if len(groups) > 1:
                message = f"This game has no {tag}, and counts in the match of {group[0].first}."
                notes.report(game.first.finding("guessed-match", message, f"give it its {tag}"))
        if group is None:
            groups.append(group := [])
        group.append(game)
        by_value |= dict.fromkeys(values, group)
    return groups


def warn_of_repeats(games: GameList, notes: TableNotes) -> None:
    earliest: dict[tuple[frozenset[str], str], MergedGame] = {}
    for game in sorted(games, key=lambda game: not game.first.squares):
        first = earliest.setdefault((frozenset(game.events), game.date), game)
        is_bare = not (game.first.squares or game.game or (game.is_match and game.round))
        if first is not game and is_bare and game.points and not first.is_match:
            message = f"This result and {first.first} count as separate games, "
            message += "although no Game number tells them apart."
            hint = "number the games; if one was entered twice, delete it"
            notes.report(game.first.finding("repeated-result", message, hint))


def _warn_of_close_events(events: list[GameList], notes: TableNotes) -> None:
    named = [next(game for game in games if game.events) for games in events if events[1:]]
    for one, other in combinations(named[:_MOST_COMPARED], 2):
        is_one_day = one.date and one.date == other.date
        if is_one_day or may_be_one_event(min(one.events), min(other.events)):
            _warn_of_two_matches(other, one, "Event", notes)


def _warn_of_split_rounds(matches: list[GameList], notes: TableNotes) -> None:
    """Warn if two players meet in Rounds such as `1.1` and `1.2`, which may be a single round."""
    for game, earlier in _coinciding(matches, lambda game: [frozenset(game.first.players)]):
        if other := next((one for one in earlier if one.round != game.round), None):
            _warn_of_two_matches(game, other, "Round", notes)


def _warn_of_two_matches(game: MergedGame, other: MergedGame, tag: str, notes: TableNotes) -> None:
    message = f"This game and {other.first} count as two matches, because their {tag} differs."
    hint = f"if they are one, give them the same {tag}"
    if tag == "Round":
        hint += ", and each game a Game number"
    notes.report(game.first.finding("guessed-match", message, hint))


def warn_of_double_bookings(matches: Sequence[GameList], notes: TableNotes) -> None:
    for game, earlier in _coinciding(matches, lambda game: game.first.players):
        record, players = game.first, set(game.first.players)
        for other in earlier:
            if other.round == game.round and set(other.first.players) != players:
                player = min(players.intersection(other.first.players))
                name = record.names[record.players.index(player)]
                message = f"{name} is also in {other.first}, of the same round. Both count."
                notes.report(record.finding("double-booked", message, "check the Round of each"))
                break


def _coinciding(
    matches: Sequence[GameList], keys_of: Callable[[MergedGame], Iterable[Hashable]]
) -> Iterator[tuple[MergedGame, GameList]]:
    """Yield each match's first game, with the first games of earlier matches that may coincide.

    Two matches may coincide if they share a key from `keys_of`, and may be of the same event, day
    and round. A match is yielded once for each key that was seen earlier in its round.
    """
    seen: dict[Hashable, GameList] = defaultdict(list)
    for game in (match[0] for match in matches if match[0].round):
        for key in keys_of(game):
            in_round = seen[key, whole_round(game.round)]
            just_then = seen[key, whole_round(game.round), game.date, frozenset(game.events)]
            if in_round:
                near = dict.fromkeys(just_then[:_MOST_COMPARED] + in_round[:_MOST_COMPARED])
                yield game, [one for one in near if _may_coincide(one, game)]
            in_round.append(game)
            just_then.append(game)


def _may_coincide(one: MergedGame, other: MergedGame) -> bool:
    is_other_event = one.events and other.events and one.events.isdisjoint(other.events)
    return not is_other_event and one.may_be_on(other.date)


class Match:
    """Two players' games in one round, or a bye, with the result that the standings count.

    `score` is the entry that gives the whole match's score, if any, and it counts in place of the
    games. `results` has the points of each game, or None for an unfinished, faulty or disputed one.
    `points` is None until the remaining games can no longer change who wins.
    """

    def __init__(self, games: GameList, best_of: int | None, notes: TableNotes) -> None:
        self.games, self.players = games, games[0].first.players
        self.score = next((game for game in games if game.is_match), None)
        for game in games:
            explain_game(game, len(games) > 1 or (best_of or 1) > 1, notes)
        self.results = self._results(notes)
        self.totals = {
            player: sum(points[player] for points in self.results if points)
            for player in self.players
        }
        self.points = self._points(best_of) if self.players[1:] else games[0].points

    def _results(self, notes: TableNotes) -> list[Points | None]:
        if not self.score:
            return [game.points for game in self.games]
        singles = [game for game in self.games if game is not self.score and game.points]
        if not (score := self.score.points) or not _score_replaces_games(
            self.score, score, singles, notes
        ):
            return [None]
        return [*games_in_score(score)]

    def _points(self, best_of: int | None) -> Points | None:
        for game in ([self.score] if self.score else self.games) if best_of else ():
            if game.points and any(record.is_no_show for record in game.deciding):
                return _points_for(game.points, 0)
        left = self.results.count(None)
        if best_of and not any(map(_ends_match, self.games)):
            left = max(left, best_of - (len(self.results) - left))
        return _points_for(self.totals, left)


def games_in_score(score: Points) -> list[Points]:
    """Return game results that add up to a match score, with at most one draw."""
    results: list[Points] = []
    for winner, points in score.items():
        results += [{player: float(player == winner) for player in score}] * int(points)
    if any(points % 1 for points in score.values()):
        results.append(dict.fromkeys(score, 0.5))
    return results


def fits_within(games: GameList, score: Points) -> bool:
    """Return whether no player has more points in these games than the match score allows."""
    played = [game.points for game in games if game.points]
    return all(sum(points[player] for points in played) <= score[player] for player in score)


def _score_replaces_games(
    whole: MergedGame, score: Points, singles: GameList, notes: TableNotes
) -> bool:
    """Return whether the score of a whole match counts in place of the results of its games."""
    source = whole.deciding[0]
    fits = fits_within(singles, score)
    if source.is_ruling:
        for game in () if fits and source.is_match else singles:
            message = f"The whole match of this game is decided by {source}."
            notes.note(game.first.finding("overruled", message))
        return True
    if not fits:
        message = "The games of this match do not fit its score, so none of it is counted."
        notes.report(source.finding("sheets-disagree", message, "correct one or the other"))
        return False
    leader = max(score, key=score.__getitem__)
    for record in (game.deciding[0] for game in singles if not (game.points or {})[leader]):
        if record.is_ruling or record.is_no_show:
            message = f"This counts as one game of a match whose score stays as in {source}."
            hint = "to decide the match, write an adjudication without moves or a Game number"
            notes.report(record.finding("guessed-match", message, hint))
    return True


def _points_for(totals: Points, left: int) -> Points | None:
    """Return the match points, or None if the `left` unplayed games could change the winner."""
    low, high = min(totals.values()), max(totals.values())
    if high - low > left:
        return {player: float(total == high) for player, total in totals.items()}
    return None if left else dict.fromkeys(totals, 0.5 if high else 0.0)


def _ends_match(game: MergedGame) -> bool:
    """Return whether a result ends its match, as the organiser's score or a match ruling does."""
    is_ruled = game.is_match or all(record.is_bare for record in game.records)
    return any(one.is_final or (one.is_ruling and is_ruled) for one in game.deciding)
