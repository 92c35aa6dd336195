// Describes a record in words for people: its title, details, result and moves.

import type { GameRecord, Rules } from "../replies";
import { withoutPictures } from "./drawings";
import { isOver, playersOf, rulesOf, seatedIn, WINS, YOU } from "./record";
import { COLORS, partsOf, type Turn } from "./rules";
import { capital } from "./words";

const COMMANDS =
  /\[%(?:auto|sum|own eval|review|turning|lesson|outdated|theme|cause|better|fall|only|better-line|refutation)(?:\s[^\]]*)?\]/g;

export const RULE_WORDS: Record<Rules, { name: string; meaning: string }> = {
  "instant-win": {
    name: "The usual game",
    meaning: "Three cats in a row win at once, whoever booped them there.",
  },
  kittens: {
    name: "Kittens only",
    meaning: "For young players: there are no cats, and three kittens in a row win.",
  },
  "own-turn": {
    name: "Win only on your move",
    meaning: "Three cats in a row win only at the end of their owner's move.",
  },
  "instant-graduation": {
    name: "Graduate on any move",
    meaning: "As usual, but a line graduates at once, whoever booped it together.",
  },
};

/** Return the name of the game's rules, or "" for the usual rules. */
export const unusualRules = (record: GameRecord) =>
  rulesOf(record) === "instant-win" ? "" : RULE_WORDS[rulesOf(record)].name;

export const withoutReviewCommands = (comment: string) => comment.replace(COMMANDS, "").trim();

/** Return the text of a comment that readers see, without review commands and drawings. */
export const visible = (comment: string) => withoutReviewCommands(withoutPictures(comment));

export function titleOf(record: GameRecord) {
  const names = seatedIn(record).map((color) => playersOf(record)[color]);
  return names[1] ? names.join(" – ") : `${names[0]} (bye)`;
}

export function detailsOf({ tags }: GameRecord) {
  const numbered = ["Round", "Board", "Game"].map((name) =>
    tags[name]?.replace(/^\d/, `${name} $&`),
  );
  return [tags.Event, ...numbered, tags.Date].filter(Boolean).join(" · ");
}

/** Return who won a finished game, as in `Ana wins`, or that it was drawn or both lost. */
export function outcomeOf(record: GameRecord) {
  const winner = COLORS.find((color) => WINS[color] === record.tags.Result);
  if (!winner) return record.tags.Result === "0-0" ? "Both lose" : "Drawn";
  const name = playersOf(record)[winner];
  return name === YOU ? "You win" : `${name} wins`;
}

export function verdictOf(record: GameRecord) {
  const { Termination } = record.tags;
  const [first, second] = seatedIn(record);
  if (!second) return `${playersOf(record)[first]} has a bye.`;
  const how =
    Termination &&
    ({ time: " on time", unrecorded: ", and the record stops early" }[Termination] ??
      ` by ${Termination}`);
  return isOver(record) ? `${outcomeOf(record)}${how ?? ""}.` : "";
}

export function turnWords({ placed, boops, groups, winning }: Turn) {
  const [color, kind] = partsOf(placed[1]);
  const pushed = boops
    .map(([origin, target]) => `${origin} ${target ? `to ${target}` : "off"}`)
    .join(", ");
  const removals = groups.map(
    (group) => ` ${group.join(" ")} ${group.length > 1 ? "graduate" : "is lifted"}.`,
  );
  const win = winning.length
    ? winning.length > 3
      ? " All eight are on the bed."
      : ` ${winning.join(" ")} are three in a row.`
    : "";
  return `${capital(color)}'s ${kind} boops ${pushed || "nothing"}.${removals.join("")}${win}`;
}
