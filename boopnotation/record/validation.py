"""The validator, which turns a written game of any format into a legal game."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..engine.position_text import write_state
from ..engine.state import State, mover
from ..engine.terms import Rules, listed
from .diagnostics import CODES, Fault
from .ending import (
    apply_verdict,
    check_final_position,
    dated_result_warning,
    refuse_score_as_result,
    settle_result,
    without_dated_result,
    written_result,
)
from .line import UnbuiltLine, Variation, built, final_state
from .numbering import numbering_of
from .replay import Replay
from .tags import Tags, first_color, read_tags, refuse_newer_format, rule_set, start_state
from .written import WrittenGame, WrittenTag


class GameParts(NamedTuple):
    tags: Tags
    start: State
    first_number: int
    line: Variation | UnbuiltLine


def validate(written: WrittenGame, warnings: list[Fault]) -> GameParts:
    """Replay a written game and return its parts, or raise its first `Fault`.

    Any warnings are appended to `warnings`.
    """
    refuse_newer_format(written.tags)
    if written.fault and not CODES[written.fault.code].spares_earlier_moves:
        raise written.fault
    warnings.extend(written.warnings)
    written, dated = without_dated_result(written)
    tags = read_tags(written.tags, warnings)
    rules = rule_set(tags)
    try:
        parts = _validate_under(rules, tags, written, warnings)
    except Fault as fault:
        if CODES[fault.code].repair_helps or fault.code == "bad-position":
            _name_other_rules(fault, rules, tags, written)
        raise
    if dated:
        warnings.append(dated_result_warning(dated, parts.tags["Result"]))
    return parts


def _validate_under(
    rules: Rules, tags: Mapping[str, WrittenTag], written: WrittenGame, warnings: list[Fault]
) -> GameParts:
    start = start_state(tags, rules)
    numbering = numbering_of(written, "Position" in tags, mover(start) is not first_color(tags))
    line = Replay(written.line, numbering).main_line(start)
    if written.fault:
        raise written.fault
    final, has_moves = final_state(line, start), bool(written.line.moves)
    if "FinalPosition" in tags:
        check_final_position(tags["FinalPosition"], final)
    if has_moves and "matchscore" in tags:
        refuse_score_as_result(written.tags)
    stated = written_result(tags, written.result)
    for verdict in written.said:
        tags = dict(tags)
        stated, counts = apply_verdict(verdict, tags, stated, final, has_moves, warnings)
        if not counts and not verdict.column:
            line = built(line)
            line = Variation((*line.preface, verdict.text), line.plies)
    values = {tag.name: tag.value for tag in tags.values()}
    for name, state in (("Position", start), ("FinalPosition", final)):
        if name in tags:
            values[name] = write_state(state)
    values["Result"] = settle_result(tags, stated, final, has_moves, warnings)
    if written.verify:
        try:
            written.verify(values, built(line))
        except Fault as fault:
            fault.is_false_claim = True
            raise
    return GameParts(Tags(values), start, numbering.first_number, line)


def _name_other_rules(
    fault: Fault, rules: Rules, tags: Mapping[str, WrittenTag], written: WrittenGame
) -> None:
    if written.fault:
        return
    fitting = []
    for other in Rules:
        if other is not rules:
            with suppress(Fault):
                _validate_under(other, tags, written, [])
                fitting.append(other)
    if fitting:
        fault.message += f" The game is legal under the {listed(fitting)} rules."
        advice = f'if it was played that way, write [Rules "{fitting[0]}"]'
        fault.hint = f"{advice}; otherwise {fault.hint}" if fault.hint else advice
