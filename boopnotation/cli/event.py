"""The commands `boop event` and `boop publish`."""

import shlex
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from ..api.common import Rules, diagnostic_text, harmless
from ..api.event import (
    Event,
    arrival_words,
    blank_score_sheet,
    describe_event,
    pairing_json,
    pairing_text,
    players_in_file,
    publish,
    reminders_for,
    rounds_paired,
    things_to_settle,
)
from . import options
from .console import Console, tell

_folder = click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
_round = click.option("--round", type=click.IntRange(1), metavar="R", help="[the latest]")


def _say(text: str) -> None:
    click.echo(harmless(text))


def _remind(folder: Path) -> None:
    for line in reminders_for(Event(folder)):
        tell(harmless(line))


def _warn(folder: Path) -> None:
    for note in things_to_settle(Event(folder)):
        tell(diagnostic_text(note))


@click.group("event")
def event_command() -> None:
    """Run an event: its players, pairings and results.

    \b
    Example:
      boop event new winter-open --players players.txt --best-of 3 --playoff 4
      boop event pair winter-open
      boop event result winter-open --board 1 2-1
    """


@event_command.command("new")
@_folder
@click.option("--player", "names", multiple=True, metavar="NAME", help="Give it for each player.")
@click.option(
    "--players", "file", type=Path, metavar="FILE", help="A text file, CSV or a workbook of names."
)
@click.option("--name", metavar="TEXT", help="The event's name. [the folder's]")
@click.option("--date", metavar="DATE", help="Its day, as in 2026-12-24. [today]")
@click.option(
    "--system", type=options.choice(["swiss", "round-robin"]), default="swiss", help="[swiss]"
)
@click.option("--rounds", type=click.IntRange(1), metavar="N", help="[as the players need]")
@click.option("--best-of", type=int, default=1, metavar="N", help="Games in a match. [1]")
@click.option("--playoff", type=int, default=0, metavar="N", help="Of the top 2, 4 or 8. [none]")
@click.option("--rules", type=options.choice(Rules), default="instant-win", help="[instant-win]")
@click.option(
    "--time-control", metavar="600+5", help="Seconds each, and seconds added with each move. [none]"
)
def new(folder: Path, names: tuple[str, ...], file: Path | None, **settings: Any) -> None:
    """Start an event. List the strongest players first."""
    if bool(names) == bool(file):
        raise click.UsageError("Give the players with --players FILE, or each with --player NAME.")
    listed = players_in_file(file) if file else None
    event = Event.new(folder, listed.names if listed else names, **settings)
    if listed and listed.warning:
        tell(harmless(f"{file}: {listed.warning}"))
    next_step = shlex.join(["boop", "event", "pair", str(folder)])
    _say(f"{describe_event(event)}\nIt is all in {folder / 'event.toml'}. Next: {next_step}")


@event_command.command("add")
@_folder
@click.argument("name")
@click.option("--now", is_flag=True, help="Play the running round, against whoever has the bye.")
def add(folder: Path, name: str, now: bool) -> None:
    """Add a latecomer, or let a player come back."""
    _say(arrival_words(Event(folder), name, Event(folder).add(name, now=now)))
    if now:
        click.echo(pairing_text(Event(folder).pairing()), nl=False)


@event_command.command("drop")
@_folder
@click.argument("name")
@click.option("--one-round", is_flag=True, help="Only sit out the next round.")
@click.option("--void", is_flag=True, help="Strike a round robin's leaver from the table.")
def drop(folder: Path, name: str, one_round: bool, void: bool) -> None:
    """Withdraw a player from the rounds not yet paired."""
    event = Event(folder)
    round = event.drop(name, one_round=one_round, void=void)
    if round <= rounds_paired(event):
        _say(f"{name} is out from round {round}, and loses that round's bye.")
    elif void:
        _say(f"{name} is struck from the table. Their games stay in the files.")
    else:
        _say(f"{name} {'sits out' if one_round else 'is out from'} round {round}.")


@event_command.command("rename")
@_folder
@click.argument("old")
@click.argument("new")
def rename(folder: Path, old: str, new: str) -> None:
    """Correct a player's name."""
    Event(folder).rename(old, new)
    _say(f"{old} is now {new}. Records under either name count.")


@event_command.command("undo")
@_folder
def undo_change(folder: Path) -> None:
    """Take back the organiser's last change. Again for the one before."""
    _say(f"Taken back: {Event(folder).undo_change()}")


@event_command.command("restore")
@_folder
@click.option("--accept", is_flag=True, help="Keep the files as they now are instead.")
def restore(folder: Path, accept: bool) -> None:
    """Put back what an outdated save, or a deleted file, took away."""
    for loss in Event(folder).restore(accept=accept):
        _say(f"{'Accepted' if accept else 'Put back'}: {loss}")
    _say(f"Any other version is kept in {folder / '.removed'}.")
    _warn(folder)


@event_command.command("pair")
@_folder
@click.option("--undo", is_flag=True, help="Take back the latest round, if nothing was played.")
@options.as_json
def pair(folder: Path, undo: bool, as_json: bool) -> None:
    """Pair the next round."""
    if undo and as_json:
        Console().report_json({"undone": Event(folder).undo()})
    elif undo:
        _say(f"Round {Event(folder).undo()} is undone.")
        _remind(folder)
    elif as_json:
        Console().report_json(pairing_json(Event(folder).pair()))
    else:
        click.echo(pairing_text(Event(folder).pair()), nl=False)
    _warn(folder)


@event_command.command("show")
@_folder
@_round
def show(folder: Path, round: int | None) -> None:
    """Show a round's boards, and how they stand."""
    click.echo(pairing_text(Event(folder).pairing(round)), nl=False)
    _warn(folder)


@event_command.command("swap")
@_folder
@click.argument("one", metavar="NAME")
@click.argument("other", metavar="NAME")
def swap(folder: Path, one: str, other: str) -> None:
    """Let two players of the latest round change seats. One without a seat takes the other's."""
    click.echo(pairing_text(Event(folder).swap(one, other)), nl=False)
    _remind(folder)


@event_command.command("result", context_settings={"ignore_unknown_options": True})  # for -:+
@_folder
@click.option("--board", type=int, required=True, metavar="N")
@_round
@click.argument("words", nargs=-1, required=True, metavar="RESULT")
def result(folder: Path, board: int, round: int | None, words: tuple[str, ...]) -> None:
    """Settle a whole match, or correct its result.

    RESULT is 1-0, 1/2-1/2, a score such as 2-1 with Orange's games first, the winner's name,
    "Bo forfeits" for a no-show, 0-0 if neither came, or "*" to take a result back.
    """
    click.echo(pairing_text(Event(folder).result(board, " ".join(words), round=round)), nl=False)


@event_command.command("sheets")
@click.argument("folder", type=Path, required=False)
@options.out
def sheets(folder: Path | None, out: Path | None) -> None:
    """Write score sheets to print, with the names filled in. Without FOLDER, a blank one."""
    Console(out).report([Event(folder).score_sheets() if folder else blank_score_sheet()])


@click.command("publish")
@click.argument("sources", nargs=-1, required=True, metavar="FOLDER [FILE]...", type=Path)
@click.option(
    "-o",
    "--output",
    "site",
    metavar="SITE",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write the site into.",
)
@click.option(
    "--keep-tag",
    "keep_tags",
    multiple=True,
    metavar="NAME",
    help="Also publish this tag, which the manual does not define.",
)
@click.option("--title", metavar="TEXT", help="The club's name, to head the pages.")
def publish_command(
    sources: tuple[Path, ...], site: Path, keep_tags: tuple[str, ...], title: str | None
) -> int:
    """Write the website of an event, or of a season's folder of events and games.

    \b
    Example:
      boop publish winter-open -o site
      boop publish season ladder.csv -o site --title "Leeds boop. Club"
    """
    with closing(Console()) as console:
        first_page = publish(sources, site, keep_tags=keep_tags, title=title, **console.options)
        console.report([f"Open {first_page}, or copy its folder to any web host.\n"])
        return int(console.errors > 0)
